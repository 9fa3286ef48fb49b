// Listeners, called in order of priority. Those tied to a node have priority 0, and the node in front comes first.
#pragma once

#include "base/CCEventCustom.h"
#include "base/CCVector.h"

namespace cocos2d {

class Node;

class EventListener : public Ref {
public:
    void setEnabled(bool enabled) { _isEnabled = enabled; }
    bool isEnabled() const { return _isEnabled; }

protected:
    friend class EventDispatcher;
    virtual void hear(Event* event) { _callback(static_cast<EventCustom*>(event)); }
    std::string _eventName;
    std::function<void(EventCustom*)> _callback;
    Node* _node = nullptr;
    int _priority = 0;
    size_t _serial = 0;
    bool _isEnabled = true, _paused = false, _isRegistered = false;
};

class EventListenerCustom : public EventListener {
public:
    static EventListenerCustom* create(const std::string& name, const std::function<void(EventCustom*)>& callback);
};

class EventDispatcher : public Ref {
public:
    void setEnabled(bool enabled) { _isEnabled = enabled; }
    bool isEnabled() const { return _isEnabled; }
    void dispatchEvent(Event* event);
    void dispatchCustomEvent(const std::string& name, void* userData = nullptr);

    EventListenerCustom* addCustomEventListener(const std::string& name,
                                                const std::function<void(EventCustom*)>& callback);
    void addEventListenerWithFixedPriority(EventListener* listener, int priority);
    void addEventListenerWithSceneGraphPriority(EventListener* listener, Node* node);

    void removeEventListener(EventListener* listener) {
        if (listener) listener->_isRegistered = false, _listeners.eraseObject(listener);
    }
    void removeCustomEventListeners(const std::string& name);
    void removeEventListenersForTarget(Node* node);
    void removeAllEventListeners() { _listeners.clear(); }
    void pauseEventListenersForTarget(Node* node) { setPaused(node, true); }
    void resumeEventListenersForTarget(Node* node) { setPaused(node, false); }

protected:
    void setDirtyForNode(Node*) {}

private:
    Vector<EventListener*> listenersTo(const std::string& name) const;
    void setPaused(Node* node, bool paused);

    Vector<EventListener*> _listeners;
    // A listener that is added during a dispatch waits until the outermost is over.
    size_t _added = 0, _lastHeard = static_cast<size_t>(-1);
    bool _isEnabled = false;
};

}  // namespace cocos2d
