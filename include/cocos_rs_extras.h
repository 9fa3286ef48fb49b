// What an attached cocos2d-x game can do that the engine cannot. docs/features.md has examples.
//
// Call these on the Director's thread. One that cannot do what is asked changes nothing, logs why, and returns false,
// null or an empty text. The actions that they make are autoreleased.
#pragma once

#include <functional>
#include <string>
#include <vector>

#ifdef __has_include
#if __has_include("axmol.h")
#define CCRS_AXMOL
#endif
#endif

#ifdef CCRS_AXMOL
#include "cocos2d.h"
#define CCRS_EXPORT AX_DLL
#else
#include "2d/CCActionInterval.h"
#include "2d/CCScene.h"
#include "2d/CCSpriteFrame.h"
#define CCRS_EXPORT CC_DLL
#endif
#include "cocos_rs.h"

// An Android game is a shared library, which keeps all that it exports. An engine in a library of its own must export.
#if defined(__ANDROID__) && !defined(CCRS_SHARED_ENGINE)
#pragma GCC visibility push(hidden)
#endif

namespace ccrs {

// Scenes

// Pops a scene through the transition that `through` makes for the scene below.
CCRS_EXPORT bool popScene(const std::function<cocos2d::Scene*(cocos2d::Scene* below)>& through);
// For example `popScene<TransitionFade>(0.5f, Color3B::WHITE)`.
template <class Transition, class... More>
bool popScene(float seconds, const More&... more) {
    return popScene([&](cocos2d::Scene* below) { return Transition::create(seconds, below, more...); });
}
CCRS_EXPORT size_t getSceneStackDepth();
// From the bottom. A transition that has not finished stands in the place of the scene that it leads to.
CCRS_EXPORT std::vector<cocos2d::Scene*> getSceneStack();

// Nodes

// Holds the actions, timers and updates of a node and of whatever is below it, now or later.
// Node::pause and Node::resume keep their own state, which resumeTree leaves as it was.
CCRS_EXPORT bool pauseTree(cocos2d::Node* root);
CCRS_EXPORT bool resumeTree(cocos2d::Node* root);
CCRS_EXPORT bool isTreePaused(cocos2d::Node* node);
// Scales the time of the actions on one node, or on a node and whatever is below it. Scales multiply.
CCRS_EXPORT bool setTimeScale(cocos2d::Node* node, float scale);
CCRS_EXPORT bool setTreeTimeScale(cocos2d::Node* root, float scale);
// Has the scale of setTreeTimeScale on this root reach the timers and updates of its tree too.
CCRS_EXPORT bool setTreeScalesTimers(cocos2d::Node* root, bool scales);
// The product of the scales that reach a node.
CCRS_EXPORT float getTimeScale(cocos2d::Node* node);

// One running action, as it was given to runAction

CCRS_EXPORT bool pause(cocos2d::Action* action);
CCRS_EXPORT bool resume(cocos2d::Action* action);
CCRS_EXPORT bool isPaused(cocos2d::Action* action);
// Shows the action as it is `seconds` after its start. Going forward calls the CallFuncs that it passes.
CCRS_EXPORT bool seek(cocos2d::Action* action, float seconds);
// Runs all that is left of the action at once.
CCRS_EXPORT bool finish(cocos2d::Action* action);
// From 0 to 1, or -1 if the action is not running or has no end.
CCRS_EXPORT float getProgress(cocos2d::Action* action);
// Calls `callback` if the action is stopped before its end.
CCRS_EXPORT bool onCancel(cocos2d::Action* action, std::function<void()> callback);

// Making actions

// The reverse of an action that has run. Each "To" action in it leads back to where it started.
CCRS_EXPORT cocos2d::ActionInterval* reverseToStart(cocos2d::ActionInterval* action);
// Bends an action's time as CSS's cubic-bezier does, or with a function that gives 0 for 0 and 1 for 1.
CCRS_EXPORT cocos2d::ActionInterval* easeCubicBezier(cocos2d::ActionInterval* action, float x1, float y1, float x2,
                                                     float y2);
CCRS_EXPORT cocos2d::ActionInterval* easeWith(cocos2d::ActionInterval* action, std::function<float(float)> function);
// Moves at constant speed along the curve of CardinalSplineTo, or along that of BezierTo from `start`.
CCRS_EXPORT cocos2d::ActionInterval* moveAlong(float seconds, const std::vector<cocos2d::Vec2>& positions,
                                               float tension = 0.5f);
CCRS_EXPORT cocos2d::ActionInterval* moveAlong(float seconds, const cocos2d::Vec2& start,
                                               const cocos2d::ccBezierConfig& curve);

// Pulls one node towards a goal, and keeps its velocity when the goal changes. Its actions may outlive it.
class CCRS_EXPORT Spring {
public:
    // Undamped, it would swing once in `period` seconds. With a `damping` below 1 it bounces.
    Spring(float period, float damping);
    ~Spring();
    Spring(const Spring&) = delete;
    Spring& operator=(const Spring&) = delete;

    // An action that ends at rest on `goal`. It takes over from the spring's earlier one.
    cocos2d::Action* moveTo(const cocos2d::Vec2& goal);
    // Changes the goal of the action that is running.
    bool retarget(const cocos2d::Vec2& goal);
    cocos2d::Vec2 getVelocity() const;
    bool setVelocity(const cocos2d::Vec2& velocity);

private:
    ccrs_spring _handle;
};

// Actions from Rust and C

// Makes the engine's actions from a description, which it takes over even if it fails. An animation's frame numbers
// are indices into `frames`.
CCRS_EXPORT cocos2d::Action* adopt(ccrs_action action, const cocos2d::Vector<cocos2d::SpriteFrame*>& frames = {});
// As `adopt`, for a part of a Sequence or of another of the engine's actions.
CCRS_EXPORT cocos2d::ActionInterval* adoptInterval(ccrs_action action,
                                                   const cocos2d::Vector<cocos2d::SpriteFrame*>& frames = {});

// Retains a node, and names it to a description that follows it or is aimed at it. Keep it until that is adopted.
// Rust takes `NodeId::from_bits(id)`.
struct CCRS_EXPORT NodeHandle : ccrs_node {
    explicit NodeHandle(cocos2d::Node* node);
    ~NodeHandle();
    NodeHandle(const NodeHandle&) = delete;
    NodeHandle& operator=(const NodeHandle&) = delete;
};

// Looking on

// Every action tree that a manager runs. Null stands for the Director's manager.
CCRS_EXPORT std::string inspect(cocos2d::ActionManager* manager = nullptr);
CCRS_EXPORT std::string inspectJson(cocos2d::ActionManager* manager = nullptr);
// Records action and scene events, and gives them in the Chrome trace format that Perfetto opens.
CCRS_EXPORT bool startRecording();
CCRS_EXPORT std::string stopRecording();

}  // namespace ccrs

#if defined(__ANDROID__) && !defined(CCRS_SHARED_ENGINE)
#pragma GCC visibility pop
#endif
