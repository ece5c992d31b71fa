//! Which cards to play together.

use rustc_hash::FxHashMap;

use crate::facts::Trade;
use crate::goods::{AIMED, Goods, MANA, RETURN, TIME, UNTAP};
use crate::table::Piece;

/// With no more cards than this, every group of them is tried.
const FEW: usize = 4;
const MOST_GROUPS: usize = 5_000;
/// What each card of a group adds to its rank. Larger groups are many more, and each takes longer.
const PER_CARD: usize = 2;
/// The ways in which a group is judged, each with the doubt that it adds. The first alone is for three cards or more.
const READINGS: [(Leeway, usize); 3] = [
    (Leeway { renews: false, feeds_itself: false }, 0),
    (Leeway { renews: true, feeds_itself: false }, 2),
    (Leeway { renews: false, feeds_itself: true }, 4),
];

/// What is seldom so, and would let too many groups through if it were always assumed.
#[derive(Clone, Copy)]
struct Leeway {
    /// A card that another brings back can at once be tapped, or used as it may be once in a turn.
    renews: bool,
    /// A trade can use what it gives.
    feeds_itself: bool,
}

pub(crate) type Group<'p> = Vec<&'p Piece<'p>>;

/// The likeliest first, each with its [`doubt`].
pub(crate) fn candidates<'p>(pieces: &'p [Piece<'p>]) -> Vec<(Option<usize>, Group<'p>)> {
    let mut ranked: Vec<(Option<usize>, Group<'p>)> = Vec::new();
    if pieces.len() <= FEW {
        let members =
            |set: usize| pieces.iter().enumerate().filter(move |(at, _)| set >> at & 1 == 1).map(|(_, it)| it);
        let groups = (1..1 << pieces.len()).map(|set| Vec::from_iter(members(set)));
        ranked.extend(groups.map(|group| (doubt(&group), group)));
        ranked.sort_by_key(|(_, group)| group.len());
        return ranked;
    }
    let all: Group<'p> = pieces.iter().collect();
    let whole = Market::lasting(&all, Leeway { renews: true, feeds_itself: true });
    let is_useful = |&(at, piece): &(usize, &Piece<'_>)| whole.has_trade_of(at) || whole.is_helped_by(piece);
    let useful: Group<'p> = all.iter().copied().enumerate().filter(is_useful).map(|(_, piece)| piece).collect();
    let mut consider = |group: &[&'p Piece<'p>]| ranked.extend(doubt(group).map(|doubt| (Some(doubt), group.to_vec())));
    for (first, &a) in useful.iter().enumerate() {
        consider(&[a]);
        for (second, &b) in useful[..first].iter().enumerate() {
            cardwright_interrupt::point();
            consider(&[b, a]);
            useful[..second].iter().for_each(|&c| consider(&[c, b, a]));
        }
    }
    // A card that seems to go with everything is likelier to have been misjudged.
    let mut weights: FxHashMap<&str, f64> = FxHashMap::default();
    for (doubt, group) in &ranked {
        for piece in group {
            *weights.entry(&piece.card.key).or_insert(1.0) += 1.0 / (1 + doubt.unwrap_or(0)) as f64;
        }
    }
    ranked.sort_by_cached_key(|(doubt, group)| {
        let commonness = group.iter().map(|piece| weights[piece.card.key.as_str()].log2()).sum::<f64>();
        100 * (doubt.unwrap_or(0) + PER_CARD * group.len()) + (100.0 * commonness) as usize / group.len()
    });
    ranked.truncate(MOST_GROUPS);
    ranked
}

/// The trades of a group that can go on with nothing from outside, each with the place of its card.
struct Market<'p> {
    trades: Vec<(usize, &'p Trade)>,
    leeway: Leeway,
}

impl<'p> Market<'p> {
    fn lasting(group: &[&'p Piece<'_>], leeway: Leeway) -> Self {
        let trades = group.iter().enumerate().flat_map(|(at, piece)| piece.facts.trades.iter().map(move |it| (at, it)));
        let mut market = Self { trades: trades.collect(), leeway };
        loop {
            let runs = |&taker: &(usize, &Trade)| runs_on(taker.1, market.supply(taker, |_| true));
            let Some(stopped) = market.trades.iter().position(|taker| !runs(taker)) else { return market };
            market.trades.swap_remove(stopped);
        }
    }

    /// What a trade can get from those of some cards.
    fn supply(&self, (card, taker): (usize, &Trade), from: impl Fn(usize) -> bool) -> Goods {
        let gift = |&(other, giver): &(usize, &Trade)| {
            let is_granted = giver.holder == !0 || taker.holder == !0;
            let reaches = giver.reach & taker.holder != 0 || (giver.reach == 0 && (other == card || is_granted));
            let gives = if reaches { giver.gives } else { giver.gives & !AIMED };
            if std::ptr::eq(giver, taker) && !self.leeway.feeds_itself {
                return gives & (MANA | TIME | if giver.reach == 0 { RETURN } else { 0 });
            }
            let renews = self.leeway.renews && other != card && gives & RETURN != 0 && giver.reach != 0;
            if renews { gives | UNTAP | TIME } else { gives }
        };
        self.trades.iter().filter(|(other, _)| from(*other)).fold(0, |all, giver| all | gift(giver))
    }

    fn has_trade_of(&self, card: usize) -> bool {
        self.trades.iter().any(|(at, _)| *at == card)
    }

    fn is_altered_by(&self, piece: &Piece<'_>) -> bool {
        self.trades.iter().any(|(_, trade)| trade.gives & piece.facts.alters != 0)
    }

    fn is_helped_by(&self, piece: &Piece<'_>) -> bool {
        piece.facts.modifies || self.is_altered_by(piece)
    }

    /// How unlikely it is that a loop needs this card: least if it is a link that nothing else stands in for.
    fn doubt_in(&self, card: usize, piece: &Piece<'_>) -> Option<usize> {
        let (own, others) = (|at: usize| at == card, |at: usize| at != card);
        let takes = |taker: &(usize, &Trade), goods: Goods| (taker.1.costs | taker.1.cues) & goods != 0;
        let theirs = || self.trades.iter().filter(|(at, _)| others(*at));
        let is_fed = self.trades.iter().any(|taker| own(taker.0) && takes(taker, self.supply(*taker, others)));
        if theirs().any(|taker| !runs_on(taker.1, self.supply(*taker, others))) {
            Some(if is_fed { 0 } else { 2 })
        } else if self.is_altered_by(piece) {
            Some(2)
        } else if theirs().any(|taker| takes(taker, self.supply(*taker, own))) {
            Some(if is_fed { 3 } else { 4 })
        } else {
            piece.facts.modifies.then_some(5)
        }
    }
}

fn runs_on(trade: &Trade, goods: Goods) -> bool {
    trade.costs & !goods == 0 && (trade.cues == 0 || trade.cues & goods != 0)
}

/// How unlikely it is that a loop takes all of these cards. `None` if one of them has no part to play.
fn doubt(group: &[&Piece<'_>]) -> Option<usize> {
    let judge = |&(leeway, doubt): &(Leeway, usize)| {
        let market = Some(Market::lasting(group, leeway)).filter(|market| !market.trades.is_empty())?;
        let cards = group.iter().enumerate().filter(|_| group.len() > 1);
        cards.map(|(at, piece)| market.doubt_in(at, piece)).chain([Some(doubt)]).sum()
    };
    READINGS[..if group.len() < 3 { READINGS.len() } else { 1 }].iter().find_map(judge)
}
