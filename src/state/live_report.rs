//! The report for the form on screen.

use leptos::prelude::*;
use wartable_dice::library::Library;
use wartable_forms::{
    Calculation,
    action::Action,
    field::FieldMessage,
    mode::ModeDownload,
    report::{Headline, Offers, Report, Section, SectionId},
    work::Work,
};

use super::{
    form::FormState,
    models::Models,
    runner::Runner,
    scoped::{MemoValue, scoped_memo_with_last},
};

/// A part of a report. A stale one is from before the last edit, and holds the place of its
/// successor so that the page does not jump.
#[derive(Clone, PartialEq)]
pub struct Shown<T> {
    pub part: T,
    pub is_stale: bool,
}

pub struct LiveReport {
    calculation: Memo<Calculation>,
    /// Apart from the rest, because every field listens and they seldom change.
    messages: Memo<Vec<FieldMessage>>,
    /// Likewise.
    offers: Memo<Offers>,
    runner: Runner,
    form: FormState,
}

impl LiveReport {
    pub(super) fn follow(form: FormState, models: &'static Models) -> &'static Self {
        let runner = Runner::new();
        let calculation = Memo::new(move |_| {
            form.with(|setup| {
                let results = runner.results.read();
                // The other modes need not wait for a catalogue to be read.
                if setup.mode.uses::<Library>() {
                    models.with(|library| setup.calculate(&results, library))
                } else {
                    setup.calculate(&results, &())
                }
            })
        });
        Effect::new(move || {
            let task = calculation.read().waiting_for.clone();
            runner.want(task);
        });
        let messages = Memo::new(move |_| calculation.read().report.remarks.messages.clone());
        let offers = Memo::new(move |_| calculation.read().report.remarks.offers.clone());
        Box::leak(Box::new(Self { calculation, messages, offers, runner, form }))
    }

    pub fn with_report<T>(&self, read: impl FnOnce(&Report) -> T) -> T {
        read(&self.calculation.read().report)
    }

    /// Makes one of the mode's own files. Subscribes to nothing.
    pub fn make(&self, file: &ModeDownload) -> Action {
        let results = self.runner.results.read_untracked();
        let made = self.form.peek(|values| (file.make)(values, &Work::new(&results)));
        made.map_or_else(|reason| Action::Refuse(reason.to_owned()), Action::Download)
    }

    /// From 0 to 1, while work remains.
    pub fn progress(&self) -> Option<f64> {
        self.calculation.read().waiting_for.is_some().then(|| self.runner.progress.get())
    }

    pub fn message_at(&self, key: &str) -> Option<FieldMessage> {
        self.messages.read().iter().find(|message| message.key == key).cloned()
    }

    pub fn with_offers<T>(&self, read: impl FnOnce(&Offers) -> T) -> T {
        read(&self.offers.read())
    }

    /// The keys of the fields that have an error.
    pub fn invalid_keys(&self) -> Vec<String> {
        let messages = self.messages.read();
        let errors = messages.iter().filter(|message| message.is_error());
        errors.map(|error| error.key.clone()).collect()
    }

    pub fn headline(&'static self) -> Memo<Option<Shown<Headline>>> {
        self.part(|report| report.headline.clone())
    }

    pub fn section(&'static self, id: SectionId) -> Memo<Option<Shown<Section>>> {
        self.part(move |report| report.section(id).cloned())
    }

    fn part<T: Clone + MemoValue>(
        &'static self,
        pick: impl Fn(&Report) -> Option<T> + Send + Sync + 'static,
    ) -> Memo<Option<Shown<T>>> {
        let mode = self.form.mode_untracked();
        scoped_memo_with_last(move |last: Option<&Option<Shown<T>>>| {
            // A mode that is about to be removed need not draw its successor's report.
            if self.form.mode() != mode {
                return last?.clone();
            }
            let calculation = self.calculation.read();
            match pick(&calculation.report) {
                Some(part) => Some(Shown { part, is_stale: false }),
                None if calculation.waiting_for.is_some() => {
                    Some(Shown { is_stale: true, ..last?.clone()? })
                }
                None => None,
            }
        })
    }
}
