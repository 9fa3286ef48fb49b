// Generated from description/ by scripts/generate. Do not edit.
#include "engine_classes.h"
#include "creation.h"

namespace ccrs_adapter {

Class recognise(cocos2d::Action* action) {
#if CCRS_MOVES_Speed
    if (typeid(*action) == typeid(cocos2d::Speed)) return CCRS_CLASS(Speed);
#endif
#if CCRS_MOVES_Follow
    if (typeid(*action) == typeid(cocos2d::Follow)) return CCRS_CLASS(Follow);
#endif
#if CCRS_MOVES_Sequence
    if (typeid(*action) == typeid(cocos2d::Sequence)) return CCRS_CLASS(Sequence);
#endif
#if CCRS_MOVES_Spawn
    if (typeid(*action) == typeid(cocos2d::Spawn)) return CCRS_CLASS(Spawn);
#endif
#if CCRS_MOVES_Repeat
    if (typeid(*action) == typeid(cocos2d::Repeat)) return CCRS_CLASS(Repeat);
#endif
#if CCRS_MOVES_RepeatForever
    if (typeid(*action) == typeid(cocos2d::RepeatForever)) return CCRS_CLASS(RepeatForever);
#endif
#if CCRS_MOVES_ReverseTime
    if (typeid(*action) == typeid(cocos2d::ReverseTime)) return CCRS_CLASS(ReverseTime);
#endif
#if CCRS_MOVES_TargetedAction
    if (typeid(*action) == typeid(cocos2d::TargetedAction)) return CCRS_CLASS(TargetedAction);
#endif
#if CCRS_MOVES_RotateTo
    if (typeid(*action) == typeid(cocos2d::RotateTo)) return CCRS_CLASS(RotateTo);
#endif
#if CCRS_MOVES_RotateBy
    if (typeid(*action) == typeid(cocos2d::RotateBy)) return CCRS_CLASS(RotateBy);
#endif
#if CCRS_MOVES_MoveBy
    if (typeid(*action) == typeid(cocos2d::MoveBy)) return CCRS_CLASS(MoveBy);
#endif
#if CCRS_MOVES_MoveTo
    if (typeid(*action) == typeid(cocos2d::MoveTo)) return CCRS_CLASS(MoveTo);
#endif
#if CCRS_MOVES_SkewTo
    if (typeid(*action) == typeid(cocos2d::SkewTo)) return CCRS_CLASS(SkewTo);
#endif
#if CCRS_MOVES_SkewBy
    if (typeid(*action) == typeid(cocos2d::SkewBy)) return CCRS_CLASS(SkewBy);
#endif
#if CCRS_MOVES_JumpBy
    if (typeid(*action) == typeid(cocos2d::JumpBy)) return CCRS_CLASS(JumpBy);
#endif
#if CCRS_MOVES_JumpTo
    if (typeid(*action) == typeid(cocos2d::JumpTo)) return CCRS_CLASS(JumpTo);
#endif
#if CCRS_MOVES_BezierBy
    if (typeid(*action) == typeid(cocos2d::BezierBy)) return CCRS_CLASS(BezierBy);
#endif
#if CCRS_MOVES_BezierTo
    if (typeid(*action) == typeid(cocos2d::BezierTo)) return CCRS_CLASS(BezierTo);
#endif
#if CCRS_MOVES_ScaleTo
    if (typeid(*action) == typeid(cocos2d::ScaleTo)) return CCRS_CLASS(ScaleTo);
#endif
#if CCRS_MOVES_ScaleBy
    if (typeid(*action) == typeid(cocos2d::ScaleBy)) return CCRS_CLASS(ScaleBy);
#endif
#if CCRS_MOVES_Blink
    if (typeid(*action) == typeid(cocos2d::Blink)) return CCRS_CLASS(Blink);
#endif
#if CCRS_MOVES_FadeTo
    if (typeid(*action) == typeid(cocos2d::FadeTo)) return CCRS_CLASS(FadeTo);
#endif
#if CCRS_MOVES_FadeIn
    if (typeid(*action) == typeid(cocos2d::FadeIn)) return CCRS_CLASS(FadeIn);
#endif
#if CCRS_MOVES_FadeOut
    if (typeid(*action) == typeid(cocos2d::FadeOut)) return CCRS_CLASS(FadeOut);
#endif
#if CCRS_MOVES_TintTo
    if (typeid(*action) == typeid(cocos2d::TintTo)) return CCRS_CLASS(TintTo);
#endif
#if CCRS_MOVES_TintBy
    if (typeid(*action) == typeid(cocos2d::TintBy)) return CCRS_CLASS(TintBy);
#endif
#if CCRS_MOVES_DelayTime
    if (typeid(*action) == typeid(cocos2d::DelayTime)) return CCRS_CLASS(DelayTime);
#endif
#if CCRS_MOVES_Animate
    if (typeid(*action) == typeid(cocos2d::Animate)) return CCRS_CLASS(Animate);
#endif
#if CCRS_MOVES_Show
    if (typeid(*action) == typeid(cocos2d::Show)) return CCRS_CLASS(Show);
#endif
#if CCRS_MOVES_Hide
    if (typeid(*action) == typeid(cocos2d::Hide)) return CCRS_CLASS(Hide);
#endif
#if CCRS_MOVES_ToggleVisibility
    if (typeid(*action) == typeid(cocos2d::ToggleVisibility)) return CCRS_CLASS(ToggleVisibility);
#endif
#if CCRS_MOVES_RemoveSelf
    if (typeid(*action) == typeid(cocos2d::RemoveSelf)) return CCRS_CLASS(RemoveSelf);
#endif
#if CCRS_MOVES_FlipX
    if (typeid(*action) == typeid(cocos2d::FlipX)) return CCRS_CLASS(FlipX);
#endif
#if CCRS_MOVES_FlipY
    if (typeid(*action) == typeid(cocos2d::FlipY)) return CCRS_CLASS(FlipY);
#endif
#if CCRS_MOVES_Place
    if (typeid(*action) == typeid(cocos2d::Place)) return CCRS_CLASS(Place);
#endif
#if CCRS_MOVES_CallFunc
    if (typeid(*action) == typeid(cocos2d::CallFunc)) return CCRS_CLASS(CallFunc);
#endif
#if CCRS_MOVES_CallFunc
    if (typeid(*action) == typeid(cocos2d::CallFuncN)) return CCRS_CLASS(CallFunc);
#endif
#if CCRS_MOVES_ActionEase
    if (typeid(*action) == typeid(cocos2d::EaseExponentialIn)) return CCRS_CURVED(Ease, ExpoIn);
#endif
#if CCRS_MOVES_ActionEase
    if (typeid(*action) == typeid(cocos2d::EaseExponentialOut)) return CCRS_CURVED(Ease, ExpoOut);
#endif
#if CCRS_MOVES_ActionEase
    if (typeid(*action) == typeid(cocos2d::EaseExponentialInOut)) return CCRS_CURVED(Ease, ExpoInOut);
#endif
#if CCRS_MOVES_ActionEase
    if (typeid(*action) == typeid(cocos2d::EaseSineIn)) return CCRS_CURVED(Ease, SineIn);
#endif
#if CCRS_MOVES_ActionEase
    if (typeid(*action) == typeid(cocos2d::EaseSineOut)) return CCRS_CURVED(Ease, SineOut);
#endif
#if CCRS_MOVES_ActionEase
    if (typeid(*action) == typeid(cocos2d::EaseSineInOut)) return CCRS_CURVED(Ease, SineInOut);
#endif
#if CCRS_MOVES_ActionEase
    if (typeid(*action) == typeid(cocos2d::EaseBounceIn)) return CCRS_CURVED(Ease, BounceIn);
#endif
#if CCRS_MOVES_ActionEase
    if (typeid(*action) == typeid(cocos2d::EaseBounceOut)) return CCRS_CURVED(Ease, BounceOut);
#endif
#if CCRS_MOVES_ActionEase
    if (typeid(*action) == typeid(cocos2d::EaseBounceInOut)) return CCRS_CURVED(Ease, BounceInOut);
#endif
#if CCRS_MOVES_ActionEase
    if (typeid(*action) == typeid(cocos2d::EaseBackIn)) return CCRS_CURVED(Ease, BackIn);
#endif
#if CCRS_MOVES_ActionEase
    if (typeid(*action) == typeid(cocos2d::EaseBackOut)) return CCRS_CURVED(Ease, BackOut);
#endif
#if CCRS_MOVES_ActionEase
    if (typeid(*action) == typeid(cocos2d::EaseBackInOut)) return CCRS_CURVED(Ease, BackInOut);
#endif
#if CCRS_MOVES_ActionEase
    if (typeid(*action) == typeid(cocos2d::EaseIn)) return CCRS_CURVED(Ease, RateIn);
#endif
#if CCRS_MOVES_ActionEase
    if (typeid(*action) == typeid(cocos2d::EaseOut)) return CCRS_CURVED(Ease, RateOut);
#endif
#if CCRS_MOVES_ActionEase
    if (typeid(*action) == typeid(cocos2d::EaseInOut)) return CCRS_CURVED(Ease, RateInOut);
#endif
#if CCRS_MOVES_ActionEase
    if (typeid(*action) == typeid(cocos2d::EaseElasticIn)) return CCRS_CURVED(Ease, ElasticIn);
#endif
#if CCRS_MOVES_ActionEase
    if (typeid(*action) == typeid(cocos2d::EaseElasticOut)) return CCRS_CURVED(Ease, ElasticOut);
#endif
#if CCRS_MOVES_ActionEase
    if (typeid(*action) == typeid(cocos2d::EaseElasticInOut)) return CCRS_CURVED(Ease, ElasticInOut);
#endif
#if CCRS_MOVES_CardinalSplineTo
    if (typeid(*action) == typeid(cocos2d::CardinalSplineTo)) return CCRS_CLASS(CardinalSplineTo);
#endif
#if CCRS_MOVES_CardinalSplineBy
    if (typeid(*action) == typeid(cocos2d::CardinalSplineBy)) return CCRS_CLASS(CardinalSplineBy);
#endif
#if CCRS_MOVES_CatmullRomTo
    if (typeid(*action) == typeid(cocos2d::CatmullRomTo)) return CCRS_CLASS(CatmullRomTo);
#endif
#if CCRS_MOVES_CatmullRomBy
    if (typeid(*action) == typeid(cocos2d::CatmullRomBy)) return CCRS_CLASS(CatmullRomBy);
#endif
#if CCRS_MOVES_ActionCamera
    if (typeid(*action) == typeid(cocos2d::ActionCamera)) return CCRS_CLASS(ActionCamera);
#endif
#if CCRS_MOVES_OrbitCamera
    if (typeid(*action) == typeid(cocos2d::OrbitCamera)) return CCRS_CLASS(OrbitCamera);
#endif
#if CCRS_MOVES_ProgressTo
    if (typeid(*action) == typeid(cocos2d::ProgressTo)) return CCRS_CLASS(ProgressTo);
#endif
#if CCRS_MOVES_ProgressFromTo
    if (typeid(*action) == typeid(cocos2d::ProgressFromTo)) return CCRS_CLASS(ProgressFromTo);
#endif
#if CCRS_MOVES_ActionTween
    if (typeid(*action) == typeid(cocos2d::ActionTween)) return CCRS_CLASS(ActionTween);
#endif
#if CCRS_MOVES_AccelDeccelAmplitude
    if (typeid(*action) == typeid(cocos2d::AccelDeccelAmplitude)) return CCRS_CLASS(AccelDeccelAmplitude);
#endif
#if CCRS_MOVES_AccelAmplitude
    if (typeid(*action) == typeid(cocos2d::AccelAmplitude)) return CCRS_CLASS(AccelAmplitude);
#endif
#if CCRS_MOVES_DeccelAmplitude
    if (typeid(*action) == typeid(cocos2d::DeccelAmplitude)) return CCRS_CLASS(DeccelAmplitude);
#endif
#if CCRS_MOVES_StopGrid
    if (typeid(*action) == typeid(cocos2d::StopGrid)) return CCRS_CLASS(StopGrid);
#endif
#if CCRS_MOVES_ReuseGrid
    if (typeid(*action) == typeid(cocos2d::ReuseGrid)) return CCRS_CLASS(ReuseGrid);
#endif
#if CCRS_MOVES_GridAction
    if (dynamic_cast<cocos2d::GridAction*>(action)) return CCRS_CLASS(GridEffect);
#endif
    if (dynamic_cast<cocos2d::ActionInstant*>(action)) return CCRS_CLASS(ForeignInstant);
    if (dynamic_cast<cocos2d::ActionInterval*>(action)) return CCRS_CLASS(ForeignInterval);
    return CCRS_CLASS(Foreign);
}

cocos2d::Action* make(const Arguments& arguments, Reader& reader) {
    using namespace cocos2d;
    switch (key(arguments.of.kind, arguments.of.curve)) {
#if CCRS_MOVES_Speed
    case key(Kind::Speed, Curve::Linear):
        { ActionInterval* action; reader.take(action); float speed; reader.take(speed); return Speed::create(action, speed); }
#endif
#if CCRS_MOVES_Follow
    case key(Kind::Follow, Curve::Linear):
        { Node* followed; reader.take(followed); cocos2d::Rect world; reader.take(world); return followWithoutOffset(followed, arguments.numbers); }
#endif
#if CCRS_MOVES_ActionInterval
    case key(Kind::Interval, Curve::Linear):
        { const float duration = arguments.duration; return ActionInterval::create(duration); }
#endif
    case key(Kind::Padding, Curve::Linear):
        { return createPadding(); }
    case key(Kind::Sequence, Curve::Linear):
        { FiniteTimeAction* first; reader.take(first); FiniteTimeAction* second; reader.take(second); return Sequence::createWithTwoActions(first, second); }
    case key(Kind::Spawn, Curve::Linear):
        { FiniteTimeAction* first; reader.take(first); FiniteTimeAction* second; reader.take(second); return Spawn::createWithTwoActions(first, second); }
#if CCRS_MOVES_Repeat
    case key(Kind::Repeat, Curve::Linear):
        { FiniteTimeAction* action; reader.take(action); unsigned times; reader.take(times); return Repeat::create(action, times); }
#endif
#if CCRS_MOVES_RepeatForever
    case key(Kind::RepeatForever, Curve::Linear):
        { ActionInterval* action; reader.take(action); return RepeatForever::create(action); }
#endif
    case key(Kind::ReverseTime, Curve::Linear):
        { FiniteTimeAction* action; reader.take(action); return ReverseTime::create(action); }
#if CCRS_MOVES_TargetedAction
    case key(Kind::TargetedAction, Curve::Linear):
        { Node* target; reader.take(target); FiniteTimeAction* action; reader.take(action); return TargetedAction::create(target, action); }
#endif
#if CCRS_MOVES_RotateTo
    case key(Kind::RotateTo, Curve::Linear):
        { const float duration = arguments.duration; float x; reader.take(x); float y; reader.take(y); return RotateTo::create(duration, x, y); }
#endif
#if CCRS_MOVES_RotateBy
    case key(Kind::RotateBy, Curve::Linear):
        { const float duration = arguments.duration; float x; reader.take(x); float y; reader.take(y); return RotateBy::create(duration, x, y); }
#endif
#if CCRS_MOVES_MoveBy
    case key(Kind::MoveBy, Curve::Linear):
        { const float duration = arguments.duration; Vec2 by; reader.take(by); return MoveBy::create(duration, by); }
#endif
#if CCRS_MOVES_MoveTo
    case key(Kind::MoveTo, Curve::Linear):
        { const float duration = arguments.duration; Vec2 to; reader.take(to); return MoveTo::create(duration, to); }
#endif
#if CCRS_MOVES_SkewTo
    case key(Kind::SkewTo, Curve::Linear):
        { const float duration = arguments.duration; float x; reader.take(x); float y; reader.take(y); return SkewTo::create(duration, x, y); }
#endif
#if CCRS_MOVES_SkewBy
    case key(Kind::SkewBy, Curve::Linear):
        { const float duration = arguments.duration; float x; reader.take(x); float y; reader.take(y); return SkewBy::create(duration, x, y); }
#endif
#if CCRS_MOVES_JumpBy
    case key(Kind::JumpBy, Curve::Linear):
        { const float duration = arguments.duration; Vec2 by; reader.take(by); float height; reader.take(height); unsigned jumps; reader.take(jumps); return JumpBy::create(duration, by, height, jumps); }
#endif
#if CCRS_MOVES_JumpTo
    case key(Kind::JumpTo, Curve::Linear):
        { const float duration = arguments.duration; Vec2 to; reader.take(to); float height; reader.take(height); int jumps; reader.take(jumps); return JumpTo::create(duration, to, height, jumps); }
#endif
#if CCRS_MOVES_BezierBy
    case key(Kind::BezierBy, Curve::Linear):
        { const float duration = arguments.duration; ccBezierConfig curve; reader.take(curve); return BezierBy::create(duration, curve); }
#endif
#if CCRS_MOVES_BezierTo
    case key(Kind::BezierTo, Curve::Linear):
        { const float duration = arguments.duration; ccBezierConfig curve; reader.take(curve); return BezierTo::create(duration, curve); }
#endif
#if CCRS_MOVES_ScaleTo
    case key(Kind::ScaleTo, Curve::Linear):
        { const float duration = arguments.duration; float x; reader.take(x); float y; reader.take(y); return ScaleTo::create(duration, x, y); }
#endif
#if CCRS_MOVES_ScaleBy
    case key(Kind::ScaleBy, Curve::Linear):
        { const float duration = arguments.duration; float x; reader.take(x); float y; reader.take(y); return ScaleBy::create(duration, x, y); }
#endif
#if CCRS_MOVES_Blink
    case key(Kind::Blink, Curve::Linear):
        { const float duration = arguments.duration; unsigned blinks; reader.take(blinks); return Blink::create(duration, blinks); }
#endif
#if CCRS_MOVES_FadeTo
    case key(Kind::FadeTo, Curve::Linear):
        { const float duration = arguments.duration; uint8_t opacity; reader.take(opacity); return FadeTo::create(duration, opacity); }
#endif
    case key(Kind::FadeIn, Curve::Linear):
        { const float duration = arguments.duration; return FadeIn::create(duration); }
    case key(Kind::FadeOut, Curve::Linear):
        { const float duration = arguments.duration; return FadeOut::create(duration); }
#if CCRS_MOVES_TintTo
    case key(Kind::TintTo, Curve::Linear):
        { const float duration = arguments.duration; uint8_t r; reader.take(r); uint8_t g; reader.take(g); uint8_t b; reader.take(b); return TintTo::create(duration, r, g, b); }
#endif
#if CCRS_MOVES_TintBy
    case key(Kind::TintBy, Curve::Linear):
        { const float duration = arguments.duration; int16_t r; reader.take(r); int16_t g; reader.take(g); int16_t b; reader.take(b); return TintBy::create(duration, r, g, b); }
#endif
    case key(Kind::DelayTime, Curve::Linear):
        { const float duration = arguments.duration; return DelayTime::create(duration); }
#if CCRS_MOVES_Animate
    case key(Kind::Animate, Curve::Linear):
        { return Animate::create(pooledCopy(static_cast<Animate*>(arguments.parts[0])->getAnimation())); }
#endif
#if CCRS_MOVES_ActionInstant
    case key(Kind::Instant, Curve::Linear):
        { return pooledIf(true, new ActionInstant()); }
#endif
    case key(Kind::Show, Curve::Linear):
        { return Show::create(); }
    case key(Kind::Hide, Curve::Linear):
        { return Hide::create(); }
    case key(Kind::ToggleVisibility, Curve::Linear):
        { return ToggleVisibility::create(); }
#if CCRS_MOVES_RemoveSelf
    case key(Kind::RemoveSelf, Curve::Linear):
        { bool cleanup; reader.take(cleanup); return RemoveSelf::create(cleanup); }
#endif
#if CCRS_MOVES_FlipX
    case key(Kind::FlipX, Curve::Linear):
        { bool flipped; reader.take(flipped); return FlipX::create(flipped); }
#endif
#if CCRS_MOVES_FlipY
    case key(Kind::FlipY, Curve::Linear):
        { bool flipped; reader.take(flipped); return FlipY::create(flipped); }
#endif
#if CCRS_MOVES_Place
    case key(Kind::Place, Curve::Linear):
        { Vec2 position; reader.take(position); return Place::create(position); }
#endif
#if CCRS_MOVES_ActionEase
    case key(Kind::Ease, Curve::Linear):
        { ActionInterval* action; reader.take(action); float rate; reader.take(rate); return EaseRateAction::create(action, 1); }
#endif
#if CCRS_MOVES_ActionEase
    case key(Kind::Ease, Curve::ExpoIn):
        { ActionInterval* action; reader.take(action); return EaseExponentialIn::create(action); }
#endif
#if CCRS_MOVES_ActionEase
    case key(Kind::Ease, Curve::ExpoOut):
        { ActionInterval* action; reader.take(action); return EaseExponentialOut::create(action); }
#endif
#if CCRS_MOVES_ActionEase
    case key(Kind::Ease, Curve::ExpoInOut):
        { ActionInterval* action; reader.take(action); return EaseExponentialInOut::create(action); }
#endif
#if CCRS_MOVES_ActionEase
    case key(Kind::Ease, Curve::SineIn):
        { ActionInterval* action; reader.take(action); return EaseSineIn::create(action); }
#endif
#if CCRS_MOVES_ActionEase
    case key(Kind::Ease, Curve::SineOut):
        { ActionInterval* action; reader.take(action); return EaseSineOut::create(action); }
#endif
#if CCRS_MOVES_ActionEase
    case key(Kind::Ease, Curve::SineInOut):
        { ActionInterval* action; reader.take(action); return EaseSineInOut::create(action); }
#endif
#if CCRS_MOVES_ActionEase
    case key(Kind::Ease, Curve::BounceIn):
        { ActionInterval* action; reader.take(action); return EaseBounceIn::create(action); }
#endif
#if CCRS_MOVES_ActionEase
    case key(Kind::Ease, Curve::BounceOut):
        { ActionInterval* action; reader.take(action); return EaseBounceOut::create(action); }
#endif
#if CCRS_MOVES_ActionEase
    case key(Kind::Ease, Curve::BounceInOut):
        { ActionInterval* action; reader.take(action); return EaseBounceInOut::create(action); }
#endif
#if CCRS_MOVES_ActionEase
    case key(Kind::Ease, Curve::BackIn):
        { ActionInterval* action; reader.take(action); return EaseBackIn::create(action); }
#endif
#if CCRS_MOVES_ActionEase
    case key(Kind::Ease, Curve::BackOut):
        { ActionInterval* action; reader.take(action); return EaseBackOut::create(action); }
#endif
#if CCRS_MOVES_ActionEase
    case key(Kind::Ease, Curve::BackInOut):
        { ActionInterval* action; reader.take(action); return EaseBackInOut::create(action); }
#endif
#if CCRS_MOVES_ActionEase
    case key(Kind::Ease, Curve::RateIn):
        { ActionInterval* action; reader.take(action); float rate; reader.take(rate); return EaseIn::create(action, rate); }
#endif
#if CCRS_MOVES_ActionEase
    case key(Kind::Ease, Curve::RateOut):
        { ActionInterval* action; reader.take(action); float rate; reader.take(rate); return EaseOut::create(action, rate); }
#endif
#if CCRS_MOVES_ActionEase
    case key(Kind::Ease, Curve::RateInOut):
        { ActionInterval* action; reader.take(action); float rate; reader.take(rate); return EaseInOut::create(action, rate); }
#endif
#if CCRS_MOVES_ActionEase
    case key(Kind::Ease, Curve::ElasticIn):
        { ActionInterval* action; reader.take(action); float period; reader.take(period); return EaseElasticIn::create(action, period); }
#endif
#if CCRS_MOVES_ActionEase
    case key(Kind::Ease, Curve::ElasticOut):
        { ActionInterval* action; reader.take(action); float period; reader.take(period); return EaseElasticOut::create(action, period); }
#endif
#if CCRS_MOVES_ActionEase
    case key(Kind::Ease, Curve::ElasticInOut):
        { ActionInterval* action; reader.take(action); float period; reader.take(period); return EaseElasticInOut::create(action, period); }
#endif
#if CCRS_MOVES_CardinalSplineTo
    case key(Kind::CardinalSplineTo, Curve::Linear):
        { const float duration = arguments.duration; PointArray* points; reader.take(points); float tension; reader.take(tension); return CardinalSplineTo::create(duration, points, tension); }
#endif
#if CCRS_MOVES_CardinalSplineBy
    case key(Kind::CardinalSplineBy, Curve::Linear):
        { const float duration = arguments.duration; PointArray* points; reader.take(points); float tension; reader.take(tension); return CardinalSplineBy::create(duration, points, tension); }
#endif
#if CCRS_MOVES_CatmullRomTo
    case key(Kind::CatmullRomTo, Curve::Linear):
        { const float duration = arguments.duration; PointArray* points; reader.take(points); return CatmullRomTo::create(duration, points); }
#endif
#if CCRS_MOVES_CatmullRomBy
    case key(Kind::CatmullRomBy, Curve::Linear):
        { const float duration = arguments.duration; PointArray* points; reader.take(points); return CatmullRomBy::create(duration, points); }
#endif
#if CCRS_MOVES_ActionCamera
    case key(Kind::ActionCamera, Curve::Linear):
        { return pooledIf(true, new ActionCamera()); }
#endif
#if CCRS_MOVES_OrbitCamera
    case key(Kind::OrbitCamera, Curve::Linear):
        { const float duration = arguments.duration; float radius; reader.take(radius); float radiusBy; reader.take(radiusBy); float zenith; reader.take(zenith); float zenithBy; reader.take(zenithBy); float azimuth; reader.take(azimuth); float azimuthBy; reader.take(azimuthBy); return OrbitCamera::create(duration, radius, radiusBy, zenith, zenithBy, azimuth, azimuthBy); }
#endif
#if CCRS_MOVES_ProgressTo
    case key(Kind::ProgressTo, Curve::Linear):
        { const float duration = arguments.duration; float to; reader.take(to); return ProgressTo::create(duration, to); }
#endif
#if CCRS_MOVES_ProgressFromTo
    case key(Kind::ProgressFromTo, Curve::Linear):
        { const float duration = arguments.duration; float from; reader.take(from); float to; reader.take(to); return ProgressFromTo::create(duration, from, to); }
#endif
#if CCRS_MOVES_ActionTween
    case key(Kind::ActionTween, Curve::Linear):
        { const float duration = arguments.duration; float from; reader.take(from); float to; reader.take(to); return ActionTween::create(duration, CCRS_SOURCE(ActionTween, m_strKey).c_str(), from, to); }
#endif
#if CCRS_MOVES_AccelDeccelAmplitude
    case key(Kind::AccelDeccelAmplitude, Curve::Linear):
        { Action* action; reader.take(action); const float duration = arguments.duration; return AccelDeccelAmplitude::create(action, duration); }
#endif
#if CCRS_MOVES_AccelAmplitude
    case key(Kind::AccelAmplitude, Curve::Linear):
        { Action* action; reader.take(action); const float duration = arguments.duration; return AccelAmplitude::create(action, duration); }
#endif
#if CCRS_MOVES_DeccelAmplitude
    case key(Kind::DeccelAmplitude, Curve::Linear):
        { Action* action; reader.take(action); const float duration = arguments.duration; return DeccelAmplitude::create(action, duration); }
#endif
#if CCRS_MOVES_StopGrid
    case key(Kind::StopGrid, Curve::Linear):
        { return StopGrid::create(); }
#endif
#if CCRS_MOVES_ReuseGrid
    case key(Kind::ReuseGrid, Curve::Linear):
        { int times; reader.take(times); return ReuseGrid::create(times); }
#endif
    default: return nullptr;
    }
}

}  // namespace ccrs_adapter
