#include "2d/CCScene.h"

#include "base/CCDirector.h"
#include "base/CCRefPtr.h"

namespace cocos2d {

Scene* Scene::createWithSize(const Size& size) {
    Scene* scene = new Scene();
    return standin::pooledIf(scene, scene->initWithSize(size));
}

Scene::Scene() : _defaultCamera(standin::pooled(new Camera())) {
    _ignoreAnchorPointForPosition = true;
    setAnchorPoint(Vec2::ANCHOR_MIDDLE);
    addChild(_defaultCamera);
}

Scene::~Scene() { STANDIN_TELL_COLLECTOR(releaseAllChildrenRecursive(this)); }

bool Scene::init() { return initWithSize(Director::getInstance()->getWinSize()); }

bool Scene::initWithSize(const Size& size) {
    setContentSize(size);
    return true;
}

void Scene::removeAllChildren() {
    const RefPtr<Camera> camera = _defaultCamera;
    Node::removeAllChildren();
    addChild(camera);
}

}  // namespace cocos2d
