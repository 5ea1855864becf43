//! What the names in a formula mean for a sheet.

use super::{columns::Columns, reading::Units};
use crate::{
    prelude::*,
    rules::{extras_used, formulas, stats_in},
};

const DASHES: [char; 3] = ['-', '−', '–'];

impl Columns {
    /// The stat that the column with this name is read as, unless reading changes its numbers.
    fn stat_called(&self, name: &str) -> Option<Stat> {
        let source =
            self.sheet.source(name).filter(|it| it.name == name && Stat::named(name).is_none())?;
        let &stat = Stat::VARIANTS.iter().find(|&&it| self.of_stat(it) == Some(source))?;
        let is_kept = matches!(stat, Stat::Health | Stat::Attack | Stat::Defense | Stat::Speed)
            && self.top_of(stat).is_none();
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
}
