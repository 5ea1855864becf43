//! What the buttons do to the units: adding, removing, opening a sheet and pinning a baseline.

use super::{
    fields::{
        IS_TURNED, SHEET, SHEET_MARK, UNIT_COUNT, UNIT_PAGE, default_name, is_reading_key,
        reading_fields, unit_count,
    },
    filter::Listing,
    group::{Group, Place},
    guess,
    hooks::holds_units,
    import::FoundTable,
    reading::Units,
    sheet::Sheet,
};
use crate::{
    fields::{NAME, stat_field},
    prelude::*,
};

pub fn add_unit(values: &Values, group: Group) -> Action {
    let units = Units::in_group(values, group);
    let row = units.count;
    if row == MAX_UNITS {
        return Action::Refuse("A roster holds up to 1,000 units.".to_owned());
    }
    let (scope, all) = (units.place(row).scope(), Listing::new(values, group, (0..=row).collect()));
    let mut edit = all.revealing(Edit::new("Add a unit"), row, NAME.key());
    edit.set(&group.field(&UNIT_COUNT), (row + 1).to_string());
    edit.set(&NAME.within(&scope), default_name(row));
    if units.has_sheet() {
        for field in [Stat::Health, Stat::Attack].map(stat_field) {
            edit.set(&field.within(&scope), field.default);
        }
    }
    if units.filters().next().is_some() {
        group.filters().scopes().for_each(|scope| edit.clear(&scope));
        edit = edit.saying("The filter is cleared, since it would hide the new unit.");
    }
    edit.into()
}

pub fn remove_unit(values: &Values, Place { group, row }: Place) -> Edit {
    let units = Units::in_group(values, group);
    let name = units.name(row);
    let mut edit = Edit::new(format!("Remove {name}")).saying(format!("{name} removed."));
    edit.set(&group.field(&UNIT_COUNT), units.count.saturating_sub(1).to_string());
    for later in row..units.count {
        edit.copy(&units.place(later + 1).scope(), &units.place(later).scope());
    }
    if let Some(mut sheet) = units.sheet().filter(|sheet| row < sheet.rows.len()).cloned() {
        sheet.rows.remove(row);
        edit.set(&group.field(&SHEET), sheet.packed());
    }
    edit
}

/// Removes every unit, and leaves the rules.
pub(crate) fn empty(_: &Values) -> Edit {
    let edit = without(Edit::new("Empty the roster"), Group::VARIANTS);
    edit.saying("The units are emptied. The rules stay.")
}

pub fn remove_enemies() -> Edit {
    let edit = without(Edit::new("Remove the enemies"), &[Group::Enemies, Group::EnemiesBefore]);
    edit.without(Group::Enemies.paste().key()).saying("The units now fight each other.")
}

pub fn unpin() -> Edit {
    without(Edit::new("Remove the baseline"), &Group::BASELINE)
        .without(Group::OwnBefore.paste().key())
}

/// Keeps the units as they are now, to compare later ones with.
pub fn pin(values: &Values) -> Edit {
    let mut edit =
        unpin().saying("Pinned. Change a stat or open a new sheet to see what that does.");
    "Pin a baseline".clone_into(&mut edit.step);
    for (key, text) in values.entries.iter() {
        let (group, rest) = Group::of_key(key);
        let is_paste = Group::VARIANTS.iter().any(|it| it.paste().key() == key);
        let is_in_team = Place::of_key(key).is_some_and(|(_, rest)| is_team_key(rest));
        if let Some(at) = Group::PRESENT.iter().position(|&it| it == group)
            && (holds_units(key) || is_reading_key(rest))
            && !is_paste
            && !is_in_team
        {
            edit.set_key(&Group::BASELINE[at].key(rest), text);
        }
    }
    edit
}

fn is_team_key(key_in_unit: &str) -> bool {
    [SCOPES.a, SCOPES.b, super::fields::PLACE_IN_TEAM.a, super::fields::PLACE_IN_TEAM.b]
        .contains(&key_in_unit)
}

fn without(mut edit: Edit, groups: &[Group]) -> Edit {
    for &group in groups {
        if group != Group::Own {
            edit.clear(group.scope());
            continue;
        }
        for name in group.units().scopes().chain(group.filters().scopes()) {
            edit.clear(&name);
        }
        let fields = fields![UNIT_COUNT, UNIT_PAGE, SHEET, SHEET_MARK, IS_TURNED];
        for name in fields.iter().map(FieldSpec::key).chain(["column", "fractions", "scale"]) {
            edit.clear(name);
        }
    }
    edit
}

/// Puts a table in place of a group's units. A baseline is of the own units or the enemies, whichever has more of its names.
pub fn open(table: &FoundTable, group: Group, values: &Values) -> Edit {
    let opened = |group: Group| {
        let mut edit = replacing_units(&table.sheet, group, values);
        edit.fill([group.field(&IS_TURNED).switched(table.is_turned)]);
        edit.fill(
            table.choices.iter().map(|(field, text)| (field.within(group.scope()), text.clone())),
        );
        edit
    };
    let edit = if group.is_baseline() {
        let names = names_after(&opened(Group::Own), Group::Own, values);
        let shared = |&(present, _): &(Group, Group)| {
            Units::in_group(values, present)
                .names()
                .iter()
                .filter(|name| names.contains(name))
                .count()
        };
        let lists = Group::PRESENT.into_iter().zip(Group::BASELINE).rev();
        let (present, before) = lists.max_by_key(shared).unwrap_or((Group::Own, Group::OwnBefore));
        read_alike(opened(before), table, &Units::in_group(values, present), before)
    } else {
        opened(group)
    };
    let mut rows = format::quantity(table.row_count(), "row", "rows");
    if !table.name.is_empty() {
        rows = format!("{rows} of {}", format::quoted(&table.name));
    }
    edit.saying(match table.passed_over {
        0 => format!("Opened {rows}."),
        more => format!("Opened {rows}, and passed over {more} with a title, a comment or types."),
    })
}

/// A baseline that has every column that the present sheet is read from is read in the same way.
fn read_alike(mut edit: Edit, table: &FoundTable, present: &Units, before: Group) -> Edit {
    if present.has_sheet()
        && present
            .chosen_columns()
            .all(|(role, _)| table.sheet.source(present.setting(&role.field())).is_some())
    {
        let fields = reading_fields().into_iter().filter(|field| field.key() != SHEET_MARK.key());
        edit.fill(
            fields.map(|field| (field.within(before.scope()), present.setting(&field).to_owned())),
        );
    }
    edit
}

/// Swaps a sheet's rows and columns, and guesses its columns again.
pub fn turn_round(values: &Values, group: Group) -> Action {
    let units = Units::in_group(values, group);
    let Some(sheet) = units.sheet().and_then(Sheet::turned_round) else {
        return Action::Refuse("That would be more than 200 columns.".to_owned());
    };
    let mut edit = replacing_units(&sheet, group, values);
    "Turn the sheet round".clone_into(&mut edit.step);
    edit.fill([group.field(&IS_TURNED).switched(!units.is_turned())]);
    edit.into()
}

fn names_after(edit: &Edit, group: Group, old: &Values) -> Vec<String> {
    let mut new = Entries::default();
    edit.apply(&mut new);
    Units::in_group(&Values::new(&new, old.decimal_mark), group).names()
}

/// A unit of the same name stays in its team.
fn replacing_units(sheet: &Sheet, group: Group, old: &Values) -> Edit {
    let mut edit = without(Edit::new("Open a sheet"), &[group])
        .with(&group.field(&UNIT_COUNT), sheet.rows.len().to_string())
        .with(&group.field(&SHEET), sheet.packed());
    let settings = guess::settings(sheet, old.decimal_mark).into_iter();
    edit.fill(settings.map(|(field, text)| (field.within(group.scope()), text)));
    // The filter that picks enemies from the roster names columns of the old sheet.
    if group == Group::Own && unit_count(old, Group::Enemies) == 0 {
        Group::Enemies.filters().scopes().for_each(|scope| edit.clear(&scope));
    }

    let (old_names, new_names) =
        (Units::in_group(old, group).names(), names_after(&edit, group, old));
    for (key, count) in old.entries.iter() {
        let in_team = group.units().split(key).filter(|(_, rest)| is_team_key(rest));
        let Some((row, side)) = in_team else { continue };
        if let Some(row) = namesake(row, &old_names, &new_names) {
            edit.set_key(&format!("{}.{side}", group.units().scope(row)), count);
        }
    }
    edit
}

/// Where the name at `index` stands among `others`. The second of a name is matched with the second.
pub(crate) fn namesake<T: PartialEq>(index: usize, names: &[T], others: &[T]) -> Option<usize> {
    let name = names.get(index)?;
    let above = names[..index].iter().filter(|other| *other == name).count();
    (0..others.len()).filter(|&it| others[it] == *name).nth(above)
}
