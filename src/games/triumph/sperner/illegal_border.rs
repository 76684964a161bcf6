//! A border that breaks the rule on purpose.

use crate::error::{Error, Result};
use crate::games::triumph::rules::{Colour, Colouring, Fault, Vertex};

/// A colouring with exactly one fault: a border vertex, not a corner, in the colour of the corner
/// opposite its side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IllegalBorder {
    colouring: Colouring,
    vertex: Vertex,
}

impl IllegalBorder {
    /// Checks that `vertex` is wrong, and that nothing else is.
    ///
    /// # Errors
    ///
    /// Unless that vertex is the border's only fault.
    pub fn new(colouring: Colouring, vertex: Vertex) -> Result<Self> {
        let faults = colouring.faults();
        if matches!(faults[..], [Fault::Stray { vertex: stray, .. }] if stray == vertex) {
            return Ok(Self { colouring, vertex });
        }
        let hint = "a foul is one border vertex, not a corner, in the colour of the corner opposite its side";
        let message = match faults.iter().map(|fault| fault.vertex()).find(|&other| other != vertex) {
            Some(other) => {
                format!("the foul is declared at vertex {vertex}, but vertex {other} breaks the rule")
            }
            None if faults.is_empty() => {
                format!("a foul is declared at vertex {vertex}, but the border is legal")
            }
            None => format!("vertex {vertex} breaks the rule in another way"),
        };
        Err(Error::new(message).with_hint(hint))
    }

    pub fn colouring(&self) -> &Colouring {
        &self.colouring
    }

    pub fn vertex(&self) -> Vertex {
        self.vertex
    }

    /// The two colours that would mend the border.
    pub fn repairs(&self) -> Vec<Colour> {
        let mut repairs = self.colouring.allowed(self.vertex).to_vec();
        repairs.sort_unstable();
        repairs
    }
}
