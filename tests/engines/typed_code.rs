//! Puzzles that no generator deals, looked up by codes that are spelt here.

use pencilproof::{Palette, Strings};
use serde_json::Value;

/// The puzzle whose code holds these values, each with its radix. There is none if its kind refuses it.
pub fn puzzle(kind: u128, level: u128, values: impl IntoIterator<Item = (u128, u128)>) -> Option<Value> {
    let values: Vec<_> = [(1, 4), (kind, 32), (level - 1, 3)].into_iter().chain(values).collect();
    let number = values.iter().rev().fold(0, |number, (value, radix)| number * radix + value);
    let rests = std::iter::successors(Some(number), |rest| Some(rest / 32).filter(|&rest| rest > 0));
    let body: Vec<u8> = rests.map(|rest| (rest % 32) as u8).collect();
    // Just one of the two seals is the right one.
    let codes = [body.len(), body.len() + 16].map(|seal| spelt([&body[..], &[seal as u8 % 32]].concat()));
    let puzzle = codes.iter().find_map(|code| pencilproof::answer(code, &Strings::default()).ok())?;
    Some(puzzle.to_json(Palette::BlackAndWhite))
}

fn spelt(digits: Vec<u8>) -> String {
    let check = digits.iter().fold([1, 0], |[high, low], digit| {
        let once = doubled(high ^ digit);
        [low ^ once ^ doubled(once), doubled(doubled(once))]
    });
    digits
        .iter()
        .chain(&check)
        .map(|&digit| b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"[digit as usize] as char)
        .collect()
}

fn doubled(x: u8) -> u8 {
    (x << 1) ^ if x & 16 == 0 { 0 } else { 0b10_0101 }
}

/// Every whole number in a text, in order.
pub fn numbers(text: &Value) -> Vec<u64> {
    text.as_str().unwrap().split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// A number that looks random, and is the same on every run.
pub fn scrambled(seed: u64) -> u64 {
    (seed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 20
}
