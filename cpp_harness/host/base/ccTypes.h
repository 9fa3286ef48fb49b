// Colours and blending.
#pragma once

#include "base/CCRef.h"
#include "math/CCGeometry.h"

using GLubyte = uint8_t;
using GLshort = int16_t;

namespace cocos2d {

struct Color4B;

struct Color3B {
    uint8_t r = 0, g = 0, b = 0;

    Color3B() {}
    Color3B(uint8_t red, uint8_t green, uint8_t blue) : r(red), g(green), b(blue) {}
    explicit Color3B(const Color4B& color);
    bool operator==(const Color3B& other) const { return r == other.r && g == other.g && b == other.b; }
    bool operator!=(const Color3B& other) const { return !(*this == other); }
    bool equals(const Color3B& other) const { return *this == other; }

    static const Color3B WHITE, BLACK, RED, GREEN, BLUE, YELLOW, MAGENTA, ORANGE, GRAY;
};

struct Color4B {
    uint8_t r = 0, g = 0, b = 0, a = 0;

    Color4B() {}
    Color4B(uint8_t red, uint8_t green, uint8_t blue, uint8_t alpha) : r(red), g(green), b(blue), a(alpha) {}
    explicit Color4B(const Color3B& color, uint8_t alpha = 255) : Color4B(color.r, color.g, color.b, alpha) {}
    bool operator==(const Color4B& other) const { return Color3B(*this) == Color3B(other) && a == other.a; }
    bool operator!=(const Color4B& other) const { return !(*this == other); }

    static const Color4B WHITE, BLACK, RED, GREEN, BLUE;
};

inline Color3B::Color3B(const Color4B& color) : Color3B(color.r, color.g, color.b) {}

struct Color4F {
    float r, g, b, a;

    Color4F(float red, float green, float blue, float alpha) : r(red), g(green), b(blue), a(alpha) {}
};

struct V3F_C4B_T2F {
    Vec3 vertices;
    Color4B colors;
    Vec2 texCoords;
};

// The factors are only ever copied and compared.
struct BlendFunc {
    unsigned src, dst;

    bool operator==(const BlendFunc& other) const { return src == other.src && dst == other.dst; }
    bool operator!=(const BlendFunc& other) const { return !(*this == other); }

    static const BlendFunc DISABLE, ALPHA_PREMULTIPLIED, ALPHA_NON_PREMULTIPLIED, ADDITIVE;
};

}  // namespace cocos2d

#define AnimationFrameDisplayedNotification "CCAnimationFrameDisplayedNotification"
