// Rust's calls on the nodes of 2.x, which have no depth, and a colour only if they have CCRGBAProtocol.
#include <algorithm>
#include <type_traits>
#include <vector>

#include "field_offsets.h"
#include "labels.h"
#include "overriders.h"

namespace ccrs_adapter {

using namespace cocos2d;

using CurrentPool = CCAutoreleasePool* CCPoolManager::*;
using PooledObjects = CCArray* CCAutoreleasePool::*;
CCRS_OPEN(currentPool, CurrentPool, &CCPoolManager::m_pCurReleasePool);
CCRS_OPEN(pooledObjects, PooledObjects, &CCAutoreleasePool::m_pManagedObjectArray);

// A cast to a second base is slow, and gives the same offset for every node of a class.
static CCRGBAProtocol* colorsOf(Node* node) {
    static struct {
        const std::type_info* type;
        ptrdiff_t offset;
    } recent[61];
    auto& slot = recent[reinterpret_cast<uintptr_t>(&typeid(*node)) % 61];
    char* const origin = reinterpret_cast<char*>(node);
    if (slot.type != &typeid(*node)) {
        CCRGBAProtocol* colors = dynamic_cast<CCRGBAProtocol*>(node);
        slot = {&typeid(*node), colors ? reinterpret_cast<char*>(colors) - origin : 0};
    }
    return slot.offset ? reinterpret_cast<CCRGBAProtocol*>(origin + slot.offset) : nullptr;
}

#if CCRS_SETTERS_ARE_KNOWN
// Whether a move of this node reaches only the functions that it does in that class.
template <class Class>
static bool movesAs(Node* node) {
#if CCRS_READS_VTABLES
    // It is kept, since freeing a node calls the manager, which may be in the middle of a step.
    static const Class* const plain = new Class();
    const auto isSame = [node](const void* (*of)(const void*)) { return of(node) == of(plain); };
    return isSame([](const void* it) { return overrider<const Vec2& (Node::*)()>(it, &Node::getPosition); }) &&
           isSame([](const void* it) { return overrider<void (Node::*)(const Vec2&)>(it, &Node::setPosition); }) &&
           (!std::is_same<Class, Sprite>::value ||
            isSame([](const void* it) { return overrider(it, &Sprite::setDirty); }));
#else
    return typeid(*node) == typeid(Class);
#endif
}

static PlainClass plainClassOf(Node* node) {
    return movesAs<Node>(node)     ? PlainClass::FlatNode
           : movesAs<Sprite>(node) ? PlainClass::FlatSprite
                                   : PlainClass::Other;
}
#endif

static Node* findBelow(Node* root, const void* address) {
    std::vector<Node*> nodes = {root};
    while (!nodes.empty() && nodes.back() && nodes.back() != address) {
        CCArray* children = nodes.back()->Node::getChildren();
        nodes.pop_back();
        for (unsigned at = 0; children && at < children->count(); ++at)
            nodes.push_back(static_cast<Node*>(children->objectAtIndex(at)));
    }
    return nodes.empty() ? nullptr : nodes.back();
}

#define CCRS_SCALARS(X)         \
    X(Rotation, Rotation)       \
    X(RotationSkewX, RotationX) \
    X(RotationSkewY, RotationY) X(Scale, Scale) X(ScaleX, ScaleX) X(ScaleY, ScaleY) X(SkewX, SkewX) X(SkewY, SkewY)
#define CCRS_SET_SCALAR(scalar, name) \
    calls.setScalar[static_cast<int>(Scalar::scalar)] = [](Node* node, float value) { node->set##name(value); };
#define CCRS_GET_SCALAR(scalar, name) \
    case Scalar::scalar: return node->get##name();

static void addPoseCalls(NodeCalls& calls) {
    calls.placement = [](Node* node, Pair* columns) {
        const CCAffineTransform m = node->nodeToParentTransform();
        columns[0] = {m.a, m.b}, columns[1] = {m.c, m.d}, columns[2] = {m.tx, m.ty};
        return node->Node::getParent();
    };
    calls.position = [](Node* node) { return toPair(node->getPosition()); };
    calls.position3d = [](Node* node) -> Triple {
        const Vec2& at = node->getPosition();
        return {at.x, at.y, 0};
    };
    calls.setPosition = [](Node* node, const Pair* at) { node->setPosition(*reinterpret_cast<const Vec2*>(at)); };
    calls.setPosition3d = [](Node* node, const Triple* at) { node->setPosition(Vec2(at->x, at->y)); };
    calls.setPositionXy = [](Node* node, float x, float y) { node->setPosition(Vec2(x, y)); };
    calls.rotation3d = [](Node* node) -> Triple { return {0, 0, node->getRotationX()}; };
    calls.setRotation3d = [](Node* node, Triple degrees) { node->setRotation(degrees.z); };
    calls.contentSize = [](Node* node) { return toPair(node->getContentSize()); };
    calls.setContentSize = [](Node* node, Pair size) { node->setContentSize(CCSize(size.x, size.y)); };

    CCRS_SCALARS(CCRS_SET_SCALAR)
    calls.setScalar[static_cast<int>(Scalar::ScaleZ)] = [](Node*, float) {};
    calls.scalar = [](Node* node, Scalar property) -> float {
        switch (property) {
            CCRS_SCALARS(CCRS_GET_SCALAR)
        default: return 1;
        }
    };
}

static void addLookCalls(NodeCalls& calls) {
    calls.isVisible = [](Node* node) { return node->isVisible(); };
    calls.setVisible = [](Node* node, bool visible) { node->setVisible(visible); };
    calls.opacity = [](Node* node) -> uint8_t { return colorsOf(node) ? colorsOf(node)->getOpacity() : 255; };
    calls.setOpacity = [](Node* node, uint8_t opacity) {
        if (CCRGBAProtocol* colors = colorsOf(node)) colors->setOpacity(opacity);
    };
    calls.color = [](Node* node) -> Rgb {
        const ccColor3B color = colorsOf(node) ? colorsOf(node)->getColor() : ccWHITE;
        return {color.r, color.g, color.b};
    };
    calls.setColor = [](Node* node, Rgb color) {
        if (CCRGBAProtocol* colors = colorsOf(node)) colors->setColor(ccc3(color.r, color.g, color.b));
    };
    calls.isSprite = [](Node* node) { return dynamic_cast<Sprite*>(node) != nullptr; };
    calls.setFlipped = [](Node* node, Axis axis, bool flipped) {
        (static_cast<Sprite*>(node)->*(axis == Axis::X ? &Sprite::setFlipX : &Sprite::setFlipY))(flipped);
    };
    calls.percentage = [](Node* node, float* percentage) -> bool {
        auto timer = dynamic_cast<CCProgressTimer*>(node);
        return timer && (*percentage = timer->getPercentage(), true);
    };
    calls.setPercentage = [](Node* node, float percentage) -> bool {
        auto timer = dynamic_cast<CCProgressTimer*>(node);
        return timer && (timer->setPercentage(percentage), true);
    };
}

NodeCalls nodeCalls() {
    NodeCalls calls = {};
    addPoseCalls(calls);
    addLookCalls(calls);
    calls.retain = [](Node* node) { node->retain(); };
    calls.release = [](Node* node) { releaseObject(node); };
    calls.isPooled = [](Node* node) {
        CCAutoreleasePool* pool = CCPoolManager::sharedPoolManager()->*currentPool();
        return pool && (pool->*pooledObjects())->containsObject(node);
    };
    calls.find = [](const void* address) { return findBelow(Director::sharedDirector()->getRunningScene(), address); };
    calls.label = [](Node* node, Write write, void* sink) { write(sink, labelOf(node).data(), labelOf(node).size()); };
    calls.animationInterval = [] { return static_cast<float>(Director::sharedDirector()->getAnimationInterval()); };
    calls.windowSize = [] { return toPair(Director::sharedDirector()->getWinSize()); };
    calls.isRunning = [](Node* node) { return node->isRunning(); };
    calls.removeFromParent = [](Node* node, bool cleanup) { node->removeFromParentAndCleanup(cleanup); };
#if CCRS_SETTERS_ARE_KNOWN
    calls.plainClass = plainClassOf;
    const uint32_t position = CCRS_OFFSET(Node, m_obPosition);
    calls.positionFields = {position,
                            position,
                            {CCRS_OFFSET(Node, m_bTransformDirty), CCRS_OFFSET(Node, m_bInverseDirty), 0},
                            0,
                            CCRS_OFFSET(Sprite, m_bRecursiveDirty),
                            CCRS_OFFSET(Sprite, m_pobBatchNode),
                            CCRS_OFFSET(Sprite, m_bHasChildren),
                            CCRS_OFFSET(Sprite, m_bDirty)};
#else
    calls.plainClass = [](Node*) { return PlainClass::Other; };
#endif

    const uint32_t quad = CCRS_OFFSET(Sprite, m_sQuad);
    const uint32_t pose[] = {0, CCRS_OFFSET(Node, m_obPosition), CCRS_OFFSET(Node, m_bTransformDirty),
                             CCRS_OFFSET(Sprite, m_pobBatchNode), CCRS_OFFSET(Sprite, m_bRecursiveDirty)};
    const uint32_t color[] = {
        CCRS_OFFSET(Node, m_pParent),        CCRS_OFFSET(Sprite, _realOpacity),       quad, quad + 48, quad + 95,
        CCRS_OFFSET(Sprite, m_pobBatchNode), CCRS_OFFSET(Sprite, m_bOpacityModifyRGB)};
    std::copy(std::begin(pose), std::end(pose), calls.poseFields);
    std::copy(std::begin(color), std::end(color), calls.colorFields);
    return calls;
}

}  // namespace ccrs_adapter
