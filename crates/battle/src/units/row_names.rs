//! What the name of a row says about whether it sums up others.

const TOTALS: [&str; 6] = ["total", "totals", "subtotal", "summe", "gesamt", "итого"];
/// With any other word, these may well be in a unit's name.
const OTHER_SUMMARIES: [&str; 6] = ["sum", "average", "averages", "avg", "mean", "median"];

/// The words of a name, in lower case. A text that is too long for a label has none.
pub(super) fn words(name: &str) -> Vec<String> {
    const MAX_BYTES: usize = 60;
    let words = name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.take_while(|_| name.len() <= MAX_BYTES).map(str::to_lowercase).collect()
}

/// True for a name such as `Average`, or a spreadsheet's `Melee Total`.
pub(super) fn is_totals_name(name: &str) -> bool {
    match &words(name)[..] {
        [word] if OTHER_SUMMARIES.contains(&word.as_str()) => true,
        [.., last] => TOTALS.contains(&last.as_str()),
        [] => false,
    }
}

/// True for a name that may be that of a sum or of a unit, such as `All units`.
pub(super) fn may_name_a_sum(name: &str) -> bool {
    words(name).iter().any(|word| TOTALS.contains(&word.as_str()) || word == "all" || word == "sum")
}
