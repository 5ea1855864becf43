//! The results of long work that are at hand.

use std::mem::discriminant;

use super::task::{Finding, Listed, Task};
use crate::field::Invalid;

/// Why a mode stopped short of a whole report.
pub(crate) enum Halt {
    Invalid,
    Waiting(Task),
}

impl From<Invalid> for Halt {
    fn from(Invalid: Invalid) -> Self {
        Self::Invalid
    }
}

/// Holds the latest task of each kind, with what came of it.
#[derive(Default)]
pub struct Findings(Vec<(Task, Finding)>);

impl Findings {
    pub fn insert(&mut self, task: Task, finding: Finding) {
        self.0.retain(|(older, _)| discriminant(older) != discriminant(&task));
        self.0.push((task, finding));
    }

    /// The job's output, or else the halt that asks for it.
    pub(crate) fn of<J: Listed>(&self, job: J) -> Result<&J::Output, Halt> {
        let task = job.into();
        let found = self.0.iter().find(|(done, _)| *done == task);
        found.and_then(|(_, finding)| J::output(finding)).ok_or(Halt::Waiting(task))
    }
}
