//! Checks raw JavaScript values, and names the argument when one is wrong.

use crate::error::quote;
use crate::queens::parse_squares;
use crate::{Error, Expected, Named, Square};
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // JavaScript's own spelling of a number, which also keeps Rust's float printing out of the wasm.
    #[wasm_bindgen(js_name = String)]
    fn spell(value: &JsValue) -> String;
}

fn describe(value: &JsValue) -> String {
    match value.as_string() {
        Some(text) => quote(&text),
        None if Array::is_array(value) => "an array".into(),
        None if value.is_function() => "a function".into(),
        None if value.is_object() => "an object".into(),
        None => spell(value),
    }
}

fn whole(value: &JsValue) -> Option<f64> {
    value.as_f64().filter(|number| number.is_finite() && number.trunc() == *number)
}

pub struct Argument {
    name: &'static str,
    value: JsValue,
}

impl Argument {
    pub fn new(name: &'static str, value: JsValue) -> Self {
        Self { name, value }
    }

    fn wrong_type(&self, expected: Expected, culprit: &JsValue) -> Error {
        Error::WrongType { name: self.name, expected, got: describe(culprit) }
    }

    /// A property of an options object.
    pub fn field(&self, name: &'static str) -> Result<Self, Error> {
        let value = Reflect::get(&self.value, &name.into());
        Ok(Self::new(name, value.map_err(|_| self.wrong_type(Expected::Object, &self.value))?))
    }

    /// Reads the argument unless it was left out.
    pub fn optional<T>(&self, read: impl FnOnce(&Self) -> Result<T, Error>) -> Result<Option<T>, Error> {
        if self.value.is_undefined() { Ok(None) } else { read(self).map(Some) }
    }

    fn whole_number(&self, min: u32) -> Result<u64, Error> {
        let number = whole(&self.value).filter(|&number| number >= min.into());
        let bad = || Error::WholeNumber { name: self.name, min, got: describe(&self.value) };
        number.map(|number| number as u64).ok_or_else(bad)
    }

    /// A whole number from `min` up, or `Infinity`, which becomes `u64::MAX`.
    pub fn count(&self, min: u32) -> Result<u64, Error> {
        if self.value.as_f64() == Some(f64::INFINITY) { Ok(u64::MAX) } else { self.whole_number(min) }
    }

    /// A whole number from `min` to `max`.
    pub fn within(&self, min: u32, max: u32) -> Result<u32, Error> {
        let number = u32::try_from(self.whole_number(min)?).ok().filter(|&number| number <= max);
        number.ok_or_else(|| Error::TooLarge { name: self.name, max, got: describe(&self.value) })
    }

    /// The side of a board, from 1 to `max`.
    pub fn size(&self, max: u8) -> Result<u8, Error> {
        Ok(self.within(1, max.into())? as u8)
    }

    pub fn milliseconds(&self) -> Result<f64, Error> {
        let milliseconds = self.value.as_f64().filter(|&number| number >= 0.0);
        milliseconds.ok_or_else(|| self.wrong_type(Expected::Milliseconds, &self.value))
    }

    pub fn function(&self) -> Result<(), Error> {
        self.value.is_function().then_some(()).ok_or_else(|| self.wrong_type(Expected::Function, &self.value))
    }

    /// An `AbortSignal`, known by its shape because it may come from another realm.
    pub fn signal(&self) -> Result<(), Error> {
        let listens = self.field("addEventListener").and_then(|method| method.function());
        listens.map_err(|_| self.wrong_type(Expected::Signal, &self.value))
    }

    pub fn text(&self) -> Result<String, Error> {
        self.value.as_string().ok_or_else(|| self.wrong_type(Expected::Text, &self.value))
    }

    pub fn not_text_or_bytes(&self) -> Error {
        self.wrong_type(Expected::TextOrBytes, &self.value)
    }

    pub fn choice<T: Named>(&self) -> Result<T, Error> {
        T::from_name(&self.text()?)
    }

    /// Squares of an n×n board: an array of `[row, col]` pairs, or text as in the `given` attribute.
    pub fn squares(&self, n: u8) -> Result<Vec<Square>, Error> {
        if let Some(text) = self.value.as_string() {
            return parse_squares(&text, n);
        }
        let wrong = |culprit: &JsValue| self.wrong_type(Expected::Squares, culprit);
        let square = |item: JsValue| {
            let pair =
                item.dyn_ref::<Array>().filter(|pair| pair.length() == 2).ok_or_else(|| wrong(&item))?;
            let (row, col) = (pair.get(0), pair.get(1));
            let line = |value| {
                let number = whole(value).ok_or_else(|| wrong(value))?;
                let off_board =
                    || Error::OffBoard { square: format!("({},{})", describe(&row), describe(&col)), n };
                (0.0..n.into()).contains(&number).then_some(number as u8).ok_or_else(off_board)
            };
            Ok((line(&row)?, line(&col)?))
        };
        self.value.dyn_ref::<Array>().ok_or_else(|| wrong(&self.value))?.iter().map(square).collect()
    }
}
