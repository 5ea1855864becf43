//! "What should I do?": each choice open to a side, with what it changes.

use wartable_engine::{
    Side,
    mesbg::{Advice, Choice, Force, Group, HeroicAction, Stakes, Tactic, Weapon},
    probability::Chance,
};

use super::fields::{
    ADVISED, BANNER, FIGHT, HELPER_COUNT, HEROIC, MIGHT, SIDE_NAMES, TRAPPED, WEAPON, scope,
};
use crate::{
    action::Edit,
    field::Choice as _,
    modes::{dice::fields::STRENGTH, sides::SCOPES},
    report::{Block, Cell, Report, SectionId, Table, TableShape, Tone},
};

const RANKING: &str = "Ranked by the chance to kill, less the chance to lose a model. Rows with + \
    are things that you would have to bring.";

pub(super) fn show(report: &mut Report, side: Side, advice: &Advice) {
    let caption = format!("Choices for {}: change in percentage points", SIDE_NAMES[side]);
    let headers = ["Tap to apply", "Win", "Kill", "Death"];
    let mut table = Table::new(&caption, TableShape::Labelled, &headers).headed_in_file(&[
        "Choice",
        "Win (chance or its change; 1 = 100%)",
        "Kill",
        "Death",
    ]);
    for Choice { tactic, fight, stakes, .. } in &advice.choices {
        let Some(tactic) = *tactic else {
            let chances = [stakes.wins, stakes.kills, stakes.dies].map(Cell::chance);
            table.add_row(Cell::text("As it stands").toned(Tone::Marked), chances);
            continue;
        };
        if let Some((label, edit)) = describe(tactic, side, &fight.sides[side]) {
            let edit = edit.saying(format!("Applied: {label}."));
            table.add_row(Cell::button(label, edit), changes(advice.as_it_stands, *stakes));
        }
    }
    let blocks = [Block::control(&ADVISED), table.into(), Block::text(RANKING)];
    report.add(SectionId::Advice, "What should I do?", blocks);
}

fn changes(before: Stakes, after: Stakes) -> [Cell; 3] {
    let change = |chance: fn(Stakes) -> Chance| chance(after).value() - chance(before).value();
    let [win, kill, death] = [change(|it| it.wins), change(|it| it.kills), change(|it| it.dies)];
    [Cell::change(win, win), Cell::change(kill, kill), Cell::change(death, -death)]
}

/// A tactic's label, and the edit that turns the form's side into `changed`.
fn describe(tactic: Tactic, side: Side, changed: &Force) -> Option<(String, Edit)> {
    let (lead, mut edit) = (SCOPES[side], Edit::default());
    let label = match tactic {
        Tactic::Call(action) => {
            edit.set(&HEROIC.within(lead), action.link_value());
            match action {
                HeroicAction::None => "Keep Might for the dice".to_owned(),
                _ => format!("Heroic {}", action.label()),
            }
        }
        Tactic::Wield(weapon) => {
            for group in changed.groups() {
                let wielded: Weapon = changed.model(group).weapon;
                edit.set(&WEAPON.within(&scope(side, group)), wielded.link_value());
            }
            weapon.label().to_owned()
        }
        Tactic::MoreMight => {
            edit.set(&MIGHT.within(lead), changed.might.to_string());
            "+ 1 Might".to_owned()
        }
        Tactic::Banner => {
            edit.set(&BANNER.within(lead), "1");
            "+ Banner".to_owned()
        }
        Tactic::Trap => {
            edit.set(&TRAPPED.within(SCOPES[side.other()]), "1");
            "+ Trap them".to_owned()
        }
        Tactic::Spear(slot) => {
            let (spears, scope) =
                (changed.helpers[slot.count()], scope(side, Group::Helpers(slot)));
            // An unused group may still hold an earlier helper's rules.
            edit.clear(&scope);
            edit.set(&HELPER_COUNT.within(&scope), spears.count.to_string());
            edit.set(&FIGHT.within(&scope), spears.model.fight.to_string());
            edit.set(&STRENGTH.within(&scope), spears.model.strength.to_string());
            format!("+ Spear (F{}, S{})", spears.model.fight, spears.model.strength)
        }
        _ => return None,
    };
    Some((label, edit))
}
