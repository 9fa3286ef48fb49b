// A node with children that getChildren() does not list.
#pragma once

#include "2d/CCNode.h"

namespace cocos2d {

class ProtectedNode : public Node {
public:
    CREATE_FUNC(ProtectedNode)
    ~ProtectedNode() override { removeAllProtectedChildren(); }
    virtual void addProtectedChild(Node* child);
    virtual void addProtectedChild(Node* child, int z);
    virtual void addProtectedChild(Node* child, int z, int tag);
    virtual void removeProtectedChild(Node* child, bool cleanup = true);
    virtual void removeAllProtectedChildren() { removeAllProtectedChildrenWithCleanup(true); }
    virtual void removeAllProtectedChildrenWithCleanup(bool cleanup);
    virtual void reorderProtectedChild(Node* child, int z);
    virtual void sortAllProtectedChildren();
    using Node::visit;
    void visit(Renderer* renderer, const Mat4& transform, uint32_t flags) override;
    void setCameraMask(unsigned short mask, bool withChildren = true) override;
    void onEnter() override;
    void onEnterTransitionDidFinish() override;
    void onExitTransitionDidStart() override;
    void onExit() override;
    void cleanup() override;

protected:
    void insertProtectedChild(Node* child, int z);

    Vector<Node*> _protectedChildren;
    bool _reorderProtectedChildDirty = false;
};

}  // namespace cocos2d
