//! `cocos-rs write`: the copies, the configuration, and the care of the user's files.

use std::fs::{self, File};
use std::time::SystemTime;

use crate::toy::{DIRECTOR, INTERVAL, Toy, put};

/// The line on which a compiler would report the text.
fn reported_line(code: &str, text: &str) -> usize {
    let before: Vec<_> = code.lines().take_while(|line| !line.contains(text)).collect();
    let mark = before.iter().rposition(|line| line.starts_with("#line ")).unwrap();
    before[mark].split(' ').nth(1).unwrap().parse::<usize>().unwrap() + before.len() - mark - 1
}

#[test]
fn a_copy_lacks_what_moves_and_keeps_its_line_numbers_and_includes() {
    let toy = Toy::new();
    toy.write(&[]).says(0, "stop compiling: cocos2d/cocos/2d/CCAction.cpp").says(0, "out/CCAction.cpp");
    let copy = toy.written("CCActionInterval.cpp");
    assert!(!copy.contains("MoveBy::update") && !copy.contains("TOY_STACKS") && copy.contains("MoveBy::create"));
    assert!(copy.contains("#line 1 \"cocos2d/cocos/2d/CCActionInterval.cpp\"\n"));
    assert_eq!(reported_line(&copy, "lastLine"), 27);
    assert!(copy.contains("#include \"2d/CCActionInterval.h\"\n#include \"2d/CCAction.h\"\n"));
    assert!(copy.ends_with("#include \"CCActionInterval.inl\"\n"));
    assert!(!toy.written("CCActionEase.cpp").contains("EaseSoft"));
    assert!(toy.written("cocos_rs.h").contains("ccrs_"));
    let exports = toy.written("cocos_rs.def");
    assert!(exports.starts_with("EXPORTS\n") && exports.contains("\nccrs_version\n"), "{exports}");
}

#[test]
fn an_empty_folder_name_is_refused_before_anything_is_written() {
    let toy = Toy::new();
    toy.run(&["write", "cocos2d", "", "--release", "toy"]).says(2, "`write` takes no empty argument");
    toy.run(&["record", "cocos2d", "two\nlines"]).says(2, "must be one line");
    assert_eq!(fs::read_dir(toy.path("")).unwrap().count(), 2);
}

#[test]
fn a_bom_stays_first() {
    let toy = Toy::new();
    toy.edit(INTERVAL, "#include", "\u{feff}#include").write(&[]).says(0, "");
    assert_eq!(toy.written("CCActionInterval.cpp").rfind('\u{feff}'), Some(0));
}

#[test]
fn the_director_calls_the_hooks_and_keeps_the_users_code() {
    let toy = Toy::new();
    toy.edit(DIRECTOR, "silence();", "saveGame();");
    toy.edit(DIRECTOR, "void Director::draw", "void Director::popScene(int) {} void Director::draw");
    toy.write(&[]).says(0, "");
    let copy = toy.written("CCDirector.cpp");
    let code = copy.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        code.contains("{ ccrs_adapter::leaveRunningScene(this); saveGame(); ccrs_adapter::dropSceneStack(this); un")
    );
    assert!(code.contains("{ ccrs_adapter::sendScriptEvent(&scriptEvent); }"));
    assert!(code.contains("CCDirector.h\" #include \"director_hooks.h\""));
    assert!(code.contains("popScene(int)") && !code.contains("popScene()"));
    assert_eq!(reported_line(&copy, "unload"), 18);

    toy.write(&["--keep", "Director"]).says(0, "");
    assert!(toy.written("CCDirector.cpp").contains(&fs::read_to_string(toy.source(DIRECTOR)).unwrap()));
}

#[test]
fn a_patched_unit_keeps_all_its_code_unless_strict_refuses() {
    let toy = Toy::new();
    toy.edit(INTERVAL, "* progress", "/ progress").write(&["--strict"]).says(1, "Nothing was written");
    assert!(!toy.path("out").exists());
    toy.write(&["--strict", "--keep", "MoveBy"]).says(0, "as asked");
    toy.write(&[]).says(0, "MoveBy::update differs");
    let (copy, config) = (toy.written("CCActionInterval.cpp"), toy.written("ccrs_config.h"));
    assert!(copy.contains("/ progress") && copy.contains("MoveBy::reverse") && !copy.contains("ActionInterval::step"));
    assert!(
        config.contains("MOVES_MoveBy 0\n") && config.contains("MOVES_MoveTo 0\n") && config.contains("_Blink 1\n")
    );
}

#[test]
fn the_configuration_follows_the_release_and_the_options() {
    let toy = Toy::new();
    let expect = |value: u8, corrections: &str| {
        let config = toy.written("ccrs_config.h");
        for name in ["EPSILON_TIMING", "DRIVES_LOADING_BAR", "STACK_DROPS_TOP_FIRST", "CALLBACK_BY_REFERENCE"] {
            assert!(config.contains(&format!("{name} {value}\n")), "{name} in {config}");
        }
        assert!(
            toy.written("ccrs_install_config.h").contains(&format!("#define CCRS_DEFAULT_CORRECTIONS {corrections}\n"))
        );
    };
    toy.write(&[]).says(0, "");
    expect(0, "CCRS_CORRECT_DEFAULT");

    toy.edit(INTERVAL, "update(seconds)", "update(MATH_EPSILON)").edit(INTERVAL, "(Callback", "(const Callback&");
    toy.edit(DIRECTOR, "_scenesStack.clear();", "while (any()) { _scenesStack.popBack(); }");
    toy.edit("2d/CCActionProgressTimer.cpp", "Timer", "LoadingBar").edit(
        "2d/CCActionProgressTimer.cpp",
        "Timer",
        "LoadingBar",
    );
    toy.record("toy");
    toy.write(&["--exact", "--correct", "ease-ends", "--correct", "color-range"]).says(0, "");
    expect(1, "((0 | CCRS_CORRECT_COLOR_RANGE) | CCRS_CORRECT_EASE_ENDS)");
    toy.write(&["--correct", "laps"]).says(2, "no correction `laps`. The names are: all, repeat-laps, nested-forever");
    toy.write(&["--correct", "COLOR_RANGE"]).says(2, "no correction `COLOR_RANGE`");
}

#[test]
fn names_are_added_to_the_mode_and_taken_out_of_it() {
    let toy = Toy::new();
    let write = |options: &str| toy.write(&options.split(' ').collect::<Vec<_>>());
    for (options, set) in [
        ("--exact", "0"),
        ("--exact --without loops", "0"),
        ("--correct loops --without nested-forever", "CCRS_CORRECT_DEFAULT"),
        ("--correct all --correct loops", "CCRS_CORRECT_ALL"),
        ("--without loops --correct all", "(CCRS_CORRECT_ALL & ~CCRS_CORRECT_LOOPS)"),
        (
            "--without loops --correct follow-bounds",
            "((CCRS_CORRECT_DEFAULT | CCRS_CORRECT_FOLLOW_BOUNDS) & ~CCRS_CORRECT_LOOPS)",
        ),
    ] {
        write(options).says(0, "");
        let config = toy.written("ccrs_install_config.h");
        assert!(config.contains(&format!("#define CCRS_DEFAULT_CORRECTIONS {set}\n")), "{options}: {config}");
    }
    write("--exact --correct all").says(2, "the exact mode has no corrections");
    write("--correct ease-ends --without ease-ends").says(2, "both turned on and left out: ease-ends");
    write("--without all").says(2, "use --exact");
    write("--without laps").says(2, "no correction `laps`");
}

#[test]
fn a_correction_that_cannot_work_is_named_and_fails_nothing() {
    let toy = Toy::new();
    let write = |options: &str| toy.write(&options.split(' ').collect::<Vec<_>>());
    write("--keep TintBy").says(0, "lacks: color-range: TintBy");
    for (options, unwanted) in [
        ("--keep TintBy --exact", "stay off"),
        ("--keep TintBy --without color-range", "color-range"),
        ("--keep TargetedAction", "nested-forever"),
    ] {
        assert!(!write(options).says(0, "").stdout.contains(unwanted), "{options}");
    }
    let run = write("--strict --brief --keep TintBy --keep Director --exact --correct color-range");
    assert!(run.says(0, "stay off").stdout.ends_with("lacks:\n  color-range: TintBy\n"));
    toy.write(&["--keep", "Director", "--correct", "all"]).says(0, "lacks: scene-switching: Director");
    toy.check(&["--keep", "tweenfunc"]).says(1, "ease-ends: ActionEase");
}

#[test]
fn only_files_that_change_are_written_again() {
    let toy = Toy::new();
    toy.write(&[]).says(0, "");
    let paths: Vec<_> = fs::read_dir(toy.path("out")).unwrap().map(|entry| entry.unwrap().path()).collect();
    for path in &paths {
        File::options().write(true).open(path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    toy.edit(DIRECTOR, "paint", "draw").write(&[]).says(0, "");
    let is_new = |path: &&std::path::PathBuf| path.metadata().unwrap().modified().unwrap() > SystemTime::UNIX_EPOCH;
    let mut new: Vec<_> = paths.iter().filter(is_new).map(|path| path.file_name().unwrap()).collect();
    new.sort();
    assert_eq!(new, ["CCDirector.cpp", "cocos-rs.manifest"]);
}

#[test]
fn a_users_file_is_never_overwritten() {
    let toy = Toy::new();
    put(&toy.path("out/Android.mk"), "mine");
    toy.write(&[]).says(2, "Android.mk was edited, or cocos-rs did not write it");
    assert_eq!((toy.written("Android.mk").as_str(), fs::read_dir(toy.path("out")).unwrap().count()), ("mine", 1));
    toy.run(&["write", ".", "cocos2d/cocos/2d", "--release", "toy"]).says(2, "CCAction.cpp was edited");

    fs::rename(toy.path("out/Android.mk"), toy.path("out/notes.txt")).unwrap();
    toy.write(&[]).says(0, "");
    put(&toy.path("out/ccrs_config.h"), toy.written("ccrs_config.h").replace('\n', "\r\n"));
    toy.write(&["--keep", "Blink"]).says(0, "");
    put(&toy.path("out/CCAction.cpp"), "my patch");
    toy.write(&[]).says(2, "CCAction.cpp was edited");
    assert_eq!([toy.written("CCAction.cpp"), toy.written("notes.txt")], ["my patch", "mine"]);
}
