//! The Director is a special unit: most of the class stays the engine's, and games change that part freely.
//! Statements that move out of a function which stays are found here, also the one in the Node of 2.x.

use crate::item::{Item, Role};
use crate::lexer::Token;

const UNIT: &str = "Director";
pub const DROP_SCENE_STACK: &str = "reset.dropSceneStack";

/// Rust works on these fields in place, and reads what the getters would return.
const SCENE_FIELDS: [&str; 8] = [
    "_runningScene",
    "_nextScene",
    "_sendCleanupToScene",
    "_scenesStack",
    "m_pRunningScene",
    "m_pNextScene",
    "m_bSendCleanupToScene",
    "m_pobScenesStack",
];
const SCENE_GETTERS: [&str; 2] = ["getRunningScene", "isSendCleanupToScene"];

const SCRIPT_ENGINE: &str = "sEngine|=|ScriptEngineManager|::|getInstance|(|)|->|getScriptEngine|(|)|;";

/// Statements that are replaced by a call, in a function that otherwise stays as the user has it.
struct Hook {
    /// The function, a dot, and the adapter's function.
    name: &'static str,
    argument: &'static str,
    /// A passage runs from the first of `starts` to the nearest of `ends`. Each is tokens, parted by `|`.
    starts: &'static [&'static str],
    ends: &'static [&'static str],
}

const HOOKS: [Hook; 6] = [
    Hook {
        name: "reset.leaveRunningScene",
        argument: "this",
        starts: &["if|(|_runningScene|)"],
        ends: &["_nextScene|=|nullptr|;"],
    },
    Hook {
        name: DROP_SCENE_STACK,
        argument: "this",
        starts: &[
            "# if CC_ENABLE_GC_FOR_NATIVE_OBJECTS|if|(|sEngine|)|{|for",
            "# if AX_ENABLE_GC_FOR_NATIVE_OBJECTS|if|(|sEngine|)|{|for",
            "_scenesStack|.|clear",
        ],
        ends: &["_scenesStack|.|clear|(|)|;", "_scenesStack|.|popBack|(|)|;|}"],
    },
    Hook {
        name: "restartDirector.sendScriptEvent",
        argument: "&scriptEvent",
        starts: &["ScriptEngineManager|::|getInstance|(|)|->|getScriptEngine|(|)|->|sendEvent"],
        ends: &[";"],
    },
    Hook {
        name: "purgeDirector.leaveRunningScene",
        argument: "this",
        starts: &["if|(|m_pRunningScene|)"],
        ends: &["m_pNextScene|=|NULL|;"],
    },
    Hook {
        name: "purgeDirector.dropSceneStack",
        argument: "this",
        starts: &["m_pobScenesStack|->|removeAllObjects"],
        ends: &[";"],
    },
    Hook {
        name: "CCNode.leaveManager",
        argument: "this",
        starts: &["CC_SAFE_RELEASE|(|m_pActionManager|)"],
        ends: &[";"],
    },
];

/// The scene state and the passages. A field between the scene fields would shift them, so it counts too.
pub fn watched<'a>(unit: &str, items: &[Item<'a>]) -> Vec<Item<'a>> {
    let classes: &[&str] = match unit {
        UNIT => &[UNIT, "CCDirector"],
        "ActionManager" => &["CCNode"],
        _ => return Vec::new(),
    };
    let members = || items.iter().filter(|item| classes.contains(&item.class)).copied();
    let is_scene_field = |item: &Item| SCENE_FIELDS.contains(&item.name);
    let mut watched: Vec<_> = members()
        .filter(|item| matches!(item.role, Role::Field | Role::Expansion))
        .skip_while(|item| !is_scene_field(item))
        .collect();
    watched.truncate(watched.iter().rposition(is_scene_field).map_or(0, |last| last + 1));
    watched.extend(members().filter(|item| SCENE_GETTERS.contains(&item.name)));
    for function in members().filter(|item| item.role == Role::Function) {
        watched.extend(HOOKS.iter().filter_map(|hook| hook.passage(function)));
    }
    watched
}

/// The statement that takes the place of a passage.
pub fn hook_call(passage: &Item) -> Option<String> {
    let hook = HOOKS.iter().find(|hook| hook.name == passage.name)?;
    Some(format!("ccrs_adapter::{}({});", hook.name.split_once('.')?.1, hook.argument))
}

impl Hook {
    fn passage<'a>(&self, function: Item<'a>) -> Option<Item<'a>> {
        self.name.split_once('.').filter(|(name, _)| *name == function.name)?;
        let (before, rest) = function.tokens.split_at(find(function.tokens, self.starts)?.0);
        let end = before.len() + find(rest, self.ends)?.1;
        // If the code before it changes what a passage means, that code is part of it, and no release matches.
        let start = if starts_a_statement(before) && keeps_the_names(before) { before.len() } else { 0 };
        Some(Item {
            role: Role::Passage,
            name: self.name,
            arity: None,
            tokens: &function.tokens[start..end],
            ..function
        })
    }
}

/// Whether no `else`, `if (...)` or the like governs what follows, whichever `#if` branches are compiled.
fn starts_a_statement(before: &[Token]) -> bool {
    let (mut depth, mut ends_a_branch) = (0_usize, true);
    for token in before.iter().rev() {
        match token.directive() {
            Some(("endif", _)) => (depth, ends_a_branch) = (depth + 1, true),
            Some(("if" | "ifdef" | "ifndef", _)) => (depth, ends_a_branch) = (depth.saturating_sub(1), true),
            Some(_) => ends_a_branch = true,
            None if ends_a_branch && !matches!(token.text.as_str(), ";" | "{" | "}") => return false,
            None if depth == 0 => break,
            None => ends_a_branch = false,
        }
    }
    true
}

/// Whether no local hides a scene field, and `sEngine` is the script engine.
fn keeps_the_names(before: &[Token]) -> bool {
    (2..before.len()).all(|at| {
        let text = |at: usize| before.get(at).map_or("", |token| token.text.as_str());
        let type_at = if matches!(text(at - 1), "*" | "&") { at - 2 } else { at - 1 };
        let is_type =
            text(type_at) == ">" || (before[type_at].is_name() && !matches!(text(type_at), "else" | "return"));
        if text(at) == "sEngine" && text(at + 1) == "=" && text(at + 2) != "=" {
            return find(&before[at..], &[SCRIPT_ENGINE]).is_some_and(|(start, _)| start == 0);
        }
        !(SCENE_FIELDS.contains(&text(at)) && is_type && matches!(text(at + 1), "=" | ";" | "(" | "{"))
    })
}

/// Where the first of the patterns starts and ends.
fn find(tokens: &[Token], patterns: &[&str]) -> Option<(usize, usize)> {
    (0..tokens.len()).find_map(|start| {
        patterns.iter().find_map(|pattern| {
            let end = start + pattern.split('|').count();
            tokens.get(start..end)?.iter().map(|token| &token.text).eq(pattern.split('|')).then_some((start, end))
        })
    })
}
