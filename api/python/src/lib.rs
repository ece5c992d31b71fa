//! `cardwright._native`. Values cross as JSON text, and the Python half gives them their types.
//!
//! This crate is internal: `python/cardwright` is the API.

#![cfg(feature = "python")]

mod calls;
mod game;
mod library;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<library::Library>()?;
    module.add_class::<library::Decks>()?;
    module.add_class::<game::Game>()
}
