//! Which braces and which `#if` branches surround each token.

use crate::lexer::Token;

#[derive(Clone)]
pub struct Nesting {
    /// The braces open after the token.
    pub depth: isize,
    /// The `#if`, `#elif` and `#else` lines that lead to the token, without an include guard.
    pub conditions: String,
}

/// One entry for each token, or the line of a brace that has no partner.
pub fn nest(tokens: &[Token]) -> Result<Vec<Nesting>, usize> {
    let mut now = Nesting { depth: 0, conditions: String::new() };
    let mut before_branches = Vec::new();
    let mut outermost_line = 1;
    let mut all = Vec::with_capacity(tokens.len());
    for (at, token) in tokens.iter().enumerate() {
        match token.directive() {
            Some(("if" | "ifdef" | "ifndef", _)) => {
                before_branches.push(now.clone());
                if !is_include_guard(&tokens[at..]) {
                    now.conditions += &token.text;
                }
            }
            // Branches are alternatives, so each starts at the depth of the first.
            Some(("elif" | "else", _)) => {
                now.depth = before_branches.last().map_or(now.depth, |before| before.depth);
                now.conditions += &token.text;
            }
            Some(("endif", _)) => now.conditions = before_branches.pop().map(|it| it.conditions).unwrap_or_default(),
            _ if token.is("{") || token.is("}") => {
                if now.depth == 0 {
                    outermost_line = token.line;
                }
                now.depth += if token.is("{") { 1 } else { -1 };
            }
            _ => {}
        }
        all.push(now.clone());
    }
    if now.depth == 0 { Ok(all) } else { Err(outermost_line) }
}

/// Whether the tokens start with `#ifndef X` and a bare `#define X`.
pub fn is_include_guard(tokens: &[Token]) -> bool {
    let directive = |at: usize| tokens.get(at).and_then(Token::directive);
    matches!((directive(0), directive(1)), (Some(("ifndef", tested)), Some(("define", defined))) if tested == defined)
}
