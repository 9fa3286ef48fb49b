//! Judges what a user has added to a unit.

use std::collections::HashSet;

use crate::catalog::Unit;
use crate::difference::Change;
use crate::item::{Item, Role};
use crate::release::Release;
use crate::survey::Survey;

pub struct Additions<'s, 'a> {
    pub survey: &'s Survey<'a>,
    pub unit: &'s Unit,
    pub release: &'s Release,
    pub known: &'s [Item<'a>],
}

impl<'a> Additions<'_, 'a> {
    pub fn harm(&self, item: &Item<'a>) -> Option<Change> {
        let is_member = !item.class.is_empty();
        let mut namesakes = self.known.iter().filter(|it| it.class == item.class && it.name == item.name).peekable();
        match item.role {
            Role::Field => Some(Change::AddedData),
            Role::Expansion if is_member => Some(Change::AddedData),
            Role::Macro => Some(Change::AddedInUse),
            _ if is_member && self.starts_with_declaring_macro(item) => Some(Change::AddedData),
            _ if item.tokens[0].is("friend") => {
                (self.unit.moves_whole && !self.is_wholly_visible(item)).then_some(Change::AddedIntruder)
            }
            // An overload can take over a call only if it accepts as many arguments.
            _ if namesakes.peek().is_some() => {
                let is_called = self.known.iter().any(|it| self.unit.lists(it) && it.mentions(item.name));
                let counts = item.argument_counts();
                let overlaps = |it: &Item| {
                    it.argument_counts().start() <= counts.end() && counts.start() <= it.argument_counts().end()
                };
                (is_called && namesakes.any(overlaps)).then_some(Change::AddedInUse)
            }
            _ if is_member && self.is_inherited(item) => Some(Change::AddedOverride),
            _ => self.known.iter().any(|it| it.looks_up(item.name)).then_some(Change::AddedInUse),
        }
    }

    fn is_inherited(&self, item: &Item<'a>) -> bool {
        let bases = self.survey.ancestors(item.class);
        let names: Vec<_> = bases.iter().map(|base| format!("{base}::{}", item.name)).collect();
        self.release.unit_prints().any(|print| names.contains(&print.full_name))
    }

    /// A macro that stands for whole members needs no semicolon, and so seems to be part of the next one.
    fn starts_with_declaring_macro(&self, item: &Item) -> bool {
        let head = item.tokens.iter().take_while(|token| !token.is("(") && !token.is("{"));
        head.flat_map(|token| self.survey.named(&token.text)).any(|it| it.role == Role::Macro && it.mentions(";"))
    }

    /// Whether all of a friend's code was read, so that `intruders` can judge it.
    fn is_wholly_visible(&self, friend: &Item) -> bool {
        let is_defined = |class: &str, name: &str| {
            self.survey.named(name).iter().any(|it| it.role == Role::Function && it.class == class)
        };
        if let Some(open) = friend.tokens.iter().position(|token| token.is("(")) {
            let mut bodies = self.survey.named(&friend.tokens[open - 1].text).iter();
            return friend.mentions("{") || bodies.any(|it| it.role == Role::Function);
        }
        let mut members = self.survey.all().filter(|it| it.class == friend.name).peekable();
        members.peek().is_some() && members.all(|it| it.role != Role::Declaration || is_defined(it.class, it.name))
    }

    /// Code in any file that names the tables of a unit that moves whole, and tables that were opened to all code.
    pub fn intruders(&self, edited: &[Item<'a>]) -> Vec<Item<'a>> {
        let fields: Vec<_> =
            self.known.iter().filter(|item| item.role == Role::Field && self.unit.has_class(item.class)).collect();
        if !self.unit.moves_whole || fields.is_empty() {
            return Vec::new();
        }
        // The fields, the types of their entries, and the functions that take an entry.
        let typedefs = self
            .known
            .iter()
            .filter(|it| it.tokens.len() > 3 && it.tokens[0].is("typedef") && it.tokens[1].is("struct"));
        let types: HashSet<_> = typedefs.flat_map(|it| [it.name, it.tokens[2].text.as_str()]).collect();
        let takes_entry = |it: &&Item| it.role == Role::Declaration && it.words().any(|word| types.contains(word));
        let mut private_names = types.clone();
        private_names.extend(self.known.iter().filter(takes_entry).chain(fields.iter().copied()).map(|it| it.name));

        let class = self.unit.name.to_lowercase();
        let knows_unit = |item: &Item| {
            self.unit.shares_file_with(item)
                || self.survey.ancestors(item.class).iter().chain([&item.class]).any(|it| self.unit.has_class(it))
                || item.words().any(|word| word.to_lowercase().ends_with(&class))
        };
        let is_added = |item: &Item| !self.known.iter().chain(edited).any(|it| it.is(item));
        let names_tables = |item: &Item| item.words().any(|word| private_names.contains(word));
        let added = self.survey.all().filter(|item| names_tables(item) && is_added(item) && knows_unit(item));
        added.chain(fields.into_iter().filter(|field| field.is_public)).copied().collect()
    }
}
