// The eases.
#include "action_forwards.h"
#include "ease_classes.h"

#if CCRS_MOVES_ActionEase
#define CCRS_EASE_CLASS(Class, curve, Reversed) \
    CCRS_UPDATE_AS(Class, CCRS_EASE(curve))     \
    CCRS_CLONE_AS(Class, CCRS_EASE(curve))      \
    CCRS_REVERSE_AS(Class, CCRS_EASE(curve), Reversed)

#define CCRS_PLAIN_EASE(Class, curve)                                               \
    Class* Class::create(ActionInterval* action) {                                  \
        Class* ease = new (std::nothrow) Class();                                   \
        return ccrs_adapter::pooledIf(ease && ease->initWithAction(action), ease);  \
    }                                                                               \
    CCRS_EASE_CLASS(Class, curve, ActionEase)

#define CCRS_TUNED_EASE(Class, curve, Base)                                                   \
    Class* Class::create(ActionInterval* action, float parameter) {                           \
        Class* ease = new (std::nothrow) Class();                                             \
        return ccrs_adapter::pooledIf(ease && ease->initWithAction(action, parameter), ease); \
    }                                                                                         \
    CCRS_EASE_CLASS(Class, curve, Base)
#define CCRS_RATE_EASE(Class, curve) CCRS_TUNED_EASE(Class, curve, EaseRateAction)
#define CCRS_ELASTIC_EASE(Class, curve) CCRS_TUNED_EASE(Class, curve, EaseElastic)

namespace cocos2d {

bool ActionEase::initWithAction(ActionInterval* action) {
    return ccrs_adapter::Init(CCRS_EASE(Linear)).around(action).into(this);
}
bool EaseRateAction::initWithAction(ActionInterval* action, float rate) {
    return ccrs_adapter::Init(CCRS_EASE(RateIn)).around(action).with(rate).into(this);
}
bool EaseElastic::initWithAction(ActionInterval* action, float period) {
    return ccrs_adapter::Init(CCRS_EASE(ElasticIn)).around(action).with(period).into(this);
}
CCRS_START_AS(ActionEase, CCRS_EASE(Linear))
CCRS_STOP_AS(ActionEase, CCRS_EASE(Linear))
CCRS_UPDATE_AS(ActionEase, CCRS_EASE(Linear))
CCRS_DESTROY_AS(ActionEase, CCRS_EASE(Linear))

CCRS_PLAIN_EASES(CCRS_PLAIN_EASE)
CCRS_RATE_EASES(CCRS_RATE_EASE)
CCRS_ELASTIC_EASES(CCRS_ELASTIC_EASE)
CCRS_EASE_CLASS(EaseBezierAction, Bezier, EaseBezierAction)

}  // namespace cocos2d
#endif
