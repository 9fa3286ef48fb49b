// Listeners that come before all others and swallow input, so that the dispatcher can stay on for other events.
#pragma once

#include <climits>
#include <string>

#include "base/CCEventCustom.h"
#include "base/CCEventDispatcher.h"
#include "base/CCEventListenerCustom.h"
#include "base/CCEventListenerTouch.h"

namespace ccrs_adapter {

inline cocos2d::Vector<cocos2d::EventListener*> makeInputBlockers() {
    using namespace cocos2d;
    EventListenerTouchOneByOne* touches = EventListenerTouchOneByOne::create();
    touches->setSwallowTouches(true);
    touches->onTouchBegan = [](Touch*, Event*) { return true; };
    Vector<EventListener*> all;
    all.pushBack(touches);
    // The dispatcher files these listeners by a name, and not every platform builds their classes.
    const std::string& touchName = EventListenerTouchOneByOne::LISTENER_ID;
    const std::string prefix = touchName.substr(0, touchName.find("touch"));
    for (const char* name : {"keyboard", "mouse", "acceleration", "controller"})
        all.pushBack(EventListenerCustom::create(prefix + name, [](Event* event) { event->stopPropagation(); }));
    return all;
}

inline cocos2d::Vector<cocos2d::EventListener*>& inputBlockers() {
    // Never destroyed, since the Director may end after this file's statics.
    static auto& blockers = *new cocos2d::Vector<cocos2d::EventListener*>();
    return blockers;
}

inline void blockInput(cocos2d::EventDispatcher* dispatcher, bool blocks) {
    auto& blockers = inputBlockers();
    for (cocos2d::EventListener* blocker : blockers) dispatcher->removeEventListener(blocker);
    blockers = blocks ? makeInputBlockers() : cocos2d::Vector<cocos2d::EventListener*>();
    for (cocos2d::EventListener* blocker : blockers) dispatcher->addEventListenerWithFixedPriority(blocker, INT_MIN);
}

}  // namespace ccrs_adapter
