//! An engine's version, and whether cocos-rs supports it.

use std::fmt;

pub const SUPPORTED: &str = "cocos-rs supports cocos2d-x 2.2.3 to 2.2.6 and 3.9 to 4.0, and axmol 2.x from 2.2";

/// `COCOS2D_VERSION`, such as 0x00031702.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32);

impl Version {
    const V2_2_3: Self = Self(0x0002_0203);
    const V2_2_6: Self = Self(0x0002_0206);
    const V3_0: Self = Self(0x0003_0000);
    pub const V3_8: Self = Self(0x0003_0800);
    pub const V3_9: Self = Self(0x0003_0900);
    pub const V3_12: Self = Self(0x0003_1200);
    const V4_0: Self = Self(0x0004_0000);
    /// Added to the numbers of axmol's own versions.
    pub const AXMOL: Self = Self(0xA000_0000);
    const AXMOL_2_2: Self = Self(0xA002_0200);
    /// It moves Node and every header to other folders.
    const AXMOL_3: Self = Self(0xA003_0000);

    pub fn parse(text: &str) -> Option<Self> {
        u32::from_str_radix(text.strip_prefix("0x")?, 16).ok().map(Self)
    }

    /// The value of a macro, such as `( 0x00040000u )`.
    pub fn from_literal(text: &str) -> Option<Self> {
        let number = text.trim_matches(['(', ')', ' ']).to_lowercase();
        let number = number.trim_end_matches(['u', 'l']);
        Self::parse(number).or_else(|| number.parse().ok().map(Self))
    }

    pub fn is_supported(self) -> bool {
        let of_cocos2d_x = [Self::V2_2_3..=Self::V2_2_6, Self::V3_9..=Self::V4_0];
        of_cocos2d_x.iter().any(|range| range.contains(&self)) || (Self::AXMOL_2_2..Self::AXMOL_3).contains(&self)
    }

    pub fn is_2x(self) -> bool {
        self < Self::V3_0
    }

    /// Whether two engines have the same files and names.
    pub fn is_related_to(self, other: Self) -> bool {
        (self.is_2x(), self.is_axmol()) == (other.is_2x(), other.is_axmol())
    }

    pub fn is_axmol(self) -> bool {
        self >= Self::AXMOL
    }

    pub fn engine_name(self) -> &'static str {
        if self.is_axmol() { "axmol" } else { "cocos2d-x" }
    }

    pub fn refusal(self) -> String {
        let fault = if self >= Self::AXMOL_3 {
            "is too new"
        } else if self < Self::V2_2_3 || self.is_axmol() {
            "is too old"
        } else if self < Self::V3_9 {
            "lies between the supported releases"
        } else {
            return format!(
                "cocos2d-x {self} is not a version that cocos-rs knows. {SUPPORTED}; \
                 for others see \"Another engine version\" in docs/attaching.md"
            );
        };
        format!("this is {} {self}, which {fault}. {SUPPORTED}", self.engine_name())
    }
}

impl fmt::Display for Version {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0.to_be_bytes() {
            [_, major, minor, 0] => write!(out, "{major:x}.{minor:x}"),
            [_, major, minor, patch] => write!(out, "{major:x}.{minor:x}.{patch:x}"),
        }
    }
}
