// Passes a TrianglesCommand to Rust, which copies it into the Renderer's buffers.
#pragma once

#include "matrices.h"

#if CCRS_MOVES_TriangleFill
#include "renderer/CCTrianglesCommand.h"

namespace ccrs_adapter {

template <class Count>
void fill(const cocos2d::TrianglesCommand* command, cocos2d::V3F_C4B_T2F* vertices, Count& vertexCount,
          unsigned short* indices, Count& indexCount, unsigned offset) {
    using Vertex = cocos2d::V3F_C4B_T2F;
    static_assert(offsetof(Vertex, vertices) == 0,
                  "cocos-rs needs a vertex to begin with its position, or keep TriangleFill");
    ccrs_engine_fill_vertices(cell(command->getModelView()), reinterpret_cast<const float*>(command->getVertices()),
                              reinterpret_cast<float*>(vertices + vertexCount), command->getVertexCount(),
                              sizeof(Vertex) / sizeof(float));
    ccrs_engine_fill_indices(static_cast<uint16_t>(offset + vertexCount), command->getIndices(), indices + indexCount,
                             command->getIndexCount());
    vertexCount += static_cast<Count>(command->getVertexCount());
    indexCount += static_cast<Count>(command->getIndexCount());
}

}  // namespace ccrs_adapter
#endif
