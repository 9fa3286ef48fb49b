#include "2d/CCCamera.h"

#include "base/CCDirector.h"

namespace cocos2d {

Camera* Camera::_visitingCamera = nullptr;

// What has no depth fills the window.
Camera* Camera::create() {
    Camera* camera = standin::pooled(new Camera());
    const Size half = Director::getInstance()->getWinSize() / 2;
    const float distance = half.height * std::sqrt(3.0f);
    float* lens = camera->_projection.m;
    lens[0] = distance / half.width, lens[5] = distance / half.height, lens[11] = -1, lens[15] = 0;
    camera->setPosition3D(Vec3(half.width, half.height, distance));
    return camera;
}

Camera* Camera::getDefaultCamera() {
    const Scene* scene = Director::getInstance()->getRunningScene();
    return scene ? scene->getDefaultCamera() : nullptr;
}

const Mat4& Camera::getViewProjectionMatrix() const {
    _viewInv = getNodeToWorldTransform(), _viewProjectionDirty = false;
    return _viewProjection = _projection * _viewInv.getInversed();
}

Vec2 Camera::projectGL(const Vec3& point) const {
    Vec4 clip;
    getViewProjectionMatrix().transformVector(Vec4(point.x, point.y, point.z, 1), &clip);
    const Size half = _director->getWinSize() / 2;
    return {(clip.x / clip.w + 1) * half.width, (clip.y / clip.w + 1) * half.height};
}

}  // namespace cocos2d
