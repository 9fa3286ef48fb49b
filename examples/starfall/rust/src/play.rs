//! One game: the basket, and what falls.

use std::cell::Cell;

use cocos_rs::game::*;

use crate::menus;

/// The state of a game, on the node that holds all that moves.
struct Field {
    basket: Node,
    status: Node,
    score: Cell<u32>,
    lives: Cell<u32>,
    best: i32,
    seed: Cell<u32>,
    /// Which way the arrow keys push the basket.
    push: Cell<f32>,
}

impl Field {
    fn random(&self, below: u32) -> u32 {
        self.seed.set(self.seed.get().wrapping_mul(1_664_525).wrapping_add(1_013_904_223));
        (self.seed.get() >> 16) % below
    }

    fn put_basket(&self, x: f32) {
        self.basket.set_position((x.clamp(36.0, 444.0), 30.0));
    }

    fn show_status(&self) -> Result<(), Error> {
        self.status.set_text(&format!("Stars: {}  Lives: {}  Best: {}", self.score.get(), self.lives.get(), self.best))
    }

    fn drop_one(&self, field: Node) -> Result<Node, Error> {
        let is_rock = self.random(3) == 0;
        let name = if is_rock { "rock" } else { "star" };
        let thing = field.stage().create_sprite(name)?.set_name(name);
        thing.set_position((30.0 + self.random(420) as f32, 340.0));
        thing.attach(Falling { field, is_rock, speed: 120.0 + self.random(90) as f32 })?;
        thing.run(rotate_by(2.0, 360.0).forever())?;
        field.append(thing)
    }

    fn catch_star(&self, star: Node) -> Result<Running, Error> {
        star.stage().play_sound("catch.wav", false, 1.0)?;
        self.score.set(self.score.get() + 1);
        if self.score.get() as i32 > self.best {
            star.stage().save_int("best", self.score.get() as i32);
        }
        let goal = self.status.position();
        star.set_z_order(2).spawn(async move {
            jump_to(0.5, goal, 40.0, 1).await;
            scale_to(0.2, 0.0).await;
            star.remove();
        })
    }

    fn catch_rock(&self, field: Node, rock: Node) -> Result<Running, Error> {
        rock.stage().play_sound("crash.wav", false, 1.0)?;
        rock.remove();
        self.lives.set(self.lives.get() - 1);
        if self.lives.get() > 0 {
            return self.basket.run(tint_to(0.1, [255, 80, 80]).then(tint_to(0.3, [255, 255, 255])));
        }
        let score = self.score.get();
        field.spawn(async move {
            fade_out(0.6).await;
            menus::game_over(field.stage(), score)
        })
    }
}

impl Behaviour for Field {
    fn update(&self, _: Node, dt: f32) -> Result<(), Error> {
        self.put_basket(self.basket.position().x + self.push.get() * 300.0 * dt);
        Ok(())
    }
}

struct Falling {
    field: Node,
    is_rock: bool,
    speed: f32,
}

impl Behaviour for Falling {
    fn update(&self, thing: Node, dt: f32) -> Result<(), Error> {
        let Some(game) = self.field.behaviour::<Field>() else { return Ok(()) };
        thing.set_position(thing.position() - vec2(0.0, self.speed * dt));
        if game.lives.get() > 0 && game.basket.contains(thing.position()) {
            thing.set_updating::<Self>(false);
            if self.is_rock { game.catch_rock(self.field, thing) } else { game.catch_star(thing) }?;
            game.show_status()?;
        } else if thing.position().y < -20.0 {
            thing.remove();
        }
        Ok(())
    }
}

pub fn begin(scene: Node) -> Result<Subscription, Error> {
    menus::backdrop(scene)?;
    let stage = scene.stage();
    stage.load_sheet("starfall.plist")?;
    let field = scene.add_node()?.set_name("field").set_cascades_opacity(true);
    let basket = field.append(stage.create_sprite("basket")?.set_name("basket").set_z_order(1))?;
    let status =
        scene.append(stage.create_bitmap_label("", "font.fnt")?.set_name("status").set_position((180.0, 300.0)))?;
    let best = stage.saved_int("best", 0);
    let game = field.attach(Field {
        basket,
        status,
        best,
        score: 0.into(),
        lives: 3.into(),
        seed: 7.into(),
        push: 0.0.into(),
    })?;
    game.put_basket(240.0);
    game.show_status()?;

    let (dropper, dragged) = (game.clone(), game.clone());
    field.schedule(0.5, move |field, _| dropper.drop_one(field))?;
    menus::button(scene, "Pause", (370.0, 280.0), move || menus::pause(scene, field))?;
    scene.watch_touches(move |_, touch| dragged.put_basket(touch.position.x.round()))?;
    scene.on_key(move |scene, key, is_down| {
        match key {
            Key::LEFT_ARROW => game.push.set(if is_down { -1.0 } else { 0.0 }),
            Key::RIGHT_ARROW => game.push.set(if is_down { 1.0 } else { 0.0 }),
            Key::ESCAPE if is_down => menus::pause(scene, field)?,
            _ => {}
        }
        Ok(false)
    })
}
