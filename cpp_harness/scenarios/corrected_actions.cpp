// The rules of the corrections of actions, each over many seeded cases and with only its own correction on.
#include "attached.h"

namespace {

using namespace checks;
using trace::rng;

// Stops at the first case that fails, and names it.
void forCases(uint32_t correction, int count, const std::function<void(Node*)>& check) {
    for (int number = 0; number < count && !failures(); ++number) {
        ccrs_set_corrections(number % 2 ? correction : CCRS_CORRECT_ALL);
        rng() = trace::Random(static_cast<uint64_t>(number));
        const RefPtr<Node> node = addNode();
        check(node);
        node->removeFromParent();
        if (failures()) printf("in case %d\n", number);
    }
}

float anyLap() { return static_cast<float>(rng().between(1, 400)) / 1000; }

// A RepeatForever catches up only on laps that are longer than the animation interval.
float longLap() { return std::max(anyLap(), 0.017f); }

float anyFrameTime() {
    const float times[] = {1.0f / 144, 1.0f / 60, 1.0f / 30, 0.1f, 0.25f, 0.7f, 3};
    return times[rng().below(7)];
}

// A lap that moves by 10 and makes one call.
ActionInterval* lap(float seconds, int& calls) {
    switch (rng().below(7)) {
    case 0: return then(counting(calls), stride(seconds));
    case 1: return then(stride(seconds), counting(calls));
    case 2: return Spawn::createWithTwoActions(counting(calls), stride(seconds));
    case 3: return then(stride(seconds), Spawn::createWithTwoActions(Show::create(), counting(calls)));
    case 4: return then(Repeat::create(counting(calls), 1), stride(seconds));
    case 5: return then(Spawn::createWithTwoActions(Show::create(), counting(calls)), stride(seconds));
    default:
        return Sequence::create(MoveBy::create(seconds / 2, Vec2(5, 0)), counting(calls),
                                MoveBy::create(seconds / 2, Vec2(5, 0)), nullptr);
    }
}

// Plays until the node is idle or `seconds` have passed, and checks that it moves at a steady speed from `delay` on.
void expectSteady(Node* node, float speed, float seconds, float delay = 0) {
    const float dt = anyFrameTime();
    play(1);
    for (float elapsed = dt; elapsed < seconds && !failures(); elapsed += dt) {
        play(1, dt);
        const float wanted = speed * std::max(0.0f, elapsed - delay);
        EXPECT(std::fabs(node->getPositionX() - wanted) < 0.05f + wanted / 1000);
    }
    play(1, dt);
}

void repeatRunsItsLapsSmoothly() {
    forCases(CCRS_CORRECT_REPEAT_LAPS, 600, [](Node* node) {
        int calls = 0;
        const float seconds = anyLap();
        const int inner = rng().between(0, 12), outer = rng().chance(30) ? rng().between(2, 4) : 1;
        ActionInterval* repeat = Repeat::create(lap(seconds, calls), inner);
        if (outer > 1) repeat = Repeat::create(repeat, outer);
        node->runAction(rng().chance(50) ? repeat : wrappers()[rng().below(5)](repeat));
        expectSteady(node, 10 / seconds, seconds * inner * outer);
        play(3);
        EXPECT(calls == inner * outer);
        EXPECT(std::fabs(node->getPositionX() - 10 * inner * outer) < 0.05f);
        EXPECT(node->getNumberOfRunningActions() == 0);
    });
}

void repeatOfAnotherDuration() {
    forCases(CCRS_CORRECT_REPEAT_LAPS, 60, [](Node* node) {
        int calls = 0;
        const float seconds = anyLap();
        ActionInterval* repeat = Repeat::create(lap(0.2f, calls), 4);
        repeat->setDuration(4 * seconds);
        node->runAction(repeat);
        expectSteady(node, 10 / seconds, 4 * seconds);
        play(3);
        EXPECT(calls == 4 && near(node->getPositionX(), 40) && node->getNumberOfRunningActions() == 0);
    });
}

void repeatOfWhatTakesNoTime() {
    forCases(CCRS_CORRECT_REPEAT_LAPS, 600, [](Node* node) {
        int calls = 0;
        FiniteTimeAction* const bodies[] = {
            counting(calls),
            then(counting(calls), Show::create()),
            Spawn::createWithTwoActions(counting(calls), Show::create()),
            TargetedAction::create(node, counting(calls)),
            then(DelayTime::create(0), counting(calls)),
            Sequence::create(counting(calls), nullptr),
            Repeat::create(counting(calls), 1),
        };
        FiniteTimeAction* body = bodies[rng().below(7)];
        const int times = rng().between(0, 60);
        ActionInterval* repeat = Repeat::create(body, times);
        const int place = rng().below(7);
        node->runAction(place < 5    ? wrappers()[place](repeat)
                        : place == 5 ? repeat
                                     : Sequence::create(stride(), repeat, stride(), nullptr));
        play(40, anyFrameTime());
        EXPECT(calls == times);
        EXPECT(node->getNumberOfRunningActions() == 0);
    });
}

void repeatUnderAnOvershootingEase() {
    forCases(CCRS_CORRECT_REPEAT_LAPS, 300, [](Node* node) {
        int calls = 0;
        const int times = rng().between(1, 9);
        const float seconds = anyLap(), dt = anyFrameTime();
        ActionInterval* repeat = Repeat::create(then(stride(seconds), counting(calls)), times);
        ActionInterval* const eased[] = {EaseBackInOut::create(repeat), EaseElasticOut::create(repeat),
                                         EaseBounceOut::create(repeat)};
        node->runAction(eased[rng().below(3)]);
        play(static_cast<int>(seconds * times / dt) + 4, dt);
        EXPECT(calls == times && near(node->getPositionX(), 10.0f * times));
    });
}

void foreverLosesNoLap() {
    forCases(CCRS_CORRECT_REPEAT_LAPS, 400, [](Node* node) {
        int calls = 0;
        const float seconds = longLap();
        ActionInterval* body = lap(seconds, calls);
        node->runAction(RepeatForever::create(rng().chance(30) ? Repeat::create(body, 3) : body));
        expectSteady(node, 10 / seconds, 4);
        EXPECT(std::fabs(calls - node->getPositionX() / 10) < 1.01f);
    });
}

void foreverInsideGroups() {
    forCases(CCRS_CORRECT_NESTED_FOREVER | CCRS_CORRECT_REPEAT_LAPS, 600, [](Node* node) {
        int calls = 0, afterwards = 0;
        const float seconds = longLap();
        float delay = 0;
        ActionInterval* action = RepeatForever::create(lap(seconds, calls));
        for (int level = rng().between(1, 3); level > 0; --level) {
            const float wait = anyLap();
            switch (rng().below(7)) {
            case 0: action = then(DelayTime::create(wait), action), delay += wait; break;
            case 1: action = Sequence::create(Show::create(), action, counting(afterwards), nullptr); break;
            case 2: action = Spawn::createWithTwoActions(RotateBy::create(wait, 90), action); break;
            case 3:
                action = Spawn::create(action, RepeatForever::create(Blink::create(wait, 1)), Show::create(), nullptr);
                break;
            case 4: action = TargetedAction::create(node, action); break;
            case 5: action = Sequence::create(action, nullptr); break;
            default: action = action->clone();
            }
        }
        node->runAction(rng().chance(20) ? Speed::create(action, 1) : static_cast<Action*>(action));
        expectSteady(node, 10 / seconds, 3, delay);
        EXPECT(std::fabs(calls - node->getPositionX() / 10) < 1.01f && afterwards == 0);
        EXPECT(node->getNumberOfRunningActions() == 1);
    });
}

// What runs beside it ends once, however long the Spawn goes on.
void foreverBesideWhatEnds() {
    forCases(CCRS_CORRECT_NESTED_FOREVER, 100, [](Node* node) {
        int calls = 0;
        const int times = rng().between(1, 3);
        ActionInterval* finite = lap(anyLap(), calls);
        for (int more = 1; more < times; ++more) finite = then(finite, lap(anyLap(), calls));
        node->runAction(Spawn::createWithTwoActions(finite, RepeatForever::create(RotateBy::create(1, 10))));
        play(200, std::min(anyFrameTime(), 0.1f));
        EXPECT(calls == times && near(node->getPositionX(), 10.0f * times) && node->getRotation() > 13);
    });
}

// Games re-enable a button, or start the next step, after a RemoveSelf.
void stepsAfterRemoveSelfRun() {
    ccrs_set_corrections(CCRS_CORRECT_ALL);
    for (const Wrapper& wrap : wrappers()) {
        for (const bool cleansUp : {true, false}) {
            int calls = 0, late = 0;
            Node* node = addNode();
            CallFuncN* stop = CallFuncN::create([](Node* target) { target->stopAllActions(); });
            node->runAction(wrap(Sequence::create(stride(), RemoveSelf::create(cleansUp), counting(calls),
                                                  counting(calls), stop, counting(late), nullptr)));
            play(10);
            EXPECT(calls == 2 && late == 0);
        }
    }
}

void stopIsImmediate() {
    forCases(CCRS_CORRECT_IMMEDIATE_STOP, 600, [](Node* node) {
        int later = 0, stops = 0;
        Vec2 stoppedAt;
        Action* whole = nullptr;
        const int way = rng().below(6);
        FiniteTimeAction* action = CallFunc::create([&] {
            ++stops, later = 0, stoppedAt = node->getPosition();
            if (way == 0) node->stopAllActions();
            if (way == 1) node->stopAction(whole);
            if (way == 2) node->stopActionByTag(7);
            if (way == 3) node->stopActionsByFlags(2);
            if (way == 4) node->removeFromParent();
            if (way == 5) director()->getActionManager()->removeAllActions();
        });
        for (int level = rng().between(1, 4); level > 0; --level) {
            switch (rng().below(6)) {
            case 0: action = Sequence::create(action, counting(later), stride(), nullptr); break;
            case 1: action = Sequence::create(stride(), action, counting(later), nullptr); break;
            case 2: action = Spawn::create(action, lap(anyLap(), later), nullptr); break;
            case 3: action = Repeat::create(then(action, stride(0.01f)), 5); break;
            case 4: action = EaseSineOut::create(then(action, stride())); break;
            default: action = TargetedAction::create(node, action);
            }
        }
        whole = rng().chance(30) ? RepeatForever::create(then(action, stride())) : action;
        whole->setTag(7);
        whole->setFlags(2);
        node->runAction(whole);
        play(150, anyFrameTime());
        EXPECT(stops == 1 && later == 0 && node->getPosition() == stoppedAt);
    });
}

// An eased fade and tint stay as near as a byte can to an eased number beside them.
void colorsNeverWrap() {
    forCases(CCRS_CORRECT_COLOR_RANGE, 200, [](Node* node) {
        const uint8_t ends[] = {0, 3, 128, 250, 255};
        const uint8_t from = ends[rng().below(5)], to = ends[rng().below(5)];
        node->setOpacity(from);
        node->setColor(Color3B(from, from, from));
        float value = 0;
        ActionInterval* tint = rng().chance(50) ? static_cast<ActionInterval*>(TintTo::create(1, to, to, to))
                                                : TintBy::create(1, 0, to - from, 0);
        ActionInterval* all = Spawn::create(FadeTo::create(1, to), tint,
                                            ActionFloat::create(1, from, to, [&](float now) { value = now; }), nullptr);
        ActionInterval* const eased[] = {EaseBackInOut::create(all), EaseElasticIn::create(all),
                                         EaseElasticOut::create(all)};
        node->runAction(eased[rng().below(3)]);
        for (int frame = 0; frame < 32; ++frame) {
            play(1, 1.0f / 30);
            const float wanted = std::max(0.0f, std::min(255.0f, value));
            EXPECT(std::fabs(node->getOpacity() - wanted) < 1.01f && std::fabs(node->getColor().g - wanted) < 1.01f);
        }
    });
}

void everyEaseEndsAtOne() {
    forCases(CCRS_CORRECT_EASE_ENDS, 20, [](Node* node) {
        float value = -1;
        const float tuning = rng().real(1, 40) / 10;
        ActionInterval* number = ActionFloat::create(anyLap(), 0, 1, [&](float now) { value = now; });
        EaseBezierAction* bezier = EaseBezierAction::create(number);
        bezier->setBezierParamer(0, tuning, -tuning, 1);
#define THREE(Name, ...) Name##In::create(__VA_ARGS__), Name##Out::create(__VA_ARGS__), Name##InOut::create(__VA_ARGS__)
        const Vector<ActionInterval*> eases = {
            THREE(EaseExponential, number),     THREE(EaseSine, number),
            THREE(EaseBounce, number),          THREE(EaseBack, number),
            THREE(EaseQuadraticAction, number), THREE(EaseCubicAction, number),
            THREE(EaseQuarticAction, number),   THREE(EaseQuinticAction, number),
            THREE(EaseCircleAction, number),    THREE(Ease, number, tuning),
            THREE(EaseElastic, number, tuning), bezier,
        };
        for (ActionInterval* ease : eases) {
            for (bool reversed : {false, true}) {
                node->runAction(reversed ? ease->reverse() : ease);
                play(4, 0.15f);
                EXPECT(value == (reversed ? 0 : 1));
            }
        }
        for (int type = tweenfunc::Linear; type <= tweenfunc::Bounce_EaseInOut; ++type)
            EXPECT(tweenfunc::tweenTo(1, static_cast<tweenfunc::TweenType>(type), nullptr) == 1);
    });
}

// Which of the wrong results are right now, as `CCRS_CORRECT_*` bits.
uint32_t correctionsThatShow() {
    int laps = 0, afterStop = 0;
    Node *slow = addNode(), *forever = addNode(), *stopped = addNode(), *faded = addNode(), *eased = addNode();
    Counted* middle = Counted::create();
    slow->runAction(RepeatForever::create(then(DelayTime::create(0.1f), counting(laps))));
    forever->runAction(then(Show::create(), RepeatForever::create(stride())));
    stopped->runAction(then(CallFunc::create([stopped] { stopped->stopAllActions(); }), counting(afterStop)));
    faded->setOpacity(0);
    faded->runAction(EaseBackOut::create(FadeIn::create(1)));
    eased->runAction(EaseExponentialIn::create(MoveBy::create(0.1f, Vec2(1000, 0))));
    play(2, 0.65f);
    const bool shown[] = {laps == 6, forever->getPositionX() > 0, afterStop == 0, faded->getOpacity() == 255,
                          near(eased->getPositionX(), 1000)};
    for (Node* node : {slow, forever, stopped, faded, eased}) node->removeFromParent();
    for (Scene* scene : {middle, Counted::create()}) director()->pushScene(scene), play(1);
    director()->popScene();
    director()->popScene();
    play(1);
    uint32_t bits = middle->cleanups == 1 ? CCRS_CORRECT_SCENE_SWITCHING : 0;
    for (int bit = 0; bit < 5; ++bit) bits |= uint32_t(shown[bit]) << bit;
    return bits;
}

void eachCorrectionAlone() {
    const uint32_t firstSix = 63;
    EXPECT(correctionsThatShow() == (ccrs_get_corrections() & firstSix));
    for (uint32_t chosen = 0; chosen <= firstSix; ++chosen) {
        ccrs_set_corrections(chosen);
        EXPECT(ccrs_get_corrections() == chosen && correctionsThatShow() == chosen);
    }
}

}  // namespace

int scenario_main(int argc, char** argv) {
    return runChecks(argc, argv,
                     {
                         {"repeat-runs-its-laps-smoothly", repeatRunsItsLapsSmoothly},
                         {"repeat-of-another-duration", repeatOfAnotherDuration},
                         {"repeat-of-what-takes-no-time", repeatOfWhatTakesNoTime},
                         {"repeat-under-an-overshooting-ease", repeatUnderAnOvershootingEase},
                         {"forever-loses-no-lap", foreverLosesNoLap},
                         {"forever-inside-groups", foreverInsideGroups},
                         {"forever-beside-what-ends", foreverBesideWhatEnds},
                         {"steps-after-remove-self-run", stepsAfterRemoveSelfRun},
                         {"stop-is-immediate", stopIsImmediate},
                         {"colors-never-wrap", colorsNeverWrap},
                         {"every-ease-ends-at-one", everyEaseEndsAtOne},
                         {"each-correction-alone", eachCorrectionAlone},
                     });
}
