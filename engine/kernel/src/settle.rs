//! Letting everything that is waiting happen, in the order that the game's policy gives.

use cardwright_lang::ir::Phase;
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::rules::Resolution;

use crate::run::{Flow, Run};
use crate::state::{Buffered, Queued};
use crate::value::{EntryIndex, EventIndex};

impl<'a> Run<'a> {
    /// With `hold`, the stack is left for the next action to answer.
    pub fn settle(&mut self, hold: bool, parent: Option<EntryIndex>) -> Flow {
        loop {
            self.spend(1)?;
            self.drain_queue()?;
            let (wave, now) = (std::mem::take(&mut self.state.waiting.wave), self.state.clock);
            match &mut self.state.waiting.buffer {
                Some(buffer) => buffer.push(Buffered::Settling(wave, now)),
                None => self.settle_wave(&wave, now, parent)?,
            }
            let waiting = &mut self.state.waiting;
            if !waiting.queue.is_empty() || !waiting.wave.is_empty() {
                continue;
            }
            if let Some(continuation) = waiting.idle.pop_front() {
                self.resume(continuation)?;
            } else if self.rules.policies.resolution == Resolution::Queue && !waiting.triggers.is_empty() {
                let (context, body) = waiting.triggers.remove(0);
                self.prepare_trigger(body, context)?.map_or(Ok(()), |item| self.run_bodies(item))?;
            } else if let Some(buffer) = waiting.buffer.take() {
                self.replay(buffer, parent)?;
            } else if !waiting.triggers.is_empty() {
                self.stack_triggers()?;
            } else if !hold && !waiting.stack.is_empty() {
                self.resolve_top()?;
            } else {
                return self.sync();
            }
        }
    }

    fn drain_queue(&mut self) -> Flow {
        while let Some(item) = self.state.waiting.queue.pop_front() {
            match item {
                Queued::Steps(continuation) => self.resume(continuation)?,
                Queued::Event(event) => {
                    if let Some(target) = self.state.events[event].target.filter(|_| self.rule_of(event).dooms) {
                        self.state.objects[target].dooms = self.state.objects[target].dooms.saturating_sub(1);
                    }
                    self.process(&[event], None)?;
                }
            }
            self.sync()?;
        }
        Ok(())
    }

    /// Stored events are heard in order against the board as it now is. What they queue waits for the whole replay.
    fn replay(&mut self, buffer: Vec<Buffered>, parent: Option<EntryIndex>) -> Flow {
        for item in buffer {
            match item {
                Buffered::Hearing(event, phase) => {
                    if phase == Phase::Action {
                        self.trace_buffering(event, TraceKind::Replayed)?;
                    }
                    self.hear(event, phase, None)?;
                }
                Buffered::Settling(wave, ended) => self.settle_wave(&wave, ended, parent)?,
            }
        }
        Ok(())
    }

    /// One pass over the events since the last: checks, cleanup, after-cleanup, active change, then auras.
    fn settle_wave(&mut self, wave: &[EventIndex], ended: u32, parent: Option<EntryIndex>) -> Flow {
        self.run_checks(parent)?;
        self.hear_all(wave, Phase::Cleanup)?;
        let lingering = &mut self.state.waiting.lingering;
        if lingering.iter().any(|&(_, left)| left <= ended) {
            lingering.retain(|&(_, left)| left > ended);
            (self.state.derived.stale, self.state.derived.stale_traits) = (true, true);
        }
        self.hear_all(wave, Phase::AfterCleanup)?;
        self.hear_all(wave, Phase::ActiveChange)?;
        for phase in [Phase::AuraRemoval, Phase::AuraAddition] {
            self.refresh_auras(phase, parent)?;
            self.hear_all(wave, phase)?;
        }
        Ok(())
    }

    fn hear_all(&mut self, wave: &[EventIndex], phase: Phase) -> Flow {
        wave.iter().try_for_each(|&event| self.hear(event, phase, None))
    }

    fn run_checks(&mut self, parent: Option<EntryIndex>) -> Flow {
        while !self.procedures.checks.is_empty() {
            self.sync()?;
            let writes = self.state.writes;
            let cause = self.latest_entry().or(parent);
            self.batch(|run| run.procedure(&run.procedures.checks, cause))?;
            // Queued events have to run before checks can see what they did.
            if self.state.writes == writes || self.rules.policies.resolution == Resolution::Queue {
                break;
            }
        }
        Ok(())
    }
}
