//! A compiled game.

mod mentions;
pub mod reading;

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::Value;

use crate::builtin;
use crate::card::Card;
use crate::compile::{CompiledCard, Compiler, KeywordCache, Reference};
use crate::definition::{DefinitionKind, GameSource};
use crate::document::Document;
use crate::finding::Finding;
use crate::ir::{PLAYER_TYPE, Step};
use crate::parse::{self, Parsed, Parser};
use crate::procedures::Procedures;
use crate::rules::Rules;
use crate::tree::{self, Call, Expr, Span};
use crate::vocabulary::Vocabulary;
use crate::walk::{Trail, Walk};
use crate::word::{Spellings, Word, digest};
use reading::LazyGrammar;

#[derive(Debug)]
pub struct Game {
    source: GameSource,
    pub rules: Rules,
    pub procedures: Procedures,
    pub definitions: Vocabulary,
    /// The definitions that its rules are built from, at any depth, in order.
    pub used_by_rules: Vec<tree::DefinitionId>,
    /// The names of the primitives that they are built from.
    pub primitives_of_rules: BTreeSet<&'static str>,
    pub spellings: Spellings,
    /// The cards that its rules and definitions name.
    pub references: Vec<Reference>,
    /// The names that they compare something's name with, and where.
    pub names_tested: Vec<(Word, Span)>,
    /// The tokens that are written inside its rules and definitions.
    pub tokens: Vec<Arc<CompiledCard>>,
    /// What a player is, as an object. Its second face is what an ability on the stack is.
    pub player: Arc<CompiledCard>,
    pub digest: u64,
    keywords: KeywordCache,
    pub(crate) grammar: LazyGrammar,
}

/// A name that a game's cards can use.
#[derive(Clone, Copy, Debug)]
pub struct Term<'g> {
    pub kind: DefinitionKind,
    pub name: &'g str,
    pub description: &'g str,
    /// Supplied by the language, not by the game's files.
    pub built_in: bool,
}

impl GameSource {
    /// The definitions as trees, without compiling them. A compiled game has them as [`Game::definitions`].
    pub fn parse_definitions(&self) -> Parsed<Vocabulary> {
        let mut trail = Trail::new();
        let rules = trail.at("rules", |trail| Rules::read(trail, &self.rules));
        Parsed { tree: parse::vocabulary(&mut trail, self, &rules), errors: trail.findings }
    }
}

impl Game {
    /// Paths in the findings are those of a native file that holds the whole game.
    pub fn compile(source: &GameSource) -> Result<Self, Vec<Finding>> {
        let mut trail = Trail::new();
        let rules = trail.at("rules", |trail| Rules::read(trail, &source.rules));
        let definitions = parse::vocabulary(&mut trail, source, &rules);
        let mut compiler = Compiler::new(&rules, &definitions, None);
        compiler.trail = trail;
        for definition in definitions.all().iter().filter(|definition| !definition.built_in) {
            compiler.at_span(|_| definition.span.clone(), |compiler| compiler.check_definition(definition));
        }
        compiler.take_expanded();
        compiler.primitives = Some(BTreeSet::new());
        let procedures = compiler.at("rules", |compiler| Procedures::compile(compiler, &source.rules));
        let (used_by_rules, primitives_of_rules) =
            (compiler.take_expanded(), compiler.primitives.take().unwrap_or_default());
        if !compiler.trail.findings.is_empty() {
            // A broken definition also breaks whatever uses it; its own place is the one worth showing.
            let mut findings = compiler.trail.findings;
            let echoes = compiler.trail.echoes;
            if echoes.len() < findings.len() {
                findings = findings
                    .into_iter()
                    .enumerate()
                    .filter(|(index, _)| !echoes.contains(index))
                    .map(|(_, finding)| finding)
                    .collect();
            }
            return Err(findings);
        }
        let mut keywords = KeywordCache::new();
        for definition in definitions.of_kind(DefinitionKind::Keyword).filter(|definition| definition.params.is_empty())
        {
            compiler.begin(false, &[]);
            compiler.take_expanded();
            if let Some(ability) =
                compiler.keyword(&Call::new(&definition.name, Vec::new())).filter(|_| compiler.outline.gap.is_none())
            {
                compiler.note_deeds(&ability, &[]);
                let behaviour = std::mem::take(&mut compiler.outline.behaviour);
                keywords.insert(definition.name.clone(), (ability, behaviour, compiler.take_expanded()));
            }
        }
        let (mut spellings, references, tokens) = (compiler.spellings, compiler.references, compiler.tokens);
        let names_tested = compiler.names_tested;
        for word in rules.types.iter().chain(rules.subtypes.iter().flat_map(|(_, words)| words)) {
            spellings.learn(word);
        }
        for keyword in definitions.of_kind(DefinitionKind::Keyword) {
            spellings.learn(&keyword.name);
        }
        let face = crate::card::Face { name: "player".into(), ..Default::default() };
        let ability = crate::card::Face { name: "ability".into(), ..Default::default() };
        let player = Card { name: face.name.clone(), faces: vec![face, ability], ..Card::default() };
        let (mut player, _) = Compiler::new(&rules, &definitions, None).card(&player, &[]);
        player.faces[0].traits.types = PLAYER_TYPE;
        let mut sorted = source.definitions.clone();
        sorted.sort_by(|a, b| (a.kind, &a.name).cmp(&(b.kind, &b.name)));
        let whole = Document { rules: Some(source.rules.clone()), definitions: sorted, ..Document::default() };
        let digest = digest(&whole.to_value().to_string());
        Ok(Self {
            source: source.clone(),
            rules,
            procedures,
            definitions,
            used_by_rules,
            primitives_of_rules,
            spellings,
            references,
            names_tested,
            tokens,
            player: Arc::new(player),
            digest,
            keywords,
            grammar: LazyGrammar::of(source),
        })
    }

    pub fn source(&self) -> &GameSource {
        &self.source
    }

    pub fn key(&self) -> &str {
        &self.source.key
    }

    pub fn name(&self) -> &str {
        self.source.name()
    }

    /// The game's definitions, then the words and primitive steps that the language supplies.
    pub fn vocabulary(&self) -> impl Iterator<Item = Term<'_>> {
        let defined = self.definitions.all().iter();
        let steps = builtin::STEPS
            .iter()
            .filter(|step| step.primitive && self.definitions.get(DefinitionKind::Effect, step.name).is_none());
        (defined.map(|definition| Term {
            kind: definition.kind,
            name: &definition.name,
            description: &definition.description,
            built_in: definition.built_in,
        }))
        .chain(steps.map(|step| Term {
            kind: DefinitionKind::Effect,
            name: step.name,
            description: step.description,
            built_in: true,
        }))
    }

    /// A definition's fields as they are written, in the game's files or the prelude.
    pub fn written(&self, kind: DefinitionKind, name: &str) -> Option<Value> {
        parse::written(&self.source, kind, name).map(|fields| fields.into_owned().into())
    }

    /// Parses one of a face's `abilities`. Spans start from `at`.
    pub fn parse_ability(&self, ability: &Value, at: &Span) -> Parsed<tree::Ability> {
        self.parse(at, |parser| parser.ability(ability))
    }

    /// Parses one of a face's `keywords`.
    pub fn parse_keyword(&self, keyword: &Value, at: &Span) -> Parsed<Call> {
        self.parse(at, |parser| parser.keyword(keyword))
    }

    pub fn parse_steps(&self, steps: &Value, at: &Span) -> Parsed<tree::Steps> {
        self.parse(at, |parser| parser.steps(steps))
    }

    fn parse<T>(&self, at: &Span, parse: impl FnOnce(&mut Parser) -> T) -> Parsed<T> {
        cardwright_interrupt::point();
        let mut trail = Trail { span: at.clone(), ..Trail::new() };
        let tree = parse(&mut Parser::new(&self.rules, &self.definitions, &mut trail));
        Parsed { tree, errors: trail.findings }
    }

    /// As [`Self::compile_card`], but no text is read.
    pub fn compile_written(&self, card: &Card) -> (CompiledCard, Vec<Finding>) {
        self.compiler().card(card, &[])
    }

    /// Compiles one of a scenario object's `modifiers`: a change with an optional `until`, or `notes` to set.
    /// The steps put it on the object in slot 0.
    pub fn compile_modifier(&self, modifier: &Value) -> Result<(Vec<Step>, Spellings), Vec<Finding>> {
        let mut compiler = self.compiler();
        compiler.begin(false, &[("bearer", crate::ir::Type::Set(crate::ir::Kind::Objects))]);
        let steps = compiler.parser().modifier(modifier, &Expr::Variable("bearer".into()));
        let steps = compiler.steps(&steps);
        if let Some(gap) = compiler.outline.gap.take() {
            compiler.fail("gap", gap);
        }
        if compiler.trail.findings.is_empty() { Ok((steps, compiler.spellings)) } else { Err(compiler.trail.findings) }
    }

    pub(crate) fn compiler(&self) -> Compiler<'_> {
        Compiler::new(&self.rules, &self.definitions, Some(&self.keywords))
    }
}
