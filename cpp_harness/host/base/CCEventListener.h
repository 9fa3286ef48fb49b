// What every listener has.
#pragma once

#include <functional>

#include "base/CCEvent.h"
#include "base/release.h"

namespace cocos2d {

class EventListener : public Ref {
public:
    enum class Type { UNKNOWN, TOUCH_ONE_BY_ONE, TOUCH_ALL_AT_ONCE, KEYBOARD, MOUSE, ACCELERATION, FOCUS, CUSTOM };
    virtual bool checkAvailable() { return true; }
    void setEnabled(bool enabled) { _isEnabled = enabled; }
    bool isEnabled() const { return _isEnabled; }

protected:
    EventListener(Type type, const std::string& name) : _type(type), _listenerID(name) {}
    std::function<void(Event*)> _onEvent;
    Type _type;
    std::string _listenerID;
    bool _isRegistered = false;
    int _fixedPriority = 0;
    Node* _node = nullptr;
    bool _paused = STANDIN_ADDING_RESUMES_THE_NODE, _isEnabled = true;
};

}  // namespace cocos2d
