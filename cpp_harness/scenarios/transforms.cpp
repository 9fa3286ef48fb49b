// Prints a digest of the matrices of 1,000 posed nodes, which tests/stage/transforms.rs makes again on a stage.
#include "checks.h"

namespace {

USING_NS_CC;

uint32_t seed = 1;

uint32_t draw() { return (seed = seed * 1664525u + 1013904223u) >> 16; }
bool oneIn(uint32_t count) { return draw() % count == 0; }
float number(float reach) { return (static_cast<float>(draw()) / 32768 - 1) * reach; }

Vec3 triple(float reach) {
    const float x = number(reach), y = number(reach), z = number(reach);
    return Vec3(x, y, z);
}

Node* posedChild(Node* parent) {
    Node* node = Node::create();
    parent->addChild(node);
    node->setPosition3D(triple(300));
    node->setRotation(number(720));
    if (oneIn(4)) node->setRotation3D(triple(360));
    if (oneIn(4)) node->setRotationSkewY(number(360));
    if (oneIn(2)) node->setScaleX(number(3)), node->setScaleY(number(3)), node->setScaleZ(number(3));
    if (oneIn(4)) node->setSkewX(number(80)), node->setSkewY(number(80));
    if (oneIn(2)) {
        const Vec3 size = triple(100), anchor = triple(1);
        node->setContentSize(Size(size.x, size.y)), node->setAnchorPoint(Vec2(anchor.x, anchor.y));
    }
    if (oneIn(4)) {
        const Vec3 angles = triple(180);
        node->runAction(OrbitCamera::create(1, 1, 0, angles.x, 0, angles.y, 0));
    }
    return node;
}

uint32_t fold(uint32_t digest, const Mat4& matrix) {
    uint32_t words[16];
    memcpy(words, matrix.m, sizeof words);
    for (uint32_t word : words) digest = (digest ^ word ^ word >> 31) * 16777619u;
    return digest;
}

}  // namespace

int scenario_main(int, char**) {
    Node* scene = checks::director()->getRunningScene();
    for (int count = 0; count < 500; ++count) {
        Node* parent = posedChild(scene);
        Node* child = posedChild(parent);
        checks::director()->getActionManager()->update(0);
        Mat4 toWindow = Mat4::IDENTITY * scene->getNodeToParentTransform();
        for (Node* node : {parent, child}) {
            toWindow = toWindow * node->getNodeToParentTransform();
            printf("%08x\n", fold(fold(0, node->getNodeToParentTransform()), toWindow));
        }
        parent->removeFromParent();
    }
    return 0;
}
