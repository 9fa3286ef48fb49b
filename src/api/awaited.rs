//! What a task waits for, as the inspector gives it. A step only notes it, and the words are made when they are asked for.

use std::any::Any;
use std::rc::Weak;

use super::hosting::on_host;
use super::inbox::Inbox;
use super::{Node, Running};
use crate::core::action::This;
use crate::core::game::GameHost;
use crate::core::inspector::{action_name, source_line};
use crate::core::plan::failure::Place;
use crate::model::Nodes;

/// One future that is not ready.
pub(super) enum Awaited {
    /// With the host's handle.
    Action(Node, Weak<dyn Any>),
    Run(Running),
    NextFrame,
    Condition(Place),
    Event(Weak<Inbox>, Place),
}

impl Awaited {
    /// None if the future has been dropped since.
    pub fn text(&self) -> Option<String> {
        match self {
            Self::Action(node, action) => on_host!(node.stage, |host| {
                let action = *action.upgrade()?.downcast_ref()?;
                Some(format!("the action {}", action_name(This::new(host, action))))
            })?,
            Self::Run(run) => on_host!(run.stage, |host| {
                let (action, node) = host.find_action(run.id())?;
                Some(format!("the run of {} on {}", action_name(This::new(host, action)), host.node_label(node?)))
            })?,
            Self::NextFrame => Some("the next frame".into()),
            Self::Condition(place) => Some(format!("the condition at {}", source_line(place))),
            Self::Event(inbox, place) => {
                Some(format!("the event {:?} at {}", inbox.upgrade()?.name, source_line(place)))
            }
        }
    }
}
