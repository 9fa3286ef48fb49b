//! Gathers the items that decide how a unit behaves.

use std::collections::{HashMap, HashSet};

use crate::catalog::{UNITS, UNITS_OF_2X, Unit};
use crate::director;
use crate::includes::Included;
use crate::item::{Item, Role};
use crate::outline::outline;
use crate::source::Source;

pub struct Survey<'a> {
    pub included: &'a Included,
    /// The items of the units' files.
    items: Vec<Item<'a>>,
    /// Those of the files that they include.
    outer_items: Vec<Item<'a>>,
    by_name: HashMap<&'a str, Vec<Item<'a>>>,
}

impl<'a> Survey<'a> {
    pub fn new(sources: &'a [Source], included: &'a Included) -> Self {
        let items: Vec<_> = sources.iter().flat_map(outline).collect();
        let outer_items: Vec<_> = included.sources.iter().flat_map(outline).collect();
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for item in items.iter().chain(&outer_items) {
            by_name.entry(item.name).or_default().push(*item);
        }
        Self { included, items, outer_items, by_name }
    }

    /// The units of its kind of engine.
    pub fn units(&self) -> &'static [Unit] {
        if self.included.is_2x { UNITS_OF_2X } else { UNITS }
    }

    pub fn all(&self) -> impl Iterator<Item = &Item<'a>> {
        self.items.iter().chain(&self.outer_items)
    }

    /// False for a unit of cocostudio in a build without it.
    pub fn has_file_of(&self, unit: &Unit) -> bool {
        !unit.is_optional() || self.items.iter().any(|item| unit.shares_file_with(item))
    }

    pub fn named(&self, name: &str) -> &[Item<'a>] {
        self.by_name.get(name).map_or(&[], Vec::as_slice)
    }

    /// Members of the unit's classes that an included file defines.
    pub fn members_elsewhere(&self, unit: &Unit) -> impl Iterator<Item = Item<'a>> {
        self.outer_items.iter().filter(|item| item.role == Role::Function && is_own(unit, item)).copied()
    }

    /// The unit's own items, then the macros, helpers and local classes that those reach.
    /// Only items that pass `is_followed` lead further.
    pub fn parts(&self, unit: &Unit, is_followed: impl Fn(&Item) -> bool) -> Vec<Item<'a>> {
        let (mut parts, mut others): (Vec<_>, Vec<_>) = self.items.iter().partition(|item| is_own(unit, item));
        parts.extend(director::watched(unit.name, &self.items));
        others.retain(|item| self.is_helper(unit, item));
        let mut done = 0;
        while done < parts.len() {
            let words: HashSet<_> = parts[done..].iter().filter(|it| is_followed(it)).flat_map(Item::words).collect();
            done = parts.len();
            let is_reached = |item: &Item| words.contains(if item.class.is_empty() { item.name } else { item.class });
            parts.extend(others.iter().filter(|item| is_reached(item)));
            others.retain(|item| !is_reached(item));
        }
        parts
    }

    fn is_helper(&self, unit: &Unit, item: &Item) -> bool {
        let is_visible = unit.shares_file_with(item) || (item.role == Role::Macro && item.file.ends_with(".h"));
        is_visible && !self.units().iter().any(|owner| owner.has_class(item.class))
    }

    /// The base classes of a class, as far as the files that were read declare them.
    pub fn ancestors(&self, class: &'a str) -> Vec<&'a str> {
        let head = |name: &str| self.named(name).iter().find(|item| item.role == Role::Class);
        let (mut line, mut done) = (vec![class], 0);
        while let Some(&class) = line.get(done) {
            for base in head(class).into_iter().flat_map(Item::words) {
                if head(base).is_some() && !line.contains(&base) {
                    line.push(base);
                }
            }
            done += 1;
        }
        line.split_off(1)
    }
}

fn is_own(unit: &Unit, item: &Item) -> bool {
    let is_read = |name: &&str| item.class == *name || item.is_named(name);
    unit.lists(item) || unit.has_class(item.class) && !unit.is_partial || unit.reads.iter().any(is_read)
}
