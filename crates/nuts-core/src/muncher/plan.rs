//! What the muncher remembers between moves.

use std::{iter, mem};

use crate::{Board, Mode, Position, Square};

/// What [`Strategy::Muncher`](crate::Strategy::Muncher) remembers between moves, for a bot that is started anew for each.
///
/// Store the bytes of [`Player::plan`](crate::Player::plan) after a move, and give them to
/// [`Player::resume`](crate::Player::resume) before the next. A plan is only a cache: with none, or with one that does
/// not fit, every move is still legal and the game still ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    /// As it was when the plan was made.
    board: Board,
    intent: Intent,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Intent {
    /// Every square that the squirrel will stand on, up to the last nut.
    Route(Vec<Square>),
    /// The square that it moves to, the nuts that it is after, and the moves that it may then still spend as it likes.
    Race { next: Square, targets: Vec<Square>, patience: u16 },
}

/// How far along its plan a position is.
pub(super) enum Progress<'a> {
    Route { rest: &'a [Square] },
    Race { targets: &'a [Square], patience: u16 },
}

/// Where on its route a squirrel expects to be next, which spares walking the route from its start at every move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bookmark {
    you: Square,
    fingerprint: u64,
    moves_left: usize,
}

impl Bookmark {
    /// For the position after the first step of `rest`.
    pub(super) fn after(position: &Position, rest: &[Square]) -> Self {
        let (board, you) = (position.board(), rest[0]);
        let meal = if board.has_nut(you) { you.fingerprint() } else { 0 };
        Self { you, fingerprint: board.fingerprint() ^ meal, moves_left: rest.len() - 1 }
    }

    fn fits(&self, position: &Position) -> bool {
        (self.you, self.fingerprint) == (position.you(), position.board().fingerprint())
    }
}

/// The first word of a stored plan. Change them with the layout, and old plans are ignored.
const ROUTE: u16 = u16::from_le_bytes(*b"S1");
const RACE: u16 = u16::from_le_bytes(*b"M1");

impl Plan {
    pub(super) fn route(position: &Position, steps: Vec<Square>) -> Self {
        Self { board: position.board().clone(), intent: Intent::Route(steps) }
    }

    pub(super) fn race(position: &Position, next: Square, targets: Vec<Square>, patience: u16) -> Self {
        Self { board: position.board().clone(), intent: Intent::Race { next, targets, patience } }
    }

    /// How many more moves this plan is good for, or `None` if it was not made for `position`.
    ///
    /// Of several plans that fit, take one with the fewest. That number then falls with each move, so the squirrel
    /// cannot swing between them.
    pub fn moves_left(&self, position: &Position) -> Option<usize> {
        Some(match self.progress(position, None)? {
            Progress::Route { rest } => rest.len(),
            Progress::Race { patience, .. } => patience.into(),
        })
    }

    pub(super) fn progress(&self, position: &Position, bookmark: Option<Bookmark>) -> Option<Progress<'_>> {
        if self.board.corner() != position.board().corner() {
            return None;
        }
        match (&self.intent, position.mode()) {
            (Intent::Route(steps), Mode::Solo) => {
                let rest = match bookmark.filter(|bookmark| bookmark.fits(position)) {
                    Some(bookmark) => &steps[steps.len() - bookmark.moves_left..],
                    None => self.rest_of_route(steps, position)?,
                };
                let is_legal = Mode::Solo.check_move(&self.board, position.you(), *rest.first()?).is_ok();
                is_legal.then_some(Progress::Route { rest })
            }
            (Intent::Race { next, targets, patience }, Mode::Multi) if *next == position.you() => {
                let mut board = self.board.clone();
                let meals = position.squirrels().into_iter().filter(|&square| board.take_nut(square)).count();
                let patience = if meals > 0 { board.side() } else { *patience };
                (board == *position.board()).then_some(Progress::Race { targets, patience })
            }
            _ => None,
        }
    }

    /// Walks the route until it has the position's nuts left and stands on its square.
    fn rest_of_route<'a>(&self, steps: &'a [Square], position: &Position) -> Option<&'a [Square]> {
        let (nuts, wanted) = (self.board.nuts(), position.board().nuts());
        let mut eaten = vec![false; nuts.len()];
        let mut left = nuts.len();
        let here = steps.iter().position(|step| {
            if nuts.binary_search(step).is_ok_and(|nut| !mem::replace(&mut eaten[nut], true)) {
                left -= 1;
            }
            left == wanted.len() && *step == position.you()
        })?;
        let uneaten = iter::zip(nuts, eaten).filter(|(_, eaten)| !eaten).map(|(nut, _)| nut);
        uneaten.eq(wanted).then_some(&steps[here + 1..])
    }

    /// The plan with a checksum, for [`from_bytes`](Self::from_bytes). The layout may change between releases.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (head, steps) = match &self.intent {
            Intent::Route(steps) => ([ROUTE, 0], steps.clone()),
            Intent::Race { next, targets, patience } => ([RACE, *patience], [&[*next], &targets[..]].concat()),
        };
        let pair = |square: &Square| [square.x, square.y];
        let pairs = [head, [self.board.width(), self.board.height()]].into_iter();
        let pairs = pairs.chain(self.board.nuts().iter().map(pair)).chain([DIVIDER]).chain(steps.iter().map(pair));
        let mut bytes: Vec<u8> = pairs.flatten().flat_map(u16::to_le_bytes).collect();
        bytes.extend(checksum(&bytes));
        bytes
    }

    /// The plan that gave these bytes, or `None` if they are damaged or have another release's layout.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (body, _) = bytes.split_last_chunk().filter(|&(body, sum)| checksum(body) == *sum)?;
        let mut pairs = body.as_chunks().0.iter().map(|&[a, b, c, d]| [[a, b], [c, d]].map(u16::from_le_bytes));
        let ([kind, patience], [width, height]) = (pairs.next()?, pairs.next()?);
        let square = |[x, y]: [u16; 2]| Square::new(x, y);
        let board = Board::new(width, height, pairs.by_ref().take_while(|&pair| pair != DIVIDER).map(square)).ok()?;
        let intent = match kind {
            ROUTE => Intent::Route(pairs.map(square).collect()),
            RACE => Intent::Race { next: square(pairs.next()?), targets: pairs.map(square).collect(), patience },
            _ => return None,
        };
        Some(Self { board, intent })
    }
}

/// Stands between the nuts and the steps, and is on no board.
const DIVIDER: [u16; 2] = [u16::MAX; 2];

/// FNV-1a.
fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix).to_le_bytes()
}
