// A body that falls, and meets no other.
#pragma once

#include "2d/CCNode.h"

namespace cocos2d {

class PhysicsBody : public Ref {
public:
    static PhysicsBody* createCircle(float) { return standin::pooled(new PhysicsBody()); }
    Node* getNode() const { return _node; }
    Vec2 getVelocity() const { return _velocity; }
    void setVelocity(const Vec2& velocity) { _velocity = velocity; }
    float getAngularVelocity() const { return _spin; }
    void setAngularVelocity(float spin) { _spin = spin; }
    bool isGravityEnabled() const { return _falls; }
    void setGravityEnable(bool falls) { _falls = falls; }

private:
    friend class Node;
    Node* _node = nullptr;
    Vec2 _velocity;
    float _spin = 0;
    bool _falls = true;
};

}  // namespace cocos2d
