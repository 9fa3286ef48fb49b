// Sorts the commands and fills its buffers from them. It draws nothing.
#pragma once

#include <stack>
#include <vector>

#include "renderer/CCTrianglesCommand.h"

namespace cocos2d {

class RenderQueue {
public:
    enum QUEUE_GROUP { GLOBALZ_NEG, GLOBALZ_ZERO, GLOBALZ_POS };
    std::vector<RenderCommand*>& getSubQueue(QUEUE_GROUP group) { return _commands[group]; }
    size_t size() const { return _commands[0].size() + _commands[1].size() + _commands[2].size(); }

    std::vector<RenderCommand*> _commands[3];
};

class Renderer {
public:
    void addCommand(RenderCommand* command);
    void render();

protected:
#if STANDIN_FILL_HAS_NO_OFFSET
    void fillVerticesAndIndices(const TrianglesCommand* command);
#else
    void fillVerticesAndIndices(const TrianglesCommand* command, unsigned int offset = 0);
#endif

    static const unsigned MAX_QUADS = 256;
    std::stack<int> _commandGroupStack{std::deque<int>(1)};
    std::vector<RenderQueue> _renderGroups{1};
    std::vector<TrianglesCommand*> _queuedTriangleCommands;
    V3F_C4B_T2F _verts[4 * MAX_QUADS];
    unsigned short _indices[6 * MAX_QUADS];
    unsigned _filledVertex = 0, _filledIndex = 0;
};

}  // namespace cocos2d
