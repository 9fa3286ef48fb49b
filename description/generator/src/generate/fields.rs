//! Runs of adjacent fields: how C++ declares them, how Rust sees them, and where each must lie.

use toml::Value;

use super::cpp::{Condition, guarded, tests};
use super::{Result, camel_case, each};

/// A C++ type, what Rust calls one, two, three and four of them in a row, and its size and alignment.
const TYPES: [(&str, &[&str], usize, usize); 14] = [
    ("bool", &["Flag"], 1, 1),
    ("uint8_t", &["Cell<u8>"], 1, 1),
    ("int16_t", &["Cell<i16>", "Cell<[i16; 2]>", "Cell<[i16; 3]>"], 2, 2),
    ("int", &["Cell<i32>"], 4, 4),
    ("Orientation", &["Cell<i32>"], 4, 4),
    ("unsigned", &["Cell<u32>"], 4, 4),
    ("ccScriptType", &[SCRIPT_TYPE], 4, 4),
    ("float", &["Cell<f32>", "Cell<Vec2>", "Cell<Vec3>", "Cell<[f32; 4]>"], 4, 4),
    ("Color3B", &["Cell<Rgb>"], 3, 1),
    ("Vec2", &["Cell<Vec2>"], 8, 4),
    ("Size", &["Cell<Vec2>"], 8, 4),
    ("Vec3", &["Cell<Vec3>"], 12, 4),
    ("Rect", &["Cell<[Vec2; 2]>"], 16, 4),
    ("ccBezierConfig", &["Cell<[Vec2; 3]>"], 24, 4),
];

/// Only the engine has script types.
pub const SCRIPT_TYPE: &str = "ScriptType";

/// Some C++ fields of one type, which are one value to Rust.
pub struct Field {
    pub name: String,
    pub cpp_type: String,
    /// Each may end in `[2]`.
    pub declarators: Vec<String>,
    initialiser: String,
    pub when: Vec<Condition>,
}

impl Field {
    fn parse(name: &str, value: &Value) -> Result<Self> {
        let text = value.as_str().ok_or(format!("{name} must be a declaration"))?;
        let (declared, initialiser) = text.split_at(text.find(" = ").unwrap_or(text.len()));
        let (cpp_type, declarators) = declared.split_at(declared.find(" _").ok_or(format!("`{text}` names no field"))?);
        let declarators = declarators.split(',').map(|it| it.trim().to_owned()).collect();
        Ok(Self {
            name: name.to_owned(),
            cpp_type: cpp_type.to_owned(),
            declarators,
            initialiser: initialiser.to_owned(),
            when: Vec::new(),
        })
    }

    /// With `A` for an action's handle and `N` for a node's.
    pub fn rust_type(&self) -> Option<String> {
        let count: usize = self.declarators.iter().map(|it| length(it)).sum();
        if let Some(class) = self.cpp_type.strip_suffix('*') {
            let link = if class.starts_with("Node") || class == "Scene" { "Link<N>" } else { "Link<A>" };
            return Some(if count == 1 { link.to_owned() } else { format!("[{link}; {count}]") });
        }
        Some((*TYPES.iter().find(|it| it.0 == self.cpp_type)?.1.get(count - 1)?).to_owned())
    }
}

fn length(declarator: &str) -> usize {
    declarator.split(['[', ']']).nth(1).and_then(|count| count.parse().ok()).unwrap_or(1)
}

/// Where one C++ field must lie, from the start of its run.
pub struct Place<'a> {
    pub name: &'a str,
    pub offset: usize,
    pub size: usize,
    pub alignment: usize,
    pub when: &'a [Condition],
}

pub struct Run {
    pub name: String,
    /// Rust's struct for it, unless it is one value.
    pub structure: Option<String>,
    pub fields: Vec<Field>,
    pub is_private: bool,
    pub when: Vec<Condition>,
}

impl Run {
    pub fn parse(name: &str, value: &Value, is_private: bool, when: &[Condition]) -> Result<Self> {
        let (structure, fields) = match value.as_table() {
            Some(table) => (
                Some(table.get("struct").and_then(Value::as_str).map_or(camel_case(name) + "Fields", str::to_owned)),
                table
                    .iter()
                    .filter(|(key, _)| *key != "struct")
                    .map(|(key, it)| Field::parse(key, it))
                    .collect::<Result<_>>()?,
            ),
            None => (None, vec![Field::parse(name, value)?]),
        };
        let run = Self { name: name.to_owned(), structure, fields, is_private, when: when.to_vec() };
        match run.fields.iter().find(|field| run.is_shared() && field.rust_type().is_none()) {
            Some(field) => Err(format!("Rust has no type for {}", field.name)),
            None => Ok(run),
        }
    }

    /// Whether Rust works on it.
    pub fn is_shared(&self) -> bool {
        !self.name.starts_with('_')
    }

    /// Whether only an engine with some quirk has it, and no stage.
    pub fn is_added(&self) -> bool {
        self.when.iter().any(|it| it.holds)
    }

    pub fn declarations(&self) -> String {
        each(&self.fields, |it| {
            let lines = each(&it.declarators, |name| format!("    {} {name}{};\n", it.cpp_type, it.initialiser));
            guarded(&tests(&it.when, "STANDIN"), &lines)
        })
    }

    /// `<A>`, `<N>`, both or nothing.
    pub fn generics(&self) -> String {
        let types = each(&self.fields, |field| field.rust_type().unwrap_or_default());
        let used: Vec<_> = ["A", "N"].into_iter().filter(|name| types.contains(&format!("<{name}>"))).collect();
        if used.is_empty() { String::new() } else { format!("<{}>", used.join(", ")) }
    }

    /// For a host with these handles. `module` is the path to the structs.
    pub fn rust_type(&self, module: &str, action: &str, node: &str) -> String {
        let generic = match &self.structure {
            Some(name) => format!("{module}{name}{}", self.generics()),
            None => self.fields[0].rust_type().unwrap_or_default(),
        };
        generic.replace("N>", &format!("{node}>")).replace("<A", &format!("<{action}"))
    }

    /// As `#[repr(C)]` lays it out, with pointers of this size.
    pub fn places(&self, pointer: usize) -> Vec<Place<'_>> {
        let (mut places, mut end) = (Vec::new(), 0_usize);
        for field in &self.fields {
            let (size, alignment) =
                TYPES.iter().find(|it| it.0 == field.cpp_type).map_or((pointer, pointer), |it| (it.2, it.3));
            for declarator in &field.declarators {
                let (offset, size) = (end.next_multiple_of(alignment), size * length(declarator));
                places.push(Place {
                    name: declarator.split('[').next().unwrap_or_default(),
                    offset,
                    size,
                    alignment,
                    when: &field.when,
                });
                end = offset + size;
            }
        }
        places
    }
}
