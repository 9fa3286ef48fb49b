// Seeded scenes that are posed, edited and drawn: the matrices, the flags and the stack that a game's own functions
// see, and the commands and vertices that reach the Renderer.
#include "2d/CCProtectedNode.h"
#include "checks.h"

namespace {

using namespace trace;
USING_NS_CC;
using checks::director;

const auto kModelView = MATRIX_STACK_TYPE::MATRIX_STACK_MODELVIEW;

struct OpenDirector : Director {
    using Director::_modelViewMatrixStack;
};

struct OpenRenderer : Renderer {
    using Renderer::_indices;
    using Renderer::_renderGroups;
    using Renderer::_verts;
};

struct OpenNode : Node {
    using Node::_contentSizeDirty;
    using Node::_modelViewTransform;
    using Node::_transformDirty;
    using Node::_transformUpdated;
};

struct Options {
    bool hasCameras, hasFractions, meddles;
};

Options options;
Vector<Node*> nodes;
// A sprite that is removed may have a command in the queue.
Vector<Node*> latecomers;
Vector<Camera*> cameras;
size_t quadsInLastBatch;

// All NaNs count alike.
unsigned digestOf(const float* values, int count) {
    uint32_t digest = 0, word;
    for (int at = 0; at < count; ++at) {
        memcpy(&word, &values[at], sizeof word);
        digest = (digest ^ (std::isnan(values[at]) ? 1 : word ^ word >> 31)) * 16777619u;
    }
    return digest;
}

unsigned digestOf(const Mat4& matrix) { return digestOf(matrix.m, 16); }

Vec2 pair(int low, int high) {
    const float x = rng().real(low, high);
    return Vec2(x, rng().real(low, high));
}

Node* any() { return nodes.at(rng().below(static_cast<int>(nodes.size()))); }

Mat4 someMatrix() {
    const Vec2 shift = pair(-40, 40), shear = pair(-1, 1);
    Mat4 matrix;
    matrix.m[12] = shift.x, matrix.m[13] = shift.y, matrix.m[1] = shear.x, matrix.m[4] = shear.y;
    return matrix;
}

void pose(Node* node) {
    const Vec2 place = pair(-300, 400), angles = pair(-60, 60), factors = pair(-2, 2), fractions = pair(0, 1);
    switch (rng().below(options.hasFractions ? 21 : 17)) {
    case 0: return node->setPosition(-0.0f, rng().chance(90) ? place.y : INFINITY);
    case 1: return node->setPositionZ(angles.x);
    case 2: return node->setRotation(rng().chance(30) ? 0 : place.x);
    case 3: return node->setRotation3D(Vec3(angles.x, angles.y, place.x));
    case 4: return node->setRotationSkewY(angles.x);
    case 5: return node->setScale(factors.x, factors.y);
    case 6: return node->setScale(factors.x);
    case 7: return node->setSkewX(angles.x), node->setSkewY(angles.y);
    case 8: return node->setAnchorPoint(fractions);
    case 9: return node->setIgnoreAnchorPointForPosition(rng().chance(50));
    case 10: return node->setVisible(rng().chance(75));
    case 11:
        return rng().chance(60) ? node->setAdditionalTransform(someMatrix()) : node->setAdditionalTransform(nullptr);
    case 12: return node->setNodeToParentTransform(someMatrix());
    case 13:
        if (auto sprite = dynamic_cast<Sprite*>(node))
            return sprite->setTextureRect(Rect(Vec2::ZERO, Size(pair(1, 90))));
        return node->setContentSize(Size(pair(1, 200)));
    case 17:
    case 18:
    case 19: return node->setPositionNormalized(rng().chance(30) ? Vec2::ANCHOR_MIDDLE : fractions);
    default: return node->setPosition(place);
    }
}

void moveCamera() {
    Camera* camera = cameras.at(rng().below(static_cast<int>(cameras.size())));
    camera->setPosition(Vec2(240, 160) + pair(-150, 150));
}

void see(const char* what, Node* node, const Mat4& transform, uint32_t flags) {
    const auto& stack = director()->*&OpenDirector::_modelViewMatrixStack;
    line("%s %d %08x %u, stack %d %08x", what, node->getTag(), digestOf(transform), flags,
         static_cast<int>(stack.size()), digestOf(director()->getMatrix(kModelView)));
    if (!options.meddles || !rng().chance(15)) return;
    rng().chance(30) ? moveCamera() : pose(any());
}

// A game's class that overrides nothing.
template <class Base>
struct Derived : Base {};

template <class Base>
struct Drawing : Base {
    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override {
        see("draw", this, transform, flags);
        Base::draw(renderer, transform, flags);
        // The engine has not yet begun with the children in front.
        if (!options.meddles || !rng().chance(10)) return;
        if (Node* last = this->getChildByTag(-2)) return last->getLocalZOrder() > 0 ? last->removeFromParent() : void();
        Sprite* added = Sprite::create();
        added->setTextureRect(Rect(0, 0, 9, 9)), latecomers.pushBack(added);
        if (!this->getChildren().empty()) this->addChild(added, 9, -2);
    }
};

template <class Base>
struct Visiting : Base {
    void visit(Renderer* renderer, const Mat4& transform, uint32_t flags) override {
        see("visit", this, transform, flags);
        if (rng().chance(10)) line("flags %u", this->processParentFlags(transform, flags));
        if (rng().chance(10)) Base::visit(renderer, someMatrix(), flags | Node::FLAGS_TRANSFORM_DIRTY);
        rng().chance(10) ? Base::visit(renderer, transform, flags | Node::FLAGS_TRANSFORM_DIRTY)
                         : Base::visit(renderer, transform, flags);
        see("visited", this, transform, flags);
    }
};

template <class Base>
struct Placing : Base {
    const Mat4& getNodeToParentTransform() const override {
        shifted = Base::getNodeToParentTransform();
        shifted.m[12] += 3;
        see("transform", const_cast<Placing*>(this), shifted, 0);
        return shifted;
    }
    mutable Mat4 shifted;
};

template <class Base>
struct Ordering : Base {
    void sortAllChildren() override { line("sort %d", this->_tag), Base::sortAllChildren(); }
    int getLocalZOrder() const override {
        if (Camera::getVisitingCamera()) line("z of %d", this->_tag);
        return Base::getLocalZOrder();
    }
};

// Is drawn last by every camera, and reads the Renderer's queue.
struct QueueReader : Node {
    void visit(Renderer* renderer, const Mat4&, uint32_t) override {
        for (auto group : {RenderQueue::GLOBALZ_NEG, RenderQueue::GLOBALZ_ZERO, RenderQueue::GLOBALZ_POS}) {
            size_t count = 0;
            for (RenderCommand* command : (renderer->*&OpenRenderer::_renderGroups)[0].getSubQueue(group)) {
                if (command->getType() != RenderCommand::Type::TRIANGLES_COMMAND) continue;
                const auto triangles = static_cast<TrianglesCommand*>(command);
                line("command %g %08x %08x", command->getGlobalOrder(), digestOf(triangles->getModelView()),
                     digestOf(&triangles->getVertices()[2].vertices.x, 3));
                ++count;
            }
            if (count > 0) quadsInLastBatch = count;
        }
    }
};

template <class Made>
Node* create() {
    Made* node = new Made();
    node->init();
    return static_cast<Node*>(node->autorelease());
}

template <class Base>
Node* createOf(int foreignPercent) {
    Node* (*const plain[])() = {[]() -> Node* { return Base::create(); }, create<Derived<Base>>};
    Node* (*const foreign[])() = {create<Drawing<Base>>, create<Drawing<Base>>, create<Visiting<Base>>,
                                  create<Placing<Base>>, create<Ordering<Base>>};
    return rng().chance(foreignPercent) ? foreign[rng().below(5)]() : plain[rng().below(2)]();
}

void adopt(Node* parent, Node* child) {
    const int z = rng().between(-2, 2);
    const auto owner = dynamic_cast<ProtectedNode*>(parent);
    // Only some releases pass a global z-order on to a protected child.
    const bool isProtected =
        rng().chance(50) && owner && parent->getGlobalZOrder() == 0 && child->getGlobalZOrder() == 0;
    isProtected ? owner->addProtectedChild(child, z, child->getTag()) : parent->addChild(child, z, child->getTag());
}

void addNode(int foreignPercent) {
    const int kind = rng().below(10);
    Node* node = kind < 6   ? createOf<Sprite>(foreignPercent)
                 : kind < 8 ? createOf<Node>(foreignPercent)
                            : createOf<ProtectedNode>(foreignPercent);
    kind < 6 ? static_cast<Sprite*>(node)->setTextureRect(Rect(0, 0, 30, 20)) : node->setContentSize(Size(100, 60));
    node->setTag(static_cast<int>(nodes.size()));
    if (kind < 6 && rng().chance(10)) node->setGlobalZOrder(static_cast<float>(rng().between(-2, 2)));
    if (options.hasCameras && rng().chance(15)) node->setCameraMask(static_cast<unsigned short>(rng().below(4)));
    adopt(rng().chance(35) ? nodes.at(0) : any(), node);
    nodes.pushBack(node);
    node->setPosition(pair(-60, 200));
    for (int count = rng().below(3); count > 0; --count) pose(node);
}

void reparent(Node* node, Node* parent) {
    for (Node* above = parent; above; above = above->getParent())
        if (above == node) return;
    if (node->getParent()->getChildren().contains(node)) node->removeFromParent(), adopt(parent, node);
}

void edit(int foreignPercent) {
    Node* node = any();
    Node* other = any();
    switch (rng().below(12)) {
    case 0: return addNode(foreignPercent);
    case 1: return node == nodes.at(0) ? void() : node->setLocalZOrder(rng().between(-2, 2));
    case 2: return reparent(node, other);
    case 3: return moveCamera();
    case 4: return line("to other %08x", digestOf(node->getNodeToParentTransform(other)));
    case 5: return line("to world %08x", digestOf(node->getNodeToWorldTransform()));
    default: return pose(node);
    }
}

void traceFrame() {
    quadsInLastBatch = 0;
    runFrame(1.0f / 60);
    for (Node* node : nodes) {
        line("node %d %08x %d%d%d", node->getTag(), digestOf(node->*&OpenNode::_modelViewTransform),
             node->*&OpenNode::_transformDirty, node->*&OpenNode::_transformUpdated,
             node->*&OpenNode::_contentSizeDirty);
    }
    const Renderer* renderer = director()->getRenderer();
    for (size_t at = 0; at < 4 * quadsInLastBatch; ++at) {
        line("vertex %08x %d", digestOf(&(renderer->*&OpenRenderer::_verts)[at].vertices.x, 3),
             (renderer->*&OpenRenderer::_indices)[at / 4 * 6 + at % 4 + 2]);
    }
}

void play(Options chosen) {
    options = chosen;
    Scene* scene = Scene::create();
    director()->replaceScene(scene);
    cameras.pushBack(scene->getDefaultCamera());
    nodes.pushBack(Node::create());
    nodes.at(0)->setContentSize(Size(480, 320));
    scene->addChild(nodes.at(0), 0, 0);
    scene->addChild(create<QueueReader>(), 1);
    if (options.hasCameras) {
        cameras.pushBack(Camera::create());
        cameras.back()->setCameraFlag(CameraFlag::USER1);
        cameras.back()->setDepth(rng().chance(50) ? 1 : -1);
        scene->addChild(cameras.back(), rng().between(-1, 0));
    }
    const int foreignPercent = rng().below(3) * 25 + (options.meddles ? 20 : 0);
    for (int count = rng().between(1, 24); count > 0; --count) addNode(foreignPercent);
    for (int frame = 0; frame < 6; ++frame) {
        traceFrame();
        for (int count = rng().below(5); count > 0; --count) edit(foreignPercent);
    }
}

void tidyUp() {
    director()->replaceScene(Scene::create());
    runFrame(0);
    nodes.clear(), latecomers.clear(), cameras.clear();
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runSuites(argc, argv,
                     {{"poses", [] { play({false, false, false}); }},
                      {"cameras", [] { play({true, false, false}); }},
                      {"fractions", [] { play({false, true, false}); }},
                      {"meddling", [] { play({false, false, true}); }}},
                     tidyUp);
}
