//! Lets a fold, and the whole mode, know which fields are inside it.

use crate::prelude::*;

/// The fields that are in the page within some group, in the order in which they came.
#[derive(Clone, Copy, Default)]
pub struct FieldGroup(RwSignal<Vec<StoredValue<FieldSpec>>>);

impl FieldGroup {
    pub fn fields(self) -> Vec<FieldSpec> {
        self.0.read().iter().filter_map(GetValue::try_get_value).collect()
    }

    pub fn holds(self, key: &str) -> bool {
        let has_key = |field: &FieldSpec| field.key() == key;
        self.0.read().iter().any(|field| field.try_with_value(has_key) == Some(true))
    }
}

/// The context that lists the groups around a field, the whole mode's first.
#[derive(Clone, Default)]
pub struct FieldGroups(Vec<FieldGroup>);

impl FieldGroups {
    pub fn root() -> Self {
        Self(vec![FieldGroup::default()])
    }

    /// The groups around this place, and one more inside them.
    pub fn nested(inner: FieldGroup) -> Self {
        let mut groups = use_context::<Self>().unwrap_or_default();
        groups.0.push(inner);
        groups
    }

    pub fn whole_mode() -> FieldGroup {
        use_context::<Self>().and_then(|groups| groups.0.first().copied()).unwrap_or_default()
    }

    /// Lists a field in every group around it, until it is removed.
    pub fn join(field: StoredValue<FieldSpec>) {
        for FieldGroup(members) in use_context::<Self>().unwrap_or_default().0 {
            members.write().push(field);
            on_cleanup(move || members.update(|fields| fields.retain(|&other| other != field)));
        }
    }
}
