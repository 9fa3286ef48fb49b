// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "zones.h"

namespace cocos2d {

#if CCRS_MOVES_ActionCamera
auto ActionCamera::reverse() -> decltype(std::declval<ActionCamera&>().reverse()) {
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
Ref* OrbitCamera::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(OrbitCamera), zone);
}
bool OrbitCamera::initWithDuration(float duration, float radius, float radiusBy, float zenith, float zenithBy, float azimuth, float azimuthBy) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(OrbitCamera), ccrs_adapter::Seconds{duration}, radius, radiusBy, zenith, zenithBy, azimuth, azimuthBy);
}
#endif

}  // namespace cocos2d
