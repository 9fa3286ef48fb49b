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
struct ListenerFunction {
    std::shared_ptr<GameListener> code;
    EventKind kind;

    bool hear(int number, Pair position, Pair scroll, void* userData) const {
        const EngineEvent event = {kind, number, position, scroll, userData};
        return ccrs_extras_hear_events(code.get(), &event, 1);
    }
    void operator()(const std::vector<cocos2d::Touch*>& touches, cocos2d::Event*) const {
        std::vector<EngineEvent> events;
        for (cocos2d::Touch* touch : touches)
            events.push_back({kind, touch->getID(), toPair(touch->getLocation()), {}, nullptr});
        if (!events.empty()) ccrs_extras_hear_events(code.get(), events.data(), events.size());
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
#ifdef CCRS_AXMOL
        const Pair position = toPair(mouse->getLocation());
#else
        // In spite of its name, this one has the scene's coordinates.
        const Pair position = toPair(mouse->getLocationInView());
#endif
        const Pair scroll = {mouse->getScrollX(), mouse->getScrollY()};
        if (hear(static_cast<int>(mouse->getMouseButton()), position, scroll, nullptr)) event->stopPropagation();
        return false;
    }
};

inline cocos2d::EventListener* makeListener(ListenerKind listensTo, const std::string& name, GameListener* owned) {
    using namespace cocos2d;
    const std::shared_ptr<GameListener> code(owned, ccrs_extras_free_listener);
    const auto on = [&](EventKind kind) { return ListenerFunction{code, kind}; };
    if (listensTo == ListenerKind::Named) return EventListenerCustom::create(name, on(EventKind::Named));
    if (listensTo == ListenerKind::Keys) {
        EventListenerKeyboard* keys = EventListenerKeyboard::create();
        keys->onKeyPressed = on(EventKind::KeyDown), keys->onKeyReleased = on(EventKind::KeyUp);
        return keys;
    }
    if (listensTo == ListenerKind::Mouse) {
        EventListenerMouse* mouse = EventListenerMouse::create();
        mouse->onMouseDown = on(EventKind::MouseDown), mouse->onMouseUp = on(EventKind::MouseUp);
        mouse->onMouseMove = on(EventKind::MouseMove), mouse->onMouseScroll = on(EventKind::MouseScroll);
        return mouse;
    }
    if (listensTo == ListenerKind::AllTouches) {
        EventListenerTouchAllAtOnce* all = EventListenerTouchAllAtOnce::create();
        all->onTouchesBegan = on(EventKind::TouchBegan), all->onTouchesMoved = on(EventKind::TouchMoved);
        all->onTouchesEnded = on(EventKind::TouchEnded), all->onTouchesCancelled = on(EventKind::TouchCancelled);
        return all;
    }
    EventListenerTouchOneByOne* touches = EventListenerTouchOneByOne::create();
    touches->setSwallowTouches(listensTo == ListenerKind::Touches);
    touches->onTouchBegan = on(EventKind::TouchBegan), touches->onTouchMoved = on(EventKind::TouchMoved);
    touches->onTouchEnded = on(EventKind::TouchEnded), touches->onTouchCancelled = on(EventKind::TouchCancelled);
    return touches;
}

}  // namespace ccrs_adapter
