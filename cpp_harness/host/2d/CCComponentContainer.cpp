// What stays of a node's calls to its components.
#include "2d/CCComponentContainer.h"

#include "2d/CCComponent.h"
#include "2d/CCNode.h"

namespace cocos2d {

Component* ComponentContainer::get(const std::string& name) const {
    const auto entry = _componentMap.find(name);
    return entry == _componentMap.end() ? nullptr : entry->second;
}

bool Node::addComponent(Component* component) {
    if (!_componentContainer) _componentContainer = new ComponentContainer(this);
    scheduleUpdate();
    if (!_componentContainer->add(component)) return false;
    if (STANDIN_ADDED_COMPONENTS_ENTER && _running) component->onEnter();
    return true;
}

Component* Node::getComponent(const std::string& name) {
    return _componentContainer ? _componentContainer->get(name) : nullptr;
}

bool Node::removeComponent(const std::string& name) { return _componentContainer && _componentContainer->remove(name); }
bool Node::removeComponent(Component* part) { return _componentContainer && _componentContainer->remove(part); }

void Node::removeAllComponents() {
    if (_componentContainer) _componentContainer->removeAll();
}

void Node::update(float dt) {
    if (_componentContainer && !_componentContainer->isEmpty()) _componentContainer->visit(dt);
}

}  // namespace cocos2d

#include "CCComponentContainer.inl"
