//! The units that can move to Rust, as `adapter/units.toml` lists them.

use toml::{Table, Value};

use crate::item::{Item, Role};

pub struct Unit {
    pub name: String,
    /// The path under `cocos/`, without an extension.
    pub file: String,
    pub classes: Vec<String>,
    pub reads: Vec<String>,
    pub needs: Vec<String>,
    moves: Vec<String>,
    expands: Vec<String>,
}

impl Unit {
    fn new(file: &str, entry: &Value) -> Self {
        let strings = |key| list(entry, key).iter().map(text).collect();
        let name = text(&entry["name"]);
        Self {
            file: file.to_owned(),
            classes: if entry.get("classes").is_some() { strings("classes") } else { vec![name.clone()] },
            reads: strings("reads"),
            needs: strings("needs"),
            moves: strings("moves"),
            expands: strings("expands"),
            name,
        }
    }

    /// Whether the item stands in the unit's header or source file.
    pub fn shares_file_with(&self, item: &Item) -> bool {
        item.file.rsplit_once('.').is_some_and(|(stem, _)| stem == self.file)
    }

    pub fn has_class(&self, class: &str) -> bool {
        self.classes.iter().any(|own| own == class)
    }

    /// Whether every function moves, so that the fields no longer hold what the engine put there.
    pub fn moves_whole(&self) -> bool {
        self.moves.iter().any(|name| name == "*")
    }

    /// Whether the item defines or declares something that the adapter defines.
    pub fn lists(&self, item: &Item) -> bool {
        let is_free = item.class.is_empty();
        match item.role {
            _ if !self.shares_file_with(item) => false,
            Role::Expansion => is_free && self.expands.contains(&item.tokens[0].text),
            Role::Function | Role::Declaration if is_free => {
                (self.classes.is_empty() && self.moves_whole()) || self.moves.contains(&format!("::{}", item.name))
            }
            Role::Function | Role::Declaration => {
                self.has_class(item.class) && (self.moves_whole() || self.moves.contains(&item.member_name()))
            }
            _ => false,
        }
    }
}

pub struct Catalog {
    pub files: Vec<String>,
    pub units: Vec<Unit>,
}

impl Catalog {
    pub fn load() -> Self {
        let table: Table = include_str!("../../../adapter/units.toml").parse().expect("units.toml is TOML");
        let mut catalog = Self { files: Vec::new(), units: Vec::new() };
        for file in list(&Value::Table(table), "file") {
            let path = text(&file["path"]);
            catalog.units.extend(list(file, "units").iter().map(|entry| Unit::new(&path, entry)));
            catalog.files.push(path);
        }
        catalog
    }
}

fn list<'a>(entry: &'a Value, key: &str) -> &'a [Value] {
    entry.get(key).map_or(&[], |value| value.as_array().expect("units.toml has a list here"))
}

fn text(value: &Value) -> String {
    value.as_str().expect("units.toml has a string here").to_owned()
}
