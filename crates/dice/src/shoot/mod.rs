//! Shoot: a volley through hit, obstructions, wound and Fate.

pub mod fields;

use wartable_engine::{
    mesbg::{Reroll, Shooting, ShotAim, Stat, ToWound, WoundRoll},
    probability::Chance,
};
use wartable_forms::{
    Mode,
    field::{Invalid, Values},
    format,
    mode::Example,
    report::{Block, Cell, Counts, Figure, Report, SectionId, Table, TableShape},
};

use self::fields::{SHOOTERS, TARGETS};
use super::{
    fields::SHARED_KEYS,
    phrases,
    picker::fields::{name_in, short_name, uncounted_note},
};
use crate::{routes, sections};

pub static MODE: Mode = Mode::unsplit::<()>(
    routes::SHOOT,
    "Shoot",
    fields::form,
    |values, _, _, report| _ = solve(values, report),
    &[],
    EXAMPLES,
)
.sharing(SHARED_KEYS)
.described_by(fields::inputs);

const EXAMPLES: &[Example] = &[
    Example { label: "12 bows at a line", query: "shots=12&count=6" },
    Example {
        label: "Crossbows at a hero",
        query: "shots=18&strength=4&defence=6&wounds=2&fate=1&obstructions=1",
    },
    Example { label: "Bows at a knight", query: "shots=8&shoot=3&defence=6&mount-wounds=1" },
];

fn solve(values: &Values, report: &mut Report) -> Result<(), Invalid> {
    let shooting = fields::read(values)?;
    let slain = shooting.slain();
    lead(values, report, &shooting, slain.at_least(1));
    let notes = [(SHOOTERS, "the shooters"), (TARGETS, "the target")];
    report.call_out(
        notes
            .into_iter()
            .filter_map(|(scope, unnamed)| uncounted_note(&values.within(scope), unnamed)),
    );

    report.add(
        SectionId::FIGURES,
        "Shots needed for a kill",
        [Block::Figures([50, 90].map(|it| shots_for(&shooting, it)).into())],
    );
    let counts = Counts { need: Some(1), ..Counts::single("Models slain", &slain) };
    report.add(SectionId::COUNTS, "Models slain", counts.blocks(values));
    report.add(sections::STEPS, "Step by step", [steps(&shooting).into()]);
    let chart = wound_chart(shooting.strength, shooting.targets.defence);
    report.add(SectionId::CHART, "Strength against Defence", [chart.into()]);
    report.explain(working(&shooting));
    Ok(())
}

fn lead(values: &Values, report: &mut Report, shooting: &Shooting, kills: Chance) {
    let shots = format::quantity(shooting.shots.count(), "shot", "shots");
    let (strength, defence) = (shooting.strength, shooting.targets.defence);
    let target = match name_in(&values.within(TARGETS)) {
        Some(name) => format!("{} (Defence {defence})", short_name(&name)),
        None => format!("Defence {defence}"),
    };
    let kills = Cell::chance(kills).named("kills");
    let (second, sentence) = if shooting.targets.mount.is_some() {
        let unhorses = Cell::chance(shooting.unhorses()).named("unhorses");
        let (rider, mount) = match shooting.targets.count.get() {
            1 => ("the rider", "the mount"),
            _ => ("at least one rider", "the first one’s mount"),
        };
        let sentence = format!(
            "{shots} at Strength {strength} against {target}, mounted: a {} chance to slay {rider}, and a {} chance to slay {mount}.",
            kills.text, unhorses.text
        );
        (unhorses.labelled("Slays mount"), sentence)
    } else {
        let expected = Cell::mean(shooting.expected_wounds()).named("expected");
        let sentence = format!(
            "{shots} at Strength {strength} against {target}: on average {} wounds before Fate, with a {} chance of a kill.",
            expected.text, kills.text,
        );
        (expected.labelled("Wounds"), sentence)
    };
    let even_odds = Figure { label: "Shots for 50%".to_owned(), ..shots_for(shooting, 50) };
    let even_odds = Figure { cell: Cell { name: None, ..even_odds.cell }, ..even_odds };
    report.lead_with([kills.labelled("Kill chance"), second, even_odds], sentence);
}

fn shots_for(shooting: &Shooting, percent: u8) -> Figure {
    let cell = match shooting.shots_for_a_kill(f64::from(percent) / 100.0) {
        Some(shots) => Cell::whole(shots),
        None if shooting.targets.mount.is_some() => {
            Cell::text(format!("Over {}", format::whole(shooting.max_shots_searched())))
        }
        None => Cell::text("Never"),
    };
    cell.named(format!("shots-for-{percent}")).labelled(format!("For a {percent}% chance"))
}

fn hit_label(shooting: &Shooting) -> String {
    let needed = match shooting.hit_target() {
        6 => "6".to_owned(),
        target => format!("{target}+"),
    };
    let needed = if shooting.blinding_light {
        format!("{needed} (Blinding Light)")
    } else if shooting.hit_target() > shooting.shoot.count() {
        format!("{needed} ({}+, but moved)", shooting.shoot)
    } else {
        needed
    };
    format!("Hits on {}", phrases::roll(&needed, 0, shooting.hit_reroll))
}

/// The roll to wound the mount, if every shot goes at it first.
fn aimed_at_mount(shooting: &Shooting) -> Option<WoundRoll> {
    shooting.wound_roll_at_mount().filter(|_| shooting.aim == ShotAim::Mount)
}

fn steps(shooting: &Shooting) -> Table {
    let headers = ["Step", "This step", "So far"];
    let mut table = Table::new("What one shot must do", TableShape::Labelled, &headers);
    let mut so_far = Chance::ALWAYS;
    let mut add_step = |label: String, chance: Chance, name: Option<&str>| {
        so_far = so_far.and(chance);
        let total = Cell { name: name.map(str::to_owned), ..Cell::chance(so_far) };
        table.add_row(Cell::text(label), [Cell::chance(chance), total]);
    };
    add_step(hit_label(shooting), shooting.hit_chance(), None);
    if shooting.obstructions.get() > 0 {
        let reroll = if shooting.heroic_accuracy { Reroll::Failed } else { Reroll::None };
        let label = format!(
            "Passes {} in the way on {}",
            shooting.obstructions,
            phrases::roll("4+", 0, reroll)
        );
        add_step(label, shooting.clear_chance(), None);
    }
    if let Some(roll) = aimed_at_mount(shooting) {
        add_step(
            format!("To wound the mount, as aimed: {}", phrases::wound_roll(roll)),
            roll.chance(),
            None,
        );
        let roll = shooting.wound_roll();
        let label = format!("Once it is slain, to wound the rider: {}", phrases::wound_roll(roll));
        let per_shot = Cell::missing().also(("per-shot".to_owned(), shooting.per_shot().value()));
        table.add_row(Cell::text(label), [Cell::chance(roll.chance()), per_shot]);
        return table;
    }
    if let Some(mount) = shooting.targets.mount {
        let label = match shooting.aim {
            ShotAim::Rolled => format!("Finds the rider on {}+", if mount.monster { 5 } else { 4 }),
            _ => "Finds the rider, as aimed".to_owned(),
        };
        add_step(label, shooting.rider_chance(), None);
    }
    let roll = shooting.wound_roll();
    add_step(format!("To wound: {}", phrases::wound_roll(roll)), roll.chance(), Some("per-shot"));
    if shooting.targets.fate.get() > 0 {
        add_step("Gets past all its Fate".to_owned(), shooting.past_fate_chance(), None);
    }
    if let Some(roll) = shooting.wound_roll_at_mount() {
        let label = format!("Or, to wound the mount: {}", phrases::wound_roll(roll));
        table.add_row(Cell::text(label), [Cell::chance(roll.chance()), Cell::missing()]);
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
    let (hit, clear) = (shooting.hit_chance(), shooting.clear_chance());
    let (rule, clear, wound) = match aimed_at_mount(shooting) {
        Some(roll) => {
            ("A shot wounds the mount if it hits, passes each obstruction on 4+,", clear, roll)
        }
        None => (
            "A shot wounds if it hits, passes each obstruction on 4+ and any mount,",
            clear.and(shooting.rider_chance()),
            shooting.wound_roll(),
        ),
    };
    let [hit, clear, wound, all] =
        [hit, clear, wound.chance(), hit.and(clear).and(wound.chance())].map(format::percent);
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
