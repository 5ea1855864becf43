//! The inputs that both benchmarks time.

use std::fmt::Write;

pub const HERO_FIGHT: &str = "#/dice/fight?a.fight=6&a.strength=4&a.defence=7&a.attacks=3&a.wounds=3&a.might=3&a.fate=3\
    &a.banner=1&a2.count=1&b.fight=6&b.strength=5&b.defence=6&b.attacks=3&b.wounds=3&b.might=3&b.fate=3&b.banner=1&b2.count=1";

/// Two heroes with 3 Wounds, Might and Fate, who may each do what `can` lists.
pub fn heroes_over(turns: usize, can: &str) -> String {
    let hero = |side: &str| {
        let stats =
            ["fight=6", "strength=4", "defence=6", "attacks=3", "wounds=3", "might=3", "fate=3"];
        stats.map(|stat| format!("&{side}.{stat}")).concat() + &format!("&{side}.can={can}")
    };
    format!("#/dice/fight?turns={turns}{}{}", hero("a"), hero("b"))
}

pub const USUAL_CHOICES: &str = "strike,defence,strength,two-handed";
pub const EVERY_CHOICE: &str = "strike,defence,strength,challenge,shielding,two-handed";

/// Twelve kinds of model a side, with heroes, monsters, cavalry and bows.
pub const ARMIES: &str = "#/dice/armies?a.list=Aragorn, King Elessar: Armoured horse%0ABoromir, Captain of the White Tower\
    %0AFaramir, Captain of Gondor%0AGimli, son of Gloin%0ALegolas Greenleaf%0ACaptain of Minas Tirith%0A9 Warrior of Minas Tirith: Shield\
    %0A4 Knight of Minas Tirith%0A6 Guard of the Fountain Court%0A8 Ranger of Gondor%0A5 Rider of Rohan%0A6 Rivendell Warrior: Elf bow\
    &b.list=Mordor Troll Chieftain%0ALurtz, Uruk-hai Scout Captain%0AUruk-hai Captain%0AMorannon Orc Captain: Shield%0AMordor Orc Captain\
    %0AMordor Troll%0ACave Troll%0A9 Morannon Orc Warrior: Shield%0A8 Mordor Orc Warrior: Orc bow%0A4 Mordor Warg Rider\
    %0A6 Uruk-hai Warrior: Crossbow%0A4 Uruk-hai Berserker";

/// 24 dice a side of four kinds, all with split rolls, doubled, and 6 Might and Fate each.
pub fn fight_at_the_limits() -> String {
    let mut link = "#/dice/fight?edition=2018".to_owned();
    for side in ["a", "b"] {
        for key in [
            "attacks=6",
            "might=6",
            "fate=6",
            "wounds=10",
            "defence=10",
            "strength=5",
            "banner=1",
            "trapped=1",
            "damage=d3",
        ] {
            write!(link, "&{side}.{key}").unwrap();
        }
        for (band, strength, modifier) in [(2, 3, -1), (3, 4, 1), (4, 5, 0)] {
            write!(link, "&{side}{band}.count=6&{side}{band}.strength={strength}&{side}{band}.duel-modifier={modifier}").unwrap();
        }
    }
    link
}

/// 900 against 1,000 health over 60 rounds, all times `scale`.
pub fn full_fight(scale: usize) -> String {
    format!(
        "#/battle/fight?a.health={}&a.attack=60&a.spread=20&a.hit=80&a.crit=10&a.speed=1\
         &b.health={}&b.attack=50&b.spread=20&b.hit=90&b.crit=5&b.crit-multiplier=3&rounds={}",
        900 * scale,
        1000 * scale,
        60 * scale
    )
}

/// Units like the two of [`full_fight`], no two alike.
pub fn roster(units: usize) -> String {
    let mut link = "#/battle/roster?rounds=60".to_owned();
    for unit in 1..=units {
        let stats = [
            ("health", 900 + 3 * unit),
            ("attack", 50 + unit % 11),
            ("defense", unit % 7),
            ("spread", 20),
            ("hit", 80 + unit % 10),
            ("crit", 5 + unit % 6),
            ("crit-multiplier", 2 + unit % 2),
            ("speed", unit % 3),
        ];
        for (key, value) in stats {
            write!(link, "&u{unit}.{key}={value}").unwrap();
        }
    }
    link
}

/// A sheet of creatures with about a hundred different defenses, and no luck.
pub fn sheet(units: usize) -> String {
    let mut link =
        "#/battle/roster?rounds=100&roster=id,name,type,hp,attack,defense,magic,resist,speed"
            .to_owned();
    for unit in 1..=units {
        let [hp, attack, defense, magic, resist, speed] =
            [37, 53, 71, 89, 101, 113].map(|step| 20 + unit * step % 127 / 2 + unit * step % 59);
        write!(
            link,
            "%0A{unit},Creature {unit},Type {},{hp},{attack},{defense},{magic},{resist},{speed}",
            unit % 18
        )
        .unwrap();
    }
    link
}

/// `size` of one unit against as many of another.
pub fn teams(size: usize, targets: &str) -> String {
    format!(
        "#/battle/teams?u1.health=20&u1.attack=7&u1.hit=75&u1.a={size}&u2.health=16&u2.attack=8&u2.hit=75&u2.b={size}&targets={targets}&rounds=100"
    )
}

pub fn score(scale: usize) -> String {
    format!(
        "#/hall-of-chief?s2-3.troop-9={}&s2-1.research={}&target.s2-3={}",
        1500 * scale,
        40_000 * scale,
        9_000_000 * scale
    )
}

/// Every item, billions of resources, and every stage targeted so that troops must be split.
pub fn full_backpack(scale: u64) -> String {
    let mut link = "#/hall-of-chief/plan?season=2".to_owned();
    let mut add = |key: &str, amount: u64| write!(link, "&{key}={}", amount * scale + 7).unwrap();
    for (items, amount) in [
        ("construction research troop-power gear charm", 300_000),
        ("wheel rare-shard epic-shard mythic-shard essence widget", 200),
        ("meat wood coal iron", 2_000_000_000),
        ("speedup-construction speedup-research speedup-training", 20_000),
        ("troop-1 troop-2 troop-3 troop-4 troop-5 troop-6 troop-7 troop-8 troop-9 troop-10", 9000),
    ] {
        for item in items.split(' ') {
            add(&format!("have.{item}"), amount);
        }
    }
    for (day, millions) in (1..).zip([30, 2000, 10, 2300, 50, 100, 25]) {
        add(&format!("target.s2-{day}"), millions * 1_000_000);
    }
    link
}
