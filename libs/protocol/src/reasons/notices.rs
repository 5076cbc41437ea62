//! Refusals about the delivery of notices.

warren_engine::reasons! {
    WEBHOOK_URL = "webhook-url": "A webhook's address starts with https:// or http://.";
}
