//! The inspector: what is running, and why any of it makes no progress. It runs no game code.

mod actions;
mod json;
mod listeners;
mod reports;
mod summary;
mod text;

use std::iter::successors;
use std::panic::Location;
use std::rc::Rc;

use rustc_hash::FxHashSet;

pub use self::actions::action_name;
pub use self::listeners::SeenDispatcher;
pub use self::reports::{ActionReport, Inspection, ListenerReport, RunningReport, SceneReport, Stall, TimerReport};
use crate::core::action::{This, lifetime, timeline};
use crate::core::control::{self, Control, ControlHost, NodeTime};
use crate::core::director::{SceneHost, TransitionScene};
use crate::core::manager::{HostOf, RunningAction};
use crate::model::{Handles, Kind};

/// A path is cut to this many of its lowest nodes.
const MAX_PATH: usize = 16;

/// A timer as its host sees it. Its target is only an address.
pub struct SeenTimer<N> {
    pub target: Option<N>,
    /// The host knows that the target is a live node.
    pub is_node: bool,
    pub is_paused: bool,
    /// Its `path` names the target. Its `stall` is that of its Scheduler.
    pub report: TimerReport,
}

/// The name under which a scene that has none of its own was made.
pub struct RegisteredName {
    pub name: String,
    /// Its label then, which changes if it is given a name.
    pub label: String,
}

/// A place in the game's Rust code, in the form that a script's has.
pub fn source_line(place: &Location) -> String {
    format!("{}:{}", place.file(), place.line())
}

pub trait InspectorHost: SceneHost + ControlHost {
    /// The running scene, and the stack from the bottom.
    fn seen_scenes(self) -> (Option<Self::Node>, Vec<Self::Node>);
    /// What holds the Director's Scheduler.
    fn clock_stall(self) -> Option<Stall>;
    /// `is_node` knows the nodes of every scene and of every action.
    fn seen_timers(self, is_node: &dyn Fn(Self::Node) -> bool) -> Option<Vec<SeenTimer<Self::Node>>>;
    /// None if the EventDispatcher has stayed in C++.
    fn seen_dispatchers(self) -> Option<Vec<SeenDispatcher<Self::Node>>>;
    fn registered_name(self, scene: Self::Node) -> Option<Rc<RegisteredName>>;
    fn unadded_nodes(self) -> Vec<Self::Node>;
    fn source_of(self, _action: Self::Action) -> Option<String> {
        None
    }
}

/// A manager, with its number and what holds its update.
pub type SeenManager<'a, H, K> = (Control<'a, H, K>, usize, Option<Stall>);

struct Inspector<H: InspectorHost> {
    host: H,
    /// The running scene, with the two of a transition.
    shown: Vec<H::Node>,
    stack: Vec<H::Node>,
}

impl<H: InspectorHost> Inspector<H> {
    fn transition(&self, scene: H::Node) -> Option<TransitionScene<H>> {
        TransitionScene::of(self.host, scene).filter(|it| it.has_moved())
    }

    fn label(&self, node: H::Node) -> String {
        let label = self.host.node_label(node);
        self.host.registered_name(node).filter(|it| it.label == label).map_or(label, |it| it.name.clone())
    }

    fn lineage(&self, node: H::Node) -> impl Iterator<Item = H::Node> {
        successors(Some(node), |&node| self.host.parent_node(node))
    }

    fn path(&self, node: H::Node) -> String {
        let mut names: Vec<_> = self.lineage(node).take(MAX_PATH + 1).map(|node| self.label(node)).collect();
        if let Some(top) = names.get_mut(MAX_PATH) {
            *top = "...".into();
        }
        names.reverse();
        names.join("/")
    }

    /// Why the manager or the Scheduler has a node paused.
    fn why_paused(&self, node: H::Node) -> Stall {
        let (host, root) = (self.host, self.lineage(node).last().unwrap_or(node));
        let leads_to_root =
            |&scene: &H::Node| scene == root || self.transition(scene).and_then(|it| it.content()) == Some(root);
        match (
            self.lineage(node).take_while(|&it| !host.is_running(it)).last(),
            self.stack.iter().rposition(leads_to_root),
        ) {
            (None, _) => Stall::NodePaused,
            (Some(top), _) if top != root || self.shown.contains(&root) => Stall::NotEntered(self.label(top)),
            (_, Some(place)) if place + 1 < self.stack.len() => Stall::CoveredScene(self.label(root)),
            (_, Some(_)) => Stall::SceneNotShown,
            (_, None) => Stall::OutsideScenes(self.label(root)),
        }
    }

    fn run<K: Handles>(&self, (control, manager, held): &SeenManager<H, K>, running: RunningAction<K>) -> RunningReport
    where
        H: HostOf<K>,
    {
        let (host, RunningAction { node, run, paused }) = (self.host, running);
        let (this, playback) = (This::new(host, run.action), control.playback(run.action));
        let time = if host.managers().choreography.includes(node, run.serial) {
            NodeTime::PLAIN
        } else {
            control::time_on(host, node)
        };
        let is_still = playback.speed == 0.0
            || time.scale == 0.0 && !playback.is_unscaled
            || this.kind() == Kind::Speed && host.speed(this.id).get() == 0.0;
        let causes = [
            (time.is_paused, Stall::TreePaused),
            (playback.is_paused, Stall::ActionPaused),
            (is_still, Stall::NoSpeed),
        ];
        let own = paused
            .then(|| self.why_paused(node))
            .or(causes.into_iter().find_map(|(holds, cause)| holds.then_some(cause)));
        RunningReport {
            node: self.label(node),
            path: self.path(node),
            references: host.node_refs(node),
            manager: *manager,
            age: control.manager.age_of(run),
            stall: own.or(held.clone().filter(|held| !(playback.is_unscaled && *held == Stall::NoTimeScale))),
            waits_for: this.kind().is_foreign().then(|| host.foreign_wait(this.id)).flatten(),
            elapsed: timeline::times(this).map(|(elapsed, _)| elapsed),
            progress: timeline::progress(this),
            time_scale: time.scale,
            paused: playback.is_paused,
            node_paused: paused,
            tree_paused: time.is_paused,
            action: actions::report_tree(this),
        }
    }

    fn timer(&self, SeenTimer { target, is_node, is_paused, report }: SeenTimer<H::Node>) -> TimerReport {
        let Some(node) = target.filter(|_| is_node) else {
            return TimerReport { stall: is_paused.then_some(Stall::TargetPaused).or(report.stall), ..report };
        };
        let time = if self.host.is_transition(node) { NodeTime::PLAIN } else { control::time_on(self.host, node) };
        let controlled =
            time.is_paused.then_some(Stall::TreePaused).or((time.timer_scale == 0.0).then_some(Stall::NoSpeed));
        let stall = is_paused.then(|| self.why_paused(node)).or(controlled).or(report.stall);
        TimerReport { path: self.path(node), references: Some(self.host.node_refs(node)), stall, ..report }
    }

    fn scene(&self, scene: H::Node, timers: Option<&[SeenTimer<H::Node>]>) -> SceneReport {
        let (host, transition, is_shown) = (self.host, self.transition(scene), self.shown.first() == Some(&scene));
        let name = |scene: Option<H::Node>| scene.map(|scene| self.label(scene)).unwrap_or_default();
        let mut will_end =
            timers.is_none_or(|all| all.iter().any(|it| it.target == Some(scene))) || self.stack.last() != Some(&scene);
        host.for_each_run(&mut |run| {
            will_end |= host.managers().choreography.started(run.serial) && ends_transition(This::new(host, run.action))
        });
        SceneReport {
            name: self.label(scene),
            references: host.node_refs(scene),
            is_shown,
            between: transition.map(|it| [it.outgoing(), it.incoming()].map(name)),
            is_frozen: is_shown && transition.is_some() && !will_end,
        }
    }

    /// These and all in their trees.
    fn nodes_around(&self, nodes: impl Iterator<Item = H::Node>) -> FxHashSet<H::Node> {
        let (mut pending, mut seen): (Vec<_>, _) = (nodes.collect(), FxHashSet::default());
        while let Some(node) = pending.pop() {
            if seen.insert(node) {
                let stencil = self.host.list_children(node, &mut pending);
                pending.extend(stencil.into_iter().chain(self.host.parent_node(node)));
            }
        }
        seen
    }
}

/// A transition is ended by a call at the end of one of its actions.
fn ends_transition<H: InspectorHost>(root: This<H>) -> bool {
    let mut has_call = false;
    lifetime::for_each_in_tree(root, |part| has_call |= part.kind().is_instant() || part.kind().is_foreign());
    has_call
}

pub fn inspect<H: InspectorHost + HostOf<K>, K: Handles>(host: H, managers: &[SeenManager<H, K>]) -> Inspection {
    let (running_scene, stack) = host.seen_scenes();
    let mut inspector = Inspector { host, shown: running_scene.into_iter().collect(), stack };
    let transition = running_scene.and_then(|scene| inspector.transition(scene));
    inspector.shown.extend(transition.into_iter().flat_map(|it| [it.outgoing(), it.incoming()]).flatten());

    let (mut running, mut nodes) = (Vec::new(), host.unadded_nodes());
    let unadded =
        nodes.iter().filter(|&&node| host.parent_node(node).is_none()).map(|&node| inspector.label(node)).collect();
    for manager in managers {
        manager.0.manager.for_each_running(|it| {
            nodes.push(it.node);
            running.push(inspector.run(manager, it));
        });
    }
    let nodes = inspector.nodes_around(nodes.iter().chain(&inspector.shown).chain(&inspector.stack).copied());
    let timers = host.seen_timers(&|node| nodes.contains(&node));
    let scenes = inspector.stack.iter().copied().chain(running_scene.filter(|scene| !inspector.stack.contains(scene)));
    let scenes = scenes.map(|scene| inspector.scene(scene, timers.as_deref())).collect();
    let timers = timers.map(|all| all.into_iter().map(|timer| inspector.timer(timer)).collect());
    let stall = managers.iter().find(|it| it.1 == 0).map_or_else(|| host.clock_stall(), |it| it.2.clone());
    let listeners = host.seen_dispatchers().map(|all| all.iter().flat_map(|it| inspector.listeners(it)).collect());
    Inspection { running, timers, listeners, scenes, unadded, stall }
}
