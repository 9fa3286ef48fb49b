// A view, which makes a new Touch of each finger that comes down.
#pragma once

#include <map>

#include "base/CCEventDispatcher.h"
#include "base/CCTouch.h"

namespace cocos2d {

class GLView {
    using Code = EventTouch::EventCode;

public:
    void handleTouchesBegin(int count, intptr_t* ids, float* xs, float* ys) { send(Code::BEGAN, count, ids, xs, ys); }
    void handleTouchesMove(int count, intptr_t* ids, float* xs, float* ys) { send(Code::MOVED, count, ids, xs, ys); }
    void handleTouchesEnd(int count, intptr_t* ids, float* xs, float* ys) { send(Code::ENDED, count, ids, xs, ys); }
    void handleTouchesCancel(int count, intptr_t* ids, float* xs, float* ys) {
        send(Code::CANCELLED, count, ids, xs, ys);
    }
    std::vector<Touch*> getAllTouches() const {
        std::vector<Touch*> touches;
        for (const auto& finger : _down) touches.push_back(finger.second);
        return touches;
    }

private:
    void send(Code code, int count, intptr_t* ids, float* xs, float* ys) {
        Vector<Touch*> touches;
        for (int at = 0; at < count; ++at) {
            if ((code == Code::BEGAN) == (_down.count(ids[at]) > 0)) continue;
            if (code == Code::BEGAN) _down[ids[at]] = new Touch();
            Touch* touch = _down[ids[at]];
            touch->setTouchInfo(static_cast<int>(ids[at]), xs[at], ys[at]);
            touches.pushBack(touch);
            if (code > Code::MOVED) _down.erase(ids[at]), touch->release();
        }
        if (touches.empty()) return;
        EventTouch event;
        event.setEventCode(code);
        event.setTouches({touches.begin(), touches.end()});
        Director::getInstance()->getEventDispatcher()->dispatchEvent(&event);
    }

    std::map<intptr_t, Touch*> _down;
};

}  // namespace cocos2d
