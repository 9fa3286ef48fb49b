// A rectangle of a texture. There are no textures here, so the rectangle is all that tells frames apart.
#pragma once

#include "base/ccTypes.h"

namespace cocos2d {

class Texture2D;

class SpriteFrame : public Ref, public Clonable {
public:
    static SpriteFrame* createWithTexture(Texture2D*, const Rect& rect) {
        SpriteFrame* frame = standin::pooled(new SpriteFrame());
        frame->setRect(rect);
        return frame;
    }
    SpriteFrame* clone() const override { return createWithTexture(nullptr, _rect); }
    const Rect& getRect() const { return _rect; }
    void setRect(const Rect& rect) { _rect = rect; }
    const Size& getOriginalSize() const { return _rect.size; }

protected:
    Rect _rect;
};

}  // namespace cocos2d
