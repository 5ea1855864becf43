//! Random visits in two tabs, against a model that keeps a whole copy of the visitor's data for each step.

use std::collections::BTreeMap;

use proptest::prelude::*;
use wartable_forms::Mode;

use super::{seeded, text_of};
use crate::{
    round_trips::{Memory, TAP, tab},
    store::{Desk, Direction, Gesture, Origin},
};

/// Modes, each with a field, and its value in the worked example.
const MODES: [(&Mode, &str, u8); 3] = [
    (&wartable_dice::pool::MODE, "dice", 10),
    (&wartable_dice::courage::MODE, "models", 12),
    (&wartable_dice::shoot::MODE, "shots", 12),
];

#[derive(Clone, Copy, Debug)]
enum Act {
    Open { mode: usize },
    OpenLink { mode: usize },
    Type,
    Reset,
    DoubleTapReset,
    Save,
    DeleteNewest,
    Undo,
    Redo,
    Reload,
    SwitchTab,
}

fn act() -> impl Strategy<Value = Act> {
    use Act::{DeleteNewest, DoubleTapReset, Redo, Reload, Reset, Save, SwitchTab, Type, Undo};
    let plain = vec![
        Type,
        Type,
        Type,
        Reset,
        DoubleTapReset,
        Save,
        DeleteNewest,
        Undo,
        Undo,
        Redo,
        Reload,
        SwitchTab,
    ];
    prop_oneof![
        1 => (0..MODES.len()).prop_map(|mode| Act::Open { mode }),
        1 => (0..MODES.len()).prop_map(|mode| Act::OpenLink { mode }),
        6 => proptest::sample::select(plain),
    ]
}

/// The field's value in each mode's own entries, and in each set-up by the time of its making.
#[derive(Clone, Debug, PartialEq)]
struct Data {
    own: [u8; 3],
    beside: BTreeMap<u64, u8>,
}

impl Data {
    /// As a new tab finds it.
    fn found_in(memory: &Memory) -> Self {
        let value = |link: &str| shown(&tab(memory, link)).1;
        let saved = tab(memory, "").saved().into_iter();
        Self {
            own: MODES.map(|(route, ..)| value(&route.bare_link())),
            beside: saved
                .map(|item| (item.saved_at().unwrap(), value(&item.record.unwrap().link)))
                .collect(),
        }
    }
}

fn shown(desk: &Desk<&Memory>) -> (usize, u8) {
    let setup = &desk.view().setup;
    let mode = MODES.iter().position(|&(route, ..)| route == setup.mode).unwrap();
    (mode, text_of(setup, MODES[mode].1).parse().unwrap())
}

struct Model {
    now: Data,
    undo: Vec<Data>,
    redo: Vec<Data>,
}

impl Model {
    fn step(&mut self, change: impl FnOnce(&mut Data)) {
        let before = self.now.clone();
        change(&mut self.now);
        if self.now != before {
            self.undo.push(before);
            self.redo.clear();
        }
    }

    fn take(&mut self, direction: Direction) {
        let (from, to) = match direction {
            Direction::Undo => (&mut self.undo, &mut self.redo),
            Direction::Redo => (&mut self.redo, &mut self.undo),
        };
        if let Some(data) = from.pop() {
            to.push(std::mem::replace(&mut self.now, data));
        }
    }
}

fn play(acts: &[Act]) {
    let memory = Memory::default();
    let (mut desk, mut other) = (tab(&memory, "#/dice"), tab(&memory, "#/dice"));
    let start = Data { own: MODES.map(|(.., example)| example), beside: BTreeMap::new() };
    let mut model = Model { now: start.clone(), undo: Vec::new(), redo: Vec::new() };
    let mut is_typing = false;
    // Each act has a number of its own, which is its time and any value that it enters.
    for (number, &act) in (20_u8..).zip(acts) {
        let (time, (mode, value)) = (u64::from(number), shown(&desk));
        let (tap, (_, key, example)) = (Gesture { time, ..TAP }, MODES[mode]);
        let is_visit = matches!(desk.view().origin, Origin::Visit(_));
        let visit = desk.place().1.and_then(|key| key.rsplit(':').next()?.parse().ok());
        let enter = |data: &mut Data, new| {
            if is_visit {
                data.beside.extend([(visit.unwrap_or(time), new)]);
            } else {
                data.own[mode] = new;
            }
        };
        match act {
            Act::Open { mode } => {
                desk.open(&MODES[mode].0.bare_link().into());
                assert_eq!(shown(&desk), (mode, model.now.own[mode]));
            }
            Act::OpenLink { mode } => {
                let (route, key, example) = MODES[mode];
                let rest = ["&need=5", "", "&count=6"][mode];
                desk.open(&format!("{}?{key}={number}{rest}", route.bare_link()).into());
                assert_eq!(shown(&desk), (mode, number));
                assert_eq!(desk.view().origin == Origin::Own, model.now.own[mode] == example);
            }
            Act::Type => {
                desk.enter(key, &number.to_string(), time);
                if is_typing {
                    enter(&mut model.now, number);
                } else {
                    model.step(|data| enter(data, number));
                }
            }
            // These would be a step that the model cannot tell from no change.
            Act::Reset | Act::DoubleTapReset if !is_visit && value != model.now.own[mode] => {
                continue;
            }
            Act::Reset | Act::DoubleTapReset => {
                desk.reset(tap);
                if matches!(act, Act::DoubleTapReset) {
                    desk.reset(Gesture { is_repeat: true, ..tap });
                }
                if value != example {
                    model.step(|data| enter(data, example));
                }
            }
            Act::Save => {
                desk.save("saved", tap);
                model.step(|data| data.beside.extend([(time, value)]));
            }
            Act::DeleteNewest => {
                let Some(newest) = desk.saved().into_iter().next() else { continue };
                desk.delete(&newest.key, tap);
                model.step(|data| _ = data.beside.pop_last());
            }
            Act::Undo | Act::Redo => {
                let direction =
                    if matches!(act, Act::Undo) { Direction::Undo } else { Direction::Redo };
                if desk.take_step(direction).is_none() && is_typing {
                    continue;
                }
                model.take(direction);
            }
            Act::Reload => {
                desk =
                    Desk::start(&memory, &desk.publish_address(), desk.view().setup.decimal_mark);
                assert_eq!(shown(&desk), (mode, value));
            }
            Act::SwitchTab => {
                std::mem::swap(&mut desk, &mut other);
                desk.follow_other_tab("wartable/history");
            }
        }
        is_typing = matches!(act, Act::Type);
        assert_eq!(Data::found_in(&memory), model.now, "after {act:?}");
    }
    while desk.take_step(Direction::Undo).is_some() {}
    assert_eq!(Data::found_in(&memory), start);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_edit_is_kept_looking_changes_nothing_and_every_step_can_be_undone(
        acts in proptest::collection::vec(act(), 1..70),
    ) {
        play(&acts);
    }
}
