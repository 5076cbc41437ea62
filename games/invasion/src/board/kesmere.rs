//! Kesmere, the small board: a ring of land round a lake, with an islet that every shore can reach.

use super::shipped::Design;

pub(super) const KESMERE: Design = Design {
    name: "Kesmere",
    chart: include_str!("kesmere.txt"),
    regions: &[
        ("Heathertop", 3, 130, 32),
        ("Dawnside", 2, 590, 56),
        ("Reedmarch", 3, 340, 674),
        ("Willowend", 2, 100, 652),
    ],
    territories: &[
        ('A', "Crowstone", 0, 144, 106),
        ('B', "Bleaberry", 0, 275, 88),
        ('C', "Harrowby", 0, 402, 92),
        ('D', "Tarnfoot", 0, 212, 212),
        ('E', "Pikehead", 0, 334, 188),
        ('F', "Larkrise", 1, 528, 128),
        ('G', "Eastlight", 1, 619, 220),
        ('H', "Ferrin", 1, 494, 236),
        ('I', "Longstrand", 1, 608, 345),
        ('J', "Sedgewick", 2, 575, 463),
        ('K', "Eelby", 2, 458, 464),
        ('L', "Bittern", 2, 492, 568),
        ('M', "Rushmoor", 2, 354, 553),
        ('R', "Kes", 2, 348, 345),
        ('N', "Osier", 3, 222, 559),
        ('O', "Otterholt", 3, 238, 446),
        ('P', "Mallow", 3, 116, 460),
        ('Q', "Duskwater", 3, 113, 333),
    ],
    lanes: &[['D', 'Q'], ['E', 'R'], ['H', 'R'], ['K', 'R'], ['O', 'R']],
};
