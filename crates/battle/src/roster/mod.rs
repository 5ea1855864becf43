//! Roster: every unit against every other.

pub mod export;
mod fields;
mod market;
mod matrix;
mod picks;
pub mod plain;
mod present;
mod prices;
mod ranking;
mod read;
mod solve;
mod versus;

use wartable_forms::prelude::*;

use crate::{
    routes,
    tasks::{PlayRoster, RatePicks, StrikeOnce},
    units::{self, edits},
};

pub use self::{
    export::OWN_SHEET,
    market::{Market, Priced},
    read::Input,
    solve::{Outcome, Picks, Played},
};

pub static MODE: Mode = Mode::new::<Roster>(routes::ROSTER, "Roster", EXAMPLES)
    .described_by(fields::inputs)
    .sharing(edits::is_shared)
    .with_figures(edits::holds_units)
    .emptied_by(edits::empty)
    .with_sheet(&units::HOOKS)
    .offering(export::DOWNLOADS)
    .after_link(edits::after_link)
    .after_edit(edits::after_edit);

const EXAMPLES: &[Example] = &[
    Example {
        label: "Four units",
        query: "u1.name=Knight&u1.health=70&u1.attack=14&u1.defense=8&u1.spread=3&u1.hit=85\
                &u2.name=Rogue&u2.health=90&u2.attack=10&u2.defense=1&u2.spread=2&u2.hit=85&u2.strikes=4\
                &u3.name=Ogre&u3.health=90&u3.attack=28&u3.defense=1&u3.spread=8&u3.hit=75\
                &u4.name=Militia&u4.attack=15&u4.defense=3&u4.spread=4&u4.hit=80",
    },
    Example {
        label: "A sheet with costs",
        query: "roster=unit,faction,max_hp,damage,armor,speed,cost\nPeasant,Realm,30,4-8,0,3,20\nSpearman,Realm,55,7-11,2,4,45\n\
                Archer,Realm,35,9-15,0,7,60\nKnight,Realm,90,10-16,5,5,110\nGoblin,Horde,25,5-9,0,6,25\nWolf,Horde,45,8-12,1,8,35\n\
                Orc,Horde,70,9-15,2,3,70\nTroll,Horde,140,12-22,3,1,95",
    },
];

pub struct Roster;

impl Calculator for Roster {
    const JOBS: &[JobKind] =
        &[JobKind::of::<PlayRoster>(), JobKind::of::<RatePicks>(), JobKind::of::<StrikeOnce>()];

    type Library = ();
    type Input<'a> = Input<'a>;
    type Outcome<'w> = Outcome<'w>;

    fn form() -> Form {
        fields::form()
    }

    fn read<'a>(values: &Values<'a>, (): &(), remarks: &mut Remarks) -> Result<Input<'a>, Invalid> {
        Input::read(values, remarks)
    }

    fn solve<'w>(input: &Input, work: &Work<'w>) -> Outcome<'w> {
        Outcome::solve(input, work)
    }

    fn present(input: &Input, outcome: &Outcome, report: &mut Report) {
        present::show(input, outcome, report);
    }
}
