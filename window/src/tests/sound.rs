use cocos_rs::Error;

use super::Game;
use crate::system::Speaker;

const RATE: u32 = 8000;

/// A tenth of a second at half the full level.
fn wav() -> Vec<u8> {
    let samples = 16_384_i16.to_le_bytes().repeat(RATE as usize / 10);
    let words = |numbers: &[u32]| numbers.iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>();
    let (length, format) = (samples.len() as u32, words(&[16, 0x1_0001, RATE, 2 * RATE, 0x10_0002]));
    [&b"RIFF"[..], &words(&[36 + length]), b"WAVEfmt ", &format, b"data", &words(&[length]), &samples].concat()
}

#[test]
fn sounds_mix_loop_pause_and_end() -> Result<(), Error> {
    let (mixer, mut output) = rodio::mixer::mixer(1.try_into()?, RATE.try_into()?);
    let game = Game::with(|window| window, Some(Speaker::into_mixer(mixer)));
    let mut level_after = |seconds: f32| output.by_ref().take((seconds * RATE as f32) as usize).last().unwrap_or(0.0);
    game.write("tone.wav", wav());
    let (music, effect) =
        (game.stage.play_sound("tone.wav", true, 0.5)?, game.stage.play_sound("tone.wav", false, 1.0)?);
    let playing = || [music, effect].map(|sound| game.stage.is_sound_playing(sound));
    assert_eq!((level_after(0.05), playing()), (0.75, [true, true]));
    game.stage.pause_sound(effect);
    assert_eq!((level_after(0.5), playing()), (0.25, [true, false]));
    game.stage.resume_sounds();
    game.stage.set_sound_volume(music, 0.25);
    assert_eq!((level_after(0.02), playing()), (0.625, [true, true]));
    assert_eq!((level_after(0.2), playing()), (0.125, [true, false]));
    game.stage.stop_sounds();
    assert_eq!((level_after(0.05), playing()), (0.0, [false, false]));

    let error = game.stage.play_sound("art/page.png", false, 1.0).unwrap_err().to_string();
    assert!(error.contains("art/page.png: it is not a WAV"), "{error}");
    Ok(())
}
