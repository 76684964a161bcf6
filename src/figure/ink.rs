//! The inks that figures are drawn with.
//!
//! SVG holds literal colours, since `resvg` reads no CSS variables. Each ink has a colour of its
//! own, so the site's stylesheet can pick it out for the dark theme.

/// How a figure will be printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Palette {
    /// For screens and colour printers.
    #[default]
    Colour,
    /// Black, white and greys that survive a photocopier.
    BlackAndWhite,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Ink {
    /// Lines, dots and text.
    Pen,
    /// Whatever hides what lies beneath it, and letters on a dark shape.
    Paper,
    /// Lesser labels and lines. In black and white it is dark enough for any copier to keep.
    Grey,
    /// Grids and guides.
    Faint,
    /// The first player.
    Orange,
    /// The second player.
    Blue,
    /// An answer, or the move to look at.
    Answer,
    /// A highlighter stroke, laid under the thing that it marks.
    Highlight,
    /// The vertex colours. In black and white they are black, grey, white and pale grey.
    VertexRed,
    VertexGreen,
    VertexBlue,
    VertexYellow,
    /// The letter on a vertex of any colour but red, whose letter is [`Ink::Paper`].
    VertexLetter,
    /// Pale washes for rooms and cells.
    WashOrange,
    WashBlue,
    WashGreen,
    WashYellow,
    WashViolet,
    WashRose,
}

impl Ink {
    pub const WASHES: [Self; 6] = [
        Self::WashYellow,
        Self::WashBlue,
        Self::WashGreen,
        Self::WashRose,
        Self::WashViolet,
        Self::WashOrange,
    ];

    /// The red, green and blue of [`Self::colour`].
    pub fn rgb(self, palette: Palette) -> [u8; 3] {
        let digits = &self.colour(palette)[1..];
        let value = u32::from_str_radix(digits, 16).expect("the inks are hexadecimal");
        match digits.len() {
            3 => [8, 4, 0].map(|shift| (value >> shift & 0xf) as u8 * 0x11),
            _ => [16, 8, 0].map(|shift| (value >> shift) as u8),
        }
    }

    pub fn colour(self, palette: Palette) -> &'static str {
        let (colour, grey) = match self {
            Self::Pen => ("#22252e", "#000"),
            Self::Paper => ("#fff", "#fff"),
            Self::Grey => ("#8b8d94", "#444"),
            Self::Faint => ("#b9b6ad", "#999"),
            Self::Orange => ("#d9620b", "#000"),
            Self::Blue => ("#1f66b8", "#555"),
            Self::Answer => ("#b01e66", "#000"),
            Self::Highlight => ("#ffe07a", "#ccc"),
            Self::VertexRed => ("#c62f2a", "#000"),
            Self::VertexGreen => ("#62c074", "#c4c4c4"),
            Self::VertexBlue => ("#8fc1f5", "#fff"),
            Self::VertexYellow => ("#f7d23e", "#e6e6e6"),
            Self::VertexLetter => ("#14161c", "#000"),
            Self::WashOrange => ("#fde3cc", "#e2e2e2"),
            Self::WashBlue => ("#dbeafb", "#ededed"),
            Self::WashGreen => ("#dcf0dc", "#d8d8d8"),
            Self::WashYellow => ("#fdf2c4", "#e8e8e8"),
            Self::WashViolet => ("#e9e1f7", "#dedede"),
            Self::WashRose => ("#fbdfe3", "#f2f2f2"),
        };
        match palette {
            Palette::Colour => colour,
            Palette::BlackAndWhite => grey,
        }
    }
}
