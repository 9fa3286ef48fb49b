// One interface over the engine's nodes and over a stage's, both of which trace what is done to them.
#pragma once

#include <deque>
#include <memory>

#include "../scenarios/probe.h"
#include "cocos_rs_extras.h"

namespace worlds {

USING_NS_CC;
using trace::line;
using trace::numbers;

inline void must(ccrs_result result) {
    if (result == CCRS_RESULT_OK) return;
    fprintf(stderr, "%s\n", ccrs_last_error());
    abort();
}

// One of the two is set.
struct Made {
    Action* engine;
    ccrs_action handle;
};

// A node of either world. The record outlives it.
struct Actor {
    std::string label;
    bool isAlive = true, hasLeft = false, snapsToPixels = false;
    std::function<void()> afterEnter;
    Node* node = nullptr;
    ccrs_node handle = {};

    void note(const std::string& event) {
        line("%s %s", label.c_str(), event.c_str());
        hasLeft = hasLeft || event == "onExit";
    }
    void entered() {
        std::function<void()> hook;
        hook.swap(afterEnter);
        if (hook && trace::current().recording) hook();
    }
    // Each frame ends with a list of the living. When within it a node is freed depends on the engine's autorelease
    // pool.
    void died() { isAlive = false; }
};

enum class Role { Sprite, Gauge, Scene };
enum class Order { StopAll, StopByTag, StopAllByTag, StopByFlags, Pause, Resume, Remove };
enum class Switch { Replace, Push, Pop };
const uint32_t kFirstFrame = 100;

class World {
public:
    virtual ~World() {}
    virtual bool usesHandles() const = 0;
    // What a description calls the picture at this index.
    virtual uint32_t numberOfPicture(uint32_t index) const { return index; }
    virtual void create(Actor& actor, Role role) = 0;
    virtual void addChild(Actor& parent, Actor& child) = 0;
    virtual void pose(Actor& actor, const Vec2& position, float rotation, float scale, uint8_t opacity) = 0;
    virtual void run(Actor& actor, Made action, int tag, unsigned flags) = 0;
    virtual void order(Actor& actor, Order order, int number) = 0;
    // The position, the flips, the progress and the number of actions.
    virtual std::string state(Actor& actor) = 0;
    virtual ccrs_node handleOf(Actor& actor) = 0;
    virtual void tick(float dt) = 0;
    // `transition` may be null.
    virtual void switchScene(Switch how, Actor* scene, const ccrs_transition* transition) = 0;
    virtual void popTo(int depth) = 0;
    virtual bool isInTransition() = 0;
    virtual bool isShowing(Actor& scene) = 0;
    virtual bool takesInput() = 0;
    virtual size_t depth() = 0;
};

}  // namespace worlds
