//! Everything that a game's build takes in, for one flat folder. Its files find each other with no include path.

mod projects;

use std::collections::BTreeMap;
use std::path::Path;

use include_dir::{Dir, include_dir};

pub use self::projects::Swap;
use self::projects::file_name;
use crate::catalog::{EXTRAS_NEED, UNITS};
use crate::copy::copy;
use crate::corrections::Choice;
use crate::engine::Engine;
use crate::lexer::tokenize;
use crate::plan::Plan;
use crate::source::Source;
use crate::{axmol, config, old_engine};

static ADAPTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/adapter");
static HEADERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/include");
static LUA: Dir = include_dir!("$CARGO_MANIFEST_DIR/bindings/lua");

pub struct Bundle {
    /// Contents by file name.
    pub files: BTreeMap<String, Vec<u8>>,
    /// The engine's files that have a copy, as paths under `cocos/`.
    pub replaced: Vec<String>,
    /// The names of the files to compile in their place.
    pub compiled: Vec<String>,
    pub cocostudio: Option<Swap>,
}

impl Bundle {
    pub fn new(engine: &Engine, sources: &[Source], plan: &Plan, corrections: Choice, folder: &Path) -> Self {
        let mut files: BTreeMap<_, _> = [&HEADERS, &LUA]
            .into_iter()
            .flat_map(Dir::files)
            .filter(|file| !file.path().ends_with("ccrs.lua"))
            .map(|file| (file.path().to_string_lossy().into_owned(), file.contents().to_vec()))
            .collect();
        files.extend(adapter(engine));
        let engines_name = if engine.version.is_axmol() { "#define CCRS_AXMOL\n" } else { "" };
        files.insert("ccrs_config.h".into(), (config::header(plan) + engines_name).into());
        files.insert("ccrs_install_config.h".into(), config::install_header(corrections).into());
        let (mut replaced, mut cocostudio) = (Vec::new(), None);
        for source in sources.iter().filter(|source| source.name.ends_with(".cpp")) {
            let path = engine.file(&source.name);
            match UNITS.iter().find(|unit| unit.is_optional() && source.name.starts_with(unit.file)) {
                None => {
                    files.insert(file_name(&path).to_owned(), copy(engine, source, plan));
                    replaced.push(path);
                }
                Some(unit) if plan.moves(unit.name) => {
                    let swap = Swap { copy: file_name(&path).replace(".cpp", ".cc"), original: path };
                    files.insert(swap.copy.clone(), copy(engine, source, plan));
                    cocostudio = Some(swap);
                }
                Some(_) => {}
            }
        }
        let compiled: Vec<_> = files.keys().filter(|name| name.ends_with(".cpp")).cloned().collect();

        let exports = exports(&files["cocos_rs.h"]);
        let replaced_names: Vec<_> = replaced.iter().map(|path| file_name(path)).collect();
        let mut projects = vec![
            projects::ndk_build(&replaced, &compiled, cocostudio.as_ref()),
            projects::visual_studio(&replaced_names, &compiled, cocostudio.as_ref(), &exports),
            projects::xcode(&replaced_names, &compiled, cocostudio.as_ref(), engine, folder),
        ];
        if engine.version.is_2x() {
            projects.push(vec![("cocos_rs.mk", include_str!("bundle/project_files/cocos_rs.mk").to_owned())]);
        }
        let mut bundle = Self { files, replaced, compiled, cocostudio };
        let lists =
            [("sources.cmake", bundle.for_cmake(plan)), ("cocos_rs.def", format!("EXPORTS\n{}\n", exports.join("\n")))];
        let texts = lists.into_iter().chain(projects.into_iter().flatten());
        let worded = |text: String| if engine.version.is_2x() { old_engine::with_its_projects(text) } else { text };
        bundle.files.extend(texts.map(|(name, text)| (name.to_owned(), worded(text).into())));
        bundle
    }

    fn for_cmake(&self, plan: &Plan) -> String {
        let adopt_lacks: Vec<_> = EXTRAS_NEED.iter().copied().filter(|unit| !plan.moves(unit)).collect();
        let variables = [
            ("replaced", self.replaced.join(" ")),
            ("compiled", self.compiled.join(" ")),
            ("cocostudio", self.cocostudio.iter().map(|it| format!("{} {}", it.original, it.copy)).collect()),
            ("falls_back", u8::from(plan.falls_back()).to_string()),
            ("adopt_lacks", adopt_lacks.join(" ")),
            ("interface", config::INTERFACE.to_owned()),
            ("included", plan.included.paths.iter().map(|path| format!("\n  [==[{}]==]", path.display())).collect()),
        ];
        variables.map(|(name, value)| format!("set(ccrs_{name} {value})\n")).concat()
    }
}

/// The names and contents of the adapter's files, with this engine's names in them.
pub fn adapter(engine: &Engine) -> Vec<(String, Vec<u8>)> {
    if engine.version.is_2x() {
        return old_engine::adapter(&ADAPTER);
    }
    let translator = engine.version.is_axmol().then(|| axmol::translator(&engine.cocos));
    ADAPTER
        .files()
        .map(move |file| {
            let text = String::from_utf8_lossy(file.contents());
            let text = translator.as_ref().map_or_else(|| text.to_string(), |translate| translate(&text));
            (file.path().to_string_lossy().into_owned(), text.into())
        })
        .collect()
}

/// The header's functions, which an engine that is a DLL passes on to the game.
fn exports(header: &[u8]) -> Vec<String> {
    let tokens = tokenize(header);
    // In `ccrs_result (*callback)(void)`, the name before the parenthesis is a type's.
    let functions = tokens.windows(3).filter(|it| it[0].text.starts_with("ccrs_") && it[1].is("(") && !it[2].is("*"));
    functions.map(|it| it[0].text.to_string()).collect()
}
