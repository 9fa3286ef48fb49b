// Widgets that move their one renderer to their middle, in the first visit after their size has changed.
#pragma once

#include "ui/UIWidget.h"

#define STANDIN_RENDERED_WIDGET(Class, isDirty, ...)                                                     \
    class Class : public Widget {                                                                        \
    public:                                                                                              \
        CREATE_FUNC(Class)                                                                               \
        Class() { addProtectedChild(Node::create()); }                                                   \
        Node* getVirtualRenderer() { return _protectedChildren.at(0); }                                  \
        void setContentSize(const Size& size) override { Widget::setContentSize(size), isDirty = true; } \
                                                                                                         \
    protected:                                                                                           \
        void adaptRenderers() override {                                                                 \
            if (isDirty) getVirtualRenderer()->setPosition(_contentSize / 2), isDirty = false;           \
        }                                                                                                \
        bool isDirty = true;                                                                             \
        __VA_ARGS__                                                                                      \
    };

namespace cocos2d {
namespace ui {

STANDIN_RENDERED_WIDGET(ImageView, _imageRendererAdaptDirty, )
STANDIN_RENDERED_WIDGET(Text, _labelRendererAdaptDirty, )
STANDIN_RENDERED_WIDGET(TextBMFont, _labelBMFontRendererAdaptDirty, )
STANDIN_RENDERED_WIDGET(Button, _normalTextureAdaptDirty, bool _pressedTextureAdaptDirty = false,
                        _disabledTextureAdaptDirty = false;)

}  // namespace ui
}  // namespace cocos2d
