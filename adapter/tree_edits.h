// A node's lists of children, and the engine's statement for each `TreeEdit` of them.
#pragma once

#include <type_traits>

#include "2d/CCProtectedNode.h"
#include "base/CCScriptSupport.h"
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
    if (isOver && listOf(parent, list).size() == 1) index->clear();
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

inline void takeChild(cocos2d::Node* parent, ChildList list, size_t place) {
    std::vector<cocos2d::Node*>& children = elementsOf(parent, list);
#if CCRS_CHILDREN_ARE_INDEXED
    forgetKeys(parent, list, children[place], true);
#endif
    children.erase(children.begin() + static_cast<ptrdiff_t>(place));
}

inline void edit(cocos2d::Node* parent, ChildList list, cocos2d::Node* child, TreeEdit step, const void* arguments) {
    using namespace cocos2d;
    const Placing* placing = static_cast<const Placing*>(arguments);
    switch (step) {
    case TreeEdit::Insert: return insertChild(parent, list, child, placing->z);
    case TreeEdit::SetTagOrName: return placing->name ? child->setName(*placing->name) : child->setTag(placing->tag);
    case TreeEdit::SetParent: return child->setParent(parent);
    case TreeEdit::ClearParent: return child->setParent(nullptr);
    case TreeEdit::Remove:
        parent->removeChild(child, false);
        if (auto owner = dynamic_cast<ProtectedNode*>(parent)) {
            if ((owner->*CCRS_MEMBER(ProtectedNode, _protectedChildren)).contains(child))
                owner->removeProtectedChild(child, false);
        }
        return;
    case TreeEdit::MarkUnsorted: return void(parent->*CCRS_MEMBER(Node, _reorderChildDirty) = true);
    case TreeEdit::CascadeColor:
        if (parent->*CCRS_MEMBER(Node, _cascadeColorEnabled)) (parent->*CCRS_MEMBER(Node, updateCascadeColor))();
        return;
    case TreeEdit::CascadeOpacity:
        if (parent->*CCRS_MEMBER(Node, _cascadeOpacityEnabled)) (parent->*CCRS_MEMBER(Node, updateCascadeOpacity))();
        return;
#if CCRS_ARRIVAL_IS_SET
    case TreeEdit::MarkArrival: {
        struct Opened : Node {
            using Node::s_globalOrderOfArrival;
        };
        return child->setOrderOfArrival(Opened::s_globalOrderOfArrival++);
    }
#else
    case TreeEdit::MarkArrival: return child->updateOrderOfArrival();
#endif
#if CCRS_Z_ORDER_IS_A_FIELD
    case TreeEdit::SetZOrder: return void(child->*CCRS_MEMBER(Node, _localZOrder) = placing->z);
#else
    case TreeEdit::SetZOrder: return child->_setLocalZOrder(placing->z);
#endif
#if !CCRS_PROTECTED_KEEP_GLOBAL_Z
    case TreeEdit::PassGlobalZOrder: return child->setGlobalZOrder(parent->*CCRS_MEMBER(Node, _globalZOrder));
#endif
#if CC_ENABLE_GC_FOR_NATIVE_OBJECTS
    case TreeEdit::ReleaseScriptObject:
        if (auto script = ScriptEngineManager::getInstance()->getScriptEngine())
            script->releaseScriptObject(parent, child);
        return;
#endif
#if CCRS_CHILDREN_ARE_INDEXED
    case TreeEdit::PassCameraMask:
        if (parent->*CCRS_MEMBER(Node, _childFollowCameraMask))
            child->setCameraMask(parent->getCameraMask()), child->applyMaskOnEnter(true);
        return;
    case TreeEdit::IndexOtherKey: return Indexed::addOtherKey(child, !placing->name);
    case TreeEdit::ForgetKeys: return forgetKeys(parent, list, child, false);
#endif
    default: return;
    }
}

}  // namespace ccrs_adapter
#endif
