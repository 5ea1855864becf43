//! The units that can fight, and what must be said of the others and of the sheet.

use wartable_engine::{
    Sides,
    battle::{Fighter, Matchup, Rules, Stat},
    formula::Role as FormulaRole,
};
use wartable_forms::{
    action::Edit,
    field::Invalid,
    report::{Block, Cell, Report, Table, TableShape},
    work::{Halt, Work},
};

use super::{
    columns::Columns,
    fields::{COST, FILTER_COLUMN, FILTERS, PASTE, Role, UNIT_COUNT, UNIT_PAGE, UNITS},
    import, notes,
    paging::Pages,
    reading::{Heading, Units},
    scales,
};
use crate::{
    fighter::Fault,
    rules::{names_used, read_rules},
    sections,
    tasks::StrikeOnce,
    working::show_worked_line,
};

/// A unit that can fight.
pub(crate) struct Entrant {
    /// Its index in the form.
    pub(crate) unit: usize,
    pub(crate) name: String,
    pub(crate) fighter: Fighter,
}

pub(crate) struct Lineup {
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) rules: Rules,
    pub(crate) headings: Vec<Heading>,
    /// Each unit that was asked for and cannot fight, and why.
    pub(crate) left_out: Vec<(usize, String)>,
}

impl Lineup {
    pub(crate) fn cost_heading(&self, units: &Units) -> Option<&Heading> {
        self.headings.iter().find(|heading| heading.name == units.values.text(&COST))
    }

    /// Shows the formula at work between two entrants.
    pub(crate) fn show_worked_line(
        &self,
        work: &Work,
        report: &mut Report,
        pair: Sides<&Entrant>,
    ) -> Result<(), Halt> {
        let matchup =
            Matchup::new(Sides::from_fn(|side| pair[side].fighter.clone()), self.rules.clone());
        if let Ok(damage) = work.output(&StrikeOnce(matchup.clone()))? {
            show_worked_line(
                report,
                &matchup,
                &Sides::from_fn(|side| pair[side].name.clone()),
                damage,
            );
        }
        Ok(())
    }
}

impl Units<'_> {
    /// Those that the table of units has on show.
    pub fn on_show(&self, headings: &[Heading]) -> Vec<usize> {
        let listed = self.filtered(headings);
        Pages::of_units(&UNIT_PAGE, listed.len()).page(&self.values, &listed).to_vec()
    }

    /// The edit that brings a unit's field into view.
    pub(super) fn revealing(listed: &[usize], unit: usize, key: &str) -> Edit {
        let page = Pages::of_units(&UNIT_PAGE, listed.len())
            .text_for(listed.partition_point(|&other| other < unit));
        Edit::default().with(&UNIT_PAGE, page).revealing(&format!("{}.{key}", UNITS.scope(unit)))
    }

    /// Reads the `wanted` units, or else all that pass the filters.
    pub(crate) fn line_up(
        &self,
        report: &mut Report,
        wanted: Option<&[usize]>,
    ) -> Result<Lineup, Invalid> {
        let (headings, values) = (self.headings(), &self.values);
        let listed = self.filtered(&headings);
        self.offer_columns(report, &headings);
        Pages::of_units(&UNIT_PAGE, listed.len()).offer(report, listed.len());
        self.check_paste(report);
        values.get(&UNIT_COUNT)?;

        let (known, used) = (self.extras(), self.extras_needed());
        let is_column =
            |name: &str| self.columns.as_ref().is_some_and(|it| it.sheet.source(name).is_some());
        let mut rules = read_rules(values, report, &|name| {
            is_column(name) || known.iter().any(|other| other == name)
        })?;
        self.refuse_words(report)?;
        self.reword(&mut rules);
        let needs = |stat, role| rules.damage.is_none() || rules.uses(role, stat);
        if self.has_sheet()
            && !self.has(Role::Stat(Stat::Attack))
            && needs(Stat::Attack, FormulaRole::Striker)
        {
            report.lead_with_refusal(
                "Choose the column that holds attack, or write a damage formula.",
            );
            return Err(report.remarks.refuse(
                &Role::Stat(Stat::Attack).field(),
                "No column looks like attack or damage. Choose one.",
            ));
        }

        let (mut lineup, mut oddities, mut faults) = (
            Lineup { entrants: Vec::new(), rules: rules.clone(), headings, left_out: Vec::new() },
            Vec::new(),
            Vec::new(),
        );
        for &unit in wanted.unwrap_or(&listed) {
            match self.fighter(unit, rules.level, &used, &mut oddities) {
                _ if self.is_totals(unit) => lineup.left_out.push((
                    unit,
                    "It looks like a row of totals. Rename it if it is a unit.".to_owned(),
                )),
                Ok(fighter) => {
                    lineup.entrants.push(Entrant { unit, name: self.name(unit), fighter });
                }
                Err(Fault { field, message }) => {
                    let title = lineup
                        .headings
                        .iter()
                        .find(|heading| heading.key == field.key())
                        .map_or(field.label(), |heading| &heading.title);
                    lineup.left_out.push((unit, format!("{title}: {message}")));
                    faults.push((unit, field.key().to_owned()));
                    if Pages::of_units(&UNIT_PAGE, listed.len())
                        .page(values, &listed)
                        .contains(&unit)
                    {
                        report.remarks.refuse(&field.within(&UNITS.scope(unit)), &message);
                    }
                }
            }
        }
        let mut blocks: Vec<Block> = Vec::new();
        if let Some(columns) = &self.columns {
            let notes = [
                notes::on_columns(columns, needs(Stat::Defense, FormulaRole::Target)),
                scales::on_chances(columns),
                scales::on_defense(columns, &rules),
                notes::on_formulas(columns, &names_used(values)),
                notes::on_uncounted(
                    columns,
                    &[&used[..], &[values.text(&COST).to_owned()]].concat(),
                ),
                notes::on_level(columns, rules.level),
                notes::on_cells(self, columns, &oddities),
            ];
            blocks.extend(notes.concat().into_iter().map(Block::Callout));
        }
        blocks.extend(self.left_out(&lineup, &faults, &listed));
        if !blocks.is_empty() {
            report.add(sections::SHEET_NOTES, "", blocks);
        }
        Ok(lineup)
    }

    /// A bad paste marks its box, and leaves the units and their results as they were.
    fn check_paste(&self, report: &mut Report) {
        let text = self.values.text(&PASTE);
        if let Some(Err(error)) = (!text.trim().is_empty()).then(|| import::read(text)) {
            report.remarks.refuse(&PASTE, &error.refusal());
        }
    }

    fn offer_columns(&self, report: &mut Report, headings: &[Heading]) {
        let with_none = |label: &str, options: &[(String, String)]| {
            [&[(String::new(), label.to_owned())], options].concat()
        };
        let option = |heading: &Heading| (heading.name.clone(), heading.title.clone());
        let all: Vec<_> = headings.iter().map(option).collect();
        for scope in FILTERS.scopes() {
            report
                .remarks
                .offers
                .list(FILTER_COLUMN.within(&scope).key(), with_none("Any text", &all));
        }
        report.remarks.offers.list(
            COST.key(),
            headings
                .iter()
                .filter(|heading| !heading.holds_words || heading.name == self.values.text(&COST))
                .map(option)
                .collect(),
        );
        let Some(Columns { sheet, .. }) = &self.columns else { return };
        let sources: Vec<_> =
            sheet.sources.iter().map(|source| (source.name.clone(), sheet.title(source))).collect();
        for role in Role::all() {
            report.remarks.offers.list(role.field().key(), with_none("No column", &sources));
        }
    }

    fn left_out(
        &self,
        lineup: &Lineup,
        faults: &[(usize, String)],
        listed: &[usize],
    ) -> Option<Block> {
        const MAX_ROWS: usize = 30;
        let count = Some(lineup.left_out.len()).filter(|&count| count > 0)?;
        let caption = match count {
            1 => "1 row is left out".to_owned(),
            ..=MAX_ROWS => format!("{count} rows are left out"),
            _ => format!("{count} rows are left out: these are the first {MAX_ROWS}"),
        };
        let mut table = Table::new(&caption, TableShape::Prose, &["Tap to fix", "Why"]);
        for (unit, reason) in lineup.left_out.iter().take(MAX_ROWS) {
            let key = faults.iter().find(|(other, _)| other == unit).map_or("name", |(_, key)| key);
            table.add_row(
                Cell::button(self.name(*unit), Self::revealing(listed, *unit, key)),
                [Cell::text(reason)],
            );
        }
        Some(table.into())
    }
}
