use super::*;

#[test]
fn every_seed_gives_legal_orders() {
    for seed in 0..500 {
        let exam = Exam::generate(&seed.to_string()).unwrap();
        warren_judge::Truth::new(exam.setup, exam.orders).unwrap();
    }
}
