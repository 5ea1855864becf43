//! The WebAssembly inside the npm package. tsify writes the package's types from those here.
//!
//! A request's type only declares it to TypeScript, and is never deserialised. Its values go into a
//! form as text, so that the calculator's `read` alone checks them, as it does on the page.
#![allow(clippy::struct_excessive_bools, reason = "a request has one for each switch of its form")]

pub mod battle;
pub mod dice;
pub mod events;
pub mod link;
mod members;
pub mod plan;
mod request;
