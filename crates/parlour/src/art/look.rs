//! The options that say how pictures are drawn.

/// What pictures may be drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// Whether colours and bold type are wanted.
    pub colour: bool,
    /// Whether pictures keep to ASCII.
    pub ascii: bool,
    /// Whether there are pictures at all.
    pub art: bool,
}

impl Look {
    /// No colour and plain ASCII, for files.
    pub const PLAIN: Self = Self { colour: false, ascii: true, art: true };

    /// Whether shapes can be filled in with colour, and so need no outline.
    pub fn is_solid(self) -> bool {
        self.colour && !self.ascii
    }

    /// Picks between two ways to draw something, by whether pictures keep to ASCII.
    pub fn pick<T>(self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }
}
