// A widget that can be clicked.
#pragma once

#include "2d/CCProtectedNode.h"
#include "base/CCEventDispatcher.h"
#include "base/CCEventListenerTouch.h"

namespace cocos2d {
namespace ui {

class Widget : public ProtectedNode {
public:
    CREATE_FUNC(Widget)
    Widget() { setAnchorPoint(Vec2(0.5f, 0.5f)); }
    void ignoreContentAdaptWithSize(bool) {}
    void addClickEventListener(const std::function<void(Ref*)>& onClick) { _onClick = onClick; }
    void setTouchEnabled(bool enabled) {
        _eventDispatcher->removeEventListenersForTarget(this);
        if (!enabled) return;
        EventListenerTouchOneByOne* listener = EventListenerTouchOneByOne::create();
        listener->onTouchBegan = [this](Touch* touch, Event*) { return isHit(touch->getLocation()); };
        listener->onTouchEnded = [this](Touch* touch, Event*) {
            if (_onClick && isHit(touch->getLocation())) _onClick(this);
        };
        _eventDispatcher->addEventListenerWithSceneGraphPriority(listener, this);
    }
    using ProtectedNode::visit;
    void visit(Renderer* renderer, const Mat4& transform, uint32_t flags) override {
        if (_visible) adaptRenderers(), ProtectedNode::visit(renderer, transform, flags);
    }

protected:
    virtual void adaptRenderers() {}

private:
    // The engine inverts the whole transform, which a scale of 0 along z prevents.
    bool isHit(const Vec2& point) const {
        const Vec2 own = convertToNodeSpace(point);
        const Size size = getContentSize();
        return getScaleZ() != 0 && own.x >= 0 && own.x <= size.width && own.y >= 0 && own.y <= size.height;
    }

    std::function<void(Ref*)> _onClick;
};

}  // namespace ui
}  // namespace cocos2d
