// ProtectedNode's fields and functions behind its second list of children.
#pragma once

#include "tree_table.h"

#if CCRS_MOVES_ProtectedChildren
namespace ccrs_adapter {

inline void addProtectedChild(cocos2d::ProtectedNode* parent, cocos2d::Node* child, int z, int tag) {
    addWith(parent, child, [=] {
        listOf(parent, ChildList::Protected).reserve(4);
        (parent->*CCRS_MEMBER(ProtectedNode, insertProtectedChild))(child, z);
        child->setTag(tag);
#if !CCRS_PROTECTED_KEEP_GLOBAL_Z
        child->setGlobalZOrder(parent->*CCRS_MEMBER(Node, _globalZOrder));
#endif
        child->setParent(parent);
        markArrival(child);
    });
}

inline bool passAsNode(cocos2d::Node* node, Lifecycle call) {
    using namespace cocos2d;
    if (CCRS_JAVASCRIPT_TAKES(sendNodeEventToJSExtended, node, call)) return false;
    CCRS_CALL_LIFECYCLE(node, Node::, call)
    return true;
}

}  // namespace ccrs_adapter
#endif
