//! The Hall of Chief page.

mod backpack;
mod event;
mod guide;
mod guide_picture;
mod plan;
mod score;

use crate::{components::*, prelude::*};

#[component]
pub fn HallOfChiefPage() -> impl IntoView {
    view! {
        <PageFrame page=&wartable_whiteout::PAGE>
            <ModeView mode=&wartable_whiteout::score::MODE><score::Score /></ModeView>
            <ModeView mode=&wartable_whiteout::plan::MODE><plan::Plan /></ModeView>
            <ModeView mode=&wartable_whiteout::guide::MODE><guide::Guide /></ModeView>
        </PageFrame>
    }
}
