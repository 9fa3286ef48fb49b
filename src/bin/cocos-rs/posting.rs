//! Tells whether a patch may post a function without the Scheduler's own call, which is what tells Rust of one.

use crate::item::{Item, Role};

/// How the description asks for this.
pub const SIGN: &str = "the posted list is shared";

const LISTS: [&str; 2] = ["_functionsToPerform", "_actionsToPerform"];
/// The functions of the releases that use it.
const KNOWN: &str = "Scheduler update performFunctionInCocosThread removeAllFunctionsToBePerformedInCocosThread \
    runOnAxmolThread removeAllPendingActions";

pub fn is_shared<'i, 'a: 'i>(items: impl Iterator<Item = &'i Item<'a>>) -> bool {
    let is_known = |item: &Item| item.class == "Scheduler" && KNOWN.split(' ').any(|name| name == item.name);
    let mut added = items.filter(|item| item.role == Role::Function && !is_known(item));
    added.any(|item| LISTS.into_iter().any(|list| item.mentions(list)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::outline::outline;
    use crate::reading::Reading;
    use crate::source::Source;

    #[test]
    fn only_an_added_function_that_names_the_list_shares_it() {
        let shares = |text: &str| is_shared(outline(&Source::new("a.cpp", text.into(), Reading::Live).unwrap()).iter());
        assert!(!shares("class Scheduler { List _functionsToPerform; };"));
        assert!(!shares(
            "void Scheduler::update(float) { run(_functionsToPerform); } void Scheduler::log() { say(); }"
        ));
        assert!(shares("void Scheduler::postFirst(Call call) { prepend(_functionsToPerform, call); }"));
        assert!(shares("class Scheduler { void post(Call call) { append(_actionsToPerform, call); } };"));
    }
}
