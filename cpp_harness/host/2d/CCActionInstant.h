// Generated from description/ by scripts/generate. Do not edit.
#pragma once

#include "2d/CCAction.h"
#include "base/class_macros.h"

namespace cocos2d {

class ActionInstant : public FiniteTimeAction {
public:
    STANDIN_NO_COPIES(ActionInstant)
#if !STANDIN_INSTANTS_ARE_ALWAYS_DONE
    void startWithTarget(Node* target) override;
#endif
    void step(float dt) override;
    void update(float t) override;
    bool isDone() const override;

private:
    friend struct standin::Unused;
#if !STANDIN_INSTANTS_ARE_ALWAYS_DONE
    bool _done;
#endif
};

class Show : public ActionInstant {
public:
    Show() {}
    static Show* create() {
        Show* made = new Show();
        return standin::pooledIf(made, true);
    }
    void update(float t) override;
    Show* clone() const override;
    ActionInstant* reverse() const override;
};

class Hide : public ActionInstant {
public:
    Hide() {}
    static Hide* create() {
        Hide* made = new Hide();
        return standin::pooledIf(made, true);
    }
    void update(float t) override;
    Hide* clone() const override;
    ActionInstant* reverse() const override;
};

class ToggleVisibility : public ActionInstant {
public:
    ToggleVisibility() {}
    static ToggleVisibility* create() {
        ToggleVisibility* made = new ToggleVisibility();
        return standin::pooledIf(made, true);
    }
    void update(float t) override;
    ToggleVisibility* clone() const override;
    ToggleVisibility* reverse() const override;
};

class RemoveSelf : public ActionInstant {
public:
    RemoveSelf() {}
    static RemoveSelf* create(bool cleanup = true) {
        RemoveSelf* made = new RemoveSelf();
        return standin::pooledIf(made, made->init(cleanup));
    }
    void update(float t) override;
    RemoveSelf* clone() const override;
    RemoveSelf* reverse() const override;
    bool init(bool cleanup);

protected:
    bool _isNeedCleanUp = true;
};

class FlipX : public ActionInstant {
public:
    FlipX() {}
    static FlipX* create(bool flipped) {
        FlipX* made = new FlipX();
        return standin::pooledIf(made, made->initWithFlipX(flipped));
    }
    void update(float t) override;
    FlipX* clone() const override;
    FlipX* reverse() const override;
    bool initWithFlipX(bool flipped);

protected:
    bool _flipX = false;
};

class FlipY : public ActionInstant {
public:
    FlipY() {}
    static FlipY* create(bool flipped) {
        FlipY* made = new FlipY();
        return standin::pooledIf(made, made->initWithFlipY(flipped));
    }
    void update(float t) override;
    FlipY* clone() const override;
    FlipY* reverse() const override;
    bool initWithFlipY(bool flipped);

protected:
    bool _flipY = false;
};

class Place : public ActionInstant {
public:
    Place() {}
    static Place* create(const Vec2& position) {
        Place* made = new Place();
        return standin::pooledIf(made, made->initWithPosition(position));
    }
    void update(float t) override;
    Place* clone() const override;
    Place* reverse() const override;
    bool initWithPosition(const Vec2& position);

protected:
    Vec2 _position;
};

class CallFunc : public ActionInstant {
public:
    static CallFunc* create(const std::function<void()>& function);
    bool initWithFunction(const std::function<void()>& function);
    CallFunc* clone() const override;
    virtual void execute();
#if STANDIN_V3
    static CallFunc* create(Ref* receiver, SEL_CallFunc selector);
    ~CallFunc() override { CC_SAFE_RELEASE(_selectorTarget); }
    STANDIN_RETAINED(Ref, _selectorTarget, TargetCallback)
    Ref* _selectorTarget = nullptr;
    union {
        SEL_CallFunc _callFunc = nullptr;
        SEL_CallFuncN _callFuncN;
    };
#endif
    CallFunc() {}
    void update(float t) override;
    CallFunc* reverse() const override;

protected:
    std::function<void()> _function;
};

class CallFuncN : public CallFunc {
public:
    static CallFuncN* create(const std::function<void(Node*)>& function);
    bool initWithFunction(const std::function<void(Node*)>& function);
    CallFuncN* clone() const override;
    void execute() override;
#if STANDIN_V3
    static CallFuncN* create(Ref* receiver, SEL_CallFuncN selector);
#endif

protected:
    std::function<void(Node*)> _functionN;
};

}  // namespace cocos2d
#include "2d/selector_calls.h"
