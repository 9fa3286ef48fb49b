// The grids, with their vertices and none of their drawing.
#pragma once

#include "base/CCRef.h"
#include "base/ccTypes.h"

namespace cocos2d {

struct Quad3 {
    Vec3 bl, br, tl, tr;
};

class GridBase : public Ref {
public:
    explicit GridBase(const Size& size) : _gridSize(size) {}
    virtual void reuse() = 0;
    bool isActive() const { return _active; }
    void setActive(bool active) { _active = active; }
    int getReuseGrid() const { return _reuseGrid; }
    void setReuseGrid(int times) { _reuseGrid = times; }
    const Size& getGridSize() const { return _gridSize; }

protected:
    Size _gridSize;
    int _reuseGrid = 0;
    bool _active = false;
};

namespace standin {

// A place outside the grid throws, where the engine would write over other memory.
template <class Cell, int extra>
class Cells : public GridBase {
public:
    explicit Cells(const Size& size)
        : GridBase(size), _now(static_cast<size_t>((size.width + extra) * (size.height + extra))), _original(_now) {}
    void reuse() override {
        if (_reuseGrid > 0) _original = _now, --_reuseGrid;
    }
    Cell& now(const Vec2& at) { return _now.at(index(at)); }
    Cell& original(const Vec2& at) { return _original.at(index(at)); }

private:
    size_t index(const Vec2& at) const { return static_cast<size_t>(at.x * (_gridSize.height + extra) + at.y); }

    std::vector<Cell> _now, _original;
};

}  // namespace standin

class Grid3D : public standin::Cells<Vec3, 1> {
public:
    using Cells::Cells;
    static Grid3D* create(const Size& size) { return standin::pooled(new Grid3D(size)); }
    Vec3 getVertex(const Vec2& at) { return now(at); }
    Vec3 getOriginalVertex(const Vec2& at) { return original(at); }
};

class TiledGrid3D : public standin::Cells<Quad3, 0> {
public:
    using Cells::Cells;
    static TiledGrid3D* create(const Size& size) { return standin::pooled(new TiledGrid3D(size)); }
    Quad3 getTile(const Vec2& at) { return now(at); }
    Quad3 getOriginalTile(const Vec2& at) { return original(at); }
};

}  // namespace cocos2d
