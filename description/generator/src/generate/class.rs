//! One class: its entry in the description, and the functions, creators and fields that follow from it.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Table;

use super::cpp::{Condition, Function, Signature};
use super::fields::Run;
use super::{Result, each, join};

/// `description/README.md` explains each key.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Entry {
    pub base: Option<String>,
    pub mixins: Vec<String>,
    pub namespace: Option<String>,
    pub declared_elsewhere: bool,
    part_of: Option<String>,

    unit: Option<String>,
    pub needs: Vec<String>,
    pub reads: Vec<String>,
    pub expands: Vec<String>,
    pub moves_whole: bool,
    pub is_partial: bool,

    pub module: Option<String>,
    kind: Option<String>,
    pub curve: Option<String>,
    pub subclasses: Option<Subclasses>,
    is_base: bool,

    overrides: String,
    reverse_gives: Option<String>,
    functions: Vec<String>,
    free_functions: Vec<String>,
    init: Vec<String>,
    pub keeps: BTreeMap<String, String>,
    create: Option<Vec<String>>,
    moves_create: bool,
    made_by: Option<String>,
    pub made_for: Vec<String>,
    pub always_made: bool,

    fields: Table,
    pub private_fields: bool,
    pub always_placed: bool,
    pub read_by: Vec<String>,
    pub children: Option<String>,
    pub arena: Option<String>,
    pub batched: Vec<String>,

    pub zeroed: bool,
    pub stays: String,
}

/// The kind of a class's descendants that are not built in.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Subclasses {
    pub kind: String,
    pub module: String,
}

/// A static function that makes and initialises an object.
pub struct Creator {
    pub signature: Signature,
    /// The call of the init function, if the class has one.
    pub init_call: Option<String>,
    /// What the adapter evaluates in place of calling the creator.
    pub made_by: Option<String>,
    pub when: Vec<Condition>,
}

impl Creator {
    fn definition(&self, class: &str) -> Option<String> {
        let (head, call) = (self.signature.text(), self.init_call.as_ref()?);
        Some(format!(
            "static {class}* {head} {{ auto made = new (std::nothrow) {class}(); \
             return adapter::pooledIf(made && made->{call}, made); }}"
        ))
    }
}

#[derive(Default)]
pub struct Class {
    pub name: String,
    pub file: String,
    pub unit: Option<String>,
    /// The `Kind` whose functions it uses.
    pub kind: Option<String>,
    pub entry: Entry,
    pub functions: Vec<Function>,
    pub creators: Vec<Creator>,
    pub runs: Vec<Run>,
    pub when: Vec<Condition>,
    /// The name of its init function, or of its base's.
    init: Option<String>,
}

impl Class {
    pub fn new(
        name: &str,
        file: &str,
        entry: Entry,
        earlier: &[Self],
        snippets: &BTreeMap<String, String>,
    ) -> Result<Self> {
        let base =
            |base: &String| earlier.iter().find(|class| class.name == *base).ok_or(format!("{base} must come first"));
        let mut class = Self {
            name: entry.part_of.clone().unwrap_or(name.to_owned()),
            file: file.to_owned(),
            unit: Some(entry.unit.clone().unwrap_or(name.to_owned())).filter(|unit| !unit.is_empty()),
            kind: entry.kind.clone().or(entry.module.as_ref().map(|_| name.to_owned())),
            init: entry.base.as_ref().map(base).transpose()?.and_then(|base| base.init.clone()),
            entry: entry.clone(),
            ..Self::default()
        };
        class.add(&entry, &[], snippets)?;
        Ok(class)
    }

    /// The name of its table.
    pub fn key(&self) -> &str {
        self.entry.part_of.as_ref().and(self.unit.as_ref()).unwrap_or(&self.name)
    }

    /// Whether objects of exactly this class are stepped in Rust.
    pub fn is_built_in(&self) -> bool {
        self.kind.is_some() && !self.is_base() && !self.entry.declared_elsewhere
    }

    fn is_base(&self) -> bool {
        self.entry.is_base || self.entry.subclasses.is_some()
    }

    /// The C++ expression for its `Class`.
    pub fn identity(&self) -> String {
        let (kind, curve) = (self.kind.as_deref().unwrap_or_default(), self.entry.curve.as_deref());
        curve.map_or(format!("CCRS_CLASS({kind})"), |curve| format!("CCRS_CURVED({kind}, {curve})"))
    }

    pub fn defines(&self, function: &str) -> bool {
        self.functions.iter().any(|it| it.name == function)
    }

    /// Takes in the members of its own entry, or those that a dialect adds.
    pub fn add(&mut self, entry: &Entry, when: &[Condition], snippets: &BTreeMap<String, String>) -> Result<()> {
        let mut texts = entry.functions.clone();
        for name in entry.overrides.split_whitespace().chain(entry.children.as_ref().map(|_| "destructor")) {
            texts.push(snippets.get(name).ok_or(format!("there is no snippet {name}"))?.clone());
        }
        let inits = entry.init.iter().map(|text| Signature::parse(text)).collect::<Result<Vec<_>>>()?;
        texts.extend(inits.iter().map(|init| self.forward_of(init)));
        self.init = inits.last().map(|init| init.name.clone()).or(self.init.take());

        let mut signatures = match &entry.create {
            Some(texts) => texts.iter().map(|text| Signature::parse(text)).collect::<Result<_>>()?,
            None if self.is_base() => Vec::new(),
            None => inits.iter().map(|init| Signature::new("create", init.parameters.clone())).collect(),
        };
        if signatures.is_empty() && entry.made_by.is_some() {
            signatures.push(Signature::new("", Vec::new()));
        }
        for signature in signatures {
            let init_call = self.init.as_ref().map(|init| format!("{init}({})", signature.passes.join(", ")));
            let creator = Creator { signature, init_call, made_by: entry.made_by.clone(), when: when.to_vec() };
            texts.extend(creator.definition(&self.name).filter(|_| entry.moves_create));
            self.creators.push(creator);
        }

        let members = texts.iter().map(|text| (text, false));
        for (text, is_free) in members.chain(entry.free_functions.iter().map(|text| (text, true))) {
            let text = text
                .replace("{class}", &self.name)
                .replace("{style}", self.name.trim_start_matches("Transition"))
                .replace("{reverse_gives}", self.entry.reverse_gives.as_ref().unwrap_or(&self.name))
                .replace("own_class", &self.identity());
            self.functions.push(Function::parse(&text, is_free, when)?);
        }
        for (name, value) in &entry.fields {
            self.runs.push(Run::parse(name, value, entry.private_fields, when)?);
        }
        Ok(())
    }

    /// Has the adapter define the creators, which otherwise stay the engine's.
    pub fn move_creators(&mut self, when: &[Condition]) -> Result<()> {
        for text in self.creators.iter().filter_map(|it| it.definition(&self.name)) {
            self.functions.push(Function::parse(&text, false, when)?);
        }
        Ok(())
    }

    /// An init function, which stores what Rust cannot and passes on the rest.
    fn forward_of(&self, init: &Signature) -> String {
        let keeps = &self.entry.keeps;
        let stores =
            each(keeps, |(name, how)| if how.contains('(') { format!("{how}; ") } else { format!("{how} = {name}; ") });
        let passed = init.passes.iter().filter(|name| !keeps.contains_key(*name));
        let passed =
            join(
                passed,
                ", ",
                |name| if name == "duration" { "adapter::Seconds{duration}".into() } else { name.clone() },
            );
        format!("bool {} {{ {stores}return adapter::initialise(self, own_class, {passed}); }}", init.text())
    }

    /// Puts the functions and fields of a name under a condition, or with no name the class. False if there are none.
    pub fn restrict(&mut self, member: &str, condition: &Condition) -> bool {
        // Only the last field of a run can be lacking, since the others would move.
        let mut last_fields = self.runs.iter_mut().filter_map(|run| run.fields.last_mut());
        if let Some(field) = last_fields.find(|field| field.declarators == [member]) {
            field.when.push(condition.clone());
            return true;
        }
        let functions = self.functions.iter_mut().map(|it| (it.name.as_str(), &mut it.when));
        let creators = self.creators.iter_mut().map(|it| (it.signature.name.as_str(), &mut it.when));
        let runs = self.runs.iter_mut().map(|it| (it.name.as_str(), &mut it.when));
        let all = functions.chain(creators).chain(runs).chain([("", &mut self.when)]);
        all.filter(|(name, _)| *name == member).map(|(_, when)| when.push(condition.clone())).count() > 0
    }
}
