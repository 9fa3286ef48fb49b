// Tells Rust what class an action is of, which it asks once for each C++ class, and makes the actions that it asks for.
#include <utility>

#include "2d/CCActionCatmullRom.h"
#include "creation.h"
#include "overriders.h"

namespace ccrs_adapter {
namespace {

#if CCRS_MOVES_ActionInterval && CCRS_READS_VTABLES
std::pair<const void*, const void*> timingOf(const cocos2d::Action& action) {
    return {overrider(&action, &cocos2d::Action::step), overrider(&action, &cocos2d::Action::isDone)};
}

bool keepsIntervalTiming(const cocos2d::Action* action) {
    struct Plain : cocos2d::ActionInterval {
        Plain() {}
    };
    static const auto plain = timingOf(Plain());
    return timingOf(*action) == plain;
}
#else
bool keepsIntervalTiming(const cocos2d::Action*) { return false; }
#endif

}  // namespace

Class classify(cocos2d::Action* action) {
    const Class found = recognise(action);
    return found.kind == Kind::ForeignInterval && keepsIntervalTiming(action) ? CCRS_CLASS(ForeignUpdate) : found;
}

cocos2d::Action* create(const Arguments* arguments) {
    Reader reader(*arguments, nullptr);
    return make(*arguments, reader);
}

cocos2d::Action* createSpline(const Arguments* arguments, const Pair* points, size_t count) {
    cocos2d::PointArray* path = cocos2d::PointArray::create(static_cast<ssize_t>(count));
    for (size_t index = 0; index < count; ++index) path->addControlPoint(vec2(points[index]));
    Reader reader(*arguments, path);
    return make(*arguments, reader);
}

}  // namespace ccrs_adapter
