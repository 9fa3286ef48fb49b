//! The stand-in engine's declarations of the classes, and the configuration that the tool would write for it.

use super::class::Class;
use super::cpp::{guarded, includes, tests};
use super::description::{Description, Quirk, Standin};
use super::{each, join};

pub fn files(engine: &Description) -> Vec<(String, String)> {
    let headers: Vec<_> = engine.required_files().map(|it| format!("{}.h", it.path)).collect();
    let sources: Vec<_> = engine.files.iter().map(|it| format!("{}.cpp", it.path)).collect();
    let mut files = vec![
        ("described.h".to_owned(), format!("#pragma once\n\n{}", includes(&headers))),
        ("described.inl".to_owned(), includes(&sources)),
        ("base/release.h".to_owned(), release(engine)),
        ("ccrs_config.h".to_owned(), config(engine)),
        ("ccrs_install_config.h".to_owned(), default("DEFAULT_CORRECTIONS", "CCRS_CORRECT_DEFAULT")),
    ];
    for file in &engine.files {
        let Some(Standin { includes: headers, before, after }) = &file.standin else { continue };
        let classes = each(engine.classes_of(file).filter(|class| !class.entry.declared_elsewhere), declaration);
        let headers = includes(headers);
        let text = format!(
            "#pragma once\n\n{headers}#include \"base/class_macros.h\"\n\nnamespace cocos2d {{\n{before}\n{classes}}}  // namespace cocos2d\n{after}"
        );
        files.push((format!("{}.h", file.path), text.trim_end().to_owned() + "\n"));
    }
    files.into_iter().map(|(name, text)| (format!("cpp_harness/host/{name}"), text)).collect()
}

fn declaration(class: &Class) -> String {
    let Class { name, entry, .. } = class;
    let bases = join(entry.base.iter().chain(&entry.mixins), ", ", |base| format!("public {base}"));
    let stays =
        each(entry.stays.lines(), |line| format!("{}{line}\n", if line.starts_with('#') { "" } else { "    " }));
    let constructor = if entry.zeroed || class.defines(name) { String::new() } else { format!("    {name}() {{}}\n") };
    let creators = each(class.creators.iter().filter(|it| !it.signature.name.is_empty()), |it| {
        let mut conditions = tests(&it.when, "STANDIN");
        // Where the adapter defines it, it is declared among the functions.
        for moved in class.functions.iter().filter(|function| function.name == it.signature.name) {
            if moved.when == it.when {
                return String::new();
            }
            conditions.extend(tests(&moved.when, "STANDIN").iter().map(|test| format!("!{test}")));
        }
        let is_ready = it.init_call.as_ref().map_or("true".to_owned(), |call| format!("made->{call}"));
        let body =
            format!("        {name}* made = new {name}();\n        return standin::pooledIf(made, {is_ready});\n");
        guarded(&conditions, &format!("    static {name}* {} {{\n{body}    }}\n", it.signature.text()))
    });
    let functions = |indent: &str| {
        let functions = class.functions.iter().filter(|it| it.is_free == indent.is_empty());
        each(functions, |it| guarded(&tests(&it.when, "STANDIN"), &format!("{indent}{};\n", it.declaration)))
    };
    let mut fields = each(&class.runs, |run| guarded(&tests(&run.when, "STANDIN"), &run.declarations()));
    if entry.private_fields {
        fields = format!("\nprivate:\n    friend struct standin::Unused;\n{fields}");
    } else if !fields.is_empty() {
        fields = format!("\nprotected:\n{fields}");
    }
    let (members, free) = (functions("    "), functions(""));
    let code =
        format!("class {name} : {bases} {{\npublic:\n{stays}{constructor}{creators}{members}{fields}}};\n{free}");
    guarded(&tests(&class.when, "STANDIN"), &code) + "\n"
}

fn detected(engine: &Description) -> impl Iterator<Item = &Quirk> {
    engine.quirks.iter().filter(|quirk| !quirk.shown_by.is_empty())
}

/// `-DSTANDIN_RELEASE=STANDIN_3_16` chooses a release.
fn release(engine: &Description) -> String {
    let releases = each(engine.releases.iter().zip(1..), |(it, number)| {
        format!("#define STANDIN_{} ({} << 8 | {number})\n", it.identifier(), it.version())
    });
    let quirks = each(detected(engine), |quirk| {
        let having = engine.releases.iter().filter(|release| release.has.contains(&quirk.name));
        let test = each(having, |release| format!(" || STANDIN_RELEASE == STANDIN_{}", release.identifier()));
        format!("#define STANDIN_{} (0{test})\n", quirk.name.to_uppercase())
    });
    format!(
        "#pragma once\n\n{releases}\n#ifndef STANDIN_RELEASE\n#define STANDIN_RELEASE STANDIN_4_0\n#endif\n\
         #define STANDIN_VERSION (STANDIN_RELEASE >> 8)\n\n{quirks}"
    )
}

/// A macro that the command line can override.
fn default(name: &str, value: &str) -> String {
    format!("#ifndef CCRS_{name}\n#define CCRS_{name} {value}\n#endif\n")
}

/// `-DCCRS_MOVES_Sequence=0` keeps a unit.
fn config(engine: &Description) -> String {
    let moves = each(engine.units(), |unit| default(&format!("MOVES_{unit}"), "1"));
    let quirks = each(detected(engine), |it| format!("#define CCRS_{0} STANDIN_{0}\n", it.name.to_uppercase()));
    format!("#pragma once\n\n#include \"base/ccConfig.h\"\n\n{moves}\n{quirks}")
}
