//! Splits C++ into tokens. It works on bytes, so comments may be in any encoding.

use std::ops::Range;

pub const BOM: &[u8] = b"\xEF\xBB\xBF";

/// A word, a literal, one punctuation character, or a whole preprocessor line with single spaces between its parts.
#[derive(Clone, Debug)]
pub struct Token {
    pub text: String,
    pub span: Range<usize>,
    pub line: usize,
    /// Compilers disagree on whether it belongs to the comment on the line before.
    pub is_doubtful: bool,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        self.text == text
    }

    pub fn is_name(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') && !self.text.ends_with('"')
    }

    /// For a preprocessor line, its keyword and the rest.
    pub fn directive(&self) -> Option<(&str, &str)> {
        let line = self.text.strip_prefix("# ")?;
        Some(line.split_once(' ').unwrap_or((line, "")))
    }
}

pub fn tokenize(source: &[u8]) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut at = if source.starts_with(BOM) { BOM.len() } else { 0 };
    let (mut line, mut in_directive, mut starts_line, mut doubtful_line) = (1, false, true, 0);
    while at < source.len() {
        let rest = &source[at..];
        let length = if let Some(length) = line_break(rest) {
            (in_directive, starts_line) = (false, true);
            length
        } else if let Some(length) = blank(rest) {
            if rest.starts_with(b"//") && may_continue(&rest[..length]) {
                doubtful_line = line + line_breaks(&rest[..length]) + 1;
            }
            length
        } else {
            let length = token_length(rest);
            let text = rest[..length].iter().copied().filter(|&byte| byte != b'\r').map(char::from).collect::<String>();
            match tokens.last_mut() {
                Some(directive) if in_directive => {
                    directive.text.push(' ');
                    directive.text.push_str(&text);
                    directive.span.end = at + length;
                }
                _ => {
                    in_directive = starts_line && text == "#";
                    tokens.push(Token { text, span: at..at + length, line, is_doubtful: line == doubtful_line });
                }
            }
            starts_line = false;
            length
        };
        line += line_breaks(&rest[..length]);
        at += length;
    }
    tokens
}

fn line_break(rest: &[u8]) -> Option<usize> {
    match rest {
        [b'\r', b'\n', ..] => Some(2),
        [b'\r' | b'\n', ..] => Some(1),
        _ => None,
    }
}

fn line_breaks(text: &[u8]) -> usize {
    (0..text.len()).filter(|&at| text[at] <= b'\r' && line_break(&text[at..]) == Some(1)).count()
}

/// A backslash that joins two lines. Compilers allow spaces after it.
fn splice(rest: &[u8]) -> Option<usize> {
    let spaces = rest.strip_prefix(b"\\")?.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
    Some(1 + spaces + line_break(&rest[1 + spaces..])?)
}

/// The length of the space, splice or comment at the start.
fn blank(rest: &[u8]) -> Option<usize> {
    match rest {
        [b'/', b'*', tail @ ..] => Some(2 + block_comment_length(tail)),
        [b'/', b'/', ..] => Some(line_comment_length(rest)),
        [byte, ..] if *byte <= b' ' => Some(1),
        _ => splice(rest),
    }
}

fn block_comment_length(tail: &[u8]) -> usize {
    let end = |star: usize| {
        let slash = star + 1 + splice(&tail[star + 1..]).unwrap_or(0);
        (tail.get(slash) == Some(&b'/')).then_some(slash + 1)
    };
    (0..tail.len()).filter(|&at| tail[at] == b'*').find_map(end).unwrap_or(tail.len())
}

/// Whether some compilers take the next line into a `//` comment, and others do not: after a byte that is a backslash
/// or half of a GBK or Shift JIS character, after a backslash and spaces, and after a trigraph.
fn may_continue(comment: &[u8]) -> bool {
    let comment = comment.rsplit(|byte| matches!(byte, b'\r' | b'\n')).next().unwrap_or(comment).trim_ascii_end();
    comment.ends_with(b"\\") || comment.ends_with(b"??/")
}

fn line_comment_length(rest: &[u8]) -> usize {
    let mut at = 2;
    while at < rest.len() && line_break(&rest[at..]).is_none() {
        let is_certain_splice = rest[at] == b'\\' && rest[at - 1].is_ascii();
        at += 1 + line_break(&rest[at + 1..]).filter(|_| is_certain_splice).unwrap_or(0);
    }
    at
}

fn token_length(rest: &[u8]) -> usize {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii();
    match rest {
        [b'"' | b'\'', ..] => literal_length(rest),
        [b':', b':', ..] | [b'-', b'>', ..] => 2,
        [b'0'..=b'9', ..] => rest.iter().take_while(|byte| is_word(byte) || matches!(byte, b'.' | b'\'')).count(),
        _ => {
            let word = rest.iter().take_while(|byte| is_word(byte)).count();
            let is_raw = matches!(&rest[..word], b"R" | b"u8R" | b"LR" | b"uR" | b"UR");
            word.max(1) + is_raw.then(|| raw_string_length(&rest[word..])).flatten().unwrap_or(0)
        }
    }
}

/// An unclosed literal, such as an apostrophe in prose under `#if 0`, ends with its line.
fn literal_length(rest: &[u8]) -> usize {
    let mut at = 1;
    while at < rest.len() && line_break(&rest[at..]).is_none() {
        if rest[at] == rest[0] {
            return at + 1;
        }
        at += if rest[at] == b'\\' { splice(&rest[at..]).unwrap_or(2) } else { 1 };
    }
    at.min(rest.len())
}

fn raw_string_length(rest: &[u8]) -> Option<usize> {
    let open = rest.strip_prefix(b"\"")?.iter().position(|&byte| byte == b'(')?;
    let close = [b")", &rest[1..=open], b"\""].concat();
    Some(rest.windows(close.len()).position(|end| end == close)? + close.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(source: &[u8]) -> Vec<String> {
        tokenize(source).into_iter().map(|token| token.text).collect()
    }

    #[test]
    fn braces_in_literals_and_comments_are_not_tokens() {
        assert_eq!(texts(br#"a /* { */ "}\"" '{' R"x(}")x" // }"#), ["a", r#""}\"""#, "'{'", r#"R"x(}")x""#]);
    }

    #[test]
    fn a_directive_is_one_token_across_spliced_lines() {
        assert_eq!(texts(b"  #  define A(x) \\ \r\n  x->y // z\r\nb"), ["# define A ( x ) x -> y", "b"]);
    }

    #[test]
    fn a_comment_continues_after_a_backslash_and_may_after_a_gbk_character() {
        let tokens = tokenize(b"// a \\\nb\nc // \xD5\x5C\nd\ne /* *\\\n/ f");
        let seen: Vec<_> = tokens.iter().map(|token| (token.text.as_str(), token.is_doubtful)).collect();
        assert_eq!(seen, [("c", false), ("d", true), ("e", false), ("f", false)]);
    }

    #[test]
    fn every_kind_of_line_break_counts_once() {
        let lines: Vec<_> = tokenize(b"\xEF\xBB\xBFa\r\nb\rc/*\r\n*/d\ne").iter().map(|token| token.line).collect();
        assert_eq!(lines, [1, 2, 3, 4, 5]);
    }
}
