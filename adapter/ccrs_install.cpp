// Describes this build of the engine to Rust, once.
#include <atomic>
#include <thread>

#include "base/ccMacros.h"
#include "ccrs_adapter.h"
#include "cocos_rs.h"

#ifdef CCRS_INTERFACE
// Only a library with this adapter's interface defines the name, so no other links.
extern "C" void CCRS_INTERFACE();
#endif

namespace ccrs_adapter {
namespace {

// C++ leaves the order open, and the engine copies a group's two parts as arguments of one call.
bool evaluatesLastArgumentFirst() {
    int evaluated = 0;
    const auto next = [&evaluated] { return evaluated++; };
    bool (*volatile isReversed)(int, int) = [](int first, int second) { return second < first; };
    return isReversed(next(), next());
}

// C++ leaves this open too, and a fade or a tint that overshoots shows it.
bool castsNegativesToZero() {
    const volatile float negative = -2;
    const volatile uint8_t byte = static_cast<uint8_t>(negative);
    return byte == 0;
}

const bool installedAtStart = (install(), true);

}  // namespace

bool isInstalled = false;

void install() {
    if (isInstalled) return;
    isInstalled = true;
#ifdef CCRS_INTERFACE
    CCRS_INTERFACE();
#endif
    placeFields();

    const Calls calls = {[](const char* message) { cocos2d::log("%s", message); }, classify, nodeCalls(), actionCalls(), sceneCalls()};
    Profile profile = {};
    profile.epsilonTiming = CCRS_EPSILON_TIMING;
    profile.stackDropsTopFirst = CCRS_STACK_DROPS_TOP_FIRST;
    profile.hasForeignLists = !(CCRS_MOVES_Sequence && CCRS_MOVES_Spawn);
    profile.lastArgumentFirst = evaluatesLastArgumentFirst();
    profile.negativesCastToZero = castsNegativesToZero();
#if CC_ENABLE_STACKABLE_ACTIONS
    profile.stackable = true;
#endif
#if CC_USE_PHYSICS
    profile.physics = true;
#endif

    // A correction spans several units, and would be wrong if only some had moved.
    const bool lists = CCRS_MOVES_Sequence && CCRS_MOVES_Spawn, repeats = CCRS_MOVES_Repeat && CCRS_MOVES_RepeatForever;
    uint32_t possible = 0;
    if (repeats && lists) possible |= CCRS_CORRECT_REPEAT_LAPS;
    if (repeats && lists && CCRS_MOVES_TargetedAction && CCRS_MOVES_ReverseTime && CCRS_MOVES_ActionEase) possible |= CCRS_CORRECT_NESTED_FOREVER;
    if (repeats && lists && CCRS_MOVES_ActionManager && CCRS_MOVES_Animate && CCRS_MOVES_RemoveSelf) possible |= CCRS_CORRECT_IMMEDIATE_STOP;
    if (CCRS_MOVES_FadeTo && CCRS_MOVES_TintTo && CCRS_MOVES_TintBy) possible |= CCRS_CORRECT_COLOR_RANGE;
    if (CCRS_MOVES_ActionEase) possible |= CCRS_CORRECT_EASE_ENDS;
    if (CCRS_MOVES_Director && CCRS_MOVES_TransitionScene && CCRS_MOVES_ActionManager) possible |= CCRS_CORRECT_SCENE_SWITCHING;
    ccrs_engine_attach(&calls, profile, CCRS_DEFAULT_CORRECTIONS, possible);
    static_cast<void>(installedAtStart);
}

// The first thread to get here is the Director's, since making the Director makes an ActionManager.
void checkThread() {
    static const std::thread::id directors = std::this_thread::get_id();
    static std::atomic<bool> isReported(false);
    if (std::this_thread::get_id() != directors && !isReported.exchange(true)) ccrs_engine_report_thread();
}

}  // namespace ccrs_adapter
