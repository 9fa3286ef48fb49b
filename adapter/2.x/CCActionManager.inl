// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "manager_state.h"
#include "zones.h"

namespace cocos2d {

#if CCRS_MOVES_ActionManager
ActionManager::CCActionManager() : m_pTargets(), m_pCurrentTarget(static_cast<decltype(m_pCurrentTarget)>(ccrs_adapter::newState(this))), m_bCurrentTargetSalvaged(false) {
    
}
ActionManager::~CCActionManager() {
    ccrs_adapter::ccrs_engine_manager_remove_all(ccrs_adapter::state(m_pCurrentTarget));
    ccrs_adapter::ccrs_engine_manager_free(ccrs_adapter::state(m_pCurrentTarget));
}
void ActionManager::update(float dt) {
    ccrs_adapter::update(this, ccrs_adapter::state(m_pCurrentTarget), dt);
}
void ActionManager::addAction(Action* action, Node* target, bool paused) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_manager_add(ccrs_adapter::state(m_pCurrentTarget), action, target, paused); });
}
void ActionManager::removeAllActions() {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_manager_remove_all(ccrs_adapter::state(m_pCurrentTarget)); });
}
void ActionManager::removeAction(Action* action) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_manager_remove(ccrs_adapter::state(m_pCurrentTarget), action); });
}
void ActionManager::removeAllActionsFromTarget(Ref* target) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_manager_remove_all_from(ccrs_adapter::state(m_pCurrentTarget), static_cast<Node*>(target)); });
}
void ActionManager::removeActionByTag(unsigned tag, Ref* target) {
    ccrs_adapter::holding(this, [&] { ccrs_adapter::ccrs_engine_manager_remove_by_tag(ccrs_adapter::state(m_pCurrentTarget), static_cast<Node*>(target), static_cast<int>(tag), false); });
}
Action* ActionManager::getActionByTag(unsigned tag, Ref* target) {
    return ccrs_adapter::ccrs_engine_manager_find_by_tag(ccrs_adapter::state(m_pCurrentTarget), static_cast<Node*>(target), static_cast<int>(tag));
}
unsigned ActionManager::numberOfRunningActionsInTarget(Ref* target) {
    return static_cast<unsigned>(ccrs_adapter::ccrs_engine_manager_count_on(ccrs_adapter::state(m_pCurrentTarget), static_cast<Node*>(target)));
}
void ActionManager::pauseTarget(Ref* target) {
    ccrs_adapter::ccrs_engine_manager_set_paused(ccrs_adapter::state(m_pCurrentTarget), static_cast<Node*>(target), true);
}
void ActionManager::resumeTarget(Ref* target) {
    ccrs_adapter::ccrs_engine_manager_set_paused(ccrs_adapter::state(m_pCurrentTarget), static_cast<Node*>(target), false);
}
CCSet* ActionManager::pauseAllRunningActions() {
    CCSet* paused = CCSet::create();
    ccrs_adapter::ccrs_engine_manager_pause_all(ccrs_adapter::state(m_pCurrentTarget), ccrs_adapter::pushNode, paused);
    return paused;
}
void ActionManager::resumeTargets(CCSet* targets) {
    ccrs_adapter::holding(this, [&] { for (auto at = targets->begin(); at != targets->end(); ++at) resumeTarget(*at); });
}
#endif

}  // namespace cocos2d
