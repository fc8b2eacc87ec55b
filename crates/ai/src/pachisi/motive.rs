//! Why a computer declines. The network gives no reasons, so a motive is a fact about the move that
//! it liked best: the first of those in [`Motive`] that holds.

use thinnai_games::{
    Game, Motive,
    pachisi::{Action, Colour, Place, Position, Throw},
};

use super::{
    features::Threats,
    network::TRAINED,
    policy::{best_of, candidates},
    risk::attackers,
};

/// An ambush reaches this far in front, which is the highest of the common throws.
const SPRING: i16 = 4;
/// An ambush waits for pieces up to this far behind, which is about one arm of the cloth.
const PATIENCE: i16 = 17;

/// The motive for declining the waiting throw, if it allows any move.
pub fn motive(position: &Position) -> Option<Motive> {
    let colour = position.moves_for()?;
    let all = candidates(&TRAINED, position, Threats::Seen).into_iter();
    let best = best_of(all.filter(|each| each.action != Action::Pass), position.mover()?)?;
    let Action::Move { from, to } = best.action else { return None };

    let throw_home = |place: Place| {
        let throw = position.rules().cowries().scoring(steps_left(place));
        throw.filter(|_| !position.owes_capture(colour))
    };
    let chance_home = |place| throw_home(place).map_or(0, Throw::weight);
    let score = steps_left(from);
    let is_likelier_home = to != Place::HOME && chance_home(from) > chance_home(to);
    let kept_off = attackers(position, colour, from);
    let feared = attackers(&best.after, colour, to).into_iter().find(|it| !kept_off.contains(it));
    let partner = position.rules().partner(colour);

    Some(if is_likelier_home && from.is_castle() {
        Motive::CastleForScore { score }
    } else if let Some(colour) = feared {
        Motive::OutOfReach { colour }
    } else if is_likelier_home {
        Motive::ExactScore { score }
    } else if let Some(colour) = quarry(position, colour, from) {
        Motive::Ambush { colour }
    } else if from.is_castle() && !to.is_castle() && to != Place::HOME {
        Motive::OnCastle
    } else if let Some(colour) = partner.filter(|&it| to_go(position, it) > to_go(position, colour))
    {
        Motive::PartnerBehind { colour }
    } else {
        Motive::NoGain
    })
}

fn steps_left(place: Place) -> u8 {
    Place::HOME.step() - place.step()
}

fn to_go(position: &Position, colour: Colour) -> u32 {
    position.pieces(colour).iter().map(|&place| u32::from(steps_left(place))).sum()
}

/// The opponent with the nearest piece that is just past a place, or is coming up to it.
fn quarry(position: &Position, colour: Colour, place: Place) -> Option<Colour> {
    let square = place.ring_square(colour)?;
    let is_short_by = |opponent: Colour, steps: i16| {
        position.pieces(opponent).iter().filter(|&&it| it != Place::WAITING).any(|piece| {
            let step = u8::try_from(i16::from(piece.step()) + steps).ok();
            step.and_then(Place::new).and_then(|it| it.ring_square(opponent)) == Some(square)
        })
    };
    (-SPRING..=PATIENCE).find_map(|steps| {
        position.rules().opponents(colour).find(|&opponent| is_short_by(opponent, steps))
    })
}
