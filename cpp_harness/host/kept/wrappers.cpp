// A plain Sequence, Spawn and TargetedAction, for a mixed engine in which one has stayed in C++. Like the engine's,
// they call their parts' virtual functions and know of no correction. They match no recorded trace.
namespace cocos2d {

#define KEPT_LIST(Class, first, second)                                                         \
    Class* Class::createWithVariableList(FiniteTimeAction* next, va_list others) {              \
        Vector<FiniteTimeAction*> actions;                                                      \
        for (; next; next = va_arg(others, FiniteTimeAction*)) actions.pushBack(next);          \
        return create(actions);                                                                 \
    }                                                                                           \
    bool Class::init(const Vector<FiniteTimeAction*>& actions) {                                \
        FiniteTimeAction* earlier = ExtraAction::create();                                      \
        for (ssize_t index = 0; index + 1 < actions.size(); ++index)                            \
            earlier = index ? createWithTwoActions(earlier, actions.at(index)) : actions.at(0); \
        return !actions.empty() && initWithTwoActions(earlier, actions.at(actions.size() - 1)); \
    }                                                                                           \
    Class::~Class() { CC_SAFE_RELEASE(first), CC_SAFE_RELEASE(second); }                        \
    Class* Class::clone() const { return createWithTwoActions(first->clone(), second->clone()); }

#if !CCRS_MOVES_Sequence
KEPT_LIST(Sequence, _actions[0], _actions[1])
bool Sequence::initWithTwoActions(FiniteTimeAction* one, FiniteTimeAction* two) {
    standin::assign(_actions[0], one), standin::assign(_actions[1], two);
    return initWithDuration(one->getDuration() + two->getDuration());
}
Sequence* Sequence::reverse() const { return createWithTwoActions(_actions[1]->reverse(), _actions[0]->reverse()); }
bool Sequence::isDone() const { return ActionInterval::isDone(); }

void Sequence::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    _split = _duration > 0 ? _actions[0]->getDuration() / _duration : 0, _last = -1;
}

// Forwards only.
void Sequence::update(float t) {
    if (_last == -1) _actions[++_last]->startWithTarget(_target);
    if (_last == 0) _actions[0]->update(t < _split ? t / _split : 1);
    if (t < _split) return;
    if (_last == 0) _actions[0]->stop(), _actions[++_last]->startWithTarget(_target);
    _actions[1]->update(t < 1 ? (t - _split) / (1 - _split) : 1);
}

void Sequence::stop() {
    if (_last != -1) _actions[_last]->stop();
    ActionInterval::stop();
}
#endif

#if !CCRS_MOVES_Spawn
KEPT_LIST(Spawn, _one, _two)
bool Spawn::initWithTwoActions(FiniteTimeAction* one, FiniteTimeAction* two) {
    const float longest = std::max(one->getDuration(), two->getDuration());
    const auto stretched = [longest](FiniteTimeAction* part) -> FiniteTimeAction* {
        const float missing = longest - part->getDuration();
        return missing > 0 ? Sequence::createWithTwoActions(part, DelayTime::create(missing)) : part;
    };
    standin::assign(_one, stretched(one)), standin::assign(_two, stretched(two));
    return initWithDuration(longest);
}
Spawn* Spawn::reverse() const { return createWithTwoActions(_one->reverse(), _two->reverse()); }
void Spawn::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target), _one->startWithTarget(target), _two->startWithTarget(target);
}
void Spawn::update(float t) { _one->update(t), _two->update(t); }
void Spawn::stop() { _one->stop(), _two->stop(), ActionInterval::stop(); }
#endif

#if !CCRS_MOVES_TargetedAction
bool TargetedAction::initWithTarget(Node* target, FiniteTimeAction* action) {
    standin::assign(_forcedTarget, target), standin::assign(_action, action);
    return initWithDuration(action->getDuration());
}
TargetedAction::~TargetedAction() { CC_SAFE_RELEASE(_action), CC_SAFE_RELEASE(_forcedTarget); }
TargetedAction* TargetedAction::clone() const { return create(_forcedTarget, _action->clone()); }
TargetedAction* TargetedAction::reverse() const { return create(_forcedTarget, _action->reverse()); }
void TargetedAction::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target), _action->startWithTarget(_forcedTarget);
}
void TargetedAction::update(float t) { _action->update(t); }
void TargetedAction::stop() { _action->stop(); }
#endif

}  // namespace cocos2d
