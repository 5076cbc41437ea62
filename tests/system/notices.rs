//! Notices, from what happens to the mock that receives them.
