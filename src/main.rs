//! Starts the app in the page.

fn main() {
    // The trap that follows makes the loader show a plain message.
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    if let Some(frame) = leptos::prelude::document().get_element_by_id("frame") {
        frame.remove();
    }
    leptos::mount::mount_to_body(wartable::app);
}
