// Tells Rust what class an action is of. It asks once for each C++ class.
#include <cstring>
#include <typeinfo>
#include <utility>

#include "action_classes.h"

namespace ccrs_adapter {
namespace {

#if CCRS_MOVES_ActionInterval && defined(__GXX_ABI_VERSION) && !defined(_MSC_VER) && !defined(__wasm__) && !defined(__arm64e__)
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
#define CCRS_KNOWN(Type, of) \
    if (typeid(*action) == typeid(cocos2d::Type)) return of;
#define CCRS_KNOWN_CLASS(Type) CCRS_IF(CCRS_MOVES_##Type, CCRS_KNOWN(Type, CCRS_CLASS(Type)))
#define CCRS_KNOWN_EASE(Type, curve) CCRS_KNOWN(Type, CCRS_EASE(curve))
    CCRS_ACTION_CLASSES(CCRS_KNOWN_CLASS)
#if CCRS_MOVES_CallFunc
    CCRS_KNOWN(CallFuncN, CCRS_CLASS(CallFunc))
#endif
#if CCRS_MOVES_ActionEase
    CCRS_PLAIN_EASES(CCRS_KNOWN_EASE)
    CCRS_RATE_EASES(CCRS_KNOWN_EASE)
    CCRS_ELASTIC_EASES(CCRS_KNOWN_EASE)
    CCRS_KNOWN_EASE(EaseBezierAction, Bezier)
#endif
    if (dynamic_cast<cocos2d::ActionInstant*>(action)) return CCRS_CLASS(ForeignInstant);
    if (!dynamic_cast<cocos2d::ActionInterval*>(action)) return CCRS_CLASS(Foreign);
    return keepsIntervalTiming(action) ? CCRS_CLASS(ForeignUpdate) : CCRS_CLASS(ForeignInterval);
}

}  // namespace ccrs_adapter
