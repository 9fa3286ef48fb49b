// A node's components: adding and removing them, their updates and their lifecycle calls.
// Callbacks make only the edits that the engine defines. frame_faults.cpp has the others.
#include <algorithm>

#include "releases.h"
#include "trace.h"

namespace {

using namespace trace;
USING_NS_CC;

const int kNodes = 3;
// So few never make a map grow its table.
const int kNames = 12;

struct World {
    RefPtr<Node> nodes[kNodes];
    std::vector<Component*> busy;  // Those whose calls are in progress.
    int removingAll = -1;          // The node that is removing all of its components.
    int parts = 0, reentryPercent = 0, callsLeft = 0;
} world;

std::string anyName() { return "part" + std::to_string(rng().below(kNames)); }
void randomEdit(int slot);

class Part : public Component {
public:
    Part(int slot, const std::string& name) : _slot(slot), _number(world.parts++) { setName(name); }
    ~Part() override { line("c%d destroyed", _number); }
    void setOwner(Node* owner) override { note(owner ? "owned" : "disowned"), Component::setOwner(owner); }
    void update(float dt) override { call("update " + numbers({dt})); }
    void onEnter() override { call("onEnter"); }
    void onExit() override { call("onExit"); }
    void onAdd() override { call("onAdd"); }
    void onRemove() override { call("onRemove"); }

private:
    void note(const std::string& what) {
        const bool isListed = _owner && _owner->getComponent(_name) == this;
        line("c%d %s refs %u listed %d", _number, what.c_str(), getReferenceCount(), isListed);
    }

    void call(const std::string& what) {
        note(what);
        world.busy.push_back(this);
        while (world.callsLeft > 0 && rng().chance(world.reentryPercent)) {
            --world.callsLeft;
            randomEdit(rng().chance(75) ? _slot : rng().below(kNodes));
        }
        world.busy.pop_back();
    }

    int _slot, _number;
};

void randomEdit(int slot) {
    Node* node = world.nodes[slot];
    const std::string name = anyName();
    // While all are being removed, the engine's map still lists those that it has released.
    if (slot == world.removingAll) return;
    Component* found = node->getComponent(name);
    if (!found) {
        Part* part = new Part(slot, name);
        const bool isPooled = rng().chance(50);
        line("n%d add %s %d", slot, name.c_str(), node->addComponent(part));
        isPooled ? void(part->autorelease()) : part->release();
    } else if (std::find(world.busy.begin(), world.busy.end(), found) == world.busy.end()) {
        const bool isRemoved = rng().chance(50) ? node->removeComponent(name) : node->removeComponent(found);
        line("n%d remove %s %d", slot, name.c_str(), isRemoved);
    }
}

void removeAll(int slot) {
    world.removingAll = slot;
    world.nodes[slot]->removeAllComponents();
    world.removingAll = -1;
}

void play(int reentryPercent) {
    Scene* scene = Director::getInstance()->getRunningScene();
    const Clock clock;
    world.reentryPercent = reentryPercent;
    for (RefPtr<Node>& node : world.nodes) node = Node::create();
    for (int frame = 0; frame < 20; ++frame) {
        world.callsLeft = 6;
        for (int calls = rng().below(5); calls > 0; --calls) {
            const int slot = rng().below(kNodes), choice = rng().below(20);
            Node* node = world.nodes[slot];
            if (choice < 14) randomEdit(slot);
            if (choice == 14) removeAll(slot);
            if (choice > 14) node->getParent() ? node->removeFromParentAndCleanup(choice == 15) : scene->addChild(node);
        }
        runFrame(clock.next());
        for (Node* node : world.nodes) line("refs %u", node->getReferenceCount());
    }
    world.reentryPercent = 0;
    for (RefPtr<Node>& node : world.nodes) node->removeFromParent(), node.reset();
}

void edits() { play(0); }
void reentrantEdits() { play(20); }

void tidyUp() {
    runFrame(0);
    world = World();
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runSuites(argc, argv, {{"edits", edits}, {"reentrant-edits", reentrantEdits}}, tidyUp);
}
