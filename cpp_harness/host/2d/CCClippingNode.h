// A node with a stencil, which enters and leaves with it but has no parent.
#pragma once

#include "2d/CCNode.h"

#define STANDIN_PASSES_ON(call, nodes)                         \
    void call() override {                                     \
        Node::call();                                          \
        for (Node * node : Vector<Node*>(nodes)) node->call(); \
    }
#define STANDIN_PASSES_LIFECYCLE_ON(nodes)               \
    STANDIN_PASSES_ON(onEnter, nodes)                    \
    STANDIN_PASSES_ON(onEnterTransitionDidFinish, nodes) \
    STANDIN_PASSES_ON(onExitTransitionDidStart, nodes) STANDIN_PASSES_ON(onExit, nodes)

namespace cocos2d {

class ClippingNode : public Node {
public:
    static ClippingNode* create(Node* stencil = nullptr) {
        ClippingNode* made = standin::pooled(new ClippingNode());
        return made->setStencil(stencil), made;
    }
    Node* getStencil() const { return _stencil.empty() ? nullptr : _stencil.at(0); }
    void setStencil(Node* stencil) {
        if (_running && getStencil()) getStencil()->onExit();
        _stencil.clear();
        if (stencil) _stencil.pushBack(stencil);
        if (_running && stencil) stencil->onEnter();
    }
    STANDIN_PASSES_LIFECYCLE_ON(_stencil)
    using Node::visit;
    void visit(Renderer* renderer, const Mat4& transform, uint32_t flags) override {
        visitInOwnLoop(renderer, transform, flags);
    }

private:
    Vector<Node*> _stencil;
};

}  // namespace cocos2d
