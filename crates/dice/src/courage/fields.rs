//! The fields of Courage tests: groups of warriors, the heroes near them, and the army as a whole.

use wartable_engine::{
    Bounded,
    mesbg::{
        ArmySize, BrokenArmy, Courage, CourageModifier, CouragePoints, CourageTarget, CourageTest,
        Edition, Stat, Testers, Warband, profiles::Combatant,
    },
};
use wartable_forms::{
    action::{Action, Edit},
    field::{Entries, Field, FieldSpec, Form, Invalid, Kind, Options, Repeated, Values},
    fields, inputs,
    number::DecimalMark,
    report::{CHART_VIEW, Report},
};

use crate::{
    fields::{EDITION, Filling, edition_line},
    picker::fields::{self as picked, NAME},
};

/// The first group has the form's own keys, and these are the others.
pub const GROUPS: Repeated = Repeated { prefix: "g", first_number: 2, max_copies: 5 };
pub const HEROES: Repeated = Repeated::new("h", 4);
const HERO_OPTIONS: &[(&str, &str)] =
    &[("none", "No hero"), ("1", "Hero 1"), ("2", "Hero 2"), ("3", "Hero 3"), ("4", "Hero 4")];

pub const TARGET: Field<CourageTarget> = Field::stepper("target", "Courage target").default("7");
pub const COURAGE: Field<Stat> = Field::stepper("courage", "Courage").default("3");
pub const MODELS: Field<Testers> = Field::stepper("models", "Models testing").default("1");
pub const MODIFIER: Field<CourageModifier> =
    Field::stepper("modifier", "Modifier").optional("0").hint("Harbinger of Evil is −1.");
pub const WAR_HORN: Field<bool> = Field::switch("war-horn", "War horn (+1)");
pub const POINTS: Field<CouragePoints> = Field::stepper("points", "Will and Might")
    .optional("0")
    .hint("Points that each model can spend");
/// In any group but the first, where 0 leaves the group out.
pub const MORE_MODELS: Field<Bounded<0, 100>> =
    Field::stepper("models", "Models testing").optional("0");
/// The hero's index.
pub const STAND_FAST: Field<Option<usize>> = Field::options(
    "stand-fast",
    "Within 6″ of",
    Kind::Menu(Options::Fixed(HERO_OPTIONS)),
    |value| Some(value.parse::<usize>().ok().map(|number| number - 1)),
)
.default("none");
pub const TESTS: Field<bool> = Field::switch("tests", "Tests");
pub const STARTING: Field<ArmySize> = Field::whole("start", "Models at the start").optional("0");
pub const ENGAGED: Field<ArmySize> =
    Field::whole("engaged", "In fights, not testing").optional("0");

/// Counted from 0.
pub fn group_scope(index: usize) -> String {
    index.checked_sub(1).map(|index| GROUPS.scope(index)).unwrap_or_default()
}

pub(super) fn form() -> Form {
    let with_name = |fields: &[FieldSpec]| [fields, &picked::all()].concat();
    Form::default()
        .with_all(with_name(&fields![
            TARGET, COURAGE, MODELS, MODIFIER, WAR_HORN, POINTS, STAND_FAST, STARTING, ENGAGED
        ]))
        .with_repeated(GROUPS, with_name(&fields![MORE_MODELS, TARGET, COURAGE, STAND_FAST]))
        .with_repeated(HEROES, with_name(&fields![TESTS, TARGET, COURAGE, POINTS]))
        .with_all(fields![EDITION, CHART_VIEW])
}

pub fn has_group(values: &Values, index: usize) -> bool {
    index == 0 || values.get(&MORE_MODELS.within(&group_scope(index))) != Ok(Bounded::MIN)
}

pub fn has_hero(values: &Values, index: usize) -> bool {
    values.get(&TESTS.within(&HEROES.scope(index))) != Ok(false)
}

fn groups(values: &Values) -> Vec<usize> {
    (0..=GROUPS.max_copies).filter(|&index| has_group(values, index)).collect()
}

fn heroes(values: &Values) -> Vec<usize> {
    (0..HEROES.max_copies).filter(|&index| has_hero(values, index)).collect()
}

/// Each group and hero that tests, with its scope and what to call it if it has no name.
pub(super) fn testers(values: &Values) -> Vec<(String, String)> {
    let groups = groups(values)
        .into_iter()
        .map(|index| (group_scope(index), format!("Group {}", index + 1)));
    groups
        .chain(
            heroes(values)
                .into_iter()
                .map(|index| (HEROES.scope(index), format!("Hero {}", index + 1))),
        )
        .collect()
}

pub(super) fn inputs(values: &Values) -> Vec<String> {
    let courage: FieldSpec =
        if values.get(&EDITION) == Ok(Edition::E2018) { COURAGE.into() } else { TARGET.into() };
    let testers = testers(values);
    let line = |(scope, unnamed): &(String, String)| {
        let shown = if scope.starts_with(HEROES.prefix) {
            fields![courage.clone(), POINTS].to_vec()
        } else {
            fields![courage.clone(), MODELS, MODIFIER, WAR_HORN, POINTS, STAND_FAST].to_vec()
        };
        let (values, unnamed) =
            (values.within(scope), if testers.len() == 1 { "Test" } else { unnamed });
        inputs::line(&picked::title(&values, unnamed), &values, &shown)
    };
    let army = inputs::line("Army", values, &fields![STARTING, ENGAGED]);
    testers.iter().filter_map(line).chain(army).chain([edition_line(values)]).collect()
}

/// The modifier and the war horn are for the whole army.
pub(super) fn test(values: &Values, scope: &str) -> Result<CourageTest, Invalid> {
    let own = values.within(scope);
    let mut test = CourageTest::new(match values.get(&EDITION)? {
        Edition::E2018 => Courage::Bonus(own.get(&COURAGE)?),
        Edition::E2024 => Courage::Target(own.get(&TARGET)?),
    });
    test.modifier = values.get(&MODIFIER)?;
    test.war_horn = values.get(&WAR_HORN)?;
    test.points = own.get(&POINTS)?;
    Ok(test)
}

pub(super) fn army(values: &Values, report: &mut Report) -> Result<BrokenArmy, Invalid> {
    // The last is for those near no hero.
    let mut warbands = vec![Warband::default(); HEROES.max_copies + 1];
    for index in heroes(values) {
        warbands[index].hero = Some(test(values, &HEROES.scope(index))?);
    }
    for scope in groups(values).into_iter().map(group_scope) {
        let hero = values.get(&STAND_FAST.within(&scope))?;
        if hero.is_some_and(|hero| !has_hero(values, hero)) {
            return Err(report.remarks.refuse(
                &STAND_FAST.within(&scope),
                "There is no such hero. Add one, or choose “No hero”.",
            ));
        }
        let models: Testers = values.within(&scope).get(&MODELS)?;
        warbands[hero.unwrap_or(HEROES.max_copies)].warriors.push((models, test(values, &scope)?));
    }
    let mut army = BrokenArmy::new(warbands);
    army.engaged = values.get(&ENGAGED)?;
    Ok(army)
}

/// Offers each group the heroes that there are, by name.
pub(super) fn offer_heroes(values: &Values, report: &mut Report) {
    for scope in groups(values).into_iter().map(group_scope) {
        let field = STAND_FAST.within(&scope);
        for (index, (option, _)) in HERO_OPTIONS[1..].iter().enumerate() {
            match picked::name_in(&values.within(&HEROES.scope(index))) {
                _ if !has_hero(values, index) => {
                    report.remarks.offers.withhold(field.key(), option);
                }
                Some(name) => report.remarks.offers.relabel(field.key(), option, name),
                None => {}
            }
        }
    }
}

/// Turns a target of 2024 into the Courage of 2018 that needs the same roll, and back.
fn counterpart(value: i32) -> i32 {
    10 - value
}

/// Keeps each Courage the same in both editions: as it is typed, and for a link that had only one.
pub(super) fn follow_edition(entries: &mut Entries, key: Option<&str>, mark: DecimalMark) {
    let Some(key) = key else { return };
    let values = Values::new(entries, mark);
    let convert = |(scope, _): (String, String)| {
        let [target, courage] = fields![TARGET.within(&scope), COURAGE.within(&scope)];
        let leads = |field: &FieldSpec, other: &FieldSpec| {
            key == field.key()
                || (key == EDITION.key()
                    && values.entered(field).is_some()
                    && values.entered(other).is_none())
        };
        let own = values.within(&scope);
        if leads(&target, &courage) {
            Some(courage.holding(Stat::clamped(counterpart(own.get(&TARGET).ok()?.get()))))
        } else if leads(&courage, &target) {
            Some(target.holding(CourageTarget::clamped(counterpart(own.get(&COURAGE).ok()?.get()))))
        } else {
            None
        }
    };
    for (field, text) in testers(&values).into_iter().filter_map(convert).collect::<Filling>() {
        entries.set(field.key(), &text);
    }
}

/// A profile's Courage is that of 2024.
pub(crate) fn filling(model: &Combatant, scope: &str) -> Filling {
    let target = model.force.courage;
    let mut filling = vec![
        TARGET.within(scope).holding(target),
        COURAGE.within(scope).holding(Stat::clamped(counterpart(target.get()))),
    ];
    if !scope.starts_with(GROUPS.prefix) {
        filling.push(
            POINTS.within(scope).holding(CouragePoints::clamped(model.courage_points.into())),
        );
    }
    filling.extend(model.has_war_horn.then(|| WAR_HORN.switched(true)));
    filling
}

pub fn add_group(values: &Values) -> Action {
    let Some(index) = (1..=GROUPS.max_copies).find(|&index| !has_group(values, index)) else {
        return Action::Refuse("There is room for six groups.".to_owned());
    };
    let (scope, mut edit) = (group_scope(index), Edit::default());
    edit.clear(&scope);
    edit.with(&MORE_MODELS.within(&scope), "1").revealing(NAME.within(&scope).key()).into()
}

/// The first hero starts near the first group.
pub fn add_hero(values: &Values) -> Action {
    let Some(index) = (0..HEROES.max_copies).find(|&index| !has_hero(values, index)) else {
        return Action::Refuse("There is room for four heroes.".to_owned());
    };
    let (scope, mut edit) = (HEROES.scope(index), Edit::default());
    edit.clear(&scope);
    if heroes(values).is_empty() {
        edit.set(&STAND_FAST, (index + 1).to_string());
    }
    edit.with(&TESTS.within(&scope), "1").revealing(NAME.within(&scope).key()).into()
}

pub fn remove_group(index: usize) -> Edit {
    let mut edit = Edit::default();
    edit.clear(&group_scope(index));
    edit
}

pub fn remove_hero(values: &Values, index: usize) -> Edit {
    let mut edit = Edit::default();
    edit.clear(&HEROES.scope(index));
    for field in groups(values).into_iter().map(|group| STAND_FAST.within(&group_scope(group))) {
        if values.get(&field) == Ok(Some(index)) {
            edit.clear(field.key());
        }
    }
    edit
}
