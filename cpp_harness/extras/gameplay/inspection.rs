//! What the inspector calls the game's tasks, timers and scenes.

use cocos_rs::game::*;
use cocos_rs::wait::{event, join, next_frame, race, until};

use super::world::{Checked, World, checks};

checks!(names_each_wait names_a_timers_place names_a_registered_scene);

fn at(line: u32) -> String {
    format!("{}:{line}", file!())
}

fn names_each_wait(world: &World) -> Checked {
    let (hero, door) = (world.stage.add_node()?.set_name("hero"), world.stage.add_node()?.set_name("door"));
    let (opening, line) = (door.run(blink(100.0, 2))?, line!());
    hero.spawn(async move {
        next_frame().await;
        race(event("knock"), until(move || door.position().x > 0.0)).await;
        join(opening, delay(0.5)).await;
        std::future::pending::<()>().await;
    })?;
    let after = |frames| {
        world.play(frames, 1.0);
        let report = world.stage.inspect();
        report.running.into_iter().find(|it| it.node == "hero").and_then(|it| it.waits_for).unwrap_or_default()
    };
    assert_eq!([after(0), after(1)], ["its first step", "the next frame"]);
    assert_eq!(after(1), format!("the event \"knock\" at {0}, the condition at {0}", at(line + 3)));
    door.set_position((1.0, 0.0));
    assert_eq!(after(1), "the run of Blink on door, the action DelayTime");
    assert_eq!(after(2), "the run of Blink on door");
    assert!(world.stage.inspect().to_string().contains(", waits for the run of Blink on door\n"));
    door.remove();
    assert_eq!(after(1), "a future");
    Ok(())
}

fn names_a_timers_place(world: &World) -> Checked {
    let (hero, line) = (world.stage.add_node()?.set_name("hero"), line!());
    hero.schedule(2.0, |_, _| ())?;
    hero.schedule_once(5.0, |_| ())?;
    let report = world.stage.inspect();
    let of_hero = report.timers.iter().flatten().filter(|it| it.path.ends_with("hero"));
    assert_eq!(of_hero.map(|it| it.source.clone()).collect::<Vec<_>>(), [Some(at(line + 1)), Some(at(line + 2))]);
    assert!(report.to_string().contains(&format!(" at {}, every 2.00s", at(line + 1))));
    Ok(())
}

fn names_a_registered_scene(world: &World) -> Checked {
    let (stage, director) = (world.stage, world.stage.director());
    stage.register_scene("title", |scene| scene.add_node()?.set_name("logo").run(delay(100.0)));
    stage.register_scene("level", |scene| scene.set_name("cave"));
    let title = stage.create_named_scene("title")?;
    for scene in [title, stage.create_named_scene("level")?] {
        director.push(scene)?;
        world.play(1, 0.0);
    }
    let names = || stage.inspect().scenes.into_iter().skip(1).map(|it| it.name).collect::<Vec<_>>();
    assert_eq!((names(), title.name()), (vec!["title".into(), "cave".into()], None));
    assert!(stage.inspect().to_string().contains("such as on title/logo: its scene title is covered"));
    title.set_name("credits");
    assert_eq!(names(), ["credits", "cave"]);
    Ok(())
}
