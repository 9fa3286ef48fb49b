//! Patches that change what moved code does without touching its text. When in doubt, a unit stays.

use crate::patches::{MOVE_BY_MEMBER, expect, expect_added};
use crate::toy::{DIRECTOR, INTERVAL, INTERVAL_H, Toy, put};

const ACTION_H: &str = "2d/CCAction.h";
const MANAGER: &str = "2d/CCActionManager.cpp";
const MANAGER_H: &str = "2d/CCActionManager.h";

#[test]
fn a_field_in_any_disguise() {
    let toy = Toy::new();
    toy.edit(INTERVAL_H, "#pragma once", "#define MORE int _more;\n#define field(name) int name;");
    let fields = [
        "char _saved[sizeof(Vec3)];",
        "unsigned _bits : sizeof(int);",
        "int : 8;",
        "float (_bracketed);",
        "Vec3 (_many)[2];",
        "void (Ref::*_selector)(float);",
        "Vec3 (Ref::*_getter)();",
        "Vec3 _aligned ALIGN(16);",
        "typeof(_from) _same;",
        "int count(), _count;",
        "int _count, count();",
        "struct { int _inner; };",
        "struct Pair { static int made; int a; } _pair;",
        "field(_lower)",
        "MORE void harmless();",
    ];
    for field in fields {
        let differences =
            toy.edit(INTERVAL_H, MOVE_BY_MEMBER, &format!("/*<*/{field}/*>*/{MOVE_BY_MEMBER}")).differences();
        assert!(differences.iter().any(|it| it.starts_with("MoveBy: added-data")), "{field}: {differences:?}");
        toy.edit(INTERVAL_H, &format!("/*<*/{field}/*>*/"), "");
    }
    let functions = "[[deprecated(\"old\")]] void old(); MoveBy(int a, int b) : _from(a), _distance(b) {}
        std::map<int, int> table(int a[2]) const noexcept; static char buffer[sizeof(Vec3)];
        static_assert(sizeof(int) == 4, \"\"); bool operator()(int, int); virtual void spin() = 0;";
    expect_added(INTERVAL_H, MOVE_BY_MEMBER, functions, &[]);
    expect_added(INTERVAL_H, "class ActionFloat", "#pragma warning(disable : 4996)", &[]);
    let packed = Toy::new().edit(INTERVAL_H, "#pragma once", "#pragma pack(1)").differences();
    assert!(packed.contains(&"MoveBy: added-in-use macro #pragma".to_owned()));
}

#[test]
fn code_that_reaches_the_managers_tables() {
    let add = |file, code, difference: &str| {
        let differences = [format!("ActionManager: added-intruder {difference}")];
        let before = if file == MANAGER {
            "void ActionManager"
        } else if file == DIRECTOR {
            "NS_CC_END"
        } else {
            "protected:"
        };
        expect_added(file, before, code, &[&differences[0]]);
    };
    add(MANAGER, "int ActionManager::size() { return _targets->n; }", "function ActionManager::size");
    add(MANAGER, "int size(ActionManager* m) { return m->_targets->n; }", "function size");
    add(MANAGER, "int size(void* m) { return static_cast<Table*>(m)->n; }", "function size");
    add(MANAGER, "void ActionManager::clear() { drop(nullptr); }", "function ActionManager::clear");
    add(MANAGER, "#define TABLES _targets", "macro TABLES");
    add(MANAGER, "struct Spy : ActionManager { bool any() { return _targets; } };", "function Spy::any");
    add(DIRECTOR, "bool Director::isIdle() { return !_actionManager->_targets; }", "function Director::isIdle");
    add(MANAGER_H, "friend class Editor;", "name ActionManager::Editor");
    add(MANAGER_H, "friend int size(ActionManager* manager);", "name ActionManager::manager");
    expect(MANAGER_H, "protected:", "", &["ActionManager: added-intruder field ActionManager::_targets"]);

    expect_added(MANAGER, "void ActionManager", "void ActionManager::skip() { update(1); }", &[]);
    expect_added(MANAGER_H, "protected:", "friend class Director;", &[]);
    expect_added(DIRECTOR, "NS_CC_END", "int Aim::size() { return _targets.size(); }", &[]);
}

#[test]
fn a_name_that_is_redefined_from_elsewhere() {
    let note = |kind| [format!("Action: added-in-use {kind}note"), format!("MoveBy: added-in-use {kind}note")];
    for (code, kind) in [("inline void note(const char*) {}", "function "), ("using mine::note;", "name ")] {
        for (file, before) in [(ACTION_H, "class Node;"), ("toy.h", "#define LARGEST")] {
            assert_eq!(Toy::new().edit(file, before, &format!("{code}\n{before}")).differences(), note(kind));
        }
    }
    let member = ["MoveBy: added-in-use function Action::clamp"];
    expect_added(ACTION_H, "    int getTag", "static float clamp(float) { return 0; }", &member);
    let overload = ["MoveBy: added-in-use declaration MoveBy::create"];
    expect_added(INTERVAL_H, MOVE_BY_MEMBER, "static MoveBy* create(double by, int times = 1);", &overload);
    expect("toy.h", "x < LARGEST", "x <= LARGEST", &["MoveBy: edited function clamp"]);
    expect("toy.h", "LARGEST 1000", "LARGEST 10", &["MoveBy: edited macro LARGEST"]);
    expect("toy.h", "CCLOG(...)", "CCLOG(...) print(__VA_ARGS__)\nvoid shift(); int from; void update();", &[]);
}

#[test]
fn an_added_include_is_read_and_keeps_units_if_it_cannot_be() {
    let toy = Toy::new();
    toy.edit("2d/CCTweenFunction.cpp", "namespace", "#include \"mine/outer.h\"\nnamespace");
    assert_eq!(toy.differences(), ["tweenfunc: unread expansion #include"]);
    toy.check(&[]).says(1, "CCTweenFunction.cpp:1: expansion #include cannot be found or read");

    put(&toy.path("shared/mine/outer.h"), "#include \"inner.h\"\n#if ANDROID\n#include \"absent.h\"\n#endif");
    put(&toy.path("shared/mine/inner.h"), "#include <mine/outer.h>\n#define MINE 1");
    assert!(toy.staying(&["--include", "shared"]).is_empty());
    put(&toy.path("shared/mine/inner.h"), "#ifndef root\n#define root fastRoot\n#endif");
    toy.check(&["--include", "shared"]).says(1, "inner.h:2: macro root was added");
    put(&toy.path("shared/mine/inner.h"), b"\xff\xfe#\0i\0f\0");
    toy.check(&["--include", "shared"]).says(1, "inner.h: it is UTF-16 or not text. Save it as UTF-8");

    put(&toy.path("Classes/mine/outer.h"), "}\nvoid ActionManager::clear() { _targets = 0; }\nnamespace {");
    assert_eq!(toy.differences(), ["ActionManager: added-intruder function ActionManager::clear"]);
}

#[test]
fn code_that_governs_a_passage_of_the_director() {
    let leave = ["Director: edited passage Director::reset.leaveRunningScene"];
    let governors = [
        "if (_isKept) keep(); else",
        "while (again())",
        "#if MINE\nif (a)\n#else\nb();\n#endif",
        "Scene* _runningScene = other();",
        "auto sEngine = other();",
    ];
    for code in governors {
        let differences =
            Toy::new().edit(DIRECTOR, "    if (_runningScene)", &format!("{code}\nif (_runningScene)")).differences();
        assert_eq!(differences[..1], leave, "{code}");
    }
    let stack = ["Director: edited passage Director::reset.dropSceneStack"];
    expect(DIRECTOR, "silence();", "if (_isKept) silence(); else", &stack);
    let event = ["Director: edited passage Director::restartDirector.sendScriptEvent"];
    expect_added(DIRECTOR, "    ScriptEngineManager", "int result =", &event);
    expect_added(DIRECTOR, "    if (_runningScene)", "#if MINE\nif (a) { save(*_runningScene); }\n#endif", &[]);
}

#[test]
fn a_comment_that_may_take_in_the_next_line() {
    for end in [&b"\xC3\xA9\\"[..], b"\xD5\x5C", b"\\ ", b"??/"] {
        for (line, differences) in [("    _target->shift", 1), ("#if TOY", 1), ("int lastLine", 0)] {
            let toy = Toy::new();
            let text = std::fs::read_to_string(toy.source(INTERVAL)).unwrap();
            let (before, after) = text.split_at(text.find(line).unwrap());
            toy.put(INTERVAL, [before.as_bytes(), b"// ", end, b"\r\n", after.as_bytes()].concat());
            assert_eq!(toy.differences(), ["MoveBy: doubtful function MoveBy::update"][..differences], "{line}");
        }
    }
}
