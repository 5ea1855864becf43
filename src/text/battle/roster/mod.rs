//! Roster: every unit against every other.

mod results;
pub(in crate::text) mod sheet;
pub(in crate::text) mod units;

use std::{rc::Rc, sync::LazyLock};

use self::units::{COUNT, MOST_UNITS, PASTE, scope};
use super::fields::{ROUNDS, fighter_fields, read_fighter, read_name, read_rules, rules_group};
use crate::{
    engine::battle::Tournament,
    text::{
        Action, Command, Mode,
        calculation::{Job, Solver},
        form::{Field, Form, Group, Invalid, Item, Look, Values},
        mode::Habits,
        report::Report,
    },
};

pub(in crate::text) static MODE: Mode = Mode {
    route: "battle/roster",
    tab: "Roster",
    form: LazyLock::new(form),
    solver: Solver::Paced(|job| Box::pin(solve(job))),
    examples: &[
        (
            "Four units",
            "roster=name,health,attack,defense,spread,hit,strikes\nKnight,70,14,8,3,85,1\n\
             Rogue,90,10,1,2,85,4\nOgre,90,28,1,8,75,1\nMilitia,100,15,3,4,80,1",
        ),
        ("Empty", "units=0"),
    ],
    habits: Habits {
        personal: true,
        on_link: units::on_link,
        on_edit: units::on_edit,
        ..Habits::USUAL
    },
};

fn form() -> Form {
    let row = |unit: usize| {
        let fields: Vec<&Field> = fighter_fields().collect();
        let mut row = Group::of_fields(Look::SheetRow, &scope(unit), &fields)
            .titled((unit + 1).to_string().leak());
        row.items
            .push(Item::Button("Remove", Action::new(move |values| units::remove(values, unit))));
        Item::from(row.when(move |values| unit < units::count(values)))
    };
    let sheet = Group::new(Look::Sheet, (0..MOST_UNITS).map(row).collect()).titled("Units");
    let buttons = vec![
        Item::button("Add a unit", units::add),
        Item::File {
            label: "Open CSV",
            accept: ".csv,.tsv,.txt,text/csv,text/plain",
            read: units::import,
        },
        Item::button("Export CSV", |values| {
            Command::Download(units::to_csv(values).into_download("roster"))
        }),
    ];
    let units = vec![
        Item::Unplaced(COUNT),
        Group::new(
            Look::Plain,
            vec![sheet.into(), Item::Note("Scroll sideways for more stats, and to remove a unit.")],
        )
        .when(|values| units::count(values) > 0)
        .into(),
        Group::new(Look::Wrap, buttons).into(),
        Item::from(&PASTE),
    ];
    Form::new(vec![Group::new(Look::Card, units).titled("Units").into(), rules_group()])
}

async fn solve(job: Rc<Job>) -> Result<(), Invalid> {
    let values = job.values();
    remark_on_paste(&values, &mut job.report());
    let (mut names, mut fighters) = (Vec::new(), Vec::new());
    for unit in 0..values.whole(COUNT.key)? {
        let scope = scope(unit);
        names.push(read_name(&values.within(&scope), &units::unnamed(unit)));
        fighters.push(read_fighter(&values.within(&scope))?);
    }
    let rules = read_rules(&values)?;
    if fighters.len() < 2 {
        job.report()
            .lead_with(Vec::new(), "Add at least two units: type, paste or open them.".to_owned());
        return Ok(());
    }
    let Some(tournament) = Tournament::play(&fighters, rules, &job.pace).await else {
        let message = "This roster is too large to work out exactly. Lower the round limit, or else health, spread or the number of units.";
        job.report().lead_with(Vec::new(), message.to_owned());
        return Err(job.report().refuse(&ROUNDS, message));
    };
    results::show(&mut job.report(), &names, &tournament);
    Ok(())
}

/// A bad paste marks its box, and leaves the roster and its results as they were.
fn remark_on_paste(values: &Values, report: &mut Report) {
    let text = values.text(PASTE.key);
    if text.trim().is_empty() {
        return;
    }
    match sheet::read(text, values.locale) {
        Ok(sheet) if sheet.notes.is_empty() => {}
        Ok(sheet) => report.note(&PASTE, &sheet.notes.join(" ")),
        Err(error) => {
            report.refuse(&PASTE, &format!("{error} The roster is as it was."));
        }
    }
}
