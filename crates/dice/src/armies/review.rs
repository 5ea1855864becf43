//! Sizes up one list, finds what must be asked about it, and rewrites it with the answers.

use wartable_engine::mesbg::profiles::{Loadout, Name};

use super::{
    army::{Army, Line},
    lookup::is_unique,
    matcher::{Candidate, Found},
};

/// The most unknown wargear that is queried on one line. The rest come up as these are settled.
const MAX_PIECES: usize = 8;

/// The size of one army, and what is in doubt or left out.
pub struct Review {
    pub models: usize,
    /// If some points are unknown, the error is the known part.
    pub points: Result<usize, usize>,
    pub bows: usize,
    /// The names that match no profile, as the list spells them.
    pub unmatched: Vec<String>,
    /// For each line.
    pub queries: Vec<Vec<Query>>,
    /// Each with the name of its profile.
    pub notes: Vec<(String, Note)>,
}

impl Review {
    pub(super) fn of(army: &Army) -> Self {
        let unmatched = army.lines.iter().filter(|line| line.found.is_err());
        let mut unmatched: Vec<String> = unmatched.map(|line| line.entry.name.to_owned()).collect();
        unmatched.dedup();
        let archers = army.fighters.iter().filter(|it| it.combatant.bow.is_some());
        let title = army.title.map(|title| (title.to_owned(), Note::TakenForTitle));
        let mut all_notes: Vec<_> =
            title.into_iter().chain(army.lines.iter().flat_map(|line| notes(army, line))).collect();
        all_notes.dedup();
        Self {
            models: army.models(),
            points: army.points(),
            bows: archers.map(|it| it.count).sum(),
            unmatched,
            queries: army.lines.iter().map(queries).collect(),
            notes: all_notes,
        }
    }
}

/// A way in which a matched line is not counted as a player might think.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// It counts in the totals, but not in the grid.
    CannotFight,
    /// The list states other points than the profile comes to.
    OtherPoints { stated: u32, counted: usize },
    /// Its options do not go together, and all are paid for.
    OptionsClash,
    /// It is counted all the same.
    LooksLikeHeading,
    /// It is a first line that reads as a title, and is not counted.
    TakenForTitle,
    /// The list has several of a unique hero, and all are counted.
    Unique,
    /// It is an own model that was saved without points.
    Free,
    /// What the upgrade costs depends on the army, which the list does not name.
    PriceInDoubt { upgrade: String, counted: u16 },
    /// Another line pays for it.
    CountedWithGroup,
    /// The list lacks the line that would pay for it.
    GroupMissing { group: String, points: u16 },
}

/// Each comes with the name of the line's profile.
fn notes(army: &Army, line: &Line) -> Vec<(String, Note)> {
    let Ok(found) = &line.found else { return Vec::new() };
    let (known, points) = (found.known, line.entry.points.zip(line.counted_points()));
    let other_points = points.filter(|&(stated, counted)| stated as usize != counted);
    let notes = [
        known.equip(&found.loadout).is_none().then_some(Note::CannotFight),
        other_points.map(|(stated, counted)| Note::OtherPoints { stated, counted }),
        (!known.can_have(&found.loadout)).then_some(Note::OptionsClash),
        (line.count > 1 && is_unique(known)).then_some(Note::Unique),
        line.entry.is_heading.then_some(Note::LooksLikeHeading),
        (known.is_own() && known.profile.points == 0).then_some(Note::Free),
        doubtful_price(found),
        known.group().map(|group| {
            if army.has_group_of(known) {
                Note::CountedWithGroup
            } else {
                Note::GroupMissing { group: group.name.clone(), points: group.points }
            }
        }),
    ];
    notes.into_iter().flatten().map(|note| (known.profile.name.clone(), note)).collect()
}

fn doubtful_price(found: &Found) -> Option<Note> {
    let (profile, mut places) = (found.known.profile, found.loadout.upgrades.iter().copied());
    let place = places.find(|&place| profile.is_price_in_doubt(place, &found.army))?;
    let upgrade = profile.upgrades.get(place)?;
    Some(Note::PriceInDoubt { upgrade: upgrade.name.clone(), counted: upgrade.points })
}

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

fn queries(line: &Line) -> Vec<Query> {
    let found = match &line.found {
        Ok(found) => found,
        Err(unmatched) => {
            let (written, answers) = (unmatched.written.clone(), unmatched.candidates.clone());
            return vec![Query { written, question: Question::UnknownName, answers }];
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

fn unknown_wargear(found: &Found, written: &str) -> Query {
    let (profile, typed) = (found.known.profile, Name::new(written));
    let likeness = |name: &str| typed.likeness(&Name::new(name));
    let names = profile.upgrades.iter().map(|upgrade| upgrade.name.as_str());
    let alike = names.filter(|name| likeness(name) > 0.3);
    let likeliest = alike.max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    // A hero's horse goes by its own name.
    let is_mount = |&(place, _): &(usize, _)| {
        let equipped = || found.known.equip(&Loadout::new(vec![place]));
        typed == Name::new("horse") && equipped().is_some_and(|it| it.force.mount.is_some())
    };
    let mounts = profile.upgrades.iter().enumerate().filter(is_mount).map(|(_, it)| &*it.name);
    let options = likeliest.map_or_else(|| mounts.collect(), |name| vec![name]);
    let answers = options.into_iter().map(|name| Candidate {
        id: name.to_owned(),
        points: None,
        is_likely: true,
    });
    let question = Question::UnknownWargear { model: profile.name.clone() };
    Query { written: written.to_owned(), question, answers: answers.collect() }
}

/// The list with each query answered on every line that it is about. An empty answer takes the thing away.
pub(super) fn rewritten(army: &Army, by_line: &[Vec<Query>], changes: &[(&Query, &str)]) -> String {
    let mut text = army.text.to_owned();
    let lines: Vec<_> = army.lines.iter().zip(by_line).collect();
    for shares in lines.chunk_by(|one, other| one.0.entry.span == other.0.entry.span).rev() {
        let line = shares[0].0;
        let span = line.entry.span.clone();
        let mut piece = text[span.clone()].to_owned();
        let runs_on = line.found.as_ref().is_err_and(|unmatched| unmatched.runs_on);
        let is_asked = |query: &Query| shares.iter().any(|(_, own)| own.contains(query));
        for (query, answer) in changes.iter().filter(|(query, _)| is_asked(query)) {
            let written = &query.written;
            let place =
                if query.is_about_name() { piece.find(written) } else { piece.rfind(written) };
            match place {
                _ if query.is_about_name() && answer.is_empty() => piece.clear(),
                Some(start) if runs_on => {
                    let wargear = piece[start + written.len()..].trim_start_matches([',', ' ']);
                    piece = format!("{}{answer} with {wargear}", &piece[..start]);
                }
                Some(start) => piece.replace_range(start..start + written.len(), answer),
                None => {}
            }
        }
        text.replace_range(span, &piece);
    }
    text
}
