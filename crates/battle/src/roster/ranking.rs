//! The units from the strongest down.

use wartable_engine::{Side, battle::Standing, probability::Chance};
use wartable_forms::{
    field::{Field, FieldSpec, Kind, Values},
    fields, format,
    report::{Block, Cell, Report, Table, TableShape},
};

use super::Played;
use crate::{sections, units::Pages};

const PAGE: Field<String> = Field::of_kind("rank-page", "Ranks", Kind::Pick);
const PAGES: Pages = Pages { field: &PAGE, size: 64 };

pub(super) fn controls() -> [FieldSpec; 1] {
    fields![PAGE]
}

impl Played<'_> {
    pub(super) fn show_ranking(&self, values: &Values, report: &mut Report) {
        let ranking: Vec<(usize, &Standing)> = (1..).zip(self.tournament.ranking()).collect();
        self.lead(report);

        let caption = "On average against the others: a draw counts as half a win";
        let mut table =
            Table::new(caption, TableShape::Labelled, &["Unit", "Wins", "Draws", "Loses"]);
        let name = |standing: &Standing| format!("{}.mean", self.number(standing.unit));
        let page = PAGES.page(values, &ranking);
        let others = ranking.iter().filter(|(rank, _)| page.iter().all(|(shown, _)| shown != rank));
        let mut unseen: Vec<_> = others.map(|(_, it)| (name(it), it.mean_wins().value())).collect();
        for &(rank, standing) in page {
            let (entrant, chances) = (standing.unit, standing.mean.chances);
            let mut wins = Cell::chance(standing.mean_wins()).named(name(standing));
            wins.unseen = std::mem::take(&mut unseen);
            let record = format!("Beats {}, loses to {}.", standing.beats, standing.loses_to);
            let counter =
                standing.counter.map(|other| format!("Best counter: {}.", self.name(other)));
            table.add_row(
                Cell::text(format!("{rank}. {}", self.name(entrant)))
                    .detailed(Some(format::paragraph([Some(record), counter]))),
                [wins, Cell::chance(chances.draw()), Cell::chance(chances.wins(Side::B))],
            );
        }
        let paging = PAGES.offer(report, ranking.len()).then(|| Block::controls(&controls()));
        report.add(
            sections::RANKING,
            "Ranking",
            paging.into_iter().chain([table.into()]).collect::<Vec<_>>(),
        );
    }

    fn lead(&self, report: &mut Report) {
        let ranking = self.tournament.ranking();
        let [best, .., worst] = ranking else { return };
        let draws = Chance::odds(
            ranking.iter().map(|it| it.mean.chances.draw().value()).sum(),
            ranking.iter().map(|it| (!it.mean.chances.draw()).value()).sum(),
        );
        let (has_draws, count) = (draws.value() >= 5e-5, format::whole(ranking.len()));
        let ((best_name, best_wins), (worst_name, worst_wins)) =
            [best, worst].map(|it| (self.name(it.unit), Cell::chance(it.mean_wins()))).into();
        let is_level = best.strength() - worst.strength() < 1e-9;
        let order = if is_level {
            format!("All {count} units are equally strong.")
        } else {
            format!(
                "Of {count} units, {best_name} is the strongest and wins {} of its fights. {worst_name} is the weakest and wins {}.",
                best_wins.text, worst_wins.text
            )
        };
        let sentence = format::paragraph([
            Some(order),
            has_draws.then(|| format!("Draws make up {} of all fights.", format::percent(draws))),
        ]);
        let mut figures =
            vec![best_wins.labelled("The best wins"), worst_wins.labelled("The worst wins")];
        if !is_level {
            report.recommend(format!("Best: {best_name} · Worst: {worst_name}"));
        }
        figures.extend(has_draws.then(|| Cell::chance(draws).labelled("Draws")));
        report.lead_with(figures, sentence);
    }
}
