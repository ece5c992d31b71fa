//! The fields of the smaller records. The readers refuse any other, and the [layout](crate::layout) offers these.

pub const ZONE: &[&str] = &["description", "in_play", "seen_by", "hears_with_host", "ends_tokens", "parts"];
pub const STAT: &[&str] = &["description", "reads_as", "floor", "default", "hidden"];
pub const TAG: &[&str] = &["description", "from_cost", "from_name"];
pub const COUNTER: &[&str] = &["description", "add", "keywords", "abilities"];
pub const RESOURCE: &[&str] = &["description", "start", "pool"];
pub const SYMBOL: &[&str] = &["resource", "amount", "event", "made_by"];
pub const BOARD: &[&str] = &["zone", "width", "height", "per_player", "exclusive"];
pub const TYPE: &[&str] = &["description", "abilities"];
pub const ACTION: &[&str] = &[
    "description",
    "text",
    "object",
    "target",
    "position",
    "any_owner",
    "offers",
    "may_offer",
    "before_offers",
    "foresight",
    "spends",
    "do",
];
pub const FORMAT: &[&str] = &["description", "also", "resources", "commander"];
pub const TURN: &[&str] = &["description", "due", "begin"];
pub const MODE: &[&str] = &["text", "if", "cost", "times", "weight", "targets", "announced", "do"];
pub const TARGET: &[&str] = &["from", "count", "min", "max", "by", "limit"];
pub const OPTION: &[&str] = &["text", "if", "do"];
pub const PARAM: &[&str] = &["type", "default", "description"];
pub const EVENT: &[&str] =
    &["description", "text", "trace", "cue", "if", "begin", "do", "immediate", "dooms", "commutes", "total_by"];
pub const POLICIES: &[&str] = &[
    "resolution",
    "sets",
    "auras",
    "layer_order",
    "replacements",
    "loop_guard",
    "listener_order",
    "after_end",
    "translations",
];
pub const STRETCH: &[&str] = &["description", "text", "if", "due", "begin", "end"];
