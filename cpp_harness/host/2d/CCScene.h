// The root of a tree. Like the engine's, it has a camera as its first child.
#pragma once

#include "2d/CCCamera.h"

namespace cocos2d {

class PhysicsWorld;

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
    // Its children that are cameras, from the back, once it has entered.
    const std::vector<Camera*>& getCameras();
    PhysicsWorld* getPhysicsWorld() const { return _physicsWorld; }

    // Visits the tree and renders it, for each camera.
    void render(Renderer* renderer);

protected:
    RefPtr<Camera> _defaultCamera;
    std::vector<Camera*> _cameras;
    PhysicsWorld* _physicsWorld = nullptr;
};

}  // namespace cocos2d
