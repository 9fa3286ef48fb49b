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
#if !STANDIN_TWEEN_KEY_IS_A_VIEW
    static ActionTween* create(float duration, const std::string& key, float from, float to) {
        ActionTween* made = new ActionTween();
        return standin::pooledIf(made, made->initWithDuration(duration, key, from, to));
    }
#endif
#if STANDIN_TWEEN_KEY_IS_A_VIEW
    static ActionTween* create(float duration, std::string_view key, float from, float to) {
        ActionTween* made = new ActionTween();
        return standin::pooledIf(made, made->initWithDuration(duration, key, from, to));
    }
#endif
    void startWithTarget(Node* target) override;
    void update(float t) override;
    ActionTween* clone() const override;
    ActionTween* reverse() const override;
#if !STANDIN_TWEEN_KEY_IS_A_VIEW
    bool initWithDuration(float duration, const std::string& key, float from, float to);
#endif
#if STANDIN_TWEEN_KEY_IS_A_VIEW
    bool initWithDuration(float duration, std::string_view key, float from, float to);
#endif

protected:
    std::string _key;
    float _from;
    float _to;
    float _delta;
};

}  // namespace cocos2d
