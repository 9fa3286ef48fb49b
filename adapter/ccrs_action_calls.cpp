// Rust's calls on actions: their virtual functions, and their members that are not plain data.
#include <cstdlib>

#include "2d/CCActionManager.h"
#include "2d/CCSprite.h"
#include "2d/CCSpriteFrame.h"
#include "base/CCDirector.h"
#include "base/CCEventCustom.h"
#include "base/CCEventDispatcher.h"
#include "creation.h"
#include "engine_classes.h"
#if CCRS_IS_2X
#include "action_calls.h"
#endif

#define CCRS_FIELD(Class, name) (static_cast<Class*>(action)->*CCRS_MEMBER(Class, name))

namespace ccrs_adapter {
namespace {

using namespace cocos2d;

#if CCRS_MOVES_Animate
#if !CCRS_IS_2X
// Null if game code has taken the frame or the animation away.
AnimationFrame* frameOf(Action* action, size_t index) {
    Animation* animation = static_cast<Animate*>(action)->getAnimation();
    const ssize_t at = static_cast<ssize_t>(index);
    return animation && at < animation->getFrames().size() ? animation->getFrames().at(at) : nullptr;
}

size_t frameCount(Animation* animation) { return static_cast<size_t>(animation->getFrames().size()); }

Animation* rearranged(Action* action, Animation* own, const size_t* order, size_t count) {
    Vector<AnimationFrame*> frames(static_cast<ssize_t>(count));
    for (size_t at = 0; at < count; ++at) frames.pushBack(frameOf(action, order[at])->clone());
    return Animation::create(frames, own->getDelayPerUnit(), own->getLoops());
}

void announceFrame(Action* action, size_t index) {
    AnimationFrame* frame = frameOf(action, index);
    if (!frame || frame->getUserInfo().empty()) return;
    const Hold held(frame);
    EventCustom*& event = CCRS_FIELD(Animate, _frameDisplayedEvent);
    if (!event) event = new EventCustom(AnimationFrameDisplayedNotification);
    AnimationFrame::DisplayedEventInfo& info = CCRS_FIELD(Animate, _frameDisplayedEventInfo);
    info.target = action->getTarget();
    info.userInfo = &frame->getUserInfo();
    event->setUserData(&info);
    Director::getInstance()->getEventDispatcher()->dispatchEvent(event);
}
#endif

void showPicture(Node* sprite, SpriteFrame* picture) {
    const Hold held(picture);
    static_cast<Sprite*>(sprite)->setSpriteFrame(picture);
}

void addAnimateCalls(ActionCalls& calls) {
    calls.animation = [](Action* action, AnimationInfo* info) -> bool {
        Animation* animation = static_cast<Animate*>(action)->getAnimation();
        if (!animation) return false;
        *info = {frameCount(animation), animation->getLoops(), animation->getDuration(),
                 animation->getTotalDelayUnits(), animation->getRestoreOriginalFrame()};
        return true;
    };
    calls.createRearranged = [](Action* action, const size_t* order, size_t count) -> Action* {
        Animation* own = static_cast<Animate*>(action)->getAnimation();
        Animation* animation = rearranged(action, own, order, count);
        animation->setRestoreOriginalFrame(own->getRestoreOriginalFrame());
        return Animate::create(animation);
    };
    calls.frameDelayUnits = [](Action* action, size_t index) { return frameOf(action, index)->getDelayUnits(); };
    calls.pushSplitTime = [](Action* action, float time) { CCRS_FIELD(Animate, _splitTimes)->push_back(time); };
    calls.splitTime = [](Action* action, size_t index, float* time) -> bool {
        const std::vector<float>& times = *CCRS_FIELD(Animate, _splitTimes);
        if (index < times.size()) *time = times[index];
        return index < times.size();
    };
    calls.saveFrame = [](Action* action, Node* sprite) {
        SpriteFrame* shown = sprite ? static_cast<Sprite*>(sprite)->getSpriteFrame() : nullptr;
        CC_SAFE_RETAIN(shown);
        std::swap(shown, CCRS_FIELD(Animate, _origFrame));
        CC_SAFE_RELEASE(shown);
    };
    calls.restoreFrame = [](Action* action, Node* sprite) {
        if (SpriteFrame* saved = CCRS_FIELD(Animate, _origFrame)) showPicture(sprite, saved);
    };
    calls.showFrame = [](Action* action, Node* sprite, size_t index) {
        if (AnimationFrame* frame = frameOf(action, index)) showPicture(sprite, frame->getSpriteFrame());
    };
    calls.announceFrame = announceFrame;
    calls.blend = [](Node* sprite) -> Blend {
        const BlendFunc& blend = static_cast<Sprite*>(sprite)->getBlendFunc();
        return {static_cast<uint32_t>(blend.src), static_cast<uint32_t>(blend.dst)};
    };
    calls.setBlend = [](Node* sprite, Blend blend) {
        using Factor = decltype(BlendFunc::src);
        static_cast<Sprite*>(sprite)->setBlendFunc(
            {static_cast<Factor>(blend.source), static_cast<Factor>(blend.destination)});
    };
}
#endif

// A class that has stayed in C++ may have other signatures, and is never asked.
bool callPatched(Patched function, Action* action, Node* target, float seconds) {
    switch (function) {
#if CCRS_MOVES_Action
    case Patched::ActionStart: return action->Action::startWithTarget(target), true;
    case Patched::ActionStop: return action->Action::stop(), true;
#endif
#if CCRS_MOVES_ActionInterval
    case Patched::IntervalInit: return CCRS_FIELD(ActionInterval, initWithDuration)(seconds);
    case Patched::IntervalStart:
        return static_cast<ActionInterval*>(action)->ActionInterval::startWithTarget(target), true;
    case Patched::IntervalStep: return static_cast<ActionInterval*>(action)->ActionInterval::step(seconds), true;
    case Patched::IntervalIsDone: return static_cast<ActionInterval*>(action)->ActionInterval::isDone();
#endif
#if CCRS_MOVES_ActionInstant
    case Patched::InstantStep: return static_cast<ActionInstant*>(action)->ActionInstant::step(seconds), true;
#endif
    default: return static_cast<void>(action), static_cast<void>(target), static_cast<void>(seconds), false;
    }
}

// Rust's table takes no null, so the function of a unit that has stayed in C++ is one that is never called.
template <class Result, class... Parameters>
void leaveOut(Result (*&function)(Parameters...)) {
    function = [](Parameters...) -> Result { abort(); };
}

template <class First, class... Others>
void leaveOut(First& first, Others&... others) {
    leaveOut(first), leaveOut(others...);
}

}  // namespace

cocos2d::Node* floatTarget = nullptr;

#if CCRS_MOVES_Scheduler
void updateManager(void* manager, float dt) { static_cast<ActionManager*>(manager)->ActionManager::update(dt); }
#else
// Only a Scheduler that has moved calls it.
void updateManager(void*, float) {}
#endif

ActionCalls actionCalls() {
    ActionCalls calls;
    calls.retain = [](Action* action) { action->retain(); };
    calls.release = [](Action* action) { releaseObject(action); };
    calls.create = create;
    calls.createSpline = createSpline;

    calls.start = [](Action* action, Node* target) { action->startWithTarget(target); };
    calls.stop = [](Action* action) { action->stop(); };
    calls.step = [](Action* action, float dt) { action->step(dt); };
    calls.update = [](Action* action, float t) { action->update(t); };
    calls.isDone = [](Action* action) { return action->isDone(); };

    calls.managerUpdate = updateManager;
    calls.managerRemove = [](ActionManager* manager, Action* action) { manager->removeAction(action); };
    calls.managerRemoveAllFrom = [](ActionManager* manager, Node* node) { manager->removeAllActionsFromTarget(node); };
    calls.execute = [](Action* action) { static_cast<CallFunc*>(action)->execute(); };
    calls.callPatched = callPatched;

    leaveOut(calls.patchedScriptUpdate, calls.scriptUpdates, calls.sendFloat, calls.sendTween, calls.applyCamera,
             calls.updatePosition, calls.splineLen, calls.splinePoint, calls.animation, calls.createRearranged,
             calls.frameDelayUnits, calls.pushSplitTime, calls.splitTime, calls.saveFrame, calls.restoreFrame,
             calls.showFrame, calls.announceFrame, calls.blend, calls.setBlend, calls.setFadeSource,
             calls.cameraOffset);
#if CCRS_IS_2X
    addOldActionCalls(calls);
#else
    calls.clone = [](Action* action) { return action->clone(); };
    calls.reverse = [](Action* action) { return action->reverse(); };
    calls.setFadeSource = [](Action* fade, Kind kind, Action* source) {
        FadeTo* from = static_cast<FadeTo*>(source);
        kind == Kind::FadeIn ? static_cast<FadeIn*>(fade)->setReverseAction(from)
                             : static_cast<FadeOut*>(fade)->setReverseAction(from);
    };
#endif
#if CC_ENABLE_SCRIPT_BINDING && !CCRS_ACTIONS_HAVE_NO_SCRIPT_TYPE && !CCRS_HAS_NO_JAVASCRIPT
    static_assert(kScriptTypeJavascript == 2, "Rust reads this number");
    calls.scriptUpdates = [](Action* action, float t) {
        return ScriptEngineManager::sendActionEventToJS(action, kActionUpdate, &t);
    };
#endif
#if CCRS_PATCHED_SCRIPT_UPDATE
    calls.patchedScriptUpdate = [](Action* action, Action* updated, float t) {
        return CCRS_FIELD(ActionInterval, sendUpdateEventToScript)(t, updated);
    };
#endif
#if CCRS_MOVES_ActionFloat
    calls.sendFloat = [](Action* action, float value) {
        floatTarget = action->getTarget();
        if (const auto& callback = CCRS_FIELD(ActionFloat, _callback)) callback(value);
    };
#endif
#if CCRS_MOVES_ActionTween
    calls.sendTween = [](Action* action, Node* node, float value) -> bool {
        auto delegate = dynamic_cast<ActionTweenDelegate*>(node);
        if (delegate) delegate->updateTweenAction(value, CCRS_FIELD(ActionTween, _key));
        return delegate != nullptr;
    };
#endif
#if CCRS_MOVES_ActionCamera && !CCRS_IS_2X
    calls.applyCamera = [](Action* action) { CCRS_FIELD(ActionCamera, updateTransform)(); };
#endif
#if CCRS_MOVES_CardinalSplineTo
    calls.updatePosition = [](Action* action, Pair at) {
        Vec2 position = vec2(at);  // Up to 3.15.1 the function takes no temporary.
        static_cast<CardinalSplineTo*>(action)->updatePosition(position);
    };
    calls.splineLen = [](Action* action) -> size_t {
        PointArray* points = static_cast<CardinalSplineTo*>(action)->getPoints();
        return points ? static_cast<size_t>(points->count()) : 0;
    };
    calls.splinePoint = [](Action* action, size_t index) {
        return toPair(
            static_cast<CardinalSplineTo*>(action)->getPoints()->getControlPointAtIndex(static_cast<ssize_t>(index)));
    };
#endif
#if CCRS_MOVES_Animate
    addAnimateCalls(calls);
#endif
    return calls;
}

}  // namespace ccrs_adapter
