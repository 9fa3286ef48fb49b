//! The nodes of a frame, as `tools/replay_probe/nodes.cpp` describes them: each one's properties, and then its children.

use std::fmt;

use crate::args::Tolerance;

/// The first property of a node.
const ROLE: &[u8] = b"role";
/// The last one.
const CHILDREN: &[u8] = b"children";
const MAX_DIFFERENCES: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Value<'a> {
    Text(&'a [u8]),
    Number(f32),
    Integer(i32),
    /// A channel of a colour.
    Level(i32),
    Flag(bool),
}

impl Value<'_> {
    fn is_near(self, other: Self, tolerance: f64) -> bool {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) if a.is_finite() && b.is_finite() && tolerance > 0.0 => {
                let (a, b) = (f64::from(a), f64::from(b));
                (a - b).abs() <= tolerance * a.abs().max(b.abs()).max(1.0)
            }
            (Self::Number(a), Self::Number(b)) => a.to_bits() == b.to_bits() || a.is_nan() && b.is_nan(),
            (Self::Level(a), Self::Level(b)) if tolerance > 0.0 => a.abs_diff(b) <= 1,
            _ => self == other,
        }
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => write!(out, "{:?}", String::from_utf8_lossy(text)),
            Self::Number(number) => write!(out, "{number:?}"),
            Self::Integer(number) | Self::Level(number) => write!(out, "{number}"),
            Self::Flag(flag) => write!(out, "{flag}"),
        }
    }
}

type NodeProperty<'a> = (&'a [u8], Value<'a>);

fn next_property<'a>(bytes: &mut &'a [u8]) -> Option<NodeProperty<'a>> {
    let (kind, rest) = bytes.split_first()?;
    let (name, rest) = rest.split_at(rest.iter().position(|&byte| byte == 0)?);
    let (&word, rest) = rest[1..].split_first_chunk()?;
    *bytes = rest;
    let value = match kind {
        b't' => {
            let (text, rest) = rest.split_at_checked(u32::from_ne_bytes(word) as usize)?;
            *bytes = rest;
            Value::Text(text)
        }
        b'f' => Value::Number(f32::from_ne_bytes(word)),
        b'l' => Value::Level(i32::from_ne_bytes(word)),
        b'b' => Value::Flag(word != [0; 4]),
        _ => Value::Integer(i32::from_ne_bytes(word)),
    };
    Some((name, value))
}

struct RecordedNode<'a> {
    properties: Vec<NodeProperty<'a>>,
    /// The parent's place in the list, and this node's among the parent's children.
    place: Option<(usize, i32)>,
}

impl<'a> RecordedNode<'a> {
    fn get(&self, name: &[u8]) -> Option<Value<'a>> {
        self.properties.iter().find(|property| property.0 == name).map(|property| property.1)
    }

    fn text(&self, name: &[u8]) -> String {
        if let Some(Value::Text(text)) = self.get(name) { String::from_utf8_lossy(text).into() } else { String::new() }
    }

    fn children(&self) -> i32 {
        if let Some((CHILDREN, Value::Integer(count))) = self.properties.last() { *count } else { 0 }
    }

    /// Such as `Sprite[2] "hero"` or `incoming Scene`.
    fn label(&self) -> String {
        let (role, class, name) = (self.text(ROLE), self.text(b"class"), self.text(b"name"));
        let label = match (role.as_str(), self.place) {
            ("child", Some((_, index))) => format!("{class}[{index}]"),
            ("" | "running", _) => class,
            _ => format!("{role} {class}"),
        };
        if name.is_empty() { label } else { format!("{label} {name:?}") }
    }
}

fn parse(mut bytes: &[u8]) -> Vec<RecordedNode<'_>> {
    let mut nodes: Vec<RecordedNode> = Vec::new();
    // The places that are still to fill, the next one last.
    let mut places = Vec::new();
    while let Some(property) = next_property(&mut bytes) {
        if property.0 == ROLE {
            nodes.push(RecordedNode { properties: Vec::new(), place: places.pop() });
        }
        let Some((node, before)) = nodes.split_last_mut() else { break };
        node.properties.push(property);
        places.extend((0..node.children()).rev().map(|index| (before.len(), index)));
    }
    nodes
}

fn path(nodes: &[RecordedNode], index: usize) -> String {
    let line = std::iter::successors(Some(index), |&index| Some(nodes[index].place?.0).filter(|&parent| parent > 0));
    let mut labels: Vec<_> = line.map(|index| nodes[index].label()).collect();
    labels.reverse();
    labels.join(" / ")
}

#[derive(Clone)]
pub struct NodeDifference {
    pub node: String,
    pub property: String,
    pub values: [String; 2],
}

/// The first differences, parents before their children. The list ends where the trees' shapes part.
pub fn differences(a: &[u8], b: &[u8], tolerance: &Tolerance) -> Vec<NodeDifference> {
    let mut found = Vec::new();
    if a == b {
        return found;
    }
    let (a, b) = (parse(a), parse(b));
    for (index, (ours, theirs)) in a.iter().zip(&b).enumerate() {
        for (at, &(name, value)) in ours.properties.iter().enumerate() {
            // Only a node of another class lacks a property.
            let beside = theirs.properties.get(at).filter(|other| other.0 == name).map(|other| other.1);
            let Some(other) = beside.or_else(|| theirs.get(name)) else { continue };
            if !value.is_near(other, tolerance.numbers) && !tolerance.ignores(name) {
                let property = String::from_utf8_lossy(name).into();
                found.push(NodeDifference {
                    node: path(&a, index),
                    property,
                    values: [value.to_string(), other.to_string()],
                });
            }
        }
        if found.len() >= MAX_DIFFERENCES || ours.children() != theirs.children() {
            break;
        }
    }
    found.truncate(MAX_DIFFERENCES);
    found
}

impl Tolerance {
    /// `position` stands for `position.x` too. Nodes cannot be paired unless their parents have as many children.
    fn ignores(&self, property: &[u8]) -> bool {
        let covers = |name: &String| matches!(property.strip_prefix(name.as_bytes()), Some([] | [b'.', ..]));
        property != CHILDREN && self.ignored.iter().any(covers)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn node(role: &str, name: &str, x: f32, children: i32) -> Vec<u8> {
        let text = |key: &str, text: &str| {
            [b"t", key.as_bytes(), b"\0", &(text.len() as u32).to_ne_bytes(), text.as_bytes()].concat()
        };
        let numbers = [b"fposition.x\0".as_slice(), &x.to_ne_bytes(), b"ichildren\0", &children.to_ne_bytes()].concat();
        [text("role", role), text("class", "Node"), text("name", name), numbers].concat()
    }

    fn tree(x: f32, children: i32) -> Vec<u8> {
        let first = [node("child", "", 0.0, 1), node("protected", "", 0.0, 0)].concat();
        [node("", "", 0.0, 1), node("running", "", 0.0, 2), first, node("child", "a\nb", x, children)].concat()
    }

    fn found(a: &[u8], b: &[u8], numbers: f64, ignored: &str) -> Vec<String> {
        let tolerance = Tolerance { numbers, pixel_percent: 0.0, ignored: vec![ignored.into()] };
        let words = |it: &NodeDifference| format!("{}: {} {}", it.node, it.property, it.values.join(" "));
        differences(a, b, &tolerance).iter().map(words).collect()
    }

    #[test]
    fn a_difference_has_its_path() {
        assert_eq!(found(&tree(1.0, 0), &tree(1.5, 0), 0.0, "pos"), [r#"Node / Node[1] "a\nb": position.x 1.0 1.5"#]);
        assert!(found(&tree(1.0, 0), &tree(1.5, 0), 0.0, "position").is_empty());
        let grown = [tree(1.0, 1), node("child", "", 0.0, 0)].concat();
        assert_eq!(found(&tree(1.0, 0), &grown, 0.0, "children"), [r#"Node / Node[1] "a\nb": children 0 1"#]);
    }

    #[test]
    fn numbers_are_near_only_within_the_tolerance() {
        let is_near = |a, b, tolerance| found(&tree(a, 0), &tree(b, 0), tolerance, "tag").is_empty();
        assert!(!is_near(0.0, -0.0, 0.0) && is_near(0.0, -0.0, 1e-6));
        assert!(is_near(f32::NAN, -f32::NAN, 0.0) && !is_near(f32::NAN, 0.0, 1.0));
        assert!(is_near(1000.0, 1000.05, 1e-4) && !is_near(1.0, 1.05, 1e-4));
        assert!(!is_near(f32::INFINITY, 1.0, 1e-4));
    }
}
