//! What Roster and Teams both say of their units.

use super::{
    lineup::{Exchange, LeftOut, Lineup, Reason},
    note::Controls,
};
use crate::{fields::NAME, prelude::*, present::show_worked_line};

/// Says how the sheet was read, and which of its rows are left out.
pub(crate) fn show_lineup(lineup: &Lineup, report: &mut Report) {
    for rule in &lineup.unused_rules {
        report.qualify(rule.to_string());
    }
    let notes = lineup.notes.iter().map(|note| note.in_words(Controls::ON_PAGE));
    let mut blocks: Vec<_> = notes.map(|note| report.caveat(note)).collect();
    blocks.extend(left_out(lineup).map(Block::from));
    report.add(sections::SHEET_NOTES, "", blocks);
}

fn left_out(lineup: &Lineup) -> Option<Table> {
    const MAX_ROWS: usize = 30;
    let caption = match lineup.left_out.len() {
        0 => return None,
        1 => "1 row is left out".to_owned(),
        count @ ..=MAX_ROWS => format!("{count} rows are left out"),
        count => format!("{count} rows are left out: these are the first {MAX_ROWS}"),
    };
    let mut table = Table::new(&caption, TableShape::Prose, &["Tap to fix", "Why"]);
    for LeftOut { unit, name, reason } in lineup.left_out.iter().take(MAX_ROWS) {
        let field = match reason {
            Reason::Totals => NAME.into(),
            Reason::Unreadable { fault, .. } => (*fault.field).clone(),
        };
        let edit = lineup.listing.revealing(Edit::new(format!("Go to {name}")), *unit, field.key());
        table.add_row(Cell::button(name, edit), [Cell::text(reason.to_string())]);
    }
    Some(table)
}

pub(crate) fn show_exchange(lineup: &Lineup, exchange: &Exchange, report: &mut Report) {
    let names = Sides::from_fn(|side| lineup.name(exchange.entrants[side]).to_owned());
    show_worked_line(report, &exchange.matchup, &names, exchange.damage);
}
