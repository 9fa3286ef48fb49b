// Generated from description/ by scripts/generate. Do not edit.
#pragma once

#include "2d/CCActionInterval.h"
#include "base/class_macros.h"

namespace cocos2d {
class ActionTweenDelegate {
public:
    virtual ~ActionTweenDelegate() {}
    virtual void updateTweenAction(float value, const std::string& key) = 0;
};
class ActionTween : public ActionInterval {
public:
    static ActionTween* create(float duration, const std::string& key, float from, float to) {
        ActionTween* made = new ActionTween();
        return standin::pooledIf(made, made->initWithDuration(duration, key, from, to));
    }
    void startWithTarget(Node* target) override;
    void update(float t) override;
    ActionTween* clone() const override;
    ActionTween* reverse() const override;
    bool initWithDuration(float duration, const std::string& key, float from, float to);

protected:
    std::string _key;
    float _from;
    float _to;
    float _delta;
};

}  // namespace cocos2d
