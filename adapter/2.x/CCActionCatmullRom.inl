// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "zones.h"

namespace cocos2d {

#if CCRS_MOVES_CardinalSplineTo
void CardinalSplineTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineTo), target);
}
void CardinalSplineTo::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineTo), t);
}
auto CardinalSplineTo::reverse() -> decltype(std::declval<CardinalSplineTo&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineTo)));
}
bool CardinalSplineTo::initWithDuration(float duration, PointArray* points, float tension) {
    setPoints(points);
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineTo), ccrs_adapter::Seconds{duration}, tension);
}
void CardinalSplineTo::updatePosition(Vec2& at) {
    ccrs_adapter::ccrs_engine_spline_place(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineTo), ccrs_adapter::toPair(at));
}
Vec2 ccCardinalSplineAt(Vec2& p0, Vec2& p1, Vec2& p2, Vec2& p3, float tension, float t) {
    using ccrs_adapter::toPair;
    return ccrs_adapter::vec2(ccrs_adapter::ccrs_engine_cardinal_at(toPair(p0), toPair(p1), toPair(p2), toPair(p3), tension, t));
}
CardinalSplineTo* CardinalSplineTo::copyWithZone(CCZone* zone) {
    return static_cast<CardinalSplineTo*>(ccrs_adapter::copy(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineTo), zone));
}
#endif

#if CCRS_MOVES_CardinalSplineBy
void CardinalSplineBy::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineBy), target);
}
auto CardinalSplineBy::reverse() -> decltype(std::declval<CardinalSplineBy&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineBy)));
}
void CardinalSplineBy::updatePosition(Vec2& at) {
    ccrs_adapter::ccrs_engine_spline_place(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineBy), ccrs_adapter::toPair(at));
}
#endif

#if CCRS_MOVES_CatmullRomTo
bool CatmullRomTo::initWithDuration(float duration, PointArray* points) {
    setPoints(points);
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(CatmullRomTo), ccrs_adapter::Seconds{duration});
}
#endif

#if CCRS_MOVES_CatmullRomBy
bool CatmullRomBy::initWithDuration(float duration, PointArray* points) {
    setPoints(points);
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(CatmullRomBy), ccrs_adapter::Seconds{duration});
}
#endif

}  // namespace cocos2d
