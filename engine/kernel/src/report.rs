//! From a finished run to its result.

use cardwright_lang::ir::{AbilityKind, NOWHERE};

use crate::run::Run;
use crate::value::{Context, ObjectId, Thing};
use crate::wording::clipped;
use crate::{Amounts, GameObject, Gap, Name, Player, Simulation, State, Status};

const MOST_GAPS: usize = 10_000;

impl Run<'_> {
    pub fn report(&mut self, status: Status) -> Simulation {
        // A run may stop inside a batch or with its budget spent; showing its state gets a little more.
        let (spent, depth) = (self.spent, std::mem::take(&mut self.depth));
        self.spent = 0;
        if self.state.derived.stale {
            self.state.derived.frozen += 1;
            let _ = self.derive();
            self.state.derived.frozen -= 1;
        }
        let state = self.public_state();
        (self.spent, self.depth) = (spent + self.spent, depth);
        let game_over = self.state.is_over();
        let own_cards =
            self.own_cards.iter().fold(self.catalog.digest(), |digest, card| digest.rotate_left(7) ^ card.digest);
        Simulation {
            status,
            actions_done: self.actions_done,
            game_over,
            winner: self.state.players_in_turn_order().next().filter(|_| game_over).map(|seat| self.id_of(seat).into()),
            rejection: None,
            decision: None,
            limit: None,
            gaps: self.gaps(),
            unused_choices: self
                .chooser
                .used
                .iter()
                .enumerate()
                .filter(|(_, used)| !**used)
                .map(|(index, _)| index)
                .collect(),
            invented_choices: self.chooser.invented.clone(),
            fingerprint: format!("{own_cards:016x}"),
            work: self.spent,
            state,
            trace: self.trace_entries(),
        }
    }

    /// The current incarnation of every card that has been anywhere.
    fn cards(&self) -> impl Iterator<Item = ObjectId> {
        self.state.handles[self.state.players..]
            .iter()
            .map(|handle| handle.current)
            .filter(|&id| self.state.objects[id].zone != NOWHERE)
    }

    fn gaps(&self) -> Vec<Gap> {
        let unplayable = self
            .cards()
            .filter(|&id| !self.is_hidden(id))
            .map(|id| (id, self.state.objects[id].card.card))
            .filter(|(_, card)| !card.playable);
        let gaps = unplayable
            .flat_map(|(id, card)| card.faces.iter().flat_map(|face| face.gaps()).map(move |text| (id, text)));
        gaps.take(MOST_GAPS)
            .map(|(id, text)| Gap { object: self.id_of(id).into(), text: clipped(text).into() })
            .collect()
    }

    pub fn public_state(&mut self) -> State {
        let state = &self.state;
        let resources = |player: ObjectId| {
            let resources = self.rules.notes.iter().enumerate().filter(|(_, note)| note.resource.is_some());
            let amount = |index| state.objects[player].note(index).number();
            Amounts(resources.map(|(index, note)| (note.name.as_str().into(), amount(index))).collect())
        };
        let players = (0..state.players)
            .map(|seat| Player { id: self.id_of(seat), resources: resources(seat), lost: state.lost & 1 << seat != 0 })
            .collect();
        let mut places = vec![None; state.objects.len()];
        let mut counts = vec![0; state.players];
        for zone in &state.zones {
            counts.fill(0);
            for &id in zone {
                places[id] = Some(counts[state.objects[id].owner]);
                counts[state.objects[id].owner] += 1;
            }
        }
        let (active_player, phase, turn) =
            (self.id_of(state.active), self.rules.phases[state.phase].as_str().into(), state.turn);
        let mut seen = Vec::with_capacity(state.handles.len());
        seen.extend(self.cards());
        let hidden: Vec<_> = seen.extract_if(.., |&mut id| self.is_hidden(id)).collect();
        let mut objects: Vec<GameObject> = Vec::with_capacity(seen.len() + hidden.len());
        for (index, &id) in seen.iter().enumerate() {
            // Most of a state is the copies that fill its decks.
            let twin =
                objects.last().filter(|_| self.state.objects[id].is_twin_of(&self.state.objects[seen[index - 1]]));
            objects.push(match twin {
                Some(twin) => GameObject { id: self.id_of(id), place: places[id], ..twin.clone() },
                None => self.public_object(id, places[id]),
            });
        }
        objects.extend(self.card_backs(hidden, &places));
        State { active_player, phase, turn, players, objects }
    }

    pub fn public_object(&mut self, id: ObjectId, place: Option<usize>) -> GameObject {
        let stats = self.stats(id);
        let object = &self.state.objects[id];
        let mut keywords: Vec<Name> = Vec::new();
        for (ability, _) in object.abilities() {
            match &ability.kind {
                AbilityKind::Keyword { name, .. } if !keywords.iter().any(|known| **known == **name) => {
                    keywords.push(Name::from(&**name))
                }
                _ => {}
            }
        }
        let name = |text| Name::from(&*clipped(text));
        GameObject {
            id: self.id_of(id),
            card: name(&object.shown_card().card.key),
            name: name(&object.shown_card().face.name),
            owner: self.id_of(object.owner),
            controller: self.id_of(object.current_controller()),
            zone: name(&self.rules.zones[usize::from(object.zone)].name),
            place,
            position: object.position,
            tapped: object.tapped,
            face_down: object.face_down,
            damage: object.damage,
            attached_to: object.host.filter(|&host| !self.state.objects[host].gone).map(|host| self.id_of(host)),
            counters: Amounts(object.counters.iter().map(|&(word, count)| (name(self.spell(word)), count)).collect()),
            stats,
            keywords,
            ceased: self.state.handles[object.handle].ceased,
            hidden: false,
        }
    }

    /// The stats that its card prints or a modifier has changed, and the game's reports on those.
    fn stats(&mut self, id: ObjectId) -> Amounts {
        let object = &self.state.objects[id];
        let (values, printed, you) =
            (object.traits().stats, object.shown_card().face.printed_stats, object.current_controller());
        let (rules, procedures) = (self.rules, self.procedures);
        let is_shown = |stat: usize| {
            !rules.stats[stat].hidden && (printed & 1 << stat != 0 || values[stat] != rules.stats[stat].default)
        };
        let mut stats = Amounts(Vec::with_capacity(printed.count_ones() as usize + procedures.reports.len()));
        let shown = rules.stats.iter().enumerate().filter(|&(stat, _)| is_shown(stat));
        shown.for_each(|(stat, rule)| stats.set(&rule.reads_as, values[stat]));
        let mut context = Context::of(id, you, None);
        for report in procedures.reports.iter().filter(|report| is_shown(report.beside)) {
            context.focus(report.slot, Thing::Object(id));
            if let Ok(value) = self.number(&report.value, &mut context) {
                stats.set(&report.name, value);
            }
        }
        stats
    }

    pub fn describe_limit(&self, what: &str) -> String {
        let mut culprits: Vec<String> = Vec::new();
        for (holder, ability) in &self.recent {
            let culprit = format!("{}: {}", self.state.objects[*holder].card.face.name, ability.text);
            if !culprits.contains(&culprit) {
                culprits.push(culprit);
            }
        }
        let running = if culprits.is_empty() {
            String::new()
        } else {
            format!(" The abilities that ran last: {}", culprits.join(" | "))
        };
        let budget = if what == "arithmetic" {
            "A number grew too large or was divided by 0".to_owned()
        } else {
            format!("The limit on {what} was reached")
        };
        format!("{budget}.{running}")
    }
}
