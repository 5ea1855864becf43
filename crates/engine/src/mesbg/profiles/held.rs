//! Which rows of a model's rules apply to it, given its ticks.

use super::{
    combatant::Tick,
    row::{Kind, Row, Served},
    table::Entry,
};

#[derive(Default)]
pub(super) struct Held {
    entries: Vec<Entry>,
    /// Each after the place of its entry.
    rows: Vec<(usize, &'static Row)>,
    pub(super) ticks: Vec<Tick>,
    pub(super) auras: Vec<String>,
    pub(super) uncounted: Vec<String>,
}

impl Held {
    pub(super) fn new(
        entries: Vec<Entry>,
        model: &Served,
        stance: Kind,
        ticked: &[String],
    ) -> Self {
        let mut held = Self::default();
        let mut kinds = vec![stance];
        for entry in entries {
            kinds.extend(entry.rows().into_iter().flat_map(|row| &row.is));
            held.hold(entry);
        }
        // The list grows as one rule gives another.
        let mut place = 0;
        while let Some(entry) = held.entries.get(place).cloned() {
            let mut has_chosen = false;
            for row in entry.rows() {
                let aura = row.aura().filter(|_| row.hostile || !entry.is_army_bonus);
                held.auras.extend(aura.map(|(key, _)| key.to_owned()));
                let has_what_it_needs = row.needs.iter().all(|kind| kinds.contains(kind));
                if row.hostile || row.others || !has_what_it_needs || !row.serves(model) {
                    continue;
                }
                if held.is_switched_on(&entry, row, ticked) && !(row.either && has_chosen) {
                    has_chosen |= row.either;
                    held.apply(place, row);
                }
            }
            place += 1;
        }
        held
    }

    /// No rule counts twice, whatever its sources.
    fn hold(&mut self, entry: Entry) {
        let has_keywords = entry.takes_keywords();
        let is_same = |it: &&mut Entry| {
            it.is_like(&entry) && (has_keywords || it.arguments == entry.arguments)
        };
        let Some(same) = self.entries.iter_mut().find(is_same) else {
            return self.entries.push(entry);
        };
        for keyword in entry.arguments {
            if !same.arguments.contains(&keyword) {
                same.arguments.push(keyword);
                if let Some((rule, _)) = same.name.split_once('(') {
                    same.name = format!("{rule}({})", same.arguments.join(", "));
                }
            }
        }
    }

    /// Offers the row's tick too.
    fn is_switched_on(&mut self, entry: &Entry, row: &Row, ticked: &[String]) -> bool {
        let Some((key, label)) = row.switch() else { return true };
        if self.ticks.iter().all(|tick| tick.key != key) {
            let (key, label, rule) = (key.to_owned(), label.to_owned(), entry.name.clone());
            self.ticks.push(Tick { key, label, rule, is_exclusive: row.either });
        }
        ticked.iter().any(|ticked| ticked == key) != row.unless.is_some()
    }

    fn apply(&mut self, place: usize, row: &'static Row) {
        self.rows.push((place, row));
        if !row.uncounted.is_empty() {
            self.uncounted.push(self.entries[place].name.clone());
        }
        for given in row.gives.iter().filter_map(|name| Entry::of_rule(name)) {
            self.hold(given);
        }
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = (&Entry, &'static Row)> {
        self.rows.iter().map(|&(place, row)| (&self.entries[place], row))
    }

    pub(super) fn find(&self, kind: Kind) -> Option<&Entry> {
        self.rows().find(|(_, row)| row.is.contains(&kind)).map(|(entry, _)| entry)
    }

    pub(super) fn has(&self, kind: Kind) -> bool {
        self.find(kind).is_some()
    }
}
