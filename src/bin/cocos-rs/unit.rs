//! Which of an engine's items are a unit's.

use crate::catalog::{Conditions, OPTIONAL_FILES, Unit};
use crate::item::{Item, Role};

impl Unit {
    /// Whether the item stands in the unit's header or source file.
    pub fn shares_file_with(&self, item: &Item) -> bool {
        item.is_in(self.file)
    }

    pub fn is_action(&self) -> bool {
        self.file.starts_with("2d/CCAction") && !self.moves_whole
    }

    pub fn is_optional(&self) -> bool {
        OPTIONAL_FILES.contains(&self.file)
    }

    pub fn has_class(&self, class: &str) -> bool {
        self.classes.contains(&class)
    }

    /// Whether the item defines or declares something that the adapter defines for some release.
    pub fn lists(&self, item: &Item) -> bool {
        self.lists_if(item, |_| true)
    }

    pub fn lists_if(&self, item: &Item, hold: impl Fn(Conditions) -> bool) -> bool {
        let is_free = item.class.is_empty();
        match item.role {
            _ if !self.shares_file_with(item) => false,
            Role::Expansion => is_free && self.expands.contains(&item.tokens[0].text.as_str()),
            Role::Function | Role::Declaration if self.moves_whole => {
                self.has_class(item.class) || (is_free && self.classes.is_empty())
            }
            Role::Function | Role::Declaration => {
                self.moves.iter().any(|&(name, when)| item.is_named(name) && hold(when))
            }
            _ => false,
        }
    }
}
