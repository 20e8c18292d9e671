//! The nuts around a squirrel, indexed for playouts.

use crate::{Position, Square};

/// A nut's number in a [`View`]. The lower, the nearer to the squirrel.
pub(super) type Nut = u16;

/// Enough for any board of the contest's finals. The nuts further away are left out.
const MAX_NUTS: usize = 320;

pub(super) struct View {
    nuts: Vec<Square>,
    /// By nut.
    beside: Vec<Vec<Nut>>,
    height: usize,
    /// By square.
    nut_at: Vec<Nut>,
    /// By square: an index into `rankings`, where 0 is none yet.
    ranking_at: Vec<u32>,
    rankings: Vec<Vec<(u16, Nut)>>,
    /// The work spent on this view so far, in units of about a nanosecond.
    pub(super) work: u64,
}

impl View {
    pub(super) fn new(position: &Position) -> Self {
        let (board, you) = (position.board(), position.you());
        let mut nuts = board.nuts().to_vec();
        nuts.sort_by_key(|&nut| you.distance(nut));
        nuts.truncate(MAX_NUTS);
        let touching = |a: Square| nuts.iter().zip(0..).filter(move |&(&b, _)| a.distance(b) == 1).map(|(_, nut)| nut);
        let beside = nuts.iter().map(|&square| touching(square).collect()).collect();
        let height = usize::from(board.height());
        let squares = height * usize::from(board.width());
        let (nut_at, ranking_at) = (vec![nuts.len() as Nut; squares], vec![0; squares]);
        let mut view = Self { nuts, beside, height, nut_at, ranking_at, rankings: vec![Vec::new()], work: 0 };
        for nut in 0..view.no_nut() {
            let index = view.index(view.square(nut));
            view.nut_at[index] = nut;
        }
        view
    }

    fn index(&self, square: Square) -> usize {
        usize::from(square.x) * self.height + usize::from(square.y)
    }

    pub(super) fn len(&self) -> usize {
        self.nuts.len()
    }

    /// The number after the last nut's.
    pub(super) fn no_nut(&self) -> Nut {
        self.len() as Nut
    }

    pub(super) fn square(&self, nut: Nut) -> Square {
        self.nuts[usize::from(nut)]
    }

    /// The nut on a square of the board, or [`no_nut`](Self::no_nut).
    pub(super) fn nut_at(&self, square: Square) -> Nut {
        self.nut_at[self.index(square)]
    }

    /// The nuts one step from `nut`.
    pub(super) fn beside(&self, nut: Nut) -> &[Nut] {
        &self.beside[usize::from(nut)]
    }

    /// Makes the [`ranking`](Self::ranking) for `from`, unless it is there already.
    #[inline]
    pub(super) fn rank_from(&mut self, from: Square) {
        let index = self.index(from);
        if self.ranking_at[index] == 0 {
            self.ranking_at[index] = self.rankings.len() as u32;
            self.add_ranking(from);
        }
    }

    #[cold]
    fn add_ranking(&mut self, from: Square) {
        let mut ranking: Vec<_> = self.nuts.iter().map(|&nut| from.distance(nut)).zip(0..).collect();
        ranking.sort_unstable_by_key(|&(distance, nut)| u32::from(distance) << 16 | u32::from(nut));
        self.rankings.push(ranking);
        self.work += 16 * self.len() as u64;
    }

    /// Every nut with its distance from `from`, nearest first.
    pub(super) fn ranking(&self, from: Square) -> &[(u16, Nut)] {
        &self.rankings[self.ranking_at[self.index(from)] as usize]
    }
}
