// The stand-in has no accelerometer, only the name of its listeners.
#pragma once

#include <string>

namespace cocos2d {

struct EventListenerAcceleration {
    static const std::string LISTENER_ID;
};

}  // namespace cocos2d
