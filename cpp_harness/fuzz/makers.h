// Actions and scenes of every class, from any arguments that compile.
#pragma once

#include "objects.h"

namespace fuzz {

inline Node* anyNode() {
    const int choice = below(32);
    return choice < 27 ? world().nodes[choice % kNodes] : choice < 31 ? world().scenes[choice % kScenes] : nullptr;
}

inline PointArray* path() {
    PointArray* points = PointArray::create(0);
    for (int count = below(5); count > 0; --count) points->addControlPoint(point());
    return below(16) == 15 ? nullptr : points;
}

inline Animation* animation() {
    Vector<AnimationFrame*> frames;
    for (int count = below(4); count > 0; --count) {
        const ValueMap info = flag() ? ValueMap{{"cue", Value(1)}} : ValueMap();
        frames.pushBack(AnimationFrame::create(SpriteFrame::createWithTexture(nullptr, Rect()), number(), info));
    }
    const float delay = number();
    Animation* made = Animation::create(frames, delay, static_cast<unsigned>(below(4)));
    made->setRestoreOriginalFrame(flag());
    return below(16) == 15 ? nullptr : made;
}

// An object of a subclass, initialised as its base's `create` would.
#define FUZZ_SUBCLASS(Base, init)                  \
    [&]() -> Action* {                             \
        Base* made = pooled(new Subclass<Base>()); \
        return made->init ? made : nullptr;        \
    }()

inline Action* leaf() {
    const int kind = below(48), count = below(5) - 1;
    const float d = number(), x = number();
    const Vec2 p(x, 10);
    const ccBezierConfig curve{p, p * 2, -p};
    switch (kind) {
    case 0: return MoveBy::create(d, p);
    case 1: return MoveTo::create(d, p);
    case 2: return count > 0 ? RotateBy::create(d, x, x * count) : RotateBy::create(d, Vec3(x, 1, 2));
    case 3: return count > 0 ? RotateTo::create(d, x, x * count) : RotateTo::create(d, Vec3(x, 1, 2));
    case 4: return ScaleTo::create(d, x);
    case 5: return ScaleBy::create(d, x, 2);
    case 6: return SkewTo::create(d, x, 1);
    case 7: return SkewBy::create(d, x, 1);
    case 8: return ResizeTo::create(d, Size(p));
    case 9: return ResizeBy::create(d, Size(p));
    case 10: return JumpBy::create(d, p, x, count);
    case 11: return JumpTo::create(d, p, x, count);
    case 12: return BezierBy::create(d, curve);
    case 13: return BezierTo::create(d, curve);
    case 14: return CardinalSplineTo::create(d, path(), x);
    case 15: return CardinalSplineBy::create(d, path(), x);
    case 16: return CatmullRomTo::create(d, path());
    case 17: return CatmullRomBy::create(d, path());
    case 18: return Blink::create(d, count);
    case 19: return FadeTo::create(d, 7);
    case 20: return FadeIn::create(d);
    case 21: return FadeOut::create(d);
    case 22: return TintTo::create(d, 0, 128, 255);
    case 23: return TintBy::create(d, -300, 5, 32767);
    case 24: return DelayTime::create(d);
    case 25: return Animate::create(animation());
    case 26: return ActionTween::create(d, kTweenKey, x, 1);
    case 27: return count > 0 ? static_cast<Action*>(ProgressTo::create(d, x)) : ProgressFromTo::create(d, x, 50);
    case 28: return OrbitCamera::create(d, x, 1, x, 90, x, 0);
    case 29: return Follow::create(anyNode(), Rect(p, Size(d, 500)));
    case 30: return count > 0 ? static_cast<Action*>(Show::create()) : Hide::create();
    case 31: return ToggleVisibility::create();
    case 32: return count > 0 ? static_cast<Action*>(FlipX::create(true)) : FlipY::create(true);
    case 33: return Place::create(p);
    case 34: return RemoveSelf::create(count > 0);
    case 35: return pooled(new Custom(d));
    case 36: return FUZZ_SUBCLASS(MoveBy, initWithDuration(d, p));
    case 37: return FUZZ_SUBCLASS(CatmullRomBy, initWithDuration(d, path()));
    case 38: return FUZZ_SUBCLASS(FadeIn, initWithDuration(d, 255));
    case 39: return ActionFloat::create(d, 0, x, callback());
    case 40: return CallFuncN::create(callback());
    case 41: return CallFunc::create(nullptr);
    default: return CallFunc::create(callback());
    }
}

inline Action* eased(ActionInterval* inner) {
    const float tuning = number();
    switch (below(8)) {
    case 0: return EaseBackOut::create(inner);
    case 1: return EaseBackIn::create(inner);
    case 2: return EaseElasticInOut::create(inner, tuning);
    case 3: return EaseIn::create(inner, tuning);
    case 4: return EaseBounceOut::create(inner);
    case 5: return EaseExponentialIn::create(inner);
    case 6: return EaseCircleActionInOut::create(inner);
    }
    EaseBezierAction* ease = EaseBezierAction::create(inner);
    if (ease) ease->setBezierParamer(tuning, 2, -1, 1);
    return ease;
}

const unsigned kHeaviest = 300;

// An action of the world's, which is then shared, or a new one.
inline Weighed part() {
    const Weighed kept = flag() ? oneOf(world().actions) : Weighed{};
    return kept.action ? kept : Weighed{leaf(), 1};
}

template <class T>
T* as(const Weighed& weighed) {
    return dynamic_cast<T*>(weighed.action.get());
}

inline Weighed composite() {
    const int kind = below(18);
    const Weighed one = part(), two = part();
    FiniteTimeAction *first = as<FiniteTimeAction>(one), *second = as<FiniteTimeAction>(two);
    ActionInterval* interval = as<ActionInterval>(one);
    const unsigned times = static_cast<unsigned>(below(5)), wrapped = one.weight + 1, both = wrapped + two.weight;
    Vector<FiniteTimeAction*> list;
    for (unsigned index = 0; index < times * 2 && first && second; ++index) list.pushBack(index % 2 ? second : first);
    switch (kind) {
    case 0: return {Sequence::createWithTwoActions(first, second), both};
    case 1: return {Spawn::createWithTwoActions(first, second), both};
    case 2: return {Sequence::create(first, second, nullptr), both};
    case 3: return {Sequence::create(list), both * times};
    case 4: return {Spawn::create(list), both * times};
    case 16: {
        list.clear();
        for (int count = 6; count > 0; --count) list.pushBack(count % 3 || !first ? DelayTime::create(0.1f) : first);
        if (second) list.insert(times, second);
        return {Sequence::create(list), both * 2};
    }
    case 5: return {Repeat::create(first, times), wrapped * (times + 1)};
    case 6: return {RepeatForever::create(interval), wrapped * 20};
    case 7: return {Speed::create(interval, number()), wrapped};
    case 8: return {ReverseTime::create(first), wrapped};
    case 9: return {TargetedAction::create(anyNode(), first), wrapped};
    case 10: return {eased(interval), wrapped};
    case 11: return {one.action ? one.action->clone() : nullptr, one.weight};
    case 12: return {one.action ? one.action->reverse() : nullptr, one.weight};
    case 13: return {FUZZ_SUBCLASS(Sequence, initWithTwoActions(first, second)), both};
    case 14: return {FUZZ_SUBCLASS(EaseSineIn, initWithAction(interval)), wrapped};
    case 15: return {FUZZ_SUBCLASS(Repeat, initWithAction(first, times)), wrapped * (times + 1)};
    default: return one;
    }
}

inline Weighed anyAction() {
    const Weighed made = flag() ? composite() : part();
    return made.weight <= kHeaviest ? made : Weighed{};
}

// A game's transition, which holds itself for as long as its callback lives.
class Wipe : public TransitionScene {
public:
    static Scene* create(float seconds, Scene* scene) { return standin::createTimed<Wipe>(seconds, scene); }
    void onEnter() override {
        TransitionScene::onEnter();
        const RefPtr<Wipe> self = this;
        _inScene->runAction(
            Sequence::create(DelayTime::create(_duration), CallFunc::create([self] { self->finish(); }), nullptr));
    }
};

template <class Transition>
Scene* through(float seconds, Scene* scene) {
    return Transition::create(seconds, scene);
}

inline RefPtr<Scene> anyScene(int transitions = 2) {
    static Scene* (*const kinds[])(float, Scene*) = {
        through<TransitionFade>,       through<TransitionMoveInL>,         through<TransitionSlideInT>,
        through<TransitionShrinkGrow>, through<TransitionRotoZoom>,        through<TransitionJumpZoom>,
        through<TransitionFlipX>,      through<TransitionZoomFlipAngular>, through<Wipe>,
    };
    const int source = below(8), slot = below(kScenes);
    if (source < 3 || (source > 4 && transitions == 0)) return world().scenes[slot] = pooled(new Screen(slot));
    if (source == 3) return world().scenes[slot];
    if (source == 4) {
        Scene* running = director()->getRunningScene();
        return running && running->getReferenceCount() > 0 ? running : nullptr;
    }
    const RefPtr<Scene> incoming = anyScene(transitions - 1);
    const float seconds = number();
    return oneOf(kinds)(seconds, incoming);
}

}  // namespace fuzz
