// Generated from description/ by scripts/generate. Do not edit.
#pragma once

#include "2d/CCActionInterval.h"
#include "base/class_macros.h"

namespace cocos2d {

class ActionCamera : public ActionInterval {
public:
    ActionCamera* clone() const override { return standin::pooled(new ActionCamera()); }
    const Vec3& getEye() const { return _eye; }
    const Vec3& getCenter() const { return _center; }
    const Vec3& getUp() const { return _up; }
    void updateTransform();
    ActionCamera() {}
    void setEye(const Vec3& eye);
    void setEye(float x, float y, float z);
    void setCenter(const Vec3& center);
    void setUp(const Vec3& up);
    void startWithTarget(Node* target) override;
    ActionCamera* reverse() const override;

protected:
    Vec3 _center;
    Vec3 _eye = {0, 0, FLT_EPSILON};
    Vec3 _up = {0, 1, 0};
};

class OrbitCamera : public ActionCamera {
public:
    OrbitCamera() {}
    static OrbitCamera* create(float duration, float radius, float radiusBy, float zenith, float zenithBy, float azimuth, float azimuthBy) {
        OrbitCamera* made = new OrbitCamera();
        return standin::pooledIf(made, made->initWithDuration(duration, radius, radiusBy, zenith, zenithBy, azimuth, azimuthBy));
    }
    void sphericalRadius(float* radius, float* zenith, float* azimuth);
    void startWithTarget(Node* target) override;
    void update(float t) override;
    OrbitCamera* clone() const override;
    bool initWithDuration(float duration, float radius, float radiusBy, float zenith, float zenithBy, float azimuth, float azimuthBy);

protected:
    float _radius = 0;
    float _deltaRadius = 0;
    float _angleZ = 0;
    float _deltaAngleZ = 0;
    float _angleX = 0;
    float _deltaAngleX = 0;
    float _radZ = 0;
    float _radDeltaZ = 0;
    float _radX = 0;
    float _radDeltaX = 0;
};

}  // namespace cocos2d
