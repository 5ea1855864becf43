//! What a score was made from, in words.

use rust_decimal::Decimal;
use wartable_engine::whiteout::{LineScore, Row, StageScore};
use wartable_forms::{inputs::listed, prelude::*};

use super::{read::read, solve::solve};
use crate::{
    names::{amount_of, day_name},
    rates,
};

pub(super) fn lines(values: &Values) -> Vec<String> {
    let Ok(input) = read(values, &mut Remarks::default()) else { return Vec::new() };
    let day = |score: StageScore| {
        let done = score.lines.iter().filter(|line| !line.count.is_zero());
        listed(&day_name(score.standing.stage), done.map(amount_done))
    };
    let scores = solve(&input).into_scores().into_iter().flatten();
    let days = scores.filter(|score| score.standing.stage.season() == input.season).filter_map(day);
    days.chain(rates::in_words(&input.card.corrections, input.season)).collect()
}

fn amount_done(&LineScore { line, count, .. }: &LineScore) -> String {
    let amount = count.get() * Decimal::from(line.stage().event().batch_size(line.item()));
    match u64::try_from(amount).ok().filter(|_| amount.is_integer()) {
        Some(amount) => amount_of(line.item(), amount),
        None => format!(
            "{} × {}",
            format::count(count.get()),
            line.row().map_or("promotion", Row::action)
        ),
    }
}
