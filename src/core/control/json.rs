//! The two JSON values that `Display` does not already write.

use std::fmt::{self, Display, Write};

pub struct Text<'a>(pub &'a str);

impl Display for Text<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_char('"')?;
        self.0.chars().try_for_each(|letter| match letter {
            '"' | '\\' => write!(out, "\\{letter}"),
            ..' ' => write!(out, "\\u{:04x}", u32::from(letter)),
            _ => out.write_char(letter),
        })?;
        out.write_char('"')
    }
}

/// Null unless it is a finite number.
pub struct Number(pub Option<f32>);

impl Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.filter(|number| number.is_finite()) {
            Some(number) => number.fmt(out),
            None => out.write_str("null"),
        }
    }
}
