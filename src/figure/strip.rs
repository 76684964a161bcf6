//! Several frames laid out as one figure, like a comic strip.

use kurbo::{Point, Rect, Shape as _, Vec2};

use super::{Figure, Frame, Ink, Mark};

/// Sets `frames` in rows of `columns`, each in a box with its caption beneath.
pub fn strip(frames: &[Frame], columns: usize) -> Figure {
    let width = largest_side(frames, Rect::width);
    let height = largest_side(frames, Rect::height);
    let gap = width / 20.0;
    let text_size = width / 15.0;
    // Andika's letters average a little over half the font size in width.
    let letters_a_line = (width / (0.54 * text_size)) as usize;
    let captions: Vec<Vec<String>> =
        frames.iter().map(|frame| wrap(&frame.caption, letters_a_line)).collect();
    let caption_height = captions.iter().map(Vec::len).max().unwrap_or(0) as f64 * text_size * 1.3;
    let step = Vec2::new(width + gap, height + caption_height + 2.0 * gap);
    let columns = columns.clamp(1, frames.len().max(1));
    let view = Rect::new(-gap, -gap, step.x * columns as f64, step.y * frames.len().div_ceil(columns) as f64);

    let title = frames.last().map_or_else(String::new, |frame| frame.figure.title.clone());
    let mut story: Vec<&str> = frames.iter().map(|frame| frame.caption.as_str()).collect();
    story.extend(frames.last().map(|frame| frame.figure.description.as_str()));
    let mut figure = Figure::new(view, title, story.join(" "));
    for (index, (frame, caption)) in frames.iter().zip(captions).enumerate() {
        let corner = Point::new(step.x * (index % columns) as f64, step.y * (index / columns) as f64);
        let cell = Rect::from_origin_size(corner, (width, height));
        let mut marks = frame.figure.marks.clone();
        marks.iter_mut().for_each(|mark| mark.place(1.0, cell.center() - frame.figure.view.center()));
        marks.push(Mark::path(cell.to_path(0.1)).stroke(Ink::Faint, width / 250.0));
        for (line, words) in caption.into_iter().enumerate() {
            let at = Point::new(cell.center().x, cell.y1 + text_size * (1.0 + 1.3 * line as f64));
            marks.push(Mark::text(at, text_size, words));
        }
        figure.add(Mark::group(marks).class("frame").data("frame", index));
    }
    figure
}

fn largest_side(frames: &[Frame], side: fn(&Rect) -> f64) -> f64 {
    frames.iter().map(|frame| side(&frame.figure.view)).fold(1.0, f64::max)
}

fn wrap(text: &str, letters_a_line: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < letters_a_line => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
