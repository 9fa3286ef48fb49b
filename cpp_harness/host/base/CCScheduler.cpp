#include "base/CCScheduler.h"

namespace cocos2d {

const int Scheduler::PRIORITY_SYSTEM = INT_MIN;
const int Scheduler::PRIORITY_NON_SYSTEM_MIN = INT_MIN + 1;

struct Scheduler::Timer {
    TimerName name;
    ccSchedulerFunc callback;
    float interval;
    unsigned repeat;
    float delay;
    bool started = false, removed = false;
    float elapsed = 0;
    unsigned fired = 0;

    Timer(const TimerName& id, const ccSchedulerFunc& body, float period, unsigned repeats, float wait)
        : name(id), callback(body), interval(period), repeat(repeats), delay(wait) {}
    bool exhausted() const { return repeat != CC_REPEAT_FOREVER && fired > repeat; }
};

void Scheduler::schedulePerFrame(const ccSchedulerFunc& callback, void* target, int priority, bool paused) {
    if (_updateOf.count(target) && _updateOf[target]->priority == priority) return;
    unscheduleUpdate(target);
    std::list<Update>& band = _bands[(priority >= 0) + (priority > 0)];
    auto place = band.end();
    while (place != band.begin() && std::prev(place)->priority > priority) --place;
    _updateOf[target] = &*band.insert(place, Update{callback, target, priority, paused});
}

void Scheduler::unscheduleUpdate(void* target) {
    if (!_updateOf.count(target)) return;
    _updateOf[target]->target = nullptr;
    _updateOf.erase(target);
}

void Scheduler::schedule(const ccSchedulerFunc& callback, void* target, float interval, unsigned repeat, float delay,
                         bool paused, const std::string& key) {
    addTimer(Timer({key, nullptr}, callback, interval, repeat, delay), target, paused);
}

void Scheduler::schedule(SEL_SCHEDULE selector, Ref* target, float interval, unsigned repeat, float delay,
                         bool paused) {
    addTimer(
        Timer({"", selector}, [=](float dt) { (target->*selector)(dt); }, interval, repeat, delay), target, paused);
}

// A timer that is already there starts afresh, and keeps its callback.
void Scheduler::addTimer(const Timer& timer, void* target, bool paused) {
    if (Timer* old = findTimer(timer.name, target)) {
        old->interval = timer.interval;
        old->repeat = timer.repeat;
        old->delay = timer.delay;
        old->started = false;
        old->fired = 0;
        return;
    }
    if (!_timersOf.count(target)) {
        _timers.push_back(Timers{target, paused, {}, 0});
        _timersOf[target] = &_timers.back();
    }
    _timersOf[target]->list.push_back(std::make_shared<Timer>(timer));
}

Scheduler::Timer* Scheduler::findTimer(const TimerName& name, const void* target) const {
    if (!_timersOf.count(target)) return nullptr;
    for (const auto& timer : _timersOf.at(target)->list)
        if (timer->name == name && !timer->exhausted()) return timer.get();
    return nullptr;
}

void Scheduler::removeTimer(const TimerName& name, void* target) {
    if (!_timersOf.count(target)) return;
    Timers& timers = *_timersOf[target];
    for (size_t index = 0; index < timers.list.size(); ++index) {
        const std::shared_ptr<Timer> timer = timers.list[index];
        if (timer->name != name) continue;
        timer->removed = true;
        timers.list.erase(timers.list.begin() + static_cast<ptrdiff_t>(index));
        timers.next -= index < timers.next;
        return retireIfEmpty(timers);
    }
}

// The target whose timers are running keeps its place in the order until they have all run.
void Scheduler::retireIfEmpty(Timers& timers) {
    if (!timers.list.empty() || &timers == _running) return;
    _timersOf.erase(timers.target);
    timers.target = nullptr;
}

void Scheduler::unscheduleAllForTarget(void* target) {
    if (_timersOf.count(target)) {
        Timers& timers = *_timersOf[target];
        std::vector<std::shared_ptr<Timer>> removed;
        removed.swap(timers.list);
        for (const auto& timer : removed) timer->removed = true;
        retireIfEmpty(timers);
    }
    unscheduleUpdate(target);
}

void Scheduler::unscheduleAllWithMinPriority(int priority) {
    for (Timers& timers : _timers) unscheduleAllForTarget(timers.target);
    for (auto& band : _bands)
        for (Update& entry : band)
            if (entry.priority >= priority) unscheduleUpdate(entry.target);
}

void Scheduler::setPaused(void* target, bool paused) {
    if (_timersOf.count(target)) _timersOf[target]->paused = paused;
    if (_updateOf.count(target)) _updateOf[target]->paused = paused;
}

bool Scheduler::isTargetPaused(void* target) {
    if (_timersOf.count(target)) return _timersOf[target]->paused;
    return _updateOf.count(target) && _updateOf[target]->paused;
}

std::set<void*> Scheduler::pauseAllTargets() {
    std::set<void*> targets;
    for (const auto& entry : _timersOf) targets.insert(entry.second->target);
    for (const auto& entry : _updateOf) targets.insert(entry.second->target);
    for (void* target : targets) pauseTarget(target);
    return targets;
}

void Scheduler::resumeTargets(const std::set<void*>& targets) {
    for (void* target : targets) resumeTarget(target);
}

void Scheduler::performFunctionInCocosThread(std::function<void()> function) {
    std::lock_guard<std::mutex> lock(_postedLock);
    _posted.push_back(std::move(function));
}

// An entry's successor is chosen before it runs, so what the last one adds waits a frame.
void Scheduler::runUpdates(std::list<Update>& band, float dt) {
    for (auto next = band.begin(); next != band.end();) {
        const Update& entry = *next;
        next = std::find_if(std::next(next), band.end(), [](const Update& later) { return later.target; });
        if (entry.target && !entry.paused) entry.callback(dt);
    }
}

// A timer's first frame only starts it. With no interval, it fires once a frame.
void Scheduler::runTimer(Timer& timer, void* target, float dt) {
    if (!timer.started) {
        timer.started = true;
        timer.elapsed = 0;
        return;
    }
    const auto fire = [&](float span) {
        ++timer.fired;
        timer.callback(span);
        timer.elapsed -= span;
        if (timer.exhausted()) removeTimer(timer.name, target);
        return timer.started && !timer.exhausted() && !timer.removed;
    };
    timer.elapsed += dt;
    if (timer.delay > 0) {
        if (timer.elapsed < timer.delay) return;
        const bool goesOn = fire(timer.delay);
        timer.delay = 0;
        if (!goesOn) return;
    }
    const float span = timer.interval > 0 ? timer.interval : timer.elapsed;
    while (timer.elapsed >= span && fire(span) && timer.elapsed > 0) {
    }
}

void Scheduler::runTimers(Timers& timers, float dt) {
    if (!timers.target) return;
    _running = &timers;
    if (!timers.paused) {
        for (timers.next = 0; timers.next < timers.list.size();) {
            const std::shared_ptr<Timer> timer = timers.list[timers.next++];
            runTimer(*timer, timers.target, dt);
        }
    }
    _running = nullptr;
    retireIfEmpty(timers);
}

void Scheduler::update(float dt) {
    struct Nesting {
        int& depth;
        ~Nesting() { --depth; }
    } nesting{++_depth};

    dt *= _timeScale;
    for (auto& band : _bands) runUpdates(band, dt);
    for (Timers& timers : _timers) runTimers(timers, dt);
    if (_depth == 1) {
        for (auto& band : _bands) band.remove_if([](const Update& entry) { return !entry.target; });
        _timers.remove_if([](const Timers& timers) { return !timers.target; });
    }

    std::vector<std::function<void()>> posted;
    {
        std::lock_guard<std::mutex> lock(_postedLock);
        posted.swap(_posted);
    }
    for (const auto& function : posted) function();
}

}  // namespace cocos2d
