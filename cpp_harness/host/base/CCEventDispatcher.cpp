#include "base/CCEventDispatcher.h"

#include "base/CCEventListenerAcceleration.h"
#include "base/CCEventListenerKeyboard.h"
#include "base/CCEventListenerMouse.h"
#include "base/CCEventListenerTouch.h"

namespace cocos2d {

const std::string EventListenerTouchOneByOne::LISTENER_ID = "__cc_touch_one_by_one";
const std::string EventListenerTouchAllAtOnce::LISTENER_ID = "__cc_touch_all_at_once";
const std::string EventListenerMouse::LISTENER_ID = "__cc_mouse";
const std::string EventListenerKeyboard::LISTENER_ID = "__cc_keyboard";
const std::string EventListenerAcceleration::LISTENER_ID = "__cc_acceleration";

static std::string __getListenerID(Event* event) {
    return event->getType() == Event::Type::MOUSE ? EventListenerMouse::LISTENER_ID
                                                  : EventListenerKeyboard::LISTENER_ID;
}

}  // namespace cocos2d

#include "CCEventDispatcher.inl"
