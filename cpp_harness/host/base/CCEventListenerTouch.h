// A listener that the stand-in accepts and never calls, since it has no touches.
#pragma once

#include "base/CCEventDispatcher.h"

namespace cocos2d {

class Touch;

class EventListenerTouchOneByOne : public EventListener {
public:
    static const std::string LISTENER_ID;
    static EventListenerTouchOneByOne* create() { return standin::pooled(new EventListenerTouchOneByOne()); }
    void setSwallowTouches(bool) {}
    std::function<bool(Touch*, Event*)> onTouchBegan;
};

}  // namespace cocos2d
