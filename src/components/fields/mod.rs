//! The control for each kind of field, and the groups that hold them.

mod binding;
mod choices;
mod form_field;
mod groups;
mod text;

pub use binding::{Binding, MessageView};
pub use choices::Toggle;
pub use form_field::{FieldByKey, FieldWhen, Fields, FieldsWhen, FormField, StrandedFields};
pub use groups::{FieldGroup, FieldGroups};
