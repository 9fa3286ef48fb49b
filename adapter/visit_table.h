// Rust's calls in a visit, and where a node keeps its transforms.
#pragma once

#include "ccrs_adapter.h"

#if CCRS_MOVES_NodeVisit
#include <cstdlib>

#include "2d/CCCamera.h"
#include "2d/CCScene.h"
#include "child_bounds.h"
#include "command_table.h"
#include "field_offsets.h"
#include "matrices.h"
#include "node_classes.h"
#include "own_loops.h"
#include "renderer/CCRenderer.h"

namespace ccrs_adapter {

inline NodeOffsets nodeOffsets() {
    using namespace cocos2d;
    using Extent = std::decay<decltype(std::declval<Node>().getContentSize())>::type;
    static_assert(sizeof(Extent) == sizeof(Pair) && sizeof(Quaternion) == 4 * sizeof(float),
                  "cocos-rs needs Size and Quaternion to have no added fields");
    // It lies in a union, so no pointer to a member names it.
    CCRS_BEGIN_OFFSETS
    struct NodeFields : Node {
        static uint32_t zOrder() { return CCRS_AT(Node, _localZOrder); }
    };
    CCRS_END_OFFSETS
    return {CCRS_TYPED(Node, Vec2, _position),
            CCRS_TYPED(Node, float, _positionZ),
            CCRS_TYPED(Node, Vec2, _normalizedPosition),
            CCRS_TYPED(Node, bool, _usingNormalizedPosition),
            CCRS_TYPED(Node, bool, _normalizedPositionDirty),
            CCRS_TYPED(Node, Quaternion, _rotationQuat),
            {CCRS_TYPED(Node, float, _rotationZ_X), CCRS_TYPED(Node, float, _rotationZ_Y)},
            {CCRS_TYPED(Node, float, _scaleX), CCRS_TYPED(Node, float, _scaleY), CCRS_TYPED(Node, float, _scaleZ)},
            {CCRS_TYPED(Node, float, _skewX), CCRS_TYPED(Node, float, _skewY)},
            CCRS_TYPED(Node, Vec2, _anchorPointInPoints),
            CCRS_TYPED(Node, bool, _ignoreAnchorPointForPosition),
            CCRS_TYPED(Node, Extent, _contentSize),
            CCRS_TYPED(Node, bool, _contentSizeDirty),
            CCRS_TYPED(Node, Mat4, _transform),
            CCRS_TYPED(Node, bool, _transformDirty),
            CCRS_TYPED(Node, bool, _inverseDirty),
            CCRS_TYPED(Node, Mat4*, _additionalTransform),
            CCRS_TYPED(Node, bool, _additionalTransformDirty),
            CCRS_TYPED(Node, Mat4, _modelViewTransform),
            CCRS_TYPED(Node, bool, _transformUpdated),
            CCRS_TYPED(Node, bool, _visible),
            CCRS_TYPED(Node, unsigned short, _cameraMask),
            NodeFields::zOrder(),
            CCRS_TYPED(Node, Node*, _parent)};
}

inline ListOffsets listOffsets(uint32_t list, uint32_t isUnsorted) {
    if (const uint32_t bounds = childBounds(list)) return {bounds, isUnsorted};
    cocos2d::log("%s", "cocos-rs: this std::vector is not a pair of pointers. Keep the unit NodeVisit");
    abort();
}

struct VisitingCamera : cocos2d::Camera {
    static Node* const* address() { return reinterpret_cast<Node* const*>(&_visitingCamera); }

    static CameraOffsets offsets() {
        return {CCRS_TYPED(Camera, cocos2d::Mat4, _viewProjection), CCRS_TYPED(Camera, bool, _viewProjectionDirty),
                CCRS_TYPED(Camera, cocos2d::Mat4, _viewInv), CCRS_OFFSET(Camera, _cameraFlag)};
    }

    static Node* ifCulling(Node* sprite, View* view) {
        cocos2d::Director* director = sprite->*&VisitingCamera::_director;
        const cocos2d::Scene* scene = director->getRunningScene();
        if (!_visitingCamera || !scene || scene->getDefaultCamera() != _visitingCamera) return nullptr;
        view->window = toPair(director->getWinSize());
        view->visibleOrigin = toPair(director->getVisibleOrigin());
        view->visibleSize = toPair(director->getVisibleSize());
        view->isUpdated = _visitingCamera->isViewProjectionUpdated();
        return _visitingCamera;
    }
};

inline VisitCalls visitCalls() {
    using namespace cocos2d;
    VisitCalls calls = {};
    calls.offsets = nodeOffsets();
    calls.lists[0] = listOffsets(CCRS_OFFSET(Node, _children), CCRS_TYPED(Node, bool, _reorderChildDirty));
    calls.lists[1] = listOffsets(CCRS_OFFSET(ProtectedNode, _protectedChildren),
                                 CCRS_TYPED(ProtectedNode, bool, _reorderProtectedChildDirty));
    calls.matrices = matrixCalls();
    calls.commands = commandCalls();
    calls.loops = loopCalls();
    calls.classify = classifyNode;
    calls.widgetFlags = widgetFlagsOf;
    calls.pushMatrix = [](const MatrixCell* matrix) {
        Director* director = Director::getInstance();
        director->pushMatrix(MATRIX_STACK_TYPE::MATRIX_STACK_MODELVIEW);
        director->loadMatrix(MATRIX_STACK_TYPE::MATRIX_STACK_MODELVIEW, matrixIn(matrix));
    };
    calls.popMatrix = [] { Director::getInstance()->popMatrix(MATRIX_STACK_TYPE::MATRIX_STACK_MODELVIEW); };
    calls.camera = VisitingCamera::offsets();
    calls.visitingCamera = VisitingCamera::address();
    calls.cullingCamera = VisitingCamera::ifCulling;
    calls.refreshViewProjection = [](Node* camera) { static_cast<Camera*>(camera)->getViewProjectionMatrix(); };
    calls.currentQueue = []() -> size_t {
        return (Director::getInstance()->getRenderer()->*CCRS_MEMBER(Renderer, _commandGroupStack)).top();
    };
    calls.queueLength = [](size_t queue) -> size_t {
        return (Director::getInstance()->getRenderer()->*CCRS_MEMBER(Renderer, _renderGroups))[queue].size();
    };
    calls.keepForFrame = [](Node* node) { node->retain(), node->autorelease(); };
    calls.visit = [](Node* node, void* renderer, const MatrixCell* parentTransform, uint32_t flags) {
        node->visit(static_cast<Renderer*>(renderer), matrixIn(parentTransform), flags);
    };
    calls.draw = [](Node* node, void* renderer, uint32_t flags) {
        node->draw(static_cast<Renderer*>(renderer), node->*CCRS_MEMBER(Node, _modelViewTransform), flags);
    };
    calls.sort = [](Node* node, ChildList list) {
        list == ChildList::Own ? node->sortAllChildren()
                               : static_cast<ProtectedNode*>(node)->sortAllProtectedChildren();
    };
    calls.toParent = [](Node* node) { return cell(node->getNodeToParentTransform()); };
    calls.parent = [](Node* node) { return node->getParent(); };
    calls.zOrder = [](Node* node) -> int32_t { return node->getLocalZOrder(); };
    return calls;
}

}  // namespace ccrs_adapter
#endif
