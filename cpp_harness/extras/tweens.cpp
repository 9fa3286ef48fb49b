// Shakes, timelines, and the pace and the callbacks of a run, from C++.
#include "2d/CCSpriteFrameCache.h"
#include "support.h"

namespace {

using namespace support;

void swingsAndAxes() {
    Node* node = addNode();
    begin(node, Spawn::create(ccrs::punch(1, CCRS_PROPERTY_ROTATION, Vec3(20, 0, 0), 1), ccrs::moveYTo(1, 8),
                              ccrs::shake(1, CCRS_PROPERTY_POSITION, Vec3(4, 0, 0), 2), nullptr));
    play(1, 0.25f);
    EXPECT(near(node->getRotation(), 15) && node->getPositionY() == 2 && x(node) > 1);
    play(1, 0.75f);
    begin(node, ccrs::startingFrom(CCRS_PROPERTY_POSITION, Vec3(-40, 8, 0), ccrs::moveXTo(1, x(node))));
    play(1, 0.5f);
    EXPECT(node->getRotation() == 0 && near(x(node), -20) && node->getPositionY() == 8);
    EXPECT(!ccrs::shake(1, CCRS_PROPERTY_VISIBLE, Vec3(), 1) && logged("the property must be a position"));
}

void timelines() {
    Node *first = addNode(), *second = addNode();
    begin(first, Spawn::create(ccrs::stagger(0.5f, {slide(), TargetedAction::create(second, slide())}),
                               ccrs::at(0.25f, RotateBy::create(1, 100)), nullptr));
    play(1, 0.75f);
    EXPECT(near(x(first), 75) && near(x(second), 25) && near(first->getRotation(), 50));
    EXPECT(!ccrs::stagger(1, {slide(), nullptr}) && logged("an action is null") && !ccrs::stagger(1, {}) &&
           !ccrs::at(-1, slide()));
}

void lapsAndCompletion() {
    std::string notes;
    Action* laps = begin(addNode(), Speed::create(Repeat::create(slide(), 3), 2));
    EXPECT(ccrs::onLap(laps, [&](unsigned lap) { notes += std::to_string(lap); }) &&
           ccrs::onComplete(laps, [&] { notes += "."; }));
    Action* stopped = begin(addNode(), slide());
    EXPECT(ccrs::onComplete(stopped, [&] { notes += "!"; }) && !ccrs::onLap(stopped, [](unsigned) {}) &&
           logged("has no laps"));
    stopped->getTarget()->stopAllActions();
    play(2, 1);
    EXPECT(notes == "123.");
}

void pace() {
    Node *hurried = addNode(), *unscaled = addNode();
    EXPECT(ccrs::setSpeed(begin(hurried, slide()), 4) && ccrs::setUnscaled(begin(unscaled, slide()), true));
    Director::getInstance()->getScheduler()->setTimeScale(0.5f);
    play(1, 0.25f);
    EXPECT(x(hurried) == 50 && x(unscaled) == 25 && !ccrs::setSpeed(slide(), 2));
}

void facing() {
    Node* ship = addNode();
    begin(ship, ccrs::moveAlongFacing(1, {Vec2(0, 0), Vec2(50, 50)}, 90));
    play(1, 0.5f);
    EXPECT(near(ship->getRotation(), 45));
}

void refusedPartLeavesTheListWhole() {
    Node* node = addNode();
    begin(node, Sequence::create(slide(), ccrs::adoptPart({}), slide(), nullptr));
    play(3, 1);
    EXPECT(near(x(node), 200) && logged("the action handle is null"));
}

// A callback starts an animation of a frame in the cache.
void animationFromACallback() {
    SpriteFrameCache::getInstance()->addSpriteFrame(SpriteFrame::createWithTexture(nullptr, cocos2d::Rect(0, 0, 5, 1)),
                                                    "wide");
    const auto start = [](ccrs_node node, void*) {
        ccrs_frame wide = {0, 1};
        EXPECT(ccrs_picture("wide", &wide.number) == CCRS_RESULT_OK);
        ccrs_action animation;
        EXPECT(ccrs_animate_create(&wide, 1, 1, 1, false, &animation) == CCRS_RESULT_OK);
        EXPECT(ccrs_node_run(node, animation, nullptr) == CCRS_RESULT_OK);
    };
    ccrs_action call;
    ccrs_call_create(start, nullptr, nullptr, &call);
    Sprite* sprite = Sprite::create();
    addNode()->addChild(sprite);
    begin(sprite, ccrs::adopt(call));
    play(1, 0.1f);
    EXPECT(sprite->getContentSize().width == 5);
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runLogged(argc, argv,
                     {CHECK(swingsAndAxes), CHECK(timelines), CHECK(lapsAndCompletion), CHECK(pace), CHECK(facing),
                      CHECK(refusedPartLeavesTheListWhole), CHECK(animationFromACallback)});
}
