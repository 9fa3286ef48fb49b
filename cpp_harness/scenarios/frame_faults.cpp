// Faults of cocos2d-x 4.0 in the Scheduler, Node's tree and components, the EventDispatcher and ActionTimeline.
// None may crash or hang in any mode, under AddressSanitizer, and all pass with the default corrections.
#include <cfloat>
#include <memory>

#include "checks.h"
#include "component_faults.h"
#include "event_faults.h"
#include "timeline_faults.h"

namespace {

using namespace checks;
namespace parts = component_faults;
namespace clips = timeline_faults;

Scheduler* scheduler() { return director()->getScheduler(); }

// Runs the Scheduler alone, with no drawing.
void tick(int frames, float dt = 1.0f / 60) {
    while (frames-- > 0) scheduler()->update(dt);
}

// Runs a function when the last copy of the result, such as one in a lambda's captures, is destroyed.
std::shared_ptr<void> onRelease(const std::function<void()>& call) {
    return std::shared_ptr<void>(nullptr, [call](void*) { call(); });
}

// A node whose update and timer run functions.
class Ticker : public Node {
public:
    CREATE_FUNC(Ticker);
    int updates = 0, rings = 0;
    std::function<void()> updating, ringing;
    void update(float) override {
        ++updates;
        if (updating) updating();
    }
    void ring(float) {
        ++rings;
        if (ringing) ringing();
    }
};

// What happened to an Actor. It can be read after the Actor is freed.
struct Life {
    int enters = 0, arrivals = 0, exits = 0, cleanups = 0, draws = 0;
    bool freed = false;
    bool onStage() const { return !freed && enters == exits + 1; }
    bool gone() const { return freed && enters == exits; }
};

// A node that runs each of its functions once, as the last thing that the matching call does.
class Actor : public Node {
public:
    static Actor* create(Node* parent, Life& life) {
        Actor* node = new Actor(life);
        node->init();
        node->autorelease();
        if (parent) parent->addChild(node);
        return node;
    }
    std::function<void()> entering, arriving, leaving, cleaning, drawing, dying;
    void onEnter() override { ++_life.enters, Node::onEnter(), once(entering); }
    void onEnterTransitionDidFinish() override { ++_life.arrivals, Node::onEnterTransitionDidFinish(), once(arriving); }
    void onExit() override { ++_life.exits, Node::onExit(), once(leaving); }
    void cleanup() override { ++_life.cleanups, Node::cleanup(), once(cleaning); }
    void draw(Renderer*, const Mat4&, uint32_t) override { ++_life.draws, once(drawing); }
    ~Actor() override { _life.freed = true, once(dying); }

private:
    explicit Actor(Life& life) : _life(life) {}
    static void once(std::function<void()>& hook) {
        std::function<void()> call;
        call.swap(hook);
        if (call) call();
    }
    Life& _life;
};

Node* stage() { return director()->getRunningScene(); }

// ---- Scheduler, crash: it is updated from one of its own callbacks.

void timerUpdatesTheScheduler() {
    Node* node = addNode();
    int calls = 0;
    node->schedule(
        [&calls](float) {
            if (++calls == 1) scheduler()->update(0.01f);
        },
        "fast-forward");
    tick(5);
    EXPECT(calls >= 4);
    expectStillWorks();
}

// ---- Scheduler, crash: releasing a callback's captures calls the Scheduler.

void captureUnschedulesItsOwnNode() {
    Node* node = addNode();
    {
        const auto guard = onRelease([node] { node->unscheduleAllCallbacks(); });
        node->schedule([guard](float) {}, 1, "first");
    }
    node->schedule([](float) {}, 1, "second");
    tick(2);
    node->unschedule("first");
    EXPECT(!node->isScheduled("second"));
    expectStillWorks();
}

// ---- Scheduler, crash: it is released during its own update.

void timerReleasesItsScheduler() {
    Scheduler* own = new Scheduler();
    int calls = 0;
    own->schedule([own, &calls](float) { ++calls, own->release(); }, &calls, 0, false, "last");
    own->update(0.1f);
    own->update(0.1f);
    EXPECT(calls == 1);
}

// ---- Scheduler, crash: a frame that never ends, or bad input.

void twoUpdatesRescheduleThemselves() {
    Ticker* nodes[] = {addNode<Ticker>(), addNode<Ticker>()};
    for (Ticker* node : nodes) {
        node->updating = [node] {
            if (node->updates > 1000) return;  // Without this line the frame never ends.
            node->unscheduleUpdate();
            node->scheduleUpdate();
        };
        node->scheduleUpdate();
    }
    tick(3);
    EXPECT(nodes[0]->updates == 3 && nodes[1]->updates == 3);
}

void tinyIntervalEndsTheFrame() {
    Node* node = addNode();
    int calls = 0;
    node->schedule([&calls](float) { ++calls; }, FLT_MIN, "soon");
    tick(3);
    EXPECT(calls > 0);
}

void postingAnEmptyFunction() {
    int calls = 0;
    scheduler()->performFunctionInCocosThread(nullptr);
    scheduler()->performFunctionInCocosThread([&calls] { ++calls; });
    tick(1);
    EXPECT(calls == 1);
}

// ---- Scheduler: a timer that is set again from its own callback.

// The engine stalls it for over a second.
void timerChangesItsOwnInterval() {
    Node* node = addNode();
    int calls = 0;
    std::function<void(float)> ring = [&](float) {
        if (++calls == 1) node->schedule(ring, 0.25f, "beat");
    };
    node->schedule(ring, 0.5f, "beat");
    tick(5, 0.125f);
    EXPECT(calls == 1);
    tick(3, 0.125f);
    EXPECT(calls == 2);
}

void oneShotUnscheduledAndSetAgain() {
    Node* node = addNode();
    int calls = 0;
    std::function<void(float)> ring = [&](float) {
        node->unschedule("again");
        if (++calls < 3) node->scheduleOnce(ring, 0.1f, "again");
    };
    node->scheduleOnce(ring, 0.1f, "again");
    tick(60);
    EXPECT(calls == 3);
}

// ---- Scheduler: a per-frame call is made twice in one frame.

void priorityChangeUpdatesOnce() {
    Ticker* node = addNode<Ticker>();
    node->updating = [node] { node->scheduleUpdateWithPriority(5); };
    node->scheduleUpdate();
    tick(1);
    EXPECT(node->updates == 1);
}

void delayedFrameTimerFiresOnceAFrame() {
    Node* node = addNode();
    int calls = 0;
    node->schedule([&calls](float) { ++calls; }, 0, CC_REPEAT_FOREVER, 0.3f, "late");
    tick(3, 0.25f);
    EXPECT(calls == 1);
}

// ---- Scheduler: a paused target is called.

void pauseStopsATimerCatchingUp() {
    Node* node = addNode();
    int calls = 0;
    node->schedule([node, &calls](float) { ++calls, node->pause(); }, 0.1f, "shoot");
    tick(2, 0.55f);
    EXPECT(calls == 1);
}

void resumeAllLeavesACoveredScenePaused() {
    Ticker* covered = addNode<Ticker>();
    covered->scheduleUpdate();
    director()->pushScene(Scene::create());
    play(2);
    const int before = covered->updates;
    scheduler()->resumeTargets(scheduler()->pauseAllTargetsWithMinPriority(Scheduler::PRIORITY_NON_SYSTEM_MIN));
    play(5);
    EXPECT(covered->updates == before);
}

void timerScheduledPausedFromACallback() {
    int target = 0, calls = 0;
    scheduler()->schedule(
        [&](float) {
            scheduler()->unscheduleAllForTarget(&target);
            scheduler()->schedule([&calls](float) { ++calls; }, &target, 0, true, "waiting");
        },
        &target, 0, false, "first");
    tick(6);
    EXPECT(calls == 0);
}

// ---- Scheduler: posted functions are run after their removal, or lost.

void postedFunctionCancelsTheRest() {
    int calls = 0;
    scheduler()->performFunctionInCocosThread([] { scheduler()->removeAllFunctionsToBePerformedInCocosThread(); });
    scheduler()->performFunctionInCocosThread([&calls] { ++calls; });
    tick(2);
    EXPECT(calls == 0);
}

// ---- Tree, crash: children are added while the parent walks them.

void onEnterAddsManySiblings() {
    Life lives[3], added[20];
    Node* layer = Node::create();
    Actor::create(layer, lives[0])->entering = [&] {
        for (Life& life : added) Actor::create(layer, life);
    };
    Actor::create(layer, lives[1]);
    Actor::create(layer, lives[2]);
    stage()->addChild(layer);
    for (const Life& life : lives) EXPECT(life.onStage());
    EXPECT(added[0].onStage() && added[19].onStage());
}

// ---- Tree, crash: children are removed while the parent walks them.

void onExitRemovesItself() {
    Life lives[3];
    Node* layer = addNode<Node>();
    Actor* toast = Actor::create(layer, lives[0]);
    toast->setOnExitCallback([toast] { toast->removeFromParent(); });
    Actor::create(layer, lives[1]);
    Actor::create(layer, lives[2]);
    play(1);
    layer->removeFromParent();
    for (const Life& life : lives) EXPECT(life.gone());
}

void removeAllWithAChildThatRemovesASibling() {
    Life lives[3];
    Node* layer = addNode<Node>();
    Actor* unit = Actor::create(layer, lives[0]);
    Actor::create(layer, lives[1]);
    Actor* shadow = Actor::create(layer, lives[2]);
    unit->leaving = [shadow] { shadow->removeFromParent(); };
    play(1);
    layer->removeAllChildren();
    for (const Life& life : lives) EXPECT(life.gone() && life.cleanups == 1);
}

void enumerationRemovesEachMatch() {
    Life lives[4];
    Node* layer = addNode<Node>();
    for (Life& life : lives) Actor::create(layer, life)->setName("coin");
    play(1);
    layer->enumerateChildren("coin", [](Node* coin) {
        coin->removeFromParent();
        return false;
    });
    EXPECT(layer->getChildrenCount() == 0);
}

// ---- Tree, crash: the list or the parent changes while one child is being removed.

void onExitRemovesAnEarlierSibling() {
    Life lives[3];
    Node* layer = addNode<Node>();
    Actor* bar = Actor::create(layer, lives[0]);
    Actor* unit = Actor::create(layer, lives[1]);
    Actor* bystander = Actor::create(layer, lives[2]);
    unit->leaving = [bar] { bar->removeFromParent(); };
    play(1);
    unit->removeFromParent();
    EXPECT(lives[0].gone() && lives[1].gone());
    EXPECT(lives[2].onStage());
    EXPECT(bystander->getParent() == layer);
}

void onExitSortsTheSiblings() {
    Life lives[2];
    Node* layer = addNode<Node>();
    Actor* leaver = Actor::create(layer, lives[0]);
    Actor* stayer = Actor::create(layer, lives[1]);
    play(1);
    stayer->setLocalZOrder(-1);
    leaver->leaving = [layer] { layer->sortAllChildren(); };
    leaver->removeFromParent();
    EXPECT(lives[0].gone());
    EXPECT(lives[1].onStage());
    EXPECT(stayer->getParent() == layer);
}

// A dialog closes when its content leaves.
void onExitRemovesTheParent() {
    Life dialogLife, contentLife;
    Actor* dialog = Actor::create(stage(), dialogLife);
    Actor* content = Actor::create(dialog, contentLife);
    content->leaving = [dialog] { dialog->removeFromParent(); };
    play(1);
    content->removeFromParent();
    EXPECT(dialogLife.gone() && contentLife.gone());
    expectStillWorks();
}

// ---- Tree, crash: bad input.

void addingNoChild() {
    Node* layer = addNode<Node>();
    layer->addChild(nullptr);
    EXPECT(layer->getChildrenCount() == 0);
    expectStillWorks();
}

// ---- Tree: onEnter and onExit do not pair up.

void siblingAddedOnEnterIsEntered() {
    Life spawnerLife, addedLife;
    Node* layer = Node::create();
    Actor::create(layer, spawnerLife)->entering = [&] { Actor::create(layer, addedLife); };
    stage()->addChild(layer);
    play(1);
    EXPECT(addedLife.onStage());
}

void nodeThatRemovesItselfOnEnterExits() {
    Life life;
    Node* layer = Node::create();
    Actor* node = Actor::create(layer, life);
    node->entering = [node] { node->removeFromParent(); };
    stage()->addChild(layer);
    play(1);
    EXPECT(life.gone());
}

void nodeGoneOnEnterDoesNotArrive() {
    Life life;
    Actor* node = Actor::create(nullptr, life);
    node->entering = [node] { node->removeFromParent(); };
    stage()->addChild(node);
    play(1);
    EXPECT(life.gone());
    EXPECT(life.arrivals == 0);
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runChecks(
        argc, argv,
        {
            {"timer-updates-the-scheduler", timerUpdatesTheScheduler},              // crash
            {"capture-unschedules-its-own-node", captureUnschedulesItsOwnNode},     // crash
            {"timer-releases-its-scheduler", timerReleasesItsScheduler},            // crash
            {"two-updates-reschedule-themselves", twoUpdatesRescheduleThemselves},  // hang
            {"tiny-interval-ends-the-frame", tinyIntervalEndsTheFrame},             // hang
            {"posting-an-empty-function", postingAnEmptyFunction},                  // crash
            {"timer-changes-its-own-interval", timerChangesItsOwnInterval},
            {"one-shot-unscheduled-and-set-again", oneShotUnscheduledAndSetAgain},
            {"priority-change-updates-once", priorityChangeUpdatesOnce},
            {"delayed-frame-timer-fires-once-a-frame", delayedFrameTimerFiresOnceAFrame},
            {"pause-stops-a-timer-catching-up", pauseStopsATimerCatchingUp},
            {"resume-all-leaves-a-covered-scene-paused", resumeAllLeavesACoveredScenePaused},
            {"timer-scheduled-paused-from-a-callback", timerScheduledPausedFromACallback},
            {"posted-function-cancels-the-rest", postedFunctionCancelsTheRest},
            {"on-enter-adds-many-siblings", onEnterAddsManySiblings},                                    // crash
            {"on-exit-removes-itself", onExitRemovesItself},                                             // crash
            {"remove-all-with-a-child-that-removes-a-sibling", removeAllWithAChildThatRemovesASibling},  // crash
            {"enumeration-removes-each-match", enumerationRemovesEachMatch},                             // crash
            {"on-exit-removes-an-earlier-sibling", onExitRemovesAnEarlierSibling},                       // crash
            {"on-exit-sorts-the-siblings", onExitSortsTheSiblings},                                      // crash
            {"on-exit-removes-the-parent", onExitRemovesTheParent},                                      // crash
            {"adding-no-child", addingNoChild},                                                          // crash
            {"sibling-added-on-enter-is-entered", siblingAddedOnEnterIsEntered},
            {"node-that-removes-itself-on-enter-exits", nodeThatRemovesItselfOnEnterExits},
            {"node-gone-on-enter-does-not-arrive", nodeGoneOnEnterDoesNotArrive},
            {"added-listener-hears-the-next-event", event_faults::addedListenerHearsTheNextEvent},
            {"added-listener-hears-its-own-event-once", event_faults::addedListenerHearsItsOwnEventOnce},
            {"listeners-add-one-another-without-end", event_faults::listenersAddOneAnotherWithoutEnd},
            {"questions-and-priorities-count-at-once", event_faults::questionsAndPrioritiesCountAtOnce},
            {"remove-all-reaches-every-listener", event_faults::removeAllReachesEveryListener},
            {"listener-that-is-added-again-keeps-its-last-state",
             event_faults::listenerThatIsAddedAgainKeepsItsLastState},
            {"listener-that-is-added-again-is-not-paused", event_faults::listenerThatIsAddedAgainIsNotPaused},
            {"pause-in-a-touch-holds", event_faults::pauseInATouchHolds},
            {"nested-event-does-not-shuffle-the-outer", event_faults::nestedEventDoesNotShuffleTheOuter},
            {"system-events-pass-a-transition", event_faults::systemEventsPassATransition},
            {"early-listeners-leave-before-a-nested-event", event_faults::earlyListenersLeaveBeforeANestedEvent},
            {"listener-frees-its-dispatcher-and-its-camera", event_faults::listenerFreesItsDispatcherAndItsCamera},
            {"bad-listeners", event_faults::badListeners},
            {"stopped-end-cancels-the-rest", event_faults::stoppedEndCancelsTheRest},
            {"missed-end-arrives-once-the-listener-hears", event_faults::missedEndArrivesOnceTheListenerHears},
            {"paused-listener-is-cancelled-only-once-it-is-resumed",
             event_faults::pausedListenerIsCancelledOnlyOnceItIsResumed},
            {"swallowed-touch-stays-swallowed", event_faults::swallowedTouchStaysSwallowed},
            {"nested-touch-leaves-the-camera", event_faults::nestedTouchLeavesTheCamera},
            {"protected-children-hear-as-they-are-drawn", event_faults::protectedChildrenHearAsTheyAreDrawn},
            {"notification-node-hears-first", event_faults::notificationNodeHearsFirst},
            {"scene-that-arrives-is-in-order", event_faults::sceneThatArrivesIsInOrder},
            {"component-removes-itself", parts::componentRemovesItself},         // crash
            {"component-removes-the-others", parts::componentRemovesTheOthers},  // crash
            {"component-frees-its-node", parts::componentFreesItsNode},          // crash
            {"component-releases-a-node-that-is-called-by-hand",
             parts::componentReleasesANodeThatIsCalledByHand},                                     // crash
            {"components-add-one-another-without-end", parts::componentsAddOneAnotherWithoutEnd},  // crash
            {"bad-components", parts::badComponents},                                              // crash
            {"component-adds-many-others", parts::componentAddsManyOthers},
            {"component-added-while-all-are-removed-is-freed", parts::componentAddedWhileAllAreRemovedIsFreed},
            {"timeline-calls-each-callback-once-a-lap", clips::timelineCallsEachCallbackOnceALap},
            {"slow-timeline-calls-each-callback-once", clips::slowTimelineCallsEachCallbackOnce},
            {"timeline-that-plays-backwards-calls-each-once", clips::timelineThatPlaysBackwardsCallsEachOnce},
            {"callback-pauses-its-timeline", clips::callbackPausesItsTimeline},
            {"callback-replays-its-timeline", clips::callbackReplaysItsTimeline},                            // crash
            {"callback-frees-its-timeline", clips::callbackFreesItsTimeline},                                // crash
            {"timeline-callback-replaces-itself", clips::timelineCallbackReplacesItself},                    // crash
            {"event-removes-the-tracks", clips::eventRemovesTheTracks},                                      // crash
            {"event-on-the-first-frame-replays-without-end", clips::eventOnTheFirstFrameReplaysWithoutEnd},  // crash
            {"kept-timeline-outlives-its-node", clips::keptTimelineOutlivesItsNode},                         // crash
        });
}
