//! The key of an entry, such as `play(name: &str, is_looped: bool) -> Result<()>`.

pub struct Signature {
    pub name: String,
    pub parameters: Vec<Parameter>,
    /// `()` if it gives nothing.
    pub result: String,
    /// Whether it gives its errors, and does not log them.
    pub is_fallible: bool,
}

pub struct Parameter {
    pub name: String,
    pub kind: String,
}

impl Signature {
    pub fn parse(text: &str) -> Option<Self> {
        let (name, rest) = text.split_once('(')?;
        let (list, result) = rest.rsplit_once(") -> Result<").map_or_else(
            || rest.strip_suffix(')').map(|list| (list, "()")).or(rest.rsplit_once(") -> ")),
            |(list, result)| Some((list, result.strip_suffix('>')?)),
        )?;
        let parameters = items(list).into_iter().map(Parameter::parse).collect::<Option<_>>()?;
        Some(Self { name: name.into(), parameters, result: result.into(), is_fallible: rest.contains(") -> Result<") })
    }
}

impl Parameter {
    pub fn parse(text: &str) -> Option<Self> {
        text.split_once(": ").map(|(name, kind)| Self { name: name.into(), kind: kind.into() })
    }

    /// For a closure, the types that it hears, and whether it answers.
    pub fn as_closure(&self) -> Option<(Vec<&str>, bool)> {
        let (list, answer) = self.kind.strip_prefix("Fn(")?.rsplit_once(')')?;
        Some((items(list), answer == " -> bool"))
    }
}

/// What is inside `wrapper<..>`.
pub fn inside<'a>(kind: &'a str, wrapper: &str) -> Option<&'a str> {
    kind.strip_prefix(wrapper)?.strip_prefix('<')?.strip_suffix('>')
}

/// Splits a list at the commas that are in no parentheses.
fn items(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = |sign| {
        depth += i32::from(sign == '(') - i32::from(sign == ')');
        sign == ',' && depth == 0
    };
    list.split(is_separator).map(str::trim).filter(|item| !item.is_empty()).collect()
}
