//! "What should I do?": each choice open to a side, ranked by what it changes.

use super::{
    NAMES,
    form::{BANDS, BANNER, FIGHT, HELPERS, HEROIC, MIGHT, TRAPPED, WEAPON, link_value},
};
use crate::{
    engine::{
        Side, Sides,
        dice::{Fight, Heroic, Prospects, Tactic, Weapon, Workings, tactics},
        rank_by,
    },
    text::{
        Edit,
        calculation::Job,
        dice::fields::STRENGTH,
        form::{Field, Kind, SCOPES, Values},
        report::{Block, Cell, Place, Shape, Table, Tone},
    },
};

const SIDES: Kind = Kind::Segments(&[(SCOPES.a, NAMES.a), (SCOPES.b, NAMES.b)]);
pub(super) static ADVISED: Field = Field::new("advise", "I am", SIDES).default(SCOPES.a);

/// The chances to win the duel, to slay a model and to lose one.
type Stakes = [f64; 3];

fn stakes(prospects: &Sides<Prospects>, side: Side) -> Stakes {
    let (own, other) = (&prospects[side], &prospects[side.other()]);
    [own.wins.value(), own.kills().value(), other.kills().value()]
}

pub(super) async fn advise(
    job: &Job,
    fight: &Fight,
    prospects: &Sides<Prospects>,
    workings: &mut Workings,
) {
    let values = job.values();
    let side = Side::BOTH[values.chosen_index(ADVISED.key).unwrap_or(0)];
    let [wins, kills, deaths] = stakes(prospects, side);
    let (own, other) = (&prospects[side], &prospects[side.other()]);
    let mut rows = vec![vec![
        Cell::text("As it stands").toned(Tone::Marked),
        Cell::chance(own.wins),
        Cell::chance(own.kills()),
        Cell::chance(other.kills()),
    ]];
    let mut gains = vec![0.0];

    let tactics = tactics(fight, side);
    for (index, (tactic, changed)) in tactics.iter().enumerate() {
        job.pace.begin_part(index, tactics.len());
        let [then_wins, then_kills, then_deaths] =
            stakes(&changed.resolve(workings, &job.pace).await, side);
        let (win, kill, death) = (then_wins - wins, then_kills - kills, then_deaths - deaths);
        // The chance to win only breaks ties.
        gains.push(kill - death + win * 1e-6);
        let label = label(*tactic, changed, side);
        let apply = edit(&values, *tactic, changed, side, &format!("Applied: {label}."));
        rows.push(vec![
            Cell::button(&label, apply.into()),
            Cell::change(win, win),
            Cell::change(kill, kill),
            Cell::change(death, -death),
        ]);
    }

    let caption = format!("Choices for {}: change in percentage points", NAMES[side]);
    let mut table =
        Table::new(&caption, Shape::Labelled, &["Tap to apply", "Win", "Kill", "Death"]);
    let order = rank_by(rows.len(), &|index| gains[index]);
    table.rows = order.into_iter().map(|index| std::mem::take(&mut rows[index])).collect();
    let ranking = Block::text(
        "Ranked by the chance to kill, less the chance to lose a model. Rows with + are things that you would have to bring.",
    );
    job.report().add_at(
        Place::Lead,
        "advice",
        "What should I do?",
        vec![Block::Field(&ADVISED), table.into(), ranking],
    );
}

fn label(tactic: Tactic, changed: &Fight, side: Side) -> String {
    let fixed = match tactic {
        Tactic::Call(Heroic::None) => "Keep Might for the dice",
        Tactic::Call(Heroic::Strike) => "Heroic Strike",
        Tactic::Call(Heroic::Defence) => "Heroic Defence",
        Tactic::Call(Heroic::Strength) => "Heroic Strength",
        Tactic::Wield(Weapon::Hand) => "One-handed",
        Tactic::Wield(Weapon::TwoHanded) => "Two-handed",
        Tactic::Wield(Weapon::Shielding) => "Shielding",
        Tactic::MoreMight => "+ 1 Might",
        Tactic::Banner => "+ Banner",
        Tactic::Trap => "+ Trap them",
        Tactic::Spear(band) => {
            let spear = &changed.sides[side].bands[band];
            return format!("+ Spear (F{}, S{})", spear.fight, spear.strength);
        }
    };
    fixed.to_owned()
}

/// The edit that turns the form's fight into `changed`.
fn edit(values: &Values, tactic: Tactic, changed: &Fight, side: Side, message: &str) -> Edit {
    let force = &changed.sides[side];
    let mut edit = Edit::saying(message);
    if let Tactic::Spear(band) = tactic {
        // An unused group may still hold an earlier helper's rules.
        edit.clear_scope(values, BANDS[side][band]);
    }
    let mut set =
        |scope: &str, field: &Field, text: &str| edit.set(&format!("{scope}.{}", field.key), text);
    match tactic {
        Tactic::Call(heroic) => set(SCOPES[side], &HEROIC, link_value(heroic)),
        Tactic::Wield(_) => {
            for (band, scope) in
                force.bands.iter().zip(BANDS[side]).filter(|(band, _)| band.count > 0)
            {
                set(scope, &WEAPON, link_value(band.weapon));
            }
        }
        Tactic::MoreMight => set(SCOPES[side], &MIGHT, &force.might.to_string()),
        Tactic::Banner => set(SCOPES[side], &BANNER, "1"),
        Tactic::Trap => set(SCOPES[side.other()], &TRAPPED, "1"),
        Tactic::Spear(band) => {
            let spear = &force.bands[band];
            for (field, value) in
                [(&HELPERS, spear.count), (&FIGHT, spear.fight), (&STRENGTH, spear.strength)]
            {
                set(BANDS[side][band], field, &value.to_string());
            }
        }
    }
    edit
}
