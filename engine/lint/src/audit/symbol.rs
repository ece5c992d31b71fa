//! What the symbols in a description stand for.

/// Replaced before the text is cut up, longest first where one holds another.
const SPELLINGS: &[(&str, &str)] = &[
    ("e.g.", " like "),
    ("E.g.", " like "),
    ("i.e.", " — "),
    ("{@code ", ""),
    ("{@link ", ""),
    ("<summary>", " "),
    ("</summary>", " "),
    ("/**", " "),
    ("*/", " "),
    ("///", " "),
    ("etc.", " etc. "),
    ("incl.", "including"),
    ("vs.", "vs"),
    ("adj.", "adjacent"),
    ("cur.", "current"),
    ("approx.", "about"),
    ("max.", "max"),
    ("min.", "min"),
    ("(s)", "s"),
    ("and/or", "or"),
    ("w/o", " without "),
    (" w/", " with "),
    ("-->", " → "),
    ("->", " → "),
    ("=>", " → "),
    (">>", " → "),
    ("+=", " +"),
    ("-=", " -"),
    ("+/-", " +"),
    ("±", " +"),
    ("<=", " ≤ "),
    (">=", " ≥ "),
    ("==", " = "),
    ("!=", " = not "),
    ("≠", " = not "),
    (":=", " = "),
    (" * ", " × "),
    ("--", " — "),
    ("//", " . "),
    ("&&", " and "),
    ("||", " or "),
];

pub fn spelled_out(text: &str) -> String {
    SPELLINGS.iter().fold(text.to_owned(), |text, (symbol, plain)| text.replace(symbol, plain))
}

/// One spelling for each mark that has many.
pub fn plain_mark(c: char) -> char {
    match c {
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '‐' | '‑' => '-',
        '↠' | '↣' | '↦' | '↪' | '↳' | '⇒' | '⇛' | '⇝' | '⇢' | '⇨' | '⇾' | '▶' | '▷' | '▸' | '▹' | '►' | '»' => {
            '→'
        }
        '➔' | '➙' | '➛'..='➯' | '➱'..='➳' | '➵' | '➸' | '➺'..='➾' | '⟶' | '⟹' | '⟼' | '⭢' | '⮕' => {
            '→'
        }
        '➕' | '✚' => '+',
        '✕' | '✖' => '×',
        '、' => ',',
        // The full-width forms of ASCII.
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        c => c,
    }
}

/// What a character that is no part of a word stands for.
pub enum Symbol {
    /// A word, or a mark that is read as one.
    Word(String),
    /// Space, emphasis, or a bracket around a word that is read all the same.
    Layout,
    Unknown,
}

impl Symbol {
    pub fn of(c: char) -> Self {
        let word = match c {
            '.' | '!' | '…' | '•' | '。' => ".",
            '|' | '·' => ";",
            '-' | '–' => "—",
            '&' => "+",
            '↑' | '⬆' | '▲' => "up",
            '↓' | '⬇' | '▼' => "down",
            '~' | '≈' => "about",
            '#' => "number",
            '$' | '€' | '£' => "money",
            _ if ",;:?—()\"+/→<>≤≥=@×".contains(c) => return Self::Word(c.to_string()),
            // Accents, joiners and the selectors of emoji only shape the character beside them.
            '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200d}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {
                return Self::Layout;
            }
            _ if c.is_whitespace() || "`'*_[]{}".contains(c) => return Self::Layout,
            _ => return Self::Unknown,
        };
        Self::Word(word.to_owned())
    }
}
