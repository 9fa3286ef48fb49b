//! What a transition leaves behind, and the order in which each release frees its scenes.

use cocos_rs::EngineVersion;
use cocos_rs::game::*;

use crate::{Notes, Outcome};

const STYLES: [Style; 18] = {
    use Style::*;
    [
        RotoZoom,
        JumpZoom,
        ShrinkGrow,
        Fade,
        MoveInL,
        MoveInR,
        MoveInT,
        MoveInB,
        SlideInL,
        SlideInR,
        SlideInT,
        SlideInB,
        FlipX,
        FlipY,
        FlipAngular,
        ZoomFlipX,
        ZoomFlipY,
        ZoomFlipAngular,
    ]
};

fn shown(stage: &Stage) -> Result<Node, Error> {
    Ok(stage.add_node()?.parent().unwrap())
}

#[test]
fn every_transition_ends_between_paused_scenes() -> Outcome {
    let custom = Transition::custom(fade_out(0.2), rotate_by(0.2, 90.0));
    for transition in STYLES.map(|style| Transition::new(style, 0.2)).into_iter().chain([custom]) {
        for stage in [Stage::new(), Stage::corrected()] {
            let (from, to) = (shown(&stage)?.pause_tree(), stage.create_scene()?);
            to.set_tree_time_scale(0.0)?;
            to.run(skew_by(1.0, (10.0, 0.0)))?;
            stage.director().push_with(to, &transition)?;
            stage.play(0.5)?;
            assert_eq!((stage.director().running_scene(), to.skew_x()), (Some(to), 0.0), "{transition:?}");
            stage.director().pop_with(&transition)?;
            stage.play(0.5)?;
            assert_eq!(stage.director().running_scene(), Some(from), "{transition:?}");
            assert!(stage.director().is_input_enabled() && from.is_tree_paused());
        }
    }
    Ok(())
}

#[test]
fn a_scene_that_was_faded_out_comes_back_as_it_was() -> Outcome {
    for (stage, seconds) in [(Stage::new(), 1.0), (Stage::corrected(), 1.0), (Stage::corrected(), 0.2)] {
        let (level, menu) = (shown(&stage)?.set_opacity(200), stage.create_scene()?.set_opacity(0).retain());
        let away = fade_out(0.5).with(tint_to(0.5, [0, 0, 0])).with(skew_by(0.5, (30.0, 0.0)));
        stage.director().push_with(menu, &Transition::custom(away, fade_in(0.5)))?;
        stage.play(seconds)?;
        stage.director().pop()?;
        stage.play(0.1)?;
        assert_eq!((level.opacity(), level.color(), level.skew_x()), (200, [255; 3].into(), 0.0));
        assert!(level.is_visible() && menu.opacity() == 255);
    }
    Ok(())
}

#[test]
fn each_release_frees_its_stack_in_its_own_order() -> Outcome {
    struct Farewell(Notes, u32);

    impl CustomNode for Farewell {}

    impl Drop for Farewell {
        fn drop(&mut self) {
            self.0.add(self.1);
        }
    }

    for (version, order) in [(EngineVersion::V4_0, "2, 1, 0"), (EngineVersion::V3_17_2, "0, 1, 2")] {
        let (stage, notes) = (Stage::exact(), Notes::default());
        stage.set_engine_version(version);
        for number in 0..3 {
            stage.director().push(stage.create_scene()?.set_custom(Farewell(notes.clone(), number)))?;
            stage.play(0.1)?;
        }
        stage.director().end();
        stage.play(0.1)?;
        assert_eq!(notes.take(), order);
    }
    Ok(())
}
