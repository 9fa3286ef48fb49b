// A view, which turns one finger into events.
#pragma once

#include "base/CCEventDispatcher.h"
#include "base/CCTouch.h"

namespace cocos2d {

class GLView {
public:
    void handleTouchesBegin(int, intptr_t* id, float* x, float* y) { send(EventTouch::EventCode::BEGAN, *id, *x, *y); }
    void handleTouchesEnd(int, intptr_t* id, float* x, float* y) { send(EventTouch::EventCode::ENDED, *id, *x, *y); }

private:
    void send(EventTouch::EventCode code, intptr_t id, float x, float y) {
        _finger.setTouchInfo(static_cast<int>(id), x, y);
        EventTouch event;
        event.setEventCode(code);
        event.setTouches({&_finger});
        Director::getInstance()->getEventDispatcher()->dispatchEvent(&event);
    }

    Touch _finger;
};

}  // namespace cocos2d
