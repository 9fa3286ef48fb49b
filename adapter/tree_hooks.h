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
inline void hook(cocos2d::Node* node, Lifecycle call, NodeHook step) {
    using namespace cocos2d;
    switch (step) {
    case NodeHook::Callback: {
        static std::function<void()> Node::* const callbacks[] = {
            CCRS_MEMBER(Node, _onEnterCallback), CCRS_MEMBER(Node, _onEnterTransitionDidFinishCallback),
            CCRS_MEMBER(Node, _onExitTransitionDidStartCallback), CCRS_MEMBER(Node, _onExitCallback)};
        const std::function<void()>& callback = node->*callbacks[static_cast<int>(call)];
        return callback ? callback() : void();
    }
    case NodeHook::Components: {
        ComponentContainer* components = node->*CCRS_MEMBER(Node, _componentContainer);
        if (components && !components->isEmpty())
            call == Lifecycle::Enter ? components->onEnter() : components->onExit();
        return;
    }
    case NodeHook::Pause: return node->pause();
    case NodeHook::Resume: return node->resume();
    case NodeHook::StopActions: return node->stopAllActions();
    case NodeHook::Unschedule: return node->unscheduleAllCallbacks();
#if !CCRS_NODES_ARE_UNCOUNTED
    case NodeHook::Count: {
        struct Opened : Node {
            using Node::__attachedNodeCount;
        };
        return void(Opened::__attachedNodeCount += call == Lifecycle::Enter ? 1 : -1);
    }
#endif
#if CC_ENABLE_SCRIPT_BINDING
    case NodeHook::Lua:
        if (CCRS_SCRIPT_IS(Lua)) ScriptEngineManager::sendNodeEventToLua(node, scriptEvent(call));
        return;
#endif
#if CCRS_CLEANUP_DROPS_LISTENERS
    case NodeHook::DropListeners:
        return (node->*CCRS_MEMBER(Node, _eventDispatcher))->removeEventListenersForTarget(node);
#endif
    default: return;
    }
}
#endif

}  // namespace ccrs_adapter
