//! The Battle page.

mod advantage;
mod fight;
mod roster;
mod rules;
mod teams;
mod units;

use leptos::prelude::*;

use self::{advantage::Advantage, fight::FullFight, roster::Roster, teams::Teams};
use crate::components::{ModeView, PageFrame};

#[component]
pub fn BattlePage() -> impl IntoView {
    view! {
        <PageFrame page=&wartable_battle::PAGE>
            <ModeView mode=&wartable_battle::advantage::MODE><Advantage /></ModeView>
            <ModeView mode=&wartable_battle::fight::MODE><FullFight /></ModeView>
            <ModeView mode=&wartable_battle::roster::MODE><Roster /></ModeView>
            <ModeView mode=&wartable_battle::teams::MODE><Teams /></ModeView>
        </PageFrame>
    }
}
