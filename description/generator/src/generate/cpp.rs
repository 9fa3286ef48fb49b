//! The pieces of C++ that the description holds.

use super::{Result, each, join};

/// That an engine has a quirk, or lacks it.
#[derive(Clone, PartialEq, Eq)]
pub struct Condition {
    pub quirk: String,
    /// The engine's own macro for it.
    pub engine_macro: Option<String>,
    pub holds: bool,
    pub is_patch: bool,
}

/// The tests for an `#if`. `prefix` begins the macro of a quirk for which the engine has none.
pub fn tests(when: &[Condition], prefix: &str) -> Vec<String> {
    let test = |it: &Condition| {
        let name = it.engine_macro.clone().unwrap_or(format!("{prefix}_{}", it.quirk.to_uppercase()));
        format!("{}{name}", if it.holds { "" } else { "!" })
    };
    when.iter().filter(|it| !it.is_patch || prefix != "STANDIN").map(test).collect()
}

/// Whole lines, under an `#if` unless there is nothing to test.
pub fn guarded(tests: &[String], code: &str) -> String {
    if tests.is_empty() || code.is_empty() {
        code.to_owned()
    } else {
        format!("#if {}\n{code}#endif\n", tests.join(" && "))
    }
}

pub fn includes<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    each(names, |name| format!("#include \"{name}\"\n"))
}

#[derive(Clone)]
pub struct Parameter {
    pub name: String,
    /// Without `const` and `&`.
    pub value_type: String,
    text: String,
}

/// `name(parameters)`, and after ` passes ` the arguments that it passes on, if those are not its parameters.
pub struct Signature {
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub passes: Vec<String>,
}

impl Signature {
    pub fn new(name: &str, parameters: Vec<Parameter>) -> Self {
        Self { name: name.to_owned(), passes: parameters.iter().map(|it| it.name.clone()).collect(), parameters }
    }

    pub fn parse(text: &str) -> Result<Self> {
        let (head, passes) = text.split_once(" passes ").map_or((text, None), |(head, rest)| (head, Some(rest)));
        let (name, list) =
            head.strip_suffix(')').and_then(|it| it.split_once('(')).ok_or(format!("`{text}` is no signature"))?;
        let parameter = |text: &str| {
            let (value_type, name) = without_default(text).rsplit_once(' ').ok_or(format!("`{text}` has no name"))?;
            let value_type = value_type.trim_start_matches("const ").trim_end_matches('&').to_owned();
            Ok(Parameter { name: name.to_owned(), value_type, text: text.to_owned() })
        };
        let mut signature =
            Self::new(name, list.split(", ").filter(|it| !it.is_empty()).map(parameter).collect::<Result<_>>()?);
        if let Some(passes) = passes {
            signature.passes = passes.split(", ").map(str::to_owned).collect();
        }
        Ok(signature)
    }

    pub fn text(&self) -> String {
        format!("{}({})", self.name, join(&self.parameters, ", ", |it| it.text.clone()))
    }
}

fn without_default(parameter: &str) -> &str {
    parameter.split(" = ").next().unwrap_or(parameter)
}

/// A function that the adapter defines, written as it would be inside its class.
pub struct Function {
    pub name: String,
    /// The name that its definition has.
    pub defined_as: String,
    pub is_free: bool,
    pub declaration: String,
    /// With a constructor's initialisers.
    pub body: String,
    pub when: Vec<Condition>,
}

impl Function {
    pub fn parse(text: &str, is_free: bool, when: &[Condition]) -> Result<Self> {
        let end =
            [" {", " : "].iter().filter_map(|mark| text.find(mark)).min().ok_or(format!("`{text}` has no body"))?;
        let (declaration, body) = text.split_at(end);
        let name = declaration.split('(').next().and_then(|head| head.rsplit(' ').next()).unwrap_or_default();
        Ok(Self {
            name: name.to_owned(),
            defined_as: name.to_owned(),
            is_free,
            declaration: declaration.to_owned(),
            body: body.to_owned(),
            when: when.to_vec(),
        })
    }

    /// Its definition outside the class.
    pub fn definition(&self, class: &str) -> String {
        let head =
            self.declaration.trim_start_matches("static ").trim_start_matches("virtual ").trim_end_matches(" override");
        let (result, rest) = head.split_once(&format!("{}(", self.name)).unwrap_or_default();
        let (list, after) = rest.rsplit_once(')').unwrap_or_default();
        let owner = if self.is_free { String::new() } else { format!("{class}::") };
        let head = format!(
            "{owner}{}({}){after}",
            self.defined_as,
            join(list.split(", "), ", ", |it| without_default(it).to_owned())
        );
        // Releases disagree on what it returns.
        let head = if self.name == "reverse" {
            let constness = if after.is_empty() { "" } else { "const " };
            format!("auto {head} -> decltype(std::declval<{constness}{class}&>().reverse())")
        } else {
            format!("{result}{head}")
        };
        let body = (self.body.replace("(self", "(adapter::in(this)"))
            .replace("adapter::", "ccrs_adapter::")
            .replace("rust::", "ccrs_adapter::ccrs_engine_");
        let (initialisers, statements) = body.split_once(" {").unwrap_or_default();
        let statements = statements.trim_end_matches('}').trim();
        let statements = match statements.strip_prefix("held; ") {
            Some(rest) => format!("ccrs_adapter::holding(this, [&] {{ {rest} }});"),
            None if statements.contains("for (") => statements.to_owned(),
            None => statements.replace("; ", ";\n    "),
        };
        format!("{head}{initialisers} {{\n    {statements}\n}}\n")
    }
}
