//! The CSS class of each tone.

use wartable_forms::report::Tone;

pub fn tone_class(tone: Tone) -> Option<&'static str> {
    match tone {
        Tone::Plain => None,
        Tone::A => Some("side-a"),
        Tone::B => Some("side-b"),
        Tone::Muted => Some("muted"),
        Tone::Good => Some("good"),
        Tone::Bad => Some("bad"),
        Tone::Marked => Some("marked"),
    }
}

/// A class of the element's own, and that of its tone.
pub fn with_tone(class: &str, tone: Tone) -> String {
    tone_class(tone).map_or_else(|| class.to_owned(), |tone| format!("{class} {tone}"))
}
