//! The control for a declared field, with its label and its message.

use leptos::{
    ev::{Event, KeyboardEvent},
    html,
    prelude::*,
};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::{
    text::form::{Field, Kind, Number, Remark},
    ui::page::Calculator,
};

#[wasm_bindgen]
extern "C" {
    /// What inputs, menus and text areas have in common.
    #[wasm_bindgen(extends = Element)]
    type Control;

    #[wasm_bindgen(method, getter)]
    fn value(this: &Control) -> String;
    #[wasm_bindgen(method, setter)]
    fn set_value(this: &Control, value: &str);
    #[wasm_bindgen(method, getter)]
    fn checked(this: &Control) -> bool;
    #[wasm_bindgen(method, setter)]
    fn set_checked(this: &Control, checked: bool);
}

pub(crate) fn field(calculator: Calculator, field: &'static Field) -> AnyView {
    let (class, control) = match field.kind {
        Kind::Number(rule) if rule.stepper => ("field", stepper(calculator, field, rule)),
        Kind::Number(rule) => ("field", labelled(field, text_box(field, input_mode(rule)))),
        Kind::Name => ("field name", labelled(field, text_box(field, "text"))),
        Kind::Segments(_) => ("field", segments(field)),
        Kind::Menu(_) => ("field", labelled(field, menu(field))),
        Kind::Switch => ("field switch", switch(field)),
        Kind::Paste => ("field", labelled(field, paste_box(field))),
    };
    let state = Memo::new(move |_| {
        let text = calculator.with_values(|values| values.inputs.text(field).to_owned());
        let display = calculator.answer.display.read();
        (
            text,
            display
                .report
                .remarks
                .iter()
                .find(|remark| remark.key == field.key)
                .cloned(),
        )
    });
    let root = NodeRef::<html::Div>::new();
    // One effect serves every kind of control, and touches only what differs from the page.
    Effect::new(move || {
        if let Some(root) = root.get() {
            state.with(|(text, remark)| show(&root, field, text, remark.as_ref()));
        }
    });
    let on_input = move |event: Event| {
        let control: Control = event_target(&event);
        let text = match field.kind {
            Kind::Switch => u8::from(control.checked()).to_string(),
            _ => control.value(),
        };
        calculator.workspace.enter(field.key, &text);
    };
    let on_change = move |event: Event| {
        // Some drivers and assistive tools change a menu without an input event.
        if matches!(field.kind, Kind::Menu(_)) {
            on_input(event);
        }
    };
    view! {
        <div node_ref=root class=class on:input=on_input on:change=on_change>
            {control}
            <p class="message" id=message_id(field)></p>
        </div>
    }
    .into_any()
}

fn message_id(field: &Field) -> String {
    format!("{}-message", field.key)
}

/// Brings a field's controls and message in line with the form.
fn show(root: &Element, field: &Field, text: &str, remark: Option<&Remark>) -> Option<()> {
    let is_error = remark.is_some_and(|remark| remark.is_error);
    let controls = root.query_selector_all("[name]").ok()?;
    for index in 0..controls.length() {
        let control: Control = controls.get(index)?.unchecked_into();
        match field.kind {
            Kind::Switch | Kind::Segments(_) => control.set_checked(control.value() == text),
            // Writing the same text again would move the caret.
            _ if control.value() == text => {}
            _ => control.set_value(text),
        }
        control
            .set_attribute("aria-describedby", &message_id(field))
            .ok()?;
        control
            .set_attribute("aria-invalid", if is_error { "true" } else { "false" })
            .ok()?;
    }
    let message = root.last_element_child()?;
    message.set_class_name(match remark {
        Some(_) if is_error => "message error",
        Some(_) => "message note",
        None => "message",
    });
    message.set_text_content(Some(remark.map_or(field.hint, |remark| &remark.message)));
    Some(())
}

fn labelled(field: &'static Field, control: AnyView) -> AnyView {
    view! { <label for=field.key>{field.label}</label>{control} }.into_any()
}

/// A phone's number pads have no minus sign, which only the steppers need.
fn input_mode(rule: Number) -> &'static str {
    if rule.places == 0 {
        "numeric"
    } else {
        "decimal"
    }
}

fn text_box(field: &'static Field, input_mode: &'static str) -> AnyView {
    view! {
        <input
            type="text"
            autocomplete="off"
            spellcheck="false"
            id=field.key
            name=field.key
            inputmode=input_mode
            placeholder=field.blank
        />
    }
    .into_any()
}

fn paste_box(field: &'static Field) -> AnyView {
    view! { <textarea rows="5" wrap="off" spellcheck="false" id=field.key name=field.key></textarea> }.into_any()
}

fn stepper(calculator: Calculator, field: &'static Field, rule: Number) -> AnyView {
    let workspace = calculator.workspace;
    let step = move |by: i64| {
        let setup = workspace.setup.get_untracked();
        workspace.enter(
            field.key,
            &field.stepped(setup.inputs.text(field), by, setup.locale),
        );
    };
    let on_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "ArrowUp" => step(1),
            "ArrowDown" => step(-1),
            _ => return,
        }
        event.prevent_default();
    };
    // The arrow keys do the same, so the buttons need not be stops for the Tab key.
    let nudge = |sign: &'static str, verb: &str, by: i64| {
        let name = format!("{verb} {}", field.label);
        view! { <button type="button" tabindex="-1" aria-label=name on:click=move |_| step(by)>{sign}</button> }
    };
    let control = view! {
        <div class="stepper" on:keydown=on_key>
            {nudge("−", "Decrease", -1)}
            {text_box(field, input_mode(rule))}
            {nudge("+", "Increase", 1)}
        </div>
    };
    labelled(field, control.into_any())
}

fn tick_box(
    kind: &'static str,
    field: &'static Field,
    value: &'static str,
    label: &'static str,
) -> AnyView {
    view! { <label><input type=kind name=field.key value=value /><span>{label}</span></label> }
        .into_any()
}

fn switch(field: &'static Field) -> AnyView {
    tick_box("checkbox", field, "1", field.label)
}

fn segments(field: &'static Field) -> AnyView {
    let options = field.options().iter();
    let radios: Vec<_> = options
        .map(|&(value, label)| tick_box("radio", field, value, label))
        .collect();
    view! {
        <fieldset id=field.key>
            <legend>{field.label}</legend>
            <div class="segments">{radios}</div>
        </fieldset>
    }
    .into_any()
}

fn menu(field: &'static Field) -> AnyView {
    let option = |&(value, label): &(&'static str, &'static str)| {
        view! { <option value=value>{label}</option> }.into_any()
    };
    let options: Vec<_> = field.options().iter().map(option).collect();
    view! { <select id=field.key name=field.key>{options}</select> }.into_any()
}
