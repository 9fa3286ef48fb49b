// A plain ActionManager, for a mixed engine in which that unit has stayed in C++. It matches no recorded trace.
#include "base/CCRefPtr.h"

#if !CCRS_MOVES_ActionManager
namespace cocos2d {

struct _hashElement {
    struct Run {
        RefPtr<Node> node;
        RefPtr<Action> action;
        bool paused;
    };
    std::vector<Run> runs;

    template <class Test>
    ssize_t count(Test test) const {
        return std::count_if(runs.begin(), runs.end(), test);
    }

    template <class Test>
    void remove(Test test, bool all = true) {
        std::vector<Run> kept, removed;
        for (const Run& run : runs) (test(run) && (all || removed.empty()) ? removed : kept).push_back(run);
        runs = std::move(kept);
    }
};

#define KEPT_WHERE(condition) [&](const _hashElement::Run& run) { return condition; }
#define KEPT_HAS_TAG KEPT_WHERE(run.node.get() == node && run.action->getTag() == tag)

ActionManager::ActionManager() : _targets(new _hashElement()), _currentTarget(nullptr), _currentTargetSalvaged(false) {}
ActionManager::~ActionManager() { removeAllActions(), delete _targets; }

void ActionManager::addAction(Action* action, Node* node, bool paused) {
    _targets->runs.push_back({node, action, paused});
    action->startWithTarget(node);
}

void ActionManager::update(float dt) {
    for (const _hashElement::Run& due : std::vector<_hashElement::Run>(_targets->runs)) {
        if (!_targets->count(KEPT_WHERE(run.action.get() == due.action.get() && !run.paused))) continue;
        due.action->step(dt);
        if (due.action->isDone()) due.action->stop(), removeAction(due.action);
    }
}

void ActionManager::removeAllActions() { std::vector<_hashElement::Run>().swap(_targets->runs); }
void ActionManager::removeAllActionsFromTarget(Node* node) { _targets->remove(KEPT_WHERE(run.node.get() == node)); }
void ActionManager::removeAction(Action* action) { _targets->remove(KEPT_WHERE(run.action.get() == action), false); }
void ActionManager::removeActionByTag(int tag, Node* node) { _targets->remove(KEPT_HAS_TAG, false); }
void ActionManager::removeAllActionsByTag(int tag, Node* node) { _targets->remove(KEPT_HAS_TAG); }
void ActionManager::removeActionsByFlags(unsigned int flags, Node* node) {
    _targets->remove(KEPT_WHERE(run.node.get() == node && (run.action->getFlags() & flags) != 0));
}

Action* ActionManager::getActionByTag(int tag, const Node* node) const {
    const auto found = std::find_if(_targets->runs.begin(), _targets->runs.end(), KEPT_HAS_TAG);
    return found == _targets->runs.end() ? nullptr : found->action.get();
}
ssize_t ActionManager::getNumberOfRunningActions() const { return static_cast<ssize_t>(_targets->runs.size()); }
ssize_t ActionManager::getNumberOfRunningActionsInTarget(const Node* node) const {
    return _targets->count(KEPT_WHERE(run.node.get() == node));
}
size_t ActionManager::getNumberOfRunningActionsInTargetByTag(const Node* node, int tag) {
    return static_cast<size_t>(_targets->count(KEPT_HAS_TAG));
}

void ActionManager::pauseTarget(Node* node) {
    for (auto& run : _targets->runs) run.paused |= run.node.get() == node;
}
void ActionManager::resumeTarget(Node* node) {
    for (auto& run : _targets->runs) run.paused &= run.node.get() != node;
}
Vector<Node*> ActionManager::pauseAllRunningActions() {
    Vector<Node*> paused;
    for (auto& run : _targets->runs)
        if (!run.paused) paused.pushBack(run.node), pauseTarget(run.node);
    return paused;
}
void ActionManager::resumeTargets(const Vector<Node*>& nodes) {
    for (Node* node : nodes) resumeTarget(node);
}

}  // namespace cocos2d
#endif
