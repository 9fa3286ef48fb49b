// Makes the actions that Rust asks for, through the engine's own `create` functions.
#include "action_classes.h"

namespace ccrs_adapter {
namespace {

using namespace cocos2d;

// Rust passes only actions of the class that each function takes.
template <class T>
T* part(const Arguments& arguments, int index = 0) {
    return static_cast<T*>(arguments.parts[index]);
}

#if CCRS_MOVES_ActionEase
Action* createEase(Curve curve, ActionInterval* inner, const float* n) {
#define CCRS_CREATE_PLAIN(Type, name) case Curve::name: return Type::create(inner);
#define CCRS_CREATE_TUNED(Type, name) case Curve::name: return Type::create(inner, n[0]);
    switch (curve) {
        CCRS_PLAIN_EASES(CCRS_CREATE_PLAIN)
        CCRS_RATE_EASES(CCRS_CREATE_TUNED)
        CCRS_ELASTIC_EASES(CCRS_CREATE_TUNED)
        CCRS_CREATE_PLAIN(EaseQuadraticActionIn, QuadIn)
        CCRS_CREATE_PLAIN(EaseQuadraticActionOut, QuadOut)
        CCRS_CREATE_PLAIN(EaseQuadraticActionInOut, QuadInOut)
    case Curve::Linear: return EaseRateAction::create(inner, 1);
    case Curve::Bezier: break;
    }
    EaseBezierAction* ease = EaseBezierAction::create(inner);
    if (ease) ease->setBezierParamer(n[0], n[1], n[2], n[3]);
    return ease;
}
#endif

#if CCRS_MOVES_Animate
Action* createAnimate(Animate* source, bool reversed) {
    Animation* animation = source->getAnimation();
    if (!reversed) return Animate::create(animation->clone());
    Vector<AnimationFrame*> frames(animation->getFrames().size());
    for (ssize_t index = animation->getFrames().size(); index-- > 0;) frames.pushBack(animation->getFrames().at(index)->clone());
    Animation* backwards = Animation::create(frames, animation->getDelayPerUnit(), animation->getLoops());
    backwards->setRestoreOriginalFrame(animation->getRestoreOriginalFrame());
    return Animate::create(backwards);
}
#endif

}  // namespace

#define CCRS_CREATE(Type, ...) case Kind::Type: return Type::create(__VA_ARGS__);
// A class that has stayed in C++ may have another `create`. Those that other classes make are taken on trust.
#define CCRS_CREATE_OWN(Type, ...) CCRS_IF(CCRS_MOVES_##Type, case Kind::Type: return Type::create(__VA_ARGS__);)

Action* create(const Arguments* arguments) {
    const Arguments& a = *arguments;
    const float d = a.duration;
    const float* n = a.numbers;
    const Vec2 v2(n[0], n[1]);
    const Vec3 v3(n[0], n[1], n[2]);
    switch (a.of.kind) {
#if CCRS_MOVES_Sequence || CCRS_MOVES_Spawn
    case Kind::Padding: return createPadding();
#endif
    case Kind::Sequence: return Sequence::createWithTwoActions(part<FiniteTimeAction>(a), part<FiniteTimeAction>(a, 1));
    case Kind::Spawn: return Spawn::createWithTwoActions(part<FiniteTimeAction>(a), part<FiniteTimeAction>(a, 1));
        CCRS_CREATE_OWN(Repeat, part<FiniteTimeAction>(a), static_cast<unsigned int>(a.count))
        CCRS_CREATE_OWN(RepeatForever, part<ActionInterval>(a))
        CCRS_CREATE_OWN(Speed, part<ActionInterval>(a), n[0])
        CCRS_CREATE(ReverseTime, part<FiniteTimeAction>(a))
        CCRS_CREATE_OWN(TargetedAction, a.node, part<FiniteTimeAction>(a))
        CCRS_IF_MOVES(ActionEase, case Kind::Ease: return createEase(a.of.curve, part<ActionInterval>(a), n);)
        CCRS_CREATE_OWN(MoveBy, d, v3)
        CCRS_CREATE_OWN(MoveTo, d, v3)
        CCRS_CREATE_OWN(JumpBy, d, v2, n[2], a.count)
        CCRS_CREATE_OWN(JumpTo, d, v2, n[2], a.count)
        CCRS_CREATE_OWN(BezierBy, d, ccBezierConfig{v2, Vec2(n[2], n[3]), Vec2(n[4], n[5])})
        CCRS_CREATE_OWN(BezierTo, d, ccBezierConfig{v2, Vec2(n[2], n[3]), Vec2(n[4], n[5])})
        CCRS_IF_MOVES(Follow, case Kind::Follow: return Follow::createWithOffset(a.node, n[0], n[1], cocos2d::Rect(n[2], n[3], n[4], n[5]));)
        CCRS_IF_MOVES(RotateTo, case Kind::RotateTo: return a.count ? RotateTo::create(d, v3) : RotateTo::create(d, n[0], n[1]);)
        CCRS_IF_MOVES(RotateBy, case Kind::RotateBy: return a.count ? RotateBy::create(d, v3) : RotateBy::create(d, n[0], n[1]);)
        CCRS_CREATE_OWN(ScaleTo, d, n[0], n[1], n[2])
        CCRS_CREATE_OWN(ScaleBy, d, n[0], n[1], n[2])
        CCRS_CREATE_OWN(SkewTo, d, n[0], n[1])
        CCRS_CREATE_OWN(SkewBy, d, n[0], n[1])
        CCRS_CREATE_OWN(ResizeTo, d, cocos2d::Size(n[0], n[1]))
        CCRS_CREATE_OWN(ResizeBy, d, cocos2d::Size(n[0], n[1]))
        CCRS_CREATE_OWN(Blink, d, a.count)
        CCRS_CREATE_OWN(FadeTo, d, static_cast<uint8_t>(n[0]))
        CCRS_CREATE(FadeIn, d)
        CCRS_CREATE(FadeOut, d)
        CCRS_CREATE_OWN(TintTo, d, static_cast<uint8_t>(n[0]), static_cast<uint8_t>(n[1]), static_cast<uint8_t>(n[2]))
        CCRS_CREATE_OWN(TintBy, d, static_cast<int16_t>(n[0]), static_cast<int16_t>(n[1]), static_cast<int16_t>(n[2]))
        CCRS_CREATE(DelayTime, d)
        CCRS_IF_MOVES(Animate, case Kind::Animate: return createAnimate(part<Animate>(a), a.count != 0);)
        CCRS_CREATE_OWN(ActionFloat, d, n[0], n[1], part<ActionFloat>(a)->*CCRS_MEMBER(ActionFloat, _callback))
        CCRS_CREATE_OWN(ActionTween, d, part<ActionTween>(a)->*CCRS_MEMBER(ActionTween, _key), n[0], n[1])
        CCRS_CREATE_OWN(ProgressTo, d, n[0])
        CCRS_CREATE_OWN(ProgressFromTo, d, n[0], n[1])
        CCRS_IF_MOVES(ActionCamera, case Kind::ActionCamera: return pooledIf(true, new ActionCamera());)
        CCRS_CREATE_OWN(OrbitCamera, d, n[0], n[1], n[2], n[3], n[4], n[5])
    case Kind::Show: return Show::create();
    case Kind::Hide: return Hide::create();
    case Kind::ToggleVisibility: return ToggleVisibility::create();
        CCRS_CREATE_OWN(RemoveSelf, a.count != 0)
        CCRS_CREATE_OWN(FlipX, a.count != 0)
        CCRS_CREATE_OWN(FlipY, a.count != 0)
        CCRS_CREATE_OWN(Place, v2)
    default: return static_cast<void>(v2), static_cast<void>(v3), nullptr;
    }
}

Action* createSpline(const Arguments* arguments, const Pair* points, size_t count) {
    PointArray* path = PointArray::create(static_cast<ssize_t>(count));
    for (size_t index = 0; index < count; ++index) path->addControlPoint(vec2(points[index]));
    switch (arguments->of.kind) {
        CCRS_CREATE_OWN(CardinalSplineTo, arguments->duration, path, arguments->numbers[0])
        CCRS_CREATE_OWN(CardinalSplineBy, arguments->duration, path, arguments->numbers[0])
        CCRS_CREATE_OWN(CatmullRomTo, arguments->duration, path)
        CCRS_CREATE_OWN(CatmullRomBy, arguments->duration, path)
    default: return nullptr;
    }
}

}  // namespace ccrs_adapter
