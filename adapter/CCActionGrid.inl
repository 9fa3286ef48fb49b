// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"

namespace cocos2d {

#if CCRS_MOVES_GridAction
void GridAction::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(GridAction), target);
}
auto GridAction::reverse() const -> decltype(std::declval<const GridAction&>().reverse()) {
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
AccelDeccelAmplitude* AccelDeccelAmplitude::clone() const {
    return static_cast<AccelDeccelAmplitude*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(AccelDeccelAmplitude)));
}
auto AccelDeccelAmplitude::reverse() const -> decltype(std::declval<const AccelDeccelAmplitude&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(AccelDeccelAmplitude)));
}
AccelDeccelAmplitude::~AccelDeccelAmplitude() {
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
AccelAmplitude* AccelAmplitude::clone() const {
    return static_cast<AccelAmplitude*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(AccelAmplitude)));
}
auto AccelAmplitude::reverse() const -> decltype(std::declval<const AccelAmplitude&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(AccelAmplitude)));
}
AccelAmplitude::~AccelAmplitude() {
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
DeccelAmplitude* DeccelAmplitude::clone() const {
    return static_cast<DeccelAmplitude*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(DeccelAmplitude)));
}
auto DeccelAmplitude::reverse() const -> decltype(std::declval<const DeccelAmplitude&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(DeccelAmplitude)));
}
DeccelAmplitude::~DeccelAmplitude() {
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
StopGrid* StopGrid::clone() const {
    return static_cast<StopGrid*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(StopGrid)));
}
auto StopGrid::reverse() const -> decltype(std::declval<const StopGrid&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(StopGrid)));
}
#endif

#if CCRS_MOVES_ReuseGrid
void ReuseGrid::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(ReuseGrid), target);
}
ReuseGrid* ReuseGrid::clone() const {
    return static_cast<ReuseGrid*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(ReuseGrid)));
}
auto ReuseGrid::reverse() const -> decltype(std::declval<const ReuseGrid&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(ReuseGrid)));
}
bool ReuseGrid::initWithTimes(int times) {
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(ReuseGrid), times);
}
#endif

}  // namespace cocos2d
