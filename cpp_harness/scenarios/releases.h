// Lets one scenario build on every release from 3.9 and on axmol, and some on 2.2.
#pragma once

#include "cocos2d.h"

// Whether the engine is at least this release. 3.9 calls itself 3.8, so it cannot be asked for.
#define RELEASE_FROM(minor, patch) (COCOS2D_VERSION >= 0x00030000 + 0x##minor##00 + patch)

// The stand-in behaves as 2.2 does, but keeps the API of 3.x.
#define RELEASE_2X (COCOS2D_VERSION < 0x00030000)
#if RELEASE_2X && !defined(STANDIN_V3)
#define REAL_2X 1
#include "old_engine.h"
// Follows the functions that are const from 3.0 on.
#define QUERY
// Defines the copy of a game's action as a new object.
#define COPIES_AS(Class, ...) \
    Class* copyWithZone(cocos2d::CCZone*) { return new Class(__VA_ARGS__); }
#else
#define REAL_2X 0
#define QUERY const
#define COPIES_AS(Class, ...) \
    Class* clone() const override { return trace::pooled(new Class(__VA_ARGS__)); }
#endif

#if defined(AX_VERSION) && !defined(USING_NS_CC)
#define USING_NS_CC using namespace ax
#endif
#if defined(AX_VERSION) && !defined(CC_REPEAT_FOREVER)
#define CC_REPEAT_FOREVER AX_REPEAT_FOREVER
#endif
#ifdef AX_VERSION
#if AX_VERSION >= 0x00020B00
#define ccCardinalSplineAt cardinalSplineAt
#endif
#endif

namespace trace {

template <class T>
T* pooled(T* object) {
    object->autorelease();
    return object;
}

#if REAL_2X
template <class T>
T* cloneOf(T* object) {
    return pooled(static_cast<T*>(object->copy()));
}
inline void updateManager(cocos2d::Ref* manager, float dt) { manager->update(dt); }
#else
template <class T>
auto cloneOf(T* object) -> decltype(object->clone()) {
    return object->clone();
}
inline void updateManager(cocos2d::ActionManager* manager, float dt) { manager->update(dt); }
#endif

#ifdef AX_VERSION
using Text = std::string_view;
#elif REAL_2X
using Text = const char*;
#else
using Text = const std::string&;
#endif

#if RELEASE_FROM(16, 0)
using SplinePosition = const cocos2d::Vec2&;
#else
using SplinePosition = cocos2d::Vec2&;
#endif

#if RELEASE_FROM(16, 0) || defined(STANDIN_V3)
inline void runFrame(float dt) { cocos2d::Director::getInstance()->mainLoop(dt); }
#else
// These Directors take their time from the clock. A paused one does all of a frame but the Scheduler's update.
inline void runFrame(float dt) {
    struct Opened : cocos2d::Director {
        using cocos2d::Director::_nextDeltaTimeZero;
        using cocos2d::Director::_paused;
        using cocos2d::Director::_purgeDirectorInNextLoop;
#if !REAL_2X
        using cocos2d::Director::_restartDirectorInNextLoop;
#endif
    };
    cocos2d::Director* director = cocos2d::Director::getInstance();
    const auto flag = [director](bool cocos2d::Director::* member) -> bool& { return director->*member; };
#if !REAL_2X
    if (flag(&Opened::_restartDirectorInNextLoop)) return director->mainLoop();
#endif
    if (flag(&Opened::_purgeDirectorInNextLoop) || director->isPaused()) return director->mainLoop();
    director->getScheduler()->update(flag(&Opened::_nextDeltaTimeZero) ? 0 : dt);
    flag(&Opened::_paused) = true;
    director->drawScene();
    flag(&Opened::_paused) = false;
    cocos2d::PoolManager::getInstance()->getCurrentPool()->clear();
}
#endif

}  // namespace trace
