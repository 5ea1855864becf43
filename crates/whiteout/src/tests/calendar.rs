//! An event with a start: the day by the clock, the calendar file, and an alliance's link.

use time::Duration;
use wartable_forms::{Answer, Setup, action::Action, date, link, testing::press_cell};

use super::{Calculate, SITE, lines_of, open, plan, text_of};
use crate::{alliance::Call, calendar, clock::Clock, guide::Grid, sections};

/// So many hours after the start of Monday 4 January 2027.
fn after(hours: i64) -> Clock {
    Clock(date::parse("2027-01-04").unwrap().midnight().as_utc() + Duration::hours(hours))
}

fn press_at(setup: &Setup, clock: Clock, label: &str) -> Setup {
    let report = setup.report_with(&clock);
    press_cell(SITE, setup, report.cells().find(|cell| cell.text == label).expect(label))
}

fn total_at(setup: &Setup, clock: Clock) -> String {
    Answer::new(&setup.report_with(&clock), Vec::new()).text("total").unwrap().to_owned()
}

#[test]
fn today_follows_the_clock_and_counts_down_to_the_reset() {
    let setup = plan("start=2027-01-04&have.epic-shard=40");
    let heading =
        |hours| lines_of(&setup.report_with(&after(hours)), sections::TODAY)[..2].join(" | ");
    assert_eq!(heading(-30), "Day 1 | Mon 4 Jan · Starts in 1d 6h");
    assert_eq!(heading(0), "Today, day 1 | Mon 4 Jan · Ends in 1d");
    assert_eq!(heading(47), "Today, day 2: Hero Development | Tue 5 Jan · Ends in 1h");
    assert_eq!(heading(7 * 24), "The event is over | No day is left to plan.");
}

#[test]
fn the_start_is_asked_for_once_and_each_event_has_its_own() {
    let mut setup = press_at(&plan("event=svs&have.widget=1"), after(50), "Mon 4 Jan");
    assert!(!setup.report_with(&after(50)).remarks.annotations.contains_key("when"));
    let mut start_of = |event| {
        setup.enter("event", event);
        text_of(&setup, "start")
    };
    assert_eq!([start_of("hall-of-chief"), start_of("svs")], ["", "2027-01-04"]);
}

#[test]
fn a_day_that_passed_is_asked_about_and_is_neither_done_nor_empty() {
    let (setup, day_3) =
        (plan("start=2027-01-04&today=2&scored.s2-1=0&have.epic-shard=40"), after(50));
    assert!(
        lines_of(&setup.report_with(&day_3), sections::PASSED)[1]
            .starts_with("You did not finish day 2")
    );
    let left = |label| {
        let answered = press_at(&setup, day_3, label);
        assert_eq!(
            (answered.report_with(&day_3).section(sections::PASSED), total_at(&answered, day_3)),
            (None, "560000".to_owned())
        );
        ["today", "have.epic-shard", "scored.s2-2"].map(|key| text_of(&answered, key))
    };
    assert_eq!(left("Finish day 2"), ["3", "", "560,000"]);
    assert_eq!(left("My backpack is up to date"), ["3", "40", ""]);
}

#[test]
fn the_calendar_has_each_days_theme_between_its_resets() {
    let guide = open("#/hall-of-chief/guide?event=svs&start=2027-01-04&min.svs-5=200000");
    let Action::Download(file) = calendar::file(&guide.values()) else { panic!() };
    assert_eq!(
        (file.name.as_str(), file.text.matches("BEGIN:VEVENT").count()),
        ("wartable-svs-2027-01-04.ics", 6)
    );
    let friday = "DTSTART:20270108T000000Z\r\nDTEND:20270109T100000Z\r\nSUMMARY:SvS\\, Day 5: Power Boost\r\nDESCRIPTION:Minimum: 200\\,000.";
    assert!(file.text.contains(friday), "{}", file.text);
}

#[test]
fn the_guide_has_weekdays_and_knows_today() {
    let days = |query: &str| {
        let grid =
            Grid::of(&open(&format!("#/hall-of-chief/guide?{query}")).values(), after(50)).unwrap();
        let day = |day: &crate::guide::Day| {
            format!(
                "{}{}",
                day.weekday.map(date::weekday).unwrap_or_default(),
                if day.is_today { "*" } else { "" }
            )
        };
        grid.days.iter().map(day).collect::<String>()
    };
    assert_eq!(days("season=1"), "");
    assert_eq!(days("season=1&start=2027-01-05"), "TueWed*ThuFriSatSun");
    assert_eq!(days("event=svs"), "MonTueWedThuFriSat");
}

#[test]
fn an_alliances_link_plans_a_members_own_backpack() {
    let officer = open(
        "#/hall-of-chief/guide?event=svs&start=2027-01-04&min.svs-4=80000&min.s2-1=5&starts.hall-of-chief=2027-02-01",
    );
    let shared = link::for_sharing(&officer).unwrap();
    assert_eq!(shared, "#/hall-of-chief/guide?season=2&event=svs&start=2027-01-04&min.svs-4=80000");
    let call = Call::read(&open(&shared).values(), after(0)).unwrap();
    let adopted = |query: &str, hours| {
        let own = plan(&format!("have.widget=20&{query}"));
        let new = own.edited(&call.adopt(&own, after(hours)));
        assert_eq!(
            ["event", "start", "target.svs-4", "have.widget"].map(|key| text_of(&new, key)),
            ["svs", "2027-01-04", "80,000", "20"]
        );
        ["today", "scored.svs-1"].map(|key| text_of(&new, key))
    };
    let says_cleared =
        |query| call.adopt(&plan(query), after(30)).message.unwrap().contains("are cleared");
    assert!(
        says_cleared("event=svs&today=2&scored.svs-1=9&start=2026-12-07")
            && !says_cleared("event=svs&today=2&scored.svs-1=9")
    );
    assert_eq!(adopted("today=4", 0), ["1", ""]);
    assert_eq!(adopted("event=svs&today=2&scored.svs-1=9", 30), ["2", "9"]);
    assert_eq!(adopted("event=svs&today=2&scored.svs-1=9&start=2026-12-07", 30), ["1", ""]);
    assert_eq!(adopted("event=svs&today=7&scored.svs-1=9", 30), ["1", ""]);
}
