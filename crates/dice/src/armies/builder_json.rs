//! Turns the MESBG List Builder's JSON export into a list as text.

use serde::Deserialize;
use wartable_forms::files::parse_json;

use super::list;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Roster {
    army_list: Option<String>,
    warbands: Vec<Warband>,
}

/// An empty place in a warband is exported too, with no model.
#[derive(Deserialize)]
struct Warband {
    hero: Option<Unit>,
    #[serde(default)]
    units: Vec<Unit>,
}

#[derive(Deserialize)]
struct Unit {
    model_id: Option<String>,
    /// Only for an option.
    name: Option<String>,
    quantity: Option<usize>,
    #[serde(default)]
    options: Vec<Unit>,
}

/// Without the fence that a chat puts around code.
fn unwrapped(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}');
    let fenced = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    fenced.map_or(text, |code| code.strip_prefix("json").unwrap_or(code))
}

pub(super) fn looks_like_json(text: &str) -> bool {
    // A title may well be in square brackets.
    unwrapped(text).trim_start_matches(|c: char| c.is_whitespace() || c == '[').starts_with('{')
}

/// Fails with a sentence that names the cause.
pub(super) fn to_text(json: &str) -> Result<String, String> {
    let json = parse_json(unwrapped(json))?;
    let roster: Roster = serde_json::from_str(json.get())
        .map_err(|error| format!("This is not an export of the MESBG List Builder: {error}."))?;
    let lines = |warband: &Warband| {
        warband.hero.iter().chain(&warband.units).filter_map(line).collect::<Vec<_>>().join("\n")
    };
    let army = roster.army_list.map(|army| format!("Army: {}", on_one_line(&army)));
    Ok(army.into_iter().chain(roster.warbands.iter().map(lines)).collect::<Vec<_>>().join("\n\n"))
}

fn line(unit: &Unit) -> Option<String> {
    let option =
        |option: &Unit| match (option.quantity.unwrap_or(1), on_one_line(option.name.as_ref()?)) {
            (0, _) => None,
            (1, name) => Some(name),
            (quantity, name) => Some(format!("{quantity} {name}")),
        };
    let options: Vec<String> = unit.options.iter().filter_map(option).collect();
    Some(list::line(unit.quantity.unwrap_or(1), &name(unit.model_id.as_ref()?), &options))
}

/// `Iron Hills Captain` for `[the-iron-hills] iron-hills-captain-2`.
fn name(id: &str) -> String {
    let slug = id.rsplit(']').next().unwrap_or(id).trim();
    // An id tells copies of a profile apart by a number or a role.
    let is_suffix = |last: &str| {
        last.parse::<u8>().is_ok() || ["cpt", "ind", "general", "(general)"].contains(&last)
    };
    let slug =
        slug.rsplit_once('-').filter(|(_, last)| is_suffix(last)).map_or(slug, |(name, _)| name);
    let capitalised = |(index, word): (usize, &str)| match word.split_at_checked(1) {
        Some((first, rest)) if index == 0 || !["of", "the", "and"].contains(&word) => {
            first.to_uppercase() + rest
        }
        _ => word.to_owned(),
    };
    on_one_line(&slug.split(['-', '_']).enumerate().map(capitalised).collect::<Vec<_>>().join(" "))
}

fn on_one_line(text: &str) -> String {
    text.replace(['\n', '\r'], " ")
}
