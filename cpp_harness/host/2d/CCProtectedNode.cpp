#include "2d/CCProtectedNode.h"

namespace cocos2d {

void ProtectedNode::insertProtectedChild(Node* child, int z) {
    STANDIN_TELL_COLLECTOR(retainScriptObject(this, child));
    _protectedChildren.pushBack(child);
    _reorderProtectedChildDirty = true;
    child->setLocalZOrder(z);
}

void ProtectedNode::reorderProtectedChild(Node* child, int z) {
    _reorderProtectedChildDirty = true;
    child->updateOrderOfArrival();
    child->setLocalZOrder(z);
}

void ProtectedNode::sortAllProtectedChildren() {
    if (_reorderProtectedChildDirty) sortNodes(_protectedChildren), _reorderProtectedChildDirty = false;
}

void ProtectedNode::setCameraMask(unsigned short mask, bool withChildren) {
    Node::setCameraMask(mask, withChildren);
    for (Node* child : _protectedChildren)
        if (withChildren) child->setCameraMask(mask);
}

}  // namespace cocos2d

#include "CCProtectedNode.inl"
