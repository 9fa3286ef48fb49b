// Per-frame updates in order of priority, then timers in the order in which their targets first had one.
#pragma once

#include <list>
#include <mutex>
#include <set>
#include <unordered_map>

#include "base/CCRef.h"

namespace cocos2d {

using ccSchedulerFunc = std::function<void(float)>;

class Scheduler : public Ref {
public:
    static const int PRIORITY_SYSTEM;
    static const int PRIORITY_NON_SYSTEM_MIN;

    float getTimeScale() { return _timeScale; }
    void setTimeScale(float scale) { _timeScale = scale; }
    void update(float dt);

    template <class T>
    void scheduleUpdate(T* target, int priority, bool paused) {
        schedulePerFrame([target](float dt) { target->update(dt); }, target, priority, paused);
    }
    void schedule(const ccSchedulerFunc& callback, void* target, float interval, unsigned repeat, float delay,
                  bool paused, const std::string& key);
    void schedule(const ccSchedulerFunc& callback, void* target, float interval, bool paused, const std::string& key) {
        schedule(callback, target, interval, CC_REPEAT_FOREVER, 0, paused, key);
    }
    void schedule(SEL_SCHEDULE selector, Ref* target, float interval, unsigned repeat, float delay, bool paused);
    void schedule(SEL_SCHEDULE selector, Ref* target, float interval, bool paused) {
        schedule(selector, target, interval, CC_REPEAT_FOREVER, 0, paused);
    }
    bool isScheduled(const std::string& key, const void* target) const { return findTimer({key, nullptr}, target); }
    bool isScheduled(SEL_SCHEDULE selector, const Ref* target) const { return findTimer({"", selector}, target); }

    void unschedule(const std::string& key, void* target) { removeTimer({key, nullptr}, target); }
    void unschedule(SEL_SCHEDULE selector, Ref* target) { removeTimer({"", selector}, target); }
    void unscheduleUpdate(void* target);
    void unscheduleAllForTarget(void* target);
    void unscheduleAllWithMinPriority(int priority);
    void unscheduleAll() { unscheduleAllWithMinPriority(PRIORITY_SYSTEM); }

    void pauseTarget(void* target) { setPaused(target, true); }
    void resumeTarget(void* target) { setPaused(target, false); }
    bool isTargetPaused(void* target);
    std::set<void*> pauseAllTargets();
    void resumeTargets(const std::set<void*>& targets);

    void performFunctionInCocosThread(std::function<void()> function);

private:
    struct Update {
        ccSchedulerFunc callback;
        void* target;  // Null once unscheduled.
        int priority;
        bool paused;
    };
    using TimerName = std::pair<std::string, SEL_SCHEDULE>;
    struct Timer;
    struct Timers {
        void* target;  // Null once the last timer has gone.
        bool paused;
        std::vector<std::shared_ptr<Timer>> list;
        size_t next;
    };

    void schedulePerFrame(const ccSchedulerFunc& callback, void* target, int priority, bool paused);
    void addTimer(const Timer& timer, void* target, bool paused);
    Timer* findTimer(const TimerName& name, const void* target) const;
    void removeTimer(const TimerName& name, void* target);
    void retireIfEmpty(Timers& timers);
    void setPaused(void* target, bool paused);
    void runUpdates(std::list<Update>& band, float dt);
    void runTimers(Timers& timers, float dt);
    void runTimer(Timer& timer, void* target, float dt);

    float _timeScale = 1;
    std::list<Update> _bands[3];  // Negative, zero and positive priorities.
    std::list<Timers> _timers;
    std::unordered_map<const void*, Update*> _updateOf;
    std::unordered_map<const void*, Timers*> _timersOf;
    Timers* _running = nullptr;
    int _depth = 0;
    std::mutex _postedLock;
    std::vector<std::function<void()>> _posted;
};

}  // namespace cocos2d
