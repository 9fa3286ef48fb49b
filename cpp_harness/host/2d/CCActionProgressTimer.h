// Actions that fill a gauge.
#pragma once

#include "2d/CCActionInterval.h"

namespace cocos2d {

class ProgressTo : public ActionInterval {
public:
    static ProgressTo* create(float duration, float to) { return standin::createTimed<ProgressTo>(duration, to); }
    ProgressTo() {}
    bool initWithDuration(float duration, float to);
    STANDIN_TWEENS(ProgressTo);

protected:
    float _to, _from;
};

class ProgressFromTo : public ActionInterval {
public:
    static ProgressFromTo* create(float duration, float from, float to) {
        return standin::createTimed<ProgressFromTo>(duration, from, to);
    }
    ProgressFromTo() {}
    bool initWithDuration(float duration, float from, float to);
    STANDIN_TWEENS(ProgressFromTo);

protected:
    float _to, _from;
};

}  // namespace cocos2d
