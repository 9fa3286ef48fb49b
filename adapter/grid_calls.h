// Rust's calls on a NodeGrid and its grid.
#pragma once

#include "2d/CCActionGrid.h"
#include "2d/CCGrid.h"
#include "2d/CCNodeGrid.h"
#include "ccrs_adapter.h"

namespace ccrs_adapter {

inline cocos2d::GridBase* gridOf(cocos2d::Node* node) { return static_cast<cocos2d::NodeGrid*>(node)->getGrid(); }

template <class Mesh, class Tiles, class Object>
GridShape shapeOf(Object* object) {
    if (dynamic_cast<Mesh*>(object)) return GridShape::Mesh;
    return dynamic_cast<Tiles*>(object) ? GridShape::Tiles : GridShape::Other;
}

inline GridCalls gridCalls() {
    using namespace cocos2d;
    GridCalls calls;
    calls.isNodeGrid = [](Node* node) { return dynamic_cast<NodeGrid*>(node) != nullptr; };
    calls.grid = [](Node* node, GridState* state) -> bool {
        GridBase* grid = gridOf(node);
        if (!grid) return false;
        const Pair size = {grid->getGridSize().width, grid->getGridSize().height};
        *state = {size, grid->getReuseGrid(), grid->isActive(), shapeOf<Grid3D, TiledGrid3D>(grid)};
        return true;
    };
    calls.effectShape = shapeOf<Grid3DAction, TiledGrid3DAction, Action>;
    calls.setGridActive = [](Node* node, bool active) { gridOf(node)->setActive(active); };
    calls.setGridReuses = [](Node* node, int32_t times) { gridOf(node)->setReuseGrid(times); };
    calls.reuseGrid = [](Node* node) { gridOf(node)->reuse(); };
    calls.giveGrid = [](Action* effect, Node* node) {
        static_cast<NodeGrid*>(node)->setGrid(static_cast<GridAction*>(effect)->getGrid());
    };
    return calls;
}

}  // namespace ccrs_adapter
