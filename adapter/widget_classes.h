// Tells Rust when the `visit` of one of the engine's widgets does no more than ProtectedNode's.
#pragma once

#include "field_offsets.h"
#include "overriders.h"

#if CCRS_MOVES_ProtectedVisit && CCRS_WIDGETS_ARE_KNOWN && CCRS_READS_VTABLES
#include <typeinfo>

#include "ui/UIButton.h"
#include "ui/UIImageView.h"
#include "ui/UILayout.h"
#include "ui/UIText.h"
#include "ui/UITextBMFont.h"

// By its name, since any other use of the class would link it into games that have no widgets.
#define CCRS_IS_WIDGET(node, mangled) (strcmp(typeid(*node).name(), "N7cocos2d2ui" mangled "E") == 0)
#define CCRS_WIDGET_FLAG(Class, name) static_cast<uint16_t>(CCRS_TYPED(ui::Class, bool, name))

namespace ccrs_adapter {

// All zeros for any other class.
inline WidgetFlags widgetFlagsOf(cocos2d::Node* node) {
    const auto only = [](uint16_t flag) { return WidgetFlags{{flag, flag, flag}}; };
    if (CCRS_IS_WIDGET(node, "9ImageView")) return only(CCRS_WIDGET_FLAG(ImageView, _imageRendererAdaptDirty));
    if (CCRS_IS_WIDGET(node, "4Text")) return only(CCRS_WIDGET_FLAG(Text, _labelRendererAdaptDirty));
    if (CCRS_IS_WIDGET(node, "10TextBMFont")) return only(CCRS_WIDGET_FLAG(TextBMFont, _labelBMFontRendererAdaptDirty));
    if (CCRS_IS_WIDGET(node, "6Button")) {
        return {{CCRS_WIDGET_FLAG(Button, _normalTextureAdaptDirty),
                 CCRS_WIDGET_FLAG(Button, _pressedTextureAdaptDirty),
                 CCRS_WIDGET_FLAG(Button, _disabledTextureAdaptDirty)}};
    }
    if (CCRS_IS_WIDGET(node, "6Layout")) {
        const uint16_t clips = CCRS_WIDGET_FLAG(Layout, _clippingEnabled);
        return {{CCRS_WIDGET_FLAG(Layout, _doLayoutDirty), clips, clips}};
    }
    return {};
}

}  // namespace ccrs_adapter
#else
namespace ccrs_adapter {
inline WidgetFlags widgetFlagsOf(cocos2d::Node*) { return {}; }
}  // namespace ccrs_adapter
#endif
