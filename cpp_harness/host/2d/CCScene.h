// The root of a tree. Like the engine's, it has a camera as its first child.
#pragma once

#include "2d/CCNode.h"

namespace cocos2d {

class Camera : public Node {};

class Scene : public Node {
public:
    CREATE_FUNC(Scene)
    static Scene* createWithSize(const Size& size);
    Scene();
    ~Scene() override;
    bool init() override;
    bool initWithSize(const Size& size);
    void removeAllChildren() override;
    Camera* getDefaultCamera() const { return _defaultCamera; }

protected:
    Camera* _defaultCamera;
};

}  // namespace cocos2d
