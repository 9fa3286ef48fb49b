// Listeners that write down their calls, and a finger in the middle of the window.
#pragma once

#include "checks.h"
#include "input.h"

namespace listening {

using namespace checks;

inline EventDispatcher* events() { return director()->getEventDispatcher(); }
inline Scene* scene() { return director()->getRunningScene(); }
inline void press() { input::touch(0, 0, 240, 160); }
inline void lift() { input::touch(0, 2, 240, 160); }

// Each call adds its listener's name. A touch then adds + as it begins, ~ as it moves, - as it ends and ! if it is
// cancelled. `where` is a node or a fixed priority.
struct Log {
    std::string text;

    template <class Where>
    EventListener* on(const char* event, Where where, const char* name, const std::function<void()>& then = [] {}) {
        return add(EventListenerCustom::create(event, [this, name, then](EventCustom*) { text += name, then(); }),
                   where);
    }
    template <class Where>
    EventListenerTouchOneByOne* touches(Where where, const char* name, bool swallows = false) {
        EventListenerTouchOneByOne* made = EventListenerTouchOneByOne::create();
        made->setSwallowTouches(swallows);
        made->onTouchBegan = Note{text, name, '+'}, made->onTouchMoved = Note{text, name, '~'};
        made->onTouchEnded = Note{text, name, '-'}, made->onTouchCancelled = Note{text, name, '!'};
        return add(made, where), made;
    }
    void allTouches(Node* node, const char* name) {
        EventListenerTouchAllAtOnce* made = EventListenerTouchAllAtOnce::create();
        made->onTouchesBegan = Note{text, name, '+'}, made->onTouchesMoved = Note{text, name, '~'};
        made->onTouchesEnded = Note{text, name, '-'}, made->onTouchesCancelled = Note{text, name, '!'};
        add(made, node);
    }

    std::string after(const char* event) { return text.clear(), events()->dispatchCustomEvent(event), text; }
    std::string afterTap() { return text.clear(), press(), lift(), text; }

private:
    struct Note {
        std::string& text;
        const char* name;
        char sign;
        template <class Touches>
        bool operator()(const Touches&, Event*) const {
            return text += name, text += sign, true;
        }
    };
    static EventListener* add(EventListener* listener, int priority) {
        return events()->addEventListenerWithFixedPriority(listener, priority), listener;
    }
    static EventListener* add(EventListener* listener, Node* node) {
        return events()->addEventListenerWithSceneGraphPriority(listener, node), listener;
    }
};

// Runs a function from inside a listener, as the code behind any button is.
inline void duringAnEvent(const std::function<void()>& call) {
    const RefPtr<EventListener> outer = events()->addCustomEventListener("during", [&](EventCustom*) { call(); });
    events()->dispatchCustomEvent("during");
    events()->removeEventListener(outer);
}

// A menu with one item under the finger.
inline Menu* addMenu(int& clicks) {
    MenuItem* item = MenuItem::create([&clicks](Ref*) { ++clicks; });
    item->setContentSize(cocos2d::Size(100, 100));
    Menu* menu = Menu::createWithItem(item);
    scene()->addChild(menu);
    play(1);
    return menu;
}

}  // namespace listening
