// Lists of any length, and the limits on nesting and on one frame's work. The lists are long enough that recursion
// would overflow the stack, and work in the square of their length would not end.
#include "attached.h"

namespace {

using namespace checks;

const int kLong = 100000;

// Runs a list, its clone and its reverse to their ends, each of which makes `kLong` calls.
void expectAllRun(ActionInterval* list, const int& calls) {
    const Vector<Action*> all = {list, list->clone(), list->reverse()};
    int expected = calls;
    for (Action* action : all) {
        Node* node = addNode();
        node->runAction(action);
        play(4, list->getDuration() / 2 + 0.01f);
        EXPECT(calls == (expected += kLong));
        EXPECT(node->getNumberOfRunningActions() == 0);
    }
}

template <class Group>
void longList() {
    int calls = 0;
    Vector<FiniteTimeAction*> steps = {DelayTime::create(1)};
    for (int count = 0; count < kLong; ++count) steps.pushBack(counting(calls));
    expectAllRun(Group::create(steps), calls);
}

// A loop that puts each step in front of the rest makes a list too.
void listBuiltFromItsEnd() {
    int calls = 0;
    ActionInterval* list = DelayTime::create(1);
    for (int count = 0; count < kLong; ++count)
        list = count % 2 ? static_cast<ActionInterval*>(then(counting(calls), list))
                         : Spawn::createWithTwoActions(counting(calls), list);
    expectAllRun(list, calls);
}

void longPathAndAnimation() {
    PointArray* path = PointArray::create(kLong);
    Animation* frames = twoFrames();
    SpriteFrame* frame = frames->getFrames().front()->getSpriteFrame();
    for (int count = 0; count <= kLong; ++count) {
        path->addControlPoint(Vec2(static_cast<float>(count), 0));
        frames->addSpriteFrame(frame);
    }
    Node* node = addNode();
    node->runAction(CatmullRomBy::create(1, path)->reverse()->clone());
    node->runAction(Animate::create(frames)->reverse()->clone());
    play(4, 5000);
    EXPECT(node->getPositionX() == -kLong && node->getNumberOfRunningActions() == 0);
}

void manyActionsOnOneNode() {
    Node* node = addNode();
    int calls = 0;
    for (int count = 0; count < kLong; ++count) node->runAction(DelayTime::create(9))->setTag(count % 2);
    for (int count = 0; count < kLong; ++count) node->runAction(then(DelayTime::create(0.01f), counting(calls)));
    play(2);
    EXPECT(calls == kLong && node->getNumberOfRunningActions() == kLong);
    node->stopAllActionsByTag(1);
    EXPECT(node->getNumberOfRunningActions() == kLong / 2);
    node->stopAllActions();
    expectStillWorks();
}

void deepSceneStack() {
    const int depth = 15000;
    Counted* kept = Counted::create();
    for (int level = 2; level <= 2 * depth; ++level) director()->pushScene(level == depth ? kept : Scene::create());
    play(1);
    director()->popToSceneStackLevel(depth);
    play(1);
    expectSettledOn(kept);
}

class OwnEase : public EaseSineIn {
public:
    explicit OwnEase(ActionInterval* inner) { initWithAction(inner), autorelease(); }
};

ActionInterval* nested(int depth, bool subclassed) {
    ActionInterval* action = stride();
    for (int level = 0; level < depth; ++level) {
        if (subclassed)
            action = new OwnEase(action);
        else
            action = level % 2 ? static_cast<ActionInterval*>(EaseIn::create(action, 1)) : Repeat::create(action, 1);
    }
    return action;
}

void nestingWithinTheLimit() {
    const Reports reports;
    Node* node = addNode();
    node->runAction(nested(480, false)->reverse()->clone());
    play(10);
    EXPECT(near(node->getPositionX(), -10) && reports.lines.empty());
}

void nestingPastTheLimit() {
    for (bool subclassed : {false, true}) {
        const Reports reports;
        Node* node = addNode();
        ActionInterval* deep = nested(kLong, subclassed);
        EXPECT(!deep->clone() && !deep->reverse());
        node->runAction(deep);
        play(10);
        EXPECT(node->getPositionX() == 0 && reports.once("Ease", "500"));
        node->stopAllActions();
    }
    expectStillWorks();
}

void actionHoldsItself() {
    const Reports reports;
    Node* node = addNode();
    RepeatForever* forever = RepeatForever::create(stride());
    forever->setInnerAction(Spawn::createWithTwoActions(forever, forever));
    node->runAction(forever);
    play(3);
    EXPECT(!forever->clone() && reports.once("RepeatForever", "inside itself"));
    node->stopAllActions();
    expectStillWorks();
}

// The limit is an action's own affair, whether a scene's callback meets it or a frame is drawn past it.
void tooDeepWhileScenesSwitch() {
    struct DrawsAfterwards : OwnEase {
        DrawsAfterwards() : OwnEase(nested(600, false)) {}
        void update(float t) override { OwnEase::update(t), director()->drawScene(); }
    };
    const Reports reports;
    for (bool drawsInside : {false, true}) {
        const RefPtr<Action> deep = drawsInside ? new DrawsAfterwards() : nested(600, false);
        Counted* next = Counted::create();
        if (!drawsInside)
            director()->getRunningScene()->setOnExitTransitionDidStartCallback([deep] { deep->update(0); });
        director()->replaceScene(TransitionMoveInL::create(0.1f, next));
        if (drawsInside) deep->update(0);
        play(12);
        expectSettledOn(next);
    }
    EXPECT(reports.once("Ease", "500"));
}

// Each call starts the next, on its own node or on a new one.
void startsInOneFrame() {
    for (bool newNodes : {false, true}) {
        const Reports reports;
        Node* node = addNode();
        int left = 260000;
        std::function<void()> again = [&] {
            if (left-- > 0)
                director()->getActionManager()->addAction(CallFunc::create(again), newNodes ? Node::create() : node,
                                                          false);
        };
        again();
        play(1);
        EXPECT(left > 0 && left < 10000 && reports.once("ActionManager", "250,000"));
        play(1);
        EXPECT(left < 0);
    }
}

void lapsInOneFrame() {
    const Reports reports;
    Node* node = addNode();
    node->runAction(Repeat::create(stride(0.001f), 4000000000u));
    node->runAction(RepeatForever::create(stride(0.001f)));
    play(2, 1e9f);
    EXPECT(reports.once("Repeat:", "250,000"));
    node->stopAllActions();
    expectStillWorks();
}

void lapsOfNestedRepeats() {
    const Reports reports;
    Node* node = addNode();
    ActionInterval* nest = stride(0.001f);
    for (int level = 0; level < 40; ++level) nest = Repeat::create(nest, 2);
    node->runAction(nest);
    play(2, 1e10f);
    EXPECT(reports.once("Repeat:", "250,000"));
    node->stopAllActions();
    expectStillWorks();
}

// A scene that asks for the next as it is cleaned up.
class Restless : public Scene {
public:
    CREATE_FUNC(Restless);
    static bool isRestless;
    void cleanup() override {
        Scene::cleanup();
        if (isRestless) director()->replaceScene(create()), director()->replaceScene(create());
    }
};
bool Restless::isRestless = true;

void sceneCallsThatNeverEnd() {
    director()->replaceScene(Restless::create());
    director()->replaceScene(Restless::create());
    play(3);
    Restless::isRestless = false;
    Counted* last = Counted::create();
    director()->replaceScene(last);
    play(2);
    expectSettledOn(last);
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runChecks(argc, argv,
                     {
                         {"long-sequence", longList<Sequence>},
                         {"long-spawn", longList<Spawn>},
                         {"list-built-from-its-end", listBuiltFromItsEnd},
                         {"long-path-and-animation", longPathAndAnimation},
                         {"many-actions-on-one-node", manyActionsOnOneNode},
                         {"deep-scene-stack", deepSceneStack},
                         {"nesting-within-the-limit", nestingWithinTheLimit},
                         {"nesting-past-the-limit", nestingPastTheLimit},
                         {"action-holds-itself", actionHoldsItself},
                         {"too-deep-while-scenes-switch", tooDeepWhileScenesSwitch},
                         {"starts-in-one-frame", startsInOneFrame},
                         {"laps-in-one-frame", lapsInOneFrame},
                         {"laps-of-nested-repeats", lapsOfNestedRepeats},
                         {"scene-calls-that-never-end", sceneCallsThatNeverEnd},
                     });
}
