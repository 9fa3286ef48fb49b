// Where a node is and how it looks.
#include "2d/CCNode.h"

namespace cocos2d {
namespace {

uint8_t modulate(uint8_t own, uint8_t inherited) { return static_cast<uint8_t>(own * inherited / 255); }

}  // namespace

void Node::setPosition(const Vec2& position) { setPosition(position.x, position.y); }
void Node::setPositionX(float x) { setPosition(x, _position.y); }
void Node::setPositionY(float y) { setPosition(_position.x, y); }

void Node::setPositionZ(float z) { change(_positionZ, z); }

void Node::setPosition(float x, float y) {
    if (_position != Vec2(x, y)) _position.set(x, y), _usingNormalizedPosition = false, markMoved();
}

#if STANDIN_NORMALIZED_MODE_IS_SET
void Node::setPositionNormalized(const Vec2& position) {
    if (_usingNormalizedPosition && position.equals(_normalizedPosition)) return;
    _normalizedPosition = position, _usingNormalizedPosition = _normalizedPositionDirty = true, markMoved();
}
#endif

void Node::setPosition3D(const Vec3& position) {
    setPositionZ(position.z);
    setPosition(position.x, position.y);
}

// The quaternion turns about x, then y, then z, unless the two angles about z differ.
void Node::setAngles(float aboutX, float aboutY, float skewX, float skewY) {
    _rotationX = aboutX, _rotationY = aboutY, _rotationZ_X = skewX, _rotationZ_Y = skewY;
    const Vec3 half = CC_DEGREES_TO_RADIANS(Vec3(aboutX, aboutY, skewX == skewY ? -skewX : 0) / 2);
    const Vec3 c(cosf(half.x), cosf(half.y), cosf(half.z)), s(sinf(half.x), sinf(half.y), sinf(half.z));
    _rotationQuat = {s.x * c.y * c.z - c.x * s.y * s.z, c.x * s.y * c.z + s.x * c.y * s.z,
                     c.x * c.y * s.z - s.x * s.y * c.z, c.x * c.y * c.z + s.x * s.y * s.z};
    markMoved();
}

void Node::setRotation(float degrees) {
    if (_rotationZ_X != degrees) setAngles(_rotationX, _rotationY, degrees, degrees);
}

void Node::setRotation3D(const Vec3& degrees) {
    if (Node::getRotation3D() != degrees) setAngles(degrees.x, degrees.y, degrees.z, degrees.z);
}

void Node::setRotationSkewX(float degrees) {
    if (_rotationZ_X != degrees) setAngles(_rotationX, _rotationY, degrees, _rotationZ_Y);
}

void Node::setRotationSkewY(float degrees) {
    if (_rotationZ_Y != degrees) setAngles(_rotationX, _rotationY, _rotationZ_X, degrees);
}

void Node::setSkewX(float degrees) { change(_skewX, degrees); }
void Node::setSkewY(float degrees) { change(_skewY, degrees); }
void Node::setScaleX(float scale) { change(_scaleX, scale); }
void Node::setScaleY(float scale) { change(_scaleY, scale); }
void Node::setScaleZ(float scale) { change(_scaleZ, scale); }

void Node::setScale(float scale) {
    if (Vec3(_scaleX, _scaleY, _scaleZ) != Vec3(scale, scale, scale)) _scaleX = _scaleY = _scaleZ = scale, markMoved();
}

void Node::setScale(float x, float y) {
    if (Vec2(_scaleX, _scaleY) != Vec2(x, y)) _scaleX = x, _scaleY = y, markMoved();
}

void Node::setAnchorPoint(const Vec2& anchor) {
    if (anchor.equals(_anchorPoint)) return;
    _anchorPoint = anchor, markMoved();
    _anchorPointInPoints.set(_contentSize.width * anchor.x, _contentSize.height * anchor.y);
}

void Node::setContentSize(const Size& size) {
    if (size.equals(_contentSize)) return;
    _contentSize = size, _contentSizeDirty = true, markMoved();
    _anchorPointInPoints.set(size.width * _anchorPoint.x, size.height * _anchorPoint.y);
}

void Node::setAdditionalTransform(const Mat4* transform) {
    if (transform && !_additionalTransform) (_additionalTransform = new Mat4[2])[1] = _transform;
    if (transform) {
        _additionalTransform[0] = *transform;
    } else if (_additionalTransform) {
        _transform = _additionalTransform[1];
        delete[] _additionalTransform;
        _additionalTransform = nullptr;
    }
    _additionalTransformDirty = _inverseDirty = _transformUpdated = true;
}

const Mat4& Node::getParentToNodeTransform() const {
    if (_inverseDirty) _inverse = getNodeToParentTransform().getInversed(), _inverseDirty = false;
    return _inverse;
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
