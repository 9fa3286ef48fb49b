//! Finds the running actions that the game has pointed at another node. `setTarget` is inline, so otherwise only an
//! action's next step notices, and the node may die before that.

use super::*;
use crate::action::Touch;

/// How many nodes and actions are searched from one update to the next. It bounds what freeing many nodes costs.
const MOST_SEARCHED: u32 = 4096;

impl<H: Handles> Manager<H> {
    /// Has each stray watched, so that its target is cleared if that dies. Runs no game code.
    pub(super) fn watch_strays(&self, host: impl HostOf<H>) {
        let pending = host.runtime().pending.section();
        let may_search = || self.searched.replace(self.searched.get().saturating_add(1)) < MOST_SEARCHED;
        let table = self.table.borrow();
        // The newest come first, since a target is mostly set as its action starts.
        for root in table.entries.iter().rev().take_while(|_| may_search()).flat_map(|entry| entry.actions.actions()) {
            pending.push(root);
            while let Some(action) = pending.pop() {
                if !may_search() {
                    return;
                }
                let this = This::new(host, action);
                this.target();
                this.for_each_touch(|touch| {
                    if let Touch::Part(part) = touch {
                        pending.push(part);
                    }
                });
            }
        }
    }
}
