//! Any job, and the output of any job, as one type each.

use serde::{Deserialize, Serialize};

use super::{
    battle_jobs::{
        BalanceStat, EndEach, FightMatchup, FightTeams, PlayRoster, RatePicks, ScaleTeams,
        StepEachStat, StrikeOnce,
    },
    jobs::{Job, MatchArmies, PlanSeason, ResolveFight, SolveContest, WeighAdvantages},
};

/// A job that [`Task`] lists.
pub(crate) trait Listed: Job + Into<Task> {
    /// `None` if the finding is of another kind of job.
    fn output(finding: &Finding) -> Option<&Self::Output>;
}

macro_rules! tasks {
    ($($job:ident),+) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Task {
            $($job(Box<$job>)),+
        }

        /// What came of a [`Task`].
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Finding {
            $($job(Box<<$job as Job>::Output>)),+
        }

        impl Task {
            /// Calls `progress` now and then with the share that is done.
            pub fn run(&self, progress: &mut dyn FnMut(f64)) -> Finding {
                match self {
                    $(Self::$job(job) => Finding::$job(Box::new(job.run(progress)))),+
                }
            }
        }

        $(
            impl From<$job> for Task {
                fn from(job: $job) -> Self {
                    Self::$job(Box::new(job))
                }
            }

            impl Listed for $job {
                fn output(finding: &Finding) -> Option<&Self::Output> {
                    if let Finding::$job(output) = finding { Some(output) } else { None }
                }
            }
        )+
    };
}

tasks!(
    ResolveFight,
    SolveContest,
    WeighAdvantages,
    MatchArmies,
    FightMatchup,
    BalanceStat,
    StepEachStat,
    EndEach,
    StrikeOnce,
    PlayRoster,
    RatePicks,
    FightTeams,
    ScaleTeams,
    PlanSeason
);
