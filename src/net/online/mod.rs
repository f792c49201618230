//! The network itself. Only this folder knows iroh.

mod endpoint;
mod line;
mod nearby;
mod network;
mod reporter;
mod subnets;
#[cfg(test)]
mod tests;
mod wire;

pub use network::Network;
pub use wire::Wire;
