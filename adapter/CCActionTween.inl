// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"

namespace cocos2d {

#if CCRS_MOVES_ActionTween
void ActionTween::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(ActionTween), target);
}
void ActionTween::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(ActionTween), t);
}
ActionTween* ActionTween::clone() const {
    return static_cast<ActionTween*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(ActionTween)));
}
auto ActionTween::reverse() const -> decltype(std::declval<const ActionTween&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(ActionTween)));
}
#if !CCRS_TWEEN_KEY_IS_A_VIEW
bool ActionTween::initWithDuration(float duration, const std::string& key, float from, float to) {
    _key = key;
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(ActionTween), ccrs_adapter::Seconds{duration}, from, to);
}
#endif
#if CCRS_TWEEN_KEY_IS_A_VIEW
bool ActionTween::initWithDuration(float duration, std::string_view key, float from, float to) {
    _key = key;
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(ActionTween), ccrs_adapter::Seconds{duration}, from, to);
}
#endif
#endif

}  // namespace cocos2d
