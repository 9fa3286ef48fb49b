//! The actions that the engine does not have, as foreign actions of any host. The clock is the core's.

use std::cell::{Cell, RefCell, RefMut};
use std::rc::Rc;

use super::{Easing, Error, PlanHost, Prototype, Script};
use crate::core::action::{This, lifetime, reverse_to_start};
use crate::model::{Kind, Link, Misuse, NodeRef, Recipe};

const SUBJECT: &str = "custom action";

/// The state behind one foreign action. Its host forwards each virtual call here, and keeps this alive during it.
pub struct Custom<A> {
    role: CustomRole<A>,
    /// None if it is open-ended.
    duration: Option<f32>,
    /// The action that it passes its time on to. Holds a reference.
    inner: Link<A>,
    /// The user's code has panicked in this run, and is not called again.
    has_failed: Cell<bool>,
}

enum CustomRole<A> {
    Scripted {
        prototype: Rc<Prototype>,
        script: RefCell<Box<dyn Script>>,
        is_done: Cell<bool>,
    },
    Eased(Easing),
    /// Each time it starts, it makes the reverse of `source`, which has started by then. Holds a reference.
    WayBack {
        source: A,
    },
}

impl<A: Copy + Eq> Custom<A> {
    fn new(role: CustomRole<A>, duration: Option<f32>, inner: Option<A>) -> Self {
        Self { role, duration, inner: Link::new(inner), has_failed: Cell::new(false) }
    }

    pub(crate) fn from_prototype<H: PlanHost<Action = A>>(host: H, prototype: &Rc<Prototype>) -> Result<A, Error> {
        let script = RefCell::new(host.guard(&prototype.name, None, || prototype.script.copy()).ok_or(Error::Failed)?);
        let role = CustomRole::Scripted { prototype: prototype.clone(), script, is_done: Cell::new(false) };
        host.create_custom(Self::new(role, prototype.duration, None)).ok_or(H::REFUSAL)
    }

    /// A new action that bends the time of `inner`, which has a fixed duration.
    pub fn eased<H: PlanHost<Action = A>>(host: H, easing: Easing, inner: A) -> Option<A> {
        Self::around(host, CustomRole::Eased(easing), inner, Some(inner))
    }

    /// A new action that leads back to where `source` has started, by the time that it starts itself.
    pub fn way_back<H: PlanHost<Action = A>>(host: H, source: A) -> Option<A> {
        Self::around(host, CustomRole::WayBack { source }, source, None)
    }

    fn around<H: PlanHost<Action = A>>(host: H, role: CustomRole<A>, held: A, inner: Option<A>) -> Option<A> {
        host.retain_action(held);
        host.create_custom(Self::new(role, Some(host.duration(held).get()), inner))
    }

    /// `ForeignUpdate` if it derives from ActionInterval, and `Foreign` if from Action.
    pub fn kind(&self) -> Kind {
        if self.duration.is_some() { Kind::ForeignUpdate } else { Kind::Foreign }
    }

    fn base(&self) -> Kind {
        if self.duration.is_some() { Kind::Interval } else { Kind::Action }
    }

    pub fn name(&self) -> &str {
        match &self.role {
            CustomRole::Scripted { prototype, .. } => &prototype.name,
            CustomRole::Eased(easing) => easing.name(),
            CustomRole::WayBack { .. } => "ReverseToStart",
        }
    }

    pub fn waits_for(&self, host: impl PlanHost) -> Option<String> {
        let CustomRole::Scripted { script, .. } = &self.role else { return None };
        host.guard(self.name(), None, || script.try_borrow().ok()?.waits_for())?
    }

    pub fn inner(&self) -> Option<A> {
        self.inner.get()
    }

    pub fn init<H: PlanHost<Action = A>>(&self, this: This<H>) {
        this.init_as(&Recipe::new(self.base()).lasting(self.duration.unwrap_or_default()));
    }

    pub fn destroy<H: PlanHost<Action = A>>(&self, host: H) {
        self.set_inner(host, None);
        if let CustomRole::WayBack { source } = self.role {
            lifetime::let_go(host, source);
        }
    }

    fn set_inner<H: PlanHost<Action = A>>(&self, host: H, inner: Option<A>) {
        if let Some(inner) = inner {
            host.retain_action(inner);
        }
        if let Some(replaced) = self.inner.replace(inner) {
            lifetime::let_go(host, replaced);
        }
    }

    fn with_inner<H: PlanHost<Action = A>, T>(&self, host: H, call: impl FnOnce(This<H>) -> T) -> Option<T> {
        This::descend(host, self.inner.get()?, || host.report(SUBJECT, Misuse::TooDeep), call)
    }

    /// The user's code, unless a call of it is in progress.
    #[inline]
    pub(crate) fn idle_script(&self) -> Option<RefMut<'_, Box<dyn Script>>> {
        if let CustomRole::Scripted { script, .. } = &self.role { script.try_borrow_mut().ok() } else { None }
    }

    /// A call that comes back in, from the script's own, is skipped.
    fn with_script<H: PlanHost<Action = A>, T>(
        &self,
        this: This<H>,
        call: impl FnOnce(&mut dyn Script, NodeRef) -> Option<T>,
    ) -> Option<T> {
        let (CustomRole::Scripted { script, .. }, Some(node)) = (&self.role, this.target()) else { return None };
        let Ok(mut script) = script.try_borrow_mut() else {
            this.host.report(SUBJECT, Misuse::UpdateInsideUpdate);
            return None;
        };
        this.host.with_target(node, |target| call(&mut **script, target))?
    }

    /// Runs the user's code as a part of a step. If that fails, or has failed as the action started, the run ends.
    #[inline]
    fn in_step<H: PlanHost<Action = A>, T>(&self, this: This<H>, code: impl FnOnce() -> T) -> Option<T> {
        if self.has_failed.get() {
            this.host.end_failed_run(this.target());
            return None;
        }
        let result = this.host.guard_step(|| self.name(), this.target(), || Ok(code()));
        self.has_failed.set(result.is_none());
        result
    }

    fn advance<H: PlanHost<Action = A>>(&self, this: This<H>, time: f32) -> Option<bool> {
        self.with_script(this, |script, target| self.in_step(this, || script.advance(target, time)))
    }

    pub fn start<H: PlanHost<Action = A>>(&self, this: This<H>, target: Option<H::Node>) {
        lifetime::start_unsupervised(this, self.base(), target);
        match self.role {
            CustomRole::Scripted { ref is_done, .. } => is_done.set(false),
            CustomRole::WayBack { source } => self.set_inner(this.host, reverse_to_start(this.host, source).ok()),
            CustomRole::Eased(_) => {}
        }
        // The step in progress may be that of another action, which has started this one.
        let has_failed = self.with_script(this, |script, target| {
            Some(this.host.guard(self.name(), this.target(), || script.start(target)).is_none())
        });
        self.has_failed.set(has_failed == Some(true));
        self.with_inner(this.host, |inner| lifetime::start_unsupervised(inner, inner.kind(), this.target()));
    }

    pub fn stop<H: PlanHost<Action = A>>(&self, this: This<H>) {
        self.with_script(this, |script, target| self.in_step(this, || script.stop(target)));
        self.with_inner(this.host, This::stop);
        this.stop_as(self.base());
    }

    pub fn step<H: PlanHost<Action = A>>(&self, this: This<H>, dt: f32) {
        match &self.role {
            CustomRole::Scripted { is_done, .. } if self.duration.is_none() => {
                is_done.set(self.advance(this, dt).unwrap_or(true));
            }
            _ => this.step_as(Kind::Interval, dt),
        }
    }

    pub fn update<H: PlanHost<Action = A>>(&self, this: This<H>, t: f32) {
        let t = match &self.role {
            CustomRole::Scripted { .. } if self.duration.is_none() => return,
            CustomRole::Scripted { .. } => {
                self.advance(this, t);
                return;
            }
            CustomRole::Eased(easing) => match self.in_step(this, || easing.try_at(t)) {
                Some(Some(eased)) if eased.is_finite() => eased,
                // It would stay in whatever the action adds to.
                Some(Some(_)) => {
                    this.host.report("an easing", Misuse::NotFinite);
                    t
                }
                Some(None) => {
                    self.has_failed.set(true);
                    return this.host.end_failed_run(this.target());
                }
                None => return,
            },
            CustomRole::WayBack { .. } => t,
        };
        self.with_inner(this.host, |inner| inner.update(t));
    }

    pub fn is_done<H: PlanHost<Action = A>>(&self, this: This<H>) -> bool {
        match &self.role {
            CustomRole::Scripted { is_done, .. } if self.duration.is_none() => is_done.get(),
            _ => this.is_done_as(Kind::Interval),
        }
    }

    /// Gives a copy or a reverse the duration that `setDuration` gave this, as the engine's leaves do.
    fn pass_duration_on<H: PlanHost<Action = A>>(&self, this: This<H>, made: Option<A>) -> Option<A> {
        let is_changed = self.duration.is_some_and(|described| described != this.duration());
        if is_changed {
            This::new(this.host, made?).init_as(&Recipe::new(Kind::Interval).lasting(this.duration()));
        }
        made
    }

    pub fn copy<H: PlanHost<Action = A>>(&self, this @ This { host, .. }: This<H>) -> Option<A> {
        match &self.role {
            CustomRole::Scripted { prototype, .. } => {
                self.pass_duration_on(this, Self::from_prototype(host, prototype).ok())
            }
            CustomRole::Eased(easing) => Self::eased(host, easing.clone(), self.with_inner(host, This::copy)??),
            CustomRole::WayBack { source } => Self::way_back(host, *source),
        }
    }

    pub fn reverse<H: PlanHost<Action = A>>(&self, this @ This { host, .. }: This<H>) -> Option<A> {
        match &self.role {
            CustomRole::Scripted { script, .. } => {
                let back = host.guard(self.name(), None, || script.try_borrow().ok()?.reverse())?;
                if back.is_none() {
                    host.report(SUBJECT, Misuse::NoReverse);
                }
                self.pass_duration_on(this, Self::from_prototype(host, &Rc::new(back?)).ok())
            }
            CustomRole::Eased(easing) => Self::eased(host, easing.mirrored(), self.with_inner(host, This::reverse)??),
            CustomRole::WayBack { source } => This::new(host, *source).copy(),
        }
    }
}
