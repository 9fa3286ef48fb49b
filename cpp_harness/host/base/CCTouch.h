// A finger, and the event that brings some. A view's y grows downwards.
#pragma once

#include "base/CCDirector.h"
#include "base/CCEvent.h"

namespace cocos2d {

class Touch : public Ref {
public:
    void setTouchInfo(int id, float x, float y) { _id = id, _point.set(x, y); }
    int getID() const { return _id; }
    Vec2 getLocation() const { return {_point.x, Director::getInstance()->getWinSize().height - _point.y}; }

private:
    int _id = 0;
    Vec2 _point;
};

class EventTouch : public Event {
public:
    enum class EventCode { BEGAN, MOVED, ENDED, CANCELLED };
    EventTouch() : Event(Type::TOUCH) {}
    EventCode getEventCode() const { return _eventCode; }
    void setEventCode(EventCode code) { _eventCode = code; }
    const std::vector<Touch*>& getTouches() const { return _touches; }
    void setTouches(const std::vector<Touch*>& touches) { _touches = touches; }

private:
    EventCode _eventCode = EventCode::BEGAN;
    std::vector<Touch*> _touches;
};

}  // namespace cocos2d
