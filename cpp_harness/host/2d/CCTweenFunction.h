// The easing curves, all of them the adapter's.
#pragma once

#include "base/ccMacros.h"

#define STANDIN_EASE_TYPES(Name) Name##_EaseIn, Name##_EaseOut, Name##_EaseInOut
#define STANDIN_CURVES(name, ...) float name##In(__VA_ARGS__), name##Out(__VA_ARGS__), name##InOut(__VA_ARGS__)

namespace cocos2d {
namespace tweenfunc {

enum TweenType {
    CUSTOM_EASING = -1,
    Linear,
    STANDIN_EASE_TYPES(Sine),
    STANDIN_EASE_TYPES(Quad),
    STANDIN_EASE_TYPES(Cubic),
    STANDIN_EASE_TYPES(Quart),
    STANDIN_EASE_TYPES(Quint),
    STANDIN_EASE_TYPES(Expo),
    STANDIN_EASE_TYPES(Circ),
    STANDIN_EASE_TYPES(Elastic),
    STANDIN_EASE_TYPES(Back),
    STANDIN_EASE_TYPES(Bounce),
    TWEEN_EASING_MAX = 10000
};

float tweenTo(float time, TweenType type, float* parameters);
float customEase(float time, float* parameters);
float bezieratFunction(float a, float b, float c, float d, float time);
float linear(float time);

STANDIN_CURVES(ease, float time, float rate);
STANDIN_CURVES(elasticEase, float time, float period);
STANDIN_CURVES(quadratic, float time);
STANDIN_CURVES(sineEase, float time);
STANDIN_CURVES(quadEase, float time);
STANDIN_CURVES(cubicEase, float time);
STANDIN_CURVES(quartEase, float time);
STANDIN_CURVES(quintEase, float time);
STANDIN_CURVES(expoEase, float time);
STANDIN_CURVES(circEase, float time);
STANDIN_CURVES(backEase, float time);
STANDIN_CURVES(bounceEase, float time);

}  // namespace tweenfunc
}  // namespace cocos2d
