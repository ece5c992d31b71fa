//! Messages on standard input and output.

use std::io::{self, BufRead, Read};

use cardwright_app::error::{Error, Result};
use lsp_server::Message;

const LONGEST_HEADER: u64 = 1 << 10;
const LONGEST_MESSAGE: u64 = 64 << 20;

/// `None` at the end of the input. A message that is too long, or is none, is passed over.
///
/// `Message::read` would allocate whatever length a header claims, and cannot go on after a mistake.
pub fn receive(input: &mut impl BufRead) -> Result<Option<Message>> {
    let failed = |cause| Error::invalid(format!("an editor must start this command: {cause}"));
    while let Some(length) = next_length(input).map_err(failed)? {
        let (mut body, mut bytes) = (input.take(length), Vec::new());
        if length > LONGEST_MESSAGE {
            io::copy(&mut body, &mut io::sink()).map_err(failed)?;
            tracing::warn!("a message of over {LONGEST_MESSAGE} bytes was passed over");
            continue;
        }
        body.read_to_end(&mut bytes).map_err(failed)?;
        match serde_json::from_str(&String::from_utf8_lossy(&bytes)) {
            Ok(message) => return Ok(Some(message)),
            Err(cause) => tracing::warn!(%cause, "a message was not understood"),
        }
    }
    Ok(None)
}

fn next_length(input: &mut impl BufRead) -> io::Result<Option<u64>> {
    let mut length = None;
    loop {
        let mut line = String::new();
        if input.take(LONGEST_HEADER).read_line(&mut line)? == 0 {
            return Ok(None);
        }
        match line.split_once(':').map(|(name, value)| (name.to_lowercase(), value.trim())) {
            Some((name, value)) if name == "content-length" => length = value.parse().ok(),
            Some((name, _)) if name.starts_with("content-") => {}
            None if line.trim().is_empty() && length.is_some() => return Ok(length),
            _ => return Err(io::Error::other("a message must begin with its `Content-Length`")),
        }
    }
}

/// If the editor has gone, its input ends too, and that ends the program.
pub fn send(message: impl Into<Message>) {
    let _ = message.into().write(&mut io::stdout().lock());
}
