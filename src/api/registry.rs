//! Scenes, behaviours and actions by name, which is how C++, Lua and Rust find each other's.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::panic::Location;
use std::rc::Rc;

use super::containment::CodeOrigin;
use super::custom_action::short_name;
use super::hosting::{on_host, on_node};
use super::{Behaviour, Node, Outcome, Stage};
use crate::core::action::Host;
use crate::core::game::GameHost;
use crate::core::inspector::RegisteredName;
use crate::core::plan::{Action, Error};
use crate::model::Nodes;

pub type SceneMaker = Rc<dyn Fn() -> Result<Node, Error>>;
type Attacher = Rc<dyn Fn(Node) -> Result<(), Error>>;

#[derive(Default)]
pub struct Names {
    scenes: BTreeMap<String, SceneMaker>,
    behaviours: BTreeMap<String, Attacher>,
    actions: BTreeMap<String, Action>,
}

pub type Registry = RefCell<Names>;

/// Names. A later registration takes the place of an earlier one.
impl Stage {
    fn look_up<T: Clone>(&self, kind: &str, name: &str, table: fn(&Names) -> &BTreeMap<String, T>) -> Result<T, Error> {
        let found = table(&self.id.api().registry.borrow()).get(name).cloned();
        found.ok_or_else(|| {
            let known: Vec<_> = table(&self.id.api().registry.borrow()).keys().cloned().collect();
            on_host!(self.id, |host| host
                .log(&format!("cocos-rs: no {kind} is registered as {name:?}, only {known:?}")));
            Error::NotRegistered
        })
    }

    pub(crate) fn register_maker(&self, name: &str, maker: SceneMaker) {
        let _replaced = self.id.api().registry.borrow_mut().scenes.insert(name.into(), maker);
    }

    /// Names a function that fills a new, empty scene.
    #[track_caller]
    pub fn register_scene<R: Outcome>(&self, name: &str, fill: impl Fn(Node) -> R + 'static) {
        let (stage, what, given_at) = (self.id.borrowed(), format!("the making of {name:?}"), Location::caller());
        let make = move || {
            let scene = stage.create_scene()?;
            let filled = CodeOrigin { what: &what, given_at }.contain(scene, || fill(scene).into_result());
            filled.map(|()| scene).ok_or(Error::Failed).inspect_err(|_| scene.remove())
        };
        self.register_maker(name, Rc::new(make));
    }

    /// Names a function that makes a behaviour.
    #[track_caller]
    pub fn register_behaviour<B: Behaviour>(&self, name: &str, make: impl Fn() -> B + 'static) {
        let (what, origin) = (format!("the making of {name:?}"), CodeOrigin::here(short_name::<B>()));
        let attach = move |node: Node| {
            let made = CodeOrigin { what: &what, ..origin }.contain(node, || Ok(make()));
            node.attach_from(origin, made.ok_or(Error::Failed)?).map(drop)
        };
        let _replaced = self.id.api().registry.borrow_mut().behaviours.insert(name.into(), Rc::new(attach));
    }

    /// Names an action.
    pub fn register_action(&self, name: &str, action: Action) {
        let _replaced = self.id.api().registry.borrow_mut().actions.insert(name.into(), action);
    }

    /// A new scene, by the name under which Rust or C++ has registered it.
    pub fn create_named_scene(&self, name: &str) -> Result<Node, Error> {
        let scene = self.look_up("scene", name, |names| &names.scenes)?()?;
        if scene.name().is_none_or(|own| own.is_empty()) {
            on_node!(scene, |host, node| {
                host.set_registered_name(
                    node,
                    Rc::new(RegisteredName { name: name.into(), label: host.node_label(node) }),
                )
            });
        }
        Ok(scene)
    }

    /// The action that is registered under this name.
    pub fn named_action(&self, name: &str) -> Result<Action, Error> {
        self.look_up("action", name, |names| &names.actions)
    }
}

impl Node {
    /// Gives it the behaviour that is registered under this name.
    pub fn attach_named(self, name: &str) -> Result<(), Error> {
        self.stage.borrowed().look_up("behaviour", name, |names| &names.behaviours)?(self)
    }
}
