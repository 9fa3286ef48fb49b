//! The adapter's forwards, layouts, class names and creation.

use super::class::{Class, Creator};
use super::cpp::{guarded, includes, tests};
use super::description::{Description, File};
use super::fields::Run;
use super::{camel_case, each, join};

pub fn files(engine: &Description) -> Vec<(String, String)> {
    let headers = includes(&engine.required_files().map(|file| format!("{}.h", file.path)).collect::<Vec<_>>());
    let own = [("engine_classes.h", format!("#pragma once\n\n{headers}")), ("engine_profile.h", profile(engine))];
    let own = own.map(|(name, text)| (name.to_owned(), text));
    own.into_iter()
        .chain(tables(engine, &|file| includes(&file.includes)))
        .map(|(name, text)| (format!("adapter/{name}"), text))
        .collect()
}

/// They take the place of the files of the same names.
pub fn files_of_2x(engine: &Description) -> Vec<(String, String)> {
    let described = engine.classes.iter().filter(|class| !class.entry.declared_elsewhere);
    let aliases = each(described, |class| format!("using {0} = CC{0};\n", class.name));
    let aliases = format!("#pragma once\n\nnamespace cocos2d {{\n{aliases}}}  // namespace cocos2d\n");
    let headers = |file: &File| match engine.classes_of(file).next() {
        Some(_) => includes(&file.includes) + "#include \"zones.h\"\n",
        None => String::new(),
    };
    let files = tables(engine, &headers).into_iter().chain([("class_names.h".to_owned(), aliases)]);
    files.map(|(name, text)| (format!("adapter/2.x/{name}"), text)).collect()
}

fn tables(engine: &Description, headers: &dyn Fn(&File) -> String) -> Vec<(String, String)> {
    let classes: Vec<_> = engine.classes.iter().collect();
    let source = |header: &str, code: String| {
        format!(
            "#include \"engine_classes.h\"\n#include \"{header}\"\n\nnamespace ccrs_adapter {{\n\n{code}\n}}  // namespace ccrs_adapter\n"
        )
    };
    let mut files = vec![
        ("ccrs_layout.cpp".to_owned(), source("field_offsets.h", layouts(&classes))),
        ("ccrs_create.cpp".to_owned(), source("creation.h", recognition(&classes) + "\n" + &creation(&classes))),
    ];
    files.extend(
        engine.files.iter().map(|file| (format!("{}.inl", file.stem()), forwards(engine, file, &headers(file)))),
    );
    files
}

fn moves(class: &Class) -> Vec<String> {
    class.unit.iter().map(|unit| format!("CCRS_MOVES_{unit}")).chain(tests(&class.when, "CCRS")).collect()
}

fn forwards(engine: &Description, file: &File, headers: &str) -> String {
    let classes: Vec<_> = engine.classes_of(file).collect();
    let definitions = each(classes.chunk_by(|a, b| moves(a) == moves(b)), |classes| {
        let code = each(classes, |class| {
            each(&class.functions, |it| guarded(&tests(&it.when, "CCRS"), &it.definition(&class.name)))
        });
        let code = match &classes[0].entry.namespace {
            Some(name) => format!("namespace {name} {{\n{code}}}  // namespace {name}\n"),
            None => code,
        };
        guarded(&moves(classes[0]), &code) + if code.is_empty() { "" } else { "\n" }
    });
    let namespaces = if file.namespaces.is_empty() { &["cocos2d".to_owned()][..] } else { &file.namespaces };
    let opening = each(namespaces, |name| format!("namespace {name} {{\n"));
    let closing = each(namespaces.iter().rev(), |name| format!("}}  // namespace {name}\n"));
    format!("#include \"arguments.h\"\n{headers}\n{opening}\n{definitions}{closing}")
}

fn layouts(classes: &[&Class]) -> String {
    let (mut structs, mut calls) = (String::new(), String::new());
    for class in classes.iter().filter(|class| class.runs.iter().any(Run::is_shared)) {
        let Class { name, entry, .. } = class;
        let units = class.unit.iter().chain(&entry.read_by).filter(|_| !entry.always_placed);
        let is_read = join(units, " || ", |unit| format!("CCRS_MOVES_{unit}"));
        let is_read: Vec<_> = [is_read].into_iter().filter(|test| !test.is_empty()).collect();
        let runs = |code: &dyn Fn(&Run) -> String| {
            each(class.runs.iter().filter(|run| run.is_shared()), |run| guarded(&tests(&run.when, "CCRS"), &code(run)))
        };
        let private = runs(&|run| match run.places(8).first().filter(|_| run.is_private) {
            Some(field) => {
                format!("CCRS_PRIVATE({name}, {}, {})\n", field.name, by_pointer(field.size, run.places(4)[0].size))
            }
            None => String::new(),
        });
        let body = runs(&|run| {
            let (first, variant) = (run.places(8)[0].name, camel_case(&run.name));
            if run.is_private {
                return format!("        CCRS_PLACE_PRIVATE({variant}, {name}, {first});\n");
            }
            // A unit that stays may have any layout.
            let checked = if moves(class) == is_read { Vec::new() } else { moves(class) };
            guarded(&checked, &assertions(name, run)) + &format!("        CCRS_PLACE({variant}, {name}, {first});\n")
        });
        let code = format!(
            "{private}struct {name}Fields : cocos2d::{name} {{\n    static void place() {{\n{body}    }}\n}};\n"
        );
        structs += &(guarded(&is_read, &code) + "\n");
        calls += &guarded(&is_read, &format!("    {name}Fields::place();\n"));
    }
    format!("CCRS_BEGIN_OFFSETS\n{structs}CCRS_END_OFFSETS\n\nvoid placeFields() {{\n{calls}}}\n")
}

fn assertions(class: &str, run: &Run) -> String {
    let (wide, narrow) = (run.places(8), run.places(4));
    let first = wide[0].name;
    each(wide.iter().zip(&narrow), |(wide, narrow)| {
        let numbers = [(wide.offset, narrow.offset), (wide.size, narrow.size), (wide.alignment, narrow.alignment)];
        let numbers = join(numbers, ", ", |(wide, narrow)| by_pointer(wide, narrow));
        guarded(
            &tests(wide.when, "CCRS"),
            &format!("        CCRS_EXPECT({class}, {}, {first}, {numbers});\n", wide.name),
        )
    })
}

fn by_pointer(wide: usize, narrow: usize) -> String {
    if wide == narrow { wide.to_string() } else { format!("CCRS_64_OR_32({wide}, {narrow})") }
}

fn recognition(classes: &[&Class]) -> String {
    let exact = each(classes.iter().filter(|class| class.is_built_in()), |class| {
        let test = format!("typeid(*action) == typeid(cocos2d::{})", class.name);
        guarded(&moves(class), &format!("    if ({test}) return {};\n", class.identity()))
    });
    let derived = each(classes.iter().rev(), |class| match &class.entry.subclasses {
        Some(subclasses) if class.name != "Action" => {
            let code = format!(
                "    if (dynamic_cast<cocos2d::{}*>(action)) return CCRS_CLASS({});\n",
                class.name, subclasses.kind
            );
            if subclasses.module == "foreign" { code } else { guarded(&moves(class), &code) }
        }
        _ => String::new(),
    });
    format!("Class recognise(cocos2d::Action* action) {{\n{exact}{derived}    return CCRS_CLASS(Foreign);\n}}\n")
}

fn creation(classes: &[&Class]) -> String {
    let cases = each(classes.iter().filter(|class| !class.creators.is_empty()), |class| {
        let (entry, kind) = (&class.entry, class.kind.as_deref().unwrap_or_default());
        let curves = if entry.made_for.is_empty() { entry.curve.as_slice() } else { &entry.made_for };
        let labels = if curves.is_empty() { &["Linear".to_owned()][..] } else { curves };
        let labels = each(labels, |curve| format!("    case key(Kind::{kind}, Curve::{curve}):\n"));
        // Of the creators that one engine has, the last takes every argument.
        let is_last =
            |(at, it): &(usize, &Creator)| !class.creators[at + 1..].iter().any(|later| later.when == it.when);
        let creators = class.creators.iter().enumerate().filter(is_last);
        let blocks = each(creators, |(_, it)| guarded(&tests(&it.when, "CCRS"), &call_of(class, it)));
        guarded(&if entry.always_made { tests(&class.when, "CCRS") } else { moves(class) }, &(labels + &blocks))
    });
    format!(
        "cocos2d::Action* make(const Arguments& arguments, Reader& reader) {{\n    using namespace cocos2d;\n    \
         switch (key(arguments.of.kind, arguments.of.curve)) {{\n{cases}    default: return nullptr;\n    }}\n}}\n"
    )
}

fn call_of(class: &Class, creator: &Creator) -> String {
    let (name, parameters) = (&class.name, &creator.signature.parameters);
    let reads = each(parameters, |it| match class.entry.keeps.get(&it.name) {
        Some(_) if creator.made_by.is_some() => String::new(),
        Some(member) if !member.contains('(') => format!("const auto& {} = CCRS_SOURCE({name}, {member}); ", it.name),
        _ if it.name == "duration" => "const float duration = arguments.duration; ".to_owned(),
        _ => format!("{} {1}; reader.take({1}); ", it.value_type, it.name),
    });
    let call = format!("{name}::{}({})", creator.signature.name, join(parameters, ", ", |it| it.name.clone()));
    format!("        {{ {reads}return {}; }}\n", creator.made_by.as_ref().unwrap_or(&call))
}

fn profile(engine: &Description) -> String {
    let settings = each(engine.quirks.iter().filter(|it| !it.adapter_only), |it| {
        let field = camel_case(&it.name);
        let field = format!("    profile.{}{}", field[..1].to_lowercase(), &field[1..]);
        match &it.measured_by {
            Some(value) => format!("{field} = {value};\n"),
            None => guarded(&tests(&[it.condition(true)], "CCRS"), &format!("{field} = true;\n")),
        }
    });
    let corrections = each(&engine.corrections, |(name, units)| {
        let hindrances = engine.quirks.iter().filter(|it| it.turns_off.contains(name));
        let unhindered = tests(&hindrances.map(|it| it.condition(false)).collect::<Vec<_>>(), "CCRS");
        // A build that does without a file has none of its faults.
        let is_optional = |unit: &String| {
            let mut classes = engine.files.iter().filter(|it| it.is_optional).flat_map(|it| engine.classes_of(it));
            classes.any(|class| class.unit.as_ref() == Some(unit))
        };
        let test = |unit| match is_optional(unit) {
            true => format!("(CCRS_MOVES_{unit} || defined(CCRS_LACKS_{unit}))"),
            false => format!("CCRS_MOVES_{unit}"),
        };
        let all_move: Vec<_> = units.iter().map(test).chain(unhindered).collect();
        guarded(&all_move, &format!("    possible |= CCRS_CORRECT_{name};\n"))
    });
    let extras = join(&engine.extras_need, " && ", |unit| format!("TEST({unit})"));
    format!(
        "#pragma once\n\n#include \"base/ccConfig.h\"\n#include \"cocos_rs.h\"\n#include \"compiler_choices.h\"\n\n\
         #define CCRS_EXTRAS_NEED(TEST) ({extras})\n\nnamespace ccrs_adapter {{\n\n\
         inline Profile engineProfile() {{\n    Profile profile = {{}};\n{settings}    return profile;\n}}\n\n\
         inline uint32_t possibleCorrections() {{\n    uint32_t possible = 0;\n{corrections}    return possible;\n}}\n\n\
         }}  // namespace ccrs_adapter\n"
    )
}
