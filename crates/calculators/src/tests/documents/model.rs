//! Random visits in two tabs, against a model that keeps a whole copy of a document for each step.

use std::collections::BTreeMap;

use proptest::prelude::*;
use wartable_documents::{Direction, MemoryStorage};

use super::{Tab, go, reloaded, shown};
use crate::{round_trips::tab, tests::seeded};

/// Modes, each with a field, its value in the example, and its default.
const MODES: [(&str, &str, u8, u8); 3] = [
    ("#/dice", "dice", 10, 10),
    ("#/dice/courage", "models", 12, 1),
    ("#/dice/shoot", "shots", 12, 1),
];

#[derive(Clone, Copy, Debug)]
enum Act {
    OpenMode(usize),
    OpenLink(usize),
    Switch(usize),
    Delete(usize),
    Add,
    Type,
    Empty,
    Step(Direction),
    BackToOwn,
    Reload,
    OtherTab,
}

fn act() -> impl Strategy<Value = Act> {
    let index = || 0..MODES.len();
    prop_oneof![
        2 => index().prop_map(Act::OpenMode),
        2 => index().prop_map(Act::OpenLink),
        1 => index().prop_map(Act::Switch),
        1 => index().prop_map(Act::Delete),
        6 => Just(Act::Type),
        4 => Just(Act::Step(Direction::Undo)),
        2 => Just(Act::Step(Direction::Redo)),
        7 => proptest::sample::select(vec![Act::Add, Act::Empty, Act::BackToOwn, Act::Reload, Act::OtherTab]),
    ]
}

/// The field's value in each mode, or `None` where the example still shows.
type Entries = [Option<u8>; 3];

#[derive(Clone, Copy, PartialEq)]
struct Document {
    entries: Entries,
    is_named: bool,
}

impl Document {
    fn is_blank(self) -> bool {
        !self.is_named && self.entries == [None; 3]
    }
}

/// What a tab has open. A document is known by the time of its making.
#[derive(Clone, Copy, PartialEq)]
enum Open {
    Nothing,
    Document(u64),
    Link(u8),
}

struct Step {
    id: u64,
    other: Option<Document>,
    /// The mode of an edit. A deletion has none.
    mode: Option<usize>,
}

#[derive(Default)]
struct Model {
    documents: BTreeMap<u64, Document>,
    /// The latest last.
    chosen: Vec<u64>,
    undo: Vec<Step>,
    redo: Vec<Step>,
}

impl Model {
    fn own(&self) -> Open {
        let chosen = self.chosen.iter().copied().rfind(|id| self.documents.contains_key(id));
        let newest = self.listed().last().or(self.documents.keys().last()).copied();
        chosen.or(newest).map_or(Open::Nothing, Open::Document)
    }

    fn value(&self, open: Open, mode: usize) -> u8 {
        match open {
            Open::Nothing => MODES[mode].2,
            Open::Document(id) => self.documents[&id].entries[mode].unwrap_or(MODES[mode].2),
            Open::Link(value) => value,
        }
    }

    fn push(&mut self, step: Step) {
        self.redo.retain(|other| other.mode.is_some() && other.id != step.id);
        self.undo.push(step);
    }

    fn enter(&mut self, open: &mut Open, mode: usize, value: u8, time: u64, is_same_step: bool) {
        let id = if let Open::Document(id) = *open { id } else { self.make(*open, mode, time) };
        let before = self.documents[&id];
        self.documents.get_mut(&id).unwrap().entries[mode] = Some(value);
        if !is_same_step {
            self.push(Step { id, other: Some(before), mode: Some(mode) });
        }
        *open = Open::Document(id);
    }

    fn make(&mut self, open: Open, mode: usize, time: u64) -> u64 {
        let own = match self.own() {
            Open::Document(id) if !self.documents[&id].is_blank() => Some(id),
            _ => None,
        };
        let mut entries = [None; 3];
        if let Open::Link(value) = open {
            entries[mode] = Some(value);
        }
        self.documents.insert(time, Document { entries, is_named: own.is_some() });
        self.chosen.push(own.unwrap_or(time));
        time
    }

    fn swap(&mut self, id: u64, document: Option<Document>) -> Option<Document> {
        match document {
            Some(document) => self.documents.insert(id, document),
            None => self.documents.remove(&id),
        }
    }

    /// Returns the mode of the step, if it has one.
    fn take(&mut self, direction: Direction, open: &mut Open) -> Option<usize> {
        let is_offered = |step: &Step| {
            step.mode.is_none() || matches!(open, Open::Document(id) if *id == step.id)
        };
        let from = if direction == Direction::Undo { &mut self.undo } else { &mut self.redo };
        let Step { id, other, mode } = from.remove(from.iter().rposition(is_offered)?);
        let own_before = self.own();
        let other = self.swap(id, other);
        let to = if direction == Direction::Undo { &mut self.redo } else { &mut self.undo };
        if mode.is_some() {
            to.push(Step { id, other, mode });
        } else {
            self.follow_deletion(open, own_before);
        }
        mode
    }

    /// A tab goes to the page's own document if it showed that, or if its document is gone.
    fn follow_deletion(&self, open: &mut Open, own_before: Open) {
        let is_gone = matches!(open, Open::Document(id) if !self.documents.contains_key(id));
        if is_gone || *open == own_before {
            *open = self.own();
        }
    }

    fn listed(&self) -> Vec<u64> {
        self.documents.iter().filter(|(_, it)| !it.is_blank()).map(|(&id, _)| id).collect()
    }

    /// Against what a new tab finds, in a copy of the storage.
    fn check(&self, memory: &MemoryStorage) {
        let copy = MemoryStorage { items: memory.items.clone(), ..MemoryStorage::default() };
        let mut desk = tab(&copy, "#/dice");
        let check_open = |desk: &mut Tab, open| {
            for (mode, (link, ..)) in MODES.into_iter().enumerate() {
                go(desk, link);
                assert_eq!(on_show(desk), (mode, self.value(open, mode)));
            }
        };
        check_open(&mut desk, self.own());
        assert_eq!(super::items(memory).len(), self.documents.len());
        for &id in self.documents.keys() {
            desk.open_document(&key(id));
            check_open(&mut desk, Open::Document(id));
        }
    }
}

fn key(id: u64) -> String {
    format!("wartable:document:dice:{id}")
}

fn on_show(desk: &Tab) -> (usize, u8) {
    let mode =
        MODES.iter().position(|(link, ..)| *link == desk.view().setup.mode.bare_link()).unwrap();
    (mode, shown(desk, MODES[mode].1).parse().unwrap())
}

fn play(acts: &[Act]) {
    let (memory, mut model) = (MemoryStorage::default(), Model::default());
    let mut tabs = [(); 2].map(|()| (tab(&memory, "#/dice"), Open::Nothing));
    let mut is_typing = false;
    // Each act has a number of its own, which is its time and any value that it enters.
    for (number, &act) in (20_u8..).zip(acts) {
        if matches!(act, Act::OtherTab) {
            tabs.swap(0, 1);
        }
        let (desk, open) = &mut tabs[0];
        let (time, (mut mode, _)) = (u64::from(number), on_show(desk));
        match act {
            Act::OpenMode(other) => {
                go(desk, MODES[other].0);
                mode = other;
                if !matches!(open, Open::Document(_)) {
                    *open = model.own();
                }
            }
            Act::OpenLink(other) => {
                go(desk, &format!("{}?{}={number}", MODES[other].0, MODES[other].1));
                (mode, *open) = (other, Open::Link(number));
            }
            Act::Switch(index) | Act::Delete(index) if index >= model.listed().len() => continue,
            Act::Switch(index) => {
                let id = model.listed()[index];
                desk.open_document(&key(id));
                (mode, *open) = (on_show(desk).0, Open::Document(id));
                model.chosen.push(id);
            }
            Act::Delete(index) => {
                let id = model.listed()[index];
                desk.delete(&key(id));
                let own_before = model.own();
                let other = model.swap(id, None);
                model.push(Step { id, other, mode: None });
                model.follow_deletion(open, own_before);
            }
            Act::Add => {
                desk.add_document(time);
                model.documents.insert(time, Document { entries: [None; 3], is_named: true });
                *open = Open::Document(time);
                model.chosen.push(time);
            }
            Act::Type => {
                desk.enter(MODES[mode].1, &number.to_string(), time);
                model.enter(open, mode, number, time, is_typing);
            }
            Act::Empty => {
                desk.empty(time);
                let default = Some(MODES[mode].3);
                if !matches!(open, Open::Document(id) if model.documents[id].entries[mode] == default)
                {
                    model.enter(open, mode, MODES[mode].3, time, false);
                }
            }
            Act::Step(direction) if desk.take_step(direction).is_none() && is_typing => continue,
            Act::Step(direction) => mode = model.take(direction, open).unwrap_or(mode),
            Act::BackToOwn => {
                desk.go_back_to_own();
                *open = model.own();
            }
            Act::Reload => *desk = reloaded(&memory, desk),
            Act::OtherTab => {
                desk.follow_other_tab("wartable/undo/dice");
                model.follow_deletion(open, Open::Nothing);
            }
        }
        is_typing = matches!(act, Act::Type);
        assert_eq!(on_show(desk), (mode, model.value(*open, mode)), "after {act:?}");
        model.check(&memory);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_edit_is_kept_looking_changes_nothing_and_undo_stays_in_its_document(
        acts in proptest::collection::vec(act(), 1..70),
    ) {
        play(&acts);
    }
}
