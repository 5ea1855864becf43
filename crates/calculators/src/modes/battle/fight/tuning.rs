//! "Balance it" and "What matters most".

use rust_decimal::Decimal;
use wartable_engine::{
    Side, Sides,
    battle::{Balance, BalanceVerdict, Matchup, Percent, Stat, StatStep},
};

use crate::{
    action::Edit,
    field::{Choice, Field, FieldSpec, Values},
    fields, format,
    modes::{
        battle::fields::{PLAYER_NAMES, rule, stat_field},
        sides::{SCOPES, side_field},
    },
    number::NumberStyle,
    report::{Axis, Block, Cell, Chart, Plot, Report, SectionId, Table, TableShape},
    work::{
        Findings, Halt,
        jobs::{BalanceStat, StepEachStat},
    },
};

const SIDE: Field<Side> =
    side_field("balance", "Change", &[(SCOPES.a, PLAYER_NAMES.a), (SCOPES.b, PLAYER_NAMES.b)]);
const STAT: Field<Stat> = Field::menu("balance-stat", "Stat").default("attack");
const WANTED: Field<Percent> = {
    let rule = rule(Percent::LIMITS, NumberStyle::Percent);
    Field::number("balance-wins", "Wanted win %", rule, |wins| wins.try_into().ok()).optional("50")
};

pub(super) fn controls() -> [FieldSpec; 3] {
    fields![SIDE, STAT, WANTED]
}

pub(super) fn show(
    values: &Values,
    findings: &Findings,
    report: &mut Report,
    matchup: &Matchup,
    names: &Sides<String>,
) -> Result<(), Halt> {
    report.add(SectionId::Balance, "Balance it", controls().map(|field| Block::control(&field)));
    let side = values.get(&SIDE)?;
    let fighter = TunedFighter { side, name: &names[side] };

    if let (Ok(stat), Ok(wanted)) = (values.get(&STAT), values.get(&WANTED)) {
        let present = matchup.fighters[side].get(stat);
        let blocks =
            match findings.of(BalanceStat { matchup: matchup.clone(), side, stat, wanted })? {
                Ok(balance) => fighter.balance(stat, present, wanted, balance),
                Err(_) => vec![Block::callout(
                    "This fight is too large to sweep. Lower the round limit, health or spread.",
                )],
            };
        report.add(SectionId::BalanceResult, "", blocks);
    }

    let steps = findings.of(StepEachStat { matchup: matchup.clone(), side })?;
    if !steps.is_empty() {
        report.add(SectionId::Matters, "What matters most", [fighter.what_matters(steps).into()]);
    }
    Ok(())
}

struct TunedFighter<'a> {
    side: Side,
    name: &'a str,
}

impl TunedFighter<'_> {
    fn setting(&self, stat: Stat, value: Decimal) -> Edit {
        let value = format::stat(value);
        Edit::default()
            .saying(format!("{} of {} is now {value}.", stat.label(), self.name))
            .with(&stat_field(stat).within(SCOPES[self.side]), value)
    }

    fn balance(
        &self,
        stat: Stat,
        present: Decimal,
        wanted: Percent,
        balance: &Balance,
    ) -> Vec<Block> {
        let (name, label, closest) = (self.name, stat.label(), balance.closest);
        let mut blocks = vec![Block::Figures(vec![
            Cell::stat(closest.value).named("balance-value").labelled(format!("Closest {label}")),
            Cell::chance(closest.wins).named("balance-wins").labelled(format!("{name} then wins")),
        ])];
        blocks.extend(caveats(balance).map(Block::callout));
        if closest.value != present {
            let text = format!("Set {label} to {}", format::stat(closest.value));
            blocks
                .push(Block::Buttons(vec![Cell::button(text, self.setting(stat, closest.value))]));
        }

        let title = format!("Chance that {name} wins");
        let mut chart = Chart::new(&title, label, Plot::Steps, Axis::Chance);
        let mut table = Table::new(&title, TableShape::Even, &[label, "Wins"]);
        for point in &balance.curve {
            chart.slots.push(format::stat(point.value));
            let value = Cell::stat(point.value).marked_if(point.value == closest.value);
            table.add_row(value, [Cell::chance(point.wins)]);
        }
        chart.add("Wins", self.side, table.column(1));
        chart.ruled_level = Some(wanted.get().as_f64() / 100.0);
        chart.marked_slot = balance.curve.iter().position(|point| point.value >= closest.value);
        blocks.extend([chart.into(), Block::FoldedTable(table)]);
        blocks
    }

    fn what_matters(&self, steps: &[StatStep]) -> Table {
        let caption = format!("One step more for {}: change in percentage points", self.name);
        let headers = ["Tap to apply", "Wins", "Change"];
        let mut table = Table::new(&caption, TableShape::Labelled, &headers).headed_in_file(&[
            "Step",
            "Wins (1 = 100%)",
            "Change (1 = 100%)",
        ]);
        for &StatStep { stat, value, wins, change, .. } in steps {
            let label = format!("{} → {}", stat.label(), format::stat(value));
            let apply = Cell::button(label, self.setting(stat, value));
            table.add_row(apply, [Cell::chance(wins), Cell::change(change, change)]);
        }
        table
    }
}

fn caveats(balance: &Balance) -> impl Iterator<Item = &'static str> {
    let not_near = match balance.verdict {
        BalanceVerdict::Near => None,
        BalanceVerdict::JumpsPast => Some(
            "No value gets near the wanted chance: the chance jumps straight past it. Some spread \
             or a hit chance would smooth that.",
        ),
        _ => Some(
            "No value gets near the wanted chance: this stat alone cannot move the chance that far. \
             Try another.",
        ),
    };
    let untried = "Some values were not tried, because their fights are too large. A closer one \
                   may be among them.";
    not_near.into_iter().chain(balance.is_partial.then_some(untried))
}
