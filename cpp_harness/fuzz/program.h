// Reads bytes as a program of calls on actions, timers, nodes, listeners and the Director, and runs it. One file
// includes this.
#pragma once

#include "event_calls.h"

namespace fuzz {

inline ActionManager* anyManager() { return flag() ? world().managers.front() : director()->getActionManager(); }

inline void makeNode(int slot) {
    const int kind = below(4);
    RefPtr<Node> node;
    if (kind < 2) node = new Picture(slot);
    if (kind == 2) node = new Actor<Node>(slot);
    if (kind == 3) {
        // A gauge's colour is its sprite's, so it needs one from the start.
        ProgressTimer* gauge = new Actor<ProgressTimer>(slot);
        const Counting quiet(world().destructors);
        gauge->initWithSprite(Sprite::create());
        node = gauge;
    }
    node->release();
    if (below(4) == 3) node->setActionManager(world().managers.front());
    node->onEnter();
    world().owned[slot] = world().nodes[slot] = node;
}

// The node is not held, so that the call may be what frees it.
inline void callNode() {
    const int call = below(12), tag = below(3);
    const Weighed named = oneOf(world().actions);
    Node* node = anyNode();
    if (!node) return;
    switch (call) {
    case 0: return node->stopAllActions();
    case 1: return node->stopAction(named.action);
    case 2: return node->stopActionByTag(tag);
    case 3: return node->stopAllActionsByTag(tag);
    case 4: return node->stopActionsByFlags(static_cast<unsigned>(tag));
    case 5: return node->pause();
    case 6: return node->resume();
    case 7: return node->removeFromParentAndCleanup(tag != 0);
    case 8: return oneOf(world().owned).reset();
    case 9: return RefPtr<Node>(node)->setActionManager(anyManager());
    case 10: oneOf(world().actions) = Weighed{node->getActionByTag(tag), kHeaviest}; return;
    default: require(node->getNumberOfRunningActionsByTag(tag) <= node->getNumberOfRunningActions(), "counts agree");
    }
}

inline void keepAction() {
    Weighed made = anyAction();
    std::swap(oneOf(world().actions), made);
}

inline void runAction() {
    const Weighed made = anyAction();
    if (made.action) {
        made.action->setTag(below(3));
        made.action->setFlags(static_cast<unsigned>(below(4)));
    }
    if (below(8) == 7) return anyManager()->addAction(made.action, anyNode(), flag());
    if (Node* node = anyNode()) node->runAction(made.action);
}

// A manager steps differently once it has over a thousand nodes.
inline void addCrowd(ActionManager* manager) {
    const int size = world().crowd.empty() ? 24 : 1050;
    while (world().crowd.size() < size) {
        world().crowd.pushBack(Node::create());
        manager->addAction(DelayTime::create(1), world().crowd.back(), false);
    }
}

inline void callManager() {
    ActionManager* manager = anyManager();
    switch (below(6)) {
    case 0: return manager->removeAllActions();
    case 1: return manager->resumeTargets(manager->pauseAllRunningActions());
    case 2: return manager->removeAllActionsFromTarget(anyNode());
    case 3: return require(manager->getNumberOfRunningActions() >= 0, "a count is not negative");
    case 4: return below(16) == 15 ? addCrowd(manager) : manager->update(0.1f);
    default: return manager->update(number());
    }
}

// The wrapper may come to hold itself. The inline setters cannot survive a destructor that comes back in, so the old
// inner action is held meanwhile. Nor do they tell anyone of the old one, so it must not live on elsewhere.
template <class Wrapper>
void replaceInner(const Weighed& weighed) {
    const RefPtr<Wrapper> wrapper = as<Wrapper>(weighed);
    if (!wrapper) return;
    const Weighed inner = part();
    const RefPtr<Action> old = wrapper->getInnerAction();
    if (inner.weight > 4 || (old && old->getReferenceCount() > 2 && !std::is_same<Wrapper, Speed>())) return;
    wrapper->setInnerAction(as<ActionInterval>(inner));
    world().cycleBreakers.push_back([wrapper] { wrapper->setInnerAction(nullptr); });
}

inline void editAction(const Weighed& weighed) {
    replaceInner<Speed>(weighed);
    replaceInner<Repeat>(weighed);
    replaceInner<RepeatForever>(weighed);
    if (auto targeted = as<TargetedAction>(weighed)) {
        const RefPtr<Node> old = targeted->getForcedTarget();
        targeted->setForcedTarget(anyNode());
    }
    if (auto spline = as<CardinalSplineTo>(weighed)) spline->setPoints(path());
    if (auto orbit = as<OrbitCamera>(weighed)) orbit->setEye(number(), 0, 1);
    if (auto fade = as<FadeOut>(weighed)) fade->setReverseAction(as<FadeTo>(oneOf(world().actions)));
    if (auto animate = as<Animate>(weighed)) {
        if (flag()) return animate->setAnimation(animation());
        if (Animation* frames = animate->getAnimation()) {
            frames->addSpriteFrame(SpriteFrame::createWithTexture(nullptr, Rect()));
            frames->setRestoreOriginalFrame(flag());
        }
    }
}

inline void callAction() {
    const Weighed weighed = oneOf(world().actions);
    Action* action = weighed.action;
    if (!action) return;
    switch (below(9)) {
    case 0: return action->startWithTarget(anyNode());
    case 1: return action->stop();
    case 2: return action->step(number());
    case 3: return action->update(number());
    case 4: return void(action->isDone());
    case 5: return action->setTarget(nullptr);
    case 6:
        if (auto timed = as<FiniteTimeAction>(weighed)) timed->setDuration(number());
        return;
    default: return editAction(weighed);
    }
}

// Not from a destructor: the engine would draw the scene that is being destroyed.
inline void drawFrame() {
    const int sending = world().isSending;
    const std::shared_ptr<void> restore(nullptr, [sending](void*) { world().isSending = sending; });
    world().isSending = 0;
    if (world().destructors == 0) director()->drawScene();
}

inline void callDirector() {
    switch (below(12)) {
    case 0:
    case 1:
    case 2:
    case 3: return director()->replaceScene(anyScene());
    case 4:
    case 5:
    case 6: return director()->pushScene(anyScene());
    case 7: return director()->popScene();
    case 8: return director()->popToSceneStackLevel(below(5) - 1);
    case 9: return director()->runWithScene(anyScene());
    case 10: return flag() ? director()->restart() : director()->end();
    default: return drawFrame();
    }
}

inline void callControls() {
    const RefPtr<Action> kept = oneOf(world().actions).action;
    Node* node = anyNode();
    Action* action = node && flag() ? node->getActionByTag(below(3)) : kept.get();
    switch (below(10)) {
    case 0: return void(flag() ? ccrs::pauseTree(node) : ccrs::resumeTree(node));
    case 1: return void((flag() ? ccrs::setTimeScale : ccrs::setTreeTimeScale)(node, number()));
    case 2: return void(flag() ? ccrs::pause(action) : ccrs::resume(action));
    case 3: return void(ccrs::seek(action, number()));
    case 4: return void(ccrs::finish(action));
    case 5: return void(ccrs::onCancel(action, callback(reenterWithoutThrowing)));
    case 6:
        oneOf(world().actions) = Weighed{ccrs::reverseToStart(dynamic_cast<ActionInterval*>(action)), kHeaviest};
        return;
    case 7: return void(ccrs::popScene<TransitionFade>(number()));
    case 8: return flag() ? void(ccrs::startRecording()) : void(ccrs::stopRecording());
    default: return ccrs::getProgress(action), void(ccrs::inspectJson(anyManager()));
    }
}

void performCall() {
    switch (below(22)) {
    case 19:
    case 20:
    case 21: return callDispatcher();
    case 17:
    case 18: return editComponents();
    case 15:
    case 16: return editTree();
    case 13:
    case 14: return callScheduler();
    case 12: return callControls();
    case 0: return;
    case 1: return makeNode(below(kNodes));
    case 2:
    case 3:
    case 4: return runAction();
    case 5: return keepAction();
    case 6:
    case 7: return callNode();
    case 8: return callManager();
    case 9: return callAction();
    default: return callDirector();
    }
}

// A Director that has ended is replaced by a new one, and one that has restarted has lost its listeners.
inline void prepareDirector() {
    if (director()->getWinSize().width == 0) director()->openView(Size(480, 320));
    if (!world().managers.contains(director()->getActionManager()))
        world().managers.pushBack(director()->getActionManager());
    EventDispatcher* events = director()->getEventDispatcher();
    for (const char* name : {Director::EVENT_BEFORE_SET_NEXT_SCENE, Director::EVENT_AFTER_SET_NEXT_SCENE,
                             Director::EVENT_RESET, AnimationFrameDisplayedNotification}) {
        events->removeCustomEventListeners(name);
        events->addCustomEventListener(name, [](EventCustom*) { reenter(); });
    }
}

// Whatever went before, an action runs to its end, and everything that the program made can be freed.
inline void finishProgram() {
    World& w = world();
    for (const auto& breakCycle : w.cycleBreakers) breakCycle();
    w.cycleBreakers.clear();
    for (ActionManager* manager : w.managers) {
        manager->removeAllActions();
        Node* node = Node::create();
        manager->addAction(MoveBy::create(1, Vec2(10, 0)), node, false);
        for (int frame = 0; frame < 3; ++frame) manager->update(0.6f);
        require(node->getPositionX() == 10 && manager->getNumberOfRunningActions() == 0, "the manager still works");
    }
    endEvents();
    director()->end();
    director()->mainLoop(0);
    fellTree();
    for (Weighed& weighed : w.actions) weighed = Weighed{};
    for (RefPtr<Node>& node : w.owned) node.reset();
    for (ActionManager* manager : w.managers) manager->removeAllActions();
    w.root.reset();
    w.crowd.clear();
    w.managers.clear();
    ccrs::stopRecording();
    PoolManager::getInstance()->getCurrentPool()->clear();
    require(w.alive == 0, "every node, scene, action and callback is freed");
}

inline void beginProgram(unsigned corrections) {
    World& w = world();
    director()->end();
    director()->mainLoop(0);
    ccrs_set_corrections(corrections);
    w.checksLifecycle = corrections & CCRS_CORRECT_SCENE_SWITCHING;
    w.checksTree = corrections & CCRS_CORRECT_LIFECYCLE;
    w.hasThrown = false;
    w.managers.pushBack(pooled(new Overseer()));
    prepareDirector();
    plantTree();
    beginEvents();
}

inline unsigned anyCorrections() {
    const int low = below(256), middle = below(256);
    return static_cast<unsigned>(low | middle << 8 | below(256) << 16);
}

inline void runProgram(const uint8_t* bytes, size_t size) {
    World& w = world();
    w.next = bytes;
    w.end = bytes + size;
    beginProgram(flag() ? anyCorrections() : flag() * CCRS_CORRECT_ALL);
    w.quietCalls = INT_MAX;
    for (int slot = 0; slot < kNodes; ++slot) makeNode(slot);
    w.quietCalls = 0;
    w.mostQuietCalls = 3 << below(6);
    // A program that keeps to one kind of call gets further with it.
    void (*const kinds[])() = {performCall, runAction,     callAction,     callDirector,   keepAction,
                               editTree,    callScheduler, editComponents, callDispatcher, callDispatcher};
    void (*const favourite)() = oneOf(kinds);
    while (w.next < w.end) {
        try {
            const int choice = below(8);
            if (choice < 5) {
                choice < 3 ? performCall() : favourite();
                checkTree();
                continue;
            }
            const float dt = choice == 7 ? number() : 0.04f;
            w.managers.front()->update(dt);
            director()->mainLoop(dt);
        } catch (const Thrown&) {
        }
        prepareDirector();
    }
    finishProgram();
}

}  // namespace fuzz
