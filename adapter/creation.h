// What the generated tables use to recognise and to make actions.
#pragma once

#include <typeinfo>

#include "2d/CCActionEase.h"
#include "arguments.h"

// A member of the action that is being copied.
#define CCRS_SOURCE(Class, name) (static_cast<cocos2d::Class*>(arguments.parts[0])->*CCRS_MEMBER(Class, name))

namespace ccrs_adapter {

// The class of an action, or Foreign.
Class recognise(cocos2d::Action* action);
// Null for a class that has stayed in C++ and may have another `create`.
cocos2d::Action* make(const Arguments& arguments, Reader& reader);

constexpr int key(Kind kind, Curve curve) { return static_cast<int>(curve) << 8 | static_cast<int>(kind); }

#if CCRS_MOVES_ActionEase && !CCRS_IS_2X
inline cocos2d::Action* withPolynomial(cocos2d::EaseBezierAction* ease, const float* numbers) {
    if (ease) ease->setBezierParamer(numbers[0], numbers[1], numbers[2], numbers[3]);
    return ease;
}
#endif

#if CCRS_MOVES_Follow && CCRS_FOLLOW_HAS_NO_OFFSET
// The numbers are an offset, which this release cannot keep, and the world's rectangle.
inline cocos2d::Action* followWithoutOffset(cocos2d::Node* followed, const float* numbers) {
    if (numbers[0] != 0 || numbers[1] != 0) return nullptr;
    return cocos2d::Follow::create(followed, cocos2d::Rect(numbers[2], numbers[3], numbers[4], numbers[5]));
}
#endif

}  // namespace ccrs_adapter
