//! What the names in a formula mean for a sheet.

use wartable_engine::formula::{Expression, Mention};

use super::{columns::Columns, fields::Role, reading::Units};
use crate::{
    prelude::*,
    rules::{extras_used, formulas},
};

const DASHES: [char; 3] = ['-', '−', '–'];

impl Columns {
    /// The stat that the column with this name is read as, unless reading changes its numbers.
    fn stat_called(&self, name: &str) -> Option<Stat> {
        let source =
            self.sheet.source(name).filter(|it| it.name == name && Stat::named(name).is_none())?;
        let &stat =
            Stat::VARIANTS.iter().find(|&&it| self.source(Role::Stat(it)) == Some(source))?;
        let is_kept = match stat {
            Stat::Attack => self.source(Role::HighestAttack).is_none(),
            Stat::Health | Stat::Defense | Stat::Speed => true,
            Stat::Spread
            | Stat::Hit
            | Stat::Crit
            | Stat::CritMultiplier
            | Stat::Strikes
            | Stat::Poison
            | Stat::PoisonChance => false,
        };
        // Within an attack, a dash is that of a range or of dice. One alone means none.
        let may_be_negative = |cell: &str| {
            cell.find(DASHES).is_some_and(|at| at == 0 || stat != Stat::Attack)
                && !cell.trim_matches(DASHES).is_empty()
        };
        (is_kept && !self.sheet.filled_cells(source.column).any(may_be_negative)).then_some(stat)
    }
}

impl Units<'_> {
    pub(crate) fn stat_called(&self, name: &str) -> Option<Stat> {
        self.columns.as_ref()?.stat_called(name)
    }

    /// The further stats that the formulas need, besides the columns that are read as stats.
    pub(crate) fn extras_needed(&self) -> Vec<String> {
        let mut names = extras_used(&self.values);
        names.retain(|name| self.stat_called(name).is_none());
        names
    }

    /// Marks a formula that names a column of words, for which no unit is to blame.
    pub(super) fn refuse_words(&self, remarks: &mut Remarks) -> Result<(), Invalid> {
        let Some(Columns { sheet, .. }) = &self.columns else { return Ok(()) };
        let is_word = |cell: &str| {
            !cell.contains(char::is_numeric)
                && cell.contains(char::is_alphabetic)
                && cell != "level"
        };
        let words_in = |(field, formula): (FieldSpec, Expression)| {
            formula.mentions().into_iter().find_map(|(mention, _)| {
                let Mention::Stat(_, name) = mention else { return None };
                let source = sheet.source(name).filter(|_| Stat::named(name).is_none())?;
                let mut cells = sheet.filled_cells(source.column).peekable();
                (cells.peek().is_some() && cells.all(is_word))
                    .then(|| (field.clone(), sheet.title(source)))
            })
        };
        let Some((field, title)) = formulas(&self.values).into_iter().find_map(words_in) else {
            return Ok(());
        };
        let message = format!(
            "{} holds words, and a formula needs numbers. Give the sheet a column of numbers for it, such as 0 and 1.",
            format::quoted(&title)
        );
        Err(remarks.refuse(&field, &message))
    }
}
