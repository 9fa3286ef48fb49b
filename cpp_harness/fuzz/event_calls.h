// Calls on the EventDispatcher and on the view's touches, whose every listener hands control back to the program.
#pragma once

#include "component_calls.h"

namespace fuzz {

// The tag of the nodes that are added to a scene here.
const int kPlanted = 77;

// It reads all that the dispatcher has given it, before and after the program has had its turn.
struct Ear {
    std::shared_ptr<Mortal> capture;

    static void look(Event* event) {
        const Camera* camera = Camera::getVisitingCamera();
        require(!camera || camera->getDepth() < 9, "the camera is alive");
        require(event->getType() <= Event::Type::CUSTOM, "the event is alive");
    }
    bool operator()(Event* event) const {
        look(event);
        require(!event->getCurrentTarget() || event->getCurrentTarget()->getTag() != INT_MIN, "the target is alive");
        reenter();
        look(event);
        require(capture != nullptr, "the listener is alive");
        if (below(8) == 7) event->stopPropagation();
        return flag();
    }
    bool operator()(Touch* touch, Event* event) const {
        const bool claims = (*this)(event);
        return require(touch->getID() >= 0, "the touch is alive"), claims;
    }
    void operator()(const std::vector<Touch*>& touches, Event* event) const {
        require(!touches.empty(), "an event has a touch");
        (*this)(touches.back(), event);
    }
};

inline const char* anyEventName() {
    static const char* const names[] = {"a", "b", EVENT_RENDERER_RECREATED};
    return oneOf(names);
}

inline EventListener* makeListener() {
    const Ear ear = {std::make_shared<Mortal>()};
    const int kind = below(6);
    if (kind < 2) return EventListenerCustom::create(anyEventName(), ear);
    if (kind == 2) {
        const auto made = EventListenerMouse::create();
        return made->onMouseDown = ear, made;
    }
    if (kind == 3) {
        const auto made = EventListenerTouchAllAtOnce::create();
        made->onTouchesBegan = made->onTouchesMoved = made->onTouchesEnded = made->onTouchesCancelled = ear;
        return made;
    }
    const auto made = EventListenerTouchOneByOne::create();
    made->setSwallowTouches(flag());
    made->onTouchBegan = ear;
    made->onTouchMoved = made->onTouchEnded = made->onTouchCancelled = ear;
    return made;
}

// The branches are in no scene, so the scene's nodes have the listeners that are ranked.
inline Node* anyListeningNode() {
    Node* node = director()->getRunningScene();
    while (node && !node->getChildren().empty() && below(4) < 3)
        node = node->getChildren().at(below(static_cast<int>(node->getChildren().size())));
    return node && below(4) < 3 ? node : branchOrRoot();
}

inline EventDispatcher* anyDispatcher() {
    return below(8) == 7 ? world().dispatcher.get() : director()->getEventDispatcher();
}

// It may have been added already, which games do by mistake.
inline void addListener() {
    RefPtr<EventListener> listener = oneOf(world().listeners);
    if (!listener || below(4) < 3) {
        AutoreleasePool pool;
        listener = makeListener();
    }
    EventDispatcher* dispatcher = anyDispatcher();
    // One listener has one node, and so cannot serve two dispatchers.
    if (dispatcher == world().dispatcher) {
        AutoreleasePool pool;
        RefPtr<EventListener> own = makeListener();
        return dispatcher->addEventListenerWithSceneGraphPriority(own, anyListeningNode());
    }
    if (below(4) == 3) {
        dispatcher->addEventListenerWithFixedPriority(listener, below(5) - 2);
    } else {
        dispatcher->addEventListenerWithSceneGraphPriority(listener, flag() ? anyListeningNode() : anyNode());
    }
    if (flag()) listener.swap(oneOf(world().listeners));
}

inline void feedTouches(int phase, int first, int count) {
    intptr_t ids[] = {first, first + 1};
    float places[] = {0, 0};
    GLView* view = director()->getOpenGLView();
    const decltype(&GLView::handleTouchesBegin) calls[] = {&GLView::handleTouchesBegin, &GLView::handleTouchesMove,
                                                           &GLView::handleTouchesEnd, &GLView::handleTouchesCancel};
    (view->*calls[phase])(count, ids, places, places);
}

// A game's own touch, which is gone after its one event.
inline void sendOwnTouch() {
    Touch touch;
    EventTouch event;
    event.setEventCode(static_cast<EventTouch::EventCode>(below(4)));
    event.setTouches({&touch});
    anyDispatcher()->dispatchEvent(&event);
}

inline void sendEvent() {
    const int kind = below(8), phase = below(4), first = below(2);
    const Counting sending(world().isSending);
    if (kind < 2) return anyDispatcher()->dispatchCustomEvent(anyEventName());
    if (kind == 2) return sendOwnTouch();
    if (kind > 3) return feedTouches(phase, first, 1 + flag());
    EventMouse event(EventMouse::MouseEventType::MOUSE_DOWN);
    anyDispatcher()->dispatchEvent(&event);
}

// Its sorting runs game code, as that of a subclass may.
class Panel : public ProtectedNode {
    void sortAllChildren() override {
        const RefPtr<Node> held(this);
        Node::sortAllChildren();
        if (world().isSending) reenter();
    }
    Mortal _mortal;
};

inline void editScene() {
    Node* node = anyListeningNode();
    const int edit = below(6), z = below(3) - 1;
    if (world().destructors > 0 || node->getReferenceCount() == 0) return;
    if (edit == 0) return node->setLocalZOrder(z);
    if (edit == 1 && node->getTag() == kPlanted) return node->removeFromParent();
    if (node != director()->getRunningScene() && node->getTag() != kPlanted) return;
    RefPtr<Node> child = edit == 2 ? static_cast<Node*>(new Camera()) : new Panel();
    child->release();
    child->setTag(kPlanted);
    Panel* panel = dynamic_cast<Panel*>(node);
    panel&& edit == 3 ? panel->addProtectedChild(child, z) : node->addChild(child, z);
}

inline void callDispatcher() {
    const int call = below(26);
    const bool recursive = flag();
    EventListener* listener = oneOf(world().listeners);
    EventDispatcher* dispatcher = anyDispatcher();
    switch (call) {
    case 0:
    case 1: return dispatcher->removeEventListener(listener);
    case 2: return dispatcher->removeEventListenersForTarget(anyListeningNode(), recursive);
    case 3: return dispatcher->pauseEventListenersForTarget(anyListeningNode(), recursive);
    case 4: return dispatcher->resumeEventListenersForTarget(anyListeningNode(), recursive);
    case 5: return dispatcher->setPriority(listener, below(5) - 2);
    case 6: return listener ? listener->setEnabled(recursive) : dispatcher->setEnabled(below(4) < 3);
    case 7: return dispatcher->removeCustomEventListeners(anyEventName());
    case 8:
        return recursive ? dispatcher->removeAllEventListeners()
                         : dispatcher->removeEventListenersForType(EventListener::Type::TOUCH_ONE_BY_ONE);
    case 9: return void(dispatcher->hasEventListener(anyEventName()));
    case 10: return anyListeningNode()->setGlobalZOrder(number());
    case 11:
    case 12:
    case 13: return editScene();
    default: return call < 19 ? addListener() : sendEvent();
    }
}

inline void beginEvents() {
    world().dispatcher = pooled(new EventDispatcher());
    world().dispatcher->setEnabled(true);
}

// The engine keeps the listeners of its system events, and in the exact mode those that were removed during an event.
inline void endEvents() {
    feedTouches(3, 0, 2), feedTouches(3, 2, 1);
    director()->getEventDispatcher()->removeCustomEventListeners(EVENT_RENDERER_RECREATED);
    for (RefPtr<EventListener>& listener : world().listeners) listener.reset();
    world().dispatcher.reset();
}

}  // namespace fuzz
