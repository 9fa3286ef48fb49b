//! Seeded programs over the whole API for gameplay. Each gives a trace, which must be the same on both hosts.

use std::cell::{Cell, RefCell};
use std::fmt::Debug;
use std::rc::Rc;

use cocos_rs::game::*;

use super::world::{Checked, World};

const FRAMES: usize = 24;
const PICTURES: [&str; 4] = ["star.png", "rock.png", "basket.png", "missing.png"];
const EVENTS: [&str; 2] = ["coin", "door"];

struct State {
    stage: &'static Stage,
    /// It is in no scene, and has a listener of each kind.
    bystander: Node,
    random: Cell<u64>,
    trace: RefCell<Vec<String>>,
    /// How many more calls callbacks may make in this frame.
    budget: Cell<u32>,
    is_over: Cell<bool>,
    serial: Cell<u32>,
    nodes: RefCell<Vec<Node>>,
    sprites: RefCell<Vec<Node>>,
    retained: RefCell<Vec<Node>>,
    runs: RefCell<Vec<Running>>,
    subscriptions: RefCell<Vec<Subscription>>,
}

#[derive(Clone)]
struct Program(Rc<State>);

impl std::ops::Deref for Program {
    type Target = State;

    fn deref(&self) -> &State {
        &self.0
    }
}

impl State {
    /// SplitMix64.
    fn below(&self, limit: usize) -> usize {
        self.random.set(self.random.get().wrapping_add(0x9E37_79B9_7F4A_7C15));
        let mix = |bits: u64, shift: u32, factor: u64| (bits ^ bits >> shift).wrapping_mul(factor);
        let bits = mix(mix(self.random.get(), 30, 0xBF58_476D_1CE4_E5B9), 27, 0x94D0_49BB_1331_11EB);
        (mix(bits, 31, 1) % limit as u64) as usize
    }

    fn pick<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn any<T: Copy>(&self, list: &RefCell<Vec<T>>) -> Option<T> {
        let list = list.borrow();
        (!list.is_empty()).then(|| self.pick(&list))
    }

    /// Now and then one that has been freed.
    fn node(&self) -> Node {
        let mut tries = (0..4).map(|_| self.pick(&self.nodes.borrow()));
        tries.find(|node| node.is_alive()).unwrap_or_else(|| self.pick(&self.nodes.borrow()))
    }

    fn any_priority(&self, node: Node) -> cocos_rs::Priority {
        node.with_priority(self.pick(&[0, 0, 0, -1, 1]))
    }

    fn seconds(&self) -> f32 {
        self.pick(&[0.0, 0.1, 0.25, 0.3, 0.7])
    }

    fn point(&self) -> Vec2 {
        vec2(self.below(60) as f32, self.below(60) as f32)
    }

    fn number_of(&self, node: Option<Node>) -> Option<usize> {
        self.nodes.borrow().iter().position(|&other| Some(other) == node)
    }

    fn note(&self, line: impl Debug) {
        if !self.is_over.get() {
            self.trace.borrow_mut().push(format!("{line:?}"));
        }
    }

    fn keep(&self, node: Node) -> Node {
        self.nodes.borrow_mut().push(node);
        node.set_name(&format!("n{}", self.nodes.borrow().len() - 1))
    }

    /// A stage sorts the children of the running scene before each event. The engine does so only if it has marked that
    /// event's listeners as out of order, which nearly any edit does, and this always.
    fn unsettle_listeners(&self) {
        self.bystander.resume().pause();
    }

    fn subscribe(&self, subscription: Subscription) {
        self.subscriptions.borrow_mut().push(subscription);
    }

    fn note_all(&self) {
        let director = self.stage.director();
        let scenes: Vec<_> = director.scenes().into_iter().map(|scene| self.number_of(Some(scene))).collect();
        self.note((scenes, self.number_of(director.running_scene()), director.is_input_enabled()));
        for (number, node) in self.nodes.borrow().iter().enumerate().filter(|(_, node)| node.is_alive()) {
            let children: Vec<_> = node.children().into_iter().map(|child| self.number_of(Some(child))).collect();
            let looks = (node.position(), node.rotation(), node.scale_x(), node.displayed_opacity(), node.is_visible());
            self.note((number, node.is_running(), node.action_count(), children, looks));
        }
        let frames = |sprite: &Node| sprite.is_alive().then(|| (picture_name(sprite.frame()), sprite.size()));
        self.note(self.sprites.borrow().iter().map(frames).collect::<Vec<_>>());
        self.note(self.runs.borrow().iter().map(|run| run.progress().ok()).collect::<Vec<_>>());
        self.note(self.subscriptions.borrow().iter().map(|it| u8::from(it.is_active())).collect::<Vec<_>>());
    }
}

/// A piece of game code, which notes each call and may make calls of its own.
#[derive(Clone)]
struct Code(Program, &'static str, u32);

impl Code {
    fn call(&self, given: impl Debug) -> Checked {
        let Self(program, kind, serial) = self;
        program.note((kind, serial, given));
        if program.is_over.get() {
            return Ok(());
        }
        match program.below(60) {
            0 => return Err(Error::Failed),
            // This one skips the panic hook, and so prints nothing.
            1 => std::panic::resume_unwind(Box::new("on purpose")),
            2..20 if program.budget.get() > 0 => {
                program.budget.set(program.budget.get() - 1);
                program.act();
            }
            _ => {}
        }
        Ok(())
    }

    fn takes(&self, given: impl Debug) -> Result<bool, Error> {
        self.call(given).map(|()| self.0.below(3) == 0)
    }
}

/// The engine takes a touch through its projection.
fn rounded(touch: Touch) -> impl Debug {
    (touch.phase, touch.position.round().abs())
}

struct Actor<const KIND: u8>(Code);

impl<const KIND: u8> Behaviour for Actor<KIND> {
    fn attached(&self, _: Node) -> Checked {
        self.0.call("attached")
    }

    fn lifecycle(&self, _: Node, call: Lifecycle) -> Checked {
        self.0.call(call)
    }

    fn update(&self, _: Node, dt: f32) -> Checked {
        self.0.call(dt)
    }
}

#[derive(Clone)]
struct Custom(Code);

impl CustomAction for Custom {
    fn duration(&self) -> f32 {
        0.3
    }

    fn update(&mut self, target: Node, t: f32) {
        if self.0.call(t).is_ok() {
            target.set_skew_x(t);
        }
    }
}

impl Program {
    fn code(&self, kind: &'static str) -> Code {
        self.serial.set(self.serial.get() + 1);
        Code(self.clone(), kind, self.serial.get())
    }

    fn action(&self, depth: u32) -> Action {
        let (seconds, code) = (self.seconds(), self.code("action"));
        match self.below(if depth == 0 { 10 } else { 17 }) {
            0 | 1 => move_by(seconds, self.point()),
            2 => rotate_by(seconds, 30.0),
            3 => fade_to(seconds, self.pick(&[0, 99, 255])),
            4 => scale_to(seconds, self.pick(&[0.5, 2.0])),
            5 => self.pick(&[hide, show, show, remove_self])(),
            6 => tween(seconds, 0.0, 1.0, move |_, value| code.call(value)),
            7 => custom(Custom(code)),
            8 | 9 => call(move |node| code.call(code.0.number_of(Some(node)))),
            10..13 => self.action(depth - 1).then(self.action(depth - 1)),
            13 => self.action(depth - 1).with(self.action(depth - 1)),
            14 => self.action(depth - 1).then(delay(0.1)).repeat(2),
            15 => self.action(depth - 1).ease_with(|t| t * t),
            _ => self.action(depth - 1).on(self.node()),
        }
    }

    async fn script(self, code: Code) -> Checked {
        for _ in 0..2 + self.below(4) {
            match self.below(7) {
                0 => self.action(1).await,
                1 => self.note(next_frame().await),
                2 | 3 => self.note(event(self.pick(&EVENTS)).await.data::<u32>()),
                4 => _ = join(self.action(0), delay(self.seconds())).await,
                5 => self.note(matches!(race(event("coin"), self.action(0)).await, Winner::First(_))),
                _ => match self.any(&self.runs) {
                    Some(run) => run.await,
                    None => until(|| self.below(3) == 0).await,
                },
            }
            code.call("went on")?;
        }
        Ok(())
    }

    fn edit_tree(&self, node: Node, choice: usize) -> Checked {
        match choice {
            0..4 => _ = self.keep(node.add_node()?),
            4 => {
                let sprite = self.keep(self.stage.create_sprite(self.pick(&PICTURES))?);
                self.sprites.borrow_mut().push(sprite);
                node.add_child(sprite)?;
            }
            5 => _ = self.keep(self.stage.create_color_layer([9, 9, 9], self.point())?),
            6 | 7 => node.add_child(self.node())?,
            8 => node.remove(),
            9 => _ = node.detach(),
            10 => self.node().add_child(node.detach())?,
            11 => self.retained.borrow_mut().push(node.retain()),
            12 => {
                let latest = self.retained.borrow_mut().pop();
                latest.into_iter().for_each(Node::release);
            }
            13 | 14 => _ = node.set_z_order(self.pick(&[-1, 0, 1])),
            15 => _ = node.set_tag(self.pick(&[1, 2])).set_cascades_opacity(true),
            _ => {
                let found = [node.child_by_tag(1), node.child_by_name("n2"), node.find("n3"), node.scene()];
                self.note((found.map(|node| self.number_of(node)), node.contains(self.point())));
            }
        }
        Ok(())
    }

    fn start(&self, node: Node, choice: usize) -> Checked {
        let (seconds, code) = (self.seconds(), self.code("callback"));
        let run = match choice {
            0..4 => node.run(self.action(2).tag(self.pick(&[1, 2])))?,
            4 => node.run(self.action(1).then(delay(0.2)).forever())?,
            5..8 => node.spawn(self.clone().script(self.code("task")))?,
            _ => {
                let sprite = self.any(&self.sprites).ok_or(Error::NoAsset)?;
                sprite.set_frame(picture(self.pick(&PICTURES)));
                sprite.run(animate(&Animation::of_pictures([self.pick(&PICTURES), self.pick(&PICTURES)], seconds)))?
            }
        };
        self.runs.borrow_mut().push(run);
        match self.below(5) {
            0 => run.on_complete(move |_| code.call("complete")),
            1 => run.on_cancel(move |_| code.call("cancel")),
            2 => run.on_lap(move |_, lap| code.call(lap)),
            _ => Ok(()),
        }
    }

    fn steer(&self, node: Node, choice: usize) -> Checked {
        let (run, scale) = (self.any(&self.runs).ok_or(Error::StaleAction), self.pick(&[0.0, 0.5, 1.0, 2.0]));
        match choice {
            0 => run?.stop(),
            1 => self.pick(&[Running::pause, Running::resume, Running::finish])(run?)?,
            2 => run?.seek(self.seconds())?,
            3 => run?.set_speed(scale).and(run?.set_unscaled(scale > 1.0))?,
            4 => _ = node.stop_all(),
            5 => _ = node.stop_by_tag(1),
            6 | 7 => _ = node.pause(),
            8 => _ = node.resume(),
            9 => _ = self.pick(&[Node::pause_tree, Node::resume_tree])(node),
            10 => node.set_time_scale(scale)?,
            _ => node.set_tree_time_scale(scale).and(node.set_tree_scales_timers(self.below(2) == 0))?,
        }
        Ok(())
    }

    fn give_code(&self, node: Node, choice: usize) -> Checked {
        let (seconds, code) = (self.seconds(), self.code("code"));
        match choice {
            0 | 1 => self.subscribe(node.schedule(seconds, move |_, dt| code.call(dt))?),
            2 => self.subscribe(node.schedule_once(seconds, move |_| code.call("once"))?),
            3 => self.subscribe(node.schedule_with(seconds, Some(2), self.seconds(), move |_, dt| code.call(dt))?),
            4..7 => self.subscribe(
                self.any_priority(node).on_event(self.pick(&EVENTS), move |_, it| code.call(it.data::<u32>()))?,
            ),
            7 => self.subscribe(node.on_touch(move |_, touch| code.takes(rounded(touch)))?),
            8 if self.below(2) == 0 => self.subscribe(node.on_touches(move |_, all| code.call(rounded(all[0])))?),
            8 => self.subscribe(self.any_priority(node).watch_touches(move |_, touch| code.call(rounded(touch)))?),
            9 => self.subscribe(node.on_key(move |_, key, is_down| code.takes((key, is_down)))?),
            10 => self.subscribe(node.on_mouse(move |_, mouse| code.takes(mouse))?),
            11 => self.any(&self.subscriptions).into_iter().for_each(Subscription::cancel),
            12..15 => _ = node.attach(Actor::<0>(code))?,
            15 => _ = node.attach(Actor::<1>(code))?,
            16 => node.remove_behaviour::<Actor<0>>(),
            17 => node.set_updating::<Actor<0>>(self.below(2) == 0),
            _ => {
                self.unsettle_listeners();
                self.stage.emit_with(self.pick(&EVENTS), self.serial.get());
            }
        }
        Ok(())
    }

    fn direct(&self) -> Checked {
        let (director, seconds) = (self.stage.director(), self.seconds());
        let transition = match self.below(4) {
            0 => Transition::fade(seconds, [0, 0, 0]),
            1 => Transition::custom(fade_out(seconds), move_by(seconds, self.point()).with(fade_to(seconds, 99))),
            _ => Transition::new(self.pick(&[Style::SlideInL, Style::ShrinkGrow, Style::MoveInT]), seconds),
        };
        let scene = || {
            let scene = self.keep(self.stage.create_scene()?);
            self.keep(scene.add_node()?).attach(Actor::<0>(self.code("scene"))).map(|_| scene)
        };
        match self.below(12) {
            0 => director.replace(scene()?)?,
            1 | 2 => director.replace_with(scene()?, &transition)?,
            3 => director.push(scene()?)?,
            4 | 5 => director.push_with(scene()?, &transition)?,
            // Popping the last scene would end the game.
            6 if director.depth() > 1 => director.pop()?,
            7 => director.pop_with(&transition)?,
            8 => director.pop_to(1)?,
            9 => director.pause(),
            10 => director.set_time_scale(self.pick(&[0.5, 1.0, 2.0]))?,
            _ => director.resume(),
        }
        Ok(())
    }

    fn act(&self) {
        let (node, choice) = (self.node(), self.below(63));
        let alive: String = self.nodes.borrow().iter().map(|node| if node.is_alive() { '+' } else { '-' }).collect();
        self.note(("act", choice, self.number_of(Some(node)), alive));
        let result = match choice {
            0..17 => self.edit_tree(node, choice),
            17..26 => self.start(node, choice - 17),
            26..38 => self.steer(node, choice - 26),
            38..60 => self.give_code(node, choice - 38),
            _ => self.direct(),
        };
        if let Err(error) = result {
            self.note(error);
        }
    }

    fn input(&self) -> Input {
        let position = self.point();
        match self.below(4) {
            0 => Input::KeyDown(Key::SPACE),
            1 => Input::Mouse(Mouse { action: MouseAction::Down(MouseButton::LEFT), position }),
            _ => Input::Touch(Touch { id: 1, phase: self.pick(&[Phase::Began, Phase::Moved, Phase::Ended]), position }),
        }
    }
}

/// Leaves a new, empty scene running, and nothing else on the stack.
fn settle(world: &World) -> Result<Node, Error> {
    let (director, scene) = (world.stage.director(), world.stage.create_scene()?);
    director.resume();
    director.set_time_scale(1.0)?;
    // Without corrections, a transition that was interrupted would switch scenes in the next program.
    world.stage.stop_all();
    world.play(3, 0.0);
    if director.depth() > 1 {
        director.pop_to(1)?;
        world.play(1, 0.0);
    }
    director.replace(scene)?;
    world.play(2, 0.0);
    Ok(scene)
}

pub fn trace(world: &World, seed: u64) -> Result<Vec<String>, Error> {
    let bystander = world.stage.create_node()?;
    EVENTS.iter().try_for_each(|name| bystander.on_event(name, |_, _| ()).map(drop))?;
    bystander
        .watch_touches(|_, _| ())
        .and(bystander.on_key(|_, _, _| Ok(false)))
        .and(bystander.on_mouse(|_, _| Ok(false)))?;
    let program = Program(Rc::new(State {
        bystander,
        stage: world.stage,
        random: Cell::new(seed << 32),
        trace: RefCell::default(),
        budget: Cell::new(0),
        is_over: Cell::new(false),
        serial: Cell::new(0),
        nodes: RefCell::default(),
        sprites: RefCell::default(),
        retained: RefCell::default(),
        runs: RefCell::default(),
        subscriptions: RefCell::default(),
    }));
    let scene = program.keep(settle(world)?);
    (0..3).try_for_each(|_| scene.add_node().map(|node| _ = program.keep(node)))?;
    for frame in 0..FRAMES {
        program.budget.set(4);
        (0..if frame == 0 { 12 } else { program.below(4) }).for_each(|_| program.act());
        if program.below(2) == 0 {
            let input = program.input();
            program.note(input);
            program.unsettle_listeners();
            (world.feed)(input);
        }
        program.note(("frame", frame));
        world.play(1, program.pick(&[1.0 / 60.0, 0.1, 0.1, 0.35]));
        program.note_all();
    }
    program.is_over.set(true);
    world.touch(Phase::Cancelled, 0.0, 0.0);
    settle(world)?;
    program.nodes.take().into_iter().filter(|node| node.is_alive()).for_each(|node| node.resume_tree().remove());
    bystander.remove();
    program.retained.take().into_iter().for_each(Node::release);
    world.play(1, 0.0);
    Ok(program.trace.take())
}
