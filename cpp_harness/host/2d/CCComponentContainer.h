// A node's components. The kind of map decides the order of their calls.
#pragma once

#include <string>
#include <unordered_map>

namespace cocos2d {

class Component;
class Node;

class ComponentContainer {
public:
    Component* get(const std::string& name) const;
    bool isEmpty() const { return _componentMap.empty(); }
    bool add(Component* component);
    bool remove(const std::string& name);
    bool remove(Component* component);
    void removeAll();
    void visit(float dt);
    void onEnter();
    void onExit();

protected:
    explicit ComponentContainer(Node* owner) : _owner(owner) {}

private:
    friend class Node;
    std::unordered_map<std::string, Component*> _componentMap;
    Node* _owner;
};

}  // namespace cocos2d
