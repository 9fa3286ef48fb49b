// What every event has.
#pragma once

#include "base/CCRef.h"

#define EVENT_COME_TO_BACKGROUND "event_come_to_background"
#define EVENT_RENDERER_RECREATED "event_renderer_recreated"

namespace cocos2d {

class Node;

class Event : public Ref {
public:
    enum class Type { TOUCH, KEYBOARD, MOUSE, CUSTOM };
    Type getType() const { return _type; }
    void stopPropagation() { _isStopped = true; }
    bool isStopped() const { return _isStopped; }
    Node* getCurrentTarget() { return _currentTarget; }

protected:
    explicit Event(Type type) : _type(type) {}
    Type _type;
    bool _isStopped = false;
    Node* _currentTarget = nullptr;
};

}  // namespace cocos2d
