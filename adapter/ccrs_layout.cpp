// Generated from description/ by scripts/generate. Do not edit.
#include "engine_classes.h"
#include "field_offsets.h"

namespace ccrs_adapter {

CCRS_BEGIN_OFFSETS
struct RefFields : cocos2d::Ref {
    static void place() {
        CCRS_EXPECT(Ref, _referenceCount, _referenceCount, 0, 4, 4);
        CCRS_PLACE(Refs, Ref, _referenceCount);
    }
};

struct ActionFields : cocos2d::Action {
    static void place() {
#if CCRS_MOVES_Action
        CCRS_EXPECT(Action, _originalTarget, _originalTarget, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_EXPECT(Action, _target, _originalTarget, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_EXPECT(Action, _tag, _originalTarget, CCRS_64_OR_32(16, 8), 4, 4);
        CCRS_EXPECT(Action, _flags, _originalTarget, CCRS_64_OR_32(20, 12), 4, 4);
#endif
        CCRS_PLACE(Base, Action, _originalTarget);
#if CC_ENABLE_SCRIPT_BINDING && !CCRS_ACTIONS_HAVE_NO_SCRIPT_TYPE
#if CCRS_MOVES_Action
        CCRS_EXPECT(Action, _scriptType, _scriptType, 0, 4, 4);
#endif
        CCRS_PLACE(ScriptType, Action, _scriptType);
#endif
    }
};

#if CCRS_MOVES_Action
struct FiniteTimeActionFields : cocos2d::FiniteTimeAction {
    static void place() {
        CCRS_EXPECT(FiniteTimeAction, _duration, _duration, 0, 4, 4);
        CCRS_PLACE(Duration, FiniteTimeAction, _duration);
    }
};
#endif

#if CCRS_MOVES_Speed
struct SpeedFields : cocos2d::Speed {
    static void place() {
        CCRS_EXPECT(Speed, _speed, _speed, 0, 4, 4);
        CCRS_PLACE(Speed, Speed, _speed);
        CCRS_EXPECT(Speed, _innerAction, _innerAction, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(SpeedInner, Speed, _innerAction);
    }
};
#endif

#if CCRS_MOVES_Follow
struct FollowFields : cocos2d::Follow {
    static void place() {
        CCRS_EXPECT(Follow, _followedNode, _followedNode, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_EXPECT(Follow, _boundarySet, _followedNode, CCRS_64_OR_32(8, 4), 1, 1);
        CCRS_EXPECT(Follow, _boundaryFullyCovered, _followedNode, CCRS_64_OR_32(9, 5), 1, 1);
        CCRS_EXPECT(Follow, _halfScreenSize, _followedNode, CCRS_64_OR_32(12, 8), 8, 4);
        CCRS_EXPECT(Follow, _fullScreenSize, _followedNode, CCRS_64_OR_32(20, 16), 8, 4);
        CCRS_EXPECT(Follow, _leftBoundary, _followedNode, CCRS_64_OR_32(28, 24), 4, 4);
        CCRS_EXPECT(Follow, _rightBoundary, _followedNode, CCRS_64_OR_32(32, 28), 4, 4);
        CCRS_EXPECT(Follow, _topBoundary, _followedNode, CCRS_64_OR_32(36, 32), 4, 4);
        CCRS_EXPECT(Follow, _bottomBoundary, _followedNode, CCRS_64_OR_32(40, 36), 4, 4);
        CCRS_PLACE(Follow, Follow, _followedNode);
#if !CCRS_FOLLOW_HAS_NO_OFFSET
        CCRS_EXPECT(Follow, _offsetX, _offsetX, 0, 4, 4);
        CCRS_EXPECT(Follow, _offsetY, _offsetX, 4, 4, 4);
        CCRS_PLACE(FollowOffset, Follow, _offsetX);
#endif
#if !CCRS_FOLLOW_FORGETS_ITS_WORLD
        CCRS_EXPECT(Follow, _worldRect, _worldRect, 0, 16, 4);
        CCRS_PLACE(FollowWorld, Follow, _worldRect);
#endif
    }
};
#endif

#if CCRS_MOVES_ActionInterval
struct ActionIntervalFields : cocos2d::ActionInterval {
    static void place() {
        CCRS_EXPECT(ActionInterval, _elapsed, _elapsed, 0, 4, 4);
        CCRS_EXPECT(ActionInterval, _firstTick, _elapsed, 4, 1, 1);
#if !CCRS_DONE_BY_CLOCK
        CCRS_EXPECT(ActionInterval, _done, _elapsed, 5, 1, 1);
#endif
        CCRS_PLACE(Clock, ActionInterval, _elapsed);
    }
};
#endif

#if CCRS_MOVES_Sequence
struct SequenceFields : cocos2d::Sequence {
    static void place() {
        CCRS_EXPECT(Sequence, _actions, _actions, 0, CCRS_64_OR_32(16, 8), CCRS_64_OR_32(8, 4));
        CCRS_EXPECT(Sequence, _split, _actions, CCRS_64_OR_32(16, 8), 4, 4);
        CCRS_EXPECT(Sequence, _last, _actions, CCRS_64_OR_32(20, 12), 4, 4);
        CCRS_PLACE(Sequence, Sequence, _actions);
    }
};
#endif

#if CCRS_MOVES_Spawn
struct SpawnFields : cocos2d::Spawn {
    static void place() {
        CCRS_EXPECT(Spawn, _one, _one, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_EXPECT(Spawn, _two, _one, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(Spawn, Spawn, _one);
    }
};
#endif

#if CCRS_MOVES_Repeat
struct RepeatFields : cocos2d::Repeat {
    static void place() {
        CCRS_EXPECT(Repeat, _times, _times, 0, 4, 4);
        CCRS_EXPECT(Repeat, _total, _times, 4, 4, 4);
        CCRS_EXPECT(Repeat, _nextDt, _times, 8, 4, 4);
        CCRS_EXPECT(Repeat, _actionInstant, _times, 12, 1, 1);
        CCRS_PLACE(Repeat, Repeat, _times);
        CCRS_EXPECT(Repeat, _innerAction, _innerAction, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(RepeatInner, Repeat, _innerAction);
    }
};
#endif

#if CCRS_MOVES_RepeatForever
struct RepeatForeverFields : cocos2d::RepeatForever {
    static void place() {
        CCRS_EXPECT(RepeatForever, _innerAction, _innerAction, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(ForeverInner, RepeatForever, _innerAction);
    }
};
#endif

#if CCRS_MOVES_ReverseTime
struct ReverseTimeFields : cocos2d::ReverseTime {
    static void place() {
        CCRS_EXPECT(ReverseTime, _other, _other, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(ReversedInner, ReverseTime, _other);
    }
};
#endif

#if CCRS_MOVES_TargetedAction
struct TargetedActionFields : cocos2d::TargetedAction {
    static void place() {
        CCRS_EXPECT(TargetedAction, _action, _action, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(TargetedInner, TargetedAction, _action);
        CCRS_EXPECT(TargetedAction, _forcedTarget, _forcedTarget, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(ForcedTarget, TargetedAction, _forcedTarget);
    }
};
#endif

#if CCRS_MOVES_RotateTo
struct RotateToFields : cocos2d::RotateTo {
    static void place() {
#if !CCRS_ACTIONS_ARE_FLAT
        CCRS_EXPECT(RotateTo, _is3D, _is3D, 0, 1, 1);
        CCRS_PLACE(RotateToIs3d, RotateTo, _is3D);
#endif
#if !CCRS_ACTIONS_ARE_FLAT
        CCRS_EXPECT(RotateTo, _dstAngle, _dstAngle, 0, 12, 4);
        CCRS_EXPECT(RotateTo, _startAngle, _dstAngle, 12, 12, 4);
        CCRS_EXPECT(RotateTo, _diffAngle, _dstAngle, 24, 12, 4);
        CCRS_PLACE(RotateTo, RotateTo, _dstAngle);
#endif
#if CCRS_ACTIONS_ARE_FLAT
        CCRS_EXPECT(RotateTo, _dstAngleX, _dstAngleX, 0, 4, 4);
        CCRS_EXPECT(RotateTo, _startAngleX, _dstAngleX, 4, 4, 4);
        CCRS_EXPECT(RotateTo, _diffAngleX, _dstAngleX, 8, 4, 4);
        CCRS_EXPECT(RotateTo, _dstAngleY, _dstAngleX, 12, 4, 4);
        CCRS_EXPECT(RotateTo, _startAngleY, _dstAngleX, 16, 4, 4);
        CCRS_EXPECT(RotateTo, _diffAngleY, _dstAngleX, 20, 4, 4);
        CCRS_PLACE(FlatRotateTo, RotateTo, _dstAngleX);
#endif
    }
};
#endif

#if CCRS_MOVES_RotateBy
struct RotateByFields : cocos2d::RotateBy {
    static void place() {
#if !CCRS_ACTIONS_ARE_FLAT
        CCRS_EXPECT(RotateBy, _is3D, _is3D, 0, 1, 1);
        CCRS_PLACE(RotateByIs3d, RotateBy, _is3D);
#endif
#if !CCRS_ACTIONS_ARE_FLAT
        CCRS_EXPECT(RotateBy, _deltaAngle, _deltaAngle, 0, 12, 4);
        CCRS_EXPECT(RotateBy, _startAngle, _deltaAngle, 12, 12, 4);
        CCRS_PLACE(RotateBy, RotateBy, _deltaAngle);
#endif
#if CCRS_ACTIONS_ARE_FLAT
        CCRS_EXPECT(RotateBy, _angleX, _angleX, 0, 4, 4);
        CCRS_EXPECT(RotateBy, _startAngleX, _angleX, 4, 4, 4);
        CCRS_EXPECT(RotateBy, _angleY, _angleX, 8, 4, 4);
        CCRS_EXPECT(RotateBy, _startAngleY, _angleX, 12, 4, 4);
        CCRS_PLACE(FlatRotateBy, RotateBy, _angleX);
#endif
    }
};
#endif

#if CCRS_MOVES_MoveBy
struct MoveByFields : cocos2d::MoveBy {
    static void place() {
#if !CCRS_ACTIONS_ARE_FLAT
        CCRS_EXPECT(MoveBy, _is3D, _is3D, 0, 1, 1);
        CCRS_PLACE(MoveIs3d, MoveBy, _is3D);
#endif
#if !CCRS_ACTIONS_ARE_FLAT
        CCRS_EXPECT(MoveBy, _positionDelta, _positionDelta, 0, 12, 4);
        CCRS_EXPECT(MoveBy, _startPosition, _positionDelta, 12, 12, 4);
        CCRS_EXPECT(MoveBy, _previousPosition, _positionDelta, 24, 12, 4);
        CCRS_PLACE(MoveBy, MoveBy, _positionDelta);
#endif
#if CCRS_ACTIONS_ARE_FLAT
        CCRS_EXPECT(MoveBy, _positionDelta, _positionDelta, 0, 8, 4);
        CCRS_EXPECT(MoveBy, _startPosition, _positionDelta, 8, 8, 4);
        CCRS_EXPECT(MoveBy, _previousPosition, _positionDelta, 16, 8, 4);
        CCRS_PLACE(FlatMove, MoveBy, _positionDelta);
#endif
    }
};
#endif

#if CCRS_MOVES_MoveTo
struct MoveToFields : cocos2d::MoveTo {
    static void place() {
#if !CCRS_ACTIONS_ARE_FLAT
        CCRS_EXPECT(MoveTo, _endPosition, _endPosition, 0, 12, 4);
        CCRS_PLACE(MoveEnd, MoveTo, _endPosition);
#endif
#if CCRS_ACTIONS_ARE_FLAT
        CCRS_EXPECT(MoveTo, _endPosition, _endPosition, 0, 8, 4);
        CCRS_PLACE(FlatMoveEnd, MoveTo, _endPosition);
#endif
    }
};
#endif

#if CCRS_MOVES_SkewTo
struct SkewToFields : cocos2d::SkewTo {
    static void place() {
        CCRS_EXPECT(SkewTo, _skewX, _skewX, 0, 4, 4);
        CCRS_EXPECT(SkewTo, _skewY, _skewX, 4, 4, 4);
        CCRS_EXPECT(SkewTo, _startSkewX, _skewX, 8, 4, 4);
        CCRS_EXPECT(SkewTo, _startSkewY, _skewX, 12, 4, 4);
        CCRS_EXPECT(SkewTo, _endSkewX, _skewX, 16, 4, 4);
        CCRS_EXPECT(SkewTo, _endSkewY, _skewX, 20, 4, 4);
        CCRS_EXPECT(SkewTo, _deltaX, _skewX, 24, 4, 4);
        CCRS_EXPECT(SkewTo, _deltaY, _skewX, 28, 4, 4);
        CCRS_PLACE(Skew, SkewTo, _skewX);
    }
};
#endif

#if CCRS_MOVES_JumpBy
struct JumpByFields : cocos2d::JumpBy {
    static void place() {
        CCRS_EXPECT(JumpBy, _startPosition, _startPosition, 0, 8, 4);
        CCRS_EXPECT(JumpBy, _delta, _startPosition, 8, 8, 4);
        CCRS_EXPECT(JumpBy, _height, _startPosition, 16, 4, 4);
        CCRS_EXPECT(JumpBy, _jumps, _startPosition, 20, 4, 4);
        CCRS_EXPECT(JumpBy, _previousPos, _startPosition, 24, 8, 4);
        CCRS_PLACE(Jump, JumpBy, _startPosition);
    }
};
#endif

#if CCRS_MOVES_JumpTo
struct JumpToFields : cocos2d::JumpTo {
    static void place() {
#if !CCRS_JUMP_OVERWRITES_ITS_GOAL
        CCRS_EXPECT(JumpTo, _endPosition, _endPosition, 0, 8, 4);
        CCRS_PLACE(JumpEnd, JumpTo, _endPosition);
#endif
    }
};
#endif

#if CCRS_MOVES_BezierBy
struct BezierByFields : cocos2d::BezierBy {
    static void place() {
        CCRS_EXPECT(BezierBy, _config, _config, 0, 24, 4);
        CCRS_EXPECT(BezierBy, _startPosition, _config, 24, 8, 4);
        CCRS_EXPECT(BezierBy, _previousPosition, _config, 32, 8, 4);
        CCRS_PLACE(Bezier, BezierBy, _config);
    }
};
#endif

#if CCRS_MOVES_BezierTo
struct BezierToFields : cocos2d::BezierTo {
    static void place() {
        CCRS_EXPECT(BezierTo, _toConfig, _toConfig, 0, 24, 4);
        CCRS_PLACE(BezierGoal, BezierTo, _toConfig);
    }
};
#endif

#if CCRS_MOVES_ResizeTo
struct ResizeToFields : cocos2d::ResizeTo {
    static void place() {
        CCRS_EXPECT(ResizeTo, _initialSize, _initialSize, 0, 8, 4);
        CCRS_EXPECT(ResizeTo, _finalSize, _initialSize, 8, 8, 4);
        CCRS_EXPECT(ResizeTo, _sizeDelta, _initialSize, 16, 8, 4);
        CCRS_PLACE(ResizeTo, ResizeTo, _initialSize);
    }
};
#endif

#if CCRS_MOVES_ResizeBy
struct ResizeByFields : cocos2d::ResizeBy {
    static void place() {
        CCRS_EXPECT(ResizeBy, _sizeDelta, _sizeDelta, 0, 8, 4);
        CCRS_EXPECT(ResizeBy, _startSize, _sizeDelta, 8, 8, 4);
        CCRS_EXPECT(ResizeBy, _previousSize, _sizeDelta, 16, 8, 4);
        CCRS_PLACE(ResizeBy, ResizeBy, _sizeDelta);
    }
};
#endif

#if CCRS_MOVES_ScaleTo
struct ScaleToFields : cocos2d::ScaleTo {
    static void place() {
#if !CCRS_ACTIONS_ARE_FLAT
        CCRS_EXPECT(ScaleTo, _scaleZ, _scaleZ, 0, 4, 4);
        CCRS_PLACE(ScaleIsFlat, ScaleTo, _scaleZ);
#endif
#if !CCRS_ACTIONS_ARE_FLAT
        CCRS_EXPECT(ScaleTo, _startScaleX, _startScaleX, 0, 4, 4);
        CCRS_EXPECT(ScaleTo, _startScaleY, _startScaleX, 4, 4, 4);
        CCRS_EXPECT(ScaleTo, _startScaleZ, _startScaleX, 8, 4, 4);
        CCRS_EXPECT(ScaleTo, _endScaleX, _startScaleX, 12, 4, 4);
        CCRS_EXPECT(ScaleTo, _endScaleY, _startScaleX, 16, 4, 4);
        CCRS_EXPECT(ScaleTo, _endScaleZ, _startScaleX, 20, 4, 4);
        CCRS_EXPECT(ScaleTo, _deltaX, _startScaleX, 24, 4, 4);
        CCRS_EXPECT(ScaleTo, _deltaY, _startScaleX, 28, 4, 4);
        CCRS_EXPECT(ScaleTo, _deltaZ, _startScaleX, 32, 4, 4);
        CCRS_PLACE(Scale, ScaleTo, _startScaleX);
#endif
#if CCRS_ACTIONS_ARE_FLAT
        CCRS_EXPECT(ScaleTo, _startScaleX, _startScaleX, 0, 4, 4);
        CCRS_EXPECT(ScaleTo, _startScaleY, _startScaleX, 4, 4, 4);
        CCRS_EXPECT(ScaleTo, _endScaleX, _startScaleX, 8, 4, 4);
        CCRS_EXPECT(ScaleTo, _endScaleY, _startScaleX, 12, 4, 4);
        CCRS_EXPECT(ScaleTo, _deltaX, _startScaleX, 16, 4, 4);
        CCRS_EXPECT(ScaleTo, _deltaY, _startScaleX, 20, 4, 4);
        CCRS_PLACE(FlatScale, ScaleTo, _startScaleX);
#endif
    }
};
#endif

#if CCRS_MOVES_Blink
struct BlinkFields : cocos2d::Blink {
    static void place() {
        CCRS_EXPECT(Blink, _times, _times, 0, 4, 4);
        CCRS_EXPECT(Blink, _originalState, _times, 4, 1, 1);
        CCRS_PLACE(Blink, Blink, _times);
    }
};
#endif

#if CCRS_MOVES_FadeTo
struct FadeToFields : cocos2d::FadeTo {
    static void place() {
        CCRS_EXPECT(FadeTo, _toOpacity, _toOpacity, 0, 1, 1);
        CCRS_EXPECT(FadeTo, _fromOpacity, _toOpacity, 1, 1, 1);
        CCRS_PLACE(Fade, FadeTo, _toOpacity);
    }
};
#endif

#if CCRS_MOVES_FadeIn
CCRS_PRIVATE(FadeIn, _reverseAction, CCRS_64_OR_32(8, 4))
struct FadeInFields : cocos2d::FadeIn {
    static void place() {
        CCRS_PLACE_PRIVATE(FadeInSource, FadeIn, _reverseAction);
    }
};
#endif

#if CCRS_MOVES_FadeOut
CCRS_PRIVATE(FadeOut, _reverseAction, CCRS_64_OR_32(8, 4))
struct FadeOutFields : cocos2d::FadeOut {
    static void place() {
        CCRS_PLACE_PRIVATE(FadeOutSource, FadeOut, _reverseAction);
    }
};
#endif

#if CCRS_MOVES_TintTo
struct TintToFields : cocos2d::TintTo {
    static void place() {
        CCRS_EXPECT(TintTo, _to, _to, 0, 3, 1);
        CCRS_EXPECT(TintTo, _from, _to, 3, 3, 1);
        CCRS_PLACE(TintTo, TintTo, _to);
    }
};
#endif

#if CCRS_MOVES_TintBy
struct TintByFields : cocos2d::TintBy {
    static void place() {
        CCRS_EXPECT(TintBy, _deltaR, _deltaR, 0, 2, 2);
        CCRS_EXPECT(TintBy, _deltaG, _deltaR, 2, 2, 2);
        CCRS_EXPECT(TintBy, _deltaB, _deltaR, 4, 2, 2);
        CCRS_EXPECT(TintBy, _fromR, _deltaR, 6, 2, 2);
        CCRS_EXPECT(TintBy, _fromG, _deltaR, 8, 2, 2);
        CCRS_EXPECT(TintBy, _fromB, _deltaR, 10, 2, 2);
        CCRS_PLACE(TintBy, TintBy, _deltaR);
    }
};
#endif

#if CCRS_MOVES_Animate
struct AnimateFields : cocos2d::Animate {
    static void place() {
        CCRS_EXPECT(Animate, _nextFrame, _nextFrame, 0, 4, 4);
        CCRS_PLACE(AnimateNext, Animate, _nextFrame);
        CCRS_EXPECT(Animate, _currFrameIndex, _currFrameIndex, 0, 4, 4);
        CCRS_PLACE(AnimateShown, Animate, _currFrameIndex);
        CCRS_EXPECT(Animate, _executedLoops, _executedLoops, 0, 4, 4);
        CCRS_PLACE(LoopsDone, Animate, _executedLoops);
    }
};
#endif

#if CCRS_MOVES_ActionFloat
struct ActionFloatFields : cocos2d::ActionFloat {
    static void place() {
        CCRS_EXPECT(ActionFloat, _from, _from, 0, 4, 4);
        CCRS_EXPECT(ActionFloat, _to, _from, 4, 4, 4);
        CCRS_EXPECT(ActionFloat, _delta, _from, 8, 4, 4);
        CCRS_PLACE(Float, ActionFloat, _from);
    }
};
#endif

#if CCRS_MOVES_ActionInstant
#if !CCRS_INSTANTS_ARE_ALWAYS_DONE
CCRS_PRIVATE(ActionInstant, _done, 1)
#endif
struct ActionInstantFields : cocos2d::ActionInstant {
    static void place() {
#if !CCRS_INSTANTS_ARE_ALWAYS_DONE
        CCRS_PLACE_PRIVATE(InstantDone, ActionInstant, _done);
#endif
    }
};
#endif

#if CCRS_MOVES_RemoveSelf
struct RemoveSelfFields : cocos2d::RemoveSelf {
    static void place() {
        CCRS_EXPECT(RemoveSelf, _isNeedCleanUp, _isNeedCleanUp, 0, 1, 1);
        CCRS_PLACE(RemoveCleansUp, RemoveSelf, _isNeedCleanUp);
    }
};
#endif

#if CCRS_MOVES_FlipX
struct FlipXFields : cocos2d::FlipX {
    static void place() {
        CCRS_EXPECT(FlipX, _flipX, _flipX, 0, 1, 1);
        CCRS_PLACE(FlipX, FlipX, _flipX);
    }
};
#endif

#if CCRS_MOVES_FlipY
struct FlipYFields : cocos2d::FlipY {
    static void place() {
        CCRS_EXPECT(FlipY, _flipY, _flipY, 0, 1, 1);
        CCRS_PLACE(FlipY, FlipY, _flipY);
    }
};
#endif

#if CCRS_MOVES_Place
struct PlaceFields : cocos2d::Place {
    static void place() {
        CCRS_EXPECT(Place, _position, _position, 0, 8, 4);
        CCRS_PLACE(Place, Place, _position);
    }
};
#endif

#if CCRS_MOVES_ActionEase
struct ActionEaseFields : cocos2d::ActionEase {
    static void place() {
        CCRS_EXPECT(ActionEase, _inner, _inner, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(EaseInner, ActionEase, _inner);
    }
};
#endif

#if CCRS_MOVES_ActionEase
struct EaseRateActionFields : cocos2d::EaseRateAction {
    static void place() {
        CCRS_EXPECT(EaseRateAction, _rate, _rate, 0, 4, 4);
        CCRS_PLACE(EaseRate, EaseRateAction, _rate);
    }
};
#endif

#if CCRS_MOVES_ActionEase
struct EaseElasticFields : cocos2d::EaseElastic {
    static void place() {
        CCRS_EXPECT(EaseElastic, _period, _period, 0, 4, 4);
        CCRS_PLACE(EasePeriod, EaseElastic, _period);
    }
};
#endif

#if CCRS_MOVES_ActionEase
struct EaseBezierActionFields : cocos2d::EaseBezierAction {
    static void place() {
        CCRS_EXPECT(EaseBezierAction, _p0, _p0, 0, 4, 4);
        CCRS_EXPECT(EaseBezierAction, _p1, _p0, 4, 4, 4);
        CCRS_EXPECT(EaseBezierAction, _p2, _p0, 8, 4, 4);
        CCRS_EXPECT(EaseBezierAction, _p3, _p0, 12, 4, 4);
        CCRS_PLACE(EaseBezier, EaseBezierAction, _p0);
    }
};
#endif

#if CCRS_MOVES_CardinalSplineTo
struct CardinalSplineToFields : cocos2d::CardinalSplineTo {
    static void place() {
        CCRS_EXPECT(CardinalSplineTo, _deltaT, _deltaT, 0, 4, 4);
        CCRS_EXPECT(CardinalSplineTo, _tension, _deltaT, 4, 4, 4);
        CCRS_EXPECT(CardinalSplineTo, _previousPosition, _deltaT, 8, 8, 4);
        CCRS_EXPECT(CardinalSplineTo, _accumulatedDiff, _deltaT, 16, 8, 4);
        CCRS_PLACE(Spline, CardinalSplineTo, _deltaT);
    }
};
#endif

#if CCRS_MOVES_CardinalSplineBy
struct CardinalSplineByFields : cocos2d::CardinalSplineBy {
    static void place() {
        CCRS_EXPECT(CardinalSplineBy, _startPosition, _startPosition, 0, 8, 4);
        CCRS_PLACE(SplineStart, CardinalSplineBy, _startPosition);
    }
};
#endif

#if CCRS_MOVES_ActionCamera
struct ActionCameraFields : cocos2d::ActionCamera {
    static void place() {
        CCRS_EXPECT(ActionCamera, _center, _center, 0, 12, 4);
        CCRS_EXPECT(ActionCamera, _eye, _center, 12, 12, 4);
        CCRS_EXPECT(ActionCamera, _up, _center, 24, 12, 4);
        CCRS_PLACE(Camera, ActionCamera, _center);
    }
};
#endif

#if CCRS_MOVES_OrbitCamera
struct OrbitCameraFields : cocos2d::OrbitCamera {
    static void place() {
        CCRS_EXPECT(OrbitCamera, _radius, _radius, 0, 4, 4);
        CCRS_EXPECT(OrbitCamera, _deltaRadius, _radius, 4, 4, 4);
        CCRS_EXPECT(OrbitCamera, _angleZ, _radius, 8, 4, 4);
        CCRS_EXPECT(OrbitCamera, _deltaAngleZ, _radius, 12, 4, 4);
        CCRS_EXPECT(OrbitCamera, _angleX, _radius, 16, 4, 4);
        CCRS_EXPECT(OrbitCamera, _deltaAngleX, _radius, 20, 4, 4);
        CCRS_EXPECT(OrbitCamera, _radZ, _radius, 24, 4, 4);
        CCRS_EXPECT(OrbitCamera, _radDeltaZ, _radius, 28, 4, 4);
        CCRS_EXPECT(OrbitCamera, _radX, _radius, 32, 4, 4);
        CCRS_EXPECT(OrbitCamera, _radDeltaX, _radius, 36, 4, 4);
        CCRS_PLACE(Orbit, OrbitCamera, _radius);
    }
};
#endif

#if CCRS_MOVES_ProgressTo
struct ProgressToFields : cocos2d::ProgressTo {
    static void place() {
        CCRS_EXPECT(ProgressTo, _to, _to, 0, 4, 4);
        CCRS_EXPECT(ProgressTo, _from, _to, 4, 4, 4);
        CCRS_PLACE(ProgressTo, ProgressTo, _to);
    }
};
#endif

#if CCRS_MOVES_ProgressFromTo
struct ProgressFromToFields : cocos2d::ProgressFromTo {
    static void place() {
        CCRS_EXPECT(ProgressFromTo, _to, _to, 0, 4, 4);
        CCRS_EXPECT(ProgressFromTo, _from, _to, 4, 4, 4);
        CCRS_PLACE(ProgressFromTo, ProgressFromTo, _to);
    }
};
#endif

#if CCRS_MOVES_ActionTween
struct ActionTweenFields : cocos2d::ActionTween {
    static void place() {
        CCRS_EXPECT(ActionTween, _from, _from, 0, 4, 4);
        CCRS_EXPECT(ActionTween, _to, _from, 4, 4, 4);
        CCRS_EXPECT(ActionTween, _delta, _from, 8, 4, 4);
        CCRS_PLACE(Tween, ActionTween, _from);
    }
};
#endif

#if CCRS_MOVES_TransitionScene || CCRS_MOVES_Director
#if CCRS_TRANSITIONS_COUNT_FINISHES
CCRS_PRIVATE(TransitionScene, _waitForFinishCount, 4)
#endif
struct TransitionSceneFields : cocos2d::TransitionScene {
    static void place() {
#if CCRS_MOVES_TransitionScene
        CCRS_EXPECT(TransitionScene, _inScene, _inScene, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_EXPECT(TransitionScene, _outScene, _inScene, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_EXPECT(TransitionScene, _duration, _inScene, CCRS_64_OR_32(16, 8), 4, 4);
        CCRS_EXPECT(TransitionScene, _isInSceneOnTop, _inScene, CCRS_64_OR_32(20, 12), 1, 1);
        CCRS_EXPECT(TransitionScene, _isSendCleanupToScene, _inScene, CCRS_64_OR_32(21, 13), 1, 1);
#endif
        CCRS_PLACE(Transition, TransitionScene, _inScene);
#if CCRS_TRANSITIONS_COUNT_FINISHES
        CCRS_PLACE_PRIVATE(FinishesAwaited, TransitionScene, _waitForFinishCount);
#endif
    }
};
#endif

#if CCRS_MOVES_TransitionFlip
struct TransitionSceneOrientedFields : cocos2d::TransitionSceneOriented {
    static void place() {
        CCRS_EXPECT(TransitionSceneOriented, _orientation, _orientation, 0, 4, 4);
        CCRS_PLACE(Orientation, TransitionSceneOriented, _orientation);
    }
};
#endif

#if CCRS_MOVES_Director || CCRS_MOVES_TransitionScene
struct DirectorFields : cocos2d::Director {
    static void place() {
#if CCRS_MOVES_Director
        CCRS_EXPECT(Director, _runningScene, _runningScene, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
#endif
        CCRS_PLACE(RunningScene, Director, _runningScene);
#if CCRS_MOVES_Director
        CCRS_EXPECT(Director, _nextScene, _nextScene, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
#endif
        CCRS_PLACE(NextScene, Director, _nextScene);
#if CCRS_MOVES_Director
        CCRS_EXPECT(Director, _sendCleanupToScene, _sendCleanupToScene, 0, 1, 1);
#endif
        CCRS_PLACE(SendsCleanup, Director, _sendCleanupToScene);
    }
};
#endif

#if CCRS_MOVES_GridAction
struct GridActionFields : cocos2d::GridAction {
    static void place() {
        CCRS_EXPECT(GridAction, _gridSize, _gridSize, 0, 8, 4);
        CCRS_PLACE(GridSize, GridAction, _gridSize);
        CCRS_EXPECT(GridAction, _gridNodeTarget, _gridNodeTarget, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(GridNode, GridAction, _gridNodeTarget);
    }
};
#endif

#if CCRS_MOVES_AccelDeccelAmplitude
struct AccelDeccelAmplitudeFields : cocos2d::AccelDeccelAmplitude {
    static void place() {
        CCRS_EXPECT(AccelDeccelAmplitude, _rate, _rate, 0, 4, 4);
        CCRS_PLACE(AccelDeccelRate, AccelDeccelAmplitude, _rate);
        CCRS_EXPECT(AccelDeccelAmplitude, _other, _other, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(AccelDeccelInner, AccelDeccelAmplitude, _other);
    }
};
#endif

#if CCRS_MOVES_AccelAmplitude
struct AccelAmplitudeFields : cocos2d::AccelAmplitude {
    static void place() {
        CCRS_EXPECT(AccelAmplitude, _rate, _rate, 0, 4, 4);
        CCRS_PLACE(AccelRate, AccelAmplitude, _rate);
        CCRS_EXPECT(AccelAmplitude, _other, _other, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(AccelInner, AccelAmplitude, _other);
    }
};
#endif

#if CCRS_MOVES_DeccelAmplitude
struct DeccelAmplitudeFields : cocos2d::DeccelAmplitude {
    static void place() {
        CCRS_EXPECT(DeccelAmplitude, _rate, _rate, 0, 4, 4);
        CCRS_PLACE(DeccelRate, DeccelAmplitude, _rate);
        CCRS_EXPECT(DeccelAmplitude, _other, _other, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(DeccelInner, DeccelAmplitude, _other);
    }
};
#endif

#if CCRS_MOVES_StopGrid
struct StopGridFields : cocos2d::StopGrid {
    static void place() {
        CCRS_EXPECT(StopGrid, _gridNodeTarget, _gridNodeTarget, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(StopGridNode, StopGrid, _gridNodeTarget);
    }
};
#endif

#if CCRS_MOVES_ReuseGrid
struct ReuseGridFields : cocos2d::ReuseGrid {
    static void place() {
        CCRS_EXPECT(ReuseGrid, _gridNodeTarget, _gridNodeTarget, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(ReuseGridNode, ReuseGrid, _gridNodeTarget);
        CCRS_EXPECT(ReuseGrid, _times, _times, 0, 4, 4);
        CCRS_PLACE(GridReuses, ReuseGrid, _times);
    }
};
#endif

CCRS_END_OFFSETS

void placeFields() {
    RefFields::place();
    ActionFields::place();
#if CCRS_MOVES_Action
    FiniteTimeActionFields::place();
#endif
#if CCRS_MOVES_Speed
    SpeedFields::place();
#endif
#if CCRS_MOVES_Follow
    FollowFields::place();
#endif
#if CCRS_MOVES_ActionInterval
    ActionIntervalFields::place();
#endif
#if CCRS_MOVES_Sequence
    SequenceFields::place();
#endif
#if CCRS_MOVES_Spawn
    SpawnFields::place();
#endif
#if CCRS_MOVES_Repeat
    RepeatFields::place();
#endif
#if CCRS_MOVES_RepeatForever
    RepeatForeverFields::place();
#endif
#if CCRS_MOVES_ReverseTime
    ReverseTimeFields::place();
#endif
#if CCRS_MOVES_TargetedAction
    TargetedActionFields::place();
#endif
#if CCRS_MOVES_RotateTo
    RotateToFields::place();
#endif
#if CCRS_MOVES_RotateBy
    RotateByFields::place();
#endif
#if CCRS_MOVES_MoveBy
    MoveByFields::place();
#endif
#if CCRS_MOVES_MoveTo
    MoveToFields::place();
#endif
#if CCRS_MOVES_SkewTo
    SkewToFields::place();
#endif
#if CCRS_MOVES_JumpBy
    JumpByFields::place();
#endif
#if CCRS_MOVES_JumpTo
    JumpToFields::place();
#endif
#if CCRS_MOVES_BezierBy
    BezierByFields::place();
#endif
#if CCRS_MOVES_BezierTo
    BezierToFields::place();
#endif
#if CCRS_MOVES_ResizeTo
    ResizeToFields::place();
#endif
#if CCRS_MOVES_ResizeBy
    ResizeByFields::place();
#endif
#if CCRS_MOVES_ScaleTo
    ScaleToFields::place();
#endif
#if CCRS_MOVES_Blink
    BlinkFields::place();
#endif
#if CCRS_MOVES_FadeTo
    FadeToFields::place();
#endif
#if CCRS_MOVES_FadeIn
    FadeInFields::place();
#endif
#if CCRS_MOVES_FadeOut
    FadeOutFields::place();
#endif
#if CCRS_MOVES_TintTo
    TintToFields::place();
#endif
#if CCRS_MOVES_TintBy
    TintByFields::place();
#endif
#if CCRS_MOVES_Animate
    AnimateFields::place();
#endif
#if CCRS_MOVES_ActionFloat
    ActionFloatFields::place();
#endif
#if CCRS_MOVES_ActionInstant
    ActionInstantFields::place();
#endif
#if CCRS_MOVES_RemoveSelf
    RemoveSelfFields::place();
#endif
#if CCRS_MOVES_FlipX
    FlipXFields::place();
#endif
#if CCRS_MOVES_FlipY
    FlipYFields::place();
#endif
#if CCRS_MOVES_Place
    PlaceFields::place();
#endif
#if CCRS_MOVES_ActionEase
    ActionEaseFields::place();
#endif
#if CCRS_MOVES_ActionEase
    EaseRateActionFields::place();
#endif
#if CCRS_MOVES_ActionEase
    EaseElasticFields::place();
#endif
#if CCRS_MOVES_ActionEase
    EaseBezierActionFields::place();
#endif
#if CCRS_MOVES_CardinalSplineTo
    CardinalSplineToFields::place();
#endif
#if CCRS_MOVES_CardinalSplineBy
    CardinalSplineByFields::place();
#endif
#if CCRS_MOVES_ActionCamera
    ActionCameraFields::place();
#endif
#if CCRS_MOVES_OrbitCamera
    OrbitCameraFields::place();
#endif
#if CCRS_MOVES_ProgressTo
    ProgressToFields::place();
#endif
#if CCRS_MOVES_ProgressFromTo
    ProgressFromToFields::place();
#endif
#if CCRS_MOVES_ActionTween
    ActionTweenFields::place();
#endif
#if CCRS_MOVES_TransitionScene || CCRS_MOVES_Director
    TransitionSceneFields::place();
#endif
#if CCRS_MOVES_TransitionFlip
    TransitionSceneOrientedFields::place();
#endif
#if CCRS_MOVES_Director || CCRS_MOVES_TransitionScene
    DirectorFields::place();
#endif
#if CCRS_MOVES_GridAction
    GridActionFields::place();
#endif
#if CCRS_MOVES_AccelDeccelAmplitude
    AccelDeccelAmplitudeFields::place();
#endif
#if CCRS_MOVES_AccelAmplitude
    AccelAmplitudeFields::place();
#endif
#if CCRS_MOVES_DeccelAmplitude
    DeccelAmplitudeFields::place();
#endif
#if CCRS_MOVES_StopGrid
    StopGridFields::place();
#endif
#if CCRS_MOVES_ReuseGrid
    ReuseGridFields::place();
#endif
}

}  // namespace ccrs_adapter
