//! Into and out of the page: the clipboard, the share sheet, files and downloads.

use js_sys::{Array, Function, Object, Promise, Reflect, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, HtmlInputElement, Url};

use crate::text::files::{Download, FileError, decode};

/// How long a download's address must outlive the tap, for a browser that asks first.
const DOWNLOAD_LIFE_MS: i32 = 60_000;

// Declared here, and not taken from web-sys, so that a missing API is an error and not a crash.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_clipboard(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;
}

/// Calls `then` with the promise's value, or with `None` if the call threw or was refused.
fn settle(promise: Result<Promise, JsValue>, then: Box<dyn FnOnce(Option<JsValue>)>) {
    leptos::task::spawn_local(async move {
        then(match promise {
            Ok(promise) => wasm_bindgen_futures::JsFuture::from(promise).await.ok(),
            Err(_) => None,
        });
    });
}

pub(crate) fn copy(text: &str, then: impl FnOnce(bool) + 'static) {
    settle(write_clipboard(text), Box::new(|outcome| then(outcome.is_some())));
}

pub(crate) fn can_share() -> bool {
    Reflect::get(&window().navigator(), &"share".into())
        .is_ok_and(|share| share.is_instance_of::<Function>())
}

pub(crate) fn share(text: &str, url: &str) {
    let data = Object::new();
    for (key, value) in [("text", text), ("url", url)] {
        let _ = Reflect::set(&data, &key.into(), &value.into());
    }
    // Closing the sheet rejects the promise, and needs no message.
    settle(open_share_sheet(&data), Box::new(|_| ()));
}

pub(crate) fn download(file: &Download) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(file.media_type);
    let parts = Array::of1(&JsValue::from_str(&file.text));
    download_blob(&file.name, &Blob::new_with_str_sequence_and_options(&parts, &options)?)
}

pub(crate) fn download_blob(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    let release = Closure::once_into_js(move || drop(Url::revoke_object_url(&address)));
    window().set_timeout_with_callback_and_timeout_and_arguments_0(
        release.unchecked_ref(),
        DOWNLOAD_LIFE_MS,
    )?;
    Ok(())
}

/// Reads the text of the file chosen in `input`. One over `largest` bytes is refused without being read.
pub(crate) fn read_file(
    input: &HtmlInputElement,
    largest: usize,
    then: Box<dyn FnOnce(Result<String, String>)>,
) {
    let Some(file) = input.files().and_then(|files| files.get(0)) else {
        return;
    };
    // Otherwise choosing the same file again would not be noticed.
    input.set_value("");
    if file.size() > largest as f64 {
        return then(Err(FileError::TooLarge(largest).to_string()));
    }
    let finish = move |buffer: Option<JsValue>| {
        let bytes = buffer.map(|buffer| Uint8Array::new(&buffer).to_vec());
        then(match bytes {
            Some(bytes) => decode(&bytes, largest).map_err(|error| error.to_string()),
            None => Err("The browser could not read this file.".to_owned()),
        });
    };
    settle(Ok(file.array_buffer()), Box::new(finish));
}
