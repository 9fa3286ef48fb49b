// Every built-in action, made from the same random numbers by the engine's `create` or by the handle API.
#pragma once

#include "engine_world.h"

namespace worlds {

using trace::rng;

World& world();
Actor& anyActor();
Actor& gauge();

inline Made described(const std::function<ccrs_result(ccrs_action*)>& create) {
    Made made = {};
    return must(create(&made.handle)), made;
}

// The second argument is a call of the handle API that writes to `out`.
#define TWIN(engine, call) \
    (world().usesHandles() ? described([&](ccrs_action* out) { return call; }) : Made{engine, {}})

inline float duration() { return rng().chance(6) ? 0 : float(rng().between(1, 36)) / (rng().chance(25) ? 60 : 100); }

inline Vec2 point(int reach = 300) {
    const float x = rng().real(-reach, reach);
    return Vec2(x, rng().real(-reach, reach));
}

inline ccrs_vec2 c(const Vec2& v) { return {v.x, v.y}; }
inline FiniteTimeAction* finite(Made made) { return static_cast<FiniteTimeAction*>(made.engine); }

// The handle API gives an instant a clock in the same way.
inline ActionInterval* interval(Made made) {
    ActionInterval* action = dynamic_cast<ActionInterval*>(made.engine);
    return action ? action : Sequence::create(finite(made), nullptr);
}

inline Made targeted(Actor& actor, Made inner) {
    return TWIN(TargetedAction::create(actor.node, finite(inner)),
                ccrs_targeted_action_create(inner.handle, world().handleOf(actor), out));
}

inline Made animation() {
    std::vector<ccrs_frame> frames(static_cast<size_t>(rng().between(1, 6)));
    Vector<AnimationFrame*> engineFrames;
    for (ccrs_frame& frame : frames) {
        frame = {uint32_t(rng().below(9)), float(rng().between(1, 3))};
        engineFrames.pushBack(AnimationFrame::create(pictures().at(frame.number), frame.units, ValueMap()));
        frame.number = world().numberOfPicture(frame.number);
    }
    const float delay = float(rng().between(1, 8)) / 100;
    Animation* made = Animation::create(engineFrames, delay, unsigned(rng().between(1, 3)));
    made->setRestoreOriginalFrame(rng().chance(50));
    return TWIN(Animate::create(made), ccrs_animate_create(frames.data(), frames.size(), delay, made->getLoops(),
                                                           made->getRestoreOriginalFrame(), out));
}

inline Made callback(void (*body)()) {
    const auto call = [](ccrs_node, void* user) { reinterpret_cast<void (*)()>(user)(); };
    return TWIN(CallFunc::create(body), ccrs_call_create(call, reinterpret_cast<void*>(body), nullptr, out));
}

inline void noteValue(float value) { line("float %s", numbers({value}).c_str()); }

// The kinds below the first number have a reverse.
const int kReversibleKinds = 32, kLeafKinds = 47;

inline Made leaf(int kind) {
    const float d = duration(), z = rng().real(-300, 300);
    const Vec2 p = point(), s = point(3), first = point(), second = point();
    const Vec3 p3(p.x, p.y, z);
    const ccrs_vec3 c3 = {p.x, p.y, z};
    const int n = rng().between(1, 4);
    const uint8_t r = uint8_t(rng().below(256)), g = uint8_t(rng().below(256)), b = uint8_t(rng().below(256));
    const ccBezierConfig curve = {p, first, second};
    PointArray* path = PointArray::create(8);
    std::vector<ccrs_vec2> way;
    for (int count = 0; count <= n; ++count)
        path->addControlPoint(point()), way.push_back(c(path->getControlPointAtIndex(count)));
    const auto sendValue = [](ccrs_node, float value, void*) { noteValue(value); };

    switch (kind) {
    case 0: return TWIN(MoveBy::create(d, p), ccrs_move_by_create(d, c(p), out));
    case 1: return TWIN(MoveBy::create(d, p3), ccrs_move_by_3d_create(d, c3, out));
    case 2: return TWIN(RotateBy::create(d, z), ccrs_rotate_by_create(d, z, out));
    case 3: return TWIN(RotateBy::create(d, p.x, p.y), ccrs_rotate_xy_by_create(d, c(p), out));
    case 4: return TWIN(RotateBy::create(d, p3), ccrs_rotate_by_3d_create(d, c3, out));
    case 5: return TWIN(ScaleBy::create(d, s.x), ccrs_scale_by_create(d, s.x, out));
    case 6: return TWIN(ScaleBy::create(d, s.x, s.y), ccrs_scale_xy_by_create(d, c(s), out));
    case 7: return TWIN(ScaleBy::create(d, s.x, s.y, 2), ccrs_scale_by_3d_create(d, {s.x, s.y, 2}, out));
    case 8: return TWIN(SkewBy::create(d, p.x, p.y), ccrs_skew_by_create(d, c(p), out));
    case 9: return TWIN(ResizeBy::create(d, Size(p)), ccrs_resize_by_create(d, c(p), out));
    case 10: return TWIN(JumpBy::create(d, p, z, n), ccrs_jump_by_create(d, c(p), z, n, out));
    case 11: return TWIN(BezierBy::create(d, curve), ccrs_bezier_by_create(d, c(first), c(second), c(p), out));
    case 12:
        return TWIN(CardinalSplineTo::create(d, path, s.x),
                    ccrs_cardinal_spline_to_create(d, way.data(), way.size(), s.x, out));
    case 13:
        return TWIN(CardinalSplineBy::create(d, path, s.x),
                    ccrs_cardinal_spline_by_create(d, way.data(), way.size(), s.x, out));
    case 14: return TWIN(CatmullRomTo::create(d, path), ccrs_catmull_rom_to_create(d, way.data(), way.size(), out));
    case 15: return TWIN(CatmullRomBy::create(d, path), ccrs_catmull_rom_by_create(d, way.data(), way.size(), out));
    case 16: return TWIN(Blink::create(d, n), ccrs_blink_create(d, n, out));
    case 17: return TWIN(FadeIn::create(d), ccrs_fade_in_create(d, out));
    case 18: return TWIN(FadeOut::create(d), ccrs_fade_out_create(d, out));
    case 19: return TWIN(TintBy::create(d, -r, g - 128, n), ccrs_tint_by_create(d, -r, g - 128, n, out));
    case 20: return TWIN(DelayTime::create(d), ccrs_delay_create(d, out));
    case 21: return animation();
    case 22: return TWIN(ActionTween::create(d, "width", p.x, p.y), ccrs_tween_key_create(d, "width", p.x, p.y, out));
    case 23:
        return TWIN(ActionFloat::create(d, p.x, p.y, noteValue),
                    ccrs_tween_create(d, p.x, p.y, sendValue, nullptr, nullptr, out));
    case 24:
        return targeted(gauge(), TWIN(ProgressFromTo::create(d, r, g), ccrs_progress_from_to_create(d, r, g, out)));
    case 25: return TWIN(Show::create(), ccrs_show_create(out));
    case 26: return TWIN(Hide::create(), ccrs_hide_create(out));
    case 27: return TWIN(ToggleVisibility::create(), ccrs_toggle_visibility_create(out));
    case 28: return TWIN(FlipX::create(n > 2), ccrs_flip_x_create(n > 2, out));
    case 29: return TWIN(FlipY::create(n > 2), ccrs_flip_y_create(n > 2, out));
    case 30: return TWIN(Place::create(p), ccrs_place_create(c(p), out));
    case 31: return callback([] { line("callback"); });

    case 32: return TWIN(MoveTo::create(d, p), ccrs_move_to_create(d, c(p), out));
    case 33: return TWIN(MoveTo::create(d, p3), ccrs_move_to_3d_create(d, c3, out));
    case 34: return TWIN(RotateTo::create(d, z), ccrs_rotate_to_create(d, z, out));
    case 35: return TWIN(RotateTo::create(d, p.x, p.y), ccrs_rotate_xy_to_create(d, c(p), out));
    case 36: return TWIN(RotateTo::create(d, p3), ccrs_rotate_to_3d_create(d, c3, out));
    case 37: return TWIN(ScaleTo::create(d, s.x), ccrs_scale_to_create(d, s.x, out));
    case 38: return TWIN(ScaleTo::create(d, s.x, s.y), ccrs_scale_xy_to_create(d, c(s), out));
    case 39: return TWIN(ScaleTo::create(d, s.x, s.y, 2), ccrs_scale_to_3d_create(d, {s.x, s.y, 2}, out));
    case 40: return TWIN(SkewTo::create(d, p.x, p.y), ccrs_skew_to_create(d, c(p), out));
    case 41: return TWIN(ResizeTo::create(d, Size(r, g)), ccrs_resize_to_create(d, c(Vec2(r, g)), out));
    case 42: return TWIN(JumpTo::create(d, p, z, n), ccrs_jump_to_create(d, c(p), z, n, out));
    case 43: return TWIN(BezierTo::create(d, curve), ccrs_bezier_to_create(d, c(first), c(second), c(p), out));
    case 44: return TWIN(FadeTo::create(d, r), ccrs_fade_to_create(d, r, out));
    case 45: return TWIN(TintTo::create(d, r, g, b), ccrs_tint_to_create(d, {r, g, b}, out));
    default: return targeted(gauge(), TWIN(ProgressTo::create(d, r), ccrs_progress_to_create(d, r, out)));
    }
}

template <class Ease, ccrs_curve curve>
Made plainEase(Made inner) {
    return TWIN(Ease::create(interval(inner)), ccrs_ease_create(inner.handle, curve, out));
}

template <class Ease, ccrs_curve curve>
Made tunedEase(Made inner) {
    const float parameter = float(rng().between(20, 400)) / 100;
    return TWIN(Ease::create(interval(inner), parameter), ccrs_ease_tuned_create(inner.handle, curve, parameter, out));
}

inline Made polynomialEase(Made inner) {
    const Vec2 p = point(1);
    const Made made =
        TWIN(EaseBezierAction::create(interval(inner)), ccrs_ease_polynomial_create(inner.handle, 0, p.x, p.y, 1, out));
    if (made.engine) static_cast<EaseBezierAction*>(made.engine)->setBezierParamer(0, p.x, p.y, 1);
    return made;
}

#define EASES(make, Name, CURVE)                                                        \
    make<Name##In, CCRS_CURVE_##CURVE##_IN>, make<Name##Out, CCRS_CURVE_##CURVE##_OUT>, \
        make<Name##InOut, CCRS_CURVE_##CURVE##_IN_OUT>
Made (*const kEases[])(Made) = {
    EASES(tunedEase, Ease, RATE),
    EASES(plainEase, EaseSine, SINE),
    EASES(plainEase, EaseExponential, EXPO),
    EASES(plainEase, EaseBounce, BOUNCE),
    EASES(plainEase, EaseBack, BACK),
    EASES(plainEase, EaseElastic, ELASTIC),
    EASES(tunedEase, EaseElastic, ELASTIC),
    EASES(plainEase, EaseQuadraticAction, QUADRATIC),
    EASES(plainEase, EaseCubicAction, CUBIC),
    EASES(plainEase, EaseQuarticAction, QUART),
    EASES(plainEase, EaseQuinticAction, QUINT),
    EASES(plainEase, EaseCircleAction, CIRC),
    polynomialEase,
};
const int kEaseKinds = sizeof kEases / sizeof *kEases;

inline Made group(bool isSequence, const std::vector<Made>& parts) {
    Vector<FiniteTimeAction*> engine;
    std::vector<ccrs_action> handles;
    for (const Made& part : parts) part.engine ? engine.pushBack(finite(part)) : handles.push_back(part.handle);
    return isSequence ? TWIN(Sequence::create(engine), ccrs_sequence_create(handles.data(), handles.size(), out))
                      : TWIN(Spawn::create(engine), ccrs_spawn_create(handles.data(), handles.size(), out));
}

inline Made thereAndBack(Made there) {
    return group(true, {there, TWIN(there.engine->reverse(), ccrs_action_reverse(there.handle, out))});
}

inline Made tree(int depth, bool reversible, Made (*otherLeaf)()) {
    if (depth == 0 || rng().chance(15))
        return otherLeaf && rng().chance(50) ? otherLeaf()
                                             : leaf(rng().below(reversible ? kReversibleKinds : kLeafKinds));
    const int shape = rng().below(100), times = rng().between(1, 4);
    if (shape < 55) {
        std::vector<Made> parts;
        for (int count = 0; count < times; ++count) parts.push_back(tree(depth - 1, reversible, otherLeaf));
        return group(shape < 38, parts);
    }
    if (shape < 65) return thereAndBack(tree(depth - 1, true, otherLeaf));
    const Made inner = tree(depth - 1, reversible, otherLeaf);
    if (shape < 75) return TWIN(Repeat::create(finite(inner), times), ccrs_repeat_create(inner.handle, times, out));
    if (shape < 90) return kEases[rng().below(kEaseKinds)](inner);
    if (shape < 95) return TWIN(ReverseTime::create(interval(inner)), ccrs_reverse_time_create(inner.handle, out));
    return targeted(anyActor(), inner);
}

// A tree, at times under RepeatForever, Speed or both.
inline Made root(int depth, Made (*otherLeaf)() = nullptr) {
    Made made = tree(depth, false, otherLeaf);
    if (rng().chance(20))
        made = TWIN(RepeatForever::create(interval(made)), ccrs_repeat_forever_create(made.handle, out));
    const float speed = rng().real(0, 3);
    return rng().chance(15) ? TWIN(Speed::create(interval(made), speed), ccrs_speed_create(made.handle, speed, out))
                            : made;
}

}  // namespace worlds
