// Checks of idioms.cpp: uses of the EventDispatcher that work on the original.
#pragma once

#include "listening.h"

namespace event_idioms {

using namespace listening;

inline void sendOwn(Touch* touch, EventTouch::EventCode code) {
    EventTouch event;
    event.setEventCode(code);
    event.setTouches({touch});
    events()->dispatchEvent(&event);
}

// A puzzle ends a drag that leaves the board by cancelling the touch itself. It gets no second end.
inline void dragCancelsItsOwnTouch() {
    Log log;
    log.touches(addNode<Node>(), "b")->onTouchMoved = [](Touch* touch, Event*) {
        sendOwn(touch, EventTouch::EventCode::CANCELLED);
    };
    press(), input::touch(0, 1, 0, 0), lift(), play(2);
    EXPECT(log.text == "b+b!");
}

// A computer player and a smoke test send a Touch that lies on the stack, some with no beginning.
inline void touchesFromTheStack() {
    Log log;
    log.touches(addNode<Node>(), "b", true), log.allTouches(addNode<Node>(), "a");
    for (int round = 0; round < 2; ++round) {
        Touch touch;
        sendOwn(&touch, EventTouch::EventCode::BEGAN), sendOwn(&touch, EventTouch::EventCode::ENDED);
        sendOwn(&touch, EventTouch::EventCode::ENDED);
    }
    play(2);
    EXPECT(log.text == "b+b-a-b+b-a-");
}

// Many games use one function for the end and the cancelling of a touch. A pause button must not make it run twice or
// late.
inline void pauseAtTheEndOfATouch() {
    Log log;
    Node* game = addNode<Node>();
    log.touches(game, "g");
    log.touches(addNode<Node>(), "p")->onTouchEnded = [game](Touch*, Event*) {
        events()->pauseEventListenersForTarget(game, true);
    };
    EXPECT(log.afterTap() == "p+g+g-");
    events()->resumeEventListenersForTarget(game, true), play(2);
    EXPECT(log.text == "p+g+g-");
}

// A pop-up pauses the whole scene and resumes itself, inside the touch that opens it. It does not get that touch.
inline void popUpPausesAllButItself() {
    Log log;
    Node* button = addNode<Node>();
    log.touches(button, "b")->onTouchEnded = [&](Touch*, Event*) {
        Node* popUp = addNode<Node>();
        log.touches(popUp, "p"), log.allTouches(popUp, "a");
        events()->pauseEventListenersForTarget(scene(), true), events()->resumeEventListenersForTarget(popUp, true);
    };
    EXPECT(log.afterTap() == "b+" && log.afterTap() == "p+a+p-a-");
}

// A mask that removes itself as a touch begins lets that touch through.
inline void maskThatLeavesLetsTheTouchThrough() {
    Log log;
    log.touches(addNode<Node>(), "b");
    EventListenerTouchOneByOne* mask = log.touches(addNode<Node>(), "m", true);
    mask->onTouchBegan = [mask](Touch*, Event*) { return events()->removeEventListener(mask), true; };
    EXPECT(log.afterTap() == "b+b-");
}

// A button on a map stops swallowing once the finger moves, so that the map scrolls.
inline void buttonPassesADragOn() {
    Log log;
    log.allTouches(addNode<Node>(), "m");
    EventListenerTouchOneByOne* button = log.touches(addNode<Node>(), "b", true);
    button->onTouchMoved = [button](Touch*, Event*) { button->setSwallowTouches(false); };
    press(), input::touch(0, 1, 0, 0), lift();
    EXPECT(log.text == "b+m~b-m-");
}

}  // namespace event_idioms
