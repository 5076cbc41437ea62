//! Counts of people and of resources. In JSON a count of 0 is left out, which keeps the events of a tick small.

use std::fmt;
use std::ops::{Add, AddAssign, Index, IndexMut, Mul, Sub, SubAssign};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares a set of sorts, and a count of each with the arithmetic of counts: nothing goes below 0 or wraps round.
macro_rules! counts {
    ($(#[$sort_doc:meta])* $Sort:ident, $(#[$doc:meta])* $Counts:ident { $($Variant:ident $field:ident),* }) => {
        $(#[$sort_doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "kebab-case")]
        pub enum $Sort { $($Variant),* }

        impl $Sort {
            pub const ALL: &[$Sort] = &[$($Sort::$Variant),*];
        }

        impl fmt::Display for $Sort {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self { $($Sort::$Variant => stringify!($field)),* })
            }
        }

        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $Counts {
            $(#[serde(default, skip_serializing_if = "is_default")] pub $field: u32),*
        }

        impl $Counts {
            pub const NONE: $Counts = $Counts::each(0);

            /// The same count of every sort.
            pub const fn each(count: u32) -> $Counts {
                $Counts { $($field: count),* }
            }

            /// A count of one sort, and none of the others.
            pub fn only(sort: $Sort, count: u32) -> $Counts {
                let mut counts = $Counts::NONE;
                counts[sort] = count;
                counts
            }

            pub fn total(self) -> u32 {
                0_u32$(.saturating_add(self.$field))*
            }

            pub fn is_empty(self) -> bool {
                self == $Counts::NONE
            }

            /// Whether there is at least this much of every sort.
            pub fn covers(self, other: $Counts) -> bool {
                $(self.$field >= other.$field)&&*
            }

            /// The lesser count of each sort.
            pub fn min(self, other: $Counts) -> $Counts {
                $Counts { $($field: self.$field.min(other.$field)),* }
            }

            pub fn map(self, mut change: impl FnMut(u32) -> u32) -> $Counts {
                $Counts { $($field: change(self.$field)),* }
            }

            pub fn iter(self) -> impl Iterator<Item = ($Sort, u32)> {
                [$(($Sort::$Variant, self.$field)),*].into_iter()
            }
        }

        impl Index<$Sort> for $Counts {
            type Output = u32;
            fn index(&self, sort: $Sort) -> &u32 {
                match sort { $($Sort::$Variant => &self.$field),* }
            }
        }

        impl IndexMut<$Sort> for $Counts {
            fn index_mut(&mut self, sort: $Sort) -> &mut u32 {
                match sort { $($Sort::$Variant => &mut self.$field),* }
            }
        }

        impl Add for $Counts {
            type Output = $Counts;
            fn add(self, other: $Counts) -> $Counts {
                $Counts { $($field: self.$field.saturating_add(other.$field)),* }
            }
        }

        impl Sub for $Counts {
            type Output = $Counts;
            fn sub(self, other: $Counts) -> $Counts {
                $Counts { $($field: self.$field.saturating_sub(other.$field)),* }
            }
        }

        impl Mul<u32> for $Counts {
            type Output = $Counts;
            fn mul(self, times: u32) -> $Counts {
                self.map(|count| count.saturating_mul(times))
            }
        }

        impl AddAssign for $Counts {
            fn add_assign(&mut self, other: $Counts) {
                *self = *self + other;
            }
        }

        impl SubAssign for $Counts {
            fn sub_assign(&mut self, other: $Counts) {
                *self = *self - other;
            }
        }

        impl std::iter::Sum for $Counts {
            fn sum<I: Iterator<Item = $Counts>>(parts: I) -> $Counts {
                parts.fold($Counts::NONE, Add::add)
            }
        }
    };
}

counts! {
    /// What a person is.
    Kind,
    /// How many people there are of each kind; absent means none.
    People { Commoner commoner, Worker worker, Attacker attacker, Defender defender }
}

counts! {
    /// What is mined.
    Resource,
    /// How much there is of each resource; absent means none.
    Goods { Wood wood, Gold gold, Iron iron }
}

impl Goods {
    /// How many times this pays a price.
    pub fn buys(self, price: Goods) -> u32 {
        price.iter().filter_map(|(resource, each)| self[resource].checked_div(each)).min().unwrap_or(u32::MAX)
    }

    /// The first resource of which there is too little.
    pub fn lacks(self, wanted: Goods) -> Option<Resource> {
        wanted.iter().find(|&(resource, count)| self[resource] < count).map(|(resource, _)| resource)
    }
}
