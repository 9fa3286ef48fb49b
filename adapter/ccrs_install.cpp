// Describes this build of the engine to Rust, once.
#include <atomic>
#include <thread>

#include "base/ccMacros.h"
#include "ccrs_install_config.h"
#include "engine_profile.h"
#include "grid_calls.h"
#if !CCRS_IS_2X
#include "tree_table.h"
#include "visit_table.h"
#endif

#ifdef CCRS_INTERFACE
// Only a library with this adapter's interface defines the name, so no other links.
extern "C" void CCRS_INTERFACE();
#endif

namespace ccrs_adapter {
namespace {

static_assert(sizeof(cocos2d::Vec2) == sizeof(Pair) && sizeof(cocos2d::Vec3) == sizeof(Triple),
              "cocos-rs needs the engine's vectors to have no added fields");

const bool installedAtStart = (install(), true);

}  // namespace

void writeLog(const char* line) {
#ifdef AX_CORE_PROFILE
    // This build of axmol has dropped the function that logs at every level.
    AXLOGW("{}", line);
#else
    cocos2d::log("%s", line);
#endif
}

bool isInstalled = false;

void install() {
    if (isInstalled) return;
    isInstalled = true;
#ifdef CCRS_INTERFACE
    CCRS_INTERFACE();
#endif
    placeFields();

    Calls calls = {};
    calls.log = writeLog;
    calls.classify = classify;
    calls.node = nodeCalls();
    calls.action = actionCalls();
    calls.grid = gridCalls();
    calls.scene = sceneCalls();
#if CCRS_MOVES_NodeTree
    calls.tree = treeCalls();
#endif
    ccrs_engine_attach(&calls, engineProfile(), CCRS_DEFAULT_CORRECTIONS, possibleCorrections());
#if CCRS_MOVES_NodeVisit
    const VisitCalls ofVisits = visitCalls();
    ccrs_engine_attach_visit(&ofVisits);
#endif
    static_cast<void>(installedAtStart);
}

// The first thread to get here is the Director's, since making the Director makes an ActionManager.
static std::atomic<std::thread::id>& directorsThread() {
    static std::atomic<std::thread::id> thread(std::this_thread::get_id());
    return thread;
}

void moveToThisThread() { directorsThread() = std::this_thread::get_id(); }

bool isDirectorsThread() { return std::this_thread::get_id() == directorsThread().load(); }

void checkThread() {
    static std::atomic<bool> isReported(false);
    if (!isDirectorsThread() && !isReported.exchange(true)) ccrs_engine_report_thread();
}

}  // namespace ccrs_adapter
