// Finds the state that Rust keeps for an EventDispatcher.
#pragma once

#include "base/CCEventDispatcher.h"
#include "ccrs_adapter.h"

namespace ccrs_adapter {

#if CCRS_MOVES_EventDispatcher
inline const DispatcherState* state(const cocos2d::EventDispatcher* dispatcher) {
    return reinterpret_cast<DispatcherState*>((dispatcher->*CCRS_MEMBER(EventDispatcher, _toAddedListeners))[0]);
}

// The engine's dispatcher sorts every list in the scene. Rust's sorts those that it has been told of.
inline void noteUnsorted(cocos2d::Node* parent) { ccrs_engine_dispatcher_note_unsorted(parent); }
#else
inline void noteUnsorted(cocos2d::Node*) {}
#endif

}  // namespace ccrs_adapter
