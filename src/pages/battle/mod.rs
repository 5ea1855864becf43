//! The Battle page.

mod files;
mod players;
mod roster;
mod rules;
mod teams;
mod units;

use super::listing::page;
use crate::state::PageParts;

pub static PAGE: PageParts = page! {
    wartable_battle::PAGE,
    extras: &[],
    battle: wartable_battle::advantage::CALCULATOR => players::Advantage,
    battle_fight: wartable_battle::fight::CALCULATOR => players::FullFight,
    battle_roster: wartable_battle::roster::CALCULATOR => roster::Roster,
    battle_teams: wartable_battle::teams::CALCULATOR => teams::Teams,
};
