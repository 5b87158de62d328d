//! Puts messages into English, for the command and for Rust callers.
//!
//! A message is data, `{kind, ...values}`, and a catalogue has a template for each kind. JavaScript
//! fills the same templates itself, so code that the wasm calls must not come here: that would
//! add a JSON parser and a second copy of the catalogue to every page.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

static TEMPLATES: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../www/messages/en/engine.json"))
        .expect("the catalogue maps kinds to templates")
});

/// The sentence for a message, such as an [`Error`](crate::Error) or an [`Illegal`](crate::Illegal).
///
/// ```
/// use hanoi_solver::{Illegal, Peg, english};
///
/// assert_eq!(english(&Illegal::EmptyPeg { peg: Peg::B }), "Peg B is empty.");
/// ```
///
/// # Panics
///
/// If the catalogue has no template that fits the message.
pub fn english(message: &impl Serialize) -> String {
    word(&to_raw_value(message).expect("a message is plain data"))
}

/// Values stay raw, because `serde_json::Value` cannot hold a count of more than 64 bits.
fn word(value: &RawValue) -> String {
    let json = value.get();
    if let Ok(fields) = serde_json::from_str(json) {
        fill_template(&fields)
    } else if let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(json) {
        items.into_iter().map(word).collect::<Vec<_>>().join(", ")
    } else if let Ok(text) = serde_json::from_str(json) {
        text
    } else {
        json.to_owned()
    }
}

fn fill_template(fields: &HashMap<&str, &RawValue>) -> String {
    let template = &TEMPLATES[&word(fields["kind"])];
    // Between the braces, text and the names of fields take turns.
    let parts = template.split(['{', '}']).enumerate();
    parts.map(|(index, part)| if index % 2 == 0 { part.to_owned() } else { word(fields[part]) }).collect()
}
