// Actions that bend the time of another.
#pragma once

#include "2d/CCActionInterval.h"
#include "2d/CCTweenFunction.h"

namespace cocos2d {

class ActionEase : public ActionInterval {
public:
    ActionEase() {}
    ~ActionEase() override;
    bool initWithAction(ActionInterval* action);
    virtual ActionInterval* getInnerAction();
    void startWithTarget(Node* target) override;
    void stop() override;
    void update(float time) override;

protected:
    ActionInterval* _inner = nullptr;
};

class EaseRateAction : public ActionEase {
public:
    static EaseRateAction* create(ActionInterval* action, float rate);
    EaseRateAction() {}
    bool initWithAction(ActionInterval* action, float rate);
    float getRate() const { return _rate; }
    void setRate(float rate) { _rate = rate; }

protected:
    float _rate;
};

class EaseElastic : public ActionEase {
public:
    EaseElastic() {}
    bool initWithAction(ActionInterval* action, float period = 0.3f);
    float getPeriod() const { return _period; }
    void setPeriod(float period) { _period = period; }

protected:
    float _period;
};

class EaseBounce : public ActionEase {};

#define STANDIN_EASE(Class, Base, ...)       \
    class Class : public Base {              \
    public:                                  \
        static Class* create(__VA_ARGS__);   \
        Class() {}                           \
        STANDIN_COPIES(Class, Base);         \
        void update(float time) override;    \
    }

#define STANDIN_EASES(Name, ...)           \
    STANDIN_EASE(Name##In, __VA_ARGS__);   \
    STANDIN_EASE(Name##Out, __VA_ARGS__);  \
    STANDIN_EASE(Name##InOut, __VA_ARGS__)

STANDIN_EASES(Ease, EaseRateAction, ActionInterval* action, float rate);
STANDIN_EASES(EaseElastic, EaseElastic, ActionInterval* action, float period = 0.3f);
STANDIN_EASES(EaseExponential, ActionEase, ActionInterval* action);
STANDIN_EASES(EaseSine, ActionEase, ActionInterval* action);
STANDIN_EASES(EaseBounce, ActionEase, ActionInterval* action);
STANDIN_EASES(EaseBack, ActionEase, ActionInterval* action);
STANDIN_EASES(EaseQuadraticAction, ActionEase, ActionInterval* action);
STANDIN_EASES(EaseCubicAction, ActionEase, ActionInterval* action);
STANDIN_EASES(EaseQuarticAction, ActionEase, ActionInterval* action);
STANDIN_EASES(EaseQuinticAction, ActionEase, ActionInterval* action);
STANDIN_EASES(EaseCircleAction, ActionEase, ActionInterval* action);

class EaseBezierAction : public ActionEase {
public:
    static EaseBezierAction* create(ActionInterval* action);
    EaseBezierAction() {}
    STANDIN_COPIES(EaseBezierAction, EaseBezierAction);
    void update(float time) override;
    virtual void setBezierParamer(float p0, float p1, float p2, float p3) { _p0 = p0, _p1 = p1, _p2 = p2, _p3 = p3; }

protected:
    float _p0, _p1, _p2, _p3;
};

}  // namespace cocos2d
