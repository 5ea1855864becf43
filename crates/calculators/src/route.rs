//! The pages, and the address of each of their modes.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Page {
    Dice,
    Battle,
    HallOfChief,
}

impl Page {
    pub fn title(self) -> &'static str {
        match self {
            Self::Dice => "Dice",
            Self::Battle => "Battle",
            Self::HallOfChief => "Hall of Chief",
        }
    }

    pub fn purpose(self) -> &'static str {
        match self {
            Self::Dice => "Middle-earth Strategy Battle Game odds",
            Self::Battle => "Who has the advantage, and who wins",
            Self::HallOfChief => "Event points and planning for Whiteout Survival",
        }
    }

    /// The mode that the page opens on.
    pub fn first_route(self) -> Route {
        match self {
            Self::Dice => Route::Pool,
            Self::Battle => Route::Advantage,
            Self::HallOfChief => Route::Score,
        }
    }

    pub fn routes(self) -> impl Iterator<Item = Route> {
        Route::all().filter(move |route| route.page() == self)
    }
}

/// Names a mode. As text, it is what follows `#/` in a link.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Route {
    #[default]
    #[strum(serialize = "dice")]
    Pool,
    #[strum(serialize = "dice/fight")]
    Fight,
    #[strum(serialize = "dice/armies")]
    Armies,
    #[strum(serialize = "dice/shoot")]
    Shoot,
    #[strum(serialize = "dice/courage")]
    Courage,
    #[strum(serialize = "dice/magic")]
    Magic,
    #[strum(serialize = "battle")]
    Advantage,
    #[strum(serialize = "battle/fight")]
    FullFight,
    #[strum(serialize = "battle/roster")]
    Roster,
    #[strum(serialize = "battle/teams")]
    Teams,
    #[strum(serialize = "hall-of-chief")]
    Score,
    #[strum(serialize = "hall-of-chief/plan")]
    Plan,
    #[strum(serialize = "hall-of-chief/guide")]
    Guide,
}

impl Route {
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub fn path(self) -> &'static str {
        self.into()
    }

    /// The link that shows whatever the visitor last had here.
    pub fn bare_link(self) -> String {
        format!("#/{}", self.path())
    }

    pub fn page(self) -> Page {
        match self {
            Self::Pool | Self::Fight | Self::Armies | Self::Shoot | Self::Courage | Self::Magic => {
                Page::Dice
            }
            Self::Advantage | Self::FullFight | Self::Roster | Self::Teams => Page::Battle,
            Self::Score | Self::Plan | Self::Guide => Page::HallOfChief,
        }
    }

    pub fn tab_label(self) -> &'static str {
        match self {
            Self::Pool => "Pool",
            Self::Fight => "Fight",
            Self::Armies => "Armies",
            Self::Shoot => "Shoot",
            Self::Courage => "Courage",
            Self::Magic => "Magic",
            Self::Advantage => "Advantage",
            Self::FullFight => "Full fight",
            Self::Roster => "Roster",
            Self::Teams => "Teams",
            Self::Score => "Score",
            Self::Plan => "Plan",
            Self::Guide => "Guide",
        }
    }

    pub fn title(self) -> String {
        format!("{}: {}", self.page().title(), self.tab_label())
    }
}
