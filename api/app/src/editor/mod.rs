//! What an editor asks about card, game and scenario files while they are being written.
//!
//! A [`Checker`] validates the folders of the open files, and gives an [`Analysis`]. Questions about a place in a file
//! are answered from that file's newest text and the last analysis, so they need not wait for the next. Places are
//! byte offsets; the protocol and its positions are the front end's.

mod analysis;
mod checker;
mod completion;
mod cursor;
mod expression;
mod fixes;
mod folder;
mod groundwork;
mod hover;
mod navigation;
mod ranges;
mod scenarios;
mod scope;
mod source;
mod syntax;

pub use analysis::{Analysis, Report};
pub use checker::Checker;
pub use completion::{Completion, Completions};
pub use fixes::Fix;
pub use hover::Hover;
pub use navigation::Location;
pub use source::Source;
