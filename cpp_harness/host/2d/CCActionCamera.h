// Actions that turn a node as if a camera moved around it.
#pragma once

#include "2d/CCActionInterval.h"

namespace cocos2d {

class ActionCamera : public ActionInterval {
public:
    STANDIN_VARIANT(ActionCamera);
    void setEye(const Vec3& eye);
    void setEye(float x, float y, float z);
    void setCenter(const Vec3& center);
    void setUp(const Vec3& up);
    const Vec3& getEye() const { return _eye; }
    const Vec3& getCenter() const { return _center; }
    const Vec3& getUp() const { return _up; }

protected:
    void updateTransform();

    Vec3 _center, _eye{0, 0, FLT_EPSILON}, _up{0, 1, 0};
};

class OrbitCamera : public ActionCamera {
public:
    static OrbitCamera* create(float duration, float radius, float radiusBy, float z, float zBy, float x, float xBy) {
        return standin::createTimed<OrbitCamera>(duration, radius, radiusBy, z, zBy, x, xBy);
    }
    OrbitCamera() {}
    bool initWithDuration(float duration, float radius, float radiusBy, float z, float zBy, float x, float xBy);
    void sphericalRadius(float* radius, float* zenith, float* azimuth);
    OrbitCamera* clone() const override;
    void startWithTarget(Node* target) override;
    void update(float time) override;

protected:
    float _radius = 0, _deltaRadius = 0, _angleZ = 0, _deltaAngleZ = 0, _angleX = 0, _deltaAngleX = 0;
    float _radZ = 0, _radDeltaZ = 0, _radX = 0, _radDeltaX = 0;
};

}  // namespace cocos2d
