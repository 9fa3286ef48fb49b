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
    profile.fusesMultiplyAdd = fusesWithinExpressions();
    profile.hasForeignLists = !(CCRS_MOVES_Sequence && CCRS_MOVES_Spawn);
#if CCRS_STACK_DROPS_TOP_FIRST
    profile.stackDropsTopFirst = true;
#endif
#if CCRS_TIMERS_KEEP_THEIR_TIME
    profile.timersKeepTheirTime = true;
#endif
#if CCRS_UNSCHEDULING_LINGERS
    profile.unschedulingLingers = true;
#endif
#if CCRS_NEW_UPDATES_WAIT
    profile.newUpdatesWait = true;
#endif
#if CCRS_TIMERS_CLEAR_FIRST_TO_LAST
    profile.timersClearFirstToLast = true;
#endif
#if CCRS_CHILDREN_ARE_INDEXED
    profile.childrenAreIndexed = true;
#endif
#if CCRS_ADDED_COMPONENTS_ENTER
    profile.addedComponentsEnter = true;
#endif
#if CCRS_ADDING_RESUMES_THE_NODE
    profile.addingResumesTheNode = true;
#endif
#if CCRS_LISTENERS_SORT_UNSTABLY
    profile.listenersSortUnstably = true;
#endif
#if CCRS_REMOVAL_MAY_REPEAT
    profile.removalMayRepeat = true;
#endif
#if CCRS_PROTECTED_CHILDREN_LISTEN
    profile.protectedChildrenListen = true;
#endif
#if CCRS_PROTECTED_LISTENERS_LEAD
    profile.protectedListenersLead = true;
#endif
#if CCRS_MARKING_SORTS_CHILDREN
    profile.markingSortsChildren = true;
#endif
#if CCRS_EPSILON_TIMING
    profile.epsilonTiming = true;
#endif
#if CCRS_DONE_BY_CLOCK
    profile.doneByClock = true;
#endif
#if CCRS_DONE_EARLY
    profile.doneEarly = true;
#endif
#if CCRS_TINY_DURATIONS_LAST_EPSILON
    profile.tinyDurationsLastEpsilon = true;
#endif
#if CCRS_INSTANTS_ARE_ALWAYS_DONE
    profile.instantsAreAlwaysDone = true;
#endif
#if CCRS_SEQUENCE_ENDS_WITH_CLOCK
    profile.sequenceEndsWithClock = true;
#endif
#if CCRS_FOREVER_RESTARTS_EMPTY_LAPS
    profile.foreverRestartsEmptyLaps = true;
#endif
#if CCRS_TINY_FIRST_PART_HAS_A_SHARE
    profile.tinyFirstPartHasAShare = true;
#endif
#if CCRS_EXPO_IN_OUT_MISSES_ITS_ENDS
    profile.expoInOutMissesItsEnds = true;
#endif
#if CCRS_BLANK_SCENE_IS_NOT_ENTERED
    profile.blankSceneIsNotEntered = true;
#endif
#if CCRS_IN_OUT_REVERSE_KEEPS_ITS_RATE
    profile.inOutReverseKeepsItsRate = true;
#endif
#if CCRS_BOUNCE_COMPARES_DOUBLES
    profile.bounceComparesDoubles = true;
#endif
#if CCRS_EXPO_OUT_HAS_NO_COPY
    profile.expoOutHasNoCopy = true;
#endif
#if CCRS_ZERO_DURATIONS_LAST_EPSILON
    profile.zeroDurationsLastEpsilon = true;
#endif
#if CCRS_STEP_DIVIDES_BY_AT_LEAST_EPSILON
    profile.stepDividesByAtLeastEpsilon = true;
#endif
#if CCRS_SEQUENCE_ALWAYS_SPLITS
    profile.sequenceAlwaysSplits = true;
#endif
#if CCRS_STARTS_WITHOUT_TARGET
    profile.startsWithoutTarget = true;
#endif
#if CCRS_PARTS_ARE_LEFT_UNSET
    profile.partsAreLeftUnset = true;
#endif
#if CCRS_REVERSE_TIME_COPIES_ONCE
    profile.reverseTimeCopiesOnce = true;
#endif
#if CCRS_ANIMATE_RESETS_BLEND
    profile.animateResetsBlend = true;
#endif
#if CCRS_FOLLOW_HAS_NO_OFFSET
    profile.followHasNoOffset = true;
#endif
#if CCRS_MANAGER_KEEPS_LONE_NODES
    profile.managerKeepsLoneNodes = true;
#endif
#if CCRS_REPEAT_DROPS_AN_INSTANT
    profile.repeatDropsAnInstant = true;
#endif
#if CCRS_REPEAT_ENDS_ITS_LAST_LAP_TWICE
    profile.repeatEndsItsLastLapTwice = true;
#endif
#if CCRS_TARGETED_ASKS_ITS_ACTION
    profile.targetedAsksItsAction = true;
#endif
#if CCRS_ACTIONS_ARE_FLAT
    profile.actionsAreFlat = true;
#endif
#if CCRS_ACTIONS_HAVE_NO_FLAGS
    profile.actionsHaveNoFlags = true;
#endif
#if CCRS_COPIES_FILL_ZONES
    profile.copiesFillZones = true;
#endif
#if CCRS_GOALS_INHERIT_REVERSE
    profile.goalsInheritReverse = true;
#endif
#if CCRS_COUNTS_ARE_UNSIGNED
    profile.countsAreUnsigned = true;
#endif
#if CCRS_JUMP_OVERWRITES_ITS_GOAL
    profile.jumpOverwritesItsGoal = true;
#endif
#if CCRS_BEZIER_COPY_LOSES_ITS_GOAL
    profile.bezierCopyLosesItsGoal = true;
#endif
#if CCRS_TINT_COPY_TAKES_BYTES
    profile.tintCopyTakesBytes = true;
#endif
#if CCRS_FADES_IGNORE_OPACITY
    profile.fadesIgnoreOpacity = true;
#endif
#if CCRS_REPEAT_ADDS_UP_ITS_LAPS
    profile.repeatAddsUpItsLaps = true;
#endif
#if CCRS_FOREVER_KEEPS_ITS_REMAINDER
    profile.foreverKeepsItsRemainder = true;
#endif
#if CCRS_REVERSE_TIME_SHARES_ITS_ACTION
    profile.reverseTimeSharesItsAction = true;
#endif
#if CCRS_ANIMATE_HAS_NO_INDEX
    profile.animateHasNoIndex = true;
#endif
#if CCRS_FULL_PROGRESS_RESTARTS
    profile.fullProgressRestarts = true;
#endif
#if CCRS_FOLLOW_FORGETS_ITS_WORLD
    profile.followForgetsItsWorld = true;
#endif
#if CCRS_SPLINE_INDEX_IS_UNSIGNED
    profile.splineIndexIsUnsigned = true;
#endif
#if CCRS_CAMERA_IS_THE_NODES
    profile.cameraIsTheNodes = true;
#endif
#if CCRS_REPLACE_ONLY_SWAPS
    profile.replaceOnlySwaps = true;
#endif
#if CCRS_POPPING_LEAVES_AT_ONCE
    profile.poppingLeavesAtOnce = true;
#endif
#if CCRS_EVERY_EXIT_IS_STARTED
    profile.everyExitIsStarted = true;
#endif
#if CCRS_CUES_RETAIN_THEIR_TRANSITION
    profile.cuesRetainTheirTransition = true;
#endif
#if CCRS_SWITCH_SETS_RUNNING_FIRST
    profile.switchSetsRunningFirst = true;
#endif
#if CCRS_RESET_EXITS_INCOMING_SCENE
    profile.resetExitsIncomingScene = true;
#endif
#if CCRS_PAUSE_ALL_LISTS_EVERY_NODE
    profile.pauseAllListsEveryNode = true;
#endif
#if CCRS_MANAGER_CLEARS_FIRST_TO_LAST
    profile.managerClearsFirstToLast = true;
#endif
#if CCRS_REMOVE_ALL_CALLS_NO_OVERRIDE
    profile.removeAllCallsNoOverride = true;
#endif
#if CCRS_TRANSITIONS_COUNT_FINISHES
    profile.transitionsCountFinishes = true;
#endif
#if CCRS_PATCHED_ACTION_START
    profile.patchedActionStart = true;
#endif
#if CCRS_PATCHED_ACTION_STOP
    profile.patchedActionStop = true;
#endif
#if CCRS_PATCHED_INTERVAL_INIT
    profile.patchedIntervalInit = true;
#endif
#if CCRS_PATCHED_INTERVAL_START
    profile.patchedIntervalStart = true;
#endif
#if CCRS_PATCHED_INTERVAL_STEP
    profile.patchedIntervalStep = true;
#endif
#if CCRS_PATCHED_INTERVAL_IS_DONE
    profile.patchedIntervalIsDone = true;
#endif
#if CCRS_PATCHED_SCRIPT_UPDATE
    profile.patchedScriptUpdate = true;
#endif
#if CCRS_PATCHED_INSTANT_STEP
    profile.patchedInstantStep = true;
#endif
    return profile;
}

inline uint32_t possibleCorrections() {
    uint32_t possible = 0;
#if CCRS_MOVES_Repeat && CCRS_MOVES_RepeatForever && CCRS_MOVES_Sequence && CCRS_MOVES_Spawn
    possible |= CCRS_CORRECT_REPEAT_LAPS;
#endif
#if CCRS_MOVES_Repeat && CCRS_MOVES_RepeatForever && CCRS_MOVES_Sequence && CCRS_MOVES_Spawn && CCRS_MOVES_TargetedAction && CCRS_MOVES_ReverseTime && CCRS_MOVES_ActionEase && !CCRS_PATCHED_INTERVAL_STEP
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
#if CCRS_MOVES_Scheduler
    possible |= CCRS_CORRECT_SCHEDULING;
#endif
#if CCRS_MOVES_NodeTree
    possible |= CCRS_CORRECT_LIFECYCLE;
#endif
#if CCRS_MOVES_Sequence && CCRS_MOVES_Spawn && CCRS_MOVES_Repeat && CCRS_MOVES_ReverseTime && CCRS_MOVES_Animate
    possible |= CCRS_CORRECT_BACKWARD_TIME;
#endif
#if CCRS_MOVES_ActionEase && CCRS_MOVES_FadeIn && CCRS_MOVES_FadeOut && CCRS_MOVES_Sequence && CCRS_MOVES_Spawn
    possible |= CCRS_CORRECT_COPIES;
#endif
#if CCRS_MOVES_ActionEase && CCRS_MOVES_CardinalSplineTo && CCRS_MOVES_RepeatForever && CCRS_MOVES_Animate
    possible |= CCRS_CORRECT_EXTREMES;
#endif
#if CCRS_MOVES_RepeatForever && CCRS_MOVES_Animate
    possible |= CCRS_CORRECT_LOOPS;
#endif
#if CCRS_MOVES_CardinalSplineTo && CCRS_MOVES_MoveTo && CCRS_MOVES_ScaleTo && CCRS_MOVES_Follow
    possible |= CCRS_CORRECT_POSITIONS;
#endif
#if CCRS_MOVES_Director && CCRS_MOVES_TransitionScene
    possible |= CCRS_CORRECT_TRANSITIONS;
#endif
#if CCRS_MOVES_Follow
    possible |= CCRS_CORRECT_FOLLOW_BOUNDS;
#endif
#if CCRS_MOVES_EventDispatcher
    possible |= CCRS_CORRECT_EVENTS;
#endif
#if CCRS_MOVES_EventDispatcher
    possible |= CCRS_CORRECT_TOUCHES;
#endif
#if CCRS_MOVES_EventDispatcher
    possible |= CCRS_CORRECT_LISTENER_ORDER;
#endif
#if (CCRS_MOVES_ActionTimeline || defined(CCRS_LACKS_ActionTimeline))
    possible |= CCRS_CORRECT_TIMELINES;
#endif
#if CCRS_MOVES_NodeVisit
    possible |= CCRS_CORRECT_TRANSFORMS;
#endif
    return possible;
}

}  // namespace ccrs_adapter
