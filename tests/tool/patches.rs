//! Each kind of patch that games make to their engine: which keep a unit in C++, and which are harmless.

use crate::toy::{DIRECTOR, DIRECTOR_H, INTERVAL, INTERVAL_H, Toy};

pub const MOVE_BY_MEMBER: &str = "    MoveBy* reverse() const;";
const EASE: &str = "2d/CCActionEase.cpp";

#[track_caller]
pub fn expect(file: &str, old: &str, new: &str, differences: &[&str]) {
    assert_eq!(Toy::new().edit(file, old, new).differences(), differences, "after `{old}` became `{new}`");
}

#[track_caller]
pub fn expect_added(file: &str, before: &str, added: &str, differences: &[&str]) {
    expect(file, before, &format!("{added}\n{before}"), differences);
}

#[test]
fn an_edited_function_keeps_its_unit_and_those_that_would_bypass_it() {
    let toy = Toy::new();
    toy.edit(INTERVAL, "_distance * progress", "-_distance * progress");
    let staying = toy.staying(&[]);
    let names: Vec<_> = staying.iter().map(|unit| &unit["name"]).collect();
    assert_eq!(names, ["MoveBy", "MoveTo", "TransitionMoveIn", "TransitionSlideIn"]);
    assert_eq!(staying[1]["because_of"], "MoveBy");
    toy.check(&[]).says(1, "CCActionInterval.cpp:17: function MoveBy::update differs");
}

#[test]
fn another_base_of_the_intervals_keeps_every_interval_action_but_not_the_rest() {
    let staying =
        Toy::new().edit(INTERVAL_H, "ActionInterval : public", "ActionInterval : virtual public").staying(&[]);
    let root = |name: &str| staying.iter().find(|unit| unit["name"] == name).map(|unit| unit["because_of"].clone());
    for name in ["Sequence", "MoveTo", "ActionEase", "CatmullRomBy", "OrbitCamera"] {
        assert_eq!(root(name).unwrap(), "ActionInterval");
    }
    assert_eq!(["ActionManager", "CallFunc", "Director"].map(root), [None, None, None]);
}

#[test]
fn edits_to_code_that_stays_in_the_engine_count_where_rust_may_pass_it_by() {
    expect(INTERVAL, "make<MoveBy>(distance)", "pooled(distance)", &["MoveBy: edited function MoveBy::create"]);
    expect("2d/CCAction.h", "return _tag", "return -_tag", &["Action: edited function Action::getTag"]);
    expect(INTERVAL, "from + by", "from - by", &["MoveBy: edited function blend"]);
    expect(INTERVAL, "return __LINE__", "return 0", &[]);
}

#[test]
fn a_function_that_is_removed_or_put_under_a_condition() {
    let reverse = "MoveBy* MoveBy::reverse() const { return create(-_distance); }";
    expect(INTERVAL, reverse, "", &["MoveBy: missing function MoveBy::reverse"]);
    expect(INTERVAL, reverse, &format!("#if MINE\n{reverse}\n#endif"), &["MoveBy: edited function MoveBy::reverse"]);
}

#[test]
fn changed_declarations() {
    let header = |old, new, difference| expect(INTERVAL_H, old, new, &[difference]);
    header("MoveBy* reverse", "virtual MoveBy* reverse", "MoveBy: edited declaration MoveBy::reverse");
    header("MoveBy : public", "MoveBy : public Counted, public", "MoveBy: edited class MoveBy");
    header("float _from", "double _from", "MoveBy: edited field MoveBy::_from");
    header("float _from;", "float _from; bool _mirrored = false;", "MoveBy: added-data field MoveBy::_mirrored");
    header(
        "float _from;",
        "float _from; CC_SYNTHESIZE(int, _a, A)",
        "MoveBy: added-data expansion MoveBy::CC_SYNTHESIZE",
    );
    header("float _from;", "float _from;\n#include <more.h>\n", "MoveBy: added-data expansion MoveBy::#include");
    header("_from;\n    float _distance", "_distance; float _from", "MoveBy: reordered field MoveBy::_distance");
    expect(INTERVAL_H, "protected:", "public:", &[]);
}

#[test]
fn an_added_override_keeps_its_unit_with_or_without_the_keyword() {
    let stop = ["MoveBy: added-override function MoveBy::stop"];
    expect_added(INTERVAL_H, MOVE_BY_MEMBER, "void stop() override { snap(); }", &stop);
    let step = ["MoveBy: added-override declaration MoveBy::step"];
    expect_added(INTERVAL_H, MOVE_BY_MEMBER, "void step(float);", &step);
}

#[test]
fn an_addition_that_the_moved_code_would_use() {
    expect_added(INTERVAL, "NS_CC_BEGIN", "#define TOY_STACKS 0", &["MoveBy: added-in-use macro TOY_STACKS"]);
    expect_added("2d/CCAction.h", "class Node;", "#define shift slide", &["MoveBy: added-in-use macro shift"]);
    let overload = ["MoveBy: added-in-use declaration MoveBy::create"];
    expect_added(INTERVAL_H, MOVE_BY_MEMBER, "static MoveBy* create(double distance);", &overload);
    let root = ["tweenfunc: added-in-use function root"];
    expect_added("2d/CCTweenFunction.cpp", "float soft", "static float root(float x) { return x; }", &root);
}

#[test]
fn harmless_additions_move() {
    let members = "static MoveBy* create(float x, float y); virtual void shift() { _from++; } static int made;
        friend class Editor; enum class Axis { X, Y }; typedef float Length;";
    expect_added(INTERVAL_H, MOVE_BY_MEMBER, members, &[]);
    expect_added(INTERVAL, "int lastLine", "class Shake : public MoveBy { void update(float) {} int _seed; };", &[]);
    expect_added(INTERVAL, "NS_CC_BEGIN", "#include <cmath>\n#include \"math.h\"\n#define MINE 1", &[]);
}

#[test]
fn macros_that_define_eases() {
    expect(EASE, "curve(progress)", "curve(1 - progress)", &["ActionEase: edited macro EASE_TEMPLATE_IMPL"]);
    expect(EASE, "EaseSoft, soft", "EaseSoft, hard", &["ActionEase: edited expansion EaseSoft"]);
    expect_added(EASE, "EASE_TEMPLATE_IMPL(EaseSoft", "EASE_TEMPLATE_IMPL(EaseMine, mine)", &[]);
}

#[test]
fn the_director_moves_whatever_happens_outside_scene_switching() {
    expect(DIRECTOR, "paint(_runningScene)", "paintTwice(_runningScene)", &[]);
    expect(DIRECTOR, "silence();", "silence(); saveGame();", &[]);
    expect_added(DIRECTOR, "void Director::popScene", "void Director::popScene(Scene* to) { _nextScene = to; }", &[]);
    expect_added(DIRECTOR_H, "    int _frames;", "bool _isSlow; virtual void popScene(Scene* to);", &[]);
}

#[test]
fn the_director_stays_if_scene_switching_changed() {
    expect(DIRECTOR, "below()", "bottom()", &["Director: edited function Director::popScene"]);
    expect(DIRECTOR, "dismiss(", "leak(", &["Director: edited passage Director::reset.leaveRunningScene"]);
    expect(DIRECTOR, "_scenesStack.clear();", "", &["Director: missing passage Director::reset.dropSceneStack"]);
    expect_added(DIRECTOR_H, "    Scene* _nextScene", "Scene* _last;", &["Director: added-data field Director::_last"]);
}

#[test]
fn units_from_two_releases_move_unless_they_share_a_setting() {
    let progress = "2d/CCActionProgressTimer.cpp";
    let toy = Toy::new();
    toy.edit(progress, "Timer>(1)", "LoadingBar>(1)").edit(progress, "Timer>(2)", "LoadingBar>(2)");
    toy.edit(INTERVAL, "from + by", "by + from").record("later");
    toy.edit(INTERVAL, "by + from", "from + by");
    assert!(toy.staying(&["--release", "later"]).is_empty());
    toy.edit(progress, "LoadingBar>(2)", "Timer>(2)");
    toy.check(&["--release", "later"]).says(1, "ProgressFromTo stays in C++: it is not of ProgressTo's release");
}

#[test]
fn an_edited_step_stays_alone_and_turns_off_the_correction_that_it_would_break() {
    let toy = Toy::new();
    toy.edit(INTERVAL, "update(seconds)", "update(seconds * 2)");
    assert!(toy.staying(&[]).is_empty());
    toy.check(&[]).says(0, "ActionInterval::step stays in C++ alone").says(0, "nested-forever: ActionInterval::step");
    toy.write(&["--strict"]).says(0, "units move to Rust");
    assert!(toy.written("CCActionInterval.cpp").contains("update(seconds * 2)"));
    let config = toy.written("ccrs_config.h");
    assert!(config.contains("CCRS_PATCHED_INTERVAL_STEP 1") && config.contains("CCRS_PATCHED_INTERVAL_START 0"));
}

#[test]
fn a_field_after_the_last_moves_unless_it_hides_one_of_the_engines() {
    expect(INTERVAL_H, "float _distance;", "float _distance; bool _mirrored = false;", &[]);
    expect(INTERVAL_H, "float _distance;", "float _distance; int _tag;", &["MoveBy: added-data field MoveBy::_tag"]);
}
