//! Works out strikes, and remembers the work that later ones can share.

use std::{collections::HashMap, rc::Rc};

use super::{
    one_victim, several_victims,
    strikes::{Strikes, Wounding},
    tree::WoundTree,
};
use crate::{mesbg::wound::WoundRoll, progress::Progress};

#[derive(Default)]
pub(in crate::mesbg::fight) struct WoundSolver {
    solved: HashMap<Strikes, Wounding>,
    /// By roll, dice and Might.
    trees: HashMap<(WoundRoll, usize, usize), Rc<WoundTree>>,
}

impl WoundSolver {
    pub(in crate::mesbg::fight) fn solve(
        &mut self,
        strikes: Strikes,
        progress: &mut Progress,
    ) -> &Wounding {
        self.solved.entry(strikes).or_insert_with_key(|strikes| {
            let roll = strikes.lead.roll;
            let mut tree = |dice, might| {
                let grow = || Rc::new(WoundTree::new(roll, dice, might));
                Rc::clone(self.trees.entry((roll, dice, might)).or_insert_with(grow))
            };
            if strikes.victims.count == 1 {
                one_victim::strike(strikes, &tree(strikes.lead_dice(), strikes.might), progress)
            } else {
                let trees: Vec<_> =
                    (0..=strikes.might).map(|might| tree(strikes.dice_per_strike, might)).collect();
                several_victims::strike(strikes, &trees, progress)
            }
        })
    }
}
