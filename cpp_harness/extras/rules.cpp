// The rules that docs/features.md states, where they meet transitions, exceptions and the engine's odder nodes.
#include "../scenarios/attached.h"
#include "support.h"
#include "ui/CocosGUI.h"

namespace {

using namespace support;

int timerCalls;

Node* addTimer(Node* parent) {
    Node* node = Node::create();
    parent->addChild(node);
    node->schedule([](float) { ++timerCalls; }, "timer");
    play(3);
    return node;
}

int timerCallsIn(int frames) {
    timerCalls = 0;
    play(frames);
    return timerCalls;
}

void pausedTreeHoldsScrollViewContent() {
    Node* world = addNode<Node>();
    ui::ScrollView* list = ui::ScrollView::create();
    world->addChild(list);
    Node* item = addTimer(list);
    ccrs::pauseTree(world);
    EXPECT(ccrs::isTreePaused(item));
    EXPECT(timerCallsIn(5) == 0);
}

void pausedTreeHoldsTimersWhateverHappens() {
    Node* world = addNode<Node>();
    Node* early = addTimer(world);
    ccrs::pauseTree(world);
    addTimer(world);
    director()->pushScene(Scene::create()), play(2), director()->popScene(), play(2);
    EXPECT(timerCallsIn(5) == 0);
    early->pause(), ccrs::resumeTree(world), play(1);
    EXPECT(timerCallsIn(5) == 5);
    ccrs::pauseTree(world), early->resume();
    EXPECT(timerCallsIn(5) == 0);
}

struct Ticking : Node {
    CREATE_FUNC(Ticking);
    float seconds = 0;
    std::function<void()> updating = [] {};
    void update(float dt) override { seconds += dt, updating(); }
};

void pausedTreeHoldsWhatJoinsItInMidFrame() {
    Node* world = addNode<Node>();
    Ticking *spawner = addNode<Ticking>(), *late = Ticking::create();
    ccrs::pauseTree(world);
    spawner->updating = [=] {
        world->addChild(late), late->scheduleUpdateWithPriority(1), spawner->unscheduleUpdate();
    };
    spawner->scheduleUpdate();
    play(2);
    EXPECT(spawner->seconds > 0 && late->seconds == 0);
}

void treeScaleReachesTimersOnRequest() {
    Node* world = addNode<Node>();
    Ticking *inside = Ticking::create(), *outside = addNode<Ticking>();
    world->addChild(inside), inside->scheduleUpdate(), outside->scheduleUpdate();
    ccrs::setTreeTimeScale(world, 0.5f), play(2, 0.25f);
    EXPECT(inside->seconds == 0.5f && ccrs::setTreeScalesTimers(world, true));
    play(2, 0.25f);
    EXPECT(inside->seconds == 0.75f && outside->seconds == 1);
}

void timerFreesItsNodeInAScaledTree() {
    Node *world = addNode<Node>(), *node = Node::create();
    world->addChild(node);
    ccrs::setTreeTimeScale(world, 0.5f), ccrs::setTreeScalesTimers(world, true);
    node->scheduleOnce([node](float) { node->removeFromParent(); }, 0.1f, "leave");
    play(3, 0.25f);
    EXPECT(world->getChildrenCount() == 0);
}

void treeReachesStencils() {
    Node *world = addNode<Node>(), *outer = Node::create(), *inner = Node::create(), *apart = Node::create();
    world->addChild(ClippingNode::create(outer));
    director()->getRunningScene()->addChild(ClippingNode::create(apart));
    ccrs::pauseTree(world);
    outer->addChild(ClippingNode::create(inner));
    Node* child = childOf(inner);
    for (Node* node : {outer, child, apart}) node->runAction(slide());
    play(3, 0.25f);
    EXPECT(x(outer) == 0 && x(child) == 0 && x(apart) == 50 && ccrs::isTreePaused(child));
    ccrs::resumeTree(world), ccrs::setTreeTimeScale(world, 0.5f);
    play(3, 0.25f);
    EXPECT(x(outer) == 25 && x(child) == 25);
}

void transitionsPassPausedScenes() {
    for (const Through through : transitions()) {
        for (const bool byScale : {false, true}) {
            Counted *from = Counted::create(), *to = Counted::create();
            director()->replaceScene(from), play(2);
            for (Counted* scene : {from, to}) {
                scene->runAction(SkewBy::create(1, 10, 0));
                byScale ? ccrs::setTreeTimeScale(scene, 0) : ccrs::pauseTree(scene);
            }
            director()->replaceScene(through(0.1f, to)), play(20);
            expectSettledOn(to);
            EXPECT(from->getSkewX() == 0 && to->getSkewX() == 0);
        }
    }
}

void transitionBackToPausedScene() {
    Counted* level = Counted::create();
    director()->replaceScene(level), play(2);
    ccrs::pauseTree(level);
    level->arrived = [level] { ccrs::resumeTree(level); };
    director()->pushScene(Scene::create()), play(2);
    ccrs::popScene<TransitionMoveInL>(0.1f), play(60);
    expectSettledOn(level);
}

void stopIsImmediateInsideFinish() {
    ccrs_set_corrections(CCRS_CORRECT_IMMEDIATE_STOP);
    Node* node = addNode();
    int calls = 0;
    CallFunc* stop = CallFunc::create([node] { node->stopAllActions(); });
    ccrs::finish(node->runAction(Sequence::create(DelayTime::create(1), stop, counting(calls), nullptr)));
    EXPECT(calls == 0);
}

void stopOfTheCallerLeavesAFinishAlone() {
    ccrs_set_corrections(CCRS_CORRECT_IMMEDIATE_STOP);
    Node* caller = addNode();
    int calls = 0, late = 0;
    CallFunc* stop = CallFunc::create([caller] { caller->stopAllActions(); });
    Action* other = addNode()->runAction(Sequence::create(DelayTime::create(9), stop, counting(calls), nullptr));
    caller->runAction(then(CallFunc::create([other] { ccrs::finish(other); }), counting(late)));
    play(1);
    EXPECT(calls == 1 && late == 0);
}

void deletedNodeLeavesNoControls() {
    // A node that is deleted with one reference left, as `create` does when `init` fails, and another in its place.
    alignas(Node) static char place[sizeof(Node)];
    Node* failed = new (place) Node;
    ccrs::setTimeScale(failed, 0);
    failed->~Node();
    Node* next = new (place) Node;
    EXPECT(ccrs::getTimeScale(next) == 1);
    next->~Node();
}

void springEndsOnWholePixels() {
    struct PixelArt : Node {
        CREATE_FUNC(PixelArt);
        void setPosition(float x, float y) override { Node::setPosition(roundf(x), roundf(y)); }
    };
    Node* node = addNode<PixelArt>();
    ccrs::Spring spring(1, 1);
    node->runAction(spring.moveTo(Vec2(100, 0)));
    tick(6000);
    EXPECT(node->getPositionX() == 100);
    EXPECT(node->getNumberOfRunningActions() == 0);
}

void refusedPopChangesNothing() {
    director()->pushScene(Scene::create()), play(2);
    EXPECT(!ccrs::popScene([](Scene*) -> Scene* { return nullptr; }));
    EXPECT(ccrs::getSceneStackDepth() == 2);
}

void cancelCallbackStillHasItsNode() {
    static bool isFreed, wasFreed;
    Mortal* node = addNode<Mortal>();
    node->lastWords = [] { isFreed = true; };
    ccrs::onCancel(node->runAction(DelayTime::create(9)), [] { wasFreed = isFreed; });
    tick(2);
    node->removeFromParentAndCleanup(false);
    tick(2);
    EXPECT(isFreed && !wasFreed);
}

void cancelCallbacksGoOnAfterException() {
    static int calls;
    Node* node = addNode();
    for (int i = 0; i < 3; ++i)
        ccrs::onCancel(node->runAction(DelayTime::create(9)), [] {
            if (calls++ == 0) throw 1;
        });
    try {
        node->stopAllActions();
    } catch (int) {
    }
    tick(3);
    EXPECT(calls == 3);
}

void cloneKeepsChangedDuration() {
    ActionInterval* travel = ccrs::moveAlong(1, {Vec2(), Vec2(100, 0)});
    travel->setDuration(2);
    EXPECT(travel->clone()->getDuration() == 2);
}

void pausedTreeHoldsBodies() {
    director()->replaceScene(Scene::createWithPhysics());
    play(2);
    Node *world = addNode<Node>(), *held = childOf(world), *loose = addNode<Node>();
    held->setPosition(100, 0);
    for (Node* node : {held, loose}) node->setPhysicsBody(PhysicsBody::createCircle(5));
    play(10);
    const float height = held->getPositionY(), speed = held->getPhysicsBody()->getVelocity().y;
    ccrs::pauseTree(world);
    Node* late = childOf(world);
    late->setPosition(200, 0), late->setPhysicsBody(PhysicsBody::createCircle(5));
    play(10);
    const float later = loose->getPositionY();
    EXPECT(height < 0 && later < height && held->getPositionY() == height && late->getPositionY() == 0);
    EXPECT(held->getPhysicsBody()->getVelocity().y == speed);
    ccrs::resumeTree(world);
    play(10);
    EXPECT(near(held->getPositionY(), later) && late->getPositionY() < 0);
}

// The Scheduler knows a target only by its address, and the tree is searched once, before this.
void treePausedInMidFrameHoldsANewTimer() {
    Node *world = addNode<Node>(), *node = childOf(world), *outside = addNode<Node>();
    struct Restarter {
        Node* node;
        void update(float) {
            node->unscheduleAllCallbacks();
            node->schedule([](float) { ++timerCalls; }, "timer");
            EXPECT(ccrs::pauseTree(node->getParent()));
        }
    } restarter = {node};
    ccrs::pauseTree(outside);
    director()->getScheduler()->scheduleUpdate(&restarter, 1, false);
    play(1);
    director()->getScheduler()->unscheduleUpdate(&restarter);
    ccrs::resumeTree(world);
    // Had it been started in the paused tree, this frame would call it.
    EXPECT(timerCallsIn(1) == 0 && timerCallsIn(1) == 1);
}

void stopAllActionsKeepsControls() {
    Node* node = addNode<Node>();
    ccrs::setTimeScale(node, 2);
    node->stopAllActions();
    EXPECT(ccrs::getTimeScale(node) == 2);
}

void inspectorMarksOnePartOfALaterLap() {
    addNode()->runAction(RepeatForever::create(then(slide(), FadeOut::create(1))));
    play(10, 0.25f);
    EXPECT(has(ccrs::inspect(), "> MoveBy") && has(ccrs::inspect(), "- FadeOut"));
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runLogged(argc, argv,
                     {CHECK(pausedTreeHoldsScrollViewContent),
                      CHECK(pausedTreeHoldsTimersWhateverHappens),
                      CHECK(pausedTreeHoldsWhatJoinsItInMidFrame),
                      CHECK(treeScaleReachesTimersOnRequest),
                      CHECK(timerFreesItsNodeInAScaledTree),
                      CHECK(treeReachesStencils),
                      CHECK(transitionsPassPausedScenes),
                      CHECK(transitionBackToPausedScene),
                      CHECK(stopIsImmediateInsideFinish),
                      CHECK(stopOfTheCallerLeavesAFinishAlone),
                      CHECK(deletedNodeLeavesNoControls),
                      CHECK(springEndsOnWholePixels),
                      CHECK(refusedPopChangesNothing),
                      CHECK(cancelCallbackStillHasItsNode),
                      CHECK(cancelCallbacksGoOnAfterException),
                      CHECK(cloneKeepsChangedDuration),
                      CHECK(pausedTreeHoldsBodies),
                      CHECK(treePausedInMidFrameHoldsANewTimer),
                      CHECK(stopAllActionsKeepsControls),
                      CHECK(inspectorMarksOnePartOfALaterLap)});
}
