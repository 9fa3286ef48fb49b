// A node with children that getChildren() does not list.
#pragma once

#include "2d/CCNode.h"

#define STANDIN_PASSES_ON(call, nodes)                         \
    void call() override {                                     \
        Node::call();                                          \
        for (Node * node : Vector<Node*>(nodes)) node->call(); \
    }
#define STANDIN_PASSES_LIFECYCLE_ON(nodes)                                                                  \
    STANDIN_PASSES_ON(onEnter, nodes)                                                                       \
    STANDIN_PASSES_ON(onEnterTransitionDidFinish, nodes) STANDIN_PASSES_ON(onExitTransitionDidStart, nodes) \
        STANDIN_PASSES_ON(onExit, nodes)

namespace cocos2d {

class ProtectedNode : public Node {
public:
    CREATE_FUNC(ProtectedNode)
    ~ProtectedNode() override {
        for (Node* child : _protectedChildren) child->setParent(nullptr);
    }
    virtual void addProtectedChild(Node* child) {
        _protectedChildren.pushBack(child);
        child->setParent(this);
        if (_running) child->onEnter();
    }
    STANDIN_PASSES_LIFECYCLE_ON(_protectedChildren)
    STANDIN_PASSES_ON(cleanup, _protectedChildren)

protected:
    Vector<Node*> _protectedChildren;
};

}  // namespace cocos2d
