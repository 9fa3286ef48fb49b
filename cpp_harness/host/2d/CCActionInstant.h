// Actions that take no time.
#pragma once

#include "2d/CCAction.h"

#define STANDIN_INSTANT(Class, Reverse) \
    Class() {}                          \
    STANDIN_COPIES(Class, Reverse);     \
    void update(float time) override

namespace cocos2d {

class ActionInstant : public FiniteTimeAction {
public:
    STANDIN_NO_COPIES(ActionInstant)
    void startWithTarget(Node* target) override;
    bool isDone() const override;
    void step(float dt) override;
    void update(float time) override;

private:
    bool _done __attribute__((unused));
};

class Show : public ActionInstant {
public:
    static Show* create() { return standin::pooled(new Show()); }
    STANDIN_INSTANT(Show, ActionInstant);
};

class Hide : public ActionInstant {
public:
    static Hide* create() { return standin::pooled(new Hide()); }
    STANDIN_INSTANT(Hide, ActionInstant);
};

class ToggleVisibility : public ActionInstant {
public:
    static ToggleVisibility* create() { return standin::pooled(new ToggleVisibility()); }
    STANDIN_INSTANT(ToggleVisibility, ToggleVisibility);
};

class RemoveSelf : public ActionInstant {
public:
    static RemoveSelf* create(bool cleanup = true);
    bool init(bool cleanup);
    STANDIN_INSTANT(RemoveSelf, RemoveSelf);

protected:
    bool _isNeedCleanUp = true;
};

class FlipX : public ActionInstant {
public:
    static FlipX* create(bool flipped);
    bool initWithFlipX(bool flipped);
    STANDIN_INSTANT(FlipX, FlipX);

protected:
    bool _flipX = false;
};

class FlipY : public ActionInstant {
public:
    static FlipY* create(bool flipped);
    bool initWithFlipY(bool flipped);
    STANDIN_INSTANT(FlipY, FlipY);

protected:
    bool _flipY = false;
};

class Place : public ActionInstant {
public:
    static Place* create(const Vec2& position);
    bool initWithPosition(const Vec2& position);
    STANDIN_INSTANT(Place, Place);

protected:
    Vec2 _position;
};

class CallFunc : public ActionInstant {
public:
    static CallFunc* create(const std::function<void()>& function);
    bool initWithFunction(const std::function<void()>& function);
    virtual void execute();
    STANDIN_INSTANT(CallFunc, CallFunc);

#if STANDIN_V3
    static CallFunc* create(Ref* receiver, SEL_CallFunc selector);
    ~CallFunc() override { CC_SAFE_RELEASE(_selectorTarget); }
    Ref* getTargetCallback() { return _selectorTarget; }
    void setTargetCallback(Ref* receiver) { standin::assign(_selectorTarget, receiver); }

protected:
    Ref* _selectorTarget = nullptr;
    union {
        SEL_CallFunc _callFunc = nullptr;
        SEL_CallFuncN _callFuncN;
    };
#endif

protected:
    std::function<void()> _function;
};

class CallFuncN : public CallFunc {
public:
    static CallFuncN* create(const std::function<void(Node*)>& function);
#if STANDIN_V3
    static CallFuncN* create(Ref* receiver, SEL_CallFuncN selector);
#endif
    bool initWithFunction(const std::function<void(Node*)>& function);
    CallFuncN* clone() const override;
    void execute() override;

protected:
    std::function<void(Node*)> _functionN;
};

#if STANDIN_V3
// A selector that also takes an untyped pointer.
class __CCCallFuncND : public CallFunc {
public:
    static __CCCallFuncND* create(Ref* receiver, SEL_CallFuncND selector, void* data);
    __CCCallFuncND* clone() const override { return create(_selectorTarget, _callFuncND, _data); }
    void execute() override { (_selectorTarget->*_callFuncND)(_target, _data); }

protected:
    SEL_CallFuncND _callFuncND;
    void* _data;
};

// A selector that takes a retained object.
class __CCCallFuncO : public CallFunc {
public:
    static __CCCallFuncO* create(Ref* receiver, SEL_CallFuncO selector, Ref* object);
    ~__CCCallFuncO() override { CC_SAFE_RELEASE(_object); }
    __CCCallFuncO* clone() const override { return create(_selectorTarget, _callFuncO, _object); }
    void execute() override { (_selectorTarget->*_callFuncO)(_object); }

protected:
    Ref* _object = nullptr;
    SEL_CallFuncO _callFuncO;
};
#endif

}  // namespace cocos2d
