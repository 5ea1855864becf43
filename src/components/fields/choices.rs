//! Controls that are chosen from. Every browser sends `change` for these, but not every one `input`.

use leptos::prelude::*;
use wartable_calculators::field::Options;

use super::binding::{Binding, MessageView};

#[component]
pub fn Segments(binding: Binding, options: Options) -> impl IntoView {
    let segment = move |(value, label): (&'static str, &'static str)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=binding.key()
                    value=value
                    aria-describedby=binding.message_id()
                    aria-invalid=move || binding.invalid()
                    prop:checked=move || *binding.text.read() == value
                    on:change=move |_| binding.enter(value)
                />
                <span>{label}</span>
            </label>
        }
    };
    view! {
        <div class="field">
            <fieldset id=binding.key()>
                <legend>{binding.label()}</legend>
                <div class="segments">{options.iter().map(segment).collect_view()}</div>
            </fieldset>
            <MessageView binding />
        </div>
    }
}

#[component]
pub fn Menu(binding: Binding, options: Options) -> impl IntoView {
    let option = |(value, label)| view! { <option value=value>{label}</option> };
    view! {
        <div class="field">
            <label for=binding.key()>{binding.label()}</label>
            <select
                id=binding.key()
                name=binding.key()
                aria-describedby=binding.message_id()
                aria-invalid=move || binding.invalid()
                prop:value=binding.text
                on:change:target=move |event| binding.enter(&event.target().value())
            >
                {options.iter().map(option).collect_view()}
            </select>
            <MessageView binding />
        </div>
    }
}

#[component]
pub fn Switch(binding: Binding) -> impl IntoView {
    let set = move |is_on| binding.enter(if is_on { "1" } else { "0" });
    view! {
        <div class="field switch" id=binding.key()>
            <label>
                <input
                    type="checkbox"
                    name=binding.key()
                    value="1"
                    aria-describedby=binding.message_id()
                    aria-invalid=move || binding.invalid()
                    prop:checked=move || *binding.text.read() == "1"
                    on:change:target=move |event| set(event.target().checked())
                />
                <span>{binding.label()}</span>
            </label>
            <MessageView binding />
        </div>
    }
}
