//! Saved values, in the engine's `UserDefault.xml`. The engine can read what is written here.

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::path::PathBuf;

use plist::Value;
use quick_xml::Reader;
use quick_xml::escape::{escape, partial_escape, unescape};
use quick_xml::events::Event;

use crate::{invalid, system};

pub const FILE_NAME: &str = "UserDefault.xml";
/// The element for a key that is no XML name. The engine would write a file that it could not read again.
const ODD_KEY: &str = "_entry";

pub struct Saves {
    path: PathBuf,
    /// Keys, and values as they stand in the file, with one `char` for each byte. A C++ game may save text in any encoding,
    /// and that must outlast a save of something else.
    entries: BTreeMap<String, String>,
    is_changed: bool,
    /// Why the old file must not be replaced.
    obstacle: Option<String>,
}

fn widen(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

fn narrow(text: &str) -> Vec<u8> {
    text.chars().map(|sign| sign as u8).collect()
}

fn is_xml_name(key: &str) -> bool {
    let may_begin = |sign: char| sign.is_ascii_alphabetic() || "_:".contains(sign) || !sign.is_ascii();
    key.starts_with(may_begin)
        && key.chars().all(|sign| may_begin(sign) || sign.is_ascii_digit() || ".-".contains(sign))
}

impl Saves {
    /// A file that cannot be read whole is reported, and a copy of it is kept.
    pub fn open(path: PathBuf, preferences: Option<PathBuf>) -> Self {
        let mut saves = Self { path, entries: BTreeMap::new(), is_changed: false, obstacle: None };
        let outcome = match (system::read(&saves.path), preferences) {
            (Ok(file), _) => saves.read_xml(&file).or_else(|cause| saves.keep_damaged(&file, cause)),
            (Err(cause), _) if cause.kind() != io::ErrorKind::NotFound => Err(cause),
            (_, Some(preferences)) if system::exists(&preferences) => {
                system::read(&preferences).and_then(|file| saves.read_preferences(&file))
            }
            _ => Ok(()),
        };
        if let Err(cause) = outcome {
            system::log(&format!(
                "cocos-rs: the saves of {:?} cannot be read, and stay as they are: {cause}",
                saves.path
            ));
            saves.obstacle = Some(format!("the earlier ones could not be read: {cause}"));
        }
        saves
    }

    fn read_xml(&mut self, file: &[u8]) -> io::Result<()> {
        let text = widen(file.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(file));
        let (mut reader, mut is_inside) = (Reader::from_str(&text), false);
        loop {
            match reader.read_event().map_err(invalid)? {
                Event::Start(element) if is_inside => {
                    let span = reader.read_to_end(element.name()).map_err(invalid)?;
                    let key = match element.try_get_attribute("key").map_err(invalid)? {
                        Some(key) => unescape(&key.value).map_err(invalid)?.into_owned(),
                        None => element.name().as_ref().to_owned(),
                    };
                    self.entries.entry(key).or_insert_with(|| text[span.start as usize..span.end as usize].into());
                }
                Event::Start(_) => is_inside = true,
                Event::End(_) => return Ok(()),
                Event::Empty(_) if !is_inside => return Ok(()),
                Event::Eof if text.trim().is_empty() => return Ok(()),
                Event::Eof => return Err(invalid("it is cut short, or is not XML in UTF-8")),
                _ => {}
            }
        }
    }

    fn keep_damaged(&self, file: &[u8], cause: io::Error) -> io::Result<()> {
        let mut copies = (1..).map(|number| self.path.with_extension(format!("damaged-{number}.xml")));
        let copy = copies.find(|copy| system::read(copy).map_or(true, |other| other == file)).unwrap_or_default();
        system::write(&copy, file)?;
        let count = self.entries.len();
        system::log(&format!("cocos-rs: {:?}: {cause}. {count} values were read, and {copy:?} is a copy", self.path));
        Ok(())
    }

    /// What the engine has saved in Apple's NSUserDefaults.
    fn read_preferences(&mut self, file: &[u8]) -> io::Result<()> {
        for (key, value) in
            Value::from_reader(Cursor::new(file)).map_err(invalid)?.into_dictionary().unwrap_or_default()
        {
            let text = match value {
                Value::Boolean(flag) => flag.to_string(),
                Value::Integer(number) => number.to_string(),
                Value::Real(number) => number.to_string(),
                Value::String(text) => text,
                _ => continue,
            };
            self.set(&key, Some(&text));
        }
        Ok(())
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let bytes = narrow(self.entries.get(&widen(key.as_bytes()))?);
        let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        if let Some(literal) = text.strip_prefix("<![CDATA[").and_then(|rest| rest.strip_suffix("]]>")) {
            return Some(literal.into());
        }
        Some(unescape(&text).map_or_else(|_| text.clone(), Into::into))
    }

    pub fn set(&mut self, key: &str, value: Option<&str>) {
        let key = widen(key.as_bytes());
        let value = value.map(|text| widen(partial_escape(text).replace('\r', "&#13;").as_bytes()));
        self.is_changed |= self.entries.get(&key) != value.as_ref();
        match value {
            Some(value) => self.entries.insert(key, value),
            None => self.entries.remove(&key),
        };
    }

    /// False if nothing has changed.
    pub fn flush(&mut self) -> io::Result<bool> {
        if !self.is_changed {
            return Ok(false);
        }
        if let Some(obstacle) = &self.obstacle {
            return Err(io::Error::other(obstacle.clone()));
        }
        let mut text = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<userDefaultRoot>\n");
        for (key, value) in &self.entries {
            text += &if is_xml_name(key) {
                format!("    <{key}>{value}</{key}>\n")
            } else {
                format!("    <{ODD_KEY} key=\"{}\">{value}</{ODD_KEY}>\n", escape(key))
            };
        }
        system::write(&self.path, &narrow(&(text + "</userDefaultRoot>\n")))?;
        self.is_changed = false;
        Ok(true)
    }
}
