//! The integer program for one set of targets.

use super::{
    linear::Linear,
    problem::{Allocation, Problem},
};

/// A variable of the program: the units of a stock that go from its best day to another.
#[derive(Clone, Copy)]
struct Move {
    stock: usize,
    from: usize,
    to: usize,
}

pub(super) struct Program {
    moves: Vec<Move>,
    /// First that each move is not negative, in their order; then the stocks and the targets.
    pub(super) constraints: Vec<Linear>,
    /// The most that each move can be.
    pub(super) upper_bounds: Vec<f64>,
    /// The points lost by the moves, in multiples of `loss_unit`.
    pub(super) loss: Linear,
    pub(super) loss_unit: i128,
}

impl Program {
    /// The program that meets the target of every day in `days`.
    pub(super) fn new(problem: &Problem, days: &[usize]) -> Self {
        let stocks = &problem.stocks;
        let mut moves = Vec::new();
        for (index, stock) in stocks.iter().enumerate() {
            let from = stock.best_day();
            let others = days.iter().filter(|&&day| day != from && stock.worth[day] > 0);
            moves.extend(others.map(|&to| Move { stock: index, from, to }));
        }

        let not_negative = (0..moves.len()).map(Linear::variable);
        let units_left = stocks.iter().enumerate().map(|(index, stock)| {
            Linear::new(moves.iter().map(|it| -i64::from(it.stock == index)), stock.units.into())
        });
        let constraints = not_negative
            .chain(units_left.filter(|left| !left.is_constant()))
            .chain(days.iter().map(|&day| surplus(problem, &moves, day)))
            .collect();

        let cost = |it: &Move| stocks[it.stock].worth[it.from] - stocks[it.stock].worth[it.to];
        let mut loss = Linear::new(moves.iter().map(cost), 0);
        let loss_unit = loss.divide_by_common_factor().into();
        let upper_bounds = moves.iter().map(|it| stocks[it.stock].units as f64).collect();
        Self { moves, constraints, upper_bounds, loss, loss_unit }
    }

    pub(super) fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// Where everything is after each move has taken so many units.
    pub(super) fn allocation(&self, problem: &Problem, moved: &[i64]) -> Allocation {
        let mut allocation = problem.allocation_without_targets();
        for (&Move { stock, from, to }, units) in self.moves.iter().zip(moved) {
            allocation[stock][from] -= units;
            allocation[stock][to] += units;
        }
        allocation
    }
}

/// A function that is negative when a day is short of its target.
fn surplus(problem: &Problem, moves: &[Move], day: usize) -> Linear {
    let already_there = problem.stocks.iter().filter(|stock| stock.best_day() == day);
    let points: i128 = already_there.map(|stock| stock.points_on(day)).sum();
    let gain = |it: &Move| {
        problem.stocks[it.stock].worth[day] * (i64::from(it.to == day) - i64::from(it.from == day))
    };
    let mut surplus =
        Linear::new(moves.iter().map(gain), points - problem.targets[day].unwrap_or(0));
    surplus.divide_by_common_factor();
    surplus
}
