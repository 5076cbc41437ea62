//! The figures of a creature that moves raise and lower by stages.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::ratio::Ratio;

/// A stat that has stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Stat {
    Attack,
    Defence,
    SpecialAttack,
    SpecialDefence,
    Speed,
}

impl Stat {
    pub const ALL: [Stat; 5] = [Stat::Attack, Stat::Defence, Stat::SpecialAttack, Stat::SpecialDefence, Stat::Speed];
    /// Stages run from minus this to this.
    pub const MAX_STAGE: i8 = 6;
    /// As the language and the calculator spell them.
    pub const WORDS: &[(&str, Stat)] = &[
        ("attack", Stat::Attack),
        ("defence", Stat::Defence),
        ("special-attack", Stat::SpecialAttack),
        ("special-defence", Stat::SpecialDefence),
        ("speed", Stat::Speed),
    ];

    /// What a stage multiplies a stat by: ¼ at −6, 4 at +6.
    pub fn multiplier(stage: i8) -> Ratio {
        let steps = 2 + u64::from(stage.unsigned_abs());
        if stage < 0 { Ratio::new(2, steps) } else { Ratio::new(steps, 2) }
    }
}

/// What decides whether a move hits. It has stages, and no base value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    Accuracy,
    Evasion,
}

impl Aim {
    pub const ALL: [Aim; 2] = [Aim::Accuracy, Aim::Evasion];
    /// As the language spells them.
    pub const WORDS: &[(&str, Aim)] = &[("accuracy", Aim::Accuracy), ("evasion", Aim::Evasion)];

    /// What the user's accuracy less the target's evasion multiplies a move's accuracy by: ⅓ at −6, 3 at +6.
    pub fn multiplier(stage: i8) -> Ratio {
        let steps = 3 + u64::from(stage.clamp(-Stat::MAX_STAGE, Stat::MAX_STAGE).unsigned_abs());
        match stage {
            ..0 => Ratio::new(3, steps),
            // Not 3/3, since the terms of a chance decide the size of its die.
            0 => Ratio::ONE,
            1.. => Ratio::new(steps, 3),
        }
    }
}
