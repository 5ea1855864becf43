//! How one fighter's chance to win follows one stat, and which value gives a wanted chance.

use rust_decimal::Decimal;

use super::{
    Bout, Matchup, Stat,
    assault::{Assault, Moment},
};
use crate::engine::{Chance, Pace, Side, Sides};

/// About how many values a chart shows.
const CHARTED: i64 = 50;
/// Chances closer than this count as equal.
const SAME: f64 = 1e-9;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Point {
    pub(crate) value: Decimal,
    pub(crate) wins: Chance,
}

#[derive(Debug)]
pub(crate) struct Balance {
    pub(crate) curve: Vec<Point>,
    /// Of the values that come equally close, the one nearest to the present value.
    pub(crate) closest: Point,
    /// Some values were left untried, because their fights would take too long.
    pub(crate) is_partial: bool,
}

/// Tries changes to one fighter.
pub(crate) struct Tuner<'a> {
    matchup: &'a Matchup,
    side: Side,
    pace: &'a Pace,
    /// Most stats change only one assault, so the latest of each is kept.
    latest: Sides<Option<(Assault, Vec<Moment>)>>,
}

impl<'a> Tuner<'a> {
    /// The most steps for each of the hundred or so fights in a sweep.
    pub(crate) const MOST_WORK: u64 = Bout::MOST_WORK / 20;

    pub(crate) fn new(matchup: &'a Matchup, side: Side, pace: &'a Pace) -> Self {
        Self { matchup, side, pace, latest: Sides::default() }
    }

    /// The chance to win with `stat` at `value`. `None` if that fight is too much work.
    async fn wins(&mut self, stat: Stat, value: Decimal) -> Option<Chance> {
        let mut matchup = self.matchup.clone();
        matchup.fighters[self.side][stat] = value;
        let bout = matchup.prepare();
        self.pace.spend(bout.preparation() + 200 * matchup.rules.rounds).await;
        if bout.work() > Self::MOST_WORK {
            return None;
        }
        for side in Side::BOTH {
            let assault = &bout.assaults[side];
            if self.latest[side].as_ref().is_none_or(|(latest, _)| latest != assault) {
                self.latest[side] = Some((assault.clone(), assault.moments(self.pace).await));
            }
        }
        let moments =
            Sides { a: &self.latest.a.as_ref()?.1[..], b: &self.latest.b.as_ref()?.1[..] };
        Some(bout.race(moments).end.wins(self.side))
    }

    fn dial(&self, stat: Stat) -> Dial {
        let value = self.matchup.fighters[self.side][stat].normalize();
        let decimals = value.scale().max(u32::from(stat == Stat::CritMultiplier));
        let (per_unit, (lowest, highest)) = (10_i64.pow(decimals), stat.limits());
        Dial {
            stat,
            decimals,
            now: value.mantissa() as i64 * 10_i64.pow(decimals - value.scale()),
            lowest: lowest * per_unit,
            highest: highest * per_unit,
            tried: Vec::new(),
        }
    }

    /// One step more of `stat`: 1, or 0.1 of a multiplier. `None` at its limit.
    pub(crate) async fn one_step_more(&mut self, stat: Stat) -> Option<Point> {
        let step = Decimal::new(1, u32::from(stat == Stat::CritMultiplier));
        let value = self.matchup.fighters[self.side][stat] + step;
        if value > stat.limits().1.into() {
            return None;
        }
        Some(Point { value, wins: self.wins(stat, value).await? })
    }

    /// `None` if even the present fight is too much work.
    pub(crate) async fn balance(&mut self, stat: Stat, wanted: f64) -> Option<Balance> {
        let mut dial = self.dial(stat);
        let now = dial.now;
        self.try_at(&mut dial, now).await?;
        let closest = match stat {
            Stat::Spread => self.scan(&mut dial, wanted).await,
            _ => self.bisect(&mut dial, wanted).await?,
        };
        let mut curve = Vec::new();
        for notch in dial.window(closest) {
            curve.extend(self.try_at(&mut dial, notch).await);
        }
        let closest = self.try_at(&mut dial, closest).await?;
        Some(Balance {
            curve,
            closest,
            is_partial: dial.tried.iter().any(|(_, wins)| wins.is_none()),
        })
    }

    async fn try_at(&mut self, dial: &mut Dial, notch: i64) -> Option<Point> {
        let value = Decimal::new(notch, dial.decimals).normalize();
        let known = dial.tried.iter().find(|&&(other, _)| other == notch).map(|&(_, wins)| wins);
        let wins = if let Some(wins) = known {
            wins
        } else {
            self.pace.begin_part(dial.tried.len(), 2 * CHARTED as usize);
            let wins = self.wins(dial.stat, value).await;
            dial.tried.push((notch, wins));
            wins
        };
        Some(Point { value, wins: wins? })
    }

    /// More of any stat but spread never lowers the chance to win, so its whole range can be halved.
    async fn bisect(&mut self, dial: &mut Dial, wanted: f64) -> Option<i64> {
        let gap = wanted - self.try_at(dial, dial.now).await?.wins.value();
        if gap.abs() <= SAME {
            return Some(dial.now);
        }
        let end = if gap > 0.0 { dial.highest } else { dial.lowest };
        let (short, past) = self.boundary(dial, end, wanted, gap.signum()).await;
        let short_wins = self.try_at(dial, short).await?.wins.value();
        if let Some(point) = self.try_at(dial, past).await
            && (point.wins.value() - wanted).abs() < (short_wins - wanted).abs() - SAME
        {
            return Some(past);
        }
        // The chance may have been level for a while before it jumped past, or ran out of range.
        if (short_wins - (wanted - gap)).abs() <= SAME {
            return Some(dial.now);
        }
        Some(self.boundary(dial, short, short_wins, gap.signum()).await.1)
    }

    /// Going from the present value to `end`: the last notch that falls short of `level`, and the
    /// next. Both are `end` if all fall short. `rising` is 1 or −1.
    async fn boundary(&mut self, dial: &mut Dial, end: i64, level: f64, rising: f64) -> (i64, i64) {
        let (mut short, mut past) = (dial.now, None::<i64>);
        loop {
            let next = match past {
                None if short == end => return (end, end),
                None if end > short => (2 * short - dial.now + 1).min(end),
                None => (2 * short - dial.now - 1).max(end),
                Some(past) if past.abs_diff(short) == 1 => return (short, past),
                Some(past) => short.midpoint(past),
            };
            match self.try_at(dial, next).await {
                Some(point) if (level - point.wins.value()) * rising > SAME => short = next,
                _ => past = Some(next),
            }
        }
    }

    /// Spread may help or harm, so its range is scanned, ever more finely around the best value.
    async fn scan(&mut self, dial: &mut Dial, wanted: f64) -> i64 {
        let attack = self.matchup.fighters[self.side].whole(Stat::Attack) as i64;
        dial.highest = dial.highest.min(attack.max(2 * dial.now).max(10));
        let (mut best, mut least_miss) = (dial.now, f64::INFINITY);
        let mut range = (dial.now, dial.now);
        for pass in 0.. {
            let stride = round_stride(range.1 - range.0);
            for notch in (range.0..=range.1).step_by(stride as usize) {
                let miss = self
                    .try_at(dial, notch)
                    .await
                    .map_or(f64::INFINITY, |point| (point.wins.value() - wanted).abs());
                let is_nearer = notch.abs_diff(dial.now) < best.abs_diff(dial.now);
                if miss < least_miss - SAME || (miss <= least_miss + SAME && is_nearer) {
                    (best, least_miss) = (notch, miss);
                }
            }
            range = match (pass, stride) {
                (0, _) => (dial.lowest, dial.highest),
                (_, 1) => break,
                _ => ((best - stride).max(dial.lowest), (best + stride).min(dial.highest)),
            };
        }
        best
    }
}

/// A stat's values, counted in notches of its last decimal.
struct Dial {
    stat: Stat,
    decimals: u32,
    now: i64,
    lowest: i64,
    highest: i64,
    tried: Vec<(i64, Option<Chance>)>,
}

impl Dial {
    /// Round values to chart: a short range whole, or else around the present and the closest.
    fn window(&self, closest: i64) -> impl Iterator<Item = i64> + use<> {
        let is_whole = matches!(
            self.stat,
            Stat::Spread | Stat::Hit | Stat::Crit | Stat::PoisonChance | Stat::Strikes
        );
        let margin = if is_whole {
            self.highest
        } else {
            (self.now - closest).abs().max(self.now / 2).max(5)
        };
        let low = (self.now.min(closest) - margin).max(self.lowest);
        let high = (self.now.max(closest) + margin).min(self.highest);
        let stride = round_stride(high - low);
        ((low + stride - 1) / stride * stride..=high).step_by(stride as usize)
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that covers `span` in a chart's worth of steps.
fn round_stride(span: i64) -> i64 {
    let strides = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    strides.into_iter().find(|stride| span / stride <= CHARTED + CHARTED / 5).unwrap_or(span)
}
