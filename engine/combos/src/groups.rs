//! Which cards to play together.

use rustc_hash::FxHashMap;

use crate::facts::{Goods, Trade};
use crate::table::Piece;

/// With no more cards than this, every group of them is tried.
const FEW: usize = 4;
const MOST_GROUPS: usize = 5_000;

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
    } else {
        let all: Group<'p> = pieces.iter().collect();
        let goods = lasting_goods(&all);
        let useful: Group<'p> =
            all.into_iter().filter(|piece| is_helper(piece, goods) || running(piece, goods).next().is_some()).collect();
        let mut consider =
            |group: &[&'p Piece<'p>]| ranked.extend(doubt(group).map(|doubt| (Some(doubt), group.to_vec())));
        for (first, &a) in useful.iter().enumerate() {
            consider(&[a]);
            for (second, &b) in useful[..first].iter().enumerate() {
                cardwright_interrupt::point();
                consider(&[b, a]);
                useful[..second].iter().for_each(|&c| consider(&[c, b, a]));
            }
        }
    }
    // A card that seems to go with everything is likelier to have been misjudged.
    let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
    ranked.iter().flat_map(|(_, group)| group).for_each(|piece| *counts.entry(&piece.card.key).or_default() += 1);
    let commonness = |group: &Group<'_>| group.iter().map(|piece| counts[piece.card.key.as_str()]).sum::<usize>();
    ranked.sort_by_cached_key(|(doubt, group)| (*doubt, commonness(group)));
    ranked.truncate(MOST_GROUPS);
    ranked
}

fn running<'p>(piece: &'p Piece<'_>, goods: Goods) -> impl Iterator<Item = &'p Trade> {
    piece.facts.trades.iter().filter(move |trade| trade.runs_on(goods))
}

fn is_helper(piece: &Piece<'_>, goods: Goods) -> bool {
    piece.facts.modifies || piece.facts.alters & goods != 0
}

/// What the group can go on giving, with nothing from outside.
fn lasting_goods(group: &[&Piece<'_>]) -> Goods {
    let mut goods = Goods::MAX;
    loop {
        let given = group.iter().flat_map(|piece| running(piece, goods)).fold(0, |all, trade| all | trade.gives);
        if given == goods {
            return goods;
        }
        goods = given;
    }
}

/// How unlikely it is that a loop takes all of these cards. `None` if one of them has no part to play.
fn doubt(group: &[&Piece<'_>]) -> Option<usize> {
    let goods = lasting_goods(group);
    let gives = |piece: &Piece<'_>| running(piece, goods).fold(0, |all, trade| all | trade.gives);
    let wants = |piece: &Piece<'_>| running(piece, goods).fold(0, |all, trade| all | trade.costs | trade.cues);
    let mut doubt = group.len() * (group.len() - 1) * 2 / 3;
    for (at, piece) in group.iter().enumerate() {
        let others = || group.iter().enumerate().filter(move |(other, _)| *other != at).map(|(_, piece)| *piece);
        let [given, wanted] =
            [&gives as &dyn Fn(&Piece<'_>) -> Goods, &wants].map(|of| others().fold(0, |all, it| all | of(it)));
        doubt += match gives(piece) & wanted {
            _ if group.len() == 1 => return (wants(piece) != 0 || gives(piece) != 0).then_some(0),
            0 if is_helper(piece, goods) && wanted != 0 => 3,
            0 => return None,
            _ if wants(piece) & given == 0 => 2,
            supplied if supplied & !given == 0 => 1,
            _ => 0,
        };
    }
    Some(doubt)
}
