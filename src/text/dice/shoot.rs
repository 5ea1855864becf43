//! Shoot: a volley through hit, obstructions, wound and Fate.

use std::sync::LazyLock;

use super::fields::{
    DEFENCE, EDITION, FATE, STRENGTH, WOUND_MODIFIER, WOUND_REROLL, WOUNDS, die_target, to_wound,
};
use crate::{
    engine::{
        Chance,
        dice::{Reroll, Shooting, ToWound, Victims, WoundRoll},
    },
    text::{
        Mode,
        calculation::Solver,
        form::{Field, Form, Group, Invalid, Item, Look, Values},
        format,
        mode::Habits,
        report::{Block, Cell, Counts, Report, Shape, Table, Tone, VIEW},
    },
};

pub(super) static MODE: Mode = Mode {
    route: "dice/shoot",
    tab: "Shoot",
    form: LazyLock::new(form),
    solver: Solver::Instant(solve),
    examples: &[
        ("12 bows at a line", "shots=12&count=6"),
        ("Crossbows at a hero", "shots=18&strength=4&defence=6&wounds=2&fate=1&obstructions=1"),
    ],
    habits: Habits::USUAL,
};

static SHOTS: Field = Field::stepper("shots", "Shots", 1, 200).default("1");
static SHOOT: Field = die_target("shoot", "Shoot value");
static WEAPON_STRENGTH: Field = STRENGTH.default("2").hint("Bow 2, Elf bow 3, crossbow 4");
static MOVED: Field = Field::switch("moved", "Moved");
static HIT_REROLL: Field = Field::segments::<Reroll>("hit-reroll", "Re-roll to hit");
static OBSTRUCTIONS: Field = Field::stepper("obstructions", "In the way", 0, 10).optional("0");
static ACCURACY: Field = Field::switch("accuracy", "Heroic Accuracy");
static COUNT: Field = Field::stepper("count", "Models", 1, 24).default("1");

fn form() -> Form {
    let pairs = |fields: &[&Field]| Item::from(Group::of_fields(Look::Pairs, "", fields));
    let special = vec![
        (&HIT_REROLL).into(),
        (&WOUND_REROLL).into(),
        (&WOUND_MODIFIER).into(),
        (&ACCURACY).into(),
    ];
    let shooters = vec![
        pairs(&[&SHOTS, &WEAPON_STRENGTH]),
        Item::from(&SHOOT),
        Item::from(&MOVED),
        Group::fold("Special rules", special).into(),
    ];
    let target = vec![
        pairs(&[&DEFENCE, &COUNT, &WOUNDS, &OBSTRUCTIONS]),
        Group::fold("Hero", vec![Item::from(&FATE)]).into(),
    ];
    Form::new(vec![
        Group::new(Look::Card, shooters).titled("Shooters").into(),
        Group::new(Look::Card, target).titled("Target").into(),
        Item::from(&EDITION),
        Item::Unplaced(VIEW),
    ])
}

fn solve(values: &Values, report: &mut Report) -> Result<(), Invalid> {
    let (strength, defence) = (values.whole(STRENGTH.key)?, values.whole(DEFENCE.key)?);
    let shooting = Shooting {
        edition: values.choice(EDITION.key)?,
        shots: values.whole(SHOTS.key)?,
        shoot: values.chosen_number(SHOOT.key)?,
        moved: values.switch(MOVED.key)?,
        hit_reroll: values.choice(HIT_REROLL.key)?,
        obstructions: values.whole(OBSTRUCTIONS.key)?,
        accuracy: values.switch(ACCURACY.key)?,
        wound: WoundRoll {
            needed: ToWound::of(strength, defence),
            modifier: values.signed(WOUND_MODIFIER.key)?,
            reroll: values.choice(WOUND_REROLL.key)?,
        },
        targets: Victims {
            count: values.whole(COUNT.key)?,
            wounds: values.whole(WOUNDS.key)?,
            fate: values.whole(FATE.key)?,
        },
    };
    let slain = shooting.slain();
    let kills = Cell::chance(slain.at_least(1)).named("kills");
    let expected =
        Cell::mean(shooting.shots as f64 * shooting.per_shot().value()).named("expected");
    let sentence = format!(
        "{} at Strength {strength} against Defence {defence}: {} wounds on average before Fate, and a {} chance of a kill.",
        format::quantity(shooting.shots, "shot", "shots"),
        expected.text,
        kills.text,
    );
    report.lead_with(
        vec![kills.labelled("Chance of a kill"), expected.labelled("Expected wounds")],
        sentence,
    );

    let series = [("", Tone::Plain, &slain)];
    let counts = Counts { need: Some(1), ..Counts::new("Models slain", &series) };
    report.add(
        "counts",
        "Models slain",
        counts.blocks(values.choice(VIEW.key).unwrap_or_default()),
    );
    let shots_for = |percent: usize| {
        let shots = shooting
            .shots_for_a_kill(percent as f64 / 100.0)
            .map_or(Cell::text("Never"), Cell::whole);
        shots
            .named(&format!("shots-for-{percent}"))
            .labelled(&format!("Shots for a {percent}% kill"))
    };
    let enough = Block::Figures(vec![shots_for(50), shots_for(90)]);
    report.add("steps", "Step by step", vec![steps(&shooting).into(), enough]);
    report.add("chart", "Strength against Defence", vec![wound_chart(strength, defence).into()]);
    report.explain(working(&shooting));
    Ok(())
}

fn steps(shooting: &Shooting) -> Table {
    let hit = shooting.hit_roll();
    let mut steps = vec![(format!("Hits on {}+", hit.target), hit.chance())];
    if shooting.obstructions > 0 {
        steps.push((format!("Passes {} in the way", shooting.obstructions), shooting.clear()));
    }
    steps.push((format!("To wound: {}", to_wound(shooting.wound.needed)), shooting.wound.chance()));
    let wound_step = steps.len() - 1;
    if shooting.targets.fate > 0 {
        steps.push(("Gets past all its Fate".to_owned(), shooting.targets.fate_fails()));
    }
    let mut table =
        Table::new("The way of one shot", Shape::Labelled, &["Step", "This step", "So far"]);
    let mut so_far = Chance::ALWAYS;
    for (index, (label, chance)) in steps.iter().enumerate() {
        so_far = so_far.and(*chance);
        let name = if index == wound_step { "per-shot" } else { "" };
        table.rows.push(vec![
            Cell::text(label),
            Cell::chance(*chance),
            Cell::chance(so_far).named(name),
        ]);
    }
    table
}

fn wound_chart(current_strength: usize, current_defence: usize) -> Table {
    let mut table =
        Table::new("Strength down, Defence across. 6/4 is a 6, then 4+.", Shape::Grid, &["S"]);
    table.headers.extend((1..=10_usize).map(|defence| defence.to_string()));
    for strength in 1..=10 {
        let mut row = vec![Cell::whole(strength).marked_if(strength == current_strength)];
        for defence in 1..=10 {
            let text = match ToWound::of(strength, defence) {
                ToWound::Single(target) => target.to_string(),
                ToWound::Split(second) => format!("6/{second}"),
                ToWound::Cannot => "–".to_owned(),
            };
            row.push(
                Cell::text(&text)
                    .marked_if((strength, defence) == (current_strength, current_defence)),
            );
        }
        table.rows.push(row);
    }
    table
}

fn working(shooting: &Shooting) -> Vec<Block> {
    let [hit, clear, wound, all] = [
        shooting.hit_roll().chance(),
        shooting.clear(),
        shooting.wound.chance(),
        shooting.per_shot(),
    ]
    .map(format::percent);
    vec![
        Block::Text(format!(
            "A shot wounds if it hits, passes each obstruction on 4+, and makes its wound roll: \
             {hit} × {clear} × {wound} = {all}. Each point of Fate then buys a die that cancels one \
             wound on 4+."
        )),
        Block::list(&[
            "Moving makes the shot 1 harder. A natural 6 always hits in 2024. Assumed: in 2018, needing a 7 misses.",
            "Heroic Accuracy re-rolls failed rolls for what is in the way, and not failed hits.",
            "Assumed: shots go at one model until it falls and then at the next, Fate is spent while \
             it lasts, and nobody spends Might.",
            "A modifier applies to both dice of a split roll, and each has its own re-roll.",
        ]),
    ]
}
