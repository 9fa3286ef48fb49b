// A node's components, of which the stand-in has none.
#pragma once

namespace cocos2d {

class Node;

class ComponentContainer {
protected:
    explicit ComponentContainer(Node*) {}
};

}  // namespace cocos2d
