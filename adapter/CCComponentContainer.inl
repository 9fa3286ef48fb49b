// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "component_calls.h"

namespace cocos2d {

#if CCRS_MOVES_ComponentContainer
bool ComponentContainer::add(Component* component) {
    return ccrs_adapter::addComponent(ccrs_adapter::in(this), ccrs_adapter::componentsOf(_componentMap, _owner), component);
}
bool ComponentContainer::remove(ccrs_adapter::Text name) {
    return ccrs_adapter::removeComponent(ccrs_adapter::componentsOf(_componentMap, _owner), _componentMap, name);
}
bool ComponentContainer::remove(Component* component) {
    return ccrs_adapter::ccrs_engine_component_is_given(component) && remove(component->getName());
}
void ComponentContainer::removeAll() {
    if (!isEmpty()) ccrs_adapter::removeComponents(ccrs_adapter::componentsOf(_componentMap, _owner));
}
void ComponentContainer::visit(float dt) {
    ccrs_adapter::passToComponents<ccrs_adapter::ComponentCall::Update>(_componentMap, _owner, dt);
}
void ComponentContainer::onEnter() {
    ccrs_adapter::passToComponents<ccrs_adapter::ComponentCall::Enter>(_componentMap, _owner, 0);
}
void ComponentContainer::onExit() {
    ccrs_adapter::passToComponents<ccrs_adapter::ComponentCall::Exit>(_componentMap, _owner, 0);
}
#endif

}  // namespace cocos2d
