// What an adopted action may ask of a 2.x engine. A call for the rest of gameplay is reported, and does nothing.
#pragma once

#include "catching.h"
#include "extras_calls.h"
#include "pictures.h"

namespace ccrs_adapter {

struct FrameArray {
    operator cocos2d::CCArray*() const { return frames; }
    cocos2d::CCArray* frames = cocos2d::CCArray::create();
};

inline void appendFrame(cocos2d::CCArray* frames, cocos2d::SpriteFrame* picture, float units) {
    auto frame = new cocos2d::AnimationFrame();
    frame->initWithSpriteFrame(picture, units, nullptr);
    frames->addObject(frame->autorelease());
}

// The target of a CallFuncN, which takes only a selector.
struct NodeCall : cocos2d::Ref {
    template <class Function>
    static cocos2d::Action* create(Function function) {
        NodeCall* target = new NodeCall();
        target->function = function;
        return cocos2d::CallFuncN::create(target->autorelease(), static_cast<cocos2d::SEL_CallFuncN>(&NodeCall::call));
    }
    void call(cocos2d::Node* node) { function(node); }
    std::function<void(cocos2d::Node*)> function;
};

template <class Result, class... Parameters>
void refuse(Result (*&function)(Parameters...)) {
    function = [](Parameters...) {
        requireThat(false, "gameplay in Rust: on cocos2d-x 2.2 an action can only read and change its nodes");
        return Result();
    };
}

template <class First, class... Others>
void refuse(First& first, Others&... others) {
    refuse(first), refuse(others...);
}

inline bool getSetting(cocos2d::Node* node, Setting which, int32_t* value) {
    auto colors = dynamic_cast<cocos2d::CCRGBAProtocol*>(node);
    auto sprite = dynamic_cast<cocos2d::Sprite*>(node);
    switch (which) {
    case Setting::ZOrder: return *value = node->getZOrder(), true;
    case Setting::Tag: return *value = node->getTag(), true;
    case Setting::CascadesOpacity: return colors && (*value = colors->isCascadeOpacityEnabled(), true);
    case Setting::CascadesColor: return colors && (*value = colors->isCascadeColorEnabled(), true);
    case Setting::FlippedX: return sprite && (*value = sprite->isFlipX(), true);
    case Setting::FlippedY: return sprite && (*value = sprite->isFlipY(), true);
    // A sprite does not remember its frame.
    default: return false;
    }
}

inline bool setSetting(cocos2d::Node* node, Setting which, int32_t value) {
    auto colors = dynamic_cast<cocos2d::CCRGBAProtocol*>(node);
    auto sprite = dynamic_cast<cocos2d::Sprite*>(node);
    switch (which) {
    case Setting::ZOrder: return node->setZOrder(value), true;
    case Setting::Tag: return node->setTag(value), true;
    case Setting::CascadesOpacity: return colors && (colors->setCascadeOpacityEnabled(value != 0), true);
    case Setting::CascadesColor: return colors && (colors->setCascadeColorEnabled(value != 0), true);
    case Setting::FlippedX: return sprite && (sprite->setFlipX(value != 0), true);
    case Setting::FlippedY: return sprite && (sprite->setFlipY(value != 0), true);
    default: break;
    }
    cocos2d::SpriteFrame* frame = sprite ? frameOf(static_cast<uint32_t>(value)) : nullptr;
    return frame && (sprite->setDisplayFrame(frame), true);
}

inline GameCalls gameCalls() {
    using namespace cocos2d;
    GameCalls calls = {};
    refuse(calls.createNode, calls.createLayer, calls.createSprite, calls.createLabel, calls.brokenRule, calls.addChild,
           calls.childWithName, calls.name, calls.setName, calls.text, calls.setText, calls.scheduler, calls.listen,
           calls.removeListener, calls.emit, calls.createTransition, calls.createCustomTransition, calls.callClock,
           calls.isClockPaused, calls.setClockScale, calls.isInputEnabled, calls.displayed, calls.setPaused);
    addCatching(calls);
    calls.setting = getSetting;
    calls.setSetting = setSetting;
    calls.hasPicture = [](uint32_t number) { return frameOf(number) != nullptr; };
    calls.canShow = [](Node* node, uint32_t number) {
        auto sprite = dynamic_cast<Sprite*>(node);
        SpriteFrame* frame = sprite && sprite->getBatchNode() ? frameOf(number) : nullptr;
        return !frame || frame->getTexture() == sprite->getTexture();
    };
    calls.hasOpacity = [](Node* node) { return !dynamic_cast<CCMotionStreak*>(node); };
    calls.tilt = [](Node*, Pair* degrees) { *degrees = {0, 0}; };
    calls.childWithTag = [](Node* node, int32_t tag) { return node->getChildByTag(tag); };
    calls.children = forEachChild;
    calls.autorelease = [](Node* node) { node->autorelease(); };
    calls.toParent = [](Node* node, float* columns) {
        const CCAffineTransform transform = node->nodeToParentTransform();
        CGAffineToGL(&transform, columns);
    };
    calls.dropInheritedTint = [](Node*) {};
    calls.manager = [](Node* node) {
        return (node ? node->getActionManager() : Director::getInstance()->getActionManager());
    };
    calls.isCustomArrival = [](Node*) { return false; };
    calls.movesDirector = false;
#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0
    calls.asserts = true;
#endif
    return calls;
}

}  // namespace ccrs_adapter
