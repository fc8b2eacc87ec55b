//! What the network is told: of each stack of pieces, of the colour that it belongs to, and of the
//! whole game. Each function calls `add` with the index and value of its inputs that are not zero.

use arrayvec::ArrayVec;
use thinnai_games::{
    Game,
    pachisi::{Colour, Cowries, Entry, Place, Position},
};

const PLACES: usize = 84;
const RING: u8 = 68;
const OWN_TIP: u8 = 8;
/// Distances up to this are told apart, since a throw can cover them. Longer ones are grouped.
const NEAR: u8 = 32;
const DISTANCES: usize = distance_input(OWN_TIP + RING) + 1;
/// An opponent further behind than this is little danger for the next throw or two.
const CLOSE_BEHIND: u8 = 12;
/// Gaps between one colour's stacks are told apart up to this.
const GAPS: usize = 13;
/// A captured piece loses its steps, and about this many more in waiting for a grace.
const COST_OF_ENTRY: f32 = 25.0;

// The inputs whose meaning depends on the scores. There is a set of them for each way of scoring.
const PLACE: usize = 0;
const PLACE_WHILE_CIRCLING: usize = PLACE + PLACES;
const HUNTER: usize = PLACE_WHILE_CIRCLING + PLACES;
const WAITING_HUNTER: usize = HUNTER + 4 * DISTANCES;
const PREY: usize = WAITING_HUNTER + 2 * DISTANCES;
const PREY_WHILE_WAITING: usize = PREY + 4 * DISTANCES;
const PER_SCORING: usize = PREY_WHILE_WAITING + 2 * DISTANCES;

// The other inputs of a stack, and those of its colour.
const HEIGHT: usize = 3 * PER_SCORING;
const RANK: usize = HEIGHT + 4;
const LEADS_BY: usize = RANK + 4;
const TRAILS_BY: usize = LEADS_BY + GAPS;
const SEAT: usize = TRAILS_BY + GAPS;
const OWN: usize = SEAT + 4;
const PARTNER: usize = OWN + PROGRESS_INPUTS;
const OPPONENTS: usize = PARTNER + PROGRESS_INPUTS;
const RULES: usize = OPPONENTS + PROGRESS_INPUTS;
pub const STACK_INPUTS: usize = RULES + RULE_INPUTS;

pub const GAME_INPUTS: usize = 4 * PROGRESS_INPUTS + RULE_INPUTS;

// A colour's progress. The first inputs are for each number of pieces left, and of those waiting.
const TO_GO: usize = 5 * 5;
const FREE_ENTRY: usize = TO_GO + 1;
const OWES_CAPTURE: usize = FREE_ENTRY + 1;
const PROGRESS_INPUTS: usize = OWES_CAPTURE + 1;

const RULE_INPUTS: usize = 12;

/// Whether the network is shown the opponents that are close behind a piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Threats {
    Seen,
    Overlooked,
}

/// The pieces of one colour on one place, other than home.
#[derive(Clone, Copy)]
pub struct Stack {
    place: Place,
    pub height: u8,
    /// It is on a castle, or is a safe pair.
    safe: bool,
    /// It needs a grace to move.
    waits: bool,
}

/// A position as the colour due to throw sees it.
pub struct Features<'a> {
    position: &'a Position,
    thrower: Colour,
    threats: Threats,
    /// Where the inputs for this game's scores begin.
    scoring: usize,
    stacks: [ArrayVec<Stack, 4>; 4],
}

/// How many places after `first` a colour sits.
pub fn seat_after(first: Colour, colour: Colour) -> usize {
    (4 + colour as usize - first as usize) % 4
}

const fn distance_input(distance: u8) -> usize {
    (if distance <= NEAR { distance - 1 } else { NEAR + (distance - NEAR) / 8 }) as usize
}

impl<'a> Features<'a> {
    pub fn of(position: &'a Position, thrower: Colour, threats: Threats) -> Self {
        let rules = position.rules();
        let stacks = Colour::ALL.map(|colour| {
            let enters_freely = rules.entry() == Entry::Any || position.has_free_entry(colour);
            let stack = |pieces: &[Place]| Stack {
                place: pieces[0],
                height: pieces.len() as u8,
                safe: pieces[0].is_castle() || (rules.safe_pairs() && pieces.len() > 1),
                waits: pieces[0] == Place::WAITING && !enters_freely,
            };
            let stacks = position.pieces(colour).chunk_by(Place::eq).map(stack);
            stacks.filter(|stack| stack.place != Place::HOME).collect()
        });
        // The two ways of scoring seven cowries differ in only two falls of 128, so they share.
        let scoring = match rules.cowries() {
            Cowries::Six => 0,
            Cowries::SixAlternative => PER_SCORING,
            _ => 2 * PER_SCORING,
        };
        Self { position, thrower, threats, scoring, stacks }
    }

    pub fn stacks(&self, colour: Colour) -> &[Stack] {
        &self.stacks[colour as usize]
    }

    /// The inputs of one stack: its place, and how far it is from the stacks that matter to it.
    #[inline(always)]
    pub fn of_stack(&self, colour: Colour, index: usize, mut add: impl FnMut(usize, f32)) {
        let stacks = self.stacks(colour);
        let stack = stacks[index];
        let step = stack.place.step();
        let places = if self.position.owes_capture(colour) { PLACE_WHILE_CIRCLING } else { PLACE };
        add(self.scoring + places + usize::from(step), 1.0);
        add(HEIGHT + usize::from(stack.height) - 1, 1.0);
        add(RANK + index, 1.0);
        let gap = |other: &Stack| usize::from(step.abs_diff(other.place.step())).min(GAPS) - 1;
        if let Some(behind) = stacks[..index].last() {
            add(LEADS_BY + gap(behind), 1.0);
        }
        if let Some(ahead) = stacks.get(index + 1) {
            add(TRAILS_BY + gap(ahead), 1.0);
        }

        for opponent in self.position.rules().opponents(colour) {
            for &other in self.stacks(opponent) {
                if let Some(input) = self.chase((opponent, other), (colour, stack)) {
                    add(input + if other.waits { WAITING_HUNTER } else { HUNTER }, 1.0);
                }
                if let Some(input) = self.chase((colour, stack), (opponent, other)) {
                    let stake = (f32::from(other.place.step()) + COST_OF_ENTRY) / 64.0;
                    let prey = if stack.waits { PREY_WHILE_WAITING } else { PREY };
                    add(input + prey, stake * f32::from(other.height));
                }
            }
        }
    }

    /// If one stack can still reach another, the input for how far it has to go, for whether the
    /// prey is safe, and for who throws first.
    #[inline(always)]
    fn chase(&self, hunter: (Colour, Stack), prey: (Colour, Stack)) -> Option<usize> {
        let ((hunters, hunter), (preys, prey)) = (hunter, prey);
        let (from, target) = (hunter.place.step(), prey.place.step());
        if !(OWN_TIP..=OWN_TIP + RING).contains(&target) {
            return None;
        }
        // This is the prey's square as a step of the hunter's, the first time that it passes.
        let arms_apart = seat_after(hunters, preys) as u8;
        let target = (target - OWN_TIP + arms_apart * (RING / 4)) % RING + OWN_TIP;
        let distance = match target.checked_sub(from) {
            Some(distance) => distance,
            None if target == OWN_TIP || self.position.owes_capture(hunters) => {
                (target + RING).checked_sub(from)?
            }
            None => return None,
        };
        let overlooked =
            self.threats == Threats::Overlooked && !prey.safe && distance <= CLOSE_BEHIND;
        if distance == 0 || overlooked {
            return None;
        }
        let first = seat_after(self.thrower, hunters) < seat_after(self.thrower, preys);
        let kind = usize::from(prey.safe) + 2 * usize::from(first && !hunter.waits);
        Some(self.scoring + kind * DISTANCES + distance_input(distance))
    }

    /// The inputs that all of a colour's stacks share.
    #[inline(always)]
    pub fn of_colour(&self, colour: Colour, mut add: impl FnMut(usize, f32)) {
        let rules = self.position.rules();
        add(SEAT + seat_after(self.thrower, colour), 1.0);
        for &other in rules.colours() {
            let base = match other {
                _ if other == colour => OWN,
                _ if Some(other) == rules.partner(colour) => PARTNER,
                _ => OPPONENTS,
            };
            self.progress(other, |input, value| add(base + input, value));
        }
        self.rules(|input| add(RULES + input, 1.0));
    }

    /// The inputs that belong to no stack.
    #[inline(always)]
    pub fn of_game(&self, mut add: impl FnMut(usize, f32)) {
        for &colour in self.position.rules().colours() {
            let base = RULE_INPUTS + seat_after(self.thrower, colour) * PROGRESS_INPUTS;
            self.progress(colour, |input, value| add(base + input, value));
        }
        self.rules(|input| add(input, 1.0));
    }

    /// How many of a colour's pieces wait and how many are out, and how far they have to go.
    #[inline(always)]
    fn progress(&self, colour: Colour, mut add: impl FnMut(usize, f32)) {
        let (mut left, mut waiting, mut to_go) = (0, 0, 0);
        for &piece in self.position.pieces(colour) {
            left += usize::from(piece != Place::HOME);
            waiting += usize::from(piece == Place::WAITING);
            to_go += u32::from(Place::HOME.step() - piece.step());
        }
        add(5 * left + waiting, 1.0);
        add(TO_GO, to_go as f32 / 100.0 - 1.5);
        if self.position.has_free_entry(colour) {
            add(FREE_ENTRY, 1.0);
        }
        if self.position.owes_capture(colour) {
            add(OWES_CAPTURE, 1.0);
        }
    }

    #[inline(always)]
    fn rules(&self, mut add: impl FnMut(usize)) {
        let rules = self.position.rules();
        let flags: [bool; RULE_INPUTS] = [
            rules.cowries().count() == 7,
            rules.cowries() == Cowries::SixAlternative,
            rules.cowries() == Cowries::SevenAlternative,
            rules.entry() == Entry::Any,
            rules.partner(self.thrower).is_none(),
            rules.colours().len() == 2,
            !rules.may_decline(),
            rules.safe_pairs(),
            rules.partner_throws(),
            rules.void_third_grace(),
            self.position.graces() == 1,
            self.position.graces() == 2,
        ];
        (0..RULE_INPUTS).filter(|&input| flags[input]).for_each(&mut add);
    }
}
