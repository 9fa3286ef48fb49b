// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"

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
ActionEase::~ActionEase() {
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
void EaseBezierAction::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, Bezier), t);
}
EaseBezierAction* EaseBezierAction::clone() const {
    return static_cast<EaseBezierAction*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, Bezier)));
}
auto EaseBezierAction::reverse() const -> decltype(std::declval<const EaseBezierAction&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, Bezier)));
}
void EaseExponentialIn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, ExpoIn), t);
}
EaseExponentialIn* EaseExponentialIn::clone() const {
    return static_cast<EaseExponentialIn*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, ExpoIn)));
}
auto EaseExponentialIn::reverse() const -> decltype(std::declval<const EaseExponentialIn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, ExpoIn)));
}
EaseExponentialIn* EaseExponentialIn::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseExponentialIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseExponentialOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, ExpoOut), t);
}
EaseExponentialOut* EaseExponentialOut::clone() const {
    return static_cast<EaseExponentialOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, ExpoOut)));
}
auto EaseExponentialOut::reverse() const -> decltype(std::declval<const EaseExponentialOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, ExpoOut)));
}
EaseExponentialOut* EaseExponentialOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseExponentialOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseExponentialInOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, ExpoInOut), t);
}
EaseExponentialInOut* EaseExponentialInOut::clone() const {
    return static_cast<EaseExponentialInOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, ExpoInOut)));
}
auto EaseExponentialInOut::reverse() const -> decltype(std::declval<const EaseExponentialInOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, ExpoInOut)));
}
EaseExponentialInOut* EaseExponentialInOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseExponentialInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseSineIn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, SineIn), t);
}
EaseSineIn* EaseSineIn::clone() const {
    return static_cast<EaseSineIn*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, SineIn)));
}
auto EaseSineIn::reverse() const -> decltype(std::declval<const EaseSineIn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, SineIn)));
}
EaseSineIn* EaseSineIn::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseSineIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseSineOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, SineOut), t);
}
EaseSineOut* EaseSineOut::clone() const {
    return static_cast<EaseSineOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, SineOut)));
}
auto EaseSineOut::reverse() const -> decltype(std::declval<const EaseSineOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, SineOut)));
}
EaseSineOut* EaseSineOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseSineOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseSineInOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, SineInOut), t);
}
EaseSineInOut* EaseSineInOut::clone() const {
    return static_cast<EaseSineInOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, SineInOut)));
}
auto EaseSineInOut::reverse() const -> decltype(std::declval<const EaseSineInOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, SineInOut)));
}
EaseSineInOut* EaseSineInOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseSineInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseBounceIn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, BounceIn), t);
}
EaseBounceIn* EaseBounceIn::clone() const {
    return static_cast<EaseBounceIn*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, BounceIn)));
}
auto EaseBounceIn::reverse() const -> decltype(std::declval<const EaseBounceIn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, BounceIn)));
}
EaseBounceIn* EaseBounceIn::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseBounceIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseBounceOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, BounceOut), t);
}
EaseBounceOut* EaseBounceOut::clone() const {
    return static_cast<EaseBounceOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, BounceOut)));
}
auto EaseBounceOut::reverse() const -> decltype(std::declval<const EaseBounceOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, BounceOut)));
}
EaseBounceOut* EaseBounceOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseBounceOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseBounceInOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, BounceInOut), t);
}
EaseBounceInOut* EaseBounceInOut::clone() const {
    return static_cast<EaseBounceInOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, BounceInOut)));
}
auto EaseBounceInOut::reverse() const -> decltype(std::declval<const EaseBounceInOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, BounceInOut)));
}
EaseBounceInOut* EaseBounceInOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseBounceInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseBackIn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, BackIn), t);
}
EaseBackIn* EaseBackIn::clone() const {
    return static_cast<EaseBackIn*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, BackIn)));
}
auto EaseBackIn::reverse() const -> decltype(std::declval<const EaseBackIn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, BackIn)));
}
EaseBackIn* EaseBackIn::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseBackIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseBackOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, BackOut), t);
}
EaseBackOut* EaseBackOut::clone() const {
    return static_cast<EaseBackOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, BackOut)));
}
auto EaseBackOut::reverse() const -> decltype(std::declval<const EaseBackOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, BackOut)));
}
EaseBackOut* EaseBackOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseBackOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseBackInOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, BackInOut), t);
}
EaseBackInOut* EaseBackInOut::clone() const {
    return static_cast<EaseBackInOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, BackInOut)));
}
auto EaseBackInOut::reverse() const -> decltype(std::declval<const EaseBackInOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, BackInOut)));
}
EaseBackInOut* EaseBackInOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseBackInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseCubicActionIn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, CubicIn), t);
}
EaseCubicActionIn* EaseCubicActionIn::clone() const {
    return static_cast<EaseCubicActionIn*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, CubicIn)));
}
auto EaseCubicActionIn::reverse() const -> decltype(std::declval<const EaseCubicActionIn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, CubicIn)));
}
EaseCubicActionIn* EaseCubicActionIn::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseCubicActionIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseCubicActionOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, CubicOut), t);
}
EaseCubicActionOut* EaseCubicActionOut::clone() const {
    return static_cast<EaseCubicActionOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, CubicOut)));
}
auto EaseCubicActionOut::reverse() const -> decltype(std::declval<const EaseCubicActionOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, CubicOut)));
}
EaseCubicActionOut* EaseCubicActionOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseCubicActionOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseCubicActionInOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, CubicInOut), t);
}
EaseCubicActionInOut* EaseCubicActionInOut::clone() const {
    return static_cast<EaseCubicActionInOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, CubicInOut)));
}
auto EaseCubicActionInOut::reverse() const -> decltype(std::declval<const EaseCubicActionInOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, CubicInOut)));
}
EaseCubicActionInOut* EaseCubicActionInOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseCubicActionInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseQuarticActionIn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuartIn), t);
}
EaseQuarticActionIn* EaseQuarticActionIn::clone() const {
    return static_cast<EaseQuarticActionIn*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuartIn)));
}
auto EaseQuarticActionIn::reverse() const -> decltype(std::declval<const EaseQuarticActionIn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuartIn)));
}
EaseQuarticActionIn* EaseQuarticActionIn::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseQuarticActionIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseQuarticActionOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuartOut), t);
}
EaseQuarticActionOut* EaseQuarticActionOut::clone() const {
    return static_cast<EaseQuarticActionOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuartOut)));
}
auto EaseQuarticActionOut::reverse() const -> decltype(std::declval<const EaseQuarticActionOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuartOut)));
}
EaseQuarticActionOut* EaseQuarticActionOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseQuarticActionOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseQuarticActionInOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuartInOut), t);
}
EaseQuarticActionInOut* EaseQuarticActionInOut::clone() const {
    return static_cast<EaseQuarticActionInOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuartInOut)));
}
auto EaseQuarticActionInOut::reverse() const -> decltype(std::declval<const EaseQuarticActionInOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuartInOut)));
}
EaseQuarticActionInOut* EaseQuarticActionInOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseQuarticActionInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseQuinticActionIn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuintIn), t);
}
EaseQuinticActionIn* EaseQuinticActionIn::clone() const {
    return static_cast<EaseQuinticActionIn*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuintIn)));
}
auto EaseQuinticActionIn::reverse() const -> decltype(std::declval<const EaseQuinticActionIn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuintIn)));
}
EaseQuinticActionIn* EaseQuinticActionIn::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseQuinticActionIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseQuinticActionOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuintOut), t);
}
EaseQuinticActionOut* EaseQuinticActionOut::clone() const {
    return static_cast<EaseQuinticActionOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuintOut)));
}
auto EaseQuinticActionOut::reverse() const -> decltype(std::declval<const EaseQuinticActionOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuintOut)));
}
EaseQuinticActionOut* EaseQuinticActionOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseQuinticActionOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseQuinticActionInOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuintInOut), t);
}
EaseQuinticActionInOut* EaseQuinticActionInOut::clone() const {
    return static_cast<EaseQuinticActionInOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuintInOut)));
}
auto EaseQuinticActionInOut::reverse() const -> decltype(std::declval<const EaseQuinticActionInOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuintInOut)));
}
EaseQuinticActionInOut* EaseQuinticActionInOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseQuinticActionInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseCircleActionIn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, CircIn), t);
}
EaseCircleActionIn* EaseCircleActionIn::clone() const {
    return static_cast<EaseCircleActionIn*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, CircIn)));
}
auto EaseCircleActionIn::reverse() const -> decltype(std::declval<const EaseCircleActionIn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, CircIn)));
}
EaseCircleActionIn* EaseCircleActionIn::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseCircleActionIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseCircleActionOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, CircOut), t);
}
EaseCircleActionOut* EaseCircleActionOut::clone() const {
    return static_cast<EaseCircleActionOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, CircOut)));
}
auto EaseCircleActionOut::reverse() const -> decltype(std::declval<const EaseCircleActionOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, CircOut)));
}
EaseCircleActionOut* EaseCircleActionOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseCircleActionOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseCircleActionInOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, CircInOut), t);
}
EaseCircleActionInOut* EaseCircleActionInOut::clone() const {
    return static_cast<EaseCircleActionInOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, CircInOut)));
}
auto EaseCircleActionInOut::reverse() const -> decltype(std::declval<const EaseCircleActionInOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, CircInOut)));
}
EaseCircleActionInOut* EaseCircleActionInOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseCircleActionInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseQuadraticActionIn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuadraticIn), t);
}
EaseQuadraticActionIn* EaseQuadraticActionIn::clone() const {
    return static_cast<EaseQuadraticActionIn*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuadraticIn)));
}
auto EaseQuadraticActionIn::reverse() const -> decltype(std::declval<const EaseQuadraticActionIn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuadraticIn)));
}
EaseQuadraticActionIn* EaseQuadraticActionIn::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseQuadraticActionIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseQuadraticActionOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuadraticOut), t);
}
EaseQuadraticActionOut* EaseQuadraticActionOut::clone() const {
    return static_cast<EaseQuadraticActionOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuadraticOut)));
}
auto EaseQuadraticActionOut::reverse() const -> decltype(std::declval<const EaseQuadraticActionOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuadraticOut)));
}
EaseQuadraticActionOut* EaseQuadraticActionOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseQuadraticActionOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseQuadraticActionInOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuadraticInOut), t);
}
EaseQuadraticActionInOut* EaseQuadraticActionInOut::clone() const {
    return static_cast<EaseQuadraticActionInOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuadraticInOut)));
}
auto EaseQuadraticActionInOut::reverse() const -> decltype(std::declval<const EaseQuadraticActionInOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, QuadraticInOut)));
}
EaseQuadraticActionInOut* EaseQuadraticActionInOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseQuadraticActionInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action), made);
}
void EaseIn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, RateIn), t);
}
EaseIn* EaseIn::clone() const {
    return static_cast<EaseIn*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, RateIn)));
}
auto EaseIn::reverse() const -> decltype(std::declval<const EaseIn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, RateIn)));
}
EaseIn* EaseIn::create(ActionInterval* action, float rate) {
    auto made = new (std::nothrow) EaseIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, rate), made);
}
void EaseOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, RateOut), t);
}
EaseOut* EaseOut::clone() const {
    return static_cast<EaseOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, RateOut)));
}
auto EaseOut::reverse() const -> decltype(std::declval<const EaseOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, RateOut)));
}
EaseOut* EaseOut::create(ActionInterval* action, float rate) {
    auto made = new (std::nothrow) EaseOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, rate), made);
}
void EaseInOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, RateInOut), t);
}
EaseInOut* EaseInOut::clone() const {
    return static_cast<EaseInOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, RateInOut)));
}
auto EaseInOut::reverse() const -> decltype(std::declval<const EaseInOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, RateInOut)));
}
EaseInOut* EaseInOut::create(ActionInterval* action, float rate) {
    auto made = new (std::nothrow) EaseInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, rate), made);
}
void EaseElasticIn::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, ElasticIn), t);
}
EaseElasticIn* EaseElasticIn::clone() const {
    return static_cast<EaseElasticIn*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, ElasticIn)));
}
auto EaseElasticIn::reverse() const -> decltype(std::declval<const EaseElasticIn&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, ElasticIn)));
}
#if !CCRS_ELASTIC_EASES_HAVE_TWO_CREATORS
EaseElasticIn* EaseElasticIn::create(ActionInterval* action, float period) {
    auto made = new (std::nothrow) EaseElasticIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, period), made);
}
#endif
#if CCRS_ELASTIC_EASES_HAVE_TWO_CREATORS
EaseElasticIn* EaseElasticIn::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseElasticIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, 0.3f), made);
}
#endif
#if CCRS_ELASTIC_EASES_HAVE_TWO_CREATORS
EaseElasticIn* EaseElasticIn::create(ActionInterval* action, float period) {
    auto made = new (std::nothrow) EaseElasticIn();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, period), made);
}
#endif
void EaseElasticOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, ElasticOut), t);
}
EaseElasticOut* EaseElasticOut::clone() const {
    return static_cast<EaseElasticOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, ElasticOut)));
}
auto EaseElasticOut::reverse() const -> decltype(std::declval<const EaseElasticOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, ElasticOut)));
}
#if !CCRS_ELASTIC_EASES_HAVE_TWO_CREATORS
EaseElasticOut* EaseElasticOut::create(ActionInterval* action, float period) {
    auto made = new (std::nothrow) EaseElasticOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, period), made);
}
#endif
#if CCRS_ELASTIC_EASES_HAVE_TWO_CREATORS
EaseElasticOut* EaseElasticOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseElasticOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, 0.3f), made);
}
#endif
#if CCRS_ELASTIC_EASES_HAVE_TWO_CREATORS
EaseElasticOut* EaseElasticOut::create(ActionInterval* action, float period) {
    auto made = new (std::nothrow) EaseElasticOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, period), made);
}
#endif
void EaseElasticInOut::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CURVED(Ease, ElasticInOut), t);
}
EaseElasticInOut* EaseElasticInOut::clone() const {
    return static_cast<EaseElasticInOut*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CURVED(Ease, ElasticInOut)));
}
auto EaseElasticInOut::reverse() const -> decltype(std::declval<const EaseElasticInOut&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CURVED(Ease, ElasticInOut)));
}
#if !CCRS_ELASTIC_EASES_HAVE_TWO_CREATORS
EaseElasticInOut* EaseElasticInOut::create(ActionInterval* action, float period) {
    auto made = new (std::nothrow) EaseElasticInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, period), made);
}
#endif
#if CCRS_ELASTIC_EASES_HAVE_TWO_CREATORS
EaseElasticInOut* EaseElasticInOut::create(ActionInterval* action) {
    auto made = new (std::nothrow) EaseElasticInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, 0.3f), made);
}
#endif
#if CCRS_ELASTIC_EASES_HAVE_TWO_CREATORS
EaseElasticInOut* EaseElasticInOut::create(ActionInterval* action, float period) {
    auto made = new (std::nothrow) EaseElasticInOut();
    return ccrs_adapter::pooledIf(made && made->initWithAction(action, period), made);
}
#endif
#endif

}  // namespace cocos2d
