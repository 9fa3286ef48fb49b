// The mouse.
#pragma once

#include "base/CCEventListener.h"
#include "math/CCMath.h"

namespace cocos2d {

class EventMouse : public Event {
public:
    enum class MouseEventType { MOUSE_NONE, MOUSE_DOWN, MOUSE_UP, MOUSE_MOVE, MOUSE_SCROLL };
    enum class MouseButton { BUTTON_UNSET = -1, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_MIDDLE };
    explicit EventMouse(MouseEventType type) : Event(Type::MOUSE), _action(type) {}
    void setCursorPosition(float x, float y) { _x = x, _y = y; }
    void setScrollData(float x, float y) { _scrollX = x, _scrollY = y; }
    void setMouseButton(MouseButton button) { _button = button; }
    Vec2 getLocationInView() const { return Vec2(_x, _y); }
    float getCursorX() const { return _x; }
    float getCursorY() const { return _y; }
    float getScrollX() const { return _scrollX; }
    float getScrollY() const { return _scrollY; }
    MouseButton getMouseButton() const { return _button; }

private:
    friend class EventListenerMouse;
    MouseEventType _action;
    MouseButton _button = MouseButton::BUTTON_UNSET;
    float _x = 0, _y = 0, _scrollX = 0, _scrollY = 0;
};

class EventListenerMouse : public EventListener {
public:
    static const std::string LISTENER_ID;
    static EventListenerMouse* create() { return standin::pooled(new EventListenerMouse()); }
    std::function<void(EventMouse*)> onMouseDown, onMouseUp, onMouseMove, onMouseScroll;

private:
    EventListenerMouse() : EventListener(Type::MOUSE, LISTENER_ID) {
        _onEvent = [this](Event* event) { hear(event); };
    }
    void hear(Event* event) {
        EventMouse* mouse = static_cast<EventMouse*>(event);
        const std::function<void(EventMouse*)> all[] = {nullptr, onMouseDown, onMouseUp, onMouseMove, onMouseScroll};
        if (all[static_cast<int>(mouse->_action)]) all[static_cast<int>(mouse->_action)](mouse);
    }
};

}  // namespace cocos2d
