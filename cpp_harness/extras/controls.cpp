// The controls of cocos_rs_extras.h on nodes and running actions, through the adapter.
#include <memory>
#include <stdexcept>

#include "support.h"

namespace {

using namespace support;

void pauseTree() {
    Node *layer = addNode<Node>(), *child = childOf(layer), *grandchild = childOf(child), *outside = addNode();
    for (Node* node : {layer, child, grandchild, outside}) begin(node, slide());
    EXPECT(ccrs::pauseTree(layer));
    Node* late = childOf(grandchild);
    late->runAction(slide());
    layer->resume();
    play(2, 0.25f);
    for (Node* node : {layer, child, grandchild, late}) EXPECT(x(node) == 0 && ccrs::isTreePaused(node));
    EXPECT(x(outside) == 50 && !ccrs::isTreePaused(outside));

    child->pause();
    EXPECT(ccrs::resumeTree(layer));
    play(2, 0.25f);
    EXPECT(x(layer) == 50 && x(child) == 0 && x(grandchild) == 50 && x(late) == 25);
}

void pauseTreeHoldsTimers() {
    Node *layer = addNode<Node>(), *inner = childOf(layer), *asleep = childOf(layer);
    int ticks[3] = {}, *tick = ticks;
    for (Node* node : {layer, inner, asleep}) node->schedule([tick](float) { ++*tick; }, "tick"), ++tick;
    asleep->pause();
    ccrs::pauseTree(inner);
    ccrs::pauseTree(layer);
    play(5);
    EXPECT(ticks[0] == 0 && ticks[1] == 0 && ticks[2] == 0);
    ccrs::resumeTree(layer);
    play(5);
    EXPECT(ticks[0] > 0 && ticks[1] == 0 && ticks[2] == 0);
    ccrs::resumeTree(inner);
    play(5);
    EXPECT(ticks[1] > 0 && ticks[2] == 0);
}

void timeScales() {
    Node *layer = addNode<Node>(), *child = childOf(layer), *grandchild = childOf(child);
    EXPECT(ccrs::setTreeTimeScale(layer, 0.5f) && ccrs::setTimeScale(child, 4));
    Node* late = childOf(layer);
    for (Node* node : {layer, child, grandchild, late}) begin(node, slide());
    play(1, 0.25f);
    EXPECT(x(layer) == 12.5f && x(child) == 50 && x(grandchild) == 12.5f && x(late) == 12.5f);
    EXPECT(ccrs::getTimeScale(child) == 2);

    EXPECT(!ccrs::setTimeScale(child, -1) && !ccrs::setTreeTimeScale(child, NAN) && logged("finite and not negative"));
    EXPECT(!ccrs::setTimeScale(nullptr, 1) && !ccrs::pauseTree(nullptr) && logged("the node is null"));
    EXPECT(ccrs::getTimeScale(child) == 2);
}

// A new node often gets a dead one's address.
void controlsDieWithTheirNode() {
    for (int round = 0; round < 20; ++round) {
        Node* node = addNode<Node>();
        EXPECT(!ccrs::isTreePaused(node) && ccrs::getTimeScale(node) == 1);
        ccrs::pauseTree(node);
        ccrs::setTimeScale(node, 3);
        node->removeFromParent();
        play(1);
    }
}

void pauseOneAction() {
    Node* node = addNode();
    Action* move = begin(node, slide());
    begin(node, RotateBy::create(1, 100));
    EXPECT(ccrs::pause(move) && ccrs::isPaused(move));
    play(2, 0.25f);
    EXPECT(x(node) == 0 && node->getRotation() == 50);
    EXPECT(ccrs::resume(move) && !ccrs::isPaused(move));
    play(1, 0.25f);
    EXPECT(x(node) == 25 && ccrs::getProgress(move) == 0.25f);
}

void refusals() {
    Node* node = addNode();
    RefPtr<ActionInterval> part = slide();
    EXPECT(!ccrs::pause(nullptr) && !ccrs::finish(nullptr) && !ccrs::pause(part) && logged("is not running"));
    Action* whole = node->runAction(Sequence::create(part.get(), slide(), nullptr));
    play(2);
    EXPECT(!ccrs::seek(part, 0.5f) && ccrs::getProgress(part) == -1);
    EXPECT(!ccrs::seek(whole, INFINITY) && !ccrs::onCancel(whole, nullptr) && logged("callback is empty"));
    EXPECT(!ccrs::seek(node->runAction(Follow::create(addNode())), 1) && logged("no duration"));

    Action* self = nullptr;
    bool sought = true;
    self = node->runAction(Sequence::create(CallFunc::create([&] { sought = ccrs::seek(self, 0); }), slide(), nullptr));
    play(1);
    EXPECT(!sought && logged("inside its own step"));

    node->removeFromParent();
    play(1);
    EXPECT(!ccrs::pause(part));
}

void seekBothWays() {
    Node* node = addNode();
    int calls = 0;
    RefPtr<Action> action = node->runAction(Sequence::create(
        slide(), counting(calls), Spawn::create(MoveTo::create(1, Vec2(100, 80)), FadeTo::create(1, 55), nullptr),
        ToggleVisibility::create(), Repeat::create(MoveBy::create(0.5f, Vec2(10, 0)), 4), nullptr));
    const auto shows = [&](float seconds, float x, float y, int opacity, bool visible) {
        return ccrs::seek(action, seconds) && near(node->getPositionX(), x) && near(node->getPositionY(), y) &&
               node->getOpacity() == opacity && node->isVisible() == visible;
    };
    ccrs::pause(action);
    EXPECT(shows(1.5f, 100, 40, 155, true) && calls == 1);
    EXPECT(shows(3.25f, 125, 80, 55, false));
    EXPECT(shows(1.5f, 100, 40, 155, true) && calls == 1);
    EXPECT(shows(4, 140, 80, 55, false) && node->getNumberOfRunningActions() == 1);
    EXPECT(shows(0.25f, 25, 0, 255, true) && calls == 1);
    ccrs::resume(action);
    play(5, 1);
    EXPECT(near(x(node), 140) && calls == 2 && node->getNumberOfRunningActions() == 0);
}

void finishAtOnce() {
    Node* node = addNode();
    int calls = 0, cancels = 0;
    Action* action = node->runAction(Speed::create(Sequence::create(slide(), counting(calls), slide(), nullptr), 0.1f));
    ccrs::onCancel(action, [&] { ++cancels; });
    EXPECT(ccrs::finish(action));
    EXPECT(x(node) == 200 && calls == 1 && node->getNumberOfRunningActions() == 0);

    action = begin(node, RepeatForever::create(slide()));
    ccrs::onCancel(action, [&] { ++cancels; });
    play(1, 0.25f);
    EXPECT(ccrs::finish(action) && x(node) == 300 && node->getNumberOfRunningActions() == 0 && cancels == 0);

    action = node->runAction(Sequence::create(slide(), RemoveSelf::create(), nullptr));
    play(1);
    EXPECT(ccrs::finish(action));
    expectStillWorks();
}

void cancelCallbacks() {
    std::string heard;
    auto token = std::make_shared<int>();
    const auto watched = [&](Action* action, const char* name) {
        Node* node = addNode();
        EXPECT(ccrs::onCancel(node->runAction(action), [&heard, name, token] { heard += name; }));
        return node;
    };
    watched(slide(), "stopped ")->stopAllActions();
    watched(slide(), "removed ")->removeFromParent();
    watched(slide(), "finished ");
    watched(Sequence::create(slide(), RemoveSelf::create(), nullptr), "removed itself ");
    watched(Sequence::create(RemoveSelf::create(), slide(), nullptr), "cut itself short");
    play(4, 0.5f);
    EXPECT(heard == "stopped removed cut itself short");
    EXPECT(token.use_count() == 1);
}

void cancelCallbackMayDoAnything() {
    Node* node = addNode();
    ccrs::onCancel(node->runAction(slide()), [&] { node->runAction(RotateBy::create(0.1f, 90)); });
    node->stopAllActions();
    play(10);
    EXPECT(node->getRotation() == 90);

    ccrs::onCancel(node->runAction(slide()), [] { throw std::runtime_error("from a callback"); });
    bool caught = false;
    try {
        node->stopAllActions();
    } catch (const std::runtime_error&) {
        caught = true;
    }
    int cancels = 0;
    ccrs::onCancel(node->runAction(slide()), [&] { ++cancels; });
    node->removeFromParent();
    EXPECT(caught && cancels == 1);
}

void reverseToStart() {
    Node* node = addNode();
    node->setPosition(10.1f, 20.2f);
    node->setOpacity(200);
    RefPtr<ActionInterval> there = Sequence::create(
        EaseBackOut::create(MoveTo::create(0.5f, Vec2(300, 7))), JumpTo::create(0.5f, Vec2(50, 50), 30, 2),
        Spawn::create(ScaleTo::create(1, 3), RotateTo::create(1, 70), FadeTo::create(1, 9), TintTo::create(1, 1, 2, 3),
                      nullptr),
        nullptr);
    EXPECT(!ccrs::reverseToStart(there) && !ccrs::reverseToStart(nullptr) && logged("has not started yet"));
    node->runAction(there);
    play(10, 0.25f);
    EXPECT(near(x(node), 50) && node->getScale() == 3 && node->getOpacity() == 9);

    node->runAction(ccrs::reverseToStart(there));
    play(10, 0.25f);
    EXPECT(near(x(node), 10.1f) && near(node->getPositionY(), 20.2f) && node->getScale() == 1);
    EXPECT(node->getRotation() == 0 && node->getOpacity() == 200 && node->getColor() == Color3B::WHITE);

    RefPtr<MoveTo> move = MoveTo::create(1, Vec2::ZERO);
    begin(node, move);
    EXPECT(move->reverse() == nullptr);
}

void otherManagers() {
    RefPtr<ActionManager> manager = new ActionManager();
    manager->release();
    Node* node = addNode();
    node->setActionManager(manager);
    Action* action = node->runAction(slide());
    EXPECT(ccrs::seek(action, 0.5f) && near(x(node), 50));
    EXPECT(!has(ccrs::inspect(director()->getActionManager()), "MoveBy") &&
           has(ccrs::inspect(manager), "MoveBy 1.00s 50%"));
}

void popThroughTransition() {
    Counted *below = Counted::create(), *above = Counted::create();
    director()->replaceScene(below);
    play(1);
    director()->pushScene(above);
    play(1);
    EXPECT(ccrs::getSceneStackDepth() == 2 && ccrs::getSceneStack() == std::vector<Scene*>({below, above}));

    EXPECT(ccrs::popScene<TransitionSlideInL>(0.5f));
    play(15);
    EXPECT(dynamic_cast<TransitionSlideInL*>(director()->getRunningScene()) && x(above) > 0 && x(below) < 0);
    play(30);
    expectSettledOn(below);
    EXPECT(ccrs::getSceneStack() == std::vector<Scene*>({below}));
    EXPECT(above->exits == 1 && above->cleanups == 1 && below->cleanups == 0);

    director()->pushScene(Scene::create());
    play(1);
    EXPECT(ccrs::popScene<TransitionFade>(0.1f, Color3B::WHITE));
    play(15);
    expectSettledOn(below);
}

void inspector() {
    Node* hero = addNode();
    hero->setName("hero");
    Action* patrol = Sequence::create(slide(), EaseSineIn::create(RotateBy::create(3, 90)), Hide::create(), nullptr);
    patrol->setTag(7);
    begin(hero, patrol);
    play(1, 0.5f);
    ccrs::pause(patrol);
    ccrs::setTimeScale(hero, 2);
    EXPECT(has(ccrs::inspect(),
               "hero: Sequence tag 7 4.00s 12% x2 [paused]\n"
               "  > MoveBy 1.00s\n"
               "  - EaseSineIn 3.00s\n"
               "    - RotateBy 3.00s\n"
               "  - Hide\n"));
    EXPECT(has(ccrs::inspectJson(), R"({"node":"hero","elapsed":0.5,"progress":0.125,"time_scale":2,"paused":true,)"));

    hero->stopAllActions();
    addNode<Mortal>()->runAction(Wobble::create());
    EXPECT(has(ccrs::inspect(), "Mortal") && has(ccrs::inspect(), "Wobble"));
}

void recording() {
    EXPECT(ccrs::stopRecording().empty() && logged("no recording"));
    EXPECT(ccrs::startRecording());
    Node* hero = addNode();
    hero->setName("hero");
    hero->runAction(FadeOut::create(0.05f));
    hero->runAction(slide());
    play(10);
    Scene* next = Scene::create();
    next->setName("menu");
    director()->replaceScene(next);
    play(1);
    const std::string trace = ccrs::stopRecording();
    for (const char* part : {R"("name":"FadeOut")", R"("node":"hero")", R"("outcome":"finished")",
                             R"("outcome":"cancelled")", R"("name":"onEnter")", R"("scene":"menu")"})
        expect(has(trace, part), part);
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runLogged(argc, argv,
                     {CHECK(pauseTree), CHECK(pauseTreeHoldsTimers), CHECK(timeScales), CHECK(controlsDieWithTheirNode),
                      CHECK(pauseOneAction), CHECK(refusals), CHECK(seekBothWays), CHECK(finishAtOnce),
                      CHECK(cancelCallbacks), CHECK(cancelCallbackMayDoAnything), CHECK(popThroughTransition),
                      CHECK(reverseToStart), CHECK(otherManagers), CHECK(inspector), CHECK(recording)});
}
