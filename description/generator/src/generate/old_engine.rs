//! Turns the description into that of 2.x, which differs in too much for conditions in one adapter.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Table;

use super::Result;
use super::class::Class;
use super::cpp::Condition;
use super::description::{Description, Quirk};

/// `2.x.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OldEngine {
    release: String,
    has: Vec<String>,
    lacks: Vec<String>,
    pub snippet: BTreeMap<String, String>,
    adds: Table,
    paths: BTreeMap<String, String>,
    names: BTreeMap<String, BTreeMap<String, String>>,
}

impl OldEngine {
    /// `engine` has been read with this one's snippets.
    pub fn reshape(self, mut engine: Description) -> Result<Description> {
        let release = engine.releases.iter().find(|it| it.name == self.release);
        let mut has = [&release.ok_or(format!("there is no release {}", self.release))?.has[..], &self.has].concat();
        let changes = Quirk { name: "2.x".into(), lacks: self.lacks, adds: self.adds, ..Quirk::default() };
        engine.apply(&changes)?;
        has.push(changes.name);

        engine.files.retain(|file| self.paths.contains_key(&file.path));
        engine.files.iter_mut().for_each(|file| file.old_path = self.paths[&file.path].clone());
        // Only patches and the engine's macros are left open.
        let settle = |when: &mut Vec<Condition>| {
            let is_open = |it: &Condition| it.is_patch || it.engine_macro.is_some();
            let holds = when.iter().all(|it| is_open(it) || has.contains(&it.quirk) == it.holds);
            when.retain(is_open);
            holds
        };
        engine.classes.retain_mut(|class| self.paths.contains_key(&class.file) && settle(&mut class.when));
        for class in &mut engine.classes {
            class.functions.retain_mut(|it| settle(&mut it.when));
            class.creators.retain_mut(|it| settle(&mut it.when));
            class.runs.retain_mut(|it| settle(&mut it.when));
            class.runs.iter_mut().for_each(|run| run.fields.retain_mut(|it| settle(&mut it.when)));
            class.runs.retain(|run| !run.fields.is_empty());
        }
        let mut renamed = BTreeMap::<String, BTreeMap<String, String>>::new();
        for class in &mut engine.classes {
            let mut names = class.entry.base.as_ref().and_then(|base| renamed.get(base)).cloned().unwrap_or_default();
            names.extend(rename_fields(class, self.names.get(&class.name).unwrap_or(&BTreeMap::new())));
            rename_in_code(class, &names);
            renamed.insert(class.name.clone(), names);
        }
        engine.old_quirks = has;
        Ok(engine)
    }
}

/// Gives the new name of each field by its old one.
fn rename_fields(class: &mut Class, listed: &BTreeMap<String, String>) -> BTreeMap<String, String> {
    let mut names = BTreeMap::new();
    for field in class.runs.iter_mut().flat_map(|run| &mut run.fields) {
        for declarator in std::mem::take(&mut field.declarators) {
            let (name, length) = declarator.split_at(declarator.find('[').unwrap_or(declarator.len()));
            let new = listed.get(name).cloned().unwrap_or_else(|| prefixed(&field.cpp_type, &name[1..]));
            if new.contains(' ') {
                // A vector that is a float for each axis.
                field.cpp_type = "float".into();
            }
            field.declarators.extend(new.split(' ').map(|part| format!("{part}{length}")));
            names.insert(name.to_owned(), new);
        }
    }
    names
}

fn prefixed(cpp_type: &str, name: &str) -> String {
    let letter = match cpp_type {
        "float" => 'f',
        "bool" => 'b',
        "int" => 'n',
        "unsigned" => 'u',
        _ if cpp_type.ends_with('*') => 'p',
        _ => return format!("m_{name}"),
    };
    format!("m_{letter}{}{}", name[..1].to_uppercase(), &name[1..])
}

fn rename_in_code(class: &mut Class, names: &BTreeMap<String, String>) {
    let is_sign = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_';
    let bodies = class.functions.iter_mut().map(|it| &mut it.body);
    for code in bodies.chain(class.creators.iter_mut().flat_map(|it| &mut it.made_by)) {
        let words = code.split_inclusive(is_sign).map(|piece| piece.split_at(piece.trim_end_matches(is_sign).len()));
        *code = words.flat_map(|(word, sign)| [names.get(word).map_or(word, String::as_str), sign]).collect();
    }
    for function in class.functions.iter_mut().filter(|it| it.name.trim_start_matches('~') == class.name) {
        // An alias names the class, but no constructor and no destructor.
        function.defined_as = function.name.replace(&class.name, &format!("CC{}", class.name));
    }
}
