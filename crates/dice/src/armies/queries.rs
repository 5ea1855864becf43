//! Finds what must be asked about a list's lines, and rewrites the list with the answers.

use wartable_engine::mesbg::profiles::{Loadout, Name};

use super::{
    army::{Army, Line},
    list::BEFORE_WARGEAR,
    matcher::{Candidate, Found},
};

/// The most unknown wargear that is queried on one line. The rest come up as these are settled.
const MAX_PIECES: usize = 8;

/// Something in a line, and what could stand in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    pub written: String,
    pub question: Question,
    /// The likeliest first.
    pub answers: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// No profile has this name, so the line is not in the grid.
    UnknownName,
    /// Several profiles have this name, and the first is counted.
    SharedName,
    /// The model has no such option, and is counted without it.
    UnknownWargear { model: String },
}

impl Query {
    pub(super) fn is_about_name(&self) -> bool {
        !matches!(self.question, Question::UnknownWargear { .. })
    }
}

pub(super) fn queries(line: &Line) -> Vec<Query> {
    let found = match &line.found {
        Ok(found) => found,
        Err(candidates) => {
            let written = without_wargear(line.entry.name, candidates).to_owned();
            return vec![Query {
                written,
                question: Question::UnknownName,
                answers: candidates.clone(),
            }];
        }
    };
    let wargear = found.unknown_wargear.iter().take(MAX_PIECES);
    let mut queries: Vec<Query> = wargear.map(|written| unknown_wargear(found, written)).collect();
    if !found.rivals.is_empty() {
        let all = [found.known].into_iter().chain(found.rivals.iter().copied());
        let (written, answers) = (found.name_as_written.clone(), all.map(Candidate::with_army));
        queries.push(Query { written, question: Question::SharedName, answers: answers.collect() });
    }
    queries
}

/// The part of a misspelt name that a suggestion replaces, which leaves any wargear after it.
fn without_wargear<'a>(name: &'a str, candidates: &[Candidate]) -> &'a str {
    let is_in_no_name = |word: &&str| candidates.iter().all(|it| !it.id.contains(word));
    let words = BEFORE_WARGEAR.into_iter().filter(is_in_no_name);
    let start = words.filter_map(|word| name.find(word)).min().map(|end| &name[..end]);
    // If the start is right already, the fault is in the rest.
    start
        .filter(|start| candidates.iter().all(|it| Name::new(&it.id) != Name::new(start)))
        .unwrap_or(name)
}

fn unknown_wargear(found: &Found, written: &str) -> Query {
    let (profile, typed) = (found.known.profile, Name::new(written));
    let likeness = |name: &str| typed.likeness(&Name::new(name));
    let names = profile.upgrades.iter().map(|upgrade| upgrade.name.as_str());
    let likeliest = names
        .filter(|name| likeness(name) > 0.3)
        .max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    // A hero's horse goes by its own name.
    let is_mount = |&(place, _): &(usize, _)| {
        let equipped = || found.known.equip(&Loadout::new(vec![place]));
        typed == Name::new("horse") && equipped().is_some_and(|it| it.force.mount.is_some())
    };
    let mounts = profile.upgrades.iter().enumerate().filter(is_mount).map(|(_, it)| &*it.name);
    let options = likeliest.map_or_else(|| mounts.collect(), |name| vec![name]);
    let answers = options.into_iter().map(|name| Candidate { id: name.to_owned(), points: None });
    let question = Question::UnknownWargear { model: profile.name.clone() };
    Query { written: written.to_owned(), question, answers: answers.collect() }
}

/// The list with each query answered on every line that it is about. An empty answer takes the thing away.
pub(super) fn rewritten(army: &Army, by_line: &[Vec<Query>], changes: &[(&Query, &str)]) -> String {
    let mut text = army.text.to_owned();
    for (line, own) in army.lines.iter().zip(by_line).rev() {
        let span = line.entry.span.clone();
        let mut piece = text[span.clone()].to_owned();
        for (query, answer) in changes.iter().filter(|(query, _)| own.contains(query)) {
            let place = if query.is_about_name() {
                piece.find(&query.written)
            } else {
                piece.rfind(&query.written)
            };
            match place {
                _ if query.is_about_name() && answer.is_empty() => piece.clear(),
                Some(start) => piece.replace_range(start..start + query.written.len(), answer),
                None => {}
            }
        }
        text.replace_range(span, &piece);
    }
    text
}
