// Lets one scenario build on every release from 3.9, and on axmol.
#pragma once

#include "cocos2d.h"

// Whether the engine is at least this release. 3.9 calls itself 3.8, so it cannot be asked for.
#define RELEASE_FROM(minor, patch) (COCOS2D_VERSION >= 0x00030000 + 0x##minor##00 + patch)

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

#ifdef AX_VERSION
using Text = std::string_view;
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
        using Director::_nextDeltaTimeZero;
        using Director::_paused;
        using Director::_purgeDirectorInNextLoop;
        using Director::_restartDirectorInNextLoop;
    };
    cocos2d::Director* director = cocos2d::Director::getInstance();
    const auto flag = [director](bool cocos2d::Director::* member) -> bool& { return director->*member; };
    if (flag(&Opened::_purgeDirectorInNextLoop) || flag(&Opened::_restartDirectorInNextLoop) || director->isPaused())
        return director->mainLoop();
    director->getScheduler()->update(flag(&Opened::_nextDeltaTimeZero) ? 0 : dt);
    flag(&Opened::_paused) = true;
    director->drawScene();
    flag(&Opened::_paused) = false;
    cocos2d::PoolManager::getInstance()->getCurrentPool()->clear();
}
#endif

}  // namespace trace
