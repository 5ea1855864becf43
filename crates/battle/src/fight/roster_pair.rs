//! A pair from the roster: opening it, and taking its changes back.

use wartable_engine::{
    Side, Sides,
    battle::{Ending, FightOutcome, Matchup},
};
use wartable_forms::{
    Setup,
    action::Edit,
    field::{FieldSpec, Values},
    link,
    report::{Block, Cell, Remarks, Report, Table, TableShape},
    sides::SCOPES,
};

use super::{
    fields::{OPENED, all_stat_fields},
    matchup::read_matchup,
};
use crate::{
    fields::NAME,
    routes,
    rules::{formulas, rule_fields},
    sections,
    units::{Units, fields::UNITS},
};

pub(crate) fn open(values: &Values, unit: usize, other: usize) -> Edit {
    let (units, mut edit) =
        (Units::of(values), Edit::new("Open the fight").shown_in(routes::FULL_FIGHT));
    let used = units.extras_needed();
    for (side, unit) in [(Side::A, unit), (Side::B, other)] {
        edit.fill_fresh(
            units
                .filling(unit, &used)
                .into_iter()
                .map(|(field, text)| (field.within(SCOPES[side]), text))
                .collect(),
        );
    }
    for field in rule_fields() {
        edit.copy(field.key(), field.key());
    }
    edit.fill(
        formulas(values)
            .into_iter()
            .map(|(field, formula)| (field, units.with_stat_names(&formula))),
    );
    let opened = opened_text(&edit, values, Sides { a: unit, b: other });
    edit.with(&OPENED, opened)
}

/// The text of [`OPENED`] for the fight that `edit` makes of an empty form.
fn opened_text(edit: &Edit, source: &Values, units: Sides<usize>) -> String {
    let empty = Setup::new(&super::MODE, source.decimal_mark);
    let fight = link::write(&empty.edited(edit, source.entries));
    let query = fight.split_once('?').map_or("", |(_, query)| query);
    format!("{},{} {query}", units.a + 1, units.b + 1)
}

/// The pair as it was in the roster.
pub(super) struct Opened {
    units: Sides<usize>,
    setup: Setup,
    pub(super) matchup: Matchup,
}

impl Opened {
    pub(super) fn read(values: &Values) -> Option<Self> {
        let (numbers, query) = values.text(&OPENED).split_once(' ')?;
        let index = |number: &str| {
            number.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < UNITS.max_copies)
        };
        let (a, b) = numbers.split_once(',')?;
        let setup = link::read_query(&super::MODE, query, values.decimal_mark).setup;
        Some(Self {
            units: Sides { a: index(a)?, b: index(b)? },
            matchup: read_matchup(&setup.values(), &mut Remarks::default()).ok()?,
            setup,
        })
    }

    pub(super) fn show(
        &self,
        values: &Values,
        report: &mut Report,
        names: &Sides<String>,
        before: Option<&Ending>,
        now: &FightOutcome,
    ) {
        const TITLE: &str = "Back to the roster";
        let (old, mark) = (self.setup.values(), values.decimal_mark);
        let name = |values: &Values, side: Side| values.text(&NAME.within(SCOPES[side])).to_owned();
        // After a swap, each fighter is still the unit of its name.
        let is_swapped = name(&old, Side::A) != name(&old, Side::B)
            && Side::BOTH.into_iter().all(|side| name(values, side) == name(&old, side.other()));
        let was = |side: Side| if is_swapped { side.other() } else { side };

        let mut table = Table::new(
            "What has changed since the roster",
            TableShape::Labelled,
            &["What", "Before", "After"],
        );
        let (mut edit, mut targets) = (Edit::new("Apply to the roster"), Vec::new());
        let mut compare =
            |label: String, field: &FieldSpec, [old_scope, scope, roster_scope]: [&str; 3]| {
                let (before, after) =
                    (old.text(&field.within(old_scope)), values.text(&field.within(scope)));
                if field.text_for_link(before, mark) != field.text_for_link(after, mark) {
                    table.add_row(Cell::text(label), [before, after].map(Cell::text));
                    targets.push(field.within(roster_scope).key().to_owned());
                    edit.set(&field.within(roster_scope), after);
                }
            };
        for side in Side::BOTH {
            for field in all_stat_fields(values) {
                compare(
                    format!("{}: {}", names[side], field.label()),
                    &field,
                    [SCOPES[was(side)], SCOPES[side], &UNITS.scope(self.units[was(side)])],
                );
            }
        }
        for field in rule_fields() {
            compare(format!("All units: {}", field.label()), &field, [""; 3]);
        }
        if targets.is_empty() {
            return report.add(
                sections::CHANGES,
                TITLE,
                [Block::text("Change a stat here, and you can apply it to the roster.")],
            );
        }

        if let Some(before) = before {
            for side in Side::BOTH {
                table.add_row(
                    Cell::text(format!("{} wins", names[side])).toned(side),
                    [before.chances.wins(was(side)), now.end.wins(side)].map(Cell::chance),
                );
            }
            table.add_row(
                Cell::text("Draw"),
                [before.chances.draw(), now.end.draw()].map(Cell::chance),
            );
            table.add_row(
                Cell::text("Rounds"),
                [before.mean_rounds, now.mean_rounds].map(Cell::mean),
            );
        }
        let is_set_twice =
            targets.iter().enumerate().any(|(index, key)| targets[..index].contains(key));
        let expected = Side::BOTH.map(|side| {
            (NAME.within(&UNITS.scope(self.units[side])).key().to_owned(), name(&old, side))
        });
        let last = if is_set_twice {
            Block::callout(
                "Both fighters are the same unit. Change each stat on one side only to apply it.",
            )
        } else {
            let edit = edit.back_in(routes::ROSTER, expected.into(), self.catching_up(values, was));
            Block::Buttons(vec![Cell::button(
                "Apply to the roster",
                edit.saying("Applied to the roster."),
            )])
        };
        report.add(sections::CHANGES, TITLE, [table.into(), last]);
    }

    /// Takes the fight on show for the roster's, so that a change is applied only once.
    fn catching_up(&self, values: &Values, was: impl Fn(Side) -> Side) -> Edit {
        let mut fight = Edit::new("Apply to the roster");
        for side in Side::BOTH {
            let name = NAME.within(SCOPES[was(side)]);
            fight.copy(SCOPES[side], SCOPES[was(side)]);
            // Names are not applied, and it is by them that the roster's units are known.
            fight.set(&name, self.setup.values().text(&name));
        }
        for field in rule_fields() {
            fight.copy(field.key(), field.key());
        }
        Edit::new("Apply to the roster").with(&OPENED, opened_text(&fight, values, self.units))
    }
}
