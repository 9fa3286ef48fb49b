//! Where the stage keeps each run: in the row that every action has, or in a row of its class's arena.

use super::class::Class;
use super::description::Description;
use super::fields::Run;
use super::library::{IMPORTS, action_runs};
use super::{camel_case, each};

/// A field of a row. Classes that do not derive from one another share it.
#[derive(Clone, PartialEq)]
struct Slot {
    arena: Option<String>,
    name: String,
    rust_type: String,
}

/// The fields of `ActionRow` that could hold a run.
fn common_slots<'a>(class: &Class, run: &'a Run, rust_type: &str) -> Vec<&'a str> {
    let holds_children = class.entry.children.as_ref() == Some(&run.name);
    match (run.name.as_str(), rust_type) {
        (name @ ("base" | "duration" | "clock"), _) => vec![name],
        ("sequence", _) => vec!["group"],
        (_, "Link<ActionId>") if holds_children => vec!["group.parts[0]"],
        _ if holds_children => vec!["group.parts"],
        (_, "Cell<f32>") => vec!["tuning"],
        (_, "Flag") => vec!["flag", "option"],
        _ => Vec::new(),
    }
}

fn assign(engine: &Description) -> Vec<(&Class, &Run, Slot)> {
    let mut all: Vec<(&Class, &Run, Slot)> = Vec::new();
    for (class, run) in action_runs(engine) {
        let rust_type = run.rust_type("state::", "ActionId", "NodeId");
        let arena = engine.lineage(class).find_map(|it| it.entry.arena.clone()).or(Some("rare".to_owned()));
        let slot = |arena, name: &str| Slot { arena, name: name.to_owned(), rust_type: rust_type.clone() };
        let common = common_slots(class, run, &rust_type).into_iter().map(|name| slot(None, name));
        let shared = all.iter().map(|it| it.2.clone()).filter(|it| it.arena == arena && it.rust_type == rust_type);
        let is_free =
            |slot: &Slot| !all.iter().any(|(owner, _, taken)| taken == slot && engine.derives(class, &owner.name));
        let slot = common.chain(shared).find(is_free).unwrap_or(slot(arena, &run.name));
        all.push((class, run, slot));
    }
    all
}

pub fn files(engine: &Description) -> Vec<(String, String)> {
    let slots = assign(engine);
    let own_slots = || slots.iter().filter(|(_, run, slot)| slot.name == run.name).map(|it| &it.2);
    let mut arenas: Vec<_> = own_slots().filter_map(|slot| slot.arena.as_ref()).collect();
    arenas.sort();
    arenas.dedup();

    let structs = each(&arenas, |arena| {
        let fields = own_slots().filter(|slot| slot.arena.as_ref() == Some(arena));
        let fields = each(fields, |slot| format!("    pub {}: {},\n", slot.name, slot.rust_type));
        format!("#[derive(Default)]\npub struct {} {{\n{fields}}}\n\n", camel_case(arena))
    });
    let rows = each(&arenas, |arena| format!("    pub {arena}: Arena<{}>,\n", camel_case(arena)));
    let arms = each(engine.classes.iter().filter(|class| class.kind.is_some()), |class| {
        let mut held = slots.iter().filter(|(owner, ..)| engine.derives(class, &owner.name));
        let Some(arena) = held.find_map(|it| it.2.arena.as_ref()) else { return String::new() };
        let curve = each(&class.entry.curve, |curve| format!(" if $class.curve == crate::model::Curve::{curve}"));
        let kind = class.kind.as_deref().unwrap_or_default();
        format!("            Kind::{kind}{curve} => {{ let $arena = &$rows.{arena}; Some($body) }}\n")
    });
    let accessors = each(&slots, |(class, Run { name, .. }, slot)| {
        let row =
            if class.entry.batched.contains(name) { "self.current_row(action)" } else { "self.action_row(action)" };
        let row = slot
            .arena
            .as_ref()
            .map_or(row.to_owned(), |arena| format!("self.actions.{arena}.at({row}.family_row.get())"));
        let Slot { name: field, rust_type, .. } = slot;
        format!(
            "    #[inline]\n    fn {name}(&self, action: ActionId) -> &{rust_type} {{\n        &{row}.{field}\n    }}\n"
        )
    });
    let text = format!(
        "\n{IMPORTS}use super::ActionRow;\nuse crate::model::{{ActionId, Fields, Flag, Link, NodeId, state}};\n\
         use crate::stage::StageHost;\nuse crate::stage::arena::Arena;\n\n{structs}\
         #[derive(Default)]\npub struct ActionRows {{\n    pub common: Arena<ActionRow>,\n{rows}}}\n\n\
         /// Evaluates `$body` with `$arena` as the arena of a class, if it has one.\nmacro_rules! with_family {{\n    \
         ($rows:expr, $class:expr, $arena:ident => $body:expr) => {{\n        match $class.kind {{\n{arms}            _ => None,\n        }}\n    }};\n}}\n\
         pub(super) use with_family;\n\nimpl Fields for StageHost<'_> {{\n{accessors}}}\n"
    );
    vec![("src/stage/action_rows/generated.rs".to_owned(), text)]
}
