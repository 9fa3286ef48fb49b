// Generated from description/ by scripts/generate. Do not edit.
#![allow(clippy::too_many_arguments, reason = "they are the engine's")]

use glam::Vec2;

use super::EngineCall;
#[cfg(feature = "engine")]
use super::passing::Answer;
use crate::api::{Node, Outcome, Stage};
#[cfg(feature = "engine")]
use crate::core::dispatcher::Phase;
use crate::core::game::{Align, Blending, Rect, Sound};
use crate::core::plan::Error;
#[cfg(feature = "engine")]
use crate::engine::game::described::AtomReader;
#[cfg(feature = "engine")]
use crate::model::Rgb;

/// Files, through the engine's FileUtils. A relative name is looked for in the search paths, which on Android reach into the APK.
impl Stage {
    /// The engine's `isFileExist`.
    #[doc(alias = "isFileExist")]
    #[inline]
    pub fn has_file(&self, name: &str) -> bool {
        let call = EngineCall::new("ccrs_call:Stage::has_file\0", self.id);
        let done = call.run(&[&name], |host| host.has_file(name));
        call.or_log(done)
    }

    /// The bytes of a file.
    #[doc(alias = "getStringFromFile")]
    #[inline]
    pub fn read_file(&self, name: &str) -> Result<Vec<u8>, Error> {
        let call = EngineCall::new("ccrs_call:Stage::read_file\0", self.id);
        call.run(&[&name], |host| host.read_file(name))
    }

    /// The engine's `addSearchPath`.
    #[doc(alias = "addSearchPath")]
    #[inline]
    pub fn add_search_path(&self, folder: &str, is_first: bool) {
        let call = EngineCall::new("ccrs_call:Stage::add_search_path\0", self.id);
        let done = call.run(&[&folder, &is_first], |host| host.add_search_path(folder, is_first));
        call.or_log::<()>(done);
    }

    /// The folder for the game's own files, with a slash at its end.
    #[doc(alias = "getWritablePath")]
    #[inline]
    pub fn writable_path(&self) -> String {
        let call = EngineCall::new("ccrs_call:Stage::writable_path\0", self.id);
        let done = call.run(&[], |host| host.writable_path());
        call.or_log(done)
    }

    /// Writes a file, which should lie in the [`writable_path`](Self::writable_path).
    #[doc(alias = "writeStringToFile")]
    #[inline]
    pub fn write_file(&self, path: &str, bytes: &[u8]) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:Stage::write_file\0", self.id)
            .requiring(!path.is_empty() && !bytes.is_empty(), "the path and the bytes must not be empty");
        call.run(&[&path, &bytes], |host| host.write_file(path, bytes))
    }
}

impl Stage {
    /// The part of the scene that the window shows: the Director's visible origin and size.
    #[doc(alias = "getVisibleOrigin")]
    #[inline]
    pub fn visible_rect(&self) -> Rect {
        let call = EngineCall::new("ccrs_call:Stage::visible_rect\0", self.id);
        let done = call.run(&[], |host| host.visible_rect());
        call.or_log(done)
    }
}

impl Node {
    /// The upright rectangle around its content, in its parent's space.
    #[doc(alias = "getBoundingBox")]
    #[inline]
    pub fn bounding_box(self) -> Rect {
        let call = EngineCall::new("ccrs_call:Node::bounding_box\0", self.stage);
        let done = call.run(&[&self], |_| self.bounding_box_on_stage());
        call.or_log(done)
    }
}

/// A label's style.
impl Node {
    /// The engine's `setAlignment`.
    #[doc(alias = "setAlignment")]
    #[inline]
    pub fn set_text_align(self, across: Align, down: Align) -> Self {
        let call = EngineCall::new("ccrs_call:Node::set_text_align\0", self.stage);
        let done = call.run(&[&self, &across, &down], |host| host.set_text_align(self.id, across, down));
        call.or_log::<()>(done);
        self
    }

    /// Wraps the text in a box. A side of 0 follows the text.
    #[doc(alias = "setDimensions")]
    #[inline]
    pub fn set_text_box(self, size: impl Into<Vec2>) -> Self {
        let size: Vec2 = size.into();
        let call = EngineCall::new("ccrs_call:Node::set_text_box\0", self.stage);
        let done = call.run(&[&self, &size], |host| host.set_text_box(self.id, size));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `setTextColor`.
    #[doc(alias = "setTextColor")]
    #[inline]
    pub fn set_text_color(self, color: [u8; 4]) -> Self {
        let call = EngineCall::new("ccrs_call:Node::set_text_color\0", self.stage);
        let done = call.run(&[&self, &color], |host| host.set_text_color(self.id, color));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `enableOutline`.
    #[doc(alias = "enableOutline")]
    #[inline]
    pub fn set_outline(self, color: [u8; 4], width: i32) -> Self {
        let call = EngineCall::new("ccrs_call:Node::set_outline\0", self.stage);
        let done = call.run(&[&self, &color, &width], |host| host.set_outline(self.id, color, width));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `enableShadow`.
    #[doc(alias = "enableShadow")]
    #[inline]
    pub fn set_shadow(self, color: [u8; 4], offset: impl Into<Vec2>) -> Self {
        let offset: Vec2 = offset.into();
        let call = EngineCall::new("ccrs_call:Node::set_shadow\0", self.stage);
        let done = call.run(&[&self, &color, &offset], |host| host.set_shadow(self.id, color, offset));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl Node {
    /// The engine's `setMaxLineWidth`.
    #[doc(alias = "setMaxLineWidth")]
    #[inline]
    pub fn set_max_line_width(self, width: f32) -> Self {
        let call = EngineCall::new("ccrs_call:Node::set_max_line_width\0", self.stage);
        let done = call.run(&[&self, &width], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `setLineSpacing`.
    #[doc(alias = "setLineSpacing")]
    #[inline]
    pub fn set_line_spacing(self, spacing: f32) -> Self {
        let call = EngineCall::new("ccrs_call:Node::set_line_spacing\0", self.stage);
        let done = call.run(&[&self, &spacing], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `enableGlow`.
    #[doc(alias = "enableGlow")]
    #[inline]
    pub fn set_glow(self, color: [u8; 4]) -> Self {
        let call = EngineCall::new("ccrs_call:Node::set_glow\0", self.stage);
        let done = call.run(&[&self, &color], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

impl Stage {
    /// A new label in a `.fnt` font, at that font's own size.
    #[doc(alias = "createWithBMFont")]
    #[inline]
    pub fn create_bitmap_label(&self, text: &str, font: &str) -> Result<Node, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_bitmap_label\0", self.id);
        call.create(&[&text, &font], |host| host.create_bitmap_label(text, font).map(|id| call.stage.node(id)))
    }
}

view! {
    /// The engine's Menu, whose children are [`MenuItem`]s. It starts in the middle of the window.
    Menu: Node
}

view! {
    /// One button of a [`Menu`].
    MenuItem: Node
}

impl Menu {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:Menu::check\0", self.stage);
        call.run(&[&self], |_| self.check_on_stage())
    }
}

impl MenuItem {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:MenuItem::check\0", self.stage);
        call.run(&[&self], |_| self.check_on_stage())
    }
}

/// Menus.
impl Stage {
    /// A new menu with no items.
    #[inline]
    pub fn create_menu(&self) -> Result<Menu, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_menu\0", self.id);
        call.create(&[], |_| self.create_menu_on_stage())
    }

    /// A new item that shows a label, and grows while it is pressed.
    #[inline]
    pub fn create_label_item(&self, label: impl Into<Node>) -> Result<MenuItem, Error> {
        let label: Node = label.into();
        let call = EngineCall::new("ccrs_call:Stage::create_label_item\0", self.id)
            .adopting(None, label);
        call.create(&[&label], |_| self.create_label_item_on_stage(label))
    }

    /// A new item that shows one node, and the other while it is pressed.
    #[inline]
    pub fn create_sprite_item(&self, normal: impl Into<Node>, selected: impl Into<Node>) -> Result<MenuItem, Error> {
        let normal: Node = normal.into();
        let selected: Node = selected.into();
        let call = EngineCall::new("ccrs_call:Stage::create_sprite_item\0", self.id)
            .requiring(normal != selected, "the two nodes must differ")
            .adopting(None, normal)
            .adopting(None, selected);
        call.create(&[&normal, &selected], |_| self.create_sprite_item_on_stage(normal, selected))
    }
}

impl Menu {
    /// The engine's `alignItemsVerticallyWithPadding`.
    #[doc(alias = "alignItemsVerticallyWithPadding")]
    #[inline]
    pub fn align_vertically(self, padding: f32) -> Self {
        let call = EngineCall::new("ccrs_call:Menu::align_vertically\0", self.stage);
        let done = call.run(&[&self, &padding], |_| self.align_vertically_on_stage(padding));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `alignItemsHorizontallyWithPadding`.
    #[doc(alias = "alignItemsHorizontallyWithPadding")]
    #[inline]
    pub fn align_horizontally(self, padding: f32) -> Self {
        let call = EngineCall::new("ccrs_call:Menu::align_horizontally\0", self.stage);
        let done = call.run(&[&self, &padding], |_| self.align_horizontally_on_stage(padding));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isEnabled`.
    #[doc(alias = "isEnabled")]
    #[inline]
    pub fn is_enabled(self) -> bool {
        let call = EngineCall::new("ccrs_call:Menu::is_enabled\0", self.stage);
        let done = call.run(&[&self], |_| self.is_enabled_on_stage());
        call.or_log(done)
    }

    /// The engine's `setEnabled`.
    #[doc(alias = "setEnabled")]
    #[inline]
    pub fn set_enabled(self, value: bool) -> Self {
        let call = EngineCall::new("ccrs_call:Menu::set_enabled\0", self.stage);
        let done = call.run(&[&self, &value], |_| self.set_enabled_on_stage(value));
        call.or_log::<()>(done);
        self
    }
}

impl MenuItem {
    /// Hears each click, in place of any earlier closure.
    #[doc(alias = "setCallback")]
    #[inline]
    #[track_caller]
    pub fn on_activate<R: Outcome>(self, hear: impl Fn(Self) -> R + 'static) -> Self {
        let hear = super::listener(self, move |(): ()| hear(self, ).into_result().map(|()| true));
        let call = EngineCall::new("ccrs_call:MenuItem::on_activate\0", self.stage);
        let done = call.run(&[&self, &hear], |_| self.on_activate_on_stage(hear.clone()));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isEnabled`.
    #[doc(alias = "isEnabled")]
    #[inline]
    pub fn is_enabled(self) -> bool {
        let call = EngineCall::new("ccrs_call:MenuItem::is_enabled\0", self.stage);
        let done = call.run(&[&self], |_| self.is_enabled_on_stage());
        call.or_log(done)
    }

    /// The engine's `setEnabled`.
    #[doc(alias = "setEnabled")]
    #[inline]
    pub fn set_enabled(self, value: bool) -> Self {
        let call = EngineCall::new("ccrs_call:MenuItem::set_enabled\0", self.stage);
        let done = call.run(&[&self, &value], |_| self.set_enabled_on_stage(value));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
view! {
    /// A camera. It sees the nodes whose [mask](Node::set_camera_mask) has its flag.
    Camera: Node
}

#[cfg(feature = "engine")]
view! {
    /// A sprite of which a share shows, by its [progress](Node::set_progress).
    ProgressTimer: Node
}

#[cfg(feature = "engine")]
impl Camera {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:Camera::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl ProgressTimer {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:ProgressTimer::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

/// The engine's other nodes, and its system.
#[cfg(feature = "engine")]
impl Stage {
    /// A new Layer: a node of the window's size that is scaled and turned about its middle.
    #[inline]
    pub fn create_layer(&self) -> Result<Node, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_layer\0", self.id);
        call.create(&[], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `LayerGradient::create`.
    #[inline]
    pub fn create_gradient(&self, start: [u8; 4], end: [u8; 4], along: impl Into<Vec2>) -> Result<Node, Error> {
        let along: Vec2 = along.into();
        let call = EngineCall::new("ccrs_call:Stage::create_gradient\0", self.id);
        call.create(&[&start, &end, &along], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `ParallaxNode::create`.
    #[inline]
    pub fn create_parallax(&self) -> Result<Node, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_parallax\0", self.id);
        call.create(&[], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `Camera::createOrthographic`.
    #[doc(alias = "createOrthographic")]
    #[inline]
    pub fn create_orthographic_camera(&self, size: impl Into<Vec2>, near_plane: f32, far_plane: f32) -> Result<Camera, Error> {
        let size: Vec2 = size.into();
        let call = EngineCall::new("ccrs_call:Stage::create_orthographic_camera\0", self.id);
        call.create(&[&size, &near_plane, &far_plane], |_| Err(Error::NeedsEngine))
    }

    /// The running scene's own camera.
    #[doc(alias = "getRunningScene")]
    #[inline]
    pub fn default_camera(&self) -> Option<Camera> {
        let call = EngineCall::new("ccrs_call:Stage::default_camera\0", self.id);
        let done = call.run(&[], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `getCurrentLanguageCode`.
    #[doc(alias = "getCurrentLanguageCode")]
    #[inline]
    pub fn language(&self) -> String {
        let call = EngineCall::new("ccrs_call:Stage::language\0", self.id);
        let done = call.run(&[], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `openURL`.
    #[doc(alias = "openURL")]
    #[inline]
    pub fn open_url(&self, url: &str) -> bool {
        let call = EngineCall::new("ccrs_call:Stage::open_url\0", self.id);
        let done = call.run(&[&url], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// A new bar or dial that shows a sprite.
    #[inline]
    pub fn create_progress_timer(&self, sprite: impl Into<Node>, is_radial: bool) -> Result<ProgressTimer, Error> {
        let sprite: Node = sprite.into();
        let call = EngineCall::new("ccrs_call:Stage::create_progress_timer\0", self.id)
            .adopting(None, sprite);
        call.create(&[&sprite, &is_radial], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `MotionStreak::create`.
    #[inline]
    pub fn create_motion_streak(&self, fade: f32, least_segment: f32, stroke: f32, color: impl Into<Rgb>, file: &str) -> Result<Node, Error> {
        let color: Rgb = color.into();
        let call = EngineCall::new("ccrs_call:Stage::create_motion_streak\0", self.id)
            .requiring((0.0..=3600.0).contains(&fade), "a streak fades in 0 to 3,600 seconds");
        call.create(&[&fade, &least_segment, &stroke, &color, &file], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl Node {
    /// The engine's `setCameraMask`.
    #[doc(alias = "setCameraMask")]
    #[inline]
    pub fn set_camera_mask(self, mask: u32, reaches_children: bool) -> Self {
        let call = EngineCall::new("ccrs_call:Node::set_camera_mask\0", self.stage);
        let done = call.run(&[&self, &mask, &reaches_children], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `setIgnoreAnchorPointForPosition`.
    #[doc(alias = "setIgnoreAnchorPointForPosition")]
    #[inline]
    pub fn set_ignores_anchor(self, ignores: bool) -> Self {
        let call = EngineCall::new("ccrs_call:Node::set_ignores_anchor\0", self.stage);
        let done = call.run(&[&self, &ignores], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getGlobalZOrder`.
    #[doc(alias = "getGlobalZOrder")]
    #[inline]
    pub fn global_z_order(self) -> f32 {
        let call = EngineCall::new("ccrs_call:Node::global_z_order\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setGlobalZOrder`.
    #[doc(alias = "setGlobalZOrder")]
    #[inline]
    pub fn set_global_z_order(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:Node::set_global_z_order\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl Node {
    /// Adds a child that moves by `ratio` of this node's movement.
    #[doc(alias = "addChild")]
    #[inline]
    pub fn add_parallax_child(self, child: impl Into<Node>, ratio: impl Into<Vec2>, offset: impl Into<Vec2>) -> Result<(), Error> {
        let child: Node = child.into();
        let ratio: Vec2 = ratio.into();
        let offset: Vec2 = offset.into();
        let call = EngineCall::new("ccrs_call:Node::add_parallax_child\0", self.stage)
            .adopting(Some(self), child);
        call.run(&[&self, &child, &ratio, &offset], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl Camera {
    /// The engine's `setCameraFlag`.
    #[doc(alias = "setCameraFlag")]
    #[inline]
    pub fn set_flag(self, flag: u32) -> Self {
        let call = EngineCall::new("ccrs_call:Camera::set_flag\0", self.stage);
        let done = call.run(&[&self, &flag], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `setDepth`.
    #[doc(alias = "setDepth")]
    #[inline]
    pub fn set_depth(self, depth: i32) -> Self {
        let call = EngineCall::new("ccrs_call:Camera::set_depth\0", self.stage)
            .requiring(i8::try_from(depth).is_ok(), "a depth must lie from -128 to 127");
        let done = call.run(&[&self, &depth], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl ProgressTimer {
    /// The engine's `getMidpoint`.
    #[doc(alias = "getMidpoint")]
    #[inline]
    pub fn midpoint(self) -> Vec2 {
        let call = EngineCall::new("ccrs_call:ProgressTimer::midpoint\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setMidpoint`.
    #[doc(alias = "setMidpoint")]
    #[inline]
    pub fn set_midpoint(self, value: impl Into<Vec2>) -> Self {
        let value: Vec2 = value.into();
        let call = EngineCall::new("ccrs_call:ProgressTimer::set_midpoint\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getBarChangeRate`.
    #[doc(alias = "getBarChangeRate")]
    #[inline]
    pub fn bar_change_rate(self) -> Vec2 {
        let call = EngineCall::new("ccrs_call:ProgressTimer::bar_change_rate\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setBarChangeRate`.
    #[doc(alias = "setBarChangeRate")]
    #[inline]
    pub fn set_bar_change_rate(self, value: impl Into<Vec2>) -> Self {
        let value: Vec2 = value.into();
        let call = EngineCall::new("ccrs_call:ProgressTimer::set_bar_change_rate\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isReverseDirection`.
    #[doc(alias = "isReverseDirection")]
    #[inline]
    pub fn is_reverse_direction(self) -> bool {
        let call = EngineCall::new("ccrs_call:ProgressTimer::is_reverse_direction\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setReverseDirection`.
    #[doc(alias = "setReverseDirection")]
    #[inline]
    pub fn set_reverse_direction(self, value: bool) -> Self {
        let call = EngineCall::new("ccrs_call:ProgressTimer::set_reverse_direction\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
view! {
    /// An emitter of particles.
    ParticleSystem: Node
}

#[cfg(feature = "engine")]
choice! {
    /// The engine's ready-made emitters.
    ParticlePreset: Fire Fireworks Sun Galaxy Flower Meteor Spiral Explosion Smoke Snow Rain
}

#[cfg(feature = "engine")]
choice! {
    /// What particles move with, once they have left their emitter.
    ParticleSpace: Free Relative Grouped
}

#[cfg(feature = "engine")]
impl ParticleSystem {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:ParticleSystem::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl Stage {
    /// A new emitter of one of the engine's kinds.
    #[inline]
    pub fn create_preset_particles(&self, kind: ParticlePreset) -> Result<ParticleSystem, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_preset_particles\0", self.id);
        call.create(&[&kind], |_| Err(Error::NeedsEngine))
    }

    /// A new emitter from a particle editor's file.
    #[inline]
    pub fn create_particles(&self, plist: &str) -> Result<ParticleSystem, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_particles\0", self.id);
        call.create(&[&plist], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl ParticleSystem {
    /// The engine's `stopSystem`.
    #[doc(alias = "stopSystem")]
    #[inline]
    pub fn stop(self) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::stop\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `resetSystem`.
    #[doc(alias = "resetSystem")]
    #[inline]
    pub fn reset(self) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::reset\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isActive`.
    #[doc(alias = "isActive")]
    #[inline]
    pub fn is_active(self) -> bool {
        let call = EngineCall::new("ccrs_call:ParticleSystem::is_active\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `getParticleCount`.
    #[doc(alias = "getParticleCount")]
    #[inline]
    pub fn particle_count(self) -> u32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::particle_count\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setTotalParticles`.
    #[doc(alias = "setTotalParticles")]
    #[inline]
    pub fn set_total_particles(self, count: i32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_total_particles\0", self.stage)
            .requiring((1..=10_000).contains(&count), "an emitter has from 1 to 10,000 particles");
        let done = call.run(&[&self, &count], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `setTexture`.
    #[doc(alias = "setTexture")]
    #[inline]
    pub fn set_texture(self, file: &str) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_texture\0", self.stage);
        call.run(&[&self, &file], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `getDuration`.
    #[doc(alias = "getDuration")]
    #[inline]
    pub fn duration(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::duration\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setDuration`.
    #[doc(alias = "setDuration")]
    #[inline]
    pub fn set_duration(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_duration\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getEmissionRate`.
    #[doc(alias = "getEmissionRate")]
    #[inline]
    pub fn emission_rate(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::emission_rate\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setEmissionRate`.
    #[doc(alias = "setEmissionRate")]
    #[inline]
    pub fn set_emission_rate(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_emission_rate\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getLife`.
    #[doc(alias = "getLife")]
    #[inline]
    pub fn life(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::life\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setLife`.
    #[doc(alias = "setLife")]
    #[inline]
    pub fn set_life(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_life\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getLifeVar`.
    #[doc(alias = "getLifeVar")]
    #[inline]
    pub fn life_var(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::life_var\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setLifeVar`.
    #[doc(alias = "setLifeVar")]
    #[inline]
    pub fn set_life_var(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_life_var\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getAngle`.
    #[doc(alias = "getAngle")]
    #[inline]
    pub fn angle(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::angle\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setAngle`.
    #[doc(alias = "setAngle")]
    #[inline]
    pub fn set_angle(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_angle\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getAngleVar`.
    #[doc(alias = "getAngleVar")]
    #[inline]
    pub fn angle_var(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::angle_var\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setAngleVar`.
    #[doc(alias = "setAngleVar")]
    #[inline]
    pub fn set_angle_var(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_angle_var\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getPosVar`.
    #[doc(alias = "getPosVar")]
    #[inline]
    pub fn pos_var(self) -> Vec2 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::pos_var\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setPosVar`.
    #[doc(alias = "setPosVar")]
    #[inline]
    pub fn set_pos_var(self, value: impl Into<Vec2>) -> Self {
        let value: Vec2 = value.into();
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_pos_var\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getStartSize`.
    #[doc(alias = "getStartSize")]
    #[inline]
    pub fn start_size(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::start_size\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setStartSize`.
    #[doc(alias = "setStartSize")]
    #[inline]
    pub fn set_start_size(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_start_size\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getStartSizeVar`.
    #[doc(alias = "getStartSizeVar")]
    #[inline]
    pub fn start_size_var(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::start_size_var\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setStartSizeVar`.
    #[doc(alias = "setStartSizeVar")]
    #[inline]
    pub fn set_start_size_var(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_start_size_var\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getEndSize`.
    #[doc(alias = "getEndSize")]
    #[inline]
    pub fn end_size(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::end_size\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setEndSize`.
    #[doc(alias = "setEndSize")]
    #[inline]
    pub fn set_end_size(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_end_size\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getEndSizeVar`.
    #[doc(alias = "getEndSizeVar")]
    #[inline]
    pub fn end_size_var(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::end_size_var\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setEndSizeVar`.
    #[doc(alias = "setEndSizeVar")]
    #[inline]
    pub fn set_end_size_var(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_end_size_var\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getStartSpin`.
    #[doc(alias = "getStartSpin")]
    #[inline]
    pub fn start_spin(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::start_spin\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setStartSpin`.
    #[doc(alias = "setStartSpin")]
    #[inline]
    pub fn set_start_spin(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_start_spin\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getEndSpin`.
    #[doc(alias = "getEndSpin")]
    #[inline]
    pub fn end_spin(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::end_spin\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setEndSpin`.
    #[doc(alias = "setEndSpin")]
    #[inline]
    pub fn set_end_spin(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_end_spin\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getStartColor`.
    #[doc(alias = "getStartColor")]
    #[inline]
    pub fn start_color(self) -> [f32; 4] {
        let call = EngineCall::new("ccrs_call:ParticleSystem::start_color\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setStartColor`.
    #[doc(alias = "setStartColor")]
    #[inline]
    pub fn set_start_color(self, value: [f32; 4]) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_start_color\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getStartColorVar`.
    #[doc(alias = "getStartColorVar")]
    #[inline]
    pub fn start_color_var(self) -> [f32; 4] {
        let call = EngineCall::new("ccrs_call:ParticleSystem::start_color_var\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setStartColorVar`.
    #[doc(alias = "setStartColorVar")]
    #[inline]
    pub fn set_start_color_var(self, value: [f32; 4]) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_start_color_var\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getEndColor`.
    #[doc(alias = "getEndColor")]
    #[inline]
    pub fn end_color(self) -> [f32; 4] {
        let call = EngineCall::new("ccrs_call:ParticleSystem::end_color\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setEndColor`.
    #[doc(alias = "setEndColor")]
    #[inline]
    pub fn set_end_color(self, value: [f32; 4]) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_end_color\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getEndColorVar`.
    #[doc(alias = "getEndColorVar")]
    #[inline]
    pub fn end_color_var(self) -> [f32; 4] {
        let call = EngineCall::new("ccrs_call:ParticleSystem::end_color_var\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setEndColorVar`.
    #[doc(alias = "setEndColorVar")]
    #[inline]
    pub fn set_end_color_var(self, value: [f32; 4]) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_end_color_var\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getPositionType`.
    #[doc(alias = "getPositionType")]
    #[inline]
    pub fn position_type(self) -> ParticleSpace {
        let call = EngineCall::new("ccrs_call:ParticleSystem::position_type\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setPositionType`.
    #[doc(alias = "setPositionType")]
    #[inline]
    pub fn set_position_type(self, value: ParticleSpace) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_position_type\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isBlendAdditive`.
    #[doc(alias = "isBlendAdditive")]
    #[inline]
    pub fn is_blend_additive(self) -> bool {
        let call = EngineCall::new("ccrs_call:ParticleSystem::is_blend_additive\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setBlendAdditive`.
    #[doc(alias = "setBlendAdditive")]
    #[inline]
    pub fn set_blend_additive(self, value: bool) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_blend_additive\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isAutoRemoveOnFinish`.
    #[doc(alias = "isAutoRemoveOnFinish")]
    #[inline]
    pub fn is_auto_remove_on_finish(self) -> bool {
        let call = EngineCall::new("ccrs_call:ParticleSystem::is_auto_remove_on_finish\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setAutoRemoveOnFinish`.
    #[doc(alias = "setAutoRemoveOnFinish")]
    #[inline]
    pub fn set_auto_remove_on_finish(self, value: bool) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_auto_remove_on_finish\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl ParticleSystem {
    /// The engine's `getGravity`.
    #[doc(alias = "getGravity")]
    #[inline]
    pub fn gravity(self) -> Vec2 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::gravity\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setGravity`.
    #[doc(alias = "setGravity")]
    #[inline]
    pub fn set_gravity(self, value: impl Into<Vec2>) -> Self {
        let value: Vec2 = value.into();
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_gravity\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getSpeed`.
    #[doc(alias = "getSpeed")]
    #[inline]
    pub fn speed(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::speed\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setSpeed`.
    #[doc(alias = "setSpeed")]
    #[inline]
    pub fn set_speed(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_speed\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getSpeedVar`.
    #[doc(alias = "getSpeedVar")]
    #[inline]
    pub fn speed_var(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::speed_var\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setSpeedVar`.
    #[doc(alias = "setSpeedVar")]
    #[inline]
    pub fn set_speed_var(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_speed_var\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getRadialAccel`.
    #[doc(alias = "getRadialAccel")]
    #[inline]
    pub fn radial_accel(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::radial_accel\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setRadialAccel`.
    #[doc(alias = "setRadialAccel")]
    #[inline]
    pub fn set_radial_accel(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_radial_accel\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getTangentialAccel`.
    #[doc(alias = "getTangentialAccel")]
    #[inline]
    pub fn tangential_accel(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::tangential_accel\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setTangentialAccel`.
    #[doc(alias = "setTangentialAccel")]
    #[inline]
    pub fn set_tangential_accel(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_tangential_accel\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl ParticleSystem {
    /// The engine's `getStartRadius`.
    #[doc(alias = "getStartRadius")]
    #[inline]
    pub fn start_radius(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::start_radius\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setStartRadius`.
    #[doc(alias = "setStartRadius")]
    #[inline]
    pub fn set_start_radius(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_start_radius\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getEndRadius`.
    #[doc(alias = "getEndRadius")]
    #[inline]
    pub fn end_radius(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::end_radius\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setEndRadius`.
    #[doc(alias = "setEndRadius")]
    #[inline]
    pub fn set_end_radius(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_end_radius\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getRotatePerSecond`.
    #[doc(alias = "getRotatePerSecond")]
    #[inline]
    pub fn rotate_per_second(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ParticleSystem::rotate_per_second\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setRotatePerSecond`.
    #[doc(alias = "setRotatePerSecond")]
    #[inline]
    pub fn set_rotate_per_second(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ParticleSystem::set_rotate_per_second\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
view! {
    /// The physics world of a scene. `of` takes the scene, or any node in it.
    PhysicsWorld: Node
}

#[cfg(feature = "engine")]
view! {
    /// The physics body of a node. Once the node has lost its body, each call on this fails.
    PhysicsBody: Node
}

/// What a shape is made of.
#[cfg(feature = "engine")]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PhysicsMaterial {
    /// Its mass for each unit of area.
    pub density: f32,
    /// How much it bounces, from 0 to 1.
    pub restitution: f32,
    /// How much it grips.
    pub friction: f32,
}

#[cfg(feature = "engine")]
as_numbers!(PhysicsMaterial, |it| [it.density, it.restitution, it.friction]);

/// Two shapes that touch.
#[cfg(feature = "engine")]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PhysicsContact {
    /// The first shape's node, unless that has lost its body.
    pub a: Option<Node>,
    /// The second shape's node.
    pub b: Option<Node>,
    /// The direction in which they push.
    pub normal: Vec2,
    /// The first point at which they touch, in the world.
    pub point: Vec2,
}

#[cfg(feature = "engine")]
answers!(|atoms| PhysicsContact => Self { a: Answer::take(atoms), b: Answer::take(atoms), normal: Answer::take(atoms), point: Answer::take(atoms) },);

/// Where a ray meets a shape.
#[cfg(feature = "engine")]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The shape's node.
    pub node: Option<Node>,
    /// The place, in the world.
    pub point: Vec2,
    /// The direction in which the surface faces.
    pub normal: Vec2,
    /// How far along the ray that is, from 0 to 1.
    pub fraction: f32,
}

#[cfg(feature = "engine")]
answers!(|atoms| RayHit => Self { node: Answer::take(atoms), point: Answer::take(atoms), normal: Answer::take(atoms), fraction: Answer::take(atoms) },);

#[cfg(feature = "engine")]
impl PhysicsWorld {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:PhysicsWorld::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl PhysicsBody {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:PhysicsBody::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl Node {
    /// Gives a scene a physics world, as `Scene::createWithPhysics` does.
    #[inline]
    pub fn add_physics_world(self) -> Result<PhysicsWorld, Error> {
        let call = EngineCall::new("ccrs_call:Node::add_physics_world\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

/// Physics bodies. A node has one at most.
#[cfg(feature = "engine")]
impl Node {
    /// Gives it a body that has no shapes yet.
    #[inline]
    pub fn add_body(self) -> Result<PhysicsBody, Error> {
        let call = EngineCall::new("ccrs_call:Node::add_body\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `PhysicsBody::createCircle`.
    #[doc(alias = "createCircle")]
    #[inline]
    pub fn add_circle_body(self, radius: f32, material: PhysicsMaterial) -> Result<PhysicsBody, Error> {
        let call = EngineCall::new("ccrs_call:Node::add_circle_body\0", self.stage);
        call.run(&[&self, &radius, &material], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `PhysicsBody::createBox`.
    #[doc(alias = "createBox")]
    #[inline]
    pub fn add_box_body(self, size: impl Into<Vec2>, material: PhysicsMaterial) -> Result<PhysicsBody, Error> {
        let size: Vec2 = size.into();
        let call = EngineCall::new("ccrs_call:Node::add_box_body\0", self.stage);
        call.run(&[&self, &size, &material], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `PhysicsBody::createEdgeBox`.
    #[doc(alias = "createEdgeBox")]
    #[inline]
    pub fn add_edge_box_body(self, size: impl Into<Vec2>, material: PhysicsMaterial, border: f32) -> Result<PhysicsBody, Error> {
        let size: Vec2 = size.into();
        let call = EngineCall::new("ccrs_call:Node::add_edge_box_body\0", self.stage);
        call.run(&[&self, &size, &material, &border], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `PhysicsBody::createEdgeSegment`.
    #[doc(alias = "createEdgeSegment")]
    #[inline]
    pub fn add_edge_segment_body(self, from: impl Into<Vec2>, to: impl Into<Vec2>, material: PhysicsMaterial, border: f32) -> Result<PhysicsBody, Error> {
        let from: Vec2 = from.into();
        let to: Vec2 = to.into();
        let call = EngineCall::new("ccrs_call:Node::add_edge_segment_body\0", self.stage);
        call.run(&[&self, &from, &to, &material, &border], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `PhysicsBody::createPolygon`.
    #[doc(alias = "createPolygon")]
    #[inline]
    pub fn add_polygon_body(self, points: &[Vec2], material: PhysicsMaterial) -> Result<PhysicsBody, Error> {
        let call = EngineCall::new("ccrs_call:Node::add_polygon_body\0", self.stage)
            .requiring(points.len() >= 3, "a polygon needs 3 points");
        call.run(&[&self, &points, &material], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `PhysicsBody::createEdgeChain`.
    #[doc(alias = "createEdgeChain")]
    #[inline]
    pub fn add_edge_chain_body(self, points: &[Vec2], material: PhysicsMaterial, border: f32) -> Result<PhysicsBody, Error> {
        let call = EngineCall::new("ccrs_call:Node::add_edge_chain_body\0", self.stage)
            .requiring(points.len() >= 2, "a line needs 2 points");
        call.run(&[&self, &points, &material, &border], |_| Err(Error::NeedsEngine))
    }
}

/// Contacts. A listener hears those of the whole world whose bitmasks ask for it, while its node runs and until that is freed.
#[cfg(feature = "engine")]
impl Node {
    /// Hears two shapes begin to touch, and says whether they collide.
    #[inline]
    #[track_caller]
    pub fn on_contact(self, hear: impl Fn(Self, PhysicsContact) -> Result<bool, Error> + 'static) -> Result<(), Error> {
        let hear = super::listener(self, move |(it0,): (PhysicsContact,)| hear(self, it0,));
        let call = EngineCall::new("ccrs_call:Node::on_contact\0", self.stage);
        call.run(&[&self, &hear], |_| Err(Error::NeedsEngine))
    }

    /// Hears two shapes in each step in which they touch, and says whether they collide in it.
    #[inline]
    #[track_caller]
    pub fn on_pre_solve(self, hear: impl Fn(Self, PhysicsContact) -> Result<bool, Error> + 'static) -> Result<(), Error> {
        let hear = super::listener(self, move |(it0,): (PhysicsContact,)| hear(self, it0,));
        let call = EngineCall::new("ccrs_call:Node::on_pre_solve\0", self.stage);
        call.run(&[&self, &hear], |_| Err(Error::NeedsEngine))
    }

    /// Hears two shapes part.
    #[inline]
    #[track_caller]
    pub fn on_separate<R: Outcome>(self, hear: impl Fn(Self, PhysicsContact) -> R + 'static) -> Result<(), Error> {
        let hear = super::listener(self, move |(it0,): (PhysicsContact,)| hear(self, it0,).into_result().map(|()| true));
        let call = EngineCall::new("ccrs_call:Node::on_separate\0", self.stage);
        call.run(&[&self, &hear], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl PhysicsWorld {
    /// Every shape on a line, the nearest first.
    #[inline]
    pub fn cast_ray(self, from: impl Into<Vec2>, to: impl Into<Vec2>) -> Vec<RayHit> {
        let from: Vec2 = from.into();
        let to: Vec2 = to.into();
        let call = EngineCall::new("ccrs_call:PhysicsWorld::cast_ray\0", self.stage);
        let done = call.run(&[&self, &from, &to], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The node of each shape whose bounds meet a rectangle.
    #[inline]
    pub fn nodes_in(self, rect: Rect) -> Vec<Node> {
        let call = EngineCall::new("ccrs_call:PhysicsWorld::nodes_in\0", self.stage);
        let done = call.run(&[&self, &rect], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The node of each shape at a point.
    #[inline]
    pub fn nodes_at(self, point: impl Into<Vec2>) -> Vec<Node> {
        let point: Vec2 = point.into();
        let call = EngineCall::new("ccrs_call:PhysicsWorld::nodes_at\0", self.stage);
        let done = call.run(&[&self, &point], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `getGravity`.
    #[doc(alias = "getGravity")]
    #[inline]
    pub fn gravity(self) -> Vec2 {
        let call = EngineCall::new("ccrs_call:PhysicsWorld::gravity\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setGravity`.
    #[doc(alias = "setGravity")]
    #[inline]
    pub fn set_gravity(self, value: impl Into<Vec2>) -> Self {
        let value: Vec2 = value.into();
        let call = EngineCall::new("ccrs_call:PhysicsWorld::set_gravity\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getSpeed`.
    #[doc(alias = "getSpeed")]
    #[inline]
    pub fn speed(self) -> f32 {
        let call = EngineCall::new("ccrs_call:PhysicsWorld::speed\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setSpeed`.
    #[doc(alias = "setSpeed")]
    #[inline]
    pub fn set_speed(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsWorld::set_speed\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getSubsteps`.
    #[doc(alias = "getSubsteps")]
    #[inline]
    pub fn substeps(self) -> i32 {
        let call = EngineCall::new("ccrs_call:PhysicsWorld::substeps\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setSubsteps`.
    #[doc(alias = "setSubsteps")]
    #[inline]
    pub fn set_substeps(self, value: i32) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsWorld::set_substeps\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getFixedUpdateRate`.
    #[doc(alias = "getFixedUpdateRate")]
    #[inline]
    pub fn fixed_update_rate(self) -> i32 {
        let call = EngineCall::new("ccrs_call:PhysicsWorld::fixed_update_rate\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setFixedUpdateRate`.
    #[doc(alias = "setFixedUpdateRate")]
    #[inline]
    pub fn set_fixed_update_rate(self, value: i32) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsWorld::set_fixed_update_rate\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getDebugDrawMask`.
    #[doc(alias = "getDebugDrawMask")]
    #[inline]
    pub fn debug_draw_mask(self) -> i32 {
        let call = EngineCall::new("ccrs_call:PhysicsWorld::debug_draw_mask\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setDebugDrawMask`.
    #[doc(alias = "setDebugDrawMask")]
    #[inline]
    pub fn set_debug_draw_mask(self, value: i32) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsWorld::set_debug_draw_mask\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl PhysicsBody {
    /// Takes the body from its node.
    #[doc(alias = "getNode")]
    #[inline]
    pub fn remove_body(self) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::remove_body\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `addShape`.
    #[doc(alias = "addShape")]
    #[inline]
    pub fn add_circle(self, radius: f32, material: PhysicsMaterial, offset: impl Into<Vec2>) -> Self {
        let offset: Vec2 = offset.into();
        let call = EngineCall::new("ccrs_call:PhysicsBody::add_circle\0", self.stage);
        let done = call.run(&[&self, &radius, &material, &offset], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `addShape`.
    #[doc(alias = "addShape")]
    #[inline]
    pub fn add_box(self, size: impl Into<Vec2>, material: PhysicsMaterial, offset: impl Into<Vec2>) -> Self {
        let size: Vec2 = size.into();
        let offset: Vec2 = offset.into();
        let call = EngineCall::new("ccrs_call:PhysicsBody::add_box\0", self.stage);
        let done = call.run(&[&self, &size, &material, &offset], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `addShape`.
    #[doc(alias = "addShape")]
    #[inline]
    pub fn add_polygon(self, points: &[Vec2], material: PhysicsMaterial) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::add_polygon\0", self.stage)
            .requiring(points.len() >= 3, "a polygon needs 3 points");
        let done = call.run(&[&self, &points, &material], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `removeAllShapes`.
    #[doc(alias = "removeAllShapes")]
    #[inline]
    pub fn remove_shapes(self) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::remove_shapes\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// Has its present shapes report contacts without colliding.
    #[doc(alias = "getShapes")]
    #[inline]
    pub fn set_sensor(self, is_sensor: bool) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_sensor\0", self.stage);
        let done = call.run(&[&self, &is_sensor], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `applyForce`.
    #[doc(alias = "applyForce")]
    #[inline]
    pub fn apply_force(self, force: impl Into<Vec2>, offset: impl Into<Vec2>) -> Self {
        let force: Vec2 = force.into();
        let offset: Vec2 = offset.into();
        let call = EngineCall::new("ccrs_call:PhysicsBody::apply_force\0", self.stage);
        let done = call.run(&[&self, &force, &offset], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `applyImpulse`.
    #[doc(alias = "applyImpulse")]
    #[inline]
    pub fn apply_impulse(self, impulse: impl Into<Vec2>, offset: impl Into<Vec2>) -> Self {
        let impulse: Vec2 = impulse.into();
        let offset: Vec2 = offset.into();
        let call = EngineCall::new("ccrs_call:PhysicsBody::apply_impulse\0", self.stage);
        let done = call.run(&[&self, &impulse, &offset], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `applyTorque`.
    #[doc(alias = "applyTorque")]
    #[inline]
    pub fn apply_torque(self, torque: f32) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::apply_torque\0", self.stage);
        let done = call.run(&[&self, &torque], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `resetForces`.
    #[doc(alias = "resetForces")]
    #[inline]
    pub fn reset_forces(self) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::reset_forces\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `setGravityEnable`.
    #[doc(alias = "setGravityEnable")]
    #[inline]
    pub fn set_gravity_enabled(self, is_enabled: bool) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_gravity_enabled\0", self.stage);
        let done = call.run(&[&self, &is_enabled], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `setRotationEnable`.
    #[doc(alias = "setRotationEnable")]
    #[inline]
    pub fn set_rotation_enabled(self, is_enabled: bool) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_rotation_enabled\0", self.stage);
        let done = call.run(&[&self, &is_enabled], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isResting`.
    #[doc(alias = "isResting")]
    #[inline]
    pub fn is_resting(self) -> bool {
        let call = EngineCall::new("ccrs_call:PhysicsBody::is_resting\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `getTag`.
    #[doc(alias = "getTag")]
    #[inline]
    pub fn body_tag(self) -> i32 {
        let call = EngineCall::new("ccrs_call:PhysicsBody::body_tag\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setTag`.
    #[doc(alias = "setTag")]
    #[inline]
    pub fn set_body_tag(self, tag: i32) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_body_tag\0", self.stage);
        let done = call.run(&[&self, &tag], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getVelocity`.
    #[doc(alias = "getVelocity")]
    #[inline]
    pub fn velocity(self) -> Vec2 {
        let call = EngineCall::new("ccrs_call:PhysicsBody::velocity\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setVelocity`.
    #[doc(alias = "setVelocity")]
    #[inline]
    pub fn set_velocity(self, value: impl Into<Vec2>) -> Self {
        let value: Vec2 = value.into();
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_velocity\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getAngularVelocity`.
    #[doc(alias = "getAngularVelocity")]
    #[inline]
    pub fn angular_velocity(self) -> f32 {
        let call = EngineCall::new("ccrs_call:PhysicsBody::angular_velocity\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setAngularVelocity`.
    #[doc(alias = "setAngularVelocity")]
    #[inline]
    pub fn set_angular_velocity(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_angular_velocity\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getVelocityLimit`.
    #[doc(alias = "getVelocityLimit")]
    #[inline]
    pub fn velocity_limit(self) -> f32 {
        let call = EngineCall::new("ccrs_call:PhysicsBody::velocity_limit\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setVelocityLimit`.
    #[doc(alias = "setVelocityLimit")]
    #[inline]
    pub fn set_velocity_limit(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_velocity_limit\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getMass`.
    #[doc(alias = "getMass")]
    #[inline]
    pub fn mass(self) -> f32 {
        let call = EngineCall::new("ccrs_call:PhysicsBody::mass\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setMass`.
    #[doc(alias = "setMass")]
    #[inline]
    pub fn set_mass(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_mass\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getMoment`.
    #[doc(alias = "getMoment")]
    #[inline]
    pub fn moment(self) -> f32 {
        let call = EngineCall::new("ccrs_call:PhysicsBody::moment\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setMoment`.
    #[doc(alias = "setMoment")]
    #[inline]
    pub fn set_moment(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_moment\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getLinearDamping`.
    #[doc(alias = "getLinearDamping")]
    #[inline]
    pub fn linear_damping(self) -> f32 {
        let call = EngineCall::new("ccrs_call:PhysicsBody::linear_damping\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setLinearDamping`.
    #[doc(alias = "setLinearDamping")]
    #[inline]
    pub fn set_linear_damping(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_linear_damping\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getAngularDamping`.
    #[doc(alias = "getAngularDamping")]
    #[inline]
    pub fn angular_damping(self) -> f32 {
        let call = EngineCall::new("ccrs_call:PhysicsBody::angular_damping\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setAngularDamping`.
    #[doc(alias = "setAngularDamping")]
    #[inline]
    pub fn set_angular_damping(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_angular_damping\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getPositionOffset`.
    #[doc(alias = "getPositionOffset")]
    #[inline]
    pub fn position_offset(self) -> Vec2 {
        let call = EngineCall::new("ccrs_call:PhysicsBody::position_offset\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setPositionOffset`.
    #[doc(alias = "setPositionOffset")]
    #[inline]
    pub fn set_position_offset(self, value: impl Into<Vec2>) -> Self {
        let value: Vec2 = value.into();
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_position_offset\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getRotationOffset`.
    #[doc(alias = "getRotationOffset")]
    #[inline]
    pub fn rotation_offset(self) -> f32 {
        let call = EngineCall::new("ccrs_call:PhysicsBody::rotation_offset\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setRotationOffset`.
    #[doc(alias = "setRotationOffset")]
    #[inline]
    pub fn set_rotation_offset(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_rotation_offset\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getCategoryBitmask`.
    #[doc(alias = "getCategoryBitmask")]
    #[inline]
    pub fn category_bitmask(self) -> u32 {
        let call = EngineCall::new("ccrs_call:PhysicsBody::category_bitmask\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setCategoryBitmask`.
    #[doc(alias = "setCategoryBitmask")]
    #[inline]
    pub fn set_category_bitmask(self, value: u32) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_category_bitmask\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getContactTestBitmask`.
    #[doc(alias = "getContactTestBitmask")]
    #[inline]
    pub fn contact_test_bitmask(self) -> u32 {
        let call = EngineCall::new("ccrs_call:PhysicsBody::contact_test_bitmask\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setContactTestBitmask`.
    #[doc(alias = "setContactTestBitmask")]
    #[inline]
    pub fn set_contact_test_bitmask(self, value: u32) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_contact_test_bitmask\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getCollisionBitmask`.
    #[doc(alias = "getCollisionBitmask")]
    #[inline]
    pub fn collision_bitmask(self) -> u32 {
        let call = EngineCall::new("ccrs_call:PhysicsBody::collision_bitmask\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setCollisionBitmask`.
    #[doc(alias = "setCollisionBitmask")]
    #[inline]
    pub fn set_collision_bitmask(self, value: u32) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_collision_bitmask\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getGroup`.
    #[doc(alias = "getGroup")]
    #[inline]
    pub fn group(self) -> i32 {
        let call = EngineCall::new("ccrs_call:PhysicsBody::group\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setGroup`.
    #[doc(alias = "setGroup")]
    #[inline]
    pub fn set_group(self, value: i32) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_group\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isDynamic`.
    #[doc(alias = "isDynamic")]
    #[inline]
    pub fn is_dynamic(self) -> bool {
        let call = EngineCall::new("ccrs_call:PhysicsBody::is_dynamic\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setDynamic`.
    #[doc(alias = "setDynamic")]
    #[inline]
    pub fn set_dynamic(self, value: bool) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_dynamic\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isEnabled`.
    #[doc(alias = "isEnabled")]
    #[inline]
    pub fn is_enabled(self) -> bool {
        let call = EngineCall::new("ccrs_call:PhysicsBody::is_enabled\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setEnabled`.
    #[doc(alias = "setEnabled")]
    #[inline]
    pub fn set_enabled(self, value: bool) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_enabled\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

/// Joints to another body of the same world. A joint is known by its tag. A pivot is in the world, and an anchor in its body's space.
#[cfg(feature = "engine")]
impl PhysicsBody {
    /// The engine's `getNode`.
    #[doc(alias = "getNode")]
    #[inline]
    pub fn add_fixed_joint(self, other: impl Into<PhysicsBody>, tag: i32, pivot: impl Into<Vec2>) -> Result<(), Error> {
        let other: PhysicsBody = other.into();
        let pivot: Vec2 = pivot.into();
        let call = EngineCall::new("ccrs_call:PhysicsBody::add_fixed_joint\0", self.stage);
        call.run(&[&self, &other, &tag, &pivot], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `getNode`.
    #[doc(alias = "getNode")]
    #[inline]
    pub fn add_pin_joint(self, other: impl Into<PhysicsBody>, tag: i32, pivot: impl Into<Vec2>) -> Result<(), Error> {
        let other: PhysicsBody = other.into();
        let pivot: Vec2 = pivot.into();
        let call = EngineCall::new("ccrs_call:PhysicsBody::add_pin_joint\0", self.stage);
        call.run(&[&self, &other, &tag, &pivot], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `getNode`.
    #[doc(alias = "getNode")]
    #[inline]
    pub fn add_distance_joint(self, other: impl Into<PhysicsBody>, tag: i32, anchor: impl Into<Vec2>, other_anchor: impl Into<Vec2>) -> Result<(), Error> {
        let other: PhysicsBody = other.into();
        let anchor: Vec2 = anchor.into();
        let other_anchor: Vec2 = other_anchor.into();
        let call = EngineCall::new("ccrs_call:PhysicsBody::add_distance_joint\0", self.stage);
        call.run(&[&self, &other, &tag, &anchor, &other_anchor], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `getNode`.
    #[doc(alias = "getNode")]
    #[inline]
    pub fn add_limit_joint(self, other: impl Into<PhysicsBody>, tag: i32, anchor: impl Into<Vec2>, other_anchor: impl Into<Vec2>, least: f32, most: f32) -> Result<(), Error> {
        let other: PhysicsBody = other.into();
        let anchor: Vec2 = anchor.into();
        let other_anchor: Vec2 = other_anchor.into();
        let call = EngineCall::new("ccrs_call:PhysicsBody::add_limit_joint\0", self.stage);
        call.run(&[&self, &other, &tag, &anchor, &other_anchor, &least, &most], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `getNode`.
    #[doc(alias = "getNode")]
    #[inline]
    pub fn add_spring_joint(self, other: impl Into<PhysicsBody>, tag: i32, anchor: impl Into<Vec2>, other_anchor: impl Into<Vec2>, stiffness: f32, damping: f32) -> Result<(), Error> {
        let other: PhysicsBody = other.into();
        let anchor: Vec2 = anchor.into();
        let other_anchor: Vec2 = other_anchor.into();
        let call = EngineCall::new("ccrs_call:PhysicsBody::add_spring_joint\0", self.stage);
        call.run(&[&self, &other, &tag, &anchor, &other_anchor, &stiffness, &damping], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `getNode`.
    #[doc(alias = "getNode")]
    #[inline]
    pub fn add_groove_joint(self, other: impl Into<PhysicsBody>, tag: i32, from: impl Into<Vec2>, to: impl Into<Vec2>, other_anchor: impl Into<Vec2>) -> Result<(), Error> {
        let other: PhysicsBody = other.into();
        let from: Vec2 = from.into();
        let to: Vec2 = to.into();
        let other_anchor: Vec2 = other_anchor.into();
        let call = EngineCall::new("ccrs_call:PhysicsBody::add_groove_joint\0", self.stage);
        call.run(&[&self, &other, &tag, &from, &to, &other_anchor], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `getNode`.
    #[doc(alias = "getNode")]
    #[inline]
    pub fn add_rotary_spring_joint(self, other: impl Into<PhysicsBody>, tag: i32, stiffness: f32, damping: f32) -> Result<(), Error> {
        let other: PhysicsBody = other.into();
        let call = EngineCall::new("ccrs_call:PhysicsBody::add_rotary_spring_joint\0", self.stage);
        call.run(&[&self, &other, &tag, &stiffness, &damping], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `getNode`.
    #[doc(alias = "getNode")]
    #[inline]
    pub fn add_rotary_limit_joint(self, other: impl Into<PhysicsBody>, tag: i32, least: f32, most: f32) -> Result<(), Error> {
        let other: PhysicsBody = other.into();
        let call = EngineCall::new("ccrs_call:PhysicsBody::add_rotary_limit_joint\0", self.stage);
        call.run(&[&self, &other, &tag, &least, &most], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `getNode`.
    #[doc(alias = "getNode")]
    #[inline]
    pub fn add_ratchet_joint(self, other: impl Into<PhysicsBody>, tag: i32, phase: f32, ratchet: f32) -> Result<(), Error> {
        let other: PhysicsBody = other.into();
        let call = EngineCall::new("ccrs_call:PhysicsBody::add_ratchet_joint\0", self.stage);
        call.run(&[&self, &other, &tag, &phase, &ratchet], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `getNode`.
    #[doc(alias = "getNode")]
    #[inline]
    pub fn add_gear_joint(self, other: impl Into<PhysicsBody>, tag: i32, phase: f32, ratio: f32) -> Result<(), Error> {
        let other: PhysicsBody = other.into();
        let call = EngineCall::new("ccrs_call:PhysicsBody::add_gear_joint\0", self.stage);
        call.run(&[&self, &other, &tag, &phase, &ratio], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `getNode`.
    #[doc(alias = "getNode")]
    #[inline]
    pub fn add_motor_joint(self, other: impl Into<PhysicsBody>, tag: i32, rate: f32) -> Result<(), Error> {
        let other: PhysicsBody = other.into();
        let call = EngineCall::new("ccrs_call:PhysicsBody::add_motor_joint\0", self.stage);
        call.run(&[&self, &other, &tag, &rate], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl PhysicsBody {
    /// The engine's `removeFormWorld`.
    #[doc(alias = "removeFormWorld")]
    #[inline]
    pub fn remove_joint(self, tag: i32) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:PhysicsBody::remove_joint\0", self.stage);
        call.run(&[&self, &tag], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `setCollisionEnable`.
    #[doc(alias = "setCollisionEnable")]
    #[inline]
    pub fn set_joint_collides(self, tag: i32, collides: bool) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_joint_collides\0", self.stage);
        let done = call.run(&[&self, &tag, &collides], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `setMaxForce`.
    #[doc(alias = "setMaxForce")]
    #[inline]
    pub fn set_joint_max_force(self, tag: i32, force: f32) -> Self {
        let call = EngineCall::new("ccrs_call:PhysicsBody::set_joint_max_force\0", self.stage)
            .requiring(force >= 0.0, "a force must not be negative");
        let done = call.run(&[&self, &tag, &force], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

/// Sprite sheets, and parts of a file. A rectangle in a file is measured from its top left corner.
impl Stage {
    /// Loads a sprite sheet, whose frames are then pictures for [`create_sprite`](Self::create_sprite) and the animations.
    #[inline]
    pub fn load_sheet(&self, plist: &str) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:Stage::load_sheet\0", self.id);
        call.run(&[&plist], |host| host.load_sheet(plist))
    }

    /// Forgets a sheet's frames. Sprites that show one keep it.
    #[doc(alias = "removeSpriteFramesFromFile")]
    #[inline]
    pub fn unload_sheet(&self, plist: &str) {
        let call = EngineCall::new("ccrs_call:Stage::unload_sheet\0", self.id);
        let done = call.run(&[&plist], |host| host.unload_sheet(plist));
        call.or_log::<()>(done);
    }

    /// Names a rectangle of a file, as a sheet names a frame.
    #[doc(alias = "addSpriteFrame")]
    #[inline]
    pub fn add_picture(&self, name: &str, file: &str, rect: Rect) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:Stage::add_picture\0", self.id);
        call.run(&[&name, &file, &rect], |host| host.add_picture(name, file, rect))
    }

    /// The size of a sprite that shows this frame or file.
    #[doc(alias = "getSpriteFrameByName")]
    #[inline]
    pub fn picture_size(&self, name: &str) -> Result<Vec2, Error> {
        let call = EngineCall::new("ccrs_call:Stage::picture_size\0", self.id);
        call.run(&[&name], |host| host.picture_size(name))
    }

    /// A new sprite that shows a rectangle of a file.
    #[inline]
    pub fn create_sprite_from_rect(&self, file: &str, rect: Rect) -> Result<Node, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_sprite_from_rect\0", self.id);
        call.create(&[&file, &rect], |host| host.create_sprite_from_rect(file, rect).map(|id| call.stage.node(id)))
    }
}

impl Node {
    /// The engine's `setBlendFunc`.
    #[doc(alias = "setBlendFunc")]
    #[inline]
    pub fn set_blending(self, blending: Blending) -> Self {
        let call = EngineCall::new("ccrs_call:Node::set_blending\0", self.stage);
        let done = call.run(&[&self, &blending], |host| host.set_blending(self.id, blending));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl Stage {
    /// The engine's `Sprite::create`.
    #[inline]
    pub fn create_empty_sprite(&self) -> Result<Node, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_empty_sprite\0", self.id);
        call.create(&[], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `SpriteBatchNode::create`.
    #[inline]
    pub fn create_sprite_batch(&self, file: &str) -> Result<Node, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_sprite_batch\0", self.id);
        call.create(&[&file], |_| Err(Error::NeedsEngine))
    }

    /// Frees the frames and textures that nothing shows.
    #[doc(alias = "removeUnusedSpriteFrames")]
    #[inline]
    pub fn remove_unused_pictures(&self) {
        let call = EngineCall::new("ccrs_call:Stage::remove_unused_pictures\0", self.id);
        let done = call.run(&[], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
    }
}

#[cfg(feature = "engine")]
impl Node {
    /// The engine's `setTextureRect`.
    #[doc(alias = "setTextureRect")]
    #[inline]
    pub fn set_texture_rect(self, rect: Rect) -> Self {
        let call = EngineCall::new("ccrs_call:Node::set_texture_rect\0", self.stage);
        let done = call.run(&[&self, &rect], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `setTexture`.
    #[doc(alias = "setTexture")]
    #[inline]
    pub fn set_texture(self, file: &str) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:Node::set_texture\0", self.stage);
        call.run(&[&self, &file], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `getTextureRect`.
    #[doc(alias = "getTextureRect")]
    #[inline]
    pub fn texture_rect(self) -> Rect {
        let call = EngineCall::new("ccrs_call:Node::texture_rect\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }
}

/// Random numbers. In an attached game they come from the generators that its C++ uses. A stage has its own, which gives other numbers.
impl Stage {
    /// A number from `least` to `most`, both included: the engine's `random`.
    #[inline]
    pub fn random_int(&self, least: i32, most: i32) -> i32 {
        let call = EngineCall::new("ccrs_call:Stage::random_int\0", self.id)
            .requiring(least <= most, "`least` must not be above `most`");
        let done = call.run(&[&least, &most], |_| self.random_int_on_stage(least, most));
        call.or_log(done)
    }

    /// A number from `least` up to `most`: the engine's `random`.
    #[inline]
    pub fn random_float(&self, least: f32, most: f32) -> f32 {
        let call = EngineCall::new("ccrs_call:Stage::random_float\0", self.id)
            .requiring(least <= most && (most - least).is_finite(), "`least` must not be above `most`, and the range must be finite");
        let done = call.run(&[&least, &most], |_| self.random_float_on_stage(least, most));
        call.or_log(done)
    }

    /// A number from 0 to 1: the engine's `CCRANDOM_0_1`, which draws on C's `rand`.
    #[inline]
    pub fn rand_0_1(&self) -> f32 {
        let call = EngineCall::new("ccrs_call:Stage::rand_0_1\0", self.id);
        let done = call.run(&[], |_| self.rand_0_1_on_stage());
        call.or_log(done)
    }

    /// C's `rand`, whose greatest number is at least 32,767.
    #[inline]
    pub fn rand(&self) -> i32 {
        let call = EngineCall::new("ccrs_call:Stage::rand\0", self.id);
        let done = call.run(&[], |_| self.rand_on_stage());
        call.or_log(done)
    }

    /// Makes the numbers that follow the same in each run on this host and system.
    #[inline]
    pub fn seed_random(&self, seed: u32) {
        let call = EngineCall::new("ccrs_call:Stage::seed_random\0", self.id);
        let done = call.run(&[&seed], |_| self.seed_random_on_stage(seed));
        call.or_log::<()>(done);
    }
}

/// Saved values, in the engine's UserDefault. Reading a key that was never saved gives `fallback`.
impl Stage {
    /// The engine's `getBoolForKey`.
    #[doc(alias = "getBoolForKey")]
    #[inline]
    pub fn saved_bool(&self, key: &str, fallback: bool) -> bool {
        let call = EngineCall::new("ccrs_call:Stage::saved_bool\0", self.id)
            .requiring(!key.is_empty() && !key.contains('\0'), "a key must not be empty or hold a NUL");
        let done = call.run(&[&key, &fallback], |host| host.saved_bool(key, fallback));
        call.or_log(done)
    }

    /// The engine's `getIntegerForKey`.
    #[doc(alias = "getIntegerForKey")]
    #[inline]
    pub fn saved_int(&self, key: &str, fallback: i32) -> i32 {
        let call = EngineCall::new("ccrs_call:Stage::saved_int\0", self.id)
            .requiring(!key.is_empty() && !key.contains('\0'), "a key must not be empty or hold a NUL");
        let done = call.run(&[&key, &fallback], |host| host.saved_int(key, fallback));
        call.or_log(done)
    }

    /// The engine's `getFloatForKey`.
    #[doc(alias = "getFloatForKey")]
    #[inline]
    pub fn saved_float(&self, key: &str, fallback: f32) -> f32 {
        let call = EngineCall::new("ccrs_call:Stage::saved_float\0", self.id)
            .requiring(!key.is_empty() && !key.contains('\0'), "a key must not be empty or hold a NUL");
        let done = call.run(&[&key, &fallback], |host| host.saved_float(key, fallback));
        call.or_log(done)
    }

    /// The engine's `getDoubleForKey`.
    #[doc(alias = "getDoubleForKey")]
    #[inline]
    pub fn saved_double(&self, key: &str, fallback: f64) -> f64 {
        let call = EngineCall::new("ccrs_call:Stage::saved_double\0", self.id)
            .requiring(!key.is_empty() && !key.contains('\0'), "a key must not be empty or hold a NUL");
        let done = call.run(&[&key, &fallback], |host| host.saved_double(key, fallback));
        call.or_log(done)
    }

    /// The engine's `getStringForKey`.
    #[doc(alias = "getStringForKey")]
    #[inline]
    pub fn saved_text(&self, key: &str, fallback: &str) -> String {
        let call = EngineCall::new("ccrs_call:Stage::saved_text\0", self.id)
            .requiring(!key.is_empty() && !key.contains('\0'), "a key must not be empty or hold a NUL");
        let done = call.run(&[&key, &fallback], |host| host.saved_text(key, fallback));
        call.or_log(done)
    }

    /// The engine's `setBoolForKey`.
    #[doc(alias = "setBoolForKey")]
    #[inline]
    pub fn save_bool(&self, key: &str, value: bool) {
        let call = EngineCall::new("ccrs_call:Stage::save_bool\0", self.id)
            .requiring(!key.is_empty() && !key.contains('\0'), "a key must not be empty or hold a NUL");
        let done = call.run(&[&key, &value], |host| host.save_bool(key, value));
        call.or_log::<()>(done);
    }

    /// The engine's `setIntegerForKey`.
    #[doc(alias = "setIntegerForKey")]
    #[inline]
    pub fn save_int(&self, key: &str, value: i32) {
        let call = EngineCall::new("ccrs_call:Stage::save_int\0", self.id)
            .requiring(!key.is_empty() && !key.contains('\0'), "a key must not be empty or hold a NUL");
        let done = call.run(&[&key, &value], |host| host.save_int(key, value));
        call.or_log::<()>(done);
    }

    /// The engine's `setFloatForKey`.
    #[doc(alias = "setFloatForKey")]
    #[inline]
    pub fn save_float(&self, key: &str, value: f32) {
        let call = EngineCall::new("ccrs_call:Stage::save_float\0", self.id)
            .requiring(!key.is_empty() && !key.contains('\0'), "a key must not be empty or hold a NUL");
        let done = call.run(&[&key, &value], |host| host.save_float(key, value));
        call.or_log::<()>(done);
    }

    /// The engine's `setDoubleForKey`.
    #[doc(alias = "setDoubleForKey")]
    #[inline]
    pub fn save_double(&self, key: &str, value: f64) {
        let call = EngineCall::new("ccrs_call:Stage::save_double\0", self.id)
            .requiring(!key.is_empty() && !key.contains('\0'), "a key must not be empty or hold a NUL");
        let done = call.run(&[&key, &value], |host| host.save_double(key, value));
        call.or_log::<()>(done);
    }

    /// The engine's `setStringForKey`.
    #[doc(alias = "setStringForKey")]
    #[inline]
    pub fn save_text(&self, key: &str, value: &str) {
        let call = EngineCall::new("ccrs_call:Stage::save_text\0", self.id)
            .requiring(!key.is_empty() && !key.contains('\0'), "a key must not be empty or hold a NUL")
            .requiring(!value.contains('\0'), "a saved text must not hold a NUL");
        let done = call.run(&[&key, &value], |host| host.save_text(key, value));
        call.or_log::<()>(done);
    }

    /// The engine's `deleteValueForKey`.
    #[doc(alias = "deleteValueForKey")]
    #[inline]
    pub fn delete_saved(&self, key: &str) {
        let call = EngineCall::new("ccrs_call:Stage::delete_saved\0", self.id)
            .requiring(!key.is_empty() && !key.contains('\0'), "a key must not be empty or hold a NUL");
        let done = call.run(&[&key], |host| host.delete_saved(key));
        call.or_log::<()>(done);
    }
}

impl Stage {
    /// Writes the saved values out, on the systems that keep them in memory meanwhile.
    #[inline]
    pub fn flush_saved(&self) {
        let call = EngineCall::new("ccrs_call:Stage::flush_saved\0", self.id);
        let done = call.run(&[], |host| host.flush_saved());
        call.or_log::<()>(done);
    }
}

/// Nodes that draw shapes, and nodes that clip their children.
impl Stage {
    /// A new node for [`draw_dot`](Node::draw_dot) and the other shapes.
    #[inline]
    pub fn create_draw_node(&self) -> Result<Node, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_draw_node\0", self.id);
        call.create(&[], |host| host.create_draw_node().map(|id| call.stage.node(id)))
    }

    /// A new node whose children show only inside a rectangle of its own space.
    #[inline]
    pub fn create_clipping_rect(&self, region: Rect) -> Result<Node, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_clipping_rect\0", self.id);
        call.create(&[&region], |host| host.create_clipping_rect(region).map(|id| call.stage.node(id)))
    }

    /// A new node whose children show only where `stencil` draws.
    #[inline]
    pub fn create_clipping_node(&self, stencil: impl Into<Node>) -> Result<Node, Error> {
        let stencil: Node = stencil.into();
        let call = EngineCall::new("ccrs_call:Stage::create_clipping_node\0", self.id)
            .adopting(None, stencil);
        call.create(&[&stencil], |host| host.create_clipping_node(stencil.id).map(|id| call.stage.node(id)))
    }
}

/// The shapes of a draw node, which stay until they are cleared. A colour is red, green, blue and alpha from 0 to 1.
impl Node {
    /// The engine's `clear`.
    #[inline]
    pub fn clear_drawing(self) -> Self {
        let call = EngineCall::new("ccrs_call:Node::clear_drawing\0", self.stage);
        let done = call.run(&[&self], |host| host.clear_drawing(self.id));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `drawDot`.
    #[doc(alias = "drawDot")]
    #[inline]
    pub fn draw_dot(self, center: impl Into<Vec2>, radius: f32, color: [f32; 4]) -> Self {
        let center: Vec2 = center.into();
        let call = EngineCall::new("ccrs_call:Node::draw_dot\0", self.stage);
        let done = call.run(&[&self, &center, &radius, &color], |host| host.draw_dot(self.id, center, radius, color));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `drawSegment`.
    #[doc(alias = "drawSegment")]
    #[inline]
    pub fn draw_segment(self, from: impl Into<Vec2>, to: impl Into<Vec2>, radius: f32, color: [f32; 4]) -> Self {
        let from: Vec2 = from.into();
        let to: Vec2 = to.into();
        let call = EngineCall::new("ccrs_call:Node::draw_segment\0", self.stage);
        let done = call.run(&[&self, &from, &to, &radius, &color], |host| host.draw_segment(self.id, from, to, radius, color));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `drawLine`.
    #[doc(alias = "drawLine")]
    #[inline]
    pub fn draw_line(self, from: impl Into<Vec2>, to: impl Into<Vec2>, color: [f32; 4]) -> Self {
        let from: Vec2 = from.into();
        let to: Vec2 = to.into();
        let call = EngineCall::new("ccrs_call:Node::draw_line\0", self.stage);
        let done = call.run(&[&self, &from, &to, &color], |host| host.draw_line(self.id, from, to, color));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `drawRect`.
    #[doc(alias = "drawRect")]
    #[inline]
    pub fn draw_rect(self, from: impl Into<Vec2>, to: impl Into<Vec2>, color: [f32; 4]) -> Self {
        let from: Vec2 = from.into();
        let to: Vec2 = to.into();
        let call = EngineCall::new("ccrs_call:Node::draw_rect\0", self.stage);
        let done = call.run(&[&self, &from, &to, &color], |host| host.draw_rect(self.id, from, to, color));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `drawSolidRect`.
    #[doc(alias = "drawSolidRect")]
    #[inline]
    pub fn draw_solid_rect(self, from: impl Into<Vec2>, to: impl Into<Vec2>, color: [f32; 4]) -> Self {
        let from: Vec2 = from.into();
        let to: Vec2 = to.into();
        let call = EngineCall::new("ccrs_call:Node::draw_solid_rect\0", self.stage);
        let done = call.run(&[&self, &from, &to, &color], |host| host.draw_solid_rect(self.id, from, to, color));
        call.or_log::<()>(done);
        self
    }

    /// Draws a ring of lines, whose first corner lies at `angle` radians.
    #[doc(alias = "drawCircle")]
    #[inline]
    pub fn draw_circle(self, center: impl Into<Vec2>, radius: f32, angle: f32, segments: u32, scale: impl Into<Vec2>, color: [f32; 4]) -> Self {
        let center: Vec2 = center.into();
        let scale: Vec2 = scale.into();
        let call = EngineCall::new("ccrs_call:Node::draw_circle\0", self.stage)
            .requiring((3..=65_536).contains(&segments), "a circle has from 3 to 65,536 segments");
        let done = call.run(&[&self, &center, &radius, &angle, &segments, &scale, &color], |host| host.draw_circle(self.id, center, radius, angle, segments, scale, color));
        call.or_log::<()>(done);
        self
    }

    /// As [`draw_circle`](Self::draw_circle), filled.
    #[doc(alias = "drawSolidCircle")]
    #[inline]
    pub fn draw_solid_circle(self, center: impl Into<Vec2>, radius: f32, angle: f32, segments: u32, scale: impl Into<Vec2>, color: [f32; 4]) -> Self {
        let center: Vec2 = center.into();
        let scale: Vec2 = scale.into();
        let call = EngineCall::new("ccrs_call:Node::draw_solid_circle\0", self.stage)
            .requiring((3..=65_536).contains(&segments), "a circle has from 3 to 65,536 segments");
        let done = call.run(&[&self, &center, &radius, &angle, &segments, &scale, &color], |host| host.draw_solid_circle(self.id, center, radius, angle, segments, scale, color));
        call.or_log::<()>(done);
        self
    }

    /// Draws lines through the points.
    #[doc(alias = "drawPoly")]
    #[inline]
    pub fn draw_poly(self, points: &[Vec2], is_closed: bool, color: [f32; 4]) -> Self {
        let call = EngineCall::new("ccrs_call:Node::draw_poly\0", self.stage)
            .requiring(points.len() >= 2, "a line needs 2 points");
        let done = call.run(&[&self, &points, &is_closed, &color], |host| host.draw_poly(self.id, points, is_closed, color));
        call.or_log::<()>(done);
        self
    }

    /// Fills a convex polygon.
    #[doc(alias = "drawPolygon")]
    #[inline]
    pub fn draw_polygon(self, points: &[Vec2], fill: [f32; 4], border_width: f32, border: [f32; 4]) -> Self {
        let call = EngineCall::new("ccrs_call:Node::draw_polygon\0", self.stage)
            .requiring(points.len() >= 3, "a polygon needs 3 points");
        let done = call.run(&[&self, &points, &fill, &border_width, &border], |host| host.draw_polygon(self.id, points, fill, border_width, border));
        call.or_log::<()>(done);
        self
    }
}

impl Node {
    /// The engine's `setClippingRegion`.
    #[doc(alias = "setClippingRegion")]
    #[inline]
    pub fn set_clipping_region(self, region: Rect) -> Self {
        let call = EngineCall::new("ccrs_call:Node::set_clipping_region\0", self.stage);
        let done = call.run(&[&self, &region], |host| host.set_clipping_region(self.id, region));
        call.or_log::<()>(done);
        self
    }
}

impl Node {
    /// The engine's `setInverted`.
    #[doc(alias = "setInverted")]
    #[inline]
    pub fn set_clipping_inverted(self, is_inverted: bool) -> Self {
        let call = EngineCall::new("ccrs_call:Node::set_clipping_inverted\0", self.stage);
        let done = call.run(&[&self, &is_inverted], |host| host.set_clipping_inverted(self.id, is_inverted));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `setAlphaThreshold`.
    #[doc(alias = "setAlphaThreshold")]
    #[inline]
    pub fn set_alpha_threshold(self, threshold: f32) -> Self {
        let call = EngineCall::new("ccrs_call:Node::set_alpha_threshold\0", self.stage);
        let done = call.run(&[&self, &threshold], |host| host.set_alpha_threshold(self.id, threshold));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl Node {
    /// The engine's `setLineWidth`.
    #[doc(alias = "setLineWidth")]
    #[inline]
    pub fn set_line_width(self, width: f32) -> Self {
        let call = EngineCall::new("ccrs_call:Node::set_line_width\0", self.stage);
        let done = call.run(&[&self, &width], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

/// The SimpleAudioEngine of 3.x, for a game whose C++ plays through it too.
#[cfg(feature = "engine")]
impl Stage {
    /// The engine's `playEffect`.
    #[doc(alias = "playEffect")]
    #[inline]
    pub fn play_effect(&self, file: &str, is_looped: bool) -> Result<u32, Error> {
        let call = EngineCall::new("ccrs_call:Stage::play_effect\0", self.id);
        call.run(&[&file, &is_looped], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `preloadEffect`.
    #[doc(alias = "preloadEffect")]
    #[inline]
    pub fn preload_effect(&self, file: &str) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:Stage::preload_effect\0", self.id);
        call.run(&[&file], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `stopEffect`.
    #[doc(alias = "stopEffect")]
    #[inline]
    pub fn stop_effect(&self, effect: u32) {
        let call = EngineCall::new("ccrs_call:Stage::stop_effect\0", self.id);
        let done = call.run(&[&effect], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
    }

    /// The engine's `stopAllEffects`.
    #[doc(alias = "stopAllEffects")]
    #[inline]
    pub fn stop_effects(&self) {
        let call = EngineCall::new("ccrs_call:Stage::stop_effects\0", self.id);
        let done = call.run(&[], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
    }

    /// The engine's `setEffectsVolume`.
    #[doc(alias = "setEffectsVolume")]
    #[inline]
    pub fn set_effects_volume(&self, volume: f32) {
        let call = EngineCall::new("ccrs_call:Stage::set_effects_volume\0", self.id);
        let done = call.run(&[&volume], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
    }

    /// The engine's `playBackgroundMusic`.
    #[doc(alias = "playBackgroundMusic")]
    #[inline]
    pub fn play_background_music(&self, file: &str, is_looped: bool) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:Stage::play_background_music\0", self.id);
        call.run(&[&file, &is_looped], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `stopBackgroundMusic`.
    #[doc(alias = "stopBackgroundMusic")]
    #[inline]
    pub fn stop_background_music(&self) {
        let call = EngineCall::new("ccrs_call:Stage::stop_background_music\0", self.id);
        let done = call.run(&[], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
    }

    /// The engine's `pauseBackgroundMusic`.
    #[doc(alias = "pauseBackgroundMusic")]
    #[inline]
    pub fn pause_background_music(&self) {
        let call = EngineCall::new("ccrs_call:Stage::pause_background_music\0", self.id);
        let done = call.run(&[], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
    }

    /// The engine's `resumeBackgroundMusic`.
    #[doc(alias = "resumeBackgroundMusic")]
    #[inline]
    pub fn resume_background_music(&self) {
        let call = EngineCall::new("ccrs_call:Stage::resume_background_music\0", self.id);
        let done = call.run(&[], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
    }

    /// The engine's `isBackgroundMusicPlaying`.
    #[doc(alias = "isBackgroundMusicPlaying")]
    #[inline]
    pub fn is_background_music_playing(&self) -> bool {
        let call = EngineCall::new("ccrs_call:Stage::is_background_music_playing\0", self.id);
        let done = call.run(&[], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setBackgroundMusicVolume`.
    #[doc(alias = "setBackgroundMusicVolume")]
    #[inline]
    pub fn set_background_music_volume(&self, volume: f32) {
        let call = EngineCall::new("ccrs_call:Stage::set_background_music_volume\0", self.id);
        let done = call.run(&[&volume], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
    }
}

/// Sounds and music, through the engine's AudioEngine.
impl Stage {
    /// Plays a sound. Music is a sound that is looped. If the device cannot play it, the result is a sound that has ended.
    #[inline]
    pub fn play_sound(&self, file: &str, is_looped: bool, volume: f32) -> Result<Sound, Error> {
        let call = EngineCall::new("ccrs_call:Stage::play_sound\0", self.id)
            .requiring((0.0..=1.0).contains(&volume), "a volume must lie from 0 to 1");
        call.run(&[&file, &is_looped, &volume], |host| host.play_sound(file, is_looped, volume))
    }

    /// Loads a sound ahead of its first playing.
    #[inline]
    pub fn preload_sound(&self, file: &str) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:Stage::preload_sound\0", self.id);
        call.run(&[&file], |host| host.preload_sound(file))
    }

    /// The engine's `AudioEngine::setVolume`.
    #[doc(alias = "setVolume")]
    #[inline]
    pub fn set_sound_volume(&self, sound: Sound, volume: f32) {
        let call = EngineCall::new("ccrs_call:Stage::set_sound_volume\0", self.id)
            .requiring((0.0..=1.0).contains(&volume), "a volume must lie from 0 to 1");
        let done = call.run(&[&sound, &volume], |host| host.set_sound_volume(sound, volume));
        call.or_log::<()>(done);
    }

    /// Whether a sound is neither paused nor over. One that is still loading counts as playing.
    #[doc(alias = "getState")]
    #[inline]
    pub fn is_sound_playing(&self, sound: Sound) -> bool {
        let call = EngineCall::new("ccrs_call:Stage::is_sound_playing\0", self.id);
        let done = call.run(&[&sound], |host| host.is_sound_playing(sound));
        call.or_log(done)
    }

    /// The engine's `AudioEngine::stop`.
    #[inline]
    pub fn stop_sound(&self, sound: Sound) {
        let call = EngineCall::new("ccrs_call:Stage::stop_sound\0", self.id);
        let done = call.run(&[&sound], |host| host.stop_sound(sound));
        call.or_log::<()>(done);
    }

    /// The engine's `AudioEngine::pause`.
    #[inline]
    pub fn pause_sound(&self, sound: Sound) {
        let call = EngineCall::new("ccrs_call:Stage::pause_sound\0", self.id);
        let done = call.run(&[&sound], |host| host.pause_sound(sound));
        call.or_log::<()>(done);
    }

    /// The engine's `AudioEngine::resume`.
    #[inline]
    pub fn resume_sound(&self, sound: Sound) {
        let call = EngineCall::new("ccrs_call:Stage::resume_sound\0", self.id);
        let done = call.run(&[&sound], |host| host.resume_sound(sound));
        call.or_log::<()>(done);
    }

    /// The engine's `AudioEngine::stopAll`.
    #[doc(alias = "stopAll")]
    #[inline]
    pub fn stop_sounds(&self) {
        let call = EngineCall::new("ccrs_call:Stage::stop_sounds\0", self.id);
        let done = call.run(&[], |host| host.stop_sounds());
        call.or_log::<()>(done);
    }

    /// The engine's `AudioEngine::pauseAll`.
    #[doc(alias = "pauseAll")]
    #[inline]
    pub fn pause_sounds(&self) {
        let call = EngineCall::new("ccrs_call:Stage::pause_sounds\0", self.id);
        let done = call.run(&[], |host| host.pause_sounds());
        call.or_log::<()>(done);
    }

    /// The engine's `AudioEngine::resumeAll`.
    #[doc(alias = "resumeAll")]
    #[inline]
    pub fn resume_sounds(&self) {
        let call = EngineCall::new("ccrs_call:Stage::resume_sounds\0", self.id);
        let done = call.run(&[], |host| host.resume_sounds());
        call.or_log::<()>(done);
    }
}

#[cfg(feature = "engine")]
view! {
    /// The timeline of a Studio file that runs on a node. It is found by that node's tag, so leave the tag as it is.
    StudioTimeline: Node
}

#[cfg(feature = "engine")]
impl StudioTimeline {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:StudioTimeline::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl Stage {
    /// The tree of a Cocos Studio file. Reach its widgets with [`Node::find`] and, for example, [`Button::of`].
    #[doc(alias = "createNode")]
    #[inline]
    pub fn create_studio_node(&self, file: &str) -> Result<Node, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_studio_node\0", self.id);
        call.create(&[&file], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl Node {
    /// Runs the timeline of the Studio file that this node was made from. It waits to be played.
    #[doc(alias = "createTimeline")]
    #[inline]
    pub fn run_timeline(self, file: &str) -> Result<StudioTimeline, Error> {
        let call = EngineCall::new("ccrs_call:Node::run_timeline\0", self.stage);
        call.run(&[&self, &file], |_| Err(Error::NeedsEngine))
    }

    /// Places its children again as their Studio file says, after a change of size.
    #[doc(alias = "doLayout")]
    #[inline]
    pub fn do_layout(self) -> Self {
        let call = EngineCall::new("ccrs_call:Node::do_layout\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl StudioTimeline {
    /// The engine's `play`.
    #[inline]
    pub fn play(self, name: &str, is_looped: bool) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:StudioTimeline::play\0", self.stage);
        call.run(&[&self, &name, &is_looped], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `gotoFrameAndPlay`.
    #[doc(alias = "gotoFrameAndPlay")]
    #[inline]
    pub fn play_frames(self, first: i32, last: i32, is_looped: bool) -> Self {
        let call = EngineCall::new("ccrs_call:StudioTimeline::play_frames\0", self.stage);
        let done = call.run(&[&self, &first, &last, &is_looped], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `gotoFrameAndPause`.
    #[doc(alias = "gotoFrameAndPause")]
    #[inline]
    pub fn show_frame(self, frame: i32) -> Self {
        let call = EngineCall::new("ccrs_call:StudioTimeline::show_frame\0", self.stage);
        let done = call.run(&[&self, &frame], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `pause`.
    #[inline]
    pub fn pause_timeline(self) -> Self {
        let call = EngineCall::new("ccrs_call:StudioTimeline::pause_timeline\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `resume`.
    #[inline]
    pub fn resume_timeline(self) -> Self {
        let call = EngineCall::new("ccrs_call:StudioTimeline::resume_timeline\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isPlaying`.
    #[doc(alias = "isPlaying")]
    #[inline]
    pub fn is_playing(self) -> bool {
        let call = EngineCall::new("ccrs_call:StudioTimeline::is_playing\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `getCurrentFrame`.
    #[doc(alias = "getCurrentFrame")]
    #[inline]
    pub fn current_frame(self) -> i32 {
        let call = EngineCall::new("ccrs_call:StudioTimeline::current_frame\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `getDuration`.
    #[doc(alias = "getDuration")]
    #[inline]
    pub fn frame_count(self) -> i32 {
        let call = EngineCall::new("ccrs_call:StudioTimeline::frame_count\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setLastFrameCallFunc`.
    #[doc(alias = "setLastFrameCallFunc")]
    #[inline]
    #[track_caller]
    pub fn on_last_frame<R: Outcome>(self, hear: impl Fn(Self) -> R + 'static) -> Self {
        let hear = super::listener(self, move |(): ()| hear(self, ).into_result().map(|()| true));
        let call = EngineCall::new("ccrs_call:StudioTimeline::on_last_frame\0", self.stage);
        let done = call.run(&[&self, &hear], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `setFrameEventCallFunc`.
    #[doc(alias = "setFrameEventCallFunc")]
    #[inline]
    #[track_caller]
    pub fn on_frame_event<R: Outcome>(self, hear: impl Fn(Self, String) -> R + 'static) -> Self {
        let hear = super::listener(self, move |(it0,): (String,)| hear(self, it0,).into_result().map(|()| true));
        let call = EngineCall::new("ccrs_call:StudioTimeline::on_frame_event\0", self.stage);
        let done = call.run(&[&self, &hear], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getTimeSpeed`.
    #[doc(alias = "getTimeSpeed")]
    #[inline]
    pub fn time_speed(self) -> f32 {
        let call = EngineCall::new("ccrs_call:StudioTimeline::time_speed\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setTimeSpeed`.
    #[doc(alias = "setTimeSpeed")]
    #[inline]
    pub fn set_time_speed(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:StudioTimeline::set_time_speed\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
view! {
    /// A map from Tiled.
    TileMap: Node
}

#[cfg(feature = "engine")]
view! {
    /// One layer of a [`TileMap`]. Columns count from its left and rows from its top. A tile is known by its GID, and 0 is none.
    TileLayer: Node
}

/// One object of a map's object group.
#[cfg(feature = "engine")]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TileObject {
    /// Its name, which may be empty.
    pub name: String,
    /// Where it lies in the map's space.
    pub rect: Rect,
    /// The corners of a polygon or a polyline, as Tiled wrote them.
    pub points: Vec<Vec2>,
    /// Its type and its other properties, in the order of their names.
    pub properties: Vec<(String, String)>,
}

#[cfg(feature = "engine")]
answers!(|atoms| TileObject => Self { name: Answer::take(atoms), rect: Answer::take(atoms), points: Answer::take(atoms), properties: Answer::take(atoms) },);

#[cfg(feature = "engine")]
impl TileMap {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:TileMap::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl TileLayer {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:TileLayer::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl Stage {
    /// A new map from a `.tmx` file.
    #[inline]
    pub fn create_tile_map(&self, file: &str) -> Result<TileMap, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_tile_map\0", self.id);
        call.create(&[&file], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl TileMap {
    /// Its columns and rows.
    #[doc(alias = "getMapSize")]
    #[inline]
    pub fn map_size(self) -> Vec2 {
        let call = EngineCall::new("ccrs_call:TileMap::map_size\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `getTileSize`.
    #[doc(alias = "getTileSize")]
    #[inline]
    pub fn tile_size(self) -> Vec2 {
        let call = EngineCall::new("ccrs_call:TileMap::tile_size\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The layer of this name.
    #[doc(alias = "getLayer")]
    #[inline]
    pub fn layer(self, name: &str) -> Option<TileLayer> {
        let call = EngineCall::new("ccrs_call:TileMap::layer\0", self.stage);
        let done = call.run(&[&self, &name], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `getProperty`.
    #[doc(alias = "getProperty")]
    #[inline]
    pub fn property(self, name: &str) -> Option<String> {
        let call = EngineCall::new("ccrs_call:TileMap::property\0", self.stage);
        let done = call.run(&[&self, &name], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// A property that the tileset gives a tile.
    #[doc(alias = "getPropertiesForGID")]
    #[inline]
    pub fn tile_property(self, gid: u32, name: &str) -> Option<String> {
        let call = EngineCall::new("ccrs_call:TileMap::tile_property\0", self.stage);
        let done = call.run(&[&self, &gid, &name], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The objects of one group.
    #[doc(alias = "getObjectGroup")]
    #[inline]
    pub fn objects(self, group: &str) -> Result<Vec<TileObject>, Error> {
        let call = EngineCall::new("ccrs_call:TileMap::objects\0", self.stage);
        call.run(&[&self, &group], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl TileLayer {
    /// Its columns and rows.
    #[doc(alias = "getLayerSize")]
    #[inline]
    pub fn layer_size(self) -> Vec2 {
        let call = EngineCall::new("ccrs_call:TileLayer::layer_size\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `getProperty`.
    #[doc(alias = "getProperty")]
    #[inline]
    pub fn property(self, name: &str) -> Option<String> {
        let call = EngineCall::new("ccrs_call:TileLayer::property\0", self.stage);
        let done = call.run(&[&self, &name], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `getPositionAt`.
    #[doc(alias = "getPositionAt")]
    #[inline]
    pub fn position_at(self, column: i32, row: i32) -> Vec2 {
        let call = EngineCall::new("ccrs_call:TileLayer::position_at\0", self.stage);
        let done = call.run(&[&self, &column, &row], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }
}

#[cfg(feature = "engine")]
impl TileLayer {
    /// The engine's `getTileGIDAt`.
    #[doc(alias = "getTileGIDAt")]
    #[inline]
    pub fn gid_at(self, column: i32, row: i32) -> Result<u32, Error> {
        let call = EngineCall::new("ccrs_call:TileLayer::gid_at\0", self.stage);
        call.run(&[&self, &column, &row], |_| Err(Error::NeedsEngine))
    }

    /// A tile as a sprite, which can move and run actions.
    #[doc(alias = "getTileAt")]
    #[inline]
    pub fn tile_at(self, column: i32, row: i32) -> Result<Option<Node>, Error> {
        let call = EngineCall::new("ccrs_call:TileLayer::tile_at\0", self.stage);
        call.run(&[&self, &column, &row], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `removeTileAt`.
    #[doc(alias = "removeTileAt")]
    #[inline]
    pub fn remove_tile(self, column: i32, row: i32) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:TileLayer::remove_tile\0", self.stage);
        call.run(&[&self, &column, &row], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `setTileGID`.
    #[doc(alias = "setTileGID")]
    #[inline]
    pub fn set_gid(self, column: i32, row: i32, gid: u32) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:TileLayer::set_gid\0", self.stage);
        call.run(&[&self, &column, &row, &gid], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
choice! {
    /// The transitions that only the engine can draw. [`Style`](crate::Style) has those of both hosts.
    SceneEffect: CrossFade TurnOffTiles SplitCols SplitRows FadeTR FadeBL FadeUp FadeDown PageTurn PageTurnBack ProgressRadialCCW ProgressRadialCW ProgressHorizontal ProgressVertical ProgressInOut ProgressOutIn
}

#[cfg(feature = "engine")]
impl Stage {
    /// A new transition from the running scene to `scene`. Give it to the [`Director`](crate::Director) as a scene.
    #[inline]
    pub fn create_transition(&self, effect: SceneEffect, seconds: f32, scene: impl Into<Node>) -> Result<Node, Error> {
        let scene: Node = scene.into();
        let call = EngineCall::new("ccrs_call:Stage::create_transition\0", self.id)
            .requiring(seconds >= 0.0 && seconds.is_finite(), "a time must be finite and not negative")
            .adopting(None, scene);
        call.create(&[&effect, &seconds, &scene], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
view! {
    /// Any widget of the engine's `ui`. A widget's picture is a frame or a file, and an empty name is none.
    Widget: Node
}

#[cfg(feature = "engine")]
view! {
    /// A button.
    Button: Widget
}

#[cfg(feature = "engine")]
view! {
    /// A box that a click ticks.
    CheckBox: Widget
}

#[cfg(feature = "engine")]
view! {
    /// A bar with a ball to drag.
    Slider: Widget
}

#[cfg(feature = "engine")]
view! {
    /// A bar of which a share shows.
    LoadingBar: Widget
}

#[cfg(feature = "engine")]
view! {
    /// The engine's `ui::Text`.
    TextWidget: Widget
}

#[cfg(feature = "engine")]
view! {
    /// The engine's `ui::TextBMFont`.
    BitmapTextWidget: Widget
}

#[cfg(feature = "engine")]
view! {
    /// A line to type in.
    TextField: Widget
}

#[cfg(feature = "engine")]
view! {
    /// A picture that can be touched and stretched.
    ImageView: Widget
}

#[cfg(feature = "engine")]
view! {
    /// The engine's `ui::Layout`, which holds and arranges other widgets.
    Panel: Widget
}

#[cfg(feature = "engine")]
view! {
    /// A panel whose content scrolls.
    ScrollView: Panel
}

#[cfg(feature = "engine")]
view! {
    /// A row or a column of widgets that scrolls.
    ListView: ScrollView
}

#[cfg(feature = "engine")]
view! {
    /// A list that shows one page at a time.
    PageView: ListView
}

#[cfg(feature = "engine")]
choice! {
    /// Which way a view scrolls.
    ScrollDirection: None Vertical Horizontal Both
}

#[cfg(feature = "engine")]
choice! {
    /// How a [`Panel`] places its children.
    Arrangement: Absolute Vertical Horizontal Relative
}

#[cfg(feature = "engine")]
impl Widget {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:Widget::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl Button {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:Button::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl CheckBox {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:CheckBox::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl Slider {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:Slider::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl LoadingBar {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:LoadingBar::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl TextWidget {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:TextWidget::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl BitmapTextWidget {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:BitmapTextWidget::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl TextField {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:TextField::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl ImageView {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:ImageView::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl Panel {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:Panel::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl ScrollView {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:ScrollView::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl ListView {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:ListView::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

#[cfg(feature = "engine")]
impl PageView {
    /// The engine's `static_cast<void>(self)`.
    #[inline]
    fn check(self) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:PageView::check\0", self.stage);
        call.run(&[&self], |_| Err(Error::NeedsEngine))
    }
}

/// Widgets. The pictures of one call must all be frames, or all be files.
#[cfg(feature = "engine")]
impl Stage {
    /// The engine's `ui::Button::create`.
    #[inline]
    pub fn create_button(&self, normal: &str, pressed: &str, disabled: &str) -> Result<Button, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_button\0", self.id);
        call.create(&[&normal, &pressed, &disabled], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `ui::CheckBox::create`.
    #[inline]
    pub fn create_check_box(&self, background: &str, cross: &str) -> Result<CheckBox, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_check_box\0", self.id);
        call.create(&[&background, &cross], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `ui::Slider::create`.
    #[inline]
    pub fn create_slider(&self, bar: &str, ball: &str) -> Result<Slider, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_slider\0", self.id);
        call.create(&[&bar, &ball], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `ui::LoadingBar::create`.
    #[inline]
    pub fn create_loading_bar(&self, picture: &str, percent: f32) -> Result<LoadingBar, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_loading_bar\0", self.id);
        call.create(&[&picture, &percent], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `ui::ImageView::create`.
    #[inline]
    pub fn create_image_view(&self, picture: &str) -> Result<ImageView, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_image_view\0", self.id);
        call.create(&[&picture], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `ui::Text::create`.
    #[inline]
    pub fn create_text_widget(&self, text: &str, font: &str, size: f32) -> Result<TextWidget, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_text_widget\0", self.id);
        call.create(&[&text, &font, &size], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `ui::TextBMFont::create`.
    #[inline]
    pub fn create_bitmap_text_widget(&self, text: &str, font: &str) -> Result<BitmapTextWidget, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_bitmap_text_widget\0", self.id);
        call.create(&[&text, &font], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `ui::TextField::create`.
    #[inline]
    pub fn create_text_field(&self, placeholder: &str, font: &str, size: i32) -> Result<TextField, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_text_field\0", self.id);
        call.create(&[&placeholder, &font, &size], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `ui::Layout::create`.
    #[inline]
    pub fn create_panel(&self) -> Result<Panel, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_panel\0", self.id);
        call.create(&[], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `ui::ScrollView::create`.
    #[inline]
    pub fn create_scroll_view(&self) -> Result<ScrollView, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_scroll_view\0", self.id);
        call.create(&[], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `ui::ListView::create`.
    #[inline]
    pub fn create_list_view(&self) -> Result<ListView, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_list_view\0", self.id);
        call.create(&[], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `ui::PageView::create`.
    #[inline]
    pub fn create_page_view(&self) -> Result<PageView, Error> {
        let call = EngineCall::new("ccrs_call:Stage::create_page_view\0", self.id);
        call.create(&[], |_| Err(Error::NeedsEngine))
    }
}

/// Each `on_` closure of a widget takes the place of its earlier one.
#[cfg(feature = "engine")]
impl Widget {
    /// The engine's `addClickEventListener`.
    #[doc(alias = "addClickEventListener")]
    #[inline]
    #[track_caller]
    pub fn on_click<R: Outcome>(self, hear: impl Fn(Self) -> R + 'static) -> Self {
        let hear = super::listener(self, move |(): ()| hear(self, ).into_result().map(|()| true));
        let call = EngineCall::new("ccrs_call:Widget::on_click\0", self.stage);
        let done = call.run(&[&self, &hear], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// Hears a touch on it. One that ends elsewhere is cancelled.
    #[doc(alias = "addTouchEventListener")]
    #[inline]
    #[track_caller]
    pub fn on_press<R: Outcome>(self, hear: impl Fn(Self, Phase) -> R + 'static) -> Self {
        let hear = super::listener(self, move |(it0,): (Phase,)| hear(self, it0,).into_result().map(|()| true));
        let call = EngineCall::new("ccrs_call:Widget::on_press\0", self.stage);
        let done = call.run(&[&self, &hear], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `ignoreContentAdaptWithSize`.
    #[doc(alias = "ignoreContentAdaptWithSize")]
    #[inline]
    pub fn set_ignores_size(self, ignores: bool) -> Self {
        let call = EngineCall::new("ccrs_call:Widget::set_ignores_size\0", self.stage);
        let done = call.run(&[&self, &ignores], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isEnabled`.
    #[doc(alias = "isEnabled")]
    #[inline]
    pub fn is_enabled(self) -> bool {
        let call = EngineCall::new("ccrs_call:Widget::is_enabled\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setEnabled`.
    #[doc(alias = "setEnabled")]
    #[inline]
    pub fn set_enabled(self, value: bool) -> Self {
        let call = EngineCall::new("ccrs_call:Widget::set_enabled\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isBright`.
    #[doc(alias = "isBright")]
    #[inline]
    pub fn is_bright(self) -> bool {
        let call = EngineCall::new("ccrs_call:Widget::is_bright\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setBright`.
    #[doc(alias = "setBright")]
    #[inline]
    pub fn set_bright(self, value: bool) -> Self {
        let call = EngineCall::new("ccrs_call:Widget::set_bright\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isTouchEnabled`.
    #[doc(alias = "isTouchEnabled")]
    #[inline]
    pub fn is_touch_enabled(self) -> bool {
        let call = EngineCall::new("ccrs_call:Widget::is_touch_enabled\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setTouchEnabled`.
    #[doc(alias = "setTouchEnabled")]
    #[inline]
    pub fn set_touch_enabled(self, value: bool) -> Self {
        let call = EngineCall::new("ccrs_call:Widget::set_touch_enabled\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isSwallowTouches`.
    #[doc(alias = "isSwallowTouches")]
    #[inline]
    pub fn is_swallow_touches(self) -> bool {
        let call = EngineCall::new("ccrs_call:Widget::is_swallow_touches\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setSwallowTouches`.
    #[doc(alias = "setSwallowTouches")]
    #[inline]
    pub fn set_swallow_touches(self, value: bool) -> Self {
        let call = EngineCall::new("ccrs_call:Widget::set_swallow_touches\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl Button {
    /// The engine's `setPressedActionEnabled`.
    #[doc(alias = "setPressedActionEnabled")]
    #[inline]
    pub fn set_pressed_action_enabled(self, is_enabled: bool) -> Self {
        let call = EngineCall::new("ccrs_call:Button::set_pressed_action_enabled\0", self.stage);
        let done = call.run(&[&self, &is_enabled], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `loadTextures`.
    #[doc(alias = "loadTextures")]
    #[inline]
    pub fn load_pictures(self, normal: &str, pressed: &str, disabled: &str) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:Button::load_pictures\0", self.stage);
        call.run(&[&self, &normal, &pressed, &disabled], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `getTitleText`.
    #[doc(alias = "getTitleText")]
    #[inline]
    pub fn title_text(self) -> String {
        let call = EngineCall::new("ccrs_call:Button::title_text\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setTitleText`.
    #[doc(alias = "setTitleText")]
    #[inline]
    pub fn set_title_text(self, value: &str) -> Self {
        let call = EngineCall::new("ccrs_call:Button::set_title_text\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getTitleFontName`.
    #[doc(alias = "getTitleFontName")]
    #[inline]
    pub fn title_font_name(self) -> String {
        let call = EngineCall::new("ccrs_call:Button::title_font_name\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setTitleFontName`.
    #[doc(alias = "setTitleFontName")]
    #[inline]
    pub fn set_title_font_name(self, value: &str) -> Self {
        let call = EngineCall::new("ccrs_call:Button::set_title_font_name\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getTitleFontSize`.
    #[doc(alias = "getTitleFontSize")]
    #[inline]
    pub fn title_font_size(self) -> f32 {
        let call = EngineCall::new("ccrs_call:Button::title_font_size\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setTitleFontSize`.
    #[doc(alias = "setTitleFontSize")]
    #[inline]
    pub fn set_title_font_size(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:Button::set_title_font_size\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getTitleColor`.
    #[doc(alias = "getTitleColor")]
    #[inline]
    pub fn title_color(self) -> Rgb {
        let call = EngineCall::new("ccrs_call:Button::title_color\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setTitleColor`.
    #[doc(alias = "setTitleColor")]
    #[inline]
    pub fn set_title_color(self, value: impl Into<Rgb>) -> Self {
        let value: Rgb = value.into();
        let call = EngineCall::new("ccrs_call:Button::set_title_color\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getZoomScale`.
    #[doc(alias = "getZoomScale")]
    #[inline]
    pub fn zoom_scale(self) -> f32 {
        let call = EngineCall::new("ccrs_call:Button::zoom_scale\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setZoomScale`.
    #[doc(alias = "setZoomScale")]
    #[inline]
    pub fn set_zoom_scale(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:Button::set_zoom_scale\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isScale9Enabled`.
    #[doc(alias = "isScale9Enabled")]
    #[inline]
    pub fn is_scale9_enabled(self) -> bool {
        let call = EngineCall::new("ccrs_call:Button::is_scale9_enabled\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setScale9Enabled`.
    #[doc(alias = "setScale9Enabled")]
    #[inline]
    pub fn set_scale9_enabled(self, value: bool) -> Self {
        let call = EngineCall::new("ccrs_call:Button::set_scale9_enabled\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl CheckBox {
    /// The engine's `addEventListener`.
    #[doc(alias = "addEventListener")]
    #[inline]
    #[track_caller]
    pub fn on_change<R: Outcome>(self, hear: impl Fn(Self, bool) -> R + 'static) -> Self {
        let hear = super::listener(self, move |(it0,): (bool,)| hear(self, it0,).into_result().map(|()| true));
        let call = EngineCall::new("ccrs_call:CheckBox::on_change\0", self.stage);
        let done = call.run(&[&self, &hear], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isSelected`.
    #[doc(alias = "isSelected")]
    #[inline]
    pub fn is_selected(self) -> bool {
        let call = EngineCall::new("ccrs_call:CheckBox::is_selected\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setSelected`.
    #[doc(alias = "setSelected")]
    #[inline]
    pub fn set_selected(self, value: bool) -> Self {
        let call = EngineCall::new("ccrs_call:CheckBox::set_selected\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl Slider {
    /// The engine's `loadProgressBarTexture`.
    #[doc(alias = "loadProgressBarTexture")]
    #[inline]
    pub fn load_progress_picture(self, picture: &str) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:Slider::load_progress_picture\0", self.stage);
        call.run(&[&self, &picture], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `loadSlidBallTextures`.
    #[doc(alias = "loadSlidBallTextures")]
    #[inline]
    pub fn load_ball_pictures(self, normal: &str, pressed: &str, disabled: &str) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:Slider::load_ball_pictures\0", self.stage);
        call.run(&[&self, &normal, &pressed, &disabled], |_| Err(Error::NeedsEngine))
    }

    /// Hears each new percent.
    #[doc(alias = "addEventListener")]
    #[inline]
    #[track_caller]
    pub fn on_change<R: Outcome>(self, hear: impl Fn(Self, i32) -> R + 'static) -> Self {
        let hear = super::listener(self, move |(it0,): (i32,)| hear(self, it0,).into_result().map(|()| true));
        let call = EngineCall::new("ccrs_call:Slider::on_change\0", self.stage);
        let done = call.run(&[&self, &hear], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getPercent`.
    #[doc(alias = "getPercent")]
    #[inline]
    pub fn percent(self) -> i32 {
        let call = EngineCall::new("ccrs_call:Slider::percent\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setPercent`.
    #[doc(alias = "setPercent")]
    #[inline]
    pub fn set_percent(self, value: i32) -> Self {
        let call = EngineCall::new("ccrs_call:Slider::set_percent\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getMaxPercent`.
    #[doc(alias = "getMaxPercent")]
    #[inline]
    pub fn max_percent(self) -> i32 {
        let call = EngineCall::new("ccrs_call:Slider::max_percent\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setMaxPercent`.
    #[doc(alias = "setMaxPercent")]
    #[inline]
    pub fn set_max_percent(self, value: i32) -> Self {
        let call = EngineCall::new("ccrs_call:Slider::set_max_percent\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl LoadingBar {
    /// The engine's `setDirection`.
    #[doc(alias = "setDirection")]
    #[inline]
    pub fn set_fills_from_right(self, is_from_right: bool) -> Self {
        let call = EngineCall::new("ccrs_call:LoadingBar::set_fills_from_right\0", self.stage);
        let done = call.run(&[&self, &is_from_right], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getPercent`.
    #[doc(alias = "getPercent")]
    #[inline]
    pub fn percent(self) -> f32 {
        let call = EngineCall::new("ccrs_call:LoadingBar::percent\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setPercent`.
    #[doc(alias = "setPercent")]
    #[inline]
    pub fn set_percent(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:LoadingBar::set_percent\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl TextWidget {
    /// The engine's `enableOutline`.
    #[doc(alias = "enableOutline")]
    #[inline]
    pub fn set_outline(self, color: [u8; 4], width: i32) -> Self {
        let call = EngineCall::new("ccrs_call:TextWidget::set_outline\0", self.stage);
        let done = call.run(&[&self, &color, &width], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getString`.
    #[doc(alias = "getString")]
    #[inline]
    pub fn string(self) -> String {
        let call = EngineCall::new("ccrs_call:TextWidget::string\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setString`.
    #[doc(alias = "setString")]
    #[inline]
    pub fn set_string(self, value: &str) -> Self {
        let call = EngineCall::new("ccrs_call:TextWidget::set_string\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getFontSize`.
    #[doc(alias = "getFontSize")]
    #[inline]
    pub fn font_size(self) -> f32 {
        let call = EngineCall::new("ccrs_call:TextWidget::font_size\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setFontSize`.
    #[doc(alias = "setFontSize")]
    #[inline]
    pub fn set_font_size(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:TextWidget::set_font_size\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getTextColor`.
    #[doc(alias = "getTextColor")]
    #[inline]
    pub fn text_color(self) -> [u8; 4] {
        let call = EngineCall::new("ccrs_call:TextWidget::text_color\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setTextColor`.
    #[doc(alias = "setTextColor")]
    #[inline]
    pub fn set_text_color(self, value: [u8; 4]) -> Self {
        let call = EngineCall::new("ccrs_call:TextWidget::set_text_color\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getTextAreaSize`.
    #[doc(alias = "getTextAreaSize")]
    #[inline]
    pub fn text_area_size(self) -> Vec2 {
        let call = EngineCall::new("ccrs_call:TextWidget::text_area_size\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setTextAreaSize`.
    #[doc(alias = "setTextAreaSize")]
    #[inline]
    pub fn set_text_area_size(self, value: impl Into<Vec2>) -> Self {
        let value: Vec2 = value.into();
        let call = EngineCall::new("ccrs_call:TextWidget::set_text_area_size\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl BitmapTextWidget {
    /// The engine's `getString`.
    #[doc(alias = "getString")]
    #[inline]
    pub fn string(self) -> String {
        let call = EngineCall::new("ccrs_call:BitmapTextWidget::string\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setString`.
    #[doc(alias = "setString")]
    #[inline]
    pub fn set_string(self, value: &str) -> Self {
        let call = EngineCall::new("ccrs_call:BitmapTextWidget::set_string\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl TextField {
    /// The engine's `setTextColor`.
    #[doc(alias = "setTextColor")]
    #[inline]
    pub fn set_text_color(self, color: [u8; 4]) -> Self {
        let call = EngineCall::new("ccrs_call:TextField::set_text_color\0", self.stage);
        let done = call.run(&[&self, &color], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// Hears the text after each edit.
    #[doc(alias = "addEventListener")]
    #[inline]
    #[track_caller]
    pub fn on_change<R: Outcome>(self, hear: impl Fn(Self, String) -> R + 'static) -> Self {
        let hear = super::listener(self, move |(it0,): (String,)| hear(self, it0,).into_result().map(|()| true));
        let call = EngineCall::new("ccrs_call:TextField::on_change\0", self.stage);
        let done = call.run(&[&self, &hear], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getString`.
    #[doc(alias = "getString")]
    #[inline]
    pub fn string(self) -> String {
        let call = EngineCall::new("ccrs_call:TextField::string\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setString`.
    #[doc(alias = "setString")]
    #[inline]
    pub fn set_string(self, value: &str) -> Self {
        let call = EngineCall::new("ccrs_call:TextField::set_string\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getPlaceHolder`.
    #[doc(alias = "getPlaceHolder")]
    #[inline]
    pub fn place_holder(self) -> String {
        let call = EngineCall::new("ccrs_call:TextField::place_holder\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setPlaceHolder`.
    #[doc(alias = "setPlaceHolder")]
    #[inline]
    pub fn set_place_holder(self, value: &str) -> Self {
        let call = EngineCall::new("ccrs_call:TextField::set_place_holder\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getMaxLength`.
    #[doc(alias = "getMaxLength")]
    #[inline]
    pub fn max_length(self) -> i32 {
        let call = EngineCall::new("ccrs_call:TextField::max_length\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setMaxLength`.
    #[doc(alias = "setMaxLength")]
    #[inline]
    pub fn set_max_length(self, value: i32) -> Self {
        let call = EngineCall::new("ccrs_call:TextField::set_max_length\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isMaxLengthEnabled`.
    #[doc(alias = "isMaxLengthEnabled")]
    #[inline]
    pub fn is_max_length_enabled(self) -> bool {
        let call = EngineCall::new("ccrs_call:TextField::is_max_length_enabled\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setMaxLengthEnabled`.
    #[doc(alias = "setMaxLengthEnabled")]
    #[inline]
    pub fn set_max_length_enabled(self, value: bool) -> Self {
        let call = EngineCall::new("ccrs_call:TextField::set_max_length_enabled\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isPasswordEnabled`.
    #[doc(alias = "isPasswordEnabled")]
    #[inline]
    pub fn is_password_enabled(self) -> bool {
        let call = EngineCall::new("ccrs_call:TextField::is_password_enabled\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setPasswordEnabled`.
    #[doc(alias = "setPasswordEnabled")]
    #[inline]
    pub fn set_password_enabled(self, value: bool) -> Self {
        let call = EngineCall::new("ccrs_call:TextField::set_password_enabled\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl ImageView {
    /// The engine's `loadTexture`.
    #[doc(alias = "loadTexture")]
    #[inline]
    pub fn load_picture(self, picture: &str) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:ImageView::load_picture\0", self.stage);
        call.run(&[&self, &picture], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `isScale9Enabled`.
    #[doc(alias = "isScale9Enabled")]
    #[inline]
    pub fn is_scale9_enabled(self) -> bool {
        let call = EngineCall::new("ccrs_call:ImageView::is_scale9_enabled\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setScale9Enabled`.
    #[doc(alias = "setScale9Enabled")]
    #[inline]
    pub fn set_scale9_enabled(self, value: bool) -> Self {
        let call = EngineCall::new("ccrs_call:ImageView::set_scale9_enabled\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getCapInsets`.
    #[doc(alias = "getCapInsets")]
    #[inline]
    pub fn cap_insets(self) -> Rect {
        let call = EngineCall::new("ccrs_call:ImageView::cap_insets\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setCapInsets`.
    #[doc(alias = "setCapInsets")]
    #[inline]
    pub fn set_cap_insets(self, value: Rect) -> Self {
        let call = EngineCall::new("ccrs_call:ImageView::set_cap_insets\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl Panel {
    /// Fills it with a colour.
    #[doc(alias = "setBackGroundColorType")]
    #[inline]
    pub fn set_background(self, color: impl Into<Rgb>, opacity: u8) -> Self {
        let color: Rgb = color.into();
        let call = EngineCall::new("ccrs_call:Panel::set_background\0", self.stage);
        let done = call.run(&[&self, &color, &opacity], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `setBackGroundImage`.
    #[doc(alias = "setBackGroundImage")]
    #[inline]
    pub fn set_background_picture(self, picture: &str) -> Result<(), Error> {
        let call = EngineCall::new("ccrs_call:Panel::set_background_picture\0", self.stage);
        call.run(&[&self, &picture], |_| Err(Error::NeedsEngine))
    }

    /// The engine's `getLayoutType`.
    #[doc(alias = "getLayoutType")]
    #[inline]
    pub fn layout_type(self) -> Arrangement {
        let call = EngineCall::new("ccrs_call:Panel::layout_type\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setLayoutType`.
    #[doc(alias = "setLayoutType")]
    #[inline]
    pub fn set_layout_type(self, value: Arrangement) -> Self {
        let call = EngineCall::new("ccrs_call:Panel::set_layout_type\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isClippingEnabled`.
    #[doc(alias = "isClippingEnabled")]
    #[inline]
    pub fn is_clipping_enabled(self) -> bool {
        let call = EngineCall::new("ccrs_call:Panel::is_clipping_enabled\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setClippingEnabled`.
    #[doc(alias = "setClippingEnabled")]
    #[inline]
    pub fn set_clipping_enabled(self, value: bool) -> Self {
        let call = EngineCall::new("ccrs_call:Panel::set_clipping_enabled\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl ScrollView {
    /// The engine's `jumpToTop`.
    #[doc(alias = "jumpToTop")]
    #[inline]
    pub fn jump_to_top(self) -> Self {
        let call = EngineCall::new("ccrs_call:ScrollView::jump_to_top\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `jumpToBottom`.
    #[doc(alias = "jumpToBottom")]
    #[inline]
    pub fn jump_to_bottom(self) -> Self {
        let call = EngineCall::new("ccrs_call:ScrollView::jump_to_bottom\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `scrollToPercentBothDirection`.
    #[doc(alias = "scrollToPercentBothDirection")]
    #[inline]
    pub fn scroll_to_percent(self, percent: impl Into<Vec2>, seconds: f32) -> Self {
        let percent: Vec2 = percent.into();
        let call = EngineCall::new("ccrs_call:ScrollView::scroll_to_percent\0", self.stage);
        let done = call.run(&[&self, &percent, &seconds], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getDirection`.
    #[doc(alias = "getDirection")]
    #[inline]
    pub fn direction(self) -> ScrollDirection {
        let call = EngineCall::new("ccrs_call:ScrollView::direction\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setDirection`.
    #[doc(alias = "setDirection")]
    #[inline]
    pub fn set_direction(self, value: ScrollDirection) -> Self {
        let call = EngineCall::new("ccrs_call:ScrollView::set_direction\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getInnerContainerSize`.
    #[doc(alias = "getInnerContainerSize")]
    #[inline]
    pub fn inner_container_size(self) -> Vec2 {
        let call = EngineCall::new("ccrs_call:ScrollView::inner_container_size\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setInnerContainerSize`.
    #[doc(alias = "setInnerContainerSize")]
    #[inline]
    pub fn set_inner_container_size(self, value: impl Into<Vec2>) -> Self {
        let value: Vec2 = value.into();
        let call = EngineCall::new("ccrs_call:ScrollView::set_inner_container_size\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getInnerContainerPosition`.
    #[doc(alias = "getInnerContainerPosition")]
    #[inline]
    pub fn inner_container_position(self) -> Vec2 {
        let call = EngineCall::new("ccrs_call:ScrollView::inner_container_position\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setInnerContainerPosition`.
    #[doc(alias = "setInnerContainerPosition")]
    #[inline]
    pub fn set_inner_container_position(self, value: impl Into<Vec2>) -> Self {
        let value: Vec2 = value.into();
        let call = EngineCall::new("ccrs_call:ScrollView::set_inner_container_position\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isBounceEnabled`.
    #[doc(alias = "isBounceEnabled")]
    #[inline]
    pub fn is_bounce_enabled(self) -> bool {
        let call = EngineCall::new("ccrs_call:ScrollView::is_bounce_enabled\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setBounceEnabled`.
    #[doc(alias = "setBounceEnabled")]
    #[inline]
    pub fn set_bounce_enabled(self, value: bool) -> Self {
        let call = EngineCall::new("ccrs_call:ScrollView::set_bounce_enabled\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `isScrollBarEnabled`.
    #[doc(alias = "isScrollBarEnabled")]
    #[inline]
    pub fn is_scroll_bar_enabled(self) -> bool {
        let call = EngineCall::new("ccrs_call:ScrollView::is_scroll_bar_enabled\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setScrollBarEnabled`.
    #[doc(alias = "setScrollBarEnabled")]
    #[inline]
    pub fn set_scroll_bar_enabled(self, value: bool) -> Self {
        let call = EngineCall::new("ccrs_call:ScrollView::set_scroll_bar_enabled\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl ListView {
    /// The engine's `pushBackCustomItem`.
    #[doc(alias = "pushBackCustomItem")]
    #[inline]
    pub fn push_item(self, item: impl Into<Widget>) -> Result<(), Error> {
        let item: Widget = item.into();
        let call = EngineCall::new("ccrs_call:ListView::push_item\0", self.stage)
            .adopting(Some(self.into()), item.into());
        call.run(&[&self, &item], |_| Err(Error::NeedsEngine))
    }

    /// Its items, or a page view's pages.
    #[doc(alias = "getItems")]
    #[inline]
    pub fn items(self) -> Vec<Widget> {
        let call = EngineCall::new("ccrs_call:ListView::items\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `removeItem`.
    #[doc(alias = "removeItem")]
    #[inline]
    pub fn remove_item(self, index: u32) -> Self {
        let call = EngineCall::new("ccrs_call:ListView::remove_item\0", self.stage);
        let done = call.run(&[&self, &index], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `removeAllItems`.
    #[doc(alias = "removeAllItems")]
    #[inline]
    pub fn remove_items(self) -> Self {
        let call = EngineCall::new("ccrs_call:ListView::remove_items\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// Hears the index of each item that is clicked.
    #[doc(alias = "addEventListener")]
    #[inline]
    #[track_caller]
    pub fn on_select<R: Outcome>(self, hear: impl Fn(Self, i32) -> R + 'static) -> Self {
        let hear = super::listener(self, move |(it0,): (i32,)| hear(self, it0,).into_result().map(|()| true));
        let call = EngineCall::new("ccrs_call:ListView::on_select\0", self.stage);
        let done = call.run(&[&self, &hear], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `getItemsMargin`.
    #[doc(alias = "getItemsMargin")]
    #[inline]
    pub fn items_margin(self) -> f32 {
        let call = EngineCall::new("ccrs_call:ListView::items_margin\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `setItemsMargin`.
    #[doc(alias = "setItemsMargin")]
    #[inline]
    pub fn set_items_margin(self, value: f32) -> Self {
        let call = EngineCall::new("ccrs_call:ListView::set_items_margin\0", self.stage);
        let done = call.run(&[&self, &value], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}

#[cfg(feature = "engine")]
impl PageView {
    /// The engine's `getCurrentPageIndex`.
    #[doc(alias = "getCurrentPageIndex")]
    #[inline]
    pub fn current_page(self) -> i32 {
        let call = EngineCall::new("ccrs_call:PageView::current_page\0", self.stage);
        let done = call.run(&[&self], |_| Err(Error::NeedsEngine));
        call.or_log(done)
    }

    /// The engine's `scrollToPage`.
    #[doc(alias = "scrollToPage")]
    #[inline]
    pub fn scroll_to_page(self, index: u32) -> Self {
        let call = EngineCall::new("ccrs_call:PageView::scroll_to_page\0", self.stage);
        let done = call.run(&[&self, &index], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }

    /// The engine's `addEventListener`.
    #[doc(alias = "addEventListener")]
    #[inline]
    #[track_caller]
    pub fn on_turn<R: Outcome>(self, hear: impl Fn(Self) -> R + 'static) -> Self {
        let hear = super::listener(self, move |(): ()| hear(self, ).into_result().map(|()| true));
        let call = EngineCall::new("ccrs_call:PageView::on_turn\0", self.stage);
        let done = call.run(&[&self, &hear], |_| Err(Error::NeedsEngine));
        call.or_log::<()>(done);
        self
    }
}
