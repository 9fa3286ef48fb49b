//! The calls that stand behind `Node`, `Running` and `Director`.

use std::any::{Any, TypeId};
use std::rc::Rc;

use glam::Mat4;

use super::{Content, Events, Heard, Topic};
use crate::core::control::{self, Control, ControlHost};
use crate::core::director::{SceneHost, SceneSwitcher};
use crate::core::inspector::RegisteredName;
use crate::core::plan::failure::{Panic, Place};
use crate::core::plan::{Error, PlanHost, Property, PropertyName, Transition};
use crate::core::scheduler::Timing;
use crate::core::tree::{self, TreeHost};
use crate::model::{ActionId, ControlError, Handles, Lifecycle, NodeId, Rgb, Scenes, Scoped, Switch};

/// A timer's or an update's code. Its host catches a panic, since that costs a stage nothing.
pub trait Ticks {
    /// Takes the seconds that have passed.
    fn tick(&self, dt: f32);
    fn panicked(&self, panic: Panic);
    /// Where Rust code has scheduled it.
    fn place(&self) -> Option<Place> {
        None
    }
}

pub type Tick = Rc<dyn Ticks>;
/// True keeps what it has heard from the later listeners.
pub type ListenerClosure = Rc<dyn Fn(Heard) -> bool>;

/// A node's behaviours, which the host drops as the node is freed.
pub trait BehaviourList {
    /// The call has reached the node, and has not yet had its effect.
    fn lifecycle(self: Rc<Self>, call: Lifecycle);
    fn into_any(self: Rc<Self>) -> Rc<dyn Any>;
    fn of_type(&self, kind: TypeId) -> Option<Rc<dyn Any>>;
}

#[repr(u8)]
#[derive(Clone, Copy)]
pub enum ClockCall {
    Pause,
    Resume,
    End,
}

/// A timer or a listener is known by its node and a key, which is never zero.
pub trait GameHost: PlanHost + SceneHost + ControlHost + TreeHost {
    /// The handles of its managers.
    type Keys: Handles<Node = Self::Node, Action = Self::Action>;

    /// None for a node that is being destroyed.
    fn id_of(self, node: Self::Node) -> Option<NodeId>;
    /// None if the node is gone. It may be used during the call, whatever game code does.
    fn with_node<T>(self, id: NodeId, call: impl FnOnce(Self::Node) -> T) -> Option<T>;
    #[inline]
    fn run_tick(self, tick: &Tick, dt: f32) {
        self.catch(|| tick.tick(dt)).unwrap_or_else(|panic| tick.panicked(panic));
    }

    /// A new node, which floats: it lives until something has adopted it and let it go.
    fn make_node(self, content: Content) -> Result<Self::Node, Error>;
    fn make_scene(self) -> Result<Self::Node, Error>;
    fn float(self, node: Self::Node);
    /// Lets a floating node die at the end of the frame, unless something holds it. False if it was not floating.
    fn sink(self, node: Self::Node) -> bool;
    /// Takes one more reference for the user, or gives one up if there is one.
    fn keep_node(self, node: Self::Node, keeps: bool);
    fn is_scene(self, node: Self::Node) -> bool;
    /// The child has no parent, and is not above `parent`.
    fn adopt_child(self, parent: Self::Node, child: Self::Node) -> Result<(), Error>;
    fn child_nodes(self, node: Self::Node) -> Vec<Self::Node>;
    fn child_with_tag(self, node: Self::Node, tag: i32) -> Option<Self::Node>;
    fn child_with_name(self, node: Self::Node, name: &str) -> Option<Self::Node>;

    /// Takes a node out of its parent with a cleanup. The engine makes none for a node that has no parent.
    fn remove_node(self, node: Self::Node) {
        let was_floating = self.sink(node);
        // A scene that does not float is the Director's to clean up.
        let is_idle = || !self.is_running(node) && (was_floating || !self.is_scene(node));
        if self.parent_node(node).is_some() {
            self.remove_from_parent(node, true);
        } else if is_idle() && !self.is_in_call(node, Lifecycle::Cleanup) {
            Scenes::lifecycle(self, node, Lifecycle::Cleanup);
        }
    }

    fn is_in_call(self, node: Self::Node, call: Lifecycle) -> bool {
        tree::is_in(self, node, call)
    }

    /// The virtual getter.
    fn property(self, node: Self::Node, which: PropertyName) -> Property;
    fn to_parent(self, node: Self::Node) -> Mat4;
    /// Its colour and opacity, with what cascades down to it.
    fn displayed(self, node: Self::Node) -> (Rgb, u8);
    fn set_registered_name(self, scene: Self::Node, name: Rc<RegisteredName>);
    fn name(self, node: Self::Node) -> Option<Rc<str>>;
    fn set_name(self, node: Self::Node, name: &str);
    fn tag(self, node: Self::Node) -> i32;
    fn set_tag(self, node: Self::Node, tag: i32);
    fn text(self, label: Self::Node) -> Option<String>;
    fn set_text(self, label: Self::Node, text: &str) -> Result<(), Error>;
    /// The engine's `pause` or `resume`.
    fn pause_node(self, node: Self::Node, paused: bool);
    fn pause_tree(self, root: Self::Node, paused: bool) -> Result<(), ControlError> {
        control::set_tree_paused(self, root, paused)
    }

    /// The controls of a node's manager, or of the Director's.
    fn with_control<T>(self, node: Option<Self::Node>, call: impl FnOnce(Control<'_, Self, Self::Keys>) -> T) -> T;
    /// Whether the action that the node's manager is stepping has been removed.
    fn has_lost_stepped_action(self, node: Self::Node) -> bool {
        self.with_control(Some(node), |it| it.manager.has_lost_stepped_action())
    }
    /// The id of an action that has been started on a node. It is stale if that run is over.
    fn run_id(self, node: Self::Node, action: Self::Action) -> ActionId;
    /// The action of a run that goes on or is kept, and its node if that lives.
    fn find_action(self, id: ActionId) -> Option<(Self::Action, Option<Self::Node>)>;
    /// Takes or gives up the one reference that the user may hold.
    fn keep_action(self, id: ActionId, action: Self::Action, keeps: bool);
    /// An error unless timers run in Rust.
    fn check_scheduler(self) -> Result<(), Error>;

    fn behaviours(self, node: NodeId) -> Option<Rc<dyn BehaviourList>>;
    fn set_behaviours(self, node: Self::Node, behaviours: Rc<dyn BehaviourList>) -> Result<(), Error>;
    /// Gives the node an update at priority 0 unless it has Rust's already, or takes that away.
    fn set_update(self, node: Self::Node, update: Option<Tick>);
    fn schedule(self, node: Self::Node, key: u64, timing: Timing, tick: Tick) -> Result<(), Error>;
    /// With a priority of 0 it has the place and the pauses of its node. Any listener ends when its node is freed.
    fn listen(self, node: Self::Node, key: u64, topic: Topic, priority: i32, listener: ListenerClosure);
    fn is_subscribed(self, node: Self::Node, key: u64) -> bool;
    fn unsubscribe(self, node: Self::Node, key: u64);
    fn events(&self) -> &Rc<Events>;
    /// Calls the listeners of a custom event.
    fn dispatch_event(self, name: &str, data: Option<Rc<dyn Any>>);

    fn scene_switcher(self) -> Result<SceneSwitcher<Self>, Error>;
    /// A new transition from the running scene to `scene`. It dies at the end of the frame unless it is retained.
    fn create_transition(self, plan: &Transition, scene: Self::Node) -> Option<Self::Node>;
    /// For the action of a custom transition on its incoming scene, as the transition is cut short. A scene that is fading
    /// in must not stay half way, so the rest runs, without its calls.
    fn complete_arrival(self, scene: Self::Node, action: Self::Action) {
        let _replaying = Scoped::new(&self.runtime().is_replaying, true);
        self.with_control(Some(scene), |control| control.finish(action).ok());
    }
    fn set_switch_listener(self, listener: Rc<dyn Fn(Switch)>);
    fn call_clock(self, call: ClockCall);
    fn is_clock_paused(self) -> bool;
    fn set_clock_scale(self, scale: f32);
    fn is_input_enabled(self) -> bool;
}
