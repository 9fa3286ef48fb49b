// Rust's calls on a node's children and on its lifecycle.
#pragma once

#include "tree_edits.h"
#include "tree_hooks.h"

#if CCRS_MOVES_NodeTree
namespace ccrs_adapter {

// Gives the argument of a call on `self`, which has made Rust ready.
inline cocos2d::Node* after(cocos2d::Node*, const cocos2d::Node* argument) {
    return const_cast<cocos2d::Node*>(argument);
}

inline NodeTreeCalls treeCalls() {
    using namespace cocos2d;
    NodeTreeCalls calls;
    calls.children = [](Node* node, ChildList list, size_t* count) -> Node* const* {
        const std::vector<Node*>& children = elementsOf(node, list);
        return *count = children.size(), children.data();
    };
    calls.hasProtectedChildren = [](Node* node) {
        const auto owner = dynamic_cast<ProtectedNode*>(node);
        return owner && !(owner->*CCRS_MEMBER(ProtectedNode, _protectedChildren)).empty();
    };
    calls.takeChild = takeChild;
    calls.call = callVirtually;
    calls.edit = edit;
    calls.hook = hook;
    calls.javascriptTakes = javascriptTakes;
    calls.parent = offsetOf<Node, Node*>(CCRS_MEMBER(Node, _parent));
    calls.entered = offsetOf<Node, bool>(CCRS_MEMBER(Node, _running));
    calls.arrived = offsetOf<Node, bool>(CCRS_MEMBER(Node, _isTransitionFinished));
    return calls;
}

}  // namespace ccrs_adapter
#endif
