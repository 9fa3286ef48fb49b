// The functions of cocos_rs_extras.h that control and show what is running.
#include "2d/CCActionManager.h"
#include "base/CCDirector.h"
#include "extras_support.h"
#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0
#include "debug_inspector.h"
#endif

namespace ccrs {
namespace {

using namespace cocos2d;
using namespace ccrs_adapter;

// Keeps a manager alive for one call, which may run game code.
class Managed {
public:
    explicit Managed(ActionManager* manager)
        : _manager(manager ? manager : Director::getInstance()->getActionManager()), _hold(_manager) {}
    explicit Managed(Action* action) : Managed(ccrs_extras_manager_of(action)) {}
    operator const ManagerState*() const {
#if CCRS_MOVES_ActionManager
        return reinterpret_cast<ManagerState*>(_manager->*CCRS_MEMBER(ActionManager, _currentTarget));
#else
        return nullptr;
#endif
    }

private:
    ActionManager* _manager;
    Hold _hold;
};

const Vector<Scene*>& sceneStack() { return Director::getInstance()->*CCRS_MEMBER(Director, _scenesStack); }

std::string inspection(ActionManager* manager, bool asJson) {
    std::string text;
    if (extrasWork()) ccrs_extras_inspect(manager, asJson, append, &text);
    return text;
}

bool onEnd(Action* action, bool isCancel, const std::function<void()>& callback) {
    return extrasWork() && ccrs_extras_on_end(Managed(action), action, isCancel,
                                              closureOf([callback](float) { return callback(), true; }));
}

}  // namespace

bool popScene(const std::function<Scene*(Scene*)>& through) {
    if (!CCRS_REQUIRE_MOVED(Director)) return false;
    const auto make = [](const void* maker, Node* below) -> Node* {
        const auto& function = *static_cast<const std::function<Scene*(Scene*)>*>(maker);
        return function ? function(static_cast<Scene*>(below)) : nullptr;
    };
    const Hold hold(Director::getInstance());
    return ccrs_extras_pop_through(in(Director::getInstance()), make, &through);
}

size_t getSceneStackDepth() { return static_cast<size_t>(sceneStack().size()); }
std::vector<Scene*> getSceneStack() { return {sceneStack().begin(), sceneStack().end()}; }

bool pauseTree(Node* root) { return extrasWork() && ccrs_extras_set_tree_paused(root, true); }
bool resumeTree(Node* root) { return extrasWork() && ccrs_extras_set_tree_paused(root, false); }
bool isTreePaused(Node* node) { return extrasWork() && ccrs_extras_is_tree_paused(node); }
bool setTimeScale(Node* node, float scale) { return extrasWork() && ccrs_extras_set_time_scale(node, false, scale); }
bool setTreeTimeScale(Node* root, float scale) { return extrasWork() && ccrs_extras_set_time_scale(root, true, scale); }
bool setTreeScalesTimers(Node* root, bool scales) {
    return extrasWork() && ccrs_extras_set_scales_timers(root, scales);
}
float getTimeScale(Node* node) { return extrasWork() ? ccrs_extras_time_scale(node) : 1; }

bool pause(Action* action) { return extrasWork() && ccrs_extras_pause(Managed(action), action); }
bool resume(Action* action) { return extrasWork() && ccrs_extras_resume(Managed(action), action); }
bool isPaused(Action* action) { return extrasWork() && ccrs_extras_is_paused(Managed(action), action); }
bool seek(Action* action, float seconds) { return extrasWork() && ccrs_extras_seek(Managed(action), action, seconds); }
bool finish(Action* action) { return extrasWork() && ccrs_extras_finish(Managed(action), action); }
float getProgress(Action* action) { return extrasWork() ? ccrs_extras_progress(Managed(action), action) : -1; }

bool setSpeed(Action* action, float speed) {
    return extrasWork() && ccrs_extras_set_speed(Managed(action), action, speed);
}
bool setUnscaled(Action* action, bool isUnscaled) {
    return extrasWork() && ccrs_extras_set_unscaled(Managed(action), action, isUnscaled);
}

bool onCancel(Action* action, std::function<void()> callback) {
    return requireThat(!!callback, "ccrs::onCancel: the callback is empty") && onEnd(action, true, callback);
}

bool onComplete(Action* action, std::function<void()> callback) {
    return requireThat(!!callback, "ccrs::onComplete: the callback is empty") && onEnd(action, false, callback);
}

bool onLap(Action* action, std::function<void(unsigned)> callback) {
    if (!requireThat(!!callback, "ccrs::onLap: the callback is empty") || !extrasWork()) return false;
    return ccrs_extras_on_lap(Managed(action), action,
                              closureOf([callback](float lap) { return callback(static_cast<unsigned>(lap)), true; }));
}

ActionInterval* reverseToStart(ActionInterval* action) {
    const Hold hold(action);
    return extrasWork() ? static_cast<ActionInterval*>(ccrs_extras_reverse_to_start(action)) : nullptr;
}

std::string inspect(ActionManager* manager) { return inspection(manager, false); }
std::string inspectJson(ActionManager* manager) { return inspection(manager, true); }
void setScriptLocator(ScriptLocator locator) { scriptLocator() = std::move(locator); }

bool startRecording() {
    if (!extrasWork()) return false;
    ccrs_extras_start_recording(Managed(Director::getInstance()->getActionManager()));
    return true;
}

std::string stopRecording() {
    std::string text;
    if (extrasWork()) ccrs_extras_stop_recording(append, &text);
    return text;
}

}  // namespace ccrs
