//! What moves a rating, and what does not.
