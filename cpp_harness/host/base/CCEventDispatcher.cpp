#include "base/CCEventDispatcher.h"

#include <algorithm>

#include "2d/CCScene.h"
#include "base/CCDirector.h"
#include "base/CCEventListenerTouch.h"

namespace cocos2d {

const std::string EventListenerTouchOneByOne::LISTENER_ID = "__cc_touch_one_by_one";

EventListenerCustom* EventListenerCustom::create(const std::string& name,
                                                 const std::function<void(EventCustom*)>& callback) {
    EventListenerCustom* listener = standin::pooled(new EventListenerCustom());
    listener->_eventName = name;
    listener->_callback = callback;
    return listener;
}

// The z-order and the place of each node from the top of the tree down, and then what stands for the node itself.
// It is empty outside the running scene.
static std::vector<std::pair<int, ssize_t>> depthOf(Node* node) {
    std::vector<std::pair<int, ssize_t>> path = {{0, -1}};
    for (; node && node->getParent(); node = node->getParent()) {
        const auto& siblings = node->getParent()->getChildren();
        path.insert(path.begin(), {node->getLocalZOrder(), siblings.getIndex(node)});
    }
    if (node != Director::getInstance()->getRunningScene()) path.clear();
    return path;
}

static void sortTree(Node* node) {
    node->sortAllChildren();
    for (Node* child : node->getChildren()) sortTree(child);
}

Vector<EventListener*> EventDispatcher::listenersTo(const std::string& name) const {
    Vector<EventListener*> found;
    for (EventListener* listener : _listeners)
        if (listener->_eventName == name && listener->_serial <= _lastHeard) found.pushBack(listener);
    Node* scene = Director::getInstance()->getRunningScene();
    if (scene && std::any_of(found.begin(), found.end(), [](EventListener* it) { return it->_node; })) sortTree(scene);
    std::stable_sort(found.begin(), found.end(), [](EventListener* a, EventListener* b) {
        return a->_priority != b->_priority ? a->_priority < b->_priority : depthOf(a->_node) > depthOf(b->_node);
    });
    return found;
}

void EventDispatcher::dispatchEvent(Event* event) {
    if (!_isEnabled) return;
    struct Dispatching {
        size_t& lastHeard;
        size_t outer;
        ~Dispatching() { lastHeard = outer; }
    } const dispatching = {_lastHeard, _lastHeard};
    _lastHeard = std::min(_lastHeard, _added);
    // Which listeners are paused is settled before a touch or the mouse, and for the rest as it goes.
    const bool isSettled =
        event->_eventName == EventListenerTouchOneByOne::LISTENER_ID || event->_eventName == "__cc_mouse";
    Node* scene = Director::getInstance()->getRunningScene();
    const bool hasCamera = scene && scene->isRunning();
    Vector<EventListener*> due;
    for (EventListener* listener : listenersTo(event->_eventName))
        if (!isSettled || (!listener->_paused && (hasCamera || !listener->_node))) due.pushBack(listener);
    for (EventListener* listener : due) {
        if (!listener->_isEnabled || (!isSettled && listener->_paused) || !_listeners.contains(listener)) continue;
        listener->hear(event);
        if (event->isStopped()) break;
    }
}

void EventDispatcher::dispatchCustomEvent(const std::string& name, void* userData) {
    EventCustom event(name);
    event.setUserData(userData);
    dispatchEvent(&event);
}

EventListenerCustom* EventDispatcher::addCustomEventListener(const std::string& name,
                                                             const std::function<void(EventCustom*)>& callback) {
    EventListenerCustom* listener = EventListenerCustom::create(name, callback);
    addEventListenerWithFixedPriority(listener, 1);
    return listener;
}

void EventDispatcher::addEventListenerWithFixedPriority(EventListener* listener, int priority) {
    listener->_priority = priority;
    listener->_isRegistered = true;
    listener->_serial = ++_added;
    _listeners.pushBack(listener);
}

void EventDispatcher::addEventListenerWithSceneGraphPriority(EventListener* listener, Node* node) {
    listener->_node = node;
    listener->_paused = !node->isRunning();
    addEventListenerWithFixedPriority(listener, 0);
}

void EventDispatcher::removeCustomEventListeners(const std::string& name) {
    for (EventListener* listener : Vector<EventListener*>(_listeners))
        if (listener->_eventName == name) removeEventListener(listener);
}

void EventDispatcher::removeEventListenersForTarget(Node* node) {
    for (EventListener* listener : Vector<EventListener*>(_listeners))
        if (listener->_node == node) removeEventListener(listener);
}

void EventDispatcher::setPaused(Node* node, bool paused) {
    for (EventListener* listener : _listeners)
        if (listener->_node == node) listener->_paused = paused;
}

}  // namespace cocos2d
