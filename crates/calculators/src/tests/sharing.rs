//! Links as chat and mail deliver them, and what is copied or downloaded.

use wartable_battle::roster::OWN_SHEET;
use wartable_forms::{
    link::{self, Link, LinkError},
    number::DecimalMark,
    report::Content,
};

use super::{Calculate, open, text_of};
use crate::{SITE, answer::calculate_link, round_trips};

#[test]
fn a_mangled_link_opens_as_the_clean_one_without_a_notice() {
    const CLEAN: &str = "#/dice?dice=3&target=3&reroll=failed";
    let mut links = vec![
        CLEAN.replace('&', "&amp;"),
        CLEAN.replace('&', "&amp;amp;"),
        CLEAN.replace('&', "&amp%3B"),
        CLEAN.replace('&', "%26"),
        CLEAN.replace('?', "%3f"),
        CLEAN.replace('?', "%3F").replace('&', "%26").replace('=', "%3D").replace('/', "%2F"),
        CLEAN.to_uppercase(),
        CLEAN.replace('&', "&amp;").to_uppercase(),
        CLEAN.replace('&', "&#38;"),
        CLEAN.replace("&target=", "%26target%3D"),
        CLEAN.replace('?', "%3F").replace('&', "%26").replace('=', "%3D") + "&fbclid=x",
        CLEAN.replace('?', "/?utm_source=chat&"),
    ];
    let endings = [
        ")",
        ".",
        ",",
        ").",
        "!)",
        "**",
        "%22",
        "%29",
        "”",
        "%E2%80%9D.",
        "&",
        "&fbclid=I-w_",
        "?utm_medium=x&gclid=1",
        "%26fbclid%3Dx",
        "%3Ffbclid=x",
        "%0A",
        "%C2%A0",
        "%E2%80%8B",
        "。",
        "/",
    ];
    links.extend(endings.map(|ending| format!("{CLEAN}{ending}")));
    for link in links {
        assert_eq!(calculate_link(&link), calculate_link(CLEAN), "{link}");
    }
}

#[test]
fn punctuation_comes_off_every_kind_of_value_but_a_name() {
    for clean in [
        "#/hall-of-chief/guide?season=2&day=2",
        "#/hall-of-chief/plan?have.speedup-training=9d+3h",
        "#/battle/fight?a.attack=20&b.attack=2d6",
        "#/battle/fight?a.attack=2*(3%2B4)",
        "#/dice/fight?a.might=2&a.can=strike%2cdefence",
        "#/battle/roster?roster=name,hp,pow%0AImp,9,2%0AOrc,8,3&column.attack=pow",
        "#/battle/roster?roster=name,hp,atk%0AImp,9,2%0AOrc,8,3%0A",
    ] {
        assert_eq!(calculate_link(clean).unwrap().errors().next(), None, "{clean}");
        for ending in [".", ",", ").", "%29"] {
            let link = format!("{clean}{ending}");
            assert_eq!(calculate_link(&link), calculate_link(clean), "{link}");
        }
    }
    assert_eq!(text_of(&open("#/battle/fight?damage=(a.attack)*2%29"), "damage"), "(a.attack)*2");
}

#[test]
fn a_query_with_no_known_key_is_a_bare_route() {
    for (link, count) in
        [("#/dice/fight).", 0), ("#/dice/fight&fbclid=x", 0), ("#/dice/fight?what=1", 1)]
    {
        let read = link::read(SITE, link, DecimalMark::Point);
        assert!(
            matches!(read, Ok(Link::Bare { mode, notices }) if mode.path == "dice/fight" && notices.len() == count),
            "{link}"
        );
    }
}

#[test]
fn a_name_loses_only_an_unmatched_bracket_and_a_bad_value_nothing() {
    for (sent, name) in [
        ("Orc+Jr.", "Orc Jr."),
        ("Orc+(big)", "Orc (big)"),
        ("Orc+%28big)", "Orc (big)"),
        ("Orc+(big)).", "Orc (big)"),
        ("Orc)", "Orc"),
        ("%3A%29", ":)"),
        ("R%26D%3F", "R&D?"),
        ("A%26b.name%3DB", "A&b.name=B"),
    ] {
        assert_eq!(text_of(&open(&format!("#/battle/fight?a.name={sent}")), "a.name"), name);
    }
    assert_eq!(text_of(&open("#/dice?dice=ten."), "dice"), "ten.");
    let mut mistyped = open("#/dice?dice=3");
    mistyped.enter("dice", "3)");
    assert_eq!(text_of(&open(&link::write(&mistyped)), "dice"), "3)");
}

fn big_roster() -> String {
    let (kinds, ranks) = (
        ["Orc", "Elf", "Dwarf", "Goblin", "Troll", "Undead", "Fire", "Frost"],
        ["Archer", "Knight", "Mage", "Scout", "Captain", "Brute", "Healer", "Rider"],
    );
    let unit = |n: usize| {
        let stats = [
            ("health", 40 + n * n * 37 % 300),
            ("attack", 5 + n * n * 7 % 53),
            ("defense", n * n % 19),
            ("spread", n * 5 % 7),
            ("hit", 60 + n * 11 % 37),
            ("crit", n * n % 23),
            ("speed", n % 9),
        ];
        let stats = stats.map(|(key, value)| format!("&u{}.{key}={value}", n + 1)).concat();
        format!("&u{}.name={}+{}{stats}", n + 1, kinds[n * 5 % 8], ranks[n / 8])
    };
    format!("#/battle/roster?units=64{}", (0..64).map(unit).collect::<String>())
}

#[test]
fn a_roster_of_64_fits_a_chat_message_and_a_short_link_stays_readable() {
    let setup = open(&big_roster());
    let compact = link::for_sharing(&setup).unwrap();
    assert!(compact.starts_with("#/battle/roster?z=") && compact.len() < 1800, "{}", compact.len());
    for ending in ["", ").", "&amp;utm_source=x"] {
        assert_eq!(link::write(&open(&format!("{compact}{ending}"))), link::write(&setup));
    }
    let tracked = compact.replace("?z=", "?utm_source=x&Z=");
    assert_eq!(link::write(&open(&tracked)), link::write(&setup));
    let cut = link::read(SITE, &compact[..compact.len() - 4], DecimalMark::Point);
    assert_eq!(cut.err(), Some(LinkError::Damaged));
    assert_eq!(link::for_sharing(&open("#/dice?dice=3")).unwrap(), "#/dice?dice=3");
}

#[test]
fn a_long_paste_into_a_number_field_leaves_a_link_that_opens() {
    let mut setup = open("#/dice?dice=3&target=2");
    setup.enter("dice", &"x".repeat(200_000));
    let reopened = open(&link::write(&setup));
    assert!(text_of(&reopened, "target") == "2" && super::error_at(&reopened, "dice").is_some());
}

#[test]
fn a_csv_suits_the_visitors_spreadsheet_and_guards_a_formula_after_any_separator() {
    let link = "#/battle/roster?u1.name=x%3B%3D1%2B1%3B&u1.attack=2.5&u2.name=＠a,+-b";
    let rows = |mark| round_trips::open(link, mark).download(&OWN_SHEET).unwrap().text;
    assert!(rows(DecimalMark::Point).contains("\nx;'=1+1;,100,2.5,"));
    assert!(rows(DecimalMark::Comma).contains("\n\"x;'=1+1;\";100;2,5;"));
    assert!(rows(DecimalMark::Comma).contains("\n'＠a,' -b;100;"));
}

#[test]
fn every_download_has_a_short_name_of_its_own() {
    for route in SITE.modes() {
        let report = link::example(route, 0, DecimalMark::Point).setup.report();
        let exports = report.exports();
        let names = exports.iter().map(|it| (&it.name, matches!(it.content, Content::Sheet(_))));
        let names: std::collections::BTreeSet<_> =
            names.filter(|(name, _)| name.len() <= 16).collect();
        assert_eq!(names.len(), exports.len(), "{route:?}");
    }
}

#[test]
fn what_is_shared_says_what_was_calculated() {
    assert_eq!(
        open("#/dice/fight?a.fight=4&a.banner=1&b2.count=2&edition=2018").inputs(),
        [
            "Side A: Fight 4, Strength 3, Defence 5, Attacks 1, Wounds 1, Models 1, Banner",
            "Side B: Fight 3, Strength 3, Defence 5, Attacks 1, Wounds 1, Models 1",
            "With Side B: Helpers 2, Fight 3, Strength 3, Attacks 1",
            "2018 rules",
        ]
    );
    let plan = "#/hall-of-chief/plan?job1.kind=research&job1.name=Tools&job1.time=60&own.charm1=2\
        &own.charm2=2&scored.s2-1=500&rate.s2-2.wheel=9000";
    assert_eq!(
        open(plan).inputs(),
        [
            "Charms: 2 at Lv. 2",
            "Jobs: Tools",
            "Points so far: Day 1 500",
            "Corrected points: 9,000 for “Play Lucky Wheel 1 time” on Day 2",
        ]
    );
    assert!(
        calculate_link("#/dice?dice=2&target=5&modifier=1")
            .unwrap()
            .summary()
            .contains("2 dice at 4+:")
    );
}
