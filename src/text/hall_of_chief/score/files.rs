//! Usage in and out as JSON, and the result out as JSON and CSV.

use rust_decimal::{Decimal, RoundingStrategy};

use super::sheet::{Line, StageSheet};
use crate::{
    engine::hall_of_chief::{Entry, Item, STAGES, Stage},
    text::{
        Edit,
        files::{CsvWriter, Download, Json, JsonWriter, parse_json},
        form::{Field, Invalid, Values},
        format,
        hall_of_chief::{
            counts::{count_key, counted_items},
            fields::SEASON,
        },
    },
};

const SHAPE: &str = "It should look like {\"s1-1\": {\"Raise 1 Power through Research\": 1000}}.";

/// Replaces every count with those in a usage file. On any error nothing changes.
pub(in crate::text) fn import(text: &str, values: &Values) -> Result<Edit, String> {
    let counts =
        read_usage(text, values).map_err(|error| format!("{error} Nothing was changed."))?;
    let mut edit =
        Edit::saying(&format!("Imported {}.", format::quantity(counts.len(), "count", "counts")));
    if counts.is_empty() {
        "The file has no counts, so all were cleared.".clone_into(&mut edit.message);
    }
    for stage in STAGES {
        for item in counted_items(stage) {
            edit.clear(&count_key(stage, item));
        }
    }
    // Shows a season that the file has something in.
    let season = |(stage, ..): &Count| stage.season.to_string();
    if let Some(first) = counts
        .first()
        .filter(|_| counts.iter().all(|count| season(count) != values.text(SEASON.key)))
    {
        edit.set(SEASON.key, &season(first));
    }
    for (_, field, count) in counts {
        edit.set(field.key, &format::stat(count));
    }
    Ok(edit)
}

type Count = (&'static Stage, &'static Field, Decimal);

fn read_usage(text: &str, values: &Values) -> Result<Vec<Count>, String> {
    let Json::Object(stages) = parse_json(text)? else {
        return Err(format!("This is not a usage file. {SHAPE}"));
    };
    let mut counts: Vec<Count> = Vec::new();
    for (id, actions) in &stages {
        let stage = Stage::with_id(id).ok_or_else(|| {
            format!(
                "Unknown stage {}. Stages are s1-1 to s1-6 and s2-1 to s2-7.",
                format::quoted(id)
            )
        })?;
        let Json::Object(actions) = actions else {
            return Err(format!("Stage {id} does not list actions with their counts. {SHAPE}"));
        };
        for (action, count) in actions {
            let quoted = format::quoted(action);
            let field = stage
                .row_for_action(action)
                .and_then(|row| values.within(stage.id).field(row.key).ok());
            let field = field.ok_or_else(|| format!("Unknown action {quoted} on stage {id}."))?;
            if counts.iter().any(|(_, earlier, _)| earlier.key == field.key) {
                return Err(format!("{quoted} is there twice on stage {id}."));
            }
            let text = match count {
                Json::Number((number, _)) => field.text_from_link(number),
                // JSON would read "1.125" as a fraction, and a count field as 1,125.
                Json::String(typed)
                    if field.text_for_link(&field.text_from_link(typed), values.locale)
                        != field.text_for_link(typed, values.locale) =>
                {
                    return Err(format!(
                        "The count of {quoted} on stage {id} has two readings. Write it as a number, without quotes."
                    ));
                }
                Json::String(typed) if !typed.trim().is_empty() => typed.to_string(),
                _ => return Err(format!("The count of {quoted} on stage {id} is not a number.")),
            };
            let bad = |problem| {
                format!(
                    "Bad count of {quoted} on stage {id}: {}",
                    Option::unwrap_or_default(problem)
                )
            };
            let count = field
                .read(&text, values.locale)
                .map_err(|_| bad(field.error(&text, values.locale)))?;
            counts.push((stage, field, count.value));
        }
    }
    Ok(counts)
}

/// Every stage with its lines' entries. Fails if any count is invalid.
fn sheets(values: &Values) -> Result<Vec<(StageSheet, Decimal)>, Invalid> {
    let sheets = STAGES.iter().map(|stage| StageSheet::read(values, stage));
    sheets.map(|sheet| sheet.standing.total.map(|total| (sheet, total)).ok_or(Invalid)).collect()
}

pub(in crate::text) fn usage_json(values: &Values) -> Result<Download, Invalid> {
    let mut usage = JsonWriter::default();
    for (sheet, _) in sheets(values)? {
        let mut actions = JsonWriter::default();
        for line in &sheet.lines {
            let count = line.entry?.count + promoted_as_trained(&sheet, line)?;
            if line.row.is_some() && !count.is_zero() {
                actions = actions.raw(line.label(), &format::plain(count));
            }
        }
        if !actions.is_empty() {
            usage = usage.raw(sheet.standing.stage.id, &actions.finish());
        }
    }
    Ok(usage.into_download("hall of chief usage"))
}

/// The new troops of a line's tier that are worth as much as the promotions to that tier.
fn promoted_as_trained(sheet: &StageSheet, trained: &Line) -> Result<Decimal, Invalid> {
    let mut points = Decimal::ZERO;
    for line in sheet.lines.iter().filter(|line| line.row.is_none()) {
        if matches!(line.item, Item::Troop { to, .. } if trained.item == Item::Troop { from: 0, to })
        {
            points += line.entry?.subtotal();
        }
    }
    // Rounded up, so that a target which was met stays met.
    let troops = points.checked_div(trained.entry?.points).unwrap_or_default();
    Ok(troops.round_dp_with_strategy(15, RoundingStrategy::AwayFromZero))
}

fn figures(entry: Entry) -> [(&'static str, String); 3] {
    [("points", entry.points), ("count", entry.count), ("subtotal", entry.subtotal())]
        .map(|(name, value)| (name, format::plain(value)))
}

/// In the shape of [`Score`](crate::Score), with the player's corrections and promotions.
pub(in crate::text) fn result_json(values: &Values) -> Result<Download, Invalid> {
    let totals = |json: JsonWriter, total| {
        json.raw("base", &format::plain(total))
            .raw("bonus", "0")
            .raw("total", &format::plain(total))
            .finish()
    };
    let (mut days, mut event) = (Vec::new(), Decimal::ZERO);
    for (sheet, total) in sheets(values)? {
        let mut lines = Vec::new();
        for line in &sheet.lines {
            let json = JsonWriter::default().text("action", line.label());
            lines.push(
                figures(line.entry?)
                    .iter()
                    .fold(json, |json, (name, value)| json.raw(name, value))
                    .finish(),
            );
        }
        let stage = sheet.standing.stage;
        days.push(totals(
            JsonWriter::default()
                .text("day", stage.id)
                .text("name", stage.name)
                .list("lines", &lines),
            total,
        ));
        event += total;
    }
    let json = JsonWriter::default()
        .list("days", &days)
        .raw("event", &totals(JsonWriter::default(), event));
    Ok(json.into_download("hall of chief result"))
}

pub(in crate::text) fn result_csv(values: &Values) -> Result<Download, Invalid> {
    let mut csv = CsvWriter::default();
    csv.row(&["day", "name", "action", "points", "count", "subtotal", "stage total"]);
    for (sheet, total) in sheets(values)? {
        let stage = sheet.standing.stage;
        for line in &sheet.lines {
            let [(_, points), (_, count), (_, subtotal)] = figures(line.entry?);
            csv.row(&[
                stage.id,
                stage.name,
                line.label(),
                &points,
                &count,
                &subtotal,
                &format::plain(total),
            ]);
        }
    }
    Ok(csv.into_download("hall of chief result"))
}
