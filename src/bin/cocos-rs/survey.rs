//! Gathers the items that decide how a unit behaves.

use std::collections::HashSet;

use crate::director;
use crate::engine::Source;
use crate::item::{Item, Role};
use crate::outline::outline;
use crate::units::{Catalog, Unit};

pub struct Survey<'a> {
    pub catalog: &'a Catalog,
    items: Vec<Item<'a>>,
}

impl<'a> Survey<'a> {
    pub fn new(catalog: &'a Catalog, sources: &'a [Source]) -> Self {
        Self { catalog, items: sources.iter().flat_map(outline).collect() }
    }

    /// The unit's own items, then the macros, helpers and local classes that those reach.
    /// Only items that pass `is_followed` lead further.
    pub fn parts(&self, unit: &Unit, is_followed: impl Fn(&Item) -> bool) -> Vec<Item<'a>> {
        let (mut parts, mut others): (Vec<_>, Vec<_>) = self.items.iter().partition(|item| is_own(unit, item));
        if unit.name == director::UNIT {
            parts.extend(director::watched(&self.items));
        }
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
        is_visible && !self.catalog.units.iter().any(|owner| owner.has_class(item.class))
    }

    /// The base classes of a class, as far as the surveyed headers declare them.
    pub fn ancestors(&self, class: &'a str) -> Vec<&'a str> {
        let classes = || self.items.iter().filter(|item| item.role == Role::Class);
        let mut line = vec![class];
        while let Some(base) = classes()
            .find(|head| Some(&head.class) == line.last())
            .and_then(|head| classes().find(|base| !line.contains(&base.class) && head.mentions(base.class)))
        {
            line.push(base.class);
        }
        line.split_off(1)
    }
}

fn is_own(unit: &Unit, item: &Item) -> bool {
    let is_watched = |class| unit.has_class(class) && unit.name != director::UNIT;
    unit.lists(item) || is_watched(item.class) || unit.reads.iter().any(|class| class == item.class)
}
