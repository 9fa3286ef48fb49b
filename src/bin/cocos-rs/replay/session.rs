//! The session file: a line for each clock reading, poll, input and frame, in the order in which they happened.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use crate::outcome::{Result, cannot};

const TITLE: &str = "cocos-rs session";
const VERSION: &str = "1";
/// The last line, unless the game crashed.
pub const END: &str = "end";
/// About a day of play.
const MAX_BYTES: u64 = 1 << 30;

/// The inputs of `tools/replay_probe/window.cpp`, with how many numbers each has.
const INPUTS: [(&str, usize); 11] = [
    ("key", 4),
    ("character", 1),
    ("button", 3),
    ("cursor", 2),
    ("scroll", 2),
    ("position", 2),
    ("size", 2),
    ("framebuffer", 2),
    ("iconify", 1),
    ("focus", 1),
    ("close", 0),
];

const MAX_LINE: usize = 64 << 10;

pub fn first_line() -> String {
    format!("{TITLE} {VERSION}")
}

#[derive(Default)]
pub struct Session {
    /// The lines that the probe replays, each checked and in one spelling.
    pub script: String,
    /// Of the nodes in each recorded frame.
    pub digests: Vec<u64>,
    pub inputs: usize,
    pub is_cut_short: bool,
}

impl Session {
    pub fn open(path: &Path) -> Result<Self> {
        let file = File::open(path).map_err(cannot("read", path))?;
        if file.metadata().map_err(cannot("read", path))?.len() > MAX_BYTES {
            return Err(cannot("use", path)("a session may have up to 1 GiB"));
        }
        Self::read(BufReader::new(file.take(MAX_BYTES))).map_err(cannot("use", path))
    }

    fn read(mut file: impl BufRead) -> Result<Self> {
        let mut bytes = Vec::new();
        file.by_ref().take(200).read_until(b'\n', &mut bytes).map_err(|error| error.to_string())?;
        let title = String::from_utf8_lossy(&bytes);
        let title = title.trim_start_matches('\u{feff}').split_whitespace().collect::<Vec<_>>().join(" ");
        match title.strip_prefix(TITLE).map(str::trim).filter(|version| !version.contains(' ')) {
            Some(VERSION) => {}
            Some(other) => return Err(format!("its version is {other:?}, and this cocos-rs reads version {VERSION}")),
            None => {
                return Err(format!("it does not start with the line `{}`. `cocos-rs play` records one", first_line()));
            }
        }

        let mut session = Self { is_cut_short: true, ..Self::default() };
        let mut at_last_frame = (0, 0);
        for number in 2.. {
            bytes.clear();
            file.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut bytes).map_err(|error| error.to_string())?;
            if bytes.len() > MAX_LINE {
                return Err(format!("line {number} is longer than 64 KiB"));
            }
            let line = String::from_utf8_lossy(&bytes);
            let words: Vec<_> = line.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
            // A line with no end may have lost digits, unless its last word is known to be whole.
            let is_whole =
                line.ends_with('\n') || words == [END] || matches!(words[..], ["frame", it] if it.len() == 16);
            if !is_whole {
                break;
            }
            session.add(&words).map_err(|why| format!("line {number} {why}"))?;
            if words.first() == Some(&"frame") {
                at_last_frame = (session.script.len(), session.inputs);
            }
        }
        if session.is_cut_short {
            session.script.truncate(at_last_frame.0);
            session.inputs = at_last_frame.1;
        }
        if session.digests.is_empty() {
            return Err("it holds no whole frame".into());
        }
        Ok(session)
    }

    fn add(&mut self, words: &[&str]) -> Result<()> {
        match *words {
            [] => {}
            _ if !self.is_cut_short => return Err(format!("comes after `{END}`")),
            [END] => self.is_cut_short = false,
            ["poll"] => self.script += "poll\n",
            ["frame", digest] => {
                self.digests.push(u64::from_str_radix(digest, 16).map_err(|_| "needs a hexadecimal digest")?);
            }
            ["read", source, value] if source.bytes().all(|byte| byte.is_ascii_graphic()) => {
                let value: i64 = value.parse().map_err(|_| "needs a whole number of up to 64 bits")?;
                self.script += &format!("read {source} {value}\n");
            }
            ["input", kind, ref values @ ..] => {
                let &(_, count) = INPUTS.iter().find(|input| input.0 == kind).ok_or("has an unknown kind of input")?;
                let numbers =
                    values.iter().map(|value| value.parse().ok().filter(|it: &f64| it.abs() <= i32::MAX.into()));
                let numbers = numbers.map(|number| Some(format!("{:?}", number?))).collect::<Option<Vec<_>>>();
                let numbers = numbers.filter(|numbers| numbers.len() == count);
                let numbers =
                    numbers.ok_or_else(|| format!("needs {count} numbers of up to 32 bits after `{kind}`"))?;
                self.script += &format!("input {}\n", [vec![kind.to_owned()], numbers].concat().join(" "));
                self.inputs += 1;
            }
            _ => {
                return Err(format!(
                    "is none of `read SOURCE N`, `poll`, `input KIND N...`, `frame DIGEST` and `{END}`"
                ));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHOLE: &str = "cocos-rs session 1\nread time 5\npoll\ninput cursor 1.5 -2\nframe 00000000000000ab\n\
                         poll\ninput key 65 38 1 0\nframe 0123456789abcdef\npoll\nread close 1\nend\n";

    fn read(text: impl AsRef<[u8]>) -> Result<Session> {
        Session::read(text.as_ref())
    }

    #[test]
    fn a_session_cut_anywhere_keeps_its_whole_frames() {
        let whole = read(WHOLE).unwrap();
        assert_eq!((whole.digests.as_slice(), whole.is_cut_short), ([0xab, 0x0123_4567_89ab_cdef].as_slice(), false));
        let ends = ["00ab", "cdef"].map(|digest| WHOLE.find(digest).unwrap() + 4);
        for cut in 0..WHOLE.len() - 1 {
            let frames = ends.iter().filter(|&&end| end <= cut).count();
            let Ok(session) = read(&WHOLE[..cut]) else {
                assert_eq!(frames, 0, "cut at {cut}");
                continue;
            };
            assert!(session.is_cut_short && whole.script.starts_with(&session.script));
            assert_eq!((&session.digests[..], session.inputs), (&whole.digests[..frames], frames), "cut at {cut}");
            assert_eq!(session.script.matches("poll").count(), frames);
        }
    }

    #[test]
    fn an_editor_changes_nothing() {
        let edited = format!("\u{feff}{}", WHOLE.trim_end().replace(' ', " \t").replace('\n', " \r\n\r\n"));
        let commented = [edited.as_bytes(), b"\n# caf\xe9\n"].concat();
        for text in [edited.as_bytes(), &commented] {
            let session = read(text).unwrap();
            assert_eq!((session.script, session.is_cut_short), (read(WHOLE).unwrap().script, false));
        }
    }

    #[test]
    fn a_bad_line_is_named() {
        for (old, new, words) in [
            ("session 1", "session 2", "its version is \"2\""),
            ("cocos-rs", "cocos", "does not start with"),
            ("time 5", "time 5.5", "line 2 needs a whole number"),
            ("1.5 -2", "1.5", "line 4 needs 2 numbers"),
            ("1.5", "NaN", "line 4 needs 2 numbers"),
            ("65", "1e99", "line 7 needs 4 numbers"),
            ("cursor", "finger", "line 4 has an unknown kind"),
            ("00ab", "00xy", "line 5 needs a hexadecimal"),
            ("read close 1", "close", "line 10 is none of"),
            ("end\n", "end\npoll\n", "line 12 comes after"),
            ("time 5", &"5".repeat(MAX_LINE), "line 2 is longer than"),
        ] {
            let error = read(WHOLE.replace(old, new)).err().unwrap();
            assert!(error.contains(words), "{error}");
        }
    }
}
