//! The units of a form, wherever their stats lie.

use wartable_forms::{
    field::{MAX_NAME_LENGTH, is_free_name},
    files::is_garbled,
};

use super::{
    cells::Oddity,
    columns::Columns,
    fields::{COST, Role, UNITS, default_name, unit_count},
};
use crate::{
    fields::{EXTRA, NAME, fighter_fields, stat_field},
    fighter::{Fault, Flaw, Reading, extras_entered},
    prelude::*,
    rules::{LEVEL, extras_used},
    syntax::StatSyntax,
};

pub struct Units<'a> {
    pub(crate) values: Values<'a>,
    pub(super) columns: Option<Columns>,
    pub count: usize,
}

/// A column of the table of units.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heading {
    /// The key of its field, within a unit.
    pub key: String,
    /// What a filter, and for a further stat a formula, calls it.
    pub(crate) name: String,
    pub title: String,
    /// Its title in an export.
    pub(crate) file_title: String,
    /// What it is read as, if its title is the sheet's.
    pub meaning: Option<String>,
    pub holds_words: bool,
    /// It is a column of the sheet that a stat comes from.
    pub is_read: bool,
}

impl<'a> Units<'a> {
    pub fn of(values: &Values<'a>) -> Self {
        Self { values: *values, columns: Columns::of(values), count: unit_count(values) }
    }

    pub fn has_sheet(&self) -> bool {
        self.columns.is_some()
    }

    /// Whether the sheet has a column for this.
    pub fn has(&self, role: Role) -> bool {
        self.columns.as_ref().is_some_and(|columns| columns.source(role).is_some())
    }

    /// The sheet's own way of writing numbers, or else the visitor's.
    pub(crate) fn mark(&self) -> DecimalMark {
        self.columns.as_ref().map_or(self.values.decimal_mark, |columns| columns.mark)
    }

    /// The text under a heading with this key, as it was typed. `None` for a default.
    pub(crate) fn text(&self, unit: usize, key: &str) -> Option<&str> {
        let cell = self.columns.as_ref().and_then(|columns| columns.cell(unit, key));
        cell.or_else(|| self.values.entries.get(&format!("{}.{key}", UNITS.scope(unit))))
    }

    pub fn name(&self, unit: usize) -> String {
        match self.text(unit, NAME.key()).map(str::trim) {
            None | Some("") => default_name(unit),
            Some(name) => name
                .chars()
                .take(MAX_NAME_LENGTH)
                .map(|c| if c == '\n' { ' ' } else { c })
                .collect(),
        }
    }

    pub fn names(&self) -> Vec<String> {
        (0..self.count).map(|unit| self.name(unit)).collect()
    }

    /// Whether any text still shows that its file was not saved as UTF-8.
    pub fn has_garbled_name(&self) -> bool {
        let has_garbled_title = self
            .columns
            .as_ref()
            .is_some_and(|columns| columns.sheet.header.iter().any(|title| is_garbled(title)));
        has_garbled_title
            || (0..self.count).any(|unit| self.text(unit, NAME.key()).is_some_and(is_garbled))
    }

    pub fn is_choice_of_column(key: &str) -> bool {
        key.starts_with("column.") || key.ends_with(".column")
    }

    /// An error message if a chosen column is not in the sheet. Only a program can choose such a one.
    pub fn unknown_column(&self) -> Option<String> {
        let names: Vec<String> =
            self.headings().into_iter().map(|heading| heading.name).chain(self.extras()).collect();
        let entries = self.values.entries;
        let (key, name) =
            entries.keys().filter(|key| Self::is_choice_of_column(key)).find_map(|key| {
                let name = entries.get(key).filter(|name| !name.is_empty())?;
                let is_known = match key.strip_prefix("column.").filter(|_| key != COST.key()) {
                    Some(_) => self.columns.as_ref()?.sheet.source(name).is_some(),
                    None => names.iter().any(|known| known == name),
                };
                (!is_known).then_some((key, name))
            })?;
        Some(format!(
            "{key}: The sheet has no column {}. It has {}.",
            format::quoted(name),
            format::listed(&self.extras())
        ))
    }

    /// The further stats that some unit has.
    pub fn extras(&self) -> Vec<String> {
        let in_sheet = self
            .columns
            .iter()
            .flat_map(|columns| &columns.sheet.sources)
            .map(|source| source.name.clone());
        in_sheet.chain(extras_entered(&self.values)).collect()
    }

    /// The sheet's columns, and then every stat that it lacks.
    pub fn headings(&self) -> Vec<Heading> {
        let mut headings = Vec::new();
        if let Some(columns) = &self.columns {
            headings.extend(
                columns.sheet.sources.iter().filter(|source| source.half.is_none()).map(|source| {
                    let roles: Vec<&str> =
                        columns.roles_of(source.column).map(Role::label).collect();
                    let holds_words = columns.sheet.is_mostly(source.column, &|cell| {
                        cell.chars().filter(|c| c.is_alphabetic()).count() > 1
                    });
                    Heading {
                        key: columns.field_of(source.column).key().to_owned(),
                        name: source.name.clone(),
                        title: columns.sheet.title(source),
                        file_title: columns.sheet.header[source.column].clone(),
                        meaning: Some(if roles.is_empty() {
                            format!("a.{}", source.name_in_formulas())
                        } else {
                            format!("→ {}", roles.join(", "))
                        }),
                        holds_words,
                        is_read: !roles.is_empty(),
                    }
                }),
            );
        }
        let cost = Some(self.values.text(&COST).to_owned())
            .filter(|name| is_free_name(name) && Stat::named(name).is_none());
        let extras =
            extras_used(&self.values).into_iter().chain(cost).chain(extras_entered(&self.values));
        for field in fighter_fields().into_iter().chain(extras.map(|name| EXTRA.called(&name))) {
            let is_in_sheet = self
                .columns
                .as_ref()
                .is_some_and(|columns| columns.source_at(field.key()).is_some());
            if !is_in_sheet && !headings.iter().any(|heading: &Heading| heading.key == field.key())
            {
                let (key, title) = (field.key().to_owned(), field.label().to_owned());
                let name = key.rsplit('.').next().unwrap_or_default().to_owned();
                headings.push(Heading {
                    file_title: name.clone(),
                    name,
                    holds_words: key == NAME.key(),
                    key,
                    title,
                    meaning: None,
                    is_read: false,
                });
            }
        }
        headings
    }

    /// The cells beyond the header, in a row that was split wrongly.
    pub(crate) fn spare_cells(&self, unit: usize) -> &[String] {
        let sheet = self.columns.as_ref().map(|columns| &columns.sheet);
        sheet.and_then(|sheet| sheet.rows.get(unit)?.get(sheet.header.len()..)).unwrap_or_default()
    }

    /// The number under a heading, at the form's level.
    pub(crate) fn number(&self, unit: usize, key: &str) -> Option<Decimal> {
        let extra = self.columns.as_ref().filter(|_| Stat::from_link_value(key).is_none());
        let text = extra
            .and_then(|columns| Some(columns.without_unit(unit, columns.source_at(key)?)))
            .or_else(|| self.text(unit, key))
            .or_else(|| Some(stat_field(Stat::from_link_value(key)?).default))?;
        let (mark, level) = (self.mark(), self.values.get(&LEVEL).ok()?);
        match parse_single(text, NumberStyle::Percent, mark) {
            Ok(number) => Some(number.value),
            Err(_) => StatSyntax::EXTRA.parse(text, mark)?.ok()?.value(Some(level.get())).ok(),
        }
    }

    /// A unit with the stats that are not at their defaults, in a line.
    pub(crate) fn describe(&self, unit: usize) -> String {
        let stats = self.filling(unit, &extras_used(&self.values)).into_iter().skip(1);
        let shown = stats.filter(|(field, text)| text != field.default && !text.is_empty());
        let shown: Vec<_> =
            shown.map(|(field, text)| format!("{} {text}", field.label())).collect();
        format!("{}: {}", self.name(unit), shown.join(", "))
    }

    /// A unit as the fields of a fighter, with the further stats that are `used`. What cannot be read stays as it is.
    pub(crate) fn filling(&self, unit: usize, used: &[String]) -> Vec<(FieldSpec, String)> {
        let as_typed =
            |field: &FieldSpec| self.text(unit, field.key()).unwrap_or(field.default).to_owned();
        let stat = |&stat: &Stat| {
            let (field, read) = (
                stat_field(stat),
                self.columns.as_ref().and_then(|columns| columns.read(unit, stat)?.ok()),
            );
            field.holding(read.map_or_else(|| as_typed(&field), |read| read.text))
        };
        let extra = |name: &String| {
            EXTRA.called(name).holding(
                self.extra_text(unit, name).unwrap_or_else(|_| as_typed(&EXTRA.called(name))),
            )
        };
        [NAME.holding(as_typed(&NAME))]
            .into_iter()
            .chain(Stat::VARIANTS.iter().map(stat))
            .chain(used.iter().map(extra))
            .collect()
    }

    fn extra_text(&self, unit: usize, name: &str) -> Result<String, Flaw> {
        match self.columns.as_ref().and_then(|columns| Some((columns, columns.sheet.source(name)?)))
        {
            Some((columns, source)) => {
                columns.format(None).read_extra(columns.without_unit(unit, source))
            }
            None => Ok(self.text(unit, EXTRA.called(name).key()).unwrap_or_default().to_owned()),
        }
    }

    /// Reads a unit, and adds each cell that may have been misread to `oddities`.
    pub(super) fn fighter(
        &self,
        unit: usize,
        level: Level,
        used: &[String],
        oddities: &mut Vec<(Oddity, Stat, usize)>,
    ) -> Result<Fighter, Fault> {
        let (scope, reading) =
            (UNITS.scope(unit), Reading { mark: self.values.decimal_mark, level });
        let Some(columns) = &self.columns else {
            return reading.fighter(&self.values.within(&scope), used);
        };
        let in_column = |(column, flaw)| Fault::new(columns.field_of(column), flaw);
        if !self.spare_cells(unit).is_empty() {
            return Err(in_column((0, Flaw::SpareCells)));
        }

        let has_entries = self.values.entries.named(&scope).next().is_some();
        let mut fighter = if has_entries {
            reading.fighter(&self.values.within(&scope), &[])?
        } else {
            Fighter::default()
        };
        for &stat in Stat::VARIANTS {
            let Some((read, source)) =
                columns.read(unit, stat).zip(columns.source(Role::Stat(stat)))
            else {
                continue;
            };
            let read = read.map_err(in_column)?;
            oddities.extend(read.oddity.map(|oddity| (oddity, stat, unit)));
            fighter = reading
                .with_stat(fighter, stat, &read.text)
                .map_err(|flaw| in_column((source.column, flaw)))?;
        }
        for name in used {
            fighter = self
                .extra_text(unit, name)
                .and_then(|text| reading.with_extra(fighter, name, &text))
                .map_err(|flaw| match columns.sheet.source(name) {
                    Some(source) => in_column((source.column, flaw)),
                    None => Fault::new(EXTRA.called(name), flaw),
                })?;
        }
        Ok(fighter)
    }
}
