#include "2d/CCActionCamera.h"

#include "2d/CCNode.h"

namespace cocos2d {

// The view, applied about the node's anchor.
void ActionCamera::updateTransform() {
    const Vec2 anchor = _target->getAnchorPointInPoints();
    Mat4 there, view, back;
    Mat4::createTranslation(anchor.x, anchor.y, 0, &there);
    Mat4::createLookAt(_eye, _center, _up, &view);
    Mat4::createTranslation(-anchor.x, -anchor.y, 0, &back);
    _target->setAdditionalTransform(there * view * back);
}

}  // namespace cocos2d

#include "CCActionCamera.inl"
