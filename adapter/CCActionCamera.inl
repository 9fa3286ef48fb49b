// The camera actions.
#include "action_forwards.h"

namespace cocos2d {

#if CCRS_MOVES_ActionCamera
void ActionCamera::setEye(const Vec3& eye) { _eye = eye, ccrs_adapter::ccrs_engine_camera_look(CCRS_THIS); }
void ActionCamera::setEye(float x, float y, float z) { setEye(Vec3(x, y, z)); }
void ActionCamera::setCenter(const Vec3& center) { _center = center, ccrs_adapter::ccrs_engine_camera_look(CCRS_THIS); }
void ActionCamera::setUp(const Vec3& up) { _up = up, ccrs_adapter::ccrs_engine_camera_look(CCRS_THIS); }
CCRS_START(ActionCamera)
CCRS_REVERSE(ActionCamera, ActionCamera)
#endif

#if CCRS_MOVES_OrbitCamera
CCRS_INIT_WITH(OrbitCamera, with(radius, radiusChange, zenith, zenithChange, azimuth, azimuthChange), float radius,
               float radiusChange, float zenith, float zenithChange, float azimuth, float azimuthChange)
void OrbitCamera::sphericalRadius(float* radius, float* zenith, float* azimuth) {
    const ccrs_adapter::Triple eye = ccrs_adapter::ccrs_engine_camera_spherical(CCRS_THIS);
    *radius = eye.x;
    *zenith = eye.y;
    *azimuth = eye.z;
}
CCRS_START(OrbitCamera)
CCRS_UPDATE(OrbitCamera)
CCRS_CLONE(OrbitCamera)
#endif

}  // namespace cocos2d
