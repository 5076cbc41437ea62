//! Reviews of finished matches.

use warren_engine::review::Review;

use crate::request::{messages, table};
use crate::{MatchId, Route};

table! {
    "match.review": GetReview => Review, Anyone, Slow, |_| Route::Bots;
}

messages! {
    /// Asks who was ahead in a finished match, and which choices cost most. It is for whoever may export the match.
    #[serde(deny_unknown_fields)]
    pub struct GetReview {
        #[serde(rename = "match")]
        pub id: MatchId,
    }
}
