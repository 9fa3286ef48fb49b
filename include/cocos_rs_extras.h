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
#elif __has_include("cocoa/CCZone.h")
#define CCRS_2X
#endif
#endif

#ifdef CCRS_2X
#include "cocos_rs_extras_2x.h"
#else

#ifdef CCRS_AXMOL
#include "cocos2d.h"
#define CCRS_EXPORT AX_DLL
#define CCRS_OBJECT ax::Object
// axmol has renamed this type, and deprecates the old name.
template <class Curve>
Curve ccrs_curve_of(ax::BezierBy* (*create)(float, const Curve&));
#define CCRS_BEZIER decltype(ccrs_curve_of(&ax::BezierBy::create))
#else
#include "2d/CCActionInterval.h"
#include "2d/CCScene.h"
#include "2d/CCSpriteFrame.h"
#define CCRS_EXPORT CC_DLL
#define CCRS_OBJECT cocos2d::Ref
#define CCRS_BEZIER cocos2d::ccBezierConfig
#endif
#include "cocos_rs.h"

extern "C" const void* ccrs_crate_has_on_load();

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

// Holds the actions, timers, updates and physics bodies of a node and of whatever is below it, now or later.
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
// Runs all that is left of the action at once. A task in Rust is refused.
CCRS_EXPORT bool finish(cocos2d::Action* action);
// From 0 to 1, or -1 if the action is not running or has no end.
CCRS_EXPORT float getProgress(cocos2d::Action* action);
// Calls `callback` if the action is stopped before its end.
CCRS_EXPORT bool onCancel(cocos2d::Action* action, std::function<void()> callback);
// Calls `callback` once the action has run to its end.
CCRS_EXPORT bool onComplete(cocos2d::Action* action, std::function<void()> callback);
// For a Repeat or a RepeatForever, calls `callback` for each lap that ends from now on, with its number from 1.
CCRS_EXPORT bool onLap(cocos2d::Action* action, std::function<void(unsigned lap)> callback);
// Makes any action run `speed` times as fast.
CCRS_EXPORT bool setSpeed(cocos2d::Action* action, float speed);
// Has the action ignore the time scales of its node, its trees and its Scheduler.
CCRS_EXPORT bool setUnscaled(cocos2d::Action* action, bool isUnscaled);

// Making actions

// The reverse of an action that has run. Each "To" action in it leads back to where it started.
CCRS_EXPORT cocos2d::ActionInterval* reverseToStart(cocos2d::ActionInterval* action);
// Bends an action's time as CSS's cubic-bezier does, or with a function that gives 0 for 0 and 1 for 1.
CCRS_EXPORT cocos2d::ActionInterval* easeCubicBezier(cocos2d::ActionInterval* action, float x1, float y1, float x2,
                                                     float y2);
CCRS_EXPORT cocos2d::ActionInterval* easeWith(cocos2d::ActionInterval* action, std::function<float(float)> function);
// As `easeWith`, for a script's function, which changes `time` in place. If it fails, it reports that itself and gives
// false, and the whole run ends as cancelled.
CCRS_EXPORT cocos2d::ActionInterval* easeWithScript(cocos2d::ActionInterval* action,
                                                    std::function<bool(float& time)> function);
// Moves at constant speed along the curve of CardinalSplineTo, or along that of BezierTo from `start`.
CCRS_EXPORT cocos2d::ActionInterval* moveAlong(float seconds, const std::vector<cocos2d::Vec2>& positions,
                                               float tension = 0.5f);
CCRS_EXPORT cocos2d::ActionInterval* moveAlong(float seconds, const cocos2d::Vec2& start, const CCRS_BEZIER& curve);
// The same, turning the node to face the way that it goes. `degrees` is the rotation at which it faces right.
CCRS_EXPORT cocos2d::ActionInterval* moveAlongFacing(float seconds, const std::vector<cocos2d::Vec2>& positions,
                                                     float degrees = 0, float tension = 0.5f);
CCRS_EXPORT cocos2d::ActionInterval* moveAlongFacing(float seconds, const cocos2d::Vec2& start,
                                                     const CCRS_BEZIER& curve, float degrees = 0);
// Moves along one axis, and leaves the other to other actions.
CCRS_EXPORT cocos2d::ActionInterval* moveXTo(float seconds, float x);
CCRS_EXPORT cocos2d::ActionInterval* moveYTo(float seconds, float y);
// Swings a property to and fro by up to `amount`, and ends where it began. A shake is uneven, and a punch smooth.
CCRS_EXPORT cocos2d::ActionInterval* shake(float seconds, ccrs_property property, const cocos2d::Vec3& amount,
                                           unsigned swings);
CCRS_EXPORT cocos2d::ActionInterval* punch(float seconds, ccrs_property property, const cocos2d::Vec3& amount,
                                           unsigned swings);
// Sets a property as the action begins, so that a "To" action goes from there.
CCRS_EXPORT cocos2d::ActionInterval* startingFrom(ccrs_property property, const cocos2d::Vec3& value,
                                                  cocos2d::FiniteTimeAction* action);
// The action, beginning after `seconds`. A Spawn of these is a timeline.
CCRS_EXPORT cocos2d::ActionInterval* at(float seconds, cocos2d::FiniteTimeAction* action);
// Runs actions at once, each beginning `gap` seconds after the one before.
CCRS_EXPORT cocos2d::ActionInterval* stagger(float gap, const std::vector<cocos2d::FiniteTimeAction*>& actions);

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
// come from ccrs_picture, or from Rust's `picture`.
CCRS_EXPORT cocos2d::Action* adopt(ccrs_action action);
// As `adopt`, for a part of a Sequence or a Spawn. A null would end their list, so where it fails it logs why and gives
// an action that takes no time.
CCRS_EXPORT cocos2d::ActionInterval* adoptPart(ccrs_action action);

// Retains a node, and names it to a description that follows it or is aimed at it.
// Rust takes `NodeId::from_bits(id)`.
struct CCRS_EXPORT NodeHandle : ccrs_node {
    explicit NodeHandle(cocos2d::Node* node);
    ~NodeHandle();
    NodeHandle(const NodeHandle&) = delete;
    NodeHandle& operator=(const NodeHandle&) = delete;
};

// Gameplay in Rust, by name

// Runs the function that the game's crate names in `cocos_rs::on_load!`. Without one, the game does not link.
CCRS_EXPORT bool loadCrate(const void* onLoad = ccrs_crate_has_on_load());
// What Rust has registered. An action that has a duration is an ActionInterval.
CCRS_EXPORT cocos2d::Scene* createScene(const std::string& name);
CCRS_EXPORT cocos2d::Action* createAction(const std::string& name);
CCRS_EXPORT bool attachBehaviour(cocos2d::Node* node, const std::string& name);
// Lets Rust, and `createScene`, open a scene of the game's by name.
CCRS_EXPORT bool registerScene(const std::string& name, std::function<cocos2d::Scene*()> create);

// For cocos_rs_calls.h and cocos_rs_cxx.h, and not for a game's own code.
CCRS_EXPORT bool offerCall(const char* name, const void* function);
CCRS_EXPORT uint64_t idOfNode(cocos2d::Node* node);
CCRS_EXPORT cocos2d::Node* nodeWithId(uint64_t id);

// Inspecting

// A summary, and then every scene, action and timer, with why any is stalled. With a manager, only its actions.
CCRS_EXPORT std::string inspect(cocos2d::ActionManager* manager = nullptr);
CCRS_EXPORT std::string inspectJson(cocos2d::ActionManager* manager = nullptr);
// Tells the inspector the file and line of a script's callback, or gives an empty text. It is asked about each Action,
// each Node that has an update, and each SchedulerScriptHandlerEntry, and must not change them.
using ScriptLocator = std::function<std::string(CCRS_OBJECT* owner)>;
CCRS_EXPORT void setScriptLocator(ScriptLocator locator);
// Records action and scene events, and gives them in the Chrome trace format that Perfetto opens.
CCRS_EXPORT bool startRecording();
CCRS_EXPORT std::string stopRecording();

}  // namespace ccrs

#if defined(__ANDROID__) && !defined(CCRS_SHARED_ENGINE)
#pragma GCC visibility pop
#endif
#endif
