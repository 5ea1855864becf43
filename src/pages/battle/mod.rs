//! The Battle page.

mod players;
mod roster;
mod rules;
mod teams;
mod units;

use crate::{components::*, prelude::*};

#[component]
pub fn BattlePage() -> impl IntoView {
    view! {
        <PageFrame page=&wartable_battle::PAGE>
            <ModeView mode=&wartable_battle::advantage::MODE><players::Advantage /></ModeView>
            <ModeView mode=&wartable_battle::fight::MODE><players::FullFight /></ModeView>
            <ModeView mode=&wartable_battle::roster::MODE><roster::Roster /></ModeView>
            <ModeView mode=&wartable_battle::teams::MODE><teams::Teams /></ModeView>
        </PageFrame>
    }
}
