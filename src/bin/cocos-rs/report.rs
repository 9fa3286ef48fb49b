//! Tells the user what moves, what stays and why.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::bundle::{Bundle, Swap};
use crate::catalog::CORRECTIONS;
use crate::corrections;
use crate::decision::{Decision, Verdict};
use crate::difference::{Change, Difference};
use crate::engine::Engine;
use crate::item::Item;
use crate::plan::Plan;

const WIDTH: usize = 100;

/// The name in JSON, and the end of a sentence.
fn describe(change: Change) -> (&'static str, &'static str) {
    match change {
        Change::Edited => ("edited", "differs"),
        Change::Missing => ("missing", "is missing or no longer recognisable"),
        Change::Reordered => ("reordered", "is in another place among the fields"),
        Change::AddedData => ("added-data", "was added, and may change the class's layout"),
        Change::AddedOverride => ("added-override", "was added, and Rust would call the base class's instead"),
        Change::AddedInUse => ("added-in-use", "was added, and the unit's code would use it"),
        Change::AddedIntruder => ("added-intruder", "was added, and uses fields that Rust takes over"),
        Change::Unread => {
            ("unread", "cannot be found or read, and may redefine a name. Give its folder with --include")
        }
        Change::Doubtful => ("doubtful", "has a line that some compilers take into the // comment before it"),
    }
}

fn path(engine: &Engine, difference: &Difference) -> PathBuf {
    engine.path(&difference.file)
}

pub fn summary(engine: &Engine, plan: &Plan) -> String {
    let moved = plan.decisions.iter().filter(|decision| decision.moves()).count();
    let (release, folder, all) = (&plan.name, engine.cocos.display(), plan.decisions.len());
    format!("{} {release} in {folder}: {moved} of {all} units move to Rust\n", engine.version.engine_name())
}

pub fn moving(plan: &Plan) -> String {
    list(plan, "Move to Rust", |verdict| matches!(verdict, Verdict::Moves))
}

pub fn staying(engine: &Engine, plan: &Plan) -> String {
    let mut text = String::new();
    for function in plan.decisions.iter().filter(|it| it.moves()).flat_map(|it| &it.patched) {
        text += &format!("\n{} stays in C++ alone, and Rust calls it\n", function.full_name());
        text += &sentence(engine, &Difference::at(function, Change::Edited));
    }
    for Decision { unit, verdict, .. } in &plan.decisions {
        let name = &unit.name;
        match verdict {
            Verdict::Moves | Verdict::Needs(_) => continue,
            Verdict::Kept => text += &format!("\n{name} stays in C++, as asked\n"),
            Verdict::Disagrees(other) => text += &format!("\n{name} stays in C++: it is not of {other}'s release\n"),
            Verdict::Changed(differences) => {
                text += &format!("\n{name} stays in C++: it matches no known release\n");
                text.extend(differences.iter().map(|difference| sentence(engine, difference)));
            }
        }
        let title = format!("Stay in C++, because Rust would bypass {name}");
        text += &list(plan, &title, |verdict| matches!(verdict, Verdict::Needs(root) if root == name));
    }
    if plan.decisions.iter().any(|it| matches!(it.verdict, Verdict::Changed(_))) {
        text.extend(plan.included.unusable.iter().map(|cause| format!("\nAn included file was not read: {cause}\n")));
    }
    text
}

/// The corrections that cannot work on this engine, of those that are wanted.
pub fn corrections_off(plan: &Plan, wanted: u32) -> String {
    let line = |(bit, constant): (u32, &str)| {
        let (_, units) = CORRECTIONS.iter().find(|correction| correction.0 == constant)?;
        let patches = plan.shown().filter(|it| it.turns_off.contains(&constant)).flat_map(|it| it.shown_by);
        let functions = patches.filter_map(|sign| sign.split(' ').next());
        let staying: Vec<_> =
            units.iter().copied().filter(|unit| !plan.moves(unit) && !plan.lacks(unit)).chain(functions).collect();
        (!staying.is_empty()).then(|| format!("  {}: {}\n", corrections::names(bit), staying.join(" ")))
    };
    let lines: String = corrections::members(wanted).filter_map(line).collect();
    if lines.is_empty() {
        lines
    } else {
        format!("\nCorrections that stay off, with the units that each lacks:\n{lines}")
    }
}

fn sentence(engine: &Engine, difference: &Difference) -> String {
    let Difference { change, role, full_name, line, .. } = difference;
    let line = line.map(|line| format!(":{line}")).unwrap_or_default();
    format!("  {}{line}: {role} {full_name} {}\n", path(engine, difference).display(), describe(*change).1)
}

/// The names of some units under a title, or nothing if there are none.
fn list(plan: &Plan, title: &str, is_listed: impl Fn(&Verdict) -> bool) -> String {
    let mut lines: Vec<String> = Vec::new();
    for Decision { unit, .. } in plan.decisions.iter().filter(|decision| is_listed(&decision.verdict)) {
        match lines.last_mut() {
            Some(line) if line.len() + unit.name.len() < WIDTH => *line += &format!(" {}", unit.name),
            _ => lines.push(format!("  {}", unit.name)),
        }
    }
    if lines.is_empty() { String::new() } else { format!("\n{title}:\n{}\n", lines.join("\n")) }
}

pub fn swaps(engine: &Engine, bundle: &Bundle, folder: &Path) -> String {
    let paths = |folder: &Path, names: &[String]| -> String {
        names.iter().map(|name| format!("  {}\n", folder.join(name).display())).collect()
    };
    let of_cocostudio = bundle.cocostudio.iter().map(|Swap { original, copy }| {
        format!(
            "In the project that builds cocostudio, if any, stop compiling:\n  {}\nand compile instead:\n  {}\n\n",
            engine.cocos.join(original).display(),
            folder.join(copy).display()
        )
    });
    let make = format!("  make           {}\n", folder.join("cocos_rs.mk").display());
    let make = if engine.version.is_2x() { make.as_str() } else { "" };
    format!(
        "\nIn the project that builds the engine, stop compiling:\n{}\nand compile instead:\n{}\n{}\
         Then link the static library cocos_rs. Each of these files does all of that, and says how to use it:\n{make}  \
         ndk-build      {}\n  Visual Studio  {}\n  Xcode          {}\n\
         Run this command again whenever the engine's files change.\n",
        paths(&engine.cocos, &bundle.replaced),
        paths(folder, &bundle.compiled),
        of_cocostudio.collect::<String>(),
        folder.join("attach.mk").display(),
        folder.join("cocos_rs.targets").display(),
        folder.join("cocos_rs.xcconfig").display(),
    )
}

pub fn json(engine: &Engine, plan: &Plan) -> Value {
    let difference = |it: &Difference| {
        let (file, change) = (path(engine, it), describe(it.change).0);
        json!({"name": it.full_name, "kind": it.role, "change": change, "file": file.to_string_lossy(), "line": it.line})
    };
    let unit = |decision: &Decision| {
        let (reason, other, differences) = match &decision.verdict {
            Verdict::Moves => (None, None, &[][..]),
            Verdict::Kept => (Some("kept"), None, &[][..]),
            Verdict::Changed(differences) => (Some("changed"), None, &differences[..]),
            Verdict::Needs(other) => (Some("needs"), Some(other), &[][..]),
            Verdict::Disagrees(other) => (Some("disagrees"), Some(other), &[][..]),
        };
        json!({
            "name": decision.unit.name,
            "moves": decision.moves(),
            "reason": reason,
            "because_of": other,
            "differences": differences.iter().map(difference).collect::<Vec<_>>(),
            "patched": decision.patched.iter().map(Item::full_name).collect::<Vec<_>>(),
        })
    };
    json!({
        "engine": engine.cocos.to_string_lossy(),
        "family": engine.version.engine_name(),
        "version": engine.version.to_string(),
        "release": plan.name,
        "units": plan.decisions.iter().map(unit).collect::<Vec<_>>(),
    })
}
