// A node's lists of children, and the engine's statement for each `TreeEdit` of them.
#pragma once

#include <type_traits>

#include "2d/CCProtectedNode.h"
#include "base/CCScriptSupport.h"
#include "dispatcher_state.h"
#include "field_offsets.h"

#if CCRS_MOVES_NodeTree
namespace ccrs_adapter {

// The arguments of a game's call. With no name, the child gets the tag.
struct Placing {
    int z, tag;
    const std::decay<Text>::type* name;
};

inline void addChild(cocos2d::Node* parent, ChildList list, cocos2d::Node* child, const Placing& placing) {
    ccrs_engine_tree_add(parent, list, child, &placing);
}

inline cocos2d::Vector<cocos2d::Node*>& listOf(cocos2d::Node* node, ChildList list) {
    if (list == ChildList::Own) return node->*CCRS_MEMBER(Node, _children);
#if CCRS_MOVES_ProtectedChildren
    if (list == ChildList::Protected)
        return static_cast<cocos2d::ProtectedNode*>(node)->*CCRS_MEMBER(ProtectedNode, _protectedChildren);
#endif
    return const_cast<cocos2d::Vector<cocos2d::Node*>&>(static_cast<const cocos2d::Node*>(node)->getChildren());
}

inline std::vector<cocos2d::Node*>& elementsOf(cocos2d::Node* node, ChildList list) {
    return listOf(node, list).*CCRS_MEMBER(Vector<cocos2d::Node*>, _data);
}

inline void insertChild(cocos2d::Node* parent, ChildList list, cocos2d::Node* child, int z) {
#if CCRS_MOVES_ProtectedChildren
    if (list == ChildList::Protected) {
        const auto owner = static_cast<cocos2d::ProtectedNode*>(parent);
        return listOf(owner, list).reserve(4), (owner->*CCRS_MEMBER(ProtectedNode, insertProtectedChild))(child, z);
    }
#endif
    if (listOf(parent, list).empty()) (parent->*CCRS_MEMBER(Node, childrenAlloc))();
    (parent->*CCRS_MEMBER(Node, insertChild))(child, z);
}

#if CCRS_CHILDREN_ARE_INDEXED
// Before a child's last calls its keys go, whichever child they lead to. After them, those that lead to it.
inline void forgetKeys(cocos2d::Node* parent, ChildList list, cocos2d::Node* child, bool isOver) {
    const auto index = parent->*CCRS_MEMBER(Node, _childrenIndexer);
    if (!index || list != ChildList::Own) return;
    for (const uint64_t key : {uint64_t(child->*CCRS_MEMBER(Node, _tag)), child->*CCRS_MEMBER(Node, _hashOfName)})
        if (index->count(key) && (!isOver || index->at(key) == child)) index->erase(key);
}

struct Indexed : cocos2d::Node {
    // The setter of a tag or of a name has added only its own.
    static void addOtherKey(Node* child, bool isTagged) {
        void (Node::*byName)(Text) = &Indexed::updateParentChildrenIndexer;
        void (Node::*byTag)(int) = &Indexed::updateParentChildrenIndexer;
        isTagged ? (child->*byName)(child->getName()) : (child->*byTag)(child->getTag());
    }
};
#endif

inline void takeChildren(cocos2d::Node* parent, ChildList list, size_t first, size_t count) {
    std::vector<cocos2d::Node*>& children = elementsOf(parent, list);
    const auto begin = children.begin() + static_cast<ptrdiff_t>(first);
    const auto end = begin + static_cast<ptrdiff_t>(count);
#if CCRS_CHILDREN_ARE_INDEXED
    for (auto child = begin; child != end; ++child) forgetKeys(parent, list, *child, true);
    const auto index = parent->*CCRS_MEMBER(Node, _childrenIndexer);
    if (index && list == ChildList::Own && count > 0 && count == children.size()) index->clear();
#endif
    children.erase(begin, end);
}

inline void removeFromEitherList(cocos2d::Node* parent, cocos2d::Node* child) {
    parent->removeChild(child, false);
    const auto owner = dynamic_cast<cocos2d::ProtectedNode*>(parent);
    if (owner && (owner->*CCRS_MEMBER(ProtectedNode, _protectedChildren)).contains(child))
        owner->removeProtectedChild(child, false);
}

inline void markArrival(cocos2d::Node* child) {
#if CCRS_ARRIVAL_IS_SET
    child->setOrderOfArrival((*CCRS_MEMBER(Node, s_globalOrderOfArrival))++);
#else
    child->updateOrderOfArrival();
#endif
}

// These three stores decide nothing, and a call into Rust and back for each would cost more than they all do.
inline void reorder(cocos2d::Node* parent, cocos2d::Node* child, int z) {
    bool& isUnsorted = parent->*CCRS_MEMBER(Node, _reorderChildDirty);
    if (!isUnsorted) isUnsorted = true, noteUnsorted(parent);
    markArrival(child);
#if CCRS_Z_ORDER_IS_A_FIELD
    child->*CCRS_MEMBER(Node, _localZOrder) = z;
#else
    child->_setLocalZOrder(z);
#endif
}

#define CCRS_EDIT(step, ...)                                                                                     \
    edits[static_cast<int>(TreeEdit::step)] = [](Node* parent, ChildList list, Node* child, const void* given) { \
        const Placing* placing = static_cast<const Placing*>(given);                                             \
        (void)parent, (void)list, (void)child, (void)placing;                                                    \
        __VA_ARGS__;                                                                                             \
    }

inline void addEdits(EditCall* edits) {
    using namespace cocos2d;
    CCRS_EDIT(Insert, insertChild(parent, list, child, placing->z));
    CCRS_EDIT(SetTagOrName, placing->name ? child->setName(*placing->name) : child->setTag(placing->tag));
    CCRS_EDIT(SetParent, child->setParent(parent));
    CCRS_EDIT(ClearParent, child->setParent(nullptr));
    CCRS_EDIT(Remove, removeFromEitherList(parent, child));
    CCRS_EDIT(CascadeColor, (parent->*CCRS_MEMBER(Node, updateCascadeColor))());
    CCRS_EDIT(CascadeOpacity, (parent->*CCRS_MEMBER(Node, updateCascadeOpacity))());
    CCRS_EDIT(MarkArrival, markArrival(child));
#if !CCRS_PROTECTED_KEEP_GLOBAL_Z
    CCRS_EDIT(PassGlobalZOrder, child->setGlobalZOrder(parent->*CCRS_MEMBER(Node, _globalZOrder)));
#endif
#if CC_ENABLE_GC_FOR_NATIVE_OBJECTS
    CCRS_EDIT(ReleaseScriptObject, if (auto script = ScriptEngineManager::getInstance()->getScriptEngine())
                                       script->releaseScriptObject(parent, child));
#endif
#if CCRS_CHILDREN_ARE_INDEXED
    CCRS_EDIT(PassCameraMask, if (parent->*CCRS_MEMBER(Node, _childFollowCameraMask))(
                                  child->setCameraMask(parent->getCameraMask()), child->applyMaskOnEnter(true)));
    CCRS_EDIT(IndexOtherKey, Indexed::addOtherKey(child, !placing->name));
    CCRS_EDIT(ForgetKeys, forgetKeys(parent, list, child, false));
#endif
}

}  // namespace ccrs_adapter
#endif
