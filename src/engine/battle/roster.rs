//! Every unit against every other.

use super::{Bout, Fighter, Matchup, Rules};
use crate::engine::{Chance, Pace, Side, Sides, rank_by};

/// A lead smaller than this is rounding, and the pair is even.
const EVEN: f64 = 1e-9;

#[derive(Debug)]
pub(crate) struct Tournament {
    /// `wins[i][j]`: unit i beats unit j. The diagonal is the mirror match.
    pub(crate) wins: Vec<Vec<Chance>>,
}

impl Tournament {
    /// `None` if that would be too much work.
    pub(crate) async fn play(units: &[Fighter], rules: Rules, pace: &Pace) -> Option<Self> {
        let count = units.len();
        let bout = |a: usize, b: usize| {
            let fighters = Sides { a: units[a].clone(), b: units[b].clone() };
            Matchup { fighters, rules }.prepare()
        };
        // Each unit's fight with its neighbour stands for its share of all fights.
        let mut expected = 0;
        for unit in 0..count {
            let sample = bout(unit, (unit + 1) % count);
            expected += (sample.work() + sample.preparation() as u64) * (count as u64 + 1) / 2;
            if expected > Bout::MOST_WORK {
                return None;
            }
            pace.spend(sample.preparation()).await;
        }

        let mut wins = vec![vec![Chance::NEVER; count]; count];
        let mut allowance = 2 * Bout::MOST_WORK;
        for (index, (a, b)) in (0..count).flat_map(|a| (a..count).map(move |b| (a, b))).enumerate()
        {
            pace.begin_part(index, count * (count + 1) / 2);
            let bout = bout(a, b);
            // The estimate may have missed a few costly pairs.
            allowance = allowance.checked_sub(bout.work())?;
            let end = bout.fight(pace).await.end;
            (wins[b][a], wins[a][b]) = (end.wins(Side::B), end.wins(Side::A));
        }
        Some(Self { wins })
    }

    fn others(&self, unit: usize) -> impl Iterator<Item = usize> {
        (0..self.wins.len()).filter(move |&other| other != unit)
    }

    /// Against the other units.
    pub(crate) fn mean_wins(&self, unit: usize) -> Chance {
        let (mut yes, mut no) = (0.0, 0.0);
        for other in self.others(unit) {
            yes += self.wins[unit][other].value();
            no += (!self.wins[unit][other]).value();
        }
        Chance::odds(yes, no)
    }

    /// Best first.
    pub(crate) fn ranking(&self) -> Vec<usize> {
        rank_by(self.wins.len(), &|unit| self.mean_wins(unit).value())
    }

    /// How much likelier `unit` is to win than `other`.
    fn lead(&self, unit: usize, other: usize) -> f64 {
        self.wins[unit][other].value() - self.wins[other][unit].value()
    }

    /// How many others a unit is favoured against, and how many are favoured against it.
    pub(crate) fn record(&self, unit: usize) -> (usize, usize) {
        let count = |sign: f64| {
            self.others(unit).filter(|&other| sign * self.lead(unit, other) > EVEN).count()
        };
        (count(1.0), count(-1.0))
    }

    /// How many triples there are in which each beats the next, and the `most` clearest of them.
    pub(crate) fn cycles(&self, most: usize) -> (usize, Vec<[usize; 3]>) {
        let count = self.wins.len();
        let (mut found, mut clearest) = (0, Vec::<(f64, [usize; 3])>::new());
        for first in 0..count {
            for second in (first + 1..count).filter(|&second| self.lead(first, second) > EVEN) {
                for third in first + 1..count {
                    let weakest = self
                        .lead(first, second)
                        .min(self.lead(second, third))
                        .min(self.lead(third, first));
                    if weakest > EVEN {
                        found += 1;
                        let place = clearest.partition_point(|&(other, _)| other >= weakest);
                        clearest.insert(place, (weakest, [first, second, third]));
                        clearest.truncate(most);
                    }
                }
            }
        }
        (found, clearest.into_iter().map(|(_, cycle)| cycle).collect())
    }
}
