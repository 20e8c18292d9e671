//! What the sparring bots share: numbered nuts, and random numbers.

use nuts_core::{Position, Square};

/// A position with numbered nuts. A nut's number is its index in the board's list.
pub(super) struct Field<'a> {
    pub(super) nuts: &'a [Square],
    /// The squirrels' squares, with ours first.
    pub(super) squirrels: Vec<Square>,
    height: usize,
    nut_at: Vec<Option<u16>>,
    rankings: Vec<Vec<u16>>,
}

impl<'a> Field<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        let board = position.board();
        let nuts = board.nuts();
        let height = usize::from(board.height());
        let squares = height * usize::from(board.width());
        let squirrels = [&[position.you()], position.rivals()].concat();
        let mut field = Self { nuts, squirrels, height, nut_at: vec![None; squares], rankings: vec![vec![]; squares] };
        for (&square, nut) in nuts.iter().zip(0..) {
            let index = field.index(square);
            field.nut_at[index] = Some(nut);
        }
        field
    }

    fn index(&self, square: Square) -> usize {
        usize::from(square.x) * self.height + usize::from(square.y)
    }

    pub(super) fn nut_at(&self, square: Square) -> Option<usize> {
        self.nut_at[self.index(square)].map(usize::from)
    }

    /// Every nut, nearest to `from` first.
    pub(super) fn ranking(&mut self, from: Square) -> impl Iterator<Item = usize> {
        let index = self.index(from);
        let nuts = self.nuts;
        let ranking = &mut self.rankings[index];
        if ranking.is_empty() {
            let mut keys: Vec<_> =
                nuts.iter().zip(0..).map(|(&at, nut)| u32::from(from.distance(at)) << 16 | nut).collect();
            keys.sort_unstable();
            ranking.extend(keys.iter().map(|&key| key as u16));
        }
        ranking.iter().map(|&nut| usize::from(nut))
    }

    /// How many moves to look ahead: more when the nuts are far apart.
    pub(super) fn horizon(&mut self) -> usize {
        let you = self.squirrels[0];
        let nuts = self.nuts;
        30 + 3 * self.ranking(you).take(6).last().map_or(0, |nut| usize::from(you.distance(nuts[nut])))
    }
}

/// A linear congruential generator with Knuth's constants.
pub(super) struct Rng(pub(super) u64);

impl Rng {
    pub(super) fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}
