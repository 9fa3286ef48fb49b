// What cocos_rs_extras.h is on cocos2d-x 2.2, which has only its actions and its scene switching in Rust. Include that
// header, which also explains these functions.
#pragma once

#include "cocos2d.h"
#include "cocos_rs.h"

#if defined(__ANDROID__) && !defined(CCRS_SHARED_ENGINE)
#pragma GCC visibility push(hidden)
#endif

namespace ccrs {

CC_DLL cocos2d::CCAction* adopt(ccrs_action action);
CC_DLL cocos2d::CCActionInterval* adoptPart(ccrs_action action);

struct CC_DLL NodeHandle : ccrs_node {
    explicit NodeHandle(cocos2d::CCNode* node);
    ~NodeHandle();

private:
    NodeHandle(const NodeHandle&);
    NodeHandle& operator=(const NodeHandle&);
};

#if __cplusplus >= 201103L || defined(_MSC_VER)
// A use of any other name is an error that says why.
#define CCRS_LACKS(name)                                                                          \
    template <class..., class... Arguments>                                                       \
    void name(Arguments&&...) {                                                                   \
        static_assert(sizeof...(Arguments) > 99, "ccrs::" #name " needs cocos2d-x 3.9 or later"); \
    }
// clang-format off
CCRS_LACKS(popScene) CCRS_LACKS(getSceneStackDepth) CCRS_LACKS(getSceneStack) CCRS_LACKS(pauseTree) CCRS_LACKS(resumeTree)
CCRS_LACKS(isTreePaused) CCRS_LACKS(setTimeScale) CCRS_LACKS(setTreeTimeScale) CCRS_LACKS(setTreeScalesTimers)
CCRS_LACKS(getTimeScale) CCRS_LACKS(pause) CCRS_LACKS(resume) CCRS_LACKS(isPaused) CCRS_LACKS(seek) CCRS_LACKS(finish)
CCRS_LACKS(getProgress) CCRS_LACKS(onCancel) CCRS_LACKS(onComplete) CCRS_LACKS(onLap) CCRS_LACKS(setSpeed)
CCRS_LACKS(setUnscaled) CCRS_LACKS(reverseToStart) CCRS_LACKS(easeCubicBezier) CCRS_LACKS(easeWith) CCRS_LACKS(moveAlong)
CCRS_LACKS(moveAlongFacing) CCRS_LACKS(moveXTo) CCRS_LACKS(moveYTo) CCRS_LACKS(shake) CCRS_LACKS(punch)
CCRS_LACKS(startingFrom) CCRS_LACKS(at) CCRS_LACKS(stagger) CCRS_LACKS(loadCrate) CCRS_LACKS(createScene)
CCRS_LACKS(createAction) CCRS_LACKS(attachBehaviour) CCRS_LACKS(registerScene) CCRS_LACKS(inspect) CCRS_LACKS(inspectJson)
CCRS_LACKS(startRecording) CCRS_LACKS(stopRecording)
// clang-format on
#undef CCRS_LACKS
#endif

}  // namespace ccrs

#if defined(__ANDROID__) && !defined(CCRS_SHARED_ENGINE)
#pragma GCC visibility pop
#endif
