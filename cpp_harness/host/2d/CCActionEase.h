// Generated from description/ by scripts/generate. Do not edit.
#pragma once

#include "2d/CCActionInterval.h"
#include "2d/CCTweenFunction.h"
#include "base/class_macros.h"

namespace cocos2d {

class ActionEase : public ActionInterval {
public:
    virtual ActionInterval* getInnerAction() { return _inner; }
    ActionEase() {}
    void startWithTarget(Node* target) override;
    void stop() override;
    void update(float t) override;
    ~ActionEase() override;
    bool initWithAction(ActionInterval* action);

protected:
    ActionInterval* _inner = nullptr;
};

class EaseRateAction : public ActionEase {
public:
    STANDIN_PROPERTY(float, _rate, Rate)
    EaseRateAction() {}
    static EaseRateAction* create(ActionInterval* action, float rate) {
        EaseRateAction* made = new EaseRateAction();
        return standin::pooledIf(made, made->initWithAction(action, rate));
    }
    bool initWithAction(ActionInterval* action, float rate);

protected:
    float _rate;
};

class EaseElastic : public ActionEase {
public:
    STANDIN_PROPERTY(float, _period, Period)
    EaseElastic() {}
    bool initWithAction(ActionInterval* action, float period = 0.3f);

protected:
    float _period;
};

class EaseBezierAction : public ActionEase {
public:
    virtual void setBezierParamer(float p0, float p1, float p2, float p3) { _p0 = p0, _p1 = p1, _p2 = p2, _p3 = p3; }
    EaseBezierAction() {}
    static EaseBezierAction* create(ActionInterval* action) {
        EaseBezierAction* made = new EaseBezierAction();
        return standin::pooledIf(made, made->initWithAction(action));
    }
    void update(float t) override;
    EaseBezierAction* clone() const override;
    EaseBezierAction* reverse() const override;

protected:
    float _p0;
    float _p1;
    float _p2;
    float _p3;
};

class EaseExponentialIn : public ActionEase {
public:
    EaseExponentialIn() {}
    void update(float t) override;
    EaseExponentialIn* clone() const override;
    ActionEase* reverse() const override;
    static EaseExponentialIn* create(ActionInterval* action);
};

class EaseExponentialOut : public ActionEase {
public:
    EaseExponentialOut() {}
    void update(float t) override;
    EaseExponentialOut* clone() const override;
    ActionEase* reverse() const override;
    static EaseExponentialOut* create(ActionInterval* action);
};

class EaseExponentialInOut : public ActionEase {
public:
    EaseExponentialInOut() {}
    void update(float t) override;
    EaseExponentialInOut* clone() const override;
    ActionEase* reverse() const override;
    static EaseExponentialInOut* create(ActionInterval* action);
};

class EaseSineIn : public ActionEase {
public:
    EaseSineIn() {}
    void update(float t) override;
    EaseSineIn* clone() const override;
    ActionEase* reverse() const override;
    static EaseSineIn* create(ActionInterval* action);
};

class EaseSineOut : public ActionEase {
public:
    EaseSineOut() {}
    void update(float t) override;
    EaseSineOut* clone() const override;
    ActionEase* reverse() const override;
    static EaseSineOut* create(ActionInterval* action);
};

class EaseSineInOut : public ActionEase {
public:
    EaseSineInOut() {}
    void update(float t) override;
    EaseSineInOut* clone() const override;
    ActionEase* reverse() const override;
    static EaseSineInOut* create(ActionInterval* action);
};

class EaseBounceIn : public ActionEase {
public:
    EaseBounceIn() {}
    void update(float t) override;
    EaseBounceIn* clone() const override;
    ActionEase* reverse() const override;
    static EaseBounceIn* create(ActionInterval* action);
};

class EaseBounceOut : public ActionEase {
public:
    EaseBounceOut() {}
    void update(float t) override;
    EaseBounceOut* clone() const override;
    ActionEase* reverse() const override;
    static EaseBounceOut* create(ActionInterval* action);
};

class EaseBounceInOut : public ActionEase {
public:
    EaseBounceInOut() {}
    void update(float t) override;
    EaseBounceInOut* clone() const override;
    ActionEase* reverse() const override;
    static EaseBounceInOut* create(ActionInterval* action);
};

class EaseBackIn : public ActionEase {
public:
    EaseBackIn() {}
    void update(float t) override;
    EaseBackIn* clone() const override;
    ActionEase* reverse() const override;
    static EaseBackIn* create(ActionInterval* action);
};

class EaseBackOut : public ActionEase {
public:
    EaseBackOut() {}
    void update(float t) override;
    EaseBackOut* clone() const override;
    ActionEase* reverse() const override;
    static EaseBackOut* create(ActionInterval* action);
};

class EaseBackInOut : public ActionEase {
public:
    EaseBackInOut() {}
    void update(float t) override;
    EaseBackInOut* clone() const override;
    ActionEase* reverse() const override;
    static EaseBackInOut* create(ActionInterval* action);
};

class EaseCubicActionIn : public ActionEase {
public:
    EaseCubicActionIn() {}
    void update(float t) override;
    EaseCubicActionIn* clone() const override;
    ActionEase* reverse() const override;
    static EaseCubicActionIn* create(ActionInterval* action);
};

class EaseCubicActionOut : public ActionEase {
public:
    EaseCubicActionOut() {}
    void update(float t) override;
    EaseCubicActionOut* clone() const override;
    ActionEase* reverse() const override;
    static EaseCubicActionOut* create(ActionInterval* action);
};

class EaseCubicActionInOut : public ActionEase {
public:
    EaseCubicActionInOut() {}
    void update(float t) override;
    EaseCubicActionInOut* clone() const override;
    ActionEase* reverse() const override;
    static EaseCubicActionInOut* create(ActionInterval* action);
};

class EaseQuarticActionIn : public ActionEase {
public:
    EaseQuarticActionIn() {}
    void update(float t) override;
    EaseQuarticActionIn* clone() const override;
    ActionEase* reverse() const override;
    static EaseQuarticActionIn* create(ActionInterval* action);
};

class EaseQuarticActionOut : public ActionEase {
public:
    EaseQuarticActionOut() {}
    void update(float t) override;
    EaseQuarticActionOut* clone() const override;
    ActionEase* reverse() const override;
    static EaseQuarticActionOut* create(ActionInterval* action);
};

class EaseQuarticActionInOut : public ActionEase {
public:
    EaseQuarticActionInOut() {}
    void update(float t) override;
    EaseQuarticActionInOut* clone() const override;
    ActionEase* reverse() const override;
    static EaseQuarticActionInOut* create(ActionInterval* action);
};

class EaseQuinticActionIn : public ActionEase {
public:
    EaseQuinticActionIn() {}
    void update(float t) override;
    EaseQuinticActionIn* clone() const override;
    ActionEase* reverse() const override;
    static EaseQuinticActionIn* create(ActionInterval* action);
};

class EaseQuinticActionOut : public ActionEase {
public:
    EaseQuinticActionOut() {}
    void update(float t) override;
    EaseQuinticActionOut* clone() const override;
    ActionEase* reverse() const override;
    static EaseQuinticActionOut* create(ActionInterval* action);
};

class EaseQuinticActionInOut : public ActionEase {
public:
    EaseQuinticActionInOut() {}
    void update(float t) override;
    EaseQuinticActionInOut* clone() const override;
    ActionEase* reverse() const override;
    static EaseQuinticActionInOut* create(ActionInterval* action);
};

class EaseCircleActionIn : public ActionEase {
public:
    EaseCircleActionIn() {}
    void update(float t) override;
    EaseCircleActionIn* clone() const override;
    ActionEase* reverse() const override;
    static EaseCircleActionIn* create(ActionInterval* action);
};

class EaseCircleActionOut : public ActionEase {
public:
    EaseCircleActionOut() {}
    void update(float t) override;
    EaseCircleActionOut* clone() const override;
    ActionEase* reverse() const override;
    static EaseCircleActionOut* create(ActionInterval* action);
};

class EaseCircleActionInOut : public ActionEase {
public:
    EaseCircleActionInOut() {}
    void update(float t) override;
    EaseCircleActionInOut* clone() const override;
    ActionEase* reverse() const override;
    static EaseCircleActionInOut* create(ActionInterval* action);
};

class EaseQuadraticActionIn : public ActionEase {
public:
    EaseQuadraticActionIn() {}
    void update(float t) override;
    EaseQuadraticActionIn* clone() const override;
    ActionEase* reverse() const override;
    static EaseQuadraticActionIn* create(ActionInterval* action);
};

class EaseQuadraticActionOut : public ActionEase {
public:
    EaseQuadraticActionOut() {}
    void update(float t) override;
    EaseQuadraticActionOut* clone() const override;
    ActionEase* reverse() const override;
    static EaseQuadraticActionOut* create(ActionInterval* action);
};

class EaseQuadraticActionInOut : public ActionEase {
public:
    EaseQuadraticActionInOut() {}
    void update(float t) override;
    EaseQuadraticActionInOut* clone() const override;
    ActionEase* reverse() const override;
    static EaseQuadraticActionInOut* create(ActionInterval* action);
};

class EaseIn : public EaseRateAction {
public:
    EaseIn() {}
    void update(float t) override;
    EaseIn* clone() const override;
    EaseRateAction* reverse() const override;
    static EaseIn* create(ActionInterval* action, float rate);
};

class EaseOut : public EaseRateAction {
public:
    EaseOut() {}
    void update(float t) override;
    EaseOut* clone() const override;
    EaseRateAction* reverse() const override;
    static EaseOut* create(ActionInterval* action, float rate);
};

class EaseInOut : public EaseRateAction {
public:
    EaseInOut() {}
    void update(float t) override;
    EaseInOut* clone() const override;
    EaseRateAction* reverse() const override;
    static EaseInOut* create(ActionInterval* action, float rate);
};

class EaseElasticIn : public EaseElastic {
public:
    EaseElasticIn() {}
    void update(float t) override;
    EaseElasticIn* clone() const override;
    EaseElastic* reverse() const override;
#if !STANDIN_ELASTIC_EASES_HAVE_TWO_CREATORS
    static EaseElasticIn* create(ActionInterval* action, float period = 0.3f);
#endif
#if STANDIN_ELASTIC_EASES_HAVE_TWO_CREATORS
    static EaseElasticIn* create(ActionInterval* action);
#endif
#if STANDIN_ELASTIC_EASES_HAVE_TWO_CREATORS
    static EaseElasticIn* create(ActionInterval* action, float period);
#endif
};

class EaseElasticOut : public EaseElastic {
public:
    EaseElasticOut() {}
    void update(float t) override;
    EaseElasticOut* clone() const override;
    EaseElastic* reverse() const override;
#if !STANDIN_ELASTIC_EASES_HAVE_TWO_CREATORS
    static EaseElasticOut* create(ActionInterval* action, float period = 0.3f);
#endif
#if STANDIN_ELASTIC_EASES_HAVE_TWO_CREATORS
    static EaseElasticOut* create(ActionInterval* action);
#endif
#if STANDIN_ELASTIC_EASES_HAVE_TWO_CREATORS
    static EaseElasticOut* create(ActionInterval* action, float period);
#endif
};

class EaseElasticInOut : public EaseElastic {
public:
    EaseElasticInOut() {}
    void update(float t) override;
    EaseElasticInOut* clone() const override;
    EaseElastic* reverse() const override;
#if !STANDIN_ELASTIC_EASES_HAVE_TWO_CREATORS
    static EaseElasticInOut* create(ActionInterval* action, float period = 0.3f);
#endif
#if STANDIN_ELASTIC_EASES_HAVE_TWO_CREATORS
    static EaseElasticInOut* create(ActionInterval* action);
#endif
#if STANDIN_ELASTIC_EASES_HAVE_TWO_CREATORS
    static EaseElasticInOut* create(ActionInterval* action, float period);
#endif
};

}  // namespace cocos2d
namespace cocos2d { class EaseBounce : public ActionEase {}; }
