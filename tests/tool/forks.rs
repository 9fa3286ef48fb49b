//! What forks of the engine do to it, which keeps no unit in C++ unless it matters.

use crate::patches::expect_added;
use crate::toy::{INTERVAL, Toy};

#[test]
fn messages_javascript_and_nothrow_make_no_difference() {
    let toy = Toy::new();
    let script = "\n#if CC_ENABLE_SCRIPT_BINDING\nif (_scriptType == kScriptTypeJavascript) { tell(); }\n#endif\n";
    toy.edit(
        INTERVAL,
        "return make<MoveBy>(distance);",
        "auto it = new (std::nothrow) MoveBy; if (it && it->set()) f();",
    );
    toy.edit(INTERVAL, "    _target->shift", &format!("CCASSERT(_target, \"none\");{script}_target->shift"));
    toy.record("toy");
    toy.edit(INTERVAL, "(std::nothrow) MoveBy; if (it && ", "MoveBy; if (").edit(INTERVAL, "none", "no target");
    assert_eq!(toy.edit(INTERVAL, script, "").differences(), [""; 0]);
    assert_eq!(
        toy.edit(INTERVAL, "CCASSERT(_target", "CCASSERT(f()").differences(),
        ["MoveBy: edited function MoveBy::update"]
    );
}

#[test]
fn each_function_may_be_of_another_release() {
    let toy = Toy::new();
    toy.edit(INTERVAL, "-_distance", "0 - _distance").edit(INTERVAL, "_distance * progress", "progress * _distance");
    toy.record("later");
    toy.edit(INTERVAL, "0 - _distance", "-_distance");
    assert_eq!(toy.differences(), ["MoveBy: edited function MoveBy::update"]);
    assert!(toy.staying(&["--release", "later"]).is_empty());
}

#[test]
fn a_missing_include_matters_only_if_it_is_compiled() {
    let toy = Toy::new();
    toy.put("base/ccConfig.h", "#ifndef TOY_SOUND\n#define TOY_SOUND 0\n#endif");
    let includes = "#include \"base/ccConfig.h\"\n#if TOY_SOUND || defined(_WIN32)\n#include \"sound/sound.h\"\n#else\n\
        #include \"physics/CCDeleted.h\"\n#endif\nnamespace";
    toy.edit("2d/CCTweenFunction.cpp", "namespace", includes);
    assert!(toy.staying(&[]).is_empty());
    for definition in ["TOY_SOUND=1", "_WIN32"] {
        toy.check(&["--define", definition]).says(1, "CCTweenFunction.cpp:3: expansion #include cannot be found");
    }
}

#[test]
fn a_free_operator_that_a_unit_would_use_keeps_it() {
    let toy = Toy::new();
    toy.edit(INTERVAL, "    _target->shift", "Vec3 at = start() + delta();\n_target->shift").record("toy");
    toy.edit(INTERVAL, "NS_CC_BEGIN", "NS_CC_BEGIN Vec3 operator/(Vec3& a, Vec3& b) { return a; }");
    assert_eq!(toy.differences(), [""; 0]);
    assert_eq!(toy.edit(INTERVAL, "operator/", "operator+").differences(), ["MoveBy: added-in-use function operator"]);
    expect_added(INTERVAL, "NS_CC_BEGIN", "Money operator*(Money a, Money b) { return a; }", &[]);
}

#[test]
fn creators_engine_is_refused_by_name() {
    let toy = Toy::new();
    toy.put("editor-support/creator/CCScale9Sprite.h", "");
    toy.check(&[]).says(2, "holds Cocos Creator's engine, which is not supported");
}
