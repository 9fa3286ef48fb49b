// ActionInterval and the classes that share its file.
#include <cstdarg>

#include "action_forwards.h"

#if CCRS_MOVES_Sequence || CCRS_MOVES_Spawn
namespace ccrs_adapter {

cocos2d::Action* createPadding() { return cocos2d::ExtraAction::create(); }

// The two forms of a list, which Rust reads one action at a time.
struct ArgumentList {
    cocos2d::FiniteTimeAction* upcoming;
    va_list rest;

    static cocos2d::Action* next(void* opaque) {
        ArgumentList& list = *static_cast<ArgumentList*>(opaque);
        cocos2d::Action* action = list.upcoming;
        if (action) list.upcoming = va_arg(list.rest, cocos2d::FiniteTimeAction*);
        return action;
    }
};

struct VectorList {
    const cocos2d::Vector<cocos2d::FiniteTimeAction*>& actions;
    ssize_t index;

    static cocos2d::Action* next(void* opaque) {
        VectorList& list = *static_cast<VectorList*>(opaque);
        return list.index < list.actions.size() ? list.actions.at(list.index++) : nullptr;
    }
};

}  // namespace ccrs_adapter
#endif

#define CCRS_GROUP(Class)                                                                                    \
    Class* Class::createWithVariableList(FiniteTimeAction* first, va_list rest) {                            \
        using namespace ccrs_adapter;                                                                        \
        ArgumentList list;                                                                                   \
        list.upcoming = first;                                                                               \
        va_copy(list.rest, rest);                                                                            \
        Action* group = ccrs_engine_group_create(Kind::Class, ArgumentList::next, in(&list));                \
        va_end(list.rest);                                                                                   \
        return static_cast<Class*>(group);                                                                   \
    }                                                                                                        \
    bool Class::init(const Vector<FiniteTimeAction*>& actions) {                                             \
        using namespace ccrs_adapter;                                                                        \
        VectorList list{actions, 0};                                                                         \
        return ccrs_engine_group_init(in(this), Kind::Class, VectorList::next, &list);                       \
    }                                                                                                        \
    bool Class::initWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second) {                      \
        return CCRS_INIT(Class, 0).around(first, second).into(this);                                         \
    }                                                                                                        \
    CCRS_CONTAINER(Class)

#define CCRS_ROTATION(Class)                                  \
    CCRS_INIT_WITH(Class, with(x, y), float x, float y)       \
    CCRS_INIT_WITH(Class, with(v.x, v.y, v.z).counting(true), const Vec3& v) \
    CCRS_LEAF(Class)
#define CCRS_MOVE_INITS(Class)                             \
    CCRS_INIT_WITH(Class, with(v.x, v.y), const Vec2& v)   \
    CCRS_INIT_WITH(Class, with(v.x, v.y, v.z), const Vec3& v)
#define CCRS_JUMP_INIT(Class) \
    CCRS_INIT_WITH(Class, with(v.x, v.y, height).counting(jumps), const Vec2& v, float height, int jumps)
#define CCRS_BEZIER_INIT(Class)                                                                                   \
    CCRS_INIT_WITH(Class,                                                                                         \
                   with(c.endPosition.x, c.endPosition.y, c.controlPoint_1.x, c.controlPoint_1.y, c.controlPoint_2.x, \
                        c.controlPoint_2.y),                                                                      \
                   const ccBezierConfig& c)
#define CCRS_FULL_FADE(Class)                                                                 \
    void Class::setReverseAction(FadeTo* source) {                                            \
        ccrs_adapter::ccrs_engine_set_fade_source(CCRS_THIS, ccrs_adapter::Kind::Class, source); \
    }                                                                                         \
    CCRS_START(Class) CCRS_CLONE(Class) CCRS_REVERSE(Class, FadeTo)

namespace cocos2d {

#if CCRS_MOVES_ActionInterval
bool ActionInterval::initWithDuration(float duration) { return CCRS_INIT(Interval, duration).into(this); }
CCRS_START_AS(ActionInterval, CCRS_CLASS(Interval))
CCRS_STEP_AS(ActionInterval, CCRS_CLASS(Interval))
CCRS_IS_DONE_AS(ActionInterval, CCRS_CLASS(Interval))
#endif

#if CCRS_MOVES_Sequence
CCRS_GROUP(Sequence)
CCRS_IS_DONE(Sequence)
#endif

#if CCRS_MOVES_Spawn
CCRS_GROUP(Spawn)
#endif

#if CCRS_MOVES_Repeat
Repeat* Repeat::create(FiniteTimeAction* action, unsigned int times) {
    Repeat* repeat = new (std::nothrow) Repeat();
    if (repeat) repeat->_innerAction = nullptr;  // The constructor leaves it unset, and the destructor reads it.
    return ccrs_adapter::pooledIf(repeat && repeat->initWithAction(action, times), repeat);
}
bool Repeat::initWithAction(FiniteTimeAction* action, unsigned int times) {
    return CCRS_INIT(Repeat, 0).around(action).counting(static_cast<int>(times)).into(this);
}
CCRS_CONTAINER(Repeat)
CCRS_IS_DONE(Repeat)
#endif

#if CCRS_MOVES_RepeatForever
bool RepeatForever::initWithAction(ActionInterval* action) { return CCRS_INIT(RepeatForever, 0).around(action).into(this); }
CCRS_VARIANT(RepeatForever)
CCRS_STEP(RepeatForever)
CCRS_IS_DONE(RepeatForever)
CCRS_DESTROY(RepeatForever)
#endif

#if CCRS_MOVES_ReverseTime
ReverseTime* ReverseTime::create(FiniteTimeAction* action) {
    auto inner = static_cast<FiniteTimeAction*>(ccrs_adapter::ccrs_engine_reverse_time_inner(ccrs_adapter::in(action)));
    ReverseTime* reversed = new (std::nothrow) ReverseTime();
    return ccrs_adapter::pooledIf(reversed && reversed->initWithAction(inner), reversed);
}
bool ReverseTime::initWithAction(FiniteTimeAction* action) { return CCRS_INIT(ReverseTime, 0).around(action).into(this); }
CCRS_CONTAINER(ReverseTime)
#endif

#if CCRS_MOVES_TargetedAction
bool TargetedAction::initWithTarget(Node* target, FiniteTimeAction* action) {
    return CCRS_INIT(TargetedAction, 0).on(target).around(action).into(this);
}
CCRS_CONTAINER(TargetedAction)
#endif

#if CCRS_MOVES_RotateTo
void RotateTo::calculateAngles(float& start, float& change, float end) {
    const ccrs_adapter::Pair turn = ccrs_adapter::ccrs_engine_shortest_turn(start, end);
    start = turn.x;
    change = turn.y;
}
CCRS_ROTATION(RotateTo)
#endif

#if CCRS_MOVES_RotateBy
CCRS_INIT_WITH(RotateBy, with(angle, angle), float angle)
CCRS_ROTATION(RotateBy)
#endif

#if CCRS_MOVES_MoveBy
CCRS_MOVE_INITS(MoveBy)
CCRS_LEAF(MoveBy)
#endif

#if CCRS_MOVES_MoveTo
CCRS_MOVE_INITS(MoveTo)
CCRS_VARIANT(MoveTo)
#endif

#if CCRS_MOVES_SkewTo
CCRS_INIT_WITH(SkewTo, with(x, y), float x, float y)
CCRS_LEAF(SkewTo)
#endif

#if CCRS_MOVES_SkewBy
CCRS_INIT_WITH(SkewBy, with(x, y), float x, float y)
CCRS_VARIANT(SkewBy)
#endif

#if CCRS_MOVES_JumpBy
CCRS_JUMP_INIT(JumpBy)
CCRS_LEAF(JumpBy)
#endif

#if CCRS_MOVES_JumpTo
CCRS_JUMP_INIT(JumpTo)
CCRS_VARIANT(JumpTo)
#endif

#if CCRS_MOVES_BezierBy
CCRS_BEZIER_INIT(BezierBy)
CCRS_LEAF(BezierBy)
#endif

#if CCRS_MOVES_BezierTo
CCRS_BEZIER_INIT(BezierTo)
CCRS_VARIANT(BezierTo)
#endif

#if CCRS_MOVES_ResizeTo
CCRS_INIT_WITH(ResizeTo, with(size.width, size.height), const Size& size)
CCRS_START(ResizeTo)
CCRS_UPDATE(ResizeTo)
CCRS_CLONE(ResizeTo)
#endif

#if CCRS_MOVES_ResizeBy
CCRS_INIT_WITH(ResizeBy, with(size.width, size.height), const Size& size)
CCRS_LEAF(ResizeBy)
#endif

#if CCRS_MOVES_ScaleTo
CCRS_INIT_WITH(ScaleTo, with(scale, scale, scale), float scale)
CCRS_INIT_WITH(ScaleTo, with(x, y, 1), float x, float y)
CCRS_INIT_WITH(ScaleTo, with(x, y, z), float x, float y, float z)
CCRS_LEAF(ScaleTo)
#endif

#if CCRS_MOVES_ScaleBy
CCRS_VARIANT(ScaleBy)
#endif

#if CCRS_MOVES_Blink
CCRS_INIT_WITH(Blink, counting(blinks), int blinks)
CCRS_LEAF(Blink)
CCRS_STOP(Blink)
#endif

#if CCRS_MOVES_FadeTo
CCRS_INIT_WITH(FadeTo, with(opacity), uint8_t opacity)
CCRS_LEAF(FadeTo)
#endif

#if CCRS_MOVES_FadeIn
CCRS_FULL_FADE(FadeIn)
#endif

#if CCRS_MOVES_FadeOut
CCRS_FULL_FADE(FadeOut)
#endif

#if CCRS_MOVES_TintTo
CCRS_INIT_WITH(TintTo, with(r, g, b), uint8_t r, uint8_t g, uint8_t b)
CCRS_LEAF(TintTo)
#endif

#if CCRS_MOVES_TintBy
CCRS_INIT_WITH(TintBy, with(r, g, b), int16_t r, int16_t g, int16_t b)
CCRS_LEAF(TintBy)
#endif

#if CCRS_MOVES_DelayTime
CCRS_UPDATE(DelayTime)
CCRS_COPIES(DelayTime)
#endif

#if CCRS_MOVES_Animate
bool Animate::initWithAnimation(Animation* animation) {
    if (animation) {
        setAnimation(animation);
        CC_SAFE_RELEASE_NULL(_origFrame);
    }
    return CCRS_INIT(Animate, 0).counting(animation == nullptr).into(this);
}
CCRS_LEAF(Animate)
CCRS_STOP(Animate)
#endif

#if CCRS_MOVES_ActionFloat
#if CCRS_FLOAT_CALLBACK_BY_REFERENCE
bool ActionFloat::initWithDuration(float duration, float from, float to, const ActionFloatCallback& callback) {
#else
bool ActionFloat::initWithDuration(float duration, float from, float to, ActionFloatCallback callback) {
#endif
    _callback = callback;
    return CCRS_INIT(ActionFloat, duration).with(from, to).into(this);
}
CCRS_LEAF(ActionFloat)
#endif

}  // namespace cocos2d
