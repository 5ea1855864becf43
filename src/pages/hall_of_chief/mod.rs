//! The Hall of Chief page.

mod backpack;
mod calendar;
mod clock;
mod event;
mod guide;
mod guide_picture;
mod jobs;
mod plan;
mod score;
mod score_folds;

use super::listing::page;
use crate::state::PageParts;

pub static PAGE: PageParts = page! {
    wartable_whiteout::PAGE,
    extras: &[score::ACCOUNT, score::FILES, calendar::CALENDAR],
    hall_of_chief: wartable_whiteout::score::CALCULATOR => score::Score where clock::library,
    hall_of_chief_plan: wartable_whiteout::plan::CALCULATOR => plan::Plan where clock::library,
    hall_of_chief_guide: wartable_whiteout::guide::CALCULATOR => guide::Guide where clock::library,
};
