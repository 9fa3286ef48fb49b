// Generated from description/ by scripts/generate. Do not edit.
#include "arguments.h"
#include "triangles.h"

namespace cocos2d {

#if CCRS_MOVES_TriangleFill && !CCRS_ANCHOR_IS_SCALED_FIRST && !CCRS_FILL_IS_VECTORISED
#if !CCRS_FILL_HAS_NO_OFFSET
void Renderer::fillVerticesAndIndices(const TrianglesCommand* command, unsigned int offset) {
    ccrs_adapter::fill(command, CCRS_QUEUED_COMMANDS, _verts, _filledVertex, _indices, _filledIndex, offset);
}
#endif
#if CCRS_FILL_HAS_NO_OFFSET
void Renderer::fillVerticesAndIndices(const TrianglesCommand* command) {
    ccrs_adapter::fill(command, CCRS_QUEUED_COMMANDS, _verts, _filledVertex, _indices, _filledIndex, 0);
}
#endif
#endif

}  // namespace cocos2d
