// Grid effects of a game's own, which trace what is called on them and lift every vertex by their progress.
#pragma once

#include "releases.h"
#include "trace.h"

namespace trace {

template <class Self, class Base>
class Effect : public Base {
public:
    static Self* create(float seconds, const cocos2d::Size& size, int label = 0) {
        Self* effect = new Self();
        effect->_label = label;
        effect->initWithDuration(seconds, size);
        effect->autorelease();
        return effect;
    }
    Base* clone() const override { return line("%d clone", _label), create(this->_duration, this->_gridSize, _label); }
    cocos2d::GridBase* getGrid() override { return line("%d makes a grid", _label), Base::getGrid(); }
    void startWithTarget(cocos2d::Node* target) override { line("%d start", _label), Base::startWithTarget(target); }
    void stop() override { line("%d stop", _label), Base::stop(); }
    void update(float t) override {
        line("%d update %s", _label, numbers({t}).c_str());
        ++updates;
        for (float x = 0; x < this->_gridSize.width + Self::kBeyond; ++x)
            for (float y = 0; y < this->_gridSize.height + Self::kBeyond; ++y)
                static_cast<Self*>(this)->lift({x, y}, t);
    }
    int updates = 0;

private:
    int _label;
};

struct MeshEffect : Effect<MeshEffect, cocos2d::Grid3DAction> {
    static constexpr int kBeyond = 1;
    void lift(const cocos2d::Vec2& at, float t) { setVertex(at, getOriginalVertex(at) + cocos2d::Vec3(0, 0, t)); }
};

struct TileEffect : Effect<TileEffect, cocos2d::TiledGrid3DAction> {
    static constexpr int kBeyond = 0;
    void lift(const cocos2d::Vec2& at, float t) {
        cocos2d::Quad3 tile = getOriginalTile(at);
        tile.bl.z += t;
        setTile(at, tile);
    }
};

}  // namespace trace
