// Rust's calls on a node's children and on its lifecycle.
#pragma once

#include "2d/CCComponentContainer.h"
#include "2d/CCProtectedNode.h"
#include "base/CCEventDispatcher.h"
#include "base/CCScriptSupport.h"
#include "field_offsets.h"

#if CCRS_MOVES_NodeTree
// Calls the function that a `Lifecycle` stands for. `qualifier` is nothing for the virtual call.
#define CCRS_CALL_LIFECYCLE(node, qualifier, call)                                      \
    switch (call) {                                                                     \
    case Lifecycle::Enter: node->qualifier onEnter(); break;                            \
    case Lifecycle::EnterFinished: node->qualifier onEnterTransitionDidFinish(); break; \
    case Lifecycle::ExitStarted: node->qualifier onExitTransitionDidStart(); break;     \
    case Lifecycle::Exit: node->qualifier onExit(); break;                              \
    case Lifecycle::Cleanup: node->qualifier cleanup(); break;                          \
    }

namespace ccrs_adapter {

// Gives the argument of a call on `self`, which has made Rust ready.
inline cocos2d::Node* after(cocos2d::Node*, const cocos2d::Node* argument) {
    return const_cast<cocos2d::Node*>(argument);
}

inline cocos2d::Vector<cocos2d::Node*>& listOf(cocos2d::Node* node, ChildList list) {
    if (list == ChildList::Own) return node->*CCRS_MEMBER(Node, _children);
#if CCRS_MOVES_ProtectedChildren
    if (list == ChildList::Protected)
        return static_cast<cocos2d::ProtectedNode*>(node)->*CCRS_MEMBER(ProtectedNode, _protectedChildren);
#endif
    return const_cast<cocos2d::Vector<cocos2d::Node*>&>(static_cast<const cocos2d::Node*>(node)->getChildren());
}

inline std::vector<cocos2d::Node*>& elementsOf(cocos2d::Node* node, ChildList list) {
    return listOf(node, list).*CCRS_MEMBER(Vector<cocos2d::Node*>, _data);
}

inline void markArrival(cocos2d::Node* child) {
#if CCRS_ARRIVAL_IS_SET
    struct Opened : cocos2d::Node {
        using cocos2d::Node::s_globalOrderOfArrival;
    };
    child->setOrderOfArrival(Opened::s_globalOrderOfArrival++);
#else
    child->updateOrderOfArrival();
#endif
}

#if CC_ENABLE_SCRIPT_BINDING
inline int scriptEvent(Lifecycle call) {
    using namespace cocos2d;
    const int events[] = {kNodeOnEnter, kNodeOnEnterTransitionDidFinish, kNodeOnExitTransitionDidStart, kNodeOnExit,
                          kNodeOnCleanup};
    return events[static_cast<int>(call)];
}

#endif

#if CC_ENABLE_SCRIPT_BINDING && !CCRS_HAS_NO_JAVASCRIPT
#define CCRS_SCRIPT_IS(type, node) (node->*CCRS_MEMBER(Node, _scriptType) == cocos2d::kScriptType##type)
#define CCRS_JAVASCRIPT_TAKES(send, node, call) \
    (CCRS_SCRIPT_IS(Javascript, node) && cocos2d::ScriptEngineManager::send(node, scriptEvent(call)))
#else
#define CCRS_SCRIPT_IS(type, node) true
#define CCRS_JAVASCRIPT_TAKES(send, node, call) false
#endif

inline bool announce(cocos2d::Node* node, Lifecycle call) {
    using namespace cocos2d;
    const bool enters = call == Lifecycle::Enter, exits = call == Lifecycle::Exit;
#if !CCRS_NODES_ARE_UNCOUNTED
    struct Opened : Node {
        using Node::__attachedNodeCount;
    };
    if (node->*CCRS_MEMBER(Node, _running) ? exits : enters) Opened::__attachedNodeCount += enters ? 1 : -1;
#endif
    if (CCRS_JAVASCRIPT_TAKES(sendNodeEventToJS, node, call)) return false;
    if (call == Lifecycle::Cleanup) return true;
    std::function<void()> Node::* const callbacks[] = {
        CCRS_MEMBER(Node, _onEnterCallback), CCRS_MEMBER(Node, _onEnterTransitionDidFinishCallback),
        CCRS_MEMBER(Node, _onExitTransitionDidStartCallback), CCRS_MEMBER(Node, _onExitCallback)};
    if (const std::function<void()>& callback = node->*callbacks[static_cast<int>(call)]) callback();
    ComponentContainer* components = enters || exits ? node->*CCRS_MEMBER(Node, _componentContainer) : nullptr;
    if (components && !components->isEmpty()) enters ? components->onEnter() : components->onExit();
    return true;
}

inline void disown(cocos2d::Node* parent, bool isCollectorToldLast, cocos2d::Node* child) {
    if (isCollectorToldLast) child->setParent(nullptr);
#if CC_ENABLE_GC_FOR_NATIVE_OBJECTS
    if (auto script = cocos2d::ScriptEngineManager::getInstance()->getScriptEngine())
        script->releaseScriptObject(parent, child);
#endif
    if (!isCollectorToldLast) child->setParent(nullptr);
    static_cast<void>(parent);
}

#if CCRS_CHILDREN_ARE_INDEXED
// Before a child's last calls its keys go, whichever child they lead to. After them, those that lead to it.
inline void forgetKeys(cocos2d::Node* parent, cocos2d::Node* child, bool isOver) {
    const auto index = parent->*CCRS_MEMBER(Node, _childrenIndexer);
    if (!index) return;
    for (const uint64_t key : {uint64_t(child->*CCRS_MEMBER(Node, _tag)), child->*CCRS_MEMBER(Node, _hashOfName)})
        if (index->count(key) && (!isOver || index->at(key) == child)) index->erase(key);
    if (isOver && listOf(parent, ChildList::Own).size() == 1) index->clear();
}
#endif

inline void installTreeCalls() {
    using namespace cocos2d;
    NodeTreeCalls calls;
    calls.children = [](Node* node, ChildList list, size_t* count) -> Node* const* {
        const std::vector<Node*>& children = elementsOf(node, list);
        return *count = children.size(), children.data();
    };
    calls.takeChild = [](Node* node, ChildList list, size_t place) {
        std::vector<Node*>& children = elementsOf(node, list);
#if CCRS_CHILDREN_ARE_INDEXED
        if (list == ChildList::Own) forgetKeys(node, children[place], true);
#endif
        children.erase(children.begin() + static_cast<ptrdiff_t>(place));
    };
    calls.disown = disown;
    calls.cascade = [](Node* node) {
        if (node->*CCRS_MEMBER(Node, _cascadeColorEnabled)) (node->*CCRS_MEMBER(Node, updateCascadeColor))();
        if (node->*CCRS_MEMBER(Node, _cascadeOpacityEnabled)) (node->*CCRS_MEMBER(Node, updateCascadeOpacity))();
    };
    calls.call = [](Node* node, Lifecycle call) { CCRS_CALL_LIFECYCLE(node, , call) };
    calls.announce = announce;
    calls.tellLua = [](Node* node, Lifecycle call) {
#if CC_ENABLE_SCRIPT_BINDING
        if (CCRS_SCRIPT_IS(Lua, node)) ScriptEngineManager::sendNodeEventToLua(node, scriptEvent(call));
#endif
        static_cast<void>(node), static_cast<void>(call);
    };
    calls.setPaused = [](Node* node, bool paused) { paused ? node->pause() : node->resume(); };
    calls.stopAll = [](Node* node) {
        node->stopAllActions();
        node->unscheduleAllCallbacks();
#if CCRS_CLEANUP_DROPS_LISTENERS
        (node->*CCRS_MEMBER(Node, _eventDispatcher))->removeEventListenersForTarget(node);
#endif
    };
    calls.parent = offsetOf<Node, Node*>(CCRS_MEMBER(Node, _parent));
    calls.entered = offsetOf<Node, bool>(CCRS_MEMBER(Node, _running));
    calls.arrived = offsetOf<Node, bool>(CCRS_MEMBER(Node, _isTransitionFinished));
    ccrs_engine_tree_install(&calls);
}

template <class Insert>
void addWith(cocos2d::Node* parent, cocos2d::Node* child, const Insert& insert) {
    ccrs_engine_tree_add(
        parent, child, [](const void* inserter) { (*static_cast<const Insert*>(inserter))(); }, &insert);
}

}  // namespace ccrs_adapter
#endif
