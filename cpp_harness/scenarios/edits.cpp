// A game may edit an action's fields, init it again or change its class, at any time. These pass on the original too.
#include "attached.h"

namespace {

using namespace checks;

// A protected member of any object.
#define MEMBER(Class, name)     \
    [] {                        \
        struct Opened : Class { \
            using Class::name;  \
        };                      \
        return &Opened::name;   \
    }()

void runningFadeIsRetargeted() {
    Node* node = addNode();
    node->setOpacity(100);
    FadeTo* fade = FadeTo::create(1, 0);
    node->runAction(fade);
    tick(1);
    fade->initWithDuration(1, 50);
    tick(1);
    EXPECT(node->getOpacity() == 100 || node->getOpacity() == 99);
}

// A subclass is moved by its fields only if it overrides none of the functions that a move calls.
template <class Base>
void movesReachEachOverride() {
    static int calls;
    struct Inheriting : Base {};
    struct Getting : Base {
        Vec3 getPosition3D() const override { return ++calls, Base::getPosition3D(); }
    };
    struct Setting : Base {
        void setPosition3D(const Vec3& position) override { ++calls, Base::setPosition3D(position); }
    };
    struct SettingDepth : Base {
        void setPositionZ(float z) override { ++calls, Base::setPositionZ(z); }
    };
    struct SettingFlat : Base {
        using Base::setPosition;
        void setPosition(float x, float y) override { ++calls, Base::setPosition(x, y); }
    };
    const std::vector<Node*> nodes = {new Inheriting, new Getting, new Setting, new SettingDepth, new SettingFlat};
    Node* parent = addNode();
    for (Node* node : nodes) parent->addChild(autoreleased(node)), node->runAction(MoveBy::create(8, Vec2(80, 0)));
    tick(2, 1);
    calls = 0;
    tick(3, 1);
    EXPECT(calls == 4 * 3);
    for (Node* node : nodes) EXPECT(node->getPositionX() == 40);
}

void subclassSetsItsFieldBeforeInit() {
    struct FadeFromTo : FadeTo {
        FadeFromTo() { _fromOpacity = 40, initWithDuration(1, 240); }
        void startWithTarget(Node* target) override { ActionInterval::startWithTarget(target); }
    };
    Node* node = addNode();
    node->runAction(autoreleased(new FadeFromTo));
    tick(2, 0.5f);
    EXPECT(node->getOpacity() == 140);
}

void initLeavesTheEndOfARunningLap() {
    const RefPtr<ActionInterval> inner = stride(1);
    Repeat* repeat = Repeat::create(inner, 4);
    addNode()->runAction(repeat);
    tick(4, 0.5f);
    repeat->initWithAction(inner, 4), inner->release();
    EXPECT(repeat->*MEMBER(Repeat, _nextDt) == 0.5f);
}

void refusedInitChangesNothing() {
    ActionInterval* inner = stride();
    Speed* speed = Speed::create(inner, 2);
    Repeat* repeat = Repeat::create(inner, 2);
    Animation* animation = twoFrames();
    Animate* animate = Animate::create(animation);
    EXPECT(!speed->initWithAction(nullptr, 3) && speed->getSpeed() == 2 && speed->getInnerAction() == inner);
    EXPECT(!repeat->initWithAction(nullptr, 3) && repeat->getInnerAction() == inner);
    EXPECT(!animate->initWithAnimation(nullptr) && animate->getAnimation() == animation);
}

void spawnSubclassDropsItsFirstPart() {
    struct Droppable : Spawn {
        void dropFirst() { CC_SAFE_RELEASE_NULL(_one); }
    };
    Node* node = addNode();
    Droppable* spawn = autoreleased(new Droppable);
    RefPtr<ActionInterval> second = MoveBy::create(0.1f, Vec2(10, 0));
    spawn->initWithTwoActions(RotateBy::create(0.1f, 90), second);
    node->runAction(spawn);
    tick(1);
    spawn->dropFirst();
    tick(10);
    EXPECT(near(node->getPositionX(), 10));
    EXPECT(second->getTarget() == nullptr);
}

void actionRunsItselfFromBaseConstructor() {
    struct Effect : ActionInterval {
        explicit Effect(Node* node) { initWithDuration(1), node->runAction(autoreleased(this)); }
        void update(float t) override { _target->setPositionX(100 * t); }
    };
    struct SlowEffect : Effect {
        using Effect::Effect;
        void step(float dt) override { Effect::step(dt / 2); }
    };
    Node* node = addNode();
    new SlowEffect(node);
    tick(2, 0.5f);
    EXPECT(near(node->getPositionX(), 25));
}

void runningStepOfLongSequenceIsReplaced() {
    struct Editor : Sequence {
        static FiniteTimeAction*& last(Sequence* sequence) { return (sequence->*&Editor::_actions)[1]; }
    };
    Vector<FiniteTimeAction*> steps;
    for (int i = 0; i < 6; ++i) steps.pushBack(MoveBy::create(1, Vec2(10, 0)));
    Sequence* sequence = Sequence::create(steps);
    Node* node = addNode();
    node->runAction(sequence);
    tick(22, 0.25f);
    FiniteTimeAction* upwards = MoveBy::create(1, Vec2(0, 10));
    upwards->retain();
    upwards->startWithTarget(node);
    Editor::last(sequence)->release();
    Editor::last(sequence) = upwards;
    tick(2, 0.25f);
    EXPECT(near(node->getPositionX(), 52.5f) && near(node->getPositionY(), 7.5f));
}

void splitDeepInALongSequenceIsMoved() {
    Sequence* innermost = then(stride(1), MoveBy::create(1, Vec2(0, 10)));
    Sequence* list = innermost;
    for (int count = 0; count < 6; ++count) list = then(list, DelayTime::create(1));
    Node* node = addNode();
    node->runAction(list);
    tick(3, 0.25f);
    innermost->*MEMBER(Sequence, _split) = 0.25f;
    tick(1, 0.25f);
    EXPECT(near(node->getPositionX(), 10) && near(node->getPositionY(), 10 / 6.0f));
}

void moveThatIsWoundBackStopsAtItsStart() {
    Node* node = addNode();
    MoveBy* move = MoveBy::create(4, Vec2(40, 0));
    node->runAction(move);
    tick(3, 1);
    move->*MEMBER(MoveBy, _elapsed) = -2.5f;
    tick(1, 1);
    EXPECT(node->getPositionX() == 0);
    tick(2, 1);
    EXPECT(node->getPositionX() == 5);
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runChecks(argc, argv,
                     {
                         {"running-fade-is-retargeted", runningFadeIsRetargeted},
                         {"moves-reach-each-override-of-node", movesReachEachOverride<Node>},
                         {"moves-reach-each-override-of-sprite", movesReachEachOverride<Sprite>},
                         {"subclass-sets-its-field-before-init", subclassSetsItsFieldBeforeInit},
                         {"init-leaves-the-end-of-a-running-lap", initLeavesTheEndOfARunningLap},
                         {"refused-init-changes-nothing", refusedInitChangesNothing},
                         {"spawn-subclass-drops-its-first-part", spawnSubclassDropsItsFirstPart},
                         {"action-runs-itself-from-base-constructor", actionRunsItselfFromBaseConstructor},
                         {"running-step-of-long-sequence-is-replaced", runningStepOfLongSequenceIsReplaced},
                         {"split-deep-in-a-long-sequence-is-moved", splitDeepInALongSequenceIsMoved},
                         {"move-that-is-wound-back-stops-at-its-start", moveThatIsWoundBackStopsAtItsStart},
                     });
}
