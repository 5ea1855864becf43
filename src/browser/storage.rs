//! `localStorage`, which may be blocked or full.

use leptos::prelude::window;
use wartable_calculators::store::{Storage, Store, StoreError};

pub const STORE: Store<'static> = Store(&Local);

struct Local;

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

impl Storage for Local {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = local() else {
            return Vec::new();
        };
        let indices = 0..storage.length().unwrap_or(0);
        indices.filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        local()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        let written = local().and_then(|storage| storage.set_item(key, text).ok());
        written.ok_or(StoreError::Unavailable)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = local() {
            let _ = storage.remove_item(key);
        }
    }
}
