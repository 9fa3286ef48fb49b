// An event that is known by its name.
#pragma once

#include "base/CCEvent.h"

namespace cocos2d {

class EventCustom : public Event {
public:
    EventCustom(const std::string& name) : Event(Type::CUSTOM), _eventName(name) {}
    void setUserData(void* data) { _userData = data; }
    void* getUserData() const { return _userData; }
    const std::string& getEventName() const { return _eventName; }

protected:
    void* _userData = nullptr;
    std::string _eventName;
};

}  // namespace cocos2d
