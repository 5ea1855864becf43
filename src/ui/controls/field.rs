//! The control for a declared field, with its label and its message.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::{Control, button, named, text_input};
use crate::{
    text::form::{Field, Kind, Number, Remark},
    ui::{
        page::Calculator,
        view::{Element, element, watch},
        workspace::Workspace,
    },
};

pub(crate) fn field(calculator: Calculator, field: &'static Field) -> AnyView {
    let workspace = calculator.workspace;
    let root = |class| element("div").class(class);
    let label = || element("label").attribute("for", field.key).text(field.label);
    let root = match field.kind {
        Kind::Number(rule) if rule.stepper => {
            root("field").child(label()).child(stepper(workspace, field, rule))
        }
        Kind::Number(rule) => root("field").child(label()).child(number_box(field, rule)),
        Kind::Name => root("field name")
            .child(label())
            .child(text_input(field.key).optional("placeholder", field.blank.unwrap_or_default())),
        Kind::Segments(_) => root("field").child(segments(field)),
        Kind::Menu(_) => root("field").child(label()).child(menu(field)),
        Kind::Switch => root("field switch").attribute("id", field.key).child(tick_box(
            "checkbox",
            field,
            "1",
            field.label,
        )),
        Kind::Paste => root("field").child(label()).child(
            named("textarea", field.key)
                .attribute("rows", "4")
                .optional("placeholder", field.blank.unwrap_or_default())
                .attribute("wrap", "off"),
        ),
    };
    let enter = move |event: Event| {
        let control: Control = event_target(&event);
        let text = match field.kind {
            Kind::Switch => usize::from(control.checked()).to_string(),
            _ => control.value(),
        };
        match field.kind {
            Kind::Paste => workspace.paste(field.key, &text),
            _ => workspace.enter(field.key, &text),
        }
    };
    // Every browser sends `change` for a choice, but not every one sends `input`.
    let is_chosen = matches!(field.kind, Kind::Segments(_) | Kind::Menu(_) | Kind::Switch);
    root.child(element("p").attribute("id", &message_id(field)))
        .on(if is_chosen { "change" } else { "input" }, enter)
        .when_built(move |root| follow(calculator, field, root.clone()))
        .into_any()
}

fn message_id(field: &Field) -> String {
    format!("{}-message", field.key)
}

/// One effect serves every kind of control, and touches the page only when its own field changes.
fn follow(calculator: Calculator, field: &'static Field, root: web_sys::Element) {
    let mut shown = None;
    watch(move || {
        let text = calculator.with_values(|values| values.inputs.text(field).to_owned());
        let display = calculator.answer.display.read();
        let remark = display.report.remarks.iter().find(|remark| remark.key == field.key);
        let state = Some((text.clone(), remark.cloned()));
        if state != shown {
            show(&root, field, &text, remark);
            shown = state;
        }
    });
}

fn show(root: &web_sys::Element, field: &Field, text: &str, remark: Option<&Remark>) -> Option<()> {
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
        control.set_attribute("aria-describedby", &message_id(field)).ok()?;
        control.set_attribute("aria-invalid", if is_error { "true" } else { "false" }).ok()?;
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

/// A phone's number pads have no minus sign, so every field that can be negative is a stepper.
/// Nor have they letters, which amounts such as `1.2M` need.
fn input_mode(rule: Number) -> &'static str {
    const LARGEST_TYPED_IN_FULL: i64 = 10_000_000_000;
    match rule.places {
        0 if rule.max > LARGEST_TYPED_IN_FULL => "text",
        0 => "numeric",
        _ => "decimal",
    }
}

fn number_box(field: &Field, rule: Number) -> Element {
    text_input(field.key)
        .attribute("inputmode", input_mode(rule))
        .optional("placeholder", field.blank.unwrap_or_default())
}

fn stepper(workspace: Workspace, field: &'static Field, rule: Number) -> Element {
    let step = move |by: i64| {
        let setup = workspace.current();
        workspace.enter(field.key, &field.stepped(setup.inputs.text(field), by, setup.locale));
    };
    let on_key = move |event: Event| {
        // Autofill sends key events that have no key.
        match event.dyn_ref().map(KeyboardEvent::key).as_deref() {
            Some("ArrowUp") => step(1),
            Some("ArrowDown") => step(-1),
            _ => return,
        }
        event.prevent_default();
    };
    // The arrow keys do the same, so the buttons need not be stops for the Tab key.
    let nudge = |sign: &str, verb: &str, by: i64| {
        button(sign, "", move || step(by))
            .attribute("tabindex", "-1")
            .attribute("aria-label", &format!("{verb} {}", field.label))
    };
    element("div")
        .class("stepper")
        .child(nudge("−", "Decrease", -1))
        .child(number_box(field, rule).on("keydown", on_key))
        .child(nudge("+", "Increase", 1))
}

fn tick_box(kind: &str, field: &Field, value: &str, label: &str) -> Element {
    let input = element("input")
        .attribute("type", kind)
        .attribute("name", field.key)
        .attribute("value", value);
    element("label").child(input).child(element("span").text(label))
}

fn segments(field: &Field) -> Element {
    let mut radios = element("div").class("segments");
    for (value, label) in field.options() {
        radios = radios.child(tick_box("radio", field, value, label));
    }
    element("fieldset")
        .attribute("id", field.key)
        .child(element("legend").text(field.label))
        .child(radios)
}

fn menu(field: &Field) -> Element {
    let mut menu = named("select", field.key);
    for (value, label) in field.options() {
        menu = menu.child(element("option").attribute("value", value).text(label));
    }
    menu
}
