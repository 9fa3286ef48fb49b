// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "grid_calls.h"

#include "optional_file.h"

namespace ccrs_adapter {
namespace CCActionGrid {

CCRS_BEGIN_OFFSETS
#if CCRS_MOVES_GridAction
struct GridActionFields : cocos2d::GridAction {
    static void place() {
        CCRS_EXPECT(GridAction, _gridSize, _gridSize, 0, 8, 4);
        CCRS_PLACE(GridSize, GridAction, _gridSize);
        CCRS_EXPECT(GridAction, _gridNodeTarget, _gridNodeTarget, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(GridNode, GridAction, _gridNodeTarget);
    }
};
#endif

#if CCRS_MOVES_AccelDeccelAmplitude
struct AccelDeccelAmplitudeFields : cocos2d::AccelDeccelAmplitude {
    static void place() {
        CCRS_EXPECT(AccelDeccelAmplitude, _rate, _rate, 0, 4, 4);
        CCRS_PLACE(AccelDeccelRate, AccelDeccelAmplitude, _rate);
        CCRS_EXPECT(AccelDeccelAmplitude, _other, _other, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(AccelDeccelInner, AccelDeccelAmplitude, _other);
    }
};
#endif

#if CCRS_MOVES_AccelAmplitude
struct AccelAmplitudeFields : cocos2d::AccelAmplitude {
    static void place() {
        CCRS_EXPECT(AccelAmplitude, _rate, _rate, 0, 4, 4);
        CCRS_PLACE(AccelRate, AccelAmplitude, _rate);
        CCRS_EXPECT(AccelAmplitude, _other, _other, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(AccelInner, AccelAmplitude, _other);
    }
};
#endif

#if CCRS_MOVES_DeccelAmplitude
struct DeccelAmplitudeFields : cocos2d::DeccelAmplitude {
    static void place() {
        CCRS_EXPECT(DeccelAmplitude, _rate, _rate, 0, 4, 4);
        CCRS_PLACE(DeccelRate, DeccelAmplitude, _rate);
        CCRS_EXPECT(DeccelAmplitude, _other, _other, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(DeccelInner, DeccelAmplitude, _other);
    }
};
#endif

#if CCRS_MOVES_StopGrid
struct StopGridFields : cocos2d::StopGrid {
    static void place() {
        CCRS_EXPECT(StopGrid, _gridNodeTarget, _gridNodeTarget, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_PLACE(StopGridNode, StopGrid, _gridNodeTarget);
    }
};
#endif

#if CCRS_MOVES_ReuseGrid
struct ReuseGridFields : cocos2d::ReuseGrid {
    static void place() {
        CCRS_EXPECT(ReuseGrid, _gridNodeTarget, _gridNodeTarget, 0, CCRS_64_OR_32(8, 4), CCRS_64_OR_32(8, 4));
        CCRS_EXPECT(ReuseGrid, _times, _gridNodeTarget, CCRS_64_OR_32(8, 4), 4, 4);
        CCRS_PLACE(ReuseGrid, ReuseGrid, _gridNodeTarget);
    }
};
#endif

CCRS_END_OFFSETS

void placeFields() {
#if CCRS_MOVES_GridAction
    GridActionFields::place();
#endif
#if CCRS_MOVES_AccelDeccelAmplitude
    AccelDeccelAmplitudeFields::place();
#endif
#if CCRS_MOVES_AccelAmplitude
    AccelAmplitudeFields::place();
#endif
#if CCRS_MOVES_DeccelAmplitude
    DeccelAmplitudeFields::place();
#endif
#if CCRS_MOVES_StopGrid
    StopGridFields::place();
#endif
#if CCRS_MOVES_ReuseGrid
    ReuseGridFields::place();
#endif
}

Class recognise(cocos2d::Action* action) {
#if CCRS_MOVES_AccelDeccelAmplitude
    if (typeid(*action) == typeid(cocos2d::AccelDeccelAmplitude)) return CCRS_CLASS(AccelDeccelAmplitude);
#endif
#if CCRS_MOVES_AccelAmplitude
    if (typeid(*action) == typeid(cocos2d::AccelAmplitude)) return CCRS_CLASS(AccelAmplitude);
#endif
#if CCRS_MOVES_DeccelAmplitude
    if (typeid(*action) == typeid(cocos2d::DeccelAmplitude)) return CCRS_CLASS(DeccelAmplitude);
#endif
#if CCRS_MOVES_StopGrid
    if (typeid(*action) == typeid(cocos2d::StopGrid)) return CCRS_CLASS(StopGrid);
#endif
#if CCRS_MOVES_ReuseGrid
    if (typeid(*action) == typeid(cocos2d::ReuseGrid)) return CCRS_CLASS(ReuseGrid);
#endif
#if CCRS_MOVES_GridAction
    if (dynamic_cast<cocos2d::GridAction*>(action)) return CCRS_CLASS(GridEffect);
#endif
    return static_cast<void>(action), CCRS_CLASS(Foreign);
}

cocos2d::Action* make(const Arguments& arguments, Reader& reader) {
    using namespace cocos2d;
    switch (key(arguments.of.kind, arguments.of.curve)) {
#if CCRS_MOVES_AccelDeccelAmplitude
    case key(Kind::AccelDeccelAmplitude, Curve::Linear):
        { Action* action; reader.take(action); const float duration = arguments.duration; return AccelDeccelAmplitude::create(action, duration); }
#endif
#if CCRS_MOVES_AccelAmplitude
    case key(Kind::AccelAmplitude, Curve::Linear):
        { Action* action; reader.take(action); const float duration = arguments.duration; return AccelAmplitude::create(action, duration); }
#endif
#if CCRS_MOVES_DeccelAmplitude
    case key(Kind::DeccelAmplitude, Curve::Linear):
        { Action* action; reader.take(action); const float duration = arguments.duration; return DeccelAmplitude::create(action, duration); }
#endif
#if CCRS_MOVES_StopGrid
    case key(Kind::StopGrid, Curve::Linear):
        { return StopGrid::create(); }
#endif
#if CCRS_MOVES_ReuseGrid
    case key(Kind::ReuseGrid, Curve::Linear):
        { int times; reader.take(times); return ReuseGrid::create(times); }
#endif
    default: return static_cast<void>(reader), nullptr;
    }
}

CCRS_OPTIONAL_FILE(installGridCalls())

}  // namespace CCActionGrid
}  // namespace ccrs_adapter

namespace cocos2d {

#if CCRS_MOVES_GridAction
void GridAction::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(GridAction), target);
}
auto GridAction::reverse() const -> decltype(std::declval<const GridAction&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(GridAction)));
}
bool GridAction::initWithDuration(float duration, const cocos2d::Size& gridSize) {
    return ccrs_adapter::initialise(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(GridAction), ccrs_adapter::Seconds{duration}, gridSize);
}
#endif

#if CCRS_MOVES_AccelDeccelAmplitude
void AccelDeccelAmplitude::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(AccelDeccelAmplitude), target);
}
void AccelDeccelAmplitude::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(AccelDeccelAmplitude), t);
}
AccelDeccelAmplitude* AccelDeccelAmplitude::clone() const {
    return static_cast<AccelDeccelAmplitude*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(AccelDeccelAmplitude)));
}
auto AccelDeccelAmplitude::reverse() const -> decltype(std::declval<const AccelDeccelAmplitude&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(AccelDeccelAmplitude)));
}
AccelDeccelAmplitude::~AccelDeccelAmplitude() {
    ccrs_adapter::ccrs_engine_destroy(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(AccelDeccelAmplitude));
}
bool AccelDeccelAmplitude::initWithAction(Action* action, float duration) {
    return ccrs_adapter::initialise(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(AccelDeccelAmplitude), action, ccrs_adapter::Seconds{duration});
}
#endif

#if CCRS_MOVES_AccelAmplitude
void AccelAmplitude::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(AccelAmplitude), target);
}
void AccelAmplitude::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(AccelAmplitude), t);
}
AccelAmplitude* AccelAmplitude::clone() const {
    return static_cast<AccelAmplitude*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(AccelAmplitude)));
}
auto AccelAmplitude::reverse() const -> decltype(std::declval<const AccelAmplitude&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(AccelAmplitude)));
}
AccelAmplitude::~AccelAmplitude() {
    ccrs_adapter::ccrs_engine_destroy(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(AccelAmplitude));
}
bool AccelAmplitude::initWithAction(Action* action, float duration) {
    return ccrs_adapter::initialise(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(AccelAmplitude), action, ccrs_adapter::Seconds{duration});
}
#endif

#if CCRS_MOVES_DeccelAmplitude
void DeccelAmplitude::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(DeccelAmplitude), target);
}
void DeccelAmplitude::update(float t) {
    ccrs_adapter::ccrs_engine_update(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(DeccelAmplitude), t);
}
DeccelAmplitude* DeccelAmplitude::clone() const {
    return static_cast<DeccelAmplitude*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(DeccelAmplitude)));
}
auto DeccelAmplitude::reverse() const -> decltype(std::declval<const DeccelAmplitude&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(DeccelAmplitude)));
}
DeccelAmplitude::~DeccelAmplitude() {
    ccrs_adapter::ccrs_engine_destroy(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(DeccelAmplitude));
}
bool DeccelAmplitude::initWithAction(Action* action, float duration) {
    return ccrs_adapter::initialise(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(DeccelAmplitude), action, ccrs_adapter::Seconds{duration});
}
#endif

#if CCRS_MOVES_StopGrid
void StopGrid::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(StopGrid), target);
}
StopGrid* StopGrid::clone() const {
    return static_cast<StopGrid*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(StopGrid)));
}
auto StopGrid::reverse() const -> decltype(std::declval<const StopGrid&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(StopGrid)));
}
#endif

#if CCRS_MOVES_ReuseGrid
void ReuseGrid::startWithTarget(Node* target) {
    ccrs_adapter::ccrs_engine_start(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(ReuseGrid), target);
}
ReuseGrid* ReuseGrid::clone() const {
    return static_cast<ReuseGrid*>(ccrs_adapter::ccrs_engine_clone(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(ReuseGrid)));
}
auto ReuseGrid::reverse() const -> decltype(std::declval<const ReuseGrid&>().reverse()) {
    return reinterpret_cast<decltype(reverse())>(ccrs_adapter::ccrs_engine_reverse(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(ReuseGrid)));
}
bool ReuseGrid::initWithTimes(int times) {
    return ccrs_adapter::initialise(ccrs_adapter::CCActionGrid::in(this), CCRS_CLASS(ReuseGrid), times);
}
#endif

}  // namespace cocos2d
