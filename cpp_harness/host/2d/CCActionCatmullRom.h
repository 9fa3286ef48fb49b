// Generated from description/ by scripts/generate. Do not edit.
#pragma once

#include "2d/CCActionInterval.h"
#include "2d/point_array.h"
#include "base/class_macros.h"

namespace cocos2d {

class CardinalSplineTo : public ActionInterval {
public:
    ~CardinalSplineTo() override { CC_SAFE_RELEASE(_points); }
    STANDIN_RETAINED(PointArray, _points, Points)
    CardinalSplineTo() {}
    static CardinalSplineTo* create(float duration, PointArray* points, float tension) {
        CardinalSplineTo* made = new CardinalSplineTo();
        return standin::pooledIf(made, made->initWithDuration(duration, points, tension));
    }
#if !STANDIN_MUTABLE_SPLINE_POINTS
    virtual void updatePosition(const Vec2& at);
#endif
    void startWithTarget(Node* target) override;
    void update(float t) override;
    CardinalSplineTo* clone() const override;
    CardinalSplineTo* reverse() const override;
    bool initWithDuration(float duration, PointArray* points, float tension);
#if STANDIN_MUTABLE_SPLINE_POINTS
    virtual void updatePosition(Vec2& at);
#endif

protected:
    PointArray* _points = nullptr;
    float _deltaT = 0;
    float _tension = 0;
    Vec2 _previousPosition;
    Vec2 _accumulatedDiff;
};
#if !STANDIN_MUTABLE_SPLINE_POINTS && !STANDIN_SPLINE_FUNCTION_HAS_NO_PREFIX
Vec2 ccCardinalSplineAt(const Vec2& p0, const Vec2& p1, const Vec2& p2, const Vec2& p3, float tension, float t);
#endif
#if STANDIN_MUTABLE_SPLINE_POINTS && !STANDIN_SPLINE_FUNCTION_HAS_NO_PREFIX
Vec2 ccCardinalSplineAt(Vec2& p0, Vec2& p1, Vec2& p2, Vec2& p3, float tension, float t);
#endif
#if STANDIN_SPLINE_FUNCTION_HAS_NO_PREFIX
Vec2 cardinalSplineAt(const Vec2& p0, const Vec2& p1, const Vec2& p2, const Vec2& p3, float tension, float t);
#endif

class CardinalSplineBy : public CardinalSplineTo {
public:
    CardinalSplineBy() {}
    static CardinalSplineBy* create(float duration, PointArray* points, float tension) {
        CardinalSplineBy* made = new CardinalSplineBy();
        return standin::pooledIf(made, made->initWithDuration(duration, points, tension));
    }
#if !STANDIN_MUTABLE_SPLINE_POINTS
    void updatePosition(const Vec2& at) override;
#endif
    void startWithTarget(Node* target) override;
    CardinalSplineBy* clone() const override;
    CardinalSplineBy* reverse() const override;
#if STANDIN_MUTABLE_SPLINE_POINTS
    void updatePosition(Vec2& at) override;
#endif

protected:
    Vec2 _startPosition;
};

class CatmullRomTo : public CardinalSplineTo {
public:
    static CatmullRomTo* create(float duration, PointArray* points) {
        CatmullRomTo* made = new CatmullRomTo();
        return standin::pooledIf(made, made->initWithDuration(duration, points));
    }
    CatmullRomTo* clone() const override;
    CatmullRomTo* reverse() const override;
    bool initWithDuration(float duration, PointArray* points);
};

class CatmullRomBy : public CardinalSplineBy {
public:
    static CatmullRomBy* create(float duration, PointArray* points) {
        CatmullRomBy* made = new CatmullRomBy();
        return standin::pooledIf(made, made->initWithDuration(duration, points));
    }
    CatmullRomBy* clone() const override;
    CatmullRomBy* reverse() const override;
    bool initWithDuration(float duration, PointArray* points);
};

}  // namespace cocos2d
