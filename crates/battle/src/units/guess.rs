//! The first guess at what each column of a sheet holds.

use wartable_forms::number::evident_mark;

use super::{
    cells::{CellFormat, ReadCell, is_whole},
    columns::Columns,
    cost::is_part_of_cost,
    fields::{CHANCES, COST, Role, SHEET_MARK, fractions_field},
    rpg_maker,
    sheet::{Sheet, Source},
    title::{Bound, Rank, Title},
};
use crate::{fields::stat_field, prelude::*, syntax::StatSyntax};

struct Guesser<'a> {
    sheet: &'a Sheet,
    titles: Vec<Title>,
}

impl<'a> Guesser<'a> {
    fn new(sheet: &'a Sheet) -> Self {
        Self { sheet, titles: sheet.header.iter().map(|title| Title::new(title)).collect() }
    }

    fn can_read(&self, column: usize, stat: Stat) -> bool {
        let reads = |mark| {
            let (format, field) = (CellFormat::plain(mark), stat_field(stat));
            let is_valid = |read: ReadCell| field.error(&read.text, DecimalMark::Point).is_none();
            self.sheet.is_mostly(column, &|cell| format.read(stat, cell).is_ok_and(is_valid))
        };
        reads(DecimalMark::Point) || reads(DecimalMark::Comma)
    }

    /// The columns that may hold a stat, the likeliest first.
    fn candidates(&self, stat: Stat, bounds: &[Bound]) -> Vec<usize> {
        let (sheet, role) = (self.sheet, Role::Stat(stat));
        let is_roll = |cell: &str| StatSyntax::of(stat).is_roll(cell, DecimalMark::Point);
        let ranked = self.titles.iter().enumerate().filter_map(|(column, title)| {
            let rank = bounds
                .contains(&title.bound)
                .then(|| title.rank(role))?
                .filter(|it| !it.is_stand_in)?;
            let can_read = self.can_read(column, stat) || sheet.holds_pairs(column);
            // A main stat that cannot be read must be seen to fail, and not give way to a default.
            let is_of_use = can_read
                || ((Role::MAIN.contains(&role) || stat == Stat::CritMultiplier)
                    && sheet.holds_digits(column));
            // A cooldown that few units have is that of a skill.
            let is_positive = |cell: &str| cell.contains(|c: char| matches!(c, '1'..='9'));
            let is_of_use = is_of_use
                && (stat != Stat::Interval
                    || 2 * sheet.filled_cells(column).filter(|it| is_positive(it)).count()
                        > sheet.rows.len());
            // A number with a plus is a bonus to a roll, and no chance.
            let has_plus = sheet.is_mostly(column, &|cell| cell.starts_with('+'));
            if !is_of_use || (CHANCES.contains(&stat) && has_plus) {
                return None;
            }
            // Beside damage in dice, "attack" is a bonus to hit.
            let has_rolls = sheet.is_mostly(column, &is_roll);
            Some(((!can_read, rank.is_loose, !has_rolls, has_plus, title.bound, rank), column))
        });
        sorted_by_key(ranked, |&(order, _)| order).into_iter().map(|(_, column)| column).collect()
    }

    fn stand_in(&self, stat: Stat) -> Option<usize> {
        self.stand_in_that(stat, &|column| self.can_read(column, stat))
    }

    fn stand_in_that(&self, stat: Stat, is_of_use: &dyn Fn(usize) -> bool) -> Option<usize> {
        let ranked = self.titles.iter().enumerate().filter_map(|(column, title)| {
            let rank = title.rank(Role::Stat(stat)).filter(|it| it.is_stand_in)?;
            (title.bound != Bound::Min && is_of_use(column)).then_some((rank, column))
        });
        ranked.min().map(|(_, column)| column)
    }

    /// On one of the scales that the designer is asked about. None of them has 0 or 0.5.
    fn may_be_multipliers(&self, column: usize) -> bool {
        let is_below_one = |cell: &str| cell.starts_with('0') && !cell.ends_with('%');
        self.sheet.holds_digits(column) && !self.sheet.filled_cells(column).any(is_below_one)
    }

    fn attack_range(&self) -> Option<(usize, usize)> {
        let lowest = *self.candidates(Stat::Attack, &[Bound::Min]).first()?;
        let is_its_top =
            |&column: &usize| self.titles[column].names_the_same_as(&self.titles[lowest]);
        Some((lowest, self.candidates(Stat::Attack, &[Bound::Max]).into_iter().find(is_its_top)?))
    }

    fn column(&self, role: Role) -> Option<usize> {
        let first = |stat, bounds| self.candidates(stat, bounds).first().copied();
        match role {
            Role::Name => self.name_column(),
            Role::HighestAttack => self.attack_range().map(|(_, highest)| highest),
            Role::Stat(Stat::Attack) => self
                .attack_range()
                .map(|(lowest, _)| lowest)
                .or_else(|| first(Stat::Attack, &[Bound::None]))
                .or_else(|| first(Stat::Attack, &[Bound::Max]))
                .or_else(|| self.stand_in(Stat::Attack)),
            Role::Stat(Stat::Health) => first(Stat::Health, &[Bound::Max, Bound::None])
                .or_else(|| self.stand_in(Stat::Health)),
            Role::Stat(Stat::Speed) if rpg_maker::has_params(self.sheet) => {
                self.sheet.source(rpg_maker::AGILITY).map(|it| it.column)
            }
            Role::Stat(stat @ Stat::CritMultiplier) => first(stat, &[Bound::None]).or_else(|| {
                first(Stat::Crit, &[Bound::None])?;
                self.stand_in_that(stat, &|column| self.may_be_multipliers(column))
            }),
            Role::Stat(stat) => first(stat, &[Bound::None]),
        }
    }

    /// By its title, or else the first with words in it. One that repeats itself, as a faction does, comes after those that could be names.
    fn name_column(&self) -> Option<usize> {
        const MAX_NAME: usize = 30;
        let ranked = self.titles.iter().enumerate().filter_map(|(column, title)| {
            let (rank, has_words) = (title.rank(Role::Name), self.sheet.holds_words(column));
            let is_plainly_it = rank == Some(Rank::default());
            let is_short = self.sheet.is_mostly(column, &|cell| cell.chars().count() <= MAX_NAME);
            let could_be = has_words && is_short && !self.sheet.repeats_itself(column);
            let is_best = rank.is_some()
                && (could_be || (is_plainly_it && !self.sheet.repeats_itself(column)));
            let order = (!is_best, !is_plainly_it, !has_words, !could_be, rank.is_none(), rank);
            (has_words || rank.is_some()).then_some((order, column))
        });
        ranked.min().map(|(_, column)| column)
    }

    /// What a link calls a column, or the first half of one of pairs. Empty for none.
    fn source_name(&self, column: Option<usize>) -> &'a str {
        let half = column.filter(|&it| self.sheet.holds_pairs(it)).map(|_| 0);
        let is_it = |source: &&Source| Some(source.column) == column && source.half == half;
        self.sheet.sources.iter().find(is_it).map_or("", |source| &source.name)
    }

    fn holds_fractions(&self, column: usize, mark: DecimalMark) -> bool {
        // Wartable's own exports are in percent.
        let stats = &Stat::VARIANTS[..=Stat::PoisonChance as usize];
        let own_header = ["name"].into_iter().chain(stats.iter().map(|stat| stat.link_value()));
        let numbers = self.sheet.bare_numbers(column, mark);
        !own_header.eq(self.sheet.header.iter().take(stats.len() + 1))
            && numbers.iter().all(|&number| number <= Decimal::TWO)
            && numbers.iter().any(|number| !number.is_zero())
    }

    /// One mark for the whole sheet, from what its numbers show.
    fn mark(&self, stats: &[(Stat, usize)], usual: DecimalMark) -> DecimalMark {
        let cells = stats.iter().flat_map(|&(_, column)| self.sheet.filled_cells(column));
        let of_stats: Vec<DecimalMark> = cells.clone().filter_map(evident_mark).collect();
        let of_all =
            || self.sheet.rows.iter().flatten().filter_map(|cell| evident_mark(cell)).collect();
        let shown = if of_stats.is_empty() { of_all() } else { of_stats };
        if let Some(&mark) = shown.first().filter(|&first| shown.iter().all(|other| other == first))
        {
            return mark;
        }
        let is_ambiguous = |cell: &&str| {
            parse_single(cell, NumberStyle::Percent, usual).is_ok_and(|number| number.is_guess)
        };
        let ambiguous = |are_whole: bool| {
            let columns = stats.iter().filter(move |&&(stat, _)| is_whole(stat) == are_whole);
            columns.flat_map(|&(_, column)| self.sheet.filled_cells(column)).filter(is_ambiguous)
        };
        // In a column of whole numbers the mark sets off thousands, unless all columns may just have three decimals.
        let is_alone = ambiguous(false).next().is_none();
        let is_fixed_width =
            !is_alone && stats.len() > 2 && cells.clone().all(|it| is_ambiguous(&it));
        let mut telling = ambiguous(true).filter(|_| !is_fixed_width);
        match telling.find(|cell| is_alone || !cell.ends_with("000")) {
            Some(cell) if cell.contains('.') => DecimalMark::Comma,
            Some(_) => DecimalMark::Point,
            None => usual,
        }
    }
}

/// The text of each field that says how to read the sheet.
pub(super) fn settings(sheet: &Sheet, usual_mark: DecimalMark) -> Vec<(FieldSpec, String)> {
    let guesser = Guesser::new(sheet);
    let columns: Vec<_> = Role::all().map(|role| (role, guesser.column(role))).collect();
    let stats = columns.iter().filter_map(|&(role, column)| match role {
        Role::Stat(stat) => Some((stat, column?)),
        Role::HighestAttack => Some((Stat::Attack, column?)),
        Role::Name => None,
    });
    let stats: Vec<(Stat, usize)> = stats.collect();
    let mark = guesser.mark(&stats, usual_mark);
    let name = |column| guesser.source_name(column);

    let mut settings: Vec<_> =
        columns.iter().map(|&(role, column)| role.field().holding(name(column))).collect();
    let has_fractions = |chance| {
        stats.iter().any(|&(it, column)| it == chance && guesser.holds_fractions(column, mark))
    };
    settings.extend(CHANCES.map(|chance| fractions_field(chance).switched(has_fractions(chance))));
    let costs = guesser
        .titles
        .iter()
        .zip(0..)
        .filter_map(|(it, column)| Some((it.rank_as_cost()?, column)));
    let cost = costs
        .min()
        .map(|(_, column)| column)
        .or_else(|| sheet.sources.iter().find(|it| is_part_of_cost(&it.name)).map(|it| it.column));
    settings.push(COST.holding(cost.map_or(COST.default, |column| name(Some(column)))));
    settings.push(SHEET_MARK.holding(mark.link_value()));
    settings
}

/// The setting that goes with a role's column, for when the designer chooses that anew.
pub(super) fn companion(columns: &Columns, role: Role) -> Option<(FieldSpec, String)> {
    let guesser = Guesser::new(&columns.sheet);
    let column = columns.source(role).map(|source| source.column);
    match role {
        Role::Stat(Stat::Attack) => {
            let range = guesser.attack_range().filter(|&(lowest, _)| Some(lowest) == column);
            Some(Role::HighestAttack.field().holding(guesser.source_name(range.map(|it| it.1))))
        }
        Role::Stat(stat) if CHANCES.contains(&stat) => {
            let are_fractions = column.is_some_and(|it| guesser.holds_fractions(it, columns.mark));
            Some(fractions_field(stat).switched(are_fractions))
        }
        Role::Name | Role::HighestAttack | Role::Stat(_) => None,
    }
}
