// Tells Rust where each run of adjacent fields begins. The runs are those of src/model/state.rs.
#include "2d/CCTransition.h"
#include "action_classes.h"
#include "base/CCDirector.h"
#include "field_offsets.h"

namespace ccrs_adapter {

static_assert(sizeof(cocos2d::Vec2) == 8 && sizeof(cocos2d::Size) == 8 && sizeof(cocos2d::Vec3) == 12 &&
                  sizeof(cocos2d::Rect) == 16 && sizeof(cocos2d::Color3B) == 3 && sizeof(bool) == 1,
              "cocos-rs needs the engine's vectors, sizes and colours to have no added fields");

// An explicit instantiation may name a private member.
template <class Tag, class Member, Member member>
struct Private {
    friend uint32_t offsetOfPrivate(Tag) { return offsetOf(member); }
};
#define CCRS_PRIVATE(Class, name)            \
    struct Class##Field {};                  \
    uint32_t offsetOfPrivate(Class##Field);  \
    template struct Private<Class##Field, decltype(&cocos2d::Class::name), &cocos2d::Class::name>;

#if CCRS_MOVES_ActionInstant
CCRS_PRIVATE(ActionInstant, _done)
#endif
#if CCRS_MOVES_FadeIn
CCRS_PRIVATE(FadeIn, _reverseAction)
#endif
#if CCRS_MOVES_FadeOut
CCRS_PRIVATE(FadeOut, _reverseAction)
#endif

#define CCRS_PLACE(run, Class, name) ccrs_engine_place(#run, CCRS_OFFSET(Class, name));
#define CCRS_RUN(run, Class, name) CCRS_IF(CCRS_MOVES_##Class, CCRS_PLACE(run, Class, name))
#define CCRS_PRIVATE_RUN(run, Class) CCRS_IF(CCRS_MOVES_##Class, ccrs_engine_place(#run, offsetOfPrivate(Class##Field()));)

void placeFields() {
    CCRS_PLACE(refs, Ref, _referenceCount)
    // A transition holds actions whether or not they have moved.
    CCRS_PLACE(base, Action, _originalTarget)
#if CCRS_MOVES_Action
    CCRS_PLACE(duration, FiniteTimeAction, _duration)
#if CC_ENABLE_SCRIPT_BINDING
    static_assert(cocos2d::kScriptTypeJavascript == 2 && sizeof(cocos2d::ccScriptType) == 4, "Rust reads this number");
    CCRS_PLACE(script_type, Action, _scriptType)
#endif
#endif
    CCRS_RUN(clock, ActionInterval, _elapsed)
    CCRS_PRIVATE_RUN(instant_done, ActionInstant)

    CCRS_RUN(sequence, Sequence, _actions)
    CCRS_RUN(spawn, Spawn, _one)
    CCRS_RUN(repeat, Repeat, _times)
    CCRS_RUN(repeat_inner, Repeat, _innerAction)
    CCRS_RUN(forever_inner, RepeatForever, _innerAction)
    CCRS_RUN(speed, Speed, _speed)
    CCRS_RUN(speed_inner, Speed, _innerAction)
    CCRS_RUN(reversed_inner, ReverseTime, _other)
    CCRS_RUN(targeted_inner, TargetedAction, _action)
    CCRS_RUN(forced_target, TargetedAction, _forcedTarget)
#if CCRS_MOVES_ActionEase
    CCRS_PLACE(ease_inner, ActionEase, _inner)
    CCRS_PLACE(ease_rate, EaseRateAction, _rate)
    CCRS_PLACE(ease_period, EaseElastic, _period)
    CCRS_PLACE(ease_bezier, EaseBezierAction, _p0)
#endif

    CCRS_RUN(move_is_3d, MoveBy, _is3D)
    CCRS_RUN(move_by, MoveBy, _positionDelta)
    CCRS_RUN(move_end, MoveTo, _endPosition)
    CCRS_RUN(jump, JumpBy, _startPosition)
    CCRS_RUN(jump_end, JumpTo, _endPosition)
    CCRS_RUN(bezier, BezierBy, _config)
    CCRS_RUN(bezier_goal, BezierTo, _toConfig)
    CCRS_RUN(spline, CardinalSplineTo, _deltaT)
    CCRS_RUN(spline_start, CardinalSplineBy, _startPosition)
    CCRS_RUN(follow, Follow, _followedNode)
    CCRS_RUN(rotate_to_is_3d, RotateTo, _is3D)
    CCRS_RUN(rotate_to, RotateTo, _dstAngle)
    CCRS_RUN(rotate_by_is_3d, RotateBy, _is3D)
    CCRS_RUN(rotate_by, RotateBy, _deltaAngle)
    CCRS_RUN(scale, ScaleTo, _startScaleX)
    CCRS_RUN(skew, SkewTo, _skewX)
    CCRS_RUN(resize_to, ResizeTo, _initialSize)
    CCRS_RUN(resize_by, ResizeBy, _sizeDelta)
    CCRS_RUN(blink, Blink, _times)
    CCRS_RUN(fade, FadeTo, _toOpacity)
    CCRS_PRIVATE_RUN(fade_in_source, FadeIn)
    CCRS_PRIVATE_RUN(fade_out_source, FadeOut)
    CCRS_RUN(tint_to, TintTo, _to)
    CCRS_RUN(tint_by, TintBy, _deltaR)
    CCRS_RUN(animate_next, Animate, _nextFrame)
    CCRS_RUN(animate, Animate, _currFrameIndex)
    CCRS_RUN(float, ActionFloat, _from)
    CCRS_RUN(tween, ActionTween, _from)
    CCRS_RUN(progress_to, ProgressTo, _to)
    CCRS_RUN(progress_from_to, ProgressFromTo, _to)
    CCRS_RUN(camera, ActionCamera, _center)
    CCRS_RUN(orbit, OrbitCamera, _radius)
    CCRS_RUN(remove_cleans_up, RemoveSelf, _isNeedCleanUp)
    CCRS_RUN(flip_x, FlipX, _flipX)
    CCRS_RUN(flip_y, FlipY, _flipY)
    CCRS_RUN(place, Place, _position)

    // Each of the two units reads the other's fields.
#if CCRS_MOVES_Director || CCRS_MOVES_TransitionScene
    CCRS_PLACE(running_scene, Director, _runningScene)
    CCRS_PLACE(next_scene, Director, _nextScene)
    CCRS_PLACE(sends_cleanup, Director, _sendCleanupToScene)
    CCRS_PLACE(transition, TransitionScene, _inScene)
#endif
}

}  // namespace ccrs_adapter
