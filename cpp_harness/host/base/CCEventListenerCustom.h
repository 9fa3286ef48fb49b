// A listener for the custom events of one name.
#pragma once

#include "base/CCEventCustom.h"
#include "base/CCEventListener.h"

namespace cocos2d {

class EventListenerCustom : public EventListener {
public:
    static EventListenerCustom* create(const std::string& name, const std::function<void(EventCustom*)>& callback) {
        return standin::pooled(new EventListenerCustom(name, callback));
    }
    bool checkAvailable() override { return static_cast<bool>(_callback); }

private:
    EventListenerCustom(const std::string& name, const std::function<void(EventCustom*)>& callback)
        : EventListener(Type::CUSTOM, name), _callback(callback) {
        _onEvent = [this](Event* event) { _callback(static_cast<EventCustom*>(event)); };
    }
    std::function<void(EventCustom*)> _callback;
};

}  // namespace cocos2d
