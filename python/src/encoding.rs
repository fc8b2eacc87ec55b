//! A game as numbers, for learning. docs/python.md gives the layouts, which must never change.

use rand::Rng;
use thinnai_games::{
    Game, Outcome, Seat, Turn,
    pachisi::{self, Colour, Place},
    pallanguzhi::{self, Cup, Player},
};

pub trait Encoded: Game {
    /// How many numbered actions there are.
    const ACTIONS: usize;
    const OBSERVATION: usize;

    /// The number of a legal choice.
    fn number(&self, action: Self::Action) -> usize;

    /// Writes the position as the holder of a seat sees it.
    fn observe(&self, seat: Seat, out: &mut [u8]);

    /// Whether the only thing to do is to pass.
    fn is_stuck(&self) -> bool;

    fn choices(&self) -> impl Iterator<Item = Self::Action> {
        let is_choice = matches!(self.turn(), Turn::Choice(_));
        self.legal().into_iter().filter(move |_| is_choice)
    }

    fn numbered(&self, number: i64) -> Option<Self::Action> {
        self.choices().find(|&action| self.number(action) as i64 == number)
    }

    fn mask(&self, out: &mut [u8]) {
        out.fill(0);
        self.choices().for_each(|action| out[self.number(action)] = 1);
    }

    /// Makes the throws, and passes those that nothing can use, until someone has a move to choose.
    fn settle(&mut self, rng: &mut impl Rng, mut report: impl FnMut(Self::Action)) {
        while matches!(self.turn(), Turn::Chance(_)) || self.is_stuck() {
            let Some(action) = self.draw(rng.next_u64()) else { break };
            self.play_unchecked(action, |_| {});
            report(action);
        }
    }

    /// 1 for a seat whose side has won, -1 for one that has lost, and otherwise 0.
    fn reward(&self, seat: Seat) -> i8 {
        match self.turn().outcome() {
            Some(Outcome::Win(side)) if side.contains(seat) => 1,
            Some(Outcome::Win(_)) => -1,
            _ => 0,
        }
    }
}

impl Encoded for pallanguzhi::Position {
    const ACTIONS: usize = 7;
    const OBSERVATION: usize = 38;

    fn number(&self, action: Self::Action) -> usize {
        action.cup(Player::South).index()
    }

    fn observe(&self, seat: Seat, out: &mut [u8]) {
        let own = if seat == Player::South.seat() { Player::South } else { Player::North };
        let players = [own, own.opponent()];
        for (side, player) in players.into_iter().enumerate() {
            for (place, cup) in (7 * side..).zip(player.row()) {
                (out[place], out[16 + place]) = (self.shells(cup), self.is_closed(cup).into());
            }
            let kasi: Cup = player.middle_cup();
            out[14 + side] = self.store(player);
            out[30 + 2 * side..][..2]
                .copy_from_slice(&players.map(|by| self.has_claimed(by, kasi).into()));
        }
        let is_mover = self.mover() == Some(own);
        out[34..].copy_from_slice(&[
            self.is_second_turn().into(),
            self.round(),
            self.quiet(),
            is_mover.into(),
        ]);
    }

    fn is_stuck(&self) -> bool {
        false
    }
}

impl Encoded for pachisi::Position {
    const ACTIONS: usize = 5;
    const OBSERVATION: usize = 29;

    fn number(&self, action: Self::Action) -> usize {
        let piece = match (action, self.moves_for()) {
            (pachisi::Action::Move { from, .. }, Some(colour)) => {
                self.pieces(colour).iter().position(|&place| place == from)
            }
            _ => None,
        };
        piece.unwrap_or(Self::ACTIONS - 1)
    }

    fn observe(&self, seat: Seat, out: &mut [u8]) {
        let own = Colour::from_seat(seat).unwrap_or(Colour::Yellow);
        // A piece that the rules leave out has nothing more to do, like one that is home.
        out[..16].fill(Place::HOME.step());
        for later in 0..4 {
            let colour = Colour::ALL[(own as usize + later) % 4];
            for (cell, place) in out[4 * later..].iter_mut().zip(self.pieces(colour)) {
                *cell = place.step();
            }
            out[16 + later] = self.has_free_entry(colour).into();
            out[20 + later] = self.owes_capture(colour).into();
        }
        out[24..].copy_from_slice(&[
            self.throw().map_or(0, |throw| throw.score()),
            self.throw().is_some_and(|throw| throw.is_grace()).into(),
            self.graces(),
            (self.moves_for() != self.mover()).into(),
            (self.mover() == Some(own)).into(),
        ]);
    }

    fn is_stuck(&self) -> bool {
        self.legal()[..] == [pachisi::Action::Pass]
    }
}

/// The length of a game's observation, and of its mask.
pub fn sizes<G: Encoded>(_: &G) -> (usize, usize) {
    (G::OBSERVATION, G::ACTIONS)
}

/// Why a number is not among the legal ones.
pub fn refusal(game: &impl Encoded, number: i64) -> String {
    let legal: Vec<_> = game.choices().map(|action| game.number(action).to_string()).collect();
    match game.turn() {
        Turn::Choice(_) => {
            format!("action {number} is masked; the legal ones are {}", legal.join(", "))
        }
        Turn::Chance(_) => format!("action {number} cannot be played, because a throw is due"),
        Turn::Over(_) => format!("action {number} cannot be played, because the game is over"),
    }
}
