//! What a designer must know of how their sheet was read.

use wartable_engine::battle::{Level, Stat};
use wartable_forms::{
    field::Choice,
    format,
    number::{NumberStyle, parse_single},
};

use super::{
    cells::Oddity, columns::Columns, fields::Role, guess::rivals, reading::Units, sheet::Source,
    title::is_bookkeeping,
};
use crate::fields::stat_field;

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
    notes
}

/// Warns where a name that the formulas use may not give what the designer meant.
pub(super) fn on_formulas(columns: &Columns, names: &[String]) -> Vec<String> {
    let sheet = &columns.sheet;
    let note = |name: &String| {
        if Stat::named(name).is_some_and(|stat| columns.format(Some(stat)).are_fractions) {
            return Some(format!(
                "In a formula, {name} is in percent, so the sheet’s 0.1 is 10. For the fraction, write a.{name} / 100."
            ));
        }
        let source = sheet.source(name)?;
        let title = format::quoted(&sheet.title(source));
        if let Some(stat) = Stat::named(name) {
            let is_another =
                columns.source(Role::Stat(stat)).is_none_or(|it| it.column != source.column);
            return is_another.then(|| {
                let (label, own) = (stat.label(), source.name_in_formulas());
                format!("In a formula, {name} is the stat “{label}”, which is not read from {title}. For that column, write a.{own} or b.{own}.")
            });
        }
        if let Some(cell) = sheet.filled_cells(source.column).find(|cell| cell.ends_with('%')) {
            let (number, own) = (cell.trim_end_matches(['%', ' ']), source.name_in_formulas());
            return Some(format!(
                "In a formula, {} in {title} is {number}. For a share of 1, write a.{own} / 100.",
                format::quoted(cell)
            ));
        }
        let (cell, number) = sheet.filled_cells(source.column).find_map(|cell| {
            let number = parse_single(cell, NumberStyle::Stat, columns.mark).ok()?;
            number.is_guess.then_some((cell, number.value))
        })?;
        Some(format!(
            "In {title}, {} is read as {}. If that is wrong, say how the sheet writes numbers under “Other columns”.",
            format::quoted(cell),
            format::plain(number)
        ))
    };
    names.iter().filter_map(note).collect()
}

/// Names the columns of numbers that change no fight, and warns of a speed that may be one of movement.
/// `used` are the names of those that a formula or the cost reads.
pub(super) fn on_uncounted(columns: &Columns, used: &[String]) -> Vec<String> {
    let sheet = &columns.sheet;
    let is_number = |cell: &str| cell.trim_start_matches(['+', '-']).starts_with(char::is_numeric);
    let is_uncounted = |source: &&Source| {
        let is_used =
            |name: &String| sheet.source(name).is_some_and(|it| it.column == source.column);
        source.half.is_none()
            && columns.roles_of(source.column).next().is_none()
            && !used.iter().any(is_used)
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
            "Not counted in the fights: {}. Units strike once a round, whatever their range or rate of fire. A damage formula can use any of these.",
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

/// Warns where a stat grows with `level`, and the sheet has a column that it could be taken for.
pub(super) fn on_level(columns: &Columns, level: Level) -> Vec<String> {
    let sheet = &columns.sheet;
    let grows = |role| {
        columns.source(role).filter(|_| role != Role::Name).is_some_and(|source| {
            sheet.filled_cells(source.column).any(|cell| cell.contains("level"))
        })
    };
    let column = ["level", "lvl", "lv"].into_iter().find_map(|name| sheet.source(name));
    let note = column.filter(|_| Role::all().any(grows)).map(|source| {
        format!(
            "In a stat, level is {level} for every unit, whatever {} says. Change it under “Test to hit, first strike, limits”.",
            format::quoted(&sheet.title(source))
        )
    });
    note.into_iter().collect()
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
