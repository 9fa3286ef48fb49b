#include "base/CCEventDispatcher.h"

#include "2d/CCNode.h"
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
static std::vector<std::pair<int, ssize_t>> depthOf(Node* node) {
    std::vector<std::pair<int, ssize_t>> path = {{0, -1}};
    for (; node && node->getParent(); node = node->getParent()) {
        node->getParent()->sortAllChildren();
        path.insert(path.begin(), {node->getLocalZOrder(), node->getParent()->getChildren().getIndex(node)});
    }
    return path;
}

Vector<EventListener*> EventDispatcher::listenersTo(const std::string& name) const {
    Vector<EventListener*> found;
    for (EventListener* listener : _listeners)
        if (listener->_eventName == name) found.pushBack(listener);
    std::stable_sort(found.begin(), found.end(), [](EventListener* a, EventListener* b) {
        return a->_priority != b->_priority ? a->_priority < b->_priority : depthOf(a->_node) > depthOf(b->_node);
    });
    return found;
}

void EventDispatcher::dispatchEvent(Event* event) {
    if (!_isEnabled) return;
    for (EventListener* listener : listenersTo(event->_eventName)) {
        if (!listener->_isEnabled || listener->_paused || !_listeners.contains(listener)) continue;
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
    _listeners.pushBack(listener);
}

void EventDispatcher::addEventListenerWithSceneGraphPriority(EventListener* listener, Node* node) {
    listener->_node = node;
    listener->_paused = !node->isRunning();
    addEventListenerWithFixedPriority(listener, 0);
}

void EventDispatcher::removeCustomEventListeners(const std::string& name) {
    for (EventListener* listener : listenersTo(name)) removeEventListener(listener);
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
