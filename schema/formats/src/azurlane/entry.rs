//! One entry of a card's `effects`, as an ability. The game's own definitions say which names and arguments exist.

use cardwright_lang::ir::Kind;
use cardwright_lang::tree::{
    self, Ability, AbilityKind, Argument, Body, Call, Definition, Duration, Expr, Gap, Granted, Named, Param,
    ParamType, Step, Symbol, Trigger, Verb, Words, Write,
};
use cardwright_lang::{DefinitionKind, Finding, Game, Severity};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct EffectEntry {
    trigger_event: Option<Vec<String>>,
    condition: Option<Vec<Condition>>,
    effect_id: Option<String>,
    effect_value: Option<Vec<Value>>,
    duration: Option<String>,
    stackable_effect: Option<bool>,
    #[serde(rename = "effectLabel")]
    _label: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Condition {
    condition_id: String,
    condition_args: Option<Vec<Value>>,
}

struct Translator<'g> {
    game: &'g Game,
    /// Paths start at the entry.
    problems: Vec<Finding>,
}

/// The ability, or a gap if any part of it is unknown. Problems are warnings, since the rest of the card still works.
pub(super) fn ability(written: &Value, path: &str, index: usize, game: &Game, findings: &mut Vec<Finding>) -> Value {
    let mut translator = Translator { game, problems: Vec::new() };
    let ability = match super::typed(written) {
        Ok(entry) => translator.entry(&entry),
        Err(finding) => translator.refuse(*finding),
    };
    let mut ability = ability.unwrap_or_else(|| {
        let reason = translator.problems.iter().find(|problem| problem.is_error()).cloned();
        let reason = reason.map(|reason| reason.within(&format!("$.effects[{index}]")));
        let gap = reason.map(|reason| Gap { reason: reason.message, path: reason.path, activated: false });
        AbilityKind::Gap(gap.unwrap_or_default()).into()
    });
    ability.label = written["effectLabel"].as_str().filter(|label| !label.trim().is_empty()).map(str::to_owned);
    findings.extend(
        translator.problems.into_iter().map(|problem| Finding { severity: Severity::Warning, ..problem.within(path) }),
    );
    ability.write()
}

impl<'g> Translator<'g> {
    fn refuse<T>(&mut self, finding: Finding) -> Option<T> {
        self.problems.push(finding);
        None
    }

    /// Goes on after a problem, so that all of an entry's are reported.
    fn entry(&mut self, entry: &EffectEntry) -> Option<Ability> {
        let triggers = entry.trigger_event.as_deref().unwrap_or_default();
        let effect = entry.effect_id.as_deref().filter(|id| !id.is_empty() && *id != super::NONE);
        match (triggers, effect) {
            ([], None) => {
                return self.refuse(Finding::error(
                    "text-without-data",
                    "the entry has text but no trigger or effect, so it does not run",
                ));
            }
            ([], _) => {
                self.problems.push(Finding::error("missing-field", "the entry has no trigger").at("$.triggerEvent"))
            }
            (_, None) => {
                self.problems.push(Finding::error("missing-field", "the entry has no effect").at("$.effectId"))
            }
            _ => {}
        }
        let when = triggers.iter().enumerate().map(|(index, name)| {
            let definition = self.definition(DefinitionKind::Trigger, name, &format!("$.triggerEvent[{index}]"))?;
            Some(Trigger::Call(Call::new(&definition.name, Vec::new())).into())
        });
        let when: Vec<Option<_>> = when.collect();
        let conditions = entry.condition.iter().flatten().enumerate().map(|(index, condition)| {
            let definition = self.definition(
                DefinitionKind::Condition,
                &condition.condition_id,
                &format!("$.condition[{index}].conditionId"),
            )?;
            let arguments = self.arguments(
                definition,
                condition.condition_args.as_deref().unwrap_or_default(),
                0,
                &format!("$.condition[{index}].conditionArgs"),
            )?;
            Some(tree::Condition::Call(Call::new(&definition.name, arguments)).into())
        });
        let conditions: Vec<Option<_>> = conditions.collect();
        let steps = vec![Step::from(Verb::Call(self.effect(effect, entry)?)).into()];
        let when = when.into_iter().collect::<Option<Vec<_>>>().filter(|when| !when.is_empty())?;
        let conditions = conditions.into_iter().collect::<Option<Vec<_>>>()?;
        let body = Body { steps: steps.into(), ..Body::default() };
        Some(Ability {
            condition: (!conditions.is_empty()).then(|| tree::Condition::All(conditions).into()),
            ..AbilityKind::Triggered { when, phase: None, body, retroactive: false, immediate: false }.into()
        })
    }

    fn effect(&mut self, name: Option<&str>, entry: &EffectEntry) -> Option<Call> {
        let definition = name.and_then(|name| self.definition(DefinitionKind::Effect, name, "$.effectId"));
        let arguments = definition.and_then(|definition| {
            self.arguments(definition, entry.effect_value.as_deref().unwrap_or_default(), 0, "$.effectValue")
        });
        let duration =
            entry.duration.as_deref().filter(|name| *name != super::NONE).and_then(|name| self.duration(name));
        let (definition, mut arguments) = (definition?, arguments?);
        let until = duration.map(|name| Argument::Duration(Duration::Call(Call::new(name, Vec::new()))));
        let stackable =
            (entry.stackable_effect == Some(true)).then(|| Argument::Condition(tree::Condition::constant(true)));
        for (name, argument) in [("until", until), ("stackable", stackable)] {
            let is_taken = definition.params.iter().any(|param| param.name == name);
            arguments.extend(argument.filter(|_| is_taken).map(|argument| (name.into(), argument.into())));
        }
        Some(Call::new(&definition.name, arguments))
    }

    /// The original reads an unknown duration as the default one, so the entry still runs.
    fn duration(&mut self, name: &str) -> Option<&'g str> {
        let known = self.definition(DefinitionKind::Duration, name, "$.duration");
        if let Some(problem) = self.problems.last_mut().filter(|_| known.is_none()) {
            problem.severity = Severity::Warning;
            problem.message.push_str("; it is read as `WhileVisible`");
            // A distant name would change what the card does, where the one it is read as would not.
            let is_slip = |near: &String| cardwright_lang::names::squash(near).len().abs_diff(name.len()) <= 2;
            problem.suggestion = problem.suggestion.take().filter(is_slip).or(Some("WhileVisible".into()));
        }
        known.map(|duration| duration.name.as_str())
    }

    fn definition(&mut self, kind: DefinitionKind, name: &str, path: &str) -> Option<&'g Definition> {
        let definitions = &self.game.definitions;
        // The rules' own steps are written in lower case, and are not for cards.
        let is_for_cards = |definition: &&Definition| definition.name.starts_with(char::is_uppercase);
        let known = || definitions.of_kind(kind).filter(is_for_cards).map(|definition| definition.name.as_str());
        let found = definitions.get_loosely(kind, name).filter(is_for_cards);
        found.or_else(|| self.refuse(Finding::unknown(kind.unknown_code(), kind.name(), name, known()).at(path)))
    }

    /// Gives the values from `first` on, in order, to the parameters that have no default.
    fn arguments(
        &mut self,
        definition: &Definition,
        values: &[Value],
        first: usize,
        path: &str,
    ) -> Option<Named<Argument>> {
        let params: Vec<&Param> = definition.params.iter().filter(|param| param.default.is_none()).collect();
        let given = values.len() - first;
        let takes_the_rest = params.last().is_some_and(|param| param.holds == ParamType::Keywords);
        if given < params.len() || (given > params.len() && !takes_the_rest) {
            let names: Vec<&str> = params.iter().map(|param| param.name.as_str()).collect();
            let message = format!(
                "`{}` takes {} arguments ({}), but has {given}",
                definition.name,
                names.len(),
                names.join(", ")
            );
            return self.refuse(Finding::error("wrong-arguments", message.replace(" ()", "")).at(path));
        }
        let arguments: Vec<_> = params
            .iter()
            .zip(first..)
            .map(|(param, index)| Some((param.name.clone(), self.argument(param, values, index, path)?.into())))
            .collect();
        arguments.into_iter().collect()
    }

    /// Arguments are only ever values: nothing in a file is read as an expression.
    fn argument(&mut self, param: &Param, values: &[Value], index: usize, list: &str) -> Option<Argument> {
        let (value, path) = (&values[index], format!("{list}[{index}]"));
        let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned());
        let wrong = |wanted: &str| {
            Finding::error("wrong-type", format!("`{}` must be {wanted}, not {value}", param.name)).at(&path)
        };
        match param.holds {
            ParamType::Number => text
                .parse()
                .ok()
                .map(|number| Argument::Expr(Expr::Number(number)))
                .or_else(|| self.refuse(wrong("a whole number"))),
            ParamType::Set(Kind::Words) if !text.starts_with('$') => Some(Argument::Words(Words::Plain(text.into()))),
            ParamType::Enum(enumeration) => {
                let (what, words) = &self.game.rules.enums[enumeration];
                let mut words = words.iter().map(|(word, _)| word.as_str());
                let unknown = Finding::unknown("unknown-name", what, &text, words.clone()).at(&path);
                let word = words.find(|word| word.eq_ignore_ascii_case(&text)).or_else(|| self.refuse(unknown))?;
                Some(Argument::Symbol(Symbol::Named(word.into())))
            }
            ParamType::Keywords => {
                let keyword = self.definition(DefinitionKind::Keyword, &text, &path)?;
                let call = Call::new(&keyword.name, self.arguments(keyword, values, index + 1, list)?);
                Some(Argument::Keywords(vec![Granted::Written(call).into()]))
            }
            _ => self.refuse(wrong("a number, a word or a status")),
        }
    }
}
