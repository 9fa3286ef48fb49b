//! The changes to a unit that do not keep it in C++.

use crate::catalog::{QUIRKS, Unit};
use crate::item::{Item, Role};
use crate::release::{Print, Release};

/// Functions that never move, and that Rust calls where the engine does or has no use for.
const CALLED_ANYWAY: [&str; 5] = [
    "Follow::createWithOffset",
    "Action::description",
    "CallFunc::execute",
    "CallFuncN::execute",
    "ActionCamera::updateTransform",
];

/// Whether an edited function can stay in C++ alone.
pub fn can_stay_alone(function: &Item) -> bool {
    let signs = QUIRKS.iter().flat_map(|quirk| quirk.shown_by);
    let mut names = signs.filter_map(|sign| sign.strip_suffix(" is patched")).chain(CALLED_ANYWAY);
    // Rust takes the init of an interval to succeed.
    let words: Vec<_> = function.words().collect();
    let may_refuse =
        function.name.starts_with("init") && words.windows(2).any(|it| it[0] == "return" && it[1] != "true");
    function.role == Role::Function
        && function.file.ends_with(".cpp")
        && !may_refuse
        && names.any(|name| function.stands_for(name))
}

/// Whether an added field follows all that Rust works on in its class, and hides no name of the engine's.
/// The adapter tells Rust where each class's fields begin, so those of subclasses may shift.
pub fn is_appended_field(field: &Item, unit: &Unit, known: &[Item], release: &Release) -> bool {
    let follows = |it: &Item| it.role != Role::Field || it.class != field.class || it.span().end <= field.span().start;
    let is_hidden = |name: &str| name.rsplit("::").next() == Some(field.name);
    field.role == Role::Field
        && unit.is_action()
        && unit.has_class(field.class)
        // `int a, b;` declares more than its one name tells.
        && !field.mentions(",")
        && known.iter().all(follows)
        && !release.prints.iter().any(|print| is_hidden(&print.full_name))
}

/// Whether a release's item serves only JavaScript, and is not among the engine's `items`.
pub fn is_removed_javascript(print: &Print, items: &[Item]) -> bool {
    matches!(&*print.full_name, "Action::_scriptType" | "Director::restartDirector.sendScriptEvent")
        && !items.iter().any(|item| print.names(item))
}
