//! How a mode's fields are arranged.

use super::{Field, Values};
use crate::text::{Action, Command, Edit, report::Tone};

/// Turns a file's text into an edit of the form, or says why it cannot.
pub(crate) type FileReader = fn(&str, &Values) -> Result<Edit, String>;

type Condition = Box<dyn Fn(&Values) -> bool + Send + Sync>;

pub(crate) enum Item {
    Field(Field),
    /// A field that the report places beside its result, or that only buttons set.
    Unplaced(Field),
    Group(Group),
    /// The report's section with this id.
    Readout(&'static str),
    /// The report's annotation with this id.
    Annotation(&'static str),
    Note(&'static str),
    Button(&'static str, Action),
    File {
        label: &'static str,
        accept: &'static str,
        read: FileReader,
    },
}

impl Item {
    pub(crate) fn button(label: &'static str, press: fn(&Values) -> Command) -> Self {
        Self::Button(label, Action::new(press))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    /// No box of its own.
    Plain,
    Card,
    /// Closed until tapped. It shows the annotation with its id, or else which options are on.
    Fold,
    /// Two sides' groups, next to each other where there is room.
    Columns,
    /// Fields two to a row.
    Pairs,
    /// Fields three to a row.
    Triples,
    /// One of a list of like entries, with a small title or none.
    Entry,
    /// Buttons that wrap.
    Wrap,
    /// One field with its annotation.
    Line,
    /// A table whose rows are `SheetRow` groups.
    Sheet,
    SheetRow,
}

pub(crate) struct Group {
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    pub(crate) look: Look,
    pub(crate) tone: Tone,
    pub(crate) items: Vec<Item>,
    /// The keys of all fields inside, however deep.
    pub(crate) keys: Vec<&'static str>,
    condition: Option<Condition>,
}

impl Group {
    pub(crate) fn new(look: Look, items: Vec<Item>) -> Self {
        let mut keys = Vec::new();
        visit_fields(&items, &mut |field| keys.push(field.key));
        Self { id: "", title: "", look, tone: Tone::Plain, items, keys, condition: None }
    }

    pub(crate) fn of_fields(look: Look, scope: &str, fields: &[&Field]) -> Self {
        let scoped = |field: &&Field| match scope {
            "" => Item::Field(**field),
            _ => Item::Field(field.within(scope)),
        };
        Self::new(look, fields.iter().map(scoped).collect())
    }

    pub(crate) fn fold(title: &'static str, items: Vec<Item>) -> Self {
        Self::new(Look::Fold, items).titled(title)
    }

    pub(crate) fn titled(self, title: &'static str) -> Self {
        Self { title, ..self }
    }

    pub(crate) fn with_id(self, id: &'static str) -> Self {
        Self { id, ..self }
    }

    pub(crate) fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// Shows the group only while `condition` holds, or while it holds an error.
    pub(crate) fn when(
        mut self,
        condition: impl Fn(&Values) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.condition = Some(Box::new(condition));
        self
    }

    pub(crate) fn is_conditional(&self) -> bool {
        self.condition.is_some()
    }

    pub(crate) fn applies(&self, values: &Values) -> bool {
        self.condition.as_ref().is_none_or(|holds| holds(values))
    }

    /// The options inside that differ from their defaults.
    pub(crate) fn settings(&self, values: &Values) -> Vec<String> {
        let mut settings = Vec::new();
        for item in &self.items {
            match item {
                Item::Field(field) => settings.extend(field.setting(values.text(field.key))),
                Item::Group(group) if group.applies(values) => {
                    settings.append(&mut group.settings(values));
                }
                _ => {}
            }
        }
        settings
    }
}

impl From<Group> for Item {
    fn from(group: Group) -> Self {
        Self::Group(group)
    }
}

impl From<&Field> for Item {
    fn from(field: &Field) -> Self {
        Self::Field(*field)
    }
}

fn visit_fields(items: &[Item], visit: &mut dyn FnMut(&Field)) {
    for item in items {
        match item {
            Item::Field(field) | Item::Unplaced(field) => visit(field),
            Item::Group(group) => visit_fields(&group.items, visit),
            _ => {}
        }
    }
}

/// All of a mode's fields. Built once, and kept for good.
pub(crate) struct Form {
    pub(crate) items: Vec<Item>,
    /// In the order of the layout, which is also their order in a link.
    pub(crate) fields: Vec<Field>,
    /// Positions in `fields`, sorted by key.
    by_key: Vec<usize>,
}

impl Form {
    pub(crate) fn new(items: Vec<Item>) -> Self {
        let mut form = Self { items: Vec::new(), fields: Vec::new(), by_key: Vec::new() };
        visit_fields(&items, &mut |field| {
            let (Ok(place) | Err(place)) = form.position(field.key);
            form.by_key.insert(place, form.fields.len());
            form.fields.push(*field);
        });
        Self { items, ..form }
    }

    fn position(&self, key: &str) -> Result<usize, usize> {
        (self.by_key).binary_search_by(|&index| self.fields[index].key.cmp(key))
    }

    pub(crate) fn field(&self, key: &str) -> Option<&Field> {
        Some(&self.fields[self.by_key[self.position(key).ok()?]])
    }
}
