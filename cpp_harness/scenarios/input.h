// A player's input, sent as a view sends it, to the stand-in or to a real engine.
#pragma once

#include <unistd.h>

#include "cocos2d.h"

namespace input {

inline void send(cocos2d::Event* event) {
    cocos2d::Director::getInstance()->getEventDispatcher()->dispatchEvent(event);
}

// The phases are began, moved, ended and cancelled. `y` is from the bottom of the window.
inline void touch(int id, int phase, float x, float y) {
    static cocos2d::Touch* const fingers = new cocos2d::Touch[4];
    fingers[id].setTouchInfo(id, x, cocos2d::Director::getInstance()->getWinSize().height - y);
    cocos2d::EventTouch event;
    event.setEventCode(static_cast<cocos2d::EventTouch::EventCode>(phase));
    event.setTouches({&fingers[id]});
    send(&event);
}

inline void key(int code, bool isDown) {
    cocos2d::EventKeyboard event(static_cast<cocos2d::EventKeyboard::KeyCode>(code), isDown);
    send(&event);
}

// The types are down, up, move and scroll, from 1.
inline void mouse(int type, int button, float x, float y, float scroll) {
    cocos2d::EventMouse event(static_cast<cocos2d::EventMouse::MouseEventType>(type));
    event.setCursorPosition(x, y);
    event.setScrollData(0, scroll);
    event.setMouseButton(static_cast<decltype(event.getMouseButton())>(button));
    send(&event);
}

// The stand-in looks in the current folder by itself.
inline void findFilesHere() {
#ifndef STANDIN_VERSION
    char here[4096];
    if (getcwd(here, sizeof here)) cocos2d::FileUtils::getInstance()->addSearchPath(here);
#endif
}

}  // namespace input
