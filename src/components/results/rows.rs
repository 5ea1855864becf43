//! Keeps the rows of a table in the page in line with a report's.
//!
//! Leptos sets every attribute of every cell again at each change. With thousands of cells that is
//! most of a keystroke's time, so this writes to the page only what differs.

use leptos::prelude::document;
use wartable_forms::{
    format,
    report::{Cell, TableShape},
};
use web_sys::{Element, Text};

use crate::components::tone::tone_class;

/// The highest shade in a grid. `style/grids.css` gives the colours.
const HOTTEST: f64 = 8.0;

/// The rows of a `thead` or a `tbody`. A method returns `None` if the browser refuses a call.
pub struct Rows {
    parent: Element,
    is_head: bool,
    drawn: Vec<Row>,
}

struct Row {
    element: Element,
    cells: Vec<DrawnCell>,
}

/// Which elements a cell consists of.
#[derive(Clone, Copy, PartialEq)]
struct Layout {
    has_button: bool,
    has_detail: bool,
    unseen_count: usize,
}

struct DrawnCell {
    layout: Layout,
    result: Tagged,
    text: Words,
    detail: Option<Words>,
    unseen: Vec<Tagged>,
    class: Option<&'static str>,
    heat: Option<u8>,
}

/// An element that may carry a result for programs.
struct Tagged {
    element: Element,
    name: Option<String>,
    value: Option<String>,
}

struct Words {
    node: Text,
    text: String,
}

fn add(parent: &Element, tag: &str) -> Option<Element> {
    let child = document().create_element(tag).ok()?;
    parent.append_child(&child).ok()?;
    Some(child)
}

fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    let _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

impl Rows {
    pub fn new(parent: Element) -> Self {
        Self { is_head: parent.tag_name() == "THEAD", parent, drawn: Vec::new() }
    }

    /// New rows are blank until they are drawn.
    pub fn resize(&mut self, count: usize) -> Option<()> {
        self.drawn.drain(count.min(self.drawn.len())..).for_each(|row| row.element.remove());
        while self.drawn.len() < count {
            self.drawn.push(Row { element: add(&self.parent, "tr")?, cells: Vec::new() });
        }
        Some(())
    }

    pub fn draw(&mut self, index: usize, cells: &[Cell], shape: TableShape) -> Option<()> {
        let Row { element, cells: drawn } = self.drawn.get_mut(index)?;
        drawn.drain(cells.len().min(drawn.len())..).for_each(|cell| cell.result.element.remove());
        for (column, cell) in cells.iter().enumerate() {
            let scope = if self.is_head { Some("col") } else { (column == 0).then_some("row") };
            if drawn.get(column).is_none_or(|old| old.layout != Layout::of(cell)) {
                let new = DrawnCell::add(element, scope, Layout::of(cell))?;
                match drawn.get_mut(column) {
                    Some(old) => {
                        old.result.element.replace_with_with_node_1(&new.result.element).ok()?;
                        *old = new;
                    }
                    None => drawn.push(new),
                }
            }
            drawn.get_mut(column)?.show(cell, scope.is_some(), shape);
        }
        Some(())
    }

    /// Leaves the text, which no program may take for the answer any more.
    pub fn withdraw_values(&mut self) {
        for cell in self.drawn.iter_mut().flat_map(|row| &mut row.cells) {
            cell.unseen.iter_mut().chain([&mut cell.result]).for_each(|it| it.set_value(None));
        }
    }
}

impl Layout {
    fn of(cell: &Cell) -> Self {
        let (has_button, has_detail) = (cell.action.is_some(), cell.detail.is_some());
        Self { has_button, has_detail, unseen_count: cell.unseen.len() }
    }
}

impl DrawnCell {
    /// A header has a `scope`.
    fn add(row: &Element, scope: Option<&str>, layout: Layout) -> Option<Self> {
        let element = add(row, if scope.is_some() { "th" } else { "td" })?;
        if scope.is_some() {
            set_attribute(&element, "scope", scope);
        }
        let mut inside = element.clone();
        if layout.has_button {
            inside = add(&element, "button")?;
            set_attribute(&inside, "type", Some("button"));
        }
        let (text, detail) = if layout.has_detail {
            (Words::add(&add(&inside, "span")?)?, Some(Words::add(&add(&inside, "small")?)?))
        } else {
            (Words::add(&inside)?, None)
        };
        let hidden = |_| {
            let span = add(&element, "span")?;
            set_attribute(&span, "hidden", Some(""));
            Some(Tagged::new(span))
        };
        let unseen = (0..layout.unseen_count).map(hidden).collect::<Option<_>>()?;
        let result = Tagged::new(element);
        Some(Self { layout, result, text, detail, unseen, class: None, heat: None })
    }

    fn show(&mut self, cell: &Cell, is_header: bool, shape: TableShape) {
        let (element, is_grid) = (&self.result.element, shape == TableShape::Grid);
        // A grid cuts long headers short, so they show in full on hover.
        if self.text.set(&cell.text) && is_grid && is_header {
            set_attribute(element, "title", Some(&cell.text));
        }
        if let Some((words, detail)) = self.detail.as_mut().zip(cell.detail.as_ref()) {
            words.set(detail);
        }
        let class = tone_class(cell.tone);
        if std::mem::replace(&mut self.class, class) != class {
            set_attribute(element, "class", class);
        }
        let heat = cell.fill.filter(|_| is_grid).map(|fill| (fill * HOTTEST).round() as u8);
        if std::mem::replace(&mut self.heat, heat) != heat {
            set_attribute(element, "data-heat", heat.map(|heat| heat.to_string()).as_deref());
        }
        self.result.set_name(cell.name.as_deref());
        self.result.set_value(cell.name.as_ref().and_then(|_| cell.unrounded()));
        for (tagged, (name, value)) in self.unseen.iter_mut().zip(&cell.unseen) {
            tagged.set_name(Some(name));
            tagged.set_value(Some(format::unrounded(*value)));
        }
    }
}

impl Tagged {
    fn new(element: Element) -> Self {
        Self { element, name: None, value: None }
    }

    fn set_name(&mut self, name: Option<&str>) {
        if self.name.as_deref() != name {
            set_attribute(&self.element, "data-result", name);
            self.name = name.map(str::to_owned);
        }
    }

    fn set_value(&mut self, value: Option<String>) {
        if self.value != value {
            set_attribute(&self.element, "data-value", value.as_deref());
            self.value = value;
        }
    }
}

impl Words {
    fn add(parent: &Element) -> Option<Self> {
        let node = document().create_text_node("");
        parent.append_child(&node).ok()?;
        Some(Self { node, text: String::new() })
    }

    /// Returns whether that changed anything.
    fn set(&mut self, text: &str) -> bool {
        let differs = self.text != text;
        if differs {
            self.node.set_data(text);
            text.clone_into(&mut self.text);
        }
        differs
    }
}
