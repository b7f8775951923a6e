//! The pages whose Rust listings `cargo test` compiles and runs.

#[doc = include_str!("../../docs/ai/autocast.md")]
mod autocast {}

#[doc = include_str!("../../docs/ai/filter-chains.md")]
mod filter_chains {}

#[doc = include_str!("../../docs/ai/strategies.md")]
mod strategies {}

#[doc = include_str!("../../docs/ai/trees.md")]
mod trees {}

#[doc = include_str!("../../docs/ai/sight.md")]
mod sight {}

#[doc = include_str!("../../docs/ai/paths.md")]
mod paths {}

#[doc = include_str!("../../docs/ai/fields.md")]
mod fields {}

#[doc = include_str!("../../docs/ai/danger.md")]
mod danger {}

#[doc = include_str!("../../docs/ai/geometry.md")]
mod geometry {}

#[doc = include_str!("../../docs/ai/weighted-targets.md")]
mod weighted_targets {}

#[doc = include_str!("../../docs/guide/01-abstract-class.md")]
mod abstract_class {}

#[doc = include_str!("../../docs/guide/02-capabilities.md")]
mod capabilities {}

#[doc = include_str!("../../docs/guide/03-composition.md")]
mod composition {}

#[doc = include_str!("../../docs/guide/04-borrows-and-ids.md")]
mod borrows_and_ids {}

#[doc = include_str!("../../docs/guide/05-ownership.md")]
mod ownership {}

#[doc = include_str!("../../docs/guide/06-strategy-and-chain.md")]
mod strategy_and_chain {}

#[doc = include_str!("../../docs/guide/07-state.md")]
mod state {}

#[doc = include_str!("../../docs/guide/08-prototype.md")]
mod prototype {}

#[doc = include_str!("../../docs/guide/09-observer-and-composite.md")]
mod observer_and_composite {}

#[doc = include_str!("../../docs/guide/10-dyn-generics-enum.md")]
mod dyn_generics_enum {}

#[doc = include_str!("../../docs/guide/11-promises-and-types.md")]
mod promises_and_types {}

#[doc = include_str!("../../docs/tutorials/sim-ai-in-your-game.md")]
mod sim_ai_in_your_game {}
