//! The cells that several modes show alike.

use wartable_engine::{Side, battle::Ending, probability::Chance};
use wartable_forms::{format, report::Cell};

/// A smaller chance rounds to 0.00%, and is left out of headlines.
pub(crate) const NEGLIGIBLE: f64 = 5e-5;

/// Each side's wins, the draws and the rounds.
pub(crate) fn ending_cells(Ending { chances, mean_rounds, .. }: Ending) -> [Cell; 4] {
    let wins = |side| Cell::chance(chances.wins(side)).toned(side);
    [wins(Side::A), wins(Side::B), Cell::chance(chances.draw()), Cell::mean(mean_rounds)]
}

/// A share from 0 to 1, as a percentage.
pub(crate) fn share_cell(share: f64) -> Cell {
    Cell::chance(Chance::odds(share, 1.0 - share))
}

/// Like [`Cell::mean`], but with no decimals where both would be 0.
pub(crate) fn short_mean(value: f64) -> Cell {
    // This rounds as `format::mean` does.
    let hundredths = (value * 100.0 + 0.5 + 1e-9) as u64;
    let is_whole = hundredths.is_multiple_of(100) && (hundredths > 0 || value <= 0.0);
    let cell = Cell::mean(value);
    if is_whole { cell.worded(format::count((hundredths / 100).into())) } else { cell }
}
