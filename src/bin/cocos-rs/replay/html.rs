//! The report: one page that holds its pictures and styles, and no script.

use std::fs::OpenOptions;
use std::io::Read;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::pass::{Mismatch, Pass};
use super::picture::Picture;
use super::verdict::Verdict;
use crate::{Result, cannot};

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

pub fn page(verdict: &Verdict, pass: &Pass, session: &Path, programs: [&Path; 2]) -> String {
    let mut body = format!("<h1 class=\"status{}\">{}</h1>\n<dl>\n", verdict.status, escape(&verdict.headline));
    for (name, path) in [("Session", session)].into_iter().chain(verdict.sides.into_iter().zip(programs)) {
        body += &format!("{}{}\n", element("dt", name), element("dd", &path.to_string_lossy()));
    }
    body += &format!("</dl>\n<ul>\n{}</ul>\n", elements("li", &verdict.details));
    for mismatch in &pass.findings.mismatches {
        body += &section(mismatch, verdict.sides);
    }
    if !pass.findings.samples.is_empty() {
        body += "<h2>Some of the equal frames</h2>\n<div class=\"pictures\">\n";
        body.extend(pass.findings.samples.iter().map(|(frame, picture)| figure(picture, &format!("Frame {frame}"))));
        body += "</div>\n";
    }
    body += "<h2>Classes that the session exercised</h2>\n";
    for (family, names) in &pass.classes {
        body += &element("h3", &format!("{family} ({})", names.len()));
        body += &format!("<ul class=\"classes\">\n{}</ul>\n", elements("li", names));
    }
    format!(
        "{START}<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         {}\n<style>\n{}</style>\n{body}</html>\n",
        element("title", &verdict.headline),
        include_str!("report.css")
    )
}

fn section(mismatch: &Mismatch, [a, b]: [&str; 2]) -> String {
    let [ours, theirs] = &mismatch.pictures;
    let caption = mismatch.pixels.as_deref().unwrap_or("the pixels count as equal");
    let marked = ours.marked(theirs).map(|marked| figure(&marked, &format!("Difference, in red: {caption}")));
    let mut html = format!("<h2>Frame {}</h2>\n<div class=\"pictures\">\n", mismatch.frame);
    html += &format!("{}{}{}</div>\n", figure(ours, a), figure(theirs, b), marked.unwrap_or_default());
    if mismatch.nodes.is_empty() {
        return html + "<p>The nodes are equal.</p>\n";
    }
    html += &format!("<table>\n<tr>{}</tr>\n", elements("th", ["Node", "Property", a, b]));
    for it in &mismatch.nodes {
        html += &format!("<tr>{}</tr>\n", elements("td", [&it.node, &it.property, &it.values[0], &it.values[1]]));
    }
    html + "</table>\n"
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
