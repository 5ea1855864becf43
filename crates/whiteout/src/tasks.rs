//! The long call that Plan makes.

use serde::{Deserialize, Serialize};
use wartable_engine::whiteout::Plan;
use wartable_forms::work::Job;

use crate::prelude::*;

#[derive(Serialize, Deserialize)]
pub struct PlanSeason(pub Goal);

impl Job for PlanSeason {
    type Output = Plan;

    fn run(&self, progress: &mut dyn FnMut(f64)) -> Self::Output {
        self.0.plan(progress)
    }
}
