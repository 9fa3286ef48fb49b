//! The C++ function of each call. Each stands behind a macro, so that a game compiles only those that its crate makes.

use super::super::{Result, each, join};
use super::entries::{Call, Enum, Group, Record, Topic, find_class};
use super::signature::{Parameter, inside};

/// The types that `cocos_rs_calls.h` passes.
const TYPES: [(&str, &str); 24] = [
    ("bool", "bool"),
    ("u8", "uint8_t"),
    ("i32", "int"),
    ("u32", "uint32_t"),
    ("f32", "float"),
    ("f64", "double"),
    ("&str", "std::string"),
    ("String", "std::string"),
    ("&[u8]", "std::string"),
    ("Vec<u8>", "std::string"),
    ("Option<String>", "Value"),
    ("(String, String)", "std::pair<std::string, std::string>"),
    ("Vec2", "Vec2"),
    ("&[Vec2]", "std::vector<Vec2>"),
    ("Size", "Size"),
    ("Rect", "Rect"),
    ("Rgb", "Color3B"),
    ("[u8; 4]", "Color4B"),
    ("[f32; 4]", "Color4F"),
    ("Sound", "int"),
    ("Align", "int"),
    ("Phase", "int"),
    ("Blending", "BlendFunc"),
    ("Node", "Node*"),
];

pub fn file(topics: &[Topic]) -> Result<String> {
    let in_topic = |it: &Topic| topic(topics, it).map_err(|error| format!("{}.toml: {error}", it.name));
    Ok("#include \"cocos_rs_calls.h\"\n".to_owned() + &topics.iter().map(in_topic).collect::<Result<String>>()?)
}

fn type_of(topics: &[Topic], kind: &str) -> Result<String> {
    let enums = topics.iter().flat_map(|topic| &topic.enums).map(|it| (&*it.name, &*it.cpp));
    let records = topics.iter().flat_map(|topic| &topic.records).map(|it| (&*it.name, &*it.cpp));
    if let Some((_, cpp)) = TYPES.into_iter().chain(enums).chain(records).find(|(name, _)| *name == kind) {
        Ok(cpp.into())
    } else if let Some(item) = inside(kind, "Vec") {
        Ok(format!("std::vector<{}>", type_of(topics, item)?))
    } else if is_node(topics, inside(kind, "Option").unwrap_or(kind)) {
        Ok("Node*".into())
    } else {
        Err(format!("there is no type {kind}"))
    }
}

fn is_node(topics: &[Topic], kind: &str) -> bool {
    kind == "Node" || find_class(topics, kind).is_some()
}

fn is_made(group: &Group, call: &Call) -> String {
    format!("defined(CCRS_CALL_{}_{})", group.on, call.signature.name)
}

fn topic(topics: &[Topic], topic: &Topic) -> Result<String> {
    let calls = || topic.groups.iter().flat_map(|group| group.calls.iter().map(move |call| (group, call)));
    let name = topic.name.replace('_', " ");
    let any = join(calls(), " \\\n    || ", |(group, call)| is_made(group, call));
    let possible = each(&topic.requires, |(condition, _)| format!(" && {condition}"));
    let mut text = format!("\n#if (defined(CCRS_ALL_CALLS){possible}) \\\n    || {any}\n");
    text += &format!(
        "#if !CCRS_HAS_CALLS\n#error \"cocos-rs: the crate makes the engine's calls for {name}, which need cocos2d-x 3.17 or 4.0\"\n"
    );
    text += &each(&topic.requires, |(condition, what)| {
        format!("#elif !({condition})\n#error \"cocos-rs: the crate makes calls that need {what}\"\n")
    });
    text += &format!("#else\n{}", each(&topic.includes, |file| format!("#include \"{file}\"\n")));
    text += &format!("namespace cocos2d {{\nnamespace ccrs_calls {{\n{}", topic.prelude);
    text += &each(&topic.enums, enumeration);
    text += &topic.records.iter().map(|it| record(topics, it)).collect::<Result<String>>()?;
    text += &calls().map(|(group, call)| function(topics, group, call)).collect::<Result<String>>()?;
    Ok(text + "}  // namespace ccrs_calls\n}  // namespace cocos2d\n#endif\n#endif\n")
}

fn enumeration(Enum { cpp, values, .. }: &Enum) -> String {
    let values = join(values, ", ", |(_, value)| value.clone());
    format!(
        "inline std::vector<{cpp}> valuesOf(Type<{cpp}>) {{ return {{{values}}}; }}\n\
         inline {cpp} take(Reader& in, Type<{cpp}> type) {{ return valuesOf(type).at(in.take<uint32_t>()); }}\n\
         inline void put(Writer& out, {cpp} value) {{ out.put(indexOf(valuesOf(Type<{cpp}>()), value)); }}\n"
    )
}

fn record(topics: &[Topic], Record { cpp, new, fields, .. }: &Record) -> Result<String> {
    if let Some(new) = new {
        let fields = fields.iter().map(|(field, _)| take(topics, field)).collect::<Result<String>>()?;
        return Ok(format!("inline {cpp} take(Reader& in, Type<{cpp}>) {{\n{fields}    return {new};\n}}\n"));
    }
    let fields =
        fields.iter().map(|(it, entry)| Ok(format!("    out.put<{}>({});\n", type_of(topics, &it.kind)?, entry.cpp)));
    Ok(format!("inline void put(Writer& out, {cpp} const& it) {{\n{}}}\n", fields.collect::<Result<String>>()?))
}

/// Declares a variable with the next argument.
fn take(topics: &[Topic], parameter: &Parameter) -> Result<String> {
    let Parameter { name, kind } = parameter;
    if let Some(class) = find_class(topics, kind) {
        let cast = format!("dynamic_cast<{}*>(node)", class.cpp.as_ref().unwrap_or(kind));
        let find = class.find.as_ref().unwrap_or(&cast);
        return Ok(format!("    const auto {name} = [](Node* node) {{ return {find}; }}(in.take<Node*>());\n"));
    }
    let cpp = match parameter.as_closure() {
        Some((heard, _)) => {
            format!("Listener<{}>", heard.iter().map(|it| type_of(topics, it)).collect::<Result<Vec<_>>>()?.join(", "))
        }
        None => type_of(topics, kind)?,
    };
    Ok(format!("    const auto {name} = in.take<{cpp}>();\n"))
}

fn refuse_unless(condition: &str, rule: &str) -> String {
    format!("    if (!({condition})) return out.refuse({rule:?});\n")
}

fn function(topics: &[Topic], group: &Group, call: &Call) -> Result<String> {
    let (on, Call { signature, entry, .. }) = (&group.on, call);
    let this = Parameter { name: "self".into(), kind: on.clone() };
    let (mut body, mut guards) = (String::new(), String::new());
    if let Some((class, what)) = &group.class {
        body += &format!("    const auto self = dynamic_cast<{class}*>(in.take<Node*>());\n");
        guards += &refuse_unless("self", &format!("the node must be {what}"));
    }
    for parameter in (on != "Stage" && group.class.is_none()).then_some(&this).into_iter().chain(&signature.parameters)
    {
        body += &take(topics, parameter)?;
        if let Some(class) = find_class(topics, &parameter.kind) {
            let what = class.what.clone().unwrap_or(format!("of the class {}", parameter.kind));
            guards += &refuse_unless(&parameter.name, &format!("the node must be {what}"));
        }
    }
    guards += &each(&entry.files, |name| format!("    if (!isFile({name})) return out.lack({name});\n"));
    guards += &each(&entry.pictures, |name| format!("    if (!isPicture({name})) return out.lack({name});\n"));
    guards += &each(&call.needs, |(condition, rule)| refuse_unless(condition, rule));
    let cpp = &entry.cpp;
    let work = match (&*signature.result, &entry.fails) {
        ("()", Some(rule)) => refuse_unless(cpp, rule),
        ("()", None) => format!("    {cpp};\n"),
        (kind, _) if is_node(topics, kind) => format!("    out.putMade({cpp});\n"),
        (kind, _) => format!("    out.put<{}>({cpp});\n", type_of(topics, kind)?),
    };
    let (name, reader) = (&signature.name, if body.is_empty() { "" } else { " in" });
    let writer = if guards.is_empty() && !work.contains("out.") { "" } else { " out" };
    Ok(format!(
        "#if defined(CCRS_ALL_CALLS) || {}\nCCRS_OFFER({on}, {name}, Reader&{reader}, Writer&{writer}) {{\n{body}{guards}{work}}}\n#endif\n",
        is_made(group, call)
    ))
}
