// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "2d/CCActionInterval.h"
#include "zones.h"

namespace cocos2d {

#if CCRS_MOVES_Action
Action::~CCAction() {
    ccrs_adapter::ccrs_engine_action_died(ccrs_adapter::in(this));
}
#if !CCRS_PATCHED_ACTION_START
void Action::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(Action), target);
}
#endif
#if !CCRS_PATCHED_ACTION_STOP
void Action::stop() {
    ccrs_adapter::ccrs_engine_stop(ccrs_adapter::in(this), CCRS_CLASS(Action));
}
#endif
bool Action::isDone() {
    return ccrs_adapter::ccrs_engine_is_done(ccrs_adapter::in(this), CCRS_CLASS(Action));
}
#endif

#if CCRS_MOVES_Speed
void Speed::setInnerAction(ActionInterval* action) {
    ccrs_adapter::ccrs_engine_set_speed_inner(ccrs_adapter::in(this), action);
}
void Speed::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(Speed), target);
}
void Speed::stop() {
    ccrs_adapter::ccrs_engine_stop(ccrs_adapter::in(this), CCRS_CLASS(Speed));
}
void Speed::step(float dt) {
    ccrs_adapter::ccrs_engine_step(ccrs_adapter::in(this), CCRS_CLASS(Speed), dt);
}
bool Speed::isDone() {
    return ccrs_adapter::ccrs_engine_is_done(ccrs_adapter::in(this), CCRS_CLASS(Speed));
}
Ref* Speed::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(Speed), zone);
}
auto Speed::reverse() -> decltype(std::declval<Speed&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(Speed)));
}
Speed::~CCSpeed() {
    ccrs_adapter::ccrs_engine_destroy(ccrs_adapter::in(this), CCRS_CLASS(Speed));
}
bool Speed::initWithAction(ActionInterval* action, float speed) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(Speed), action, speed);
}
#endif

#if CCRS_MOVES_Follow
void Follow::stop() {
    ccrs_adapter::ccrs_engine_stop(ccrs_adapter::in(this), CCRS_CLASS(Follow));
}
void Follow::step(float dt) {
    ccrs_adapter::ccrs_engine_step(ccrs_adapter::in(this), CCRS_CLASS(Follow), dt);
}
bool Follow::isDone() {
    return ccrs_adapter::ccrs_engine_is_done(ccrs_adapter::in(this), CCRS_CLASS(Follow));
}
Ref* Follow::copyWithZone(CCZone* zone) {
    return ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(Follow), zone);
}
bool Follow::initWithTarget(Node* followed, const cocos2d::Rect& world) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(Follow), followed, Vec2(), world);
}
#endif

}  // namespace cocos2d
