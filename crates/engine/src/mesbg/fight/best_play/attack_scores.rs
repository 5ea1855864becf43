//! The scores of the nodes at which a duel ends.
//!
//! A duel has dozens of ends, which differ only in the winner and the Might that is left. So they
//! are kept in tables by Might, and a duel looks up one table for each winner.

use rustc_hash::FxHashMap;

use super::{node::Node, position::Position};
use crate::{Side, Sides, mesbg::fight::force::Force};

pub(super) struct AttackScores {
    /// How many amounts each side's store of Might can have.
    stores: Sides<usize>,
    /// How many states each side's Might can have. Those with a free point come last.
    states: Sides<usize>,
    /// The first cell of each table, by the key of its node that has no Might.
    tables: FxHashMap<u64, usize>,
    pub(super) cells: Vec<Option<f64>>,
}

impl AttackScores {
    pub(super) fn new(forces: &Sides<Force>) -> Self {
        let stores = Sides::from_fn(|side| forces[side].might.count() + 1);
        let states =
            Sides::from_fn(|side| stores[side] * (1 + usize::from(forces[side].mighty_hero)));
        Self { stores, states, tables: FxHashMap::default(), cells: Vec::new() }
    }

    /// The first cell of the table that holds `node`.
    pub(super) fn table(&mut self, mut node: Node) -> usize {
        for side in Side::BOTH {
            node.at = node.at.spending(side, node.at.sides[side].might());
        }
        *self.tables.entry(node.key()).or_insert_with(|| {
            let start = self.cells.len();
            self.cells.resize(start + self.states.a * self.states.b, None);
            start
        })
    }

    /// Finds the place in a table of the position `at`, once each side has spent some Might.
    pub(super) fn places(&self, at: Position) -> impl Fn(Sides<usize>) -> usize + use<> {
        let might = Sides::from_fn(|side| at.sides[side].might());
        let unspent = Sides::from_fn(|side| {
            if at.sides[side].has_free_might {
                self.stores[side] + might[side] - 1
            } else {
                might[side]
            }
        });
        let columns = self.states.b;
        move |spent| {
            let row = if spent.a == 0 { unspent.a } else { might.a - spent.a };
            let column = if spent.b == 0 { unspent.b } else { might.b - spent.b };
            row * columns + column
        }
    }
}
