//! Chances over the whole numbers from zero up.

use std::iter;

use serde::{Deserialize, Serialize};

use super::Chance;

/// How likely each count is. A weight is zero only when its count cannot occur.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Distribution {
    /// The count that `weights[0]` is for.
    least: usize,
    weights: Vec<f64>,
}

impl Distribution {
    pub(crate) fn certain(count: usize) -> Self {
        Self { least: count, weights: vec![1.0] }
    }

    /// The distribution with these weights for the counts from 0 up.
    pub(crate) fn from_weights(weights: Vec<f64>) -> Self {
        Self { least: 0, weights }
    }

    /// Successes in independent `trials`, in time linear in their number.
    pub(crate) fn binomial(trials: usize, success: Chance) -> Self {
        let mut weights = vec![0.0; trials + 1];
        // Stepping outward from the likeliest count keeps every weight at or below 1.
        let peak = (((trials + 1) as f64 * success.value()) as usize).min(trials);
        weights[peak] = 1.0;
        if !success.is_possible() || success.is_certain() {
            return Self { least: 0, weights };
        }
        let odds = success.value() / (!success).value();
        let growth = |count: usize| odds * (trials - count) as f64 / (count + 1) as f64;
        for count in peak..trials {
            weights[count + 1] = weights[count] * growth(count);
        }
        for count in (0..peak).rev() {
            weights[count] = weights[count + 1] / growth(count);
        }
        let total: f64 = weights.iter().sum();
        for weight in &mut weights {
            // An underflow must not make a possible count look impossible.
            *weight = (*weight / total).max(f64::MIN_POSITIVE);
        }
        Self { least: 0, weights }
    }

    /// The weights of `len` counts from `first` up, for which it makes room.
    fn weights_mut(&mut self, first: usize, len: usize) -> &mut [f64] {
        if self.weights.is_empty() {
            self.least = first;
        } else if first < self.least {
            self.weights.splice(..0, iter::repeat_n(0.0, self.least - first));
            self.least = first;
        }
        let start = first - self.least;
        if self.weights.len() < start + len {
            self.weights.resize(start + len, 0.0);
        }
        &mut self.weights[start..start + len]
    }

    pub(crate) fn add(&mut self, count: usize, weight: f64) {
        self.weights_mut(count, 1)[0] += weight;
    }

    /// Mixes in `other`, which applies with the chance `weight`.
    pub(crate) fn mix(&mut self, other: &Self, weight: f64) {
        self.mix_raised(other, 0, weight);
    }

    /// Like [`Self::mix`], with every count of `other` raised by `raise`.
    pub(crate) fn mix_raised(&mut self, other: &Self, raise: usize, weight: f64) {
        let sums = self.weights_mut(other.least + raise, other.weights.len());
        for (sum, chance) in iter::zip(sums, &other.weights) {
            *sum += chance * weight;
        }
    }

    /// Each count that can occur, with its weight.
    pub fn outcomes(&self) -> impl Iterator<Item = (usize, f64)> {
        let weights = (self.least..).zip(self.weights.iter().copied());
        weights.filter(|&(_, weight)| weight > 0.0)
    }

    /// The distribution of `change(count)`.
    pub(crate) fn map(&self, change: impl Fn(usize) -> usize) -> Self {
        let mut mapped = Self::default();
        for (count, weight) in self.outcomes() {
            mapped.add(change(count), weight);
        }
        mapped
    }

    /// The distribution after one more step, which takes each count to `steps[count]`.
    pub(crate) fn then(&self, steps: &[Self]) -> Self {
        let mut after = Self::default();
        for (count, weight) in self.outcomes() {
            after.mix(&steps[count], weight);
        }
        after
    }

    /// The sum of this count and an independent one, with all above `cap` counted as `cap`.
    pub(crate) fn plus(&self, other: &Self, cap: usize) -> Self {
        let mut sum = Self::default();
        for (count, weight) in self.outcomes() {
            sum.mix_raised(other, count, weight);
        }
        if sum.highest() > cap { sum.map(|count| count.min(cap)) } else { sum }
    }

    /// The highest count that can occur.
    #[must_use]
    pub fn highest(&self) -> usize {
        self.outcomes().last().map_or(0, |(count, _)| count)
    }

    /// The average count.
    #[must_use]
    pub fn mean(&self) -> f64 {
        let terms = self.outcomes().map(|(count, weight)| count as f64 * weight);
        terms.sum()
    }

    /// The chance of this count.
    #[must_use]
    pub fn exactly(&self, count: usize) -> Chance {
        self.between(count, count)
    }

    /// The chance of this count or a higher one.
    #[must_use]
    pub fn at_least(&self, count: usize) -> Chance {
        self.between(count, usize::MAX)
    }

    /// The chance of a count from `low` to `high`, both included.
    #[must_use]
    pub fn between(&self, low: usize, high: usize) -> Chance {
        let (mut inside, mut outside) = (0.0, 0.0);
        for (count, weight) in self.outcomes() {
            if (low..=high).contains(&count) {
                inside += weight;
            } else {
                outside += weight;
            }
        }
        Chance::odds(inside, outside)
    }

    /// [`Self::exactly`] and [`Self::at_least`] for every count from 0 up, without end, and in
    /// constant time for each.
    pub fn by_count(&self) -> impl Iterator<Item = CountChances> {
        let mut tails = vec![0.0; self.weights.len() + 1];
        for (index, weight) in self.weights.iter().enumerate().rev() {
            tails[index] = tails[index + 1] + weight;
        }
        let mut below = 0.0;
        (0..).map(move |count: usize| {
            let index = count.checked_sub(self.least);
            let weight = index.and_then(|index| self.weights.get(index)).copied().unwrap_or(0.0);
            let from =
                |count: usize| tails.get(count.saturating_sub(self.least)).copied().unwrap_or(0.0);
            let chances = CountChances {
                exactly: Chance::odds(weight, below + from(count + 1)),
                at_least: Chance::odds(from(count), below),
            };
            below += weight;
            chances
        })
    }
}

/// The chances of one count in a [`Distribution`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CountChances {
    /// Of just this count.
    pub exactly: Chance,
    /// Of this count or a higher one.
    pub at_least: Chance,
}
