// The parts of the API's replies that the workbench asks for.

/**
 * @typedef {object} Rules A game's rules as its file writes them.
 * @property {string} [description]
 * @property {{ resolution?: string }} [policies]
 * @property {Named<{ in_play?: boolean, seen_by?: string }>} [zones]
 * @property {{ zone: string, width: number, height: number, per_player?: boolean }} [board]
 * @property {Named<object>} [types]
 * @property {Named<{ reads_as?: string }>} [stats]
 * @property {Named<object>} [tags]
 * @property {Named<{ pool?: boolean }>} [resources]
 * @property {Named<{ main?: boolean, text?: string, steps?: Named<{ priority?: string }> }>} [phases]
 * @property {{ formats?: Named<object>, opening_hand?: number }} [deck]
 * @property {{ count: number, cards: string }[][]} [sample_decks]
 * @property {{ roles?: Named<object> }} [search]
 * @property {unknown} [examples]
 * @property {Scenario["state"]} [sandbox]
 */

/** @template Settings @typedef {Record<string, Settings | null> | string[]} Named Settings by name, or just names. */
/** @typedef {{ key: string, name: string, cardCount: number, rules: Rules }} Game */
/** @typedef {{ game: Game, parameters: URLSearchParams, signal: AbortSignal }} Visit What a view is opened with. */
/** @typedef {{ value: string, count: number }} Count */

/**
 * @typedef {object} Finding
 * @property {string} code
 * @property {"ERROR" | "WARNING" | "INFO"} severity
 * @property {string} message
 * @property {string | null} [path]
 * @property {number | null} line
 * @property {number | null} [column]
 * @property {string | null} [sheet]
 * @property {string | null} [cell]
 * @property {string | null} suggestion
 */

/**
 * @typedef {object} Face
 * @property {string} name
 * @property {string | null} cost
 * @property {string} typeLine
 * @property {string} text
 * @property {string} [generatedText]
 * @property {Record<string, number | string>} stats
 * @property {Record<string, string[]>} tags
 */

/**
 * @typedef {object} Card
 * @property {string} game
 * @property {string} key
 * @property {string} name
 * @property {boolean} playable
 * @property {Face[]} faces
 * @property {{ image: string | null }[]} printings
 */

/** @typedef {{ set: string, setName: string | null, number: string | null, image: string | null }} Printing */
/** @typedef {{ x: number, y: number }} Position */
/** @typedef {Record<string, Record<string, unknown>>} Action One kind of action, and its fields. */

/**
 * @typedef {object} Placed A card at the start of a scenario.
 * @property {string} card
 * @property {string} owner
 * @property {string} zone
 * @property {string} [id]
 * @property {Position} [position]
 * @property {number} [copies]
 * @property {boolean} [tapped]
 * @property {number} [damage]
 * @property {string} [attachedTo]
 */

/**
 * @typedef {object} Scenario
 * @property {string} game
 * @property {string} [name]
 * @property {string} [note]
 * @property {number} [seed]
 * @property {{ players: { id: string, resources?: Record<string, number> }[], objects?: Placed[], activePlayer?: string, phase?: string, setUp?: boolean }} state
 * @property {Action[]} [actions]
 * @property {Record<string, unknown>[]} [choices]
 * @property {{ key?: string, name?: string }[]} [cards]
 * @property {string[]} [ask]
 * @property {unknown} [expect]
 */

/**
 * @typedef {object} GameObject
 * @property {string} id
 * @property {string} card
 * @property {string} name
 * @property {string} owner
 * @property {string} controller
 * @property {string} zone
 * @property {number | null} place
 * @property {Position | null} position
 * @property {boolean} tapped
 * @property {boolean} faceDown
 * @property {number} damage
 * @property {string | null} attachedTo
 * @property {Record<string, number>} counters
 * @property {Record<string, number>} stats
 * @property {string[]} keywords
 * @property {string | null} attacking
 * @property {string[]} blocking
 * @property {boolean} ceased
 * @property {boolean} hidden
 */

/** @typedef {{ id: string, resources: Record<string, number>, lost: boolean }} Player */
/** @typedef {{ activePlayer: string, phase: string, step: string, turn: number, players: Player[], objects: GameObject[], stack: StackItem[] }} State */
/** @typedef {{ id: string, name: string, controller: string, text: string | null, targets: string[] }} StackItem */
/** @typedef {{ index: number, text: string }} Labelled */

/**
 * @typedef {object} TraceEntry
 * @property {number} index
 * @property {number | null} parent
 * @property {string} kind
 * @property {string | null} source
 * @property {string | null} target
 * @property {number | null} amount
 * @property {string} text
 * @property {string | null} ability
 */

/**
 * @typedef {object} Decision
 * @property {number} index
 * @property {string} player
 * @property {string} prompt
 * @property {string} source
 * @property {"OBJECTS" | "ACCEPT" | "OPTION" | "NUMBER" | "WORD" | "POSITION"} kind
 * @property {number} min
 * @property {number} max
 * @property {boolean} optional
 * @property {string[]} objects
 * @property {Position[]} positions
 * @property {string[]} words
 * @property {Labelled[]} options
 */

/**
 * @typedef {object} LegalAction
 * @property {string} player
 * @property {string} name
 * @property {string | null} object
 * @property {string} text
 * @property {Action} action
 * @property {string[]} aims
 * @property {Position[]} positions
 * @property {{ text: string, min: number, max: number, objects: string[] }[]} targets
 * @property {{ min: number, max: number, options: Labelled[] } | null} modes
 * @property {number | null} maxX
 */

/**
 * @typedef {object} Simulation
 * @property {"COMPLETED" | "AWAITING_CHOICE" | "REJECTED" | "LIMIT_REACHED"} status
 * @property {boolean} gameOver
 * @property {string | null} winner
 * @property {{ action: number, message: string } | null} rejection
 * @property {Decision | null} decision
 * @property {string | null} limit
 * @property {{ object: string, text: string }[]} gaps
 * @property {{ kind: string, text: string }[]} assumed
 * @property {number[]} unusedChoices
 * @property {string[]} mismatches
 * @property {State} state
 * @property {TraceEntry[]} trace
 * @property {LegalAction[] | null} legalActions Null if there are too many to work out.
 */

export {};
