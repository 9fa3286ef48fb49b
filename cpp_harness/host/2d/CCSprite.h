// A node that shows a frame, and can be flipped.
#pragma once

#include "2d/CCNode.h"
#include "2d/CCSpriteFrameCache.h"
#include "base/CCDirector.h"

namespace cocos2d {

class SpriteBatchNode;

struct PolygonInfo {
    TrianglesCommand::Triangles triangles;
};

class TextureProtocol {
public:
    virtual ~TextureProtocol() {}
    virtual void setBlendFunc(const BlendFunc& blend) = 0;
    virtual const BlendFunc& getBlendFunc() const = 0;
};

class Sprite : public Node, public TextureProtocol {
public:
    CREATE_FUNC(Sprite)
    static Sprite* create(const std::string& file) {
        Sprite* sprite = new Sprite();
        return standin::pooledIf(sprite, sprite->initWithFile(file));
    }
    bool initWithFile(const std::string& file) {
        Texture2D* texture = _director->getTextureCache()->addImage(file);
        return texture && (setTextureRect(Rect(Vec2::ZERO, texture->getContentSize())), init());
    }
    static Sprite* createWithSpriteFrame(SpriteFrame* frame) {
        Sprite* sprite = create();
        sprite->setSpriteFrame(frame);
        return sprite;
    }
    bool initWithSpriteFrameName(const std::string& name) {
        return setSpriteFrame(SpriteFrameCache::getInstance()->getSpriteFrameByName(name)), init();
    }
    static Sprite* createWithSpriteFrameName(const std::string& name) {
        return createWithSpriteFrame(SpriteFrameCache::getInstance()->getSpriteFrameByName(name));
    }
    static Sprite* createWithTexture(Texture2D* texture) {
        return createWithSpriteFrame(SpriteFrame::createWithTexture(texture, Rect()));
    }
    Texture2D* getTexture() const { return _spriteFrame ? _spriteFrame->getTexture() : nullptr; }
    inline SpriteBatchNode* getBatchNode() const;
    Sprite();
    ~Sprite() override;
    backend::ProgramState* getProgramState() { return _trianglesCommand.getPipelineDescriptor().programState; }
    // The sprite that owns the state must outlive this one.
    void setProgramState(backend::ProgramState* state);
    void setTexture(Texture2D* texture) { _texture = texture; }
    bool init() override {
        setAnchorPoint(Vec2::ANCHOR_MIDDLE);
        return true;
    }

    using Node::setPosition;
    void setPosition(float x, float y) override { Node::setPosition(x, y), _recursiveDirty = true; }

    // A frame brings its texture's blending with it.
    virtual void setSpriteFrame(SpriteFrame* frame) {
        standin::assign(_spriteFrame, frame);
        _blendFunc = BlendFunc::ALPHA_NON_PREMULTIPLIED;
        setTextureRect(frame->getRect());
    }
    virtual SpriteFrame* getSpriteFrame() const {
        return _spriteFrame ? _spriteFrame : SpriteFrame::createWithTexture(nullptr, _rect);
    }
    virtual void setTextureRect(const Rect& rect) {
        _rect = rect;
        Node::setContentSize(rect.size);
        updateQuad();
    }
    const Rect& getTextureRect() const { return _rect; }

    void setFlippedX(bool flipped) { flip(_flippedX, flipped); }
    void setFlippedY(bool flipped) { flip(_flippedY, flipped); }
    bool isFlippedX() const { return _flippedX; }
    bool isFlippedY() const { return _flippedY; }
    void setBlendFunc(const BlendFunc& blend) override { _blendFunc = blend; }
    const BlendFunc& getBlendFunc() const override { return _blendFunc; }

    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;
    // Not Node's, which also has the listeners sorted again.
    void sortAllChildren() override {
        if (_reorderChildDirty) sortNodes(_children), _reorderChildDirty = false;
    }
#if STANDIN_SPRITES_HAVE_NO_PROJECTION
    GLProgramState* getGLProgramState() const { return _glProgramState; }
#endif

protected:
    void updateQuad();
    void setMVPMatrixUniform();

    // A sprite that has been given a rectangle is drawn, with a blank texture.
    Texture2D* _texture = nullptr;
    TrianglesCommand _trianglesCommand;
    V3F_C4B_T2F _quad[4];
    PolygonInfo _polyInfo;
    backend::ProgramState _ownState;
    backend::UniformLocation _mvpMatrixLocation = {};
    bool _insideBounds = true;
    BlendFunc _blendFunc = BlendFunc::ALPHA_NON_PREMULTIPLIED;
    SpriteFrame* _spriteFrame = nullptr;
    Rect _rect;
    bool _flippedX = false, _flippedY = false, _recursiveDirty = false, _opacityModifyRGB = false;

private:
    void flip(bool& field, bool flipped) {
        const bool changes = field != flipped;
        field = flipped;
        // 2.2 lays the sprite out again.
        if (changes && STANDIN_VERSION < 0x00030000) setContentSize(Size(getContentSize()));
    }
};

}  // namespace cocos2d
