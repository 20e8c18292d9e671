//! The rules: a game as its referee knows it.

use std::mem;

use crate::{Board, Foul, Mode, Out, Player, Position, Score, Seat, SetupError, Square};

/// A game stalls after this many moves without a nut being eaten, for each square of the board's longer side.
const STALL_SIDES: u16 = 4;

/// A game in progress. Each squirrel has a *seat*. Seats are numbered from 0, and their order changes no result.
///
/// A referee shows each seat its [`position`](Self::position), and hands all the answers to [`step`](Self::step):
///
/// ```
/// use nuts_core::{Board, Ending, Foul, Game, Square};
///
/// let nut = Square::new(2, 2);
/// let mut game = Game::new(Board::new(3, 3, [nut])?, 3)?;
/// assert_eq!(game.position(0).map(|position| position.you()), Some(Square::new(1, 1)));
///
/// game.step(&[Some(nut), Some(nut), None])?;
/// assert_eq!(game.ending(), Some(Ending::Cleared));
/// assert_eq!(game.seats()[0].score().to_string(), "1/2");
/// assert_eq!(game.seats()[2].out().map(|out| out.foul), Some(Foul::NoMove));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board,
    seats: Vec<Seat>,
    moves: u64,
    moves_since_meal: u16,
}

/// How a game ended. Only [`Cleared`](Self::Cleared) counts as finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// No nut is left.
    Cleared,
    /// No nut was eaten for four times as many moves as the board's longer side has squares.
    Stalled,
    /// Every squirrel is out.
    AllOut,
}

/// Why [`Game::step`] or [`Game::play`] failed. The game is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepError {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// There must be one move, or one player, for each seat.
    #[error("expected {seats}, one for each seat, but got {given}")]
    #[non_exhaustive]
    Seats {
        /// The number of seats.
        seats: usize,
        /// The number of moves or players.
        given: usize,
    },
}

impl Game {
    /// Starts a game with `seats` squirrels on the centre. A single seat makes it a solo game.
    ///
    /// # Errors
    /// If `seats` is out of range, or the board has no nuts or one on the centre.
    pub fn new(board: Board, seats: usize) -> Result<Self, SetupError> {
        SetupError::check_count(seats)?;
        let centre = board.centre();
        Self::with_squirrels(board, &vec![centre; seats])
    }

    /// Starts a game with a squirrel on each of these squares.
    ///
    /// # Errors
    /// If the board has no nuts, there are no squirrels or too many, or one is off the board or on a nut.
    pub fn with_squirrels(board: Board, squirrels: &[Square]) -> Result<Self, SetupError> {
        SetupError::check(&board, squirrels)?;
        let seats = squirrels.iter().map(|&square| Seat { square, score: Score::default(), out: None }).collect();
        Ok(Self { board, seats, moves: 0, moves_since_meal: 0 })
    }

    /// The board, with the nuts that are left.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Every seat, including those whose squirrel is out.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The mode that the game began in. It stays [`Mode::Multi`] even if only one squirrel is left.
    pub fn mode(&self) -> Mode {
        Mode::of(self.seats.len())
    }

    /// The number of moves so far, which is the number of successful calls of [`step`](Self::step).
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// How the game ended, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        if self.board.nut_count() == 0 {
            Some(Ending::Cleared)
        } else if self.seats.iter().all(|seat| seat.out.is_some()) {
            Some(Ending::AllOut)
        } else {
            (self.moves_since_meal >= STALL_SIDES * self.board.side()).then_some(Ending::Stalled)
        }
    }

    /// Returns the position as `seat` sees it, or `None` if that squirrel is out, there is no such seat, or the game is
    /// over.
    pub fn position(&self, seat: usize) -> Option<Position> {
        let you = self.seats.get(seat)?.square().filter(|_| self.ending().is_none())?;
        let others = self.seats.iter().enumerate().filter(|&(other, _)| other != seat);
        let rivals = others.filter_map(|(_, rival)| rival.square()).collect();
        Some(Position::from_checked(self.board.clone(), you, rivals))
    }

    /// Moves every squirrel at once, and shares out the nuts that they step on.
    ///
    /// `moves` has an entry for each seat. `None` or an illegal square puts that squirrel [out](Seat::out). The entry
    /// of one that is already out is ignored.
    ///
    /// # Errors
    /// If the game is over, or `moves` has the wrong length.
    pub fn step(&mut self, moves: &[Option<Square>]) -> Result<(), StepError> {
        self.check_seats(moves.len())?;
        if self.ending().is_some() {
            return Err(StepError::Over);
        }
        self.moves += 1;
        self.moves_since_meal += 1;
        self.move_squirrels(moves);
        self.share_nuts();
        Ok(())
    }

    /// Plays to the end, with one player for each seat.
    ///
    /// # Errors
    /// If `players` has the wrong length.
    pub fn play(&mut self, players: &mut [Player]) -> Result<Ending, StepError> {
        self.check_seats(players.len())?;
        Ok(self.play_with(|seat, position| players[seat].choose(position)))
    }

    /// Plays to the end. At each move the callback `choose` gets the number and the position of each seat that is still
    /// in the game, and returns a square. An illegal square puts that squirrel [out](Seat::out).
    ///
    /// ```
    /// use nuts_core::{Ending, Game, Generator, Player, Position, Strategy};
    ///
    /// let mut game = Game::new(Generator::new().side(9).generate(1)?, 2)?;
    /// let first_nut = |position: &Position| position.you().step_towards(position.board().nuts()[0]);
    /// let mut rival = Player::new(Strategy::Nearest, 1);
    /// let ending = game.play_with(|seat, position| match seat {
    ///     0 => first_nut(position),
    ///     _ => rival.choose(position),
    /// });
    /// assert_eq!(ending, Ending::Cleared);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_with(&mut self, mut choose: impl FnMut(usize, &Position) -> Square) -> Ending {
        loop {
            if let Some(ending) = self.ending() {
                return ending;
            }
            let moves: Vec<_> = (0..self.seats.len()).map(|seat| Some(choose(seat, &self.position(seat)?))).collect();
            self.step(&moves).expect("the game goes on, and each seat has an entry");
        }
    }

    fn check_seats(&self, given: usize) -> Result<(), StepError> {
        let seats = self.seats.len();
        if given == seats { Ok(()) } else { Err(StepError::Seats { seats, given }) }
    }

    fn move_squirrels(&mut self, moves: &[Option<Square>]) {
        let mode = self.mode();
        for (seat, to) in self.seats.iter_mut().zip(moves).filter(|(seat, _)| seat.out.is_none()) {
            let legal = |to| mode.check_move(&self.board, seat.square, to).map(|()| to);
            match to.ok_or(Foul::NoMove).and_then(legal) {
                Ok(to) => seat.square = to,
                Err(foul) => seat.out = Some(Out { on_move: self.moves, foul, forfeited: mem::take(&mut seat.score) }),
            }
        }
    }

    fn share_nuts(&mut self) {
        let mut playing: Vec<_> = self.seats.iter_mut().filter(|seat| seat.out.is_none()).collect();
        playing.sort_by_key(|seat| seat.square);
        for together in playing.chunk_by_mut(|a, b| a.square == b.square) {
            if self.board.take_nut(together[0].square) {
                let share = Score::share(together.len());
                together.iter_mut().for_each(|seat| seat.score += &share);
                self.moves_since_meal = 0;
            }
        }
    }
}
