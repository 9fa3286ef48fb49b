// The mouse.
#pragma once

#include "base/CCEventDispatcher.h"

namespace cocos2d {

class EventMouse : public Event {
public:
    enum class MouseEventType { MOUSE_NONE, MOUSE_DOWN, MOUSE_UP, MOUSE_MOVE, MOUSE_SCROLL };
    enum class MouseButton { BUTTON_UNSET = -1, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_MIDDLE };
    explicit EventMouse(MouseEventType type) : Event("__cc_mouse"), _type(type) {}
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
    MouseEventType _type;
    MouseButton _button = MouseButton::BUTTON_UNSET;
    float _x = 0, _y = 0, _scrollX = 0, _scrollY = 0;
};

class EventListenerMouse : public EventListener {
public:
    static EventListenerMouse* create() { return standin::pooled(new EventListenerMouse()); }
    std::function<void(EventMouse*)> onMouseDown, onMouseUp, onMouseMove, onMouseScroll;

private:
    EventListenerMouse() { _eventName = "__cc_mouse"; }
    void hear(Event* event) override {
        EventMouse* mouse = static_cast<EventMouse*>(event);
        const std::function<void(EventMouse*)> all[] = {nullptr, onMouseDown, onMouseUp, onMouseMove, onMouseScroll};
        if (all[static_cast<int>(mouse->_type)]) all[static_cast<int>(mouse->_type)](mouse);
    }
};

}  // namespace cocos2d
