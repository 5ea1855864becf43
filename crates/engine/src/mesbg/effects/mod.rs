//! What special rules do to the dice, as data.
//!
//! An [`Effect`] is one [`Change`] under any number of [`Condition`]s. [`Effects::in_force`] keeps
//! those that hold in a [`Situation`]. One text form serves the rule table, links and saved models:
//!
//! | Text | Is |
//! |---|---|
//! | `wound:1`, `add:fight:-1` | A change, with each argument after a `:` |
//! | `wound:1@charged@not-vs:orc/goblin` | A change, with each condition after an `@` |
//! | `fearless,ignore:6` | Several effects |
//! | `Narya=reroll-fate:failed` | A [`SpecialRule`] |
//!
//! ```
//! use wartable_engine::mesbg::effects::{Characteristic, Effects, InForce, Situation};
//!
//! let effects: Effects = "add:attacks:1@charged".parse()?;
//! let mut situation = Situation::default();
//! situation.own.charged = true;
//! let unaffected = InForce::default();
//! assert_eq!(effects.in_force(&situation).figure(Characteristic::Attacks, 2, &unaffected), 3);
//! # Ok::<(), wartable_engine::mesbg::effects::BadEffect>(())
//! ```

mod argument;
mod change;
mod condition;
mod effect;
mod in_force;
mod keyword;
mod situation;

pub use argument::{
    BadEffect, Characteristic, CourageReroll, ExtraFate, Face, Knocks, Severity, Spread, Volley,
};
pub use change::{Change, ChangeForm};
pub use condition::{Condition, Fact, Test};
pub use effect::{Effect, Effects, SpecialRule, Traits};
pub use in_force::InForce;
pub(crate) use in_force::{arguments, wider};
pub use keyword::Keyword;
pub use situation::{Occasion, Party, Reason, Situation};
