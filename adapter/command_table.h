// Rust's calls on a sprite's command, and where the sprite and the command keep their fields.
#pragma once

#include "2d/CCSprite.h"
#include "field_offsets.h"
#include "matrices.h"
#include "renderer/CCRenderer.h"

#if CCRS_MOVES_NodeVisit
namespace ccrs_adapter {

#if CCRS_DRAWS_SPRITES
struct DrawnSprite : cocos2d::Sprite {
    static bool prepare(Node* node) {
        const auto sprite = static_cast<Sprite*>(node);
        cocos2d::Texture2D* texture = sprite->*&DrawnSprite::_texture;
#if CCRS_SPRITES_HAVE_NO_PROJECTION
        return texture != nullptr;
#else
        return texture && texture->getBackendTexture() && ((sprite->*&DrawnSprite::setMVPMatrixUniform)(), true);
#endif
    }

    static void queue(Node* node, void* renderer, uint32_t flags) {
        const auto sprite = static_cast<Sprite*>(node);
        cocos2d::TrianglesCommand& command = sprite->*&DrawnSprite::_trianglesCommand;
        command.init(sprite->*&DrawnSprite::_globalZOrder, sprite->*&DrawnSprite::_texture,
#if CCRS_SPRITES_HAVE_NO_PROJECTION
                     sprite->getGLProgramState(),
#endif
                     sprite->*&DrawnSprite::_blendFunc, (sprite->*&DrawnSprite::_polyInfo).triangles,
                     sprite->*&DrawnSprite::_modelViewTransform, flags);
        static_cast<cocos2d::Renderer*>(renderer)->addCommand(&command);
    }
};
#endif

#if CCRS_KNOWS_COMMANDS
inline void placeMaterial(CommandCalls& calls) {
    using namespace cocos2d;
#if CCRS_SPRITES_HAVE_NO_PROJECTION
    calls.dialect = CommandDialect::Version3;
    calls.own.program = CCRS_TYPED(Node, GLProgramState*, _glProgramState);
    calls.copied.program = calls.command + CCRS_TYPED(TrianglesCommand, GLProgramState*, _glProgramState);
    calls.copied.texture = calls.command + CCRS_TYPED(TrianglesCommand, uint32_t, _textureID);
    calls.alphaName = calls.command + CCRS_TYPED(TrianglesCommand, uint32_t, _alphaTextureID);
    calls.textureKey = CCRS_TYPED(Texture2D, uint32_t, _name);
    calls.alphaTexture = CCRS_TYPED(Texture2D, Texture2D*, _alphaTexture);
#else
    using namespace backend;
    static_assert(sizeof(ProgramType) == sizeof(size_t) && sizeof(UniformLocation) == 3 * sizeof(int32_t) &&
                      offsetof(UniformLocation, location) == 0 && static_cast<int>(ShaderStage::VERTEX) == 0,
                  "cocos-rs needs ProgramType and UniformLocation to be unchanged, or keep NodeVisit");
#ifdef CC_USE_METAL
    calls.dialect = CommandDialect::Metal;
#else
    calls.dialect = CommandDialect::OpenGl;
#endif
    calls.own.program = calls.command + CCRS_TYPED(RenderCommand, PipelineDescriptor, _pipelineDescriptor) +
                        offsetOf(&PipelineDescriptor::programState);
    calls.copied.program = calls.command + CCRS_TYPED(TrianglesCommand, ProgramType, _programType);
    calls.copied.texture = calls.command + CCRS_TYPED(TrianglesCommand, TextureBackend*, _texture);
    calls.projectionLocation = CCRS_TYPED(Sprite, UniformLocation, _mvpMatrixLocation);
    calls.textureKey = CCRS_TYPED(Texture2D, Texture2DBackend*, _texture);
    calls.referenceCount = CCRS_TYPED(Ref, unsigned, _referenceCount);
    calls.program = CCRS_TYPED(backend::ProgramState, Program*, _program);
    calls.vertexUniforms = CCRS_TYPED(backend::ProgramState, char*, _vertexUniformBuffer);
    calls.programType = CCRS_TYPED(backend::Program, ProgramType, _programType);
#endif
}

inline void placeCommand(CommandCalls& calls) {
    using namespace cocos2d;
    using Triangles = TrianglesCommand::Triangles;
    static_assert(sizeof(BlendFunc) == 8 && sizeof(Triangles) == 2 * sizeof(void*) + 8 &&
                      offsetof(Triangles, indexCount) == 2 * sizeof(void*) + 4,
                  "cocos-rs needs BlendFunc and Triangles to be unchanged, or keep NodeVisit");
    const uint32_t command = calls.command = CCRS_TYPED(Sprite, TrianglesCommand, _trianglesCommand);
    calls.own.order = CCRS_TYPED(Node, float, _globalZOrder);
    calls.own.triangles = CCRS_TYPED(Sprite, PolygonInfo, _polyInfo) + offsetOf(&PolygonInfo::triangles);
    calls.own.modelView = CCRS_TYPED(Node, Mat4, _modelViewTransform);
    calls.own.blend = CCRS_TYPED(Sprite, BlendFunc, _blendFunc);
    calls.own.texture = CCRS_TYPED(Sprite, Texture2D*, _texture);
    calls.copied.order = command + CCRS_TYPED(RenderCommand, float, _globalOrder);
    calls.copied.triangles = command + CCRS_TYPED(TrianglesCommand, Triangles, _triangles);
    calls.copied.modelView = command + CCRS_TYPED(TrianglesCommand, Mat4, _mv);
    calls.copied.blend = command + CCRS_TYPED(TrianglesCommand, BlendFunc, _blendType);
    calls.is3d = command + CCRS_TYPED(RenderCommand, bool, _is3D);
    calls.depth = command + CCRS_TYPED(RenderCommand, float, _depth);
    placeMaterial(calls);
}

inline void addCommands(void* target, void* const* commands, size_t count) {
    using namespace cocos2d;
    const auto renderer = static_cast<Renderer*>(target);
    const auto first = reinterpret_cast<RenderCommand* const*>(commands);
#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0
    // For its assertions.
    for (size_t at = 0; at < count; ++at) renderer->addCommand(first[at]);
#else
    const int queue = (renderer->*CCRS_MEMBER(Renderer, _commandGroupStack)).top();
    auto& list = (renderer->*CCRS_MEMBER(Renderer, _renderGroups))[queue].getSubQueue(RenderQueue::GLOBALZ_ZERO);
    list.insert(list.end(), first, first + count);
#endif
}
#endif

inline CommandCalls commandCalls() {
    using namespace cocos2d;
    CommandCalls calls = {};
#if CCRS_DRAWS_SPRITES
    calls.isInsideBounds = CCRS_TYPED(Sprite, bool, _insideBounds);
    calls.prepare = DrawnSprite::prepare;
    calls.queue = DrawnSprite::queue;
#else
    calls.prepare = [](Node*) { return false; };
    calls.queue = [](Node*, void*, uint32_t) {};
#endif
    calls.projection = [] {
        return cell(Director::getInstance()->getMatrix(MATRIX_STACK_TYPE::MATRIX_STACK_PROJECTION));
    };
    calls.addCommand = [](void* renderer, void* command) {
        static_cast<Renderer*>(renderer)->addCommand(static_cast<RenderCommand*>(command));
    };
#if CCRS_KNOWS_COMMANDS
    placeCommand(calls);
    calls.addCommands = addCommands;
#else
    calls.addCommands = [](void*, void* const*, size_t) {};
#endif
    return calls;
}

}  // namespace ccrs_adapter
#endif
