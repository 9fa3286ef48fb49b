//! Finds a game's own code that uses the lists of the ActionManager, the Scheduler or the EventDispatcher. Those are empty once the unit has
//! moved, and a compiler cannot tell, since the engine's headers still declare them.

use std::collections::BTreeSet;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::conditions::drop_dead_text;
use crate::includes;
use crate::lexer::{Token, tokenize};
use crate::outcome::{Result, cannot};

/// Each unit with the fields that Rust does not fill, in any release.
const LISTS: [(&str, &str); 4] = [
    ("CCActionManager", "m_pTargets m_pCurrentTarget m_bCurrentTargetSalvaged"),
    ("ActionManager", "_targets _currentTarget _currentTargetSalvaged"),
    (
        "Scheduler",
        "_updatesNegList _updates0List _updatesPosList _hashForUpdates _hashForTimers _updateDeleteVector _currentTarget \
         _currentTargetSalvaged _updateHashLocked _scriptHandlerEntries _timersMap _schedIndexMap _waitList _indexMapLocked",
    ),
    (
        "EventDispatcher",
        "_listenerMap _priorityDirtyFlagMap _nodeListenersMap _nodePriorityMap _globalZOrderNodeMap _toAddedListeners \
         _toRemovedListeners _dirtyNodes _inDispatch _nodePriorityIndex _internalCustomListenerIDs getListeners",
    ),
];

/// Where the templates keep a game's code, seen from the engine's `cocos/` or axmol's `core/`.
const USUAL_FOLDERS: [&str; 3] = ["../../Classes", "../../runtime-src/Classes", "../../Source"];
const EXTENSIONS: [&str; 8] = ["cpp", "cc", "cxx", "mm", "h", "hpp", "hh", "inl"];

pub fn usual_folders(cocos: &Path) -> Vec<PathBuf> {
    // 2.2 makes its games inside the engine's folder.
    let inside = cocos.ends_with("cocos2dx").then_some("../projects");
    USUAL_FOLDERS.into_iter().chain(inside).filter_map(|folder| dunce::canonicalize(cocos.join(folder)).ok()).collect()
}

/// Fails, naming the first use of a unit that `moves`. A path is a source file, or a folder of them.
pub fn check(paths: &[PathBuf], moves: impl Fn(&str) -> bool) -> Result<()> {
    let texts = read_all(paths)?;
    for (class, fields) in LISTS.into_iter().filter(|(class, _)| moves(class.trim_start_matches("CC"))) {
        let unit = class.trim_start_matches("CC");
        let fields: Vec<_> = fields.split_whitespace().collect();
        // Most games never name one, and then nothing needs to be lexed.
        if !texts.iter().any(|(_, text)| fields.iter().any(|field| text.contains(field))) {
            continue;
        }
        if let Some((path, token)) = Subclasses::of(class, &texts).first_use(&fields) {
            return Err(format!(
                "{}:{} uses {class}::{}, which stays empty while the {unit} runs in Rust. Keep the unit in C++, with \
                 `KEEP {unit}` in cocos_rs_attach() or `--keep {unit}` for `cocos-rs write`, or use ccrs::inspect()",
                path.display(),
                token.line,
                token.text
            ));
        }
    }
    Ok(())
}

/// The files, and the headers that they include from beside any of them. This runs in every build of the game, so unlike
/// `Included::follow` it lexes nothing, and does not go on into the engine.
fn read_all(paths: &[PathBuf]) -> Result<Vec<(PathBuf, String)>> {
    let folders: BTreeSet<_> = paths.iter().filter_map(|path| path.parent()).collect();
    let (mut waiting, mut seen, mut texts) = (paths.to_vec(), BTreeSet::new(), Vec::new());
    while let Some(path) = waiting.pop() {
        if !seen.insert(path.canonicalize().map_err(cannot("read", &path))?) {
            continue;
        }
        if path.is_dir() {
            let entries = fs::read_dir(&path).map_err(cannot("read", &path))?;
            waiting.extend(entries.flatten().map(|entry| entry.path()).filter(|path| path.exists()));
        } else if path.extension().is_some_and(|extension| EXTENSIONS.iter().any(|it| extension == *it)) {
            // Only ASCII names matter, which in UTF-16 have a zero between their letters.
            let text = String::from_utf8_lossy(&fs::read(&path).map_err(cannot("read", &path))?).replace('\0', "");
            for line in
                text.lines().filter(|line| line.contains('#') && (line.contains("include") || line.contains("import")))
            {
                let places = path.parent().into_iter().chain(folders.iter().copied());
                waiting.extend(includes::find(&includes::file_name(line), places));
            }
            texts.push((path, text));
        }
    }
    Ok(texts)
}

/// The body of a class, or of a member function that is defined outside its class.
struct Body {
    class: String,
    bases: Vec<String>,
    /// The names that it declares at its top level.
    members: Vec<String>,
    tokens: Range<usize>,
}

struct File<'a> {
    path: &'a Path,
    tokens: Vec<Token>,
    bodies: Vec<Body>,
}

/// A unit's class, the game's classes that derive from it, and the files that name any of them.
struct Subclasses<'a> {
    names: Vec<String>,
    files: Vec<File<'a>>,
}

impl<'a> Subclasses<'a> {
    fn of(unit: &str, texts: &'a [(PathBuf, String)]) -> Self {
        let (mut all, mut unread) = (Self { names: vec![unit.to_owned()], files: Vec::new() }, Vec::from_iter(texts));
        let mut done = 0;
        while let Some(base) = all.names.get(done).cloned() {
            let (naming, rest): (Vec<_>, _) = unread.into_iter().partition(|(_, text)| text.contains(&base));
            for (path, text) in naming {
                let tokens = drop_dead_text(tokenize(text.as_bytes())).0;
                all.files.push(File {
                    path,
                    bodies: (0..tokens.len()).filter_map(|at| body_at(&tokens, at)).collect(),
                    tokens,
                });
            }
            for body in all.files.iter().flat_map(|file| &file.bodies) {
                if body.bases.contains(&base) && !all.names.contains(&body.class) {
                    all.names.push(body.class.clone());
                }
            }
            (unread, done) = (rest, done + 1);
        }
        all
    }

    fn first_use(&self, fields: &[&str]) -> Option<(&'a Path, Token)> {
        let is_subclass = |name: &String| self.names.contains(name);
        // A game may have a field of its own by such a name.
        let owners = |field: &'_ String| -> Vec<&String> {
            let bodies = self.files.iter().flat_map(|file| &file.bodies);
            bodies.filter(|body| body.members.contains(field)).map(|body| &body.class).collect()
        };
        self.files.iter().find_map(|File { path, tokens, bodies }| {
            let opens_classes = tokens.iter().any(|it| it.text.starts_with("# define protected "));
            let is_use = |&at: &usize| {
                let (field, before) = (&tokens[at].text, &tokens[at - 1]);
                if !fields.contains(&field.as_str()) || owners(field).into_iter().any(is_subclass) {
                    return false;
                }
                bodies.iter().any(|body| is_subclass(&body.class) && body.tokens.contains(&at))
                    || before.is("::") && is_subclass(&tokens[at - 2].text)
                    || opens_classes && (before.is("->") || before.is(".")) && owners(field).is_empty()
            };
            Some((*path, tokens[(2..tokens.len()).find(is_use)?].clone()))
        })
    }
}

/// The body whose head begins with `class`, `struct` or `Class::` at this token.
fn body_at(tokens: &[Token], at: usize) -> Option<Body> {
    let is_class = tokens[at].is("class") || tokens[at].is("struct");
    if !is_class && !tokens.get(at + 1)?.is("::") {
        return None;
    }
    let open = at + tokens[at..].iter().position(|it| it.is("{") || it.is(";"))?;
    let head = &tokens[at..open];
    let count = |text| head.iter().filter(|it| it.is(text)).count();
    // A call in the condition of an `if` has one closing parenthesis more.
    if !tokens[open].is("{") || count("(") != count(")") || is_class == (count("(") > 0) {
        return None;
    }
    let (mut depth, mut members, mut end) = (0, Vec::new(), open);
    for (token, next) in tokens[open..].iter().zip(&tokens[open + 1..]) {
        depth += i32::from(token.is("{") || token.is("(")) - i32::from(token.is("}") || token.is(")"));
        if depth == 0 {
            break;
        }
        if is_class && depth == 1 && next.is_name() && !token.is("::") {
            members.push(next.text.clone());
        }
        end += 1;
    }
    let names = |tokens: &[Token]| -> Vec<String> {
        tokens.iter().filter(|it| it.is_name() && !it.is("final")).map(|it| it.text.clone()).collect()
    };
    let (own, bases) = head.split_at(head.iter().position(|it| it.is(":")).unwrap_or(head.len()));
    let (class, bases) = if is_class { (names(own).pop()?, names(bases)) } else { (head[0].text.clone(), Vec::new()) };
    Some(Body { class, bases, members, tokens: open..end + 1 })
}
