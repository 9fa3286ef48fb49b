// The engine's action classes that Rust knows, each under its own name as a unit and as a kind.
#pragma once

#include "2d/CCActionCamera.h"
#include "2d/CCActionCatmullRom.h"
#include "2d/CCActionEase.h"
#include "2d/CCActionInstant.h"
#include "2d/CCActionInterval.h"
#include "2d/CCActionProgressTimer.h"
#include "2d/CCActionTween.h"
#include "action_forwards.h"
#include "ease_classes.h"

#define CCRS_ACTION_CLASSES(X)                                                                          \
    X(Sequence) X(Spawn) X(Repeat) X(RepeatForever) X(Speed) X(ReverseTime) X(TargetedAction)           \
    X(MoveBy) X(MoveTo) X(JumpBy) X(JumpTo) X(BezierBy) X(BezierTo)                                     \
    X(CardinalSplineTo) X(CardinalSplineBy) X(CatmullRomTo) X(CatmullRomBy) X(Follow)                   \
    X(RotateTo) X(RotateBy) X(ScaleTo) X(ScaleBy) X(SkewTo) X(SkewBy) X(ResizeTo) X(ResizeBy)           \
    X(Blink) X(FadeTo) X(FadeIn) X(FadeOut) X(TintTo) X(TintBy) X(DelayTime) X(Animate)                 \
    X(ActionFloat) X(ActionTween) X(ProgressTo) X(ProgressFromTo) X(ActionCamera) X(OrbitCamera)        \
    X(Show) X(Hide) X(ToggleVisibility) X(RemoveSelf) X(FlipX) X(FlipY) X(Place) X(CallFunc)
