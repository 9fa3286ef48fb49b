// Classes that take only some children or settings. They draw nothing.
#pragma once

#include "2d/CCSprite.h"

namespace cocos2d {

class SpriteBatchNode : public Node {
public:
    static SpriteBatchNode* createWithTexture(Texture2D* texture) {
        SpriteBatchNode* batch = standin::pooled(new SpriteBatchNode());
        return batch->_texture = texture, batch;
    }
    Texture2D* getTexture() const { return _texture; }

private:
    Texture2D* _texture = nullptr;
};

inline SpriteBatchNode* Sprite::getBatchNode() const {
    const Sprite* above = dynamic_cast<Sprite*>(_parent);
    return above ? above->getBatchNode() : dynamic_cast<SpriteBatchNode*>(_parent);
}

class TMXLayer : public SpriteBatchNode {};
class ParticleBatchNode : public Node {};
class MotionStreak : public Node {};

class ParallaxNode : public Node {
public:
    CREATE_FUNC(ParallaxNode)
};

}  // namespace cocos2d
