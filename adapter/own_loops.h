// Rust's calls on a list of children that a class's own `visit` may be going through.
#pragma once

#include <vector>

#include "2d/CCProtectedNode.h"
#include "ccrs_adapter.h"

#if CCRS_MOVES_NodeVisit
namespace ccrs_adapter {

inline cocos2d::Vector<cocos2d::Node*>& visitedList(cocos2d::Node* parent, ChildList list) {
    if (list != ChildList::Protected) return parent->*CCRS_MEMBER(Node, _children);
    return static_cast<cocos2d::ProtectedNode*>(parent)->*CCRS_MEMBER(ProtectedNode, _protectedChildren);
}

inline LoopCalls loopCalls() {
    using namespace cocos2d;
    LoopCalls calls;
    calls.isFull = [](Node* parent, ChildList list) {
        return visitedList(parent, list).size() == visitedList(parent, list).capacity();
    };
    calls.moveList = [](Node* parent, ChildList list) {
        struct OldArray : Ref {
            std::vector<Node*> children;
        };
        std::vector<Node*>& children = visitedList(parent, list).*CCRS_MEMBER(Vector<Node*>, _data);
        OldArray* old = new OldArray();
        old->autorelease();
        old->children.swap(children);
        children.reserve(2 * old->children.size() + 4);
        children.assign(old->children.begin(), old->children.end());
    };
    calls.makeBlank = [] {
        Node* blank = Node::create();
        return blank->setVisible(false), blank;
    };
    calls.appendBlank = [](Node* parent, ChildList list, Node* blank) { visitedList(parent, list).pushBack(blank); };
    calls.eraseBlank = [](Node* parent, ChildList list, Node* blank) { visitedList(parent, list).eraseObject(blank); };
    return calls;
}

}  // namespace ccrs_adapter
#endif
