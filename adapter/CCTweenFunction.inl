// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"

namespace cocos2d {

#if CCRS_MOVES_tweenfunc
namespace tweenfunc {
float linear(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::Linear, t, 0);
}
float sineEaseIn(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::SineIn, t, 0);
}
float sineEaseOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::SineOut, t, 0);
}
float sineEaseInOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::SineInOut, t, 0);
}
float quadEaseIn(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::QuadIn, t, 0);
}
float quadEaseOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::QuadOut, t, 0);
}
float quadEaseInOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::QuadInOut, t, 0);
}
float cubicEaseIn(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::CubicIn, t, 0);
}
float cubicEaseOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::CubicOut, t, 0);
}
float cubicEaseInOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::CubicInOut, t, 0);
}
float quartEaseIn(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::QuartIn, t, 0);
}
float quartEaseOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::QuartOut, t, 0);
}
float quartEaseInOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::QuartInOut, t, 0);
}
float quintEaseIn(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::QuintIn, t, 0);
}
float quintEaseOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::QuintOut, t, 0);
}
float quintEaseInOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::QuintInOut, t, 0);
}
float expoEaseIn(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::ExpoIn, t, 0);
}
float expoEaseOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::ExpoOut, t, 0);
}
float expoEaseInOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::ExpoInOut, t, 0);
}
float circEaseIn(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::CircIn, t, 0);
}
float circEaseOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::CircOut, t, 0);
}
float circEaseInOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::CircInOut, t, 0);
}
float backEaseIn(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::BackIn, t, 0);
}
float backEaseOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::BackOut, t, 0);
}
float backEaseInOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::BackInOut, t, 0);
}
float bounceEaseIn(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::BounceIn, t, 0);
}
float bounceEaseOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::BounceOut, t, 0);
}
float bounceEaseInOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::BounceInOut, t, 0);
}
float quadraticIn(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::QuadraticIn, t, 0);
}
float quadraticOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::QuadraticOut, t, 0);
}
float quadraticInOut(float t) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::QuadraticInOut, t, 0);
}
float elasticEaseIn(float t, float parameter) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::ElasticIn, t, parameter);
}
float elasticEaseOut(float t, float parameter) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::ElasticOut, t, parameter);
}
float elasticEaseInOut(float t, float parameter) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::ElasticInOut, t, parameter);
}
float easeIn(float t, float parameter) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::RateIn, t, parameter);
}
float easeOut(float t, float parameter) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::RateOut, t, parameter);
}
float easeInOut(float t, float parameter) {
    return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::RateInOut, t, parameter);
}
float bezieratFunction(float a, float b, float c, float d, float t) {
    return ccrs_adapter::ccrs_engine_bezier(a, b, c, d, t);
}
float tweenTo(float t, TweenType type, float* parameters) {
    return ccrs_adapter::ccrs_engine_tween(t, type, parameters);
}
float customEase(float t, float* parameters) {
    return ccrs_adapter::ccrs_engine_tween(t, CUSTOM_EASING, parameters);
}
}  // namespace tweenfunc
#endif

}  // namespace cocos2d
