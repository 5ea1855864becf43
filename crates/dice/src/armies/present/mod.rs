//! Words the comparison of two armies, as far as it is known.

mod comparison;
mod grid;
mod lines;
mod summary;
mod worth;

use wartable_engine::{Side, Sides};
use wartable_forms::report::{Block, Report};

use self::comparison::Comparison;
use super::{fields::list_field, read::Input, solve::Outcome};

pub(super) fn report(input: &Input, outcome: &Outcome, report: &mut Report) {
    let lists =
        Sides::from_fn(|side| input.armies[side].as_ref().zip(outcome.reviews[side].as_ref()));
    for side in Side::BOTH {
        if let Some((army, review)) = lists[side] {
            lines::show(side, army, review, input.has_catalogue, report);
        }
    }
    let (Some(a), Some(b), Some(edition)) = (lists.a, lists.b, input.edition) else { return };
    let (armies, reviews) = (Sides { a: a.0, b: b.0 }, Sides { a: a.1, b: b.1 });
    summary::show(armies, reviews, edition, report);
    report.explain([Block::text(METHOD), Block::list(ASSUMPTIONS)]);

    let Some(matchups) = &input.matchups else { return };
    match outcome.results {
        Some(Ok(results)) => {
            let comparison = Comparison { matchups, results, armies };
            summary::lead(&comparison, outcome.best_trade, reviews, report);
            if let Some(measure) = input.measure {
                grid::show_fights(&comparison, measure, report);
                worth::show(&comparison, report);
                grid::show_shooting(&comparison, report);
            }
        }
        Some(Err(violation)) => {
            let message = format!("A model in this list breaks a rule: {}.", violation.rule);
            report.remarks.refuse(&list_field(violation.side), &message);
        }
        None if armies.a.fighters.is_empty() || armies.b.fighters.is_empty() => {
            summary::lead_without_a_grid(armies, reviews, report);
        }
        None => {}
    }
}

const METHOD: &str = "Each cell is one turn of one model against one, worked out as in Fight. The points \
    traded are the share of the enemy’s Wounds taken times its points, less the same for your own model.";

const ASSUMPTIONS: &[&str] = &[
    "Nobody has support, is trapped or calls a heroic action, and only a bearer has a banner. Open a cell to add those.",
    "Heroes spend Fate, and Might wherever it helps unless you have them keep it. A Mighty Hero always has its free point.",
    "Strikes go at the rider. A monster rends where that does more wounds. A weapon that may be used in one hand \
     or two is used in one, unless its bearer is Burly and has no shield.",
    "A model’s worth is the points that it trades in a turn against an enemy model picked at random. It has paid \
     back when those add up to its cost.",
    "Shooters stand still, all shoot at one model, and have nothing in the way.",
    "An army is broken once it has lost more than half of its models. Mounts do not count as models.",
];
