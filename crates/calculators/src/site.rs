//! The one place that lists the games.

use wartable_forms::Site;

pub static SITE: Site =
    Site(&[&wartable_dice::PAGE, &wartable_battle::PAGE, &wartable_whiteout::PAGE]);
