// Tells Rust which calls on a node would reach only the engine's own functions, and so run no game code.
#pragma once

#include "dispatcher_state.h"
#include "manager_state.h"
#include "overriders.h"
#include "scheduler_calls.h"
#include "tree_hooks.h"

#if CCRS_MOVES_NodeTree
namespace ccrs_adapter {

#if CCRS_PAUSING_IS_KNOWN && CCRS_READS_VTABLES && CCRS_MOVES_Scheduler && CCRS_MOVES_ActionManager && \
    CCRS_MOVES_EventDispatcher && !CCRS_MARKING_SORTS_CHILDREN
// Null until a node first resumes, which is on the Director's thread. Before that no function counts as Node's.
inline const void*& nodesVtable() {
    static const void* vtable = nullptr;
    return vtable;
}

template <class Function>
inline bool isNodes(const cocos2d::Node* node, Function function) {
    return nodesVtable() && overrider(node, function) == overrider(&nodesVtable(), function);
}

// False if its manager is a subclass.
inline bool findServices(cocos2d::Node* node, NodeServices* found) {
    const cocos2d::ActionManager* manager = node->*CCRS_MEMBER(Node, _actionManager);
    if (!isOfNoSubclass(*manager)) return false;
    *found = {state(node->*CCRS_MEMBER(Node, _scheduler)), state(manager->*CCRS_MEMBER(ActionManager, _currentTarget)),
              state(node->*CCRS_MEMBER(Node, _eventDispatcher))};
    return true;
}

template <Lifecycle call>
inline bool isPlain(cocos2d::Node* node) {
    using cocos2d::Node;
    return (call == Lifecycle::Enter           ? isNodes(node, &Node::onEnter) && isNodes(node, &Node::resume)
            : call == Lifecycle::EnterFinished ? isNodes(node, &Node::onEnterTransitionDidFinish)
            : call == Lifecycle::ExitStarted   ? isNodes(node, &Node::onExitTransitionDidStart)
            : call == Lifecycle::Exit          ? isNodes(node, &Node::onExit) && isNodes(node, &Node::pause)
                                               : isNodes(node, &Node::cleanup) && !CCRS_CLEANUP_DROPS_LISTENERS) &&
           !hasHooks(node, call);
}

#define CCRS_IF_PLAIN(...) [](Node* node, NodeServices* found) { return (__VA_ARGS__) && findServices(node, found); }

inline PlainCalls plainCalls() {
    using cocos2d::Node;
    PlainCalls calls = {};
    calls.call[static_cast<int>(Lifecycle::Enter)] = CCRS_IF_PLAIN(isPlain<Lifecycle::Enter>(node));
    calls.call[static_cast<int>(Lifecycle::Exit)] = CCRS_IF_PLAIN(isPlain<Lifecycle::Exit>(node));
    calls.call[static_cast<int>(Lifecycle::Cleanup)] = CCRS_IF_PLAIN(isPlain<Lifecycle::Cleanup>(node));
    calls.call[static_cast<int>(Lifecycle::EnterFinished)] = [](Node* node, NodeServices*) {
        return isPlain<Lifecycle::EnterFinished>(node);
    };
    calls.call[static_cast<int>(Lifecycle::ExitStarted)] = [](Node* node, NodeServices*) {
        return isPlain<Lifecycle::ExitStarted>(node);
    };
    calls.entering = CCRS_IF_PLAIN(isPlain<Lifecycle::Enter>(node) && isPlain<Lifecycle::EnterFinished>(node));
#if !CC_ENABLE_GC_FOR_NATIVE_OBJECTS
    calls.leaving = CCRS_IF_PLAIN(isPlain<Lifecycle::Exit>(node) && isPlain<Lifecycle::ExitStarted>(node) &&
                                  isPlain<Lifecycle::Cleanup>(node) && isNodes(node, &Node::setParent));
#endif
    calls.pause = CCRS_IF_PLAIN(isNodes(node, &Node::pause));
    calls.resume = [](Node* node, NodeServices* found) {
        if (!nodesVtable()) return nodesVtable() = *static_cast<const void* const*>(plainObject<Node>()), false;
        return isNodes(node, &Node::resume) && findServices(node, found);
    };
    return calls;
}
#else
inline PlainCalls plainCalls() { return {}; }
#endif

}  // namespace ccrs_adapter
#endif
