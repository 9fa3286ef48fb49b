// The Scheduler's declarations.
#pragma once

#include <mutex>
#include <set>

#include "base/CCRef.h"

namespace cocos2d {

using ccSchedulerFunc = std::function<void(float)>;

class Scheduler : public Ref {
public:
    static const int PRIORITY_SYSTEM;
    static const int PRIORITY_NON_SYSTEM_MIN;

    Scheduler();
    ~Scheduler() override;
    float getTimeScale() { return _timeScale; }
    void setTimeScale(float scale) { _timeScale = scale; }
    void update(float dt);

    template <class T>
    void scheduleUpdate(T* target, int priority, bool paused) {
        schedulePerFrame([target](float dt) { target->update(dt); }, target, priority, paused);
    }
    void schedule(const ccSchedulerFunc& callback, void* target, float interval, unsigned repeat, float delay,
                  bool paused, const std::string& key);
    void schedule(const ccSchedulerFunc& callback, void* target, float interval, bool paused, const std::string& key);
    void schedule(SEL_SCHEDULE selector, Ref* target, float interval, unsigned repeat, float delay, bool paused);
    void schedule(SEL_SCHEDULE selector, Ref* target, float interval, bool paused);
#if STANDIN_TIMERS_KEEP_THEIR_TIME
    bool isScheduled(const std::string& key, void* target);
    bool isScheduled(SEL_SCHEDULE selector, Ref* target);
    void performFunctionInCocosThread(const std::function<void()>& function);
#else
    bool isScheduled(const std::string& key, const void* target) const;
    bool isScheduled(SEL_SCHEDULE selector, const Ref* target) const;
    void performFunctionInCocosThread(std::function<void()> function);
#endif
#if !STANDIN_UNSCHEDULING_LINGERS
    void removeAllFunctionsToBePerformedInCocosThread();
#endif
#if CC_ENABLE_SCRIPT_BINDING
    unsigned scheduleScriptFunc(unsigned handler, float interval, bool paused);
    void unscheduleScriptEntry(unsigned id);
#endif

    void unschedule(const std::string& key, void* target);
    void unschedule(SEL_SCHEDULE selector, Ref* target);
    void unscheduleUpdate(void* target);
    void unscheduleAllForTarget(void* target);
    void unscheduleAllWithMinPriority(int priority);
    void unscheduleAll();

    void pauseTarget(void* target);
    void resumeTarget(void* target);
    bool isTargetPaused(void* target);
    std::set<void*> pauseAllTargets();
    std::set<void*> pauseAllTargetsWithMinPriority(int priority);
    void resumeTargets(const std::set<void*>& targets);

protected:
    void schedulePerFrame(const ccSchedulerFunc& callback, void* target, int priority, bool paused);

    float _timeScale;
    struct _hashSelectorEntry* _currentTarget;
    std::vector<std::function<void()>> _functionsToPerform;
    std::mutex _performMutex;
};

}  // namespace cocos2d
