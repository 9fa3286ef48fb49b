// The grid classes that stay in C++. CCActionGrid.h ends with this file.
#pragma once

namespace cocos2d {

class Grid3DAction : public GridAction {
public:
    GridBase* getGrid() override;
    Vec3 getVertex(const Vec2& at) const;
    Vec3 getOriginalVertex(const Vec2& at) const;
    void setVertex(const Vec2& at, const Vec3& vertex);
};

class TiledGrid3DAction : public GridAction {
public:
    GridBase* getGrid() override;
    Quad3 getTile(const Vec2& at) const;
    Quad3 getOriginalTile(const Vec2& at) const;
    void setTile(const Vec2& at, const Quad3& tile);
};

// These two visit every vertex or tile, as the engine's do, and move none.
class Waves3D : public Grid3DAction {
public:
    static Waves3D* create(float seconds, const Size& size, unsigned, float) {
        return standin::createTimed<Waves3D>(seconds, size);
    }
    Waves3D* clone() const override { return create(_duration, _gridSize, 0, 0); }
    void update(float) override {
        for (float x = 0; x <= _gridSize.width; ++x)
            for (float y = 0; y <= _gridSize.height; ++y) setVertex(Vec2(x, y), getOriginalVertex(Vec2(x, y)));
    }
};

class ShakyTiles3D : public TiledGrid3DAction {
public:
    static ShakyTiles3D* create(float seconds, const Size& size, int, bool) {
        return standin::createTimed<ShakyTiles3D>(seconds, size);
    }
    ShakyTiles3D* clone() const override { return create(_duration, _gridSize, 0, false); }
    void update(float) override {
        for (float x = 0; x < _gridSize.width; ++x)
            for (float y = 0; y < _gridSize.height; ++y) setTile(Vec2(x, y), getOriginalTile(Vec2(x, y)));
    }
};

}  // namespace cocos2d
