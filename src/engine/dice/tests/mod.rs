mod fight;
mod oracle;
mod other_rolls;
mod pool;

use proptest::prelude::*;

use super::Reroll;

fn any_reroll() -> impl Strategy<Value = Reroll> {
    prop::sample::select(&[Reroll::None, Reroll::Failed, Reroll::Ones][..])
}

/// The face that stands, given a first roll and the die that would replace it.
fn after_reroll(reroll: Reroll, first: i32, second: i32, passes: impl Fn(i32) -> bool) -> i32 {
    match reroll {
        Reroll::Failed if !passes(first) => second,
        Reroll::Ones if first == 1 => second,
        _ => first,
    }
}
