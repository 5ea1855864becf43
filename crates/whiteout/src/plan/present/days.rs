//! Today's steps, and those of the other days.

use rust_decimal::Decimal;
use wartable_engine::whiteout::{Event, Item, Ladder, PlannedStage, Shortfall, Step, StepKind};
use wartable_forms::{
    action::{Action, Edit},
    format,
    report::{Block, Cell, Report, Tone},
};

use super::{
    Planned,
    fields::{KEEP_FOR, TRAIN, scored_field},
    results::UNPROVEN,
};
use crate::{
    fields::TRAINING_SPEED,
    names::{day_name, day_title},
    sections,
    stages::{StageTotal, gap, points_cell, points_text},
};

impl Planned<'_> {
    pub(super) fn today(&self) -> Option<&PlannedStage> {
        self.plan.stages.iter().find(|day| day.is_open)
    }

    pub(super) fn show_today(&self, report: &mut Report) {
        let Some(day) = self.today() else {
            return report.add(
                sections::TODAY,
                "The event is over",
                [Block::text("Every day is finished.")],
            );
        };
        let mut blocks = self.steps_of(day);
        if day.steps.is_empty() {
            let next = self.plan.stages.iter().find(|day| !day.steps.is_empty());
            blocks.insert(
                0,
                Block::Text(match next {
                    _ if self.goal.stock.is_empty() => {
                        "Fill in your backpack, and today’s steps appear here.".to_owned()
                    }
                    Some(next) => format!(
                        "Spend nothing today. Your next steps are on {}.",
                        day_name(next.standing.stage).to_lowercase()
                    ),
                    None if self.goal.keep_for.is_some() => {
                        "Spend nothing: no target needs it.".to_owned()
                    }
                    None => "Nothing in your backpack scores on the days that are left.".to_owned(),
                }),
            );
        }
        if !day.standing.total.is_zero() || day.standing.target.is_some() {
            blocks.push(Block::Heading("Today’s total".to_owned(), status(day)));
        }
        blocks.extend(self.offer_to_spend_less(day));
        blocks.extend(self.warnings());
        blocks.extend(gap(day.standing.stage).map(Block::Text));
        report.add(
            sections::TODAY,
            &format!("Today, {}", lower_first(&day_title(day.standing.stage))),
            blocks,
        );
    }

    /// Where today goes well past its target, only because everything is to be spent.
    fn offer_to_spend_less(&self, day: &PlannedStage) -> Option<Block> {
        let target = day.standing.target?.get();
        let is_well_past = day.standing.total > target + target / Decimal::TEN;
        if !is_well_past || day.steps.is_empty() || self.goal.keep_for.is_some() {
            return None;
        }
        let later = Event::all().find(|&event| event != self.goal.season.event())?;
        let edit = Edit::default().with(&KEEP_FOR, later.id()).saying(format!(
            "The plan now spends only what your targets need, and keeps the rest for {}.",
            later.name()
        ));
        Some(Block::Buttons(vec![Cell::button("Spend only what my targets need", edit)]))
    }

    /// What makes the whole plan less than it could be.
    fn warnings(&self) -> Vec<Block> {
        let mut blocks = Vec::from_iter((!self.plan.is_proven).then(|| Block::callout(UNPROVEN)));
        let yesterday =
            self.plan.stages.iter().rfind(|day| !day.is_open).map(|day| day.standing.stage);
        if let Some(stage) =
            yesterday.filter(|&stage| self.values.text(&scored_field(stage)).is_empty())
        {
            blocks.push(Block::Text(format!(
                "{} is closed with no points. Your backpack should hold only what is left after it.",
                day_name(stage)
            )));
        }
        if self.could_train() {
            let button = Cell::button("Choose a tier", Action::Reveal(TRAIN.key().to_owned()));
            let text =
                "Your speed-ups train no troops in this plan, and troops often score the most.";
            blocks.extend([Block::callout(text), Block::Buttons(vec![button])]);
        }
        if self.goal.troops.is_some()
            && self.has_training_time()
            && self.values.is_blank(&TRAINING_SPEED)
        {
            let button = Cell::button(
                "Enter my training speed",
                Action::Reveal(TRAINING_SPEED.key().to_owned()),
            );
            let text = "Your training speed counts as 0%. With your real one, the same speed-ups train more troops.";
            blocks.extend([Block::callout(text), Block::Buttons(vec![button])]);
        }
        for ladder in self.plan.purchases.iter().map(|purchase| purchase.ladder) {
            if self
                .goal
                .levels
                .get(&ladder)
                .is_none_or(|levels| levels.iter().all(|it| it.level == 0))
            {
                let name = if ladder == Ladder::Gear { "Chief Gear" } else { "charms" };
                blocks.push(Block::Callout(format!(
                    "No levels are set for your {name}, so the plan starts from nothing."
                )));
            }
        }
        blocks
    }

    pub(super) fn show_week(&self, report: &mut Report) {
        let mut blocks = Vec::new();
        let others = self.plan.stages.iter().filter(|&day| Some(day) != self.today());
        let (open, closed): (Vec<_>, Vec<_>) = others.partition(|day| day.is_open);
        for day in open.into_iter().chain(closed) {
            let title = day_title(day.standing.stage);
            let title = if day.is_open { title } else { format!("{title} (finished)") };
            blocks.push(Block::Heading(title, status(day)));
            blocks.extend(self.steps_of(day));
            blocks.extend(gap(day.standing.stage).filter(|_| day.is_open).map(Block::Text));
        }
        let mut buttons = vec![Cell::button("Copy for chat", Action::Copy(self.for_chat()))];
        if self.plan.stages.iter().any(|day| !day.steps.is_empty()) {
            buttons.push(Cell::button("Send to Score", self.sending_to_score()));
        }
        blocks.push(Block::Buttons(buttons));
        report.add(sections::CHECKLIST, "The other days", blocks);
    }

    fn steps_of(&self, day: &PlannedStage) -> Vec<Block> {
        let todos: Vec<_> =
            day.steps.iter().map(|step| self.todo(day.standing.stage, step)).collect();
        let bonus = (!day.bonus.is_zero())
            .then(|| Block::Text(format!("Your expert adds {}.", points_text(day.bonus))));
        let todos = (!todos.is_empty()).then_some(Block::Todos(todos));
        [todos, bonus, self.why_short(day).map(Block::Callout)].into_iter().flatten().collect()
    }

    fn why_short(&self, day: &PlannedStage) -> Option<String> {
        let reason = match day.shortfall? {
            Shortfall::Closed => return None,
            Shortfall::NothingScores => "Nothing in your backpack scores on this day.".to_owned(),
            Shortfall::HasEverything => {
                "This day already has everything that scores on it.".to_owned()
            }
            Shortfall::OutOfReach { still_missing } => {
                format!(
                    "Even with everything spent on this day, it would be {} short.",
                    points_text(still_missing)
                )
            }
            Shortfall::CompetesWithOtherTargets => {
                "This target can be met only by giving up another.".to_owned()
            }
        };
        let pays_for_troops =
            day.standing.stage.rows().any(|row| row.item().topic() == Item::TROOP_POWER.topic());
        let advice = if self.could_train() {
            Some("Choose a tier to train, and your speed-ups count here.")
        } else {
            self.reaches_troop_cap().then_some("Your limit on troops to train is reached.")
        };
        let advice = advice.filter(|_| pays_for_troops).map(str::to_owned);
        Some(format::paragraph([Some(reason), advice]))
    }

    fn reaches_troop_cap(&self) -> bool {
        let steps = self.plan.stages.iter().flat_map(|day| &day.steps);
        let troops = |step: &Step| match step.kind {
            StepKind::Train { troops, .. } => troops,
            _ => 0,
        };
        let trained: u64 = steps.map(troops).sum();
        self.goal.troops.is_some_and(|order| order.most.get() == trained.into())
    }

    /// Whether there are speed-ups for troops, but no tier is chosen.
    fn could_train(&self) -> bool {
        self.goal.troops.is_none() && self.has_training_time()
    }

    fn has_training_time(&self) -> bool {
        [Item::TRAINING_SPEED_UP, Item::GENERAL_SPEED_UP]
            .into_iter()
            .any(|item| self.backpack.amount(item) > 0)
    }

    fn for_chat(&self) -> String {
        let line = |day: &PlannedStage| {
            let stage = day.standing.stage;
            let steps: Vec<String> =
                day.steps.iter().map(|step| lower_first(&self.todo(stage, step).text)).collect();
            format!(
                "{}: {}. Day’s total: {}",
                day_name(stage),
                steps.join("; "),
                points_text(day.standing.total)
            )
        };
        let days = self.plan.stages.iter().filter(|day| !day.steps.is_empty()).map(line);
        [self.sentence()].into_iter().chain(days).collect::<Vec<_>>().join("\n")
    }
}

fn status(day: &PlannedStage) -> Vec<Cell> {
    let tone = if day.standing.total.is_zero() { Tone::Muted } else { Tone::Plain };
    [points_cell(day.standing.total).toned(tone)]
        .into_iter()
        .chain(StageTotal::from(day.standing).progress())
        .collect()
}

fn lower_first(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
