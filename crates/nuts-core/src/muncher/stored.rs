//! A plan as bytes: little-endian words of 16 bits, and then a checksum.

use super::plan::{Intent, Plan};
use super::race::{Memory, Prediction};
use crate::{Board, Square};

/// The first word tells the kind of plan. Change these whenever the layout changes, so that older plans are ignored.
const ROUTE: u16 = u16::from_le_bytes(*b"S1");
const RACE: u16 = u16::from_le_bytes(*b"M3");
/// This pair ends a list of squares. It is too large to be a square of any board.
const DIVIDER: [u16; 2] = [u16::MAX; 2];
/// A stored [`Prediction`] has its square, its `strays`, a word of padding, and a chance for each of nine steps and
/// four habits.
const PREDICTION_WORDS: usize = 4 + 9 * 4;

impl Plan {
    /// Returns the plan as bytes with a checksum, for [`from_bytes`](Self::from_bytes). The layout may change between
    /// releases.
    pub fn to_bytes(&self) -> Vec<u8> {
        let pair = |square: &Square| [square.x, square.y];
        let (head, body): (_, Vec<_>) = match &self.intent {
            Intent::Route(steps) => ([ROUTE, 0], steps.iter().flat_map(pair).collect()),
            Intent::Race(Memory { next, free_moves, line, predictions }) => {
                let words = |prediction: &Prediction| {
                    [&pair(&prediction.from), &[prediction.strays, 0], prediction.chances.as_flattened()].concat()
                };
                let squares = [next].into_iter().chain(line).flat_map(pair).chain(DIVIDER);
                ([RACE, *free_moves], squares.chain(predictions.iter().flat_map(words)).collect())
            }
        };
        let pairs = [head, [self.board.width(), self.board.height()]].into_iter();
        let pairs = pairs.chain(self.board.nuts().iter().map(pair)).chain([DIVIDER]);
        let mut bytes: Vec<u8> = pairs.flatten().chain(body).flat_map(u16::to_le_bytes).collect();
        bytes.extend(checksum(&bytes));
        bytes
    }

    /// Reads the bytes of [`to_bytes`](Self::to_bytes). Returns `None` if they are damaged or have another release's
    /// layout.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (body, _) = bytes.split_last_chunk().filter(|&(body, sum)| checksum(body) == *sum)?;
        let mut pairs = body.as_chunks().0.iter().map(|&[a, b, c, d]| [[a, b], [c, d]].map(u16::from_le_bytes));
        let [kind, free_moves] = pairs.next()?;
        let [width, height] = pairs.next()?;
        let square = |[x, y]: [u16; 2]| Square::new(x, y);
        let board = Board::new(width, height, pairs.by_ref().take_while(|&pair| pair != DIVIDER).map(square)).ok()?;
        let intent = match kind {
            ROUTE => Intent::Route(pairs.map(square).collect()),
            RACE => {
                let next = square(pairs.next()?);
                let line = pairs.by_ref().take_while(|&pair| pair != DIVIDER).map(square).collect();
                let words: Vec<_> = pairs.flatten().collect();
                let prediction = |[x, y, strays, _, chances @ ..]: &[u16; PREDICTION_WORDS]| {
                    Some(Prediction {
                        from: Square::new(*x, *y),
                        strays: *strays,
                        chances: chances.as_chunks().0.try_into().ok()?,
                    })
                };
                let predictions = words.as_chunks().0.iter().map(prediction).collect::<Option<_>>()?;
                Intent::Race(Memory { next, free_moves, line, predictions })
            }
            _ => return None,
        };
        Some(Self { board, intent })
    }
}

/// Returns the 64-bit FNV-1a hash.
fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix).to_le_bytes()
}
