//! Blocks, reports, bans and the way back into an account.
