mod armies;
mod catalogue;
mod dice_advice;
mod forbidden;
mod picker;
mod qualifications;

use wartable_forms::{
    Setup, Site,
    number::DecimalMark,
    testing::{self, answer, buttons, text_of},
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
