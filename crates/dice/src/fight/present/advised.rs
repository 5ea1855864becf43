//! The words that all parts of the advice share.

use wartable_engine::{
    Sides,
    mesbg::{BestPlay, Contest, Goal, Stakes},
};
use wartable_forms::{
    format,
    report::{Cell, Value},
};

/// A solved contest, with the names of its sides.
pub(super) struct Advised<'a> {
    pub(super) contest: &'a Contest,
    pub(super) play: &'a BestPlay,
    pub(super) names: &'a Sides<String>,
}

impl Advised<'_> {
    pub(super) fn own_name(&self) -> &str {
        &self.names[self.contest.side]
    }

    pub(super) fn enemy_name(&self) -> &str {
        &self.names[self.contest.side.other()]
    }

    pub(super) fn turns(&self) -> String {
        format::quantity(self.play.turns.count(), "turn", "turns")
    }

    pub(super) fn value(&self, stakes: Stakes) -> Cell {
        let text = match self.contest.goal {
            Goal::Kill => format::percent(stakes.kills),
            Goal::Survive => format::percent(!stakes.dies),
            Goal::Edge
                if stakes.value.abs() > 0.999_9
                    && !(stakes.kills.is_certain() || stakes.dies.is_certain()) =>
            {
                if stakes.value > 0.0 { ">+99.99%" } else { "<−99.99%" }.to_owned()
            }
            Goal::Edge => format!("{}%", format::change(stakes.value)),
        };
        Cell { value: Some(Value::Float(stakes.value)), ..Cell::text(text) }
    }

    pub(super) fn value_header(&self) -> &'static str {
        match self.contest.goal {
            Goal::Kill => "Kill",
            Goal::Survive => "Survive",
            Goal::Edge => "Trade",
        }
    }
}
