// A widget that keeps its children in a protected container.
#pragma once

#include "2d/CCProtectedNode.h"

namespace cocos2d {
namespace ui {

class ScrollView : public ProtectedNode {
public:
    CREATE_FUNC(ScrollView)
    ScrollView() { addProtectedChild(Node::create()); }
    using Node::addChild;
    void addChild(Node* child) override { _protectedChildren.at(0)->addChild(child); }
};

}  // namespace ui
}  // namespace cocos2d
