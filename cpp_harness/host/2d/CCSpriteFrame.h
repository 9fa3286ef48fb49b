// A rectangle of a texture. Most programs give it none, so that the rectangle is all that tells frames apart.
#pragma once

#include "base/ccTypes.h"

namespace cocos2d {

class Texture2D;

class SpriteFrame : public Ref, public Clonable {
public:
    static SpriteFrame* createWithTexture(Texture2D* texture, const Rect& rect) {
        SpriteFrame* frame = standin::pooled(new SpriteFrame());
        frame->setRect(rect), frame->_texture = texture;
        return frame;
    }
    SpriteFrame* clone() const override { return createWithTexture(_texture, _rect); }
    Texture2D* getTexture() const { return _texture; }
    const Rect& getRect() const { return _rect; }
    void setRect(const Rect& rect) { _rect = rect; }
    const Size& getOriginalSize() const { return _rect.size; }

protected:
    Rect _rect;
    Texture2D* _texture = nullptr;
};

}  // namespace cocos2d
