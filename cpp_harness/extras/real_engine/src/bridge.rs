//! A game's own classes, through cxx.

use cocos_rs::game::*;
use cocos_rs::{CppSize, CppVec2};

use crate::world::{Checked, World, checks};

checks! { classes_of_the_game }

#[cxx::bridge]
mod cpp {
    struct Loot {
        name: String,
        coins: i32,
    }

    unsafe extern "C++" {
        include!("cocos_rs_cxx.h");
        include!("real_engine.h");

        #[namespace = "ccrs"]
        #[cxx_name = "RustNode"]
        type Node = cocos_rs::Node;
        #[namespace = "cocos2d"]
        #[cxx_name = "Vec2"]
        type CppVec2 = cocos_rs::CppVec2;
        #[namespace = "cocos2d"]
        #[cxx_name = "Size"]
        type CppSize = cocos_rs::CppSize;

        type Hero;
        #[namespace = "ccrs"]
        #[cxx_name = "create"]
        fn create_hero(node: &mut Node, health: i32) -> Result<Pin<&mut Hero>>;
        #[namespace = "ccrs"]
        #[cxx_name = "cast"]
        fn as_hero(node: &mut Node) -> Result<Pin<&mut Hero>>;
        fn walk(self: Pin<&mut Hero>, by: &CppVec2);
        fn reach(self: &Hero) -> CppSize;
        fn rob(self: Pin<&mut Hero>, victim: Node);

        type Bank;
        #[namespace = "ccrs"]
        #[cxx_name = "instance"]
        fn bank(any: &mut Node) -> Result<Pin<&mut Bank>>;
        fn balance(self: &Bank) -> i32;
    }

    extern "Rust" {
        #[cxx_name = "lootOf"]
        fn loot_of(victim: Node) -> Loot;
    }
}

fn loot_of(victim: Node) -> cpp::Loot {
    cpp::Loot { name: victim.name().unwrap_or_default().to_string(), coins: victim.tag().unwrap_or(0) }
}

fn classes_of_the_game(world: &World) -> Checked {
    let mut victim = world.stage.add_node()?.set_name("chest").set_tag(30);
    let mut hero = victim;
    cpp::create_hero(&mut hero, 7)?.walk(&CppVec2(vec2(3.0, 4.0)));
    victim.add_child(hero)?;
    world.play(1, 0.1);
    assert_eq!((hero.position(), cpp::as_hero(&mut hero)?.reach()), (vec2(3.0, 4.0), CppSize(vec2(7.0, 14.0))));
    cpp::as_hero(&mut hero)?.rob(victim);
    assert_eq!((hero.name().as_deref(), cpp::bank(&mut hero)?.balance()), (Some("chest"), 30));

    assert!(cpp::as_hero(&mut victim).is_err() && cpp::create_hero(&mut victim, 0).is_err());
    victim.remove();
    world.play(2, 0.1);
    assert!(!hero.is_alive() && cpp::as_hero(&mut hero).is_err());
    Ok(())
}
