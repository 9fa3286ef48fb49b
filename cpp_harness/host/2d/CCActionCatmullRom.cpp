#include "2d/CCActionCatmullRom.h"

#include "2d/CCNode.h"

namespace cocos2d {

PointArray* PointArray::create(ssize_t) { return standin::pooled(new PointArray()); }

PointArray* PointArray::clone() const {
    PointArray* copy = create(count());
    copy->_controlPoints = _controlPoints;
    return copy;
}

PointArray* PointArray::reverse() const {
    PointArray* copy = PointArray::clone();
    copy->reverseInline();
    return copy;
}

const Vec2& PointArray::getControlPointAtIndex(ssize_t index) const {
    return _controlPoints.at(static_cast<size_t>(std::min(count() - 1, std::max<ssize_t>(index, 0))));
}

}  // namespace cocos2d

#include "CCActionCatmullRom.inl"
