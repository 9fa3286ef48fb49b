// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "zones.h"

namespace cocos2d {

#if CCRS_MOVES_GridAction
void GridAction::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(GridAction), target);
}
auto GridAction::reverse() -> decltype(std::declval<GridAction&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(GridAction)));
}
bool GridAction::initWithDuration(float duration, const cocos2d::Size& gridSize) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(GridAction), ccrs_adapter::Seconds{duration}, gridSize);
}
#endif

#if CCRS_MOVES_AccelDeccelAmplitude
void AccelDeccelAmplitude::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(AccelDeccelAmplitude), target);
}
void AccelDeccelAmplitude::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(AccelDeccelAmplitude), t);
}
auto AccelDeccelAmplitude::reverse() -> decltype(std::declval<AccelDeccelAmplitude&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(AccelDeccelAmplitude)));
}
AccelDeccelAmplitude::~CCAccelDeccelAmplitude() {
    ccrs_adapter::ccrs_engine_destroy(ccrs_adapter::in(this), CCRS_CLASS(AccelDeccelAmplitude));
}
bool AccelDeccelAmplitude::initWithAction(Action* action, float duration) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(AccelDeccelAmplitude), action, ccrs_adapter::Seconds{duration});
}
#endif

#if CCRS_MOVES_AccelAmplitude
void AccelAmplitude::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(AccelAmplitude), target);
}
void AccelAmplitude::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(AccelAmplitude), t);
}
auto AccelAmplitude::reverse() -> decltype(std::declval<AccelAmplitude&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(AccelAmplitude)));
}
AccelAmplitude::~CCAccelAmplitude() {
    ccrs_adapter::ccrs_engine_destroy(ccrs_adapter::in(this), CCRS_CLASS(AccelAmplitude));
}
bool AccelAmplitude::initWithAction(Action* action, float duration) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(AccelAmplitude), action, ccrs_adapter::Seconds{duration});
}
#endif

#if CCRS_MOVES_DeccelAmplitude
void DeccelAmplitude::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(DeccelAmplitude), target);
}
void DeccelAmplitude::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(DeccelAmplitude), t);
}
auto DeccelAmplitude::reverse() -> decltype(std::declval<DeccelAmplitude&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(DeccelAmplitude)));
}
DeccelAmplitude::~CCDeccelAmplitude() {
    ccrs_adapter::ccrs_engine_destroy(ccrs_adapter::in(this), CCRS_CLASS(DeccelAmplitude));
}
bool DeccelAmplitude::initWithAction(Action* action, float duration) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(DeccelAmplitude), action, ccrs_adapter::Seconds{duration});
}
#endif

#if CCRS_MOVES_StopGrid
void StopGrid::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(StopGrid), target);
}
#endif

#if CCRS_MOVES_ReuseGrid
void ReuseGrid::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(ReuseGrid), target);
}
bool ReuseGrid::initWithTimes(int times) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(ReuseGrid), times);
}
#endif

}  // namespace cocos2d
