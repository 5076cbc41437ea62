//! Ratings beside names, and on a player's page.
