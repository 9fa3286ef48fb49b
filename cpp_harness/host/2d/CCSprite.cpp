// The drawing of a sprite whose class overrides `draw`. Rust draws the others.
#include "2d/CCSprite.h"

namespace cocos2d {
namespace {

bool mayBeSeen(const Camera* camera, const Mat4& transform, const Size& size) {
    Vec3 center(size.width / 2, size.height / 2, 0);
    const float* m = transform.m;
    const Vec2 reach(std::abs(center.x * m[0]) + std::abs(center.y * m[4]),
                     std::abs(center.x * m[1]) + std::abs(center.y * m[5]));
    transform.transformPoint(&center);
    return Rect(-reach, Director::getInstance()->getWinSize() + Size(reach * 2))
        .containsPoint(camera->projectGL(center));
}

}  // namespace

Sprite::Sprite() {
    _trianglesCommand.getPipelineDescriptor().programState = &_ownState;
    _glProgramState = reinterpret_cast<GLProgramState*>(&_ownState);
}

Sprite::~Sprite() {
    if (getProgramState() != &_ownState) getProgramState()->release();
    CC_SAFE_RELEASE(_spriteFrame);
}

void Sprite::setProgramState(backend::ProgramState* state) {
    state->retain();
    _trianglesCommand.getPipelineDescriptor().programState = state;
}

void Sprite::setMVPMatrixUniform() {
    const Mat4& projection = _director->getMatrix(MATRIX_STACK_TYPE::MATRIX_STACK_PROJECTION);
    getProgramState()->setUniform(_mvpMatrixLocation, projection.m, sizeof projection.m);
}

void Sprite::updateQuad() {
    static Texture2D* const blank = new Texture2D(Size());
    static unsigned short indices[] = {0, 1, 2, 3, 2, 1};
    for (int corner = 0; corner < 4; ++corner)
        _quad[corner].vertices.set(corner < 2 ? 0 : _rect.size.width, corner % 2 ? 0 : _rect.size.height, 0);
    _texture = blank, _polyInfo.triangles = {_quad, indices, 4, 6};
}

void Sprite::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    const Camera* camera = Camera::getVisitingCamera();
    if (!_texture) return;
    setMVPMatrixUniform();
    _insideBounds = !camera || camera != Camera::getDefaultCamera() || mayBeSeen(camera, transform, _contentSize);
    if (!_insideBounds) return;
    _trianglesCommand.init(_globalZOrder, _texture, _blendFunc, _polyInfo.triangles, transform, flags);
    renderer->addCommand(&_trianglesCommand);
}

}  // namespace cocos2d
