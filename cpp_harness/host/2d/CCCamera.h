// A camera with the engine's default perspective. Its matrices are close to the engine's, which is enough to cull by.
#pragma once

#include "2d/CCNode.h"

namespace cocos2d {

enum class CameraFlag { DEFAULT = 1, USER1 = 2, USER2 = 4, USER3 = 8 };

class Camera : public Node {
public:
    static Camera* create();
    static const Camera* getVisitingCamera() { return _visitingCamera; }
    static Camera* getDefaultCamera();

    CameraFlag getCameraFlag() const { return _cameraFlag; }
    void setCameraFlag(CameraFlag flag) { _cameraFlag = flag; }
    int8_t getDepth() const { return _depth; }
    void setDepth(int8_t depth) { _depth = depth; }
    const Mat4& getViewProjectionMatrix() const;
    // The engine's scene touches a camera's transform in every frame.
    bool isViewProjectionUpdated() const { return true; }
    Vec2 projectGL(const Vec3& point) const;

    void beginVisiting() { _visitingCamera = this, setAdditionalTransform(Mat4::IDENTITY); }
    static void endVisiting() { _visitingCamera = nullptr; }

protected:
    static Camera* _visitingCamera;
    Mat4 _projection;
    mutable Mat4 _viewInv, _viewProjection;
    mutable bool _viewProjectionDirty = true;
    CameraFlag _cameraFlag = CameraFlag::DEFAULT;
    int8_t _depth = 0;
};

}  // namespace cocos2d
