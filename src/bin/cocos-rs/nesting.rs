//! Which braces and which `#if` branches surround each token.

use std::rc::Rc;

use crate::lexer::Token;
use crate::reading::Reading;

/// How many conditions are tried both ways to make a file's braces pair up.
const MAX_TRIED: usize = 6;

#[derive(Clone)]
pub struct Nesting {
    /// The braces open after the token.
    pub depth: isize,
    /// The `#if`, `#elif` and `#else` lines that lead to the token, without an include guard.
    pub conditions: Rc<str>,
}

struct Conditional {
    before: Nesting,
    /// The branch's condition, and whether it is the one that is taken to be compiled.
    condition: String,
    is_taken: bool,
    /// The depth at the end of the taken branch.
    after: Option<isize>,
}

/// One entry for each token, or the line of a brace that has no partner.
///
/// A brace may open in one `#if` and close in a later one, so braces are counted as one build would see them.
pub fn nest(tokens: &[Token], reading: Reading) -> Result<Vec<Nesting>, usize> {
    let mut uneven = Vec::new();
    let first = nest_for(tokens, reading, &[], &mut uneven);
    let untrue =
        |mask: usize| uneven.iter().enumerate().filter(move |(at, _)| mask >> at & 1 == 1).map(|it| it.1.clone());
    first.or_else(|line| {
        let mut masks = 1..1 << uneven.len().min(MAX_TRIED);
        let attempt = |mask| nest_for(tokens, reading, &untrue(mask).collect::<Vec<_>>(), &mut Vec::new()).ok();
        masks.find_map(attempt).ok_or(line)
    })
}

/// Takes every condition but the `untrue` ones to hold, and notes those of branches that leave a brace unpaired.
fn nest_for(
    tokens: &[Token],
    reading: Reading,
    untrue: &[String],
    uneven: &mut Vec<String>,
) -> Result<Vec<Nesting>, usize> {
    let mut now = Nesting { depth: 0, conditions: "".into() };
    let (mut groups, mut outermost_line) = (Vec::<Conditional>::new(), 1);
    let mut all = Vec::with_capacity(tokens.len());
    for (at, token) in tokens.iter().enumerate() {
        let keyword = token.directive().unwrap_or_default().0;
        if matches!(keyword, "if" | "ifdef" | "ifndef") {
            groups.push(Conditional { before: now.clone(), condition: String::new(), is_taken: false, after: None });
        }
        match (keyword, groups.last_mut()) {
            ("if" | "ifdef" | "ifndef" | "elif" | "else" | "endif", Some(group)) => {
                if now.depth != group.before.depth && !uneven.contains(&group.condition) {
                    uneven.push(group.condition.clone());
                }
                if group.is_taken {
                    group.after = Some(now.depth);
                }
                if keyword == "endif" {
                    now = Nesting { depth: group.after.unwrap_or(group.before.depth), ..group.before.clone() };
                    groups.pop();
                } else {
                    let is_guard = is_include_guard(&tokens[at..], reading);
                    let mut holds = true;
                    if keyword != "else" {
                        let (condition, is_negated) = tested(token);
                        holds = is_guard || untrue.contains(&condition) == is_negated;
                        group.condition = condition;
                    }
                    group.is_taken = holds && group.after.is_none();
                    now.depth = group.before.depth;
                    if !is_guard {
                        let doubt = if token.is_doubtful { "?" } else { "" };
                        now.conditions = format!("{}{}{doubt}", now.conditions, token.text).into();
                    }
                }
            }
            _ if token.is("{") || token.is("}") => {
                if now.depth == 0 {
                    outermost_line = token.line;
                }
                // A branch that is not compiled closes nothing that was open before it.
                let closes_outer = |group: &Conditional| !group.is_taken && now.depth == group.before.depth;
                now.depth += if token.is("{") { 1 } else { -isize::from(!groups.iter().any(closes_outer)) };
            }
            _ => {}
        }
        all.push(now.clone());
    }
    // A namespace may open with the engine's macro and close with a brace, or the other way round.
    let count = |text| tokens.iter().filter(|token| token.is(text)).count() as isize;
    let is_paired = now.depth == 0 || now.depth == count("NS_CC_END") - count("NS_CC_BEGIN");
    if is_paired || reading == Reading::Lenient { Ok(all) } else { Err(outermost_line) }
}

/// What a line tests, however it is spelt, and whether it asks for the opposite.
fn tested(token: &Token) -> (String, bool) {
    let (keyword, condition) = token.directive().unwrap_or_default();
    let words: Vec<_> = condition.split(' ').filter(|word| !matches!(*word, "(" | ")" | "defined")).collect();
    match words[..] {
        ["!", name] => (name.to_owned(), true),
        _ => (words.join(" "), keyword == "ifndef"),
    }
}

/// Whether the tokens start with a test that a macro is not defined and its `#define`, and fence code with no `#else`.
fn is_include_guard(tokens: &[Token], reading: Reading) -> bool {
    let Some(("define", definition)) = tokens.get(1).and_then(Token::directive) else { return false };
    let is_bare = tokens[0].directive() == Some(("ifndef", definition));
    let name = definition.split(' ').next().unwrap_or_default();
    if tested(&tokens[0]) != (name.to_owned(), true) || tokens[0].text.starts_with("# elif") {
        return false;
    }
    let mut depth = 0;
    let end = tokens.iter().position(|token| {
        let keyword = token.directive().unwrap_or_default().0;
        depth += i32::from(keyword.starts_with("if")) - i32::from(keyword == "endif");
        depth == 0 || (depth == 1 && keyword.starts_with("el"))
    });
    let fenced = &tokens[..end.unwrap_or(0)];
    let has_code = fenced.iter().any(|token| token.directive().is_none());
    match reading {
        Reading::Literal => is_bare,
        _ => end.is_some_and(|end| tokens[end].text.starts_with("# endif")) && (is_bare || has_code),
    }
}
