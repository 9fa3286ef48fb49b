// Generated from description/ by scripts/generate. Do not edit.
#include "engine_classes.h"
#include "field_offsets.h"

namespace ccrs_adapter {

CCRS_BEGIN_OFFSETS
struct RefFields : cocos2d::Ref {
    static void place() {
        CCRS_EXPECT(Ref, m_uReference, m_uReference, 0, 4, 4);
        CCRS_PLACE(Refs, Ref, m_uReference);
    }
};

struct ActionFields : cocos2d::Action {
    static void place() {
#if CCRS_MOVES_Action
        CCRS_EXPECT(Action, m_pOriginalTarget, m_pOriginalTarget, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_EXPECT(Action, m_pTarget, m_pOriginalTarget, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_EXPECT(Action, m_nTag, m_pOriginalTarget, CCRS_64_OR_32(16, 8), 4, 4);
#endif
        CCRS_PLACE(Base, Action, m_pOriginalTarget);
    }
};

#if CCRS_MOVES_Action
struct FiniteTimeActionFields : cocos2d::FiniteTimeAction {
    static void place() {
        CCRS_EXPECT(FiniteTimeAction, m_fDuration, m_fDuration, 0, 4, 4);
        CCRS_PLACE(Duration, FiniteTimeAction, m_fDuration);
    }
};
#endif

#if CCRS_MOVES_Speed
struct SpeedFields : cocos2d::Speed {
    static void place() {
        CCRS_EXPECT(Speed, m_fSpeed, m_fSpeed, 0, 4, 4);
        CCRS_PLACE(Speed, Speed, m_fSpeed);
        CCRS_EXPECT(Speed, m_pInnerAction, m_pInnerAction, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(SpeedInner, Speed, m_pInnerAction);
    }
};
#endif

#if CCRS_MOVES_Follow
struct FollowFields : cocos2d::Follow {
    static void place() {
        CCRS_EXPECT(Follow, m_pobFollowedNode, m_pobFollowedNode, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_EXPECT(Follow, m_bBoundarySet, m_pobFollowedNode, CCRS_64_OR_32(8, 4), 1, 1);
        CCRS_EXPECT(Follow, m_bBoundaryFullyCovered, m_pobFollowedNode, CCRS_64_OR_32(9, 5), 1, 1);
        CCRS_EXPECT(Follow, m_obHalfScreenSize, m_pobFollowedNode, CCRS_64_OR_32(12, 8), 8, 4);
        CCRS_EXPECT(Follow, m_obFullScreenSize, m_pobFollowedNode, CCRS_64_OR_32(20, 16), 8, 4);
        CCRS_EXPECT(Follow, m_fLeftBoundary, m_pobFollowedNode, CCRS_64_OR_32(28, 24), 4, 4);
        CCRS_EXPECT(Follow, m_fRightBoundary, m_pobFollowedNode, CCRS_64_OR_32(32, 28), 4, 4);
        CCRS_EXPECT(Follow, m_fTopBoundary, m_pobFollowedNode, CCRS_64_OR_32(36, 32), 4, 4);
        CCRS_EXPECT(Follow, m_fBottomBoundary, m_pobFollowedNode, CCRS_64_OR_32(40, 36), 4, 4);
        CCRS_PLACE(Follow, Follow, m_pobFollowedNode);
    }
};
#endif

#if CCRS_MOVES_ActionInterval
struct ActionIntervalFields : cocos2d::ActionInterval {
    static void place() {
        CCRS_EXPECT(ActionInterval, m_elapsed, m_elapsed, 0, 4, 4);
        CCRS_EXPECT(ActionInterval, m_bFirstTick, m_elapsed, 4, 1, 1);
        CCRS_PLACE(Clock, ActionInterval, m_elapsed);
    }
};
#endif

#if CCRS_MOVES_Sequence
struct SequenceFields : cocos2d::Sequence {
    static void place() {
        CCRS_EXPECT(Sequence, m_pActions, m_pActions, 0, CCRS_64_OR_32(16, 8), CCRS_64_OR_32(8, 4));
        CCRS_EXPECT(Sequence, m_split, m_pActions, CCRS_64_OR_32(16, 8), 4, 4);
        CCRS_EXPECT(Sequence, m_last, m_pActions, CCRS_64_OR_32(20, 12), 4, 4);
        CCRS_PLACE(Sequence, Sequence, m_pActions);
    }
};
#endif

#if CCRS_MOVES_Spawn
struct SpawnFields : cocos2d::Spawn {
    static void place() {
        CCRS_EXPECT(Spawn, m_pOne, m_pOne, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_EXPECT(Spawn, m_pTwo, m_pOne, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(Spawn, Spawn, m_pOne);
    }
};
#endif

#if CCRS_MOVES_Repeat
struct RepeatFields : cocos2d::Repeat {
    static void place() {
        CCRS_EXPECT(Repeat, m_uTimes, m_uTimes, 0, 4, 4);
        CCRS_EXPECT(Repeat, m_uTotal, m_uTimes, 4, 4, 4);
        CCRS_EXPECT(Repeat, m_fNextDt, m_uTimes, 8, 4, 4);
        CCRS_EXPECT(Repeat, m_bActionInstant, m_uTimes, 12, 1, 1);
        CCRS_PLACE(Repeat, Repeat, m_uTimes);
        CCRS_EXPECT(Repeat, m_pInnerAction, m_pInnerAction, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(RepeatInner, Repeat, m_pInnerAction);
    }
};
#endif

#if CCRS_MOVES_RepeatForever
struct RepeatForeverFields : cocos2d::RepeatForever {
    static void place() {
        CCRS_EXPECT(RepeatForever, m_pInnerAction, m_pInnerAction, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(ForeverInner, RepeatForever, m_pInnerAction);
    }
};
#endif

#if CCRS_MOVES_ReverseTime
struct ReverseTimeFields : cocos2d::ReverseTime {
    static void place() {
        CCRS_EXPECT(ReverseTime, m_pOther, m_pOther, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(ReversedInner, ReverseTime, m_pOther);
    }
};
#endif

#if CCRS_MOVES_TargetedAction
CCRS_PRIVATE(TargetedAction, m_pForcedTarget, CCRS_64_OR_32(8, 4))
CCRS_PRIVATE(TargetedAction, m_pAction, CCRS_64_OR_32(8, 4))
struct TargetedActionFields : cocos2d::TargetedAction {
    static void place() {
        CCRS_PLACE_PRIVATE(ForcedTarget, TargetedAction, m_pForcedTarget);
        CCRS_PLACE_PRIVATE(TargetedInner, TargetedAction, m_pAction);
    }
};
#endif

#if CCRS_MOVES_RotateTo
struct RotateToFields : cocos2d::RotateTo {
    static void place() {
        CCRS_EXPECT(RotateTo, m_fDstAngleX, m_fDstAngleX, 0, 4, 4);
        CCRS_EXPECT(RotateTo, m_fStartAngleX, m_fDstAngleX, 4, 4, 4);
        CCRS_EXPECT(RotateTo, m_fDiffAngleX, m_fDstAngleX, 8, 4, 4);
        CCRS_EXPECT(RotateTo, m_fDstAngleY, m_fDstAngleX, 12, 4, 4);
        CCRS_EXPECT(RotateTo, m_fStartAngleY, m_fDstAngleX, 16, 4, 4);
        CCRS_EXPECT(RotateTo, m_fDiffAngleY, m_fDstAngleX, 20, 4, 4);
        CCRS_PLACE(FlatRotateTo, RotateTo, m_fDstAngleX);
    }
};
#endif

#if CCRS_MOVES_RotateBy
struct RotateByFields : cocos2d::RotateBy {
    static void place() {
        CCRS_EXPECT(RotateBy, m_fAngleX, m_fAngleX, 0, 4, 4);
        CCRS_EXPECT(RotateBy, m_fStartAngleX, m_fAngleX, 4, 4, 4);
        CCRS_EXPECT(RotateBy, m_fAngleY, m_fAngleX, 8, 4, 4);
        CCRS_EXPECT(RotateBy, m_fStartAngleY, m_fAngleX, 12, 4, 4);
        CCRS_PLACE(FlatRotateBy, RotateBy, m_fAngleX);
    }
};
#endif

#if CCRS_MOVES_MoveBy
struct MoveByFields : cocos2d::MoveBy {
    static void place() {
        CCRS_EXPECT(MoveBy, m_positionDelta, m_positionDelta, 0, 8, 4);
        CCRS_EXPECT(MoveBy, m_startPosition, m_positionDelta, 8, 8, 4);
        CCRS_EXPECT(MoveBy, m_previousPosition, m_positionDelta, 16, 8, 4);
        CCRS_PLACE(FlatMove, MoveBy, m_positionDelta);
    }
};
#endif

#if CCRS_MOVES_MoveTo
struct MoveToFields : cocos2d::MoveTo {
    static void place() {
        CCRS_EXPECT(MoveTo, m_endPosition, m_endPosition, 0, 8, 4);
        CCRS_PLACE(FlatMoveEnd, MoveTo, m_endPosition);
    }
};
#endif

#if CCRS_MOVES_SkewTo
struct SkewToFields : cocos2d::SkewTo {
    static void place() {
        CCRS_EXPECT(SkewTo, m_fSkewX, m_fSkewX, 0, 4, 4);
        CCRS_EXPECT(SkewTo, m_fSkewY, m_fSkewX, 4, 4, 4);
        CCRS_EXPECT(SkewTo, m_fStartSkewX, m_fSkewX, 8, 4, 4);
        CCRS_EXPECT(SkewTo, m_fStartSkewY, m_fSkewX, 12, 4, 4);
        CCRS_EXPECT(SkewTo, m_fEndSkewX, m_fSkewX, 16, 4, 4);
        CCRS_EXPECT(SkewTo, m_fEndSkewY, m_fSkewX, 20, 4, 4);
        CCRS_EXPECT(SkewTo, m_fDeltaX, m_fSkewX, 24, 4, 4);
        CCRS_EXPECT(SkewTo, m_fDeltaY, m_fSkewX, 28, 4, 4);
        CCRS_PLACE(Skew, SkewTo, m_fSkewX);
    }
};
#endif

#if CCRS_MOVES_JumpBy
struct JumpByFields : cocos2d::JumpBy {
    static void place() {
        CCRS_EXPECT(JumpBy, m_startPosition, m_startPosition, 0, 8, 4);
        CCRS_EXPECT(JumpBy, m_delta, m_startPosition, 8, 8, 4);
        CCRS_EXPECT(JumpBy, m_height, m_startPosition, 16, 4, 4);
        CCRS_EXPECT(JumpBy, m_nJumps, m_startPosition, 20, 4, 4);
        CCRS_EXPECT(JumpBy, m_previousPos, m_startPosition, 24, 8, 4);
        CCRS_PLACE(Jump, JumpBy, m_startPosition);
    }
};
#endif

#if CCRS_MOVES_BezierBy
struct BezierByFields : cocos2d::BezierBy {
    static void place() {
        CCRS_EXPECT(BezierBy, m_sConfig, m_sConfig, 0, 24, 4);
        CCRS_EXPECT(BezierBy, m_startPosition, m_sConfig, 24, 8, 4);
        CCRS_EXPECT(BezierBy, m_previousPosition, m_sConfig, 32, 8, 4);
        CCRS_PLACE(Bezier, BezierBy, m_sConfig);
    }
};
#endif

#if CCRS_MOVES_BezierTo
struct BezierToFields : cocos2d::BezierTo {
    static void place() {
        CCRS_EXPECT(BezierTo, m_sToConfig, m_sToConfig, 0, 24, 4);
        CCRS_PLACE(BezierGoal, BezierTo, m_sToConfig);
    }
};
#endif

#if CCRS_MOVES_ScaleTo
struct ScaleToFields : cocos2d::ScaleTo {
    static void place() {
        CCRS_EXPECT(ScaleTo, m_fStartScaleX, m_fStartScaleX, 0, 4, 4);
        CCRS_EXPECT(ScaleTo, m_fStartScaleY, m_fStartScaleX, 4, 4, 4);
        CCRS_EXPECT(ScaleTo, m_fEndScaleX, m_fStartScaleX, 8, 4, 4);
        CCRS_EXPECT(ScaleTo, m_fEndScaleY, m_fStartScaleX, 12, 4, 4);
        CCRS_EXPECT(ScaleTo, m_fDeltaX, m_fStartScaleX, 16, 4, 4);
        CCRS_EXPECT(ScaleTo, m_fDeltaY, m_fStartScaleX, 20, 4, 4);
        CCRS_PLACE(FlatScale, ScaleTo, m_fStartScaleX);
    }
};
#endif

#if CCRS_MOVES_Blink
struct BlinkFields : cocos2d::Blink {
    static void place() {
        CCRS_EXPECT(Blink, m_nTimes, m_nTimes, 0, 4, 4);
        CCRS_EXPECT(Blink, m_bOriginalState, m_nTimes, 4, 1, 1);
        CCRS_PLACE(Blink, Blink, m_nTimes);
    }
};
#endif

#if CCRS_MOVES_FadeTo
struct FadeToFields : cocos2d::FadeTo {
    static void place() {
        CCRS_EXPECT(FadeTo, m_toOpacity, m_toOpacity, 0, 1, 1);
        CCRS_EXPECT(FadeTo, m_fromOpacity, m_toOpacity, 1, 1, 1);
        CCRS_PLACE(Fade, FadeTo, m_toOpacity);
    }
};
#endif

#if CCRS_MOVES_TintTo
struct TintToFields : cocos2d::TintTo {
    static void place() {
        CCRS_EXPECT(TintTo, m_to, m_to, 0, 3, 1);
        CCRS_EXPECT(TintTo, m_from, m_to, 3, 3, 1);
        CCRS_PLACE(TintTo, TintTo, m_to);
    }
};
#endif

#if CCRS_MOVES_TintBy
struct TintByFields : cocos2d::TintBy {
    static void place() {
        CCRS_EXPECT(TintBy, m_deltaR, m_deltaR, 0, 2, 2);
        CCRS_EXPECT(TintBy, m_deltaG, m_deltaR, 2, 2, 2);
        CCRS_EXPECT(TintBy, m_deltaB, m_deltaR, 4, 2, 2);
        CCRS_EXPECT(TintBy, m_fromR, m_deltaR, 6, 2, 2);
        CCRS_EXPECT(TintBy, m_fromG, m_deltaR, 8, 2, 2);
        CCRS_EXPECT(TintBy, m_fromB, m_deltaR, 10, 2, 2);
        CCRS_PLACE(TintBy, TintBy, m_deltaR);
    }
};
#endif

#if CCRS_MOVES_Animate
struct AnimateFields : cocos2d::Animate {
    static void place() {
        CCRS_EXPECT(Animate, m_nNextFrame, m_nNextFrame, 0, 4, 4);
        CCRS_PLACE(AnimateNext, Animate, m_nNextFrame);
        CCRS_EXPECT(Animate, m_uExecutedLoops, m_uExecutedLoops, 0, 4, 4);
        CCRS_PLACE(LoopsDone, Animate, m_uExecutedLoops);
    }
};
#endif

#if CCRS_MOVES_RemoveSelf
struct RemoveSelfFields : cocos2d::RemoveSelf {
    static void place() {
        CCRS_EXPECT(RemoveSelf, m_bIsNeedCleanUp, m_bIsNeedCleanUp, 0, 1, 1);
        CCRS_PLACE(RemoveCleansUp, RemoveSelf, m_bIsNeedCleanUp);
    }
};
#endif

#if CCRS_MOVES_FlipX
struct FlipXFields : cocos2d::FlipX {
    static void place() {
        CCRS_EXPECT(FlipX, m_bFlipX, m_bFlipX, 0, 1, 1);
        CCRS_PLACE(FlipX, FlipX, m_bFlipX);
    }
};
#endif

#if CCRS_MOVES_FlipY
struct FlipYFields : cocos2d::FlipY {
    static void place() {
        CCRS_EXPECT(FlipY, m_bFlipY, m_bFlipY, 0, 1, 1);
        CCRS_PLACE(FlipY, FlipY, m_bFlipY);
    }
};
#endif

#if CCRS_MOVES_Place
struct PlaceFields : cocos2d::Place {
    static void place() {
        CCRS_EXPECT(Place, m_tPosition, m_tPosition, 0, 8, 4);
        CCRS_PLACE(Place, Place, m_tPosition);
    }
};
#endif

#if CCRS_MOVES_ActionEase
struct ActionEaseFields : cocos2d::ActionEase {
    static void place() {
        CCRS_EXPECT(ActionEase, m_pInner, m_pInner, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(EaseInner, ActionEase, m_pInner);
    }
};
#endif

#if CCRS_MOVES_ActionEase
struct EaseRateActionFields : cocos2d::EaseRateAction {
    static void place() {
        CCRS_EXPECT(EaseRateAction, m_fRate, m_fRate, 0, 4, 4);
        CCRS_PLACE(EaseRate, EaseRateAction, m_fRate);
    }
};
#endif

#if CCRS_MOVES_ActionEase
struct EaseElasticFields : cocos2d::EaseElastic {
    static void place() {
        CCRS_EXPECT(EaseElastic, m_fPeriod, m_fPeriod, 0, 4, 4);
        CCRS_PLACE(EasePeriod, EaseElastic, m_fPeriod);
    }
};
#endif

#if CCRS_MOVES_CardinalSplineTo
struct CardinalSplineToFields : cocos2d::CardinalSplineTo {
    static void place() {
        CCRS_EXPECT(CardinalSplineTo, m_fDeltaT, m_fDeltaT, 0, 4, 4);
        CCRS_EXPECT(CardinalSplineTo, m_fTension, m_fDeltaT, 4, 4, 4);
        CCRS_EXPECT(CardinalSplineTo, m_previousPosition, m_fDeltaT, 8, 8, 4);
        CCRS_EXPECT(CardinalSplineTo, m_accumulatedDiff, m_fDeltaT, 16, 8, 4);
        CCRS_PLACE(Spline, CardinalSplineTo, m_fDeltaT);
    }
};
#endif

#if CCRS_MOVES_CardinalSplineBy
struct CardinalSplineByFields : cocos2d::CardinalSplineBy {
    static void place() {
        CCRS_EXPECT(CardinalSplineBy, m_startPosition, m_startPosition, 0, 8, 4);
        CCRS_PLACE(SplineStart, CardinalSplineBy, m_startPosition);
    }
};
#endif

#if CCRS_MOVES_ActionCamera
struct ActionCameraFields : cocos2d::ActionCamera {
    static void place() {
        CCRS_EXPECT(ActionCamera, m_fCenterXOrig, m_fCenterXOrig, 0, 4, 4);
        CCRS_EXPECT(ActionCamera, m_fCenterYOrig, m_fCenterXOrig, 4, 4, 4);
        CCRS_EXPECT(ActionCamera, m_fCenterZOrig, m_fCenterXOrig, 8, 4, 4);
        CCRS_EXPECT(ActionCamera, m_fEyeXOrig, m_fCenterXOrig, 12, 4, 4);
        CCRS_EXPECT(ActionCamera, m_fEyeYOrig, m_fCenterXOrig, 16, 4, 4);
        CCRS_EXPECT(ActionCamera, m_fEyeZOrig, m_fCenterXOrig, 20, 4, 4);
        CCRS_EXPECT(ActionCamera, m_fUpXOrig, m_fCenterXOrig, 24, 4, 4);
        CCRS_EXPECT(ActionCamera, m_fUpYOrig, m_fCenterXOrig, 28, 4, 4);
        CCRS_EXPECT(ActionCamera, m_fUpZOrig, m_fCenterXOrig, 32, 4, 4);
        CCRS_PLACE(Camera, ActionCamera, m_fCenterXOrig);
    }
};
#endif

#if CCRS_MOVES_OrbitCamera
struct OrbitCameraFields : cocos2d::OrbitCamera {
    static void place() {
        CCRS_EXPECT(OrbitCamera, m_fRadius, m_fRadius, 0, 4, 4);
        CCRS_EXPECT(OrbitCamera, m_fDeltaRadius, m_fRadius, 4, 4, 4);
        CCRS_EXPECT(OrbitCamera, m_fAngleZ, m_fRadius, 8, 4, 4);
        CCRS_EXPECT(OrbitCamera, m_fDeltaAngleZ, m_fRadius, 12, 4, 4);
        CCRS_EXPECT(OrbitCamera, m_fAngleX, m_fRadius, 16, 4, 4);
        CCRS_EXPECT(OrbitCamera, m_fDeltaAngleX, m_fRadius, 20, 4, 4);
        CCRS_EXPECT(OrbitCamera, m_fRadZ, m_fRadius, 24, 4, 4);
        CCRS_EXPECT(OrbitCamera, m_fRadDeltaZ, m_fRadius, 28, 4, 4);
        CCRS_EXPECT(OrbitCamera, m_fRadX, m_fRadius, 32, 4, 4);
        CCRS_EXPECT(OrbitCamera, m_fRadDeltaX, m_fRadius, 36, 4, 4);
        CCRS_PLACE(Orbit, OrbitCamera, m_fRadius);
    }
};
#endif

#if CCRS_MOVES_ProgressTo
struct ProgressToFields : cocos2d::ProgressTo {
    static void place() {
        CCRS_EXPECT(ProgressTo, m_fTo, m_fTo, 0, 4, 4);
        CCRS_EXPECT(ProgressTo, m_fFrom, m_fTo, 4, 4, 4);
        CCRS_PLACE(ProgressTo, ProgressTo, m_fTo);
    }
};
#endif

#if CCRS_MOVES_ProgressFromTo
struct ProgressFromToFields : cocos2d::ProgressFromTo {
    static void place() {
        CCRS_EXPECT(ProgressFromTo, m_fTo, m_fTo, 0, 4, 4);
        CCRS_EXPECT(ProgressFromTo, m_fFrom, m_fTo, 4, 4, 4);
        CCRS_PLACE(ProgressFromTo, ProgressFromTo, m_fTo);
    }
};
#endif

#if CCRS_MOVES_ActionTween
struct ActionTweenFields : cocos2d::ActionTween {
    static void place() {
        CCRS_EXPECT(ActionTween, m_fFrom, m_fFrom, 0, 4, 4);
        CCRS_EXPECT(ActionTween, m_fTo, m_fFrom, 4, 4, 4);
        CCRS_EXPECT(ActionTween, m_fDelta, m_fFrom, 8, 4, 4);
        CCRS_PLACE(Tween, ActionTween, m_fFrom);
    }
};
#endif

#if CCRS_MOVES_TransitionScene || CCRS_MOVES_Director
struct TransitionSceneFields : cocos2d::TransitionScene {
    static void place() {
#if CCRS_MOVES_TransitionScene
        CCRS_EXPECT(TransitionScene, m_pInScene, m_pInScene, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_EXPECT(TransitionScene, m_pOutScene, m_pInScene, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_EXPECT(TransitionScene, m_fDuration, m_pInScene, CCRS_64_OR_32(16, 8), 4, 4);
        CCRS_EXPECT(TransitionScene, m_bIsInSceneOnTop, m_pInScene, CCRS_64_OR_32(20, 12), 1, 1);
        CCRS_EXPECT(TransitionScene, m_bIsSendCleanupToScene, m_pInScene, CCRS_64_OR_32(21, 13), 1, 1);
#endif
        CCRS_PLACE(Transition, TransitionScene, m_pInScene);
    }
};
#endif

#if CCRS_MOVES_TransitionFlip
struct TransitionSceneOrientedFields : cocos2d::TransitionSceneOriented {
    static void place() {
        CCRS_EXPECT(TransitionSceneOriented, m_eOrientation, m_eOrientation, 0, 4, 4);
        CCRS_PLACE(Orientation, TransitionSceneOriented, m_eOrientation);
    }
};
#endif

#if CCRS_MOVES_Director || CCRS_MOVES_TransitionScene
struct DirectorFields : cocos2d::Director {
    static void place() {
#if CCRS_MOVES_Director
        CCRS_EXPECT(Director, m_pRunningScene, m_pRunningScene, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
#endif
        CCRS_PLACE(RunningScene, Director, m_pRunningScene);
#if CCRS_MOVES_Director
        CCRS_EXPECT(Director, m_pNextScene, m_pNextScene, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
#endif
        CCRS_PLACE(NextScene, Director, m_pNextScene);
#if CCRS_MOVES_Director
        CCRS_EXPECT(Director, m_bSendCleanupToScene, m_bSendCleanupToScene, 0, 1, 1);
#endif
        CCRS_PLACE(SendsCleanup, Director, m_bSendCleanupToScene);
    }
};
#endif

#if CCRS_MOVES_GridAction
struct GridActionFields : cocos2d::GridAction {
    static void place() {
        CCRS_EXPECT(GridAction, m_sGridSize, m_sGridSize, 0, 8, 4);
        CCRS_PLACE(GridSize, GridAction, m_sGridSize);
        CCRS_EXPECT(GridAction, m_pTarget, m_pTarget, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(GridNode, GridAction, m_pTarget);
    }
};
#endif

#if CCRS_MOVES_AccelDeccelAmplitude
struct AccelDeccelAmplitudeFields : cocos2d::AccelDeccelAmplitude {
    static void place() {
        CCRS_EXPECT(AccelDeccelAmplitude, m_fRate, m_fRate, 0, 4, 4);
        CCRS_PLACE(AccelDeccelRate, AccelDeccelAmplitude, m_fRate);
        CCRS_EXPECT(AccelDeccelAmplitude, m_pOther, m_pOther, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(AccelDeccelInner, AccelDeccelAmplitude, m_pOther);
    }
};
#endif

#if CCRS_MOVES_AccelAmplitude
struct AccelAmplitudeFields : cocos2d::AccelAmplitude {
    static void place() {
        CCRS_EXPECT(AccelAmplitude, m_fRate, m_fRate, 0, 4, 4);
        CCRS_PLACE(AccelRate, AccelAmplitude, m_fRate);
        CCRS_EXPECT(AccelAmplitude, m_pOther, m_pOther, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(AccelInner, AccelAmplitude, m_pOther);
    }
};
#endif

#if CCRS_MOVES_DeccelAmplitude
struct DeccelAmplitudeFields : cocos2d::DeccelAmplitude {
    static void place() {
        CCRS_EXPECT(DeccelAmplitude, m_fRate, m_fRate, 0, 4, 4);
        CCRS_PLACE(DeccelRate, DeccelAmplitude, m_fRate);
        CCRS_EXPECT(DeccelAmplitude, m_pOther, m_pOther, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(DeccelInner, DeccelAmplitude, m_pOther);
    }
};
#endif

#if CCRS_MOVES_StopGrid
struct StopGridFields : cocos2d::StopGrid {
    static void place() {
        CCRS_EXPECT(StopGrid, m_pTarget, m_pTarget, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(StopGridNode, StopGrid, m_pTarget);
    }
};
#endif

#if CCRS_MOVES_ReuseGrid
struct ReuseGridFields : cocos2d::ReuseGrid {
    static void place() {
        CCRS_EXPECT(ReuseGrid, m_pTarget, m_pTarget, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(ReuseGridNode, ReuseGrid, m_pTarget);
        CCRS_EXPECT(ReuseGrid, m_nTimes, m_nTimes, 0, 4, 4);
        CCRS_PLACE(GridReuses, ReuseGrid, m_nTimes);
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
#if CCRS_MOVES_BezierBy
    BezierByFields::place();
#endif
#if CCRS_MOVES_BezierTo
    BezierToFields::place();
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
#if CCRS_MOVES_TintTo
    TintToFields::place();
#endif
#if CCRS_MOVES_TintBy
    TintByFields::place();
#endif
#if CCRS_MOVES_Animate
    AnimateFields::place();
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
