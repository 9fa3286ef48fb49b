// A gauge drawn with a sprite, whose colour and opacity it shares.
#pragma once

#include "2d/CCSprite.h"

namespace cocos2d {

class ProgressTimer : public Node {
public:
    enum class Type { RADIAL, BAR };

    static ProgressTimer* create(Sprite* sprite) {
        ProgressTimer* gauge = new ProgressTimer();
        return standin::pooledIf(gauge, gauge->initWithSprite(sprite));
    }
    ~ProgressTimer() override { CC_SAFE_RELEASE(_sprite); }
    bool initWithSprite(Sprite* sprite) {
        setAnchorPoint(Vec2::ANCHOR_MIDDLE);
        standin::assign(_sprite, sprite);
        if (sprite) setContentSize(sprite->getContentSize());
        return true;
    }

    float getPercentage() const { return _percentage; }
    void setPercentage(float percentage) {
        if (_percentage != percentage) _percentage = clampf(percentage, 0, 100);
    }
    Sprite* getSprite() const { return _sprite; }
    Type getType() const { return _type; }
    void setType(Type type) { _type = type; }
    void setColor(const Color3B& color) override { _sprite->setColor(color); }
    const Color3B& getColor() const override { return _sprite->getColor(); }
    void setOpacity(uint8_t opacity) override { _sprite->setOpacity(opacity); }
    uint8_t getOpacity() const override { return _sprite->getOpacity(); }

protected:
    Type _type = Type::RADIAL;
    float _percentage = 0;
    Sprite* _sprite = nullptr;
};

}  // namespace cocos2d
