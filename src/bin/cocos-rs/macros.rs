//! Tells whether an `#if` holds, from the engine's configuration and the macros that the user has named.

use std::collections::HashMap;
use std::path::Path;

use crate::source::Source;

/// The files of cocos2d-x and of axmol that define what their conditions test.
const CONFIGURATION: [&str; 4] = ["CCPlatformConfig.h", "PlatformConfig.h", "ccConfig.h", "Config.h"];
/// From the loosest to the tightest. A longer sign comes before its beginning.
const OPERATORS: [&[&str]; 4] = [&["||"], &["&&"], &["==", "!="], &["<=", ">=", "<", ">"]];

#[derive(Clone, Default)]
pub struct Macros(HashMap<String, i64>);

impl Macros {
    /// Each definition is `NAME` or `NAME=VALUE`. With none for a platform, no platform's condition holds.
    pub fn new<'a>(definitions: &[String], sources: impl Iterator<Item = &'a Source> + Clone) -> Self {
        let mut macros = Self::default();
        for definition in definitions {
            let (name, value) = definition.split_once('=').unwrap_or((definition, "1"));
            macros.define(name, value);
        }
        for file in CONFIGURATION {
            let is_file = |source: &&Source| Path::new(&source.name).ends_with(file);
            sources.clone().filter(is_file).for_each(|source| macros.read(source));
        }
        macros
    }

    pub fn read(&mut self, source: &Source) {
        for (token, nesting) in source.tokens.iter().zip(&source.nesting) {
            if let Some(("define", definition)) = token.directive().filter(|_| self.holds(&nesting.conditions)) {
                let (name, value) = definition.split_once(' ').unwrap_or((definition, "1"));
                self.define(name, value);
            }
        }
    }

    fn define(&mut self, name: &str, value: &str) {
        self.0.insert(name.to_owned(), self.value(value));
    }

    /// Whether the text after these `#if`, `#elif` and `#else` lines is compiled.
    pub fn holds(&self, conditions: &str) -> bool {
        let (mut outer_holds, mut holds, mut is_settled) = (true, true, false);
        for line in conditions.split("# ").skip(1) {
            let (keyword, condition) = line.split_once(' ').unwrap_or((line, ""));
            if keyword.starts_with("if") {
                (outer_holds, is_settled) = (outer_holds && holds, false);
            }
            holds = !is_settled
                && match keyword {
                    "ifdef" | "ifndef" => self.0.contains_key(condition) == (keyword == "ifdef"),
                    _ => self.value(condition) != 0,
                };
            is_settled |= holds;
        }
        outer_holds && holds
    }

    /// It is 1 for an expression with any other operator, so that doubt counts as holding.
    fn value(&self, expression: &str) -> i64 {
        let (mut text, mut asks_defined) = (String::new(), false);
        for word in expression.split(' ') {
            let is_name = word.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_');
            if word == "defined" {
                asks_defined = true;
            } else if is_name {
                let value = self.0.get(word).copied();
                let is_asked = std::mem::take(&mut asks_defined);
                text += &(if is_asked { value.is_some().into() } else { value.unwrap_or(0) }).to_string();
            } else {
                text += word;
            }
        }
        let mut rest = text.as_str();
        binary(&mut rest, 0).filter(|_| rest.is_empty()).unwrap_or(1)
    }
}

fn binary(rest: &mut &str, level: usize) -> Option<i64> {
    let Some(signs) = OPERATORS.get(level) else { return unary(rest) };
    let mut left = binary(rest, level + 1)?;
    while let Some(&sign) = signs.iter().find(|sign| rest.starts_with(**sign)) {
        *rest = &rest[sign.len()..];
        let right = binary(rest, level + 1)?;
        left = i64::from(match sign {
            "||" => left != 0 || right != 0,
            "&&" => left != 0 && right != 0,
            "==" => left == right,
            "!=" => left != right,
            "<=" => left <= right,
            ">=" => left >= right,
            "<" => left < right,
            _ => left > right,
        });
    }
    Some(left)
}

fn unary(rest: &mut &str) -> Option<i64> {
    if let Some(after) = rest.strip_prefix('!') {
        *rest = after;
        return Some((unary(rest)? == 0).into());
    }
    if let Some(after) = rest.strip_prefix('(') {
        *rest = after;
        let value = binary(rest, 0)?;
        *rest = rest.strip_prefix(')')?;
        return Some(value);
    }
    let digits;
    (digits, *rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(rest.len()));
    digits.strip_prefix("0x").map_or_else(|| digits.parse().ok(), |hex| i64::from_str_radix(hex, 16).ok())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reading::Reading;

    fn source(name: &str, text: &str) -> Source {
        Source::new(name, text.into(), Reading::Live).unwrap()
    }

    #[test]
    fn conditions_follow_the_configuration_and_the_users_macros() {
        let defaults = "#ifndef ON\n#define ON 1\n#endif\n#ifndef OFF\n#define OFF 1\n#endif\n#define LEVEL (ON && 3)";
        let macros = Macros::new(&["OFF=0".into()], [source("base/ccConfig.h", defaults)].iter());
        for (lines, expected) in [
            ("#if ON && !OFF", true),
            ("#if UNKNOWN || defined(UNKNOWN) || OFF", false),
            ("#if defined OFF && LEVEL >= 1 && (ON != 0x10)", true),
            ("#ifdef ON\n#else", false),
            ("#if OFF\n#elif ON\n#ifndef UNKNOWN", true),
            ("#if OFF\n#if ON", false),
            ("#if OFF * 2", true),
        ] {
            let file = source("file.h", &format!("{lines}\nword"));
            assert_eq!(macros.holds(&file.nesting.last().unwrap().conditions), expected, "{lines}");
        }
    }
}
