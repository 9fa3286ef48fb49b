#include "2d/CCScene.h"

#include "base/CCDirector.h"
#include "base/CCRefPtr.h"
#include "physics/CCPhysicsWorld.h"

namespace cocos2d {

Scene* Scene::createWithSize(const Size& size) {
    Scene* scene = new Scene();
    return standin::pooledIf(scene, scene->initWithSize(size));
}

Scene* Scene::createWithPhysics() {
    Scene* scene = create();
    return scene->_physicsWorld = new PhysicsWorld(scene), scene;
}

PhysicsBody* Node::getPhysicsBody() const { return static_cast<PhysicsBody*>(_physicsBody.get()); }
void Node::setPhysicsBody(PhysicsBody* body) { _physicsBody = body, body->_node = this; }

Scene::Scene() : _defaultCamera(Camera::create()) {
    _ignoreAnchorPointForPosition = true;
    setAnchorPoint(Vec2::ANCHOR_MIDDLE);
    addChild(_defaultCamera);
}

Scene::~Scene() {
    delete _physicsWorld;
    STANDIN_TELL_COLLECTOR(releaseAllChildrenRecursive(this));
}

const std::vector<Camera*>& Scene::getCameras() {
    _cameras.clear();
    for (Node* child : _children)
        if (_running && typeid(*child) == typeid(Camera)) _cameras.push_back(static_cast<Camera*>(child));
    std::stable_sort(_cameras.begin(), _cameras.end(),
                     [](Camera* a, Camera* b) { return a->getDepth() < b->getDepth(); });
    return _cameras;
}

bool Scene::init() { return initWithSize(Director::getInstance()->getWinSize()); }

bool Scene::initWithSize(const Size& size) {
    setContentSize(size);
    return true;
}

void Scene::removeAllChildren() {
    Node::removeAllChildren();
    addChild(_defaultCamera);
}

void Scene::render(Renderer* renderer) {
    const Mat4& transform = getNodeToParentTransform();
    std::vector<Camera*> cameras = getCameras();
    if (cameras.empty()) cameras.push_back(_defaultCamera);
    for (Camera* camera : cameras) {
        camera->beginVisiting();
        // A scene may outlive the Director that it was made under.
        Director::getInstance()->loadMatrix(MATRIX_STACK_TYPE::MATRIX_STACK_PROJECTION,
                                            camera->getViewProjectionMatrix());
        visit(renderer, transform, 0);
        renderer->render();
    }
    Camera::endVisiting();
}

}  // namespace cocos2d
