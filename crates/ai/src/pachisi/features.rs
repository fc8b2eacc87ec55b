//! What the network is told about a position. Colours are counted from the one due to throw.

use arrayvec::ArrayVec;
use thinnai_games::{
    Game,
    pachisi::{Colour, Cowries, Entry, Place, Position, Throw},
};

/// The inputs that are not zero, each as its index and its value.
pub type Features = ArrayVec<(u16, f32), 128>;

const PLACES: usize = 85;
const RING: usize = 68;
/// How far behind an opponent must be to be no danger for the next throw or two.
const CLOSE_BEHIND: u8 = 12;
/// A captured piece loses its steps, and about this many more in waiting for a grace.
const COST_OF_ENTRY: f32 = 25.0;

// Where each group of one colour's inputs begins.
const PLACE: usize = 0;
const PLACE_WITH_SEVEN: usize = PLACE + PLACES;
const WAITING: usize = PLACE_WITH_SEVEN + PLACES;
const HOME: usize = WAITING + 5;
const LAST_PIECE: usize = HOME + 5;
const FREE_ENTRY: usize = LAST_PIECE + PLACES.div_ceil(6);
const ABSENT: usize = FREE_ENTRY + 1;
const PROGRESS: usize = ABSENT + 1;
const HIT_AT: usize = PROGRESS + 1;
const HIT_BY: usize = HIT_AT + PLACES.div_ceil(8);
const CHASED: usize = HIT_BY + 3;
const BESIEGED: usize = CHASED + 1;
const FOLLOWED: usize = BESIEGED + 1;
const PER_COLOUR: usize = FOLLOWED + 1;

const RULES: usize = 4 * PER_COLOUR;
pub const INPUTS: usize = RULES + 3;

/// Whether the network is shown what could be hit next throw.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Threats {
    Seen,
    Overlooked,
}

/// How many places after `first` a colour sits.
pub fn seat_after(first: Colour, colour: Colour) -> usize {
    (4 + colour as usize - first as usize) % 4
}

pub fn features(position: &Position, thrower: Colour, threats: Threats) -> Features {
    let rules = position.rules();
    let mut features = Features::new();
    for colour in Colour::ALL {
        let base = seat_after(thrower, colour) * PER_COLOUR;
        let mut add = |input: usize, value: f32| {
            if value != 0.0 {
                features.push(((base + input) as u16, value));
            }
        };
        if position.pieces(colour).is_empty() {
            add(ABSENT, 1.0);
            continue;
        }
        race(position, colour, &mut add);
        danger(position, colour, threats, &mut add);
    }
    let flags = [
        rules.cowries() == Cowries::Seven,
        rules.entry() == Entry::Any,
        rules.partner(thrower).is_none(),
    ];
    features.extend((RULES as u16..).zip(flags).filter(|(_, set)| *set).map(|(at, _)| (at, 1.0)));
    features
}

/// Adds the inputs for how far a colour has got. Pieces that the rules leave out count as home.
fn race(position: &Position, colour: Colour, add: &mut impl FnMut(usize, f32)) {
    let pieces = position.pieces(colour);
    let seven = position.rules().cowries() == Cowries::Seven;
    let (mut waiting, mut home, mut to_go) = (0, 4 - pieces.len(), 0);
    for &piece in pieces {
        waiting += usize::from(piece == Place::WAITING);
        home += usize::from(piece == Place::HOME);
        to_go += u32::from(Place::HOME.step() - piece.step());
        if piece != Place::HOME {
            add(PLACE + usize::from(piece.step()), 1.0);
            add(PLACE_WITH_SEVEN + usize::from(piece.step()), f32::from(seven));
        }
    }
    add(WAITING + waiting, 1.0);
    add(HOME + home, 1.0);
    add(LAST_PIECE + usize::from(pieces[0].step()) / 6, 1.0);
    add(FREE_ENTRY, f32::from(position.has_free_entry(colour)));
    add(PROGRESS, to_go as f32 / 100.0 - 1.5);
}

/// Adds the inputs for what a colour stands to lose to the opponents' pieces behind its own.
fn danger(position: &Position, colour: Colour, threats: Threats, add: &mut impl FnMut(usize, f32)) {
    let (mut hit_by, mut chased, mut besieged, mut followed) = ([0.0; 3], 0.0, 0.0, 0.0);
    for &piece in position.pieces(colour) {
        let Some(square) = piece.ring_square(colour) else { continue };
        let stake = (f32::from(piece.step()) + COST_OF_ENTRY) / 50.0;
        let safe = piece.is_castle();
        let mut hit = 0.0;
        for opponent in position.rules().opponents(colour) {
            let pursuit = Pursuit::of(position, opponent, square);
            followed += stake * f32::from(pursuit.behind) / 8.0;
            *(if safe { &mut besieged } else { &mut chased }) +=
                stake * f32::from(pursuit.close) / 2.0;
            if !safe && threats == Threats::Seen {
                hit += pursuit.hits;
                hit_by[seat_after(colour, opponent) - 1] += 2.0 * stake * pursuit.hits;
            }
        }
        add(HIT_AT + usize::from(piece.step()) / 8, 2.0 * hit);
    }
    (HIT_BY..).zip(hit_by).for_each(|(input, risk)| add(input, risk));
    add(CHASED, if threats == Threats::Seen { chased } else { 0.0 });
    add(BESIEGED, besieged);
    add(FOLLOWED, followed);
}

/// One colour's pieces that have yet to pass a square.
struct Pursuit {
    behind: u8,
    close: u8,
    /// About how likely its next throw is to reach the square.
    hits: f32,
}

impl Pursuit {
    fn of(position: &Position, colour: Colour, square: u8) -> Self {
        // Find this colour's step for the square. Its own tip, a castle, has two steps, and counts
        // as the later.
        let past_tip = (usize::from(square) + RING - 17 * colour as usize - 1) % RING;
        let target = past_tip as u8 + 9;
        let rules = position.rules();
        let enters_freely = rules.entry() == Entry::Any || position.has_free_entry(colour);
        let (mut behind, mut close, mut distances) = (0, 0, 0u32);
        for piece in position.pieces(colour).iter().map(|piece| piece.step()) {
            let distance = target.saturating_sub(piece);
            behind += u8::from(distance > 0);
            close +=
                u8::from(distance > 0 && distance <= CLOSE_BEHIND && (piece > 0 || enters_freely));
            distances |= 1 << distance.min(31);
        }
        let cowries = rules.cowries();
        let reaching = |throw: &Throw| (distances >> throw.score() & 1) * throw.weight();
        let falls: u32 = cowries.throws().iter().map(reaching).sum();
        Self { behind, close, hits: falls as f32 / (1 << cowries.count()) as f32 }
    }
}
