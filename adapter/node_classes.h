// Tells Rust which of the functions that a visit calls are the engine's own in a node's class.
#pragma once

#include "2d/CCProtectedNode.h"
#include "2d/CCSprite.h"
#include "ccrs_adapter.h"
#include "overriders.h"
#include "widget_classes.h"

#if CCRS_MOVES_NodeVisit
namespace ccrs_adapter {

#if CCRS_READS_VTABLES
struct VisitFunctions {
    const void *visit, *draw, *sort, *sortProtected, *zOrder, *transforms[4];
};

inline VisitFunctions visitFunctionsOf(const cocos2d::Node* node) {
    using namespace cocos2d;
    using Pass = void (Node::*)(Renderer*, const Mat4&, uint32_t);
    const bool isProtected = dynamic_cast<const ProtectedNode*>(node) != nullptr;
    return {overrider<Pass>(node, &Node::visit),
            overrider<Pass>(node, &Node::draw),
            overrider(node, &Node::sortAllChildren),
            isProtected ? overrider(node, &ProtectedNode::sortAllProtectedChildren) : nullptr,
            overrider(node, &Node::getLocalZOrder),
            {overrider<const Mat4& (Node::*)() const>(node, &Node::getNodeToParentTransform),
             overrider<Mat4 (Node::*)(Node*) const>(node, &Node::getNodeToParentTransform),
             overrider(node, &Node::getNodeToWorldTransform), overrider<Node* (Node::*)()>(node, &Node::getParent)}};
}

// Only an object leads to its class's vtable.
template <class Class>
const VisitFunctions& visitFunctionsOf() {
    struct Plain : Class {
        Plain() {}
    };
    static const VisitFunctions functions = [] {
        const Plain plain;
        return visitFunctionsOf(&plain);
    }();
    return functions;
}

inline PlainFunctions classifyNode(cocos2d::Node* node) {
    const VisitFunctions own = visitFunctionsOf(node), &ofNode = visitFunctionsOf<cocos2d::Node>();
    const VisitFunctions& ofProtected = CCRS_MOVES_ProtectedVisit ? visitFunctionsOf<cocos2d::ProtectedNode>() : ofNode;
    const VisitFunctions& ofSprite = CCRS_DRAWS_SPRITES ? visitFunctionsOf<cocos2d::Sprite>() : ofNode;
    PlainFunctions found;
    found.isProtected = own.sortProtected != nullptr;
    found.nodeVisit = own.visit == ofNode.visit;
    found.protectedVisit = own.visit == ofProtected.visit && !found.nodeVisit;
    found.widgetVisit = widgetFlagsOf(node).offsets[0] != 0;
    found.nodeDraw = own.draw == ofNode.draw;
    found.spriteDraw = own.draw == ofSprite.draw && !found.nodeDraw;
    // Node's sorting is known to be unpatched only if the tree has moved.
    found.sorting = (own.sort == ofNode.sort ? CCRS_MOVES_NodeTree : own.sort == ofSprite.sort) &&
                    (!own.sortProtected || own.sortProtected == ofProtected.sortProtected);
    found.zOrder = own.zOrder == ofNode.zOrder;
    found.transforms = memcmp(own.transforms, ofNode.transforms, sizeof own.transforms) == 0;
    return found;
}
#else
// With no way to read a vtable, every class counts as foreign.
inline PlainFunctions classifyNode(cocos2d::Node* node) {
    PlainFunctions found = {};
    found.isProtected = dynamic_cast<cocos2d::ProtectedNode*>(node) != nullptr;
    return found;
}
#endif

}  // namespace ccrs_adapter
#endif
