// The engine's listeners that stand for Rust's.
#pragma once

#include <memory>

#include "base/CCEventCustom.h"
#include "base/CCEventDispatcher.h"
#include "base/CCEventListenerCustom.h"
#include "base/CCEventListenerKeyboard.h"
#include "base/CCEventListenerMouse.h"
#include "base/CCEventListenerTouch.h"
#include "base/CCEventMouse.h"
#include "base/CCTouch.h"
#include "extras_support.h"

namespace ccrs_adapter {

// Each of a listener's functions, whatever its release gives it.
struct Hearing {
    std::shared_ptr<GameListener> code;
    Happening happening;

    bool hear(int number, Pair position, Pair scroll, void* userData) const {
        const EngineEvent event = {happening, number, position, scroll, userData};
        return ccrs_extras_hear(code.get(), &event);
    }
    bool operator()(cocos2d::Touch* touch, cocos2d::Event*) const {
        return hear(touch->getID(), toPair(touch->getLocation()), {}, nullptr);
    }
    void operator()(cocos2d::EventKeyboard::KeyCode key, cocos2d::Event* event) const {
        if (hear(static_cast<int>(key), {}, {}, nullptr)) event->stopPropagation();
    }
    void operator()(cocos2d::EventCustom* event) const { hear(0, {}, {}, event->getUserData()); }
    bool operator()(cocos2d::Event* event) const {
        const cocos2d::EventMouse* mouse = static_cast<cocos2d::EventMouse*>(event);
        const Pair position = {mouse->getCursorX(), mouse->getCursorY()},
                   scroll = {mouse->getScrollX(), mouse->getScrollY()};
        if (hear(static_cast<int>(mouse->getMouseButton()), position, scroll, nullptr)) event->stopPropagation();
        return false;
    }
};

inline cocos2d::EventListener* makeListener(Heard heard, const std::string& name, GameListener* owned) {
    using namespace cocos2d;
    const std::shared_ptr<GameListener> code(owned, ccrs_extras_free_listener);
    const auto on = [&](Happening happening) { return Hearing{code, happening}; };
    if (heard == Heard::Named) return EventListenerCustom::create(name, on(Happening::Named));
    if (heard == Heard::Keys) {
        EventListenerKeyboard* keys = EventListenerKeyboard::create();
        keys->onKeyPressed = on(Happening::KeyDown), keys->onKeyReleased = on(Happening::KeyUp);
        return keys;
    }
    if (heard == Heard::Mouse) {
        EventListenerMouse* mouse = EventListenerMouse::create();
        mouse->onMouseDown = on(Happening::MouseDown), mouse->onMouseUp = on(Happening::MouseUp);
        mouse->onMouseMove = on(Happening::MouseMove), mouse->onMouseScroll = on(Happening::MouseScroll);
        return mouse;
    }
    EventListenerTouchOneByOne* touches = EventListenerTouchOneByOne::create();
    touches->setSwallowTouches(heard == Heard::Touches);
    touches->onTouchBegan = on(Happening::TouchBegan), touches->onTouchMoved = on(Happening::TouchMoved);
    touches->onTouchEnded = on(Happening::TouchEnded), touches->onTouchCancelled = on(Happening::TouchCancelled);
    return touches;
}

}  // namespace ccrs_adapter
