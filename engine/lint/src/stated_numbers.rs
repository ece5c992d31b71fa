//! The numbers in a text of any language, to compare it with its translation.

use std::collections::BTreeSet;

use cardwright_lang::names::fold;

use crate::printed_text::without_reminders;

/// From two to ten, folded, with a bar between the forms of one number. One is said in too many ways to be compared.
const WORDS: [(&str, &str); 10] = [
    ("en", "two|twice|double|both three four five six seven eight nine ten"),
    ("de", "zwei|zweimal|doppelt|beide drei vier funf sechs sieben acht neun zehn"),
    ("fr", "deux|double trois quatre cinq six sept huit neuf dix"),
    ("es", "dos|doble|ambos|ambas tres cuatro cinco seis siete ocho nueve diez"),
    ("it", "due|doppio|entrambi|entrambe tre quattro cinque sei sette otto nove dieci"),
    ("pt", "dois|duas|dobro|ambos|ambas tres quatro cinco seis sete oito nove dez"),
    ("nl", "twee drie vier vijf zes zeven acht negen tien"),
    ("pl", "dwa|dwie|dwoch trzy|trzech cztery|czterech piec|pieciu szesc siedem osiem dziewiec dziesiec"),
    ("ru", "два|две|двух|дважды три|трех четыре|четырех пять|пяти шесть|шести семь|семи восемь девять десять"),
    ("ko", "두|둘 세|셋 네|넷 다섯 여섯 일곱 여덟 아홉 열"),
];
/// The same in Chinese and Japanese, where no spaces set them off.
const SIGNS: [&str; 9] = ["二两兩", "三", "四", "五", "六", "七", "八", "九", "十"];

#[derive(Default)]
pub(crate) struct Stated {
    /// In ascending order, each as often as it stands.
    digits: Vec<u64>,
    words: BTreeSet<u64>,
    /// Such as `+1/+2`, whose order and signs count.
    pairs: BTreeSet<String>,
}

impl Stated {
    /// Reminder text does not count, since a translation may leave it out.
    pub fn in_text(text: &str, language: &str) -> Self {
        cardwright_interrupt::point();
        let (text, mut stated) = (fold(&without_reminders(text)).replace('–', "-"), Self::default());
        for run in text.split(|c: char| !c.is_ascii_digit() && !",.\u{a0}\u{202f} ".contains(c)) {
            stated.digits.extend(figures(run));
        }
        stated.digits.sort_unstable();
        for run in text.split(|c: char| !c.is_ascii_digit() && !"+-/".contains(c)).map(|run| run.trim_end_matches('-'))
        {
            let is_number = |half: &str| half.ends_with(|c: char| c.is_ascii_digit());
            if run.split_once('/').is_some_and(|(left, right)| is_number(left) && is_number(right)) {
                stated.pairs.insert(run.to_owned());
            }
        }
        let language = language.split('-').next().unwrap_or_default();
        let lists = WORDS.iter().filter(|(code, _)| *code == language);
        let words: BTreeSet<&str> = text.split(|c: char| !c.is_alphabetic()).collect();
        for (forms, number) in lists.flat_map(|(_, list)| list.split(' ').zip(2..)) {
            stated.words.extend(forms.split('|').any(|form| words.contains(form)).then_some(number));
        }
        let signs = SIGNS.iter().zip(2..).filter(|(signs, _)| signs.chars().any(|sign| text.contains(sign)));
        stated.words.extend(signs.map(|(_, number)| number));
        stated
    }

    /// Something that only this text states, and something that only the other does.
    ///
    /// Wordings differ, so a number in words, or a 1, counts only where the other text has another in its place.
    pub fn difference(&self, other: &Self) -> (Option<String>, Option<String>) {
        let pair = |a: &Self, b: &Self| a.pairs.difference(&b.pairs).next().cloned();
        if let (Some(own), Some(theirs)) = (pair(self, other), pair(other, self)) {
            return (Some(own), Some(theirs));
        }
        let (own, theirs) = (self.lacking_in(other), other.lacking_in(self));
        let is_firm = |found: Option<(bool, u64)>| found.is_some_and(|(is_firm, _)| is_firm);
        let differs = own.is_some() && theirs.is_some() || is_firm(own) || is_firm(theirs);
        // With as many figures and the same number words, one figure has taken the place of another that stands twice.
        if !differs && self.digits.len() == other.digits.len() && self.words == other.words {
            let swapped = self.digits.iter().zip(&other.digits).find(|(own, theirs)| own != theirs);
            return swapped.map(|(own, theirs)| (own.to_string(), theirs.to_string())).unzip();
        }
        let shown = |found: Option<(bool, u64)>| found.filter(|_| differs).map(|(_, number)| number.to_string());
        (shown(own), shown(theirs))
    }

    /// A number that the other text lacks, and whether that alone is a difference.
    fn lacking_in(&self, other: &Self) -> Option<(bool, u64)> {
        let digits = self.digits.iter().map(|&number| (number > 1, number));
        let all = digits.chain(self.words.iter().map(|&number| (false, number)));
        all.filter(|(_, number)| other.digits.binary_search(number).is_err() && !other.words.contains(number)).max()
    }
}

/// The numbers in a run of digits and separators, in which `1,000`, `1.000` and `1 000` are each one.
fn figures(run: &str) -> Vec<u64> {
    let (mut numbers, mut may_go_on) = (Vec::<u64>::new(), false);
    for group in run.split(|c: char| !c.is_ascii_digit()) {
        match (numbers.last_mut(), group.parse::<u64>()) {
            (Some(last), Ok(more)) if may_go_on && group.len() == 3 => {
                *last = last.saturating_mul(1000).saturating_add(more)
            }
            (_, number) => numbers.extend(number),
        }
        may_go_on = (1..=3).contains(&group.len());
    }
    numbers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_another_number_is_a_difference() {
        for (own, language, other, wanted) in [
            ("Deal 3 damage.", "de", "Füge 3 Schaden zu.", ""),
            ("Deal 3 damage.", "de", "Füge 2 Schaden zu.", "3 2"),
            ("Deal 3. Gain 3. Draw 2.", "de", "Füge 2 zu. Erhalte 3. Ziehe 2.", "3 2"),
            ("Deal 1 damage.", "fr", "Infligez 2 dégâts.", "1 2"),
            ("Draw 1 card.", "de", "Ziehe eine Karte.", ""),
            ("Draw a card.", "ja", "カードを１枚引く。", ""),
            ("Draw a card.", "ja", "カードを２枚引く。", " 2"),
            ("Draw two cards.", "ja", "カードを２枚引く。", ""),
            ("Draw 2 cards.", "zhs", "抽两张牌。", ""),
            ("Draw two cards.", "es", "Roba tres cartas.", "2 3"),
            ("Draw two cards.", "sv", "Dra två kort.", ""),
            ("Gain 4 life. Draw a card.", "ru", "Возьмите карту.", "4 "),
            ("It gets +1/+2.", "de", "Es erhält +2/+1.", "+1/+2 +2/+1"),
            ("Put a -1/-1 counter on it.", "de", "Lege eine −1/−1-Marke darauf.", ""),
            ("Gain 1,000 power.", "fr", "Gagnez 1\u{202f}000 de force.", ""),
            ("Echo 2 (Pay 5.)", "ko", "메아리 2", ""),
        ] {
            let (a, b) = Stated::in_text(own, "en").difference(&Stated::in_text(other, language));
            let found = format!("{} {}", a.unwrap_or_default(), b.unwrap_or_default());
            assert_eq!(if found == " " { "" } else { &found }, wanted, "{own} {other}");
        }
    }
}
