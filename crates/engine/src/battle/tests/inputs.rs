use std::fmt::Debug;

use proptest::prelude::*;
use rust_decimal::Decimal;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{from_value, json};
use strum::VariantArray;

use super::{any_matchup, fight, fighter};
use crate::{
    Side,
    battle::{Aim, ArmorConstant, Fighter, MAX_UNITS, Percent, Roster, Rules, Stat},
    testing::seeded,
};

fn assert_round_trips<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
}

#[test]
fn a_stat_takes_just_what_its_limits_allow() {
    for &stat in Stat::VARIANTS {
        let limits = stat.limits();
        let (min, max) = (Decimal::from(limits.min), Decimal::from(limits.max));
        let notch = Decimal::new(1, limits.decimals);
        for value in [min, min + notch, max - notch, max] {
            assert_eq!(Fighter::default().with(stat, value).unwrap().get(stat), value);
        }
        for value in [min - notch, max + notch, min + notch / Decimal::TEN, Decimal::MAX] {
            assert!(Fighter::default().with(stat, value).is_err(), "{stat:?} took {value}");
        }
    }
}

#[test]
fn trailing_zeros_are_not_decimal_places() {
    let padded = Fighter::default().with(Stat::Health, Decimal::new(70_000_000_000, 9)).unwrap();
    assert_eq!(padded, fighter(&[(Stat::Health, 70)]));
    assert_eq!(json!(padded)["stats"], json!([["Health", "70"]]));
}

#[test]
fn deserialising_checks_every_input() {
    let error = from_value::<Fighter>(json!({ "stats": [["Strikes", "11"]] })).unwrap_err();
    assert_eq!(error.to_string(), "11 is not from 1 to 10 with at most 0 decimal places");
    assert!(from_value::<Fighter>(json!({ "roll": ["d6 * 10^9", 1] })).is_err());
    assert!(from_value::<ArmorConstant>(json!("-1")).is_err());

    let roster = |count| json!({ "units": vec![Fighter::default(); count], "rules": Rules::default(), "counts_hits": false });
    assert_eq!(from_value::<Roster>(roster(MAX_UNITS)).unwrap().units().len(), MAX_UNITS);
    assert!(from_value::<Roster>(roster(MAX_UNITS + 1)).is_err());
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn inputs_and_results_survive_json(matchup in any_matchup(30)) {
        let wanted = Percent::new(Decimal::new(625, 1)).unwrap();
        let roster = Roster::new(vec![matchup.fighters.a.clone(), matchup.fighters.b.clone()], matchup.rules.clone()).unwrap();
        assert_round_trips(&(matchup.clone(), wanted, roster.clone()));
        assert_round_trips(&fight(&matchup));
        assert_round_trips(&matchup.balance(Side::B, Stat::Attack, &[Aim::Wins(wanted)], |_| ()));
        assert_round_trips(&matchup.one_step_more(Side::B, |_| ()));
        assert_round_trips(&roster.play(|_| ()));
    }
}
