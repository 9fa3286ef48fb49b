// The corrections of backward time, copies, extremes, loops and positions. Each check turns on only its own.
#include "attached.h"

namespace {

using namespace checks;

ActionInterval* rise(float seconds = 0.1f) { return MoveBy::create(seconds, Vec2(0, 10)); }

bool isAt(Node* node, float x, float y) { return near(node->getPositionX(), x) && near(node->getPositionY(), y); }

// A new node on which the action has had two seconds.
template <class T = Sprite>
T* after(Action* action, float dt = 1.0f / 60) {
    T* node = addNode<T>();
    node->runAction(action);
    tick(static_cast<int>(2 / dt) + 2, dt);
    return node;
}

PointArray* path(std::initializer_list<Vec2> points) {
    PointArray* all = PointArray::create(static_cast<ssize_t>(points.size()));
    for (const Vec2& point : points) all->addControlPoint(point);
    return all;
}

// Pictures whose widths are 1, 2 and 3.
Animate* flipbook(float delay, unsigned loops) {
    Vector<AnimationFrame*> frames;
    for (float width : {1.0f, 2.0f, 3.0f})
        frames.pushBack(AnimationFrame::create(SpriteFrame::createWithTexture(nullptr, cocos2d::Rect(0, 0, width, 1)),
                                               1, ValueMap()));
    return Animate::create(Animation::create(frames, delay, loops));
}

struct Viewer : Sprite {
    CREATE_FUNC(Viewer);
    std::string shown;
    void setSpriteFrame(SpriteFrame* frame) override {
        shown += std::to_string(static_cast<int>(frame->getRect().size.width));
    }
};

template <class Ease>
ActionInterval* eased(ActionInterval* inner) {
    return Ease::create(inner);
}

// A game's own action, which may not be updated once it has stopped.
struct Strict : ActionInterval {
    explicit Strict(int& starts) : starts(starts) { initWithDuration(0.8f); }
    void startWithTarget(Node* target) override { ActionInterval::startWithTarget(target), ++starts; }
    void update(float) override { EXPECT(_target); }
    int& starts;
};

void easesThatTurnBack() {
    ccrs_set_corrections(CCRS_CORRECT_BACKWARD_TIME);
    for (auto ease : {eased<EaseElasticOut>, eased<EaseElasticInOut>, eased<EaseBounceOut>, eased<EaseBounceIn>,
                      eased<EaseBackInOut>}) {
        for (float dt : {1.0f / 60, 0.07f}) {
            int calls = 0, starts = 0;
            const auto call = [&calls] { return counting(calls); };
            const auto both = [](FiniteTimeAction* a, FiniteTimeAction* b) {
                return Spawn::createWithTwoActions(a, b);
            };
            ActionInterval* list = Sequence::create(call(), stride(0.1f), call(), rise(0.7f), both(call(), call()),
                                                    stride(0.2f), both(call(), call()), nullptr);
            EXPECT(isAt(after(ease(list), dt), 20, 10) && calls == 6);
            EXPECT(isAt(after(ease(both(then(stride(0.9f), call()), then(call(), rise(1)))), dt), 10, 10) &&
                   calls == 8);
            EXPECT(isAt(after(ease(then(MoveTo::create(0.9f, Vec2(5, 5)), rise())), dt), 5, 15));
            EXPECT(isAt(after(ease(then(autoreleased(new Strict(starts)), rise(0.2f))), dt), 0, 10) && starts == 1);
        }
    }

    // A step that takes no time, or hardly any, arrives although it is updated only once.
    for (float seconds : {0.0f, 0.00005f}) {
        const auto jump = [seconds] { return MoveTo::create(seconds, Vec2(5, 5)); };
        EXPECT(isAt(after(then(Show::create(), jump())), 5, 5));
        for (float dt : {0.5f, 0.50001f}) EXPECT(isAt(after(then(rise(1), jump()), dt), 5, 5));
    }

    // The node goes on following the curve.
    Node *whole = addNode(), *halves = addNode();
    whole->runAction(EaseBounceOut::create(MoveBy::create(1, Vec2(100, 0))));
    halves->runAction(EaseBounceOut::create(then(MoveBy::create(0.9f, Vec2(90, 0)), stride())));
    for (int frame = 0; frame < 70; ++frame) tick(1), EXPECT(isAt(halves, whole->getPositionX(), 0));
}

void reverseTimeOfParts() {
    ccrs_set_corrections(CCRS_CORRECT_BACKWARD_TIME);
    int calls = 0;
    const Vector<FiniteTimeAction*> wholes = {
        Sequence::create(stride(0.3f), counting(calls), rise(0.3f), MoveTo::create(0.3f, Vec2(50, 50)), nullptr),
        Spawn::create(stride(0.2f), rise(0.6f), nullptr),
        then(Sequence::create(MoveTo::create(0.3f, Vec2(50, 50)), nullptr), rise(0.3f)),
        Repeat::create(stride(0.2f), 3),
        Repeat::create(MoveTo::create(0.2f, Vec2(50, 50)), 3),
        then(rise(), Repeat::create(then(MoveTo::create(0.2f, Vec2(50, 0)), MoveTo::create(0.2f, Vec2(0, 70))), 2)),
        then(rise(), Repeat::create(Sequence::create(stride(), counting(calls), rise(), nullptr), 3)),
        then(Repeat::create(stride(), 2), EaseSineIn::create(then(rise(), stride()))),
    };
    for (FiniteTimeAction* whole : wholes) {
        for (float dt : {1.0f / 60, 0.35f}) EXPECT(isAt(after(ReverseTime::create(whole), dt), 0, 0));
    }
    EXPECT(calls == 2 * (1 + 3));

    Node* node = addNode();
    node->runAction(ReverseTime::create(Repeat::create(stride(1), 3)));
    tick(4, 0.5f);
    EXPECT(isAt(node, 15, 0));
    for (float dt : {1.0f / 60, 0.25f})
        EXPECT(after<Viewer>(ReverseTime::create(flipbook(0.1f, 2)), dt)->shown == "321321");
}

void reversedEasesRetrace() {
    ccrs_set_corrections(CCRS_CORRECT_COPIES);
    EaseBezierAction* bezier = EaseBezierAction::create(stride(1));
    bezier->setBezierParamer(0, 0.1f, 0.4f, 1);
    const Vector<ActionInterval*> eases = {
        bezier,
        EaseIn::create(stride(1), 3),
        EaseOut::create(stride(1), 2),
        EaseInOut::create(stride(1), 3),
        eased<EaseQuadraticActionIn>(stride(1)),
        eased<EaseCubicActionOut>(stride(1)),
        eased<EaseQuarticActionIn>(stride(1)),
        eased<EaseQuinticActionOut>(stride(1)),
        eased<EaseCircleActionIn>(stride(1)),
        eased<EaseBackOut>(stride(1)),
    };
    for (ActionInterval* forth : eases) {
        Node *going = addNode(), *returning = addNode(), *again = addNode();
        returning->setPositionX(10);
        returning->runAction(forth->reverse()->clone());
        tick(2, 0.25f);
        returning->stopAllActions();
        going->runAction(forth);
        again->runAction(forth->reverse()->reverse());
        tick(4, 0.25f);
        EXPECT(isAt(returning, going->getPositionX(), 0) && isAt(again, going->getPositionX(), 0));
    }
}

void clonesActAsTheirSources() {
    ccrs_set_corrections(CCRS_CORRECT_COPIES);
    for (const Wrapper& wrap : wrappers()) {
        FadeIn* fade = FadeIn::create(0.1f);
        Node* node = addNode();
        node->setOpacity(100);
        node->runAction(
            wrap(Sequence::create(fade, DelayTime::create(0.1f), fade->reverse(), nullptr))->clone()->clone());
        tick(30);
        EXPECT(node->getOpacity() == 100);
    }
    Follow* follow = Follow::create(addNode(), cocos2d::Rect(0, 0, 900, 900));
    follow->setBoundarySet(false);
    EXPECT(!follow->clone()->isBoundarySet());
    AccelDeccelAmplitude* swell = AccelDeccelAmplitude::create(stride(), 3);
    swell->setRate(2);
    EXPECT(swell->clone()->getDuration() == 3 && swell->clone()->getRate() == 2);
    OrbitCamera* orbit = OrbitCamera::create(1, 1, 0, 0, 90, 0, 0);
    addNode()->runAction(orbit);
    orbit->setUp(Vec3(1, 0, 0));
    EXPECT(orbit->clone()->getUp() == Vec3(1, 0, 0));
}

void extremesArrive() {
    ccrs_set_corrections(CCRS_CORRECT_EXTREMES);
    const Vector<ActionInterval*> moves = {
        CardinalSplineTo::create(0.2f, path({Vec2(10, 0)}), 0.5f),
        CatmullRomBy::create(0.2f, path({Vec2(10, 0)})),
        EaseBackOut::create(EaseCircleActionIn::create(stride(0.5f))),
        EaseBackIn::create(EaseCircleActionOut::create(stride(0.5f))),
        EaseBackIn::create(EaseOut::create(stride(0.5f), 2)),
        EaseElasticOut::create(EaseInOut::create(stride(0.5f), 2.5f)),
        EaseElasticIn::create(stride(0.5f), 0),
        EaseElasticOut::create(stride(0.5f), 0),
        stride(-1),
        then(stride(-1), DelayTime::create(0.1f)),
    };
    for (ActionInterval* move : moves) EXPECT(isAt(after(move), 10, 0));
    EXPECT(std::isfinite(after(then(ScaleBy::create(0.1f, 0), ScaleBy::create(0.1f, 0)->reverse()))->getScaleX()));
    EXPECT(after<Viewer>(flipbook(0, 1))->shown == "123");

    int calls = 0;
    Node *node = addNode(), *mover = addNode();
    node->runAction(RepeatForever::create(Sequence::create(counting(calls), nullptr)));
    mover->runAction(RepeatForever::create(stride(0)));
    tick(10);
    EXPECT(calls == 10 && isAt(mover, 100, 0));
}

void loopsAreWhole() {
    ccrs_set_corrections(CCRS_CORRECT_LOOPS);
    Node* node = addNode();
    node->runAction(RepeatForever::create(then(DelayTime::create(1), Blink::create(0.5f, 2))));
    tick(120);
    EXPECT(node->isVisible());
    for (float dt : {1.0f / 60, 0.25f, 0.7f, 2.0f}) EXPECT(after<Viewer>(flipbook(0.1f, 3), dt)->shown == "123123123");
}

void positionsAreKept() {
    ccrs_set_corrections(CCRS_CORRECT_POSITIONS);
    const auto line = [] { return CatmullRomBy::create(1, path({Vec2(0, 0), Vec2(50, 0), Vec2(100, 0)})); };
    EXPECT(isAt(after(Spawn::createWithTwoActions(line(), rise(0.3f))), 100, 10));

    const auto depthsAfter = [](Action* action) -> Vec2 {
        Node* node = addNode();
        node->setPositionZ(7), node->setScaleZ(3);
        node->runAction(action->clone());
        tick(10);
        return Vec2(node->getPositionZ(), node->getScaleZ());
    };
    EXPECT(depthsAfter(then(MoveTo::create(0.05f, Vec2(1, 2)), ScaleTo::create(0.05f, 4, 5))) == Vec2(7, 3));
    EXPECT(depthsAfter(then(MoveTo::create(0.05f, Vec3(1, 2, 0)), ScaleTo::create(0.05f, 4, 5, 1))) == Vec2(0, 1));
}

void followCentres() {
    ccrs_set_corrections(CCRS_CORRECT_POSITIONS);
    Node *panel = addNode<Node>(), *map = Layer::create(), *party = Node::create(), *hero = Node::create();
    panel->addChild(map), map->addChild(party), party->addChild(hero);
    hero->setPosition(300, 200);
    map->runAction(Follow::create(hero));
    const std::function<void()> changes[] = {
        [=] { map->setScale(2); },
        [=] { map->setRotation(30); },
        [=] { party->setPosition(40, 50); },
        [=] { panel->setScale(0.5f); },
    };
    for (const auto& change : changes) {
        change(), play(1);
        EXPECT(party->convertToWorldSpace(hero->getPosition()).distance(Vec2(240, 160)) < 0.01f);
    }

    // The bounds are in the map's own units. A layer that does not hold the node follows it as before.
    Node *zoomed = addNode<Node>(), *corner = Node::create(), *display = addNode<Node>();
    zoomed->addChild(corner), zoomed->setScale(2), display->setScale(2);
    corner->setPosition(400, 10);
    zoomed->runAction(Follow::create(corner, cocos2d::Rect(0, 0, 400, 300)));
    display->runAction(Follow::create(corner));
    play(1);
    EXPECT(isAt(zoomed, 0, 0));  // Games scale the bounds by hand, so the engine leaves so small a map alone.
    ccrs_set_corrections(CCRS_CORRECT_FOLLOW_BOUNDS);
    play(1);
    EXPECT(isAt(zoomed, 480 - 800, 0) && isAt(display, 240 - 400, 160 - 10));
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runChecks(argc, argv,
                     {
                         {"eases-that-turn-back", easesThatTurnBack},
                         {"reverse-time-of-parts", reverseTimeOfParts},
                         {"reversed-eases-retrace", reversedEasesRetrace},
                         {"clones-act-as-their-sources", clonesActAsTheirSources},
                         {"extremes-arrive", extremesArrive},
                         {"loops-are-whole", loopsAreWhole},
                         {"positions-are-kept", positionsAreKept},
                         {"follow-centres", followCentres},
                     });
}
