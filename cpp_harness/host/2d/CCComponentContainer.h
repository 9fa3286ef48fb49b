// A node's components, of which the stand-in has none.
#pragma once

namespace cocos2d {

class Node;

class ComponentContainer {
public:
    bool isEmpty() const { return true; }
    void onEnter() {}
    void onExit() {}

protected:
    explicit ComponentContainer(Node*) {}
};

}  // namespace cocos2d
