//! Writes every file that comes from the description.

mod generate;

use std::path::Path;
use std::{fs, process};

fn main() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let files = generate::files(&root).unwrap_or_else(|error| {
        eprintln!("{error}");
        process::exit(1)
    });
    for (name, text) in files {
        let path = root.join(&name);
        if fs::read_to_string(&path).ok().as_ref() != Some(&text) {
            path.parent().map(fs::create_dir_all);
            fs::write(&path, text).unwrap_or_else(|error| panic!("cannot write {name}: {error}"));
            println!("wrote {name}");
        }
    }
}
