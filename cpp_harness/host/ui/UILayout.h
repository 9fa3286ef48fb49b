// A widget that may stack its children from the top down, and may clip them.
#pragma once

#include "base/CCDirector.h"
#include "ui/UIWidget.h"

namespace cocos2d {
namespace ui {

class Layout : public Widget {
public:
    enum class Type { ABSOLUTE, VERTICAL };
    enum class ClippingType { SCISSOR };

    CREATE_FUNC(Layout)
    void setLayoutType(Type type) { _layoutType = type, _doLayoutDirty = true; }
    void setClippingType(ClippingType) {}
    void setClippingEnabled(bool enabled) { _clippingEnabled = enabled; }

    // Clipping only pushes a matrix.
    void visit(Renderer* renderer, const Mat4& transform, uint32_t flags) override {
        if (!_visible) return;
        doLayout();
        if (_clippingEnabled) _director->pushMatrix(MATRIX_STACK_TYPE::MATRIX_STACK_MODELVIEW);
        Widget::visit(renderer, transform, flags);
        if (_clippingEnabled) _director->popMatrix(MATRIX_STACK_TYPE::MATRIX_STACK_MODELVIEW);
    }

protected:
    void doLayout() {
        if (!_doLayoutDirty) return;
        float top = _contentSize.height;
        for (Node* child : _children) {
            const float height = child->getContentSize().height;
            if (_layoutType == Type::VERTICAL) child->setPositionY((top -= height) + height / 2);
        }
        _doLayoutDirty = false;
    }

    Type _layoutType = Type::ABSOLUTE;
    bool _clippingEnabled = false, _doLayoutDirty = true;
};

}  // namespace ui
}  // namespace cocos2d
