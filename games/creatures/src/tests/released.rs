//! Stored matches are verified by playing them again, so generations 1 and 2 must give the same events for ever.

use warren_engine::Seed;
use warren_engine::selfplay::playout;

use super::*;

/// Of the set-ups, the random teams and every event of some battles between simple bots.
fn digest(options: &Options) -> String {
    let fold = |digest: Seed, number: u64| {
        let bots = [Level::Casual, [Level::Casual, Level::Random][number as usize % 2]];
        let played = playout::<Creatures>(options.clone(), &bots, Seed::from_number(number), true).unwrap();
        let record = played.record.unwrap();
        digest.derive(&serde_json::to_string(&(record.origin.setup, record.entries)).unwrap(), number)
    };
    (0..12).fold(Seed([0; 32]), fold).hash()[..16].to_owned()
}

#[test]
fn generations_1_and_2_play_as_they_were_released() {
    let tables = [1, 2].map(|generation| [Options::default(), all_variants()].map(|it| Options { generation, ..it }));
    let digests: Vec<String> = tables.as_flattened().iter().map(digest).collect();
    assert_eq!(digests, ["e099bd2e92977a4e", "fcaaff636ab48d98", "f9b9c018f7b5e488", "ed6df04f174c9b48"]);
}
