//! Reads the description's files, and lays the dialects over the classes.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::Result;
use super::class::{Class, Entry};
use super::cpp::Condition;
use super::old_engine::OldEngine;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Index {
    files: Vec<String>,
    dialects: Vec<String>,
    extras_need: Vec<String>,
    corrections: Table,
}

/// One of the engine's source files, with its header.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct File {
    pub path: String,
    /// Its path in 2.x, in the description of that.
    #[serde(skip)]
    pub old_path: String,
    pub includes: Vec<String>,
    pub namespaces: Vec<String>,
    pub is_optional: bool,
    pub standin: Option<Standin>,
    snippet: BTreeMap<String, String>,
    template: BTreeMap<String, Table>,
    class: Table,
}

impl File {
    pub fn stem(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or(&self.path)
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Standin {
    pub includes: Vec<String>,
    pub before: String,
    pub after: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Dialect {
    release: Table,
    quirk: Table,
}

/// A way in which engines differ.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Quirk {
    pub name: String,
    pub doc: String,
    pub shown_by: Vec<String>,
    pub r#macro: Option<String>,
    pub measured_by: Option<String>,
    pub adapter_only: bool,
    pub lacks: Vec<String>,
    pub adds: Table,
    pub moves_creators: Vec<String>,
    pub turns_off: Vec<String>,
}

impl Quirk {
    /// A patched function is still declared, and an engine has it.
    pub fn is_patch(&self) -> bool {
        self.shown_by.iter().any(|sign| sign.ends_with(" is patched"))
    }

    pub fn changes_members(&self) -> bool {
        !self.is_patch() && (!self.lacks.is_empty() || !self.adds.is_empty())
    }

    pub fn condition(&self, holds: bool) -> Condition {
        Condition { quirk: self.name.clone(), engine_macro: self.r#macro.clone(), holds, is_patch: self.is_patch() }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Release {
    pub name: String,
    pub has: Vec<String>,
    like: Option<String>,
    lacks: Vec<String>,
}

impl Release {
    /// Its `COCOS2D_VERSION`, in which each part's digits are read as hexadecimal. axmol says that it is 4.0.
    pub fn version(&self) -> String {
        let numbers =
            if self.name.starts_with("axmol") { "4.0" } else { self.name.split('-').next().unwrap_or_default() };
        numbers.split('.').chain(["0"]).take(3).fold("0x00".into(), |all, part| format!("{all}{part:0>2}"))
    }

    /// `3.17.2` as `3_17_2`.
    pub fn identifier(&self) -> String {
        self.name.to_uppercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "_")
    }
}

#[derive(Default)]
pub struct Description {
    pub files: Vec<File>,
    /// Each after its base.
    pub classes: Vec<Class>,
    pub quirks: Vec<Quirk>,
    pub releases: Vec<Release>,
    pub corrections: Vec<(String, Vec<String>)>,
    pub extras_need: Vec<String>,
    /// In the description of 2.x, the quirks that it has.
    pub old_quirks: Vec<String>,
    snippets: BTreeMap<String, String>,
    templates: BTreeMap<String, Table>,
}

impl Description {
    pub fn read_2x(folder: &Path) -> Result<Self> {
        let old: OldEngine = parse(&folder.join("2.x.toml"))?;
        let engine = Self::read(folder, old.snippet.clone())?;
        old.reshape(engine).map_err(|error| format!("2.x.toml: {error}"))
    }

    /// `snippets` take the place of those that the files have.
    pub fn read(folder: &Path, snippets: BTreeMap<String, String>) -> Result<Self> {
        let index: Index = parse(&folder.join("engine.toml"))?;
        let mut all = Self {
            corrections: entries(index.corrections)?,
            extras_need: index.extras_need,
            snippets,
            ..Self::default()
        };
        for name in index.files {
            all.add_file(parse(&folder.join(format!("files/{name}.toml")))?)
                .map_err(|error| format!("{name}.toml: {error}"))?;
        }
        for name in index.dialects {
            let dialect = parse(&folder.join(format!("dialects/{name}.toml")))?;
            all.add_dialect(dialect).map_err(|error| format!("{name}.toml: {error}"))?;
        }
        all.check_names()?;
        Ok(all)
    }

    fn add_file(&mut self, mut file: File) -> Result<()> {
        file.snippet.append(&mut self.snippets);
        self.snippets.append(&mut file.snippet);
        self.templates.append(&mut file.template);
        for (name, table) in entries(std::mem::take(&mut file.class))? {
            for (name, entry) in self.expand(&name, table)? {
                let class = Class::new(&name, &file.path, entry, &self.classes, &self.snippets);
                self.classes.push(class.map_err(|error| format!("{name}: {error}"))?);
            }
        }
        self.files.push(file);
        Ok(())
    }

    /// The classes that one table stands for, with its `like` and its `each` worked in.
    fn expand(&self, name: &str, own: Table) -> Result<Vec<(String, Entry)>> {
        let mut table = match own.get("like").and_then(Value::as_str) {
            Some(like) => self.templates.get(like).ok_or(format!("{name}: there is no template {like}"))?.clone(),
            None => Table::new(),
        };
        table.extend(own.into_iter().filter(|(key, _)| key != "like"));
        let members: Vec<(String, String)> = match table.remove("each") {
            Some(Value::Table(each)) => entries(each)?,
            _ => vec![(name.to_owned(), String::new())],
        };
        let mut all = Vec::new();
        for (name, value) in members {
            for way in ways(&name) {
                let (name, mut table) = (name.replace('*', way), Value::Table(table.clone()));
                substitute(&mut table, &|text| {
                    text.replace("{class}", &name).replace("{each}", &value.replace('*', way))
                });
                let entry = table.try_into().map_err(|error| format!("{name}: {error}"))?;
                all.push((name, entry));
            }
        }
        Ok(all)
    }

    /// Puts what a quirk lacks and adds under its condition.
    pub fn apply(&mut self, quirk: &Quirk) -> Result<()> {
        for lacked in quirk.lacks.iter().flat_map(|name| ways(name).iter().map(|way| name.replace('*', way))) {
            let (name, member) = lacked.split_once("::").unwrap_or((&lacked, ""));
            let class = self.classes.iter_mut().find(|class| class.key() == name);
            if !class.is_some_and(|class| class.restrict(member, &quirk.condition(false))) {
                return Err(format!("there is no {lacked}"));
            }
        }
        for (name, table) in entries(quirk.adds.clone())? {
            for (name, entry) in self.expand(&name, table)? {
                let class = self.classes.iter_mut().find(|class| class.key() == name);
                let class = class.ok_or(format!("there is no class {name}"))?;
                class.add(&entry, &[quirk.condition(true)], &self.snippets)?;
            }
        }
        for name in &quirk.moves_creators {
            let class = self.classes.iter_mut().find(|class| class.name == *name);
            class.ok_or(format!("there is no class {name}"))?.move_creators(&[quirk.condition(true)])?;
        }
        Ok(())
    }

    fn add_dialect(&mut self, dialect: Dialect) -> Result<()> {
        for (name, quirk) in entries(dialect.quirk)? {
            let quirk = Quirk { name, ..quirk };
            self.apply(&quirk)?;
            self.quirks.push(quirk);
        }
        for (name, release) in entries(dialect.release)? {
            let mut release = Release { name, ..release };
            if let Some(like) = &release.like {
                let like =
                    self.releases.iter().find(|it| it.name == *like).ok_or(format!("there is no release {like}"))?;
                release.has.extend(like.has.iter().filter(|name| !release.lacks.contains(name)).cloned());
            }
            self.releases.push(release);
        }
        Ok(())
    }

    fn check_names(&self) -> Result<()> {
        let needs = self.classes.iter().flat_map(|class| class.entry.needs.iter().chain(&class.entry.read_by));
        let mut units = needs.chain(self.corrections.iter().flat_map(|(_, units)| units)).chain(&self.extras_need);
        if let Some(unknown) = units.find(|unit| !self.units().contains(&unit.as_str())) {
            return Err(format!("there is no unit {unknown}"));
        }
        let mut quirks = self.releases.iter().flat_map(|release| release.has.iter().chain(&release.lacks));
        match quirks.find(|name| !self.quirks.iter().any(|quirk| quirk.name == **name)) {
            Some(unknown) => Err(format!("there is no quirk {unknown}")),
            None => Ok(()),
        }
    }

    pub fn units(&self) -> Vec<&str> {
        let mut units = Vec::new();
        for unit in self.classes.iter().filter_map(|class| class.unit.as_deref()) {
            if !units.contains(&unit) {
                units.push(unit);
            }
        }
        units
    }

    /// The files that every engine has and compiles.
    pub fn required_files(&self) -> impl Iterator<Item = &File> {
        self.files.iter().filter(|file| !file.is_optional)
    }

    pub fn classes_of<'a>(&'a self, file: &'a File) -> impl Iterator<Item = &'a Class> + Clone {
        self.classes.iter().filter(|class| class.file == file.path)
    }

    /// The class, and then its bases.
    pub fn lineage<'a>(&'a self, class: &'a Class) -> impl Iterator<Item = &'a Class> {
        let base = |class: &&Class| self.classes.iter().find(|base| Some(&base.name) == class.entry.base.as_ref());
        std::iter::successors(Some(class), base)
    }

    pub fn derives(&self, class: &Class, base: &str) -> bool {
        self.lineage(class).any(|it| it.name == base)
    }
}

/// What a `*` in a name stands for.
fn ways(name: &str) -> &'static [&'static str] {
    if name.contains('*') { &["In", "Out", "InOut"] } else { &[""] }
}

fn parse<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    toml::from_str(&text.replace('\r', "")).map_err(|error| format!("{}: {error}", path.display()))
}

/// A table's entries, in their order.
pub fn entries<T: DeserializeOwned>(table: Table) -> Result<Vec<(String, T)>> {
    let entry =
        |(key, value): (String, Value)| Ok((key.clone(), value.try_into().map_err(|error| format!("{key}: {error}"))?));
    table.into_iter().map(entry).collect()
}

fn substitute(value: &mut Value, change: &dyn Fn(&str) -> String) {
    match value {
        Value::String(text) => *text = change(text),
        Value::Array(values) => values.iter_mut().for_each(|value| substitute(value, change)),
        Value::Table(table) => table.iter_mut().for_each(|(_, value)| substitute(value, change)),
        _ => {}
    }
}
