// The one kind of command. As in the engine, it points at its node's vertices until it is rendered.
#pragma once

#include "base/ccTypes.h"

namespace cocos2d {

class Texture2D;

class RenderCommand {
public:
    enum class Type { TRIANGLES_COMMAND };
    Type getType() const { return Type::TRIANGLES_COMMAND; }
    float getGlobalOrder() const { return _globalOrder; }

protected:
    float _globalOrder = 0;
};

class TrianglesCommand : public RenderCommand {
public:
    struct Triangles {
        V3F_C4B_T2F* verts;
        unsigned short* indices;
        unsigned vertCount, indexCount;
    };

    void init(float order, Texture2D*, const BlendFunc&, const Triangles& triangles, const Mat4& modelView, uint32_t) {
        _globalOrder = order, _triangles = triangles, _mv = modelView;
    }
    // Version 3 also takes the program's state.
    void init(float order, Texture2D* texture, void*, const BlendFunc& blend, const Triangles& triangles,
              const Mat4& modelView, uint32_t flags) {
        init(order, texture, blend, triangles, modelView, flags);
    }
    const V3F_C4B_T2F* getVertices() const { return _triangles.verts; }
    const unsigned short* getIndices() const { return _triangles.indices; }
    size_t getVertexCount() const { return _triangles.vertCount; }
    size_t getIndexCount() const { return _triangles.indexCount; }
    const Mat4& getModelView() const { return _mv; }

protected:
    Triangles _triangles = {};
    Mat4 _mv;
};

}  // namespace cocos2d
