//! Shoot: a volley through hit, obstructions, wound and Fate.

use wartable_engine::{
    mesbg::{
        DieTarget, Obstructions, Reroll, Shooting, Shots, Stat, TargetCount, Targets, ToWound,
    },
    probability::Chance,
};

use super::{
    fields::{
        DEFENCE, EDITION, FATE, SHARED_KEYS, STRENGTH, WOUND_MODIFIER, WOUND_REROLL, WOUNDS,
        die_target, edition_line,
    },
    phrases,
};
use crate::{
    field::{Field, Form, Invalid, Values},
    fields, format,
    mode::{Example, Mode, Solver},
    modes::inputs,
    report::{Block, CHART_VIEW, Cell, Counts, Report, SectionId, Table, TableShape},
};

pub(crate) static MODE: Mode =
    Mode::new(form, Solver::Quick(solve), EXAMPLES).sharing(SHARED_KEYS).described_by(inputs);

const EXAMPLES: &[Example] = &[
    Example { label: "12 bows at a line", query: "shots=12&count=6" },
    Example {
        label: "Crossbows at a hero",
        query: "shots=18&strength=4&defence=6&wounds=2&fate=1&obstructions=1",
    },
];

pub const SHOTS: Field<Shots> = Field::stepper("shots", "Shots").default("1");
pub const SHOOT: Field<DieTarget> = die_target("shoot", "Shoot value");
pub const WEAPON_STRENGTH: Field<Stat> = STRENGTH.default("2").hint("Bow 2, Elf bow 3, crossbow 4");
pub const MOVED: Field<bool> = Field::switch("moved", "Moved");
pub const HIT_REROLL: Field<Reroll> = Field::segments("hit-reroll", "Re-roll to hit");
pub const OBSTRUCTIONS: Field<Obstructions> =
    Field::stepper("obstructions", "In the way").optional("0");
pub const ACCURACY: Field<bool> = Field::switch("accuracy", "Heroic Accuracy");
pub const TARGET_COUNT: Field<TargetCount> = Field::stepper("count", "Models").default("1");

fn form() -> Form {
    Form::default().with_all(fields![
        SHOTS,
        WEAPON_STRENGTH,
        SHOOT,
        MOVED,
        HIT_REROLL,
        WOUND_REROLL,
        WOUND_MODIFIER,
        ACCURACY,
        DEFENCE,
        TARGET_COUNT,
        WOUNDS,
        OBSTRUCTIONS,
        FATE,
        EDITION,
        CHART_VIEW
    ])
}

fn inputs(values: &Values) -> Vec<String> {
    let shooters =
        fields![SHOTS, WEAPON_STRENGTH, MOVED, HIT_REROLL, WOUND_REROLL, WOUND_MODIFIER, ACCURACY];
    let targets = fields![TARGET_COUNT, DEFENCE, WOUNDS, FATE, OBSTRUCTIONS];
    let lines = [
        inputs::line(&format!("Shooting on {}+", values.text(&SHOOT)), values, &shooters),
        inputs::line("Targets", values, &targets),
    ];
    lines.into_iter().flatten().chain([edition_line(values)]).collect()
}

fn read(values: &Values) -> Result<Shooting, Invalid> {
    let mut targets = Targets::new(values.get(&DEFENCE)?);
    targets.count = values.get(&TARGET_COUNT)?;
    targets.wounds = values.get(&WOUNDS)?;
    targets.fate = values.get(&FATE)?;
    let (shots, shoot) = (values.get(&SHOTS)?, values.get(&SHOOT)?);
    let mut shooting = Shooting::new(shots, shoot, values.get(&WEAPON_STRENGTH)?, targets);
    shooting.edition = values.get(&EDITION)?;
    shooting.moved = values.get(&MOVED)?;
    shooting.hit_reroll = values.get(&HIT_REROLL)?;
    shooting.obstructions = values.get(&OBSTRUCTIONS)?;
    shooting.heroic_accuracy = values.get(&ACCURACY)?;
    shooting.wound_modifier = values.get(&WOUND_MODIFIER)?;
    shooting.wound_reroll = values.get(&WOUND_REROLL)?;
    Ok(shooting)
}

fn solve(values: &Values, report: &mut Report) -> Result<(), Invalid> {
    let shooting = read(values)?;
    let (strength, defence) = (shooting.strength, shooting.targets.defence);
    let slain = shooting.slain();
    let kills = Cell::chance(slain.at_least(1)).named("kills");
    let expected = Cell::mean(shooting.expected_wounds()).named("expected");
    let sentence = format!(
        "{} at Strength {strength} against Defence {defence}: {} wounds on average before Fate, and a {} chance of a kill.",
        format::quantity(shooting.shots.count(), "shot", "shots"),
        expected.text,
        kills.text,
    );
    let figures = [kills.labelled("Chance of a kill"), expected.labelled("Expected wounds")];
    report.lead_with(figures, sentence);

    let counts = Counts { need: Some(1), ..Counts::single("Models slain", &slain) };
    report.add(SectionId::Counts, "Models slain", counts.blocks(values));
    let shots_for = |percent: u8| {
        let shots = shooting.shots_for_a_kill(f64::from(percent) / 100.0);
        let cell = shots.map_or(Cell::text("Never"), Cell::whole);
        cell.named(format!("shots-for-{percent}")).labelled(format!("Shots for a {percent}% kill"))
    };
    let enough = Block::Figures(vec![shots_for(50), shots_for(90)]);
    report.add(SectionId::Steps, "Step by step", [steps(&shooting).into(), enough]);
    let chart = wound_chart(strength, defence);
    report.add(SectionId::Chart, "Strength against Defence", [chart.into()]);
    report.explain(working(&shooting));
    Ok(())
}

fn steps(shooting: &Shooting) -> Table {
    let headers = ["Step", "This step", "So far"];
    let mut table = Table::new("The way of one shot", TableShape::Labelled, &headers);
    let mut so_far = Chance::ALWAYS;
    let mut add_step = |label: String, chance: Chance, name: Option<&str>| {
        so_far = so_far.and(chance);
        let total = Cell { name: name.map(str::to_owned), ..Cell::chance(so_far) };
        table.add_row(Cell::text(label), [Cell::chance(chance), total]);
    };
    add_step(format!("Hits on {}+", shooting.hit_target()), shooting.hit_chance(), None);
    if shooting.obstructions.get() > 0 {
        let label = format!("Passes {} in the way", shooting.obstructions);
        add_step(label, shooting.clear_chance(), None);
    }
    let roll = shooting.wound_roll();
    let label = format!("To wound: {}", phrases::to_wound(roll.needed));
    add_step(label, roll.chance(), Some("per-shot"));
    if shooting.targets.fate.get() > 0 {
        add_step("Gets past all its Fate".to_owned(), shooting.past_fate_chance(), None);
    }
    table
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

fn working(shooting: &Shooting) -> [Block; 2] {
    let [hit, clear, wound, all] = [
        shooting.hit_chance(),
        shooting.clear_chance(),
        shooting.wound_roll().chance(),
        shooting.per_shot(),
    ]
    .map(format::percent);
    [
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
