//! Menus on a stage, as plain nodes that behave as the engine's Menu, MenuItemLabel and MenuItemSprite.

use std::cell::{Cell, RefCell};
use std::iter::successors;
use std::rc::Rc;

use glam::Vec2;

use super::generated::{Menu, MenuItem};
use super::passing::Hearer;
use crate::api::actions::scale_to;
use crate::api::{Behaviour, Node, Running, Stage};
use crate::core::dispatcher::Phase;
use crate::core::game::Touch;
use crate::core::plan::Error;
use crate::model::{Lifecycle, Rgb};

const DISABLED: Rgb = Rgb { r: 126, g: 126, b: 126 };

#[derive(Default)]
struct MenuState {
    is_disabled: Cell<bool>,
    is_tracking: Cell<bool>,
    selected: Cell<Option<Node>>,
}

#[derive(Default)]
struct ItemState {
    is_disabled: Cell<bool>,
    /// The normal node and the selected one. An item without them shows a label.
    sprites: Option<[Node; 2]>,
    /// A label's scale and colour when it is neither pressed nor disabled.
    scale: Cell<f32>,
    color: Cell<Rgb>,
    zoom: Cell<Option<Running>>,
    activated: RefCell<Option<Hearer<()>>>,
}

impl Behaviour for MenuState {
    fn lifecycle(&self, _: Node, call: Lifecycle) -> Result<(), Error> {
        if call == Lifecycle::Exit && self.is_tracking.take() { self.select(None) } else { Ok(()) }
    }
}

impl Behaviour for ItemState {}

impl MenuState {
    fn select(&self, item: Option<Node>) -> Result<(), Error> {
        let earlier = self.selected.replace(item);
        for (item, is_selected) in [(earlier, false), (item, true)].into_iter().filter(|_| earlier != item) {
            if let Some((item, state)) = item.and_then(|item| Some((item, item.behaviour::<ItemState>()?))) {
                state.show(item, is_selected)?;
            }
        }
        Ok(())
    }

    fn hear(&self, menu: Node, touch: Touch) -> Result<bool, Error> {
        let takes = |item: &Node| item.behaviour::<ItemState>().is_some_and(|it| !it.is_disabled.get());
        let touched =
            menu.children().into_iter().filter(takes).find(|it| it.is_visible() && it.contains(touch.position));
        match touch.phase {
            Phase::Began => {
                let is_shown = successors(Some(menu), |it| it.parent()).all(Node::is_visible);
                if self.is_tracking.get() || self.is_disabled.get() || !is_shown || touched.is_none() {
                    return Ok(false);
                }
                self.is_tracking.set(true);
                self.select(touched)?;
            }
            Phase::Moved => self.select(touched)?,
            _ => {
                let item = self.selected.get().filter(|item| touch.phase == Phase::Ended && takes(item));
                self.is_tracking.set(false);
                self.select(None)?;
                if let Some((item, state)) = item.and_then(|item| Some((item, item.behaviour::<ItemState>()?))) {
                    state.activate(item);
                }
            }
        }
        Ok(true)
    }
}

impl ItemState {
    fn show(&self, item: Node, is_selected: bool) -> Result<(), Error> {
        if let Some([normal, selected]) = self.sprites {
            normal.set_visible(!is_selected);
            selected.set_visible(is_selected);
        } else if !self.is_disabled.get() {
            match self.zoom.take().filter(|zoom| zoom.is_running()) {
                Some(zoom) => zoom.stop(),
                None if is_selected => self.scale.set(item.scale()),
                None => {}
            }
            self.zoom.set(Some(item.run(scale_to(0.1, self.scale.get() * if is_selected { 1.2 } else { 1.0 }))?));
        }
        Ok(())
    }

    fn activate(&self, item: Node) {
        if self.sprites.is_none() {
            item.stop_all();
            item.set_scale(self.scale.get());
        }
        let activated = self.activated.borrow().clone();
        activated.map(|hear| hear(()));
    }
}

impl Stage {
    pub(super) fn create_menu_on_stage(&self) -> Result<Menu, Error> {
        let menu = self.create_node()?.set_size(self.window_size()).set_position(self.window_size() / 2.0);
        let state = menu.set_cascades_color(true).set_cascades_opacity(true).attach(MenuState::default())?;
        menu.on_touch(move |menu, touch| state.hear(menu, touch))?;
        Ok(Menu::unchecked(menu))
    }

    fn create_item(&self, parts: &[Node], sprites: Option<[Node; 2]>) -> Result<MenuItem, Error> {
        let item = self.create_node()?.set_anchor((0.5, 0.5)).set_size(parts[0].size());
        item.set_cascades_color(true)
            .set_cascades_opacity(true)
            .attach(ItemState { sprites, ..ItemState::default() })?;
        parts.iter().try_for_each(|part| item.add_child(part.set_anchor(Vec2::ZERO)))?;
        Ok(MenuItem::unchecked(item))
    }

    pub(super) fn create_label_item_on_stage(&self, label: Node) -> Result<MenuItem, Error> {
        self.create_item(&[label], None)
    }

    pub(super) fn create_sprite_item_on_stage(&self, normal: Node, selected: Node) -> Result<MenuItem, Error> {
        let sprites = [normal.set_visible(true), selected.set_visible(false)];
        self.create_item(&sprites, Some(sprites))
    }
}

impl Menu {
    fn state(self) -> Result<Rc<MenuState>, Error> {
        self.behaviour().ok_or(Error::BadInput { call: "Menu", rule: "the node must be of the class Menu" })
    }

    pub(super) fn check_on_stage(self) -> Result<(), Error> {
        self.state().map(drop)
    }

    pub(super) fn is_enabled_on_stage(self) -> Result<bool, Error> {
        Ok(!self.state()?.is_disabled.get())
    }

    pub(super) fn set_enabled_on_stage(self, is_enabled: bool) -> Result<(), Error> {
        Ok(self.state()?.is_disabled.set(!is_enabled))
    }

    /// Centres the items along `direction`, the first at its beginning.
    fn align(self, direction: Vec2, padding: f32) -> Result<(), Error> {
        let length = |item: &Node| (item.size() * Vec2::new(item.scale_x(), item.scale_y())).dot(direction.abs());
        let items = self.children();
        let mut reached = -items.iter().fold(-padding, |all, item| all + (length(item) + padding)) / 2.0;
        for item in &items {
            // Adding zero turns a negative zero into the engine's.
            item.set_position(direction * (reached + length(item) / 2.0) + 0.0);
            reached += length(item) + padding;
        }
        Ok(())
    }

    pub(super) fn align_vertically_on_stage(self, padding: f32) -> Result<(), Error> {
        self.align(Vec2::NEG_Y, padding)
    }

    pub(super) fn align_horizontally_on_stage(self, padding: f32) -> Result<(), Error> {
        self.align(Vec2::X, padding)
    }
}

impl MenuItem {
    fn state(self) -> Result<Rc<ItemState>, Error> {
        self.behaviour().ok_or(Error::BadInput { call: "MenuItem", rule: "the node must be of the class MenuItem" })
    }

    pub(super) fn check_on_stage(self) -> Result<(), Error> {
        self.state().map(drop)
    }

    pub(super) fn on_activate_on_stage(self, hear: Hearer<()>) -> Result<(), Error> {
        Ok(drop(self.state()?.activated.replace(Some(hear))))
    }

    pub(super) fn is_enabled_on_stage(self) -> Result<bool, Error> {
        Ok(!self.state()?.is_disabled.get())
    }

    pub(super) fn set_enabled_on_stage(self, is_enabled: bool) -> Result<(), Error> {
        let state = self.state()?;
        if state.is_disabled.replace(!is_enabled) != is_enabled {
            return Ok(());
        } else if state.sprites.is_some() {
            return state.show(self.node(), false);
        }
        let color = state.color.replace(self.color());
        self.set_color(if is_enabled { color } else { DISABLED });
        Ok(())
    }
}
