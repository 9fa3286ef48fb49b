// Events. Each is filed by a name.
#pragma once

#include "base/CCRef.h"

#define EVENT_RENDERER_RECREATED "event_renderer_recreated"

namespace cocos2d {

class Event : public Ref {
public:
    void stopPropagation() { _isStopped = true; }
    bool isStopped() const { return _isStopped; }

protected:
    friend class EventDispatcher;
    explicit Event(const std::string& name) : _eventName(name) {}
    std::string _eventName;
    bool _isStopped = false;
};

class EventCustom : public Event {
public:
    EventCustom(const std::string& name) : Event(name) {}
    void setUserData(void* data) { _userData = data; }
    void* getUserData() const { return _userData; }
    const std::string& getEventName() const { return _eventName; }

protected:
    void* _userData = nullptr;
};

}  // namespace cocos2d
