//! The games, for programs that take all of them at once.

use wartable_forms::{Calculators, Site};

pub static SITE: Site =
    Site(&[&wartable_dice::PAGE, &wartable_battle::PAGE, &wartable_whiteout::PAGE]);

pub static CALCULATORS: Calculators = Calculators(&[
    wartable_dice::CALCULATORS,
    wartable_battle::CALCULATORS,
    wartable_whiteout::CALCULATORS,
]);
