use std::fs;
use std::path::PathBuf;

use cocos_rs::Stage;
use tempfile::TempDir;

use super::as_saved;
use crate::saves::{FILE_NAME, Saves};
use crate::{Assets, Window};

/// As cocos2d-x 4.0 has written it.
const ENGINES: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<userDefaultRoot>
    <best>-1234</best>
    <music>true</music>
    <volume>0.350000</volume>
    <name>Zoë &amp; &lt;李&gt; "q" 'a'</name>
    <lines>  one
two </lines>
    <empty/>
    <level.1-stars>3</level.1-stars>
</userDefaultRoot>
"#;

fn folder_with(file: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(FILE_NAME);
    fs::write(&path, file).unwrap();
    (folder, path)
}

fn launch(folder: &TempDir) -> Stage {
    let stage = Stage::new();
    Window::new("test", Assets::folder(folder.path())).writable_folder(folder.path()).equip(&stage).unwrap();
    stage
}

#[test]
fn the_engines_saves_open_and_outlast_new_ones() {
    for file in as_saved(ENGINES) {
        let (folder, _) = folder_with(file);
        let (odd_key, odd_text) = ("1st \"place\" é", "a\r\n<b> &amp;");
        let stage = launch(&folder);
        stage.save_text(odd_key, odd_text);
        stage.delete_saved("level.1-stars");
        stage.flush_saved();
        for stage in [stage, launch(&folder)] {
            assert_eq!((stage.saved_int("best", 0), stage.saved_bool("music", false)), (-1234, true));
            assert_eq!((stage.saved_float("volume", 0.0), stage.saved_int("level.1-stars", 9)), (0.35, 9));
            let texts = ["name", "lines", "empty", odd_key].map(|key| stage.saved_text(key, "none"));
            assert_eq!(texts, ["Zoë & <李> \"q\" 'a'", "  one\ntwo ", "none", odd_text]);
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn text_of_another_encoding_keeps_its_bytes() {
    let (_folder, path) = folder_with(b"<userDefaultRoot><name>\xC0\xEE</name></userDefaultRoot>");
    let mut saves = Saves::open(path.clone(), None);
    assert!(!saves.flush().unwrap());
    saves.set("best", Some("1"));
    assert!(saves.flush().unwrap());
    let end = b"<userDefaultRoot>\n    <best>1</best>\n    <name>\xC0\xEE</name>\n</userDefaultRoot>\n";
    assert!(fs::read(path).unwrap().ends_with(end));
}

#[test]
fn a_damaged_file_gives_what_it_can_and_is_kept() {
    let cut = &ENGINES[..ENGINES.find("0.35").unwrap()];
    let (folder, path) = folder_with(cut);
    for _ in 0..2 {
        let saves = Saves::open(path.clone(), None);
        assert_eq!((saves.get("best"), saves.get("volume")), (Some("-1234".into()), None));
    }
    assert_eq!(fs::read_to_string(folder.path().join("UserDefault.damaged-1.xml")).unwrap(), cut);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn saves_that_cannot_be_read_are_not_replaced() {
    let folder = TempDir::new().unwrap();
    let mut saves = Saves::open(folder.path().into(), None);
    saves.set("best", Some("1"));
    assert!(saves.flush().unwrap_err().to_string().contains("could not be read"));
}

#[test]
fn apples_preferences_count_until_there_are_saves() {
    let folder = TempDir::new().unwrap();
    let (path, preferences) = (folder.path().join(FILE_NAME), folder.path().join("game.plist"));
    let values: [(&str, plist::Value); 3] = [("best", 12.into()), ("music", true.into()), ("High Score", 0.5.into())];
    plist::Value::Dictionary(values.into_iter().collect()).to_file_binary(&preferences).unwrap();
    let mut saves = Saves::open(path.clone(), Some(preferences.clone()));
    saves.set("best", Some("13"));
    saves.flush().unwrap();
    let saves = Saves::open(path, Some(preferences));
    assert_eq!(["best", "music", "High Score"].map(|key| saves.get(key).unwrap()), ["13", "true", "0.5"]);
}
