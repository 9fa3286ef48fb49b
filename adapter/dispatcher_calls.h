// Hands an EventDispatcher's listeners and events to Rust. Its `_toAddedListeners` holds the state that Rust keeps.
#pragma once

#include "ccrs_adapter.h"

#if CCRS_MOVES_EventDispatcher
#include "base/CCEventCustom.h"
#include "base/CCEventListenerAcceleration.h"
#include "base/CCEventListenerKeyboard.h"
#include "base/CCEventListenerMouse.h"
#include "base/CCEventMouse.h"
#include "dispatcher_table.h"

#if CC_NODE_DEBUG_VERIFY_EVENT_LISTENERS && defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0
#define CCRS_VERIFIES_LISTENERS 1
#else
#define CCRS_VERIFIES_LISTENERS 0
#endif

namespace ccrs_adapter {

#if CCRS_EVENT_NAMES_ARE_VIEWS
using EventText = std::string_view;
#else
using EventText = const std::string&;
#endif

inline EventName eventName(EventText name) { return {reinterpret_cast<const uint8_t*>(name.data()), name.size()}; }

inline void newState(cocos2d::EventDispatcher* dispatcher, Claims OneByOne::* claims, bool OneByOne::* swallows) {
    const DispatcherCalls calls = dispatcherCalls(claims, swallows);
    const auto made = const_cast<DispatcherState*>(ccrs_engine_dispatcher_new(dispatcher, &calls));
    (dispatcher->*CCRS_MEMBER(EventDispatcher, _toAddedListeners))
        .push_back(reinterpret_cast<cocos2d::EventListener*>(made));
}

inline void addListener(cocos2d::EventDispatcher* dispatcher, cocos2d::EventListener* listener, bool needsNode,
                        cocos2d::Node* node, int priority) {
    if (listener && !listener->checkAvailable()) return;
    const EventName name = listener ? eventName(listener->*CCRS_MEMBER(EventListener, _listenerID)) : EventName{};
    ccrs_engine_dispatcher_add(state(dispatcher), listener, name, needsNode, node, priority);
}

inline void removeListeners(cocos2d::EventDispatcher* dispatcher, cocos2d::EventListener::Type type) {
    using namespace cocos2d;
    using Type = EventListener::Type;
    const std::string* name = type == Type::TOUCH_ONE_BY_ONE    ? &OneByOne::LISTENER_ID
                              : type == Type::TOUCH_ALL_AT_ONCE ? &AllAtOnce::LISTENER_ID
                              : type == Type::MOUSE             ? &EventListenerMouse::LISTENER_ID
                              : type == Type::ACCELERATION      ? &EventListenerAcceleration::LISTENER_ID
                              : type == Type::KEYBOARD          ? &EventListenerKeyboard::LISTENER_ID
                                                                : nullptr;
    name ? ccrs_engine_dispatcher_remove_named(state(dispatcher), eventName(*name))
         : ccrs_engine_dispatcher_report_type();
}

inline bool callListener(cocos2d::EventListener* listener, cocos2d::Event* event) {
    aim(event, listener);
    const std::function<void(cocos2d::Event*)>& function = listener->*CCRS_MEMBER(EventListener, _onEvent);
    if (function) function(event);
    return event->isStopped();
}

#if CCRS_MOUSE_CAN_BE_SWALLOWED
inline bool callMouseListener(cocos2d::EventListener* listener, cocos2d::Event* event) {
    using Type = cocos2d::EventMouse::MouseEventType;
    const auto own = static_cast<cocos2d::EventListenerMouse*>(listener);
    const auto mouse = static_cast<cocos2d::EventMouse*>(event);
    const Type type = mouse->getMouseEventType();
    const auto& function = type == Type::MOUSE_UP     ? own->onMouseUp
                           : type == Type::MOUSE_DOWN ? own->onMouseDown
                           : type == Type::MOUSE_MOVE ? own->onMouseMove
                                                      : own->onMouseScroll;
    aim(event, listener);
    const bool isClaimed = type != Type::MOUSE_NONE && function && function(mouse);
    return event->isStopped() ||
           (isClaimed && listener->*CCRS_MEMBER(EventListener, _isRegistered) && own->isSwallowMouse());
}
#else
inline bool callMouseListener(cocos2d::EventListener* listener, cocos2d::Event* event) {
    return callListener(listener, event);
}
#endif

// `nameOf` is the engine's own function, which knows the kinds of input that this platform has.
inline void dispatch(cocos2d::EventDispatcher* dispatcher, cocos2d::Event* event, bool isEnabled,
                     std::string (*nameOf)(cocos2d::Event*)) {
    using namespace cocos2d;
    const DispatcherState* own = state(dispatcher);
    if (!event) return ccrs_engine_dispatcher_report_event();
    if (event->getType() == Event::Type::CUSTOM) {
        const auto custom = static_cast<EventCustom*>(event);
        return ccrs_engine_dispatch_custom(own, event, eventName(custom->getEventName()), custom->getUserData(),
                                           isEnabled, callListener);
    }
    if (event->getType() == Event::Type::TOUCH) {
        const Claims& touches = static_cast<EventTouch*>(event)->getTouches();
        Claims unswallowed;
        SentTouches sent = {static_cast<EventTouch*>(event),
                            0,
                            touches.data(),
                            touches.size(),
                            &unswallowed,
                            {eventName(OneByOne::LISTENER_ID), eventName(AllAtOnce::LISTENER_ID)}};
        notePhase(&sent);
        return ccrs_engine_dispatch_touches(own, &sent, isEnabled);
    }
    const bool isMouse = event->getType() == Event::Type::MOUSE;
    ccrs_engine_dispatch_input(own, event, eventName(nameOf(event)), isMouse, isEnabled,
                               isMouse ? callMouseListener : callListener);
}

}  // namespace ccrs_adapter
#endif
