// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "zones.h"

namespace cocos2d {

#if CCRS_MOVES_ActionInstant
#if !CCRS_PATCHED_INSTANT_STEP
void ActionInstant::step(float dt) {
    ccrs_adapter::ccrs_engine_step(ccrs_adapter::in(this), CCRS_CLASS(Instant), dt);
}
#endif
void ActionInstant::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(Instant), t);
}
bool ActionInstant::isDone() {
    return ccrs_adapter::ccrs_engine_is_done(ccrs_adapter::in(this), CCRS_CLASS(Instant));
}
Ref* ActionInstant::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(Instant), zone);
}
#endif

#if CCRS_MOVES_Show
void Show::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(Show), t);
}
Ref* Show::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(Show), zone);
}
auto Show::reverse() -> decltype(std::declval<Show&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(Show)));
}
#endif

#if CCRS_MOVES_Hide
void Hide::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(Hide), t);
}
Ref* Hide::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(Hide), zone);
}
auto Hide::reverse() -> decltype(std::declval<Hide&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(Hide)));
}
#endif

#if CCRS_MOVES_ToggleVisibility
void ToggleVisibility::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(ToggleVisibility), t);
}
Ref* ToggleVisibility::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(ToggleVisibility), zone);
}
#endif

#if CCRS_MOVES_RemoveSelf
void RemoveSelf::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(RemoveSelf), t);
}
Ref* RemoveSelf::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(RemoveSelf), zone);
}
auto RemoveSelf::reverse() -> decltype(std::declval<RemoveSelf&>().reverse()) {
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
Ref* FlipX::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(FlipX), zone);
}
auto FlipX::reverse() -> decltype(std::declval<FlipX&>().reverse()) {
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
Ref* FlipY::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(FlipY), zone);
}
auto FlipY::reverse() -> decltype(std::declval<FlipY&>().reverse()) {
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
Ref* Place::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(Place), zone);
}
bool Place::initWithPosition(const Vec2& position) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(Place), position);
}
#endif

#if CCRS_MOVES_CallFunc
void CallFunc::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(CallFunc), t);
}
#endif

}  // namespace cocos2d
