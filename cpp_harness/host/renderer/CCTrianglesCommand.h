// The one kind of command. As in the engine, it points at its node's vertices until it is rendered.
#pragma once

#include "base/ccTypes.h"
#include "renderer/CCTextureCache.h"

namespace cocos2d {

class RenderCommand {
public:
    enum class Type { TRIANGLES_COMMAND };
    Type getType() const { return Type::TRIANGLES_COMMAND; }
    float getGlobalOrder() const { return _globalOrder; }
    PipelineDescriptor& getPipelineDescriptor() { return _pipelineDescriptor; }

protected:
    float _globalOrder = 0, _depth = 0;
    bool _is3D = false;
    PipelineDescriptor _pipelineDescriptor;
};

class TrianglesCommand : public RenderCommand {
public:
    struct Triangles {
        V3F_C4B_T2F* verts;
        unsigned short* indices;
        unsigned vertCount, indexCount;
    };

    void init(float order, Texture2D* texture, const BlendFunc& blend, const Triangles& triangles,
              const Mat4& modelView, uint32_t) {
        _globalOrder = order, _triangles = triangles, _mv = modelView, _blendType = blend;
        _triangles.indexCount -= _triangles.indexCount % 3;
        _texture = texture->getBackendTexture(), _textureID = texture->getName();
        _programType = _pipelineDescriptor.programState->getProgram()->getProgramType();
    }
    // Version 3 also takes the program's state.
    void init(float order, Texture2D* texture, GLProgramState* state, const BlendFunc& blend,
              const Triangles& triangles, const Mat4& modelView, uint32_t flags) {
        init(order, texture, blend, triangles, modelView, flags), _glProgramState = state;
    }
    uint32_t getMaterialID() const { return (_textureID << 16 ^ _blendType.src) * 31 + _blendType.dst; }
    const V3F_C4B_T2F* getVertices() const { return _triangles.verts; }
    const unsigned short* getIndices() const { return _triangles.indices; }
    size_t getVertexCount() const { return _triangles.vertCount; }
    size_t getIndexCount() const { return _triangles.indexCount; }
    const Mat4& getModelView() const { return _mv; }

protected:
    Triangles _triangles = {};
    Mat4 _mv;
    BlendFunc _blendType = {};
    backend::TextureBackend* _texture = nullptr;
    backend::ProgramType _programType = backend::ProgramType::CUSTOM_PROGRAM;
    uint32_t _textureID = 0, _alphaTextureID = 0;
    GLProgramState* _glProgramState = nullptr;
};

}  // namespace cocos2d
