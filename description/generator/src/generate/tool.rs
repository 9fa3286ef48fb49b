//! The tool's files, units, quirks and corrections.

use super::class::Class;
use super::description::Description;
use super::{each, join};

pub fn files(engine: &Description, old: &Description) -> Vec<(String, String)> {
    let files: Vec<_> = engine.required_files().map(|file| &file.path).collect();
    let optional: Vec<_> = engine.files.iter().filter(|file| file.is_optional).map(|file| &file.path).collect();
    let units = each(engine.units(), |name| unit(engine, name, ""));
    let old_units = each(old.units(), |name| unit(old, name, "CC"));
    let old_files: Vec<_> = old.files.iter().map(|file| (&file.path, &file.old_path)).collect();
    let quirks = each(engine.quirks.iter().filter(|it| !it.shown_by.is_empty()), |it| {
        format!(
            "    Quirk {{ name: {:?}, shown_by: &{:?}, is_in_2x: {}, changes_members: {}, turns_off: &{:?} }},\n",
            it.name,
            it.shown_by,
            old.old_quirks.contains(&it.name),
            it.changes_members(),
            it.turns_off
        )
    });
    let corrections = each(&engine.corrections, |(name, units)| format!("    ({name:?}, &{units:?}),\n"));
    let text = format!(
        "\nuse super::{{Quirk, Unit}};\n\n/// Each path is under `cocos/`, and has no extension.\npub const FILES: &[&str] = &{files:?};\n\n\
         /// Those of cocostudio, which an engine may lack or not compile.\npub const OPTIONAL_FILES: &[&str] = &{optional:?};\n\npub const UNITS: &[Unit] = &[\n{units}];\n\n\
         /// The files that 2.x has, each with its path under `cocos2dx/`.\npub const FILES_OF_2X: &[(&str, &str)] = &{old_files:?};\n\n\
         pub const UNITS_OF_2X: &[Unit] = &[\n{old_units}];\n\n\
         pub const QUIRKS: &[Quirk] = &[\n{quirks}];\n\npub const CORRECTIONS: &[(&str, &[&str])] = &[\n{corrections}];\n\n\
         pub const EXTRAS_NEED: &[&str] = &{:?};\n",
        engine.extras_need
    );
    vec![("src/bin/cocos-rs/catalog/generated.rs".to_owned(), text)]
}

/// `prefix` begins the name of each class.
fn unit(engine: &Description, name: &str, prefix: &str) -> String {
    let classes: Vec<_> = engine.classes.iter().filter(|class| class.unit.as_deref() == Some(name)).collect();
    let gather = |names: fn(&Class) -> &Vec<String>| classes.iter().flat_map(|class| names(class)).collect::<Vec<_>>();
    let prefixed = |name: &String| format!("{prefix}{name}");
    let names: Vec<_> =
        classes.iter().filter(|class| class.entry.namespace.is_none()).map(|class| prefixed(&class.name)).collect();
    // Rust's version of a class would bypass a base that has stayed.
    let base = engine.lineage(classes[0]).nth(1).and_then(|base| base.unit.as_ref());
    let mut needs: Vec<_> = base.into_iter().chain(gather(|class| &class.entry.needs)).collect();
    needs.retain(|need| engine.units().contains(&need.as_str()));

    let (mut moves, moves_whole) = (Vec::new(), classes[0].entry.moves_whole);
    for class in classes.iter().filter(|_| !moves_whole) {
        for function in &class.functions {
            let name = if function.is_free {
                function.name.clone()
            } else {
                format!("{prefix}{}::{}", class.name, function.defined_as)
            };
            let detected = class.when.iter().chain(&function.when).filter(|it| it.engine_macro.is_none());
            let when: Vec<_> = detected.map(|it| (&it.quirk, it.holds)).collect();
            moves.push(format!("({name:?}, &{when:?})"));
        }
    }
    moves.dedup();
    let (file, is_partial) = (&classes[0].file, classes[0].entry.is_partial);
    format!(
        "    Unit {{\n        name: {name:?}, file: {file:?}, moves_whole: {moves_whole}, is_partial: {is_partial},\n        \
         classes: &{names:?},\n        reads: &{:?}, needs: &{needs:?}, expands: &{:?},\n        moves: &[{}],\n    }},\n",
        gather(|class| &class.entry.reads).into_iter().map(prefixed).collect::<Vec<_>>(),
        gather(|class| &class.entry.expands),
        join(moves, ", ", |it| it)
    )
}
