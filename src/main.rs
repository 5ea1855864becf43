//! Starts the app in the page. A worker runs the same module, and does the page's long work.

fn main() {
    // The trap that follows makes the loader show a plain message.
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    if wartable::serve_if_worker() {
        return;
    }
    if let Some(frame) = leptos::prelude::document().get_element_by_id("frame") {
        frame.remove();
    }
    leptos::mount::mount_to_body(wartable::app);
}
