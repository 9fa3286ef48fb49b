// Nodes as large as the window.
#pragma once

#include "base/CCDirector.h"

namespace cocos2d {

class Layer : public Node {
public:
    CREATE_FUNC(Layer)
    Layer() {
        _ignoreAnchorPointForPosition = true;
        setAnchorPoint(Vec2::ANCHOR_MIDDLE);
    }
    bool init() override {
        setContentSize(_director->getWinSize());
        return true;
    }
};

class LayerColor : public Layer {
public:
    CREATE_FUNC(LayerColor)
    static LayerColor* create(const Color4B& color) {
        const Size window = Director::getInstance()->getWinSize();
        return create(color, window.width, window.height);
    }
    static LayerColor* create(const Color4B& color, float width, float height) {
        LayerColor* layer = new LayerColor();
        return standin::pooledIf(layer, layer->initWithColor(color, width, height));
    }
    bool init() override { return initWithColor(Color4B()); }
    bool initWithColor(const Color4B& color) {
        return initWithColor(color, _director->getWinSize().width, _director->getWinSize().height);
    }
    bool initWithColor(const Color4B& color, float width, float height) {
        Layer::init();
        _realColor = Color3B(color);
        _realOpacity = color.a;
        setContentSize(Size(width, height));
        return true;
    }
};

}  // namespace cocos2d
