//! Finds a header or a member that the adapter names and the engine lacks. Fingerprints cover only what moves, and the
//! adapter also calls what stays.

use std::collections::HashSet;
use std::path::PathBuf;

use crate::catalog::UNITS;
use crate::difference::{Change, Difference};
use crate::engine::Engine;
use crate::includes::Included;
use crate::item::{Item, Role};
use crate::outcome::Result;
use crate::plan::Plan;
use crate::reading::Reading;
use crate::source::Source;
use crate::survey::Survey;
use crate::{bundle, config};

const UNIT_MACRO: &str = "CCRS_MOVES_";

struct Lack {
    /// Such as `Node::_setLocalZOrder`, or a header's path.
    name: String,
    /// The unit for which alone the adapter needs it.
    unit: Option<String>,
}

/// Keeps each unit for which the engine lacks something. It is an error if every build would need that.
pub fn settle(plan: &mut Plan, engine: &Engine, more_folders: &[PathBuf], definitions: &[String]) -> Result<()> {
    let adapter = read_adapter(engine)?;
    let own = engine.version.is_axmol().then(|| "CCRS_AXMOL".to_owned());
    let definitions: Vec<_> = definitions.iter().cloned().chain(own).collect();
    let mut included = Included::follow(engine, &adapter, more_folders, &definitions);
    loop {
        included.macros.read(&Source::new("", config::header(plan).into(), Reading::Lenient)?);
        let Some(Lack { name, unit }) = first_lack(&adapter, &included) else { return Ok(()) };
        let file = UNITS.iter().find(|it| unit.as_deref() == Some(it.name)).map(|it| format!("{}.h", it.file));
        let (role, full_name) = (Role::Other.noun().to_owned(), name.clone());
        let cause = Difference { change: Change::Missing, role, full_name, file: file.unwrap_or_default(), line: None };
        if !unit.is_some_and(|unit| plan.keep(&unit, cause)) {
            return Err(format!("this engine has no {name}, without which cocos-rs does not compile"));
        }
    }
}

/// Without the definitions of what moves, which name only what the fingerprints cover.
fn read_adapter(engine: &Engine) -> Result<Vec<Source>> {
    let files = bundle::adapter(engine).into_iter().filter(|(name, _)| !name.ends_with(".inl"));
    files.map(|(name, bytes)| Source::new(&name, bytes, Reading::Lenient)).collect()
}

/// `included` has the engine's files that the `adapter` includes.
fn first_lack(adapter: &[Source], included: &Included) -> Option<Lack> {
    let missing = adapter.iter().flat_map(|source| included.missing_in(&source.name));
    // A fork that has deleted a feature's files builds with that feature off.
    let mut deleted = HashSet::new();
    // The adapter's own headers are in no folder.
    for (name, conditions) in missing.filter(|(name, _)| name.contains('/')) {
        match features(conditions).last() {
            Some(feature) => deleted.insert(feature),
            None => return Some(Lack { name: name.to_owned(), unit: unit_of(conditions) }),
        };
    }
    let survey = Survey::new(&[], included);
    let engines: HashSet<_> = included.sources.iter().flat_map(|source| words(source).map(|it| it.0)).collect();
    let own = own_names(adapter);
    let own_enums: HashSet<_> = adapter
        .iter()
        .flat_map(|it| it.tokens.windows(3))
        .filter(|run| run[0].is("enum"))
        .map(|run| &*run[2].text)
        .collect();
    let is_declared = |class: &str, name: &str| {
        let Some(head) = survey.named(class).iter().find(|item| item.role == Role::Class) else { return true };
        let classes = [vec![head.name], survey.ancestors(head.name)].concat();
        survey.all().any(|item| classes.contains(&item.class) && declares(&survey, item, name))
    };
    let is_anywhere = |name: &str| engines.contains(name) || survey.all().any(|item| declares(&survey, item, name));
    let mut checked = HashSet::new();
    for source in adapter {
        let words: Vec<_> = words(source).collect();
        for run in words.windows(4) {
            let [(opening, _), (class, _), (sign, _), (name, conditions)] = *run else { continue };
            let is_qualified = sign == "::" || sign == "," && opening == "(" && name.starts_with('_');
            let is_called = sign == "->" && name.contains(char::is_uppercase) && !own.contains(name);
            if !(is_qualified || is_called)
                || !checked.insert((class, name, conditions))
                || !included.macros.holds(conditions)
                || features(conditions).any(|feature| deleted.contains(feature))
            {
                continue;
            }
            if is_called && !is_anywhere(name)
                || is_qualified && !own_enums.contains(class) && !is_declared(class, name)
            {
                let name = if is_called { name.to_owned() } else { format!("{class}::{name}") };
                return Some(Lack { name, unit: unit_of(conditions) });
            }
        }
    }
    None
}

/// A macro may declare it, as CREATE_FUNC does, or a getter and a setter by the rest of their name, as CC_SYNTHESIZE does.
fn declares(survey: &Survey, item: &Item, name: &str) -> bool {
    let by_macro = || {
        survey.named(item.name).iter().any(|it| it.role == Role::Macro && it.mentions(name))
            || name.get(3..).is_some_and(|rest| item.mentions(rest))
    };
    item.mentions(name) || item.role == Role::Expansion && by_macro()
}

/// The engine's own switches that these conditions test.
fn features(conditions: &str) -> impl Iterator<Item = &str> {
    conditions.split(' ').filter(|word| word.starts_with("CC_") || word.starts_with("AX_"))
}

fn unit_of(conditions: &str) -> Option<String> {
    conditions.split([' ', '#']).rev().find_map(|word| word.strip_prefix(UNIT_MACRO)).map(str::to_owned)
}

/// Each word with the conditions that it stands under.
fn words(source: &Source) -> impl Iterator<Item = (&str, &str)> {
    let code = source.tokens.iter().zip(&source.nesting).filter(|(token, _)| !token.text.starts_with('"'));
    code.flat_map(|(token, nesting)| token.text.split(' ').map(|word| (word, &*nesting.conditions)))
}

/// What the adapter may declare itself: the words that follow a type somewhere. Those in a `decltype` are only tried.
fn own_names(adapter: &[Source]) -> HashSet<&str> {
    let is_type =
        |word: &str| matches!(word, "*" | "&" | ">") || word.ends_with(char::is_alphanumeric) && word != "return";
    let mut names = HashSet::new();
    for source in adapter {
        let words: Vec<_> = words(source).map(|it| it.0).collect();
        names.extend(words.windows(3).filter(|run| is_type(run[1]) && run[0] != "(").map(|run| run[2]));
        names.extend(words.windows(6).filter(|run| run[0] == "decltype").flatten());
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::version::Version;

    /// What the stand-in lacks for the adapter with this code added.
    fn lack_for(code: &str) -> Option<(String, Option<String>)> {
        let cocos = concat!(env!("CARGO_MANIFEST_DIR"), "/cpp_harness/host").into();
        let engine = Engine { cocos, version: Version::V3_12, builds_cocostudio: true };
        let mut adapter = read_adapter(&engine).unwrap();
        adapter.push(Source::new("added.h", code.into(), Reading::Lenient).unwrap());
        let definitions: Vec<_> = UNITS.iter().map(|unit| [UNIT_MACRO, unit.name].concat()).collect();
        let lack = first_lack(&adapter, &Included::follow(&engine, &adapter, &[], &definitions))?;
        Some((lack.name, lack.unit))
    }

    #[test]
    fn only_what_is_compiled_and_lacking_counts() {
        assert_eq!(lack_for("#if OFF\nnode->noSuchCall();\n#endif\nf(Sprite::getParent);"), None);
        assert_eq!(lack_for("f(); node->noSuchCall();"), Some(("noSuchCall".into(), None)));
        assert_eq!(lack_for("#include \"2d/CCGone.h\""), Some(("2d/CCGone.h".into(), None)));
        let for_the_tree = "#if CCRS_MOVES_NodeTree\nf(CCRS_MEMBER(Node, _quad));\n#endif";
        assert_eq!(lack_for(for_the_tree), Some(("Node::_quad".into(), Some("NodeTree".into()))));
        let gone = "#if CCRS_MOVES_NodeTree\n#include \"2d/CCGone.h\"\n#endif";
        assert_eq!(lack_for(gone), Some(("2d/CCGone.h".into(), Some("NodeTree".into()))));
    }

    #[test]
    fn a_feature_counts_unless_its_files_are_deleted() {
        let call = "#if CC_USE_PHYSICS\nf(); body->noSuchCall();\n#endif\n";
        assert_eq!(lack_for(call), Some(("noSuchCall".into(), None)));
        assert_eq!(lack_for(&format!("{call}#if CC_USE_PHYSICS\n#include \"physics/CCGone.h\"\n#endif")), None);
    }
}
