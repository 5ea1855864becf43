//! Words a volley's outcome.

use wartable_engine::{
    mesbg::{Reroll, Shooting, ShotAim, Stat, ToWound},
    probability::Chance,
};
use wartable_forms::{prelude::*, report::Counts};

use super::{
    read::Input,
    solve::{Outcome, ShotsNeeded, Step, StepOdds},
};
use crate::{phrases, picker::uncounted_notes, sections};

pub(super) fn report(input: &Input, outcome: &Outcome, report: &mut Report) {
    let shooting = &input.shooting;
    lead(input, outcome, report);
    report.call_out(uncounted_notes([
        (&input.shooters, "the shooters"),
        (&input.targets, "the target"),
    ]));

    let figures =
        [(50, outcome.shots_for_50), (90, outcome.shots_for_90)].map(|(percent, needed)| {
            if let ShotsNeeded::Over(most) = needed {
                let most = format::whole(most);
                report.qualify(format!(
                    "The search stopped at {most} shots, short of a {percent}% chance of a kill."
                ));
            }
            shots(needed)
                .named(format!("shots-for-{percent}"))
                .labelled(format!("For a {percent}% chance"))
        });
    report.add(SectionId::FIGURES, "Shots needed for a kill", [Block::Figures(figures.into())]);
    let counts = Counts { need: Some(1), ..Counts::single("Models slain", &outcome.slain) };
    report.add(SectionId::COUNTS, "Models slain", counts.blocks(&input.values));
    report.add(sections::STEPS, "Step by step", [steps(shooting, outcome).into()]);
    let chart = wound_chart(shooting.strength, shooting.targets.defence);
    report.add(SectionId::CHART, "Strength against Defence", [chart.into()]);
    report.explain(working(outcome));
}

fn lead(Input { shooting, targets, .. }: &Input, outcome: &Outcome, report: &mut Report) {
    let fired = format::quantity(shooting.shots.count(), "shot", "shots");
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
    let even_odds = shots(outcome.shots_for_50).labelled("Shots for 50%");
    report.lead_with([kills.labelled("Kill chance"), second, even_odds], sentence);
}

fn shots(needed: ShotsNeeded) -> Cell {
    match needed {
        ShotsNeeded::Exactly(shots) => Cell::whole(shots),
        ShotsNeeded::Over(most) => Cell::text(format!("Over {}", format::whole(most))),
        ShotsNeeded::Never => Cell::text("Never"),
    }
}

fn steps(shooting: &Shooting, outcome: &Outcome) -> Table {
    let headers = ["Step", "This step", "So far"];
    let mut table = Table::new("What one shot must do", TableShape::Labelled, &headers);
    for &StepOdds { step, chance, so_far } in &outcome.steps {
        let total = so_far.map_or(Cell::missing(), Cell::chance);
        let total = match step {
            Step::Wound(_) => total.named("per-shot"),
            Step::WoundRiderLater(_) => {
                total.also(("per-shot".to_owned(), outcome.per_shot.value()))
            }
            _ => total,
        };
        table.add_row(Cell::text(step_label(shooting, step)), [Cell::chance(chance), total]);
    }
    table
}

fn step_label(shooting: &Shooting, step: Step) -> String {
    match step {
        Step::Hit(face) => {
            let needed = if face == 6 { "6".to_owned() } else { format!("{face}+") };
            let needed = if shooting.blinding_light {
                format!("{needed} (Blinding Light)")
            } else if face > shooting.shoot.count() {
                format!("{needed} ({}+, but moved)", shooting.shoot)
            } else {
                needed
            };
            format!("Hits on {}", phrases::roll(&needed, shooting.hit_reroll))
        }
        Step::PassObstructions => {
            let reroll = if shooting.heroic_accuracy { Reroll::Failed } else { Reroll::None };
            format!(
                "Passes {} in the way on {}",
                shooting.obstructions,
                phrases::roll("4+", reroll)
            )
        }
        Step::FindRider(mount) if shooting.aim == ShotAim::Rolled => {
            format!("Finds the rider on {}+", if mount.monster { 5 } else { 4 })
        }
        Step::FindRider(_) => "Finds the rider, as aimed".to_owned(),
        Step::Wound(roll) => format!("To wound: {}", phrases::wound_roll(roll)),
        Step::PassFate => "Gets past all its Fate".to_owned(),
        Step::WoundMount(roll) => {
            format!("To wound the mount, as aimed: {}", phrases::wound_roll(roll))
        }
        Step::WoundRiderLater(roll) => {
            format!("Once it is slain, to wound the rider: {}", phrases::wound_roll(roll))
        }
        Step::WoundMountInstead(roll) => {
            format!("Or, to wound the mount: {}", phrases::wound_roll(roll))
        }
    }
}

fn wound_chart(entered_strength: Stat, entered_defence: Stat) -> Table {
    let caption = "Strength down, Defence across. 6/4 is a 6, then 4+.";
    let mut table = Table::new(caption, TableShape::Grid, &["S"]);
    table.headers.extend(Stat::all().map(|defence| defence.to_string()));
    for strength in Stat::all() {
        let cell = |defence| {
            let text = match ToWound::of(strength, defence) {
                ToWound::Single(target) => target.to_string(),
                ToWound::Split(second) => format!("6/{second}"),
                ToWound::Impossible => "–".to_owned(),
            };
            Cell::text(text).marked_if((strength, defence) == (entered_strength, entered_defence))
        };
        let header = Cell::whole(strength.count()).marked_if(strength == entered_strength);
        table.add_row(header, Stat::all().map(cell));
    }
    table
}

fn working(outcome: &Outcome) -> [Block; 2] {
    let mut rule = "A shot wounds if it hits, passes each obstruction on 4+ and any mount,";
    let [mut hit, mut clear, mut wound] = [Chance::ALWAYS; 3];
    for &StepOdds { step, chance, .. } in &outcome.steps {
        match step {
            Step::Hit(_) => hit = chance,
            Step::PassObstructions | Step::FindRider(_) => clear = clear.and(chance),
            Step::Wound(_) => wound = chance,
            Step::WoundMount(_) => {
                (rule, wound) =
                    ("A shot wounds the mount if it hits, passes each obstruction on 4+,", chance);
            }
            Step::PassFate | Step::WoundRiderLater(_) | Step::WoundMountInstead(_) => {}
        }
    }
    let [hit, clear, wound, all] =
        [hit, clear, wound, hit.and(clear).and(wound)].map(format::percent);
    [
        Block::Text(format!(
            "{rule} and makes its wound roll: {hit} × {clear} × {wound} = {all}. Each point of Fate then buys a die \
             that cancels one wound on 4+, but none to a mount."
        )),
        Block::list(&[
            "Moving makes the shot 1 harder. A natural 6 always hits in 2024. Assumed: in 2018, needing a 7 misses.",
            "Heroic Accuracy re-rolls failed rolls for what is in the way, and not failed hits.",
            "Assumed: shots go at one model until it falls and then at the next, Fate is spent while \
             it lasts, and nobody spends Might.",
            "Assumed: shots at cavalry come one by one. When the mount is slain the rider is thrown at \
             once, and takes a Strength 3 hit on a 1. Later hits all find the rider.",
            "In Blinding Light only a 6 hits. It and mounts are taken to work alike in both editions.",
            "A modifier applies to both dice of a split roll, and each has its own re-roll.",
        ]),
    ]
}
