//! Ratings from all of a league's results at once, so that their order does not matter: the Bradley-Terry model.

use serde::Serialize;

const AVERAGE: f64 = 1500.0;
/// Elo's scale: 400 points are odds of ten to one.
const POINTS: f64 = 400.0 / std::f64::consts::LN_10;
/// Standard errors in a margin of 95 %.
const MARGIN: f64 = 1.96;
const MAX_STEPS: usize = 200;

type Matrix = Vec<Vec<f64>>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rating {
    pub rating: i64,
    /// Of the difference from the average.
    pub margin: i64,
}

/// `scores[a][b]` is how often `a` won against `b`, a draw being half. Everyone is also given one draw, spread over
/// their opponents, so that a perfect record has a finite rating.
pub fn rate(scores: &[Vec<f64>]) -> Vec<Rating> {
    let count = scores.len();
    let (share, drawn) = (1.0 / count as f64, 0.5 / (count.max(2) - 1) as f64);
    let (mut strengths, mut covariance) = (vec![0.0_f64; count], Matrix::new());
    // Newton's method. Only differences count, so `share` is added everywhere to keep the average at 0.
    for _ in 0..MAX_STEPS {
        let (mut surplus, mut information) = (vec![0.0; count], vec![vec![share; count]; count]);
        for (a, b) in (0..count).flat_map(|a| (0..count).filter(move |&b| b != a).map(move |b| (a, b))) {
            let games = scores[a][b] + scores[b][a] + 2.0 * drawn;
            let expected = 1.0 / (1.0 + (strengths[b] - strengths[a]).exp());
            surplus[a] += scores[a][b] + drawn - games * expected;
            information[a][a] += games * expected * (1.0 - expected);
            information[a][b] -= games * expected * (1.0 - expected);
        }
        covariance = invert(information);
        let steps: Vec<f64> = covariance.iter().map(|row| row.iter().zip(&surplus).map(|(a, b)| a * b).sum()).collect();
        let longest = steps.iter().fold(0.0, |longest, step| step.abs().max(longest));
        strengths.iter_mut().zip(steps).for_each(|(strength, step)| *strength += step / longest.max(1.0));
        if longest < 1e-9 {
            break;
        }
    }
    let rating = |(index, strength): (usize, f64)| Rating {
        rating: (AVERAGE + POINTS * strength).round() as i64,
        margin: (MARGIN * POINTS * (covariance[index][index] - share).sqrt()).round() as i64,
    };
    strengths.into_iter().enumerate().map(rating).collect()
}

/// Gauss-Jordan elimination in place. The matrix is positive definite, so no pivot is 0.
fn invert(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let mut pivot_row = std::mem::take(&mut matrix[pivot]);
        let divisor = std::mem::replace(&mut pivot_row[pivot], 1.0);
        pivot_row.iter_mut().for_each(|cell| *cell /= divisor);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[pivot]);
            row.iter_mut().zip(&pivot_row).for_each(|(cell, above)| *cell -= factor * above);
        }
        matrix[pivot] = pivot_row;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use warren_engine::{Dice, Seed};

    use super::*;

    #[test]
    fn two_players_agree_with_the_closed_form() {
        // 75.5 to 25.5 is 188.6 points, with a standard error of 173.7 × √(1/75.5 + 1/25.5) = 39.8. Each has half.
        let expected = [Rating { rating: 1594, margin: 39 }, Rating { rating: 1406, margin: 39 }];
        assert_eq!(rate(&[vec![0.0, 75.0], vec![25.0, 0.0]]), expected);
    }

    #[test]
    fn perfect_records_and_none_have_ratings_in_order() {
        let swept = rate(&[vec![0.0, 1e6, 1e6], vec![0.0, 0.0, 1e6], vec![0.0; 3]]);
        assert!(swept[0].rating > 3000 && swept[1].rating == 1500 && swept[2].rating < 0, "{swept:?}");
        assert!(rate(&vec![vec![0.0; 3]; 3]).iter().all(|it| it.rating == 1500 && it.margin > 400));
    }

    #[test]
    fn the_margin_holds_the_true_rating_19_times_in_20() {
        let (truth, mut dice) = ([1300, 1450, 1550, 1700], Dice::new(Seed::from_number(1), 0));
        let mut held = 0;
        for _ in 0..250 {
            let mut scores = vec![vec![0.0; 4]; 4];
            for (a, b) in (0..4).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let chance = 1.0 / (1.0 + 10_f64.powf((truth[b] - truth[a]) as f64 / 400.0));
                let won = (0..30).filter(|_| f64::from(dice.roll(10_000)) <= chance * 10_000.0).count() as f64;
                (scores[a][b], scores[b][a]) = (won, 30.0 - won);
            }
            held +=
                rate(&scores).iter().zip(truth).filter(|(it, truth)| (it.rating - truth).abs() <= it.margin).count();
        }
        assert!((930..=975).contains(&held), "{held} of 1000");
    }
}
