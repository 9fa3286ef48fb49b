// A listener that hears the rest of each touch whose beginning it claims. An event brings one touch.
#pragma once

#include <set>

#include "base/CCEventDispatcher.h"
#include "base/CCTouch.h"

namespace cocos2d {

class EventListenerTouchOneByOne : public EventListener {
public:
    static const std::string LISTENER_ID;
    static EventListenerTouchOneByOne* create() { return standin::pooled(new EventListenerTouchOneByOne()); }
    void setSwallowTouches(bool swallows) { _swallows = swallows; }
    std::function<bool(Touch*, Event*)> onTouchBegan;
    std::function<void(Touch*, Event*)> onTouchMoved, onTouchEnded, onTouchCancelled;

private:
    EventListenerTouchOneByOne() { _eventName = LISTENER_ID; }
    void hear(Event* event) override {
        const auto code = static_cast<EventTouch*>(event)->getEventCode();
        Touch* touch = static_cast<EventTouch*>(event)->getTouches().at(0);
        if (code == EventTouch::EventCode::BEGAN ? !onTouchBegan(touch, event) : !_claimed.count(touch)) return;
        const std::function<void(Touch*, Event*)> rest[] = {nullptr, onTouchMoved, onTouchEnded, onTouchCancelled};
        if (rest[static_cast<int>(code)]) rest[static_cast<int>(code)](touch, event);
        if (code == EventTouch::EventCode::BEGAN) _claimed.insert(touch);
        if (code > EventTouch::EventCode::MOVED) _claimed.erase(_claimed.find(touch));
        if (_swallows && _isRegistered) event->stopPropagation();
    }

    bool _swallows = false;
    std::multiset<Touch*> _claimed;
};

}  // namespace cocos2d
