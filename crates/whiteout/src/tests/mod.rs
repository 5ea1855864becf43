mod hall_of_chief;
mod names;
mod plan;
mod qualifications;

use wartable_forms::{
    Calculators, Setup, Site,
    number::DecimalMark,
    testing::{self, text_of},
};

use self::helpers::{Calculate, answer, error_at, press};

static SITE: Site = Site(&[&crate::PAGE]);
static CALCULATORS: Calculators = Calculators(&[crate::CALCULATORS]);

wartable_forms::test_helpers!(super::SITE, super::CALCULATORS);

#[track_caller]
fn open(link: &str) -> Setup {
    testing::open(SITE, link, DecimalMark::Point)
}
