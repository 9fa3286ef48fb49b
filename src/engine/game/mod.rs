//! Gameplay's calls on an attached game.

pub mod calls;
pub(super) mod catching;
pub mod described;
pub mod known_nodes;
pub mod listeners;
pub(super) mod properties;
mod state;
pub(super) mod timers;

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::rc::Rc;

use glam::Mat4;

use self::calls::{BrokenRule, CALLS, Font, GameCalls, Setting, TransitionCode, calls};
pub use self::state::{GameMutex, GameStatic};
use self::timers::Scheduled;
use super::extras::{collect, read};
use super::node_host::CountedNode;
use super::{ActionPtr, Cpp, GameHooks, MaybeNode, NodePtr, extras};
use crate::core::action::lifetime;
use crate::core::control::{self, Control};
use crate::core::director::SceneSwitcher;
use crate::core::game::{BehaviourList, ClockCall, Content, Events, GameHost, ListenerClosure, Tick, Topic, events};
use crate::core::inspector::RegisteredName;
use crate::core::manager::ManagerHost;
use crate::core::plan::failure::{missing_asset, missing_frame};
use crate::core::plan::{Error, Property, PropertyName, Transition};
use crate::core::scheduler::Timing;
use crate::model::{ActionId, Actions, ControlError, Lifecycle, NO_TAG, NodeId, NodeTree, Nodes, Rgb, Scenes, Switch};

#[derive(Default)]
struct Kept {
    actions: BTreeMap<ActionId, (ActionPtr, Option<NodeId>)>,
    switch_listener: Option<Rc<dyn Fn(Switch)>>,
}

fn with_kept<T>(call: impl FnOnce(&mut Kept) -> T) -> T {
    static KEPT: GameStatic<RefCell<Kept>> = GameStatic::new();
    call(&mut KEPT.get_or_init(RefCell::default).borrow_mut())
}

pub fn install(table: &GameCalls) {
    static HOOKS: GameHooks = GameHooks {
        lifecycle: |node, call| {
            // C++ may have adopted it, unless it is in the middle of being detached and its old parent enters again.
            let floats = || known_nodes::edit(node, |known| known.is_floating) == Some(true);
            let is_leaving = || [Lifecycle::ExitStarted, Lifecycle::Exit].iter().any(|&it| Cpp.is_in_call(node, it));
            if call == Lifecycle::Enter && floats() && !is_leaving() {
                Cpp.sink(node);
            }
            if let Some(behaviours) = known_nodes::edit(node, |known| known.behaviours.clone()).flatten() {
                behaviours.lifecycle(call);
            }
        },
        actions_stopped: known_nodes::forget_if_dying,
        event_sent: listeners::note_sent,
        cutting_short: |scene, action| {
            if (calls().is_custom_arrival)(scene) {
                Cpp.complete_arrival(scene, action);
            }
        },
        switched: |is_over| {
            if let Some(listener) = with_kept(|kept| kept.switch_listener.clone()) {
                listener(if is_over { Switch::After } else { Switch::Before });
            }
            if is_over {
                events::send_held(Cpp);
            }
        },
    };
    CALLS.get_or_init(|| *table);
    Cpp.state().game_hooks.set(Some(&HOOKS));
}

/// The part of a run's serial that an id has room for. It need only tell the runs of one node apart.
fn mark(serial: u64) -> NonZeroU32 {
    NonZeroU32::MIN.saturating_add((serial % u64::from(u32::MAX - 1)) as u32)
}

fn floated(made: MaybeNode) -> Result<NodePtr, Error> {
    let node = made.ok_or(Error::Full)?;
    Cpp.float(node);
    Ok(node)
}

/// The engine shows the default font for a system font that it lacks, so no file's name may be taken for one.
fn kind_of_font(name: &str) -> Font {
    match name.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase()).as_deref() {
        Some("fnt") => Font::Bitmap,
        Some("ttf" | "otf" | "ttc" | "woff") => Font::TrueType,
        _ if name.contains(['/', '\\']) => Font::TrueType,
        _ => Font::System,
    }
}

fn check_child(parent: NodePtr, child: NodePtr) -> Result<(), Error> {
    let rule = match (calls().broken_rule)(parent, child) {
        BrokenRule::Nothing => return Ok(()),
        BrokenRule::SpriteBatch => "a SpriteBatchNode and its sprites take only sprites of that node's texture",
        BrokenRule::ParticleBatch => "a ParticleBatchNode takes children only from C++",
        BrokenRule::Menu => "a Menu takes only MenuItems",
        BrokenRule::Parallax => "a ParallaxNode takes a child only with a ratio, from C++",
        BrokenRule::TileLayer => "a TMXLayer takes no children",
        BrokenRule::Physics => "a node with a physics body needs a scene with a physics world",
    };
    Err(Error::BadInput { call: "add_child", rule })
}

impl GameHost for Cpp {
    type Keys = Self;

    #[inline]
    fn id_of(self, node: NodePtr) -> Option<NodeId> {
        known_nodes::id_of(node)
    }

    #[inline(always)]
    fn with_node<T>(self, id: NodeId, call: impl FnOnce(NodePtr) -> T) -> Option<T> {
        let node = known_nodes::find(id)?;
        let _held = CountedNode::new(node);
        Some(call(node))
    }

    fn make_node(self, content: Content) -> Result<NodePtr, Error> {
        let made = match content {
            Content::Shapes(_) | Content::Shadow(_) | Content::Clip(_) => return Err(Error::Unsupported),
            Content::Plain => (calls().create_node)(),
            Content::Color => (calls().create_layer)(),
            Content::Sprite { frame, .. } => {
                Some((calls().create_sprite)(frame).ok_or_else(|| missing_frame(self, frame))?)
            }
            Content::Label(label) => {
                let (text, font) = (&*label.text, &*label.font);
                let made = (calls().create_label)(text.into(), font.into(), kind_of_font(font), label.size);
                Some(made.ok_or_else(|| missing_asset(self, label.font.clone()))?)
            }
        };
        floated(made)
    }

    fn make_scene(self) -> Result<NodePtr, Error> {
        floated(self.create_scene())
    }

    fn float(self, node: NodePtr) {
        let was_floating =
            self.id_of(node).and_then(|_| known_nodes::edit(node, |it| std::mem::replace(&mut it.is_floating, true)));
        if was_floating == Some(false) {
            self.retain_node(node);
        }
    }

    fn sink(self, node: NodePtr) -> bool {
        let was_floating = known_nodes::edit(node, |known| std::mem::take(&mut known.is_floating)) == Some(true);
        if was_floating {
            (calls().autorelease)(node);
        }
        was_floating
    }

    fn keep_node(self, node: NodePtr, keeps: bool) {
        let count = |known: &mut known_nodes::Known| {
            known.retains.checked_add_signed(if keeps { 1 } else { -1 }).map(|count| known.retains = count)
        };
        if known_nodes::edit(node, count).flatten().is_some() {
            if keeps { self.retain_node(node) } else { self.release_node(node) }
        }
    }

    fn is_scene(self, node: NodePtr) -> bool {
        extras::is_scene(node)
    }

    fn adopt_child(self, parent: NodePtr, child: NodePtr) -> Result<(), Error> {
        check_child(parent, child)?;
        self.sink(child);
        (calls().drop_inherited_tint)(child);
        (calls().add_child)(parent, child);
        Ok(())
    }

    fn child_with_tag(self, node: NodePtr, tag: i32) -> MaybeNode {
        (calls().child_with_tag)(node, tag)
    }

    fn child_with_name(self, node: NodePtr, name: &str) -> MaybeNode {
        (calls().child_with_name)(node, name.into())
    }

    fn child_nodes(self, node: NodePtr) -> Vec<NodePtr> {
        let mut children = Vec::<NodePtr>::new();
        (calls().children)(node, collect, (&raw mut children).cast());
        children
    }

    #[inline(always)]
    fn property(self, node: NodePtr, which: PropertyName) -> Property {
        properties::get(node, which).unwrap_or_else(|| {
            properties::report_missing(node, which);
            which.with(glam::Vec3::ZERO)
        })
    }

    fn to_parent(self, node: NodePtr) -> Mat4 {
        let mut columns = [0.0; 16];
        (calls().to_parent)(node, columns.as_mut_ptr());
        Mat4::from_cols_array(&columns)
    }

    fn displayed(self, node: NodePtr) -> (Rgb, u8) {
        let root = std::iter::successors(Some(node), |&node| self.parent_node(node)).last().unwrap_or(node);
        if !self.is_scene(root) {
            (calls().drop_inherited_tint)(root);
        }
        let mut color = Rgb::default();
        let opacity = (calls().displayed)(node, &mut color);
        (color, opacity)
    }

    fn name(self, node: NodePtr) -> Option<Rc<str>> {
        Some(read(|write, sink| (calls().name)(node, write, sink))).filter(|name| !name.is_empty()).map(Rc::from)
    }

    fn set_name(self, node: NodePtr, name: &str) {
        (calls().set_name)(node, name.into());
    }

    fn tag(self, node: NodePtr) -> i32 {
        properties::setting(node, Setting::Tag).unwrap_or(NO_TAG)
    }

    fn set_tag(self, node: NodePtr, tag: i32) {
        (calls().set_setting)(node, Setting::Tag, tag);
    }

    fn text(self, label: NodePtr) -> Option<String> {
        let mut is_label = false;
        let text = read(|write, sink| is_label = (calls().text)(label, write, sink));
        is_label.then_some(text)
    }

    fn set_text(self, label: NodePtr, text: &str) -> Result<(), Error> {
        if (calls().set_text)(label, text.into()) { Ok(()) } else { Err(Error::NotALabel) }
    }

    fn pause_node(self, node: NodePtr, paused: bool) {
        (calls().set_paused)(node, paused);
    }

    fn pause_tree(self, root: NodePtr, paused: bool) -> Result<(), ControlError> {
        control::set_tree_paused(self, root, paused)?;
        extras::tree_pause_changed(paused);
        Ok(())
    }

    fn with_control<T>(self, node: MaybeNode, call: impl FnOnce(Control<'_, Self, Self>) -> T) -> T {
        let state = self.manager_state((calls().manager)(node)).expect("the extras need the unit ActionManager");
        call(Control { host: self, manager: &state.manager })
    }

    // Finding the node's manager reads a part of the node that a step seldom needs otherwise.
    fn has_lost_stepped_action(self, node: NodePtr) -> bool {
        self.state().all_managers.borrow().iter().any(|state| state.manager.has_lost_stepped_action())
            && self.with_control(Some(node), |it| it.manager.has_lost_stepped_action())
    }

    fn run_id(self, node: NodePtr, action: ActionPtr) -> ActionId {
        let run = self.runs_on(node).into_iter().rfind(|run| run.action == action);
        ActionId::new(
            self.id_of(node).map_or(u32::MAX, NodeId::index),
            run.map_or(NonZeroU32::MAX, |run| mark(run.serial)),
        )
    }

    fn find_action(self, id: ActionId) -> Option<(ActionPtr, MaybeNode)> {
        let kept = with_kept(|kept| kept.actions.get(&id).copied());
        kept.map(|(action, node)| (action, node.and_then(known_nodes::find))).or_else(|| {
            let (_, node) = known_nodes::at(id.index())?;
            let run = self.runs_on(node).into_iter().find(|run| mark(run.serial).get() == id.generation())?;
            Some((run.action, Some(node)))
        })
    }

    fn keep_action(self, id: ActionId, action: ActionPtr, keeps: bool) {
        let node = known_nodes::at(id.index()).map(|(node, _)| node);
        match (with_kept(|kept| kept.actions.contains_key(&id)), keeps) {
            (false, true) => {
                with_kept(|kept| kept.actions.insert(id, (action, node)));
                self.retain_action(action);
            }
            (true, false) => {
                with_kept(|kept| kept.actions.remove(&id));
                lifetime::let_go(self, action);
            }
            _ => {}
        }
    }

    fn check_scheduler(self) -> Result<(), Error> {
        if self.runs_schedulers() { Ok(()) } else { Err(Error::NeedsUnit("Scheduler")) }
    }

    #[inline]
    fn behaviours(self, node: NodeId) -> Option<Rc<dyn BehaviourList>> {
        known_nodes::behaviours(node)
    }

    fn set_behaviours(self, node: NodePtr, behaviours: Rc<dyn BehaviourList>) -> Result<(), Error> {
        self.check_scheduler()?;
        if !self.runs_tree() {
            return Err(Error::NeedsUnit("NodeTree"));
        }
        known_nodes::edit(node, |known| known.behaviours = Some(behaviours)).ok_or(Error::StaleNode)
    }

    fn set_update(self, node: NodePtr, update: Option<Tick>) {
        if let Some(scheduled) = Scheduled::of(node) {
            scheduled.set_update(!self.is_running(node), update);
        }
    }

    fn set_registered_name(self, scene: NodePtr, name: Rc<RegisteredName>) {
        known_nodes::edit(scene, |known| known.registered_name = Some(name));
    }

    fn schedule(self, node: NodePtr, key: u64, timing: Timing, tick: Tick) -> Result<(), Error> {
        let scheduled = Scheduled::of(node).ok_or(Error::NeedsUnit("Scheduler"))?;
        scheduled.add_tick(key, timing, !self.is_running(node), tick);
        Ok(())
    }

    fn listen(self, node: NodePtr, key: u64, topic: Topic, priority: i32, listener: ListenerClosure) {
        listeners::add(node, key, &topic, priority, listener);
    }

    fn is_subscribed(self, node: NodePtr, key: u64) -> bool {
        listeners::has(key) || Scheduled::of(node).is_some_and(|it| it.has(key))
    }

    fn unsubscribe(self, node: NodePtr, key: u64) {
        if let Some(scheduled) = Scheduled::of(node) {
            scheduled.remove(key);
        }
        listeners::remove(node, key);
    }

    fn events(&self) -> &Rc<Events> {
        static EVENTS: GameStatic<Rc<Events>> = GameStatic::new();
        EVENTS.get_or_init(Rc::default)
    }

    fn dispatch_event(self, name: &str, data: Option<Rc<dyn Any>>) {
        listeners::emit(name, data);
    }

    fn scene_switcher(self) -> Result<SceneSwitcher<Self>, Error> {
        calls()
            .moves_director
            .then(|| SceneSwitcher { host: self, id: self.director() })
            .ok_or(Error::NeedsUnit("Director"))
    }

    fn create_transition(self, plan: &Transition, scene: NodePtr) -> MaybeNode {
        if let Some((style, orientation)) = plan.as_built() {
            return (calls().create_transition)(style, plan.seconds(), scene, orientation, plan.fade_color());
        }
        (calls().create_custom_transition)(
            Box::into_raw(Box::new(TransitionCode(plan.as_custom()?))),
            plan.seconds(),
            scene,
        )
    }

    fn set_switch_listener(self, listener: Rc<dyn Fn(Switch)>) {
        drop(with_kept(|kept| kept.switch_listener.replace(listener)));
    }

    fn call_clock(self, call: ClockCall) {
        (calls().call_clock)(call);
    }

    fn is_clock_paused(self) -> bool {
        (calls().is_clock_paused)()
    }

    fn set_clock_scale(self, scale: f32) {
        (calls().set_clock_scale)(scale);
    }

    fn is_input_enabled(self) -> bool {
        (calls().is_input_enabled)()
    }
}
