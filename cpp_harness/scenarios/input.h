// A player's input, sent as a view sends it, to the stand-in or to a real engine.
#pragma once

#include <unistd.h>

#include "cocos2d.h"

namespace input {

inline void send(cocos2d::Event* event) {
    cocos2d::Director::getInstance()->getEventDispatcher()->dispatchEvent(event);
}

#if defined(AX_VERSION) && AX_VERSION >= 0x00020800
inline ax::RenderView* view() { return ax::Director::getInstance()->getRenderView(); }
#elif defined(AX_VERSION)
inline ax::GLView* view() { return ax::Director::getInstance()->getGLView(); }
#else
inline cocos2d::GLView* view() { return cocos2d::Director::getInstance()->getOpenGLView(); }
#endif

// The phases are began, moved, ended and cancelled. A view drops a finger that is not in the state for its phase.
inline void feedView(int phase, int count, intptr_t* ids, float* xs, float* ys) {
    if (phase == 0) view()->handleTouchesBegin(count, ids, xs, ys);
    if (phase == 1) view()->handleTouchesMove(count, ids, xs, ys);
    if (phase == 2) view()->handleTouchesEnd(count, ids, xs, ys);
    if (phase == 3) view()->handleTouchesCancel(count, ids, xs, ys);
}

// Up to four fingers from `first`, each at an x of its own number.
inline void touches(int phase, int first, int count) {
    intptr_t ids[4];
    float xs[4], ys[4] = {};
    for (int at = 0; at < count; ++at) ids[at] = first + at, xs[at] = static_cast<float>(first + at) + 0.5f;
    feedView(phase, count, ids, xs, ys);
}

// `y` is from the bottom of the window.
inline void touch(int id, int phase, float x, float y) {
    intptr_t finger = id;
    y = cocos2d::Director::getInstance()->getWinSize().height - y;
    feedView(phase, 1, &finger, &x, &y);
}

inline void key(int code, bool isDown) {
    cocos2d::EventKeyboard event(static_cast<cocos2d::EventKeyboard::KeyCode>(code), isDown);
    send(&event);
}

// The types are down, up, move and scroll, from 1.
inline void mouse(int type, int button, float x, float y, float scroll) {
    cocos2d::EventMouse event(static_cast<cocos2d::EventMouse::MouseEventType>(type));
#if defined(AX_VERSION) && AX_VERSION >= 0x00020300
    event.setMouseInfo(x, y, event.getMouseButton());
#else
    event.setCursorPosition(x, y);
#endif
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
