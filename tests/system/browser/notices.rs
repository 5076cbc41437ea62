//! The inbox, and a match by the day across closed tabs and a restart.
