// The dispatcher's declaration. Its functions are the adapter's.
#pragma once

#include <vector>

#include "base/CCEventListenerCustom.h"

namespace cocos2d {

class EventDispatcher : public Ref {
public:
    EventDispatcher();
    ~EventDispatcher() override;
    void addEventListenerWithSceneGraphPriority(EventListener* listener, Node* node);
    void addEventListenerWithFixedPriority(EventListener* listener, int priority);
    EventListenerCustom* addCustomEventListener(const std::string& name,
                                                const std::function<void(EventCustom*)>& callback);
    void removeEventListener(EventListener* listener);
    void removeEventListenersForType(EventListener::Type type);
    void removeEventListenersForTarget(Node* node, bool recursive = false);
    void removeCustomEventListeners(const std::string& name);
    void removeAllEventListeners();
    void pauseEventListenersForTarget(Node* node, bool recursive = false);
    void resumeEventListenersForTarget(Node* node, bool recursive = false);
    void setPriority(EventListener* listener, int priority);
    void setEnabled(bool enabled);
    bool isEnabled() const;
    void dispatchEvent(Event* event);
    void dispatchCustomEvent(const std::string& name, void* userData = nullptr);
    bool hasEventListener(const std::string& name) const;

protected:
    friend class Node;
    void setDirtyForNode(Node* node);

    std::vector<EventListener*> _toAddedListeners;
    int _inDispatch;
    bool _isEnabled;
    int _nodePriorityIndex;
};

}  // namespace cocos2d
