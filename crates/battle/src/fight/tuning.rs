//! "Balance it" and "What matters most".

use rust_decimal::Decimal;
use wartable_engine::{
    Side, Sides,
    battle::{
        Aim, Balance, BalancePoint, BalanceVerdict, Ending, Matchup, MeanRounds, Percent, Stat,
        StatStep,
    },
};
use wartable_forms::{
    action::Edit,
    field::{Choice, Field, FieldSpec, Values},
    fields, format,
    report::{Axis, Block, Cell, Chart, Plot, Report, Table, TableShape, Tone},
    sides::{SCOPES, side_field},
    work::{Halt, Work},
};

use super::levels::uses_level;
use crate::{
    fields::{PLAYER_NAMES, stat_field},
    fighter::moved,
    sections,
    tasks::{BalanceStat, StepEachStat},
    wanted::{percent_field, rounds_field},
};

const SIDE: Field<Side> =
    side_field("balance", "Change", &[(SCOPES.a, PLAYER_NAMES.a), (SCOPES.b, PLAYER_NAMES.b)]);
const STAT: Field<Stat> = Field::menu("balance-stat", "Stat").default("attack");
const WINS: Field<Percent> = percent_field("balance-wins", "Aim: win %").optional("50");
const ROUNDS: Field<MeanRounds> = rounds_field("balance-rounds", "Aim: rounds").optional("5");

pub(super) fn controls() -> [FieldSpec; 4] {
    fields![SIDE, STAT, WINS, ROUNDS]
}

pub(super) fn show(
    values: &Values,
    work: &Work,
    report: &mut Report,
    matchup: &Matchup,
    names: &Sides<String>,
) -> Result<(), Halt> {
    for side in Side::BOTH {
        report.remarks.offers.relabel(SIDE.key(), SCOPES[side], names[side].clone());
    }
    report.add(
        sections::BALANCE,
        "Balance it",
        [Block::control(&SIDE), Block::controls(&controls()[1..])],
    );
    let side = values.get(&SIDE)?;
    let tuned = Tuned { values, matchup, side, names };

    if let (Ok(stat), Ok(wins)) = (values.get(&STAT), values.get(&WINS)) {
        let aims: Vec<Aim> = [Aim::Even, Aim::Wins(wins)]
            .into_iter()
            .chain(values.get(&ROUNDS).map(Aim::Rounds))
            .collect();
        if let Ok(balance) =
            work.output(&BalanceStat { matchup: matchup.clone(), side, stat, aims: aims.clone() })?
        {
            report.add(sections::BALANCE_RESULT, "", tuned.balance(stat, &aims, balance));
            report.add(
                sections::BALANCE_CHART,
                &format!("The fight by {}", stat.label()),
                tuned.curve(stat, balance),
            );
        } else {
            report.add(
                sections::BALANCE_RESULT,
                "",
                [Block::callout(
                    "This fight is too large to sweep. Lower the round limit, health or spread.",
                )],
            );
        }
    }

    let steps = work.output(&StepEachStat { matchup: matchup.clone(), side })?;
    if !steps.is_empty() {
        report.add(sections::MATTERS, "What matters most", [tuned.what_matters(steps).into()]);
    }
    Ok(())
}

/// The fighter that is being changed.
struct Tuned<'a> {
    values: &'a Values<'a>,
    matchup: &'a Matchup,
    side: Side,
    names: &'a Sides<String>,
}

/// Each side's wins, the draws and the rounds.
pub(super) fn ending_cells(Ending { chances, mean_rounds, .. }: Ending) -> [Cell; 4] {
    let wins = |side| Cell::chance(chances.wins(side)).toned(side);
    [wins(Side::A), wins(Side::B), Cell::chance(chances.draw()), Cell::mean(mean_rounds)]
}

impl Tuned<'_> {
    fn name(&self) -> &str {
        &self.names[self.side]
    }

    /// What its field would hold.
    fn text(&self, stat: Stat, value: Decimal) -> String {
        let text = self.values.text(&stat_field(stat).within(SCOPES[self.side]));
        moved(
            stat,
            text,
            self.values.decimal_mark,
            self.matchup.fighters[self.side].get(stat),
            value,
        )
    }

    fn setting(&self, stat: Stat, value: Decimal) -> Edit {
        let text = self.text(stat, value);
        Edit::default()
            .saying(format!("{} of {} is now {text}.", stat.label(), self.name()))
            .with(&stat_field(stat).within(SCOPES[self.side]), text)
    }

    fn aim_in_words(aim: Aim) -> (String, &'static str) {
        match aim {
            Aim::Wins(wins) => (format!("For {wins}% wins"), "balance"),
            Aim::Rounds(rounds) => (format!("For {rounds} rounds"), "rounds"),
            Aim::Even => ("For an even fight".to_owned(), "even"),
        }
    }

    fn balance(&self, stat: Stat, aims: &[Aim], balance: &Balance) -> Vec<Block> {
        let caption =
            format!("The closest {} for {}: tap one to apply it", stat.label(), self.name());
        let mut table = Table::new(
            &caption,
            TableShape::Labelled,
            &["Aim", &self.names.a, &self.names.b, "Draw", "Rounds"],
        );
        let mut caveats = Vec::new();
        // With few draws, an even fight and 50% wins have one answer, and then share a row.
        let share_a_row = matches!(
            &balance.closest[..],
            [(even, BalanceVerdict::Near), (wins, BalanceVerdict::Near), ..] if even.value == wins.value
        );
        for (&aim, &(BalancePoint { value, ending, .. }, verdict)) in
            aims.iter().zip(&balance.closest).skip(share_a_row.into())
        {
            let (mut purpose, name) = Self::aim_in_words(aim);
            let is_present = value == self.matchup.fighters[self.side].get(stat);
            let header = Cell::stat(value).named(format!("{name}-value"));
            let header = if is_present {
                header.worded(format!("Keep {}", self.text(stat, value)))
            } else {
                header
                    .worded(format!("Set to {}", self.text(stat, value)))
                    .on_press(self.setting(stat, value))
            };
            let mut cells = ending_cells(ending);
            if matches!(aim, Aim::Wins(_)) {
                let wins = &mut cells[self.side as usize];
                wins.name = Some("balance-wins".to_owned());
                if share_a_row {
                    wins.unseen.push(("even-value".to_owned(), value.as_f64()));
                    purpose += " and an even fight";
                }
            }
            let nearness =
                if verdict == BalanceVerdict::Near { "" } else { ", as near as it gets" };
            caveats.extend(why_not_near(verdict).map(|reason| format!("{purpose}, {reason}")));
            table.add_row(header.detailed(Some(format!("{purpose}{nearness}"))), cells);
        }
        let untried = "Some values were not tried, because their fights are too large or a formula has no value there.";
        caveats.extend(uses_level(self.values).then(|| {
            format!(
                "These aims are met at level {} only, and a change moves the stat at every level.",
                self.matchup.rules.level
            )
        }));
        caveats.extend(balance.is_partial.then(|| untried.to_owned()));
        [table.into()].into_iter().chain(caveats.into_iter().map(Block::Text)).collect()
    }

    fn curve(&self, stat: Stat, balance: &Balance) -> [Block; 2] {
        let (label, names) = (stat.label(), self.names);
        let title = format!("Who wins as the {label} of {} changes", self.name());
        let is_rolled =
            stat == Stat::Attack && self.matchup.fighters[self.side].attack_roll().is_some();
        let label = if is_rolled { "Lowest attack roll" } else { label };
        let mut chart = Chart::new(&title, label, Plot::Steps, Axis::Chance);
        let mut table =
            Table::new(&title, TableShape::Even, &[label, &names.a, &names.b, "Draw", "Rounds"]);
        let present = self.matchup.fighters[self.side].get(stat);
        for point in &balance.curve {
            chart.slots.push(format::stat(point.value));
            table.add_row(
                Cell::stat(point.value).marked_if(point.value == present),
                ending_cells(point.ending),
            );
        }
        chart.add(&names.a, Side::A, table.column(1));
        chart.add(&names.b, Side::B, table.column(2));
        if balance.curve.iter().any(|point| point.ending.chances.draw().value() >= 0.005) {
            chart.add("Draw", Tone::Muted, table.column(3));
        }
        chart.marked_slot = balance.curve.iter().position(|point| point.value >= present);
        [chart.into(), Block::FoldedTable(table)]
    }

    fn what_matters(&self, steps: &[StatStep]) -> Table {
        let caption = format!("One step more for {}: change in percentage points", self.name());
        let headers = ["Tap to apply", "Wins", "Change"];
        let mut table = Table::new(&caption, TableShape::Labelled, &headers).headed_in_file(&[
            "Step",
            "Wins (1 = 100%)",
            "Change (1 = 100%)",
        ]);
        for &StatStep { stat, value, wins, change, .. } in steps {
            let label = format!("{} → {}", stat.label(), self.text(stat, value));
            let apply = Cell::button(label, self.setting(stat, value));
            table.add_row(apply, [Cell::chance(wins), Cell::change(change, change)]);
        }
        table
    }
}

fn why_not_near(verdict: BalanceVerdict) -> Option<&'static str> {
    Some(match verdict {
        BalanceVerdict::Near => return None,
        BalanceVerdict::JumpsPast => {
            "the result jumps straight past the aim. More spread in the damage would smooth that."
        }
        BalanceVerdict::OutOfReach => "no value of this stat is enough. Try another stat.",
        BalanceVerdict::NotFound => {
            "none of the values that were tried comes near. Not every value was tried."
        }
    })
}
