//! The site's module. The loader mounts the app in the page, and a worker serves the page's long work.

use wasm_bindgen::prelude::*;

/// The browser tells every chunk each time the memory grows, which the allocator does in small steps.
/// Memory that is never touched costs nothing.
const FIRST_HEAP_BYTES: usize = 16 << 20;

fn main() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(FIRST_HEAP_BYTES)));
    // The trap that follows makes the loader show a plain message.
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    wartable::serve_if_worker();
}

/// Puts the app in the place of the page's still frame.
#[wasm_bindgen]
pub async fn mount() -> Result<(), JsError> {
    wartable::load_first_part().await.ok_or_else(|| JsError::new("the first part did not load"))?;
    if let Some(frame) = leptos::prelude::document().get_element_by_id("frame") {
        frame.remove();
    }
    leptos::mount::mount_to_body(wartable::app);
    Ok(())
}
