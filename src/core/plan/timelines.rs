//! Placing a host's own actions in time. `Action::at` and `stagger` make the same trees from descriptions.

use super::{Error, PlanHost};
use crate::core::action::group;
use crate::model::{Kind, Recipe};

/// Runs `parts` at once, the first after `first` seconds and each other `gap` after the one before.
pub fn stagger<H: PlanHost>(host: H, (first, gap): (f32, f32), parts: &[H::Action]) -> Result<H::Action, Error> {
    Error::check_time("stagger", first).and(Error::check_time("stagger", gap))?;
    Error::unless(!parts.is_empty(), "stagger", "there must be at least one action")?;
    let delayed = parts.iter().enumerate().map(|(index, &part)| match first + gap * index as f32 {
        0.0 => Some(part),
        wait => {
            group::create_list(host, Kind::Sequence, [Recipe::new(Kind::DelayTime).lasting(wait).create(host)?, part])
        }
    });
    let delayed: Option<Vec<_>> = delayed.collect();
    delayed.and_then(|parts| group::create_list(host, Kind::Spawn, parts)).ok_or(H::REFUSAL)
}
