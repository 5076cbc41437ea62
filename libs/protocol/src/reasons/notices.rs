//! Refusals about the delivery of notices.

warren_engine::reasons! {
    WEBHOOK_URL = "webhook-url": "A webhook's address starts with https:// or http://.";
    PRIVATE_ADDRESS = "private-address": "That address is private or local, and this server sends nothing there unless its operator allows it.";
    PUSH_SUBSCRIPTION = "push-subscription": "That is not a push subscription: its address or its keys are wrong.";
    QUIET_HOURS = "quiet-hours": "Quiet hours begin and end at two different times of day.";
    NO_SUCH_ZONE = "no-such-zone": "There is no time zone called {zone}. Use a name such as Europe/Warsaw.";
    NO_TARGETS = "no-targets": "There is nowhere to send a test. Add a device or a webhook first.";
    TEST_TOO_SOON = "test-too-soon": "The next test can be sent in {seconds} s.";
    TARGET_UNREACHABLE = "target-unreachable": "That address could not be reached.";
    TARGET_SILENT = "target-silent": "The message was sent, but no answer came.";
    TARGET_REFUSED = "target-refused": "The message was refused, with the status {status}.";
}
