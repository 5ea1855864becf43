//! Reads the wargear of a line: who has which, and which of a profile's options that is.

use wartable_engine::mesbg::profiles::{Name, Profile};

use super::{list::after_with, trimming::without_count};

/// What a list may say of a model that is no wargear.
const REMARKS: [&str; 4] = ["general", "leader", "army leader", "no wargear"];
/// What one builder has in an option's name, and another has not: “Two-handed weapon”, “The One Ring”.
const VAGUE_WORDS: [&str; 2] = ["weapon", "one"];
/// How options that take the place of something start, and what comes before the new thing.
const EXCHANGES: [(&str, &str); 4] =
    [("exchange ", " for "), ("swap ", " for "), ("replace ", " with "), ("upgrade ", " to ")];

/// Splits at commas, semicolons and slashes, and takes off the brackets around a piece.
fn pieces(text: &str) -> Vec<&str> {
    let mut all: Vec<&str> = Vec::new();
    let mut parts = text.split([',', ';', '/']).peekable();
    while let Some(part) = parts.next() {
        // The slash may be that of `w/`.
        let part = part
            .strip_suffix(['w', 'W'])
            .filter(|it| parts.peek().is_some() && (it.is_empty() || it.ends_with(' ')))
            .unwrap_or(part);
        let part = part.trim().trim_start_matches(['(', '[']);
        let part = if part.contains(['(', '[']) { part } else { part.trim_end_matches([')', ']']) };
        all.push(part.trim());
    }
    all.retain(|piece| !piece.is_empty());
    all
}

/// Takes out `2A / 1M / 10W / 1F`, by which the List Builder tells Ringwraiths apart.
pub(super) fn without_figures(text: &str) -> (Option<[i16; 4]>, String) {
    let mut all = pieces(text);
    let figures = |four: &[&str]| {
        let figure = |place: usize, unit: char| four[place].strip_suffix(unit)?.parse().ok();
        Some([figure(0, 'A')?, figure(1, 'M')?, figure(2, 'W')?, figure(3, 'F')?])
    };
    let found = all.windows(4).enumerate().find_map(|(start, four)| Some((start, figures(four)?)));
    if let Some((start, _)) = found {
        all.drain(start..start + 4);
    }
    (found.map(|(_, figures)| figures), all.join(", "))
}

/// How many models have which wargear, for text such as `3x shields, 3x bows`.
/// It is `None` if the text has no counts, or if they do not fit `total`.
pub(super) fn shares(text: &str, total: Option<usize>) -> Option<Vec<(usize, String)>> {
    let mut text = text.to_owned();
    for word in [" and ", " & ", " + "] {
        let places: Vec<usize> = text.rmatch_indices(word).map(|(place, _)| place).collect();
        for place in places {
            if text[place + word.len()..].starts_with(char::is_numeric) {
                text.replace_range(place..place + word.len(), ", ");
            }
        }
    }
    let (mut common, mut shares) = (String::new(), Vec::<(usize, String)>::new());
    let mut has_counts = false;
    for piece in pieces(&text) {
        let (count, gear) = without_count(piece);
        let gear = format!("{}, ", after_with(gear).unwrap_or(gear));
        has_counts |= count.is_some();
        match (count, shares.last_mut()) {
            (Some(0), _) => {}
            (Some(count), _) if Some(count) != total => shares.push((count, gear)),
            (None, Some((_, last))) => last.push_str(&gear),
            _ => common.push_str(&gear),
        }
    }
    let counted = shares.iter().map(|(count, _)| *count).fold(0, usize::saturating_add);
    shares.push((total.unwrap_or(counted).checked_sub(counted)?, String::new()));
    shares.retain(|(count, _)| *count > 0);
    let with_common = |(count, gear): (usize, String)| (count, gear + &common);
    (has_counts && !shares.is_empty()).then(|| shares.into_iter().map(with_common).collect())
}

/// What an option such as “Exchange lance for banner” brings.
fn gain(option: &str) -> Option<&str> {
    let lower = option.to_ascii_lowercase();
    let (_, link) = EXCHANGES.iter().find(|(verb, _)| lower.starts_with(verb))?;
    option.get(lower.find(link)? + link.len()..)
}

/// The name of what an option brings, without any remark in brackets.
fn brought(option: &str) -> Name {
    Name::new(gain(option).unwrap_or(option).split('(').next().unwrap_or_default())
}

/// The name of the profile's option that suits, unless options of several names do.
fn only_option<'a>(profile: &'a Profile, suits: &dyn Fn(&str) -> bool) -> Option<&'a str> {
    let mut names = profile.upgrades.iter().map(|it| it.name.as_str()).filter(|name| suits(name));
    let first = names.next()?;
    names.all(|other| Name::new(other) == Name::new(first)).then_some(first)
}

/// The option that brings the same as `written`, whatever either gives up for it.
fn same_gain<'a>(profile: &'a Profile, written: &str) -> Option<&'a str> {
    let wanted = brought(written);
    // A “Hunting Spider” may have “Venom-back” as “Upgrade to Venomback Spider”.
    let kind = profile.name.rsplit(' ').next().unwrap_or_default();
    let brings_it = |option: &str| {
        brought(option).is_reordering_of(&wanted)
            || Name::new(&format!("{option} {kind}")) == wanted
    };
    only_option(profile, &|option| gain(option).is_some() && brings_it(option))
        .or_else(|| gain(written).and_then(|_| only_option(profile, &brings_it)))
}

/// The one option that `written` is short for, as “bow” is for “Orc bow”, or that it names more loosely.
fn only_kind<'a>(profile: &'a Profile, written: &str) -> Option<&'a str> {
    let owner = Name::new(&profile.name);
    let is_telling = |word: &&str| {
        let is_owner = word.contains(['\'', '’']) && owner.starts_with(&Name::new(word));
        !is_owner && !VAGUE_WORDS.map(Name::new).contains(&Name::new(word))
    };
    let wanted = Name::new(&written.split(' ').filter(is_telling).collect::<Vec<_>>().join(" "));
    only_option(profile, &|option| {
        let thing = gain(option).unwrap_or(option);
        let is_one_thing = ![",", " and ", " & ", " with "].iter().any(|link| thing.contains(link));
        is_one_thing && Name::new(thing).has_words_of(&wanted)
    })
}

/// Lists the pieces, with an option such as “Firefoot with armour” whole again if its end is no option by itself.
fn rejoined<'a>(pieces: impl Iterator<Item = &'a str>, is_known: &dyn Fn(&str) -> bool) -> String {
    let mut all: Vec<String> = Vec::new();
    for piece in pieces {
        match all.last_mut() {
            Some(last) if !is_known(piece) && is_known(&format!("{last} with {piece}")) => {
                *last = format!("{last} with {piece}");
            }
            _ => all.push(piece.to_owned()),
        }
    }
    all.join(", ")
}

/// The places of the options that `text` names, and the pieces that name none.
pub(super) fn options(profile: &Profile, text: &str, army: &Name) -> (Vec<usize>, Vec<String>) {
    let is_remark = |piece: &str| REMARKS.iter().any(|it| Name::new(it) == Name::new(piece));
    let is_known = |piece: &str| profile.find_upgrades(piece, army).1.is_empty();
    let respelt =
        |piece| if is_known(piece) { piece } else { same_gain(profile, piece).unwrap_or(piece) };
    let mut text = rejoined(pieces(text).into_iter().map(respelt), &is_known);
    let (places, unknown) = profile.find_upgrades(&text, army);
    let (mut known, mut left): (Vec<&str>, Vec<String>) = (Vec::new(), Vec::new());
    for piece in unknown.into_iter().filter(|piece| !is_remark(piece)) {
        match only_kind(profile, piece) {
            Some(option) => known.push(option),
            None => left.push(piece.to_owned()),
        }
    }
    if known.is_empty() {
        return (places, left);
    }
    // A short name may complete an option of several things, as “spear” does “Shield and Elven spear”.
    text = format!("{text}, {}", known.join(", "));
    (profile.find_upgrades(&text, army).0, left)
}
