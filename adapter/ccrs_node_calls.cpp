// Rust's calls on nodes.
#include <algorithm>
#include <vector>

#include "2d/CCProgressTimer.h"
#include "2d/CCScene.h"
#include "2d/CCSprite.h"
#include "base/CCAutoreleasePool.h"
#include "base/CCDirector.h"
#include "field_offsets.h"
#include "labels.h"
#include "plain_movers.h"
#if CCRS_PROGRESS_DRIVES_LOADING_BAR
#include "ui/UILoadingBar.h"
#endif

namespace ccrs_adapter {

using namespace cocos2d;

#define CCRS_SCALARS(X) \
    X(Rotation) X(RotationSkewX) X(RotationSkewY) X(Scale) X(ScaleX) X(ScaleY) X(ScaleZ) X(SkewX) X(SkewY)

template <size_t count>
static void fill(uint32_t (&offsets)[count], const uint32_t (&values)[count]) {
    std::copy(values, values + count, offsets);
}

static Node* findInRunningScene(const void* address) {
    std::vector<Node*> nodes = {Director::getInstance()->getRunningScene()};
    for (size_t at = 0; at < nodes.size() && nodes[at]; ++at) {
        if (nodes[at] == address) return nodes[at];
        for (Node* child : nodes[at]->Node::getChildren()) nodes.push_back(child);
    }
    return nullptr;
}

void updateNode(void* node, float dt) { static_cast<Node*>(node)->update(dt); }

NodeCalls nodeCalls() {
    NodeCalls calls;
    calls.retain = [](Node* node) { node->retain(); };
    calls.release = [](Node* node) { releaseObject(node); };
    calls.isPooled = [](Node* node) { return PoolManager::getInstance()->getCurrentPool()->contains(node); };
    calls.find = findInRunningScene;
    calls.label = [](Node* node, Write write, void* sink) {
        const std::string label = labelOf(node);
        write(sink, label.data(), label.size());
    };
    calls.animationInterval = [] { return static_cast<float>(Director::getInstance()->getAnimationInterval()); };
    calls.windowSize = [] { return toPair(Director::getInstance()->getWinSize()); };
    calls.isRunning = [](Node* node) { return node->isRunning(); };
    calls.removeFromParent = [](Node* node, bool cleanup) { node->removeFromParentAndCleanup(cleanup); };

    calls.placement = [](Node* node, Pair* columns) {
        const float* m = node->getNodeToParentTransform().m;
        columns[0] = {m[0], m[1]}, columns[1] = {m[4], m[5]}, columns[2] = {m[12], m[13]};
        return node->Node::getParent();
    };
    calls.position = [](Node* node) { return toPair(node->getPosition()); };
    // The engine's vectors have out-of-line constructors, so the two busiest setters take Rust's as they lie.
    calls.setPosition = [](Node* node, const Pair* position) {
        node->setPosition(*reinterpret_cast<const Vec2*>(position));
    };
    calls.setPosition3d = [](Node* node, const Triple* position) {
        node->setPosition3D(*reinterpret_cast<const Vec3*>(position));
    };
    calls.setPositionXy = [](Node* node, float x, float y) { node->setPosition(x, y); };
    calls.position3d = [](Node* node) { return toTriple(node->getPosition3D()); };
    calls.rotation3d = [](Node* node) { return toTriple(node->getRotation3D()); };
    calls.setRotation3d = [](Node* node, Triple rotation) { node->setRotation3D(vec3(rotation)); };
    calls.contentSize = [](Node* node) { return toPair(node->getContentSize()); };
    calls.setContentSize = [](Node* node, Pair size) { node->setContentSize(cocos2d::Size(size.x, size.y)); };

#define CCRS_SET_SCALAR(name) \
    calls.setScalar[static_cast<int>(Scalar::name)] = [](Node* node, float value) { node->set##name(value); };
#define CCRS_GET_SCALAR(name) \
    case Scalar::name: return node->get##name();
    CCRS_SCALARS(CCRS_SET_SCALAR)
    calls.scalar = [](Node* node, Scalar property) -> float {
        switch (property) { CCRS_SCALARS(CCRS_GET_SCALAR) }
        return 0;
    };

    calls.isVisible = [](Node* node) { return node->isVisible(); };
    calls.setVisible = [](Node* node, bool visible) { node->setVisible(visible); };
    calls.opacity = [](Node* node) -> uint8_t { return node->getOpacity(); };
    calls.setOpacity = [](Node* node, uint8_t opacity) { node->setOpacity(opacity); };
    calls.setColor = [](Node* node, Rgb color) { node->setColor(Color3B(color.r, color.g, color.b)); };
    calls.color = [](Node* node) -> Rgb {
        const Color3B& color = node->getColor();
        return {color.r, color.g, color.b};
    };

    calls.isSprite = [](Node* node) { return dynamic_cast<Sprite*>(node) != nullptr; };
    calls.setFlipped = [](Node* node, Axis axis, bool flipped) {
        Sprite* sprite = static_cast<Sprite*>(node);
        axis == Axis::X ? sprite->setFlippedX(flipped) : sprite->setFlippedY(flipped);
    };
    calls.percentage = [](Node* node, float* percentage) -> bool {
#if CCRS_PROGRESS_DRIVES_LOADING_BAR
        if (auto bar = dynamic_cast<ui::LoadingBar*>(node)) return *percentage = bar->getPercent(), true;
#endif
        if (auto timer = dynamic_cast<ProgressTimer*>(node)) return *percentage = timer->getPercentage(), true;
        return false;
    };
    calls.setPercentage = [](Node* node, float percentage) -> bool {
#if CCRS_PROGRESS_DRIVES_LOADING_BAR
        if (auto bar = dynamic_cast<ui::LoadingBar*>(node)) return bar->setPercent(percentage), true;
#endif
        if (auto timer = dynamic_cast<ProgressTimer*>(node)) return timer->setPercentage(percentage), true;
        return false;
    };

    calls.plainClass = plainClassOf;
#if CCRS_SETTERS_ARE_KNOWN
    calls.positionFields = {
        CCRS_OFFSET(Node, _position),
        CCRS_OFFSET(Node, _positionZ),
        {CCRS_OFFSET(Node, _transformUpdated), CCRS_OFFSET(Node, _transformDirty), CCRS_OFFSET(Node, _inverseDirty)},
        CCRS_OFFSET(Node, _usingNormalizedPosition),
        CCRS_OFFSET(Sprite, _recursiveDirty),
        0,
        0,
        0};
#else
    calls.positionFields = {};
#endif

    // A sprite's render mode lies just before its vertices, and their count just after.
    const uint32_t quad = CCRS_OFFSET(Sprite, _quad);
    fill(calls.poseFields,
         {CCRS_OFFSET(Node, _position), CCRS_OFFSET(Node, _usingNormalizedPosition), CCRS_OFFSET(Node, _transformDirty),
          CCRS_OFFSET(Node, _transformUpdated), CCRS_OFFSET(Sprite, _recursiveDirty)});
    fill(calls.colorFields, {CCRS_OFFSET(Node, _children), CCRS_OFFSET(Node, _parent), CCRS_OFFSET(Node, _realOpacity),
                             quad - 36, quad + 28, quad + 92, quad + 132, CCRS_OFFSET(Sprite, _opacityModifyRGB)});
    return calls;
}

}  // namespace ccrs_adapter
