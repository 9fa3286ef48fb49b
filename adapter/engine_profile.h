// Generated from description/ by scripts/generate. Do not edit.
#pragma once

#include "base/ccConfig.h"
#include "cocos_rs.h"
#include "compiler_choices.h"

#define CCRS_EXTRAS_NEED(TEST) (TEST(Action) && TEST(ActionManager) && TEST(ActionInterval) && TEST(ActionInstant))

namespace ccrs_adapter {

inline Profile engineProfile() {
    Profile profile = {};
#if CC_ENABLE_STACKABLE_ACTIONS
    profile.stackable = true;
#endif
#if CC_USE_PHYSICS
    profile.physics = true;
#endif
    profile.lastArgumentFirst = evaluatesLastArgumentFirst();
    profile.negativesCastToZero = castsNegativesToZero();
    profile.hasForeignLists = !(CCRS_MOVES_Sequence && CCRS_MOVES_Spawn);
#if CCRS_STACK_DROPS_TOP_FIRST
    profile.stackDropsTopFirst = true;
#endif
#if CCRS_EPSILON_TIMING
    profile.epsilonTiming = true;
#endif
    return profile;
}

inline uint32_t possibleCorrections() {
    uint32_t possible = 0;
#if CCRS_MOVES_Repeat && CCRS_MOVES_RepeatForever && CCRS_MOVES_Sequence && CCRS_MOVES_Spawn
    possible |= CCRS_CORRECT_REPEAT_LAPS;
#endif
#if CCRS_MOVES_Repeat && CCRS_MOVES_RepeatForever && CCRS_MOVES_Sequence && CCRS_MOVES_Spawn && CCRS_MOVES_TargetedAction && CCRS_MOVES_ReverseTime && CCRS_MOVES_ActionEase
    possible |= CCRS_CORRECT_NESTED_FOREVER;
#endif
#if CCRS_MOVES_Repeat && CCRS_MOVES_RepeatForever && CCRS_MOVES_Sequence && CCRS_MOVES_Spawn && CCRS_MOVES_ActionManager && CCRS_MOVES_Animate && CCRS_MOVES_RemoveSelf
    possible |= CCRS_CORRECT_IMMEDIATE_STOP;
#endif
#if CCRS_MOVES_FadeTo && CCRS_MOVES_TintTo && CCRS_MOVES_TintBy
    possible |= CCRS_CORRECT_COLOR_RANGE;
#endif
#if CCRS_MOVES_ActionEase
    possible |= CCRS_CORRECT_EASE_ENDS;
#endif
#if CCRS_MOVES_Director && CCRS_MOVES_TransitionScene && CCRS_MOVES_ActionManager
    possible |= CCRS_CORRECT_SCENE_SWITCHING;
#endif
    possible |= CCRS_CORRECT_SCHEDULING;
    possible |= CCRS_CORRECT_LIFECYCLE;
    return possible;
}

}  // namespace ccrs_adapter
