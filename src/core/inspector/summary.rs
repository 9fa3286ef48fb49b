//! The few lines that head an inspection.

use std::collections::BTreeMap;

use super::{Inspection, Stall};

/// So many actions of one class on one node are a pile-up.
const PILE_UP: usize = 8;

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A label less what tells nodes of one kind apart: an address or a number.
fn kind_of(label: &str) -> &str {
    let label = label.split(" 0x").next().unwrap_or(label);
    Some(label.trim_end_matches(|sign: char| sign.is_ascii_digit() || " _#".contains(sign)))
        .filter(|it| !it.is_empty())
        .unwrap_or(label)
}

impl Inspection {
    /// The totals, and then a line for each frozen transition, cause of stalls, likely leak and pile-up.
    pub fn summary(&self) -> Vec<String> {
        let timers = self
            .timers
            .as_ref()
            .map_or("timers not seen, since the Scheduler has stayed in C++".into(), |all| counted(all.len(), "timer"));
        let mut lines = vec![format!(
            "{}, {timers}, {}",
            counted(self.running.len(), "action"),
            counted(self.scenes.len(), "scene")
        )];
        lines.extend(self.stall.iter().map(|stall| format!("no action moves: {stall}")));
        let frozen = self.scenes.iter().filter(|scene| scene.is_frozen);
        lines.extend(frozen.map(|it| {
            format!("frozen transition: the actions that would end {} have been removed, and input is off", it.name)
        }));

        let actions = self.running.iter().map(|it| (&it.stall, &it.path, [1, 0]));
        let timers = self.timers.iter().flatten().map(|it| (&it.stall, &it.path, [0, 1]));
        let mut stalls = BTreeMap::new();
        for (stall, path, [action, timer]) in actions.chain(timers) {
            let kind = match stall {
                Some(Stall::OutsideScenes(top)) => Stall::OutsideScenes(kind_of(top).into()),
                Some(Stall::NotEntered(top)) => Stall::NotEntered(kind_of(top).into()),
                Some(stall) => stall.clone(),
                None => continue,
            };
            let (_, actions, timers) = stalls.entry(kind).or_insert((path, 0, 0));
            (*actions, *timers) = (*actions + action, *timers + timer);
        }
        lines.extend(stalls.into_iter().map(|(stall, (path, actions, timers))| {
            let heading = if matches!(stall, Stall::OutsideScenes(_)) { "likely leak" } else { "stalled" };
            format!(
                "{heading}: {} and {}, such as on {path}: {stall}",
                counted(actions, "action"),
                counted(timers, "timer")
            )
        }));

        let mut piles = BTreeMap::new();
        self.running.iter().for_each(|it| *piles.entry((&it.path, &it.action.name)).or_insert(0) += 1);
        let piles = piles.into_iter().filter(|&(_, count)| count >= PILE_UP);
        lines.extend(piles.map(|((path, name), count)| format!("pile-up: {count} of {name} on {path}")));

        let mut unadded = BTreeMap::new();
        self.unadded.iter().for_each(|label| *unadded.entry(kind_of(label)).or_insert(0) += 1);
        lines.extend(
            unadded
                .into_iter()
                .map(|(kind, count)| format!("likely leak: {} made and never added: {kind}", counted(count, "node"))),
        );
        lines
    }
}
