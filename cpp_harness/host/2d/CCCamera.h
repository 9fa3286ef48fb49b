// A camera, which shows nothing but decides which nodes a touch reaches.
#pragma once

#include "2d/CCNode.h"

namespace cocos2d {

enum class CameraFlag { DEFAULT = 1, USER1 = 2, USER2 = 4 };

class Camera : public Node {
public:
    CREATE_FUNC(Camera)
    static const Camera* getVisitingCamera() { return _visitingCamera; }
    CameraFlag getCameraFlag() const { return _flag; }
    void setCameraFlag(CameraFlag flag) { _flag = flag; }
    int8_t getDepth() const { return _depth; }
    void setDepth(int8_t depth) { _depth = depth; }

protected:
    static Camera* _visitingCamera;
    CameraFlag _flag = CameraFlag::DEFAULT;
    int8_t _depth = 0;
};

}  // namespace cocos2d
