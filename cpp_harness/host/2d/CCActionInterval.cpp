#include "2d/CCActionInterval.h"

#include "2d/CCActionInstant.h"
#include "2d/CCSprite.h"
#include "base/CCDirector.h"
#include "base/CCEventDispatcher.h"

namespace cocos2d {

// The second half of a group of one.
class ExtraAction : public FiniteTimeAction {
public:
    static ExtraAction* create() { return standin::pooled(new ExtraAction()); }
    ExtraAction* clone() const override { return create(); }
    ExtraAction* reverse() const override { return create(); }
    void update(float) override {}
    void step(float) override {}
};

#if CC_ENABLE_SCRIPT_BINDING && !STANDIN_HAS_NO_JAVASCRIPT
bool ActionInterval::sendUpdateEventToScript(float time, Action* action) {
    return _scriptType == kScriptTypeJavascript &&
           ScriptEngineManager::sendActionEventToJS(action, kActionUpdate, &time);
}
#else
bool ActionInterval::sendUpdateEventToScript(float, Action*) { return false; }
#endif

template <class Group>
static Group* fromList(const Vector<FiniteTimeAction*>& actions) {
#if STANDIN_GROUPS_HAVE_NO_LIST_INIT
    if (actions.empty()) return nullptr;
    Group* made =
        Group::createWithTwoActions(actions.at(0), actions.size() > 1 ? actions.at(1) : ExtraAction::create());
    for (ssize_t at = 2; at < actions.size(); ++at) made = Group::createWithTwoActions(made, actions.at(at));
    return made;
#else
    Group* made = new Group;
    return standin::pooledIf(made, made->init(actions));
#endif
}

#define STANDIN_GROUP_CREATORS(Class)                        \
    Class* Class::create(FiniteTimeAction* first, ...) {     \
        va_list others;                                      \
        va_start(others, first);                             \
        Class* made = createWithVariableList(first, others); \
        va_end(others);                                      \
        return made;                                         \
    }                                                        \
    Class* Class::create(const Vector<FiniteTimeAction*>& actions) { return fromList<Class>(actions); }

STANDIN_GROUP_CREATORS(Sequence)
STANDIN_GROUP_CREATORS(Spawn)

void TargetedAction::setForcedTarget(Node* target) { standin::assign(_forcedTarget, target); }

Animate::~Animate() {
    for (Ref* owned : std::initializer_list<Ref*>{_animation, _origFrame, _frameDisplayedEvent}) CC_SAFE_RELEASE(owned);
    delete _splitTimes;
}

}  // namespace cocos2d

#include "CCActionInterval.inl"
