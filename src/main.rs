//! Starts the app in the page.

fn main() {
    // The loader shows a plain message for any uncaught error.
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    if let Some(frame) = leptos::prelude::document().get_element_by_id("frame") {
        frame.remove();
    }
    leptos::mount::mount_to_body(wartable::app);
}
