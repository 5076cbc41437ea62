//! Whether players are being held up, as each gateway tells it to combat and to the other gateways.

use crate::request::messages;

messages! {
    /// Sent every second. A gateway that stops sending it has players who may not know yet that it is gone.
    pub struct GatewayReport {
        /// Random, and new each time that the gateway starts.
        pub gateway: String,
        /// For how long some players may have been unable to move, or 0.
        pub delay_ms: u64,
        /// It is stopping, and its players are told so.
        pub last: bool,
    }
}

impl GatewayReport {
    pub const TOPIC: &str = "gateways";
}
