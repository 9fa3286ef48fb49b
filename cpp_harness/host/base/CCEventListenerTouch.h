// The two listeners for touches.
#pragma once

#include "base/CCEventListener.h"
#include "base/CCEventTouch.h"

namespace cocos2d {

class EventListenerTouchOneByOne : public EventListener {
public:
    static const std::string LISTENER_ID;
    static EventListenerTouchOneByOne* create() { return standin::pooled(new EventListenerTouchOneByOne()); }
    bool checkAvailable() override { return static_cast<bool>(onTouchBegan); }
    void setSwallowTouches(bool swallows) { _needSwallow = swallows; }
    std::function<bool(Touch*, Event*)> onTouchBegan;
    std::function<void(Touch*, Event*)> onTouchMoved, onTouchEnded, onTouchCancelled;

private:
    friend class EventDispatcher;
    EventListenerTouchOneByOne() : EventListener(Type::TOUCH_ONE_BY_ONE, LISTENER_ID) {}
    std::vector<Touch*> _claimedTouches;
    bool _needSwallow = false;
};

class EventListenerTouchAllAtOnce : public EventListener {
public:
    static const std::string LISTENER_ID;
    static EventListenerTouchAllAtOnce* create() { return standin::pooled(new EventListenerTouchAllAtOnce()); }
    std::function<void(const std::vector<Touch*>&, Event*)> onTouchesBegan, onTouchesMoved, onTouchesEnded,
        onTouchesCancelled;

private:
    EventListenerTouchAllAtOnce() : EventListener(Type::TOUCH_ALL_AT_ONCE, LISTENER_ID) {}
};

}  // namespace cocos2d
