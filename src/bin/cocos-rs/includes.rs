//! Reads the files that the units' files include, since a name can be redefined in any of them.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

// On Windows, std's gives paths that begin with `\\?\`, which CMake and compilers do not take.
use dunce::canonicalize;

use crate::engine::Engine;
use crate::item::{Item, Role};
use crate::lexer::Token;
use crate::macros::Macros;
use crate::outcome::cannot;
use crate::reading::Reading;
use crate::source::Source;
use crate::{axmol, drawing, old_engine};

/// The engine's and a game's usual include path, from `cocos/`.
const INCLUDE_PATH: [&str; 9] = [
    "",
    "platform",
    "editor-support",
    "..",
    "../external",
    "../extensions",
    axmol::COCOSTUDIO,
    "../../Classes",
    "../../runtime-src/Classes",
];

/// Headers of the system that people also name in quotes. One with no extension is taken for the C++ library's.
const SYSTEM_HEADERS: &str = "assert ctype errno fenv float inttypes jni limits locale math pthread setjmp signal \
    stdarg stdbool stddef stdint stdio stdlib string time unistd wchar windows android/log sys/stat sys/time sys/types";

#[derive(Default)]
pub struct Included {
    pub sources: Vec<Source>,
    /// Nothing includes it, but it has some of the setters.
    pub sprite: Option<Source>,
    /// Those of `drawing::files` that can be read, by that name.
    pub drawing: BTreeMap<&'static str, Source>,
    pub paths: Vec<PathBuf>,
    /// Why some of those cannot be read.
    pub unusable: Vec<String>,
    pub macros: Macros,
    pub is_2x: bool,
    cocos: PathBuf,
    /// By the name of the file that has them.
    includes: HashMap<String, Vec<Include>>,
}

struct Include {
    /// The name of the source that it leads to, unless that cannot be found or read.
    leads_to: Option<String>,
    name: String,
    conditions: Rc<str>,
    is_in_root: bool,
    token: Token,
}

impl Include {
    /// Whether a build is taken to have this line. The engine's own files are always found, so one that is missing has
    /// been deleted with its feature. Deeper files also name the system's headers, under their platforms' conditions.
    fn is_compiled(&self, macros: &Macros) -> bool {
        let is_deleted = self.leads_to.is_none() && self.name.contains("/CC");
        self.conditions.is_empty() || self.is_in_root && !is_deleted && macros.holds(&self.conditions)
    }
}

impl Included {
    /// `definitions` are the macros of the compiler's command line.
    pub fn follow(engine: &Engine, roots: &[Source], more_folders: &[PathBuf], definitions: &[String]) -> Self {
        let cocos = canonicalize(&engine.cocos).unwrap_or_else(|_| engine.cocos.clone());
        let is_2x = engine.version.is_2x();
        let usual = if is_2x { &old_engine::INCLUDE_PATH[..] } else { &INCLUDE_PATH };
        let folders: Vec<_> = usual.iter().map(|it| cocos.join(it)).chain(more_folders.iter().cloned()).collect();
        let canonical =
            |source: &Source| Some((canonicalize(engine.path(&source.name)).ok()?, Some(source.name.clone())));
        let mut names: HashMap<_, _> = roots.iter().filter_map(canonical).collect();
        let (mut all, mut done) = (Self { cocos: cocos.clone(), is_2x, ..Self::default() }, 0);
        while let Some(source) = roots.get(done).or_else(|| all.sources.get(done - roots.len())) {
            let beside = cocos.join(engine.file(&source.name)).with_file_name("");
            let (mut includes, mut found) = (Vec::new(), Vec::new());
            for (token, nesting) in source.tokens.iter().zip(&source.nesting) {
                let Some(("include" | "import" | "include_next", operand)) = token.directive() else { continue };
                let name = file_name(&String::from_utf8_lossy(&source.bytes[token.span.clone()]));
                let is_angled = operand.starts_with('<');
                // The headers of axmol's libraries, and those that its build writes, are on paths of their own.
                if engine.version.is_axmol() && axmol::is_outside(&name) {
                    continue;
                }
                let searched = [&beside].into_iter().filter(|_| !is_angled).chain(&folders);
                let mut paths = Vec::from_iter(find(&name, searched));
                if paths.is_empty() && is_2x {
                    paths.extend(old_engine::platform_headers(&cocos, &name));
                }
                if paths.is_empty() && (is_angled || (operand.starts_with('"') && is_system_header(&name))) {
                    continue;
                }
                let mut read = |path: &PathBuf| {
                    let name = path.strip_prefix(&cocos).unwrap_or(path).to_string_lossy().into_owned();
                    all.paths.push(path.clone());
                    let bytes = fs::read(path).map_err(|cause| cause.to_string());
                    let source = bytes.and_then(|bytes| Source::new(&name, bytes, Reading::Lenient));
                    found.push(source.map_err(|cause| all.unusable.push(cannot("use", path)(cause))).ok()?);
                    Some(name)
                };
                for index in 0..paths.len().max(1) {
                    let path = paths.get(index).and_then(|path| canonicalize(path).ok());
                    let leads_to = path.and_then(|path| names.entry(path).or_insert_with_key(&mut read).clone());
                    let (conditions, is_in_root) = (nesting.conditions.clone(), done < roots.len());
                    includes.push(Include {
                        leads_to,
                        name: name.clone(),
                        conditions,
                        is_in_root,
                        token: token.clone(),
                    });
                }
            }
            all.includes.insert(source.name.clone(), includes);
            all.sources.extend(found);
            done += 1;
        }
        all.macros = Macros::new(definitions, all.sources.iter());
        let sprite = if is_2x { "sprite_nodes/CCSprite.cpp" } else { "2d/CCSprite.cpp" };
        all.sprite = Source::read(&cocos, sprite, Reading::Live).ok();
        all.paths.extend(all.sprite.as_ref().map(|sprite| cocos.join(&sprite.name)));
        let named = |file: &str| if engine.version.is_axmol() { axmol::file(file) } else { file.to_owned() };
        let read = |file| Some((file, Source::read(&cocos, &named(file), Reading::Live).ok()?));
        all.drawing.extend(drawing::files().into_iter().filter_map(read));
        all.paths.extend(all.drawing.values().map(|source| cocos.join(&source.name)));
        all
    }

    /// `file` is the path that cocos2d-x has for it.
    pub fn engine_has(&self, file: &str) -> bool {
        self.cocos.join(file).is_file() || self.cocos.join(axmol::file(file)).is_file()
    }

    /// The names of the files that a compiler reads along with this one.
    pub fn seen_from<'a>(&'a self, file: &str) -> BTreeSet<&'a str> {
        self.reach(file, |_| true)
    }

    /// The `#include` lines that a build of the file has, and that lead nowhere.
    pub fn unread<'a>(&'a self, file: &str) -> impl Iterator<Item = Item<'a>> + use<'a> {
        self.reach(file, |include| include.is_compiled(&self.macros)).into_iter().flat_map(|file| {
            let missing = self.includes[file].iter().filter(|it| it.leads_to.is_none() && it.is_compiled(&self.macros));
            missing.map(move |include| Item {
                role: Role::Expansion,
                class: "",
                name: "#include",
                is_destructor: false,
                arity: None,
                file,
                tokens: std::slice::from_ref(&include.token),
                conditions: "",
                is_public: false,
            })
        })
    }

    /// The name and the conditions of each line in a root itself that leads nowhere, and whose conditions hold.
    pub fn missing_in(&self, root: &str) -> impl Iterator<Item = (&str, &str)> {
        let missing =
            self.includes[root].iter().filter(|it| it.leads_to.is_none() && self.macros.holds(&it.conditions));
        missing.map(|include| (include.name.as_str(), &*include.conditions))
    }

    fn reach(&self, file: &str, is_followed: impl Fn(&Include) -> bool) -> BTreeSet<&str> {
        let mut waiting: Vec<_> =
            self.includes.get_key_value(file).map(|(name, _)| name.as_str()).into_iter().collect();
        let mut reached = BTreeSet::new();
        while let Some(file) = waiting.pop() {
            if reached.insert(file) {
                waiting.extend(
                    self.includes[file].iter().filter(|it| is_followed(it)).flat_map(|it| it.leads_to.as_deref()),
                );
            }
        }
        reached
    }
}

/// The first of the folders' files that an `#include` of this name leads to.
pub fn find(name: &str, folders: impl Iterator<Item: AsRef<Path>>) -> Option<PathBuf> {
    folders.map(|folder| folder.as_ref().join(name)).find(|path| path.is_file())
}

/// The name in an `#include` line.
pub fn file_name(line: &str) -> String {
    line.split(['"', '<', '>']).nth(1).unwrap_or_default().replace('\\', "/")
}

fn is_system_header(name: &str) -> bool {
    let is_listed = |stem| SYSTEM_HEADERS.split_whitespace().any(|it| it == stem);
    !name.contains(['.', '/']) || name.to_lowercase().strip_suffix(".h").is_some_and(is_listed)
}
