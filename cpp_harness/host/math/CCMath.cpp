#include "math/CCGeometry.h"

namespace cocos2d {

const Vec2 Vec2::ZERO, Vec2::ONE(1, 1), Vec2::UNIT_X(1, 0), Vec2::UNIT_Y(0, 1), Vec2::ANCHOR_MIDDLE(0.5f, 0.5f);
const Vec2 Vec2::ANCHOR_BOTTOM_LEFT, Vec2::ANCHOR_TOP_LEFT(0, 1);
const Vec2 Vec2::ANCHOR_BOTTOM_RIGHT(1, 0), Vec2::ANCHOR_TOP_RIGHT(1, 1);
const Vec3 Vec3::ZERO, Vec3::ONE(1, 1, 1), Vec3::UNIT_X(1, 0, 0), Vec3::UNIT_Y(0, 1, 0), Vec3::UNIT_Z(0, 0, 1);
const Mat4 Mat4::IDENTITY{};
const Size Size::ZERO;
const Rect Rect::ZERO;

void Mat4::createTranslation(float x, float y, float z, Mat4* result) {
    *result = Mat4();
    result->m[12] = x;
    result->m[13] = y;
    result->m[14] = z;
}

void Mat4::createLookAt(const Vec3& eye, const Vec3& center, const Vec3& up, Mat4* result) {
    const auto normalTo = [](Vec3 first, const Vec3& second) {
        first.cross(second);
        return first.getNormalized();
    };
    const Vec3 back = (eye - center).getNormalized();
    const Vec3 right = normalTo(up.getNormalized(), back);
    *result = Mat4();
    float* row = result->m;
    for (const Vec3& axis : {right, normalTo(back, right), back}) {
        row[0] = axis.x;
        row[4] = axis.y;
        row[8] = axis.z;
        row[12] = -axis.dot(eye);
        ++row;
    }
}

Mat4 Mat4::operator*(const Mat4& right) const {
    Mat4 product;
    for (int cell = 0; cell < 16; ++cell) {
        const float* row = m + cell % 4;
        const float* column = right.m + cell / 4 * 4;
        // As in the engine's SSE code, no product is fused with a sum.
        const float terms[] = {row[0] * column[0], row[4] * column[1], row[8] * column[2], row[12] * column[3]};
        product.m[cell] = (terms[0] + terms[1]) + (terms[2] + terms[3]);
    }
    return product;
}

void Mat4::transformVector(const Vec4& vector, Vec4* result) const {
    Mat4 column;
    column.m[0] = vector.x, column.m[1] = vector.y, column.m[2] = vector.z, column.m[3] = vector.w;
    column = *this * column;
    *result = Vec4(column.m[0], column.m[1], column.m[2], column.m[3]);
}

Mat4 Mat4::getInversed() const {
    const auto axis = [this](int at) { return Vec3(m[at % 3 * 4], m[at % 3 * 4 + 1], m[at % 3 * 4 + 2]); };
    Mat4 inverse;
    for (int at = 0; at < 3; ++at) {
        Vec3 row = axis(at + 1);
        row.cross(axis(at + 2));
        row = row / row.dot(axis(at));
        inverse.m[at] = row.x, inverse.m[at + 4] = row.y, inverse.m[at + 8] = row.z;
        inverse.m[at + 12] = -row.dot(Vec3(m[12], m[13], m[14]));
    }
    return inverse;
}

void Mat4::transformPoint(Vec3* point) const {
    const auto along = [=](const float* row) { return Vec3(row[0], row[4], row[8]).dot(*point) + row[12]; };
    *point = Vec3(along(m), along(m + 1), along(m + 2));
}

}  // namespace cocos2d
