// Where a node is and how it looks.
#include "2d/CCNode.h"

namespace cocos2d {
namespace {

void change(float& field, float value) {
    if (field != value) field = value;
}

// A rotation about x, then y, then z, by way of its quaternion.
Mat4 rotationBy(const Vec3& degrees) {
    const Vec3 half = CC_DEGREES_TO_RADIANS(degrees / 2);
    const Vec3 c(cosf(half.x), cosf(half.y), cosf(half.z)), s(sinf(half.x), sinf(half.y), sinf(half.z));
    const float w = c.x * c.y * c.z + s.x * s.y * s.z;
    const float q[] = {s.x * c.y * c.z - c.x * s.y * s.z, c.x * s.y * c.z + s.x * c.y * s.z,
                       c.x * c.y * s.z - s.x * s.y * c.z};
    Mat4 turn;
    for (int i = 0; i < 3; ++i) {
        const int j = (i + 1) % 3, k = (i + 2) % 3, low = std::min(j, k), high = std::max(j, k);
        turn.m[5 * i] = 1 - q[low] * 2 * q[low] - q[high] * 2 * q[high];
        turn.m[4 * i + j] = q[i] * 2 * q[j] + w * 2 * q[k];
        turn.m[4 * j + i] = q[i] * 2 * q[j] - w * 2 * q[k];
    }
    return turn;
}

uint8_t modulate(uint8_t own, uint8_t inherited) { return static_cast<uint8_t>(own * inherited / 255); }

}  // namespace

void Node::setPosition(const Vec2& position) { setPosition(position.x, position.y); }
void Node::setPositionX(float x) { setPosition(x, _position.y); }
void Node::setPositionY(float y) { setPosition(_position.x, y); }

void Node::setPositionZ(float z) {
    if (_positionZ != z) _positionZ = z, _transformDirty = _inverseDirty = _transformUpdated = true;
}

void Node::setPosition(float x, float y) {
    if (_position == Vec2(x, y)) return;
    _position.set(x, y), _usingNormalizedPosition = false;
    _transformDirty = _inverseDirty = _transformUpdated = true;
}

void Node::setPosition3D(const Vec3& position) {
    setPositionZ(position.z);
    setPosition(position.x, position.y);
}

void Node::setRotation(float degrees) {
    if (_rotationZ_X != degrees) _rotationZ_X = _rotationZ_Y = degrees;
}

void Node::setRotation3D(const Vec3& degrees) {
    if (Node::getRotation3D() == degrees) return;
    _rotationX = degrees.x;
    _rotationY = degrees.y;
    _rotationZ_X = _rotationZ_Y = degrees.z;
}

void Node::setRotationSkewX(float degrees) { change(_rotationZ_X, degrees); }
void Node::setRotationSkewY(float degrees) { change(_rotationZ_Y, degrees); }
void Node::setSkewX(float degrees) { change(_skewX, degrees); }
void Node::setSkewY(float degrees) { change(_skewY, degrees); }
void Node::setScaleX(float scale) { change(_scaleX, scale); }
void Node::setScaleY(float scale) { change(_scaleY, scale); }
void Node::setScaleZ(float scale) { change(_scaleZ, scale); }

void Node::setScale(float scale) {
    if (Vec3(_scaleX, _scaleY, _scaleZ) != Vec3(scale, scale, scale)) _scaleX = _scaleY = _scaleZ = scale;
}

void Node::setScale(float x, float y) {
    if (Vec2(_scaleX, _scaleY) != Vec2(x, y)) _scaleX = x, _scaleY = y;
}

void Node::setAnchorPoint(const Vec2& anchor) {
    if (anchor.equals(_anchorPoint)) return;
    _anchorPoint = anchor;
    _anchorPointInPoints.set(_contentSize.width * anchor.x, _contentSize.height * anchor.y);
}

void Node::setContentSize(const Size& size) {
    if (size.equals(_contentSize)) return;
    _contentSize = size;
    _anchorPointInPoints.set(size.width * _anchorPoint.x, size.height * _anchorPoint.y);
}

const Mat4& Node::getNodeToParentTransform() const {
    const bool rigid = _rotationZ_X == _rotationZ_Y;
    Mat4 local = rotationBy(Vec3(_rotationX, _rotationY, rigid ? -_rotationZ_X : 0));
    if (!rigid) {
        const Vec2 xAxis = Vec2::forAngle(-CC_DEGREES_TO_RADIANS(_rotationZ_Y));
        const Vec2 yAxis = Vec2::forAngle(-CC_DEGREES_TO_RADIANS(_rotationZ_X)).getPerp();
        Mat4 shear;
        shear.m[0] = xAxis.x, shear.m[1] = xAxis.y, shear.m[4] = yAxis.x, shear.m[5] = yAxis.y;
        local = shear * local;
    }
    const Vec2 origin = _ignoreAnchorPointForPosition ? _position + _anchorPointInPoints : _position;
    Mat4 shift, scale, skew;
    Mat4::createTranslation(origin.x, origin.y, _positionZ, &shift);
    scale.m[0] = _scaleX, scale.m[5] = _scaleY, scale.m[10] = _scaleZ;
    skew.m[1] = tanf(CC_DEGREES_TO_RADIANS(_skewY)), skew.m[4] = tanf(CC_DEGREES_TO_RADIANS(_skewX));
    _transform = shift * local * scale * skew;
    Mat4::createTranslation(-_anchorPointInPoints.x, -_anchorPointInPoints.y, 0, &shift);
    _transform = _transform * shift;
    if (_additionalTransform) _transform = _transform * *_additionalTransform;
    return _transform;
}

Mat4 Node::getNodeToWorldTransform() const {
    Mat4 toWorld = getNodeToParentTransform();
    for (const Node* above = _parent; above; above = above->_parent)
        toWorld = above->getNodeToParentTransform() * toWorld;
    return toWorld;
}

Vec2 Node::convertToWorldSpace(const Vec2& point) const {
    Vec3 moved(point.x, point.y, 0);
    getNodeToWorldTransform().transformPoint(&moved);
    return {moved.x, moved.y};
}

Vec2 Node::convertToNodeSpace(const Vec2& point) const {
    const Mat4 toWorld = getNodeToWorldTransform();
    const float *m = toWorld.m, x = point.x - m[12], y = point.y - m[13], area = m[0] * m[5] - m[1] * m[4];
    return {(x * m[5] - y * m[4]) / area, (y * m[0] - x * m[1]) / area};
}

void Node::setOpacity(uint8_t opacity) { _realOpacity = opacity; }
void Node::setColor(const Color3B& color) { _realColor = color; }

uint8_t Node::getDisplayedOpacity() const {
    return modulate(_realOpacity, _parent && _parent->_cascadeOpacityEnabled ? _parent->getDisplayedOpacity() : 255);
}

const Color3B& Node::getDisplayedColor() const {
    const Color3B tint = _parent && _parent->_cascadeColorEnabled ? _parent->getDisplayedColor() : Color3B::WHITE;
    _displayedColor =
        Color3B(modulate(_realColor.r, tint.r), modulate(_realColor.g, tint.g), modulate(_realColor.b, tint.b));
    return _displayedColor;
}

}  // namespace cocos2d
