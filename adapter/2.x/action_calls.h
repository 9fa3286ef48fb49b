// Rust's calls on actions that 2.x makes in its own way, for ccrs_action_calls.cpp.
#pragma once

#include "creation.h"
#include "zones.h"

namespace ccrs_adapter {
namespace {

using namespace cocos2d;

// The action that Rust has made last, and its arguments.
Action* lastMade = nullptr;
Arguments lastArguments;

Action* noted(Action* made, const Arguments* arguments) { return lastArguments = *arguments, lastMade = made; }

#if CCRS_MOVES_Animate
size_t frameCount(Animation* animation) { return animation->getFrames() ? animation->getFrames()->count() : 0; }

AnimationFrame* frameOf(Action* action, size_t index) {
    Animation* animation = static_cast<Animate*>(action)->getAnimation();
    if (!animation || index >= frameCount(animation)) return nullptr;
    return static_cast<AnimationFrame*>(animation->getFrames()->objectAtIndex(static_cast<unsigned>(index)));
}

Animation* rearranged(Action* action, Animation* own, const size_t* order, size_t count) {
    CCArray* frames = CCArray::create();
    for (size_t at = 0; at < count; ++at) frames->addObject(pooledCopy(frameOf(action, order[at])));
    return Animation::create(frames, own->getDelayPerUnit(), own->getLoops());
}

// The engine sends no notification for a frame.
void announceFrame(Action*, size_t) {}
#endif

// Only these classes have a `reverse`.
Action* reverseOf(Action* action) {
    if (auto speed = dynamic_cast<Speed*>(action)) return speed->reverse();
    auto finite = dynamic_cast<FiniteTimeAction*>(action);
    return finite ? finite->reverse() : nullptr;
}

void addOldActionCalls(ActionCalls& calls) {
    calls.create = [](const Arguments* arguments) { return noted(create(arguments), arguments); };
    calls.createSpline = [](const Arguments* arguments, const Pair* points, size_t count) {
        return noted(createSpline(arguments, points, count), arguments);
    };
    calls.clone = pooledCopy<Action>;
    calls.reverse = reverseOf;
    calls.cameraOffset = [](Node* node) -> Triple {
        Triple eye, center;
        node->getCamera()->getEyeXYZ(&eye.x, &eye.y, &eye.z);
        node->getCamera()->getCenterXYZ(&center.x, &center.y, &center.z);
        return {eye.x - center.x, eye.y - center.y, eye.z - center.z};
    };
#if CCRS_MOVES_ActionCamera
    calls.applyCamera = [](Action* action) {
        const float* eye = &(static_cast<ActionCamera*>(action)->*CCRS_MEMBER(ActionCamera, m_fEyeXOrig));
        action->getTarget()->getCamera()->setEyeXYZ(eye[0], eye[1], eye[2]);
    };
#endif
}

}  // namespace

// A subclass's object gets the arguments with which Rust has made its own copy.
Ref* copy(Action* action, Class of, CCZone* zone) {
    Action* filled = zone ? static_cast<Action*>(zone->m_pCopyObject) : nullptr;
    // A RepeatForever's own `init` sets no duration.
    if (filled && (of.kind == Kind::Interval || of.kind == Kind::RepeatForever))
        static_cast<ActionInterval*>(filled)->initWithDuration(static_cast<ActionInterval*>(action)->getDuration());
    // Most subclasses have one of these two bases, for which no second object is needed.
    if (filled && (of.kind == Kind::Interval || of.kind == Kind::Instant))
        return filled->setTag(action->getTag()), filled;

    Action* made = ccrs_engine_clone(action, of);
    Action* result = filled ? filled : made;
    if (!made) return filled;
    if (of.kind == Kind::CardinalSplineTo)
        static_cast<CardinalSplineTo*>(result)->setPoints(static_cast<CardinalSplineTo*>(action)->getPoints());
    if (!filled) return made->retain(), made;
    if (of.kind == Kind::Animate)
        static_cast<Animate*>(filled)->setAnimation(static_cast<Animate*>(made)->getAnimation());
    const Arguments arguments = lastArguments;
    if (made == lastMade) ccrs_engine_init(filled, &arguments);
    if (of.kind != Kind::Ease) filled->setTag(made->getTag());
    return filled;
}

}  // namespace ccrs_adapter
