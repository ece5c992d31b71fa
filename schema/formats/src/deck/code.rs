//! Duelyst's deck codes: a name in brackets, and then `count:number,count:number` in Base64.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::{DeckList, Entry, MAIN};

/// A prismatic card, or one in another skin, has its plain card's number and a multiple of this.
const VARIANT_STEP: u32 = 1_000_000;

/// `None` if the text is no code.
pub(super) fn read(text: &str) -> Option<DeckList> {
    let code = text.trim();
    let (name, code) = code.strip_prefix('[').and_then(|rest| rest.rsplit_once(']')).unwrap_or(("", code));
    let decoded = String::from_utf8(STANDARD_NO_PAD.decode(code.trim().trim_end_matches('=')).ok()?).ok()?;
    let line = Some(1 + text[..text.len() - text.trim_start().len()].matches('\n').count() as u32);
    let mut deck = DeckList { name: (!name.is_empty()).then(|| name.to_owned()), ..DeckList::default() };
    for card in decoded.trim_end_matches(',').split(',') {
        let (count, number) = card.split_once(':')?;
        let number = (number.parse::<u32>().ok()? % VARIANT_STEP).to_string();
        let name = format!("#{number}");
        deck.add(count, Entry { name, number: Some(number), section: MAIN.into(), line, ..Entry::default() });
    }
    Some(deck)
}
