// Generated from description/ by scripts/generate. Do not edit.
#pragma once

#include "2d/CCActionInterval.h"
#include "base/class_macros.h"

namespace cocos2d {

class ProgressTo : public ActionInterval {
public:
    ProgressTo() {}
    static ProgressTo* create(float duration, float to) {
        ProgressTo* made = new ProgressTo();
        return standin::pooledIf(made, made->initWithDuration(duration, to));
    }
    void startWithTarget(Node* target) override;
    void update(float t) override;
    ProgressTo* clone() const override;
    ProgressTo* reverse() const override;
    bool initWithDuration(float duration, float to);

protected:
    float _to;
    float _from;
};

class ProgressFromTo : public ActionInterval {
public:
    ProgressFromTo() {}
    static ProgressFromTo* create(float duration, float from, float to) {
        ProgressFromTo* made = new ProgressFromTo();
        return standin::pooledIf(made, made->initWithDuration(duration, from, to));
    }
    void startWithTarget(Node* target) override;
    void update(float t) override;
    ProgressFromTo* clone() const override;
    ProgressFromTo* reverse() const override;
    bool initWithDuration(float duration, float from, float to);

protected:
    float _to;
    float _from;
};

}  // namespace cocos2d
