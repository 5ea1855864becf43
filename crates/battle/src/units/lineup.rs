//! Reads the units that can fight, and why the others cannot.

use wartable_engine::{battle::DamageSummary, formula};

use super::{
    fields::{COST, FILTER_COLUMN, FILTERS, PASTE, Role, UNIT_COUNT, UNITS},
    filter::Listing,
    import,
    note::Note,
    reading::{Heading, Units},
    review::review,
};
use crate::{
    fields::extras_entered,
    fighter::Fault,
    prelude::*,
    rules::{UnusedRule, formulas, read_rules, stats_in, unused_rules, use_stat_names},
    tasks::StrikeOnce,
};

/// A unit that can fight.
pub struct Entrant {
    /// Its index in the form.
    pub unit: usize,
    pub name: String,
    pub fighter: Fighter,
    pub cost: Option<Decimal>,
}

/// A unit that was asked for and cannot fight.
pub struct LeftOut {
    /// Its index in the form.
    pub unit: usize,
    pub name: String,
    pub reason: Reason,
}

#[derive(Debug, thiserror::Error)]
pub enum Reason {
    #[error("It looks like a row of totals. Rename it if it is a unit.")]
    Totals,
    /// `title` is that of the column with the fault.
    #[error("{title}: {}", fault.message)]
    Unreadable { title: String, fault: Fault },
}

/// All that Roster and Teams read of their units.
pub struct Lineup<'a> {
    pub units: Units<'a>,
    pub entrants: Vec<Entrant>,
    pub left_out: Vec<LeftOut>,
    pub rules: Rules,
    pub unused_rules: Vec<UnusedRule>,
    /// How the sheet was read, where that might surprise.
    pub notes: Vec<Note>,
    /// The column that the costs come from.
    pub cost_heading: Option<Heading>,
    pub(super) listing: Listing,
}

impl<'a> Lineup<'a> {
    /// Reads the `wanted` units, or else all that pass the filters.
    pub(crate) fn read(
        values: &Values<'a>,
        wanted: Option<&[usize]>,
        remarks: &mut Remarks,
    ) -> Result<Self, Invalid> {
        let units = Units::of(values);
        let headings = units.headings();
        let listing = Listing::new(values, units.filtered(&headings));
        units.offer_columns(remarks, &headings);
        listing.pages.offer(remarks, listing.units.len());
        units.check_paste(remarks);
        values.get(&UNIT_COUNT)?;

        let (rules, used) = (units.read_rules(remarks)?, units.extras_needed());
        let cost_heading = headings.iter().find(|it| it.name == values.text(&COST)).cloned();
        let (mut entrants, mut left_out, mut oddities) = (Vec::new(), Vec::new(), Vec::new());
        for &unit in wanted.unwrap_or(&listing.units) {
            let name = units.name(unit);
            let reason = match units.fighter(unit, rules.level, &used, &mut oddities) {
                _ if units.is_totals(unit) => Reason::Totals,
                Ok(fighter) => {
                    let cost = cost_heading.as_ref().and_then(|it| units.number(unit, &it.key));
                    entrants.push(Entrant { unit, name, fighter, cost });
                    continue;
                }
                Err(fault) => {
                    if listing.on_show().contains(&unit) {
                        remarks.refuse(&fault.field.within(&UNITS.scope(unit)), &fault.message);
                    }
                    let heading = headings.iter().find(|heading| heading.key == fault.field.key());
                    let title = heading.map_or(fault.field.label(), |it| &it.title).to_owned();
                    Reason::Unreadable { title, fault }
                }
            };
            left_out.push(LeftOut { unit, name, reason });
        }
        let notes = review(&units, &rules, &used, &oddities);
        let unused_rules = unused_rules(values);
        Ok(Self { units, entrants, left_out, rules, unused_rules, notes, cost_heading, listing })
    }

    pub fn name(&self, entrant: usize) -> &str {
        &self.entrants[entrant].name
    }

    /// The action that opens the fight of two entrants.
    pub(crate) fn opening(&self, entrant: usize, other: usize) -> Action {
        Action::OpenPair(self.entrants[entrant].unit, self.entrants[other].unit)
    }

    /// An entrant's number in links and result names.
    pub fn number(&self, entrant: usize) -> usize {
        self.entrants[entrant].unit + 1
    }
}

impl Units<'_> {
    /// The rules, checked against the columns that the sheet has.
    fn read_rules(&self, remarks: &mut Remarks) -> Result<Rules, Invalid> {
        let known = extras_entered(&self.values);
        let is_column = |name: &str| self.sheet().is_some_and(|sheet| sheet.source(name).is_some());
        let is_known = |name: &str| is_column(name) || known.iter().any(|other| other == name);
        let mut rules = read_rules(&self.values, remarks, &is_known)?;
        self.refuse_words(remarks)?;
        use_stat_names(&mut rules, &|name| self.stat_called(name));
        let attack = Role::Stat(Stat::Attack);
        let needs_attack =
            rules.damage.is_none() || rules.uses(formula::Role::Striker, Stat::Attack);
        if self.has_sheet() && !self.has(attack) && needs_attack {
            remarks.refuse(&attack.field(), "No column looks like attack or damage. Choose one.");
            let reason = "Choose the column that holds attack, or write a damage formula.";
            return Err(remarks.decline(reason));
        }
        Ok(rules)
    }

    /// Marks a formula that names a column of words, for which no unit is to blame.
    fn refuse_words(&self, remarks: &mut Remarks) -> Result<(), Invalid> {
        let Some(sheet) = self.sheet() else { return Ok(()) };
        let is_word = |cell: &str| {
            !cell.contains(char::is_numeric)
                && cell.contains(char::is_alphabetic)
                && cell != "level"
        };
        let of_words = |name: &str| {
            let source = sheet.source(name).filter(|_| Stat::named(name).is_none())?;
            let mut cells = sheet.filled_cells(source.column).peekable();
            (cells.peek().is_some() && cells.all(is_word))
                .then(|| format::quoted(&sheet.title(source)))
        };
        for (field, formula) in formulas(&self.values) {
            if let Some(title) = stats_in(&formula).find_map(|(name, _)| of_words(name)) {
                return Err(remarks.refuse(&field, &format!("{title} holds words, and a formula needs numbers. Give the sheet a column of numbers for it, such as 0 and 1.")));
            }
        }
        Ok(())
    }

    /// A bad paste marks its box, and leaves the units and their results as they were.
    fn check_paste(&self, remarks: &mut Remarks) {
        let text = self.values.text(&PASTE);
        if let Some(Err(error)) = (!text.trim().is_empty()).then(|| import::read(text)) {
            remarks.refuse(&PASTE, &import::refusal(&error));
        }
    }

    fn offer_columns(&self, remarks: &mut Remarks, headings: &[Heading]) {
        let with_none = |label: &str, options: &[(String, String)]| {
            [&[(String::new(), label.to_owned())], options].concat()
        };
        let option = |heading: &Heading| (heading.name.clone(), heading.title.clone());
        let all: Vec<_> = headings.iter().map(option).collect();
        for scope in FILTERS.scopes() {
            remarks.offers.list(FILTER_COLUMN.within(&scope).key(), with_none("Any text", &all));
        }
        let costs =
            headings.iter().filter(|it| !it.holds_words || it.name == self.values.text(&COST));
        remarks.offers.list(COST.key(), costs.map(option).collect());
        let Some(sheet) = self.sheet() else { return };
        let sources: Vec<_> =
            sheet.sources.iter().map(|source| (source.name.clone(), sheet.title(source))).collect();
        for role in Role::all() {
            remarks.offers.list(role.field().key(), with_none("No column", &sources));
        }
    }
}

/// One strike each way between two entrants, which shows the formula at work.
pub struct Exchange<'w> {
    pub entrants: Sides<usize>,
    pub matchup: Matchup,
    pub damage: &'w Sides<DamageSummary>,
}

impl<'w> Exchange<'w> {
    /// `None` if the engine refuses the strikes.
    pub(crate) fn solve(
        lineup: &Lineup,
        entrants: Sides<usize>,
        work: &Work<'w>,
    ) -> Result<Option<Self>, Waiting> {
        let fighters = Sides::from_fn(|side| lineup.entrants[entrants[side]].fighter.clone());
        let task = StrikeOnce(Matchup::new(fighters, lineup.rules.clone()));
        let damage = work.output(&task)?.as_ref().ok();
        Ok(damage.map(|damage| Self { entrants, matchup: task.0, damage }))
    }
}
