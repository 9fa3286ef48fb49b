// Movement through a list of points.
#pragma once

#include "2d/CCActionInterval.h"

namespace cocos2d {

class PointArray : public Ref, public Clonable {
public:
    static PointArray* create(ssize_t capacity);
    PointArray* clone() const override;
    PointArray* reverse() const;
    void reverseInline() { std::reverse(_controlPoints.begin(), _controlPoints.end()); }

    ssize_t count() const { return static_cast<ssize_t>(_controlPoints.size()); }
    // The nearest point that exists.
    const Vec2& getControlPointAtIndex(ssize_t index) const;
    void addControlPoint(const Vec2& point) { _controlPoints.push_back(point); }
    void insertControlPoint(const Vec2& point, ssize_t index) { _controlPoints.insert(_controlPoints.begin() + index, point); }
    void replaceControlPoint(const Vec2& point, ssize_t index) { _controlPoints.at(static_cast<size_t>(index)) = point; }
    void removeControlPointAtIndex(ssize_t index) { _controlPoints.erase(_controlPoints.begin() + index); }
    const std::vector<Vec2>& getControlPoints() const { return _controlPoints; }
    void setControlPoints(std::vector<Vec2> points) { _controlPoints.swap(points); }

private:
    std::vector<Vec2> _controlPoints;
};

class CardinalSplineTo : public ActionInterval {
public:
    static CardinalSplineTo* create(float duration, PointArray* points, float tension) {
        return standin::createTimed<CardinalSplineTo>(duration, points, tension);
    }
    CardinalSplineTo() {}
    ~CardinalSplineTo() override;
    bool initWithDuration(float duration, PointArray* points, float tension);
    virtual void updatePosition(const Vec2& position);
    STANDIN_TWEENS(CardinalSplineTo);
    PointArray* getPoints() { return _points; }
    void setPoints(PointArray* points) { standin::assign(_points, points); }

protected:
    PointArray* _points = nullptr;
    float _deltaT = 0, _tension = 0;
    Vec2 _previousPosition, _accumulatedDiff;
};

class CardinalSplineBy : public CardinalSplineTo {
public:
    static CardinalSplineBy* create(float duration, PointArray* points, float tension) {
        return standin::createTimed<CardinalSplineBy>(duration, points, tension);
    }
    STANDIN_VARIANT(CardinalSplineBy);
    void updatePosition(const Vec2& position) override;

protected:
    Vec2 _startPosition;
};

class CatmullRomTo : public CardinalSplineTo {
public:
    static CatmullRomTo* create(float duration, PointArray* points) { return standin::createTimed<CatmullRomTo>(duration, points); }
    bool initWithDuration(float duration, PointArray* points);
    STANDIN_COPIES(CatmullRomTo, CatmullRomTo);
};

class CatmullRomBy : public CardinalSplineBy {
public:
    static CatmullRomBy* create(float duration, PointArray* points) { return standin::createTimed<CatmullRomBy>(duration, points); }
    bool initWithDuration(float duration, PointArray* points);
    STANDIN_COPIES(CatmullRomBy, CatmullRomBy);
};

Vec2 ccCardinalSplineAt(const Vec2& p0, const Vec2& p1, const Vec2& p2, const Vec2& p3, float tension, float time);

}  // namespace cocos2d
