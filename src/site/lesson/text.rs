//! Text that remembers which line of the lesson's file each part of it came from.

#[derive(Default)]
pub struct TracedText {
    pub text: String,
    /// Offsets in `text`, each with the line of the file that starts there.
    lines: Vec<(usize, usize)>,
}

impl TracedText {
    /// Text whose lines follow each other in the file, from the line `first`.
    pub fn new(text: &str, first: usize) -> Self {
        let mut traced = Self::default();
        for (part, line) in text.split_inclusive('\n').zip(first..) {
            traced.push(part, line);
        }
        traced
    }

    pub fn push(&mut self, text: &str, line: usize) {
        self.lines.push((self.text.len(), line));
        self.text += text;
    }

    pub fn line_at(&self, offset: usize) -> usize {
        let passed = self.lines.partition_point(|&(start, _)| start <= offset);
        self.lines[..passed].last().map_or(1, |&(_, line)| line)
    }

    /// Each line of the text, with its line in the file.
    pub fn lines(&self) -> impl Iterator<Item = (&str, usize)> {
        self.text.split('\n').scan(0, |offset, text| {
            let line = self.line_at(*offset);
            *offset += text.len() + 1;
            Some((text, line))
        })
    }
}
