// Rust's calls on a node's children and on its lifecycle.
#pragma once

#include "child_bounds.h"
#include "plain_calls.h"
#include "tree_edits.h"
#include "tree_hooks.h"

#if CCRS_MOVES_NodeTree
namespace ccrs_adapter {

// Gives the argument of a call on `self`, which has made Rust ready.
inline cocos2d::Node* after(cocos2d::Node*, const cocos2d::Node* argument) {
    return const_cast<cocos2d::Node*>(argument);
}

// Whether there is a child to work on. Rust reports its absence.
inline bool isGiven(cocos2d::Node*, cocos2d::Node* child) {
    if (child && child->*CCRS_MEMBER(Ref, _referenceCount) > 0) return true;
    return ccrs_engine_tree_report_no_child(), false;
}

template <Lifecycle call>
void addCall(NodeTreeCalls& calls) {
    calls.call[static_cast<int>(call)] = [](cocos2d::Node* node) { callVirtually(node, call); };
}

inline NodeTreeCalls treeCalls() {
    using namespace cocos2d;
    NodeTreeCalls calls = {};
    calls.children = [](Node* node, ChildList list, size_t* count) -> Node* const* {
        const std::vector<Node*>& children = elementsOf(node, list);
        return *count = children.size(), children.data();
    };
    calls.hasProtectedChildren = [](Node* node) {
        const auto owner = dynamic_cast<ProtectedNode*>(node);
        return owner && !(owner->*CCRS_MEMBER(ProtectedNode, _protectedChildren)).empty();
    };
    calls.takeChildren = takeChildren;
    addCall<Lifecycle::Enter>(calls), addCall<Lifecycle::EnterFinished>(calls);
    addCall<Lifecycle::ExitStarted>(calls), addCall<Lifecycle::Exit>(calls), addCall<Lifecycle::Cleanup>(calls);
    addEdits(calls.edit);
    addHooks(calls.hook);
    calls.plain = plainCalls();
#if !CCRS_NODES_ARE_UNCOUNTED
    calls.runningCount = CCRS_MEMBER(Node, __attachedNodeCount);
#endif
    calls.javascriptTakes = javascriptTakes;
    calls.parent = offsetOf<Node, Node*>(CCRS_MEMBER(Node, _parent));
    calls.entered = offsetOf<Node, bool>(CCRS_MEMBER(Node, _running));
    calls.arrived = offsetOf<Node, bool>(CCRS_MEMBER(Node, _isTransitionFinished));
    calls.cascadesColor = offsetOf<Node, bool>(CCRS_MEMBER(Node, _cascadeColorEnabled));
    calls.cascadesOpacity = offsetOf<Node, bool>(CCRS_MEMBER(Node, _cascadeOpacityEnabled));
    calls.childBounds = childBounds(CCRS_OFFSET(Node, _children));
    return calls;
}

}  // namespace ccrs_adapter
#endif
