//! What a plan says to do, and what it says beside that.

use super::{
    Calculate, answer, assert_says, buttons, lines_of, plan, press, steps_today, text_of, total,
};
use crate::sections;

fn charms_at(level: u8) -> String {
    (1..=18).map(|slot| format!("own.charm{slot}={level}")).collect::<Vec<_>>().join("&")
}

#[test]
fn steps_are_in_the_games_words() {
    let charms = format!("today=4&have.guides=720&have.designs=270&{}", charms_at(1));
    for (query, want) in [
        (
            "today=3&have.speedup-training=13140&train=9&training-speed=80&troop-cap=10832&keep-for=svs&target.s2-3=16085520",
            "Train 10,832 T9 with 9d 2h 59m of training speed-ups: Takes 12.6M meat, 12.6M wood, 2.52M coal and 635K iron. Up to 21 batches, at 528 each.",
        ),
        (
            "today=3&have.speedup-training=350&train=10&training-speed=0&army.9=1000&troop-type=infantry&capacity=400",
            "Promote 1,000 T9 to T10 with 5h 50m of training speed-ups: Takes 1.39M meat, 1.04M wood, 244K coal and 51K iron. 3 batches of 400.",
        ),
        (
            "event=svs&today=3&have.stamina=60&beast=21&terrors=0&buff.gina=5",
            "Hunt 7 Lv. 21 to 25 beasts with 56 stamina",
        ),
        (
            "today=6&have.alloy=3000&have.polish=30&own.gear1=9&own.gear2=0&own.gear3=9&own.gear4=9&own.gear5=9",
            "Raise your Watch and Weapon from nothing to Uncommon 0★: Takes 3,000 alloy and 30 polish.",
        ),
        (&charms, "Raise 18 charms, Lv. 1 to 2: Takes 720 guides and 270 designs."),
        ("today=2&have.epic-shard=1", "Use 1 Epic shard"),
        ("today=2&have.gem=15000", "Buy 11 Lucky Wheel spins for 15,000 gems"),
        (
            "today=7&have.speedup-research.1h=25&have.speedup-research=5",
            "Use 1d 1h 5m of research speed-ups",
        ),
    ] {
        assert_eq!(steps_today(&plan(query)), [want]);
    }
}

#[test]
fn following_the_plan_to_its_end_scores_what_it_promised() {
    let backpack = format!(
        "have.speedup-general=9000&have.speedup-training=13140&have.speedup-training.5m=77&have.epic-shard=40&have.gem=31000\
         &have.meat=1000199&have.guides=2500&have.designs=2200&{}&have.alloy=50000&have.polish=400&have.fire-crystal=300\
         &train=10&training-speed=80&troop-cap=9000&army.9=3000&hold.meat=700M&hold.iron=11M&have.stamina=300&job1.kind=furnace&job1.from=30&job1.to=30-3&building-speed=200\
         &job2.kind=research&job2.time=600&job2.power=20000&job3.kind=research&job3.time=900d",
        charms_at(3)
    );
    for (event, days) in [
        ("target.s2-1=2000000&target.s2-5=2500000", 7),
        (
            "event=svs&target.svs-1=500000&target.svs-2=600000&target.svs-3=2000000&target.svs-4=700000",
            5,
        ),
    ] {
        let mut setup = plan(&format!("{backpack}&{event}"));
        let promised = answer(&setup);
        for day in 1..=days {
            setup = press(&setup, &format!("Finish day {day}"));
            let now = answer(&setup);
            assert_eq!(now.text("targets-met"), promised.text("targets-met"), "{event}, day {day}");
            // Odd minutes are no step, and so are not finished.
            let lost = promised.number("total").unwrap() - now.number("total").unwrap();
            assert!((0.0..2500.0).contains(&lost), "{event}, day {day}: {lost}");
        }
        assert_eq!(
            [text_of(&setup, "have.epic-shard"), text_of(&setup, "have.gem")],
            ["", "1,000"]
        );
    }
}

#[test]
fn a_disputed_figure_is_marked_in_what_is_kept() {
    let setup = plan("event=king-of-icefield&have.mithril=10&keep-for=svs");
    let kept = format!("{:?}", setup.report().section(sections::KEPT));
    assert!(kept.contains("Disputed: one source says 40,000"), "{kept}");
}

#[test]
fn a_day_far_past_its_target_offers_the_cheapest_way() {
    let setup = plan("today=2&have.mythic-shard=100&scored.s2-2=1400000&target.s2-2=2100000");
    assert_eq!(
        steps_today(&press(&setup, "Spend only what my targets need")),
        ["Use 20 Mythic shards"]
    );
}

#[test]
fn odd_minutes_count_in_the_total_but_are_no_step_unless_a_target_needs_them() {
    let query = "have.speedup-training=13140&train=9&training-speed=80";
    let setup = plan(query);
    assert_eq!(total(&setup), "16085820");
    assert_says(&setup, sections::LATER, "Nothing to spend on days 4, 5, 6 and 7.");
    assert_says(&setup, sections::KEPT, "300 points for odd minutes");
    assert_says(&plan(&format!("{query}&target.s2-7=300")), sections::LATER, "Train 1 T9 with 1m");
}

#[test]
fn tomorrow_follows_today_and_the_plan_says_what_it_takes() {
    let setup = plan("today=2&have.speedup-training=152&train=10&troop-type=lancer");
    assert_says(&setup, sections::NEXT, "Train 60 T10");
    assert_says(
        &setup,
        sections::ADVICE,
        "The whole plan takes 146K meat, 138K wood, 28.4K coal and 6.54K iron.",
    );
}

#[test]
fn a_missed_target_names_its_cause() {
    let troops = "today=3&target.s2-3=9M&have.speedup-training=20000&training-speed=0";
    for (query, want) in [
        (format!("{troops}&train=10&troop-cap=10"), "Your limit on new troops"),
        (format!("{troops}&train=10&hold.coal=5000&hold.meat=1B"), "You run out of coal."),
        (format!("{troops}&train=11"), "T11 troops score nothing on this day."),
        (format!("{troops}&train=11&keep-for=svs"), "Everything is kept"),
        (troops.to_owned(), "Choose a tier to train"),
        (
            "today=4&target.s2-4=5&have.guides=99&have.designs=99".to_owned(),
            "once you give your levels",
        ),
        ("target.s2-1=5&have.speedup-construction=99".to_owned(), "List a building or research"),
    ] {
        assert_says(&plan(&query), sections::TODAY, want);
    }
    assert_says(
        &plan("target.s2-6=700000&have.widget=1"),
        sections::ADVICE,
        "Day 6 is 700,000 short. Nothing in",
    );
}

#[test]
fn the_cheapest_way_stands_beside_the_highest_total() {
    let setup = plan("have.mythic-shard=1500&target.s2-2=700000");
    assert_eq!(total(&setup), "52500000");
    let cheapest = lines_of(&setup.report(), sections::CHEAPEST);
    assert_eq!(
        cheapest[..3],
        ["Cheapest way: 700K, not 52.5M", "Day 2: Hero Development", "Use 20 Mythic shards"]
    );
    let cheap = press(&setup, "Spend only what my targets need");
    assert_eq!(total(&press(&cheap, "Spend everything")), "52500000");
}

#[test]
fn each_buff_shows_what_it_gains() {
    let query = "have.speedup-training=1520&train=10&training-speed=0";
    let gain = |query: &str, buff: &str| {
        plan(query).report().remarks.annotations[&format!("buff.{buff}")][0].text.clone()
    };
    // The minutes train 600 troops at 1,960 points, and half as many again with the minister.
    assert_eq!(gain(query, "minister-of-education"), "+588K points");
    let minister = format!("{query}&buff.minister-of-education=1");
    assert_eq!(total(&plan(&minister)), "1764000");
    assert_eq!(gain(&minister, "minister-of-education"), "+588K points");
    assert_eq!(gain(&minister, "vice-president"), "No extra points");
}

#[test]
fn materials_wait_for_levels_which_may_be_none() {
    let setup = plan("have.guides=5&have.designs=5");
    assert_eq!(total(&setup), "0");
    let none = press(&setup, "No charms yet");
    assert_eq!(total(&none), "625000");
    assert!(wartable_forms::link::write(&none).contains("own.charm1=0"));
}

#[test]
fn an_exchange_is_suggested_and_then_earns_what_it_said() {
    let setup = plan(&format!("have.guides=70&{}", charms_at(1)));
    assert_says(
        &setup,
        sections::ADVICE,
        "Exchange 30 guides for 15 designs, and your Charm score earns 1,250,000 more points.",
    );
    let made = press(&setup, "I made this exchange");
    assert_eq!([total(&setup), total(&made)], ["0", "1250000"]);
    assert!(buttons(&made).iter().all(|button| !button.text.contains("exchange")));
}

#[test]
fn of_two_equal_days_the_one_with_a_side_event_wins() {
    let setup = plan("have.epic-shard=10&beside.hall-of-chief.officer-heroes=7");
    assert_eq!(total(&setup), "140000");
    assert_says(&setup, sections::LATER, "Use 10 Epic shards: Also 12,200 in Officer Project.");
    assert!(wartable_forms::link::for_sharing(&setup).unwrap().contains("officer-heroes=7"));
}
