// The easing functions.
#include "ccrs_adapter.h"

#if CCRS_MOVES_tweenfunc
#define CCRS_CURVE(name, curve) \
    float name(float t) { return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::curve, t, 0); }
#define CCRS_TUNED_CURVE(name, curve) \
    float name(float t, float parameter) { return ccrs_adapter::ccrs_engine_ease(ccrs_adapter::Curve::curve, t, parameter); }
#define CCRS_THREE_CURVES(X, name, curve) X(name##In, curve##In) X(name##Out, curve##Out) X(name##InOut, curve##InOut)

namespace cocos2d {
namespace tweenfunc {

CCRS_CURVE(linear, Linear)
CCRS_THREE_CURVES(CCRS_CURVE, sineEase, Sine)
CCRS_THREE_CURVES(CCRS_CURVE, quadEase, Quad)
CCRS_THREE_CURVES(CCRS_CURVE, cubicEase, Cubic)
CCRS_THREE_CURVES(CCRS_CURVE, quartEase, Quart)
CCRS_THREE_CURVES(CCRS_CURVE, quintEase, Quint)
CCRS_THREE_CURVES(CCRS_CURVE, expoEase, Expo)
CCRS_THREE_CURVES(CCRS_CURVE, circEase, Circ)
CCRS_THREE_CURVES(CCRS_CURVE, backEase, Back)
CCRS_THREE_CURVES(CCRS_CURVE, bounceEase, Bounce)
CCRS_THREE_CURVES(CCRS_CURVE, quadratic, Quadratic)
CCRS_THREE_CURVES(CCRS_TUNED_CURVE, elasticEase, Elastic)
CCRS_THREE_CURVES(CCRS_TUNED_CURVE, ease, Rate)

float bezieratFunction(float a, float b, float c, float d, float t) { return ccrs_adapter::ccrs_engine_bezier(a, b, c, d, t); }
float tweenTo(float t, TweenType type, float* parameters) { return ccrs_adapter::ccrs_engine_tween(t, type, parameters); }
float customEase(float t, float* parameters) { return ccrs_adapter::ccrs_engine_tween(t, CUSTOM_EASING, parameters); }

}  // namespace tweenfunc
}  // namespace cocos2d
#endif
