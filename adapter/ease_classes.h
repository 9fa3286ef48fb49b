// The engine's ease classes, each with its curve.
#pragma once

#define CCRS_THREE_EASES(X, name, curve) \
    X(Ease##name##In, curve##In) X(Ease##name##Out, curve##Out) X(Ease##name##InOut, curve##InOut)

#define CCRS_PLAIN_EASES(X)                           \
    CCRS_THREE_EASES(X, Exponential, Expo)            \
    CCRS_THREE_EASES(X, Sine, Sine)                   \
    CCRS_THREE_EASES(X, Bounce, Bounce)               \
    CCRS_THREE_EASES(X, Back, Back)                   \
    CCRS_THREE_EASES(X, QuadraticAction, Quadratic)   \
    CCRS_THREE_EASES(X, CubicAction, Cubic)           \
    CCRS_THREE_EASES(X, QuarticAction, Quart)         \
    CCRS_THREE_EASES(X, QuinticAction, Quint)         \
    CCRS_THREE_EASES(X, CircleAction, Circ)
#define CCRS_RATE_EASES(X) X(EaseIn, RateIn) X(EaseOut, RateOut) X(EaseInOut, RateInOut)
#define CCRS_ELASTIC_EASES(X) CCRS_THREE_EASES(X, Elastic, Elastic)

#define CCRS_EASE(curve) ccrs_adapter::classOf(ccrs_adapter::Kind::Ease, ccrs_adapter::Curve::curve)
