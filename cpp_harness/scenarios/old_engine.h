// The part of 3.x's API that the scenarios of actions and scenes use, over a real cocos2d-x 2.2.
#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "cocoa/CCZone.h"
#include "cocos2d.h"

namespace cocos2d {

// clang-format off
#define OLD(name) using name = CC##name;
#define OLD_EASES(name) OLD(name##In) OLD(name##Out) OLD(name##InOut)
#define OLD_SIDES(name) OLD(name##L) OLD(name##R) OLD(name##T) OLD(name##B)
#define OLD_FLIPS(name) OLD(name##X) OLD(name##Y) OLD(name##Angular)
OLD(Action) OLD(ActionEase) OLD(ActionInstant) OLD(ActionInterval) OLD(ActionManager) OLD(ActionTween) OLD(ActionTweenDelegate)
OLD(Animate) OLD(Animation) OLD(BezierBy) OLD(BezierTo) OLD(Blink) OLD(CardinalSplineBy) OLD(CardinalSplineTo) OLD(CatmullRomBy)
OLD(CatmullRomTo) OLD(DelayTime) OLD(Director) OLD(FadeIn) OLD(FadeOut) OLD(FadeTo) OLD(FiniteTimeAction) OLD(FlipX) OLD(FlipY)
OLD(Follow) OLD(Hide) OLD(JumpBy) OLD(JumpTo) OLD(MoveBy) OLD(MoveTo) OLD(Node) OLD(OrbitCamera) OLD(Place) OLD(PointArray)
OLD(ProgressFromTo) OLD(ProgressTimer) OLD(ProgressTo) OLD(RemoveSelf) OLD(Repeat) OLD(RepeatForever) OLD(ReverseTime)
OLD(RotateBy) OLD(RotateTo) OLD(ScaleBy) OLD(ScaleTo) OLD(Scene) OLD(Sequence) OLD(Show) OLD(Size) OLD(SkewBy) OLD(SkewTo)
OLD(Spawn) OLD(Speed) OLD(Sprite) OLD(SpriteFrame) OLD(TargetedAction) OLD(TintBy) OLD(TintTo) OLD(ToggleVisibility)
OLD_EASES(Ease) OLD_EASES(EaseSine) OLD_EASES(EaseExponential) OLD_EASES(EaseBounce) OLD_EASES(EaseBack) OLD_EASES(EaseElastic)
OLD(TransitionScene) OLD(TransitionFade) OLD(TransitionShrinkGrow) OLD(TransitionRotoZoom) OLD(TransitionJumpZoom)
OLD_SIDES(TransitionMoveIn) OLD_SIDES(TransitionSlideIn) OLD_FLIPS(TransitionFlip) OLD_FLIPS(TransitionZoomFlip)
using Ref = CCObject;
// clang-format on
using Vec2 = CCPoint;
using Color3B = ccColor3B;

struct Vec3 {
    float x, y, z;
};

struct Rect : CCRect {
    using CCRect::CCRect;
};

template <class T>
struct Vector : std::vector<T> {
    Vector() {}
    // No set holds its nodes until the end of the frame, when it would free them in the order of their addresses.
    Vector(CCSet* set) {
        for (auto at = set->begin(); at != set->end(); ++at) pushBack(static_cast<T>(*at));
        for (T object : *this) set->removeObject(object);
    }
    void pushBack(T object) {
        this->push_back(object), object->retain();
        _held.emplace_back(object, std::mem_fn(&Ref::release));
    }
    void clear() { std::vector<T>::clear(), _held.clear(); }
    operator CCArray*() const { return listedIn(CCArray::create()); }
    operator CCSet*() const { return listedIn((_set = std::make_shared<CCSet>()).get()); }

private:
    template <class List>
    List* listedIn(List* list) const {
        for (T object : *this) list->addObject(object);
        return list;
    }
    std::vector<std::shared_ptr<Ref>> _held;
    mutable std::shared_ptr<CCSet> _set;
};

// The target of a selector, in place of a function.
template <class... Arguments>
struct Callback : Ref {
    static Ref* of(std::function<void(Arguments...)> function) {
        Callback* made = new Callback();
        return made->function = function, made->autorelease();
    }
    void call(Arguments... arguments) { function(arguments...); }
    std::function<void(Arguments...)> function;
};

struct CallFunc : CCCallFunc {
    static CallFunc* create(std::function<void()> function) {
        return static_cast<CallFunc*>(CCCallFunc::create(Callback<>::of(function), SEL_CallFunc(&Callback<>::call)));
    }
    void initWithFunction(std::function<void()> function) { _function = function; }
    std::function<void()> _function;
};

struct CallFuncN {
    static CCCallFuncN* create(std::function<void(Node*)> function) {
        return CCCallFuncN::create(Callback<Node*>::of(function), SEL_CallFuncN(&Callback<Node*>::call));
    }
};

struct ValueMap {};

struct AnimationFrame : CCAnimationFrame {
    static AnimationFrame* create(SpriteFrame* picture, float units, ValueMap) {
        AnimationFrame* frame = new AnimationFrame();
        return frame->initWithSpriteFrame(picture, units, nullptr), frame->autorelease(), frame;
    }
};

#define getInstance sharedDirector

struct PoolManager {
    static PoolManager* getInstance() {
        static PoolManager manager;
        return &manager;
    }
    PoolManager* getCurrentPool() { return this; }
    void clear() { CCPoolManager::sharedPoolManager()->pop(); }
};

}  // namespace cocos2d

// A probe also has the setters that 2.2 lacks.
#define override
#define getEventDispatcher getTouchDispatcher
#define getNumberOfRunningActions numberOfRunningActions
#define getReferenceCount retainCount
#define getSpriteFrame displayFrame
#define isEnabled isDispatchEvents
#define isFlippedX isFlipX
#define isFlippedY isFlipY
#define pause() pauseSchedulerAndActions()
#define resume() resumeSchedulerAndActions()
#define setEnabled setDispatchEvents
#define setRotationSkewX setRotationX
#define setRotationSkewY setRotationY
#define setSpriteFrame setDisplayFrame
#define _config m_sConfig
#define _deltaT m_fDeltaT
#define _duration m_fDuration
#define _elapsed m_elapsed
#define _endPosition m_endPosition
#define _firstTick m_bFirstTick
#define _inScene m_pInScene
#define _inner m_pInner
#define _nextDeltaTimeZero m_bNextDeltaTimeZero
#define _originalTarget m_pOriginalTarget
#define _outScene m_pOutScene
#define _paused m_bPaused
#define _points m_pPoints
#define _positionDelta m_positionDelta
#define _previousPosition m_previousPosition
#define _purgeDirectorInNextLoop m_bPurgeDirecotorInNextLoop
#define _startPosition m_startPosition
#define _tag m_nTag
#define _target m_pTarget
