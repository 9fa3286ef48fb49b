//! The crate of gameplay.cpp: the checks that also run on a stage, and what that program finds by name.

#[path = "gameplay/mod.rs"]
mod gameplay;

use std::cell::Cell;
use std::ffi::{CStr, c_char};

use cocos_rs::game::*;

unsafe extern "C-unwind" {
    safe fn game_frame(dt: f32);
    safe fn game_touch(id: i32, phase: i32, x: f32, y: f32);
    safe fn game_key(code: u32, is_down: bool);
    safe fn game_mouse(kind: i32, button: i32, x: f32, y: f32, scroll: f32);
    safe fn game_log() -> *const c_char;
    safe fn game_add_check(name: *const u8, length: usize);
}

fn feed(input: Input) {
    match input {
        Input::Touch(Touch { id, phase, position }) => game_touch(id, phase as i32, position.x, position.y),
        Input::Mouse(Mouse { action: MouseAction::Down(button), position: at }) => {
            game_mouse(1, button.0.into(), at.x, at.y, 0.0)
        }
        Input::Mouse(Mouse { action: MouseAction::Scroll(by), position: at }) => game_mouse(4, -1, at.x, at.y, by.y),
        Input::KeyDown(key) | Input::KeyUp(key) => game_key(key.0, input == Input::KeyDown(key)),
        _ => unimplemented!("no check sends {input:?}"),
    }
}

/// Turns its node by a degree in each frame, and by the number in each event "turn" from C++, which it answers.
struct Spinner;

impl Behaviour for Spinner {
    fn attached(&self, node: Node) -> Result<(), Error> {
        let turn = |node: Node, event: &Event| {
            // SAFETY: gameplay.cpp sends a float.
            node.set_rotation(node.rotation() + event.user_data().map_or(0.0, |by| unsafe { by.cast::<f32>().read() }));
            node.stage().emit_with("turned", node.rotation());
        };
        node.on_event("turn", turn).map(drop)
    }

    fn update(&self, node: Node, _: f32) -> Result<(), Error> {
        node.set_rotation(node.rotation() + 1.0);
        Ok(())
    }
}

/// Runs a function as it is attached.
struct Once(fn(Node) -> Result<(), Error>);

impl Behaviour for Once {
    fn attached(&self, node: Node) -> Result<(), Error> {
        self.0(node)
    }
}

cocos_rs::on_load!(register);

thread_local! {
    static STAGE: Cell<Option<&'static Stage>> = const { Cell::new(None) };
}

fn register(stage: &'static Stage) {
    STAGE.set(Some(stage));
    gameplay::all().for_each(|(name, _)| game_add_check(name.as_ptr(), name.len()));
    stage.register_behaviour("spinner", || Spinner);
    stage.register_action("nudge", set(Property::Rotation(5.0)));
    stage.register_behaviour("parent", || Once(|node| node.add_node().map(drop)));
    stage.register_behaviour("rock", || Once(|node| Ok(_ = node.set_frame(picture("rock.png")))));
    stage.register_behaviour("rolling", || {
        Once(|node| node.run(delay(1.0).then(animate(&Animation::of_pictures(["rock.png"], 1.0)))).map(drop))
    });
    stage.register_behaviour("star", || Once(|node| node.add_child(node.stage().create_sprite("star.png")?)));
    stage.register_behaviour("adopter", || {
        Once(|node| node.add_child(node.child_by_name("box").and_then(|it| it.find("body")).ok_or("no body")?.detach()))
    });
    stage.register_behaviour("reader", || Once(|node| Ok(_ = node.set_position((node.rotation(), node.scale())))));
    stage.register_behaviour("waiter", || {
        async fn count_bells(node: Node) {
            loop {
                event("bell").await;
                node.set_rotation(node.rotation() + 1.0);
            }
        }
        Once(|node| node.spawn(count_bells(node)).map(|_| node.stage().emit("bell")))
    });
    stage.register_behaviour("sounds", || {
        Once(|node| {
            node.stage().emit_with("sound", &"1.mp3 and more"[..5]);
            node.stage().emit_with("sound", String::from("2.mp3"));
            node.stage().emit_with("sound", c"3.mp3");
            Ok(())
        })
    });
    stage.register_behaviour("signed", || {
        Once(|node| node.add_child(node.stage().create_label("AA", &node.name().ok_or("no font")?, 9.0)?))
    });
    stage.register_scene("lobby", move |scene| {
        scene
            .set_name("lobby")
            .schedule_once(0.0, move |_| stage.director().replace(stage.create_named_scene("options")?))
    });
}

fn world() -> gameplay::World {
    // SAFETY: the log outlasts the call.
    let log = || unsafe { CStr::from_ptr(game_log()) }.to_string_lossy().into_owned();
    let stage = STAGE.get().unwrap();
    gameplay::World { stage, frame: Box::new(|dt| game_frame(dt)), feed: Box::new(feed), log: Box::new(log) }
}

#[unsafe(no_mangle)]
extern "C" fn run_check(index: usize, node: u64) {
    let world @ gameplay::World { stage, .. } = &world();
    assert!(stage.is_attached_game() && stage.tick(0.1) == Err(Error::InAttachedGame));
    assert_eq!(stage.node(NodeId::from_bits(node).unwrap()).ok(), stage.director().running_scene());
    let checked: gameplay::Checked = gameplay::all().nth(index).unwrap().1(world);
    checked.unwrap();
}

/// Runs one random program in the game and on a stage, and prints where their traces part.
#[unsafe(no_mangle)]
extern "C" fn hosts_agree(seed: u64) -> bool {
    let (game, stage) = (world(), Stage::new());
    stage.set_corrections(game.stage.corrections());
    let traces = [game, gameplay::World::of(&stage)].map(|world| gameplay::programs::trace(&world, seed).unwrap());
    let [game, stage] = &traces;
    let Some(at) = (0..game.len().max(stage.len())).find(|&at| game.get(at) != stage.get(at)) else { return true };
    if std::env::var_os("WHOLE_TRACE").is_some() {
        println!("{}", game[..at].join("\n"));
    }
    println!("program {seed}, line {at}\n  game:  {:?}\n  stage: {:?}", game.get(at), stage.get(at));
    false
}
