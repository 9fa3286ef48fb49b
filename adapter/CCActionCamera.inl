// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"

namespace cocos2d {

#if CCRS_MOVES_ActionCamera
void ActionCamera::setEye(const Vec3& eye) {
    _eye = eye;
    ccrs_adapter::ccrs_engine_camera_look(ccrs_adapter::in(this));
}
void ActionCamera::setEye(float x, float y, float z) {
    _eye = Vec3(x, y, z);
    ccrs_adapter::ccrs_engine_camera_look(ccrs_adapter::in(this));
}
void ActionCamera::setCenter(const Vec3& center) {
    _center = center;
    ccrs_adapter::ccrs_engine_camera_look(ccrs_adapter::in(this));
}
void ActionCamera::setUp(const Vec3& up) {
    _up = up;
    ccrs_adapter::ccrs_engine_camera_look(ccrs_adapter::in(this));
}
void ActionCamera::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(ActionCamera), target);
}
auto ActionCamera::reverse() const -> decltype(std::declval<const ActionCamera&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(ActionCamera)));
}
#endif

#if CCRS_MOVES_OrbitCamera
void OrbitCamera::sphericalRadius(float* radius, float* zenith, float* azimuth) {
    const auto eye = ccrs_adapter::ccrs_engine_camera_spherical(ccrs_adapter::in(this));
    *radius = eye.x;
    *zenith = eye.y;
    *azimuth = eye.z;
}
void OrbitCamera::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(OrbitCamera), target);
}
void OrbitCamera::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(OrbitCamera), t);
}
OrbitCamera* OrbitCamera::clone() const {
    return static_cast<OrbitCamera*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(OrbitCamera)));
}
bool OrbitCamera::initWithDuration(float duration, float radius, float radiusBy, float zenith, float zenithBy, float azimuth, float azimuthBy) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(OrbitCamera), ccrs_adapter::Seconds{duration}, radius, radiusBy, zenith, zenithBy, azimuth, azimuthBy);
}
#endif

}  // namespace cocos2d
