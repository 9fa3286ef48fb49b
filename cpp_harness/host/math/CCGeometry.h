// Sizes and rectangles.
#pragma once

#include "math/CCMath.h"

namespace cocos2d {

class Size {
public:
    float width = 0, height = 0;

    Size() {}
    Size(float across, float up) : width(across), height(up) {}
    explicit Size(const Vec2& v) : Size(v.x, v.y) {}
    operator Vec2() const { return {width, height}; }
    void setSize(float across, float up) { *this = Size(across, up); }

    Size operator+(const Size& other) const { return Size(Vec2(*this) + other); }
    Size operator-(const Size& other) const { return Size(Vec2(*this) - other); }
    Size operator*(float factor) const { return Size(Vec2(*this) * factor); }
    Size operator/(float divisor) const { return Size(Vec2(*this) / divisor); }
    bool equals(const Size& other) const { return Vec2(*this).equals(other); }

    static const Size ZERO;
};

class Rect {
public:
    Vec2 origin;
    Size size;

    Rect() {}
    Rect(const Vec2& corner, const Size& extent) : origin(corner), size(extent) {}
    Rect(float x, float y, float width, float height) : origin(x, y), size(width, height) {}
    void setRect(float x, float y, float width, float height) { *this = Rect(x, y, width, height); }

    float getMinX() const { return origin.x; }
    float getMidX() const { return origin.x + size.width / 2; }
    float getMaxX() const { return origin.x + size.width; }
    float getMinY() const { return origin.y; }
    float getMidY() const { return origin.y + size.height / 2; }
    float getMaxY() const { return origin.y + size.height; }
    bool equals(const Rect& other) const { return origin.equals(other.origin) && size.equals(other.size); }
    bool containsPoint(const Vec2& p) const {
        return getMinX() <= p.x && p.x <= getMaxX() && getMinY() <= p.y && p.y <= getMaxY();
    }
    bool intersectsRect(const Rect& r) const {
        return getMinX() <= r.getMaxX() && r.getMinX() <= getMaxX() && getMinY() <= r.getMaxY() &&
               r.getMinY() <= getMaxY();
    }

    static const Rect ZERO;
};

}  // namespace cocos2d
