//! Turns the game tables in `data/` into Rust statics, so that a malformed table fails the build
//! and the site parses nothing at start-up.

use std::{env, error::Error, fmt::Debug, fs, path::Path};

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

/// Mirrors of the engine's table types. Their `Debug` output is the Rust literal.
#[expect(dead_code, reason = "the fields are read through `Debug`")]
mod shape {
    use super::Deserialize;

    #[derive(Debug, Deserialize)]
    pub struct Stage {
        id: String,
        season: u8,
        #[serde(rename = "stage")]
        day: u8,
        name: String,
        rows: Slice<Row>,
    }

    #[derive(Debug, Deserialize)]
    pub struct Row {
        key: String,
        action: String,
        points: u32,
    }

    #[derive(Debug, Deserialize)]
    pub struct GearLevel {
        tier: String,
        stars: u8,
        steps: Slice<u16>,
    }

    #[derive(Debug, Deserialize)]
    pub struct CharmLevel {
        level: u8,
        steps: Slice<u16>,
    }

    #[derive(Debug, Deserialize)]
    pub struct Building {
        id: String,
        name: String,
        power: Slice<u32>,
    }

    #[derive(Debug, Deserialize)]
    pub struct TroopTier {
        power: u32,
        base_seconds: u32,
    }

    #[derive(Deserialize)]
    pub struct Slice<T>(Vec<T>);

    impl<T: std::fmt::Debug> std::fmt::Debug for Slice<T> {
        fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            write!(f, "&{:?}", self.0)
        }
    }
}

/// Writes the list under `key` in `data/NAME.json` to `NAME.rs` as a slice expression.
fn convert<T: DeserializeOwned + Debug>(name: &str, key: &str) -> Result<(), Box<dyn Error>> {
    let source = format!("data/{name}.json");
    let blame = |error| format!("{source}: {error}");
    let mut file: Value = serde_json::from_slice(&fs::read(&source)?).map_err(blame)?;
    let table: shape::Slice<T> = serde_json::from_value(file[key].take()).map_err(blame)?;
    let target = Path::new(&env::var("OUT_DIR")?).join(format!("{name}.rs"));
    Ok(fs::write(target, format!("{table:?}"))?)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data");
    convert::<shape::Stage>("hall-of-chief", "stages")?;
    convert::<shape::GearLevel>("chief-gear", "levels")?;
    convert::<shape::CharmLevel>("charms", "levels")?;
    convert::<shape::Building>("buildings", "buildings")?;
    convert::<shape::TroopTier>("troops", "tiers")
}
