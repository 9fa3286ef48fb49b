#include "renderer/CCRenderer.h"

#include <algorithm>

namespace cocos2d {

void Renderer::addCommand(RenderCommand* command) {
    const float order = command->getGlobalOrder();
    _renderGroups[0]._commands[1 + (order > 0) - (order < 0)].push_back(command);
}

// Each group is filled in from the beginning of the buffers.
void Renderer::render() {
    const auto isEarlier = [](RenderCommand* a, RenderCommand* b) { return a->getGlobalOrder() < b->getGlobalOrder(); };
    for (std::vector<RenderCommand*>& group : _renderGroups[0]._commands) {
        if (!std::is_sorted(group.begin(), group.end(), isEarlier))
            std::stable_sort(group.begin(), group.end(), isEarlier);
        for (size_t at = 0; at < group.size();) {
            while (at < group.size() && _queuedTriangleCommands.size() < MAX_QUADS)
                _queuedTriangleCommands.push_back(static_cast<TrianglesCommand*>(group[at++]));
            _filledVertex = _filledIndex = 0;
            for (TrianglesCommand* command : _queuedTriangleCommands) fillVerticesAndIndices(command);
            _queuedTriangleCommands.clear();
        }
        group.size() > MAX_QUADS ? std::vector<RenderCommand*>().swap(group) : group.clear();
    }
}

}  // namespace cocos2d

#include "CCRenderer.inl"
