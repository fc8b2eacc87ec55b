//! What people are told about a gathering. It holds no player's id.

use std::collections::BTreeMap;

use serde::Serialize;
use thinnai_games::GameKind;
use thinnai_table::{Emblem, Identity, Presence, Refusal, Version};
use ts_rs::TS;

use crate::{
    Gathering, MemberId, RoundView,
    contest::{Contest, ContestView},
    keys::{Pass, Ticket},
    member::{Member, Status},
};

/// The earlier contests that are listed. Discarding one brings an older one into the list.
const MOST_EARLIER: usize = 20;

/// This is the same for everyone who is admitted.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GatheringView {
    pub version: Version,
    pub title: String,
    /// The usual game and rules.
    pub game: GameKind,
    pub rules: String,
    pub ticket: Option<Ticket>,
    /// Whether the door is open.
    pub open: bool,
    /// The members, and anyone who has left but is in the contest's standings.
    pub members: Vec<MemberView>,
    /// Who is waiting to be found a game.
    pub seeker: Option<MemberId>,
    /// The contest that is going on, or else the latest.
    pub contest: Option<ContestView>,
    /// Those before it, the latest first.
    pub earlier: Vec<EarlierContest>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct MemberView {
    pub member: MemberId,
    /// It is null for someone who has asked to be forgotten, or was removed and not renamed since.
    pub name: Option<String>,
    pub emblem: Option<Emblem>,
    pub organiser: bool,
    /// Whether they have the gathering, or one of its tables, open.
    pub here: bool,
    pub left: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct EarlierContest {
    pub contest: Version,
    pub game: GameKind,
    #[ts(type = "number")]
    pub finished_at: u64,
    /// The names of those who came first.
    pub winners: Vec<Option<String>>,
}

/// What only one player is told.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Own {
    /// Their number, if they are a member.
    pub member: Option<MemberId>,
    /// The member whose place their key gives.
    pub place: Option<MemberId>,
    /// For an organiser, the places that are on offer to other devices.
    pub offered: Vec<MemberId>,
    /// For an organiser, those who have been removed, with their names.
    pub removed: BTreeMap<MemberId, Option<String>>,
}

impl Gathering {
    pub fn view(&self, presence: &Presence) -> GatheringView {
        let has_played = |number| self.contest().is_some_and(|it| it.entrant_of(number).is_some());
        let member = |(number, member): (_, &Member)| {
            let Member { person, status, organiser, .. } = member;
            let left = *status != Status::In;
            (!left || has_played(number)).then(|| MemberView {
                member: number,
                name: member.name(),
                emblem: person.emblem,
                organiser: *organiser,
                here: !left && presence.is_connected(&person.player),
                left,
            })
        };
        let earlier = self.contests.iter().rev().skip(1).take(MOST_EARLIER);
        GatheringView {
            version: self.version,
            title: self.title.clone(),
            game: self.usual.kind(),
            rules: self.usual.rules(),
            ticket: self.ticket(),
            open: self.is_open,
            members: self.members.iter().enumerate().filter_map(member).collect(),
            seeker: self.seeker,
            contest: self.contest().map(Contest::view),
            earlier: earlier.map(|contest| self.earlier(contest)).collect(),
        }
    }

    fn earlier(&self, contest: &Contest) -> EarlierContest {
        let first = contest.standings().into_iter().filter(|standing| standing.place == 1);
        let winners = first.flat_map(|standing| standing.members);
        EarlierContest {
            contest: contest.number,
            game: contest.plan.game,
            finished_at: contest.finished_at.unwrap_or_default(),
            winners: winners.map(|member| self.members[member].name()).collect(),
        }
    }

    pub fn own(&self, identity: &Identity, key: Option<&str>) -> Result<Own, Refusal> {
        let member = self.admit(identity, key)?;
        let place_of = |pass| if let Pass::Place(member) = pass { Some(member) } else { None };
        let (offered, removed) = Default::default();
        let mut own = Own { member, place: self.pass(key).and_then(place_of), offered, removed };
        if self.is_organiser(identity) {
            own.offered.extend(self.current().filter(|it| it.1.offer.is_some()).map(|it| it.0));
            let removed =
                self.members.iter().enumerate().filter(|it| it.1.status == Status::Removed);
            own.removed.extend(removed.map(|(number, it)| (number, it.person.name.clone())));
        }
        Ok(own)
    }

    /// A round of the latest contest, counted from 1.
    pub fn round(&self, round: usize) -> Result<RoundView, Refusal> {
        self.contest().and_then(|it| it.round_view(round)).ok_or(Refusal::ContestMovedOn)
    }
}
