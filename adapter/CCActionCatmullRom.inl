// The splines.
#include "action_forwards.h"

#define CCRS_UPDATE_POSITION(Class)                                                                   \
    void Class::updatePosition(const Vec2& position) {                                                \
        ccrs_adapter::ccrs_engine_spline_place(CCRS_THIS, CCRS_CLASS(Class), ccrs_adapter::toPair(position)); \
    }
#define CCRS_CATMULL_ROM(Class)                                      \
    bool Class::initWithDuration(float duration, PointArray* points) { \
        setPoints(points);                                           \
        return CCRS_INIT(Class, duration).into(this);                \
    }                                                                \
    CCRS_COPIES(Class)

namespace cocos2d {

#if CCRS_MOVES_CardinalSplineTo
Vec2 ccCardinalSplineAt(const Vec2& p0, const Vec2& p1, const Vec2& p2, const Vec2& p3, float tension, float t) {
    using namespace ccrs_adapter;
    return vec2(ccrs_engine_cardinal_at(toPair(p0), toPair(p1), toPair(p2), toPair(p3), tension, t));
}
bool CardinalSplineTo::initWithDuration(float duration, PointArray* points, float tension) {
    setPoints(points);
    return CCRS_INIT(CardinalSplineTo, duration).with(tension).into(this);
}
CCRS_LEAF(CardinalSplineTo)
CCRS_UPDATE_POSITION(CardinalSplineTo)
#endif

#if CCRS_MOVES_CardinalSplineBy
CCRS_VARIANT(CardinalSplineBy)
CCRS_UPDATE_POSITION(CardinalSplineBy)
#endif

#if CCRS_MOVES_CatmullRomTo
CCRS_CATMULL_ROM(CatmullRomTo)
#endif

#if CCRS_MOVES_CatmullRomBy
CCRS_CATMULL_ROM(CatmullRomBy)
#endif

}  // namespace cocos2d
