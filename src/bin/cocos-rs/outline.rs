//! Finds the items of a C++ file by matching braces, without expanding macros.
//!
//! Code that this misreads has a fingerprint that no release has, so a mistake keeps a unit in C++.

use std::ops::Range;

use crate::item::{Item, Role};
use crate::lexer::Token;
use crate::source::Source;

/// The name of every `#pragma` that is an item.
pub const PRAGMA: &str = "#pragma";
const WEIGHTY_PRAGMAS: [&str; 8] =
    ["pack", "ms_struct", "optimize", "float_control", "fp", "fp_contract", "FP_CONTRACT", "pop_macro"];

const TYPE_WORDS: [&str; 11] =
    ["void", "bool", "char", "short", "int", "long", "signed", "unsigned", "float", "double", "auto"];

/// The file's items in order. A class is followed by its members.
pub fn outline(source: &Source) -> Vec<Item<'_>> {
    let mut outline = Outline { source, tokens: &source.tokens, items: Vec::new(), is_public: false };
    outline.scope(0..source.tokens.len(), "");
    outline.items
}

struct Outline<'a> {
    source: &'a Source,
    tokens: &'a [Token],
    items: Vec<Item<'a>>,
    is_public: bool,
}

impl<'a> Outline<'a> {
    fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| &token.text)
    }

    fn add(&mut self, role: Role, class: &'a str, name: &'a str, range: Range<usize>) -> &mut Item<'a> {
        let Source { name: file, nesting, .. } = self.source;
        let (conditions, tokens) = (&nesting[range.start].conditions, &self.tokens[range]);
        let (index, is_public) = (self.items.len(), self.is_public);
        self.items.push(Item {
            role,
            class,
            name,
            is_destructor: false,
            arity: None,
            file,
            tokens,
            conditions,
            is_public,
        });
        &mut self.items[index]
    }

    fn scope(&mut self, range: Range<usize>, class: &'a str) {
        let mut at = range.start;
        while at < range.end {
            let (token, next) = (&self.tokens[at], self.text(at + 1));
            at = match (token.directive(), token.text.as_str()) {
                (Some(("pragma", rest)), _) if rest.split(' ').any(|word| WEIGHTY_PRAGMAS.contains(&word)) => {
                    self.add(Role::Macro, "", PRAGMA, at..at + 1);
                    at + 1
                }
                (Some(("define" | "undef", rest)), _) => {
                    self.add(Role::Macro, "", rest.split(' ').next().unwrap_or(rest), at..at + 1);
                    at + 1
                }
                (Some(("include", _)), _) if !class.is_empty() => {
                    self.add(Role::Expansion, class, "#include", at..at + 1);
                    at + 1
                }
                (Some(_), _) | (_, ";" | "{" | "}" | "NS_CC_BEGIN" | "NS_CC_END" | "USING_NS_CC") => at + 1,
                (_, "namespace") => self.find(at..range.end, &["{", ";"]).map_or(range.end, |end| end + 1),
                (_, "extern") if next.starts_with('"') => at + 2,
                // An access label. Making a member public changes no behaviour.
                _ if next == ":" && token.is_name() && !self.text(at + 2).starts_with(char::is_numeric) => {
                    self.is_public = token.is("public");
                    at + 2
                }
                _ if next == "(" && is_macro_name(&token.text) && token.text != class => self.expansion(at, class),
                _ => self.statement(at..range.end, class),
            };
        }
    }

    fn expansion(&mut self, start: usize, class: &'a str) -> usize {
        let end = self.close_parenthesis(start + 1) + 1;
        let name = self.text(if class.is_empty() { start + 2 } else { start });
        self.add(Role::Expansion, class, name, start..end);
        end
    }

    /// Adds the declaration or definition at the start of the range, and returns where it ends.
    fn statement(&mut self, range: Range<usize>, class: &'a str) -> usize {
        let start = range.start;
        let (mut at, mut angles) = (start, 0);
        while at < range.end {
            match self.text(at) {
                "operator" => return self.function(range.clone(), at, class),
                "<" => angles += 1,
                ">" => angles -= 1,
                "(" if angles > 0 || at == start || self.is_attribute(at - 1) => at = self.close_parenthesis(at),
                "(" if self.opens_parameters(start, at, class) => return self.function(range, at - 1, class),
                "[" if self.text(at + 1) == "[" => at = self.find(at..range.end, &["]"]).unwrap_or(at),
                "[" | "," | ":" if angles <= 0 && !class.is_empty() => break,
                "{" if class.is_empty() && matches!(self.text(start), "class" | "struct") => {
                    return self.class(start, at);
                }
                "(" | "{" | ";" => break,
                "=" if angles <= 0 => break,
                _ => {}
            }
            at += 1;
        }
        self.data(range, class)
    }

    /// Whether a parenthesis is a function's. In a class, a statement that may hold a field is taken for one.
    fn opens_parameters(&self, start: usize, open: usize, class: &str) -> bool {
        if self.text(open + 1) == "*" || matches!(self.text(start), "typedef" | "friend") {
            return false;
        }
        let (name, close) = (self.text(open - 1), self.close_parenthesis(open));
        if class.is_empty() || name == class || name == "static_assert" {
            return true;
        }
        let is_name = self.tokens[open - 1].is_name() && !TYPE_WORDS.contains(&name) && !is_macro_name(name);
        let has_result = (start..open - 1).any(|at| !matches!(self.text(at), "const" | "mutable" | "volatile"));
        let end = self.find(close..self.tokens.len(), &[";", "{"]).unwrap_or(close);
        let goes_on = matches!(self.text(close + 1), "(" | "[" | "," | "*")
            || (self.text(end) == ";" && self.text(end - 1) != ")" && self.find(close..end, &[","]).is_some());
        let names_a_field = self.text(close + 1).starts_with('_') && !self.text(close + 1).starts_with("__");
        is_name && has_result && !goes_on && !names_a_field
    }

    fn is_attribute(&self, at: usize) -> bool {
        matches!(self.text(at), "__attribute__" | "__declspec" | "alignas" | "decltype")
    }

    fn class(&mut self, start: usize, open: usize) -> usize {
        let bases = self.find(start..open, &[":"]).unwrap_or(open);
        let name = self.text(if self.text(bases - 1) == "final" { bases - 2 } else { bases - 1 });
        let close = self.close_brace(open);
        self.add(Role::Class, name, name, start..open);
        self.is_public = self.text(start) == "struct";
        self.scope(open + 1..close, name);
        close + 1
    }

    fn function(&mut self, range: Range<usize>, name: usize, class: &'a str) -> usize {
        let open = self.find(name..range.end, &["("]).unwrap_or(name);
        let close = self.close_parenthesis(open);
        let (mut at, mut role, mut in_initializers) = (close, Role::Declaration, false);
        while role == Role::Declaration && at + 1 < range.end && self.text(at) != ";" {
            at += 1;
            match self.text(at) {
                ":" => in_initializers = true,
                "(" => at = self.close_parenthesis(at),
                "{" => {
                    if !(in_initializers && self.tokens[at - 1].is_name()) {
                        role = Role::Function;
                    }
                    at = self.close_brace(at);
                }
                _ => {}
            }
        }
        let is_destructor = name > 0 && self.text(name - 1) == "~";
        let owner = self.qualifier(range.start, name - usize::from(is_destructor)).unwrap_or(class);
        let arity = self.arity(open + 1..close);
        let item = self.add(role, owner, self.text(name), range.start..at + 1);
        (item.is_destructor, item.arity) = (is_destructor, Some(arity));
        at + 1
    }

    /// The class in `Class::name`. The engine's namespaces start with a small letter.
    fn qualifier(&self, start: usize, name: usize) -> Option<&'a str> {
        let qualifier = (name >= start + 2 && self.text(name - 1) == "::").then(|| self.text(name - 2))?;
        (!qualifier.starts_with(char::is_lowercase)).then_some(qualifier)
    }

    fn arity(&self, parameters: Range<usize>) -> usize {
        if parameters.is_empty() || (parameters.len() == 1 && self.text(parameters.start) == "void") {
            return 0;
        }
        let (mut depth, mut count) = (0, 1);
        for at in parameters {
            match self.text(at) {
                "(" | "<" | "{" => depth += 1,
                ")" | ">" | "}" => depth -= 1,
                "," if depth == 0 => count += 1,
                _ => {}
            }
        }
        count
    }

    /// A field, variable, type or friend, which ends at a semicolon or with a friend function's body.
    fn data(&mut self, range: Range<usize>, class: &'a str) -> usize {
        let (start, first) = (range.start, self.text(range.start));
        let mut end = start;
        while end + 1 < range.end && self.text(end) != ";" && !(first == "friend" && self.text(end) == "}") {
            end = if self.text(end) == "{" { self.close_brace(end) } else { end + 1 };
        }
        let is_forward_declaration = matches!(first, "class" | "struct") && end == start + 2;
        if is_forward_declaration || self.text(start + 1) == "namespace" {
            return end + 1;
        }
        // The members of a struct with no name are the class's own.
        let is_type = first == "enum" || (matches!(first, "class" | "struct") && self.text(start + 1) != "{");
        let names_a_type = is_type && end > start && self.text(end - 1) == "}";
        let stops: &[&str] = if names_a_type { &["{", ":"] } else { &["=", "["] };
        let head = start..self.find(start..end, stops).unwrap_or(end);
        let name = head.rev().find(|&at| self.tokens[at].is_name()).unwrap_or(start);
        let specifiers = start..self.find(start..name, &["{"]).unwrap_or(name);
        let takes_no_room =
            names_a_type || first == "typedef" || self.find(specifiers, &["static", "friend", "using"]).is_some();
        let role = if class.is_empty() || takes_no_room { Role::Other } else { Role::Field };
        self.add(role, self.qualifier(start, name).unwrap_or(class), self.text(name), start..end + 1);
        end + 1
    }

    fn find(&self, mut range: Range<usize>, texts: &[&str]) -> Option<usize> {
        range.find(|&at| texts.contains(&self.text(at)))
    }

    fn close_brace(&self, open: usize) -> usize {
        let nesting = &self.source.nesting;
        let closes = |&at: &usize| self.text(at) == "}" && nesting[at].depth < nesting[open].depth;
        (open..self.tokens.len()).find(closes).unwrap_or(self.tokens.len() - 1)
    }

    fn close_parenthesis(&self, open: usize) -> usize {
        let mut depth = 0;
        let closes = |&at: &usize| {
            depth += i32::from(self.text(at) == "(") - i32::from(self.text(at) == ")");
            depth == 0
        };
        (open..self.tokens.len()).find(closes).unwrap_or(self.tokens.len() - 1)
    }
}

fn is_macro_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_uppercase()) && !word.contains(char::is_lowercase)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reading::Reading;

    fn describe(code: &str) -> Vec<String> {
        let source = Source::new("a.cpp", code.into(), Reading::Live).expect("balanced braces");
        let arity = |item: &Item| item.arity.map(|count| format!("/{count}")).unwrap_or_default();
        outline(&source).iter().map(|it| format!("{} {}{}", it.role.noun(), it.full_name(), arity(it))).collect()
    }

    #[test]
    fn members_of_a_class() {
        let code = "class Other; class API Box final : public Base { public: Box(void) : _a{1}, _b(2) {}
            virtual ~Box(); PROPERTY(int, _c) LABEL: void put(Map<int, int> m, Vec v = Vec(1, 2)) const;
            std::function<void(int)> _call; int _a = f(1); static int count; enum Mode { On = 1 }; };";
        let expected = [
            "class Box",
            "function Box::Box/0",
            "declaration Box::~Box/0",
            "expansion Box::PROPERTY",
            "declaration Box::put/2",
            "field Box::_call",
            "field Box::_a",
            "name Box::count",
            "name Box::Mode",
        ];
        assert_eq!(describe(code), expected);
    }

    #[test]
    fn definitions_between_macro_calls_without_semicolons() {
        let code =
            "NS_CC_BEGIN namespace a { MAKE(One) float a::f(float) { return 1; } } Box::~Box() { { } } NS_CC_END";
        assert_eq!(describe(code), ["expansion One", "function f/1", "function Box::~Box/0"]);
    }

    #[test]
    fn branches_that_each_open_a_brace() {
        let code = "void f() {\n#if A\nif (a) {\n#else\nif (b) {\n#endif\n} }\nvoid g() {}";
        assert_eq!(describe(code), ["function f/0", "function g/0"]);
    }

    #[test]
    fn every_item_of_random_tokens_lies_in_the_file() {
        let words =
            "class A { } ( ) ; : :: ~ = < > * , [ ] operator friend enum typedef namespace extern \"C\" f M \n#else\n";
        let words: Vec<_> = words.split(' ').collect();
        let mut state = 1_u64;
        let mut word = || {
            state = crate::item::hash(&state.to_le_bytes());
            words[(state >> 33) as usize % words.len()]
        };
        for length in (1..20).cycle().take(20_000) {
            let code = (0..length).map(|_| word()).collect::<Vec<_>>().join(" ");
            if let Ok(source) = Source::new("a.cpp", code.clone().into(), Reading::Live) {
                assert!(outline(&source).iter().all(|item| item.span().end <= code.len()), "{code}");
            }
        }
    }
}
