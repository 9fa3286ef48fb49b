//! Programs built against the released headers must keep working: a header may gain declarations, but not change one.
//!
//! At a release, `scripts/check-api --release` records them again.

use std::fs;

const C_HEADER: &str = include_str!("../include/cocos_rs.h");
const CPP_HEADER: &str = include_str!("../include/cocos_rs_extras.h");
const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released_abi.txt");

fn code_lines(header: &str) -> impl Iterator<Item = &str> {
    header.lines().map(|line| line.split("//").next().unwrap().trim()).filter(|line| !line.is_empty())
}

/// Each constant, type and function on one line. A struct is one declaration, so its text fixes its layout.
/// An enum's members are declarations of their own, so that it can grow.
fn c_declarations(header: &str) -> Vec<String> {
    let (mut all, mut words, mut depth, mut value) = (Vec::new(), Vec::new(), 0, -1);
    for line in code_lines(header) {
        let sets = ["#define CCRS_CORRECT_ALL ", "#define CCRS_CORRECT_DEFAULT "];
        if let Some(set) = sets.into_iter().find(|set| line.starts_with(set)) {
            // Each is documented to grow with new corrections.
            all.push(set.trim_end().to_owned());
        } else if line.starts_with("#define CCRS_") {
            all.push(line.to_owned());
        } else if depth > 0 && line.starts_with("CCRS_") {
            let member = line.trim_end_matches(',');
            let (name, given) = member.split_once(" = ").unwrap_or((member, ""));
            value = if given.is_empty() { value + 1 } else { given.parse().unwrap() };
            all.push(format!("{name} = {value}"));
        } else if !(line.starts_with('#') || line == "extern \"C\" {" || (depth == 0 && line == "}")) {
            words.extend(line.split_whitespace());
            depth = depth + line.matches('{').count() - line.matches('}').count();
            if depth == 0 && line.ends_with(';') {
                all.push(std::mem::take(&mut words).join(" "));
                value = -1;
            }
        }
    }
    all
}

/// Each function and template without its body, and each member after its class's head and its access. A class's fields
/// are one declaration, since a game compiles its size in.
fn cpp_declarations(header: &str) -> Vec<String> {
    let code = code_lines(header).filter(|line| !line.starts_with('#') && !line.starts_with("namespace "));
    let (mut all, mut words, mut fields) = (Vec::new(), Vec::new(), Vec::new());
    let (mut class, mut access, mut in_body) = (String::new(), "", false);
    for line in code {
        if in_body {
            in_body = line != "}";
        } else if line.ends_with(':') {
            access = line;
        } else if line == "};" {
            all.push(format!("{} {{ {} }}", std::mem::take(&mut class), std::mem::take(&mut fields).join(" ")));
            access = "";
        } else if let Some(head) = line.strip_suffix(" {").filter(|head| !head.contains('(')) {
            class = head.to_owned();
        } else if line != "}" {
            words.extend(line.trim_end_matches(" {").split_whitespace());
            in_body = line.ends_with('{');
            if in_body || line.ends_with(';') {
                let declaration = std::mem::take(&mut words).join(" ");
                if declaration.contains('(') {
                    all.push(format!("{class} {access} {declaration}").trim_start().to_owned());
                } else {
                    fields.push(declaration);
                }
            }
        }
    }
    all
}

#[test]
fn every_released_declaration_is_unchanged() {
    let for_cocos2d_x = CPP_HEADER.replace("CCRS_EXPORT", "CC_DLL").replace("CCRS_BEZIER", "cocos2d::ccBezierConfig");
    let current = [c_declarations(C_HEADER), cpp_declarations(&for_cocos2d_x)].concat();
    if std::env::var_os("RELEASE_ABI").is_some() {
        fs::write(RELEASED, current.join("\n") + "\n").unwrap();
    }
    let released = fs::read_to_string(RELEASED).unwrap();
    assert!(released.contains("ccrs_version"));
    let broken: Vec<_> = released.lines().filter(|line| !current.iter().any(|it| it == line)).collect();
    assert!(broken.is_empty(), "changed or removed since the release:\n{}", broken.join("\n"));
}

#[test]
fn a_struct_is_one_declaration_and_an_enum_is_many() {
    let header = "#define CCRS_A 1
        extern \"C\" {
        typedef struct {
            int a; // b;
            int c;
        } s;
        enum e {
            CCRS_B = 4,
            CCRS_C,
        };
        void f(int a,
               s b);
        } // extern";
    let expected = [
        "#define CCRS_A 1",
        "typedef struct { int a; int c; } s;",
        "CCRS_B = 4",
        "CCRS_C = 5",
        "enum e { };",
        "void f(int a, s b);",
    ];
    assert_eq!(c_declarations(header), expected);
}

#[test]
fn every_member_of_a_class_and_every_template_is_a_declaration() {
    let header = "namespace n {
        template <class T>
        bool f(T t) {
            return g(t);
        }
        class C {
        public:
            C();
            int get() const;
        private:
            int _a;
            int _b;
        };
        }";
    let expected = [
        "template <class T> bool f(T t)",
        "class C public: C();",
        "class C public: int get() const;",
        "class C { int _a; int _b; }",
    ];
    assert_eq!(cpp_declarations(header), expected);
}
