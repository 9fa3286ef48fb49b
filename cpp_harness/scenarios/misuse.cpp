// Null, empty and wrong inputs: each is refused or skipped, and reported once in words.
#include "attached.h"

namespace {

using namespace checks;

void nullInnerActions() {
    const Reports reports;
    for (int round = 0; round < 2; ++round) {
        EXPECT(!Sequence::createWithTwoActions(stride(), nullptr) &&
               !Sequence::createWithTwoActions(nullptr, stride()));
        EXPECT(!Spawn::createWithTwoActions(stride(), nullptr) && !Spawn::createWithTwoActions(nullptr, stride()));
        EXPECT(!Repeat::create(nullptr, 2) && !RepeatForever::create(nullptr) && !Speed::create(nullptr, 1));
        EXPECT(!ReverseTime::create(nullptr) && !TargetedAction::create(addNode(), nullptr));
        EXPECT(!EaseSineIn::create(nullptr) && !EaseIn::create(nullptr, 2) && !EaseElasticOut::create(nullptr));
        EXPECT(!EaseRateAction::create(nullptr, 2) && !EaseBezierAction::create(nullptr));
    }
    for (const char* name :
         {"Sequence:", "Spawn:", "Repeat:", "RepeatForever:", "Speed:", "ReverseTime:", "TargetedAction:", "Ease:"})
        EXPECT(reports.once(name, "null"));
}

void emptyLists() {
    const Reports reports;
    const Vector<FiniteTimeAction*> none;
    FiniteTimeAction* const missing = nullptr;
    EXPECT(!Sequence::create(missing, nullptr) && !Spawn::create(missing, nullptr));
    EXPECT(reports.once("Sequence", "null") && reports.once("Spawn", "null"));
    EXPECT(!Sequence::create(none) && !Spawn::create(none));
}

void emptyPathsAndAnimations() {
    const Reports reports;
    Node* node = addNode();
    for (PointArray* path : {PointArray::create(0), static_cast<PointArray*>(nullptr)}) {
        const Vector<ActionInterval*> splines = {CardinalSplineTo::create(0.1f, path, 0),
                                                 CardinalSplineBy::create(0.1f, path, 0),
                                                 CatmullRomTo::create(0.1f, path), CatmullRomBy::create(0.1f, path)};
        for (ActionInterval* spline : splines)
            for (Action* action : {spline->clone(), spline->reverse(), spline}) node->runAction(action);
    }
    node->runAction(Animate::create(Animation::create()));
    node->runAction(Animate::create(Animation::create())->reverse());
    node->runAction(CallFunc::create(nullptr));
    node->runAction(ActionFloat::create(0.1f, 0, 1, nullptr));
    play(10);
    EXPECT(node->getPosition() == Vec2::ZERO && node->getNumberOfRunningActions() == 0);
    EXPECT(reports.once("Spline", "no control points"));
    EXPECT(!Animate::create(nullptr) && reports.once("Animate", "null"));
}

void nullNodesAndActions() {
    const Reports reports;
    ActionManager* manager = director()->getActionManager();
    Node* node = addNode();
    node->runAction(nullptr);
    manager->addAction(stride(), nullptr, false);
    manager->removeAction(nullptr);
    manager->removeAllActionsFromTarget(nullptr);
    manager->removeActionByTag(1, nullptr);
    manager->removeAllActionsByTag(1, nullptr);
    manager->removeActionsByFlags(1, nullptr);
    manager->pauseTarget(nullptr);
    manager->resumeTarget(nullptr);
    EXPECT(!manager->getActionByTag(1, nullptr) && manager->getNumberOfRunningActionsInTarget(nullptr) == 0);
    EXPECT(manager->getNumberOfRunningActions() == 0);
    EXPECT(reports.once("ActionManager", "action is null") && reports.once("MoveBy", "node is null"));
    EXPECT(!Follow::create(nullptr) && reports.once("Follow", "node is null"));

    for (FiniteTimeAction* leaf : leaves()) node->runAction(TargetedAction::create(nullptr, leaf));
    play(10);
    EXPECT(node->getPosition() == Vec2::ZERO && node->getNumberOfRunningActions() == 0);
}

void innerActionTakenAway() {
    const Reports reports;
    Node* node = addNode();
    Speed* speed = Speed::create(stride(), 1);
    Repeat* repeat = Repeat::create(stride(), 2);
    RepeatForever* forever = RepeatForever::create(stride());
    for (Action* action : std::vector<Action*>{speed, repeat, forever}) node->runAction(action);
    play(2);
    speed->setInnerAction(nullptr);
    repeat->setInnerAction(nullptr);
    forever->setInnerAction(nullptr);
    EXPECT(!speed->clone() && !repeat->reverse() && !forever->clone());
    play(20);
    for (const char* name : {"Speed:", "Repeat:", "RepeatForever:"}) EXPECT(reports.once(name, "null"));
    expectStillWorks();
}

void negativeCounts() {
    const Reports reports;
    EXPECT(!JumpBy::create(1, Vec2(), 1, -1) && !JumpTo::create(1, Vec2(), 1, -1) && !Blink::create(1, -1));
    for (const char* name : {"JumpBy", "JumpTo", "Blink"}) EXPECT(reports.once(name, "negative"));
}

void everyActionOnAPlainNode() {
    const Reports reports;
    for (Node* node : {addNode<Node>(), static_cast<Node*>(addNode<Layer>())}) {
        for (FiniteTimeAction* leaf : leaves()) node->runAction(leaf);
        play(10);
        EXPECT(node->getNumberOfRunningActions() == 0);
    }
    for (const char* name : {"FlipX", "FlipY", "Animate"}) EXPECT(reports.once(name, "not a Sprite"));
    for (const char* name : {"ProgressTo", "ProgressFromTo"}) EXPECT(reports.once(name, "not a ProgressTimer"));
    EXPECT(reports.once("ActionTween", "not an ActionTweenDelegate"));
    EXPECT(reports.misuses() == 6);
}

void reverseOfWhatHasNone() {
    const Reports reports;
    const Vec2 p(1, 1);
    const std::vector<std::pair<const char*, ActionInterval*>> oneWay = {
        {"MoveTo", MoveTo::create(1, p)},
        {"JumpTo", JumpTo::create(1, p, 1, 1)},
        {"BezierTo", BezierTo::create(1, {p, p, p})},
        {"RotateTo", RotateTo::create(1, 1)},
        {"ScaleTo", ScaleTo::create(1, 2)},
        {"SkewTo", SkewTo::create(1, 1, 1)},
        {"FadeTo", FadeTo::create(1, 1)},
        {"TintTo", TintTo::create(1, 1, 1, 1)},
        {"ProgressTo", ProgressTo::create(1, 1)},
        {"ResizeTo", ResizeTo::create(1, Size(p))},
    };
    std::vector<Wrapper> all = wrappers();
    all.push_back([](ActionInterval* inner) { return RepeatForever::create(inner); });
    all.push_back([](ActionInterval* inner) { return EaseElasticIn::create(inner); });
    all.push_back([](ActionInterval* inner) { return EaseBezierAction::create(inner); });
    all.push_back([](ActionInterval* inner) { return TargetedAction::create(addNode(), inner); });
    all.push_back([](ActionInterval* inner) { return Sequence::create(inner, stride(), stride(), nullptr); });
    for (const auto& named : oneWay) {
        EXPECT(!named.second->reverse());
        for (const Wrapper& wrap : all) EXPECT(!wrap(named.second)->reverse());
        EXPECT(reports.once(named.first, "no reverse"));
    }
}

void actionsWithoutATarget() {
    const Reports reports;
    Node* node = addNode();
    for (FiniteTimeAction* leaf : leaves()) {
        for (bool wasStarted : {false, true}) {
            if (wasStarted) leaf->startWithTarget(node), leaf->stop();
            leaf->step(0.01f);
            leaf->update(0.5f);
            leaf->stop();
        }
        leaf->startWithTarget(nullptr);
        leaf->update(1);
    }
    EXPECT(node->getPosition() == Vec2::ZERO && node->getScale() == 1 && node->isVisible() &&
           node->getOpacity() == 255);
    EXPECT(reports.once("Place", "no target") && reports.once("SkewBy", "no target"));
}

void emptySceneStack() {
    const Reports reports;
    Scene* running = director()->getRunningScene();
    director()->popToSceneStackLevel(-3);
    for (Through kind : transitions()) director()->replaceScene(kind(0.1f, nullptr));
    director()->pushScene(nullptr);
    director()->runWithScene(nullptr);
    play(10);
    EXPECT(director()->getRunningScene() == running);
    EXPECT(reports.once("popToSceneStackLevel", "negative"));
    for (const char* call : {"replaceScene", "pushScene", "runWithScene"}) EXPECT(reports.once(call, "scene is null"));

    for (int count = 0; count < 3; ++count) director()->popScene();
    director()->popToRootScene();
    director()->replaceScene(Scene::create());
    EXPECT(reports.once("popScene", "empty") && reports.once("replaceScene", "empty"));
}

void soundUseIsSilent() {
    const Reports reports;
    for (const Wrapper& wrap : wrappers()) addNode()->runAction(wrap(then(stride(), RemoveSelf::create())));
    addNode()->runAction(Repeat::create(then(Show::create(), EaseSineIn::create(stride())), 3));
    play(30);
    for (Through kind : transitions()) {
        director()->replaceScene(kind(0.1f, Scene::create()));
        play(12);
    }
    for (const std::string& line : reports.lines) puts(line.c_str());
    EXPECT(reports.misuses() == 0);
}

// The callback is game code like any other.
void logCallbackComesBackIn() {
    Node* node = addNode<Node>();
    ccrs_set_log_callback([](const char*, void* node) { static_cast<Node*>(node)->removeFromParent(); }, node);
    node->runAction(Sequence::create(FlipX::create(true), stride(), nullptr));
    play(10);
    ccrs_set_log_callback(nullptr, nullptr);
    EXPECT(director()->getActionManager()->getNumberOfRunningActions() == 0);
    expectStillWorks();
}

// What this prints is for the caller to judge.
void defaultLog() {
    for (int count = 0; count < 3; ++count) EXPECT(!MoveTo::create(1, Vec2())->reverse());
}

void anotherThread() {
    const Reports reports;
    Node* node = addNode();
    std::thread([node] { node->runAction(stride()), node->stopAllActions(); }).join();
#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0
    EXPECT(reports.once("manager", "thread"));
#else
    EXPECT(reports.lines.empty());
#endif
    expectStillWorks();
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runChecks(argc, argv,
                     {
                         {"null-inner-actions", nullInnerActions},
                         {"empty-lists", emptyLists},
                         {"empty-paths-and-animations", emptyPathsAndAnimations},
                         {"null-nodes-and-actions", nullNodesAndActions},
                         {"inner-action-taken-away", innerActionTakenAway},
                         {"negative-counts", negativeCounts},
                         {"every-action-on-a-plain-node", everyActionOnAPlainNode},
                         {"reverse-of-what-has-none", reverseOfWhatHasNone},
                         {"actions-without-a-target", actionsWithoutATarget},
                         {"empty-scene-stack", emptySceneStack},
                         {"sound-use-is-silent", soundUseIsSilent},
                         {"log-callback-comes-back-in", logCallbackComesBackIn},
                         {"default-log", defaultLog},
                         {"another-thread", anotherThread},
                     });
}
