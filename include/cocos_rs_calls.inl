// Generated from description/ by scripts/generate. Do not edit.
#include "cocos_rs_calls.h"

#if (defined(CCRS_ALL_CALLS)) \
    || defined(CCRS_CALL_Stage_has_file) \
    || defined(CCRS_CALL_Stage_read_file) \
    || defined(CCRS_CALL_Stage_add_search_path) \
    || defined(CCRS_CALL_Stage_writable_path) \
    || defined(CCRS_CALL_Stage_write_file)
#if !CCRS_HAS_CALLS
#error "cocos-rs: the crate makes the engine's calls for files, which need cocos2d-x 3.17 or 4.0"
#else
namespace cocos2d {
namespace ccrs_calls {
inline FileUtils* files() { return FileUtils::getInstance(); }
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_has_file)
CCRS_OFFER(Stage, has_file, Reader& in, Writer& out) {
    const auto name = in.take<std::string>();
    out.put<bool>(files()->isFileExist(name));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_read_file)
CCRS_OFFER(Stage, read_file, Reader& in, Writer& out) {
    const auto name = in.take<std::string>();
    if (!isFile(name)) return out.lack(name);
    out.put<std::string>(files()->getStringFromFile(name));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_add_search_path)
CCRS_OFFER(Stage, add_search_path, Reader& in, Writer&) {
    const auto folder = in.take<std::string>();
    const auto is_first = in.take<bool>();
    files()->addSearchPath(folder, is_first);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_writable_path)
CCRS_OFFER(Stage, writable_path, Reader&, Writer& out) {
    out.put<std::string>(files()->getWritablePath());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_write_file)
CCRS_OFFER(Stage, write_file, Reader& in, Writer& out) {
    const auto path = in.take<std::string>();
    const auto bytes = in.take<std::string>();
    if (!(files()->writeStringToFile(bytes, path))) return out.refuse("the file's folder must exist and be writable");
}
#endif
}  // namespace ccrs_calls
}  // namespace cocos2d
#endif
#endif

#if (defined(CCRS_ALL_CALLS)) \
    || defined(CCRS_CALL_Stage_visible_rect) \
    || defined(CCRS_CALL_Node_bounding_box)
#if !CCRS_HAS_CALLS
#error "cocos-rs: the crate makes the engine's calls for geometry, which need cocos2d-x 3.17 or 4.0"
#else
namespace cocos2d {
namespace ccrs_calls {
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_visible_rect)
CCRS_OFFER(Stage, visible_rect, Reader&, Writer& out) {
    out.put<Rect>(Rect(Director::getInstance()->getVisibleOrigin(), Director::getInstance()->getVisibleSize()));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_bounding_box)
CCRS_OFFER(Node, bounding_box, Reader& in, Writer& out) {
    const auto self = in.take<Node*>();
    out.put<Rect>(self->getBoundingBox());
}
#endif
}  // namespace ccrs_calls
}  // namespace cocos2d
#endif
#endif

#if (defined(CCRS_ALL_CALLS)) \
    || defined(CCRS_CALL_Node_set_text_align) \
    || defined(CCRS_CALL_Node_set_text_box) \
    || defined(CCRS_CALL_Node_set_text_color) \
    || defined(CCRS_CALL_Node_set_outline) \
    || defined(CCRS_CALL_Node_set_shadow) \
    || defined(CCRS_CALL_Node_set_max_line_width) \
    || defined(CCRS_CALL_Node_set_line_spacing) \
    || defined(CCRS_CALL_Node_set_glow)
#if !CCRS_HAS_CALLS
#error "cocos-rs: the crate makes the engine's calls for label styles, which need cocos2d-x 3.17 or 4.0"
#else
namespace cocos2d {
namespace ccrs_calls {
inline bool isBitmap(Label* label) { return label->getLabelType() == Label::LabelType::BMFONT || label->getLabelType() == Label::LabelType::CHARMAP; }
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_set_text_align)
CCRS_OFFER(Node, set_text_align, Reader& in, Writer& out) {
    const auto self = dynamic_cast<Label*>(in.take<Node*>());
    const auto across = in.take<int>();
    const auto down = in.take<int>();
    if (!(self)) return out.refuse("the node must be a label");
    self->setAlignment(static_cast<TextHAlignment>(across), static_cast<TextVAlignment>(down));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_set_text_box)
CCRS_OFFER(Node, set_text_box, Reader& in, Writer& out) {
    const auto self = dynamic_cast<Label*>(in.take<Node*>());
    const auto size = in.take<Size>();
    if (!(self)) return out.refuse("the node must be a label");
    self->setDimensions(size.width, size.height);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_set_text_color)
CCRS_OFFER(Node, set_text_color, Reader& in, Writer& out) {
    const auto self = dynamic_cast<Label*>(in.take<Node*>());
    const auto color = in.take<Color4B>();
    if (!(self)) return out.refuse("the node must be a label");
    if (!(!isBitmap(self))) return out.refuse("a bitmap font takes only the node's colour");
    self->setTextColor(color);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_set_outline)
CCRS_OFFER(Node, set_outline, Reader& in, Writer& out) {
    const auto self = dynamic_cast<Label*>(in.take<Node*>());
    const auto color = in.take<Color4B>();
    const auto width = in.take<int>();
    if (!(self)) return out.refuse("the node must be a label");
    if (!(!isBitmap(self))) return out.refuse("a bitmap font takes no outline");
    self->enableOutline(color, width);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_set_shadow)
CCRS_OFFER(Node, set_shadow, Reader& in, Writer& out) {
    const auto self = dynamic_cast<Label*>(in.take<Node*>());
    const auto color = in.take<Color4B>();
    const auto offset = in.take<Size>();
    if (!(self)) return out.refuse("the node must be a label");
    self->enableShadow(color, offset);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_set_max_line_width)
CCRS_OFFER(Node, set_max_line_width, Reader& in, Writer& out) {
    const auto self = dynamic_cast<Label*>(in.take<Node*>());
    const auto width = in.take<float>();
    if (!(self)) return out.refuse("the node must be a label");
    self->setMaxLineWidth(width);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_set_line_spacing)
CCRS_OFFER(Node, set_line_spacing, Reader& in, Writer& out) {
    const auto self = dynamic_cast<Label*>(in.take<Node*>());
    const auto spacing = in.take<float>();
    if (!(self)) return out.refuse("the node must be a label");
    self->setLineSpacing(spacing);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_set_glow)
CCRS_OFFER(Node, set_glow, Reader& in, Writer& out) {
    const auto self = dynamic_cast<Label*>(in.take<Node*>());
    const auto color = in.take<Color4B>();
    if (!(self)) return out.refuse("the node must be a label");
    self->enableGlow(color);
}
#endif
}  // namespace ccrs_calls
}  // namespace cocos2d
#endif
#endif

#if (defined(CCRS_ALL_CALLS)) \
    || defined(CCRS_CALL_Stage_create_bitmap_label)
#if !CCRS_HAS_CALLS
#error "cocos-rs: the crate makes the engine's calls for labels, which need cocos2d-x 3.17 or 4.0"
#else
namespace cocos2d {
namespace ccrs_calls {
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_bitmap_label)
CCRS_OFFER(Stage, create_bitmap_label, Reader& in, Writer& out) {
    const auto text = in.take<std::string>();
    const auto font = in.take<std::string>();
    if (!isFile(font)) return out.lack(font);
    out.putMade(Label::createWithBMFont(font, text));
}
#endif
}  // namespace ccrs_calls
}  // namespace cocos2d
#endif
#endif

#if (defined(CCRS_ALL_CALLS)) \
    || defined(CCRS_CALL_Menu_check) \
    || defined(CCRS_CALL_MenuItem_check) \
    || defined(CCRS_CALL_Stage_create_menu) \
    || defined(CCRS_CALL_Stage_create_label_item) \
    || defined(CCRS_CALL_Stage_create_sprite_item) \
    || defined(CCRS_CALL_Menu_align_vertically) \
    || defined(CCRS_CALL_Menu_align_horizontally) \
    || defined(CCRS_CALL_Menu_is_enabled) \
    || defined(CCRS_CALL_Menu_set_enabled) \
    || defined(CCRS_CALL_MenuItem_on_activate) \
    || defined(CCRS_CALL_MenuItem_is_enabled) \
    || defined(CCRS_CALL_MenuItem_set_enabled)
#if !CCRS_HAS_CALLS
#error "cocos-rs: the crate makes the engine's calls for menus, which need cocos2d-x 3.17 or 4.0"
#else
namespace cocos2d {
namespace ccrs_calls {
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Menu_check)
CCRS_OFFER(Menu, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<Menu*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Menu");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_MenuItem_check)
CCRS_OFFER(MenuItem, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<MenuItem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class MenuItem");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_menu)
CCRS_OFFER(Stage, create_menu, Reader&, Writer& out) {
    out.putMade(Menu::create());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_label_item)
CCRS_OFFER(Stage, create_label_item, Reader& in, Writer& out) {
    const auto label = in.take<Node*>();
    out.putMade(MenuItemLabel::create(label));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_sprite_item)
CCRS_OFFER(Stage, create_sprite_item, Reader& in, Writer& out) {
    const auto normal = in.take<Node*>();
    const auto selected = in.take<Node*>();
    out.putMade(MenuItemSprite::create(normal, selected));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Menu_align_vertically)
CCRS_OFFER(Menu, align_vertically, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<Menu*>(node); }(in.take<Node*>());
    const auto padding = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class Menu");
    self->alignItemsVerticallyWithPadding(padding);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Menu_align_horizontally)
CCRS_OFFER(Menu, align_horizontally, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<Menu*>(node); }(in.take<Node*>());
    const auto padding = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class Menu");
    self->alignItemsHorizontallyWithPadding(padding);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Menu_is_enabled)
CCRS_OFFER(Menu, is_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<Menu*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Menu");
    out.put<bool>(self->isEnabled());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Menu_set_enabled)
CCRS_OFFER(Menu, set_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<Menu*>(node); }(in.take<Node*>());
    const auto value = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class Menu");
    self->setEnabled(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_MenuItem_on_activate)
CCRS_OFFER(MenuItem, on_activate, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<MenuItem*>(node); }(in.take<Node*>());
    const auto hear = in.take<Listener<>>();
    if (!(self)) return out.refuse("the node must be of the class MenuItem");
    self->setCallback([hear](Ref*) { hear(); });
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_MenuItem_is_enabled)
CCRS_OFFER(MenuItem, is_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<MenuItem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class MenuItem");
    out.put<bool>(self->isEnabled());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_MenuItem_set_enabled)
CCRS_OFFER(MenuItem, set_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<MenuItem*>(node); }(in.take<Node*>());
    const auto value = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class MenuItem");
    self->setEnabled(value);
}
#endif
}  // namespace ccrs_calls
}  // namespace cocos2d
#endif
#endif

#if (defined(CCRS_ALL_CALLS)) \
    || defined(CCRS_CALL_Camera_check) \
    || defined(CCRS_CALL_ProgressTimer_check) \
    || defined(CCRS_CALL_Stage_create_layer) \
    || defined(CCRS_CALL_Stage_create_gradient) \
    || defined(CCRS_CALL_Stage_create_parallax) \
    || defined(CCRS_CALL_Stage_create_orthographic_camera) \
    || defined(CCRS_CALL_Stage_default_camera) \
    || defined(CCRS_CALL_Stage_language) \
    || defined(CCRS_CALL_Stage_open_url) \
    || defined(CCRS_CALL_Stage_create_progress_timer) \
    || defined(CCRS_CALL_Stage_create_motion_streak) \
    || defined(CCRS_CALL_Node_set_camera_mask) \
    || defined(CCRS_CALL_Node_set_ignores_anchor) \
    || defined(CCRS_CALL_Node_global_z_order) \
    || defined(CCRS_CALL_Node_set_global_z_order) \
    || defined(CCRS_CALL_Node_add_parallax_child) \
    || defined(CCRS_CALL_Camera_set_flag) \
    || defined(CCRS_CALL_Camera_set_depth) \
    || defined(CCRS_CALL_ProgressTimer_midpoint) \
    || defined(CCRS_CALL_ProgressTimer_set_midpoint) \
    || defined(CCRS_CALL_ProgressTimer_bar_change_rate) \
    || defined(CCRS_CALL_ProgressTimer_set_bar_change_rate) \
    || defined(CCRS_CALL_ProgressTimer_is_reverse_direction) \
    || defined(CCRS_CALL_ProgressTimer_set_reverse_direction)
#if !CCRS_HAS_CALLS
#error "cocos-rs: the crate makes the engine's calls for nodes, which need cocos2d-x 3.17 or 4.0"
#else
namespace cocos2d {
namespace ccrs_calls {
inline ProgressTimer* progressOf(Sprite* sprite, ProgressTimer::Type type) {
    ProgressTimer* timer = ProgressTimer::create(sprite);
    return timer->setType(type), timer;
}
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Camera_check)
CCRS_OFFER(Camera, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<Camera*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Camera");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ProgressTimer_check)
CCRS_OFFER(ProgressTimer, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ProgressTimer*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ProgressTimer");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_layer)
CCRS_OFFER(Stage, create_layer, Reader&, Writer& out) {
    out.putMade(Layer::create());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_gradient)
CCRS_OFFER(Stage, create_gradient, Reader& in, Writer& out) {
    const auto start = in.take<Color4B>();
    const auto end = in.take<Color4B>();
    const auto along = in.take<Vec2>();
    out.putMade(LayerGradient::create(start, end, along));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_parallax)
CCRS_OFFER(Stage, create_parallax, Reader&, Writer& out) {
    out.putMade(ParallaxNode::create());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_orthographic_camera)
CCRS_OFFER(Stage, create_orthographic_camera, Reader& in, Writer& out) {
    const auto size = in.take<Size>();
    const auto near_plane = in.take<float>();
    const auto far_plane = in.take<float>();
    out.putMade(Camera::createOrthographic(size.width, size.height, near_plane, far_plane));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_default_camera)
CCRS_OFFER(Stage, default_camera, Reader&, Writer& out) {
    out.put<Node*>(Director::getInstance()->getRunningScene() ? Camera::getDefaultCamera() : nullptr);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_language)
CCRS_OFFER(Stage, language, Reader&, Writer& out) {
    out.put<std::string>(Application::getInstance()->getCurrentLanguageCode());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_open_url)
CCRS_OFFER(Stage, open_url, Reader& in, Writer& out) {
    const auto url = in.take<std::string>();
    out.put<bool>(Application::getInstance()->openURL(url));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_progress_timer)
CCRS_OFFER(Stage, create_progress_timer, Reader& in, Writer& out) {
    const auto sprite = in.take<Node*>();
    const auto is_radial = in.take<bool>();
    if (!(dynamic_cast<Sprite*>(sprite))) return out.refuse("the node must be a sprite");
    out.putMade(progressOf(static_cast<Sprite*>(sprite), is_radial ? ProgressTimer::Type::RADIAL : ProgressTimer::Type::BAR));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_motion_streak)
CCRS_OFFER(Stage, create_motion_streak, Reader& in, Writer& out) {
    const auto fade = in.take<float>();
    const auto least_segment = in.take<float>();
    const auto stroke = in.take<float>();
    const auto color = in.take<Color3B>();
    const auto file = in.take<std::string>();
    if (!isFile(file)) return out.lack(file);
    if (!(Director::getInstance()->getTextureCache()->addImage(file))) return out.refuse("the file must be a picture");
    out.putMade(MotionStreak::create(fade, least_segment, stroke, color, file));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_set_camera_mask)
CCRS_OFFER(Node, set_camera_mask, Reader& in, Writer&) {
    const auto self = in.take<Node*>();
    const auto mask = in.take<uint32_t>();
    const auto reaches_children = in.take<bool>();
    self->setCameraMask(static_cast<unsigned short>(mask), reaches_children);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_set_ignores_anchor)
CCRS_OFFER(Node, set_ignores_anchor, Reader& in, Writer&) {
    const auto self = in.take<Node*>();
    const auto ignores = in.take<bool>();
    self->setIgnoreAnchorPointForPosition(ignores);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_global_z_order)
CCRS_OFFER(Node, global_z_order, Reader& in, Writer& out) {
    const auto self = in.take<Node*>();
    out.put<float>(self->getGlobalZOrder());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_set_global_z_order)
CCRS_OFFER(Node, set_global_z_order, Reader& in, Writer&) {
    const auto self = in.take<Node*>();
    const auto value = in.take<float>();
    self->setGlobalZOrder(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_add_parallax_child)
CCRS_OFFER(Node, add_parallax_child, Reader& in, Writer& out) {
    const auto self = dynamic_cast<ParallaxNode*>(in.take<Node*>());
    const auto child = in.take<Node*>();
    const auto ratio = in.take<Vec2>();
    const auto offset = in.take<Vec2>();
    if (!(self)) return out.refuse("the node must be a parallax node");
    self->addChild(child, child->getLocalZOrder(), ratio, offset);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Camera_set_flag)
CCRS_OFFER(Camera, set_flag, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<Camera*>(node); }(in.take<Node*>());
    const auto flag = in.take<uint32_t>();
    if (!(self)) return out.refuse("the node must be of the class Camera");
    self->setCameraFlag(static_cast<CameraFlag>(flag));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Camera_set_depth)
CCRS_OFFER(Camera, set_depth, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<Camera*>(node); }(in.take<Node*>());
    const auto depth = in.take<int>();
    if (!(self)) return out.refuse("the node must be of the class Camera");
    self->setDepth(static_cast<int8_t>(depth));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ProgressTimer_midpoint)
CCRS_OFFER(ProgressTimer, midpoint, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ProgressTimer*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ProgressTimer");
    out.put<Vec2>(self->getMidpoint());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ProgressTimer_set_midpoint)
CCRS_OFFER(ProgressTimer, set_midpoint, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ProgressTimer*>(node); }(in.take<Node*>());
    const auto value = in.take<Vec2>();
    if (!(self)) return out.refuse("the node must be of the class ProgressTimer");
    self->setMidpoint(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ProgressTimer_bar_change_rate)
CCRS_OFFER(ProgressTimer, bar_change_rate, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ProgressTimer*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ProgressTimer");
    out.put<Vec2>(self->getBarChangeRate());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ProgressTimer_set_bar_change_rate)
CCRS_OFFER(ProgressTimer, set_bar_change_rate, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ProgressTimer*>(node); }(in.take<Node*>());
    const auto value = in.take<Vec2>();
    if (!(self)) return out.refuse("the node must be of the class ProgressTimer");
    self->setBarChangeRate(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ProgressTimer_is_reverse_direction)
CCRS_OFFER(ProgressTimer, is_reverse_direction, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ProgressTimer*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ProgressTimer");
    out.put<bool>(self->isReverseDirection());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ProgressTimer_set_reverse_direction)
CCRS_OFFER(ProgressTimer, set_reverse_direction, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ProgressTimer*>(node); }(in.take<Node*>());
    const auto value = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class ProgressTimer");
    self->setReverseDirection(value);
}
#endif
}  // namespace ccrs_calls
}  // namespace cocos2d
#endif
#endif

#if (defined(CCRS_ALL_CALLS)) \
    || defined(CCRS_CALL_ParticleSystem_check) \
    || defined(CCRS_CALL_Stage_create_preset_particles) \
    || defined(CCRS_CALL_Stage_create_particles) \
    || defined(CCRS_CALL_ParticleSystem_stop) \
    || defined(CCRS_CALL_ParticleSystem_reset) \
    || defined(CCRS_CALL_ParticleSystem_is_active) \
    || defined(CCRS_CALL_ParticleSystem_particle_count) \
    || defined(CCRS_CALL_ParticleSystem_set_total_particles) \
    || defined(CCRS_CALL_ParticleSystem_set_texture) \
    || defined(CCRS_CALL_ParticleSystem_duration) \
    || defined(CCRS_CALL_ParticleSystem_set_duration) \
    || defined(CCRS_CALL_ParticleSystem_emission_rate) \
    || defined(CCRS_CALL_ParticleSystem_set_emission_rate) \
    || defined(CCRS_CALL_ParticleSystem_life) \
    || defined(CCRS_CALL_ParticleSystem_set_life) \
    || defined(CCRS_CALL_ParticleSystem_life_var) \
    || defined(CCRS_CALL_ParticleSystem_set_life_var) \
    || defined(CCRS_CALL_ParticleSystem_angle) \
    || defined(CCRS_CALL_ParticleSystem_set_angle) \
    || defined(CCRS_CALL_ParticleSystem_angle_var) \
    || defined(CCRS_CALL_ParticleSystem_set_angle_var) \
    || defined(CCRS_CALL_ParticleSystem_pos_var) \
    || defined(CCRS_CALL_ParticleSystem_set_pos_var) \
    || defined(CCRS_CALL_ParticleSystem_start_size) \
    || defined(CCRS_CALL_ParticleSystem_set_start_size) \
    || defined(CCRS_CALL_ParticleSystem_start_size_var) \
    || defined(CCRS_CALL_ParticleSystem_set_start_size_var) \
    || defined(CCRS_CALL_ParticleSystem_end_size) \
    || defined(CCRS_CALL_ParticleSystem_set_end_size) \
    || defined(CCRS_CALL_ParticleSystem_end_size_var) \
    || defined(CCRS_CALL_ParticleSystem_set_end_size_var) \
    || defined(CCRS_CALL_ParticleSystem_start_spin) \
    || defined(CCRS_CALL_ParticleSystem_set_start_spin) \
    || defined(CCRS_CALL_ParticleSystem_end_spin) \
    || defined(CCRS_CALL_ParticleSystem_set_end_spin) \
    || defined(CCRS_CALL_ParticleSystem_start_color) \
    || defined(CCRS_CALL_ParticleSystem_set_start_color) \
    || defined(CCRS_CALL_ParticleSystem_start_color_var) \
    || defined(CCRS_CALL_ParticleSystem_set_start_color_var) \
    || defined(CCRS_CALL_ParticleSystem_end_color) \
    || defined(CCRS_CALL_ParticleSystem_set_end_color) \
    || defined(CCRS_CALL_ParticleSystem_end_color_var) \
    || defined(CCRS_CALL_ParticleSystem_set_end_color_var) \
    || defined(CCRS_CALL_ParticleSystem_position_type) \
    || defined(CCRS_CALL_ParticleSystem_set_position_type) \
    || defined(CCRS_CALL_ParticleSystem_is_blend_additive) \
    || defined(CCRS_CALL_ParticleSystem_set_blend_additive) \
    || defined(CCRS_CALL_ParticleSystem_is_auto_remove_on_finish) \
    || defined(CCRS_CALL_ParticleSystem_set_auto_remove_on_finish) \
    || defined(CCRS_CALL_ParticleSystem_gravity) \
    || defined(CCRS_CALL_ParticleSystem_set_gravity) \
    || defined(CCRS_CALL_ParticleSystem_speed) \
    || defined(CCRS_CALL_ParticleSystem_set_speed) \
    || defined(CCRS_CALL_ParticleSystem_speed_var) \
    || defined(CCRS_CALL_ParticleSystem_set_speed_var) \
    || defined(CCRS_CALL_ParticleSystem_radial_accel) \
    || defined(CCRS_CALL_ParticleSystem_set_radial_accel) \
    || defined(CCRS_CALL_ParticleSystem_tangential_accel) \
    || defined(CCRS_CALL_ParticleSystem_set_tangential_accel) \
    || defined(CCRS_CALL_ParticleSystem_start_radius) \
    || defined(CCRS_CALL_ParticleSystem_set_start_radius) \
    || defined(CCRS_CALL_ParticleSystem_end_radius) \
    || defined(CCRS_CALL_ParticleSystem_set_end_radius) \
    || defined(CCRS_CALL_ParticleSystem_rotate_per_second) \
    || defined(CCRS_CALL_ParticleSystem_set_rotate_per_second)
#if !CCRS_HAS_CALLS
#error "cocos-rs: the crate makes the engine's calls for particles, which need cocos2d-x 3.17 or 4.0"
#else
namespace cocos2d {
namespace ccrs_calls {
template <class Preset>
ParticleSystem* preset() { return Preset::create(); }
using MakeParticles = ParticleSystem* (*)();
inline std::vector<MakeParticles> valuesOf(Type<MakeParticles>) { return {preset<ParticleFire>, preset<ParticleFireworks>, preset<ParticleSun>, preset<ParticleGalaxy>, preset<ParticleFlower>, preset<ParticleMeteor>, preset<ParticleSpiral>, preset<ParticleExplosion>, preset<ParticleSmoke>, preset<ParticleSnow>, preset<ParticleRain>}; }
inline MakeParticles take(Reader& in, Type<MakeParticles> type) { return valuesOf(type).at(in.take<uint32_t>()); }
inline void put(Writer& out, MakeParticles value) { out.put(indexOf(valuesOf(Type<MakeParticles>()), value)); }
inline std::vector<ParticleSystem::PositionType> valuesOf(Type<ParticleSystem::PositionType>) { return {ParticleSystem::PositionType::FREE, ParticleSystem::PositionType::RELATIVE, ParticleSystem::PositionType::GROUPED}; }
inline ParticleSystem::PositionType take(Reader& in, Type<ParticleSystem::PositionType> type) { return valuesOf(type).at(in.take<uint32_t>()); }
inline void put(Writer& out, ParticleSystem::PositionType value) { out.put(indexOf(valuesOf(Type<ParticleSystem::PositionType>()), value)); }
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_check)
CCRS_OFFER(ParticleSystem, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_preset_particles)
CCRS_OFFER(Stage, create_preset_particles, Reader& in, Writer& out) {
    const auto kind = in.take<MakeParticles>();
    out.putMade(kind());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_particles)
CCRS_OFFER(Stage, create_particles, Reader& in, Writer& out) {
    const auto plist = in.take<std::string>();
    if (!isFile(plist)) return out.lack(plist);
    if (!(FileUtils::getInstance()->getValueMapFromFile(plist).count("maxParticles"))) return out.refuse("the file must describe particles");
    out.putMade(ParticleSystemQuad::create(plist));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_stop)
CCRS_OFFER(ParticleSystem, stop, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->stopSystem();
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_reset)
CCRS_OFFER(ParticleSystem, reset, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->resetSystem();
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_is_active)
CCRS_OFFER(ParticleSystem, is_active, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<bool>(self->isActive());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_particle_count)
CCRS_OFFER(ParticleSystem, particle_count, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<uint32_t>(self->getParticleCount());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_total_particles)
CCRS_OFFER(ParticleSystem, set_total_particles, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto count = in.take<int>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setTotalParticles(count);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_texture)
CCRS_OFFER(ParticleSystem, set_texture, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto file = in.take<std::string>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    if (!isFile(file)) return out.lack(file);
    if (!(Director::getInstance()->getTextureCache()->addImage(file))) return out.refuse("the file must be a picture");
    self->setTexture(Director::getInstance()->getTextureCache()->addImage(file));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_duration)
CCRS_OFFER(ParticleSystem, duration, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<float>(self->getDuration());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_duration)
CCRS_OFFER(ParticleSystem, set_duration, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setDuration(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_emission_rate)
CCRS_OFFER(ParticleSystem, emission_rate, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<float>(self->getEmissionRate());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_emission_rate)
CCRS_OFFER(ParticleSystem, set_emission_rate, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setEmissionRate(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_life)
CCRS_OFFER(ParticleSystem, life, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<float>(self->getLife());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_life)
CCRS_OFFER(ParticleSystem, set_life, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setLife(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_life_var)
CCRS_OFFER(ParticleSystem, life_var, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<float>(self->getLifeVar());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_life_var)
CCRS_OFFER(ParticleSystem, set_life_var, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setLifeVar(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_angle)
CCRS_OFFER(ParticleSystem, angle, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<float>(self->getAngle());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_angle)
CCRS_OFFER(ParticleSystem, set_angle, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setAngle(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_angle_var)
CCRS_OFFER(ParticleSystem, angle_var, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<float>(self->getAngleVar());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_angle_var)
CCRS_OFFER(ParticleSystem, set_angle_var, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setAngleVar(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_pos_var)
CCRS_OFFER(ParticleSystem, pos_var, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<Vec2>(self->getPosVar());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_pos_var)
CCRS_OFFER(ParticleSystem, set_pos_var, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<Vec2>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setPosVar(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_start_size)
CCRS_OFFER(ParticleSystem, start_size, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<float>(self->getStartSize());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_start_size)
CCRS_OFFER(ParticleSystem, set_start_size, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setStartSize(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_start_size_var)
CCRS_OFFER(ParticleSystem, start_size_var, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<float>(self->getStartSizeVar());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_start_size_var)
CCRS_OFFER(ParticleSystem, set_start_size_var, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setStartSizeVar(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_end_size)
CCRS_OFFER(ParticleSystem, end_size, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<float>(self->getEndSize());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_end_size)
CCRS_OFFER(ParticleSystem, set_end_size, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setEndSize(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_end_size_var)
CCRS_OFFER(ParticleSystem, end_size_var, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<float>(self->getEndSizeVar());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_end_size_var)
CCRS_OFFER(ParticleSystem, set_end_size_var, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setEndSizeVar(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_start_spin)
CCRS_OFFER(ParticleSystem, start_spin, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<float>(self->getStartSpin());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_start_spin)
CCRS_OFFER(ParticleSystem, set_start_spin, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setStartSpin(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_end_spin)
CCRS_OFFER(ParticleSystem, end_spin, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<float>(self->getEndSpin());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_end_spin)
CCRS_OFFER(ParticleSystem, set_end_spin, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setEndSpin(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_start_color)
CCRS_OFFER(ParticleSystem, start_color, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<Color4F>(self->getStartColor());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_start_color)
CCRS_OFFER(ParticleSystem, set_start_color, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<Color4F>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setStartColor(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_start_color_var)
CCRS_OFFER(ParticleSystem, start_color_var, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<Color4F>(self->getStartColorVar());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_start_color_var)
CCRS_OFFER(ParticleSystem, set_start_color_var, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<Color4F>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setStartColorVar(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_end_color)
CCRS_OFFER(ParticleSystem, end_color, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<Color4F>(self->getEndColor());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_end_color)
CCRS_OFFER(ParticleSystem, set_end_color, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<Color4F>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setEndColor(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_end_color_var)
CCRS_OFFER(ParticleSystem, end_color_var, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<Color4F>(self->getEndColorVar());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_end_color_var)
CCRS_OFFER(ParticleSystem, set_end_color_var, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<Color4F>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setEndColorVar(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_position_type)
CCRS_OFFER(ParticleSystem, position_type, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<ParticleSystem::PositionType>(self->getPositionType());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_position_type)
CCRS_OFFER(ParticleSystem, set_position_type, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<ParticleSystem::PositionType>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setPositionType(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_is_blend_additive)
CCRS_OFFER(ParticleSystem, is_blend_additive, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<bool>(self->isBlendAdditive());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_blend_additive)
CCRS_OFFER(ParticleSystem, set_blend_additive, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setBlendAdditive(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_is_auto_remove_on_finish)
CCRS_OFFER(ParticleSystem, is_auto_remove_on_finish, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    out.put<bool>(self->isAutoRemoveOnFinish());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_auto_remove_on_finish)
CCRS_OFFER(ParticleSystem, set_auto_remove_on_finish, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    self->setAutoRemoveOnFinish(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_gravity)
CCRS_OFFER(ParticleSystem, gravity, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    if (!(self->getEmitterMode() == ParticleSystem::Mode::GRAVITY)) return out.refuse("the emitter must be in gravity mode");
    out.put<Vec2>(self->getGravity());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_gravity)
CCRS_OFFER(ParticleSystem, set_gravity, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<Vec2>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    if (!(self->getEmitterMode() == ParticleSystem::Mode::GRAVITY)) return out.refuse("the emitter must be in gravity mode");
    self->setGravity(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_speed)
CCRS_OFFER(ParticleSystem, speed, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    if (!(self->getEmitterMode() == ParticleSystem::Mode::GRAVITY)) return out.refuse("the emitter must be in gravity mode");
    out.put<float>(self->getSpeed());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_speed)
CCRS_OFFER(ParticleSystem, set_speed, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    if (!(self->getEmitterMode() == ParticleSystem::Mode::GRAVITY)) return out.refuse("the emitter must be in gravity mode");
    self->setSpeed(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_speed_var)
CCRS_OFFER(ParticleSystem, speed_var, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    if (!(self->getEmitterMode() == ParticleSystem::Mode::GRAVITY)) return out.refuse("the emitter must be in gravity mode");
    out.put<float>(self->getSpeedVar());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_speed_var)
CCRS_OFFER(ParticleSystem, set_speed_var, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    if (!(self->getEmitterMode() == ParticleSystem::Mode::GRAVITY)) return out.refuse("the emitter must be in gravity mode");
    self->setSpeedVar(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_radial_accel)
CCRS_OFFER(ParticleSystem, radial_accel, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    if (!(self->getEmitterMode() == ParticleSystem::Mode::GRAVITY)) return out.refuse("the emitter must be in gravity mode");
    out.put<float>(self->getRadialAccel());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_radial_accel)
CCRS_OFFER(ParticleSystem, set_radial_accel, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    if (!(self->getEmitterMode() == ParticleSystem::Mode::GRAVITY)) return out.refuse("the emitter must be in gravity mode");
    self->setRadialAccel(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_tangential_accel)
CCRS_OFFER(ParticleSystem, tangential_accel, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    if (!(self->getEmitterMode() == ParticleSystem::Mode::GRAVITY)) return out.refuse("the emitter must be in gravity mode");
    out.put<float>(self->getTangentialAccel());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_tangential_accel)
CCRS_OFFER(ParticleSystem, set_tangential_accel, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    if (!(self->getEmitterMode() == ParticleSystem::Mode::GRAVITY)) return out.refuse("the emitter must be in gravity mode");
    self->setTangentialAccel(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_start_radius)
CCRS_OFFER(ParticleSystem, start_radius, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    if (!(self->getEmitterMode() == ParticleSystem::Mode::RADIUS)) return out.refuse("the emitter must be in radius mode");
    out.put<float>(self->getStartRadius());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_start_radius)
CCRS_OFFER(ParticleSystem, set_start_radius, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    if (!(self->getEmitterMode() == ParticleSystem::Mode::RADIUS)) return out.refuse("the emitter must be in radius mode");
    self->setStartRadius(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_end_radius)
CCRS_OFFER(ParticleSystem, end_radius, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    if (!(self->getEmitterMode() == ParticleSystem::Mode::RADIUS)) return out.refuse("the emitter must be in radius mode");
    out.put<float>(self->getEndRadius());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_end_radius)
CCRS_OFFER(ParticleSystem, set_end_radius, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    if (!(self->getEmitterMode() == ParticleSystem::Mode::RADIUS)) return out.refuse("the emitter must be in radius mode");
    self->setEndRadius(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_rotate_per_second)
CCRS_OFFER(ParticleSystem, rotate_per_second, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    if (!(self->getEmitterMode() == ParticleSystem::Mode::RADIUS)) return out.refuse("the emitter must be in radius mode");
    out.put<float>(self->getRotatePerSecond());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ParticleSystem_set_rotate_per_second)
CCRS_OFFER(ParticleSystem, set_rotate_per_second, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ParticleSystem*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ParticleSystem");
    if (!(self->getEmitterMode() == ParticleSystem::Mode::RADIUS)) return out.refuse("the emitter must be in radius mode");
    self->setRotatePerSecond(value);
}
#endif
}  // namespace ccrs_calls
}  // namespace cocos2d
#endif
#endif

#if (defined(CCRS_ALL_CALLS) && CC_USE_PHYSICS) \
    || defined(CCRS_CALL_PhysicsWorld_check) \
    || defined(CCRS_CALL_PhysicsBody_check) \
    || defined(CCRS_CALL_Node_add_physics_world) \
    || defined(CCRS_CALL_Node_add_body) \
    || defined(CCRS_CALL_Node_add_circle_body) \
    || defined(CCRS_CALL_Node_add_box_body) \
    || defined(CCRS_CALL_Node_add_edge_box_body) \
    || defined(CCRS_CALL_Node_add_edge_segment_body) \
    || defined(CCRS_CALL_Node_add_polygon_body) \
    || defined(CCRS_CALL_Node_add_edge_chain_body) \
    || defined(CCRS_CALL_Node_on_contact) \
    || defined(CCRS_CALL_Node_on_pre_solve) \
    || defined(CCRS_CALL_Node_on_separate) \
    || defined(CCRS_CALL_PhysicsWorld_cast_ray) \
    || defined(CCRS_CALL_PhysicsWorld_nodes_in) \
    || defined(CCRS_CALL_PhysicsWorld_nodes_at) \
    || defined(CCRS_CALL_PhysicsWorld_gravity) \
    || defined(CCRS_CALL_PhysicsWorld_set_gravity) \
    || defined(CCRS_CALL_PhysicsWorld_speed) \
    || defined(CCRS_CALL_PhysicsWorld_set_speed) \
    || defined(CCRS_CALL_PhysicsWorld_substeps) \
    || defined(CCRS_CALL_PhysicsWorld_set_substeps) \
    || defined(CCRS_CALL_PhysicsWorld_fixed_update_rate) \
    || defined(CCRS_CALL_PhysicsWorld_set_fixed_update_rate) \
    || defined(CCRS_CALL_PhysicsWorld_debug_draw_mask) \
    || defined(CCRS_CALL_PhysicsWorld_set_debug_draw_mask) \
    || defined(CCRS_CALL_PhysicsBody_remove_body) \
    || defined(CCRS_CALL_PhysicsBody_add_circle) \
    || defined(CCRS_CALL_PhysicsBody_add_box) \
    || defined(CCRS_CALL_PhysicsBody_add_polygon) \
    || defined(CCRS_CALL_PhysicsBody_remove_shapes) \
    || defined(CCRS_CALL_PhysicsBody_set_sensor) \
    || defined(CCRS_CALL_PhysicsBody_apply_force) \
    || defined(CCRS_CALL_PhysicsBody_apply_impulse) \
    || defined(CCRS_CALL_PhysicsBody_apply_torque) \
    || defined(CCRS_CALL_PhysicsBody_reset_forces) \
    || defined(CCRS_CALL_PhysicsBody_set_gravity_enabled) \
    || defined(CCRS_CALL_PhysicsBody_set_rotation_enabled) \
    || defined(CCRS_CALL_PhysicsBody_is_resting) \
    || defined(CCRS_CALL_PhysicsBody_body_tag) \
    || defined(CCRS_CALL_PhysicsBody_set_body_tag) \
    || defined(CCRS_CALL_PhysicsBody_velocity) \
    || defined(CCRS_CALL_PhysicsBody_set_velocity) \
    || defined(CCRS_CALL_PhysicsBody_angular_velocity) \
    || defined(CCRS_CALL_PhysicsBody_set_angular_velocity) \
    || defined(CCRS_CALL_PhysicsBody_velocity_limit) \
    || defined(CCRS_CALL_PhysicsBody_set_velocity_limit) \
    || defined(CCRS_CALL_PhysicsBody_mass) \
    || defined(CCRS_CALL_PhysicsBody_set_mass) \
    || defined(CCRS_CALL_PhysicsBody_moment) \
    || defined(CCRS_CALL_PhysicsBody_set_moment) \
    || defined(CCRS_CALL_PhysicsBody_linear_damping) \
    || defined(CCRS_CALL_PhysicsBody_set_linear_damping) \
    || defined(CCRS_CALL_PhysicsBody_angular_damping) \
    || defined(CCRS_CALL_PhysicsBody_set_angular_damping) \
    || defined(CCRS_CALL_PhysicsBody_position_offset) \
    || defined(CCRS_CALL_PhysicsBody_set_position_offset) \
    || defined(CCRS_CALL_PhysicsBody_rotation_offset) \
    || defined(CCRS_CALL_PhysicsBody_set_rotation_offset) \
    || defined(CCRS_CALL_PhysicsBody_category_bitmask) \
    || defined(CCRS_CALL_PhysicsBody_set_category_bitmask) \
    || defined(CCRS_CALL_PhysicsBody_contact_test_bitmask) \
    || defined(CCRS_CALL_PhysicsBody_set_contact_test_bitmask) \
    || defined(CCRS_CALL_PhysicsBody_collision_bitmask) \
    || defined(CCRS_CALL_PhysicsBody_set_collision_bitmask) \
    || defined(CCRS_CALL_PhysicsBody_group) \
    || defined(CCRS_CALL_PhysicsBody_set_group) \
    || defined(CCRS_CALL_PhysicsBody_is_dynamic) \
    || defined(CCRS_CALL_PhysicsBody_set_dynamic) \
    || defined(CCRS_CALL_PhysicsBody_is_enabled) \
    || defined(CCRS_CALL_PhysicsBody_set_enabled) \
    || defined(CCRS_CALL_PhysicsBody_add_fixed_joint) \
    || defined(CCRS_CALL_PhysicsBody_add_pin_joint) \
    || defined(CCRS_CALL_PhysicsBody_add_distance_joint) \
    || defined(CCRS_CALL_PhysicsBody_add_limit_joint) \
    || defined(CCRS_CALL_PhysicsBody_add_spring_joint) \
    || defined(CCRS_CALL_PhysicsBody_add_groove_joint) \
    || defined(CCRS_CALL_PhysicsBody_add_rotary_spring_joint) \
    || defined(CCRS_CALL_PhysicsBody_add_rotary_limit_joint) \
    || defined(CCRS_CALL_PhysicsBody_add_ratchet_joint) \
    || defined(CCRS_CALL_PhysicsBody_add_gear_joint) \
    || defined(CCRS_CALL_PhysicsBody_add_motor_joint) \
    || defined(CCRS_CALL_PhysicsBody_remove_joint) \
    || defined(CCRS_CALL_PhysicsBody_set_joint_collides) \
    || defined(CCRS_CALL_PhysicsBody_set_joint_max_force)
#if !CCRS_HAS_CALLS
#error "cocos-rs: the crate makes the engine's calls for physics, which need cocos2d-x 3.17 or 4.0"
#elif !(CC_USE_PHYSICS)
#error "cocos-rs: the crate makes calls that need physics, which this build of the engine leaves out"
#else
namespace cocos2d {
namespace ccrs_calls {
struct SceneWithPhysics : Scene {
    static bool init(Scene* scene) { return (scene->*&SceneWithPhysics::initWithPhysics)(); }
};
inline PhysicsWorld* worldOf(Node* node) {
    Scene* scene = dynamic_cast<Scene*>(node) ? static_cast<Scene*>(node) : node->getScene();
    return scene ? scene->getPhysicsWorld() : nullptr;
}
inline Node* giveBody(Node* node, PhysicsBody* body) { return body && node->addComponent(body) ? node : nullptr; }
inline Node* nodeOf(PhysicsShape* shape) { return shape && shape->getBody() ? shape->getBody()->getNode() : nullptr; }
// The engine's listener answers true for the stages of a contact that it has no function for, over other listeners' answers.
struct Contacts : EventListenerPhysicsContact {
    using Stage = PhysicsContact::EventCode;
    template <class Callback, class Function>
    static void hear(Node* node, Stage stage, Callback EventListenerPhysicsContact::*callback, const Function& function) {
        Contacts* listener = new Contacts();
        listener->init(), listener->autorelease(), listener->*callback = function;
        const std::function<void(Event*)> hearAll = listener->_onEvent;
        listener->_onEvent = [=](Event* event) { if (static_cast<PhysicsContact*>(event)->getEventCode() == stage) hearAll(event); };
        node->getEventDispatcher()->addEventListenerWithSceneGraphPriority(listener, node);
    }
};
inline bool join(PhysicsWorld* world, PhysicsJoint* joint, int tag) {
    return joint && (joint->setTag(tag), world->addJoint(joint), true);
}
inline PhysicsJoint* jointOf(PhysicsBody* body, int tag) {
    for (PhysicsJoint* joint : body->getJoints())
        if (joint->getTag() == tag) return joint;
    return nullptr;
}
inline std::vector<PhysicsRayCastInfo> castRay(PhysicsWorld* world, const Vec2& from, const Vec2& to) {
    std::vector<PhysicsRayCastInfo> hits;
    world->rayCast([&](PhysicsWorld&, const PhysicsRayCastInfo& hit, void*) { return hits.push_back(hit), true; }, from, to, nullptr);
    std::stable_sort(hits.begin(), hits.end(), [](const PhysicsRayCastInfo& a, const PhysicsRayCastInfo& b) { return a.fraction < b.fraction; });
    return hits;
}
template <class Query, class Place>
std::vector<Node*> query(PhysicsWorld* world, Query ask, const Place& place) {
    std::vector<Node*> nodes;
    (world->*ask)([&](PhysicsWorld&, PhysicsShape& shape, void*) { return nodeOf(&shape) ? nodes.push_back(nodeOf(&shape)), true : true; }, place, nullptr);
    return nodes;
}
inline PhysicsMaterial take(Reader& in, Type<PhysicsMaterial>) {
    const auto density = in.take<float>();
    const auto restitution = in.take<float>();
    const auto friction = in.take<float>();
    return PhysicsMaterial(density, restitution, friction);
}
inline void put(Writer& out, PhysicsContact* const& it) {
    out.put<Node*>(nodeOf(it->getShapeA()));
    out.put<Node*>(nodeOf(it->getShapeB()));
    out.put<Vec2>(it->getContactData() ? it->getContactData()->normal : Vec2::ZERO);
    out.put<Vec2>(it->getContactData() && it->getContactData()->count ? it->getContactData()->points[0] : Vec2::ZERO);
}
inline void put(Writer& out, PhysicsRayCastInfo const& it) {
    out.put<Node*>(nodeOf(it.shape));
    out.put<Vec2>(it.contact);
    out.put<Vec2>(it.normal);
    out.put<float>(it.fraction);
}
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsWorld_check)
CCRS_OFFER(PhysicsWorld, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return worldOf(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be in a scene that has a physics world");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_check)
CCRS_OFFER(PhysicsBody, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_add_physics_world)
CCRS_OFFER(Node, add_physics_world, Reader& in, Writer& out) {
    const auto self = dynamic_cast<Scene*>(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be a scene");
    if (!(!self->getPhysicsWorld())) return out.refuse("the scene must not have a physics world yet");
    out.putMade(SceneWithPhysics::init(self) ? self : nullptr);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_add_body)
CCRS_OFFER(Node, add_body, Reader& in, Writer& out) {
    const auto self = in.take<Node*>();
    if (!(!self->getPhysicsBody())) return out.refuse("the node must not have a body yet");
    if (!(!self->getScene() || worldOf(self))) return out.refuse("the node's scene must have a physics world");
    out.putMade(giveBody(self, PhysicsBody::create()));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_add_circle_body)
CCRS_OFFER(Node, add_circle_body, Reader& in, Writer& out) {
    const auto self = in.take<Node*>();
    const auto radius = in.take<float>();
    const auto material = in.take<PhysicsMaterial>();
    if (!(!self->getPhysicsBody())) return out.refuse("the node must not have a body yet");
    if (!(!self->getScene() || worldOf(self))) return out.refuse("the node's scene must have a physics world");
    out.putMade(giveBody(self, PhysicsBody::createCircle(radius, material)));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_add_box_body)
CCRS_OFFER(Node, add_box_body, Reader& in, Writer& out) {
    const auto self = in.take<Node*>();
    const auto size = in.take<Size>();
    const auto material = in.take<PhysicsMaterial>();
    if (!(!self->getPhysicsBody())) return out.refuse("the node must not have a body yet");
    if (!(!self->getScene() || worldOf(self))) return out.refuse("the node's scene must have a physics world");
    out.putMade(giveBody(self, PhysicsBody::createBox(size, material)));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_add_edge_box_body)
CCRS_OFFER(Node, add_edge_box_body, Reader& in, Writer& out) {
    const auto self = in.take<Node*>();
    const auto size = in.take<Size>();
    const auto material = in.take<PhysicsMaterial>();
    const auto border = in.take<float>();
    if (!(!self->getPhysicsBody())) return out.refuse("the node must not have a body yet");
    if (!(!self->getScene() || worldOf(self))) return out.refuse("the node's scene must have a physics world");
    out.putMade(giveBody(self, PhysicsBody::createEdgeBox(size, material, border)));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_add_edge_segment_body)
CCRS_OFFER(Node, add_edge_segment_body, Reader& in, Writer& out) {
    const auto self = in.take<Node*>();
    const auto from = in.take<Vec2>();
    const auto to = in.take<Vec2>();
    const auto material = in.take<PhysicsMaterial>();
    const auto border = in.take<float>();
    if (!(!self->getPhysicsBody())) return out.refuse("the node must not have a body yet");
    if (!(!self->getScene() || worldOf(self))) return out.refuse("the node's scene must have a physics world");
    out.putMade(giveBody(self, PhysicsBody::createEdgeSegment(from, to, material, border)));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_add_polygon_body)
CCRS_OFFER(Node, add_polygon_body, Reader& in, Writer& out) {
    const auto self = in.take<Node*>();
    const auto points = in.take<std::vector<Vec2>>();
    const auto material = in.take<PhysicsMaterial>();
    if (!(!self->getPhysicsBody())) return out.refuse("the node must not have a body yet");
    if (!(!self->getScene() || worldOf(self))) return out.refuse("the node's scene must have a physics world");
    out.putMade(giveBody(self, PhysicsBody::createPolygon(points.data(), countOf(points), material)));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_add_edge_chain_body)
CCRS_OFFER(Node, add_edge_chain_body, Reader& in, Writer& out) {
    const auto self = in.take<Node*>();
    const auto points = in.take<std::vector<Vec2>>();
    const auto material = in.take<PhysicsMaterial>();
    const auto border = in.take<float>();
    if (!(!self->getPhysicsBody())) return out.refuse("the node must not have a body yet");
    if (!(!self->getScene() || worldOf(self))) return out.refuse("the node's scene must have a physics world");
    out.putMade(giveBody(self, PhysicsBody::createEdgeChain(points.data(), countOf(points), material, border)));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_on_contact)
CCRS_OFFER(Node, on_contact, Reader& in, Writer&) {
    const auto self = in.take<Node*>();
    const auto hear = in.take<Listener<PhysicsContact*>>();
    Contacts::hear(self, Contacts::Stage::BEGIN, &Contacts::onContactBegin, [hear](PhysicsContact& contact) { return hear(&contact); });
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_on_pre_solve)
CCRS_OFFER(Node, on_pre_solve, Reader& in, Writer&) {
    const auto self = in.take<Node*>();
    const auto hear = in.take<Listener<PhysicsContact*>>();
    Contacts::hear(self, Contacts::Stage::PRESOLVE, &Contacts::onContactPreSolve, [hear](PhysicsContact& contact, PhysicsContactPreSolve&) { return hear(&contact); });
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_on_separate)
CCRS_OFFER(Node, on_separate, Reader& in, Writer&) {
    const auto self = in.take<Node*>();
    const auto hear = in.take<Listener<PhysicsContact*>>();
    Contacts::hear(self, Contacts::Stage::SEPARATE, &Contacts::onContactSeparate, [hear](PhysicsContact& contact) { hear(&contact); });
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsWorld_cast_ray)
CCRS_OFFER(PhysicsWorld, cast_ray, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return worldOf(node); }(in.take<Node*>());
    const auto from = in.take<Vec2>();
    const auto to = in.take<Vec2>();
    if (!(self)) return out.refuse("the node must be in a scene that has a physics world");
    out.put<std::vector<PhysicsRayCastInfo>>(castRay(self, from, to));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsWorld_nodes_in)
CCRS_OFFER(PhysicsWorld, nodes_in, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return worldOf(node); }(in.take<Node*>());
    const auto rect = in.take<Rect>();
    if (!(self)) return out.refuse("the node must be in a scene that has a physics world");
    out.put<std::vector<Node*>>(query(self, &PhysicsWorld::queryRect, rect));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsWorld_nodes_at)
CCRS_OFFER(PhysicsWorld, nodes_at, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return worldOf(node); }(in.take<Node*>());
    const auto point = in.take<Vec2>();
    if (!(self)) return out.refuse("the node must be in a scene that has a physics world");
    out.put<std::vector<Node*>>(query(self, &PhysicsWorld::queryPoint, point));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsWorld_gravity)
CCRS_OFFER(PhysicsWorld, gravity, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return worldOf(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be in a scene that has a physics world");
    out.put<Vec2>(self->getGravity());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsWorld_set_gravity)
CCRS_OFFER(PhysicsWorld, set_gravity, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return worldOf(node); }(in.take<Node*>());
    const auto value = in.take<Vec2>();
    if (!(self)) return out.refuse("the node must be in a scene that has a physics world");
    self->setGravity(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsWorld_speed)
CCRS_OFFER(PhysicsWorld, speed, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return worldOf(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be in a scene that has a physics world");
    out.put<float>(self->getSpeed());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsWorld_set_speed)
CCRS_OFFER(PhysicsWorld, set_speed, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return worldOf(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be in a scene that has a physics world");
    self->setSpeed(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsWorld_substeps)
CCRS_OFFER(PhysicsWorld, substeps, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return worldOf(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be in a scene that has a physics world");
    out.put<int>(self->getSubsteps());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsWorld_set_substeps)
CCRS_OFFER(PhysicsWorld, set_substeps, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return worldOf(node); }(in.take<Node*>());
    const auto value = in.take<int>();
    if (!(self)) return out.refuse("the node must be in a scene that has a physics world");
    self->setSubsteps(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsWorld_fixed_update_rate)
CCRS_OFFER(PhysicsWorld, fixed_update_rate, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return worldOf(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be in a scene that has a physics world");
    out.put<int>(self->getFixedUpdateRate());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsWorld_set_fixed_update_rate)
CCRS_OFFER(PhysicsWorld, set_fixed_update_rate, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return worldOf(node); }(in.take<Node*>());
    const auto value = in.take<int>();
    if (!(self)) return out.refuse("the node must be in a scene that has a physics world");
    self->setFixedUpdateRate(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsWorld_debug_draw_mask)
CCRS_OFFER(PhysicsWorld, debug_draw_mask, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return worldOf(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be in a scene that has a physics world");
    out.put<int>(self->getDebugDrawMask());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsWorld_set_debug_draw_mask)
CCRS_OFFER(PhysicsWorld, set_debug_draw_mask, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return worldOf(node); }(in.take<Node*>());
    const auto value = in.take<int>();
    if (!(self)) return out.refuse("the node must be in a scene that has a physics world");
    self->setDebugDrawMask(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_remove_body)
CCRS_OFFER(PhysicsBody, remove_body, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->getNode()->removeComponent(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_add_circle)
CCRS_OFFER(PhysicsBody, add_circle, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto radius = in.take<float>();
    const auto material = in.take<PhysicsMaterial>();
    const auto offset = in.take<Vec2>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->addShape(PhysicsShapeCircle::create(radius, material, offset));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_add_box)
CCRS_OFFER(PhysicsBody, add_box, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto size = in.take<Size>();
    const auto material = in.take<PhysicsMaterial>();
    const auto offset = in.take<Vec2>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->addShape(PhysicsShapeBox::create(size, material, offset));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_add_polygon)
CCRS_OFFER(PhysicsBody, add_polygon, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto points = in.take<std::vector<Vec2>>();
    const auto material = in.take<PhysicsMaterial>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->addShape(PhysicsShapePolygon::create(points.data(), countOf(points), material));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_remove_shapes)
CCRS_OFFER(PhysicsBody, remove_shapes, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->removeAllShapes();
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_sensor)
CCRS_OFFER(PhysicsBody, set_sensor, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto is_sensor = in.take<bool>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    for (PhysicsShape* shape : self->getShapes()) shape->setSensor(is_sensor);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_apply_force)
CCRS_OFFER(PhysicsBody, apply_force, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto force = in.take<Vec2>();
    const auto offset = in.take<Vec2>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->applyForce(force, offset);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_apply_impulse)
CCRS_OFFER(PhysicsBody, apply_impulse, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto impulse = in.take<Vec2>();
    const auto offset = in.take<Vec2>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->applyImpulse(impulse, offset);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_apply_torque)
CCRS_OFFER(PhysicsBody, apply_torque, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto torque = in.take<float>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->applyTorque(torque);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_reset_forces)
CCRS_OFFER(PhysicsBody, reset_forces, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->resetForces();
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_gravity_enabled)
CCRS_OFFER(PhysicsBody, set_gravity_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto is_enabled = in.take<bool>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->setGravityEnable(is_enabled);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_rotation_enabled)
CCRS_OFFER(PhysicsBody, set_rotation_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto is_enabled = in.take<bool>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->setRotationEnable(is_enabled);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_is_resting)
CCRS_OFFER(PhysicsBody, is_resting, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    out.put<bool>(self->isResting());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_body_tag)
CCRS_OFFER(PhysicsBody, body_tag, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    out.put<int>(self->getTag());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_body_tag)
CCRS_OFFER(PhysicsBody, set_body_tag, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto tag = in.take<int>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->setTag(tag);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_velocity)
CCRS_OFFER(PhysicsBody, velocity, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    out.put<Vec2>(self->getVelocity());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_velocity)
CCRS_OFFER(PhysicsBody, set_velocity, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto value = in.take<Vec2>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->setVelocity(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_angular_velocity)
CCRS_OFFER(PhysicsBody, angular_velocity, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    out.put<float>(self->getAngularVelocity());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_angular_velocity)
CCRS_OFFER(PhysicsBody, set_angular_velocity, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->setAngularVelocity(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_velocity_limit)
CCRS_OFFER(PhysicsBody, velocity_limit, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    out.put<float>(self->getVelocityLimit());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_velocity_limit)
CCRS_OFFER(PhysicsBody, set_velocity_limit, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->setVelocityLimit(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_mass)
CCRS_OFFER(PhysicsBody, mass, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    out.put<float>(self->getMass());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_mass)
CCRS_OFFER(PhysicsBody, set_mass, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->setMass(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_moment)
CCRS_OFFER(PhysicsBody, moment, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    out.put<float>(self->getMoment());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_moment)
CCRS_OFFER(PhysicsBody, set_moment, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->setMoment(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_linear_damping)
CCRS_OFFER(PhysicsBody, linear_damping, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    out.put<float>(self->getLinearDamping());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_linear_damping)
CCRS_OFFER(PhysicsBody, set_linear_damping, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->setLinearDamping(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_angular_damping)
CCRS_OFFER(PhysicsBody, angular_damping, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    out.put<float>(self->getAngularDamping());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_angular_damping)
CCRS_OFFER(PhysicsBody, set_angular_damping, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->setAngularDamping(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_position_offset)
CCRS_OFFER(PhysicsBody, position_offset, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    out.put<Vec2>(self->getPositionOffset());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_position_offset)
CCRS_OFFER(PhysicsBody, set_position_offset, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto value = in.take<Vec2>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->setPositionOffset(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_rotation_offset)
CCRS_OFFER(PhysicsBody, rotation_offset, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    out.put<float>(self->getRotationOffset());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_rotation_offset)
CCRS_OFFER(PhysicsBody, set_rotation_offset, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->setRotationOffset(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_category_bitmask)
CCRS_OFFER(PhysicsBody, category_bitmask, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    out.put<uint32_t>(self->getCategoryBitmask());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_category_bitmask)
CCRS_OFFER(PhysicsBody, set_category_bitmask, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto value = in.take<uint32_t>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->setCategoryBitmask(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_contact_test_bitmask)
CCRS_OFFER(PhysicsBody, contact_test_bitmask, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    out.put<uint32_t>(self->getContactTestBitmask());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_contact_test_bitmask)
CCRS_OFFER(PhysicsBody, set_contact_test_bitmask, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto value = in.take<uint32_t>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->setContactTestBitmask(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_collision_bitmask)
CCRS_OFFER(PhysicsBody, collision_bitmask, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    out.put<uint32_t>(self->getCollisionBitmask());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_collision_bitmask)
CCRS_OFFER(PhysicsBody, set_collision_bitmask, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto value = in.take<uint32_t>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->setCollisionBitmask(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_group)
CCRS_OFFER(PhysicsBody, group, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    out.put<int>(self->getGroup());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_group)
CCRS_OFFER(PhysicsBody, set_group, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto value = in.take<int>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->setGroup(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_is_dynamic)
CCRS_OFFER(PhysicsBody, is_dynamic, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    out.put<bool>(self->isDynamic());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_dynamic)
CCRS_OFFER(PhysicsBody, set_dynamic, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto value = in.take<bool>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->setDynamic(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_is_enabled)
CCRS_OFFER(PhysicsBody, is_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one with a physics body");
    out.put<bool>(self->isEnabled());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_enabled)
CCRS_OFFER(PhysicsBody, set_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto value = in.take<bool>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    self->setEnabled(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_add_fixed_joint)
CCRS_OFFER(PhysicsBody, add_fixed_joint, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto other = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto tag = in.take<int>();
    const auto pivot = in.take<Vec2>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    if (!(other)) return out.refuse("the node must be one with a physics body");
    if (!(other != self && worldOf(self->getNode()) && worldOf(self->getNode()) == worldOf(other->getNode()))) return out.refuse("the two bodies must differ, and be in one scene");
    if (!(join(worldOf(self->getNode()), PhysicsJointFixed::construct(self, other, pivot), tag))) return out.refuse("the engine must be able to make the joint");
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_add_pin_joint)
CCRS_OFFER(PhysicsBody, add_pin_joint, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto other = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto tag = in.take<int>();
    const auto pivot = in.take<Vec2>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    if (!(other)) return out.refuse("the node must be one with a physics body");
    if (!(other != self && worldOf(self->getNode()) && worldOf(self->getNode()) == worldOf(other->getNode()))) return out.refuse("the two bodies must differ, and be in one scene");
    if (!(join(worldOf(self->getNode()), PhysicsJointPin::construct(self, other, pivot), tag))) return out.refuse("the engine must be able to make the joint");
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_add_distance_joint)
CCRS_OFFER(PhysicsBody, add_distance_joint, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto other = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto tag = in.take<int>();
    const auto anchor = in.take<Vec2>();
    const auto other_anchor = in.take<Vec2>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    if (!(other)) return out.refuse("the node must be one with a physics body");
    if (!(other != self && worldOf(self->getNode()) && worldOf(self->getNode()) == worldOf(other->getNode()))) return out.refuse("the two bodies must differ, and be in one scene");
    if (!(join(worldOf(self->getNode()), PhysicsJointDistance::construct(self, other, anchor, other_anchor), tag))) return out.refuse("the engine must be able to make the joint");
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_add_limit_joint)
CCRS_OFFER(PhysicsBody, add_limit_joint, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto other = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto tag = in.take<int>();
    const auto anchor = in.take<Vec2>();
    const auto other_anchor = in.take<Vec2>();
    const auto least = in.take<float>();
    const auto most = in.take<float>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    if (!(other)) return out.refuse("the node must be one with a physics body");
    if (!(other != self && worldOf(self->getNode()) && worldOf(self->getNode()) == worldOf(other->getNode()))) return out.refuse("the two bodies must differ, and be in one scene");
    if (!(join(worldOf(self->getNode()), PhysicsJointLimit::construct(self, other, anchor, other_anchor, least, most), tag))) return out.refuse("the engine must be able to make the joint");
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_add_spring_joint)
CCRS_OFFER(PhysicsBody, add_spring_joint, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto other = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto tag = in.take<int>();
    const auto anchor = in.take<Vec2>();
    const auto other_anchor = in.take<Vec2>();
    const auto stiffness = in.take<float>();
    const auto damping = in.take<float>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    if (!(other)) return out.refuse("the node must be one with a physics body");
    if (!(other != self && worldOf(self->getNode()) && worldOf(self->getNode()) == worldOf(other->getNode()))) return out.refuse("the two bodies must differ, and be in one scene");
    if (!(join(worldOf(self->getNode()), PhysicsJointSpring::construct(self, other, anchor, other_anchor, stiffness, damping), tag))) return out.refuse("the engine must be able to make the joint");
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_add_groove_joint)
CCRS_OFFER(PhysicsBody, add_groove_joint, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto other = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto tag = in.take<int>();
    const auto from = in.take<Vec2>();
    const auto to = in.take<Vec2>();
    const auto other_anchor = in.take<Vec2>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    if (!(other)) return out.refuse("the node must be one with a physics body");
    if (!(other != self && worldOf(self->getNode()) && worldOf(self->getNode()) == worldOf(other->getNode()))) return out.refuse("the two bodies must differ, and be in one scene");
    if (!(join(worldOf(self->getNode()), PhysicsJointGroove::construct(self, other, from, to, other_anchor), tag))) return out.refuse("the engine must be able to make the joint");
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_add_rotary_spring_joint)
CCRS_OFFER(PhysicsBody, add_rotary_spring_joint, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto other = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto tag = in.take<int>();
    const auto stiffness = in.take<float>();
    const auto damping = in.take<float>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    if (!(other)) return out.refuse("the node must be one with a physics body");
    if (!(other != self && worldOf(self->getNode()) && worldOf(self->getNode()) == worldOf(other->getNode()))) return out.refuse("the two bodies must differ, and be in one scene");
    if (!(join(worldOf(self->getNode()), PhysicsJointRotarySpring::construct(self, other, stiffness, damping), tag))) return out.refuse("the engine must be able to make the joint");
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_add_rotary_limit_joint)
CCRS_OFFER(PhysicsBody, add_rotary_limit_joint, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto other = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto tag = in.take<int>();
    const auto least = in.take<float>();
    const auto most = in.take<float>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    if (!(other)) return out.refuse("the node must be one with a physics body");
    if (!(other != self && worldOf(self->getNode()) && worldOf(self->getNode()) == worldOf(other->getNode()))) return out.refuse("the two bodies must differ, and be in one scene");
    if (!(join(worldOf(self->getNode()), PhysicsJointRotaryLimit::construct(self, other, least, most), tag))) return out.refuse("the engine must be able to make the joint");
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_add_ratchet_joint)
CCRS_OFFER(PhysicsBody, add_ratchet_joint, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto other = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto tag = in.take<int>();
    const auto phase = in.take<float>();
    const auto ratchet = in.take<float>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    if (!(other)) return out.refuse("the node must be one with a physics body");
    if (!(other != self && worldOf(self->getNode()) && worldOf(self->getNode()) == worldOf(other->getNode()))) return out.refuse("the two bodies must differ, and be in one scene");
    if (!(join(worldOf(self->getNode()), PhysicsJointRatchet::construct(self, other, phase, ratchet), tag))) return out.refuse("the engine must be able to make the joint");
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_add_gear_joint)
CCRS_OFFER(PhysicsBody, add_gear_joint, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto other = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto tag = in.take<int>();
    const auto phase = in.take<float>();
    const auto ratio = in.take<float>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    if (!(other)) return out.refuse("the node must be one with a physics body");
    if (!(other != self && worldOf(self->getNode()) && worldOf(self->getNode()) == worldOf(other->getNode()))) return out.refuse("the two bodies must differ, and be in one scene");
    if (!(join(worldOf(self->getNode()), PhysicsJointGear::construct(self, other, phase, ratio), tag))) return out.refuse("the engine must be able to make the joint");
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_add_motor_joint)
CCRS_OFFER(PhysicsBody, add_motor_joint, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto other = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto tag = in.take<int>();
    const auto rate = in.take<float>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    if (!(other)) return out.refuse("the node must be one with a physics body");
    if (!(other != self && worldOf(self->getNode()) && worldOf(self->getNode()) == worldOf(other->getNode()))) return out.refuse("the two bodies must differ, and be in one scene");
    if (!(join(worldOf(self->getNode()), PhysicsJointMotor::construct(self, other, rate), tag))) return out.refuse("the engine must be able to make the joint");
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_remove_joint)
CCRS_OFFER(PhysicsBody, remove_joint, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto tag = in.take<int>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    if (!(jointOf(self, tag))) return out.refuse("the body must have a joint with that tag");
    jointOf(self, tag)->removeFormWorld();
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_joint_collides)
CCRS_OFFER(PhysicsBody, set_joint_collides, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto tag = in.take<int>();
    const auto collides = in.take<bool>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    if (!(jointOf(self, tag))) return out.refuse("the body must have a joint with that tag");
    jointOf(self, tag)->setCollisionEnable(collides);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PhysicsBody_set_joint_max_force)
CCRS_OFFER(PhysicsBody, set_joint_max_force, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return node->getPhysicsBody(); }(in.take<Node*>());
    const auto tag = in.take<int>();
    const auto force = in.take<float>();
    if (!(self)) return out.refuse("the node must be one with a physics body");
    if (!(jointOf(self, tag))) return out.refuse("the body must have a joint with that tag");
    jointOf(self, tag)->setMaxForce(force);
}
#endif
}  // namespace ccrs_calls
}  // namespace cocos2d
#endif
#endif

#if (defined(CCRS_ALL_CALLS)) \
    || defined(CCRS_CALL_Stage_load_sheet) \
    || defined(CCRS_CALL_Stage_unload_sheet) \
    || defined(CCRS_CALL_Stage_add_picture) \
    || defined(CCRS_CALL_Stage_picture_size) \
    || defined(CCRS_CALL_Stage_create_sprite_from_rect) \
    || defined(CCRS_CALL_Node_set_blending) \
    || defined(CCRS_CALL_Stage_create_empty_sprite) \
    || defined(CCRS_CALL_Stage_create_sprite_batch) \
    || defined(CCRS_CALL_Stage_remove_unused_pictures) \
    || defined(CCRS_CALL_Node_set_texture_rect) \
    || defined(CCRS_CALL_Node_set_texture) \
    || defined(CCRS_CALL_Node_texture_rect)
#if !CCRS_HAS_CALLS
#error "cocos-rs: the crate makes the engine's calls for pictures, which need cocos2d-x 3.17 or 4.0"
#else
namespace cocos2d {
namespace ccrs_calls {
inline SpriteFrameCache* frames() { return SpriteFrameCache::getInstance(); }
inline TextureCache* textures() { return Director::getInstance()->getTextureCache(); }
template <class Cache>
bool loadSheet(Cache* cache, const std::string& plist) {
    return cache->addSpriteFramesWithFile(plist), cache->isSpriteFramesWithFileLoaded(plist);
}
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_load_sheet)
CCRS_OFFER(Stage, load_sheet, Reader& in, Writer& out) {
    const auto plist = in.take<std::string>();
    if (!isFile(plist)) return out.lack(plist);
    if (!(loadSheet(frames(), plist))) return out.refuse("the file must be a sprite sheet whose picture can be loaded");
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_unload_sheet)
CCRS_OFFER(Stage, unload_sheet, Reader& in, Writer&) {
    const auto plist = in.take<std::string>();
    frames()->removeSpriteFramesFromFile(plist);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_add_picture)
CCRS_OFFER(Stage, add_picture, Reader& in, Writer& out) {
    const auto name = in.take<std::string>();
    const auto file = in.take<std::string>();
    const auto rect = in.take<Rect>();
    if (!isFile(file)) return out.lack(file);
    if (!(textures()->addImage(file))) return out.refuse("the file must be a picture");
    frames()->addSpriteFrame(SpriteFrame::createWithTexture(textures()->addImage(file), rect), name);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_picture_size)
CCRS_OFFER(Stage, picture_size, Reader& in, Writer& out) {
    const auto name = in.take<std::string>();
    if (!isPicture(name)) return out.lack(name);
    if (!(isFrame(name) || textures()->addImage(name))) return out.refuse("the file must be a picture");
    out.put<Size>(isFrame(name) ? frames()->getSpriteFrameByName(name)->getOriginalSize() : textures()->addImage(name)->getContentSize());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_sprite_from_rect)
CCRS_OFFER(Stage, create_sprite_from_rect, Reader& in, Writer& out) {
    const auto file = in.take<std::string>();
    const auto rect = in.take<Rect>();
    if (!isFile(file)) return out.lack(file);
    out.putMade(Sprite::create(file, rect));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_set_blending)
CCRS_OFFER(Node, set_blending, Reader& in, Writer& out) {
    const auto self = dynamic_cast<BlendProtocol*>(in.take<Node*>());
    const auto blending = in.take<BlendFunc>();
    if (!(self)) return out.refuse("the node must be a sprite, a label, a colour layer or another node that draws");
    self->setBlendFunc(blending);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_empty_sprite)
CCRS_OFFER(Stage, create_empty_sprite, Reader&, Writer& out) {
    out.putMade(Sprite::create());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_sprite_batch)
CCRS_OFFER(Stage, create_sprite_batch, Reader& in, Writer& out) {
    const auto file = in.take<std::string>();
    if (!isFile(file)) return out.lack(file);
    if (!(textures()->addImage(file))) return out.refuse("the file must be a picture");
    out.putMade(SpriteBatchNode::create(file));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_remove_unused_pictures)
CCRS_OFFER(Stage, remove_unused_pictures, Reader&, Writer&) {
    frames()->removeUnusedSpriteFrames(), textures()->removeUnusedTextures();
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_set_texture_rect)
CCRS_OFFER(Node, set_texture_rect, Reader& in, Writer& out) {
    const auto self = dynamic_cast<Sprite*>(in.take<Node*>());
    const auto rect = in.take<Rect>();
    if (!(self)) return out.refuse("the node must be a sprite");
    self->setTextureRect(rect);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_set_texture)
CCRS_OFFER(Node, set_texture, Reader& in, Writer& out) {
    const auto self = dynamic_cast<Sprite*>(in.take<Node*>());
    const auto file = in.take<std::string>();
    if (!(self)) return out.refuse("the node must be a sprite");
    if (!isFile(file)) return out.lack(file);
    if (!(!self->getBatchNode())) return out.refuse("the sprite must not be in a batch");
    self->setTexture(file);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_texture_rect)
CCRS_OFFER(Node, texture_rect, Reader& in, Writer& out) {
    const auto self = dynamic_cast<Sprite*>(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be a sprite");
    out.put<Rect>(self->getTextureRect());
}
#endif
}  // namespace ccrs_calls
}  // namespace cocos2d
#endif
#endif

#if (defined(CCRS_ALL_CALLS)) \
    || defined(CCRS_CALL_Stage_random_int) \
    || defined(CCRS_CALL_Stage_random_float) \
    || defined(CCRS_CALL_Stage_rand_0_1) \
    || defined(CCRS_CALL_Stage_rand) \
    || defined(CCRS_CALL_Stage_seed_random)
#if !CCRS_HAS_CALLS
#error "cocos-rs: the crate makes the engine's calls for random, which need cocos2d-x 3.17 or 4.0"
#else
namespace cocos2d {
namespace ccrs_calls {
// The generator is private, and only an explicit instantiation may name it.
std::mt19937& generator();
template <std::mt19937& (*get)()>
struct Generator {
    friend std::mt19937& generator() { return get(); }
};
template struct Generator<&RandomHelper::getEngine>;
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_random_int)
CCRS_OFFER(Stage, random_int, Reader& in, Writer& out) {
    const auto least = in.take<int>();
    const auto most = in.take<int>();
    out.put<int>(cocos2d::random(least, most));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_random_float)
CCRS_OFFER(Stage, random_float, Reader& in, Writer& out) {
    const auto least = in.take<float>();
    const auto most = in.take<float>();
    out.put<float>(cocos2d::random(least, most));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_rand_0_1)
CCRS_OFFER(Stage, rand_0_1, Reader&, Writer& out) {
    out.put<float>(rand_0_1());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_rand)
CCRS_OFFER(Stage, rand, Reader&, Writer& out) {
    out.put<int>(std::rand());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_seed_random)
CCRS_OFFER(Stage, seed_random, Reader& in, Writer&) {
    const auto seed = in.take<uint32_t>();
    generator().seed(seed), std::srand(seed);
}
#endif
}  // namespace ccrs_calls
}  // namespace cocos2d
#endif
#endif

#if (defined(CCRS_ALL_CALLS)) \
    || defined(CCRS_CALL_Stage_saved_bool) \
    || defined(CCRS_CALL_Stage_saved_int) \
    || defined(CCRS_CALL_Stage_saved_float) \
    || defined(CCRS_CALL_Stage_saved_double) \
    || defined(CCRS_CALL_Stage_saved_text) \
    || defined(CCRS_CALL_Stage_save_bool) \
    || defined(CCRS_CALL_Stage_save_int) \
    || defined(CCRS_CALL_Stage_save_float) \
    || defined(CCRS_CALL_Stage_save_double) \
    || defined(CCRS_CALL_Stage_save_text) \
    || defined(CCRS_CALL_Stage_delete_saved) \
    || defined(CCRS_CALL_Stage_flush_saved)
#if !CCRS_HAS_CALLS
#error "cocos-rs: the crate makes the engine's calls for saves, which need cocos2d-x 3.17 or 4.0"
#else
namespace cocos2d {
namespace ccrs_calls {
inline UserDefault* saves() { return UserDefault::getInstance(); }
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_saved_bool)
CCRS_OFFER(Stage, saved_bool, Reader& in, Writer& out) {
    const auto key = in.take<std::string>();
    const auto fallback = in.take<bool>();
    out.put<bool>(saves()->getBoolForKey(key.c_str(), fallback));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_saved_int)
CCRS_OFFER(Stage, saved_int, Reader& in, Writer& out) {
    const auto key = in.take<std::string>();
    const auto fallback = in.take<int>();
    out.put<int>(saves()->getIntegerForKey(key.c_str(), fallback));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_saved_float)
CCRS_OFFER(Stage, saved_float, Reader& in, Writer& out) {
    const auto key = in.take<std::string>();
    const auto fallback = in.take<float>();
    out.put<float>(saves()->getFloatForKey(key.c_str(), fallback));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_saved_double)
CCRS_OFFER(Stage, saved_double, Reader& in, Writer& out) {
    const auto key = in.take<std::string>();
    const auto fallback = in.take<double>();
    out.put<double>(saves()->getDoubleForKey(key.c_str(), fallback));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_saved_text)
CCRS_OFFER(Stage, saved_text, Reader& in, Writer& out) {
    const auto key = in.take<std::string>();
    const auto fallback = in.take<std::string>();
    out.put<std::string>(saves()->getStringForKey(key.c_str(), fallback));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_save_bool)
CCRS_OFFER(Stage, save_bool, Reader& in, Writer&) {
    const auto key = in.take<std::string>();
    const auto value = in.take<bool>();
    saves()->setBoolForKey(key.c_str(), value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_save_int)
CCRS_OFFER(Stage, save_int, Reader& in, Writer&) {
    const auto key = in.take<std::string>();
    const auto value = in.take<int>();
    saves()->setIntegerForKey(key.c_str(), value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_save_float)
CCRS_OFFER(Stage, save_float, Reader& in, Writer&) {
    const auto key = in.take<std::string>();
    const auto value = in.take<float>();
    saves()->setFloatForKey(key.c_str(), value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_save_double)
CCRS_OFFER(Stage, save_double, Reader& in, Writer&) {
    const auto key = in.take<std::string>();
    const auto value = in.take<double>();
    saves()->setDoubleForKey(key.c_str(), value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_save_text)
CCRS_OFFER(Stage, save_text, Reader& in, Writer&) {
    const auto key = in.take<std::string>();
    const auto value = in.take<std::string>();
    saves()->setStringForKey(key.c_str(), value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_delete_saved)
CCRS_OFFER(Stage, delete_saved, Reader& in, Writer&) {
    const auto key = in.take<std::string>();
    saves()->deleteValueForKey(key.c_str());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_flush_saved)
CCRS_OFFER(Stage, flush_saved, Reader&, Writer&) {
    saves()->flush();
}
#endif
}  // namespace ccrs_calls
}  // namespace cocos2d
#endif
#endif

#if (defined(CCRS_ALL_CALLS)) \
    || defined(CCRS_CALL_Stage_create_draw_node) \
    || defined(CCRS_CALL_Stage_create_clipping_rect) \
    || defined(CCRS_CALL_Stage_create_clipping_node) \
    || defined(CCRS_CALL_Node_clear_drawing) \
    || defined(CCRS_CALL_Node_draw_dot) \
    || defined(CCRS_CALL_Node_draw_segment) \
    || defined(CCRS_CALL_Node_draw_line) \
    || defined(CCRS_CALL_Node_draw_rect) \
    || defined(CCRS_CALL_Node_draw_solid_rect) \
    || defined(CCRS_CALL_Node_draw_circle) \
    || defined(CCRS_CALL_Node_draw_solid_circle) \
    || defined(CCRS_CALL_Node_draw_poly) \
    || defined(CCRS_CALL_Node_draw_polygon) \
    || defined(CCRS_CALL_Node_set_clipping_region) \
    || defined(CCRS_CALL_Node_set_clipping_inverted) \
    || defined(CCRS_CALL_Node_set_alpha_threshold) \
    || defined(CCRS_CALL_Node_set_line_width)
#if !CCRS_HAS_CALLS
#error "cocos-rs: the crate makes the engine's calls for shapes, which need cocos2d-x 3.17 or 4.0"
#else
namespace cocos2d {
namespace ccrs_calls {
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_draw_node)
CCRS_OFFER(Stage, create_draw_node, Reader&, Writer& out) {
    out.putMade(DrawNode::create());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_clipping_rect)
CCRS_OFFER(Stage, create_clipping_rect, Reader& in, Writer& out) {
    const auto region = in.take<Rect>();
    out.putMade(ClippingRectangleNode::create(region));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_clipping_node)
CCRS_OFFER(Stage, create_clipping_node, Reader& in, Writer& out) {
    const auto stencil = in.take<Node*>();
    out.putMade(ClippingNode::create(stencil));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_clear_drawing)
CCRS_OFFER(Node, clear_drawing, Reader& in, Writer& out) {
    const auto self = dynamic_cast<DrawNode*>(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be a draw node");
    self->clear();
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_draw_dot)
CCRS_OFFER(Node, draw_dot, Reader& in, Writer& out) {
    const auto self = dynamic_cast<DrawNode*>(in.take<Node*>());
    const auto center = in.take<Vec2>();
    const auto radius = in.take<float>();
    const auto color = in.take<Color4F>();
    if (!(self)) return out.refuse("the node must be a draw node");
    self->drawDot(center, radius, color);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_draw_segment)
CCRS_OFFER(Node, draw_segment, Reader& in, Writer& out) {
    const auto self = dynamic_cast<DrawNode*>(in.take<Node*>());
    const auto from = in.take<Vec2>();
    const auto to = in.take<Vec2>();
    const auto radius = in.take<float>();
    const auto color = in.take<Color4F>();
    if (!(self)) return out.refuse("the node must be a draw node");
    self->drawSegment(from, to, radius, color);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_draw_line)
CCRS_OFFER(Node, draw_line, Reader& in, Writer& out) {
    const auto self = dynamic_cast<DrawNode*>(in.take<Node*>());
    const auto from = in.take<Vec2>();
    const auto to = in.take<Vec2>();
    const auto color = in.take<Color4F>();
    if (!(self)) return out.refuse("the node must be a draw node");
    self->drawLine(from, to, color);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_draw_rect)
CCRS_OFFER(Node, draw_rect, Reader& in, Writer& out) {
    const auto self = dynamic_cast<DrawNode*>(in.take<Node*>());
    const auto from = in.take<Vec2>();
    const auto to = in.take<Vec2>();
    const auto color = in.take<Color4F>();
    if (!(self)) return out.refuse("the node must be a draw node");
    self->drawRect(from, to, color);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_draw_solid_rect)
CCRS_OFFER(Node, draw_solid_rect, Reader& in, Writer& out) {
    const auto self = dynamic_cast<DrawNode*>(in.take<Node*>());
    const auto from = in.take<Vec2>();
    const auto to = in.take<Vec2>();
    const auto color = in.take<Color4F>();
    if (!(self)) return out.refuse("the node must be a draw node");
    self->drawSolidRect(from, to, color);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_draw_circle)
CCRS_OFFER(Node, draw_circle, Reader& in, Writer& out) {
    const auto self = dynamic_cast<DrawNode*>(in.take<Node*>());
    const auto center = in.take<Vec2>();
    const auto radius = in.take<float>();
    const auto angle = in.take<float>();
    const auto segments = in.take<uint32_t>();
    const auto scale = in.take<Vec2>();
    const auto color = in.take<Color4F>();
    if (!(self)) return out.refuse("the node must be a draw node");
    self->drawCircle(center, radius, angle, segments, false, scale.x, scale.y, color);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_draw_solid_circle)
CCRS_OFFER(Node, draw_solid_circle, Reader& in, Writer& out) {
    const auto self = dynamic_cast<DrawNode*>(in.take<Node*>());
    const auto center = in.take<Vec2>();
    const auto radius = in.take<float>();
    const auto angle = in.take<float>();
    const auto segments = in.take<uint32_t>();
    const auto scale = in.take<Vec2>();
    const auto color = in.take<Color4F>();
    if (!(self)) return out.refuse("the node must be a draw node");
    self->drawSolidCircle(center, radius, angle, segments, scale.x, scale.y, color);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_draw_poly)
CCRS_OFFER(Node, draw_poly, Reader& in, Writer& out) {
    const auto self = dynamic_cast<DrawNode*>(in.take<Node*>());
    const auto points = in.take<std::vector<Vec2>>();
    const auto is_closed = in.take<bool>();
    const auto color = in.take<Color4F>();
    if (!(self)) return out.refuse("the node must be a draw node");
    self->drawPoly(points.data(), countOf(points), is_closed, color);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_draw_polygon)
CCRS_OFFER(Node, draw_polygon, Reader& in, Writer& out) {
    const auto self = dynamic_cast<DrawNode*>(in.take<Node*>());
    const auto points = in.take<std::vector<Vec2>>();
    const auto fill = in.take<Color4F>();
    const auto border_width = in.take<float>();
    const auto border = in.take<Color4F>();
    if (!(self)) return out.refuse("the node must be a draw node");
    self->drawPolygon(points.data(), countOf(points), fill, border_width, border);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_set_clipping_region)
CCRS_OFFER(Node, set_clipping_region, Reader& in, Writer& out) {
    const auto self = dynamic_cast<ClippingRectangleNode*>(in.take<Node*>());
    const auto region = in.take<Rect>();
    if (!(self)) return out.refuse("the node must be a clipping rectangle");
    self->setClippingRegion(region);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_set_clipping_inverted)
CCRS_OFFER(Node, set_clipping_inverted, Reader& in, Writer& out) {
    const auto self = dynamic_cast<ClippingNode*>(in.take<Node*>());
    const auto is_inverted = in.take<bool>();
    if (!(self)) return out.refuse("the node must be a clipping node");
    self->setInverted(is_inverted);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_set_alpha_threshold)
CCRS_OFFER(Node, set_alpha_threshold, Reader& in, Writer& out) {
    const auto self = dynamic_cast<ClippingNode*>(in.take<Node*>());
    const auto threshold = in.take<float>();
    if (!(self)) return out.refuse("the node must be a clipping node");
    self->setAlphaThreshold(threshold);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_set_line_width)
CCRS_OFFER(Node, set_line_width, Reader& in, Writer& out) {
    const auto self = dynamic_cast<DrawNode*>(in.take<Node*>());
    const auto width = in.take<float>();
    if (!(self)) return out.refuse("the node must be a draw node");
    self->setLineWidth(width);
}
#endif
}  // namespace ccrs_calls
}  // namespace cocos2d
#endif
#endif

#if (defined(CCRS_ALL_CALLS) && COCOS2D_VERSION < 0x00040000) \
    || defined(CCRS_CALL_Stage_play_effect) \
    || defined(CCRS_CALL_Stage_preload_effect) \
    || defined(CCRS_CALL_Stage_stop_effect) \
    || defined(CCRS_CALL_Stage_stop_effects) \
    || defined(CCRS_CALL_Stage_set_effects_volume) \
    || defined(CCRS_CALL_Stage_play_background_music) \
    || defined(CCRS_CALL_Stage_stop_background_music) \
    || defined(CCRS_CALL_Stage_pause_background_music) \
    || defined(CCRS_CALL_Stage_resume_background_music) \
    || defined(CCRS_CALL_Stage_is_background_music_playing) \
    || defined(CCRS_CALL_Stage_set_background_music_volume)
#if !CCRS_HAS_CALLS
#error "cocos-rs: the crate makes the engine's calls for simple audio, which need cocos2d-x 3.17 or 4.0"
#elif !(COCOS2D_VERSION < 0x00040000)
#error "cocos-rs: the crate makes calls that need the SimpleAudioEngine, which 4.0 has removed"
#else
#include "audio/include/SimpleAudioEngine.h"
namespace cocos2d {
namespace ccrs_calls {
inline CocosDenshion::SimpleAudioEngine* simpleAudio() { return CocosDenshion::SimpleAudioEngine::getInstance(); }
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_play_effect)
CCRS_OFFER(Stage, play_effect, Reader& in, Writer& out) {
    const auto file = in.take<std::string>();
    const auto is_looped = in.take<bool>();
    if (!isFile(file)) return out.lack(file);
    out.put<uint32_t>(simpleAudio()->playEffect(file.c_str(), is_looped));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_preload_effect)
CCRS_OFFER(Stage, preload_effect, Reader& in, Writer& out) {
    const auto file = in.take<std::string>();
    if (!isFile(file)) return out.lack(file);
    simpleAudio()->preloadEffect(file.c_str());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_stop_effect)
CCRS_OFFER(Stage, stop_effect, Reader& in, Writer&) {
    const auto effect = in.take<uint32_t>();
    simpleAudio()->stopEffect(effect);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_stop_effects)
CCRS_OFFER(Stage, stop_effects, Reader&, Writer&) {
    simpleAudio()->stopAllEffects();
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_set_effects_volume)
CCRS_OFFER(Stage, set_effects_volume, Reader& in, Writer&) {
    const auto volume = in.take<float>();
    simpleAudio()->setEffectsVolume(volume);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_play_background_music)
CCRS_OFFER(Stage, play_background_music, Reader& in, Writer& out) {
    const auto file = in.take<std::string>();
    const auto is_looped = in.take<bool>();
    if (!isFile(file)) return out.lack(file);
    simpleAudio()->playBackgroundMusic(file.c_str(), is_looped);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_stop_background_music)
CCRS_OFFER(Stage, stop_background_music, Reader&, Writer&) {
    simpleAudio()->stopBackgroundMusic();
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_pause_background_music)
CCRS_OFFER(Stage, pause_background_music, Reader&, Writer&) {
    simpleAudio()->pauseBackgroundMusic();
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_resume_background_music)
CCRS_OFFER(Stage, resume_background_music, Reader&, Writer&) {
    simpleAudio()->resumeBackgroundMusic();
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_is_background_music_playing)
CCRS_OFFER(Stage, is_background_music_playing, Reader&, Writer& out) {
    out.put<bool>(simpleAudio()->isBackgroundMusicPlaying());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_set_background_music_volume)
CCRS_OFFER(Stage, set_background_music_volume, Reader& in, Writer&) {
    const auto volume = in.take<float>();
    simpleAudio()->setBackgroundMusicVolume(volume);
}
#endif
}  // namespace ccrs_calls
}  // namespace cocos2d
#endif
#endif

#if (defined(CCRS_ALL_CALLS)) \
    || defined(CCRS_CALL_Stage_play_sound) \
    || defined(CCRS_CALL_Stage_preload_sound) \
    || defined(CCRS_CALL_Stage_set_sound_volume) \
    || defined(CCRS_CALL_Stage_is_sound_playing) \
    || defined(CCRS_CALL_Stage_stop_sound) \
    || defined(CCRS_CALL_Stage_pause_sound) \
    || defined(CCRS_CALL_Stage_resume_sound) \
    || defined(CCRS_CALL_Stage_stop_sounds) \
    || defined(CCRS_CALL_Stage_pause_sounds) \
    || defined(CCRS_CALL_Stage_resume_sounds)
#if !CCRS_HAS_CALLS
#error "cocos-rs: the crate makes the engine's calls for sound, which need cocos2d-x 3.17 or 4.0"
#else
#include "audio/include/AudioEngine.h"
namespace cocos2d {
namespace ccrs_calls {
#if COCOS2D_VERSION < 0x00040000
using experimental::AudioEngine;
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_play_sound)
CCRS_OFFER(Stage, play_sound, Reader& in, Writer& out) {
    const auto file = in.take<std::string>();
    const auto is_looped = in.take<bool>();
    const auto volume = in.take<float>();
    if (!isFile(file)) return out.lack(file);
    out.put<int>(AudioEngine::play2d(file, is_looped, volume));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_preload_sound)
CCRS_OFFER(Stage, preload_sound, Reader& in, Writer& out) {
    const auto file = in.take<std::string>();
    if (!isFile(file)) return out.lack(file);
    AudioEngine::preload(file);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_set_sound_volume)
CCRS_OFFER(Stage, set_sound_volume, Reader& in, Writer&) {
    const auto sound = in.take<int>();
    const auto volume = in.take<float>();
    AudioEngine::setVolume(sound, volume);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_is_sound_playing)
CCRS_OFFER(Stage, is_sound_playing, Reader& in, Writer& out) {
    const auto sound = in.take<int>();
    out.put<bool>(AudioEngine::getState(sound) == AudioEngine::AudioState::PLAYING || AudioEngine::getState(sound) == AudioEngine::AudioState::INITIALIZING);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_stop_sound)
CCRS_OFFER(Stage, stop_sound, Reader& in, Writer&) {
    const auto sound = in.take<int>();
    AudioEngine::stop(sound);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_pause_sound)
CCRS_OFFER(Stage, pause_sound, Reader& in, Writer&) {
    const auto sound = in.take<int>();
    AudioEngine::pause(sound);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_resume_sound)
CCRS_OFFER(Stage, resume_sound, Reader& in, Writer&) {
    const auto sound = in.take<int>();
    AudioEngine::resume(sound);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_stop_sounds)
CCRS_OFFER(Stage, stop_sounds, Reader&, Writer&) {
    AudioEngine::stopAll();
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_pause_sounds)
CCRS_OFFER(Stage, pause_sounds, Reader&, Writer&) {
    AudioEngine::pauseAll();
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_resume_sounds)
CCRS_OFFER(Stage, resume_sounds, Reader&, Writer&) {
    AudioEngine::resumeAll();
}
#endif
}  // namespace ccrs_calls
}  // namespace cocos2d
#endif
#endif

#if (defined(CCRS_ALL_CALLS)) \
    || defined(CCRS_CALL_StudioTimeline_check) \
    || defined(CCRS_CALL_Stage_create_studio_node) \
    || defined(CCRS_CALL_Node_run_timeline) \
    || defined(CCRS_CALL_Node_do_layout) \
    || defined(CCRS_CALL_StudioTimeline_play) \
    || defined(CCRS_CALL_StudioTimeline_play_frames) \
    || defined(CCRS_CALL_StudioTimeline_show_frame) \
    || defined(CCRS_CALL_StudioTimeline_pause_timeline) \
    || defined(CCRS_CALL_StudioTimeline_resume_timeline) \
    || defined(CCRS_CALL_StudioTimeline_is_playing) \
    || defined(CCRS_CALL_StudioTimeline_current_frame) \
    || defined(CCRS_CALL_StudioTimeline_frame_count) \
    || defined(CCRS_CALL_StudioTimeline_on_last_frame) \
    || defined(CCRS_CALL_StudioTimeline_on_frame_event) \
    || defined(CCRS_CALL_StudioTimeline_time_speed) \
    || defined(CCRS_CALL_StudioTimeline_set_time_speed)
#if !CCRS_HAS_CALLS
#error "cocos-rs: the crate makes the engine's calls for studio, which need cocos2d-x 3.17 or 4.0"
#else
#include "editor-support/cocostudio/ActionTimeline/CSLoader.h"
#include "editor-support/cocostudio/ActionTimeline/CCActionTimeline.h"
#include "ui/UIHelper.h"
namespace cocos2d {
namespace ccrs_calls {
using cocostudio::timeline::ActionTimeline;
// A timeline takes its node's tag, by which C++ finds it too. The engine looks up no action by the tag of an untagged node.
inline int timelineTag(Node* node) { return node->getTag() == Node::INVALID_TAG ? INT_MIN : node->getTag(); }
inline Node* runTimeline(Node* node, ActionTimeline* timeline) {
    return timeline ? node->runAction(timeline), timeline->setTag(timelineTag(node)), node : nullptr;
}
inline std::string eventOf(cocostudio::timeline::Frame* frame) {
    const auto event = dynamic_cast<cocostudio::timeline::EventFrame*>(frame);
    return event ? event->getEvent() : "";
}
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_StudioTimeline_check)
CCRS_OFFER(StudioTimeline, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ActionTimeline*>(node->getActionByTag(timelineTag(node))); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one that runs a timeline");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_studio_node)
CCRS_OFFER(Stage, create_studio_node, Reader& in, Writer& out) {
    const auto file = in.take<std::string>();
    if (!isFile(file)) return out.lack(file);
    out.putMade(CSLoader::createNode(file));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_run_timeline)
CCRS_OFFER(Node, run_timeline, Reader& in, Writer& out) {
    const auto self = in.take<Node*>();
    const auto file = in.take<std::string>();
    if (!isFile(file)) return out.lack(file);
    out.putMade(runTimeline(self, CSLoader::createTimeline(file)));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Node_do_layout)
CCRS_OFFER(Node, do_layout, Reader& in, Writer&) {
    const auto self = in.take<Node*>();
    ui::Helper::doLayout(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_StudioTimeline_play)
CCRS_OFFER(StudioTimeline, play, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ActionTimeline*>(node->getActionByTag(timelineTag(node))); }(in.take<Node*>());
    const auto name = in.take<std::string>();
    const auto is_looped = in.take<bool>();
    if (!(self)) return out.refuse("the node must be one that runs a timeline");
    if (!(self->IsAnimationInfoExists(name))) return out.refuse("the timeline must have an animation of that name");
    self->play(name, is_looped);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_StudioTimeline_play_frames)
CCRS_OFFER(StudioTimeline, play_frames, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ActionTimeline*>(node->getActionByTag(timelineTag(node))); }(in.take<Node*>());
    const auto first = in.take<int>();
    const auto last = in.take<int>();
    const auto is_looped = in.take<bool>();
    if (!(self)) return out.refuse("the node must be one that runs a timeline");
    self->gotoFrameAndPlay(first, last, is_looped);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_StudioTimeline_show_frame)
CCRS_OFFER(StudioTimeline, show_frame, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ActionTimeline*>(node->getActionByTag(timelineTag(node))); }(in.take<Node*>());
    const auto frame = in.take<int>();
    if (!(self)) return out.refuse("the node must be one that runs a timeline");
    self->gotoFrameAndPause(frame);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_StudioTimeline_pause_timeline)
CCRS_OFFER(StudioTimeline, pause_timeline, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ActionTimeline*>(node->getActionByTag(timelineTag(node))); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one that runs a timeline");
    self->pause();
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_StudioTimeline_resume_timeline)
CCRS_OFFER(StudioTimeline, resume_timeline, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ActionTimeline*>(node->getActionByTag(timelineTag(node))); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one that runs a timeline");
    self->resume();
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_StudioTimeline_is_playing)
CCRS_OFFER(StudioTimeline, is_playing, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ActionTimeline*>(node->getActionByTag(timelineTag(node))); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one that runs a timeline");
    out.put<bool>(self->isPlaying());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_StudioTimeline_current_frame)
CCRS_OFFER(StudioTimeline, current_frame, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ActionTimeline*>(node->getActionByTag(timelineTag(node))); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one that runs a timeline");
    out.put<int>(self->getCurrentFrame());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_StudioTimeline_frame_count)
CCRS_OFFER(StudioTimeline, frame_count, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ActionTimeline*>(node->getActionByTag(timelineTag(node))); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one that runs a timeline");
    out.put<int>(self->getDuration());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_StudioTimeline_on_last_frame)
CCRS_OFFER(StudioTimeline, on_last_frame, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ActionTimeline*>(node->getActionByTag(timelineTag(node))); }(in.take<Node*>());
    const auto hear = in.take<Listener<>>();
    if (!(self)) return out.refuse("the node must be one that runs a timeline");
    self->setLastFrameCallFunc([hear] { hear(); });
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_StudioTimeline_on_frame_event)
CCRS_OFFER(StudioTimeline, on_frame_event, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ActionTimeline*>(node->getActionByTag(timelineTag(node))); }(in.take<Node*>());
    const auto hear = in.take<Listener<std::string>>();
    if (!(self)) return out.refuse("the node must be one that runs a timeline");
    self->setFrameEventCallFunc([hear](cocostudio::timeline::Frame* frame) { hear(eventOf(frame)); });
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_StudioTimeline_time_speed)
CCRS_OFFER(StudioTimeline, time_speed, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ActionTimeline*>(node->getActionByTag(timelineTag(node))); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be one that runs a timeline");
    out.put<float>(self->getTimeSpeed());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_StudioTimeline_set_time_speed)
CCRS_OFFER(StudioTimeline, set_time_speed, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ActionTimeline*>(node->getActionByTag(timelineTag(node))); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be one that runs a timeline");
    self->setTimeSpeed(value);
}
#endif
}  // namespace ccrs_calls
}  // namespace cocos2d
#endif
#endif

#if (defined(CCRS_ALL_CALLS)) \
    || defined(CCRS_CALL_TileMap_check) \
    || defined(CCRS_CALL_TileLayer_check) \
    || defined(CCRS_CALL_Stage_create_tile_map) \
    || defined(CCRS_CALL_TileMap_map_size) \
    || defined(CCRS_CALL_TileMap_tile_size) \
    || defined(CCRS_CALL_TileMap_layer) \
    || defined(CCRS_CALL_TileMap_property) \
    || defined(CCRS_CALL_TileMap_tile_property) \
    || defined(CCRS_CALL_TileMap_objects) \
    || defined(CCRS_CALL_TileLayer_layer_size) \
    || defined(CCRS_CALL_TileLayer_property) \
    || defined(CCRS_CALL_TileLayer_position_at) \
    || defined(CCRS_CALL_TileLayer_gid_at) \
    || defined(CCRS_CALL_TileLayer_tile_at) \
    || defined(CCRS_CALL_TileLayer_remove_tile) \
    || defined(CCRS_CALL_TileLayer_set_gid)
#if !CCRS_HAS_CALLS
#error "cocos-rs: the crate makes the engine's calls for tile maps, which need cocos2d-x 3.17 or 4.0"
#else
namespace cocos2d {
namespace ccrs_calls {
inline Value entryOf(const ValueMap& map, const std::string& key) {
    const auto entry = map.find(key);
    return entry == map.end() ? Value::Null : entry->second;
}
inline Value entryOf(const Value& map, const std::string& key) {
    return map.getType() == Value::Type::MAP ? entryOf(map.asValueMap(), key) : Value::Null;
}
struct MapObject {
    const Value& value;
    float number(const char* key) const { return entryOf(value, key).asFloat(); }
    std::vector<std::pair<std::string, std::string>> texts() const {
        std::map<std::string, std::string> sorted;
        for (const auto& entry : value.asValueMap())
            if (entry.second.getType() != Value::Type::VECTOR) sorted[entry.first] = entry.second.asString();
        return {sorted.begin(), sorted.end()};
    }
    std::vector<Vec2> points() const {
        std::vector<Vec2> found;
        for (const Value& list : {entryOf(value, "points"), entryOf(value, "polylinePoints")})
            if (!list.isNull())
                for (const Value& point : list.asValueVector()) found.emplace_back(MapObject{point}.number("x"), MapObject{point}.number("y"));
        return found;
    }
};
inline std::vector<MapObject> objectsOf(TMXObjectGroup* group) {
    std::vector<MapObject> objects;
    for (const Value& value : group->getObjects()) objects.push_back({value});
    return objects;
}
inline bool hasTilesets(const std::string& file) {
    TMXMapInfo* info = TMXMapInfo::create(file);
    return info && !info->getTilesets().empty();
}
inline Vec2 tileOf(int column, int row) { return Vec2(static_cast<float>(column), static_cast<float>(row)); }
inline void put(Writer& out, MapObject const& it) {
    out.put<std::string>(entryOf(it.value, "name").asString());
    out.put<Rect>(Rect(it.number("x"), it.number("y"), it.number("width"), it.number("height")));
    out.put<std::vector<Vec2>>(it.points());
    out.put<std::vector<std::pair<std::string, std::string>>>(it.texts());
}
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TileMap_check)
CCRS_OFFER(TileMap, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<TMXTiledMap*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class TileMap");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TileLayer_check)
CCRS_OFFER(TileLayer, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<TMXLayer*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class TileLayer");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_tile_map)
CCRS_OFFER(Stage, create_tile_map, Reader& in, Writer& out) {
    const auto file = in.take<std::string>();
    if (!isFile(file)) return out.lack(file);
    if (!(hasTilesets(file))) return out.refuse("the file must be a map with a tileset");
    out.putMade(TMXTiledMap::create(file));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TileMap_map_size)
CCRS_OFFER(TileMap, map_size, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<TMXTiledMap*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class TileMap");
    out.put<Size>(self->getMapSize());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TileMap_tile_size)
CCRS_OFFER(TileMap, tile_size, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<TMXTiledMap*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class TileMap");
    out.put<Size>(self->getTileSize());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TileMap_layer)
CCRS_OFFER(TileMap, layer, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<TMXTiledMap*>(node); }(in.take<Node*>());
    const auto name = in.take<std::string>();
    if (!(self)) return out.refuse("the node must be of the class TileMap");
    out.put<Node*>(name.empty() ? nullptr : self->getLayer(name));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TileMap_property)
CCRS_OFFER(TileMap, property, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<TMXTiledMap*>(node); }(in.take<Node*>());
    const auto name = in.take<std::string>();
    if (!(self)) return out.refuse("the node must be of the class TileMap");
    out.put<Value>(self->getProperty(name));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TileMap_tile_property)
CCRS_OFFER(TileMap, tile_property, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<TMXTiledMap*>(node); }(in.take<Node*>());
    const auto gid = in.take<uint32_t>();
    const auto name = in.take<std::string>();
    if (!(self)) return out.refuse("the node must be of the class TileMap");
    out.put<Value>(entryOf(self->getPropertiesForGID(static_cast<int>(gid)), name));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TileMap_objects)
CCRS_OFFER(TileMap, objects, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<TMXTiledMap*>(node); }(in.take<Node*>());
    const auto group = in.take<std::string>();
    if (!(self)) return out.refuse("the node must be of the class TileMap");
    if (!(!group.empty() && self->getObjectGroup(group))) return out.refuse("the map must have an object group of that name");
    out.put<std::vector<MapObject>>(objectsOf(self->getObjectGroup(group)));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TileLayer_layer_size)
CCRS_OFFER(TileLayer, layer_size, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<TMXLayer*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class TileLayer");
    out.put<Size>(self->getLayerSize());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TileLayer_property)
CCRS_OFFER(TileLayer, property, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<TMXLayer*>(node); }(in.take<Node*>());
    const auto name = in.take<std::string>();
    if (!(self)) return out.refuse("the node must be of the class TileLayer");
    out.put<Value>(self->getProperty(name));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TileLayer_position_at)
CCRS_OFFER(TileLayer, position_at, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<TMXLayer*>(node); }(in.take<Node*>());
    const auto column = in.take<int>();
    const auto row = in.take<int>();
    if (!(self)) return out.refuse("the node must be of the class TileLayer");
    out.put<Vec2>(self->getPositionAt(tileOf(column, row)));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TileLayer_gid_at)
CCRS_OFFER(TileLayer, gid_at, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<TMXLayer*>(node); }(in.take<Node*>());
    const auto column = in.take<int>();
    const auto row = in.take<int>();
    if (!(self)) return out.refuse("the node must be of the class TileLayer");
    if (!(column >= 0 && row >= 0 && column < self->getLayerSize().width && row < self->getLayerSize().height)) return out.refuse("the tile must lie inside the layer");
    if (!(self->getTiles())) return out.refuse("the layer must not have released its map");
    out.put<uint32_t>(self->getTileGIDAt(tileOf(column, row)));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TileLayer_tile_at)
CCRS_OFFER(TileLayer, tile_at, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<TMXLayer*>(node); }(in.take<Node*>());
    const auto column = in.take<int>();
    const auto row = in.take<int>();
    if (!(self)) return out.refuse("the node must be of the class TileLayer");
    if (!(column >= 0 && row >= 0 && column < self->getLayerSize().width && row < self->getLayerSize().height)) return out.refuse("the tile must lie inside the layer");
    if (!(self->getTiles())) return out.refuse("the layer must not have released its map");
    out.put<Node*>(self->getTileAt(tileOf(column, row)));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TileLayer_remove_tile)
CCRS_OFFER(TileLayer, remove_tile, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<TMXLayer*>(node); }(in.take<Node*>());
    const auto column = in.take<int>();
    const auto row = in.take<int>();
    if (!(self)) return out.refuse("the node must be of the class TileLayer");
    if (!(column >= 0 && row >= 0 && column < self->getLayerSize().width && row < self->getLayerSize().height)) return out.refuse("the tile must lie inside the layer");
    if (!(self->getTiles())) return out.refuse("the layer must not have released its map");
    self->removeTileAt(tileOf(column, row));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TileLayer_set_gid)
CCRS_OFFER(TileLayer, set_gid, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<TMXLayer*>(node); }(in.take<Node*>());
    const auto column = in.take<int>();
    const auto row = in.take<int>();
    const auto gid = in.take<uint32_t>();
    if (!(self)) return out.refuse("the node must be of the class TileLayer");
    if (!(column >= 0 && row >= 0 && column < self->getLayerSize().width && row < self->getLayerSize().height)) return out.refuse("the tile must lie inside the layer");
    if (!(self->getTiles())) return out.refuse("the layer must not have released its map");
    if (!(gid == 0 || static_cast<int>(gid) >= self->getTileSet()->_firstGid)) return out.refuse("the tile must be of the layer's tileset");
    self->setTileGID(gid, tileOf(column, row));
}
#endif
}  // namespace ccrs_calls
}  // namespace cocos2d
#endif
#endif

#if (defined(CCRS_ALL_CALLS)) \
    || defined(CCRS_CALL_Stage_create_transition)
#if !CCRS_HAS_CALLS
#error "cocos-rs: the crate makes the engine's calls for transitions, which need cocos2d-x 3.17 or 4.0"
#else
namespace cocos2d {
namespace ccrs_calls {
template <class Effect>
Scene* through(float seconds, Scene* scene) { return Effect::create(seconds, scene); }
template <bool isBackwards>
Scene* turningPage(float seconds, Scene* scene) { return TransitionPageTurn::create(seconds, scene, isBackwards); }
using MakeTransition = Scene* (*)(float, Scene*);
inline std::vector<MakeTransition> valuesOf(Type<MakeTransition>) { return {through<TransitionCrossFade>, through<TransitionTurnOffTiles>, through<TransitionSplitCols>, through<TransitionSplitRows>, through<TransitionFadeTR>, through<TransitionFadeBL>, through<TransitionFadeUp>, through<TransitionFadeDown>, turningPage<false>, turningPage<true>, through<TransitionProgressRadialCCW>, through<TransitionProgressRadialCW>, through<TransitionProgressHorizontal>, through<TransitionProgressVertical>, through<TransitionProgressInOut>, through<TransitionProgressOutIn>}; }
inline MakeTransition take(Reader& in, Type<MakeTransition> type) { return valuesOf(type).at(in.take<uint32_t>()); }
inline void put(Writer& out, MakeTransition value) { out.put(indexOf(valuesOf(Type<MakeTransition>()), value)); }
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_transition)
CCRS_OFFER(Stage, create_transition, Reader& in, Writer& out) {
    const auto effect = in.take<MakeTransition>();
    const auto seconds = in.take<float>();
    const auto scene = in.take<Node*>();
    if (!(dynamic_cast<Scene*>(scene) && scene != Director::getInstance()->getRunningScene())) return out.refuse("the node must be a scene, and not the running one");
    out.putMade(effect(seconds, static_cast<Scene*>(scene)));
}
#endif
}  // namespace ccrs_calls
}  // namespace cocos2d
#endif
#endif

#if (defined(CCRS_ALL_CALLS)) \
    || defined(CCRS_CALL_Widget_check) \
    || defined(CCRS_CALL_Button_check) \
    || defined(CCRS_CALL_CheckBox_check) \
    || defined(CCRS_CALL_Slider_check) \
    || defined(CCRS_CALL_LoadingBar_check) \
    || defined(CCRS_CALL_TextWidget_check) \
    || defined(CCRS_CALL_BitmapTextWidget_check) \
    || defined(CCRS_CALL_TextField_check) \
    || defined(CCRS_CALL_ImageView_check) \
    || defined(CCRS_CALL_Panel_check) \
    || defined(CCRS_CALL_ScrollView_check) \
    || defined(CCRS_CALL_ListView_check) \
    || defined(CCRS_CALL_PageView_check) \
    || defined(CCRS_CALL_Stage_create_button) \
    || defined(CCRS_CALL_Stage_create_check_box) \
    || defined(CCRS_CALL_Stage_create_slider) \
    || defined(CCRS_CALL_Stage_create_loading_bar) \
    || defined(CCRS_CALL_Stage_create_image_view) \
    || defined(CCRS_CALL_Stage_create_text_widget) \
    || defined(CCRS_CALL_Stage_create_bitmap_text_widget) \
    || defined(CCRS_CALL_Stage_create_text_field) \
    || defined(CCRS_CALL_Stage_create_panel) \
    || defined(CCRS_CALL_Stage_create_scroll_view) \
    || defined(CCRS_CALL_Stage_create_list_view) \
    || defined(CCRS_CALL_Stage_create_page_view) \
    || defined(CCRS_CALL_Widget_on_click) \
    || defined(CCRS_CALL_Widget_on_press) \
    || defined(CCRS_CALL_Widget_set_ignores_size) \
    || defined(CCRS_CALL_Widget_is_enabled) \
    || defined(CCRS_CALL_Widget_set_enabled) \
    || defined(CCRS_CALL_Widget_is_bright) \
    || defined(CCRS_CALL_Widget_set_bright) \
    || defined(CCRS_CALL_Widget_is_touch_enabled) \
    || defined(CCRS_CALL_Widget_set_touch_enabled) \
    || defined(CCRS_CALL_Widget_is_swallow_touches) \
    || defined(CCRS_CALL_Widget_set_swallow_touches) \
    || defined(CCRS_CALL_Button_set_pressed_action_enabled) \
    || defined(CCRS_CALL_Button_load_pictures) \
    || defined(CCRS_CALL_Button_title_text) \
    || defined(CCRS_CALL_Button_set_title_text) \
    || defined(CCRS_CALL_Button_title_font_name) \
    || defined(CCRS_CALL_Button_set_title_font_name) \
    || defined(CCRS_CALL_Button_title_font_size) \
    || defined(CCRS_CALL_Button_set_title_font_size) \
    || defined(CCRS_CALL_Button_title_color) \
    || defined(CCRS_CALL_Button_set_title_color) \
    || defined(CCRS_CALL_Button_zoom_scale) \
    || defined(CCRS_CALL_Button_set_zoom_scale) \
    || defined(CCRS_CALL_Button_is_scale9_enabled) \
    || defined(CCRS_CALL_Button_set_scale9_enabled) \
    || defined(CCRS_CALL_CheckBox_on_change) \
    || defined(CCRS_CALL_CheckBox_is_selected) \
    || defined(CCRS_CALL_CheckBox_set_selected) \
    || defined(CCRS_CALL_Slider_load_progress_picture) \
    || defined(CCRS_CALL_Slider_load_ball_pictures) \
    || defined(CCRS_CALL_Slider_on_change) \
    || defined(CCRS_CALL_Slider_percent) \
    || defined(CCRS_CALL_Slider_set_percent) \
    || defined(CCRS_CALL_Slider_max_percent) \
    || defined(CCRS_CALL_Slider_set_max_percent) \
    || defined(CCRS_CALL_LoadingBar_set_fills_from_right) \
    || defined(CCRS_CALL_LoadingBar_percent) \
    || defined(CCRS_CALL_LoadingBar_set_percent) \
    || defined(CCRS_CALL_TextWidget_set_outline) \
    || defined(CCRS_CALL_TextWidget_string) \
    || defined(CCRS_CALL_TextWidget_set_string) \
    || defined(CCRS_CALL_TextWidget_font_size) \
    || defined(CCRS_CALL_TextWidget_set_font_size) \
    || defined(CCRS_CALL_TextWidget_text_color) \
    || defined(CCRS_CALL_TextWidget_set_text_color) \
    || defined(CCRS_CALL_TextWidget_text_area_size) \
    || defined(CCRS_CALL_TextWidget_set_text_area_size) \
    || defined(CCRS_CALL_BitmapTextWidget_string) \
    || defined(CCRS_CALL_BitmapTextWidget_set_string) \
    || defined(CCRS_CALL_TextField_set_text_color) \
    || defined(CCRS_CALL_TextField_on_change) \
    || defined(CCRS_CALL_TextField_string) \
    || defined(CCRS_CALL_TextField_set_string) \
    || defined(CCRS_CALL_TextField_place_holder) \
    || defined(CCRS_CALL_TextField_set_place_holder) \
    || defined(CCRS_CALL_TextField_max_length) \
    || defined(CCRS_CALL_TextField_set_max_length) \
    || defined(CCRS_CALL_TextField_is_max_length_enabled) \
    || defined(CCRS_CALL_TextField_set_max_length_enabled) \
    || defined(CCRS_CALL_TextField_is_password_enabled) \
    || defined(CCRS_CALL_TextField_set_password_enabled) \
    || defined(CCRS_CALL_ImageView_load_picture) \
    || defined(CCRS_CALL_ImageView_is_scale9_enabled) \
    || defined(CCRS_CALL_ImageView_set_scale9_enabled) \
    || defined(CCRS_CALL_ImageView_cap_insets) \
    || defined(CCRS_CALL_ImageView_set_cap_insets) \
    || defined(CCRS_CALL_Panel_set_background) \
    || defined(CCRS_CALL_Panel_set_background_picture) \
    || defined(CCRS_CALL_Panel_layout_type) \
    || defined(CCRS_CALL_Panel_set_layout_type) \
    || defined(CCRS_CALL_Panel_is_clipping_enabled) \
    || defined(CCRS_CALL_Panel_set_clipping_enabled) \
    || defined(CCRS_CALL_ScrollView_jump_to_top) \
    || defined(CCRS_CALL_ScrollView_jump_to_bottom) \
    || defined(CCRS_CALL_ScrollView_scroll_to_percent) \
    || defined(CCRS_CALL_ScrollView_direction) \
    || defined(CCRS_CALL_ScrollView_set_direction) \
    || defined(CCRS_CALL_ScrollView_inner_container_size) \
    || defined(CCRS_CALL_ScrollView_set_inner_container_size) \
    || defined(CCRS_CALL_ScrollView_inner_container_position) \
    || defined(CCRS_CALL_ScrollView_set_inner_container_position) \
    || defined(CCRS_CALL_ScrollView_is_bounce_enabled) \
    || defined(CCRS_CALL_ScrollView_set_bounce_enabled) \
    || defined(CCRS_CALL_ScrollView_is_scroll_bar_enabled) \
    || defined(CCRS_CALL_ScrollView_set_scroll_bar_enabled) \
    || defined(CCRS_CALL_ListView_push_item) \
    || defined(CCRS_CALL_ListView_items) \
    || defined(CCRS_CALL_ListView_remove_item) \
    || defined(CCRS_CALL_ListView_remove_items) \
    || defined(CCRS_CALL_ListView_on_select) \
    || defined(CCRS_CALL_ListView_items_margin) \
    || defined(CCRS_CALL_ListView_set_items_margin) \
    || defined(CCRS_CALL_PageView_current_page) \
    || defined(CCRS_CALL_PageView_scroll_to_page) \
    || defined(CCRS_CALL_PageView_on_turn)
#if !CCRS_HAS_CALLS
#error "cocos-rs: the crate makes the engine's calls for widgets, which need cocos2d-x 3.17 or 4.0"
#else
#include "ui/CocosGUI.h"
namespace cocos2d {
namespace ccrs_calls {
inline ui::Widget::TextureResType sourceOf(const std::string& picture) {
    return isFrame(picture) ? ui::Widget::TextureResType::PLIST : ui::Widget::TextureResType::LOCAL;
}
inline std::vector<ui::ScrollView::Direction> valuesOf(Type<ui::ScrollView::Direction>) { return {ui::ScrollView::Direction::NONE, ui::ScrollView::Direction::VERTICAL, ui::ScrollView::Direction::HORIZONTAL, ui::ScrollView::Direction::BOTH}; }
inline ui::ScrollView::Direction take(Reader& in, Type<ui::ScrollView::Direction> type) { return valuesOf(type).at(in.take<uint32_t>()); }
inline void put(Writer& out, ui::ScrollView::Direction value) { out.put(indexOf(valuesOf(Type<ui::ScrollView::Direction>()), value)); }
inline std::vector<ui::Layout::Type> valuesOf(Type<ui::Layout::Type>) { return {ui::Layout::Type::ABSOLUTE, ui::Layout::Type::VERTICAL, ui::Layout::Type::HORIZONTAL, ui::Layout::Type::RELATIVE}; }
inline ui::Layout::Type take(Reader& in, Type<ui::Layout::Type> type) { return valuesOf(type).at(in.take<uint32_t>()); }
inline void put(Writer& out, ui::Layout::Type value) { out.put(indexOf(valuesOf(Type<ui::Layout::Type>()), value)); }
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Widget_check)
CCRS_OFFER(Widget, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Widget*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Widget");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Button_check)
CCRS_OFFER(Button, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Button*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Button");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_CheckBox_check)
CCRS_OFFER(CheckBox, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::CheckBox*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class CheckBox");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Slider_check)
CCRS_OFFER(Slider, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Slider*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Slider");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_LoadingBar_check)
CCRS_OFFER(LoadingBar, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::LoadingBar*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class LoadingBar");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextWidget_check)
CCRS_OFFER(TextWidget, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Text*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class TextWidget");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_BitmapTextWidget_check)
CCRS_OFFER(BitmapTextWidget, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::TextBMFont*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class BitmapTextWidget");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextField_check)
CCRS_OFFER(TextField, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::TextField*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class TextField");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ImageView_check)
CCRS_OFFER(ImageView, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ImageView*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ImageView");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Panel_check)
CCRS_OFFER(Panel, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Layout*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Panel");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ScrollView_check)
CCRS_OFFER(ScrollView, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ScrollView*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ScrollView");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ListView_check)
CCRS_OFFER(ListView, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ListView*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ListView");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PageView_check)
CCRS_OFFER(PageView, check, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::PageView*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class PageView");
    static_cast<void>(self);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_button)
CCRS_OFFER(Stage, create_button, Reader& in, Writer& out) {
    const auto normal = in.take<std::string>();
    const auto pressed = in.take<std::string>();
    const auto disabled = in.take<std::string>();
    if (!isPicture(normal)) return out.lack(normal);
    if (!isPicture(pressed)) return out.lack(pressed);
    if (!isPicture(disabled)) return out.lack(disabled);
    out.putMade(ui::Button::create(normal, pressed, disabled, sourceOf(normal)));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_check_box)
CCRS_OFFER(Stage, create_check_box, Reader& in, Writer& out) {
    const auto background = in.take<std::string>();
    const auto cross = in.take<std::string>();
    if (!isPicture(background)) return out.lack(background);
    if (!isPicture(cross)) return out.lack(cross);
    out.putMade(ui::CheckBox::create(background, cross, sourceOf(background)));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_slider)
CCRS_OFFER(Stage, create_slider, Reader& in, Writer& out) {
    const auto bar = in.take<std::string>();
    const auto ball = in.take<std::string>();
    if (!isPicture(bar)) return out.lack(bar);
    if (!isPicture(ball)) return out.lack(ball);
    out.putMade(ui::Slider::create(bar, ball, sourceOf(bar)));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_loading_bar)
CCRS_OFFER(Stage, create_loading_bar, Reader& in, Writer& out) {
    const auto picture = in.take<std::string>();
    const auto percent = in.take<float>();
    if (!isPicture(picture)) return out.lack(picture);
    out.putMade(ui::LoadingBar::create(picture, sourceOf(picture), percent));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_image_view)
CCRS_OFFER(Stage, create_image_view, Reader& in, Writer& out) {
    const auto picture = in.take<std::string>();
    if (!isPicture(picture)) return out.lack(picture);
    out.putMade(ui::ImageView::create(picture, sourceOf(picture)));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_text_widget)
CCRS_OFFER(Stage, create_text_widget, Reader& in, Writer& out) {
    const auto text = in.take<std::string>();
    const auto font = in.take<std::string>();
    const auto size = in.take<float>();
    out.putMade(ui::Text::create(text, font, size));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_bitmap_text_widget)
CCRS_OFFER(Stage, create_bitmap_text_widget, Reader& in, Writer& out) {
    const auto text = in.take<std::string>();
    const auto font = in.take<std::string>();
    if (!isFile(font)) return out.lack(font);
    out.putMade(ui::TextBMFont::create(text, font));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_text_field)
CCRS_OFFER(Stage, create_text_field, Reader& in, Writer& out) {
    const auto placeholder = in.take<std::string>();
    const auto font = in.take<std::string>();
    const auto size = in.take<int>();
    out.putMade(ui::TextField::create(placeholder, font, size));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_panel)
CCRS_OFFER(Stage, create_panel, Reader&, Writer& out) {
    out.putMade(ui::Layout::create());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_scroll_view)
CCRS_OFFER(Stage, create_scroll_view, Reader&, Writer& out) {
    out.putMade(ui::ScrollView::create());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_list_view)
CCRS_OFFER(Stage, create_list_view, Reader&, Writer& out) {
    out.putMade(ui::ListView::create());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Stage_create_page_view)
CCRS_OFFER(Stage, create_page_view, Reader&, Writer& out) {
    out.putMade(ui::PageView::create());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Widget_on_click)
CCRS_OFFER(Widget, on_click, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Widget*>(node); }(in.take<Node*>());
    const auto hear = in.take<Listener<>>();
    if (!(self)) return out.refuse("the node must be of the class Widget");
    self->addClickEventListener([hear](Ref*) { hear(); });
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Widget_on_press)
CCRS_OFFER(Widget, on_press, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Widget*>(node); }(in.take<Node*>());
    const auto hear = in.take<Listener<int>>();
    if (!(self)) return out.refuse("the node must be of the class Widget");
    self->addTouchEventListener([hear](Ref*, ui::Widget::TouchEventType type) { hear(static_cast<int>(type)); });
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Widget_set_ignores_size)
CCRS_OFFER(Widget, set_ignores_size, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Widget*>(node); }(in.take<Node*>());
    const auto ignores = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class Widget");
    self->ignoreContentAdaptWithSize(ignores);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Widget_is_enabled)
CCRS_OFFER(Widget, is_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Widget*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Widget");
    out.put<bool>(self->isEnabled());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Widget_set_enabled)
CCRS_OFFER(Widget, set_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Widget*>(node); }(in.take<Node*>());
    const auto value = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class Widget");
    self->setEnabled(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Widget_is_bright)
CCRS_OFFER(Widget, is_bright, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Widget*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Widget");
    out.put<bool>(self->isBright());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Widget_set_bright)
CCRS_OFFER(Widget, set_bright, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Widget*>(node); }(in.take<Node*>());
    const auto value = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class Widget");
    self->setBright(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Widget_is_touch_enabled)
CCRS_OFFER(Widget, is_touch_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Widget*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Widget");
    out.put<bool>(self->isTouchEnabled());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Widget_set_touch_enabled)
CCRS_OFFER(Widget, set_touch_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Widget*>(node); }(in.take<Node*>());
    const auto value = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class Widget");
    self->setTouchEnabled(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Widget_is_swallow_touches)
CCRS_OFFER(Widget, is_swallow_touches, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Widget*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Widget");
    out.put<bool>(self->isSwallowTouches());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Widget_set_swallow_touches)
CCRS_OFFER(Widget, set_swallow_touches, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Widget*>(node); }(in.take<Node*>());
    const auto value = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class Widget");
    self->setSwallowTouches(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Button_set_pressed_action_enabled)
CCRS_OFFER(Button, set_pressed_action_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Button*>(node); }(in.take<Node*>());
    const auto is_enabled = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class Button");
    self->setPressedActionEnabled(is_enabled);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Button_load_pictures)
CCRS_OFFER(Button, load_pictures, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Button*>(node); }(in.take<Node*>());
    const auto normal = in.take<std::string>();
    const auto pressed = in.take<std::string>();
    const auto disabled = in.take<std::string>();
    if (!(self)) return out.refuse("the node must be of the class Button");
    if (!isPicture(normal)) return out.lack(normal);
    if (!isPicture(pressed)) return out.lack(pressed);
    if (!isPicture(disabled)) return out.lack(disabled);
    self->loadTextures(normal, pressed, disabled, sourceOf(normal));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Button_title_text)
CCRS_OFFER(Button, title_text, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Button*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Button");
    out.put<std::string>(self->getTitleText());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Button_set_title_text)
CCRS_OFFER(Button, set_title_text, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Button*>(node); }(in.take<Node*>());
    const auto value = in.take<std::string>();
    if (!(self)) return out.refuse("the node must be of the class Button");
    self->setTitleText(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Button_title_font_name)
CCRS_OFFER(Button, title_font_name, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Button*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Button");
    out.put<std::string>(self->getTitleFontName());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Button_set_title_font_name)
CCRS_OFFER(Button, set_title_font_name, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Button*>(node); }(in.take<Node*>());
    const auto value = in.take<std::string>();
    if (!(self)) return out.refuse("the node must be of the class Button");
    self->setTitleFontName(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Button_title_font_size)
CCRS_OFFER(Button, title_font_size, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Button*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Button");
    out.put<float>(self->getTitleFontSize());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Button_set_title_font_size)
CCRS_OFFER(Button, set_title_font_size, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Button*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class Button");
    self->setTitleFontSize(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Button_title_color)
CCRS_OFFER(Button, title_color, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Button*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Button");
    out.put<Color3B>(self->getTitleColor());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Button_set_title_color)
CCRS_OFFER(Button, set_title_color, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Button*>(node); }(in.take<Node*>());
    const auto value = in.take<Color3B>();
    if (!(self)) return out.refuse("the node must be of the class Button");
    self->setTitleColor(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Button_zoom_scale)
CCRS_OFFER(Button, zoom_scale, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Button*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Button");
    out.put<float>(self->getZoomScale());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Button_set_zoom_scale)
CCRS_OFFER(Button, set_zoom_scale, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Button*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class Button");
    self->setZoomScale(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Button_is_scale9_enabled)
CCRS_OFFER(Button, is_scale9_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Button*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Button");
    out.put<bool>(self->isScale9Enabled());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Button_set_scale9_enabled)
CCRS_OFFER(Button, set_scale9_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Button*>(node); }(in.take<Node*>());
    const auto value = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class Button");
    self->setScale9Enabled(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_CheckBox_on_change)
CCRS_OFFER(CheckBox, on_change, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::CheckBox*>(node); }(in.take<Node*>());
    const auto hear = in.take<Listener<bool>>();
    if (!(self)) return out.refuse("the node must be of the class CheckBox");
    self->addEventListener([hear](Ref*, ui::CheckBox::EventType type) { hear(type == ui::CheckBox::EventType::SELECTED); });
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_CheckBox_is_selected)
CCRS_OFFER(CheckBox, is_selected, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::CheckBox*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class CheckBox");
    out.put<bool>(self->isSelected());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_CheckBox_set_selected)
CCRS_OFFER(CheckBox, set_selected, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::CheckBox*>(node); }(in.take<Node*>());
    const auto value = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class CheckBox");
    self->setSelected(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Slider_load_progress_picture)
CCRS_OFFER(Slider, load_progress_picture, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Slider*>(node); }(in.take<Node*>());
    const auto picture = in.take<std::string>();
    if (!(self)) return out.refuse("the node must be of the class Slider");
    if (!isPicture(picture)) return out.lack(picture);
    self->loadProgressBarTexture(picture, sourceOf(picture));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Slider_load_ball_pictures)
CCRS_OFFER(Slider, load_ball_pictures, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Slider*>(node); }(in.take<Node*>());
    const auto normal = in.take<std::string>();
    const auto pressed = in.take<std::string>();
    const auto disabled = in.take<std::string>();
    if (!(self)) return out.refuse("the node must be of the class Slider");
    if (!isPicture(normal)) return out.lack(normal);
    if (!isPicture(pressed)) return out.lack(pressed);
    if (!isPicture(disabled)) return out.lack(disabled);
    self->loadSlidBallTextures(normal, pressed, disabled, sourceOf(normal));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Slider_on_change)
CCRS_OFFER(Slider, on_change, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Slider*>(node); }(in.take<Node*>());
    const auto hear = in.take<Listener<int>>();
    if (!(self)) return out.refuse("the node must be of the class Slider");
    self->addEventListener([hear, self](Ref*, ui::Slider::EventType type) { if (type == ui::Slider::EventType::ON_PERCENTAGE_CHANGED) hear(self->getPercent()); });
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Slider_percent)
CCRS_OFFER(Slider, percent, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Slider*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Slider");
    out.put<int>(self->getPercent());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Slider_set_percent)
CCRS_OFFER(Slider, set_percent, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Slider*>(node); }(in.take<Node*>());
    const auto value = in.take<int>();
    if (!(self)) return out.refuse("the node must be of the class Slider");
    self->setPercent(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Slider_max_percent)
CCRS_OFFER(Slider, max_percent, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Slider*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Slider");
    out.put<int>(self->getMaxPercent());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Slider_set_max_percent)
CCRS_OFFER(Slider, set_max_percent, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Slider*>(node); }(in.take<Node*>());
    const auto value = in.take<int>();
    if (!(self)) return out.refuse("the node must be of the class Slider");
    self->setMaxPercent(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_LoadingBar_set_fills_from_right)
CCRS_OFFER(LoadingBar, set_fills_from_right, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::LoadingBar*>(node); }(in.take<Node*>());
    const auto is_from_right = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class LoadingBar");
    self->setDirection(is_from_right ? ui::LoadingBar::Direction::RIGHT : ui::LoadingBar::Direction::LEFT);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_LoadingBar_percent)
CCRS_OFFER(LoadingBar, percent, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::LoadingBar*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class LoadingBar");
    out.put<float>(self->getPercent());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_LoadingBar_set_percent)
CCRS_OFFER(LoadingBar, set_percent, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::LoadingBar*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class LoadingBar");
    self->setPercent(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextWidget_set_outline)
CCRS_OFFER(TextWidget, set_outline, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Text*>(node); }(in.take<Node*>());
    const auto color = in.take<Color4B>();
    const auto width = in.take<int>();
    if (!(self)) return out.refuse("the node must be of the class TextWidget");
    self->enableOutline(color, width);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextWidget_string)
CCRS_OFFER(TextWidget, string, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Text*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class TextWidget");
    out.put<std::string>(self->getString());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextWidget_set_string)
CCRS_OFFER(TextWidget, set_string, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Text*>(node); }(in.take<Node*>());
    const auto value = in.take<std::string>();
    if (!(self)) return out.refuse("the node must be of the class TextWidget");
    self->setString(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextWidget_font_size)
CCRS_OFFER(TextWidget, font_size, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Text*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class TextWidget");
    out.put<float>(self->getFontSize());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextWidget_set_font_size)
CCRS_OFFER(TextWidget, set_font_size, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Text*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class TextWidget");
    self->setFontSize(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextWidget_text_color)
CCRS_OFFER(TextWidget, text_color, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Text*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class TextWidget");
    out.put<Color4B>(self->getTextColor());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextWidget_set_text_color)
CCRS_OFFER(TextWidget, set_text_color, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Text*>(node); }(in.take<Node*>());
    const auto value = in.take<Color4B>();
    if (!(self)) return out.refuse("the node must be of the class TextWidget");
    self->setTextColor(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextWidget_text_area_size)
CCRS_OFFER(TextWidget, text_area_size, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Text*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class TextWidget");
    out.put<Size>(self->getTextAreaSize());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextWidget_set_text_area_size)
CCRS_OFFER(TextWidget, set_text_area_size, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Text*>(node); }(in.take<Node*>());
    const auto value = in.take<Size>();
    if (!(self)) return out.refuse("the node must be of the class TextWidget");
    self->setTextAreaSize(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_BitmapTextWidget_string)
CCRS_OFFER(BitmapTextWidget, string, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::TextBMFont*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class BitmapTextWidget");
    out.put<std::string>(self->getString());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_BitmapTextWidget_set_string)
CCRS_OFFER(BitmapTextWidget, set_string, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::TextBMFont*>(node); }(in.take<Node*>());
    const auto value = in.take<std::string>();
    if (!(self)) return out.refuse("the node must be of the class BitmapTextWidget");
    self->setString(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextField_set_text_color)
CCRS_OFFER(TextField, set_text_color, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::TextField*>(node); }(in.take<Node*>());
    const auto color = in.take<Color4B>();
    if (!(self)) return out.refuse("the node must be of the class TextField");
    self->setTextColor(color);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextField_on_change)
CCRS_OFFER(TextField, on_change, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::TextField*>(node); }(in.take<Node*>());
    const auto hear = in.take<Listener<std::string>>();
    if (!(self)) return out.refuse("the node must be of the class TextField");
    self->addEventListener([hear, self](Ref*, ui::TextField::EventType type) { if (type >= ui::TextField::EventType::INSERT_TEXT) hear(self->getString()); });
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextField_string)
CCRS_OFFER(TextField, string, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::TextField*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class TextField");
    out.put<std::string>(self->getString());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextField_set_string)
CCRS_OFFER(TextField, set_string, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::TextField*>(node); }(in.take<Node*>());
    const auto value = in.take<std::string>();
    if (!(self)) return out.refuse("the node must be of the class TextField");
    self->setString(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextField_place_holder)
CCRS_OFFER(TextField, place_holder, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::TextField*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class TextField");
    out.put<std::string>(self->getPlaceHolder());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextField_set_place_holder)
CCRS_OFFER(TextField, set_place_holder, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::TextField*>(node); }(in.take<Node*>());
    const auto value = in.take<std::string>();
    if (!(self)) return out.refuse("the node must be of the class TextField");
    self->setPlaceHolder(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextField_max_length)
CCRS_OFFER(TextField, max_length, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::TextField*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class TextField");
    out.put<int>(self->getMaxLength());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextField_set_max_length)
CCRS_OFFER(TextField, set_max_length, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::TextField*>(node); }(in.take<Node*>());
    const auto value = in.take<int>();
    if (!(self)) return out.refuse("the node must be of the class TextField");
    self->setMaxLength(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextField_is_max_length_enabled)
CCRS_OFFER(TextField, is_max_length_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::TextField*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class TextField");
    out.put<bool>(self->isMaxLengthEnabled());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextField_set_max_length_enabled)
CCRS_OFFER(TextField, set_max_length_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::TextField*>(node); }(in.take<Node*>());
    const auto value = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class TextField");
    self->setMaxLengthEnabled(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextField_is_password_enabled)
CCRS_OFFER(TextField, is_password_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::TextField*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class TextField");
    out.put<bool>(self->isPasswordEnabled());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_TextField_set_password_enabled)
CCRS_OFFER(TextField, set_password_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::TextField*>(node); }(in.take<Node*>());
    const auto value = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class TextField");
    self->setPasswordEnabled(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ImageView_load_picture)
CCRS_OFFER(ImageView, load_picture, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ImageView*>(node); }(in.take<Node*>());
    const auto picture = in.take<std::string>();
    if (!(self)) return out.refuse("the node must be of the class ImageView");
    if (!isPicture(picture)) return out.lack(picture);
    self->loadTexture(picture, sourceOf(picture));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ImageView_is_scale9_enabled)
CCRS_OFFER(ImageView, is_scale9_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ImageView*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ImageView");
    out.put<bool>(self->isScale9Enabled());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ImageView_set_scale9_enabled)
CCRS_OFFER(ImageView, set_scale9_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ImageView*>(node); }(in.take<Node*>());
    const auto value = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class ImageView");
    self->setScale9Enabled(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ImageView_cap_insets)
CCRS_OFFER(ImageView, cap_insets, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ImageView*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ImageView");
    out.put<Rect>(self->getCapInsets());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ImageView_set_cap_insets)
CCRS_OFFER(ImageView, set_cap_insets, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ImageView*>(node); }(in.take<Node*>());
    const auto value = in.take<Rect>();
    if (!(self)) return out.refuse("the node must be of the class ImageView");
    self->setCapInsets(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Panel_set_background)
CCRS_OFFER(Panel, set_background, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Layout*>(node); }(in.take<Node*>());
    const auto color = in.take<Color3B>();
    const auto opacity = in.take<uint8_t>();
    if (!(self)) return out.refuse("the node must be of the class Panel");
    self->setBackGroundColorType(ui::Layout::BackGroundColorType::SOLID), self->setBackGroundColor(color), self->setBackGroundColorOpacity(opacity);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Panel_set_background_picture)
CCRS_OFFER(Panel, set_background_picture, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Layout*>(node); }(in.take<Node*>());
    const auto picture = in.take<std::string>();
    if (!(self)) return out.refuse("the node must be of the class Panel");
    if (!isPicture(picture)) return out.lack(picture);
    self->setBackGroundImage(picture, sourceOf(picture));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Panel_layout_type)
CCRS_OFFER(Panel, layout_type, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Layout*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Panel");
    out.put<ui::Layout::Type>(self->getLayoutType());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Panel_set_layout_type)
CCRS_OFFER(Panel, set_layout_type, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Layout*>(node); }(in.take<Node*>());
    const auto value = in.take<ui::Layout::Type>();
    if (!(self)) return out.refuse("the node must be of the class Panel");
    self->setLayoutType(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Panel_is_clipping_enabled)
CCRS_OFFER(Panel, is_clipping_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Layout*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class Panel");
    out.put<bool>(self->isClippingEnabled());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_Panel_set_clipping_enabled)
CCRS_OFFER(Panel, set_clipping_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::Layout*>(node); }(in.take<Node*>());
    const auto value = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class Panel");
    self->setClippingEnabled(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ScrollView_jump_to_top)
CCRS_OFFER(ScrollView, jump_to_top, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ScrollView*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ScrollView");
    self->jumpToTop();
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ScrollView_jump_to_bottom)
CCRS_OFFER(ScrollView, jump_to_bottom, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ScrollView*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ScrollView");
    self->jumpToBottom();
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ScrollView_scroll_to_percent)
CCRS_OFFER(ScrollView, scroll_to_percent, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ScrollView*>(node); }(in.take<Node*>());
    const auto percent = in.take<Vec2>();
    const auto seconds = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ScrollView");
    self->scrollToPercentBothDirection(percent, seconds, true);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ScrollView_direction)
CCRS_OFFER(ScrollView, direction, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ScrollView*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ScrollView");
    out.put<ui::ScrollView::Direction>(self->getDirection());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ScrollView_set_direction)
CCRS_OFFER(ScrollView, set_direction, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ScrollView*>(node); }(in.take<Node*>());
    const auto value = in.take<ui::ScrollView::Direction>();
    if (!(self)) return out.refuse("the node must be of the class ScrollView");
    self->setDirection(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ScrollView_inner_container_size)
CCRS_OFFER(ScrollView, inner_container_size, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ScrollView*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ScrollView");
    out.put<Size>(self->getInnerContainerSize());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ScrollView_set_inner_container_size)
CCRS_OFFER(ScrollView, set_inner_container_size, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ScrollView*>(node); }(in.take<Node*>());
    const auto value = in.take<Size>();
    if (!(self)) return out.refuse("the node must be of the class ScrollView");
    self->setInnerContainerSize(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ScrollView_inner_container_position)
CCRS_OFFER(ScrollView, inner_container_position, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ScrollView*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ScrollView");
    out.put<Vec2>(self->getInnerContainerPosition());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ScrollView_set_inner_container_position)
CCRS_OFFER(ScrollView, set_inner_container_position, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ScrollView*>(node); }(in.take<Node*>());
    const auto value = in.take<Vec2>();
    if (!(self)) return out.refuse("the node must be of the class ScrollView");
    self->setInnerContainerPosition(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ScrollView_is_bounce_enabled)
CCRS_OFFER(ScrollView, is_bounce_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ScrollView*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ScrollView");
    out.put<bool>(self->isBounceEnabled());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ScrollView_set_bounce_enabled)
CCRS_OFFER(ScrollView, set_bounce_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ScrollView*>(node); }(in.take<Node*>());
    const auto value = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class ScrollView");
    self->setBounceEnabled(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ScrollView_is_scroll_bar_enabled)
CCRS_OFFER(ScrollView, is_scroll_bar_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ScrollView*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ScrollView");
    out.put<bool>(self->isScrollBarEnabled());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ScrollView_set_scroll_bar_enabled)
CCRS_OFFER(ScrollView, set_scroll_bar_enabled, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ScrollView*>(node); }(in.take<Node*>());
    const auto value = in.take<bool>();
    if (!(self)) return out.refuse("the node must be of the class ScrollView");
    self->setScrollBarEnabled(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ListView_push_item)
CCRS_OFFER(ListView, push_item, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ListView*>(node); }(in.take<Node*>());
    const auto item = [](Node* node) { return dynamic_cast<ui::Widget*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ListView");
    if (!(item)) return out.refuse("the node must be of the class Widget");
    self->pushBackCustomItem(item);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ListView_items)
CCRS_OFFER(ListView, items, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ListView*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ListView");
    out.put<std::vector<Node*>>({self->getItems().begin(), self->getItems().end()});
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ListView_remove_item)
CCRS_OFFER(ListView, remove_item, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ListView*>(node); }(in.take<Node*>());
    const auto index = in.take<uint32_t>();
    if (!(self)) return out.refuse("the node must be of the class ListView");
    if (!(self->getItem(index))) return out.refuse("the list must have such an item");
    self->removeItem(index);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ListView_remove_items)
CCRS_OFFER(ListView, remove_items, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ListView*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ListView");
    self->removeAllItems();
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ListView_on_select)
CCRS_OFFER(ListView, on_select, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ListView*>(node); }(in.take<Node*>());
    const auto hear = in.take<Listener<int>>();
    if (!(self)) return out.refuse("the node must be of the class ListView");
    self->addEventListener(ui::ListView::ccListViewCallback([hear, self](Ref*, ui::ListView::EventType type) { if (type == ui::ListView::EventType::ON_SELECTED_ITEM_END) hear(static_cast<int>(self->getCurSelectedIndex())); }));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ListView_items_margin)
CCRS_OFFER(ListView, items_margin, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ListView*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class ListView");
    out.put<float>(self->getItemsMargin());
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_ListView_set_items_margin)
CCRS_OFFER(ListView, set_items_margin, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::ListView*>(node); }(in.take<Node*>());
    const auto value = in.take<float>();
    if (!(self)) return out.refuse("the node must be of the class ListView");
    self->setItemsMargin(value);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PageView_current_page)
CCRS_OFFER(PageView, current_page, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::PageView*>(node); }(in.take<Node*>());
    if (!(self)) return out.refuse("the node must be of the class PageView");
    out.put<int>(static_cast<int>(self->getCurrentPageIndex()));
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PageView_scroll_to_page)
CCRS_OFFER(PageView, scroll_to_page, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::PageView*>(node); }(in.take<Node*>());
    const auto index = in.take<uint32_t>();
    if (!(self)) return out.refuse("the node must be of the class PageView");
    if (!(self->getItem(index))) return out.refuse("the view must have such a page");
    self->scrollToPage(index);
}
#endif
#if defined(CCRS_ALL_CALLS) || defined(CCRS_CALL_PageView_on_turn)
CCRS_OFFER(PageView, on_turn, Reader& in, Writer& out) {
    const auto self = [](Node* node) { return dynamic_cast<ui::PageView*>(node); }(in.take<Node*>());
    const auto hear = in.take<Listener<>>();
    if (!(self)) return out.refuse("the node must be of the class PageView");
    self->addEventListener(ui::PageView::ccPageViewCallback([hear](Ref*, ui::PageView::EventType) { hear(); }));
}
#endif
}  // namespace ccrs_calls
}  // namespace cocos2d
#endif
#endif
