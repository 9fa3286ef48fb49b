// Passes a TrianglesCommand to Rust, which copies it into the Renderer's buffers.
#pragma once

#include "matrices.h"

#if CCRS_MOVES_TriangleFill
#include "renderer/CCTrianglesCommand.h"

#if CCRS_KNOWS_COMMANDS
#define CCRS_QUEUED_COMMANDS &_queuedTriangleCommands
#else
#define CCRS_QUEUED_COMMANDS nullptr
#endif

namespace ccrs_adapter {

// `queued` is the list that the command is one of, if the Renderer is known to fill in all of that list in turn.
template <class Count>
inline void fill(const cocos2d::TrianglesCommand* command, const std::vector<cocos2d::TrianglesCommand*>* queued,
                 cocos2d::V3F_C4B_T2F* vertices, Count& vertexCount, unsigned short* indices, Count& indexCount,
                 unsigned offset) {
    using Vertex = cocos2d::V3F_C4B_T2F;
    static_assert(offsetof(Vertex, vertices) == 0,
                  "cocos-rs needs a vertex to begin with its position, or keep TriangleFill");
    if (!queued || sizeof(Vertex) != 6 * sizeof(float)) {
        ccrs_engine_fill_vertices(cell(command->getModelView()), reinterpret_cast<const float*>(command->getVertices()),
                                  reinterpret_cast<float*>(vertices + vertexCount), command->getVertexCount(),
                                  sizeof(Vertex) / sizeof(float));
        ccrs_engine_fill_indices(static_cast<uint16_t>(offset + vertexCount), command->getIndices(),
                                 indices + indexCount, command->getIndexCount());
    } else {
        // The command's place in the list, and how much of the list Rust has filled in.
        static size_t place = 0, filled = 0;
        if (place == filled) {
            filled +=
                ccrs_engine_fill_commands(reinterpret_cast<void* const*>(queued->data() + place),
                                          queued->size() - place, reinterpret_cast<float*>(vertices + vertexCount),
                                          indices + indexCount, static_cast<uint16_t>(offset + vertexCount));
        }
        if (++place == queued->size()) place = filled = 0;
    }
    vertexCount += static_cast<Count>(command->getVertexCount());
    indexCount += static_cast<Count>(command->getIndexCount());
}

}  // namespace ccrs_adapter
#endif
