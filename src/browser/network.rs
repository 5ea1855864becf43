//! Fetching a file from another site.

use leptos::prelude::window;
use wartable_forms::files::FileError;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Blob, ReferrerPolicy, RequestCache, RequestInit, Response};

use super::files::read_text;

const TIME_LIMIT_MS: u32 = 60_000;

pub enum FetchError {
    /// A browser does not say whether the site was down, refused the page, or could not be reached.
    NoAnswer,
    TimedOut,
    Status(u16),
    File(FileError),
}

pub async fn fetch_text(url: &str, max_bytes: usize) -> Result<String, FetchError> {
    let (options, deadline) = (RequestInit::new(), AbortSignal::timeout_with_u32(TIME_LIMIT_MS));
    options.set_signal(Some(&deadline));
    options.set_referrer_policy(ReferrerPolicy::NoReferrer);
    options.set_cache(RequestCache::NoCache);
    let failed =
        |_: JsValue| if deadline.aborted() { FetchError::TimedOut } else { FetchError::NoAnswer };

    let response = JsFuture::from(window().fetch_with_str_and_init(url, &options)).await;
    let response: Response = response.map_err(failed)?.unchecked_into();
    if !response.ok() {
        return Err(FetchError::Status(response.status()));
    }
    let body: Blob =
        JsFuture::from(response.blob().map_err(failed)?).await.map_err(failed)?.unchecked_into();
    read_text(&body.into(), max_bytes).await.map_err(FetchError::File)
}
