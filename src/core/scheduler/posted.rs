//! The functions that any thread may post. The host queues them under its lock, and hands them over as one batch.

use std::cell::RefCell;

use super::{Callback, SchedulerHost};

struct PostedBatch<C> {
    next: C,
    left: usize,
    removals: u32,
}

/// Corrected, what is left of a batch in which a function has thrown.
pub struct Posted<C>(RefCell<Option<PostedBatch<C>>>);

struct RunningBatch<'a, C> {
    batch: Option<PostedBatch<C>>,
    keeps_rest: Option<&'a Posted<C>>,
}

impl<C> Drop for RunningBatch<'_, C> {
    fn drop(&mut self) {
        if let (Some(posted), Some(rest)) = (self.keeps_rest, self.batch.take_if(|batch| batch.left > 0)) {
            posted.0.replace(Some(rest));
        }
    }
}

impl<C: Callback> Posted<C> {
    pub fn new() -> Self {
        Self(RefCell::new(None))
    }

    pub fn is_empty(&self) -> bool {
        self.0.borrow().is_none()
    }

    /// What these functions post waits for the next update.
    #[inline]
    pub fn run<T>(&self, host: impl SchedulerHost<T, C>) {
        if !self.is_empty() {
            self.run_rest(host);
        }
        if let Some((next, left)) = host.take_posted() {
            self.run_batch(host, PostedBatch { next, left, removals: host.posted_removals() });
        }
    }

    #[cold]
    fn run_rest<T>(&self, host: impl SchedulerHost<T, C>) {
        if let Some(rest) = self.0.take() {
            host.applies(None, "lost the posted functions after one that threw");
            self.run_batch(host, rest);
        }
    }

    #[inline(never)]
    fn run_batch<T>(&self, host: impl SchedulerHost<T, C>, batch: PostedBatch<C>) {
        let mut running = RunningBatch { batch: Some(batch), keeps_rest: host.rules().is_corrected.then_some(self) };
        while let Some(batch) = running.batch.as_mut().filter(|batch| batch.left > 0) {
            if batch.removals != host.posted_removals() && host.applies(None, "run posted functions that were removed")
            {
                batch.left = 0;
            } else {
                batch.left -= 1;
                host.call(&batch.next.call(), 0.0);
            }
        }
    }
}
