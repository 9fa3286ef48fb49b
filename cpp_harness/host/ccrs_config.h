// Generated from description/ by scripts/generate. Do not edit.
#pragma once

#include "base/ccConfig.h"

#ifndef CCRS_MOVES_Action
#define CCRS_MOVES_Action 1
#endif
#ifndef CCRS_MOVES_Speed
#define CCRS_MOVES_Speed 1
#endif
#ifndef CCRS_MOVES_Follow
#define CCRS_MOVES_Follow 1
#endif
#ifndef CCRS_MOVES_ActionManager
#define CCRS_MOVES_ActionManager 1
#endif
#ifndef CCRS_MOVES_ActionInterval
#define CCRS_MOVES_ActionInterval 1
#endif
#ifndef CCRS_MOVES_Sequence
#define CCRS_MOVES_Sequence 1
#endif
#ifndef CCRS_MOVES_Spawn
#define CCRS_MOVES_Spawn 1
#endif
#ifndef CCRS_MOVES_Repeat
#define CCRS_MOVES_Repeat 1
#endif
#ifndef CCRS_MOVES_RepeatForever
#define CCRS_MOVES_RepeatForever 1
#endif
#ifndef CCRS_MOVES_ReverseTime
#define CCRS_MOVES_ReverseTime 1
#endif
#ifndef CCRS_MOVES_TargetedAction
#define CCRS_MOVES_TargetedAction 1
#endif
#ifndef CCRS_MOVES_RotateTo
#define CCRS_MOVES_RotateTo 1
#endif
#ifndef CCRS_MOVES_RotateBy
#define CCRS_MOVES_RotateBy 1
#endif
#ifndef CCRS_MOVES_MoveBy
#define CCRS_MOVES_MoveBy 1
#endif
#ifndef CCRS_MOVES_MoveTo
#define CCRS_MOVES_MoveTo 1
#endif
#ifndef CCRS_MOVES_SkewTo
#define CCRS_MOVES_SkewTo 1
#endif
#ifndef CCRS_MOVES_SkewBy
#define CCRS_MOVES_SkewBy 1
#endif
#ifndef CCRS_MOVES_JumpBy
#define CCRS_MOVES_JumpBy 1
#endif
#ifndef CCRS_MOVES_JumpTo
#define CCRS_MOVES_JumpTo 1
#endif
#ifndef CCRS_MOVES_BezierBy
#define CCRS_MOVES_BezierBy 1
#endif
#ifndef CCRS_MOVES_BezierTo
#define CCRS_MOVES_BezierTo 1
#endif
#ifndef CCRS_MOVES_ResizeTo
#define CCRS_MOVES_ResizeTo 1
#endif
#ifndef CCRS_MOVES_ResizeBy
#define CCRS_MOVES_ResizeBy 1
#endif
#ifndef CCRS_MOVES_ScaleTo
#define CCRS_MOVES_ScaleTo 1
#endif
#ifndef CCRS_MOVES_ScaleBy
#define CCRS_MOVES_ScaleBy 1
#endif
#ifndef CCRS_MOVES_Blink
#define CCRS_MOVES_Blink 1
#endif
#ifndef CCRS_MOVES_FadeTo
#define CCRS_MOVES_FadeTo 1
#endif
#ifndef CCRS_MOVES_FadeIn
#define CCRS_MOVES_FadeIn 1
#endif
#ifndef CCRS_MOVES_FadeOut
#define CCRS_MOVES_FadeOut 1
#endif
#ifndef CCRS_MOVES_TintTo
#define CCRS_MOVES_TintTo 1
#endif
#ifndef CCRS_MOVES_TintBy
#define CCRS_MOVES_TintBy 1
#endif
#ifndef CCRS_MOVES_DelayTime
#define CCRS_MOVES_DelayTime 1
#endif
#ifndef CCRS_MOVES_Animate
#define CCRS_MOVES_Animate 1
#endif
#ifndef CCRS_MOVES_ActionFloat
#define CCRS_MOVES_ActionFloat 1
#endif
#ifndef CCRS_MOVES_ActionInstant
#define CCRS_MOVES_ActionInstant 1
#endif
#ifndef CCRS_MOVES_Show
#define CCRS_MOVES_Show 1
#endif
#ifndef CCRS_MOVES_Hide
#define CCRS_MOVES_Hide 1
#endif
#ifndef CCRS_MOVES_ToggleVisibility
#define CCRS_MOVES_ToggleVisibility 1
#endif
#ifndef CCRS_MOVES_RemoveSelf
#define CCRS_MOVES_RemoveSelf 1
#endif
#ifndef CCRS_MOVES_FlipX
#define CCRS_MOVES_FlipX 1
#endif
#ifndef CCRS_MOVES_FlipY
#define CCRS_MOVES_FlipY 1
#endif
#ifndef CCRS_MOVES_Place
#define CCRS_MOVES_Place 1
#endif
#ifndef CCRS_MOVES_CallFunc
#define CCRS_MOVES_CallFunc 1
#endif
#ifndef CCRS_MOVES_tweenfunc
#define CCRS_MOVES_tweenfunc 1
#endif
#ifndef CCRS_MOVES_ActionEase
#define CCRS_MOVES_ActionEase 1
#endif
#ifndef CCRS_MOVES_CardinalSplineTo
#define CCRS_MOVES_CardinalSplineTo 1
#endif
#ifndef CCRS_MOVES_CardinalSplineBy
#define CCRS_MOVES_CardinalSplineBy 1
#endif
#ifndef CCRS_MOVES_CatmullRomTo
#define CCRS_MOVES_CatmullRomTo 1
#endif
#ifndef CCRS_MOVES_CatmullRomBy
#define CCRS_MOVES_CatmullRomBy 1
#endif
#ifndef CCRS_MOVES_ActionCamera
#define CCRS_MOVES_ActionCamera 1
#endif
#ifndef CCRS_MOVES_OrbitCamera
#define CCRS_MOVES_OrbitCamera 1
#endif
#ifndef CCRS_MOVES_ProgressTo
#define CCRS_MOVES_ProgressTo 1
#endif
#ifndef CCRS_MOVES_ProgressFromTo
#define CCRS_MOVES_ProgressFromTo 1
#endif
#ifndef CCRS_MOVES_ActionTween
#define CCRS_MOVES_ActionTween 1
#endif
#ifndef CCRS_MOVES_TransitionScene
#define CCRS_MOVES_TransitionScene 1
#endif
#ifndef CCRS_MOVES_TransitionRotoZoom
#define CCRS_MOVES_TransitionRotoZoom 1
#endif
#ifndef CCRS_MOVES_TransitionJumpZoom
#define CCRS_MOVES_TransitionJumpZoom 1
#endif
#ifndef CCRS_MOVES_TransitionShrinkGrow
#define CCRS_MOVES_TransitionShrinkGrow 1
#endif
#ifndef CCRS_MOVES_TransitionMoveIn
#define CCRS_MOVES_TransitionMoveIn 1
#endif
#ifndef CCRS_MOVES_TransitionSlideIn
#define CCRS_MOVES_TransitionSlideIn 1
#endif
#ifndef CCRS_MOVES_TransitionFlip
#define CCRS_MOVES_TransitionFlip 1
#endif
#ifndef CCRS_MOVES_TransitionFade
#define CCRS_MOVES_TransitionFade 1
#endif
#ifndef CCRS_MOVES_Director
#define CCRS_MOVES_Director 1
#endif
#ifndef CCRS_MOVES_GridAction
#define CCRS_MOVES_GridAction 1
#endif
#ifndef CCRS_MOVES_AccelDeccelAmplitude
#define CCRS_MOVES_AccelDeccelAmplitude 1
#endif
#ifndef CCRS_MOVES_AccelAmplitude
#define CCRS_MOVES_AccelAmplitude 1
#endif
#ifndef CCRS_MOVES_DeccelAmplitude
#define CCRS_MOVES_DeccelAmplitude 1
#endif
#ifndef CCRS_MOVES_StopGrid
#define CCRS_MOVES_StopGrid 1
#endif
#ifndef CCRS_MOVES_ReuseGrid
#define CCRS_MOVES_ReuseGrid 1
#endif

#define CCRS_STACK_DROPS_TOP_FIRST STANDIN_STACK_DROPS_TOP_FIRST
#define CCRS_FLOAT_CALLBACK_BY_REFERENCE STANDIN_FLOAT_CALLBACK_BY_REFERENCE
#define CCRS_EPSILON_TIMING STANDIN_EPSILON_TIMING
#define CCRS_PROGRESS_DRIVES_LOADING_BAR STANDIN_PROGRESS_DRIVES_LOADING_BAR

#ifndef CCRS_DEFAULT_CORRECTIONS
#define CCRS_DEFAULT_CORRECTIONS 0
#endif
