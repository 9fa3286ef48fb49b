// The points of a spline.
#pragma once

#include "2d/CCAction.h"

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
    void insertControlPoint(const Vec2& point, ssize_t index) {
        _controlPoints.insert(_controlPoints.begin() + index, point);
    }
    void replaceControlPoint(const Vec2& point, ssize_t index) {
        _controlPoints.at(static_cast<size_t>(index)) = point;
    }
    void removeControlPointAtIndex(ssize_t index) { _controlPoints.erase(_controlPoints.begin() + index); }
    const std::vector<Vec2>& getControlPoints() const { return _controlPoints; }
    void setControlPoints(std::vector<Vec2> points) { _controlPoints.swap(points); }

private:
    std::vector<Vec2> _controlPoints;
};

}  // namespace cocos2d
