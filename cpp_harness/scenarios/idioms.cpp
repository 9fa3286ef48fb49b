// Uses that work on cocos2d-x 4.0. Every check passes on the original engine, and must pass with the default
// corrections.
//   game-*     an idiom of a public game, written anew
//   healthy-*  an ordinary use
//   built-*    a use that works on the engine, though no surveyed game has it
#include <algorithm>
#include <deque>

#include "checks.h"
#include "event_idioms.h"
#include "studio.h"
#include "ui/UIWidget.h"

namespace {

using namespace checks;

Scheduler* scheduler() { return director()->getScheduler(); }
EventDispatcher* events() { return director()->getEventDispatcher(); }

// Runs the Scheduler alone, with no drawing.
void tick(int frames, float dt = 1.0f / 60) {
    while (frames-- > 0) scheduler()->update(dt);
}

bool at(Node* node, float x, float y) { return near(node->getPositionX(), x) && near(node->getPositionY(), y); }

ActionInterval* step(float seconds = 0.1f) { return MoveBy::create(seconds, Vec2(10, 0)); }

// Pictures 1 to `count`.
Animation* flipbook(int count, float delay) {
    Vector<SpriteFrame*> frames;
    for (int number = 1; number <= count; ++number)
        frames.pushBack(SpriteFrame::createWithTexture(nullptr, Rect(0, 0, number, 1)));
    return Animation::createWithSpriteFrames(frames, delay);
}

// A sprite that notes the number of its picture. It begins with picture 9.
class Viewer : public Sprite {
public:
    CREATE_FUNC(Viewer);
    int showing = 9;
    void setSpriteFrame(SpriteFrame* frame) override { showing = static_cast<int>(frame->getRect().size.width); }
    SpriteFrame* getSpriteFrame() const override {
        return SpriteFrame::createWithTexture(nullptr, Rect(0, 0, showing, 1));
    }
};

class Ticker : public Node {
public:
    CREATE_FUNC(Ticker);
    int updates = 0;
    std::function<void()> updating;
    void update(float) override {
        ++updates;
        if (updating) updating();
    }
};

Ticker* addTicker(Node* parent, const std::function<void()>& updating = nullptr) {
    Ticker* node = Ticker::create();
    node->updating = updating;
    node->scheduleUpdate();
    parent->addChild(node);
    return node;
}

Counted* enter() {
    Counted* scene = Counted::create();
    director()->replaceScene(scene);
    play(2);
    return scene;
}

void tap(float x, float y) {
    intptr_t id = 0;
    y = 320 - y;
    director()->getOpenGLView()->handleTouchesBegin(1, &id, &x, &y);
    director()->getOpenGLView()->handleTouchesEnd(1, &id, &x, &y);
}

PointArray* path(std::initializer_list<Vec2> points) {
    PointArray* all = PointArray::create(points.size());
    for (const Vec2& point : points) all->addControlPoint(point);
    return all;
}

Vec2 onScreen(Node* node) { return node->getParent()->convertToWorldSpace(node->getPosition()); }

// ---- Seen in games.

// A caught fish is removed by the step after an endless animation.
void stepAfterForeverRuns() {
    int removals = 0;
    addNode<Viewer>()->runAction(
        Sequence::create(RepeatForever::create(Animate::create(flipbook(3, 0.3f))), counting(removals), nullptr));
    tick(300);
    EXPECT(removals == 1);
}

// A kept "start falling, then fall" animation is played on each fall.
void foreverLastIsRunAgain() {
    Viewer* hero = addNode<Viewer>();
    RefPtr<Action> fall = Sequence::create(Animate::create(flipbook(3, 0.1f)),
                                           RepeatForever::create(Animate::create(flipbook(1, 0.1f))), nullptr);
    for (int falls = 0; falls < 2; ++falls) {
        hero->stopAllActions();
        hero->runAction(fall);
        tick(10);
        EXPECT(hero->showing == 2);
        tick(50);
    }
}

// A lap shorter than a frame gives one lap a frame, and the game was tuned by eye to that.
void shortLapSpinsOnceAFrame() {
    Node* wheel = addNode();
    wheel->runAction(RepeatForever::create(RotateBy::create(0.01f, 10)));
    tick(61);
    EXPECT(wheel->getRotation() > 590 && wheel->getRotation() < 620);
}

// A boss's flashing stops itself in the fourth lap, and the step after that sets it walking.
void stepAfterOwnStopRuns() {
    Node* boss = addNode();
    int flashes = 0, walks = 0;
    CallFunc* flash = CallFunc::create([&] {
        if (++flashes == 4) boss->stopActionByTag(7);
    });
    Action* flashing =
        RepeatForever::create(Sequence::create(DelayTime::create(0.2f), flash, counting(walks), nullptr));
    flashing->setTag(7);
    boss->runAction(flashing);
    tick(90);
    EXPECT(flashes == 4 && walks == 4);
}

// setScale(0) also zeroes the scale along z, and a ScaleTo of x and y brings that back to 1.
void poppedUpButtonTakesATap() {
    ui::Widget* button = addNode<ui::Widget>();
    int taps = 0;
    button->ignoreContentAdaptWithSize(false);
    button->setContentSize(Size(100, 40));
    button->setPosition(Vec2(240, 100));
    button->setTouchEnabled(true);
    button->addClickEventListener([&taps](Ref*) { ++taps; });
    button->setScale(0);
    button->runAction(ScaleTo::create(0.2f, 1, 1));
    play(20);
    tap(240, 100);
    EXPECT(taps == 1);
}

// A network client holds its messages while the dispatcher is off, which is how it knows of a transition.
void messagesWaitForTheTransition() {
    Counted* table = Counted::create();
    int queued = 0, heard = 0, pump = 0;
    table->arrived = [&heard] { events()->addCustomEventListener("deal", [&heard](EventCustom*) { ++heard; }); };
    scheduler()->schedule(
        [&queued](float) {
            if (queued > 0 && events()->isEnabled()) --queued, events()->dispatchCustomEvent("deal");
        },
        &pump, 0, false, "pump");
    director()->replaceScene(TransitionFade::create(0.3f, table));
    play(4);
    queued = 3;
    play(40);
    EXPECT(heard == 3);
}

// A text cursor is dark during a Blink of no blinks.
void blinkOfZeroIsADarkPause() {
    Node* cursor = addNode();
    cursor->runAction(
        RepeatForever::create(Sequence::createWithTwoActions(Blink::create(0.3f, 1), Blink::create(0.3f, 0))));
    int lit = 0;
    for (int frame = 0; frame < 360; ++frame) tick(1), lit += cursor->isVisible();
    EXPECT(lit > 70 && lit < 110);
}

void foreverOfACastCallFunc() {
    int calls = 0;
    addNode()->runAction(RepeatForever::create(reinterpret_cast<ActionInterval*>(counting(calls))));
    tick(60);
    EXPECT(calls == 60);
}

// The map is scaled, the layer that follows is not, and the bounds are scaled by hand.
void followOverAScaledChild() {
    Node* layer = addNode<Layer>();
    Node* map = Node::create();
    Node* hero = Node::create();
    map->setContentSize(Size(500, 400));
    map->setScale(2);
    layer->addChild(map);
    layer->addChild(hero);
    layer->runAction(Follow::create(hero, Rect(0, 0, 1000, 800)));
    hero->setPosition(500, 400);
    play(2);
    EXPECT(at(layer, -260, -240));
    hero->setPosition(990, 10);
    play(2);
    EXPECT(at(layer, -520, 0));
}

// The scene itself follows the hero, and is entered through a fade. It must be in place as it arrives.
void sceneThatFollowsArrivesInPlace() {
    Counted* farm = Counted::create();
    Node* hero = Node::create();
    hero->setPosition(700, 500);
    farm->addChild(hero);
    farm->runAction(Follow::create(hero));
    director()->replaceScene(TransitionFade::create(0.2f, farm));
    int astray = 0;
    for (int frame = 0; frame < 30; ++frame) {
        play(1);
        astray += director()->getRunningScene() == farm && !at(farm, -460, -340);
    }
    EXPECT(astray == 0);
}

void pauseByCallingOnExit() {
    Node* layer = addNode<Layer>();
    Ticker* unit = addTicker(layer);
    layer->onExit();
    Ticker* addedMeanwhile = addTicker(layer);
    tick(3);
    EXPECT(unit->updates == 0);
    layer->onEnter();
    tick(3);
    EXPECT(unit->updates == 3 && addedMeanwhile->updates == 3);
}

void popThenReplace() {
    Counted* level = enter();
    director()->pushScene(Counted::create());
    play(2);
    Counted* menu = Counted::create();
    director()->popScene();
    director()->replaceScene(menu);
    play(2);
    expectSettledOn(menu);
    EXPECT(level->enters == 1 && level->cleanups == 1);
}

void updateReplacesWithoutAGuard() {
    std::vector<Counted*> made;
    addTicker(enter(), [&made] { made.push_back(Counted::create()), director()->replaceScene(made.back()); });
    play(5);
    EXPECT(made.size() == 1);
    expectSettledOn(made.back());
}

void bounceAroundASequenceOfScales() {
    Node* word = addNode();
    word->runAction(EaseBounceOut::create(Sequence::create(ScaleTo::create(1, 1.2f), ScaleTo::create(1, 1), nullptr)));
    tick(130);
    EXPECT(near(word->getScale(), 1) && word->getNumberOfRunningActions() == 0);
}

void easeAndItsReverseReturn() {
    Node* arrow = addNode();
    ActionInterval* out = EaseInOut::create(step(0.5f), 2);
    arrow->runAction(Sequence::create(out, out->reverse(), nullptr));
    tick(70);
    EXPECT(at(arrow, 0, 0));
}

void foreverAnimateNeverShowsTheOriginal() {
    Viewer* bird = addNode<Viewer>();
    Animation* flap = flipbook(3, 0.1f);
    flap->setRestoreOriginalFrame(true);
    bird->runAction(RepeatForever::create(Animate::create(flap)));
    int originals = 0;
    for (int frame = 0; frame < 240; ++frame) tick(1), originals += bird->showing == 9;
    EXPECT(originals == 0);
}

// ---- Ordinary uses.

void repeatCountsFifty() {
    int calls = 0;
    addNode()->runAction(Repeat::create(Sequence::create(counting(calls), DelayTime::create(0.02f), nullptr), 50));
    tick(80);
    EXPECT(calls == 50);
}

void foreverSpawnsEachHalfSecond() {
    int calls = 0;
    addNode()->runAction(RepeatForever::create(Sequence::create(DelayTime::create(0.5f), counting(calls), nullptr)));
    tick(310);
    EXPECT(calls == 10);
}

void callbackStopsAndStartsAnother() {
    Node* node = addNode();
    node->runAction(Sequence::create(
        step(), CallFunc::create([node] { node->stopAllActions(), node->runAction(step()); }), nullptr));
    tick(30);
    EXPECT(at(node, 20, 0));
}

void schedulerSubclassPostsByItself() {
    struct Own : Scheduler {
        void post(const std::function<void()>& function) { _functionsToPerform.push_back(function); }
    } scheduler;
    int calls = 0;
    scheduler.update(0);
    scheduler.post([&] { ++calls; });
    scheduler.update(0);
    EXPECT(calls == 1);
}

void fadeAndItsReverse() {
    Node* node = addNode();
    FadeOut* fade = FadeOut::create(0.1f);
    node->runAction(Sequence::create(fade, fade->reverse(), nullptr));
    tick(20);
    EXPECT(node->getOpacity() == 255);
}

void splineArrives() {
    Node* node = addNode();
    node->runAction(CardinalSplineTo::create(0.5f, path({Vec2(10, 10), Vec2(50, 80), Vec2(100, 0)}), 0));
    tick(40);
    EXPECT(at(node, 100, 0));
}

void uniformPopUpTakesATap() {
    Node* dialog = addNode<Node>();
    dialog->setPosition(240, 100);
    dialog->setScale(0);
    dialog->runAction(ScaleTo::create(0.2f, 1));
    play(20);
    EXPECT(dialog->convertToNodeSpace(Vec2(250, 100)).fuzzyEquals(Vec2(10, 0), 0.01f));
}

void timersKeepTime() {
    Node* node = addNode();
    int once = 0, beats = 0;
    node->scheduleOnce([&once](float) { ++once; }, 0.5f, "once");
    node->schedule([&beats](float) { ++beats; }, 0.25f, "beat");
    tick(130);
    EXPECT(once == 1 && beats == 8);
}

void transitionBlocksTapsAndThenTakesThem() {
    Counted* old = enter();
    Counted* next = Counted::create();
    int taps = 0;
    EventListenerTouchOneByOne* listener = EventListenerTouchOneByOne::create();
    listener->onTouchBegan = [&taps](Touch*, Event*) { return ++taps > 0; };
    events()->addEventListenerWithSceneGraphPriority(listener, next);
    director()->replaceScene(TransitionSlideInL::create(0.2f, next));
    play(5);
    tap(100, 100);
    EXPECT(taps == 0);
    play(20);
    tap(100, 100);
    EXPECT(taps == 1 && at(next, 0, 0));
    EXPECT(old->exits == 1 && old->cleanups == 1);
    expectSettledOn(next);
}

void childAddedInOnEnter() {
    Node* layer = Node::create();
    Ticker* child = nullptr;
    layer->setOnEnterCallback([&] { child = addTicker(layer); });
    director()->getRunningScene()->addChild(layer);
    tick(3);
    EXPECT(child->isRunning() && child->updates == 3);
}

// ---- Working on the engine, but found in no game.

// The game makes up for the scale with a stand-in, which it puts where the hero is drawn.
void followAStandInOnAScaledLayer() {
    Node* world = addNode<Node>();
    Node* hero = Node::create();
    Node* standIn = Node::create();
    world->setScale(2);
    world->addChild(hero);
    world->addChild(standIn);
    hero->setPosition(300, 200);
    standIn->setPosition(hero->getPosition() * 2);
    world->runAction(Follow::create(standIn, Rect(0, 0, 2000, 1600)));
    play(2);
    EXPECT(onScreen(hero).fuzzyEquals(Vec2(240, 160), 0.01f));
}

void nodePlacedAfterItsSplineStarts() {
    Node* node = addNode();
    node->runAction(CardinalSplineTo::create(0.5f, path({Vec2(100, 100), Vec2(150, 180), Vec2(200, 100)}), 0));
    node->setPosition(100, 100);
    tick(40);
    EXPECT(at(node, 200, 100));
}

void bezierEaseGoesOutAndBack() {
    Node* node = addNode();
    EaseBezierAction* there = EaseBezierAction::create(step(0.5f));
    there->setBezierParamer(0, 1, 1, 0);
    node->runAction(there);
    tick(40);
    EXPECT(at(node, 0, 0));
}

// A collider gives its node a body as it is added, and the node keeps both.
void componentAddsAnotherAsItIsAdded() {
    struct Collider : Component {
        void onAdd() override { _owner->addComponent(Component::create()); }
    };
    Node* node = addNode();
    Collider* collider = new Collider();
    collider->setName("collider");
    EXPECT(node->addComponent(collider));
    collider->release();
    tick(2);
    EXPECT(node->getComponent("collider") == collider && node->getComponent("")->getOwner() == node);
}

// The end of "in" is also the start of the loop that it plays, and the last-frame callback still comes for "in".
void clipEndPlaysTheNextClip() {
    auto timeline = studio::runTimeline(addNode(), 60);
    timeline->addAnimationInfo({"in", 0, 16}), timeline->addAnimationInfo({"idle", 16, 60});
    int ends = 0, lasts = 0;
    timeline->setAnimationEndCallFunc("in", [&] { ++ends, timeline->play("idle", true); });
    timeline->setLastFrameCallFunc([&] { ++lasts; });
    timeline->play("in", false);
    tick(40);
    EXPECT(ends == 1 && lasts == 1 && timeline->isPlaying() && timeline->getCurrentFrame() > 30);
}

// Games guard against a doubled callback by asking for the frame, and then clear it.
void lastFrameCallbackChecksTheFrame() {
    auto timeline = studio::runTimeline(addNode(), 90);
    int calls = 0;
    timeline->gotoFrameAndPlay(60, 75, false);
    timeline->setLastFrameCallFunc([&] {
        if (timeline->getCurrentFrame() == 75) ++calls, timeline->setLastFrameCallFunc(nullptr);
    });
    tick(20, 1.0f / 30);
    EXPECT(calls == 1 && !timeline->isPlaying());
}

// An effect loops, and is played before it is run. It counts its laps in its own callback.
void effectRemovesItselfAfterSomeLaps() {
    Node *effect = addNode(), *parent = effect->getParent();
    effect->setName("effect");
    auto timeline = studio::ActionTimeline::create();
    timeline->setDuration(8), studio::addTrack(timeline, {});
    timeline->gotoFrameAndPlay(0, true);
    int laps = 0;
    timeline->setLastFrameCallFunc([effect, laps]() mutable { ++laps == 3 ? effect->removeFromParent() : void(); });
    studio::runOn(effect, timeline);
    tick(20);
    EXPECT(parent->getChildByName("effect"));
    tick(12);
    EXPECT(!parent->getChildByName("effect"));
}

// A clip of one frame shows a pose, while the last-frame callback of an earlier clip is still set.
void clipOfOneFrameCallsNothing() {
    auto timeline = studio::runTimeline(addNode(), 20);
    int calls = 0;
    timeline->setLastFrameCallFunc([&] { ++calls; });
    timeline->gotoFrameAndPlay(8, 8, false);
    tick(5);
    EXPECT(calls == 0 && !timeline->isPlaying());
}

Node* addCenteredNode() {
    Node* node = addNode<Node>();
    node->setNormalizedPosition(Vec2(0.5f, 0.5f));
    return node;
}

// A Widget does this as it enters, and whenever its parent's size changes.
void normalizedNodeIsGivenItsOwnPosition() {
    Node* node = addCenteredNode();
    play(1);
    node->setPosition(node->getPosition());
    node->getParent()->setContentSize(cocos2d::Size(100, 100)), play(1);
    EXPECT(at(node, 50, 50));
}

void normalizedNodeMovesIntoAContainer() {
    const RefPtr<Node> node = addCenteredNode();
    Node* container = addNode<Node>();
    play(1);
    node->removeFromParent(), container->addChild(node), play(1);
    EXPECT(at(node, 240, 160));
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runChecks(
        argc, argv,
        {
            {"game-step-after-forever-runs", stepAfterForeverRuns},
            {"game-forever-last-is-run-again", foreverLastIsRunAgain},
            {"game-short-lap-spins-once-a-frame", shortLapSpinsOnceAFrame},
            {"game-step-after-own-stop-runs", stepAfterOwnStopRuns},
            {"game-popped-up-button-takes-a-tap", poppedUpButtonTakesATap},
            {"game-messages-wait-for-the-transition", messagesWaitForTheTransition},
            {"game-blink-of-zero-is-a-dark-pause", blinkOfZeroIsADarkPause},
            {"game-forever-of-a-cast-call-func", foreverOfACastCallFunc},
            {"game-follow-over-a-scaled-child", followOverAScaledChild},
            {"game-scene-that-follows-arrives-in-place", sceneThatFollowsArrivesInPlace},
            {"game-pause-by-calling-on-exit", pauseByCallingOnExit},
            {"game-pop-then-replace", popThenReplace},
            {"game-update-replaces-without-a-guard", updateReplacesWithoutAGuard},
            {"game-bounce-around-a-sequence-of-scales", bounceAroundASequenceOfScales},
            {"game-ease-and-its-reverse-return", easeAndItsReverseReturn},
            {"game-forever-animate-never-shows-the-original", foreverAnimateNeverShowsTheOriginal},
            {"game-component-adds-another-as-it-is-added", componentAddsAnotherAsItIsAdded},
            {"game-drag-cancels-its-own-touch", event_idioms::dragCancelsItsOwnTouch},
            {"game-touches-from-the-stack", event_idioms::touchesFromTheStack},
            {"game-pause-at-the-end-of-a-touch", event_idioms::pauseAtTheEndOfATouch},
            {"game-pop-up-pauses-all-but-itself", event_idioms::popUpPausesAllButItself},
            {"game-clip-end-plays-the-next-clip", clipEndPlaysTheNextClip},
            {"game-last-frame-callback-checks-the-frame", lastFrameCallbackChecksTheFrame},
            {"game-effect-removes-itself-after-some-laps", effectRemovesItselfAfterSomeLaps},
            {"healthy-repeat-counts-fifty", repeatCountsFifty},
            {"healthy-forever-spawns-each-half-second", foreverSpawnsEachHalfSecond},
            {"healthy-callback-stops-and-starts-another", callbackStopsAndStartsAnother},
            {"healthy-fade-and-its-reverse", fadeAndItsReverse},
            {"healthy-spline-arrives", splineArrives},
            {"healthy-uniform-pop-up-takes-a-tap", uniformPopUpTakesATap},
            {"healthy-timers-keep-time", timersKeepTime},
            {"healthy-transition-blocks-taps-and-then-takes-them", transitionBlocksTapsAndThenTakesThem},
            {"healthy-child-added-in-on-enter", childAddedInOnEnter},
            {"built-mask-that-leaves-lets-the-touch-through", event_idioms::maskThatLeavesLetsTheTouchThrough},
            {"built-button-passes-a-drag-on", event_idioms::buttonPassesADragOn},
            {"built-follow-a-stand-in-on-a-scaled-layer", followAStandInOnAScaledLayer},
            {"built-node-placed-after-its-spline-starts", nodePlacedAfterItsSplineStarts},
            {"engine-normalized-node-is-given-its-own-position", normalizedNodeIsGivenItsOwnPosition},
            {"built-normalized-node-moves-into-a-container", normalizedNodeMovesIntoAContainer},
            {"built-bezier-ease-goes-out-and-back", bezierEaseGoesOutAndBack},
            {"built-scheduler-subclass-posts-by-itself", schedulerSubclassPostsByItself},
            {"built-clip-of-one-frame-calls-nothing", clipOfOneFrameCallsNothing},
        });
}
