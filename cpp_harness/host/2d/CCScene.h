// The root of a tree. Like the engine's, it has a camera as its first child.
#pragma once

#include "2d/CCNode.h"

namespace cocos2d {

class PhysicsWorld;

class Camera : public Node {};

class Scene : public Node {
public:
    CREATE_FUNC(Scene)
    static Scene* createWithSize(const Size& size);
    static Scene* createWithPhysics();
    Scene();
    ~Scene() override;
    bool init() override;
    bool initWithSize(const Size& size);
    void removeAllChildren() override;
    Camera* getDefaultCamera() const { return _defaultCamera; }
    PhysicsWorld* getPhysicsWorld() const { return _physicsWorld; }

protected:
    Camera* _defaultCamera;
    PhysicsWorld* _physicsWorld = nullptr;
};

}  // namespace cocos2d
