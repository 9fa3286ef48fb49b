// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "zones.h"

namespace cocos2d {

#if CCRS_MOVES_ActionEase
void ActionEase::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(Ease), target);
}
void ActionEase::stop() {
    ccrs_adapter::ccrs_engine_stop(ccrs_adapter::in(this), CCRS_CLASS(Ease));
}
void ActionEase::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(Ease), t);
}
ActionEase::~CCActionEase() {
    ccrs_adapter::ccrs_engine_destroy(ccrs_adapter::in(this), CCRS_CLASS(Ease));
}
bool ActionEase::initWithAction(ActionInterval* action) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(Ease), action);
}
bool EaseRateAction::initWithAction(ActionInterval* action, float rate) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CURVED(Ease, RateIn), action, rate);
}
bool EaseElastic::initWithAction(ActionInterval* action, float period) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CURVED(Ease, ElasticIn), action, period);
}
void EaseExponentialIn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, ExpoIn), t);
}
Ref* EaseExponentialIn::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CURVED(Ease, ExpoIn), zone);
}
auto EaseExponentialIn::reverse() -> decltype(std::declval<EaseExponentialIn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, ExpoIn)));
}
EaseExponentialIn* EaseExponentialIn::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseExponentialIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseExponentialOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, ExpoOut), t);
}
Ref* EaseExponentialOut::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CURVED(Ease, ExpoOut), zone);
}
auto EaseExponentialOut::reverse() -> decltype(std::declval<EaseExponentialOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, ExpoOut)));
}
EaseExponentialOut* EaseExponentialOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseExponentialOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseExponentialInOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, ExpoInOut), t);
}
Ref* EaseExponentialInOut::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CURVED(Ease, ExpoInOut), zone);
}
auto EaseExponentialInOut::reverse() -> decltype(std::declval<EaseExponentialInOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, ExpoInOut)));
}
EaseExponentialInOut* EaseExponentialInOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseExponentialInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseSineIn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, SineIn), t);
}
Ref* EaseSineIn::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CURVED(Ease, SineIn), zone);
}
auto EaseSineIn::reverse() -> decltype(std::declval<EaseSineIn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, SineIn)));
}
EaseSineIn* EaseSineIn::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseSineIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseSineOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, SineOut), t);
}
Ref* EaseSineOut::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CURVED(Ease, SineOut), zone);
}
auto EaseSineOut::reverse() -> decltype(std::declval<EaseSineOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, SineOut)));
}
EaseSineOut* EaseSineOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseSineOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseSineInOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, SineInOut), t);
}
Ref* EaseSineInOut::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CURVED(Ease, SineInOut), zone);
}
auto EaseSineInOut::reverse() -> decltype(std::declval<EaseSineInOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, SineInOut)));
}
EaseSineInOut* EaseSineInOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseSineInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseBounceIn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, BounceIn), t);
}
Ref* EaseBounceIn::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CURVED(Ease, BounceIn), zone);
}
auto EaseBounceIn::reverse() -> decltype(std::declval<EaseBounceIn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, BounceIn)));
}
EaseBounceIn* EaseBounceIn::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseBounceIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseBounceOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, BounceOut), t);
}
Ref* EaseBounceOut::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CURVED(Ease, BounceOut), zone);
}
auto EaseBounceOut::reverse() -> decltype(std::declval<EaseBounceOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, BounceOut)));
}
EaseBounceOut* EaseBounceOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseBounceOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseBounceInOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, BounceInOut), t);
}
Ref* EaseBounceInOut::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CURVED(Ease, BounceInOut), zone);
}
auto EaseBounceInOut::reverse() -> decltype(std::declval<EaseBounceInOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, BounceInOut)));
}
EaseBounceInOut* EaseBounceInOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseBounceInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseBackIn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, BackIn), t);
}
Ref* EaseBackIn::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CURVED(Ease, BackIn), zone);
}
auto EaseBackIn::reverse() -> decltype(std::declval<EaseBackIn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, BackIn)));
}
EaseBackIn* EaseBackIn::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseBackIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseBackOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, BackOut), t);
}
Ref* EaseBackOut::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CURVED(Ease, BackOut), zone);
}
auto EaseBackOut::reverse() -> decltype(std::declval<EaseBackOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, BackOut)));
}
EaseBackOut* EaseBackOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseBackOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseBackInOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, BackInOut), t);
}
Ref* EaseBackInOut::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CURVED(Ease, BackInOut), zone);
}
auto EaseBackInOut::reverse() -> decltype(std::declval<EaseBackInOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, BackInOut)));
}
EaseBackInOut* EaseBackInOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseBackInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseIn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, RateIn), t);
}
Ref* EaseIn::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CURVED(Ease, RateIn), zone);
}
auto EaseIn::reverse() -> decltype(std::declval<EaseIn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, RateIn)));
}
EaseIn* EaseIn::create(ActionInterval* action, float rate) {
    auto made = new (std::nothrow) EaseIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, rate), made);
}
void EaseOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, RateOut), t);
}
Ref* EaseOut::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CURVED(Ease, RateOut), zone);
}
auto EaseOut::reverse() -> decltype(std::declval<EaseOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, RateOut)));
}
EaseOut* EaseOut::create(ActionInterval* action, float rate) {
    auto made = new (std::nothrow) EaseOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, rate), made);
}
void EaseInOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, RateInOut), t);
}
Ref* EaseInOut::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CURVED(Ease, RateInOut), zone);
}
auto EaseInOut::reverse() -> decltype(std::declval<EaseInOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, RateInOut)));
}
EaseInOut* EaseInOut::create(ActionInterval* action, float rate) {
    auto made = new (std::nothrow) EaseInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, rate), made);
}
void EaseElasticIn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, ElasticIn), t);
}
Ref* EaseElasticIn::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CURVED(Ease, ElasticIn), zone);
}
auto EaseElasticIn::reverse() -> decltype(std::declval<EaseElasticIn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, ElasticIn)));
}
EaseElasticIn* EaseElasticIn::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseElasticIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, 0.3f), made);
}
EaseElasticIn* EaseElasticIn::create(ActionInterval* action, float period) {
    auto made = new (std::nothrow) EaseElasticIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, period), made);
}
void EaseElasticOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, ElasticOut), t);
}
Ref* EaseElasticOut::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CURVED(Ease, ElasticOut), zone);
}
auto EaseElasticOut::reverse() -> decltype(std::declval<EaseElasticOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, ElasticOut)));
}
EaseElasticOut* EaseElasticOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseElasticOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, 0.3f), made);
}
EaseElasticOut* EaseElasticOut::create(ActionInterval* action, float period) {
    auto made = new (std::nothrow) EaseElasticOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, period), made);
}
void EaseElasticInOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, ElasticInOut), t);
}
Ref* EaseElasticInOut::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CURVED(Ease, ElasticInOut), zone);
}
auto EaseElasticInOut::reverse() -> decltype(std::declval<EaseElasticInOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, ElasticInOut)));
}
EaseElasticInOut* EaseElasticInOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseElasticInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, 0.3f), made);
}
EaseElasticInOut* EaseElasticInOut::create(ActionInterval* action, float period) {
    auto made = new (std::nothrow) EaseElasticInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, period), made);
}
#endif

}  // namespace cocos2d
