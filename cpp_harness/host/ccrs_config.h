// What the tool would write for this engine: every unit moves, unless a macro keeps one of those in kept/.
#pragma once

#include "base/ccConfig.h"

#define CCRS_MOVES_Action 1
#define CCRS_MOVES_Speed 1
#define CCRS_MOVES_Follow 1
#ifndef CCRS_MOVES_ActionManager
#define CCRS_MOVES_ActionManager 1
#endif
#define CCRS_MOVES_ActionInterval 1
#ifndef CCRS_MOVES_Sequence
#define CCRS_MOVES_Sequence 1
#endif
#ifndef CCRS_MOVES_Spawn
#define CCRS_MOVES_Spawn 1
#endif
#define CCRS_MOVES_Repeat 1
#define CCRS_MOVES_RepeatForever 1
#define CCRS_MOVES_ReverseTime 1
#ifndef CCRS_MOVES_TargetedAction
#define CCRS_MOVES_TargetedAction 1
#endif
#define CCRS_MOVES_RotateTo 1
#define CCRS_MOVES_RotateBy 1
#define CCRS_MOVES_MoveBy 1
#define CCRS_MOVES_MoveTo 1
#define CCRS_MOVES_SkewTo 1
#define CCRS_MOVES_SkewBy 1
#define CCRS_MOVES_JumpBy 1
#define CCRS_MOVES_JumpTo 1
#define CCRS_MOVES_BezierBy 1
#define CCRS_MOVES_BezierTo 1
#define CCRS_MOVES_ResizeTo 1
#define CCRS_MOVES_ResizeBy 1
#define CCRS_MOVES_ScaleTo 1
#define CCRS_MOVES_ScaleBy 1
#define CCRS_MOVES_Blink 1
#define CCRS_MOVES_FadeTo 1
#define CCRS_MOVES_FadeIn 1
#define CCRS_MOVES_FadeOut 1
#define CCRS_MOVES_TintTo 1
#define CCRS_MOVES_TintBy 1
#define CCRS_MOVES_DelayTime 1
#define CCRS_MOVES_Animate 1
#define CCRS_MOVES_ActionFloat 1
#define CCRS_MOVES_ActionInstant 1
#define CCRS_MOVES_Show 1
#define CCRS_MOVES_Hide 1
#define CCRS_MOVES_ToggleVisibility 1
#define CCRS_MOVES_RemoveSelf 1
#define CCRS_MOVES_FlipX 1
#define CCRS_MOVES_FlipY 1
#define CCRS_MOVES_Place 1
#define CCRS_MOVES_CallFunc 1
#define CCRS_MOVES_tweenfunc 1
#define CCRS_MOVES_ActionEase 1
#define CCRS_MOVES_CardinalSplineTo 1
#define CCRS_MOVES_CardinalSplineBy 1
#define CCRS_MOVES_CatmullRomTo 1
#define CCRS_MOVES_CatmullRomBy 1
#define CCRS_MOVES_ActionCamera 1
#define CCRS_MOVES_OrbitCamera 1
#define CCRS_MOVES_ProgressTo 1
#define CCRS_MOVES_ProgressFromTo 1
#define CCRS_MOVES_ActionTween 1
#define CCRS_MOVES_TransitionScene 1
#define CCRS_MOVES_TransitionRotoZoom 1
#define CCRS_MOVES_TransitionJumpZoom 1
#define CCRS_MOVES_TransitionShrinkGrow 1
#define CCRS_MOVES_TransitionMoveIn 1
#define CCRS_MOVES_TransitionSlideIn 1
#define CCRS_MOVES_TransitionFlip 1
#define CCRS_MOVES_TransitionFade 1
#define CCRS_MOVES_Director 1

#define CCRS_EPSILON_TIMING STANDIN_V3
#define CCRS_PROGRESS_DRIVES_LOADING_BAR STANDIN_V3
#define CCRS_STACK_DROPS_TOP_FIRST (!STANDIN_V3)
#define CCRS_FLOAT_CALLBACK_BY_REFERENCE 0

#ifndef CCRS_DEFAULT_CORRECTIONS
#define CCRS_DEFAULT_CORRECTIONS 0
#endif
