// A node's map of components, and the engine's statement for each `ComponentCall`.
#pragma once

#include <algorithm>

#include "2d/CCComponent.h"
#include "2d/CCNode.h"
#include "ccrs_adapter.h"

#if CCRS_MOVES_ComponentContainer
namespace ccrs_adapter {

// axmol has another kind of map.
template <class Map>
struct ComponentMap {
    using Component = cocos2d::Component;
    static Map& of(void* map) { return *static_cast<Map*>(map); }

    static bool hasOwner(Component* component) { return component->getOwner() != nullptr; }

    static void forEach(void* map, void (*visit)(void*, Component*), void* context) {
        for (const auto& entry : of(map)) visit(context, entry.second);
    }

    static bool insert(void* map, Component* component, Component** next) {
        auto result = of(map).emplace(component->getName(), component);
        if (++result.first != of(map).end()) *next = result.first->second;
        return result.second;
    }

    static void erase(void* map, void* entry) { of(map).erase(*static_cast<typename Map::iterator*>(entry)); }

    static void call(void*, cocos2d::Node* owner, Component* component, ComponentCall step, float dt) {
        switch (step) {
        case ComponentCall::Update: return component->update(dt);
        case ComponentCall::Enter: return component->onEnter();
        case ComponentCall::Exit: return component->onExit();
        case ComponentCall::Add: return component->onAdd();
        case ComponentCall::Remove: return component->onRemove();
        case ComponentCall::SetOwner: return component->setOwner(owner);
        case ComponentCall::ClearOwner: return component->setOwner(nullptr);
        case ComponentCall::ForgetOwner: return component->Component::setOwner(nullptr);
        case ComponentCall::Retain: return component->retain();
        case ComponentCall::Release: return releaseObject(component);
        }
    }

    // Its name may have changed since it was added.
    static void eraseComponent(void* map, Component* component) {
        const auto holdsIt = [component](const typename Map::value_type& it) { return it.second == component; };
        of(map).erase(std::find_if(of(map).begin(), of(map).end(), holdsIt));
    }

    static void unscheduleOwner(cocos2d::Node* owner) { owner->unscheduleUpdate(); }
};

template <class Map>
ComponentList componentsOf(Map& map, cocos2d::Node* owner) {
    using Calls = ComponentMap<Map>;
    static const ComponentCalls calls = {Calls::hasOwner,       Calls::forEach, Calls::insert,
                                         Calls::eraseComponent, Calls::call,    Calls::unscheduleOwner};
    return {&map, owner, &calls};
}

// `in` has made Rust ready for the container's later calls too.
inline bool addComponent(const cocos2d::ComponentContainer*, const ComponentList& list, cocos2d::Component* component) {
    bool isAdded = false;
    holding(list.owner, [&] { isAdded = ccrs_engine_component_add(&list, component); });
    return isAdded;
}

template <class Map>
bool removeComponent(const ComponentList& list, Map& map, Text name) {
    typename Map::iterator entry = map.find(name);
    if (entry == map.end()) return false;
    bool isRemoved = false;
    holding(list.owner,
            [&] { isRemoved = ccrs_engine_component_remove(&list, entry->second, ComponentMap<Map>::erase, &entry); });
    return isRemoved;
}

inline void removeComponents(const ComponentList& list) {
    holding(list.owner, [&] { ccrs_engine_component_remove_all(&list); });
}

// Follows the map until Rust takes the rest of the pass over. The loop is here since most passes are a call or two.
template <ComponentCall call, class Map>
void passToComponents(Map& map, cocos2d::Node* owner, float dt) {
    struct Unfinished {
        const ComponentList* list;
        ~Unfinished() {
            if (list) ccrs_engine_component_abandon_pass(list);
        }
    };
    holding(owner, [&] {
        const ComponentList list = componentsOf(map, owner);
        const CursorFields cursor = ccrs_engine_component_begin_pass(&list, call);
        Unfinished pass = {&list};
        for (const auto& entry : map) {
            cocos2d::Component* component = *cursor.current = entry.second;
            if (call == ComponentCall::Update) component->update(dt);
            if (call == ComponentCall::Enter) component->onEnter();
            if (call == ComponentCall::Exit) component->onExit();
            if (!*cursor.isValid) break;
        }
        pass.list = nullptr;
        *cursor.isValid ? void(*cursor.isValid = false) : ccrs_engine_component_pass_to_rest(&list, call, dt);
        // The node's own lifecycle call goes on after this one.
        if (call != ComponentCall::Update && owner->getReferenceCount() == 1) owner->retain(), owner->autorelease();
    });
}

}  // namespace ccrs_adapter
#endif
