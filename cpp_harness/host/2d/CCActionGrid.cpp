#include "2d/CCActionGrid.h"

namespace cocos2d {

// A grid of another class throws, where the engine would write over other memory.
template <class Grid>
static Grid& gridAs(NodeGrid* node) {
    return dynamic_cast<Grid&>(*node->getGrid());
}

GridBase* Grid3DAction::getGrid() { return Grid3D::create(_gridSize); }
Vec3 Grid3DAction::getVertex(const Vec2& at) const { return gridAs<Grid3D>(_gridNodeTarget).now(at); }
Vec3 Grid3DAction::getOriginalVertex(const Vec2& at) const { return gridAs<Grid3D>(_gridNodeTarget).original(at); }
void Grid3DAction::setVertex(const Vec2& at, const Vec3& vertex) { gridAs<Grid3D>(_gridNodeTarget).now(at) = vertex; }

GridBase* TiledGrid3DAction::getGrid() { return TiledGrid3D::create(_gridSize); }
Quad3 TiledGrid3DAction::getTile(const Vec2& at) const { return gridAs<TiledGrid3D>(_gridNodeTarget).now(at); }
Quad3 TiledGrid3DAction::getOriginalTile(const Vec2& at) const {
    return gridAs<TiledGrid3D>(_gridNodeTarget).original(at);
}
void TiledGrid3DAction::setTile(const Vec2& at, const Quad3& tile) {
    gridAs<TiledGrid3D>(_gridNodeTarget).now(at) = tile;
}

}  // namespace cocos2d

#include "CCActionGrid.inl"
