//! A hero hops across one scene, and its last action slides the next scene in.

use cocos_rs::game::*;

/// Prints each lifecycle call that its node gets.
struct Announce;

impl Behaviour for Announce {
    fn lifecycle(&self, scene: Node, call: Lifecycle) -> Result<(), Error> {
        println!("{scene:?}: {call:?}");
        Ok(())
    }
}

fn main() -> Result<(), Error> {
    let stage = Stage::corrected();
    let (level, results) = (stage.create_scene()?.set_name("level"), stage.create_scene()?.set_name("results"));
    level.attach(Announce)?;
    results.attach(Announce)?;

    let hero = level.add_node()?.set_name("hero").set_position((40.0, 100.0));
    let hop = move_by(0.25, (0.0, 30.0)).ease(Curve::SineOut).there_and_back();
    let leave = call(move |hero| {
        println!("{hero:?} has arrived at {:.0}", hero.position());
        let slide = Transition::new(Style::SlideInR, 0.5);
        hero.stage().director().replace_with(results, &slide)
    });
    // Moves that run at once add up.
    hero.run(move_by(1.5, (300.0, 0.0)).with(hop.repeat(3)).then(leave))?;

    stage.director().push(level)?;
    for _ in 0..3 {
        stage.play(0.4)?;
        println!("{hero:?} is at {:.0}", hero.position());
    }
    print!("{}", stage.inspect());
    stage.play(1.0)?;
    println!("the stack holds {:?}", stage.director().scenes());
    Ok(())
}

#[test]
fn runs_to_its_end() {
    assert_eq!(main(), Ok(()));
}
