// A menu that takes every touch and clicks its first item. Like the engine's, it takes no touch until the last has
// ended.
#pragma once

#include "2d/CCNode.h"
#include "base/CCEventDispatcher.h"
#include "base/CCEventListenerTouch.h"

namespace cocos2d {

class MenuItem : public Node {
public:
    CREATE_FUNC(MenuItem)
    static MenuItem* create(const std::function<void(Ref*)>& onClick) {
        MenuItem* item = create();
        return item->_onClick = onClick, item;
    }
    void activate() { _onClick(this); }

private:
    std::function<void(Ref*)> _onClick;
};

class Menu : public Node {
public:
    enum class State { WAITING, TRACKING_TOUCH };
    CREATE_FUNC(Menu)
    static Menu* createWithItem(MenuItem* item) {
        Menu* menu = create();
        EventListenerTouchOneByOne* listener = EventListenerTouchOneByOne::create();
        listener->setSwallowTouches(true);
        listener->onTouchBegan = [menu](Touch*, Event*) { return menu->become(State::TRACKING_TOUCH); };
        listener->onTouchEnded = [menu, item](Touch*, Event*) { menu->endTouch(), item->activate(); };
        listener->onTouchCancelled = [menu](Touch*, Event*) { menu->endTouch(); };
        menu->_eventDispatcher->addEventListenerWithSceneGraphPriority(listener, menu);
        return menu->addChild(item), menu;
    }
    void onExit() override { become(State::WAITING), Node::onExit(); }

protected:
    State _state = State::WAITING;

private:
    bool become(State state) { return std::swap(state, _state), state != _state; }
    void endTouch() {
        if (!become(State::WAITING)) abort();
    }
};

}  // namespace cocos2d
