//! Ends a transition whose actions no longer will, for `scene-switching`.

use super::{SceneHost, TransitionScene};
use crate::core::action::This;
use crate::model::{Kind, Link};

#[derive(Clone, Copy, Default)]
pub(super) struct Watch {
    elapsed: f32,
    /// As of the last frame, once the transition's time is up.
    progress: Option<f32>,
}

/// The sum of the clocks of the actions that the running transition started, on whichever node, and that can end.
fn progress<H: SceneHost>(host: H) -> f32 {
    let mut seconds = 0.0;
    host.for_each_run(&mut |run| {
        let this = This::new(host, run.action);
        let inner = this.children(this.kind()).first().and_then(Link::get).filter(|_| this.kind() == Kind::Speed);
        let this = inner.map_or(this, |inner| This::new(host, inner));
        if host.managers().choreography.started(run.serial) && this.kind().is_interval() && this.duration().is_finite()
        {
            seconds += host.clock(this.id).elapsed.get();
        }
    });
    seconds
}

impl<H: SceneHost> TransitionScene<H> {
    /// Call it once `onEnter` has returned. A game's own transition that starts no action has its own way to end.
    pub(super) fn begin_watching(self) {
        let has_actions = !self.host.managers().choreography.is_empty();
        if self.is_corrected()
            && self.host.is_running(self.id)
            && (has_actions || self.host.is_plain_transition(self.id))
        {
            self.host.schedule_watch(self.id, self.info().is_some_and(|info| info.watch.is_some()));
        } else {
            self.edit_info(|info| info.watch = None);
        }
    }

    pub(super) fn stop_watching(self) {
        if self.info().is_some_and(|info| info.watch.is_some()) {
            self.edit_info(|info| info.watch = None);
            self.host.schedule_watch(self.id, false);
        }
    }

    /// Runs in each frame, after the actions. It finishes a transition whose time is up and whose actions stand still.
    pub fn watch(self, dt: f32) {
        let Some(before) = self.info().and_then(|info| info.watch).filter(|_| dt > 0.0) else { return };
        let elapsed = before.elapsed + dt;
        let is_early = elapsed < self.host.transition(self.id).duration.get();
        let progress = (!is_early).then(|| progress(self.host));
        self.edit_info(|info| info.watch = Some(Watch { elapsed, progress }));
        if progress.is_some() && progress == before.progress {
            let _held = self.answer();
            self.director().applies("never ended a transition whose actions have stopped");
            self.cut_short();
            self.finish();
        }
    }
}
