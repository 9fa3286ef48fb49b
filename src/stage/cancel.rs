//! Hands the stage to the callbacks of cancelled actions. The controls call closures that can borrow nothing, so each
//! of those only queues the user's, which is called as soon as the controls are done.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use super::{Stage, StageHost};
use crate::runtime::{MOST_PER_FRAME, Scoped};

type Callback = Box<dyn FnOnce(&Stage)>;

#[derive(Default)]
pub struct Cancellations {
    due: Rc<RefCell<VecDeque<Callback>>>,
    is_calling: Cell<bool>,
}

impl StageHost<'_> {
    pub fn cancel_callback(self, callback: Callback) -> Box<dyn FnOnce()> {
        let due = self.cancellations.due.clone();
        Box::new(move || due.borrow_mut().push_back(callback))
    }

    pub(super) fn call_cancelled(self) {
        let Cancellations { due, is_calling } = &self.cancellations;
        if !is_calling.get() {
            let _calling = Scoped::new(is_calling, true);
            // Each callback may start and cancel another action, without end.
            let limit = due.borrow().len() + MOST_PER_FRAME as usize;
            for callback in std::iter::from_fn(|| due.borrow_mut().pop_front()).take(limit) {
                self.guarded(|| callback(self.0));
            }
        }
    }
}
