// An action that hands a named value to its node.
#pragma once

#include "2d/CCActionInterval.h"

namespace cocos2d {

class ActionTweenDelegate {
public:
    virtual ~ActionTweenDelegate() {}
    virtual void updateTweenAction(float value, const std::string& key) = 0;
};

class ActionTween : public ActionInterval {
public:
    static ActionTween* create(float duration, const std::string& key, float from, float to) {
        return standin::createTimed<ActionTween>(duration, key, from, to);
    }
    bool initWithDuration(float duration, const std::string& key, float from, float to);
    STANDIN_TWEENS(ActionTween);

protected:
    std::string _key;
    float _from, _to, _delta;
};

}  // namespace cocos2d
