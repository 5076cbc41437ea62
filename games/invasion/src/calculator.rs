//! `warren calc invasion`.

use serde_json::json;
use warren_engine::text::quote;
use warren_engine::{Calculation, Calculator, Load};

use crate::combat::MAX_DEFENCE;
use crate::odds;

pub(crate) const CALCULATOR: Calculator = Calculator {
    usage: "ATTACKERS DEFENDERS: the chance to take a territory with the most dice, not counting the army left behind",
    run,
};

fn run(words: &[String], _: Load<'_>) -> Result<Calculation, String> {
    let [attackers, defenders] = words else {
        return Err("give the number of attackers and the number of defenders, such as: 10 10".to_owned());
    };
    let (attackers, defenders) = (armies(attackers)?, armies(defenders)?);
    let odds::Chance { win, exact } = odds::assault(attackers, defenders, MAX_DEFENCE);
    let about = if exact { "" } else { "about " };
    Ok(Calculation {
        json: json!({"win": win, "exact": exact}),
        text: format!("{attackers} against {defenders}: the attacker wins {about}{:.2}% of the time.", win * 100.0),
    })
}

fn armies(word: &str) -> Result<u32, String> {
    let armies = word.trim().parse().ok().filter(|&armies| armies > 0);
    armies.ok_or_else(|| format!("{} is not a number of armies from 1 to {}", quote(word), u32::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn calc(words: &str) -> Result<Calculation, String> {
        run(&words.split(' ').map(str::to_owned).collect::<Vec<_>>(), &|path| unreachable!("{path} is read"))
    }

    #[test]
    fn it_answers_or_names_the_bad_word() {
        assert_eq!(calc("10 10").unwrap().text, "10 against 10: the attacker wins 56.76% of the time.");
        assert_eq!(calc("900000 1000000").unwrap().json["exact"], false);
        assert!(calc("10 ten").unwrap_err().contains("ten"));
        assert!(calc("0 1").is_err() && calc("1").is_err());
    }
}
