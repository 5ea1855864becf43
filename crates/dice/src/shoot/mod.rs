//! Shoot: a volley through hit, obstructions, wound and Fate.

pub mod fields;
mod steps;

use wartable_engine::{
    mesbg::{
        Shooting,
        effects::{Occasion, Volley},
    },
    probability::Distribution,
};
use wartable_forms::report::Counts;

use self::fields::{SHOOTERS, TARGETS};
use crate::{fields::IN_A_GAME, picker::Identity, prelude::*};

pub static MODE: Mode = Mode::new(routes::SHOOT, "Shoot", fields::form, EXAMPLES, IN_A_GAME);
pub static CALCULATOR: AnyCalculator = AnyCalculator::of::<ShootCalculator>(&MODE);

const EXAMPLES: &[Example] = &[
    Example { label: "12 bows at a line", query: "shots=12&count=6" },
    Example {
        label: "Crossbows at a hero",
        query: "shots=18&strength=4&defence=6&wounds=2&fate=1&obstructions=1",
    },
    Example { label: "Bows at a knight", query: "shots=8&shoot=3&defence=6&mount-wounds=1" },
];

pub struct Input<'a> {
    pub shooting: Shooting,
    pub shooters: Identity,
    pub targets: Identity,
    values: Values<'a>,
}

pub struct Outcome {
    pub slain: Distribution,
    /// The average wounds before Fate.
    pub expected_wounds: f64,
    /// The chance to slay the first target's mount. `None` if it is on foot.
    pub unhorses: Option<Chance>,
    pub shots_for_50: ShotsNeeded,
    pub shots_for_90: ShotsNeeded,
    /// The names of the rules that change the answer: the shooters', and then the targets'.
    pub telling_rules: [Vec<String>; 2],
}

/// How many shots give some chance of a kill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShotsNeeded {
    Exactly(usize),
    /// The search stopped at this many.
    Over(usize),
    Never,
}

pub struct ShootCalculator;

impl Calculator for ShootCalculator {
    type Library = ();
    type Input<'a> = Input<'a>;
    type Outcome<'w> = Outcome;

    fn read<'a>(values: &Values<'a>, (): &(), remarks: &mut Remarks) -> Result<Input<'a>, Invalid> {
        let shooters = Identity::read_for(Occasion::Shooting, values, SHOOTERS, remarks)?;
        let targets = Identity::read_for(Occasion::Target, values, TARGETS, remarks)?;
        shooters.check_alive(values, SHOOTERS, remarks)?;
        targets.check_alive(values, TARGETS, remarks)?;
        let shooting = fields::read(values)?.with_effects(&shooters.traits(), &targets.traits());
        Ok(Input { shooting, shooters, targets, values: *values })
    }

    fn solve(Input { shooting, shooters, targets, .. }: &Input, _: &Work) -> Outcome {
        let (own, theirs) = (shooters.traits(), targets.traits());
        let telling_rules = [
            shooters.telling_rules(&|own| figures(&shooting.with_effects(own, &theirs))),
            targets.telling_rules(&|theirs| figures(&shooting.with_effects(&own, theirs))),
        ];
        let is_mounted = shooting.targets.mount.is_some();
        let shots_for = |chance| match shooting.shots_for_a_kill(chance) {
            Some(shots) => ShotsNeeded::Exactly(shots),
            None if shooting.can_shoot() && (is_mounted || shooting.per_shot().is_possible()) => {
                ShotsNeeded::Over(shooting.max_shots_searched())
            }
            None => ShotsNeeded::Never,
        };
        Outcome {
            slain: shooting.slain(),
            expected_wounds: shooting.expected_wounds(),
            unhorses: is_mounted.then(|| shooting.unhorses()),
            shots_for_50: shots_for(0.5),
            shots_for_90: shots_for(0.9),
            telling_rules,
        }
    }

    fn present(input: &Input, outcome: &Outcome, report: &mut Report) {
        let Input { shooting, shooters, targets, values } = input;
        lead(input, outcome, report);
        let [own, theirs] = &outcome.telling_rules;
        let barred = Vec::from_iter(no_shot(shooting).map(str::to_owned));
        report.call_out(
            [barred, shooters.notes("the shooters", own), targets.notes("the target", theirs)]
                .concat(),
        );

        for (percent, needed) in [(50, outcome.shots_for_50), (90, outcome.shots_for_90)] {
            if let ShotsNeeded::Over(most) = needed {
                let most = format::whole(most);
                report.qualify(format!(
                    "The search stopped at {most} shots, short of a {percent}% chance of a kill."
                ));
            }
        }
        let counts = Counts { need: Some(1), ..Counts::single("Models slain", &outcome.slain) };
        // For one target it would only repeat the headline.
        if shooting.targets.count.get() > 1 {
            report.add(SectionId::COUNTS, "Models slain", counts.folded_blocks(values));
        }
        let sure = shots(outcome.shots_for_90)
            .named("shots-for-90")
            .labelled(format!("{} for a 90% chance of a kill", unit_of_fire(shooting)));
        report.add(
            sections::STEPS,
            "Step by step",
            [steps::table(shooting).into(), Block::Figures(vec![sure])],
        );
        let chart = steps::wound_chart(shooting.strength, shooting.targets.defence);
        report.add(SectionId::CHART, "Strength against Defence", [chart.into()]);
        report.explain(steps::working(shooting));
    }

    fn inputs(values: &Values) -> Vec<String> {
        fields::inputs(values)
    }
}

/// What a rule must change to be named.
fn figures(shooting: &Shooting) -> Vec<f64> {
    let slain = shooting.slain();
    vec![
        slain.at_least(1).value(),
        slain.mean(),
        shooting.expected_wounds(),
        shooting.unhorses().value(),
    ]
}

/// What one shooter adds.
fn unit_of_fire(shooting: &Shooting) -> &'static str {
    if matches!(shooting.volley(), Volley::One) { "Shots" } else { "Volleys" }
}

fn fired(shooting: &Shooting) -> String {
    let count = shooting.shots.count();
    let each = match shooting.volley() {
        Volley::One => return format::quantity(count, "shot", "shots"),
        Volley::Two => "2",
        Volley::Three => "3",
        Volley::WhileHitting => "up to 3",
        Volley::D6 => "D6",
    };
    format!("{} of {each} shots", format::quantity(count, "volley", "volleys"))
}

fn lead(Input { shooting, targets, .. }: &Input, outcome: &Outcome, report: &mut Report) {
    let fired = fired(shooting);
    let (strength, defence) = (shooting.strength, shooting.targets.defence);
    let target = match targets.short_name() {
        Some(name) => format!("{name} (Defence {defence})"),
        None => format!("Defence {defence}"),
    };
    let kills = Cell::chance(outcome.slain.at_least(1)).named("kills");
    let (second, sentence) = if let Some(unhorses) = outcome.unhorses {
        let (rider, mount) = match shooting.targets.count.get() {
            1 => ("the rider", "the mount"),
            _ => ("at least one rider", "the first one’s mount"),
        };
        let sentence = format!(
            "{fired} at Strength {strength} against {target}, mounted: a {kills} chance to slay {rider}, and a {unhorses} chance to slay {mount}.",
            kills = kills.text,
            unhorses = format::percent(unhorses),
        );
        (Cell::chance(unhorses).named("unhorses").labelled("Slays mount"), sentence)
    } else {
        let sentence = format!(
            "{fired} at Strength {strength} against {target}: on average {wounds} wounds before Fate, with a {kills} chance of a kill.",
            wounds = format::mean(outcome.expected_wounds),
            kills = kills.text,
        );
        (Cell::mean(outcome.expected_wounds).named("expected").labelled("Wounds"), sentence)
    };
    let sentence = if shooting.can_shoot() {
        sentence
    } else {
        format!("{fired} at {target} cannot be made.")
    };
    let even_odds = shots(outcome.shots_for_50)
        .named("shots-for-50")
        .labelled(format!("{} for 50%", unit_of_fire(shooting)));
    report.lead_with([kills.labelled("Kill chance"), second, even_odds], sentence);
}

fn no_shot(shooting: &Shooting) -> Option<&'static str> {
    let reason = if shooting.moved {
        "After moving, a rule allows no shot."
    } else {
        "A rule allows no shot."
    };
    (!shooting.can_shoot()).then_some(reason)
}

fn shots(needed: ShotsNeeded) -> Cell {
    match needed {
        ShotsNeeded::Exactly(shots) => Cell::whole(shots),
        ShotsNeeded::Over(most) => Cell::text(format!("Over {}", format::whole(most))),
        ShotsNeeded::Never => Cell::text("Never"),
    }
}
