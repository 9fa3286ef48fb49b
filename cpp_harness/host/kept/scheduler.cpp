// A plain Scheduler, for a mixed engine in which that unit has stayed in C++. It matches no recorded trace.
#if !CCRS_MOVES_Scheduler
namespace cocos2d {

struct _hashSelectorEntry {
    struct Call {
        void* target;
        std::string key;  // Empty for an update and for a selector.
        SEL_SCHEDULE selector;
        ccSchedulerFunc callback;
        float interval, wait;
        unsigned repeat;
        bool paused;
    };
    std::vector<std::shared_ptr<Call>> calls;

    template <class Test>
    bool has(Test test) const {
        return std::any_of(calls.begin(), calls.end(), test);
    }

    template <class Test>
    void remove(Test test) {
        calls.erase(std::remove_if(calls.begin(), calls.end(), test), calls.end());
    }

    void add(const Call& call) { calls.push_back(std::make_shared<Call>(call)); }

    void setPaused(void* target, bool paused) {
        for (const auto& call : calls)
            if (call->target == target) call->paused = paused;
    }
};

#define KEPT_CALL(condition) [&](const std::shared_ptr<_hashSelectorEntry::Call>& call) { return condition; }
#define KEPT_NAMED(name, method) KEPT_CALL(call->target == target && call->key == name && call->selector == method)

Scheduler::Scheduler() : _timeScale(1), _currentTarget(new _hashSelectorEntry()) {}
Scheduler::~Scheduler() { delete _currentTarget; }

void Scheduler::update(float dt) {
    const auto calls = _currentTarget->calls;
    for (const auto& due : calls) {
        if (!_currentTarget->has(KEPT_CALL(call == due)) || due->paused || (due->wait -= dt * _timeScale) > 0) continue;
        due->wait = due->interval;
        if (due->repeat-- == 0) _currentTarget->remove(KEPT_CALL(call == due));
        due->callback(due->interval > 0 ? due->interval : dt * _timeScale);
    }
}

void Scheduler::schedulePerFrame(const ccSchedulerFunc& callback, void* target, int, bool paused) {
    schedule(callback, target, 0, CC_REPEAT_FOREVER, 0, paused, "");
}

void Scheduler::schedule(const ccSchedulerFunc& callback, void* target, float interval, unsigned repeat, float delay,
                         bool paused, const std::string& key) {
    unschedule(key, target);
    _currentTarget->add({target, key, nullptr, callback, interval, delay > 0 ? delay : interval, repeat, paused});
}

void Scheduler::schedule(SEL_SCHEDULE selector, Ref* target, float interval, unsigned repeat, float delay,
                         bool paused) {
    unschedule(selector, target);
    const auto callback = [=](float dt) { (target->*selector)(dt); };
    _currentTarget->add({target, "", selector, callback, interval, delay > 0 ? delay : interval, repeat, paused});
}

bool Scheduler::isScheduled(const std::string& key, const void* target) const {
    return _currentTarget->has(KEPT_NAMED(key, nullptr));
}

bool Scheduler::isScheduled(SEL_SCHEDULE selector, const Ref* target) const {
    return _currentTarget->has(KEPT_NAMED("", selector));
}

void Scheduler::unschedule(const std::string& key, void* target) { _currentTarget->remove(KEPT_NAMED(key, nullptr)); }
void Scheduler::unschedule(SEL_SCHEDULE selector, Ref* target) { _currentTarget->remove(KEPT_NAMED("", selector)); }
void Scheduler::unscheduleUpdate(void* target) { unschedule("", target); }
void Scheduler::unscheduleAllForTarget(void* target) { _currentTarget->remove(KEPT_CALL(call->target == target)); }
void Scheduler::unscheduleAll() { _currentTarget->calls.clear(); }

void Scheduler::pauseTarget(void* target) { _currentTarget->setPaused(target, true); }
void Scheduler::resumeTarget(void* target) { _currentTarget->setPaused(target, false); }

bool Scheduler::isTargetPaused(void* target) {
    return _currentTarget->has(KEPT_CALL(call->target == target && call->paused));
}

}  // namespace cocos2d
#endif
