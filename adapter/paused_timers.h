// Holds the timers of paused trees in a Scheduler that has stayed in C++, which knows nothing of trees.
#pragma once

#include "base/CCDirector.h"
#include "base/CCEventDispatcher.h"
#include "base/CCEventListenerCustom.h"
#include "base/CCRefPtr.h"
#include "base/CCScheduler.h"
#include "extras_support.h"

namespace ccrs_adapter {

// Their targets are paused during the Scheduler's update alone, so between two frames each has the pause that the game
// has given it.
class PausedTimers {
public:
    // Call this when a tree has been paused or resumed.
    static void refresh() {
        using namespace cocos2d;
        static PausedTimers& own = *new PausedTimers();
        Director* director = Director::getInstance();
        const char* const events[] = {"director_before_update", "director_after_update"};
        for (int at = 0; at < 2; ++at) {
            // The game may have removed all listeners.
            if (own._listeners[at] && own._listeners[at]->getReferenceCount() > 1) continue;
            const auto hear = [at](EventCustom*) { own.hold(at == 0); };
            own._listeners[at] = director->getEventDispatcher()->addCustomEventListener(events[at], hear);
        }
        director->getScheduler()->unscheduleUpdate(&own);
        director->getScheduler()->scheduleUpdate(&own, Scheduler::PRIORITY_NON_SYSTEM_MIN, false);
        if (own._isHolding) own.hold(true);
    }

    // It comes before the game's own updates, also where no event does: in a transition, and in an older release.
    void update(float) { hold(true); }

private:
    void hold(bool holds) { ccrs_extras_hold_paused_timers(_isHolding = holds); }

    cocos2d::RefPtr<cocos2d::EventListenerCustom> _listeners[2];
    bool _isHolding = false;
};

}  // namespace ccrs_adapter
