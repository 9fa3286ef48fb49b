//! The report: one page that holds its pictures and styles, and no script.

use std::fs::OpenOptions;
use std::io::Read;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::comparison::GameComparison;
use super::pass::Mismatch;
use super::picture::Picture;
use super::verdict::GameVerdict;
use crate::outcome::{Result, cannot};

const START: &str = "<!DOCTYPE html>\n<!-- cocos-rs compare -->\n";

/// Makes sure that the report can be written, and over nothing but an earlier one.
pub fn require_free(path: &Path) -> Result<()> {
    let is_new = !path.exists();
    let file = OpenOptions::new().read(true).append(true).create(true).open(path).map_err(cannot("write", path))?;
    let mut start = Vec::new();
    if path.is_file() {
        file.take(START.len() as u64).read_to_end(&mut start).map_err(cannot("read", path))?;
    }
    if !START.as_bytes().starts_with(&start) {
        return Err(format!("{} is no report, and would be lost. Name another file with --report", path.display()));
    }
    if is_new { std::fs::remove_file(path).map_err(cannot("write", path)) } else { Ok(()) }
}

pub fn page(verdict: &GameVerdict, comparison: &GameComparison) -> String {
    let pass = &comparison.pass;
    let mut body = format!("<h1 class=\"status{}\">{}</h1>\n", verdict.status, escape(&verdict.headline));
    body += &format!("<ul>\n{}</ul>\n<dl>\n", elements("li", &verdict.details));
    body.extend(verdict.facts.iter().map(|(title, text)| element("dt", title) + &element("dd", text) + "\n"));
    body += "</dl>\n";
    if !verdict.rows.is_empty() {
        let rows = verdict
            .rows
            .iter()
            .map(|it| [it.frames.to_string(), it.cause.clone(), it.applied.clone(), it.opening.clone()]);
        body += "<h2>Frames that differ</h2>\n";
        body += &table("ranges", ["Frames", "Cause", "Corrections applied there", "First difference"], rows);
    }
    body.extend(pass.findings.mismatches.iter().map(|mismatch| section(mismatch, "", verdict.sides)));
    // What corrections do not explain is what the reader has to look into.
    if let Some(explanation) = comparison.explanation.as_ref().filter(|it| !it.suspects.is_empty()) {
        let with = format!(", with {}", explanation.control_words());
        let mismatches = explanation.control.iter().flat_map(|control| &control.findings.mismatches);
        body.extend(mismatches.map(|mismatch| section(mismatch, &with, verdict.sides)));
    }
    if !pass.findings.samples.0.is_empty() {
        body += "<h2>Some frames of the session, on A</h2>\n<div class=\"pictures\">\n";
        body.extend(pass.findings.samples.0.iter().map(|(frame, picture)| figure(picture, &format!("Frame {frame}"))));
        body += "</div>\n";
    }
    body += "<h2>Classes that the session exercised</h2>\n";
    body.extend(pass.classes.iter().map(|(family, names)| name_list(family, names)));
    for (build, side) in comparison.builds.iter().zip(verdict.sides).filter(|(build, _)| build.is_attached()) {
        body += &element("h2", &format!("What runs in Rust in {side}"));
        body += &name_list("Units", build.moved_units());
    }
    format!(
        "{START}<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         {}\n<style>\n{}</style>\n{body}</html>\n",
        element("title", &verdict.headline),
        include_str!("report.css")
    )
}

fn section(mismatch: &Mismatch, with: &str, [a, b]: [&str; 2]) -> String {
    let [ours, theirs] = &mismatch.pictures;
    let caption = mismatch.pixels.as_deref().unwrap_or("the pixels count as equal");
    let marked = ours.marked(theirs).map(|marked| figure(&marked, &format!("Difference, in red: {caption}")));
    let mut html = format!("<h2>Frame {}{with}</h2>\n<div class=\"pictures\">\n", mismatch.frame);
    html += &format!("{}{}{}</div>\n", figure(ours, a), figure(theirs, b), marked.unwrap_or_default());
    if mismatch.nodes.is_empty() {
        return html + "<p>The nodes are equal.</p>\n";
    }
    let rows = mismatch.nodes.iter().map(|it| [&it.node, &it.property, &it.values[0], &it.values[1]]);
    html + &table("nodes", ["Node", "Property", a, b], rows)
}

fn table(class: &str, titles: [&str; 4], rows: impl Iterator<Item = [impl AsRef<str>; 4]>) -> String {
    let rows: String = rows.map(|cells| format!("<tr>{}</tr>\n", elements("td", cells))).collect();
    format!("<table class=\"{class}\">\n<tr>{}</tr>\n{rows}</table>\n", elements("th", titles))
}

fn name_list<'a>(title: &str, names: impl IntoIterator<Item = &'a String>) -> String {
    let names = Vec::from_iter(names);
    let heading = element("h3", &format!("{title} ({})", names.len()));
    format!("{heading}<ul class=\"classes\">\n{}</ul>\n", elements("li", names))
}

fn figure(picture: &Picture, caption: &str) -> String {
    let data = BASE64_STANDARD.encode(picture.png().unwrap_or_default());
    let caption = escape(caption);
    format!(
        "<figure><img alt=\"{caption}\" src=\"data:image/png;base64,{data}\"><figcaption>{caption}</figcaption></figure>\n"
    )
}

fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>", escape(text))
}

fn elements(tag: &str, texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    texts.into_iter().map(|text| element(tag, text.as_ref()) + "\n").collect()
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
