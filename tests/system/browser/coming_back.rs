//! What a player sees on returning to a match.
