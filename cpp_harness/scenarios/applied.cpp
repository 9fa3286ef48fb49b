// A correction says when it changes something, and is silent otherwise. The faults that it provokes are those of 4.0.
#include "2d/CCProtectedNode.h"
#include "attached.h"
#include "listening.h"
#include "studio.h"

namespace {

using namespace checks;

ActionInterval* delay(float seconds) { return DelayTime::create(seconds); }

Scene* posedScene() {
    Scene* scene = Scene::create();
    scene->setName("hero"), scene->setScale(2);
    return scene;
}

// One use in which each correction applies, on a node or a scene called "hero".
struct Fault {
    const char* correction;
    uint32_t bit;
    void (*provoke)(Node* hero);
};

const Fault kFaults[] = {
    {"repeat-laps", CCRS_CORRECT_REPEAT_LAPS, [](Node* hero) { hero->runAction(Repeat::create(Show::create(), 3)); }},
    {"nested-forever", CCRS_CORRECT_NESTED_FOREVER,
     [](Node* hero) { hero->runAction(then(stride(), RepeatForever::create(stride()))); }},
    {"immediate-stop", CCRS_CORRECT_IMMEDIATE_STOP,
     [](Node* hero) { hero->runAction(then(CallFunc::create([hero] { hero->stopAllActions(); }), stride())); }},
    {"color-range", CCRS_CORRECT_COLOR_RANGE, [](Node* hero) { hero->runAction(TintBy::create(0.1f, 9, 0, 0)); }},
    {"ease-ends", CCRS_CORRECT_EASE_ENDS, [](Node* hero) { hero->runAction(EaseExponentialIn::create(stride())); }},
    {"scene-switching", CCRS_CORRECT_SCENE_SWITCHING,
     [](Node*) {
         director()->replaceScene(posedScene()), play(1);
         director()->replaceScene(director()->getRunningScene());
     }},
    {"scheduling", CCRS_CORRECT_SCHEDULING,
     [](Node* hero) { hero->schedule([](float) {}, 0, CC_REPEAT_FOREVER, 0.05f, "late"); }},
    {"lifecycle", CCRS_CORRECT_LIFECYCLE, [](Node* hero) { addNode()->addChild(hero); }},
    {"backward-time", CCRS_CORRECT_BACKWARD_TIME,
     [](Node* hero) { hero->runAction(ReverseTime::create(then(stride(), stride()))); }},
    {"copies", CCRS_CORRECT_COPIES,
     [](Node* hero) {
         FadeOut* fade = FadeOut::create(0.1f);
         hero->setOpacity(100);
         hero->runAction(then(fade, fade->reverse())->clone());
     }},
    {"extremes", CCRS_CORRECT_EXTREMES, [](Node* hero) { hero->runAction(EaseElasticOut::create(stride(), 0)); }},
    {"loops", CCRS_CORRECT_LOOPS,
     [](Node* hero) { hero->runAction(RepeatForever::create(then(delay(0.05f), Animate::create(twoFrames())))); }},
    {"positions", CCRS_CORRECT_POSITIONS,
     [](Node* hero) { hero->setPositionZ(7), hero->runAction(MoveTo::create(0.1f, Vec2(1, 2))); }},
    {"transitions", CCRS_CORRECT_TRANSITIONS,
     [](Node*) { director()->replaceScene(TransitionFade::create(0.1f, posedScene())); }},
    {"follow-bounds", CCRS_CORRECT_FOLLOW_BOUNDS,
     [](Node* hero) {
         Node* followed = Node::create();
         hero->addChild(followed), hero->setScale(2);
         hero->runAction(Follow::create(followed, cocos2d::Rect(0, 0, 900, 900)));
     }},
    {"events", CCRS_CORRECT_EVENTS,
     [](Node* hero) {
         listening::Log log;
         listening::duringAnEvent([&] { log.on("new", hero, "h"), log.after("new"); });
     }},
    {"touches", CCRS_CORRECT_TOUCHES,
     [](Node* hero) {
         static listening::Log log;
         log.touches(hero, "h");
         listening::press(), hero->pause(), listening::lift(), hero->resume();
     }},
    {"listener-order", CCRS_CORRECT_LISTENER_ORDER,
     [](Node* hero) {
         listening::Log log;
         const RefPtr<Node> held(hero);
         hero->removeFromParent(), addNode<ProtectedNode>()->addProtectedChild(hero);
         log.on("e", hero, "h"), log.on("e", listening::scene(), "s"), log.after("e");
     }},
    {"timelines", CCRS_CORRECT_TIMELINES,
     [](Node* hero) {
         auto timeline = studio::runTimeline(hero, 20);
         timeline->addFrameEndCallFunc(5, "step", [] {});
         timeline->setTimeSpeed(10), timeline->gotoFrameAndPlay(0, false);
     }},
    {"transforms", CCRS_CORRECT_TRANSFORMS,
     [](Node* hero) { hero->setPosition(1, 2), hero->setPositionNormalized(Vec2::ZERO); }},
};

// Gives the corrections that apply meanwhile.
uint32_t appliedIn(const std::function<void(Node*)>& use) {
    director()->replaceScene(Scene::create());
    play(1);
    Node* hero = addNode();
    hero->setName("hero");
    ccrs_take_applied_corrections();
    use(hero);
    play(30);
    return ccrs_take_applied_corrections();
}

void defaultSet() {
    const uint32_t onRequest = CCRS_CORRECT_NESTED_FOREVER | CCRS_CORRECT_IMMEDIATE_STOP | CCRS_CORRECT_FOLLOW_BOUNDS;
    EXPECT(ccrs_get_corrections() == CCRS_CORRECT_DEFAULT && CCRS_CORRECT_DEFAULT == (CCRS_CORRECT_ALL & ~onRequest));
}

void eachIsNamedOnce() {
    uint32_t covered = 0;
    for (const Fault& fault : kFaults) {
        Reports reports;
        ccrs_set_corrections(CCRS_CORRECT_ALL & ~fault.bit);
        EXPECT(appliedIn(fault.provoke) == 0);
        reports.lines.clear();
        ccrs_set_corrections(CCRS_CORRECT_ALL);
        EXPECT(appliedIn(fault.provoke) == fault.bit && appliedIn(fault.provoke) == fault.bit);
        EXPECT(ccrs_take_applied_corrections() == 0);
        EXPECT(reports.once(fault.correction, ", on hero: the engine would have ") && reports.lines.size() == 1);
        if (failures()) return void(printf("for %s\n", fault.correction));
        covered |= fault.bit;
    }
    EXPECT(covered == CCRS_CORRECT_ALL);
}

// A game that shows its log on the screen makes nodes, actions and timers there.
void logMayCallTheEngine() {
    ccrs_set_corrections(CCRS_CORRECT_ALL);
    const auto show = [](const char*, void* lines) {
        Node* toast = addNode();
        toast->runAction(then(stride(), RemoveSelf::create()));
        toast->scheduleUpdate(), toast->scheduleOnce([](float) {}, 0, "hide");
        ++*static_cast<int*>(lines);
    };
    for (const Fault& fault : kFaults) {
        int lines = 0;
        const auto use = [&](Node* hero) { ccrs_set_log_callback(show, &lines), fault.provoke(hero); };
        EXPECT(appliedIn(use) == fault.bit && lines == 1);
        ccrs_set_log_callback(nullptr, nullptr);
    }
}

void ordinaryActionsReportNothing() {
    const std::function<Action*()> actions[] = {
        [] { return Repeat::create(then(delay(0.11f), Show::create()), 3); },
        [] { return RepeatForever::create(Animate::create(twoFrames())); },
        [] { return RepeatForever::create(Blink::create(0.2f, 2)); },
        [] { return RepeatForever::create(then(stride(), stride()->reverse())); },
        [] { return RepeatForever::create(RotateBy::create(0.01f, 10)); },
        [] { return EaseSineOut::create(Sequence::create(Show::create(), stride(), stride(0), nullptr)); },
        [] { return Spawn::create(MoveTo::create(0.1f, Vec2(1, 2)), ScaleTo::create(0.2f, 2, 3), nullptr); },
    };
    for (const auto& action : actions) EXPECT(appliedIn([&](Node* hero) { hero->runAction(action()); }) == 0);
}

void ordinarySwitchesReportNothing() {
    for (Through transition : transitions()) {
        EXPECT(appliedIn([=](Node*) { director()->replaceScene(transition(0.2f, Scene::create())); }) == 0);
        EXPECT(appliedIn([=](Node*) {
                   for (int level = 0; level < 3; ++level)
                       director()->pushScene(transition(0.2f, Scene::create())), play(20);
                   director()->popScene(), director()->replaceScene(Scene::create()), play(1);
                   director()->popToRootScene();
               }) == 0);
    }
}

// The scene that is left has all of its steps after the other's has finished the transition.
void sceneUnderAFlipOfNoTimeKeepsItsSize() {
    Scene* below = director()->getRunningScene();
    director()->pushScene(TransitionZoomFlipX::create(0, Scene::create())), play(5);
    director()->popScene(), play(1);
    EXPECT(below->getScale() == 1 && below->convertToWorldSpace(Vec2(10, 20)).distance(Vec2(10, 20)) < 0.01f);
    EXPECT(ccrs_take_applied_corrections() == CCRS_CORRECT_SCENE_SWITCHING);
}

void childLeavesItsFirstParent() {
    for (int way = 0; way < 8; ++way) {
        const bool isProtected = way & 1, wasOnStage = way & 2, isOnStage = way & 4;
        ProtectedNode* first = wasOnStage ? addNode<ProtectedNode>() : ProtectedNode::create();
        Node *second = isOnStage ? addNode<Node>() : Node::create(), *child = Node::create();
        int entered = 0;
        child->setOnEnterCallback([&] { ++entered; }), child->setOnExitCallback([&] { --entered; });
        isProtected ? first->addProtectedChild(child) : first->addChild(child);
        child->runAction(stride());
        const unsigned references = child->getReferenceCount();
        second->addChild(child), second->addChild(child);
        EXPECT(first->getChildrenCount() == 0 && second->getChildrenCount() == 1 && child->getParent() == second);
        EXPECT(child->getReferenceCount() == references && child->getNumberOfRunningActions() == 1);
        EXPECT(entered == isOnStage && child->isRunning() == isOnStage);
        EXPECT(ccrs_take_applied_corrections() == CCRS_CORRECT_LIFECYCLE);
        child->removeFromParent();
    }
}

void childMovesAsItLeaves() {
    for (bool leavesAlone : {true, false}) {
        Node *first = addNode<Node>(), *second = addNode<Node>(), *child = Node::create();
        int enters = 0, exits = 0;
        child->setOnEnterCallback([&] { ++enters; });
        child->setOnExitCallback([&] { ++exits == 1 ? second->addChild(child) : void(); });
        first->addChild(child);
        (leavesAlone ? child : first)->removeFromParentAndCleanup(false);
        EXPECT(first->getChildrenCount() == 0 && child->getParent() == second);
        EXPECT(child->isRunning() && enters == 2 && exits == 1);
        second->removeFromParent();
    }

    // It was removed as it entered, so it has no parent as it leaves.
    Node *first = addNode<Node>(), *second = addNode<Node>(), *child = Node::create();
    int enters = 0, exits = 0;
    child->setOnEnterCallback([&] { ++enters == 1 ? child->removeFromParent() : void(); });
    child->setOnExitCallback([&] { ++exits == 1 ? second->addChild(child) : void(); });
    first->addChild(child);
    EXPECT(child->getParent() == second && child->isRunning() && enters == 2 && exits == 1);
    second->removeFromParent();
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runChecks(argc, argv,
                     {
                         {"default-set", defaultSet},
                         {"each-is-named-once", eachIsNamedOnce},
                         {"log-may-call-the-engine", logMayCallTheEngine},
                         {"ordinary-actions-report-nothing", ordinaryActionsReportNothing},
                         {"ordinary-switches-report-nothing", ordinarySwitchesReportNothing},
                         {"scene-under-a-flip-of-no-time-keeps-its-size", sceneUnderAFlipOfNoTimeKeepsItsSize},
                         {"child-leaves-its-first-parent", childLeavesItsFirstParent},
                         {"child-moves-as-it-leaves", childMovesAsItLeaves},
                     });
}
