//! A sheet, together with what each of its columns holds.

use std::rc::Rc;

use super::{
    cells::{CellFormat, ReadCell, split_unit},
    fields::{CHANCES, Role, SHEET_MARK, fractions_field},
    sheet::{Sheet, Source},
};
use crate::{
    fields::{EXTRA, EXTRAS, NAME, stat_field},
    fighter::Flaw,
    prelude::*,
    syntax::StatSyntax,
};

pub(super) struct Columns {
    pub(super) sheet: Rc<Sheet>,
    /// Each role that has a source, with its index among the sheet's.
    roles: Vec<(Role, usize)>,
    fractions: Vec<Stat>,
    pub(super) mark: DecimalMark,
}

impl Columns {
    pub(super) fn of(values: &Values) -> Option<Self> {
        let sheet = Sheet::stored(values)?;
        let role = |(key, name): (&str, &str)| {
            let role = Role::all().find(|role| key.strip_prefix("column.") == Some(role.key()))?;
            Some((role, sheet.sources.iter().position(|source| source.name == name)?))
        };
        Some(Self {
            roles: values.entries.named("column").filter_map(role).collect(),
            fractions: CHANCES
                .into_iter()
                .filter(|&chance| values.get(&fractions_field(chance)) == Ok(true))
                .collect(),
            mark: values.get(&SHEET_MARK).unwrap_or_default(),
            sheet,
        })
    }

    pub(super) fn source(&self, role: Role) -> Option<&Source> {
        self.roles
            .iter()
            .find(|(other, _)| *other == role)
            .map(|&(_, index)| &self.sheet.sources[index])
    }

    pub(super) fn format(&self, stat: Option<Stat>) -> CellFormat {
        CellFormat {
            mark: self.mark,
            are_fractions: stat.is_some_and(|stat| self.fractions.contains(&stat)),
        }
    }

    /// The roles that are read from a column, or from half of it.
    pub(super) fn roles_of(&self, column: usize) -> impl Iterator<Item = Role> {
        Role::all()
            .filter(move |&role| self.source(role).is_some_and(|source| source.column == column))
    }

    /// The field of a unit through which a column's cell is changed.
    pub(super) fn field_of(&self, column: usize) -> FieldSpec {
        let is_whole_cell =
            |role: &Role| self.source(*role).is_some_and(|source| source.half.is_none());
        match self.roles_of(column).find(is_whole_cell) {
            Some(Role::Name) => NAME.into(),
            Some(Role::Stat(stat)) => stat_field(stat).into(),
            _ => EXTRA.called(&self.sheet.sources[column].name),
        }
    }

    /// Where the sheet holds the field of a unit with this key, if it does.
    pub(super) fn source_at(&self, key: &str) -> Option<&Source> {
        match key.strip_prefix(EXTRAS).and_then(|rest| rest.strip_prefix('.')) {
            Some(name) => self.sheet.source(name),
            None => self.source(Role::all().find(|role| role.key() == key)?),
        }
    }

    /// The cell behind a unit's field, as it was typed.
    pub(super) fn cell(&self, unit: usize, key: &str) -> Option<&str> {
        let source = self.source_at(key)?;
        Some(if source.half.is_some() {
            self.sheet.text(unit, source)
        } else {
            self.sheet.cell(unit, source.column)
        })
    }

    /// The text of a further stat without the unit that its column is in. A cell in another unit
    /// stays as it is, and so is no number.
    pub(super) fn without_unit(&self, unit: usize, source: &Source) -> &str {
        let cell = self.sheet.text(unit, source);
        let is_number = |text| parse_single(text, NumberStyle::Stat, self.mark).is_ok();
        if is_number(cell) {
            return cell;
        }
        let (number, suffix) = split_unit(cell);
        let usual_suffix = || {
            let mut cells = self.sheet.filled_cells(source.column).map(split_unit);
            Some(cells.find(|&(number, suffix)| !suffix.is_empty() && is_number(number))?.1)
        };
        if is_number(number) && usual_suffix() == Some(suffix) { number } else { cell }
    }

    /// `None` if the stat has no column. An error has the column to blame.
    pub(super) fn read(&self, unit: usize, stat: Stat) -> Option<Result<ReadCell, (usize, Flaw)>> {
        let read = |source: &Source| {
            self.format(Some(stat))
                .read(stat, self.sheet.text(unit, source))
                .map_err(|flaw| (source.column, flaw))
        };
        let lowest = read(self.source(Role::Stat(stat))?);
        let top = self
            .source(Role::HighestAttack)
            .filter(|top| stat == Stat::Attack && !self.sheet.text(unit, top).is_empty());
        let Some(top) = top else { return Some(lowest) };
        Some(lowest.and_then(|lowest| {
            let highest = read(top)?;
            let text = format!("{}-{}", lowest.text, highest.text);
            if lowest.text == highest.text {
                Ok(lowest)
            } else if StatSyntax::of(stat).range(&text, DecimalMark::Point).is_some() {
                Ok(ReadCell { text, oddity: lowest.oddity.or(highest.oddity) })
            } else {
                Err((top.column, Flaw::NoRange { low: lowest.text, high: highest.text }))
            }
        }))
    }

    /// Puts the text of a unit's field into `sheet`, in that sheet's way of writing it.
    pub(super) fn write(
        &self,
        sheet: &mut Sheet,
        unit: usize,
        key: &str,
        text: &str,
        typed_with: DecimalMark,
    ) {
        let (Some(source), stat) = (self.source_at(key), Stat::from_link_value(key)) else {
            return;
        };
        let cell = match stat {
            _ if key == NAME.key() => text.to_owned(),
            Some(stat) => self.format(Some(stat)).write(&stat_field(stat), text, typed_with),
            None => self.format(None).write(&EXTRA, text, typed_with),
        };
        if let Some(top) = self.source(Role::HighestAttack).filter(|_| stat == Some(Stat::Attack)) {
            let syntax = StatSyntax::of(Stat::Attack);
            let (lowest, highest) = match cell.split_once('-') {
                Some(ends) if syntax.range(&cell, self.mark).is_some() => ends,
                _ if syntax.parse(&cell, self.mark).is_some() => (&cell[..], ""),
                _ => (&cell[..], &cell[..]),
            };
            sheet.set(unit, source, lowest);
            sheet.set(unit, top, highest);
        } else {
            sheet.set(unit, source, &cell);
        }
    }
}
