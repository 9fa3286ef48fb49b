// More of the kinds in frame_faults.cpp. These hold in every mode, but for what they ask only of the corrections.
#include <atomic>
#include <thread>

#include "attached.h"

namespace {

using namespace checks;

Scheduler* scheduler() { return director()->getScheduler(); }
bool isCorrected() { return ccrs_get_corrections() != 0; }

std::shared_ptr<void> onRelease(const std::function<void()>& call) {
    return std::shared_ptr<void>(nullptr, [call](void*) { call(); });
}

struct Life {
    int enters = 0, exits = 0;
    bool freed = false;
    bool gone() const { return freed && (!isCorrected() || enters == exits); }
};

// It touches itself after each of its functions has run.
class Widget : public ProtectedNode {
public:
    explicit Widget(Life& life) : _life(life) { autorelease(); }
    ~Widget() override { _life.freed = true; }
    std::function<void()> beforeEnter, beforeExit, updating;
    void onEnter() override { once(beforeEnter), ProtectedNode::onEnter(), ++_life.enters; }
    void onExit() override { once(beforeExit), ProtectedNode::onExit(), ++_life.exits; }
    void update(float) override { updating(); }

private:
    static void once(std::function<void()>& hook) {
        const std::function<void()> call = std::move(hook);
        hook = nullptr;
        if (call) call();
    }
    Life& _life;
};

Widget* under(Node* parent, Life& life) {
    Widget* node = new Widget(life);
    parent->addChild(node);
    return node;
}

void endlessRescheduling() {
    const Reports reports;
    Life lives[2];
    int calls = 0;
    for (Life& life : lives) {
        Widget* node = under(director()->getRunningScene(), life);
        node->updating = [node, &calls] { ++calls, node->unscheduleUpdate(), node->scheduleUpdate(); };
        node->scheduleUpdate();
    }
    tick(1);
    EXPECT(isCorrected() ? calls == 2 : calls == 250002 && reports.once("Scheduler", "250,000 updates"));
    director()->getRunningScene()->removeAllChildren();
}

void updateThatNeverStopsNesting() {
    const Reports reports;
    Life life;
    Widget* node = under(director()->getRunningScene(), life);
    node->updating = [] { scheduler()->update(0), scheduler()->update(0); };
    node->scheduleUpdate();
    tick(1);
    EXPECT(reports.once("Scheduler", "nested"));
    node->removeFromParent();
    expectStillWorks();
}

void capturesThatCallTheScheduler() {
    Node* node = addNode();
    int calls = 0;
    {
        const auto posts = onRelease([&calls] { scheduler()->performFunctionInCocosThread([&calls] { ++calls; }); });
        scheduler()->performFunctionInCocosThread([posts] {});
        const auto schedules =
            onRelease([node] { node->schedule([](float) {}, "late"), scheduler()->unscheduleAllWithMinPriority(0); });
        node->schedule([schedules](float) {}, "first");
    }
    scheduler()->removeAllFunctionsToBePerformedInCocosThread();
    node->unscheduleAllCallbacks();
    tick(1);
    EXPECT(calls == 1 && !node->isScheduled("late"));
}

void exceptionsLeaveTheSchedulerWhole() {
    Node* node = addNode();
    int rings = 0, posted = 0, caught = 0;
    node->schedule([&](float) { ++rings == 1 ? throw 1 : void(); }, "ring");
    scheduler()->performFunctionInCocosThread([] { throw 2; });
    scheduler()->performFunctionInCocosThread([&posted] { ++posted; });
    for (int frame = 0; frame < 4; ++frame) {
        try {
            tick(1);
        } catch (int) {
            ++caught;
        }
    }
    EXPECT(caught == 2 && rings == 3 && posted == isCorrected());
}

void pauseReachesTheTargetsOtherTimers() {
    Node* node = addNode();
    int calls = 0;
    node->schedule([node](float) { node->pause(); }, "first");
    node->schedule([&calls](float) { ++calls; }, "second");
    tick(3);
    EXPECT(calls == !isCorrected());
}

// An idiom: the game keeps no set, and asks for it again to resume.
void pauseAllTwiceStillResumes() {
    int calls = 0;
    addNode()->schedule([&calls](float) { ++calls; }, "ring");
    for (void* target : scheduler()->pauseAllTargets()) scheduler()->pauseTarget(target);
    tick(3);
    scheduler()->resumeTargets(scheduler()->pauseAllTargets());
    tick(3);
    EXPECT(calls == 2);
    expectStillWorks();
}

void postingFromThreads() {
    int calls = 0;
    Scheduler* own = scheduler();
    std::vector<std::thread> threads;
    for (int count = 0; count < 3; ++count) {
        threads.emplace_back([own, &calls] {
            for (int posts = 0; posts < 500; ++posts) own->performFunctionInCocosThread([&calls] { ++calls; });
        });
    }
    while (calls < 1500) tick(1);
    for (std::thread& thread : threads) thread.join();
    std::thread remover(
        [own] { own->performFunctionInCocosThread([] {}), own->removeAllFunctionsToBePerformedInCocosThread(); });
    tick(20);
    remover.join();
    EXPECT(calls == 1500);
}

void badChildren() {
    const Reports reports;
    ProtectedNode* parent = addNode<ProtectedNode>();
    Node* child = Node::create();
    parent->addChild(child);
    parent->addChild(nullptr, 1), parent->addChild(nullptr, 1, 2), parent->addChild(nullptr, 1, "name");
    parent->addProtectedChild(nullptr), parent->addProtectedChild(nullptr, 1, 2), parent->reorderChild(nullptr, 1);
    parent->addChild(parent), child->addChild(parent), child->addChild(director()->getRunningScene());
    EXPECT(parent->getChildrenCount() == 1 && child->getChildrenCount() == 0);
    EXPECT(reports.once("child", "null") && reports.once("child", "ancestor"));
    expectStillWorks();
}

void exitRemovesTheGrandparent() {
    Life lives[3];
    Widget* top = under(director()->getRunningScene(), lives[0]);
    Widget* content = under(under(top, lives[1]), lives[2]);
    play(1);
    content->beforeExit = [top] { top->removeFromParent(); };
    content->removeFromParent();
    for (const Life& life : lives) EXPECT(life.gone());
}

void exitRemovesItselfAgain() {
    Life lives[3];
    Widget* parent = under(director()->getRunningScene(), lives[0]);
    Widget *first = under(parent, lives[1]), *second = under(parent, lives[2]);
    play(1);
    first->beforeExit = [first] { first->removeFromParent(); };
    first->removeFromParent();
    EXPECT(lives[1].gone() && lives[1].exits == 1 && parent->getChildrenCount() == 1);
    second->beforeExit = [parent] { parent->removeAllChildren(); };
    parent->removeAllChildren();
    EXPECT(lives[2].gone() && lives[2].exits == 1);
    parent->removeFromParent();
}

void exitAddsASiblingWhileAllAreRemoved() {
    Life life, late;
    Node* parent = addNode<Node>();
    under(parent, life)->beforeExit = [&] { under(parent, late); };
    parent->removeAllChildren();
    play(1);
    EXPECT(life.gone() && late.gone() && parent->getChildrenCount() == 0);
}

void enterRemovesTheParent() {
    Life lives[3];
    Widget* parent = new Widget(lives[0]);
    under(parent, lives[1])->beforeEnter = [parent] { parent->removeFromParent(); };
    under(parent, lives[2]);
    director()->getRunningScene()->addChild(parent);
    play(1);
    for (const Life& life : lives) EXPECT(life.gone());
}

void protectedChildrenEditTheirList() {
    Life lives[3], added[20];
    ProtectedNode* parent = ProtectedNode::create();
    Widget* children[] = {new Widget(lives[0]), new Widget(lives[1]), new Widget(lives[2])};
    for (Widget* child : children) parent->addProtectedChild(child);
    children[0]->beforeEnter = [&] {
        for (Life& life : added) parent->addProtectedChild(new Widget(life));
    };
    children[1]->beforeExit = [&] {
        parent->removeProtectedChild(children[1]), parent->removeProtectedChild(children[0]);
    };
    director()->getRunningScene()->addChild(parent);
    play(1);
    parent->removeFromParent();
    for (const Life& life : lives) EXPECT(life.gone());
    EXPECT(added[19].gone() && added[19].enters == 1 && lives[2].exits == 1);
}

void searchRemovesWhatItIsInside() {
    Life lives[3];
    Node* top = addNode<Node>();
    Widget* group = under(top, lives[0]);
    under(group, lives[1])->setName("coin"), under(group, lives[2])->setName("coin");
    play(1);
    top->enumerateChildren("//coin", [top](Node*) { return top->removeAllChildren(), false; });
    for (const Life& life : lives) EXPECT(life.gone());
}

// An idiom: a layer is paused with onExit, and all are resumed with onEnter.
void enteringByHandResumes() {
    Node *top = addNode<Node>(), *middle = Node::create(), *layer = Node::create();
    top->addChild(middle), middle->addChild(layer);
    layer->onExit();
    top->onEnter();
    EXPECT(layer->isRunning());
}

void ownerOfAProtectedChildIsItsAncestor() {
    const Reports reports;
    ProtectedNode* owner = ProtectedNode::create();
    Node* part = Node::create();
    owner->addProtectedChild(part);
    for (int depth = 0; depth < 100; ++depth) {
        part->addChild(owner);
        EXPECT(!owner->getParent());
        part->addChild(Node::create()), part = part->getChildren().back();
    }
    EXPECT(reports.once("child", "its own ancestor"));
}

// The Director's thread edits its own scene meanwhile.
void workerHasItsOwnTree() {
    const RefPtr<Node> level = Node::create(), door = Node::create(), bullet = Node::create();
    for (int count = 0; count < 20; ++count) level->addChild(Node::create(), 0, "spawn");
    door->runAction(stride()), door->schedule([](float) {}, "creak");
    tick(1);
    std::atomic<int> found(0), rounds(0);
    std::thread worker([&] {
        for (; rounds < 2000; ++rounds) {
            level->addChild(door);
            level->enumerateChildren("spawn", [&](Node*) { return ++found, false; });
            level->removeChild(door, rounds % 2 == 0);
        }
    });
    while (rounds < 2000) director()->getRunningScene()->addChild(bullet), bullet->removeFromParent();
    worker.join();
    tick(1);
    EXPECT(door->getNumberOfRunningActions() == 0 && !door->isScheduled("creak"));
    EXPECT(found == 20 * 2000 && level->getChildrenCount() == 20);
}

void searchOfChildrenMadeOnDemand() {
    struct Lazy : Node {
        CREATE_FUNC(Lazy);
        const Vector<Node*>& getChildren() const override {
            if (_children.empty()) const_cast<Lazy*>(this)->addChild(Node::create(), 0, "row");
            return _children;
        }
    };
    int found = 0;
    addNode<Lazy>()->enumerateChildren("//row", [&](Node*) { return ++found, false; });
    EXPECT(found == 1);
}

void searchAsksOnceForAList() {
    struct Scroller : Node {
        CREATE_FUNC(Scroller);
        mutable int calls = 0;
        const Vector<Node*>& getChildren() const override { return ++calls, _children.front()->getChildren(); }
    };
    Scroller* scroller = Scroller::create();
    Node* container = Node::create();
    scroller->addChild(container);
    std::vector<int> calls;
    for (int rows = 1; rows <= 3; ++rows) {
        container->addChild(Node::create(), 0, "row");
        int found = scroller->calls = 0;
        scroller->enumerateChildren("//row", [&](Node*) { return ++found, false; });
        EXPECT(found == rows);
        calls.push_back(scroller->calls);
    }
    EXPECT(calls.front() == calls.back());
}

// At "c", one child goes and one comes.
void searchReachesEachChildThatStays() {
    for (const std::string gone : {"a", "c", "d", "e"}) {
        Node* parent = addNode<Node>();
        for (const char* name : {"a", "b", "c", "d", "e"}) parent->addChild(Node::create(), 0, name);
        std::string seen;
        parent->enumerateChildren(".", [&](Node* child) {
            seen += child->getName();
            if (seen == "abc") parent->removeChildByName(gone), parent->addChild(Node::create(), 0, "f");
            return false;
        });
        EXPECT(seen == (gone == "d" ? "abce" : gone == "e" ? "abcd" : "abcde"));
    }
}

// The calls in progress are far more than those that are searched one by one.
void deepestExitRemovesAllAbove() {
    std::vector<Life> lives(200);
    Node* top = addNode<Node>();
    std::vector<Widget*> chain;
    for (Life& life : lives) chain.push_back(under(chain.empty() ? top : chain.back(), life));
    chain.back()->beforeExit = [&] { chain[10]->removeAllChildren(), top->removeAllChildren(); };
    tick(1);
    chain[20]->removeFromParent();
    for (const Life& life : lives) EXPECT(life.gone());
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runChecks(argc, argv,
                     {
                         {"endless-rescheduling", endlessRescheduling},
                         {"update-that-never-stops-nesting", updateThatNeverStopsNesting},
                         {"captures-that-call-the-scheduler", capturesThatCallTheScheduler},
                         {"exceptions-leave-the-scheduler-whole", exceptionsLeaveTheSchedulerWhole},
                         {"pause-reaches-the-targets-other-timers", pauseReachesTheTargetsOtherTimers},
                         {"pause-all-twice-still-resumes", pauseAllTwiceStillResumes},
                         {"posting-from-threads", postingFromThreads},
                         {"bad-children", badChildren},
                         {"exit-removes-the-grandparent", exitRemovesTheGrandparent},
                         {"exit-removes-itself-again", exitRemovesItselfAgain},
                         {"exit-adds-a-sibling-while-all-are-removed", exitAddsASiblingWhileAllAreRemoved},
                         {"enter-removes-the-parent", enterRemovesTheParent},
                         {"protected-children-edit-their-list", protectedChildrenEditTheirList},
                         {"search-removes-what-it-is-inside", searchRemovesWhatItIsInside},
                         {"entering-by-hand-resumes", enteringByHandResumes},
                         {"owner-of-a-protected-child-is-its-ancestor", ownerOfAProtectedChildIsItsAncestor},
                         {"worker-has-its-own-tree", workerHasItsOwnTree},
                         {"search-of-children-made-on-demand", searchOfChildrenMadeOnDemand},
                         {"search-asks-once-for-a-list", searchAsksOnceForAList},
                         {"search-reaches-each-child-that-stays", searchReachesEachChildThatStays},
                         {"deepest-exit-removes-all-above", deepestExitRemovesAllAbove},
                     });
}
