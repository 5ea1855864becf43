//! Reads the objects of a caller whose types may not have been checked.

use js_sys::{Array, Reflect, TypeError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Unlike `js_sys::Object::entries`, it catches what `null` or a getter throws.
    #[wasm_bindgen(catch, js_namespace = Object)]
    fn entries(object: &JsValue) -> Result<Array, JsValue>;
}

/// The members of an object that have not been taken out, in order.
#[derive(Default)]
pub struct Members {
    object: JsValue,
    pub rest: Vec<(String, JsValue)>,
}

impl Members {
    pub fn of(object: impl Into<JsValue>) -> Result<Self, JsValue> {
        let member = |entry: JsValue| {
            let entry: Array = entry.unchecked_into();
            (entry.get(0).as_string().unwrap_or_default(), entry.get(1))
        };
        let object = object.into();
        Ok(Self { rest: entries(&object)?.into_iter().map(member).collect(), object })
    }

    /// `None` if it is `undefined` or `null`.
    pub fn get(&self, name: &str) -> Result<Option<JsValue>, JsValue> {
        let value = self.object.is_object().then(|| Reflect::get(&self.object, &name.into()));
        Ok(value.transpose()?.filter(|value| !value.is_null_or_undefined()))
    }

    /// Takes out an object, which is empty if it was left out.
    pub fn take(&mut self, name: &str) -> Result<Self, JsValue> {
        self.rest.retain(|(other, _)| other != name);
        self.get(name)?.map_or_else(|| Ok(Self::default()), Self::of)
    }

    /// The same for an array.
    pub fn take_list(&mut self, name: &str) -> Result<Array, JsValue> {
        self.rest.retain(|(other, _)| other != name);
        let list = self.get(name)?.map_or_else(|| Ok(Array::new()), JsCast::dyn_into);
        list.map_err(|_| TypeError::new(&format!("{name} must be an array")).into())
    }
}
