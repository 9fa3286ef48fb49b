// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "zones.h"

namespace cocos2d {

#if CCRS_MOVES_ProgressTo
void ProgressTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(ProgressTo), target);
}
void ProgressTo::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(ProgressTo), t);
}
Ref* ProgressTo::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(ProgressTo), zone);
}
bool ProgressTo::initWithDuration(float duration, float to) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(ProgressTo), ccrs_adapter::Seconds{duration}, to);
}
#endif

#if CCRS_MOVES_ProgressFromTo
void ProgressFromTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(ProgressFromTo), target);
}
void ProgressFromTo::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(ProgressFromTo), t);
}
Ref* ProgressFromTo::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(ProgressFromTo), zone);
}
auto ProgressFromTo::reverse() -> decltype(std::declval<ProgressFromTo&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(ProgressFromTo)));
}
bool ProgressFromTo::initWithDuration(float duration, float from, float to) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(ProgressFromTo), ccrs_adapter::Seconds{duration}, from, to);
}
#endif

}  // namespace cocos2d
