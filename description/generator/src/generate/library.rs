//! The library's kinds, dispatch, field structs and profiles.

use super::class::Class;
use super::description::Description;
use super::fields::{Run, SCRIPT_TYPE};
use super::{camel_case, each, join};

pub fn files(engine: &Description) -> Vec<(String, String)> {
    let kinds = kinds(engine);
    let files = [
        ("model/generated/kind.rs", kind(&kinds)),
        ("model/generated/state.rs", state(engine)),
        ("model/generated/profile.rs", profile(engine)),
        ("core/action/dispatch/generated.rs", dispatch(&kinds)),
        ("engine/layout/generated.rs", layout(engine)),
    ];
    files.map(|(name, text)| (format!("src/{name}"), text)).into()
}

struct Kind {
    name: String,
    /// The path of its `ActionClass`, under `core::action`.
    path: String,
    is_foreign: bool,
    is_instant: bool,
    is_interval: bool,
    is_container: bool,
    keeps_interval_step: bool,
}

/// In an order that makes each test of a kind a comparison or two.
fn kinds(engine: &Description) -> Vec<Kind> {
    let mut kinds = Vec::new();
    for class in &engine.classes {
        let (is_instant, is_interval) =
            (engine.derives(class, "ActionInstant"), engine.derives(class, "ActionInterval"));
        let kind = |name: &str, path, is_foreign, is_container, keeps_interval_step| Kind {
            name: name.to_owned(),
            path,
            is_foreign,
            is_instant,
            is_interval,
            is_container,
            keeps_interval_step,
        };
        if let Some(it) = &class.entry.subclasses {
            let structure = if it.module == "foreign" { "Foreign" } else { &it.kind };
            kinds.push(kind(&it.kind, format!("{}::{structure}", it.module), true, false, false));
        }
        if class.name == "ActionInterval" {
            // A foreign class that keeps ActionInterval's own `step` and `isDone`, which only its vtable shows.
            kinds.push(kind("ForeignUpdate", "foreign::Foreign".into(), true, false, true));
        }
        if let (Some(name), Some(module)) = (&class.kind, &class.entry.module) {
            let stepper = engine.lineage(class).find(|it| it.defines("step"));
            let is_container = engine.lineage(class).any(|it| it.entry.children.is_some());
            let keeps_step = stepper.is_some_and(|it| it.name == "ActionInterval");
            kinds.push(kind(name, format!("{module}::{name}"), false, is_container, keeps_step));
        }
    }
    kinds.sort_by_key(|it| match it {
        Kind { keeps_interval_step: true, .. } => 6 - u8::from(it.is_container),
        Kind { is_container: true, .. } => 3 + u8::from(it.is_interval),
        _ => u8::from(it.is_instant) + 2 * u8::from(it.is_interval),
    });
    kinds
}

fn kind(kinds: &[Kind]) -> String {
    let test = |doc: &str, name: &str, holds: fn(&Kind) -> bool| {
        let names = join(kinds.iter().filter(|it| holds(it)), " | ", |it| format!("Self::{}", it.name));
        format!(
            "    /// Whether {doc}.\n    #[inline]\n    pub fn {name}(self) -> bool {{\n        matches!(self, {names})\n    }}\n"
        )
    };
    let tests = [
        test("it is called through its virtual functions", "is_foreign", |it| it.is_foreign),
        test("it holds other actions", "is_container", |it| it.is_container),
        test("it derives from ActionInstant", "is_instant", |it| it.is_instant),
        test("it derives from ActionInterval, and so has a clock", "is_interval", |it| it.is_interval),
        test("its `step` is ActionInterval's own", "keeps_interval_step", |it| it.keeps_interval_step),
    ];
    let variants = each(kinds, |it| format!("    {},\n", it.name));
    let numbers = kinds.len().next_power_of_two();
    let by_number: String =
        (0..numbers).map(|number| format!("    Kind::{},\n", kinds[number % kinds.len()].name)).collect();
    format!(
        "\n/// An action's class, by the engine's name. A foreign kind stands for the classes that are not built in.\n\
         #[repr(u8)]\n#[derive(Clone, Copy, Debug, PartialEq, Eq)]\n#[allow(dead_code, reason = \"only the adapter names some of them\")]\n\
         pub enum Kind {{\n{variants}}}\n\nimpl Kind {{\n{}}}\n\n\
         /// Each kind by its number, and more up to a power of two.\npub const KINDS: [Kind; {numbers}] = [\n{by_number}];\n",
        tests.join("\n"),
    )
}

fn dispatch(kinds: &[Kind]) -> String {
    let arms = each(kinds, |Kind { name, path, .. }| {
        format!("            Kind::{name} => {{ type $class = crate::core::action::{path}; $body }}\n")
    });
    format!(
        "\n/// Evaluates `$body` with `$class` as the `ActionClass` of `$kind`.\nmacro_rules! with_class {{\n    \
         ($kind:expr, $class:ident => $body:expr) => {{\n        match $kind {{\n{arms}        }}\n    }};\n}}\npub(super) use with_class;\n"
    )
}

fn shared_runs(engine: &Description) -> impl Iterator<Item = (&Class, &Run)> {
    engine.classes.iter().flat_map(|class| class.runs.iter().filter(|run| run.is_shared()).map(move |run| (class, run)))
}

/// The runs that every host has.
pub fn action_runs(engine: &Description) -> impl Iterator<Item = (&Class, &Run)> {
    runs_of_actions(engine).filter(|(_, run)| !run.is_added())
}

fn runs_of_actions(engine: &Description) -> impl Iterator<Item = (&Class, &Run)> {
    shared_runs(engine)
        .filter(|(class, run)| engine.derives(class, "Action") && run.rust_type("", "A", "N") != SCRIPT_TYPE)
}

pub const IMPORTS: &str = "use std::cell::Cell;\n\nuse glam::{Vec2, Vec3};\n\n";

fn state(engine: &Description) -> String {
    let mut structs = Vec::new();
    for (run, name) in shared_runs(engine).filter_map(|(_, run)| Some((run, run.structure.as_ref()?))) {
        let generics = run.generics();
        let fields = each(&run.fields, |it| format!("    pub {}: {},\n", it.name, it.rust_type().unwrap_or_default()));
        let defaults = join(&run.fields, ", ", |it| format!("{}: Default::default()", it.name));
        let text = if generics.is_empty() {
            format!("#[repr(C)]\n#[derive(Default)]\npub struct {name} {{\n{fields}}}\n\n")
        } else {
            format!(
                "#[repr(C)]\npub struct {name}{generics} {{\n{fields}}}\n\n\
                 impl{generics} Default for {name}{generics} {{\n    fn default() -> Self {{\n        Self {{ {defaults} }}\n    }}\n}}\n\n"
            )
        };
        if !structs.contains(&text) {
            structs.push(text);
        }
    }
    let accessors = each(runs_of_actions(engine), |(_, run)| {
        let (name, fields) = (&run.name, run.rust_type("", "Self::Action", "Self::Node"));
        match run.is_added() {
            true => format!(
                "    #[inline]\n    fn {name}(&self, _: Self::Action) -> Option<&{fields}> {{\n        None\n    }}\n"
            ),
            false => format!("    fn {name}(&self, action: Self::Action) -> &{fields};\n"),
        }
    });
    let children = each(&engine.classes, |class| {
        let holder = engine.lineage(class).find_map(|it| Some((it, it.entry.children.as_ref()?)));
        let (Some((holder, path)), Some(kind), Some(_)) = (holder, &class.kind, &class.entry.module) else {
            return String::new();
        };
        let is_one = holder.runs.iter().any(|run| run.name == *path && run.rust_type("", "A", "N") == "Link<A>");
        let links = match path.split_once('.') {
            Some((run, field)) => format!("&self.{run}(action).{field}"),
            None if is_one => format!("std::slice::from_ref(self.{path}(action))"),
            None => format!("self.{path}(action)"),
        };
        format!("            Kind::{kind} => {links},\n")
    });
    format!(
        "//! One struct of cells for each run of adjacent fields in the engine's classes.\n\n\
         {IMPORTS}use crate::model::{{Flag, Handles, Kind, Link, Rgb}};\n\n{}\
         /// Each function is called only on a live action of a class that has the run.\npub trait Fields: Handles {{\n{accessors}\n    \
         /// The links to the actions that a container of this kind holds.\n    #[inline]\n    \
         fn child_links(&self, action: Self::Action, kind: Kind) -> &[Link<Self::Action>] {{\n        \
         match kind {{\n{children}            _ => &[],\n        }}\n    }}\n}}\n",
        structs.concat()
    )
}

fn layout(engine: &Description) -> String {
    let variants = each(shared_runs(engine), |(_, run)| format!("    {},\n", camel_case(&run.name)));
    let accessors = join(runs_of_actions(engine), "\n", |(_, run)| {
        let (variant, fields) = (camel_case(&run.name), run.rust_type("state::", "ActionPtr", "NodePtr"));
        let read = format!("unsafe {{ field(action.0, FieldRun::{variant}) }}");
        let (result, read) = match run.is_added() {
            true => (format!("Option<&{fields}>"), format!("(offset(FieldRun::{variant}) != 0).then(|| {read})")),
            false => (format!("&{fields}"), read),
        };
        format!(
            "    #[inline]\n    fn {}(&self, action: ActionPtr) -> {result} {{\n        \
             // SAFETY: `Fields` is asked only for runs that the live action has.\n        {read}\n    }}\n",
            run.name,
        )
    });
    format!(
        "\n{IMPORTS}use super::{{field, offset}};\nuse crate::engine::{{ActionPtr, Cpp, NodePtr}};\nuse crate::model::{{Fields, Flag, Link, state}};\n\n\
         #[repr(u8)]\n#[derive(Clone, Copy)]\npub enum FieldRun {{\n{variants}}}\n\n/// cbindgen:ignore\npub const RUNS: usize = {};\n\n\
         impl Fields for Cpp {{\n{accessors}}}\n",
        shared_runs(engine).count()
    )
}

fn profile(engine: &Description) -> String {
    let quirks = || engine.quirks.iter().filter(|it| !it.adapter_only);
    let fields = each(quirks(), |it| format!("    /// {}\n    pub {}: bool,\n", it.doc, it.name));
    let presets = each(&engine.releases, |release| {
        let values = each(quirks(), |it| format!("        {}: {},\n", it.name, release.has.contains(&it.name)));
        format!("    pub const V{}: Self = Self {{\n{values}    }};\n", release.identifier())
    });
    format!(
        "\n/// What one engine build does where builds disagree.\n#[repr(C)]\n#[derive(Clone, Copy, Debug)]\npub struct Profile {{\n{fields}}}\n\n\
         /// cbindgen:ignore\n#[allow(dead_code, reason = \"a stage does not offer every release\")]\nimpl Profile {{\n{presets}}}\n"
    )
}
