// Faults of cocos2d-x 4.0 in a node's transforms, and in a visit during which the tree is edited.
// None may crash in any mode, under AddressSanitizer, and all pass with the default corrections.
#include <stdexcept>

#include "2d/CCProtectedNode.h"
#include "checks.h"

namespace {

using namespace checks;

const unsigned short kUser1 = static_cast<unsigned short>(CameraFlag::USER1);
int alive = 0;

// A sprite that notes where and how often it is drawn, and runs a function in its next `draw`.
class Marker : public Sprite {
public:
    static Marker* addTo(Node* parent, int z = 0) {
        Marker* marker = new Marker();
        marker->init(), marker->autorelease();
        marker->setTextureRect(cocos2d::Rect(0, 0, 8, 8)), marker->setAnchorPoint(Vec2::ZERO);
        if (parent) parent->addChild(marker, z);
        return marker;
    }
    Marker() { ++alive; }
    ~Marker() override { --alive; }
    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override {
        ++draws, x = transform.m[12];
        Sprite::draw(renderer, transform, flags);
        std::function<void()> call;
        call.swap(drawing);
        if (call) call();
    }
    // As a Label does for its shadow.
    void markOnlyDirty() { _transformDirty = true; }
    int draws = 0;
    float x = 0;
    std::function<void()> drawing;
};

Node* addBox(float side) {
    Node* box = addNode<Node>();
    box->setContentSize(cocos2d::Size(side, side));
    return box;
}

Marker* addCentered(Node* parent) {
    Marker* marker = Marker::addTo(parent);
    marker->setPositionNormalized(Vec2::ANCHOR_MIDDLE);
    play(1);
    return marker;
}

void addCamera(int depth) {
    Camera* camera = addNode<Camera>();
    camera->setCameraFlag(CameraFlag::USER1), camera->setDepth(static_cast<int8_t>(depth));
}

// Gives the markers after the autorelease pool has let go of them.
std::vector<Marker*> addRow(Node* parent, int count, int z) {
    std::vector<Marker*> row;
    while (count-- > 0) row.push_back(Marker::addTo(parent, z));
    play(1);
    return row;
}

// ---- A normalized position is not worked out again, or its mode is not switched on.

void normalizedPositionFollowsANewParent() {
    const RefPtr<Marker> marker = addCentered(addBox(100));
    Node* large = addBox(200);
    play(1);
    marker->removeFromParent(), large->addChild(marker), play(1);
    EXPECT(near(marker->x, 100));
}

void hiddenNormalizedPositionFollowsItsParentsSize() {
    Marker* marker = addCentered(addBox(100));
    marker->setVisible(false), marker->getParent()->setContentSize(cocos2d::Size(300, 300)), play(1);
    marker->setVisible(true), play(1);
    EXPECT(near(marker->x, 150));
}

void sameNormalizedPositionIsSetAgain() {
    Marker* marker = addCentered(addBox(100));
    marker->setPosition(10, 10), play(1);
    marker->setPositionNormalized(Vec2::ANCHOR_MIDDLE), play(1);
    EXPECT(near(marker->x, 50));
}

void firstNormalizedPositionMayBeZero() {
    Marker* marker = Marker::addTo(addBox(100));
    marker->setPosition(10, 10), marker->setPositionNormalized(Vec2::ZERO), play(1);
    EXPECT(marker->draws == 1 && near(marker->x, 0));
}

void orphanWithANormalizedPositionIsVisited() {
    const RefPtr<Marker> marker = Marker::addTo(nullptr);
    marker->setPositionNormalized(Vec2::ANCHOR_MIDDLE);
    static_cast<Node*>(marker)->visit(), play(1);
    EXPECT(marker->draws == 1);
}

// ---- A transform is stale.

void moveReachesAnotherCamera(int depth, bool isParentOnIt) {
    addCamera(depth);
    Node *layer = addNode<Node>(), *middle = Node::create();
    layer->addChild(middle);
    Marker* marker = Marker::addTo(middle);
    isParentOnIt ? layer->setCameraMask(kUser1, false) : middle->setCameraMask(kUser1);
    play(2);
    layer->setPositionX(70), play(1);
    // A camera that is drawn first has the move in the same frame too.
    EXPECT(near(marker->x, 70));
}

void inverseFollowsASetTransform() {
    Node* node = addNode<Node>();
    Mat4 shifted;
    shifted.m[12] = 30;
    EXPECT(near(node->getParentToNodeTransform().m[12], 0));
    node->setNodeToParentTransform(shifted);
    EXPECT(near(node->getParentToNodeTransform().m[12], -30));
}

void additionalTransformOutlastsAShadow() {
    Marker* marker = Marker::addTo(addNode<Node>());
    Mat4 shifted;
    shifted.m[12] = 30;
    marker->setAdditionalTransform(shifted), play(1);
    marker->markOnlyDirty(), marker->getParent()->setPositionX(5), play(1);
    EXPECT(near(marker->x, 35));
}

// ---- The tree is edited from `draw`.

void drawRemoves(int z, int victim) {
    const std::vector<Marker*> row = addRow(addNode<Node>(), 4, z);
    row[1]->drawing = [&] { row[victim]->removeFromParent(); };
    play(1);
    EXPECT(alive == 3);
    for (int at = 0; at < 4; ++at) EXPECT(at == victim || row[at]->draws == 2);
}

void drawRemovesAnAncestor() {
    Node *outer = addNode<Node>(), *inner = Node::create();
    outer->addChild(inner);
    addRow(inner, 3, 0)[1]->drawing = [outer] { outer->removeFromParent(); };
    play(1);
    EXPECT(alive == 0);
}

void drawRemovesAll() {
    Node* layer = addNode<Node>();
    addRow(layer, 2, 1);
    addRow(layer, 3, -1)[1]->drawing = [layer] { layer->removeAllChildren(); };
    play(1);
    EXPECT(alive == 0);
}

void drawRemovesWhatHasBeenQueued() {
    Node* earlier = addNode<Node>();
    addRow(earlier, 3, 0);
    addRow(addNode<Node>(), 1, 0)[0]->drawing = [earlier] { earlier->removeAllChildren(); };
    play(1);
    EXPECT(alive == 1);
}

void drawFreesWhatIsToComeAtOnce() {
    Node *layer = addNode<Node>(), *later = addNode<Node>();
    addRow(later, 3, 0);
    addRow(layer, 1, 0)[0]->drawing = [later] {
        later->removeAllChildren();
        EXPECT(alive == 1);
    };
    play(1);
    EXPECT(alive == 1);
}

void drawRemovesAProtectedSibling() {
    ProtectedNode* owner = addNode<ProtectedNode>();
    Marker* row[3];
    for (Marker*& marker : row) owner->addProtectedChild(marker = Marker::addTo(nullptr));
    play(1);
    row[1]->drawing = [&] { owner->removeProtectedChild(row[0]); };
    play(1);
    EXPECT(alive == 2 && row[1]->draws == 2 && row[2]->draws == 2);
}

void drawAddsManySiblings() {
    Node* layer = addNode<Node>();
    const std::vector<Marker*> row = addRow(layer, 3, 0);
    Marker* last = nullptr;
    row[0]->drawing = [&] {
        for (int count = 0; count < 100; ++count) last = Marker::addTo(layer);
    };
    play(2);
    EXPECT(row[2]->draws == 3 && last->draws == 1);
}

// ---- The tree is edited under a class whose `visit` has a loop of its own.

// Runs a function as its next visit begins.
class Visitor : public Node {
public:
    CREATE_FUNC(Visitor);
    using Node::visit;
    void visit(Renderer* renderer, const Mat4& transform, uint32_t flags) override {
        std::function<void()> call;
        call.swap(visiting);
        if (call) call();
        Node::visit(renderer, transform, flags);
    }
    std::function<void()> visiting;
};

// A Label, a ClippingNode, and a Label inside a ClippingNode.
void underOwnLoops(const std::function<void(Node*)>& check) {
    for (int kind = 0; kind < 3; ++kind) {
        Node* outer = ClippingNode::create(Node::create());
        Node* label = Label::createWithSystemFont("", "Arial", 12);
        if (kind == 2) outer->addChild(label);
        director()->getRunningScene()->addChild(kind == 0 ? outer = label : outer);
        check(kind == 1 ? outer : label);
        if (director()->getRunningScene()->getChildren().contains(outer)) outer->removeFromParent();
        play(1);
        EXPECT(alive == 0);
    }
}

void ownLoopLosesAChild(int victim) {
    underOwnLoops([victim](Node* parent) {
        const std::vector<Marker*> row = addRow(parent, 4, 0);
        const RefPtr<Marker> kept = victim == 2 ? row[victim] : nullptr;
        row[1]->drawing = [&] {
            row[victim]->removeFromParent();
            EXPECT(parent->getChildrenCount() == 3);
        };
        play(1);
        for (int at = 0; at < 4; ++at) EXPECT(at == victim || row[at]->draws == 2);
        EXPECT(kept ? kept->draws == 1 : alive == 3);
    });
}

void ownLoopLosesItsOnlyChildBehind() {
    underOwnLoops([](Node* parent) {
        Marker* marker = addRow(parent, 1, -1)[0];
        marker->drawing = [marker] { marker->removeFromParent(); };
        play(1);
        EXPECT(alive == 0 && parent->getChildrenCount() == 0);
    });
}

void ownLoopIsEmptied(int z, bool isOneByOne) {
    underOwnLoops([=](Node* parent) {
        const std::vector<Marker*> behind = addRow(parent, 3, -1), inFront = addRow(parent, 3, 1);
        (z < 0 ? behind : inFront)[1]->drawing = [=] {
            while (isOneByOne && parent->getChildrenCount() > 0) parent->getChildren().at(0)->removeFromParent();
            if (!isOneByOne) parent->removeAllChildren();
        };
        play(1);
        EXPECT(alive == 0 && parent->getChildrenCount() == 0);
    });
}

void ownLoopGainsManyChildren() {
    underOwnLoops([](Node* parent) {
        const std::vector<Marker*> behind = addRow(parent, 1, -1), row = addRow(parent, 3, 0);
        Marker* last = nullptr;
        behind[0]->drawing = [&] { Marker::addTo(parent); };
        row[0]->drawing = [&] {
            for (int count = 0; count < 100; ++count) last = Marker::addTo(parent);
        };
        play(2);
        EXPECT(row[2]->draws == 3 && last->draws == 1);
    });
}

void visitUnderAnOwnLoopRemovesItself(int z) {
    underOwnLoops([z](Node* parent) {
        Visitor* visitor = Visitor::create();
        parent->addChild(visitor, z);
        Marker::addTo(visitor), play(1);
        visitor->visiting = [visitor] { visitor->removeFromParent(); };
        play(1);
        EXPECT(alive == 0 && parent->getChildrenCount() == 0);
    });
}

void drawRemovesTheNodeWithTheLoop() {
    underOwnLoops([](Node* parent) {
        addRow(parent, 3, 0)[1]->drawing = [parent] { parent->removeFromParent(); };
        play(1);
        EXPECT(alive == 0);
    });
}

void drawThrows() {
    const RefPtr<Node> layer = Node::create();
    const std::vector<Marker*> row = addRow(layer, 2, 0);
    row[0]->drawing = [] { throw std::runtime_error("from draw"); };
    bool isCaught = false;
    try {
        layer->visit();
    } catch (const std::runtime_error&) {
        isCaught = true;
    }
    play(1);
    row[1]->removeFromParent();
    EXPECT(isCaught && alive == 1);
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runChecks(argc, argv,
                     {
                         {"normalized-position-follows-a-new-parent", normalizedPositionFollowsANewParent},
                         {"hidden-normalized-position-follows-a-size", hiddenNormalizedPositionFollowsItsParentsSize},
                         {"same-normalized-position-is-set-again", sameNormalizedPositionIsSetAgain},
                         {"first-normalized-position-may-be-zero", firstNormalizedPositionMayBeZero},
                         {"orphan-with-a-normalized-position-is-visited", orphanWithANormalizedPositionIsVisited},
                         {"child-on-a-later-camera-follows", [] { moveReachesAnotherCamera(1, false); }},
                         {"child-follows-a-parent-on-a-later-camera", [] { moveReachesAnotherCamera(1, true); }},
                         {"child-follows-a-parent-on-an-earlier-camera", [] { moveReachesAnotherCamera(-1, true); }},
                         {"child-on-an-earlier-camera-follows", [] { moveReachesAnotherCamera(-1, false); }},
                         {"inverse-follows-a-set-transform", inverseFollowsASetTransform},
                         {"additional-transform-outlasts-a-shadow", additionalTransformOutlastsAShadow},
                         {"draw-removes-an-earlier-sibling", [] { drawRemoves(0, 0); }},
                         {"draw-removes-its-own-node", [] { drawRemoves(0, 1); }},
                         {"draw-removes-a-later-sibling", [] { drawRemoves(0, 2); }},
                         {"draw-behind-removes-an-earlier-sibling", [] { drawRemoves(-1, 0); }},
                         {"draw-behind-removes-its-own-node", [] { drawRemoves(-1, 1); }},
                         {"draw-behind-removes-a-later-sibling", [] { drawRemoves(-1, 3); }},
                         {"draw-removes-an-ancestor", drawRemovesAnAncestor},
                         {"draw-removes-all", drawRemovesAll},
                         {"draw-removes-what-has-been-queued", drawRemovesWhatHasBeenQueued},
                         {"draw-frees-what-is-to-come-at-once", drawFreesWhatIsToComeAtOnce},
                         {"draw-removes-a-protected-sibling", drawRemovesAProtectedSibling},
                         {"draw-adds-many-siblings", drawAddsManySiblings},
                         {"own-loop-loses-an-earlier-child", [] { ownLoopLosesAChild(0); }},
                         {"own-loop-loses-the-drawn-child", [] { ownLoopLosesAChild(1); }},
                         {"own-loop-loses-a-later-child", [] { ownLoopLosesAChild(2); }},
                         {"own-loop-loses-its-only-child-behind", ownLoopLosesItsOnlyChildBehind},
                         {"own-loop-is-emptied-from-behind", [] { ownLoopIsEmptied(-1, false); }},
                         {"own-loop-is-emptied-from-the-front", [] { ownLoopIsEmptied(1, false); }},
                         {"own-loop-is-emptied-one-by-one-from-behind", [] { ownLoopIsEmptied(-1, true); }},
                         {"own-loop-is-emptied-one-by-one-from-the-front", [] { ownLoopIsEmptied(1, true); }},
                         {"own-loop-gains-many-children", ownLoopGainsManyChildren},
                         {"visit-behind-in-an-own-loop-removes-itself", [] { visitUnderAnOwnLoopRemovesItself(-1); }},
                         {"visit-in-an-own-loop-removes-itself", [] { visitUnderAnOwnLoopRemovesItself(0); }},
                         {"draw-removes-the-node-with-the-loop", drawRemovesTheNodeWithTheLoop},
                         {"draw-throws", drawThrows},
                     });
}
