//! Turns the description of the engine into the tables of the library, the adapter, the tool and the stand-in.

mod adapter;
mod calls;
mod class;
mod cpp;
mod description;
mod fields;
mod library;
mod old_engine;
mod stage;
mod standin;
mod tool;

use std::path::Path;

use self::description::Description;

/// An error names the file or the class, and the cause.
type Result<T> = std::result::Result<T, String>;

/// The first line of each file.
pub const MARK: &str = "// Generated from description/ by scripts/generate. Do not edit.";

/// The text of each file, by its path in the repository.
pub fn files(root: &Path) -> Result<Vec<(String, String)>> {
    let folder = root.join("description");
    let (engine, old) = (Description::read(&folder, Default::default())?, Description::read_2x(&folder)?);
    let parts = [adapter::files, standin::files, library::files, stage::files].into_iter().flat_map(|it| it(&engine));
    let files = parts.chain(adapter::files_of_2x(&old)).chain(tool::files(&engine, &old));
    let files = files.chain(calls::files(&folder.join("calls"))?);
    Ok(files.map(|(name, text)| (name, format!("{MARK}\n{text}"))).collect())
}

/// The texts that `text` makes of some items, one after another.
fn each<T>(items: impl IntoIterator<Item = T>, text: impl FnMut(T) -> String) -> String {
    items.into_iter().map(text).collect()
}

fn join<T>(items: impl IntoIterator<Item = T>, separator: &str, text: impl FnMut(T) -> String) -> String {
    items.into_iter().map(text).collect::<Vec<_>>().join(separator)
}

/// `move_by` as `MoveBy`.
fn camel_case(name: &str) -> String {
    each(name.split('_').filter(|word| !word.is_empty()), |word| word[..1].to_uppercase() + &word[1..])
}
