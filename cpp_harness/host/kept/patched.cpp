// The base classes' functions that a game may patch, here with no change to what they do.
#include <algorithm>

#include "2d/CCActionInstant.h"
#include "2d/CCActionInterval.h"

#if STANDIN_RELEASE == STANDIN_4_0_PATCHED
namespace cocos2d {

void Action::startWithTarget(Node* target) { _target = target, _originalTarget = target; }
void Action::stop() { _target = nullptr; }

bool ActionInterval::initWithDuration(float duration) {
    _duration = duration, _elapsed = 0, _firstTick = true, _done = false;
    return true;
}

void ActionInterval::startWithTarget(Node* target) {
    Action::startWithTarget(target);
    _elapsed = 0, _firstTick = true, _done = false;
}

void ActionInterval::step(float dt) {
    _elapsed = _firstTick ? 0 : _elapsed + dt, _firstTick = false;
    const float share = _elapsed / _duration, t = share < 1 ? std::max(0.0f, share) : 1;
    if (!sendUpdateEventToScript(t, this)) update(t), _done = _elapsed >= _duration;
}

bool ActionInterval::isDone() const { return _done; }

void ActionInstant::step(float) {
    float t = 1;
    if (_scriptType != kScriptTypeJavascript || !ScriptEngineManager::sendActionEventToJS(this, kActionUpdate, &t))
        update(1);
}

}  // namespace cocos2d
#endif
