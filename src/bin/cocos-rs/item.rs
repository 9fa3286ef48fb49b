//! One definition or declaration of a C++ file, and its fingerprint.

use std::collections::BTreeSet;
use std::hash::Hasher;
use std::ops::{Range, RangeInclusive};

use fnv::FnvHasher;

use crate::equivalence::normalise;
use crate::lexer::Token;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A function with its body.
    Function,
    /// A function without one.
    Declaration,
    /// A data member that is not static.
    Field,
    /// A class's name and bases.
    Class,
    /// A `#define`, an `#undef`, or a `#pragma` that changes layouts or arithmetic.
    Macro,
    /// A macro call or an `#include` that stands for members or definitions.
    Expansion,
    /// Some statements of a function.
    Passage,
    /// A type, a variable or a friend.
    Other,
}

impl Role {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Function => "function",
            Self::Declaration => "declaration",
            Self::Field => "field",
            Self::Class => "class",
            Self::Macro => "macro",
            Self::Expansion => "expansion",
            Self::Passage => "passage",
            Self::Other => "name",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub role: Role,
    /// Empty outside classes.
    pub class: &'a str,
    pub name: &'a str,
    pub is_destructor: bool,
    /// A function's number of parameters, which tells most overloads apart.
    pub arity: Option<usize>,
    /// The path under `cocos/`.
    pub file: &'a str,
    pub tokens: &'a [Token],
    pub conditions: &'a str,
    /// A member that follows `public:`.
    pub is_public: bool,
}

impl<'a> Item<'a> {
    /// `update` or `~Sequence`.
    pub fn member_name(&self) -> String {
        format!("{}{}", if self.is_destructor { "~" } else { "" }, self.name)
    }

    /// `MoveBy::update`.
    pub fn full_name(&self) -> String {
        match self.role {
            _ if self.class.is_empty() => self.member_name(),
            Role::Class => self.class.to_owned(),
            _ => format!("{}::{}", self.class, self.member_name()),
        }
    }

    pub fn is_named(&self, full_name: &str) -> bool {
        full_name.ends_with(self.name) && self.full_name() == full_name
    }

    /// As `is_named`, but its class may have the prefix of 2.x.
    pub fn stands_for(&self, full_name: &str) -> bool {
        self.is_named(full_name) || self.is_named(&format!("CC{full_name}"))
    }

    /// Whether it stands in the header or the source file with this path, less its extension.
    pub fn is_in(&self, stem: &str) -> bool {
        self.file.rsplit_once('.').is_some_and(|(own, _)| own == stem)
    }

    /// Whether the two are one passage of one file.
    pub fn is(&self, other: &Item) -> bool {
        std::ptr::eq(self.tokens, other.tokens)
    }

    pub fn line(&self) -> usize {
        self.tokens[0].line
    }

    pub fn span(&self) -> Range<usize> {
        self.tokens[0].span.start..self.tokens[self.tokens.len() - 1].span.end
    }

    /// A hash that formatting cannot change: `(void)` counts as `()`, and a string may be split in pieces.
    pub fn fingerprint(&self) -> u64 {
        self.hash_of(&self.tokens.iter().map(|token| token.text.as_str()).collect::<Vec<_>>())
    }

    /// One that harmless edits cannot change either. It is the same if the item has nothing for them to edit.
    pub fn loose_fingerprint(&self) -> u64 {
        let pieces = if self.role == Role::Macro { usize::MAX } else { 1 };
        self.hash_of(&normalise(self.tokens.iter().flat_map(|token| token.text.splitn(pieces, ' ')).collect()))
    }

    fn hash_of(&self, words: &[&str]) -> u64 {
        let text = words.join(" ").replace("( void )", "( )").replace("\" \"", "");
        let doubt = if self.is_doubtful() { "?" } else { "" };
        hash(format!("{}\n{}{doubt}", self.conditions, text.trim_end_matches([' ', ';'])).as_bytes())
    }

    pub fn is_doubtful(&self) -> bool {
        self.tokens.iter().any(|token| token.is_doubtful)
    }

    /// The numbers of arguments with which a function can be called.
    pub fn argument_counts(&self) -> RangeInclusive<usize> {
        let head = self.tokens.iter().skip_while(|token| !token.is("(")).take_while(|it| !it.is("{") && !it.is(";"));
        let count = |text| head.clone().filter(|token| token.is(text)).count();
        let (arity, is_variadic) = (self.arity.unwrap_or(0), count(".") >= 3);
        arity.saturating_sub(count("=") + usize::from(is_variadic))..=if is_variadic { usize::MAX } else { arity }
    }

    /// Every word in it, those of preprocessor lines included.
    pub fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let code = self.tokens.iter().filter(|token| !token.text.starts_with('"'));
        code.flat_map(|token| token.text.split(' ')).chain(self.conditions.split([' ', '#']))
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.words().any(|word| word == name)
    }

    /// Whether it uses the name other than as a member of some other object.
    pub fn looks_up(&self, name: &str) -> bool {
        let words: Vec<_> = ["", ""].into_iter().chain(self.words()).collect();
        words.windows(3).any(|run| run[2] == name && (run[0] == "this" || !matches!(run[1], "." | "->")))
    }
}

/// The loose fingerprint of several items together, in whatever order they stand.
pub fn joint_fingerprint<'i, 'a: 'i>(items: impl Iterator<Item = &'i Item<'a>>) -> u64 {
    let prints: BTreeSet<_> = items.map(Item::loose_fingerprint).collect();
    hash(&prints.into_iter().flat_map(u64::to_le_bytes).collect::<Vec<_>>())
}

pub fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}
