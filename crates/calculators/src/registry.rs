//! The mode behind each route.

use crate::{
    mode::Mode,
    modes::{battle, dice, hall_of_chief},
    route::Route,
};

impl Route {
    pub fn mode(self) -> &'static Mode {
        match self {
            Self::Pool => &dice::pool::MODE,
            Self::Fight => &dice::fight::MODE,
            Self::Armies => &dice::armies::MODE,
            Self::Shoot => &dice::shoot::MODE,
            Self::Courage => &dice::courage::MODE,
            Self::Magic => &dice::magic::MODE,
            Self::Advantage => &battle::advantage::MODE,
            Self::FullFight => &battle::fight::MODE,
            Self::Roster => &battle::roster::MODE,
            Self::Teams => &battle::teams::MODE,
            Self::Score => &hall_of_chief::score::MODE,
            Self::Plan => &hall_of_chief::plan::MODE,
            Self::Guide => &hall_of_chief::guide::MODE,
        }
    }
}
