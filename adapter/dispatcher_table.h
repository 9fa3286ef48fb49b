// The calls that Rust's EventDispatcher makes on listeners, touches, cameras and nodes.
#pragma once

#include <algorithm>

#include "2d/CCCamera.h"
#include "2d/CCProtectedNode.h"
#include "2d/CCTransition.h"
#include "base/CCDirector.h"
#include "base/CCEventListenerTouch.h"
#include "base/CCEventTouch.h"
#include "base/CCScriptSupport.h"
#include "base/CCTouch.h"
#include "dispatcher_state.h"
#include "field_offsets.h"
#if !CCRS_HAS_NO_MENU
#include "2d/CCMenu.h"
#endif
#ifndef CCRS_AXMOL
#include "platform/CCGLView.h"
#endif

#if CCRS_MOVES_EventDispatcher
namespace ccrs_adapter {

using OneByOne = cocos2d::EventListenerTouchOneByOne;
using AllAtOnce = cocos2d::EventListenerTouchAllAtOnce;
using Claims = std::vector<cocos2d::Touch*>;

inline void aim(cocos2d::Event* event, cocos2d::EventListener* listener) {
    event->*CCRS_MEMBER(Event, _currentTarget) = listener->*CCRS_MEMBER(EventListener, _node);
}

inline bool isOneByOne(cocos2d::EventListener* listener) {
    return listener->*CCRS_MEMBER(EventListener, _type) == cocos2d::EventListener::Type::TOUCH_ONE_BY_ONE;
}

inline bool callOneByOne(cocos2d::EventListener* listener, cocos2d::EventTouch* event, cocos2d::Touch* touch) {
    using Code = cocos2d::EventTouch::EventCode;
    const auto own = static_cast<OneByOne*>(listener);
    const Code code = event->getEventCode();
    aim(event, listener);
    if (code == Code::BEGAN) return own->onTouchBegan && own->onTouchBegan(touch, event);
    const auto& function = code == Code::MOVED   ? own->onTouchMoved
                           : code == Code::ENDED ? own->onTouchEnded
                                                 : own->onTouchCancelled;
    if (function) function(touch, event);
    return false;
}

inline void callAllAtOnce(cocos2d::EventListener* listener, cocos2d::EventTouch* event, void* touches) {
    using Code = cocos2d::EventTouch::EventCode;
    const auto own = static_cast<AllAtOnce*>(listener);
    const Code code = event->getEventCode();
    const auto& function = code == Code::BEGAN   ? own->onTouchesBegan
                           : code == Code::MOVED ? own->onTouchesMoved
                           : code == Code::ENDED ? own->onTouchesEnded
                                                 : own->onTouchesCancelled;
    aim(event, listener);
    if (function) function(*static_cast<Claims*>(touches), event);
}

// A listener may change the phase for those that follow.
inline void notePhase(const SentTouches* sent) {
    const_cast<SentTouches*>(sent)->phase = static_cast<uint8_t>(sent->event->getEventCode());
}

inline void cancelTouch(cocos2d::EventListener* listener, cocos2d::Touch* touch) {
    using namespace cocos2d;
#if !CCRS_HAS_NO_MENU
    // A Menu ends its own touch as it leaves the scene, and asserts that it gets no second end.
    Menu* menu = dynamic_cast<Menu*>(listener->*CCRS_MEMBER(EventListener, _node));
    if (menu && menu->*CCRS_MEMBER(Menu, _state) != Menu::State::TRACKING_TOUCH) return;
#endif
    Claims touches(1, touch);
    EventTouch event;
    event.setEventCode(EventTouch::EventCode::CANCELLED);
    event.setTouches(touches);
    isOneByOne(listener) ? void(callOneByOne(listener, &event, touch)) : callAllAtOnce(listener, &event, &touches);
}

// Every release has the view's touches behind this function, and axmol has given the view two new names.
template <class Director>
auto viewOf(Director* director, int) -> decltype(director->getRenderView()) {
    return director->getRenderView();
}
#ifdef CCRS_AXMOL
template <class Director>
auto viewOf(Director* director, long) -> decltype(director->getGLView()) {
    return director->getGLView();
}
#else
inline cocos2d::GLView* viewOf(cocos2d::Director* director, long) { return director->getOpenGLView(); }
#endif

inline void tellCollector(cocos2d::EventDispatcher* owner, cocos2d::EventListener* listener, bool holds) {
#if CC_ENABLE_GC_FOR_NATIVE_OBJECTS
    if (const auto scripts = cocos2d::ScriptEngineManager::getInstance()->getScriptEngine())
        holds ? scripts->retainScriptObject(owner, listener) : scripts->releaseScriptObject(owner, listener);
#else
    static_cast<void>(owner), static_cast<void>(listener), static_cast<void>(holds);
#endif
}

template <class List>
NodeList nodeList(const List& list) {
    return {list.empty() ? nullptr : reinterpret_cast<cocos2d::Node* const*>(&*list.begin()),
            static_cast<size_t>(list.size())};
}

inline void addListenerCalls(DispatcherCalls& calls, Claims OneByOne::* claims, bool OneByOne::* swallows) {
    using namespace cocos2d;
    static Claims OneByOne::* const claimed = claims;
    calls.retain = [](EventDispatcher* owner, EventListener* it) { tellCollector(owner, it, true), it->retain(); };
    calls.release = [](EventDispatcher* owner, EventListener* it) {
        tellCollector(owner, it, false), releaseObject(it);
    };
    calls.storedClaims = [](EventListener* listener, size_t* count) -> Touch* const* {
        if (!isOneByOne(listener)) return nullptr;
        const Claims& touches = static_cast<OneByOne*>(listener)->*claimed;
        return *count = touches.size(), touches.data();
    };
    calls.storeClaims = [](EventListener* listener, Touch* const* first, size_t count) {
        if (isOneByOne(listener)) (static_cast<OneByOne*>(listener)->*claimed).assign(first, first + count);
    };
    calls.callOne = [](EventListener* listener, const SentTouches* sent, Touch* touch) {
        const bool claims = callOneByOne(listener, sent->event, touch);
        return notePhase(sent), claims;
    };
    calls.callAll = [](EventListener* listener, const SentTouches* sent) {
        callAllAtOnce(listener, sent->event, sent->unswallowed), notePhase(sent);
    };
    calls.cancelTouch = cancelTouch;
    calls.setTouches = [](void* list, Touch* const* first, size_t count) {
        static_cast<Claims*>(list)->assign(first, first + count);
    };
    calls.isDown = [](Touch* touch) {
        const auto view = viewOf(Director::getInstance(), 0);
        const Claims down = view ? view->getAllTouches() : Claims();
        return std::find(down.begin(), down.end(), touch) != down.end();
    };
    calls.keepTouch = [](Touch* touch, bool keeps) { keeps ? touch->retain() : touch->release(); };
    calls.isRegistered = CCRS_OFFSET(EventListener, _isRegistered);
    calls.isPaused = CCRS_OFFSET(EventListener, _paused);
    calls.isEnabled = CCRS_OFFSET(EventListener, _isEnabled);
    calls.priority = CCRS_OFFSET(EventListener, _fixedPriority);
    calls.node = CCRS_OFFSET(EventListener, _node);
    calls.swallows = offsetOf(swallows);
    calls.isStopped = CCRS_OFFSET(Event, _isStopped);
    calls.dispatcherIsEnabled = CCRS_OFFSET(EventDispatcher, _isEnabled);
}

inline void addNodeCalls(DispatcherCalls& calls) {
    using namespace cocos2d;
    struct Opened : Camera {
        using Camera::_visitingCamera;
    };
    calls.runningScene = []() -> Node* { return Director::getInstance()->getRunningScene(); };
    calls.otherRoots = [](Node** roots) {
        Director* director = Director::getInstance();
        if (const auto transition = dynamic_cast<TransitionScene*>(director->getRunningScene())) {
            const bool isOnTop = transition->*CCRS_MEMBER(TransitionScene, _isInSceneOnTop);
            roots[isOnTop] = transition->getInScene();
            roots[!isOnTop] = transition->*CCRS_MEMBER(TransitionScene, _outScene);
        }
        roots[2] = director->getNotificationNode();
    };
    calls.cameras = [](Node* scene) { return nodeList(static_cast<Scene*>(scene)->getCameras()); };
    calls.cameraFlag = [](Node* camera) {
        return camera->isVisible() ? static_cast<int32_t>(static_cast<Camera*>(camera)->getCameraFlag()) : -1;
    };
    calls.visitingCamera = reinterpret_cast<Node**>(&Opened::_visitingCamera);
    calls.isProtected = [](Node* node) { return dynamic_cast<ProtectedNode*>(node) != nullptr; };
    calls.children = [](Node* node, ChildList list) {
        if (list == ChildList::Public) return nodeList(node->getChildren());
        if (list == ChildList::Own) return nodeList(node->*CCRS_MEMBER(Node, _children));
        return nodeList(static_cast<ProtectedNode*>(node)->*CCRS_MEMBER(ProtectedNode, _protectedChildren));
    };
    calls.sortChildren = [](Node* node, ChildList list) {
        list == ChildList::Protected ? static_cast<ProtectedNode*>(node)->sortAllProtectedChildren()
                                     : node->sortAllChildren();
    };
    calls.localZOrder = [](Node* node) -> int32_t { return node->getLocalZOrder(); };
    calls.globalZOrder = [](Node* node) { return node->getGlobalZOrder(); };
#if CCRS_LISTENERS_SORT_UNSTABLY
    using Key = SortKey<uint64_t, uint32_t>;
    calls.sortUnstably = [](Key* keys, size_t count) {
        std::sort(keys, keys + count, [](const Key& one, const Key& other) { return one.order < other.order; });
    };
#endif
    calls.parent = CCRS_OFFSET(Node, _parent);
    calls.isRunning = CCRS_OFFSET(Node, _running);
    calls.isUnsorted = CCRS_OFFSET(Node, _reorderChildDirty);
    calls.cameraMask = CCRS_OFFSET(Node, _cameraMask);
}

// Only the dispatcher's own functions can name the two private fields.
inline DispatcherCalls dispatcherCalls(Claims OneByOne::* claims, bool OneByOne::* swallows) {
    DispatcherCalls calls = {};
    addListenerCalls(calls, claims, swallows);
    addNodeCalls(calls);
    return calls;
}

}  // namespace ccrs_adapter
#endif
