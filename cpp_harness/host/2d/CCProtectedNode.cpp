#include "2d/CCProtectedNode.h"

namespace cocos2d {

void ProtectedNode::insertProtectedChild(Node* child, int z) {
    STANDIN_TELL_COLLECTOR(retainScriptObject(this, child));
    _protectedChildren.pushBack(child);
    child->setLocalZOrder(z);
}

}  // namespace cocos2d

#include "CCProtectedNode.inl"
