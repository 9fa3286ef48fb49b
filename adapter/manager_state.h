// An ActionManager's `_currentTarget`, which is a pointer in every release, points at the state that Rust keeps.
#pragma once

#include <typeinfo>

#include "2d/CCActionManager.h"
#include "2d/CCNode.h"
#include "ccrs_adapter.h"

namespace ccrs_adapter {

// Comparing addresses is quick, and can only miss an object that another shared library has made.
template <class Class>
inline bool isOfNoSubclass(const Class& object) {
    return &typeid(object) == &typeid(Class);
}

#if CCRS_MOVES_ActionManager
inline void* newState(cocos2d::ActionManager* manager) {
    return const_cast<ManagerState*>(ccrs_engine_manager_new(in(manager)));
}

inline const ManagerState* state(const void* field) { return in(static_cast<const ManagerState*>(field)); }

inline void update(cocos2d::ActionManager* manager, const ManagerState* state, float dt) {
    frameBegins();
    if (!ccrs_engine_manager_pass_idle(state)) holding(manager, [state, dt] { ccrs_engine_manager_update(state, dt); });
}

#if !CCRS_IS_2X
inline void pushNode(void* list, cocos2d::Node* node) {
    static_cast<cocos2d::Vector<cocos2d::Node*>*>(list)->pushBack(node);
}
#else
inline void pushNode(void* set, cocos2d::Node* node) { static_cast<cocos2d::CCSet*>(set)->addObject(node); }

// Later releases call the manager from a node's destructor. A count of 0 tells Rust that the node is dying, and a node
// that the game deletes still has 1.
void leaveManager(cocos2d::Node* node) {
    cocos2d::ActionManager* manager = node->cocos2d::Node::getActionManager();
    if (!manager) return;
    unsigned& count = node->*CCRS_MEMBER(Ref, _referenceCount);
    const unsigned own = count == 1 && manager->numberOfRunningActionsInTarget(node) == 0 ? 1 : 0;
    count -= own;
    manager->removeAllActionsFromTarget(node);
    count += own;
    manager->release();
}
#endif
#endif

}  // namespace ccrs_adapter
