// Passes the engine's matrices to Rust, and takes them back.
#pragma once

#include "ccrs_adapter.h"

#if CCRS_MOVES_NodeVisit
#include "2d/CCNode.h"
#include "base/CCDirector.h"

#define CCRS_DRAWS_SPRITES (CCRS_SPRITES_ARE_KNOWN && CC_USE_CULLING && !CC_SPRITE_DEBUG_DRAW)
#define CCRS_KNOWS_COMMANDS (CCRS_DRAWS_SPRITES && CCRS_COMMANDS_ARE_KNOWN)

namespace ccrs_adapter {

static_assert(sizeof(cocos2d::Mat4) == 16 * sizeof(float), "cocos-rs needs Mat4 to have no added fields");

inline const MatrixCell* cell(const cocos2d::Mat4& matrix) { return reinterpret_cast<const MatrixCell*>(&matrix); }

// The cell must be one of the engine's, since Rust's own may be less aligned.
inline const cocos2d::Mat4& matrixIn(const MatrixCell* cell) { return *reinterpret_cast<const cocos2d::Mat4*>(cell); }

inline cocos2d::Mat4 copyOf(const MatrixCell* cell) {
    cocos2d::Mat4 matrix;
    memcpy(matrix.m, cell, sizeof matrix.m);
    return matrix;
}

// As `in`, for a call that games also make on nodes that another thread is building.
inline cocos2d::Node* onAnyThread(const cocos2d::Node* node) {
    if (!isInstalled) install();
    return const_cast<cocos2d::Node*>(node);
}

inline MatrixCalls matrixCalls() {
    MatrixCalls calls;
    calls.multiply = [](const MatrixCell* left, const MatrixCell* right, const MatrixCell* result) {
        const cocos2d::Mat4 product = copyOf(left) * copyOf(right);
        memcpy(const_cast<MatrixCell*>(result), product.m, sizeof product.m);
    };
    calls.transformVector = [](const MatrixCell* matrix, float* elements) {
        cocos2d::Vec4 result;
        copyOf(matrix).transformVector(cocos2d::Vec4(elements[0], elements[1], elements[2], elements[3]), &result);
        elements[0] = result.x, elements[1] = result.y, elements[2] = result.z, elements[3] = result.w;
    };
    calls.transformPoint = [](const MatrixCell* matrix, Triple* point) {
        cocos2d::Vec3 result = vec3(*point);
        copyOf(matrix).transformPoint(&result);
        *point = toTriple(result);
    };
    return calls;
}

}  // namespace ccrs_adapter
#endif
