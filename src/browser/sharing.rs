//! The clipboard and the share sheet.

use js_sys::{Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

// Declared here, and not taken from web-sys, so that a missing API is an error and not a crash.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_clipboard(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;
}

/// Browsers allow these calls only during a tap, so each starts before its future is polled.
async fn settled(call: Result<Promise, JsValue>) -> Result<(), JsValue> {
    JsFuture::from(call?).await.map(drop)
}

pub fn copy(text: &str) -> impl Future<Output = Result<(), JsValue>> + use<> {
    settled(write_clipboard(text))
}

pub fn can_share() -> bool {
    Reflect::get(&window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

/// Closing the sheet is no error.
pub fn share(text: &str, url: &str) -> impl Future<Output = Result<(), JsValue>> + use<> {
    let data = Object::new();
    for (key, value) in [("text", text), ("url", url)] {
        let _ = Reflect::set(&data, &key.into(), &value.into());
    }
    let sharing = settled(open_share_sheet(&data));
    let is_closed = |error: &JsValue| {
        Reflect::get(error, &"name".into()).is_ok_and(|name| name == "AbortError")
    };
    async move { sharing.await.or_else(|error| if is_closed(&error) { Ok(()) } else { Err(error) }) }
}
