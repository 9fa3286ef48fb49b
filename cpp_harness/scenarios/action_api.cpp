// The parts of the actions' API that actions.cpp leaves out.
#include "game_actions.h"
#include "script_engine.h"
#include "ui/UILoadingBar.h"

namespace {

using namespace trace;

void play(int frames, const std::function<void()>& betweenFrames = nullptr) {
    for (const Clock clock; frames > 0; --frames) {
        tick(clock.next());
        if (betweenFrames) betweenFrames();
    }
}

// Frames with user info send an event, whose listener may stop the animation or start another.
void frameEvents() {
    Actor* actor = addActor();
    Animation* frames = keep(animation());
    for (AnimationFrame* frame : frames->getFrames())
        if (rng().chance(60)) frame->getUserInfo()["cue"] = Value(rng().below(100));
    Animate* animate = keep(Animate::create(frames));
    EventDispatcher* events = Director::getInstance()->getEventDispatcher();
    int restarts = 3;
    events->addCustomEventListener(AnimationFrameDisplayedNotification, [&](EventCustom* event) {
        const auto info = static_cast<AnimationFrame::DisplayedEventInfo*>(event->getUserData());
        line("cue %d on %s, frame %d", info->userInfo->at("cue").asInt(), labelOf(info->target),
             animate->getCurrentFrameIndex());
        if (rng().chance(10)) actor->stopAllActions();
        if (rng().chance(10) && restarts-- > 0) actor->runAction(animate->reverse());
    });
    actor->runAction(rng().chance(50) ? static_cast<Action*>(animate) : Repeat::create(animate, 2));
    play(50);
    events->removeCustomEventListeners(AnimationFrameDisplayedNotification);
}

ActionInterval* anyInterval() { return asInterval(intervalLeaf(rng().below(kIntervalKinds)).action); }

template <class Group>
Group* fromList(FiniteTimeAction* first, ...) {
    va_list others;
    va_start(others, first);
    Group* made = Group::createWithVariableList(first, others);
    va_end(others);
    return made;
}

// As the script bindings make an action: constructed empty, then initialised.
template <class T, class... Args>
T* initialised(Args... args) {
    T* action = pooled(new T());
    action->initWithDuration(args...);
    return action;
}

Action* otherOverload(int kind) {
    const float d = duration();
    const Vec2 p = point(), s = point(3);
    ActionInterval *first = anyInterval(), *second = anyInterval();
    switch (kind) {
    case 0: return ScaleTo::create(d, s.x, s.y, p.x);
    case 1: return ScaleBy::create(d, s.x, s.y)->reverse();
    case 2: return TintTo::create(d, Color3B(1, 128, 255));
    case 3: return initialised<MoveBy>(d, p);
    case 4: return initialised<MoveTo>(d, p);
    case 5: return initialised<RotateBy>(d, p.x);
    case 6: return initialised<FadeIn>(d, uint8_t(7));
    case 7: return fromList<Sequence>(first, second, DelayTime::create(d), nullptr);
    case 8: return fromList<Spawn>(first, second, DelayTime::create(d), nullptr);
    case 9: return EaseRateAction::create(first, s.x);
    case 10: return Speed::create(MoveBy::create(d, p), s.x)->reverse()->clone();
    case 11: return RepeatForever::create(RotateBy::create(d, p.x))->reverse()->clone();
#if RELEASE_FROM(12, 0)
    case 12: return Follow::createWithOffset(addActor(), s.x, s.y, Rect(p.x, p.y, 900, 200))->reverse()->clone();
#else
    case 12: return Follow::create(addActor(), Rect(p.x, p.y, 900, 200))->reverse()->clone();
#endif
    case 13: return Repeat::create(first, 0);
    default: return RemoveSelf::create(s.x > 0)->reverse()->clone();
    }
}

void overloads() {
    Actor* actor = addActor();
    actor->runAction(otherOverload(current().number % 15));
    play(40);
#if RELEASE_FROM(12, 0)  // Earlier releases refuse nothing, and crash later.
    line("refused %d %d %d %d", !JumpBy::create(1, Vec2(), 1, -1), !Blink::create(1, -1),
         !Sequence::create(Vector<FiniteTimeAction*>()), !Spawn::createWithTwoActions(Show::create(), nullptr));
#endif
}

// Setters that change an action which is running.
void edits() {
    Actor* actor = addActor();
    Actor* other = addActor();
    const auto run = [&](Action* action) { actor->runAction(keep(action)); };
    const auto started = [&] {
        ActionInterval* inner = MoveBy::create(0.2f, point());
        inner->startWithTarget(actor);
        return inner;
    };
    auto rate = EaseInOut::create(RotateBy::create(1, 90), 2);
    auto elastic = EaseElasticOut::create(SkewBy::create(1, 10, 20));
    auto speed = Speed::create(anyInterval(), 1);
    auto repeat = Repeat::create(MoveBy::create(0.2f, point()), 4);
    auto forever = RepeatForever::create(anyInterval());
    auto spline = CardinalSplineBy::create(1, path(), 0);
    auto targeted = TargetedAction::create(actor, FadeOut::create(0.2f));
    auto follow = Follow::create(other, Rect(0, 0, 900, 900));
    auto orbit = OrbitCamera::create(1, NAN, 1, NAN, 40, NAN, 20);
    for (Action* action : std::vector<Action*>{rate, elastic, speed, repeat, forever, spline, follow, orbit})
        run(action);
    run(RepeatForever::create(targeted));
    play(15, [&] {
        const Vec2 v = point(2);
        switch (rng().below(14)) {
        case 0: rate->setRate(std::abs(v.x)); break;
        case 1: elastic->setPeriod(v.x); break;
        case 2: speed->setInnerAction(started()); break;
        case 3: repeat->setInnerAction(started()); break;
        case 4: forever->setInnerAction(started()); break;
        case 5: spline->setPoints(path()); break;
        case 6: spline->getPoints()->addControlPoint(v); break;
        case 7: targeted->setForcedTarget(other); break;
        case 8: follow->setBoundarySet(v.x > 0); break;
        case 9:
            if (orbit->getTarget()) orbit->setCenter(Vec3(v.x, v.y, 0));
            break;
        case 10:
            if (orbit->getTarget()) orbit->setEye(Vec3(v.x, v.y, 1));
            break;
        case 11:
            if (orbit->getTarget()) orbit->setUp(Vec3(v.x, 1, v.y));
            break;
        }
        float radius, zenith, azimuth;
        orbit->sphericalRadius(&radius, &zenith, &azimuth);
        line("orbit %s", numbers({radius, zenith, azimuth, orbit->getUp().x}).c_str());
    });
}

void curves() {
    using namespace tweenfunc;
    const float edges[] = {0, 0.5f, 1, -0.0f, NAN, INFINITY};
    const float t =
        current().number < 6 ? edges[current().number] : static_cast<float>(rng().between(-200, 1200)) / 1000;
    float p[8];
    for (float& parameter : p) parameter = rng().real(-2, 3);
    for (int type = CUSTOM_EASING; type <= Bounce_EaseInOut + 1; ++type) {
        line("tween %d %s", type, numbers({tweenTo(t, static_cast<TweenType>(type), p)}).c_str());
        if (type != CUSTOM_EASING)
            line("default %s", numbers({tweenTo(t, static_cast<TweenType>(type), nullptr)}).c_str());
    }
#define THREE(name) name##In, name##Out, name##InOut
    for (auto curve : {linear, THREE(quadratic), THREE(sineEase), THREE(quadEase), THREE(cubicEase), THREE(quartEase),
                       THREE(quintEase), THREE(expoEase), THREE(circEase), THREE(backEase), THREE(bounceEase)})
        line("curve %s", numbers({curve(t)}).c_str());
    for (auto curve : {THREE(ease), THREE(elasticEase)})
        line("tuned %s", numbers({curve(t, p[0]), curve(t, 0)}).c_str());
#undef THREE
    Vec2 points[] = {{p[0], p[1]}, {p[2], p[3]}, {p[4], p[5]}, {p[6], p[7]}};
    const Vec2 at = ccCardinalSplineAt(points[0], points[1], points[2], points[3], p[0], t);
    float from = p[0] * 400, by = 0;
    RotateTo::create(1, 0)->calculateAngles(from, by, p[1] * 400);
    line("others %s", numbers({customEase(t, p), customEase(t, nullptr), bezieratFunction(p[0], p[1], p[2], p[3], t),
                               at.x, at.y, from, by})
                          .c_str());
}

// Shows which of its virtual functions the manager itself calls.
class Overseer : public LoudManager {
#if RELEASE_FROM(16, 0)
public:
    void removeAllActionsFromTarget(Node* target) override {
        line("manager clears %s", labelOf(target));
        ActionManager::removeAllActionsFromTarget(target);
    }
    void pauseTarget(Node* target) override {
        line("manager pauses %s", labelOf(target));
        ActionManager::pauseTarget(target);
    }
    void resumeTarget(Node* target) override {
        line("manager resumes %s", labelOf(target));
        ActionManager::resumeTarget(target);
    }
    void update(float dt) override { ActionManager::update(dt / 2); }
#endif
};

// Three managers, on one scheduler, whose nodes move between them; and a fourth that dies with its actions.
void managers() {
    Scheduler* scheduler = Director::getInstance()->getScheduler();
    ActionManager* const all[] = {manager(), keep(pooled(new Overseer())), keep(pooled(new ActionManager()))};
    scheduler->scheduleUpdate(all[1], rng().between(-1, 1), false);
    scheduler->scheduleUpdate(all[2], rng().between(-1, 1), false);
    ActionManager* mortal = new ActionManager();
    for (int count = 0; count < 4; ++count) mortal->addAction(root(1, anyLeaf), addActor(), false);
    play(40, [&] {
        Actor* actor = anyActor();
        ActionManager* chosen = all[rng().below(3)];
        switch (rng().below(12)) {
        case 0:
        case 1:
        case 2: actor->setActionManager(chosen); break;
        case 3: chosen->removeAllActions(); break;
        case 4: chosen->resumeTargets(chosen->pauseAllRunningActions()); break;
        case 5: chosen->addAction(root(1, anyLeaf), actor, rng().chance(30)); break;
        case 6: mortal->update(0.1f); break;
        default: actor->runAction(root(2, anyLeaf));
        }
#if RELEASE_FROM(15, 1)
        line("running %d", static_cast<int>(chosen->getNumberOfRunningActions()));
#endif
    });
    mortal->release();
    play(1);
    for (ActionManager* extra : {all[1], all[2]}) {
        scheduler->unscheduleUpdate(extra);
        extra->removeAllActions();
    }
}

// Actions that start timers, and timers that start actions.
void timers() {
    Actor* actor = addActor();
    const float interval = duration(), delay = duration();
    const unsigned repeats = static_cast<unsigned>(rng().below(4));
    const auto arm = [=] {
        actor->schedule(
            [=](float dt) {
                line("timer %s", numbers({dt}).c_str());
                actor->runAction(anyLeaf().action);
            },
            interval, repeats, delay, "timer");
    };
    actor->runAction(Repeat::create(Sequence::createWithTwoActions(callback(arm), anyInterval()), 2));
    play(60, [=] {
        if (rng().chance(10)) rng().chance(30) ? actor->pause() : actor->resume();
    });
}

// A long Sequence is a chain of short ones. Game code may hold any of them, and call it at any moment.
void longLists() {
    Actor* actor = addActor();
    std::vector<ActionInterval*> chains;
    int callsLeft = rng().below(3) * 6;
    const auto meddle = [&] {
        if (!rng().chance(8) || callsLeft-- <= 0) return;
        ActionInterval* chain = chains[static_cast<size_t>(rng().below(static_cast<int>(chains.size())))];
        switch (rng().below(7)) {
        case 0: return chain->update(rng().real(0, 1));
        case 1: return chain->step(rng().real(0, 1));
        case 2: return chain->startWithTarget(actor);
        case 3: return chain->stop();
        case 4: return chain->setDuration(rng().real(0, 1));
        case 5: return actor->stopAllActions(), void(actor->runAction(chain));
        default: addActor()->runAction(chain);
        }
    };
    const auto step = [&](int index) -> FiniteTimeAction* {
        if (rng().chance(20)) return callback(meddle);
        if (index > 2 && rng().chance(5)) return chains[static_cast<size_t>(rng().below(std::min(index, 6)))];
        return ActionFloat::create(rng().real(0, 1) / 4, 0, 1,
                                   [=](float t) { line("step %d at %s", index, numbers({t}).c_str()), meddle(); });
    };
    const int appendPercent = rng().below(3) * 50;
    ActionInterval* list = DelayTime::create(duration());
    for (int index = 0, count = rng().between(4, 30); index < count; ++index) {
        FiniteTimeAction* next = step(index);
        list = keep(rng().chance(appendPercent) ? Sequence::createWithTwoActions(list, next)
                                                : Sequence::createWithTwoActions(next, list));
        // The original leaves some fields of an action uninitialised until it starts.
        next->startWithTarget(actor);
        list->startWithTarget(actor);
        chains.push_back(list);
    }
    if (rng().chance(30)) list = kEases[rng().below(kEaseKinds)](list);
    actor->runAction(keep(rng().chance(30) ? RepeatForever::create(list) : list));
    play(120, meddle);
}

// The JavaScript binding sees every update, and may make it in the action's place.
void scripted() {
    const ScriptEngine::Namer nameOf = [](Ref* object) -> std::string {
        auto timed = dynamic_cast<FiniteTimeAction*>(object);
        return timed ? "action of " + numbers({timed->getDuration()}) : "";
    };
    Actor* actor = addActor();
    ScriptEngine::install(kScriptTypeNone, nameOf);
    FiniteTimeAction* native = tree(1, anyLeaf).action;
    ScriptEngine::install(rng().chance(85) ? kScriptTypeJavascript : kScriptTypeLua, nameOf, rng().below(2) * 20);
    actor->runAction(root(3, gameLeaf));
    actor->runAction(Sequence::createWithTwoActions(anyInterval(), native));
    play(50);
    ScriptEngine::install(kScriptTypeNone, nameOf);
}

#if COCOS2D_VERSION < 0x00040000
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

class Receiver : public Ref {
public:
    ~Receiver() override { line("receiver destroyed"); }
    void plain() { line("selector, refs %u", getReferenceCount()); }
    void withNode(Node* node) { line("selector on %s", labelOf(node)); }
    void withData(Node* node, void* data) { line("selector on %s with data %d", labelOf(node), data == this); }
    void withObject(Ref* object) { line("selector with object, refs %u", object->getReferenceCount()); }
};

Made selectorLeaf() {
    Receiver* receiver = pooled(new Receiver());
    switch (rng().below(6)) {
    case 0: return {CallFunc::create(receiver, callfunc_selector(Receiver::plain)), true};
    case 1: return {CallFuncN::create(receiver, callfuncN_selector(Receiver::withNode)), true};
    case 2: return {__CCCallFuncND::create(receiver, callfuncND_selector(Receiver::withData), receiver), true};
    case 3:
        return {__CCCallFuncO::create(receiver, callfuncO_selector(Receiver::withObject), pooled(new Receiver())),
                true};
    default: return anyLeaf();
    }
}

void selectors() {
    Actor* actor = addActor();
    actor->runAction(root(3, selectorLeaf));
    play(50);
}

#if RELEASE_FROM(17, 1)
void loadingBar() {
    ui::LoadingBar* bar = ui::LoadingBar::create();
    scene()->addChild(bar);
    bar->setPercent(rng().real(0, 100));
    const float d = duration();
    const Vec2 ends = point(120);
    bar->runAction(
        Sequence::create(ProgressTo::create(d, ends.x), ProgressFromTo::create(d, ends.x, ends.y)->reverse(), nullptr));
    play(40, [=] { line("bar %s", numbers({bar->getPercent()}).c_str()); });
}
#endif
#endif

}  // namespace

int scenario_main(int argc, char** argv) {
    return runSuites(argc, argv,
                     {
                         {"frame-events", frameEvents},
                         {"overloads", overloads},
                         {"edits", edits},
                         {"curves", curves},
                         {"managers", managers},
                         {"timers", timers},
                         {"scripted", scripted},
                         {"long-lists", longLists},
#if COCOS2D_VERSION < 0x00040000
                         {"selectors", selectors},
#if RELEASE_FROM(17, 1)
                         {"loading-bar", loadingBar},
#endif
#endif
                     },
                     clearStage);
}
