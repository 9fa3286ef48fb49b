// Tells Rust what class an action is of, which it asks once for each C++ class, and makes the actions that it asks for.
#include <cstring>
#include <utility>

#include "2d/CCActionCatmullRom.h"
#include "creation.h"

namespace ccrs_adapter {
namespace {

#if CCRS_MOVES_ActionInterval && defined(__GXX_ABI_VERSION) && !defined(_MSC_VER) && !defined(__wasm__) && \
    !defined(__arm64e__)
// In the Itanium ABI, a pointer to a virtual function begins with its offset in the vtable, plus 1 except on ARM.
template <class Function>
const void* overrider(const cocos2d::Action* action, Function function) {
    uintptr_t offset;
    const char* vtable;
    const void* address;
    memcpy(&offset, &function, sizeof offset);
    memcpy(&vtable, static_cast<const void*>(action), sizeof vtable);
    memcpy(&address, vtable + (offset & ~uintptr_t(1)), sizeof address);
    return address;
}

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
