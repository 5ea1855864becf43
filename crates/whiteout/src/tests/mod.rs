mod hall_of_chief;
mod names;
mod plan;
mod qualifications;

use wartable_forms::{
    Setup, Site,
    number::DecimalMark,
    testing::{self, answer, error_at, text_of},
};

static SITE: Site = Site(&[&crate::PAGE]);

#[track_caller]
fn open(link: &str) -> Setup {
    testing::open(SITE, link, DecimalMark::Point)
}

#[track_caller]
fn press(setup: &Setup, label: &str) -> Setup {
    testing::press(SITE, setup, label)
}
