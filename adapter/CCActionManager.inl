// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "manager_state.h"

namespace cocos2d {

#if CCRS_MOVES_ActionManager
ActionManager::ActionManager() : _targets(), _currentTarget(static_cast<decltype(_currentTarget)>(ccrs_adapter::newState(this))), _currentTargetSalvaged(false) {
    
}
ActionManager::~ActionManager() {
    ccrs_adapter::ccrs_engine_manager_remove_all(ccrs_adapter::state(_currentTarget));
    ccrs_adapter::ccrs_engine_manager_free(ccrs_adapter::state(_currentTarget));
}
void ActionManager::update(float dt) {
    ccrs_adapter::update(this, ccrs_adapter::state(_currentTarget), dt);
}
void ActionManager::addAction(Action* action, Node* target, bool paused) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_manager_add(ccrs_adapter::state(_currentTarget), action, target, paused); });
}
void ActionManager::removeAllActions() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_manager_remove_all(ccrs_adapter::state(_currentTarget)); });
}
void ActionManager::removeAllActionsFromTarget(Node* target) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_manager_remove_all_from(ccrs_adapter::state(_currentTarget), target); });
}
void ActionManager::removeAction(Action* action) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_manager_remove(ccrs_adapter::state(_currentTarget), action); });
}
void ActionManager::removeActionByTag(int tag, Node* target) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_manager_remove_by_tag(ccrs_adapter::state(_currentTarget), target, tag, false); });
}
void ActionManager::removeAllActionsByTag(int tag, Node* target) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_manager_remove_by_tag(ccrs_adapter::state(_currentTarget), target, tag, true); });
}
void ActionManager::removeActionsByFlags(unsigned flags, Node* target) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_manager_remove_by_flags(ccrs_adapter::state(_currentTarget), target, flags); });
}
Action* ActionManager::getActionByTag(int tag, const Node* target) const {
    return ccrs_adapter::ccrs_engine_manager_find_by_tag(ccrs_adapter::state(_currentTarget), const_cast<Node*>(target), tag);
}
#if !CCRS_MANAGER_CANNOT_COUNT_BY_TAG
size_t ActionManager::getNumberOfRunningActionsInTargetByTag(const Node* target, int tag) {
    return ccrs_adapter::ccrs_engine_manager_count_by_tag(ccrs_adapter::state(_currentTarget), const_cast<Node*>(target), tag);
}
#endif
ssize_t ActionManager::getNumberOfRunningActionsInTarget(const Node* target) const {
    return static_cast<ssize_t>(ccrs_adapter::ccrs_engine_manager_count_on(ccrs_adapter::state(_currentTarget), const_cast<Node*>(target)));
}
#if !CCRS_MANAGER_HAS_NO_TOTAL
ssize_t ActionManager::getNumberOfRunningActions() const {
    return static_cast<ssize_t>(ccrs_adapter::ccrs_engine_manager_count(ccrs_adapter::state(_currentTarget)));
}
#endif
void ActionManager::pauseTarget(Node* target) {
    ccrs_adapter::ccrs_engine_manager_set_paused(ccrs_adapter::state(_currentTarget), target, true);
}
void ActionManager::resumeTarget(Node* target) {
    ccrs_adapter::ccrs_engine_manager_set_paused(ccrs_adapter::state(_currentTarget), target, false);
}
Vector<Node*> ActionManager::pauseAllRunningActions() {
    Vector<Node*> paused;
    ccrs_adapter::ccrs_engine_manager_pause_all(ccrs_adapter::state(_currentTarget), ccrs_adapter::pushNode, &paused);
    return paused;
}
void ActionManager::resumeTargets(const Vector<Node*>& targets) {
    ccrs_adapter::holding(this, [&] { for (ssize_t at = 0; at < targets.size(); ++at) resumeTarget(targets.at(at)); });
}
#endif

}  // namespace cocos2d
