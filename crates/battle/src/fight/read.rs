//! Reads the form of Full fight.

use strum::VariantArray;
use wartable_engine::{
    Bounded, Side, Sides,
    battle::{Aim, Level, Matchup, Rules, Stat},
    formula::Mention,
};
use wartable_forms::prelude::*;

use super::{
    fields::{AIM_ROUNDS, AIM_WINS, LEVELS, SIDE, STAT, extras},
    matchup::{matchup_at, read_matchup},
};
use crate::{
    fault::Fault,
    fields::{EXTRA, player_names, stat_field},
    rules::{UnusedRule, formulas, unused_rules},
    syntax::StatSyntax,
    wanted::WantedRange,
};

/// An invalid field takes away only the part that it controls, which is then `None`.
pub struct Input<'a> {
    pub matchup: Matchup,
    pub names: Sides<String>,
    pub unused_rules: Vec<UnusedRule>,
    /// `None` if nothing depends on the level.
    pub levels: Option<Levels>,
    /// The side whose stats are varied.
    pub tuned: Option<Side>,
    pub goal: Option<Goal>,
    /// For the buttons that change a stat, which keep its dice or its formula.
    pub(super) values: Values<'a>,
}

/// The same fight at each level.
pub struct Levels {
    /// Those that can be read, from the lowest level up.
    pub matchups: Vec<Matchup>,
    /// The lowest level that cannot be read, and why.
    pub first_unreadable: Option<(Level, Fault)>,
    pub wanted_rounds: Option<WantedRange>,
    pub wanted_wins: Option<WantedRange>,
}

/// The stat that "Balance it" varies, and what it aims for.
pub struct Goal {
    pub stat: Stat,
    pub aims: Vec<Aim>,
}

impl<'a> Input<'a> {
    pub(super) fn read(values: &Values<'a>, remarks: &mut Remarks) -> Result<Self, Invalid> {
        let matchup = read_matchup(values, remarks)?;
        note_formulas(values, &matchup, remarks);
        Ok(Self {
            names: player_names(values),
            unused_rules: unused_rules(values),
            levels: uses_level(values).then(|| Levels::read(values, &matchup.rules, remarks)),
            tuned: values.get(&SIDE).ok(),
            goal: Goal::read(values).ok(),
            values: *values,
            matchup,
        })
    }
}

impl Levels {
    fn read(values: &Values, rules: &Rules, remarks: &mut Remarks) -> Self {
        let (mut matchups, mut first_unreadable) = (Vec::new(), None);
        for level in (1..=values.get(&LEVELS).map_or(0, Bounded::get)).map(Level::clamped) {
            match matchup_at(values, rules, level) {
                Ok(matchup) => matchups.push(matchup),
                Err((_, fault)) => first_unreadable = first_unreadable.or(Some((level, fault))),
            }
        }
        Self {
            matchups,
            first_unreadable,
            wanted_rounds: WantedRange::of_rounds(values, remarks).ok(),
            wanted_wins: WantedRange::of_wins(values, remarks).ok(),
        }
    }
}

impl Goal {
    fn read(values: &Values) -> Result<Self, Invalid> {
        let mut aims = vec![Aim::Even, Aim::Wins(values.get(&AIM_WINS)?)];
        aims.extend(values.get(&AIM_ROUNDS).map(Aim::Rounds));
        Ok(Self { stat: values.get(&STAT)?, aims })
    }
}

/// Says under each formula what it comes to.
fn note_formulas(values: &Values, matchup: &Matchup, remarks: &mut Remarks) {
    for side in Side::BOTH {
        for &stat in Stat::VARIANTS {
            let (field, fighter) = (stat_field(stat).within(SCOPES[side]), &matchup.fighters[side]);
            let formula = StatSyntax::of(stat).parse(values.text(&field), values.decimal_mark);
            let Some(Ok(formula)) = formula else { continue };
            let note = match fighter.value_of("attack").filter(|_| formula.is_random()) {
                Some(mean) => format!("{} on average", format::count(mean.round_dp(2))),
                None => format!("= {}", format::count(fighter.get(stat))),
            };
            remarks.note(&field, &note);
        }
    }
}

fn uses_level(values: &Values) -> bool {
    let stats = Stat::VARIANTS.iter().map(|&stat| (stat_field(stat).into(), StatSyntax::of(stat)));
    let extras = extras(values).into_iter().map(|name| (EXTRA.called(&name), StatSyntax::EXTRA));
    let of_fighters = extras.chain(stats).flat_map(|(field, syntax)| {
        Side::BOTH.map(|side| {
            syntax.parse(values.text(&field.within(SCOPES[side])), values.decimal_mark)?.ok()
        })
    });
    let of_rules = formulas(values).into_iter().map(|(_, formula)| formula);
    of_fighters
        .flatten()
        .chain(of_rules)
        .any(|formula| formula.mentions().iter().any(|(mention, _)| **mention == Mention::Level))
}
