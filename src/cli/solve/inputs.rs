//! The inputs of one run, each handed over as soon as it arrives, until they end or Ctrl-C is pressed.

use std::io::{self, BufRead, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use crate::error::{Error, Result};
use crate::files::read::decode;

/// The most bytes in a line.
const MAX_LENGTH: u64 = 1 << 20;

/// Whether Ctrl-C has been pressed.
#[derive(Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Lines come through a channel, so that Ctrl-C can end a wait for the next. `None` is the end.
pub struct Inputs {
    sender: SyncSender<Option<Result<String>>>,
    receiver: Receiver<Option<Result<String>>>,
    stop: Stop,
    has_begun: bool,
}

impl Inputs {
    /// The `only` input, or else the lines of standard input.
    pub fn start(only: Option<String>) -> Self {
        let (sender, receiver) = sync_channel(64);
        let inputs = Self { sender: sender.clone(), receiver, stop: Stop::default(), has_begun: false };
        match only {
            Some(input) => send_all([Ok(input)].into_iter(), &sender),
            None => drop(std::thread::spawn(move || send_all(lines(io::stdin().lock()), &sender))),
        }
        inputs
    }

    /// The first Ctrl-C stops the search and the inputs. A second ends the program on the spot.
    pub fn stop_on_ctrl_c(&self) -> Stop {
        let stop = self.stop.clone();
        let sender = self.sender.clone();
        // Without a handler Ctrl-C still ends the program, only with nothing said.
        let _ = ctrlc::set_handler(move || {
            if stop.0.swap(true, Ordering::Relaxed) {
                std::process::exit(1);
            }
            let _ = sender.try_send(None);
        });
        self.stop.clone()
    }
}

impl Iterator for Inputs {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        if std::mem::replace(&mut self.has_begun, true) && self.stop.is_set() {
            return None;
        }
        self.receiver.recv().ok().flatten()
    }
}

/// Sends each line and then the end, unless nobody is listening any more.
fn send_all(lines: impl Iterator<Item = Result<String>>, sender: &SyncSender<Option<Result<String>>>) {
    let _ = lines.map(Some).chain([None]).try_for_each(|line| sender.send(line));
}

fn lines(mut reader: impl BufRead) -> impl Iterator<Item = Result<String>> {
    let mut has_failed = false;
    std::iter::from_fn(move || {
        if has_failed {
            return None;
        }
        next_line(&mut reader).unwrap_or_else(|error| {
            has_failed = true;
            Some(Err(Error::new(format!("cannot read standard input: {error}"))))
        })
    })
}

fn next_line(reader: &mut impl BufRead) -> io::Result<Option<Result<String>>> {
    let mut line = Vec::new();
    let length = reader.by_ref().take(MAX_LENGTH + 1).read_until(b'\n', &mut line)? as u64;
    if length > MAX_LENGTH && !line.ends_with(b"\n") {
        reader.skip_until(b'\n')?;
        let error = Error::new(format!("the line is longer than {} MB", MAX_LENGTH >> 20));
        return Ok(Some(Err(error.with_hint("give one input a line"))));
    }
    Ok((length > 0).then(|| text_of(&line)))
}

fn text_of(line: &[u8]) -> Result<String> {
    let text = decode(line)
        .map_err(|_| Error::new("the line is not plain text").with_hint("save the inputs as UTF-8"))?;
    Ok(text.trim().to_owned())
}
