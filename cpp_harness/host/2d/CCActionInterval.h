// Actions that take time.
#pragma once

#include "2d/CCAction.h"
#include "2d/CCAnimation.h"

namespace cocos2d {

class EventCustom;

class ActionInterval : public FiniteTimeAction {
public:
    bool initWithDuration(float duration);
    STANDIN_NO_COPIES(ActionInterval)
    bool isDone() const override;
    void step(float dt) override;
    void startWithTarget(Node* target) override;
    float getElapsed() { return _elapsed; }

protected:
    bool sendUpdateEventToScript(float time, Action* action);

    float _elapsed;
    bool _firstTick, _done;
};

#define STANDIN_GROUP(Class)                                                            \
    static Class* create(FiniteTimeAction* first, ...) CC_REQUIRES_NULL_TERMINATION;    \
    static Class* create(const Vector<FiniteTimeAction*>& actions);                     \
    static Class* createWithVariableList(FiniteTimeAction* first, va_list others);      \
    static Class* createWithTwoActions(FiniteTimeAction* one, FiniteTimeAction* two);   \
    Class() {}                                                                          \
    ~Class() override;                                                                  \
    bool init(const Vector<FiniteTimeAction*>& actions);                                \
    bool initWithTwoActions(FiniteTimeAction* one, FiniteTimeAction* two);              \
    void stop() override;                                                               \
    STANDIN_TWEENS(Class)

class Sequence : public ActionInterval {
public:
    STANDIN_GROUP(Sequence);
    bool isDone() const override;

protected:
    FiniteTimeAction* _actions[2] = {};
    float _split = 0;
    int _last;
};

class Spawn : public ActionInterval {
public:
    STANDIN_GROUP(Spawn);

protected:
    FiniteTimeAction *_one = nullptr, *_two = nullptr;
};

class Repeat : public ActionInterval {
public:
    static Repeat* create(FiniteTimeAction* action, unsigned int times);
    Repeat() {}
    ~Repeat() override;
    bool initWithAction(FiniteTimeAction* action, unsigned int times);
    STANDIN_TWEENS(Repeat);
    void stop() override;
    bool isDone() const override;
    FiniteTimeAction* getInnerAction() { return _innerAction; }
    void setInnerAction(FiniteTimeAction* action) { standin::assign(_innerAction, action); }

protected:
    unsigned int _times, _total;
    float _nextDt;
    bool _actionInstant;
    FiniteTimeAction* _innerAction;
};

class RepeatForever : public ActionInterval {
public:
    static RepeatForever* create(ActionInterval* action);
    RepeatForever() {}
    ~RepeatForever() override;
    bool initWithAction(ActionInterval* action);
    STANDIN_COPIES(RepeatForever, RepeatForever);
    void startWithTarget(Node* target) override;
    void step(float dt) override;
    bool isDone() const override;
    ActionInterval* getInnerAction() { return _innerAction; }
    void setInnerAction(ActionInterval* action) { standin::assign(_innerAction, action); }

protected:
    ActionInterval* _innerAction = nullptr;
};

class ReverseTime : public ActionInterval {
public:
    static ReverseTime* create(FiniteTimeAction* action);
    ReverseTime() {}
    ~ReverseTime() override;
    bool initWithAction(FiniteTimeAction* action);
    STANDIN_TWEENS(ReverseTime);
    void stop() override;

protected:
    FiniteTimeAction* _other = nullptr;
};

class TargetedAction : public ActionInterval {
public:
    static TargetedAction* create(Node* target, FiniteTimeAction* action);
    TargetedAction() {}
    ~TargetedAction() override;
    bool initWithTarget(Node* target, FiniteTimeAction* action);
    STANDIN_TWEENS(TargetedAction);
    void stop() override;
    Node* getForcedTarget() { return _forcedTarget; }
    const Node* getForcedTarget() const { return _forcedTarget; }
    void setForcedTarget(Node* target);

protected:
    FiniteTimeAction* _action = nullptr;
    Node* _forcedTarget = nullptr;
};

class RotateTo : public ActionInterval {
public:
    static RotateTo* create(float duration, float angle) { return create(duration, angle, angle); }
    static RotateTo* create(float duration, float x, float y) { return standin::createTimed<RotateTo>(duration, x, y); }
    static RotateTo* create(float duration, const Vec3& angles) { return standin::createTimed<RotateTo>(duration, angles); }
    RotateTo() {}
    bool initWithDuration(float duration, float x, float y);
    bool initWithDuration(float duration, const Vec3& angles);
    void calculateAngles(float& start, float& difference, float end);
    STANDIN_TWEENS(RotateTo);

protected:
    bool _is3D = false;
    Vec3 _dstAngle, _startAngle, _diffAngle;
};

class RotateBy : public ActionInterval {
public:
    static RotateBy* create(float duration, float angle) { return standin::createTimed<RotateBy>(duration, angle); }
    static RotateBy* create(float duration, float x, float y) { return standin::createTimed<RotateBy>(duration, x, y); }
    static RotateBy* create(float duration, const Vec3& angles) { return standin::createTimed<RotateBy>(duration, angles); }
    RotateBy() {}
    bool initWithDuration(float duration, float angle);
    bool initWithDuration(float duration, float x, float y);
    bool initWithDuration(float duration, const Vec3& angles);
    STANDIN_TWEENS(RotateBy);

protected:
    bool _is3D = false;
    Vec3 _deltaAngle, _startAngle;
};

class MoveBy : public ActionInterval {
public:
    static MoveBy* create(float duration, const Vec2& by) { return create(duration, Vec3(by.x, by.y, 0)); }
    static MoveBy* create(float duration, const Vec3& by) { return standin::createTimed<MoveBy>(duration, by); }
    MoveBy() {}
    bool initWithDuration(float duration, const Vec2& by);
    bool initWithDuration(float duration, const Vec3& by);
    STANDIN_TWEENS(MoveBy);

protected:
    bool _is3D = false;
    Vec3 _positionDelta, _startPosition, _previousPosition;
};

// A class that differs from its base only in how it starts.
#define STANDIN_VARIANT(Class)    \
    Class() {}                    \
    STANDIN_COPIES(Class, Class); \
    void startWithTarget(Node* target) override

class MoveTo : public MoveBy {
public:
    static MoveTo* create(float duration, const Vec2& to) { return create(duration, Vec3(to.x, to.y, 0)); }
    static MoveTo* create(float duration, const Vec3& to) { return standin::createTimed<MoveTo>(duration, to); }
    bool initWithDuration(float duration, const Vec2& to);
    bool initWithDuration(float duration, const Vec3& to);
    STANDIN_VARIANT(MoveTo);

protected:
    Vec3 _endPosition;
};

class SkewTo : public ActionInterval {
public:
    static SkewTo* create(float duration, float x, float y) { return standin::createTimed<SkewTo>(duration, x, y); }
    SkewTo() {}
    bool initWithDuration(float duration, float x, float y);
    STANDIN_TWEENS(SkewTo);

protected:
    float _skewX = 0, _skewY = 0, _startSkewX = 0, _startSkewY = 0, _endSkewX = 0, _endSkewY = 0, _deltaX = 0, _deltaY = 0;
};

class SkewBy : public SkewTo {
public:
    static SkewBy* create(float duration, float x, float y) { return standin::createTimed<SkewBy>(duration, x, y); }
    bool initWithDuration(float duration, float x, float y);
    STANDIN_VARIANT(SkewBy);
};

class ResizeTo : public ActionInterval {
public:
    static ResizeTo* create(float duration, const Size& to) { return standin::createTimed<ResizeTo>(duration, to); }
    ResizeTo() {}
    bool initWithDuration(float duration, const Size& to);
    ResizeTo* clone() const override;
    void startWithTarget(Node* target) override;
    void update(float time) override;

protected:
    Size _initialSize, _finalSize, _sizeDelta;
};

class ResizeBy : public ActionInterval {
public:
    static ResizeBy* create(float duration, const Size& by) { return standin::createTimed<ResizeBy>(duration, by); }
    ResizeBy() {}
    bool initWithDuration(float duration, const Size& by);
    STANDIN_TWEENS(ResizeBy);

protected:
    Size _sizeDelta, _startSize, _previousSize;
};

class JumpBy : public ActionInterval {
public:
    static JumpBy* create(float duration, const Vec2& by, float height, int jumps) {
        return standin::createTimed<JumpBy>(duration, by, height, jumps);
    }
    JumpBy() {}
    bool initWithDuration(float duration, const Vec2& by, float height, int jumps);
    STANDIN_TWEENS(JumpBy);

protected:
    Vec2 _startPosition, _delta;
    float _height;
    int _jumps;
    Vec2 _previousPos;
};

class JumpTo : public JumpBy {
public:
    static JumpTo* create(float duration, const Vec2& to, float height, int jumps) {
        return standin::createTimed<JumpTo>(duration, to, height, jumps);
    }
    bool initWithDuration(float duration, const Vec2& to, float height, int jumps);
    STANDIN_VARIANT(JumpTo);

protected:
    Vec2 _endPosition;
};

struct _ccBezierConfig {
    Vec2 endPosition, controlPoint_1, controlPoint_2;
};
using ccBezierConfig = _ccBezierConfig;

class BezierBy : public ActionInterval {
public:
    static BezierBy* create(float duration, const ccBezierConfig& curve) { return standin::createTimed<BezierBy>(duration, curve); }
    BezierBy() {}
    bool initWithDuration(float duration, const ccBezierConfig& curve);
    STANDIN_TWEENS(BezierBy);

protected:
    ccBezierConfig _config;
    Vec2 _startPosition, _previousPosition;
};

class BezierTo : public BezierBy {
public:
    static BezierTo* create(float duration, const ccBezierConfig& curve) { return standin::createTimed<BezierTo>(duration, curve); }
    bool initWithDuration(float duration, const ccBezierConfig& curve);
    STANDIN_VARIANT(BezierTo);

protected:
    ccBezierConfig _toConfig;
};

class ScaleTo : public ActionInterval {
public:
    static ScaleTo* create(float duration, float scale) { return standin::createTimed<ScaleTo>(duration, scale); }
    static ScaleTo* create(float duration, float x, float y) { return standin::createTimed<ScaleTo>(duration, x, y); }
    static ScaleTo* create(float duration, float x, float y, float z) { return standin::createTimed<ScaleTo>(duration, x, y, z); }
    ScaleTo() {}
    bool initWithDuration(float duration, float scale);
    bool initWithDuration(float duration, float x, float y);
    bool initWithDuration(float duration, float x, float y, float z);
    STANDIN_TWEENS(ScaleTo);

protected:
    float _scaleX, _scaleY, _scaleZ, _startScaleX, _startScaleY, _startScaleZ;
    float _endScaleX, _endScaleY, _endScaleZ, _deltaX, _deltaY, _deltaZ;
};

class ScaleBy : public ScaleTo {
public:
    static ScaleBy* create(float duration, float scale) { return standin::createTimed<ScaleBy>(duration, scale); }
    static ScaleBy* create(float duration, float x, float y) { return create(duration, x, y, 1); }
    static ScaleBy* create(float duration, float x, float y, float z) { return standin::createTimed<ScaleBy>(duration, x, y, z); }
    STANDIN_VARIANT(ScaleBy);
};

class Blink : public ActionInterval {
public:
    static Blink* create(float duration, int blinks) { return standin::createTimed<Blink>(duration, blinks); }
    Blink() {}
    bool initWithDuration(float duration, int blinks);
    STANDIN_TWEENS(Blink);
    void stop() override;

protected:
    int _times;
    bool _originalState;
};

class FadeTo : public ActionInterval {
public:
    static FadeTo* create(float duration, uint8_t opacity) { return standin::createTimed<FadeTo>(duration, opacity); }
    FadeTo() {}
    bool initWithDuration(float duration, uint8_t opacity);
    STANDIN_TWEENS(FadeTo);

protected:
    friend class FadeIn;
    friend class FadeOut;
    uint8_t _toOpacity, _fromOpacity;
};

#define STANDIN_FADE(Class, opacity)                                                                              \
    class Class : public FadeTo {                                                                                 \
    public:                                                                                                       \
        static Class* create(float duration) { return standin::createTimed<Class>(duration, uint8_t(opacity)); } \
        Class() {}                                                                                                \
        STANDIN_COPIES(Class, FadeTo);                                                                            \
        void startWithTarget(Node* target) override;                                                              \
        void setReverseAction(FadeTo* source);                                                                    \
                                                                                                                  \
    private:                                                                                                      \
        FadeTo* _reverseAction __attribute__((unused)) = nullptr;                                                 \
    }

STANDIN_FADE(FadeIn, 255);
STANDIN_FADE(FadeOut, 0);

class TintTo : public ActionInterval {
public:
    static TintTo* create(float duration, uint8_t r, uint8_t g, uint8_t b) { return standin::createTimed<TintTo>(duration, r, g, b); }
    static TintTo* create(float duration, const Color3B& color) { return create(duration, color.r, color.g, color.b); }
    TintTo() {}
    bool initWithDuration(float duration, uint8_t r, uint8_t g, uint8_t b);
    STANDIN_TWEENS(TintTo);

protected:
    Color3B _to, _from;
};

class TintBy : public ActionInterval {
public:
    static TintBy* create(float duration, int16_t r, int16_t g, int16_t b) { return standin::createTimed<TintBy>(duration, r, g, b); }
    TintBy() {}
    bool initWithDuration(float duration, int16_t r, int16_t g, int16_t b);
    STANDIN_TWEENS(TintBy);

protected:
    int16_t _deltaR, _deltaG, _deltaB, _fromR, _fromG, _fromB;
};

class DelayTime : public ActionInterval {
public:
    static DelayTime* create(float duration) { return standin::createTimed<DelayTime>(duration); }
    DelayTime() {}
    STANDIN_COPIES(DelayTime, DelayTime);
    void update(float time) override;
};

class Animate : public ActionInterval {
public:
    static Animate* create(Animation* animation);
    Animate() {}
    ~Animate() override;
    bool initWithAnimation(Animation* animation);
    STANDIN_TWEENS(Animate);
    void stop() override;
    Animation* getAnimation() { return _animation; }
    const Animation* getAnimation() const { return _animation; }
    void setAnimation(Animation* animation) { standin::assign(_animation, animation); }
    int getCurrentFrameIndex() { return _currFrameIndex; }

protected:
    std::vector<float>* _splitTimes = new std::vector<float>();
    int _nextFrame = 0;
    SpriteFrame* _origFrame = nullptr;
    int _currFrameIndex = 0;
    unsigned int _executedLoops = 0;
    Animation* _animation = nullptr;
    EventCustom* _frameDisplayedEvent = nullptr;
    AnimationFrame::DisplayedEventInfo _frameDisplayedEventInfo;
};

class ActionFloat : public ActionInterval {
public:
    using ActionFloatCallback = std::function<void(float)>;

    static ActionFloat* create(float duration, float from, float to, ActionFloatCallback callback) {
        return standin::createTimed<ActionFloat>(duration, from, to, callback);
    }
    ActionFloat() {}
    bool initWithDuration(float duration, float from, float to, ActionFloatCallback callback);
    STANDIN_TWEENS(ActionFloat);

protected:
    float _from, _to, _delta;
    ActionFloatCallback _callback;
};

}  // namespace cocos2d
