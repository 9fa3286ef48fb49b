// Vectors and matrices. Sums are taken in the engine's order, since traces show every bit.
#pragma once

#include "base/ccMacros.h"

#define MATH_EPSILON 0.000001f

namespace cocos2d {

inline float clampf(float value, float low, float high) {
    if (low > high) return clampf(value, high, low);
    if (value < low) return low;
    return value < high ? value : high;
}

namespace standin {

// What a vector of this squared length is multiplied by to normalise it.
inline float unitScale(float lengthSquared) {
    const float length = std::sqrt(lengthSquared);
    return length < 2e-37f ? 1 : 1 / length;
}

}  // namespace standin

class Vec2 {
public:
    float x = 0, y = 0;

    Vec2() {}
    Vec2(float atX, float atY) : x(atX), y(atY) {}
    void set(float atX, float atY) { *this = Vec2(atX, atY); }
    void setZero() { set(0, 0); }

    Vec2 operator+(const Vec2& v) const { return {x + v.x, y + v.y}; }
    Vec2 operator-(const Vec2& v) const { return {x - v.x, y - v.y}; }
    Vec2 operator-() const { return {-x, -y}; }
    Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
    Vec2 operator/(float divisor) const { return {x / divisor, y / divisor}; }
    Vec2& operator+=(const Vec2& v) { return *this = *this + v; }
    Vec2& operator-=(const Vec2& v) { return *this = *this - v; }
    Vec2& operator*=(float factor) { return *this = *this * factor; }
    bool operator==(const Vec2& v) const { return x == v.x && y == v.y; }
    bool operator!=(const Vec2& v) const { return !(*this == v); }

    bool isZero() const { return x == 0 && y == 0; }
    bool equals(const Vec2& v) const { return std::abs(x - v.x) < FLT_EPSILON && std::abs(y - v.y) < FLT_EPSILON; }
    bool fuzzyEquals(const Vec2& v, float slack) const {
        return x - slack <= v.x && v.x <= x + slack && y - slack <= v.y && v.y <= y + slack;
    }
    float dot(const Vec2& v) const { return x * v.x + y * v.y; }
    float cross(const Vec2& v) const { return x * v.y - y * v.x; }
    float lengthSquared() const { return dot(*this); }
    float length() const { return std::sqrt(lengthSquared()); }
    float getLength() const { return length(); }
    float getLengthSq() const { return lengthSquared(); }
    float distance(const Vec2& v) const { return (v - *this).length(); }
    float distanceSquared(const Vec2& v) const { return (v - *this).lengthSquared(); }
    float getDistance(const Vec2& v) const { return distance(v); }
    float getAngle() const { return atan2f(y, x); }
    Vec2 getNormalized() const { return *this * standin::unitScale(lengthSquared()); }
    void normalize() { *this = getNormalized(); }
    Vec2 getPerp() const { return {-y, x}; }
    Vec2 getMidpoint(const Vec2& v) const { return (*this + v) / 2; }
    Vec2 lerp(const Vec2& to, float alpha) const { return *this * (1 - alpha) + to * alpha; }
    static Vec2 forAngle(float radians) { return {cosf(radians), sinf(radians)}; }

    static const Vec2 ZERO, ONE, UNIT_X, UNIT_Y;
    static const Vec2 ANCHOR_MIDDLE, ANCHOR_BOTTOM_LEFT, ANCHOR_TOP_LEFT, ANCHOR_BOTTOM_RIGHT, ANCHOR_TOP_RIGHT;
};

using Point = Vec2;

class Vec3 {
public:
    float x = 0, y = 0, z = 0;

    Vec3() {}
    Vec3(float atX, float atY, float atZ) : x(atX), y(atY), z(atZ) {}
    void set(float atX, float atY, float atZ) { *this = Vec3(atX, atY, atZ); }
    void setZero() { set(0, 0, 0); }

    Vec3 operator+(const Vec3& v) const { return {x + v.x, y + v.y, z + v.z}; }
    Vec3 operator-(const Vec3& v) const { return {x - v.x, y - v.y, z - v.z}; }
    Vec3 operator-() const { return {-x, -y, -z}; }
    Vec3 operator*(float factor) const { return {x * factor, y * factor, z * factor}; }
    Vec3 operator/(float divisor) const { return {x / divisor, y / divisor, z / divisor}; }
    Vec3& operator+=(const Vec3& v) { return *this = *this + v; }
    Vec3& operator-=(const Vec3& v) { return *this = *this - v; }
    Vec3& operator*=(float factor) { return *this = *this * factor; }
    bool operator==(const Vec3& v) const { return x == v.x && y == v.y && z == v.z; }
    bool operator!=(const Vec3& v) const { return !(*this == v); }

    bool isZero() const { return *this == Vec3(); }
    float dot(const Vec3& v) const { return x * v.x + y * v.y + z * v.z; }
    void cross(const Vec3& v) { set(y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x); }
    float lengthSquared() const { return dot(*this); }
    float length() const { return std::sqrt(lengthSquared()); }
    float distance(const Vec3& v) const { return (v - *this).length(); }
    Vec3 getNormalized() const { return *this * standin::unitScale(lengthSquared()); }
    void normalize() { *this = getNormalized(); }

    static const Vec3 ZERO, ONE, UNIT_X, UNIT_Y, UNIT_Z;
};

inline Vec2 operator*(float factor, const Vec2& v) { return v * factor; }
inline Vec3 operator*(float factor, const Vec3& v) { return v * factor; }

struct Vec4 {
    float x = 0, y = 0, z = 0, w = 1;

    Vec4() {}
    Vec4(float atX, float atY, float atZ, float atW) : x(atX), y(atY), z(atZ), w(atW) {}
};

using Quaternion = Vec4;

// Column-major. A new one is the identity.
class Mat4 {
public:
    float m[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

    static void createTranslation(float x, float y, float z, Mat4* result);
    static void createLookAt(const Vec3& eye, const Vec3& center, const Vec3& up, Mat4* result);
    Mat4 operator*(const Mat4& right) const;
    void transformPoint(Vec3* point) const;
    void transformVector(const Vec4& vector, Vec4* result) const;
    // Of a matrix with no perspective. Its bits are not the engine's.
    Mat4 getInversed() const;

    static const Mat4 IDENTITY;
};

}  // namespace cocos2d
