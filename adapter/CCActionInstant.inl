// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"

namespace cocos2d {

#if CCRS_MOVES_ActionInstant
#if !CCRS_INSTANTS_ARE_ALWAYS_DONE
void ActionInstant::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(Instant), target);
}
#endif
#if !CCRS_PATCHED_INSTANT_STEP
void ActionInstant::step(float dt) {
    ccrs_adapter::ccrs_engine_step(ccrs_adapter::in(this), CCRS_CLASS(Instant), dt);
}
#endif
void ActionInstant::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(Instant), t);
}
bool ActionInstant::isDone() const {
    return ccrs_adapter::ccrs_engine_is_done(ccrs_adapter::in(this), CCRS_CLASS(Instant));
}
#endif

#if CCRS_MOVES_Show
void Show::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(Show), t);
}
Show* Show::clone() const {
    return static_cast<Show*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(Show)));
}
auto Show::reverse() const -> decltype(std::declval<const Show&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(Show)));
}
#endif

#if CCRS_MOVES_Hide
void Hide::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(Hide), t);
}
Hide* Hide::clone() const {
    return static_cast<Hide*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(Hide)));
}
auto Hide::reverse() const -> decltype(std::declval<const Hide&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(Hide)));
}
#endif

#if CCRS_MOVES_ToggleVisibility
void ToggleVisibility::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(ToggleVisibility), t);
}
ToggleVisibility* ToggleVisibility::clone() const {
    return static_cast<ToggleVisibility*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(ToggleVisibility)));
}
auto ToggleVisibility::reverse() const -> decltype(std::declval<const ToggleVisibility&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(ToggleVisibility)));
}
#endif

#if CCRS_MOVES_RemoveSelf
void RemoveSelf::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(RemoveSelf), t);
}
RemoveSelf* RemoveSelf::clone() const {
    return static_cast<RemoveSelf*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(RemoveSelf)));
}
auto RemoveSelf::reverse() const -> decltype(std::declval<const RemoveSelf&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(RemoveSelf)));
}
bool RemoveSelf::init(bool cleanup) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(RemoveSelf), cleanup);
}
#endif

#if CCRS_MOVES_FlipX
void FlipX::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(FlipX), t);
}
FlipX* FlipX::clone() const {
    return static_cast<FlipX*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(FlipX)));
}
auto FlipX::reverse() const -> decltype(std::declval<const FlipX&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(FlipX)));
}
bool FlipX::initWithFlipX(bool flipped) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(FlipX), flipped);
}
#endif

#if CCRS_MOVES_FlipY
void FlipY::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(FlipY), t);
}
FlipY* FlipY::clone() const {
    return static_cast<FlipY*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(FlipY)));
}
auto FlipY::reverse() const -> decltype(std::declval<const FlipY&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(FlipY)));
}
bool FlipY::initWithFlipY(bool flipped) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(FlipY), flipped);
}
#endif

#if CCRS_MOVES_Place
void Place::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(Place), t);
}
Place* Place::clone() const {
    return static_cast<Place*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(Place)));
}
auto Place::reverse() const -> decltype(std::declval<const Place&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(Place)));
}
bool Place::initWithPosition(const Vec2& position) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(Place), position);
}
#endif

#if CCRS_MOVES_CallFunc
void CallFunc::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(CallFunc), t);
}
auto CallFunc::reverse() const -> decltype(std::declval<const CallFunc&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(CallFunc)));
}
#endif

}  // namespace cocos2d
