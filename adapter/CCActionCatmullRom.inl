// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"

namespace cocos2d {

#if CCRS_MOVES_CardinalSplineTo
#if !CCRS_MUTABLE_SPLINE_POINTS
void CardinalSplineTo::updatePosition(const Vec2& at) {
    ccrs_adapter::ccrs_engine_spline_place(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineTo), ccrs_adapter::toPair(at));
}
#endif
void CardinalSplineTo::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineTo), target);
}
void CardinalSplineTo::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineTo), t);
}
CardinalSplineTo* CardinalSplineTo::clone() const {
    return static_cast<CardinalSplineTo*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineTo)));
}
auto CardinalSplineTo::reverse() const -> decltype(std::declval<const CardinalSplineTo&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineTo)));
}
bool CardinalSplineTo::initWithDuration(float duration, PointArray* points, float tension) {
    setPoints(points);
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineTo), ccrs_adapter::Seconds{duration}, tension);
}
#if !CCRS_MUTABLE_SPLINE_POINTS && !CCRS_SPLINE_FUNCTION_HAS_NO_PREFIX
Vec2 ccCardinalSplineAt(const Vec2& p0, const Vec2& p1, const Vec2& p2, const Vec2& p3, float tension, float t) {
    using ccrs_adapter::toPair;
    return ccrs_adapter::vec2(ccrs_adapter::ccrs_engine_cardinal_at(toPair(p0), toPair(p1), toPair(p2), toPair(p3), tension, t));
}
#endif
#if CCRS_MUTABLE_SPLINE_POINTS
void CardinalSplineTo::updatePosition(Vec2& at) {
    ccrs_adapter::ccrs_engine_spline_place(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineTo), ccrs_adapter::toPair(at));
}
#endif
#if CCRS_MUTABLE_SPLINE_POINTS && !CCRS_SPLINE_FUNCTION_HAS_NO_PREFIX
Vec2 ccCardinalSplineAt(Vec2& p0, Vec2& p1, Vec2& p2, Vec2& p3, float tension, float t) {
    using ccrs_adapter::toPair;
    return ccrs_adapter::vec2(ccrs_adapter::ccrs_engine_cardinal_at(toPair(p0), toPair(p1), toPair(p2), toPair(p3), tension, t));
}
#endif
#if CCRS_SPLINE_FUNCTION_HAS_NO_PREFIX
Vec2 cardinalSplineAt(const Vec2& p0, const Vec2& p1, const Vec2& p2, const Vec2& p3, float tension, float t) {
    using ccrs_adapter::toPair;
    return ccrs_adapter::vec2(ccrs_adapter::ccrs_engine_cardinal_at(toPair(p0), toPair(p1), toPair(p2), toPair(p3), tension, t));
}
#endif
#endif

#if CCRS_MOVES_CardinalSplineBy
#if !CCRS_MUTABLE_SPLINE_POINTS
void CardinalSplineBy::updatePosition(const Vec2& at) {
    ccrs_adapter::ccrs_engine_spline_place(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineBy), ccrs_adapter::toPair(at));
}
#endif
void CardinalSplineBy::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineBy), target);
}
CardinalSplineBy* CardinalSplineBy::clone() const {
    return static_cast<CardinalSplineBy*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineBy)));
}
auto CardinalSplineBy::reverse() const -> decltype(std::declval<const CardinalSplineBy&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineBy)));
}
#if CCRS_MUTABLE_SPLINE_POINTS
void CardinalSplineBy::updatePosition(Vec2& at) {
    ccrs_adapter::ccrs_engine_spline_place(ccrs_adapter::in(this), CCRS_CLASS(CardinalSplineBy), ccrs_adapter::toPair(at));
}
#endif
#endif

#if CCRS_MOVES_CatmullRomTo
CatmullRomTo* CatmullRomTo::clone() const {
    return static_cast<CatmullRomTo*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(CatmullRomTo)));
}
auto CatmullRomTo::reverse() const -> decltype(std::declval<const CatmullRomTo&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(CatmullRomTo)));
}
bool CatmullRomTo::initWithDuration(float duration, PointArray* points) {
    setPoints(points);
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(CatmullRomTo), ccrs_adapter::Seconds{duration});
}
#endif

#if CCRS_MOVES_CatmullRomBy
CatmullRomBy* CatmullRomBy::clone() const {
    return static_cast<CatmullRomBy*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::in(this), CCRS_CLASS(CatmullRomBy)));
}
auto CatmullRomBy::reverse() const -> decltype(std::declval<const CatmullRomBy&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::in(this), CCRS_CLASS(CatmullRomBy)));
}
bool CatmullRomBy::initWithDuration(float duration, PointArray* points) {
    setPoints(points);
    return ccrs_adapter::initialise(ccrs_adapter::in(this), CCRS_CLASS(CatmullRomBy), ccrs_adapter::Seconds{duration});
}
#endif

}  // namespace cocos2d
