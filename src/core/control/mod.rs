//! Control over running actions that the engine does not have. It hears from the managers through their hooks.

mod actions;
pub mod json;
mod nodes;
mod recording;
mod seeking;
mod start_values;
mod state;
mod timers;
mod trees;

use std::cell::OnceCell;
use std::rc::Rc;

pub use self::nodes::{
    Reach, hold_paused_timers, is_tree_paused, set_scales_timers, set_time_scale, set_tree_paused, time_on, time_scale,
};
pub use self::recording::{start_recording, stop_recording};
pub use self::start_values::overwrites;
use self::state::ControlState;
pub use self::state::RunEnd;
pub use self::trees::NodeTime;
use crate::core::manager::{Manager, ManagerHost};
use crate::model::Handles;

/// A host's controls, which their first use makes.
pub struct Controls<A, N>(OnceCell<Rc<ControlState<A, N>>>);

impl<A, N> Controls<A, N> {
    pub const fn new() -> Self {
        Self(OnceCell::new())
    }
}

pub trait ControlHost: ManagerHost {
    fn controls(&self) -> &Controls<Self::Action, Self::Node>;
}

/// The controls over one manager's actions. Those of a node hold for every manager of the host.
#[derive(Clone, Copy)]
pub struct Control<'a, H, K: Handles> {
    pub host: H,
    pub manager: &'a Manager<K>,
}

fn state<H: ControlHost>(host: &H) -> &ControlState<H::Action, H::Node> {
    host.controls().0.get_or_init(|| {
        let state = Rc::new(ControlState::default());
        host.managers().hooks.install(state.clone());
        state
    })
}
