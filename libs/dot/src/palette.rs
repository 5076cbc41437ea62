//! The colours of every drawing, as `#rrggbb`.

/// Text and outlines.
pub const INK: &str = "#1f2933";
/// Notes and other secondary text.
pub const MUTED: &str = "#616e7c";
/// Edges.
pub const LINE: &str = "#52606d";
/// Faint rules and empty places.
pub const FAINT: &str = "#cbd2d9";
/// The fill of an ordinary node.
pub const PANEL: &str = "#f0f3f6";
/// The background.
pub const PAPER: &str = "#ffffff";
/// What should be noticed first, such as a winner.
pub const ACCENT: &str = "#f5c542";

/// One colour per seat: red, blue, green, yellow, purple, orange, cyan, pink, brown and slate.
pub const SEATS: [&str; 10] =
    ["#c8372d", "#2563c9", "#1f7a45", "#f2cf3a", "#7b45b5", "#f28e2b", "#56c8dc", "#f5a3c7", "#7a4e2d", "#3e4c59"];

/// The colour of a seat, counted from 0.
pub fn seat(index: usize) -> &'static str {
    SEATS[index % SEATS.len()]
}

/// The text colour that reads best on `fill`.
pub fn ink_on(fill: &str) -> &'static str {
    match channels(fill) {
        Some([red, green, blue]) if 299 * red + 587 * green + 114 * blue < 135_000 => PAPER,
        _ => INK,
    }
}

/// A pale version of `colour`, for a fill behind dark text.
pub fn tint(colour: &str) -> String {
    let [red, green, blue] = channels(colour).unwrap_or([255; 3]).map(|channel| 255 - (255 - channel) / 6);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn channels(colour: &str) -> Option<[u32; 3]> {
    let rgb = u32::from_str_radix(colour.strip_prefix('#')?.get(..6)?, 16).ok()?;
    Some([rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff])
}
