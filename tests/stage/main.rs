//! The Rust API, used on the built-in stage as a program would use it.

mod actions;
mod content;
mod controls;
mod corrections;
mod custom;
mod drawing;
mod gameplay;
mod motion;
mod scenes;
mod transforms;
mod transitions;
mod tree;

use std::cell::RefCell;
use std::rc::Rc;

use cocos_rs::game::*;

type Outcome = Result<(), Error>;

/// What callbacks have noted, in order.
#[derive(Clone, Default)]
struct Notes(Rc<RefCell<Vec<String>>>);

impl Notes {
    fn add(&self, note: impl ToString) {
        self.0.borrow_mut().push(note.to_string());
    }

    /// An action that makes a note.
    fn action(&self, note: &'static str) -> Action {
        let notes = self.clone();
        call(move |_| notes.add(note))
    }

    fn watch(&self, node: Node, name: &str) -> Node {
        node.set_name(name).set_custom(self.clone())
    }

    fn listen(&self, stage: &Stage) {
        let notes = self.clone();
        stage.on_log(move |message| notes.add(message));
    }

    fn take(&self) -> String {
        self.0.take().join(", ")
    }
}

impl CustomNode for Notes {
    fn before(&self, node: Node, call: Lifecycle) {
        self.add(format!("{node:?} {call:?}"));
    }
}

/// Starts an action, and plays the frame that only starts its clock.
fn begin(node: Node, action: impl AsRef<Action>) -> Result<Running, Error> {
    node.run(action).and_then(|running| node.stage().tick(0.0).map(|()| running))
}

#[track_caller]
fn assert_near(found: Vec2, expected: impl Into<Vec2>) {
    let expected = expected.into();
    assert!(found.distance(expected) < 0.01, "{found} is not near {expected}");
}
