//! Where a game's files are.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};

use include_dir::Dir;

use crate::system;

/// A game's pictures, fonts, sounds and other files: what its `Resources` folder holds.
#[derive(Clone)]
pub struct Assets(Source);

#[derive(Clone)]
enum Source {
    Folder(PathBuf),
    Embedded(&'static Dir<'static>),
}

/// [`Assets`] that are compiled into the program, as the web needs them. The path may begin with `$CARGO_MANIFEST_DIR`.
#[macro_export]
macro_rules! embed {
    ($folder:tt) => {{
        use $crate::include_dir;
        static FILES: include_dir::Dir<'static> = include_dir::include_dir!($folder);
        $crate::Assets::embedded(&FILES)
    }};
}

impl Assets {
    /// The files of a folder, which are read when the game asks for them. A relative path is looked for beside the
    /// executable, and then in the working folder.
    #[cfg(not(target_family = "wasm"))]
    pub fn folder(path: impl AsRef<Path>) -> Self {
        let beside = std::env::current_exe().map(|program| program.with_file_name("").join(&path));
        Self(Source::Folder(beside.ok().filter(|it| it.is_dir()).unwrap_or_else(|| path.as_ref().into())))
    }

    #[doc(hidden)]
    pub fn embedded(files: &'static Dir<'static>) -> Self {
        Self(Source::Embedded(files))
    }

    pub(crate) fn check(&self) -> Result<(), String> {
        match &self.0 {
            Source::Folder(folder) if !folder.is_dir() => Err(format!("there is no folder of assets at {folder:?}")),
            _ => Ok(()),
        }
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        match &self.0 {
            _ if Path::new(path).has_root() => system::exists(path.as_ref()),
            Source::Folder(folder) => system::exists(&folder.join(normalize(path))),
            Source::Embedded(files) => files.get_file(normalize(path)).is_some(),
        }
    }

    pub(crate) fn read(&self, path: &str) -> io::Result<Cow<'static, [u8]>> {
        Ok(match &self.0 {
            _ if Path::new(path).has_root() => system::read(path.as_ref())?.into(),
            Source::Folder(folder) => system::read(&folder.join(normalize(path)))?.into(),
            Source::Embedded(files) => {
                files.get_file(normalize(path)).ok_or(io::ErrorKind::NotFound)?.contents().into()
            }
        })
    }
}

/// Takes either kind of slash, and resolves `.` and `..`.
fn normalize(path: &str) -> String {
    let mut names = Vec::new();
    for name in path.split(['/', '\\']) {
        match name {
            "" | "." => {}
            ".." if names.last().is_some_and(|&last| last != "..") => _ = names.pop(),
            _ => names.push(name),
        }
    }
    names.join("/")
}

/// The path of a file that the file at `path` names.
pub(crate) fn beside(path: &str, name: &str) -> String {
    format!("{}{name}", &path[..path.rfind(['/', '\\']).map_or(0, |slash| slash + 1)])
}
