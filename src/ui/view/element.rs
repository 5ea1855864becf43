//! One view type for every HTML element.
//!
//! Each use of `view!` compiles to a type of its own, with its own code to build, patch and drop
//! it. This type is compiled once, and plugs into Leptos's renderer like any other view.

use leptos::{
    prelude::*,
    tachys::{
        html::attribute::{Attribute, any_attribute::AnyAttribute},
        hydration::Cursor,
        renderer::Rndr,
        view::{Position, PositionState, add_attr::AddAnyAttr},
    },
};
use web_sys::Event;

use crate::ui::browser::Listener;

type Handler = Box<dyn Fn(Event) + Send>;
type Hook = Box<dyn FnOnce(&web_sys::Element) + Send>;
type Attributes = Vec<(&'static str, String)>;

/// An element to be built. Boxed, so that a chain of calls passes one pointer along.
pub(crate) struct Element(Box<Parts>);

#[derive(Default)]
struct Parts {
    tag: &'static str,
    attributes: Attributes,
    text: String,
    children: Option<Vec<AnyView>>,
    handlers: Vec<(&'static str, Handler)>,
    hook: Option<Hook>,
}

pub(crate) fn element(tag: &'static str) -> Element {
    Element(Box::new(Parts { tag, ..Parts::default() }))
}

impl Element {
    pub(crate) fn attribute(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.push((name, value.to_owned()));
        self
    }

    /// Sets an attribute unless its value is empty.
    pub(crate) fn optional(self, name: &'static str, value: &str) -> Self {
        if value.is_empty() { self } else { self.attribute(name, value) }
    }

    pub(crate) fn class(self, class: &str) -> Self {
        self.optional("class", class)
    }

    /// Sets the whole content, which stays text whatever it holds. Not for use with children.
    pub(crate) fn text(mut self, text: &str) -> Self {
        text.clone_into(&mut self.0.text);
        self
    }

    pub(crate) fn child(self, child: Self) -> Self {
        self.view(child.into_any())
    }

    pub(crate) fn view(mut self, view: AnyView) -> Self {
        self.0.children.get_or_insert_default().push(view);
        self
    }

    pub(crate) fn on(
        mut self,
        event: &'static str,
        handler: impl Fn(Event) + Send + 'static,
    ) -> Self {
        self.0.handlers.push((event, Box::new(handler)));
        self
    }

    /// Runs once the element exists. Such an element is never patched, only built anew.
    pub(crate) fn when_built(
        mut self,
        hook: impl FnOnce(&web_sys::Element) + Send + 'static,
    ) -> Self {
        self.0.hook = Some(Box::new(hook));
        self
    }
}

/// An element in the page.
pub(crate) struct Built {
    node: web_sys::Element,
    tag: &'static str,
    attributes: Attributes,
    text: String,
    children: Option<<Vec<AnyView> as Render>::State>,
    listeners: Vec<Listener>,
    is_hooked: bool,
}

impl Built {
    /// Changes only what differs.
    fn patch(
        &mut self,
        attributes: Attributes,
        text: String,
        handlers: Vec<(&'static str, Handler)>,
    ) {
        for (name, _) in &self.attributes {
            if attributes.iter().all(|(kept, _)| kept != name) {
                Rndr::remove_attribute(&self.node, name);
            }
        }
        for (name, value) in attributes.iter().filter(|new| !self.attributes.contains(new)) {
            Rndr::set_attribute(&self.node, name, value);
        }
        if text != self.text {
            match self.node.first_child().filter(|_| !text.is_empty()) {
                Some(old) => old.set_node_value(Some(&text)),
                None => self.node.set_text_content(Some(&text)),
            }
        }
        (self.attributes, self.text) = (attributes, text);
        self.listeners.clear();
        for (event, handler) in handlers {
            self.listeners.push(Listener::new(&self.node, event, handler));
        }
    }
}

impl Render for Element {
    type State = Built;

    fn build(self) -> Built {
        let parts = *self.0;
        let mut built = Built {
            node: Rndr::create_element(parts.tag, None),
            tag: parts.tag,
            attributes: Vec::new(),
            text: String::new(),
            children: parts.children.map(Render::build),
            listeners: Vec::new(),
            is_hooked: parts.hook.is_some(),
        };
        built.patch(parts.attributes, parts.text, parts.handlers);
        if let Some(children) = &mut built.children {
            children.mount(&built.node, None);
        }
        if let Some(hook) = parts.hook {
            hook(&built.node);
        }
        built
    }

    fn rebuild(self, built: &mut Built) {
        let is_alike =
            self.0.tag == built.tag && self.0.children.is_some() == built.children.is_some();
        if !is_alike || built.is_hooked || self.0.hook.is_some() {
            let mut new = self.build();
            built.insert_before_this(&mut new);
            built.unmount();
            *built = new;
            return;
        }
        let parts = *self.0;
        built.patch(parts.attributes, parts.text, parts.handlers);
        if let (Some(children), Some(state)) = (parts.children, &mut built.children) {
            children.rebuild(state);
        }
    }
}

impl Mountable for Built {
    fn unmount(&mut self) {
        self.node.unmount();
    }

    fn mount(&mut self, parent: &web_sys::Element, marker: Option<&web_sys::Node>) {
        self.node.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.node.insert_before_this(child)
    }

    fn elements(&self) -> Vec<web_sys::Element> {
        vec![self.node.clone()]
    }
}

// Leptos asks the rest of every view. A client-side app calls none of it.

impl AddAnyAttr for Element {
    type Output<A: Attribute> = <AnyView as AddAnyAttr>::Output<A>;

    fn add_any_attr<A: Attribute>(self, attribute: A) -> Self::Output<A> {
        self.into_any().add_any_attr(attribute)
    }
}

impl RenderHtml for Element {
    type AsyncOutput = Self;
    type Owned = Self;

    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(
        self,
        _: &mut String,
        _: &mut Position,
        _: bool,
        _: bool,
        _: Vec<AnyAttribute>,
    ) {
    }

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Built {
        self.build()
    }

    fn into_owned(self) -> Self {
        self
    }
}
