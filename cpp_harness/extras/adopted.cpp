// The actions that cocos_rs_extras.h makes, and descriptions from the handle API on the engine's nodes.
#include <memory>
#include <stdexcept>

#include "support.h"

namespace {

using namespace support;

ccrs_action slideHandle() {
    ccrs_action action = {};
    EXPECT(ccrs_move_by_create(1, {100, 0}, &action) == CCRS_RESULT_OK);
    return action;
}

// Sets the skew to the fraction, and counts what becomes of its copies.
struct Lean {
    static int& alive() {
        static int count;
        return count;
    }
    float sign;
    static void* make(float sign) { return ++alive(), new Lean{sign}; }

    static ccrs_action handle() {
        ccrs_action_callbacks calls = {};
        calls.size = sizeof calls;
        calls.name = "Lean";
        calls.update = [](ccrs_node node, float t, void* user) {
            EXPECT(ccrs_node_set(node, CCRS_PROPERTY_SKEW_X, {t * static_cast<Lean*>(user)->sign, 0, 0}) ==
                   CCRS_RESULT_OK);
        };
        calls.clone = [](void* user) { return make(static_cast<Lean*>(user)->sign); };
        calls.reverse = [](void* user) { return make(-static_cast<Lean*>(user)->sign); };
        ccrs_action action = {};
        ccrs_custom_create(1, &calls, make(1), [](void* user) { --alive(), delete static_cast<Lean*>(user); }, &action);
        return action;
    }
};

void cubicBezier() {
    Node* node = addNode();
    RefPtr<ActionInterval> ease = ccrs::easeCubicBezier(slide(), 0.25f, 0.1f, 0.25f, 1);
    begin(node, ease);
    play(1, 0.5f);
    EXPECT(near(x(node), 80.24f));
    play(1, 0.5f);
    begin(node, ease->reverse());
    play(1, 0.5f);
    EXPECT(near(x(node), 80.24f));
    EXPECT(!ccrs::easeCubicBezier(slide(), 2, 0, 1, 1) && logged("x1 and x2 must lie from 0 to 1"));
    EXPECT(!ccrs::easeCubicBezier(nullptr, 0, 0, 1, 1) && logged("the action is null"));
}

void customEase() {
    Node* node = addNode();
    auto token = std::make_shared<int>();
    Action* action = begin(
        node, Sequence::create(ccrs::easeWith(slide(), [token](float t) { return t * t; })->clone(), slide(), nullptr));
    play(3, 0.5f);
    EXPECT(near(x(node), 150) && has(ccrs::inspect(), "EaseCustom 1.00s\n    - MoveBy"));
    EXPECT(ccrs::seek(action, 0.5f) && near(x(node), 25));
    node->removeFromParent();
    play(1);
    EXPECT(token.use_count() == 1 && !ccrs::easeWith(slide(), nullptr) && logged("function is empty"));
}

void constantSpeed() {
    const ccBezierConfig curve = {Vec2(400, 0), Vec2(5, 5), Vec2(20, 100)};
    EXPECT(!ccrs::moveAlong(1, {}) && logged("at least one point") && !ccrs::moveAlong(-1, Vec2::ZERO, curve));
    for (int shape = 0; shape < 2; ++shape) {
        Node* node = addNode();
        begin(node, shape ? ccrs::moveAlong(1, Vec2::ZERO, curve)
                          : ccrs::moveAlong(1, {Vec2(0, 0), Vec2(90, 10), Vec2(400, 0)}));
        std::vector<float> steps;
        for (int frame = 0; frame < 32; ++frame) {
            const Vec2 before = node->getPosition();
            play(1, 1.0f / 32);
            steps.push_back(node->getPosition().distance(before));
        }
        for (float step : steps) EXPECT(std::fabs(step / steps[0] - 1) < 0.02f);
        EXPECT(node->getPosition() == Vec2(400, 0));
    }
}

void spring() {
    Node* node = addNode();
    {
        ccrs::Spring spring(0.5f, 0.8f);
        node->runAction(spring.moveTo(Vec2(100, 0)));
        play(6);
        const Vec2 velocity = spring.getVelocity();
        const float before = x(node);
        EXPECT(velocity.x > 100 && spring.retarget(Vec2(0, 50)));
        node->runAction(spring.moveTo(Vec2(0, 80)));
        EXPECT(spring.getVelocity() == velocity);
        play(1);
        EXPECT(x(node) > before && node->getNumberOfRunningActions() == 1 && has(ccrs::inspect(), "Spring"));
    }
    play(180);
    EXPECT(node->getPosition() == Vec2(0, 80) && node->getNumberOfRunningActions() == 0);

    ccrs::Spring slack(0, 1);
    EXPECT(logged("the period must be above 0") && !slack.moveTo(Vec2::ZERO) && !slack.setVelocity(Vec2::ZERO));
}

void insideAnEngineSequence() {
    Node* node = addNode();
    ActionInterval* lean = ccrs::adoptPart(Lean::handle());
    begin(node, Sequence::create(lean, slide(), lean->reverse(), nullptr));
    play(1, 0.5f);
    EXPECT(near(node->getSkewX(), 0.5f) && has(ccrs::inspect(), "> Lean 1.00s"));
    play(4, 0.5f);
    EXPECT(near(node->getSkewX(), -0.5f) && near(x(node), 100));
    play(2, 0.5f);
    EXPECT(node->getNumberOfRunningActions() == 0 && Lean::alive() == 0);
}

void callbacksReachTheNode() {
    static ccrs_node lent;
    const auto restart = [](ccrs_node node, void*) {
        lent = node;
        EXPECT(ccrs_node_run(node, slideHandle(), nullptr) == CCRS_RESULT_OK);
        EXPECT(ccrs_node_pause_tree(node) == CCRS_RESULT_UNSUPPORTED);
    };
    ccrs_action action = {};
    ccrs_call_create(restart, nullptr, nullptr, &action);
    Node* node = addNode();
    node->runAction(Sequence::create(slide(), ccrs::adoptPart(action), nullptr));
    play(8, 0.5f);
    EXPECT(near(x(node), 200) && node->getReferenceCount() == 1 && ccrs_node_remove(lent) == CCRS_RESULT_STALE_HANDLE);

    bool isGone = false;
    Mortal* mortal = addNode<Mortal>();
    mortal->lastWords = [&] { isGone = true; };
    ccrs_tween_create(1, 0, 1, [](ccrs_node node, float, void*) { ccrs_node_remove(node); }, nullptr, nullptr, &action);
    mortal->runAction(ccrs::adopt(action));
    play(2);
    EXPECT(isGone);
}

void exceptionsPassThrough() {
    struct Touchy : Node {
        void setSkewX(float) override { throw std::runtime_error("from a setter"); }
    };
    RefPtr<Node> node = new Touchy();
    node->release();
    director()->getRunningScene()->addChild(node);
    node->runAction(ccrs::adopt(Lean::handle()));
    bool caught = false;
    try {
        play(1);
    } catch (const std::runtime_error&) {
        caught = true;
    }
    node->removeFromParent();
    expectStillWorks();
    EXPECT(caught && node->getReferenceCount() == 1 && Lean::alive() == 0);
}

void refusals() {
    ccrs_action action = slideHandle();
    EXPECT(ccrs::adopt(action) && !ccrs::adopt(action) && logged("the handle is stale"));
    EXPECT(!ccrs::adopt(ccrs_action()) && logged("the action handle is null"));
    ccrs_speed_create(slideHandle(), 2, &action);
    EXPECT(ccrs::adoptPart(action)->getDuration() < 0.001f && logged("no fixed duration") &&
           ccrs_action_free(action) == CCRS_RESULT_STALE_HANDLE);

    const ccrs_frame frame = {3, 1};
    ccrs_animate_create(&frame, 1, 0.1f, 1, false, &action);
    EXPECT(!ccrs::adopt(action) && logged("frame"));

    EXPECT(ccrs_follow_create(ccrs::NodeHandle(nullptr), &action) == CCRS_RESULT_NULL_HANDLE);
    EXPECT(ccrs_follow_create(ccrs::NodeHandle(Node::create()), &action) == CCRS_RESULT_OK);
    play(1);
    EXPECT(!ccrs::adopt(action) && logged("the node has been freed"));
}

void flagsAndDepthNeedALaterEngine() {
    ccrs_action action = {};
    ccrs_tagged_create(slideHandle(), 7, 2, &action);
    Action* adopted = ccrs::adopt(action);
    EXPECT(RELEASE_2X ? !adopted && logged("have none") : adopted && adopted->getFlags() == 2);
    ccrs_rotate_by_3d_create(1, {0, 90, 0}, &action);
    adopted = ccrs::adopt(action);
    EXPECT(RELEASE_2X ? !adopted && logged("are flat") : !!adopted);
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runLogged(argc, argv,
                     {CHECK(cubicBezier), CHECK(customEase), CHECK(constantSpeed), CHECK(spring),
                      CHECK(insideAnEngineSequence), CHECK(callbacksReachTheNode), CHECK(exceptionsPassThrough),
                      CHECK(refusals), CHECK(flagsAndDepthNeedALaterEngine)});
}
