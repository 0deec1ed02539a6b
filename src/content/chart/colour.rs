//! The colours that a stitch can have, and the letters that charts write them with.

use strum::{IntoStaticStr, VariantArray};

/// A stitch's colour by name. Each theme shades it a little differently.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[repr(u8)]
pub enum Colour {
    /// No stitch: the background shows.
    #[default]
    Bare,
    Cream,
    /// Cream in shadow; quiet text.
    Silver,
    Gold,
    /// Gold in shadow.
    Bronze,
    Rose,
    /// Rose in shadow.
    Madder,
    Teal,
    /// Teal in shadow.
    Peacock,
    Violet,
    /// Violet in shadow.
    Iris,
    Leaf,
    /// Leaf in shadow.
    Fern,
    Wood,
    /// Wood in shadow.
    Umber,
    /// Barely lighter than the background; ornament.
    Dim,
    /// Darker than the background.
    Ink,
    /// Kept for what can hurt.
    Orange,
    /// The hot heart of what can hurt.
    Flame,
    /// An alien's eye, which glows in the dark.
    Eye,
    /// Only just lighter than the background; scenery.
    Haze,
}

impl Colour {
    /// Every colour, in the order declared.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// What files call it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What charts write it with: the first letter of its name, unless that is taken.
    pub fn letter(self) -> char {
        match self {
            Self::Bare => '.',
            Self::Ink => 'k',
            Self::Flame => 'y',
            _ => char::from(self.name().as_bytes()[0]),
        }
    }

    /// The same colour in shadow, if it has such a shade.
    pub fn shadow(self) -> Self {
        match self {
            Self::Cream => Self::Silver,
            Self::Gold => Self::Bronze,
            Self::Rose => Self::Madder,
            Self::Teal => Self::Peacock,
            Self::Violet => Self::Iris,
            Self::Leaf => Self::Fern,
            Self::Wood | Self::Bronze => Self::Umber,
            Self::Silver | Self::Madder | Self::Peacock | Self::Iris | Self::Fern => Self::Dim,
            _ => self,
        }
    }

    /// The colour that a chart means by `letter`, or what would be right instead.
    pub(super) fn from_letter(letter: char) -> Result<Self, String> {
        let all = || Self::ALL.iter().copied();
        all().find(|colour| colour.letter() == letter.to_ascii_lowercase()).ok_or_else(|| {
            let choices: Vec<_> =
                all().map(|it| format!("{} {}", it.letter(), it.name())).collect();
            format!("{letter:?} is not a floss; use one of: {}", choices.join(", "))
        })
    }
}
