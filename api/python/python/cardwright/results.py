"""The shapes of results. They are plain dictionaries, with the field names of the API and of `--json`."""

from typing import Any, Literal, NotRequired, TypedDict


class Finding(TypedDict):
    code: str
    severity: Literal["ERROR", "WARNING", "INFO"]
    message: str
    card: str | None
    file: str | None
    path: str | None
    line: int | None
    column: int | None
    suggestion: str | None


class Report(TypedDict):
    ok: bool
    findings: list[Finding]


class Card(TypedDict):
    game: str
    key: str
    name: str
    cost: str | None
    typeLine: str
    text: str
    rarity: str | None
    playable: bool
    draft: bool


class SearchResult(TypedDict):
    totalCount: int
    cards: list[Card]
    warnings: list[str]


class Names(TypedDict):
    zones: list[str]
    resources: list[str]
    stats: list[str]
    steps: list[str]
    actions: list[str]
    cards: list[str]


class Position(TypedDict):
    x: int
    y: int


class Modifier(TypedDict):
    text: str
    adds: dict[str, int]
    source: str | None
    until: str | None
    continuous: bool
    cue: str | None


class Player(TypedDict):
    id: str
    resources: dict[str, int]
    counters: dict[str, int]
    lost: bool
    modifiers: NotRequired[list[Modifier]]


class GameObject(TypedDict):
    id: str
    card: str
    name: str
    owner: str
    controller: str
    zone: str
    place: int | None
    position: Position | None
    tapped: bool
    faceDown: bool
    damage: int
    attachedTo: str | None
    counters: dict[str, int]
    stats: dict[str, int]
    types: list[str]
    subtypes: list[str]
    keywords: list[str]
    modifiers: NotRequired[list[Modifier]]
    attacking: NotRequired[str]
    blocking: NotRequired[list[str]]
    ceased: bool
    hidden: bool


class StackItem(TypedDict):
    id: str
    name: str
    source: str | None
    controller: str
    text: str | None
    targets: list[str]


class State(TypedDict):
    activePlayer: str
    phase: str
    step: str
    turn: int
    players: list[Player]
    objects: list[GameObject]
    stack: list[StackItem]


class TraceEntry(TypedDict):
    index: int
    parent: int | None
    depth: int
    kind: str
    source: str | None
    target: str | None
    amount: int | None
    text: str
    ability: str | None
    phase: str | None
    cue: str | None
    fromZone: NotRequired[str]
    toZone: NotRequired[str]
    fromPosition: NotRequired[Position]
    toPosition: NotRequired[Position]
    field: NotRequired[str]
    oldValue: NotRequired[int | bool | str]
    newValue: NotRequired[int | bool | str]


class Rejection(TypedDict):
    action: int
    rule: str
    message: str
    source: str | None


class Option(TypedDict):
    index: int
    text: str


class Decision(TypedDict):
    index: int
    player: str
    prompt: str
    source: str
    kind: str
    min: int
    max: int
    optional: bool
    objects: list[str]
    positions: list[Position]
    words: list[str]
    options: list[Option]


class Gap(TypedDict):
    object: str
    text: str


class Assumption(TypedDict):
    kind: str
    player: str
    text: str
    entry: int


class View(TypedDict):
    status: Literal["COMPLETED", "AWAITING_CHOICE", "REJECTED", "LIMIT_REACHED"]
    actionsDone: int
    gameOver: bool
    winner: str | None
    rejection: Rejection | None
    decision: Decision | None
    limit: str | None
    gaps: list[Gap]
    assumed: list[Assumption]
    unusedChoices: list[int]
    fingerprint: str
    state: State
    trace: list[TraceEntry]


class Simulation(View):
    mismatches: list[str]


class LineMove(TypedDict):
    player: str
    text: str


class Solution(TypedDict):
    status: Literal["FOUND", "IMPOSSIBLE", "BUDGET_SPENT"]
    line: list[LineMove]
    length: int
    scenario: dict[str, Any] | None
    probability: float | None
    exact: bool
    optimal: bool
    gaps: list[Gap]
    positions: int
    work: int
