// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "scheduler_calls.h"

namespace cocos2d {

#if CCRS_MOVES_Scheduler
Scheduler::Scheduler() : _timeScale(1), _currentTarget(static_cast<decltype(_currentTarget)>(ccrs_adapter::newState(ccrs_adapter::in(this)))) {
    
}
Scheduler::~Scheduler() {
    unscheduleAll();
    ccrs_adapter::ccrs_engine_scheduler_free(ccrs_adapter::state(ccrs_adapter::in(this)));
}
void Scheduler::update(float dt) {
    ccrs_adapter::update(this, dt);
}
void Scheduler::schedulePerFrame(const ccSchedulerFunc& callback, void* target, int priority, bool paused) {
    ccrs_adapter::addUpdate(ccrs_adapter::in(this), target, priority, paused, callback);
}
void Scheduler::unscheduleUpdate(void* target) {
    ccrs_adapter::ccrs_engine_scheduler_remove_update(ccrs_adapter::state(ccrs_adapter::in(this)), target);
}
void Scheduler::schedule(const ccSchedulerFunc& callback, void* target, float interval, unsigned repeat, float delay, bool paused, ccrs_adapter::Text key) {
    ccrs_adapter::addTimer(ccrs_adapter::in(this), target, key, callback, {interval, repeat, delay}, paused);
}
void Scheduler::schedule(const ccSchedulerFunc& callback, void* target, float interval, bool paused, ccrs_adapter::Text key) {
    schedule(callback, target, interval, CC_REPEAT_FOREVER, 0, paused, key);
}
void Scheduler::schedule(SEL_SCHEDULE selector, Ref* target, float interval, unsigned repeat, float delay, bool paused) {
    ccrs_adapter::addTimer(ccrs_adapter::in(this), target, selector, {interval, repeat, delay}, paused);
}
void Scheduler::schedule(SEL_SCHEDULE selector, Ref* target, float interval, bool paused) {
    schedule(selector, target, interval, CC_REPEAT_FOREVER, 0, paused);
}
#if !CCRS_TIMERS_KEEP_THEIR_TIME
bool Scheduler::isScheduled(ccrs_adapter::Text key, const void* target) const {
    return ccrs_adapter::hasTimer(ccrs_adapter::in(this), target, key);
}
#endif
#if !CCRS_TIMERS_KEEP_THEIR_TIME
bool Scheduler::isScheduled(SEL_SCHEDULE selector, const Ref* target) const {
    return ccrs_adapter::hasTimer(ccrs_adapter::in(this), target, selector);
}
#endif
void Scheduler::unschedule(ccrs_adapter::Text key, void* target) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_scheduler_remove_timer(ccrs_adapter::state(ccrs_adapter::in(this)), target, ccrs_adapter::timerName(key)); });
}
void Scheduler::unschedule(SEL_SCHEDULE selector, Ref* target) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_scheduler_remove_timer(ccrs_adapter::state(ccrs_adapter::in(this)), target, ccrs_adapter::timerName(selector)); });
}
void Scheduler::unscheduleAllForTarget(void* target) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::forgetIfDying(target); ccrs_adapter::ccrs_engine_scheduler_remove_target(ccrs_adapter::state(ccrs_adapter::in(this)), target); });
}
void Scheduler::unscheduleAllWithMinPriority(int priority) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_scheduler_remove_all(ccrs_adapter::state(ccrs_adapter::in(this)), priority); });
}
void Scheduler::unscheduleAll() {
    unscheduleAllWithMinPriority(PRIORITY_SYSTEM);
}
void Scheduler::pauseTarget(void* target) {
    ccrs_adapter::ccrs_engine_scheduler_set_paused(ccrs_adapter::state(ccrs_adapter::in(this)), target, true);
}
void Scheduler::resumeTarget(void* target) {
    ccrs_adapter::ccrs_engine_scheduler_set_paused(ccrs_adapter::state(ccrs_adapter::in(this)), target, false);
}
bool Scheduler::isTargetPaused(void* target) {
    return ccrs_adapter::ccrs_engine_scheduler_is_paused(ccrs_adapter::state(ccrs_adapter::in(this)), target);
}
std::set<void*> Scheduler::pauseAllTargetsWithMinPriority(int priority) {
    std::set<void*> paused;
    ccrs_adapter::ccrs_engine_scheduler_pause_all(ccrs_adapter::state(ccrs_adapter::in(this)), priority, ccrs_adapter::insertTarget, &paused);
    return paused;
}
std::set<void*> Scheduler::pauseAllTargets() {
    return pauseAllTargetsWithMinPriority(PRIORITY_SYSTEM);
}
void Scheduler::resumeTargets(const std::set<void*>& targets) {
    for (void* target : targets) resumeTarget(target);
}
#if !CCRS_TIMERS_KEEP_THEIR_TIME && !CCRS_SCHEDULER_HAS_NEW_NAMES
void Scheduler::performFunctionInCocosThread(std::function<void()> function) {
    ccrs_adapter::post(this, std::move(function));
}
#endif
#if !CCRS_UNSCHEDULING_LINGERS && !CCRS_SCHEDULER_HAS_NEW_NAMES
void Scheduler::removeAllFunctionsToBePerformedInCocosThread() {
    ccrs_adapter::removePosted(this);
}
#endif
#if CC_ENABLE_SCRIPT_BINDING
unsigned Scheduler::scheduleScriptFunc(unsigned handler, float interval, bool paused) {
    return ccrs_adapter::addScript(ccrs_adapter::in(this), handler, interval, paused);
}
#endif
#if CC_ENABLE_SCRIPT_BINDING
void Scheduler::unscheduleScriptEntry(unsigned id) {
    ccrs_adapter::ccrs_engine_scheduler_remove_script(ccrs_adapter::state(ccrs_adapter::in(this)), id);
}
#endif
#if CCRS_TIMERS_KEEP_THEIR_TIME
bool Scheduler::isScheduled(const std::string& key, void* target) {
    return ccrs_adapter::hasTimer(ccrs_adapter::in(this), target, key);
}
#endif
#if CCRS_TIMERS_KEEP_THEIR_TIME
bool Scheduler::isScheduled(SEL_SCHEDULE selector, Ref* target) {
    return ccrs_adapter::hasTimer(ccrs_adapter::in(this), target, selector);
}
#endif
#if CCRS_TIMERS_KEEP_THEIR_TIME && !CCRS_SCHEDULER_HAS_NEW_NAMES
void Scheduler::performFunctionInCocosThread(const std::function<void()>& function) {
    ccrs_adapter::post(this, function);
}
#endif
#if CCRS_SCHEDULER_HAS_NEW_NAMES
void Scheduler::runOnAxmolThread(std::function<void()> function) {
    ccrs_adapter::post(this, std::move(function));
}
#endif
#if CCRS_SCHEDULER_HAS_NEW_NAMES
void Scheduler::removeAllPendingActions() {
    ccrs_adapter::removePosted(this);
}
#endif
#endif

}  // namespace cocos2d
