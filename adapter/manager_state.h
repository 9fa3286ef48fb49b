// An ActionManager's `_currentTarget`, which is a pointer in every release, points at the state that Rust keeps.
#pragma once

#include "2d/CCActionManager.h"
#include "2d/CCNode.h"
#include "ccrs_adapter.h"

#if CCRS_MOVES_ActionManager
namespace ccrs_adapter {

inline void* newState(cocos2d::ActionManager* manager) {
    return const_cast<ManagerState*>(ccrs_engine_manager_new(in(manager)));
}

inline const ManagerState* state(const void* field) { return in(static_cast<const ManagerState*>(field)); }

inline void pushNode(void* list, cocos2d::Node* node) {
    static_cast<cocos2d::Vector<cocos2d::Node*>*>(list)->pushBack(node);
}

}  // namespace ccrs_adapter
#endif
