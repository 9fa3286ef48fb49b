// What must hold whichever units have stayed in C++: a correction that is reported works, and lists have no limit.
// Each correction has a check of its own name, which tests/standin/checks.rs insists on.
#include "attached.h"
#include "listening.h"
#include "cocos_rs_extras.h"
// A real engine may be built without cocostudio.
#if defined(STANDIN_V3) && !defined(STANDIN_LACKS_TIMELINE)
#include "studio.h"
#endif

namespace {

using namespace checks;

// Asks for one correction. One that stays off must be reported.
bool isInForce(uint32_t correction) {
    Reports reports;
    ccrs_set_corrections(correction);
    const bool isOn = ccrs_get_corrections() == correction;
    EXPECT(isOn ? reports.lines.empty() : reports.once("ccrs_set_corrections", "stayed in C++"));
    printf("in force: %d\n", isOn);
    return isOn;
}

// Each class that can lie between a part and the action that is run.
std::vector<std::function<ActionInterval*(ActionInterval*, Node*)>> intervalWrappers() {
    return {
        [](ActionInterval* inner, Node*) { return then(DelayTime::create(0.01f), inner); },
        [](ActionInterval* inner, Node*) { return Spawn::createWithTwoActions(inner, DelayTime::create(0.01f)); },
        [](ActionInterval* inner, Node*) { return Repeat::create(inner, 1); },
        [](ActionInterval* inner, Node*) { return EaseIn::create(inner, 1); },
        [](ActionInterval* inner, Node* node) { return TargetedAction::create(node, inner); },
    };
}

void repeatLaps() {
    if (!isInForce(CCRS_CORRECT_REPEAT_LAPS)) return expectStillWorks();
    int calls = 0;
    addNode()->runAction(Repeat::create(then(counting(calls), DelayTime::create(0.013f)), 77));
    play(90);
    EXPECT(calls == 77);
}

void nestedForever() {
    if (!isInForce(CCRS_CORRECT_NESTED_FOREVER)) return expectStillWorks();
    for (const auto& wrap : intervalWrappers()) {
        int calls = 0;
        Node* node = addNode();
        node->runAction(then(wrap(RepeatForever::create(stride()), node), counting(calls)));
        play(62);
        EXPECT(node->getPositionX() > 95 && calls == 0);
        node->removeFromParent();
    }
}

void immediateStop() {
    if (!isInForce(CCRS_CORRECT_IMMEDIATE_STOP)) return expectStillWorks();
    for (const auto& wrap : intervalWrappers()) {
        int calls = 0;
        Node* node = addNode();
        CallFunc* stop = CallFunc::create([node] { node->stopAllActions(); });
        node->runAction(then(wrap(then(then(stride(), stop), counting(calls)), node), counting(calls)));
        play(20);
        EXPECT(calls == 0);
    }
}

void colorRange() {
    if (!isInForce(CCRS_CORRECT_COLOR_RANGE)) return expectStillWorks();
    Node* node = addNode();
    node->setOpacity(0), node->setColor(Color3B(0, 0, 0));
    node->runAction(
        EaseBackOut::create(Spawn::createWithTwoActions(FadeIn::create(1), TintTo::create(1, 255, 255, 255))));
    play(40);
    EXPECT(node->getOpacity() == 255 && node->getColor().r == 255);
}

void easeEnds() {
    if (!isInForce(CCRS_CORRECT_EASE_ENDS)) return expectStillWorks();
    Node* node = addNode();
    node->runAction(EaseExponentialIn::create(MoveTo::create(0.1f, Vec2(1000, 0))));
    play(10);
    EXPECT(node->getPositionX() == 1000);
}

void sceneSwitching() {
    if (!isInForce(CCRS_CORRECT_SCENE_SWITCHING)) return expectStillWorks();
    Counted* level = Counted::create();
    director()->replaceScene(level), play(2);
    director()->pushScene(TransitionSlideInL::create(0.5f, Counted::create())), play(10);
    director()->popScene(), play(60);
    expectSettledOn(level);
    EXPECT(level->getPositionX() == 0 && level->isVisible());
}

void scheduling() {
    if (!isInForce(CCRS_CORRECT_SCHEDULING)) return expectStillWorks();
    int calls = 0;
    addNode()->schedule([&calls](float) { ++calls; }, 0, CC_REPEAT_FOREVER, 0.04f, "late");
    for (int frame = 0; frame < 10 && calls == 0; ++frame) play(1);
    EXPECT(calls == 1);
}

void lifecycle() {
    if (!isInForce(CCRS_CORRECT_LIFECYCLE)) return expectStillWorks();
    Node *first = addNode<Node>(), *second = addNode<Node>(), *child = Node::create();
    first->addChild(child), second->addChild(child);
    EXPECT(first->getChildrenCount() == 0 && child->getParent() == second && child->isRunning());
}

void backwardTime() {
    if (!isInForce(CCRS_CORRECT_BACKWARD_TIME)) return expectStillWorks();
    for (const auto& wrap : intervalWrappers()) {
        int calls = 0;
        Node* node = addNode();
        // The ease passes the callback several times.
        node->runAction(EaseBounceOut::create(wrap(then(then(stride(0.9f), counting(calls)), stride(0.1f)), node)));
        play(70);
        EXPECT(calls == 1 && near(node->getPositionX(), 20));
    }
}

void copies() {
    if (!isInForce(CCRS_CORRECT_COPIES)) return expectStillWorks();
    Node* node = addNode();
    node->setOpacity(100);
    FadeOut* fade = FadeOut::create(0.1f);
    node->runAction(then(fade, fade->reverse())->clone());
    play(20);
    EXPECT(node->getOpacity() == 100);
}

void extremes() {
    if (!isInForce(CCRS_CORRECT_EXTREMES)) return expectStillWorks();
    Node* node = addNode();
    node->runAction(EaseElasticOut::create(stride(), 0));
    play(4);
    EXPECT(std::isfinite(node->getPositionX()));
    play(10);
    EXPECT(near(node->getPositionX(), 10));
}

// A game's own action, which counts its starts and stops.
class Lap : public ActionInterval {
public:
    int starts = 0, stops = 0;
    Lap() { initWithDuration(0.1f); }
    void startWithTarget(Node* target) override { ++starts, ActionInterval::startWithTarget(target); }
    void stop() override { ++stops, ActionInterval::stop(); }
    void update(float) override {}
};

void loops() {
    if (!isInForce(CCRS_CORRECT_LOOPS)) return expectStillWorks();
    Lap* lap = autoreleased(new Lap());
    addNode()->runAction(RepeatForever::create(lap));
    play(28);
    EXPECT(lap->starts == 5 && lap->stops == 4);
}

void positions() {
    if (!isInForce(CCRS_CORRECT_POSITIONS)) return expectStillWorks();
    for (const auto& wrap : intervalWrappers()) {
        Node* node = addNode();
        node->setPositionZ(7);
        node->runAction(wrap(MoveTo::create(0.1f, Vec2(1, 2)), node));
        play(10);
        EXPECT(near(node->getPositionY(), 2) && node->getPositionZ() == 7);
    }
}

void transitionKeepsPose() {
    if (!isInForce(CCRS_CORRECT_TRANSITIONS)) return expectStillWorks();
    Counted* level = Counted::create();
    level->setScale(2);
    director()->replaceScene(TransitionFade::create(0.1f, level)), play(20);
    expectSettledOn(level);
    EXPECT(level->getScale() == 2);
}

void followBounds() {
    if (!isInForce(CCRS_CORRECT_FOLLOW_BOUNDS)) return expectStillWorks();
    Node *map = addNode<Node>(), *hero = Node::create();
    map->addChild(hero), map->setScale(2), hero->setPosition(450, 450);
    map->runAction(Follow::create(hero, cocos2d::Rect(0, 0, 900, 900)));
    play(2);
    EXPECT(map->convertToWorldSpace(hero->getPosition()).distance(Vec2(240, 160)) < 0.01f);
}

void events() {
    const bool isOn = isInForce(CCRS_CORRECT_EVENTS);
    listening::Log log;
    listening::duringAnEvent([&] { log.on("new", 1, "n"), EXPECT(log.after("new") == (isOn ? "n" : "")); });
}

void touches() {
    const bool isOn = isInForce(CCRS_CORRECT_TOUCHES);
    listening::Log log;
    Node* stick = addNode();
    log.touches(stick, "s");
    listening::press(), stick->pause(), listening::lift(), stick->resume(), play(1);
    EXPECT(log.text == (isOn ? "s+s!" : "s+"));
}

void listenerOrder() {
    const bool isOn = isInForce(CCRS_CORRECT_LISTENER_ORDER);
    listening::Log log;
    director()->setNotificationNode(Node::create());
    log.on("e", director()->getNotificationNode(), "n"), log.on("e", addNode(), "s");
    EXPECT(log.after("e") == (isOn ? "ns" : "sn"));
}

void timelines() {
    if (!isInForce(CCRS_CORRECT_TIMELINES)) return;
#if defined(STANDIN_V3) && !defined(STANDIN_LACKS_TIMELINE)
    int calls = 0;
    auto timeline = studio::runTimeline(addNode(), 20);
    timeline->addFrameEndCallFunc(5, "step", [&calls] { ++calls; });
    timeline->gotoFrameAndPlay(0, false);
    play(3, 0.2f);
    EXPECT(calls == 1);
#endif
}

void transforms() {
    if (!isInForce(CCRS_CORRECT_TRANSFORMS)) return expectStillWorks();
    Node* node = addNode<Node>();
    node->setPosition(1, 2), node->setPositionNormalized(Vec2::ZERO), play(1);
    EXPECT(node->getPosition() == Vec2::ZERO);
}

// Moves of different lengths make a chain that is a Spawn and a Sequence by turns.
void longSpawn() {
    Vector<FiniteTimeAction*> moves;
    for (int count = 1; count <= 600; ++count) moves.pushBack(MoveBy::create(count / 1000.0f, Vec2(1, 0)));
    Spawn* spawn = Spawn::create(moves);
    for (Action* action : Vector<Action*>{spawn, spawn->clone()}) {
        Node* node = addNode();
        node->runAction(action);
        play(50);
        EXPECT(std::fabs(node->getPositionX() - 600) < 0.5f);
    }
}

// They are refused if the manager or a base class of the actions has stayed.
bool hasExtras() {
    Reports reports;
    const bool works = ccrs::setTimeScale(addNode(), 1);
    EXPECT(works || reports.once("cocos_rs_extras.h", "needs Action"));
    return works;
}

// A Scheduler in C++ is asked to pause each node, and must get back just those that the tree's pause held.
void pausedTreeHoldsTimers() {
    if (!hasExtras()) return;
    Node *outer = addNode(), *inner = Node::create(), *asleep = Node::create(), *leaving = Node::create();
    for (Node* child : {inner, asleep, leaving}) outer->addChild(child);
    std::string ticks;
    char name = 'a';
    for (Node* node : {outer, inner, asleep, leaving})
        node->schedule([&ticks, name](float) { ticks += name; }, "t"), ++name;
    const auto ticking = [&ticks] { return play(2), ticks.clear(), play(1), ticks; };
    asleep->pause();
    EXPECT(ccrs::pauseTree(inner) && ccrs::pauseTree(outer) && ticking() == "");
    leaving->removeFromParent();
    EXPECT(ccrs::resumeTree(outer) && ticking() == "a");
    EXPECT(ccrs::resumeTree(inner) && ticking() == "ab");
    outer->removeFromParent();
}

void timersScaleOrSayWhyNot() {
    const bool hasMoved = isInForce(CCRS_CORRECT_SCHEDULING);
    if (!hasExtras()) return;
    Reports reports;
    EXPECT(ccrs::setTreeScalesTimers(addNode(), true) == hasMoved);
    EXPECT(reports.lines.size() == (hasMoved ? 0 : 1));
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runChecks(argc, argv,
                     {
                         {"repeat-laps", repeatLaps},
                         {"nested-forever", nestedForever},
                         {"immediate-stop", immediateStop},
                         {"color-range", colorRange},
                         {"ease-ends", easeEnds},
                         {"scene-switching", sceneSwitching},
                         {"scheduling", scheduling},
                         {"lifecycle", lifecycle},
                         {"backward-time", backwardTime},
                         {"copies", copies},
                         {"extremes", extremes},
                         {"loops", loops},
                         {"positions", positions},
                         {"transitions", transitionKeepsPose},
                         {"follow-bounds", followBounds},
                         {"events", events},
                         {"touches", touches},
                         {"listener-order", listenerOrder},
                         {"timelines", timelines},
                         {"transforms", transforms},
                         {"long-spawn", longSpawn},
                         {"paused-tree-holds-timers", pausedTreeHoldsTimers},
                         {"timers-scale-or-say-why-not", timersScaleOrSayWhyNot},
                     });
}
