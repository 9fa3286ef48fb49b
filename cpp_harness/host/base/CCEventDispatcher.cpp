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

Vector<EventListener*> EventDispatcher::listenersTo(const std::string& name) const {
    Vector<EventListener*> found;
    for (EventListener* listener : _listeners)
        if (listener->_eventName == name) found.pushBack(listener);
    return found;
}

void EventDispatcher::dispatchEvent(Event* event) {
    if (!_isEnabled) return;
    EventCustom* named = static_cast<EventCustom*>(event);
    for (EventListener* listener : listenersTo(named->getEventName())) {
        if (!listener->_isEnabled || listener->_paused || !_listeners.contains(listener)) continue;
        listener->_callback(named);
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
    const auto later = [priority](EventListener* other) { return other->_priority > priority; };
    _listeners.insert(std::find_if(_listeners.begin(), _listeners.end(), later) - _listeners.begin(), listener);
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
