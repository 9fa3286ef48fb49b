// A node's lifecycle calls, and the engine's statement for each `NodeHook` in them.
#pragma once

#include "2d/CCComponentContainer.h"
#include "2d/CCNode.h"
#include "base/CCEventDispatcher.h"
#include "base/CCScriptSupport.h"
#include "ccrs_adapter.h"

namespace ccrs_adapter {

// `qualifier` is nothing for the virtual call.
#define CCRS_CALL_LIFECYCLE(qualifier)                                                  \
    switch (call) {                                                                     \
    case Lifecycle::Enter: return node->qualifier onEnter();                            \
    case Lifecycle::EnterFinished: return node->qualifier onEnterTransitionDidFinish(); \
    case Lifecycle::ExitStarted: return node->qualifier onExitTransitionDidStart();     \
    case Lifecycle::Exit: return node->qualifier onExit();                              \
    case Lifecycle::Cleanup: return node->qualifier cleanup();                          \
    }
inline void callVirtually(cocos2d::Node* node, Lifecycle call) { CCRS_CALL_LIFECYCLE() }
inline void passAsNode(cocos2d::Node* node, Lifecycle call) { CCRS_CALL_LIFECYCLE(cocos2d::Node::) }

#if CC_ENABLE_SCRIPT_BINDING
inline int scriptEvent(Lifecycle call) {
    using namespace cocos2d;
    const int events[] = {kNodeOnEnter, kNodeOnEnterTransitionDidFinish, kNodeOnExitTransitionDidStart, kNodeOnExit,
                          kNodeOnCleanup};
    return events[static_cast<int>(call)];
}
#endif

#if CC_ENABLE_SCRIPT_BINDING && !CCRS_NODES_HAVE_NO_SCRIPT_TYPE
#define CCRS_SCRIPT_IS(type) (node->*CCRS_MEMBER(Node, _scriptType) == cocos2d::kScriptType##type)
#else
#define CCRS_SCRIPT_IS(type) true
#endif

#if CC_ENABLE_SCRIPT_BINDING && !CCRS_NODES_HAVE_NO_SCRIPT_TYPE && !CCRS_HAS_NO_JAVASCRIPT
inline bool javascriptTakes(cocos2d::Node* node, Lifecycle call, bool asSubclass) {
    using Scripts = cocos2d::ScriptEngineManager;
    return CCRS_SCRIPT_IS(Javascript) &&
           (asSubclass ? Scripts::sendNodeEventToJSExtended : Scripts::sendNodeEventToJS)(node, scriptEvent(call));
}
#else
inline bool javascriptTakes(cocos2d::Node*, Lifecycle, bool) { return false; }
#endif

#if CCRS_MOVES_NodeTree
// Null for a cleanup, and if the node has none.
inline const std::function<void()>* callbackOf(cocos2d::Node* node, Lifecycle call) {
    const auto member = call == Lifecycle::Enter           ? CCRS_MEMBER(Node, _onEnterCallback)
                        : call == Lifecycle::EnterFinished ? CCRS_MEMBER(Node, _onEnterTransitionDidFinishCallback)
                        : call == Lifecycle::ExitStarted   ? CCRS_MEMBER(Node, _onExitTransitionDidStartCallback)
                                                           : CCRS_MEMBER(Node, _onExitCallback);
    return call != Lifecycle::Cleanup && node->*member ? &(node->*member) : nullptr;
}

// False if the hooks for a script, a callback and components would do nothing in this call.
inline bool hasHooks(cocos2d::Node* node, Lifecycle call) {
#if CC_ENABLE_SCRIPT_BINDING
    if (CCRS_SCRIPT_IS(Lua)) return true;
#endif
#if CC_ENABLE_SCRIPT_BINDING && !CCRS_HAS_NO_JAVASCRIPT
    if (CCRS_SCRIPT_IS(Javascript)) return true;
#endif
    const bool tellsComponents = call == Lifecycle::Enter || call == Lifecycle::Exit;
    return callbackOf(node, call) || (tellsComponents && node->*CCRS_MEMBER(Node, _componentContainer));
}

inline void tellComponents(cocos2d::Node* node, Lifecycle call) {
    cocos2d::ComponentContainer* components = node->*CCRS_MEMBER(Node, _componentContainer);
    if (components && !components->isEmpty()) call == Lifecycle::Enter ? components->onEnter() : components->onExit();
}

#define CCRS_HOOK(step, ...)                                                   \
    hooks[static_cast<int>(NodeHook::step)] = [](Node* node, Lifecycle call) { \
        (void)node, (void)call;                                                \
        __VA_ARGS__;                                                           \
    }

inline void addHooks(HookCall* hooks) {
    using namespace cocos2d;
    CCRS_HOOK(Callback, if (const auto callback = callbackOf(node, call))(*callback)());
    CCRS_HOOK(Components, tellComponents(node, call));
    CCRS_HOOK(Pause, node->pause());
    CCRS_HOOK(Resume, node->resume());
    CCRS_HOOK(StopActions, node->stopAllActions());
    CCRS_HOOK(Unschedule, node->unscheduleAllCallbacks());
#if CC_ENABLE_SCRIPT_BINDING
    CCRS_HOOK(Lua, if (CCRS_SCRIPT_IS(Lua)) ScriptEngineManager::sendNodeEventToLua(node, scriptEvent(call)));
#endif
#if CCRS_CLEANUP_DROPS_LISTENERS
    CCRS_HOOK(DropListeners, (node->*CCRS_MEMBER(Node, _eventDispatcher))->removeEventListenersForTarget(node));
#endif
}
#endif

}  // namespace ccrs_adapter
