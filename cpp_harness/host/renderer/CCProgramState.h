// What a sprite's command is drawn with. The one uniform is the projection.
#pragma once

#include <cstring>

#include "base/CCRef.h"
#include "math/CCMath.h"

namespace cocos2d {

class GLProgramState;

namespace backend {

enum class ShaderStage : uint32_t { VERTEX };
enum class ProgramType : size_t { POSITION_TEXTURE_COLOR, CUSTOM_PROGRAM };

struct UniformLocation {
    int location[2];
    ShaderStage shaderStage;
};

class TextureBackend {};
class Texture2DBackend : public TextureBackend {};

class Program {
public:
    ProgramType getProgramType() const { return _programType; }

protected:
    ProgramType _programType = ProgramType::POSITION_TEXTURE_COLOR;
};

class ProgramState : public Ref {
public:
    ProgramState() {
        static Program program;
        _program = &program;
    }
    Program* getProgram() const { return _program; }
    void setUniform(const UniformLocation& at, const void* data, size_t size) {
        memcpy(_vertexUniformBuffer + at.location[1], data, size);
    }
    void getVertexUniformBuffer(char** buffer, size_t& size) const {
        *buffer = _vertexUniformBuffer, size = sizeof _uniforms;
    }

protected:
    Program* _program;
    char _uniforms[sizeof(Mat4)] = {};
    char* _vertexUniformBuffer = _uniforms;
};

}  // namespace backend

struct PipelineDescriptor {
    backend::ProgramState* programState = nullptr;
};

}  // namespace cocos2d
