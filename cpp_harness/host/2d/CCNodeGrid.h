// A node that would draw its children through a grid.
#pragma once

#include "2d/CCGrid.h"
#include "2d/CCNode.h"

namespace cocos2d {

class NodeGrid : public Node {
public:
    CREATE_FUNC(NodeGrid);
    ~NodeGrid() override { CC_SAFE_RELEASE(_nodeGrid); }
    GridBase* getGrid() { return _nodeGrid; }
    void setGrid(GridBase* grid) { standin::assign(_nodeGrid, grid); }

protected:
    GridBase* _nodeGrid = nullptr;
};

}  // namespace cocos2d
