//! Makes the copy of an engine source file that lacks what moves. Every line keeps its number.

use std::ops::Range;
use std::path::Path;

use crate::director;
use crate::engine::Engine;
use crate::item::Role;
use crate::lexer::BOM;
use crate::plan::Plan;
use crate::source::Source;

/// Text to put in place of a span, before the line breaks that the span had.
type Edit = (Range<usize>, Vec<u8>);

pub fn copy(engine: &Engine, source: &Source, plan: &Plan) -> Vec<u8> {
    let original = engine.path(&source.name);
    // MSVC takes a file's encoding from its BOM, so that stays first.
    let start = if source.bytes.starts_with(BOM) { BOM.len() } else { 0 };
    let notice = "// Written by cocos-rs. Edit the engine's file, not this copy.\n";
    let mut edits = vec![insertion(start, notice, 1, &original)];
    edits.extend(relative_includes(&original, &engine.file(&source.name), source));

    let replaced = plan.replaced().filter(|item| item.file == source.name);
    edits.extend(replaced.map(|item| (item.span(), director::hook_call(item).unwrap_or_default().into())));
    if plan.replaced().any(|item| item.role == Role::Passage && item.file == source.name) {
        edits.extend(hooks_include(&original, source));
    }

    edits.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut copy, mut done) = (Vec::new(), 0);
    for (span, text) in edits {
        copy.extend(&source.bytes[done..span.start]);
        copy.extend(text);
        // The fences of dead text stay, since their partners may lie outside the span.
        let is_fence = |at: &usize| source.fences.iter().any(|fence| fence.contains(at));
        let kept = span.clone().filter(|at| matches!(source.bytes[*at], b'\r' | b'\n') || is_fence(at));
        copy.extend(kept.map(|at| source.bytes[at]));
        done = span.end;
    }
    copy.extend(&source.bytes[done..]);
    // Two line breaks, in case the file ends with a backslash.
    copy.extend(
        format!("\n\n#include \"{}.inl\"\n", Path::new(&source.name).file_stem().unwrap_or_default().to_string_lossy())
            .bytes(),
    );
    copy
}

/// Whole lines to insert, after which the original's line numbers go on.
fn insertion(at: usize, lines: &str, next_line: usize, original: &Path) -> Edit {
    let path = original.to_string_lossy().replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    (at..at, format!("{lines}#line {next_line} \"{path}\"\n").into())
}

/// The hooks are declared after the file's includes, before its first line of code outside any `#if`.
fn hooks_include(original: &Path, source: &Source) -> Option<Edit> {
    let mut tokens = source.tokens.iter().zip(&source.nesting);
    let (first, _) = tokens.find(|(token, nesting)| token.directive().is_none() && nesting.conditions.is_empty())?;
    Some(insertion(first.span.start, "\n#include \"director_hooks.h\"\n", first.line, original))
}

/// The copy lies in another folder, so a file beside the original is named from `cocos/`, which is on the include path.
fn relative_includes<'a>(original: &'a Path, name: &'a str, source: &'a Source) -> impl Iterator<Item = Edit> + 'a {
    source.tokens.iter().filter_map(|token| {
        token.text.strip_prefix("# include \"")?;
        let start = token.span.start + source.bytes[token.span.clone()].iter().position(|&byte| byte == b'"')? + 1;
        let included = String::from_utf8_lossy(&source.bytes[start..token.span.end - 1]).into_owned();
        let is_beside = Path::new(&included).is_relative() && original.parent()?.join(&included).is_file();
        is_beside.then_some((start..start, format!("{}/", name.rsplit_once('/')?.0).into()))
    })
}
