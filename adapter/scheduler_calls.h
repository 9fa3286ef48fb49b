// Hands a Scheduler's callbacks to Rust. Its `_currentTarget` points at the state that Rust keeps.
#pragma once

#include <typeinfo>

#include "2d/CCNode.h"
#include "base/CCScheduler.h"
#include "base/CCScriptSupport.h"
#include "manager_state.h"

#if CCRS_MOVES_Scheduler
namespace ccrs_adapter {

inline const SchedulerState* state(cocos2d::Scheduler* scheduler) {
    return reinterpret_cast<SchedulerState*>(scheduler->*CCRS_MEMBER(Scheduler, _currentTarget));
}

template <class Callable>
GameCallback owning(Callable* callable) {
    return {{[](void* object, float dt) { (*static_cast<Callable*>(object))(dt); }, callable},
            [](void* object) { delete static_cast<Callable*>(object); }};
}

// The update of a node or a manager is called without its std::function, which saves one indirect call of three. That
// function's type has no name, and is learnt from a call of the engine's template that schedules nothing.
inline void addUpdate(cocos2d::Scheduler* scheduler, void* target, int priority, bool paused,
                      const cocos2d::ccSchedulerFunc& update) {
    using cocos2d::ActionManager;
    static const std::type_info *ofNodes = nullptr, *ofManagers = nullptr, **learning = nullptr;
    const std::type_info& type = update.target_type();
    if (learning) return void(*learning = &type);
    if (!ofNodes) {
        learning = &ofNodes, scheduler->scheduleUpdate<cocos2d::Node>(nullptr, 0, false);
        learning = &ofManagers, scheduler->scheduleUpdate<ActionManager>(nullptr, 0, false);
        learning = nullptr;
    }
    GameCallback callback = {{updateNode, target}, [](void*) {}};
    if (type != *ofNodes) {
        if (type == *ofManagers && target && isOfNoSubclass(*static_cast<ActionManager*>(target)))
            callback.call.function = updateManager;
        else
            callback = owning(new cocos2d::ccSchedulerFunc(update));
    }
    ccrs_engine_scheduler_add_update(state(scheduler), target, priority, paused, callback);
}

inline void insertTarget(void* set, void* target) { static_cast<std::set<void*>*>(set)->insert(target); }

// Timers

template <class Key>
TimerName timerName(const Key& key) {
    return {key.data(), key.size(), nullptr};
}

inline TimerName timerName(const cocos2d::SEL_SCHEDULE& selector) {
    return {&selector, selector ? sizeof selector : 0, [](const void* one, const void* other) {
                return *static_cast<const cocos2d::SEL_SCHEDULE*>(one) ==
                       *static_cast<const cocos2d::SEL_SCHEDULE*>(other);
            }};
}

struct KeyedTimer {
    cocos2d::ccSchedulerFunc function;
    std::string name;
    void operator()(float dt) const { function ? function(dt) : void(); }
};

struct SelectorTimer {
    cocos2d::Ref* target;
    cocos2d::SEL_SCHEDULE name;
    void operator()(float dt);
};

#if CCRS_UNSCHEDULING_LINGERS
// In these releases a timer goes on catching up once it is unscheduled, even if its call has freed the target.
struct SelectorCall {
    SelectorTimer& timer;
    SelectorCall* const outer;
    explicit SelectorCall(SelectorTimer& called) : timer(called), outer(innermost()) { innermost() = this; }
    ~SelectorCall() { innermost() = outer; }
    static SelectorCall*& innermost() {
        static SelectorCall* call = nullptr;
        return call;
    }
};

inline void forgetIfDying(void* target) {
    for (SelectorCall* call = SelectorCall::innermost(); call && target; call = call->outer)
        if (call->timer.target == target && call->timer.target->getReferenceCount() == 0) call->timer.target = nullptr;
}
#else
inline void forgetIfDying(void*) {}
#endif

inline void SelectorTimer::operator()(float dt) {
#if CCRS_UNSCHEDULING_LINGERS
    const SelectorCall call(*this);
#endif
    if (target && name) (target->*name)(dt);
}

// `make` is called only if the name is new, since copying a callback runs game code.
template <class Make>
void addMadeTimer(cocos2d::Scheduler* scheduler, void* target, TimerName name, Timing timing, bool paused,
                  const Make& make) {
    const auto keepTimer = [](const void* source, TimerName* ownName) -> GameCallback {
        const auto timer = (*static_cast<const Make*>(source))();
        *ownName = timerName(timer->name);
        return owning(timer);
    };
    ccrs_engine_scheduler_add_timer(state(scheduler), target, &name, &timing, paused, keepTimer, &make);
}

template <class Key>
void addTimer(cocos2d::Scheduler* scheduler, void* target, const Key& key, const cocos2d::ccSchedulerFunc& function,
              Timing timing, bool paused) {
    addMadeTimer(scheduler, target, timerName(key), timing, paused,
                 [&] { return new KeyedTimer{function, std::string(key)}; });
}

inline void addTimer(cocos2d::Scheduler* scheduler, cocos2d::Ref* target, cocos2d::SEL_SCHEDULE selector, Timing timing,
                     bool paused) {
    addMadeTimer(scheduler, target, timerName(selector), timing, paused,
                 [=] { return new SelectorTimer{target, selector}; });
}

template <class Name>
bool hasTimer(cocos2d::Scheduler* scheduler, const void* target, const Name& name) {
    return ccrs_engine_scheduler_has_timer(state(scheduler), const_cast<void*>(target), timerName(name));
}

#if CC_ENABLE_SCRIPT_BINDING
// The engine's entry numbers the timer, sends the script's event, and frees its handler.
inline unsigned addScript(cocos2d::Scheduler* scheduler, unsigned handler, float interval, bool paused) {
    using Entry = cocos2d::SchedulerScriptHandlerEntry;
    Entry* entry = Entry::create(static_cast<int>(handler), interval, paused);
    entry->retain();
    const GameCallback callback = {
        {[](void* it, float dt) { static_cast<Entry*>(it)->getTimer()->trigger(dt); }, entry},
        [](void* it) { static_cast<Entry*>(it)->release(); }};
    const unsigned id = static_cast<unsigned>(entry->getEntryId());
    ccrs_engine_scheduler_add_script(state(scheduler), id, interval, paused, callback);
    return id;
}
#endif

// Posted functions wait in the engine's own list, under its own lock.

using Functions = std::vector<std::function<void()>>;

inline Functions& postedTo(cocos2d::Scheduler* scheduler) {
#if CCRS_SCHEDULER_HAS_NEW_NAMES
    return scheduler->*CCRS_MEMBER(Scheduler, _actionsToPerform);
#else
    return scheduler->*CCRS_MEMBER(Scheduler, _functionsToPerform);
#endif
}

inline std::mutex& lockOf(cocos2d::Scheduler* scheduler) { return scheduler->*CCRS_MEMBER(Scheduler, _performMutex); }

template <class Function>
void post(cocos2d::Scheduler* scheduler, Function&& function) {
    const std::lock_guard<std::mutex> locked(lockOf(scheduler));
    postedTo(scheduler).push_back(std::forward<Function>(function));
    ccrs_engine_scheduler_note_posted(state(scheduler));
}

// They are freed after the lock is let go, since freeing one may post another.
inline Functions takeFunctions(cocos2d::Scheduler* scheduler) {
    Functions taken;
    const std::lock_guard<std::mutex> locked(lockOf(scheduler));
    taken.swap(postedTo(scheduler));
    return taken;
}

inline void removePosted(cocos2d::Scheduler* scheduler) {
    ccrs_engine_scheduler_posted_removed(state(scheduler));
    takeFunctions(scheduler);
}

struct PostedBatch {
    Functions functions;
    size_t next;
    const SchedulerState* state;
    void operator()(float) {
        const std::function<void()>& function = functions[next++];
        function ? function() : ccrs_engine_scheduler_report_empty(state);
    }
};

inline void* newState(cocos2d::Scheduler* scheduler) {
    const TakePosted takePosted = [](void* owner, GameCallback* next) -> size_t {
        cocos2d::Scheduler* own = static_cast<cocos2d::Scheduler*>(owner);
        const std::lock_guard<std::mutex> locked(lockOf(own));
        const size_t count = postedTo(own).size();
        if (count > 0) *next = owning(new PostedBatch{std::move(postedTo(own)), 0, state(own)});
        return count;
    };
    return const_cast<SchedulerState*>(ccrs_engine_scheduler_new(in<void>(scheduler), takePosted));
}

inline void update(cocos2d::Scheduler* scheduler, float dt) {
    frameBegins();
    // A patch or a subclass may add to the list by itself.
    if (CCRS_OTHERS_POST || !isOfNoSubclass(*scheduler)) ccrs_engine_scheduler_note_posted(state(scheduler));
    if (ccrs_engine_scheduler_pass_idle(state(in(scheduler)), dt)) return;
    holding(scheduler, [scheduler, dt] {
        ccrs_engine_scheduler_update(state(scheduler), dt, scheduler->*CCRS_MEMBER(Scheduler, _timeScale));
    });
}

}  // namespace ccrs_adapter
#endif
