//! Lists what would break a program that was written against one rustdoc JSON file and is built against another.

use std::collections::BTreeSet;
use std::error::Error;
use std::process::ExitCode;

use serde_json::Value;

/// A race has two sides, and so will never have a third winner.
const COMPLETE_ENUM: &str = "exhaustive enum Winner ";

/// `Error` converts from every `Unpin` error, `ControlError` among them, and for that cannot be `Unpin` itself.
const REPLACED: [&str; 3] = [
    "impl core::convert::From<cocos_rs::ControlError> for cocos_rs::Error",
    "pub fn cocos_rs::Error::from(cocos_rs::ControlError) -> Self",
    "impl core::marker::Unpin for cocos_rs::Error",
];

/// A closure that may give any `Outcome` may give nothing.
fn with_no_outcome(line: &str) -> String {
    line.replace("<R: cocos_rs::Outcome>", "").replace(") -> R + ", ") + ")
}

/// A handle that a function gives, as its result or to a closure, can be used for a shorter time than it lasts.
fn with_shorter_lives(line: &str) -> String {
    let given = ["::Fn(", "::FnMut(", " -> "].iter().filter_map(|mark| line.find(mark)).min();
    let (taken, given) = line.split_at(given.unwrap_or(line.len()));
    taken.to_owned() + &given.replace("<'static>", "<'_>").replace("&'static cocos_rs::", "&'_ cocos_rs::")
}

/// A line for each item, and one for each set that a program may rely on as being complete.
fn promises(path: &str) -> Result<BTreeSet<String>, Box<dyn Error>> {
    let api = public_api::Builder::from_rustdoc_json(path).omit_blanket_impls(true).build()?;
    let unnamed = |line: String| line.replace("impl<'a>", "impl").replace("'a>", "'_>").replace("&'a ", "&'_ ");
    let mut lines: BTreeSet<_> = api.items().map(ToString::to_string).map(unnamed).collect();
    lines.extend(lines.clone().iter().map(|line| with_no_outcome(line)));
    lines.extend(lines.clone().iter().map(|line| with_shorter_lives(line)));
    // A `const fn` can be called as a plain one.
    lines.extend(lines.clone().iter().map(|line| line.replacen("pub const fn ", "pub fn ", 1)));
    lines.retain(|line| !REPLACED.contains(&line.as_str()));
    lines.retain(|line| !line.contains("::Freeze for ") && !line.contains("::UnsafeUnpin for "));

    let json: Value = serde_json::from_str(&std::fs::read_to_string(path)?)?;
    let index = json["index"].as_object().ok_or("the file has no index")?;
    for item in
        index.values().filter(|item| item["crate_id"] == 0 && !item["attrs"].to_string().contains("non_exhaustive"))
    {
        let (inner, plain) = (&item["inner"], &item["inner"]["struct"]["kind"]["plain"]);
        let (kind, ids) = if inner["enum"].is_object() {
            ("exhaustive enum", &inner["enum"]["variants"])
        } else if plain["has_stripped_fields"] == false {
            ("exhaustive struct", &plain["fields"])
        } else if inner["trait"].is_object() {
            ("required methods of", &inner["trait"]["items"])
        } else {
            continue;
        };
        let members = ids.as_array().into_iter().flatten().filter_map(|id| index.get(&id.to_string()));
        let required = members.filter(|member| member["inner"]["function"]["has_body"] != true);
        let names: BTreeSet<_> = required.filter_map(|member| member["name"].as_str()).collect();
        lines.insert(format!("{kind} {} {names:?}", item["name"].as_str().unwrap_or_default()));
    }
    Ok(lines)
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let [_, released, current] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: api-diff RELEASED.json CURRENT.json".into());
    };
    let (released, current) = (promises(released)?, promises(current)?);
    let broken = released.difference(&current).map(|line| format!("changed or removed: {line}"));
    let closed = current
        .difference(&released)
        .filter(|line| line.starts_with("exhaustive enum") && !line.starts_with(COMPLETE_ENUM));
    let faults: Vec<_> = broken.chain(closed.map(|line| format!("could not grow once released: {line}"))).collect();
    for fault in &faults {
        println!("{fault}");
    }
    println!("{} released items, {} faults", released.len(), faults.len());
    Ok(ExitCode::from(u8::from(!faults.is_empty())))
}
