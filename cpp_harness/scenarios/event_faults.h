// Checks of frame_faults.cpp: the faults of the EventDispatcher, grouped by kind.
#pragma once

#include "listening.h"

namespace event_faults {

using namespace listening;

// ---- A change that is made during an event is put off, or lost.

inline void addedListenerHearsTheNextEvent() {
    Log log;
    int calls = 0;
    log.on("outer", 1, "o", [&] {
        if (++calls > 1) return;
        log.on("inner", 1, "f"), log.on("inner", addNode<Node>(), "n"), log.on("inner", Node::create(), "?");
        log.on("outer", 2, "p");
        events()->dispatchCustomEvent("inner");
    });
    EXPECT(log.after("outer") == "onf" && log.after("outer") == "op");
}

inline void addedListenerHearsItsOwnEventOnce() {
    Log log;
    int depth = 0;
    log.on("turn", 1, "a", [&] {
        if (depth++ > 0) return;
        log.on("turn", -1, "n");
        events()->dispatchCustomEvent("turn");
    });
    log.on("turn", 2, "b");
    EXPECT(log.after("turn") == "anabb");
}

inline void listenersAddOneAnotherWithoutEnd() {
    EventListener* last = nullptr;
    std::function<void(EventCustom*)> again = [&](EventCustom*) {
        events()->removeEventListener(last);
        last = events()->addCustomEventListener("again", again);
        events()->dispatchCustomEvent("again");
    };
    last = events()->addCustomEventListener("again", again);
    events()->dispatchCustomEvent("again");
    expectStillWorks();
}

inline void questionsAndPrioritiesCountAtOnce() {
    Log log;
    EventListener* old = log.on("old", 1, "o");
    log.on("new", 1, "a");
    duringAnEvent([&] {
        events()->setPriority(log.on("new", 2, "b"), -1);
        log.on("newer", 1, "c"), events()->removeEventListener(old);
#if RELEASE_FROM(14, 0)
        EXPECT(events()->hasEventListener("newer") && !events()->hasEventListener("old"));
#endif
    });
    EXPECT(log.after("new") == "ba");
}

inline void removeAllReachesEveryListener() {
    Log log;
    const RefPtr<EventListener> kept = log.on("score", 1, "s");
    duringAnEvent([&] { log.on("new", 1, "n"), events()->removeAllEventListeners(); });
    EXPECT(kept->getReferenceCount() == 2 && log.after("new") == "");
    events()->addEventListenerWithFixedPriority(kept, 1);
    EXPECT(log.after("score") == "s");
}

inline void listenerThatIsAddedAgainKeepsItsLastState() {
    Log log;
    const RefPtr<EventListener> gone = log.on("e", 1, "g"), moved = log.on("e", 2, "m");
    duringAnEvent([&] {
        events()->removeEventListener(gone), events()->addEventListenerWithFixedPriority(gone, 1);
        events()->removeEventListener(gone);
        events()->removeEventListener(moved), events()->addEventListenerWithSceneGraphPriority(moved, addNode<Node>());
    });
    EXPECT(log.after("e") == "m");
}

// A node that removes its listener after its onExit, and adds it again after its onEnter.
inline void listenerThatIsAddedAgainIsNotPaused() {
    Log log;
    const RefPtr<Node> node = addNode<Node>();
    const RefPtr<EventListener> listener = log.on("e", node.get(), "n");
    node->removeFromParentAndCleanup(false), events()->removeEventListener(listener);
    scene()->addChild(node), events()->addEventListenerWithSceneGraphPriority(listener, node);
    EXPECT(log.after("e") == "n");
}

inline void pauseInATouchHolds() {
    Log log;
    Node* board = addNode<Node>();
    log.touches(board, "b", false);
    EventListener* other = log.touches(addNode<Node>(), "o", false);
    log.touches(addNode<Node>(), "t", false)->onTouchBegan = [&](Touch*, Event*) {
        return board->pause(), other->setEnabled(false), false;
    };
    EXPECT(log.afterTap() == "");
}

inline void nestedEventDoesNotShuffleTheOuter() {
    Log log;
    Node *back = addNode<Node>(), *front = addNode<Node>();
    log.on("e", back, "b");
    log.on("e", front, "f", [&] {
        if (log.text == "f") back->setLocalZOrder(1), events()->dispatchCustomEvent("e");
    });
    EXPECT(log.after("e") == "fbfb");
}

inline void systemEventsPassATransition() {
    Log log;
    log.on(EVENT_RENDERER_RECREATED, 1, "r"), log.on(EVENT_COME_TO_BACKGROUND, 1, "b"), log.on("own", 1, "o");
    director()->replaceScene(TransitionFade::create(0.3f, Scene::create()));
    play(3);
    EXPECT(log.after(EVENT_COME_TO_BACKGROUND) == "b" && log.after("own") == "" && !events()->isEnabled());
}

// ---- What the dispatcher walks is changed or freed.

inline void earlyListenersLeaveBeforeANestedEvent() {
    for (bool hasOthers : {true, false}) {
        Log log;
        EventListener* early = log.on("e", -1, "e");
        log.on("e", -2, "f");
        if (hasOthers) log.on("e", 1, "l"), log.on("e", addNode<Node>(), "n");
        duringAnEvent([&] { events()->removeEventListener(early), events()->dispatchCustomEvent("e"); });
        EXPECT(log.after("e") == (hasOthers ? "fnl" : "f"));
        events()->removeCustomEventListeners("e");
    }
}

inline void listenerFreesItsDispatcherAndItsCamera() {
    EventDispatcher* own = new EventDispatcher();
    own->setEnabled(true);
    own->addCustomEventListener("e", [own](EventCustom*) { own->release(); });
    own->dispatchCustomEvent("e");

    Log log;
    Camera* camera = addNode<Camera>();
    camera->setDepth(1);
    play(1);
    log.touches(addNode<Node>(), "b", true)->onTouchBegan = [](Touch*, Event*) {
        return Camera::getVisitingCamera()->getDepth() == 1;
    };
    log.touches(addNode<Node>(), "f", false)->onTouchBegan = [camera](Touch*, Event*) {
        return camera->removeFromParent(), false;
    };
    EXPECT(log.afterTap() == "b-");
}

inline void badListeners() {
    Log log;
    events()->addEventListenerWithFixedPriority(nullptr, 1);
    events()->addEventListenerWithSceneGraphPriority(EventListenerCustom::create("e", [](EventCustom*) {}), nullptr);
    events()->dispatchEvent(nullptr);
    log.on("e", 0, "z"), log.on("e", addNode<Node>(), "n");
    EXPECT(log.after("e") == "nz");
}

// ---- A touch never ends for a listener that heard it begin, or ends for another.

inline void stoppedEndCancelsTheRest() {
    Log log;
    log.allTouches(addNode<Node>(), "a"), log.touches(addNode<Node>(), "b", false);
    log.touches(addNode<Node>(), "t", false)->onTouchEnded = [](Touch*, Event* event) { event->stopPropagation(); };
    EXPECT(log.afterTap() == "t+b+a+b!a!");
}

inline void missedEndArrivesOnceTheListenerHears() {
    int clicks = 0;
    Menu* menu = addMenu(clicks);
    const std::function<void(bool)> deafenings[] = {
        [menu](bool isDeaf) { isDeaf ? menu->pause() : menu->resume(); },
        [](bool isDeaf) { events()->setEnabled(!isDeaf); },
        [](bool isDeaf) { isDeaf ? director()->pushScene(Scene::create()) : director()->popScene(), play(1); },
    };
    for (const auto& deafen : deafenings) {
        Log log;
        EventListener* pad = log.touches(-1, "p");
        press(), deafen(true), lift(), deafen(false), play(2);
        EXPECT(log.text == "p+p-" || log.text == "p+p!");
        events()->removeEventListener(pad);
        clicks = 0;
        log.afterTap();
        EXPECT(clicks == 1);
    }
}

inline void pausedListenerIsCancelledOnlyOnceItIsResumed() {
    Log log;
    Node* stick = addNode<Node>();
    log.touches(stick, "s", true);
    press(), stick->pause(), lift(), play(3);
    EXPECT(log.text == "s+");
    stick->resume(), play(3);
    EXPECT(log.text == "s+s!" && log.afterTap() == "s+s-");
}

inline void swallowedTouchStaysSwallowed() {
    Log log;
    log.allTouches(addNode<Node>(), "a");
    Node* button = addNode<Node>();
    log.touches(button, "b", true);
    press(), button->removeFromParent(), input::touch(0, 1, 241, 160), lift();
    EXPECT(log.text == "b+" && log.afterTap() == "a+a-");
}

inline void nestedTouchLeavesTheCamera() {
    Log log;
    log.touches(addNode<Node>(), "b", false)->onTouchBegan = [](Touch*, Event*) {
        return Camera::getVisitingCamera() != nullptr;
    };
    events()->addEventListenerWithSceneGraphPriority(EventListenerMouse::create(), scene());
    log.touches(addNode<Node>(), "f", false)->onTouchBegan = [](Touch*, Event*) {
        return input::mouse(3, 0, 1, 1, 0), false;
    };
    EXPECT(log.afterTap() == "b-");
}

// ---- Nodes that are drawn, but that the dispatcher does not find.

inline void protectedChildrenHearAsTheyAreDrawn() {
    Log log;
    ProtectedNode* widget = addNode<ProtectedNode>();
    Node *under = Node::create(), *header = Node::create(), *icon = Node::create(), *own = Node::create();
    widget->addProtectedChild(header, 1), widget->addProtectedChild(under, -1), widget->addChild(own);
    header->addChild(icon);
    Node* cover = addNode<Node>();
    log.on("e", under, "u"), log.on("e", header, "h"), log.on("e", icon, "i"), log.on("e", own, "o");
    log.on("e", widget, "w"), log.on("e", cover, "c");
    play(1);
    EXPECT(log.after("e") == "coihwu");
    widget->setLocalZOrder(1);
    EXPECT(log.after("e") == "oihwuc");
    events()->pauseEventListenersForTarget(widget, true);
    EXPECT(log.after("e") == "c");
}

inline void notificationNodeHearsFirst() {
    Log log;
    Node *top = addNode<Node>(), *banner = Node::create(), *button = Node::create();
    top->setGlobalZOrder(5);
    banner->addChild(button);
    director()->setNotificationNode(banner);
    log.on("e", banner, "n"), log.on("e", button, "b"), log.on("e", top, "t");
    EXPECT(log.after("e") == "bnt");
}

inline void sceneThatArrivesIsInOrder() {
    Log log;
    Scene* next = Scene::create();
    for (const char* name : {"b", "f"}) {
        Node* node = Node::create();
        next->addChild(node), log.on("e", node, name);
    }
    director()->replaceScene(TransitionSlideInL::create(0.2f, next));
    play(3);
    events()->setEnabled(true);
    EXPECT(log.after("e") == "fb");
    play(20);
    EXPECT(log.after("e") == "fb");
}

}  // namespace event_faults
