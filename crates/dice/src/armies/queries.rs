//! What must be asked or said about a list's lines, with a button for each answer.

use wartable_engine::{
    Side,
    mesbg::profiles::{Loadout, Name},
};
use wartable_forms::{
    action::{Action, Edit},
    format,
    report::{Block, Cell, Report},
};

use super::{
    army::{Army, Line},
    fields::list_field,
    list::BEFORE_WARGEAR,
    matcher::{Candidate, Found},
    notes::notes,
};
use crate::{library::Library, picker::fields::CATALOGUE_FOLD, sections};

/// Something in the text, and what could stand in its place.
#[derive(PartialEq)]
struct Query<'a> {
    message: String,
    written: &'a str,
    is_name: bool,
    /// Each is a button's label, and the text that it puts in.
    answers: Vec<(String, String)>,
}

fn answers(candidates: &[Candidate]) -> Vec<(String, String)> {
    candidates
        .iter()
        .map(|Candidate { id, points }| (format!("{id} · {points} pts"), id.clone()))
        .collect()
}

pub(super) fn show(report: &mut Report, side: Side, army: &Army, library: &Library) {
    let by_line: Vec<Vec<Query>> = army.lines.iter().map(queries_of).collect();
    let mut queries: Vec<&Query> = Vec::new();
    for query in by_line.iter().flatten() {
        if !queries.contains(&query) {
            queries.push(query);
        }
    }
    let unmatched = army.lines.iter().filter(|line| line.found.is_err()).count();
    let mut blocks = Vec::new();
    if unmatched > 0 && !library.has_catalogue() {
        blocks.push(Block::callout(
            "Wartable itself has only a few common models. For the rest, get the full catalogue.",
        ));
        blocks.push(Block::Buttons(vec![Cell::button(
            "Get the full catalogue",
            Action::Reveal(CATALOGUE_FOLD.to_owned()),
        )]));
    }
    let rewriting = |changes: &[(&Query, &str)]| {
        Edit::default().with(&list_field(side), rewritten(army, &by_line, changes))
    };
    let firsts: Vec<_> = queries
        .iter()
        .filter_map(|&query| Some((query, query.answers.first()?.1.as_str())))
        .collect();
    for query in queries {
        let answer =
            |(label, answer): &(String, String)| Cell::button(label, rewriting(&[(query, answer)]));
        let removal = Cell::button(
            if query.is_name { "Remove the line" } else { "Leave it out" },
            rewriting(&[(query, "")]),
        );
        blocks.push(Block::Callout(query.message.clone()));
        blocks.push(Block::Buttons(query.answers.iter().map(answer).chain([removal]).collect()));
    }
    // Among the few common models, the nearest name is seldom the right one.
    if firsts.len() > 1 && library.has_catalogue() {
        let label = format!("Take the first suggestion for all {}", firsts.len());
        blocks.push(Block::Buttons(vec![Cell::button(label, rewriting(&firsts))]));
    }
    blocks.extend(army.lines.iter().flat_map(|line| notes(army, line)).map(Block::Callout));
    if !blocks.is_empty() {
        report.add(
            if side == Side::A { sections::MY_LIST } else { sections::THEIR_LIST },
            "",
            blocks,
        );
    }
}

fn queries_of<'a>(line: &'a Line) -> Vec<Query<'a>> {
    /// The rest come up as these are settled.
    const MAX_PIECES: usize = 8;
    let found = match &line.found {
        Ok(found) => found,
        Err(candidates) => {
            let written = without_wargear(line.entry.name, candidates);
            let quoted = format::quoted(written);
            let message = if candidates.is_empty() {
                format!("No profile is like {quoted}.")
            } else {
                format!("Which profile is {quoted}?")
            };
            return vec![Query { message, written, is_name: true, answers: answers(candidates) }];
        }
    };
    let mut queries: Vec<Query> = found
        .unknown_wargear
        .iter()
        .take(MAX_PIECES)
        .map(|wargear| unknown_wargear(found, wargear))
        .collect();
    if !found.rivals.is_empty() {
        let all = [found.known].into_iter().chain(found.rivals.iter().copied());
        let (written, answers) =
            (&found.name_as_written, answers(&all.map(Candidate::with_army).collect::<Vec<_>>()));
        let message = format!(
            "Several profiles are called {}, and they differ. The first is counted until you choose.",
            format::quoted(written)
        );
        queries.push(Query { message, written, is_name: true, answers });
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

fn unknown_wargear<'a>(found: &Found, written: &'a str) -> Query<'a> {
    let (profile, typed) = (found.known.profile, Name::new(written));
    let likeness = |name: &str| typed.likeness(&Name::new(name));
    let names = profile.upgrades.iter().map(|upgrade| upgrade.name.as_str());
    let likeliest = names
        .filter(|name| likeness(name) > 0.3)
        .max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    // A hero's horse goes by its own name.
    let is_mount = |&(place, _): &(usize, _)| {
        typed == Name::new("horse")
            && found
                .known
                .equip(&Loadout::new(vec![place]))
                .is_some_and(|it| it.force.mount.is_some())
    };
    let mounts =
        profile.upgrades.iter().enumerate().filter(is_mount).map(|(_, it)| it.name.as_str());
    let options: Vec<&str> = likeliest.map_or_else(|| mounts.collect(), |name| vec![name]);
    let message = format!(
        "{} has no option {}, so it is counted without.",
        profile.name,
        format::quoted(written)
    );
    Query {
        message,
        written,
        is_name: false,
        answers: options.into_iter().map(|name| (name.to_owned(), name.to_owned())).collect(),
    }
}

/// The list with each query answered on every line that it is about. An empty answer takes the thing away.
fn rewritten(army: &Army, by_line: &[Vec<Query>], changes: &[(&Query, &str)]) -> String {
    let mut text = army.text.to_owned();
    for (line, own) in army.lines.iter().zip(by_line).rev() {
        let span = line.entry.span.clone();
        let mut piece = text[span.clone()].to_owned();
        for (query, answer) in changes.iter().filter(|(query, _)| own.contains(query)) {
            let place =
                if query.is_name { piece.find(query.written) } else { piece.rfind(query.written) };
            match place {
                _ if query.is_name && answer.is_empty() => piece.clear(),
                Some(start) => piece.replace_range(start..start + query.written.len(), answer),
                None => {}
            }
        }
        text.replace_range(span, &piece);
    }
    text
}
