// Rust's calls on the engine that only gameplay makes.
#pragma once

#include <algorithm>

#include "2d/CCLabel.h"
#include "2d/CCLayer.h"
#include "2d/CCSprite.h"
#include "base/CCScheduler.h"
#include "catching.h"
#include "game_listeners.h"
#include "game_transitions.h"
#include "node_rules.h"
#include "pictures.h"
#include "platform/CCFileUtils.h"

namespace ccrs_adapter {

inline bool getSetting(cocos2d::Node* node, Setting which, int32_t* value) {
    cocos2d::Sprite* sprite = which >= Setting::FlippedX ? dynamic_cast<cocos2d::Sprite*>(node) : nullptr;
    switch (which) {
    case Setting::ZOrder: return *value = node->getLocalZOrder(), true;
    case Setting::Tag: return *value = node->getTag(), true;
    case Setting::CascadesOpacity: return *value = node->isCascadeOpacityEnabled(), true;
    case Setting::CascadesColor: return *value = node->isCascadeColorEnabled(), true;
    case Setting::FlippedX: return sprite && (*value = sprite->isFlippedX(), true);
    case Setting::FlippedY: return sprite && (*value = sprite->isFlippedY(), true);
    case Setting::Frame: break;
    }
    return sprite && (*value = numberOf(sprite->getSpriteFrame())) >= 0;
}

inline bool setSetting(cocos2d::Node* node, Setting which, int32_t value) {
    cocos2d::Sprite* sprite = which >= Setting::FlippedX ? dynamic_cast<cocos2d::Sprite*>(node) : nullptr;
    switch (which) {
    case Setting::ZOrder: return node->setLocalZOrder(value), true;
    case Setting::Tag: return node->setTag(value), true;
    case Setting::CascadesOpacity: return node->setCascadeOpacityEnabled(value != 0), true;
    case Setting::CascadesColor: return node->setCascadeColorEnabled(value != 0), true;
    case Setting::FlippedX: return sprite && (sprite->setFlippedX(value != 0), true);
    case Setting::FlippedY: return sprite && (sprite->setFlippedY(value != 0), true);
    case Setting::Frame: break;
    }
    cocos2d::SpriteFrame* frame = sprite ? frameOf(static_cast<uint32_t>(value)) : nullptr;
    return frame && (sprite->setSpriteFrame(frame), true);
}

// Older releases show a bitmap font only at its own size.
template <class L>
auto setBitmapSize(L* label, float size, int) -> decltype(label->setBMFontSize(size)) {
    label->setBMFontSize(size);
}
template <class L>
void setBitmapSize(L*, float, long) {}

inline cocos2d::Node* createLabel(Chars text, Chars name, Font font, float size) {
    using cocos2d::Label;
    if (font == Font::System) return Label::createWithSystemFont(textOf(text), textOf(name), size);
    if (!cocos2d::FileUtils::getInstance()->isFileExist(textOf(name))) return nullptr;
    if (font == Font::TrueType) return Label::createWithTTF(textOf(text), textOf(name), size);
    Label* label = Label::createWithBMFont(textOf(name), textOf(text));
    if (label) setBitmapSize(label, size, 0);
    return label;
}

inline void nodeCallsOfGames(GameCalls& calls) {
    using namespace cocos2d;
    calls.createNode = [] { return Node::create(); };
    calls.createLayer = []() -> Node* { return LayerColor::create(Color4B(255, 255, 255, 255), 0, 0); };
    calls.createSprite = [](uint32_t number) -> Node* {
        SpriteFrame* frame = frameOf(number);
        return frame ? Sprite::createWithSpriteFrame(frame) : nullptr;
    };
    calls.createLabel = createLabel;
    calls.hasPicture = [](uint32_t number) { return frameOf(number) != nullptr; };
    calls.canShow = canShow;
#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0
    calls.asserts = true;
#else
    calls.asserts = false;
#endif
    calls.hasOpacity = [](Node* node) { return !isA<MotionStreak>(node); };
    calls.tilt = [](Node* node, Pair* degrees) {
        *degrees = {node->*CCRS_MEMBER(Node, _rotationX), node->*CCRS_MEMBER(Node, _rotationY)};
    };
    calls.brokenRule = brokenRule;
    calls.childWithTag = [](Node* node, int32_t tag) { return node->getChildByTag(tag); };
    calls.childWithName = [](Node* node, Chars name) { return node->getChildByName(textOf(name)); };
    calls.autorelease = [](Node* node) { node->autorelease(); };
    calls.addChild = [](Node* parent, Node* child) { parent->addChild(child); };
    calls.children = [](Node* node, Collect collect, void* list) {
        Scene* scene = dynamic_cast<Scene*>(node);
        for (Node* child : node->getChildren())
            if (!scene || static_cast<void*>(child) != scene->getDefaultCamera()) collect(list, child);
    };
    calls.toParent = [](Node* node, float* columns) { std::copy_n(node->getNodeToParentTransform().m, 16, columns); };
    calls.displayed = [](Node* node, Rgb* color) -> uint8_t {
        const Color3B& shown = node->getDisplayedColor();
        return *color = {shown.r, shown.g, shown.b}, node->getDisplayedOpacity();
    };
    calls.dropInheritedTint = [](Node* node) {
        if (node->Node::getDisplayedOpacity() != node->Node::getOpacity()) node->updateDisplayedOpacity(255);
        if (node->Node::getDisplayedColor() != node->Node::getColor()) node->updateDisplayedColor(Color3B::WHITE);
    };
    calls.setting = getSetting;
    calls.setSetting = setSetting;
    calls.name = [](Node* node, Write write, void* sink) {
        write(sink, node->getName().data(), node->getName().size());
    };
    calls.setName = [](Node* node, Chars name) { node->setName(textOf(name)); };
    calls.text = [](Node* node, Write write, void* sink) {
        LabelProtocol* label = dynamic_cast<LabelProtocol*>(node);
        return label && (write(sink, label->getString().data(), label->getString().size()), true);
    };
    calls.setText = [](Node* node, Chars text) {
        LabelProtocol* label = dynamic_cast<LabelProtocol*>(node);
        return label && (label->setString(textOf(text)), true);
    };
    calls.setPaused = [](Node* node, bool paused) { paused ? node->pause() : node->resume(); };
}

inline GameCalls gameCalls() {
    using namespace cocos2d;
    GameCalls calls;
    nodeCallsOfGames(calls);
    calls.manager = [](Node* node) {
        return node ? node->getActionManager() : Director::getInstance()->getActionManager();
    };
    calls.scheduler = [](Node* node) -> const SchedulerState* {
#if CCRS_MOVES_Scheduler
        return reinterpret_cast<SchedulerState*>(node->getScheduler()->*CCRS_MEMBER(Scheduler, _currentTarget));
#else
        return static_cast<void>(node), nullptr;
#endif
    };
    calls.listen = [](Node* node, ListenerKind listensTo, Chars name, int32_t priority, GameListener* owned) -> void* {
        EventListener* listener = makeListener(listensTo, textOf(name), owned);
        EventDispatcher* dispatcher = node->getEventDispatcher();
        priority ? dispatcher->addEventListenerWithFixedPriority(listener, priority)
                 : dispatcher->addEventListenerWithSceneGraphPriority(listener, node);
        return listener;
    };
    calls.removeListener = [](Node* node, void* listener) {
        node->getEventDispatcher()->removeEventListener(static_cast<EventListener*>(listener));
    };
    calls.emit = [](Chars name, void* data) {
        Director::getInstance()->getEventDispatcher()->dispatchCustomEvent(textOf(name), data);
    };

    calls.movesDirector = CCRS_MOVES_Director;
    calls.createTransition = makeTransition;
    calls.createCustomTransition = RustTransition::make;
    calls.isCustomArrival = RustTransition::leadsTo;
    calls.callClock = [](ClockCall call) {
        Director* director = Director::getInstance();
        call == ClockCall::Pause ? director->pause() : call == ClockCall::Resume ? director->resume() : director->end();
    };
    calls.isClockPaused = [] { return Director::getInstance()->isPaused(); };
    calls.setClockScale = [](float scale) { Director::getInstance()->getScheduler()->setTimeScale(scale); };
    calls.isInputEnabled = [] { return Director::getInstance()->getEventDispatcher()->isEnabled(); };

    addCatching(calls);
    return calls;
}

}  // namespace ccrs_adapter
