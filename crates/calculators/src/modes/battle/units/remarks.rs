//! What a designer must know of how their sheet was read.

use wartable_engine::battle::Stat;

use super::{
    cells::Oddity,
    columns::Columns,
    fields::{CHANCES, Role},
    guess::{is_bookkeeping, rivals},
    reading::Units,
    sheet::Source,
};
use crate::{field::Choice, format, modes::battle::fields::stat_field};

pub(super) fn on_columns(columns: &Columns, needs_defense: bool) -> Vec<String> {
    let (sheet, mut notes) = (&columns.sheet, Vec::new());
    for stat in [Stat::Health, Stat::Attack, Stat::Defense] {
        let (label, field) = (stat.label().to_lowercase(), stat_field(stat));
        let Some(source) = columns.source(Role::Stat(stat)) else {
            let is_missed = stat == Stat::Health || (stat == Stat::Defense && needs_defense);
            notes.extend(is_missed.then(|| {
                format!(
                    "No column is read as {label}, so it is {} unless you fill it in.",
                    field.default
                )
            }));
            continue;
        };
        let chosen: Vec<usize> =
            Role::all().filter_map(|role| Some(columns.source(role)?.column)).collect();
        let others: Vec<String> = rivals(sheet, stat, &chosen)
            .into_iter()
            .map(|column| format::quoted(&sheet.header[column]))
            .collect();
        if let Some(half) = source.half {
            let [title, example] =
                [&sheet.header[source.column], sheet.cell(0, source.column)].map(format::quoted);
            notes.push(format!(
                "{title} holds pairs such as {example}. The {} number is read as {label}.",
                ["first", "second"][half]
            ));
        } else if !others.is_empty() {
            notes.push(format!(
                "{} is read as {label}, and {} is not. Choose again if that is wrong.",
                format::quoted(&sheet.title(source)),
                format::listed(&others)
            ));
        }
    }
    for stat in CHANCES {
        let Some(source) = columns.source(Role::Stat(stat)) else { continue };
        let (title, cells) =
            (format::quoted(&sheet.title(source)), sheet.filled_cells(source.column));
        if columns.format(Some(stat)).are_fractions {
            notes.push(format!("{title} is read as fractions, so 0.1 means 10%. The switch is under “Other columns”."));
        } else if cells.clone().any(|cell| cell == "1")
            && cells.into_iter().all(|cell| cell == "0" || cell == "1")
        {
            notes.push(format!("{title} is read as percent, so 1 means 1%. If it means always, use the switch under “Other columns”."));
        }
    }
    notes
}

/// Names the columns of numbers that change no fight, and warns of a speed that may be one of movement.
/// `used` are the names of those that a formula or the cost reads.
pub(super) fn on_uncounted(columns: &Columns, used: &[String]) -> Vec<String> {
    let sheet = &columns.sheet;
    let is_number = |cell: &str| cell.starts_with(char::is_numeric);
    let is_uncounted = |source: &&Source| {
        let is_used = |other: &Source| other.column == source.column && used.contains(&other.name);
        source.half.is_none()
            && columns.roles_of(source.column).next().is_none()
            && !sheet.sources.iter().any(is_used)
            && !is_bookkeeping(&sheet.header[source.column])
            && sheet.is_mostly(source.column, &is_number)
    };
    let titles = sheet
        .sources
        .iter()
        .filter(is_uncounted)
        .map(|source| format::quoted(&sheet.title(source)));
    let titles: Vec<String> = titles.collect();
    let uncounted = (!titles.is_empty()).then(|| {
        format!(
            "Not counted in the fights: {}. Units strike once a round, whatever their range or rate of fire. A damage formula can use any column.",
            format::listed(&titles)
        )
    });
    let speed = columns.source(Role::Stat(Stat::Speed)).filter(|_| uncounted.is_some()).map(|source| {
        format!(
            "{} decides who strikes first. If it is movement, choose no column for Speed under “Other columns”.",
            format::quoted(&sheet.title(source))
        )
    });
    [format::paragraph([uncounted, speed])].into_iter().filter(|note| !note.is_empty()).collect()
}

/// One for each kind of oddity, with its first example.
pub(super) fn on_cells(
    units: &Units,
    columns: &Columns,
    oddities: &[(Oddity, Stat, usize)],
) -> Vec<String> {
    let note = |(kind, only): (Oddity, Option<Stat>)| {
        let mut alike = oddities
            .iter()
            .filter(|&&(oddity, stat, _)| oddity == kind && only.is_none_or(|only| only == stat));
        let &(_, stat, unit) = alike.next()?;
        let cell = format::quoted(columns.sheet.text(unit, columns.source(Role::Stat(stat))?));
        let (read, name, label) =
            (columns.read(unit, stat)?.ok()?.text, units.name(unit), stat.label().to_lowercase());
        let first = match kind {
            Oddity::Empty => format!("The {label} of {name} is empty, and counts as {read}."),
            Oddity::Ambiguous => format!(
                "The {label} of {name}, {cell}, is read as {read}. If that is wrong, say how the sheet writes numbers under “Other columns”."
            ),
            Oddity::Rounded | Oddity::Negative => {
                format!("The {label} of {name}, {cell}, counts as {read}.")
            }
        };
        let more = Some(alike.count()).filter(|&more| more > 0).map(|more| {
            format!("The same goes for {}.", format::quantity(more, "more cell", "more cells"))
        });
        Some(format::paragraph([Some(first), more]))
    };
    // Empty cells count differently by their stat.
    let [health, defense] = [Stat::Health, Stat::Defense].map(|stat| (Oddity::Empty, Some(stat)));
    [(Oddity::Ambiguous, None), health, defense, (Oddity::Negative, None), (Oddity::Rounded, None)]
        .into_iter()
        .filter_map(note)
        .collect()
}
