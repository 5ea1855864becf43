//! How a page lists its modes, each as a part that is loaded by itself.

/// Makes the `PageParts` of a page. Each mode has a name, a calculator, a component, and perhaps a library.
///
/// A mode is named after its route, with `_` for each `/` and `-`. So the loader can fetch what an
/// address needs while the main module is still on its way.
macro_rules! page {
    ($page:path, extras: $extras:expr, $($name:ident: $calculator:path => $view:path $(where $library:path)?,)+) => {
        $crate::state::PageParts {
            title: $page.title,
            is_translated: $page.is_translated,
            extras: $extras,
            modes: &[$($crate::state::ModePart {
                path: $calculator.mode.path,
                code: $crate::state::part!($name, $crate::state::ModeCode, $crate::state::ModeCode {
                    page: &$page,
                    calculator: &$calculator,
                    view: || leptos::prelude::IntoAny::into_any($view()),
                    library: page!(@library $($library)?),
                }),
            }),+],
        }
    };
    (@library) => { || std::sync::Arc::new(()) };
    (@library $library:path) => { $library };
}

pub(super) use page;
