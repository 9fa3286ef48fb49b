// Generated from description/ by scripts/generate. Do not edit.
#pragma once

#include "2d/CCAction.h"
#include "2d/CCAnimation.h"
#include "base/class_macros.h"

namespace cocos2d {
class EventCustom;
struct _ccBezierConfig {
    Vec2 endPosition, controlPoint_1, controlPoint_2;
};
using ccBezierConfig = _ccBezierConfig;
class ActionInterval : public FiniteTimeAction {
public:
    STANDIN_NO_COPIES(ActionInterval)
    float getElapsed() { return _elapsed; }
    bool sendUpdateEventToScript(float time, Action* action);
#if STANDIN_COPIES_FILL_ZONES
    static ActionInterval* create(float duration) {
        ActionInterval* made = new ActionInterval();
        return standin::pooledIf(made, made->initWithDuration(duration));
    }
#endif
    void startWithTarget(Node* target) override;
    void step(float dt) override;
    bool isDone() const override;
    bool initWithDuration(float duration);

protected:
    float _elapsed;
    bool _firstTick;
#if !STANDIN_DONE_BY_CLOCK
    bool _done;
#endif
};

class Sequence : public ActionInterval {
public:
    static Sequence* create(FiniteTimeAction* first, ...) CC_REQUIRES_NULL_TERMINATION;
    static Sequence* create(const Vector<FiniteTimeAction*>& actions);
    Sequence() {}
#if !STANDIN_CREATORS_IGNORE_REFUSAL
    static Sequence* createWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second) {
        Sequence* made = new Sequence();
        return standin::pooledIf(made, made->initWithTwoActions(first, second));
    }
#endif
    static Sequence* createWithVariableList(FiniteTimeAction* first, va_list rest);
#if !STANDIN_GROUPS_HAVE_NO_LIST_INIT
    bool init(const Vector<FiniteTimeAction*>& actions);
#endif
    void startWithTarget(Node* target) override;
    void stop() override;
    void update(float t) override;
#if !STANDIN_SEQUENCE_ENDS_WITH_CLOCK
    bool isDone() const override;
#endif
    Sequence* clone() const override;
    Sequence* reverse() const override;
    ~Sequence() override;
    bool initWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second);
#if STANDIN_CREATORS_IGNORE_REFUSAL
    static Sequence* createWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second);
#endif

protected:
    FiniteTimeAction* _actions[2] = {};
    float _split = 0;
    int _last;
};

class Spawn : public ActionInterval {
public:
    static Spawn* create(FiniteTimeAction* first, ...) CC_REQUIRES_NULL_TERMINATION;
    static Spawn* create(const Vector<FiniteTimeAction*>& actions);
    Spawn() {}
#if !STANDIN_CREATORS_IGNORE_REFUSAL
    static Spawn* createWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second) {
        Spawn* made = new Spawn();
        return standin::pooledIf(made, made->initWithTwoActions(first, second));
    }
#endif
    static Spawn* createWithVariableList(FiniteTimeAction* first, va_list rest);
#if !STANDIN_GROUPS_HAVE_NO_LIST_INIT
    bool init(const Vector<FiniteTimeAction*>& actions);
#endif
    void startWithTarget(Node* target) override;
    void stop() override;
    void update(float t) override;
    Spawn* clone() const override;
    Spawn* reverse() const override;
    ~Spawn() override;
    bool initWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second);
#if STANDIN_CREATORS_IGNORE_REFUSAL
    static Spawn* createWithTwoActions(FiniteTimeAction* first, FiniteTimeAction* second);
#endif

protected:
    FiniteTimeAction* _one = nullptr;
    FiniteTimeAction* _two = nullptr;
};

class Repeat : public ActionInterval {
public:
    STANDIN_RETAINED(FiniteTimeAction, _innerAction, InnerAction)
    Repeat() {}
    static Repeat* create(FiniteTimeAction* action, unsigned times);
    void startWithTarget(Node* target) override;
    void stop() override;
    void update(float t) override;
    bool isDone() const override;
    Repeat* clone() const override;
    Repeat* reverse() const override;
    ~Repeat() override;
    bool initWithAction(FiniteTimeAction* action, unsigned times);

protected:
    unsigned _times;
    unsigned _total;
    float _nextDt;
    bool _actionInstant;
    FiniteTimeAction* _innerAction;
};

class RepeatForever : public ActionInterval {
public:
    STANDIN_RETAINED(ActionInterval, _innerAction, InnerAction)
    RepeatForever() {}
    static RepeatForever* create(ActionInterval* action) {
        RepeatForever* made = new RepeatForever();
        return standin::pooledIf(made, made->initWithAction(action));
    }
    void startWithTarget(Node* target) override;
    void step(float dt) override;
    bool isDone() const override;
    RepeatForever* clone() const override;
    RepeatForever* reverse() const override;
    ~RepeatForever() override;
    bool initWithAction(ActionInterval* action);

protected:
    ActionInterval* _innerAction = nullptr;
};

class ReverseTime : public ActionInterval {
public:
    ReverseTime() {}
    static ReverseTime* create(FiniteTimeAction* action);
    void startWithTarget(Node* target) override;
    void stop() override;
    void update(float t) override;
    ReverseTime* clone() const override;
    ReverseTime* reverse() const override;
    ~ReverseTime() override;
    bool initWithAction(FiniteTimeAction* action);

protected:
    FiniteTimeAction* _other = nullptr;
};

class TargetedAction : public ActionInterval {
public:
    Node* getForcedTarget() const { return _forcedTarget; }
    void setForcedTarget(Node* target);
    TargetedAction() {}
#if !STANDIN_CREATORS_IGNORE_REFUSAL
    static TargetedAction* create(Node* target, FiniteTimeAction* action) {
        TargetedAction* made = new TargetedAction();
        return standin::pooledIf(made, made->initWithTarget(target, action));
    }
#endif
    void startWithTarget(Node* target) override;
    void stop() override;
    void update(float t) override;
    TargetedAction* clone() const override;
    TargetedAction* reverse() const override;
    ~TargetedAction() override;
    bool initWithTarget(Node* target, FiniteTimeAction* action);
#if STANDIN_CREATORS_IGNORE_REFUSAL
    static TargetedAction* create(Node* target, FiniteTimeAction* action);
#endif
#if STANDIN_TARGETED_ASKS_ITS_ACTION
    bool isDone() const override;
#endif

protected:
    FiniteTimeAction* _action = nullptr;
    Node* _forcedTarget = nullptr;
};

class RotateTo : public ActionInterval {
public:
    static RotateTo* create(float duration, float angle) { return create(duration, angle, angle); }
    RotateTo() {}
    static RotateTo* create(float duration, float x, float y) {
        RotateTo* made = new RotateTo();
        return standin::pooledIf(made, made->initWithDuration(duration, x, y));
    }
    static RotateTo* create(float duration, const Vec3& angles) {
        RotateTo* made = new RotateTo();
        return standin::pooledIf(made, made->initWithDuration(duration, angles));
    }
    void calculateAngles(float& start, float& change, float end);
    void startWithTarget(Node* target) override;
    void update(float t) override;
    RotateTo* clone() const override;
    RotateTo* reverse() const override;
    bool initWithDuration(float duration, float x, float y);
    bool initWithDuration(float duration, const Vec3& angles);

protected:
#if !STANDIN_ACTIONS_ARE_FLAT
    bool _is3D = false;
#endif
#if !STANDIN_ACTIONS_ARE_FLAT
    Vec3 _dstAngle;
    Vec3 _startAngle;
    Vec3 _diffAngle;
#endif
#if STANDIN_ACTIONS_ARE_FLAT
    float _dstAngleX;
    float _startAngleX;
    float _diffAngleX;
    float _dstAngleY;
    float _startAngleY;
    float _diffAngleY;
#endif
};

class RotateBy : public ActionInterval {
public:
    RotateBy() {}
    static RotateBy* create(float duration, float angle) {
        RotateBy* made = new RotateBy();
        return standin::pooledIf(made, made->initWithDuration(duration, angle));
    }
    static RotateBy* create(float duration, float x, float y) {
        RotateBy* made = new RotateBy();
        return standin::pooledIf(made, made->initWithDuration(duration, x, y));
    }
    static RotateBy* create(float duration, const Vec3& angles) {
        RotateBy* made = new RotateBy();
        return standin::pooledIf(made, made->initWithDuration(duration, angles));
    }
    void startWithTarget(Node* target) override;
    void update(float t) override;
    RotateBy* clone() const override;
    RotateBy* reverse() const override;
    bool initWithDuration(float duration, float angle);
    bool initWithDuration(float duration, float x, float y);
    bool initWithDuration(float duration, const Vec3& angles);

protected:
#if !STANDIN_ACTIONS_ARE_FLAT
    bool _is3D = false;
#endif
#if !STANDIN_ACTIONS_ARE_FLAT
    Vec3 _deltaAngle;
    Vec3 _startAngle;
#endif
#if STANDIN_ACTIONS_ARE_FLAT
    float _angleX;
    float _startAngleX;
    float _angleY;
    float _startAngleY;
#endif
};

class MoveBy : public ActionInterval {
public:
    MoveBy() {}
    static MoveBy* create(float duration, const Vec2& by) {
        MoveBy* made = new MoveBy();
        return standin::pooledIf(made, made->initWithDuration(duration, Vec3(by.x, by.y, 0)));
    }
    static MoveBy* create(float duration, const Vec3& by) {
        MoveBy* made = new MoveBy();
        return standin::pooledIf(made, made->initWithDuration(duration, by));
    }
    void startWithTarget(Node* target) override;
    void update(float t) override;
    MoveBy* clone() const override;
    MoveBy* reverse() const override;
    bool initWithDuration(float duration, const Vec2& by);
    bool initWithDuration(float duration, const Vec3& by);

protected:
#if !STANDIN_ACTIONS_ARE_FLAT
    bool _is3D = false;
#endif
#if !STANDIN_ACTIONS_ARE_FLAT
    Vec3 _positionDelta;
    Vec3 _startPosition;
    Vec3 _previousPosition;
#endif
#if STANDIN_ACTIONS_ARE_FLAT
    Vec2 _positionDelta;
    Vec2 _startPosition;
    Vec2 _previousPosition;
#endif
};

class MoveTo : public MoveBy {
public:
    MoveTo() {}
    void startWithTarget(Node* target) override;
    MoveTo* clone() const override;
    MoveTo* reverse() const override;
    bool initWithDuration(float duration, const Vec2& to);
    bool initWithDuration(float duration, const Vec3& to);
    static MoveTo* create(float duration, const Vec2& to);
    static MoveTo* create(float duration, const Vec3& to);

protected:
#if !STANDIN_ACTIONS_ARE_FLAT
    Vec3 _endPosition;
#endif
#if STANDIN_ACTIONS_ARE_FLAT
    Vec2 _endPosition;
#endif
};

class SkewTo : public ActionInterval {
public:
    SkewTo() {}
    static SkewTo* create(float duration, float x, float y) {
        SkewTo* made = new SkewTo();
        return standin::pooledIf(made, made->initWithDuration(duration, x, y));
    }
    void startWithTarget(Node* target) override;
    void update(float t) override;
    SkewTo* clone() const override;
    SkewTo* reverse() const override;
    bool initWithDuration(float duration, float x, float y);

protected:
    float _skewX = 0;
    float _skewY = 0;
    float _startSkewX = 0;
    float _startSkewY = 0;
    float _endSkewX = 0;
    float _endSkewY = 0;
    float _deltaX = 0;
    float _deltaY = 0;
};

class SkewBy : public SkewTo {
public:
    SkewBy() {}
    static SkewBy* create(float duration, float x, float y) {
        SkewBy* made = new SkewBy();
        return standin::pooledIf(made, made->initWithDuration(duration, x, y));
    }
    void startWithTarget(Node* target) override;
    SkewBy* clone() const override;
    SkewBy* reverse() const override;
    bool initWithDuration(float duration, float x, float y);
};

class JumpBy : public ActionInterval {
public:
    JumpBy() {}
#if !STANDIN_CREATORS_IGNORE_REFUSAL
    static JumpBy* create(float duration, const Vec2& by, float height, int jumps) {
        JumpBy* made = new JumpBy();
        return standin::pooledIf(made, made->initWithDuration(duration, by, height, jumps));
    }
#endif
    void startWithTarget(Node* target) override;
    void update(float t) override;
    JumpBy* clone() const override;
    JumpBy* reverse() const override;
    bool initWithDuration(float duration, const Vec2& by, float height, int jumps);
#if STANDIN_CREATORS_IGNORE_REFUSAL
    static JumpBy* create(float duration, const Vec2& by, float height, int jumps);
#endif

protected:
    Vec2 _startPosition;
    Vec2 _delta;
    float _height;
    int _jumps;
    Vec2 _previousPos;
};

class JumpTo : public JumpBy {
public:
    JumpTo() {}
#if !STANDIN_CREATORS_IGNORE_REFUSAL
    static JumpTo* create(float duration, const Vec2& to, float height, int jumps) {
        JumpTo* made = new JumpTo();
        return standin::pooledIf(made, made->initWithDuration(duration, to, height, jumps));
    }
#endif
    void startWithTarget(Node* target) override;
    JumpTo* clone() const override;
    JumpTo* reverse() const override;
    bool initWithDuration(float duration, const Vec2& to, float height, int jumps);
#if STANDIN_CREATORS_IGNORE_REFUSAL
    static JumpTo* create(float duration, const Vec2& to, float height, int jumps);
#endif

protected:
#if !STANDIN_JUMP_OVERWRITES_ITS_GOAL
    Vec2 _endPosition;
#endif
};

class BezierBy : public ActionInterval {
public:
    BezierBy() {}
    static BezierBy* create(float duration, const ccBezierConfig& curve) {
        BezierBy* made = new BezierBy();
        return standin::pooledIf(made, made->initWithDuration(duration, curve));
    }
    void startWithTarget(Node* target) override;
    void update(float t) override;
    BezierBy* clone() const override;
    BezierBy* reverse() const override;
    bool initWithDuration(float duration, const ccBezierConfig& curve);

protected:
    ccBezierConfig _config;
    Vec2 _startPosition;
    Vec2 _previousPosition;
};

class BezierTo : public BezierBy {
public:
    BezierTo() {}
    static BezierTo* create(float duration, const ccBezierConfig& curve) {
        BezierTo* made = new BezierTo();
        return standin::pooledIf(made, made->initWithDuration(duration, curve));
    }
    void startWithTarget(Node* target) override;
    BezierTo* clone() const override;
    BezierTo* reverse() const override;
    bool initWithDuration(float duration, const ccBezierConfig& curve);

protected:
    ccBezierConfig _toConfig;
};

class ResizeTo : public ActionInterval {
public:
    ResizeTo() {}
    static ResizeTo* create(float duration, const cocos2d::Size& size) {
        ResizeTo* made = new ResizeTo();
        return standin::pooledIf(made, made->initWithDuration(duration, size));
    }
    void startWithTarget(Node* target) override;
    void update(float t) override;
    ResizeTo* clone() const override;
    bool initWithDuration(float duration, const cocos2d::Size& size);

protected:
    Size _initialSize;
    Size _finalSize;
    Size _sizeDelta;
};

class ResizeBy : public ActionInterval {
public:
    ResizeBy() {}
    static ResizeBy* create(float duration, const cocos2d::Size& size) {
        ResizeBy* made = new ResizeBy();
        return standin::pooledIf(made, made->initWithDuration(duration, size));
    }
    void startWithTarget(Node* target) override;
    void update(float t) override;
    ResizeBy* clone() const override;
    ResizeBy* reverse() const override;
    bool initWithDuration(float duration, const cocos2d::Size& size);

protected:
    Size _sizeDelta;
    Size _startSize;
    Size _previousSize;
};

class ScaleTo : public ActionInterval {
public:
    ScaleTo() {}
    static ScaleTo* create(float duration, float scale) {
        ScaleTo* made = new ScaleTo();
        return standin::pooledIf(made, made->initWithDuration(duration, scale));
    }
    static ScaleTo* create(float duration, float x, float y) {
        ScaleTo* made = new ScaleTo();
        return standin::pooledIf(made, made->initWithDuration(duration, x, y));
    }
    static ScaleTo* create(float duration, float x, float y, float z) {
        ScaleTo* made = new ScaleTo();
        return standin::pooledIf(made, made->initWithDuration(duration, x, y, z));
    }
    void startWithTarget(Node* target) override;
    void update(float t) override;
    ScaleTo* clone() const override;
    ScaleTo* reverse() const override;
    bool initWithDuration(float duration, float scale);
    bool initWithDuration(float duration, float x, float y);
    bool initWithDuration(float duration, float x, float y, float z);

protected:
    float _scaleX;
    float _scaleY;
#if !STANDIN_ACTIONS_ARE_FLAT
    float _scaleZ;
#endif
#if !STANDIN_ACTIONS_ARE_FLAT
    float _startScaleX;
    float _startScaleY;
    float _startScaleZ;
    float _endScaleX;
    float _endScaleY;
    float _endScaleZ;
    float _deltaX;
    float _deltaY;
    float _deltaZ;
#endif
#if STANDIN_ACTIONS_ARE_FLAT
    float _startScaleX;
    float _startScaleY;
    float _endScaleX;
    float _endScaleY;
    float _deltaX;
    float _deltaY;
#endif
};

class ScaleBy : public ScaleTo {
public:
    ScaleBy() {}
    static ScaleBy* create(float duration, float scale) {
        ScaleBy* made = new ScaleBy();
        return standin::pooledIf(made, made->initWithDuration(duration, scale));
    }
    static ScaleBy* create(float duration, float x, float y) {
        ScaleBy* made = new ScaleBy();
        return standin::pooledIf(made, made->initWithDuration(duration, x, y));
    }
    static ScaleBy* create(float duration, float x, float y, float z) {
        ScaleBy* made = new ScaleBy();
        return standin::pooledIf(made, made->initWithDuration(duration, x, y, z));
    }
    void startWithTarget(Node* target) override;
    ScaleBy* clone() const override;
    ScaleBy* reverse() const override;
};

class Blink : public ActionInterval {
public:
    Blink() {}
#if !STANDIN_CREATORS_IGNORE_REFUSAL
    static Blink* create(float duration, int blinks) {
        Blink* made = new Blink();
        return standin::pooledIf(made, made->initWithDuration(duration, blinks));
    }
#endif
    void startWithTarget(Node* target) override;
    void stop() override;
    void update(float t) override;
    Blink* clone() const override;
    Blink* reverse() const override;
    bool initWithDuration(float duration, int blinks);
#if STANDIN_CREATORS_IGNORE_REFUSAL
    static Blink* create(float duration, int blinks);
#endif

protected:
    int _times;
    bool _originalState;
};

class FadeTo : public ActionInterval {
public:
    FadeTo() {}
    static FadeTo* create(float duration, uint8_t opacity) {
        FadeTo* made = new FadeTo();
        return standin::pooledIf(made, made->initWithDuration(duration, opacity));
    }
    void startWithTarget(Node* target) override;
    void update(float t) override;
    FadeTo* clone() const override;
    FadeTo* reverse() const override;
    bool initWithDuration(float duration, uint8_t opacity);

protected:
    uint8_t _toOpacity;
    uint8_t _fromOpacity;
};

class FadeIn : public FadeTo {
public:
    FadeIn() {}
    static FadeIn* create(float duration) {
        FadeIn* made = new FadeIn();
        return standin::pooledIf(made, made->initWithDuration(duration, 255));
    }
    void setReverseAction(FadeTo* source);
    void startWithTarget(Node* target) override;
    FadeIn* clone() const override;
    FadeTo* reverse() const override;
#if STANDIN_FADES_IGNORE_OPACITY
    void update(float t) override;
#endif

private:
    friend struct standin::Unused;
    FadeTo* _reverseAction = nullptr;
};

class FadeOut : public FadeTo {
public:
    FadeOut() {}
    static FadeOut* create(float duration) {
        FadeOut* made = new FadeOut();
        return standin::pooledIf(made, made->initWithDuration(duration, 0));
    }
    void setReverseAction(FadeTo* source);
    void startWithTarget(Node* target) override;
    FadeOut* clone() const override;
    FadeTo* reverse() const override;
#if STANDIN_FADES_IGNORE_OPACITY
    void update(float t) override;
#endif

private:
    friend struct standin::Unused;
    FadeTo* _reverseAction = nullptr;
};

class TintTo : public ActionInterval {
public:
    static TintTo* create(float duration, const Color3B& to) { return create(duration, to.r, to.g, to.b); }
    TintTo() {}
    static TintTo* create(float duration, uint8_t r, uint8_t g, uint8_t b) {
        TintTo* made = new TintTo();
        return standin::pooledIf(made, made->initWithDuration(duration, r, g, b));
    }
    void startWithTarget(Node* target) override;
    void update(float t) override;
    TintTo* clone() const override;
    TintTo* reverse() const override;
    bool initWithDuration(float duration, uint8_t r, uint8_t g, uint8_t b);

protected:
    Color3B _to;
    Color3B _from;
};

class TintBy : public ActionInterval {
public:
    TintBy() {}
    static TintBy* create(float duration, int16_t r, int16_t g, int16_t b) {
        TintBy* made = new TintBy();
        return standin::pooledIf(made, made->initWithDuration(duration, r, g, b));
    }
    void startWithTarget(Node* target) override;
    void update(float t) override;
    TintBy* clone() const override;
    TintBy* reverse() const override;
    bool initWithDuration(float duration, int16_t r, int16_t g, int16_t b);

protected:
    int16_t _deltaR;
    int16_t _deltaG;
    int16_t _deltaB;
    int16_t _fromR;
    int16_t _fromG;
    int16_t _fromB;
};

class DelayTime : public ActionInterval {
public:
    DelayTime() {}
    static DelayTime* create(float duration) {
        DelayTime* made = new DelayTime();
        return standin::pooledIf(made, made->initWithDuration(duration));
    }
    void update(float t) override;
    DelayTime* clone() const override;
    DelayTime* reverse() const override;
};

class Animate : public ActionInterval {
public:
    ~Animate() override;
    STANDIN_RETAINED(Animation, _animation, Animation)
    int getCurrentFrameIndex() { return _currFrameIndex; }
    Animate() {}
#if !STANDIN_CREATORS_IGNORE_REFUSAL
    static Animate* create(Animation* animation) {
        Animate* made = new Animate();
        return standin::pooledIf(made, made->initWithAnimation(animation));
    }
#endif
    void startWithTarget(Node* target) override;
    void stop() override;
    void update(float t) override;
    Animate* clone() const override;
    Animate* reverse() const override;
    bool initWithAnimation(Animation* animation);
#if STANDIN_CREATORS_IGNORE_REFUSAL
    static Animate* create(Animation* animation);
#endif

protected:
    std::vector<float>* _splitTimes = new std::vector<float>();
    int _nextFrame = 0;
    SpriteFrame* _origFrame = nullptr;
    int _currFrameIndex = 0;
    unsigned _executedLoops = 0;
    Animation* _animation = nullptr;
    EventCustom* _frameDisplayedEvent = nullptr;
    AnimationFrame::DisplayedEventInfo _frameDisplayedEventInfo;
};

class ActionFloat : public ActionInterval {
public:
    using ActionFloatCallback = std::function<void(float)>;
    ActionFloat() {}
#if !STANDIN_FLOAT_CALLBACK_BY_REFERENCE
    static ActionFloat* create(float duration, float from, float to, ActionFloatCallback callback) {
        ActionFloat* made = new ActionFloat();
        return standin::pooledIf(made, made->initWithDuration(duration, from, to, callback));
    }
#endif
#if STANDIN_FLOAT_CALLBACK_BY_REFERENCE
    static ActionFloat* create(float duration, float from, float to, const ActionFloatCallback& callback) {
        ActionFloat* made = new ActionFloat();
        return standin::pooledIf(made, made->initWithDuration(duration, from, to, callback));
    }
#endif
    void startWithTarget(Node* target) override;
    void update(float t) override;
    ActionFloat* clone() const override;
    ActionFloat* reverse() const override;
#if !STANDIN_FLOAT_CALLBACK_BY_REFERENCE
    bool initWithDuration(float duration, float from, float to, ActionFloatCallback callback);
#endif
#if STANDIN_FLOAT_CALLBACK_BY_REFERENCE
    bool initWithDuration(float duration, float from, float to, const ActionFloatCallback& callback);
#endif

protected:
    float _from;
    float _to;
    float _delta;
    ActionFloatCallback _callback;
};

}  // namespace cocos2d
