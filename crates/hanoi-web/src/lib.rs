//! The WebAssembly interface. It converts values and paints; every decision is made below it.
//!
//! Only `www/` calls these functions. The public JavaScript API is in `www/library/`.

mod convert;
mod lab;
mod library;
mod map;
mod painter;
mod staged;
mod streams;

/// Smaller and quicker than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
