//! Reads the files of `description/calls/`, whose keys `description/README.md` explains.

use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::super::{Result, camel_case};
use super::signature::{Parameter, Signature};

/// One file.
pub struct Topic {
    pub name: String,
    pub includes: Vec<String>,
    pub requires: Vec<Rule>,
    pub prelude: String,
    pub classes: Vec<(String, Class)>,
    pub enums: Vec<Enum>,
    pub records: Vec<Record>,
    pub groups: Vec<Group>,
}

/// A condition, and what an error says if it does not hold.
pub type Rule = (String, String);

/// What stands behind a call on a stage.
#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum OnStage {
    /// The `StageHost`'s method of the same name.
    Host,
    /// The API's own method, whose name ends in `_on_stage`.
    Api,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub doc: String,
    pub cpp: Option<String>,
    pub base: Option<String>,
    pub find: Option<String>,
    pub what: Option<String>,
    pub stage: Option<OnStage>,
}

pub struct Enum {
    pub name: String,
    pub doc: String,
    pub cpp: String,
    pub values: Vec<(String, String)>,
}

pub struct Record {
    pub name: String,
    pub doc: String,
    pub cpp: String,
    /// How C++ makes one, if Rust passes it and does not get it.
    pub new: Option<String>,
    pub fields: Vec<(Parameter, Entry)>,
}

pub struct Group {
    pub on: String,
    pub doc: Option<String>,
    /// For a method of every node, the class that the node must have, and its name in an error.
    pub class: Option<(String, String)>,
    pub stage: Option<OnStage>,
    pub calls: Vec<Call>,
}

pub struct Call {
    pub signature: Signature,
    pub entry: Entry,
    pub checks: Vec<Rule>,
    pub needs: Vec<Rule>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Entry {
    pub cpp: String,
    pub doc: Option<String>,
    pub files: Vec<String>,
    pub pictures: Vec<String>,
    pub adopts: Vec<String>,
    pub fails: Option<String>,
    checks: Table,
    needs: Table,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenTopic {
    includes: Vec<String>,
    requires: Table,
    prelude: String,
    classes: Table,
    enums: Table,
    records: Table,
    groups: Vec<WrittenGroup>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenType {
    doc: String,
    cpp: Option<String>,
    new: Option<String>,
    values: Table,
    fields: Table,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenGroup {
    on: String,
    doc: Option<String>,
    class: Option<String>,
    what: Option<String>,
    stage: Option<OnStage>,
    fails: Option<String>,
    checks: Table,
    needs: Table,
    calls: Table,
    properties: Table,
}

/// A table's entries in the order in which they are written.
fn listed<T: DeserializeOwned>(table: &Table) -> Result<Vec<(String, T)>> {
    let read = |(key, value): (&String, &Value)| {
        Ok((key.clone(), value.clone().try_into().map_err(|error| format!("{key}: {error}"))?))
    };
    table.iter().map(read).collect()
}

impl Topic {
    pub fn read_all(folder: &Path) -> Result<Vec<Self>> {
        let listing = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        let mut paths: Vec<_> = listing.flatten().map(|file| file.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|it| it == "toml"));
        paths.sort();
        paths.iter().map(|path| Self::read(path).map_err(|error| format!("{}: {error}", path.display()))).collect()
    }

    fn read(path: &Path) -> Result<Self> {
        let text = fs::read_to_string(path).map_err(|error| error.to_string())?;
        let written: WrittenTopic = toml::from_str(&text).map_err(|error| error.to_string())?;
        let classes = listed::<Class>(&written.classes)?;
        let enums = listed::<WrittenType>(&written.enums)?.into_iter().map(|(name, it)| {
            Ok(Enum { cpp: it.cpp.unwrap_or(name.clone()), name, doc: it.doc, values: listed(&it.values)? })
        });
        let records = listed::<WrittenType>(&written.records)?.into_iter().map(|(name, it)| {
            let field =
                |(key, entry): (String, Entry)| Ok((Parameter::parse(&key).ok_or(key + " has no type")?, entry));
            let fields = listed(&it.fields)?.into_iter().map(field).collect::<Result<_>>()?;
            Ok(Record { cpp: it.cpp.unwrap_or(name.clone()), name, doc: it.doc, new: it.new, fields })
        });
        let casts = classes.iter().map(|(name, class)| WrittenGroup::cast(name, class));
        Ok(Self {
            name: path.file_stem().unwrap_or_default().to_string_lossy().into(),
            includes: written.includes,
            requires: listed(&written.requires)?,
            prelude: written.prelude,
            enums: enums.collect::<Result<_>>()?,
            records: records.collect::<Result<_>>()?,
            groups: casts.chain(written.groups).map(WrittenGroup::read).collect::<Result<_>>()?,
            classes,
        })
    }
}

impl WrittenGroup {
    /// The call behind a class's `of`, which only finds its object.
    fn cast(name: &str, class: &Class) -> Self {
        let calls = Table::from_iter([("check() -> Result<()>".into(), "static_cast<void>(self)".into())]);
        Self { on: name.into(), stage: class.stage, calls, ..Self::default() }
    }

    fn read(mut self) -> Result<Group> {
        for (name, kind) in listed::<String>(&self.properties)? {
            let (verb, bare) = name.strip_prefix("is_").map_or(("get", &*name), |bare| ("is", bare));
            let (camel, taken) = (camel_case(bare), if kind == "String" { "&str" } else { &kind });
            self.calls.insert(format!("{name}() -> {kind}"), format!("self->{verb}{camel}()").into());
            self.calls.insert(format!("set_{bare}(value: {taken})"), format!("self->set{camel}(value)").into());
        }
        let call = |(key, value): (&String, &Value)| {
            let mut entry = match value.as_str() {
                Some(cpp) => Entry { cpp: cpp.into(), ..Entry::default() },
                None => value.clone().try_into().map_err(|error| format!("{key}: {error}"))?,
            };
            entry.fails = entry.fails.or(self.fails.clone());
            let signature = Signature::parse(key).ok_or(format!("{key} is no signature"))?;
            let mut named = entry.files.iter().chain(&entry.pictures).chain(&entry.adopts);
            if let Some(name) = named.find(|&name| signature.parameters.iter().all(|it| it.name != *name)) {
                return Err(format!("{key} has no parameter {name}"));
            }
            let checks = [listed(&self.checks)?, listed(&entry.checks)?].concat();
            let needs = [listed(&self.needs)?, listed(&entry.needs)?].concat();
            Ok(Call { signature, entry, checks, needs })
        };
        let calls = self.calls.iter().map(call).collect::<Result<_>>()?;
        let class = self.class.map(|class| (class.clone(), self.what.unwrap_or(format!("a {class}"))));
        Ok(Group { on: self.on, doc: self.doc, class, stage: self.stage, calls })
    }
}

pub fn find_class<'a>(topics: &'a [Topic], name: &str) -> Option<&'a Class> {
    topics.iter().flat_map(|topic| &topic.classes).find(|(own, _)| own == name).map(|(_, class)| class)
}
