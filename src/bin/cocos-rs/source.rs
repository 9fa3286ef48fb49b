//! One of the engine's files, as tokens.

use std::fs;
use std::ops::Range;
use std::path::Path;

use crate::conditions::drop_dead_text;
use crate::lexer::{BOM, Token, tokenize};
use crate::nesting::{Nesting, nest};
use crate::outcome::{Result, cannot};
use crate::reading::Reading;

pub struct Source {
    /// The path under `cocos/`.
    pub name: String,
    pub bytes: Vec<u8>,
    pub tokens: Vec<Token>,
    pub nesting: Vec<Nesting>,
    /// The preprocessor lines that fence dead text, and are not among the tokens.
    pub fences: Vec<Range<usize>>,
}

impl Source {
    pub fn new(name: &str, bytes: Vec<u8>, reading: Reading) -> Result<Self> {
        if bytes.strip_prefix(BOM).unwrap_or(&bytes).starts_with(b"version https://git-lfs") {
            return Err("it is a Git LFS pointer, not the source. Run `git lfs pull`".into());
        }
        if bytes.contains(&0) {
            return Err("it is UTF-16 or not text. Save it as UTF-8".into());
        }
        let tokens = tokenize(&bytes);
        let (tokens, fences) = if reading != Reading::Literal { drop_dead_text(tokens) } else { (tokens, Vec::new()) };
        let nesting =
            nest(&tokens, reading).map_err(|line| format!("its braces do not pair up from line {line} on"))?;
        Ok(Self { name: name.to_owned(), bytes, tokens, nesting, fences })
    }

    pub fn read(cocos: &Path, name: &str, reading: Reading) -> Result<Self> {
        let path = cocos.join(name);
        let bytes = fs::read(&path).map_err(cannot("read", &path))?;
        let has_code =
            |source: Self| if source.tokens.is_empty() { Err("it holds no code".into()) } else { Ok(source) };
        Self::new(name, bytes, reading).and_then(has_code).map_err(cannot("use", &path))
    }
}
