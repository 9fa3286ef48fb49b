//! The engine's `ui`.

use cocos_rs::game::*;

use crate::world::{Checked, Notes, World, checks};

checks! { clicks lists }

fn click(world: &World, at: Vec2) {
    [Phase::Began, Phase::Ended].into_iter().for_each(|phase| world.touch(phase, at.x, at.y));
}

fn clicks(world: &World) -> Checked {
    let (stage, notes) = (world.stage, Notes::default());
    stage.load_sheet("starfall.plist")?;
    let button = stage.create_button("basket", "star", "")?.set_title_text("Go");
    let (tick, slider) =
        (stage.create_check_box("rock.png", "star.png")?, stage.create_slider("basket.png", "star.png")?);
    let (pressed, ticked, slid, kept) = (notes.clone(), notes.clone(), notes.clone(), notes.on_drop("dropped"));
    button.on_press(move |_, phase| pressed.add(format!("{phase:?}"))).on_click(move |button| {
        let _kept = &kept;
        button.on_click(|_| ())
    });
    tick.on_change(move |_, is_ticked| ticked.add(is_ticked));
    slider.on_change(move |_, percent| slid.add(percent));
    let widgets = [button.node(), tick.node(), slider.node()];
    for (widget, x) in widgets.into_iter().zip([100.0, 200.0, 300.0]) {
        stage.add_node()?.add_child(widget.set_position((x, 100.0)))?;
    }
    world.play(1, 0.1);
    widgets[..2].iter().for_each(|widget| click(world, widget.position()));
    for (phase, x) in [(Phase::Began, 264.0), (Phase::Moved, 300.0), (Phase::Ended, 300.0)] {
        world.touch(phase, x, 100.0);
    }
    let heard = notes.take();
    assert!(heard.starts_with("Began Ended dropped true") && heard.ends_with(" 50"), "{heard}");
    assert_eq!((button.size(), button.title_text(), tick.is_selected()), (vec2(72.0, 28.0), "Go".into(), true));
    assert_eq!((Widget::of(slider).is_ok(), Button::of(slider).is_ok()), (true, false));
    assert_eq!(stage.create_button("basket", "missing.png", ""), Err(Error::NoAsset));
    Ok(())
}

fn lists(world: &World) -> Checked {
    let list = world.stage.create_list_view()?;
    list.set_direction(ScrollDirection::Horizontal).set_size((200.0, 40.0));
    world.stage.add_node()?.add_child(list)?;
    for _ in 0..3 {
        list.push_item(Widget::of(world.stage.create_image_view("star.png")?)?)?;
    }
    let items = list.set_items_margin(2.0).items();
    world.play(1, 0.1);
    assert_eq!(items.iter().map(|item| item.position().x).collect::<Vec<_>>(), [14.0, 44.0, 74.0]);
    assert_eq!((list.direction(), list.push_item(items[0])), (ScrollDirection::Horizontal, Err(Error::HasParent)));
    list.remove_item(7).remove_item(0);
    world.play(1, 0.1);
    assert!(list.items() == items[1..] && !items[0].is_alive() && world.has_logged("must have such an item"));
    Ok(())
}
