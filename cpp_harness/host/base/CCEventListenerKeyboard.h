// Keys, of which a few have names.
#pragma once

#include "base/CCEventListener.h"

namespace cocos2d {

class EventKeyboard : public Event {
public:
    enum class KeyCode {
        KEY_ESCAPE = 6,
        KEY_LEFT_ARROW = 26,
        KEY_RIGHT_ARROW,
        KEY_UP_ARROW,
        KEY_DOWN_ARROW,
        KEY_SPACE = 59,
        KEY_0 = 76,
        KEY_A = 124,
        KEY_ENTER = 164
    };
    EventKeyboard(KeyCode key, bool isPressed) : Event(Type::KEYBOARD), _keyCode(key), _isPressed(isPressed) {}

private:
    friend class EventListenerKeyboard;
    KeyCode _keyCode;
    bool _isPressed;
};

class EventListenerKeyboard : public EventListener {
public:
    static const std::string LISTENER_ID;
    static EventListenerKeyboard* create() { return standin::pooled(new EventListenerKeyboard()); }
    std::function<void(EventKeyboard::KeyCode, Event*)> onKeyPressed, onKeyReleased;

private:
    EventListenerKeyboard() : EventListener(Type::KEYBOARD, LISTENER_ID) {
        _onEvent = [this](Event* event) { hear(event); };
    }
    void hear(Event* event) {
        const EventKeyboard* key = static_cast<EventKeyboard*>(event);
        if (const auto& function = key->_isPressed ? onKeyPressed : onKeyReleased) function(key->_keyCode, event);
    }
};

}  // namespace cocos2d
