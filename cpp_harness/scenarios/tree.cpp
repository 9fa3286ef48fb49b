// Node's tree: adding, removing and reordering children, the lifecycle calls that pass down, and the order of drawing.
// Callbacks edit only lists that the engine is not walking, since it defines nothing else.
#include <algorithm>

#include "releases.h"
#include "trace.h"

namespace {

using namespace trace;
USING_NS_CC;

class Branch;

struct World {
    std::vector<Branch*> nodes;  // Weak: a slot is null once its node is destroyed.
    Vector<Node*> detached;      // Held by the game, in no tree.
    int reentryPercent = 0;
    int callsLeft = 0;  // Of the calls that callbacks may make in this frame.
} world;

Director* director() { return Director::getInstance(); }
void randomCall();

class Branch : public Node {
public:
    static Branch* create() {
        Branch* node = new Branch();
        node->init();
        node->autorelease();
        node->_slot = world.nodes.size();
        world.nodes.push_back(node);
        return node;
    }
    ~Branch() override {
        note("destroyed");
        if (_slot < world.nodes.size() && world.nodes[_slot] == this) world.nodes[_slot] = nullptr;
    }
    std::string label() const { return "n" + std::to_string(_slot); }

    void onEnter() override {
        passDown("onEnter", [this] { Node::onEnter(); });
    }
    void onEnterTransitionDidFinish() override {
        passDown("didEnter", [this] { Node::onEnterTransitionDidFinish(); });
    }
    void onExitTransitionDidStart() override {
        passDown("willExit", [this] { Node::onExitTransitionDidStart(); });
    }
    void onExit() override {
        passDown("onExit", [this] { Node::onExit(); });
    }
    void cleanup() override {
        passDown("cleanup", [this] { Node::cleanup(); });
    }
    void setParent(Node* parent) override { note(parent ? "setParent" : "setParent null"), Node::setParent(parent); }
    void pause() override { note("pause"), Node::pause(); }
    void resume() override { note("resume"), Node::resume(); }
    void removeChild(Node* child, bool cleanup) override { note("removeChild"), Node::removeChild(child, cleanup); }
    void reorderChild(Node* child, int z) override { note("reorderChild"), Node::reorderChild(child, z); }
    void update(float) override { note("update"); }
    void draw(Renderer*, const Mat4&, uint32_t) override { note("draw"); }

    // Runs a call during which the engine holds a place in this node's children.
    void walking(const std::function<void()>& call) {
        ++walks;
        call();
        --walks;
    }
    int walks = 0;  // Of its children.
    int calls = 0;  // Lifecycle calls in progress on it.

private:
    void note(const char* event) const { line("%s %s, running %d", label().c_str(), event, isRunning()); }
    void hook() {
        if (!current().recording || world.callsLeft == 0 || !rng().chance(world.reentryPercent)) return;
        --world.callsLeft;
        randomCall();
    }
    void passDown(const char* event, const std::function<void()>& base) {
        note(event);
        ++calls;
        hook();
        walking(base);
        hook();
        --calls;
    }
    size_t _slot = 0;
};

Branch* parentOf(Node* node) { return dynamic_cast<Branch*>(node->getParent()); }

bool isInUse(Node* node) {
    Branch* branch = static_cast<Branch*>(node);
    return branch->walks || branch->calls ||
           std::any_of(node->getChildren().begin(), node->getChildren().end(), isInUse);
}

Branch* anyNode() {
    std::vector<Branch*> alive;
    for (Branch* node : world.nodes)
        if (node) alive.push_back(node);
    return alive[static_cast<size_t>(rng().below(static_cast<int>(alive.size())))];
}

bool contains(Node* tree, Node* node) { return node && (node == tree || contains(tree, node->getParent())); }
std::string anyName() { return std::string(1, static_cast<char>('a' + rng().below(3))); }
std::string labelOf(Node* node) { return node ? static_cast<Branch*>(node)->label() : "null"; }

void add(Branch* parent, Node* child) {
    const int way = rng().below(4), z = rng().between(-2, 2), tag = rng().below(3);
    const std::string name = anyName();
    parent->walking([&] {
        if (way == 0)
            parent->addChild(child);
        else if (way == 1)
            parent->addChild(child, z);
        else if (way == 2)
            parent->addChild(child, z, tag);
        else
            parent->addChild(child, z, name);
    });
}

void addNew(Branch* parent) {
    Branch* child = Branch::create();
    if (rng().chance(30)) child->scheduleUpdate();
    if (rng().chance(30)) child->runAction(MoveBy::create(10, Vec2(100, 0)));
    if (rng().chance(30)) child->addChild(Branch::create());
    add(parent, child);
}

void addDetached(Branch* parent) {
    if (world.detached.empty()) return;
    RefPtr<Node> child = world.detached.back();
    if (child->getParent() || contains(child, parent) || isInUse(child)) return;
    world.detached.popBack();
    add(parent, child);
}

void removeFrom(Branch* parent) {
    if (parent->getChildren().empty() ||
        std::any_of(parent->getChildren().begin(), parent->getChildren().end(), isInUse))
        return;
    const int way = rng().below(10), tag = rng().below(3);
    const bool cleanup = rng().chance(60);
    const std::string name = anyName();
    Node* child = parent->getChildren().at(rng().below(static_cast<int>(parent->getChildren().size())));
    if (way < 6 && rng().chance(50)) world.detached.pushBack(child);
    parent->walking([&] {
        if (way < 2)
            child->removeFromParent();
        else if (way < 4)
            child->removeFromParentAndCleanup(cleanup);
        else if (way < 6)
            parent->removeChild(child, cleanup);
        else if (way == 6)
            parent->removeChildByTag(tag, cleanup);
        else if (way == 7)
            parent->removeChildByName(name, cleanup);
        else if (way == 8)
            parent->removeAllChildren();
        else
            parent->removeAllChildrenWithCleanup(cleanup);
    });
}

void randomCall() {
    Branch* node = anyNode();
    const int call = rng().below(20), z = rng().between(-2, 2), tag = rng().below(3);
    const std::string name = anyName();
    line("call %d on %s", call, node->label().c_str());
    if (call < 13 && node->walks) return;
    if (call < 7)
        addNew(node);
    else if (call < 9)
        addDetached(node);
    else if (call < 12)
        removeFrom(node);
    else if (call == 12)
        node->sortAllChildren();
    else if (call < 16)
        node->setLocalZOrder(z);
    else if (call == 16 && parentOf(node))
        parentOf(node)->reorderChild(node, z);
    else if (call == 17)
        node->setVisible(rng().chance(70));
    else
        line("finds %s %s", labelOf(node->getChildByTag(tag)).c_str(), labelOf(node->getChildByName(name)).c_str());
}

void describeNodes() {
    for (Branch* node : world.nodes) {
        if (!node) continue;
        std::string children;
        for (Node* child : node->getChildren()) children += " " + labelOf(child);
        line("%s x %s z %d tag %d refs %d running %d [%s ]", node->label().c_str(),
             numbers({node->getPositionX()}).c_str(), static_cast<int>(node->getLocalZOrder()), node->getTag(),
             static_cast<int>(node->getReferenceCount()), node->isRunning(), children.c_str());
    }
}

void play(int reentryPercent) {
    Branch* root = Branch::create();
    for (int calls = rng().between(2, 10); calls > 0; --calls) randomCall();
    world.reentryPercent = reentryPercent;
    world.callsLeft = 6;
    director()->getRunningScene()->addChild(root);
    for (int frame = 0; frame < 12; ++frame) {
        line("frame %d", frame);
        world.callsLeft = 6;
        for (int calls = rng().below(5); calls > 0; --calls) randomCall();
        trace::runFrame(1.0f / 60);
        describeNodes();
    }
    root->removeFromParent();
}

void edits() { play(0); }
void reentrantEdits() { play(15); }

void tidyUp() {
    director()->getActionManager()->removeAllActions();
    world.detached.clear();
    trace::runFrame(0);
    world = World();
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runSuites(argc, argv, {{"edits", edits}, {"reentrant-edits", reentrantEdits}}, tidyUp);
}
