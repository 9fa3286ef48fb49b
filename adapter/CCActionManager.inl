// ActionManager. Its `_targets` points at the state that Rust keeps.
#include "2d/CCNode.h"
#include "ccrs_adapter.h"

#if CCRS_MOVES_ActionManager
#define CCRS_MANAGER(function, ...) \
    ccrs_adapter::ccrs_engine_manager_##function(ccrs_adapter::in(reinterpret_cast<ccrs_adapter::ManagerState*>(_targets)), __VA_ARGS__)
// For a function that runs game code, which may release the manager.
#define CCRS_HELD_MANAGER(function, ...) \
    const ccrs_adapter::Hold hold(this);  \
    CCRS_MANAGER(function, __VA_ARGS__)

namespace cocos2d {

ActionManager::ActionManager()
    : _targets(reinterpret_cast<struct _hashElement*>(ccrs_adapter::in(ccrs_adapter::ccrs_engine_manager_new(this)))),
      _currentTarget(nullptr),
      _currentTargetSalvaged(false) {}

ActionManager::~ActionManager() {
    ccrs_adapter::ccrs_engine_manager_remove_all(reinterpret_cast<ccrs_adapter::ManagerState*>(_targets));
    ccrs_adapter::ccrs_engine_manager_free(reinterpret_cast<ccrs_adapter::ManagerState*>(_targets));
}

void ActionManager::update(float dt) { CCRS_HELD_MANAGER(update, dt); }
void ActionManager::addAction(Action* action, Node* target, bool paused) { CCRS_HELD_MANAGER(add, action, target, paused); }

void ActionManager::removeAllActions() {
    const ccrs_adapter::Hold hold(this);
    ccrs_adapter::ccrs_engine_manager_remove_all(ccrs_adapter::in(reinterpret_cast<ccrs_adapter::ManagerState*>(_targets)));
}
void ActionManager::removeAllActionsFromTarget(Node* target) { CCRS_HELD_MANAGER(remove_all_from, target); }
void ActionManager::removeAction(Action* action) { CCRS_HELD_MANAGER(remove, action); }
void ActionManager::removeActionByTag(int tag, Node* target) { CCRS_HELD_MANAGER(remove_by_tag, target, tag, false); }
void ActionManager::removeAllActionsByTag(int tag, Node* target) { CCRS_HELD_MANAGER(remove_by_tag, target, tag, true); }
void ActionManager::removeActionsByFlags(unsigned int flags, Node* target) { CCRS_HELD_MANAGER(remove_by_flags, target, flags); }

Action* ActionManager::getActionByTag(int tag, const Node* target) const {
    return CCRS_MANAGER(find_by_tag, const_cast<Node*>(target), tag);
}
size_t ActionManager::getNumberOfRunningActionsInTargetByTag(const Node* target, int tag) {
    return CCRS_MANAGER(count_by_tag, const_cast<Node*>(target), tag);
}
ssize_t ActionManager::getNumberOfRunningActionsInTarget(const Node* target) const {
    return static_cast<ssize_t>(CCRS_MANAGER(count_on, const_cast<Node*>(target)));
}
ssize_t ActionManager::getNumberOfRunningActions() const {
    return static_cast<ssize_t>(ccrs_adapter::ccrs_engine_manager_count(reinterpret_cast<ccrs_adapter::ManagerState*>(_targets)));
}

void ActionManager::pauseTarget(Node* target) { CCRS_MANAGER(set_paused, target, true); }
void ActionManager::resumeTarget(Node* target) { CCRS_MANAGER(set_paused, target, false); }

Vector<Node*> ActionManager::pauseAllRunningActions() {
    Vector<Node*> paused;
    CCRS_MANAGER(pause_all, [](void* list, Node* node) { static_cast<Vector<Node*>*>(list)->pushBack(node); }, &paused);
    return paused;
}

void ActionManager::resumeTargets(const Vector<Node*>& targets) {
    const ccrs_adapter::Hold hold(this);
    for (ssize_t index = 0; index < targets.size(); ++index) resumeTarget(targets.at(index));
}

}  // namespace cocos2d
#endif
