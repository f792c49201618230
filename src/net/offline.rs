//! What stands in for the network without the feature `online`.

use std::cell::Cell;

use super::{News, WireCommand, WireOptions};
use crate::task::Wake;

#[derive(Clone)]
pub struct Network;

impl Network {
    pub fn of_system() -> Self {
        Self
    }

    #[cfg(any(test, feature = "maintain"))]
    pub fn loopback() -> Self {
        Self
    }
}

pub struct Wire(Cell<Option<News>>);

impl Wire {
    pub fn open(_: WireOptions, network: &Network, wake: &Wake) -> Self {
        Self::look_around(network, wake)
    }

    pub fn look_around(_: &Network, wake: &Wake) -> Self {
        wake();
        let cause = "this program was built without the feature \"online\"";
        Self(Cell::new(Some(News::Failed(cause.into()))))
    }

    pub fn send(&self, _: WireCommand) {}

    pub fn poll(&self) -> Option<News> {
        self.0.take()
    }
}
