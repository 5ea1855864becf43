//! The time.

use js_sys::{Date, Object, Reflect};

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// A time from [`now`], as the visitor's browser writes it.
pub fn date_and_time(milliseconds: u64) -> String {
    let style = Object::new();
    for part in ["dateStyle", "timeStyle"] {
        let _ = Reflect::set(&style, &part.into(), &"short".into());
    }
    Date::new(&(milliseconds as f64).into()).to_locale_string("default", &style).into()
}
