//! The Rust types of the description, and the method of each call.

use super::super::{each, join};
use super::entries::{Call, Class, Enum, Group, OnStage, Record, Topic, find_class};
use super::signature::{Parameter, inside};

const HEAD: &str = "#![allow(clippy::too_many_arguments, reason = \"they are the engine's\")]

use glam::Vec2;

use super::EngineCall;
#[cfg(feature = \"engine\")]
use super::passing::Answer;
use crate::api::{Node, Outcome, Stage};
#[cfg(feature = \"engine\")]
use crate::core::dispatcher::Phase;
use crate::core::game::{Align, Blending, Rect, Sound};
use crate::core::plan::Error;
#[cfg(feature = \"engine\")]
use crate::engine::game::described::AtomReader;
#[cfg(feature = \"engine\")]
use crate::model::Rgb;
";

const ENGINE_ONLY: &str = "#[cfg(feature = \"engine\")]\n";

pub fn file(topics: &[Topic]) -> String {
    let topic = |topic: &Topic| {
        each(&topic.classes, |(name, it)| class(name, it))
            + &each(&topic.enums, enumeration)
            + &each(&topic.records, record)
            + &each(&topic.groups, |it| group(topics, it))
    };
    HEAD.to_owned() + &each(topics, topic)
}

fn gate(stage: Option<OnStage>) -> &'static str {
    if stage.is_some() { "" } else { ENGINE_ONLY }
}

fn class(name: &str, Class { doc, base, stage, .. }: &Class) -> String {
    format!("\n{}view! {{\n    /// {doc}\n    {name}: {}\n}}\n", gate(*stage), base.as_deref().unwrap_or("Node"))
}

fn enumeration(Enum { name, doc, values, .. }: &Enum) -> String {
    format!("\n{ENGINE_ONLY}choice! {{\n    /// {doc}\n    {name}: {}\n}}\n", join(values, " ", |(it, _)| it.clone()))
}

fn record(Record { name, doc, new, fields, .. }: &Record) -> String {
    let declared = each(fields, |(Parameter { name, kind }, entry)| {
        format!("    /// {}\n    pub {name}: {kind},\n", entry.doc.as_deref().unwrap_or_default())
    });
    let (attributes, passing) = if new.is_some() {
        let numbers = join(fields, ", ", |(it, _)| format!("it.{}", it.name));
        ("#[derive(Clone, Copy, Debug, PartialEq)]", format!("as_numbers!({name}, |it| [{numbers}]);"))
    } else {
        let fields = join(fields, ", ", |(it, _)| format!("{}: Answer::take(atoms)", it.name));
        (
            "#[derive(Clone, Debug, PartialEq)]\n#[non_exhaustive]",
            format!("answers!(|atoms| {name} => Self {{ {fields} }},);"),
        )
    };
    format!("\n/// {doc}\n{ENGINE_ONLY}{attributes}\npub struct {name} {{\n{declared}}}\n\n{ENGINE_ONLY}{passing}\n")
}

fn group(topics: &[Topic], group: &Group) -> String {
    let doc = each(&group.doc, |doc| format!("/// {doc}\n"));
    let methods = join(&group.calls, "\n", |call| method(topics, group, call));
    format!("\n{doc}{}impl {} {{\n{methods}}}\n", gate(group.stage), group.on)
}

/// The name of the engine's function that an expression is about, for the method's documentation and for a search.
fn engines_name(cpp: &str) -> &str {
    let is_in_name = |sign: char| sign.is_alphanumeric() || "_:".contains(sign);
    let mut called =
        cpp.match_indices('(').map(|(at, _)| cpp[..at].rsplit(|sign| !is_in_name(sign)).next().unwrap_or(""));
    let is_the_engines =
        |name: &&str| !name.ends_with("getInstance") && (name.contains("::") || cpp.contains(&format!("->{name}(")));
    called.find(is_the_engines).unwrap_or(cpp)
}

fn converts(parameter: &Parameter) -> bool {
    ["Vec2", "Size", "Rgb"].contains(&&*parameter.kind)
}

fn declared(topics: &[Topic], parameter: &Parameter) -> String {
    let (name, kind) = (&parameter.name, parameter.kind.replace("Size", "Vec2"));
    match parameter.as_closure() {
        Some((heard, answers)) => {
            let answer = if answers { "Result<bool, Error>" } else { "R" };
            format!("{name}: impl Fn(Self{}) -> {answer} + 'static", each(heard, |it| format!(", {it}")))
        }
        None if converts(parameter) || kind == "Node" || find_class(topics, &kind).is_some() => {
            format!("{name}: impl Into<{kind}>")
        }
        None => format!("{name}: {kind}"),
    }
}

/// The statement that makes an argument ready to pass, if it needs one.
fn prepared(topics: &[Topic], parameter: &Parameter) -> String {
    let name = &parameter.name;
    match parameter.as_closure() {
        Some((heard, answers)) => {
            let (names, types) = (each(0..heard.len(), |at| format!("it{at},")), each(heard, |it| format!("{it},")));
            let answer = if answers { "" } else { ".into_result().map(|()| true)" };
            format!(
                "        let {name} = super::listener(self, move |({names}): ({types})| {name}(self, {names}){answer});\n"
            )
        }
        None if declared(topics, parameter).contains("Into<") => {
            format!("        let {name}: {} = {name}.into();\n", parameter.kind.replace("Size", "Vec2"))
        }
        None => String::new(),
    }
}

fn on_stage(group: &Group, Call { signature, .. }: &Call) -> String {
    let name = &signature.name;
    match group.stage {
        None => "|_| Err(Error::NeedsEngine)".into(),
        Some(OnStage::Api) => {
            let passed = |it: &Parameter| it.name.clone() + if it.as_closure().is_some() { ".clone()" } else { "" };
            format!("|_| self.{name}_on_stage({})", join(&signature.parameters, ", ", passed))
        }
        Some(OnStage::Host) => {
            let passed =
                signature.parameters.iter().map(|it| it.name.clone() + if it.kind == "Node" { ".id" } else { "" });
            let passed = join((group.on != "Stage").then(|| "self.id".into()).into_iter().chain(passed), ", ", |it| it);
            let handle = if signature.result == "Node" { ".map(|id| call.stage.node(id))" } else { "" };
            format!("|host| host.{name}({passed}){handle}")
        }
    }
}

fn method(topics: &[Topic], group: &Group, call: &Call) -> String {
    let (on, Call { signature, entry, .. }) = (&group.on, call);
    let (name, parameters, result) = (&signature.name, &signature.parameters, signature.result.replace("Size", "Vec2"));
    let (is_of_stage, engines) = (on == "Stage", engines_name(&entry.cpp));

    let mut text = format!("    /// {}\n", entry.doc.clone().unwrap_or(format!("The engine's `{engines}`.")));
    let alias = engines
        .rsplit("::")
        .next()
        .filter(|it| it.chars().all(char::is_alphanumeric) && it.contains(char::is_uppercase));
    text += &each(alias, |alias| format!("    #[doc(alias = \"{alias}\")]\n"));
    let closure = parameters.iter().find_map(Parameter::as_closure);
    text += if closure.is_some() { "    #[inline]\n    #[track_caller]\n" } else { "    #[inline]\n" };
    let (visibility, generics) =
        (if name == "check" { "" } else { "pub " }, if closure.is_some_and(|it| !it.1) { "<R: Outcome>" } else { "" });
    let (returned, ending) = match (signature.is_fallible, &*result) {
        (true, _) => (format!(" -> Result<{result}, Error>"), "done"),
        (false, "()") if is_of_stage => (String::new(), "call.or_log::<()>(done);"),
        (false, "()") => (" -> Self".into(), "call.or_log::<()>(done);\n        self"),
        (false, _) => (format!(" -> {result}"), "call.or_log(done)"),
    };
    let (this, stage) = if is_of_stage { ("&self", "self.id") } else { ("self", "self.stage") };
    let list = each(parameters, |it| format!(", {}", declared(topics, it)));
    text += &format!("    {visibility}fn {name}{generics}({this}{list}){returned} {{\n");
    text += &each(parameters, |it| prepared(topics, it));

    let checks = each(&call.checks, |(condition, rule)| format!("\n            .requiring({condition}, {rule:?})"));
    let parent = match on.as_str() {
        "Stage" => "None",
        "Node" => "Some(self)",
        _ => "Some(self.into())",
    };
    let adopted =
        each(&entry.adopts, |child| format!("\n            .adopting({parent}, {})", as_node(parameters, child)));
    text += &format!("        let call = EngineCall::new(\"ccrs_call:{on}::{name}\\0\", {stage}){checks}{adopted};\n");
    let passed = (!is_of_stage).then_some("self").into_iter().chain(parameters.iter().map(|it| &*it.name));
    let is_new = name.starts_with("create_") && inside(&result, "Option").is_none();
    let (run, passed) = (if is_new { "create" } else { "run" }, join(passed, ", ", |it| format!("&{it}")));
    let done = format!("call.{run}(&[{passed}], {})", on_stage(group, call));
    text + &match ending {
        "done" => format!("        {done}\n    }}\n"),
        _ => format!("        let done = {done};\n        {ending}\n    }}\n"),
    }
}

fn as_node(parameters: &[Parameter], name: &str) -> String {
    let is_node = parameters.iter().any(|it| it.name == name && it.kind == "Node");
    if is_node { name.into() } else { format!("{name}.into()") }
}
