// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "zones.h"

namespace cocos2d {

#if CCRS_MOVES_ActionTween
void ActionTween::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(ActionTween), target);
}
void ActionTween::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(ActionTween), t);
}
auto ActionTween::reverse() -> decltype(std::declval<ActionTween&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(ActionTween)));
}
bool ActionTween::initWithDuration(float duration, const char* key, float from, float to) {
    m_strKey = key;
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(ActionTween), ccrs_adapter::Seconds{duration}, from, to);
}
#endif

}  // namespace cocos2d
