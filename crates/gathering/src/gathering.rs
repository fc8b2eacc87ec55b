use std::sync::Arc;

use thinnai_games::Position;
use thinnai_table::{BrokenLog, GatheringId, Player, Secret, Sender, TableId, Version};

use crate::{
    Entry, MemberId,
    contest::Contest,
    entry::Event,
    member::{Member, Offer, Status},
};

/// The state that a log adds up to. Times are in milliseconds since 1970.
#[derive(Clone, Debug)]
pub struct Gathering {
    pub(crate) id: GatheringId,
    pub(crate) version: Version,
    pub(crate) last_entry_at: u64,
    pub(crate) title: String,
    pub(crate) usual: Position,
    pub(crate) secret: Secret,
    /// How many times the link has been changed.
    pub(crate) edition: u32,
    pub(crate) is_open: bool,
    pub(crate) is_deleted: bool,
    /// Everyone who has ever joined, by number.
    pub(crate) members: Vec<Member>,
    pub(crate) seeker: Option<MemberId>,
    /// The matches whose tables have yet to be made.
    pub(crate) unseated: Vec<Match>,
    /// The places that have moved, and whose friendly games have yet to.
    pub(crate) moves: Vec<Move>,
    /// How many rationed entries there have been since the link was last changed.
    pub(crate) link_uses: u32,
    /// All but the last are finished. They are shared, so that a copy of the state costs little.
    pub(crate) contests: Vec<Arc<Contest>>,
    /// The fingerprint of the command that made each version from the second, or 0 if none did.
    senders: Vec<u64>,
}

/// A place that has moved to another device.
#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub version: Version,
    pub from: Player,
    pub to: Player,
}

/// Two members who have been found a game.
#[derive(Clone, Debug)]
pub(crate) struct Match {
    pub version: Version,
    pub table: TableId,
    pub members: [MemberId; 2],
    pub usual: Position,
    pub slow: bool,
}

impl Gathering {
    /// The gathering after one more entry, which is its first if there is no gathering yet.
    pub fn after(id: &GatheringId, before: Option<Self>, entry: Entry) -> Result<Self, BrokenLog> {
        let Some(mut gathering) = before else {
            return Self::created(id, entry).ok_or(BrokenLog { version: 1 });
        };
        gathering.version += 1;
        gathering.last_entry_at = entry.at;
        gathering.senders.push(entry.by.as_ref().map_or(0, Sender::fingerprint));
        let broken = BrokenLog { version: gathering.version };
        let rationed = entry.event.rationed();
        gathering.apply(entry.event, entry.by.map(|sender| sender.player)).ok_or(broken)?;
        rationed.inspect(|&member| gathering.note_use(member));
        Ok(gathering)
    }

    fn created(id: &GatheringId, Entry { at, by, event }: Entry) -> Option<Self> {
        let Event::Created { title, usual, secret, name, emblem } = event else { return None };
        let founder = Member { organiser: true, ..Member::new(by?.player, name, emblem) };
        Some(Self {
            id: id.clone(),
            version: 1,
            last_entry_at: at,
            title,
            usual,
            secret,
            edition: 0,
            is_open: true,
            is_deleted: false,
            members: vec![founder],
            seeker: None,
            unseated: Vec::new(),
            moves: Vec::new(),
            link_uses: 0,
            contests: Vec::new(),
            senders: Vec::new(),
        })
    }

    fn apply(&mut self, event: Event, by: Option<Player>) -> Option<()> {
        let (version, at) = (self.version, self.last_entry_at);
        match event {
            Event::Created { .. } => return None,
            Event::Changed { title, usual } => (self.title, self.usual) = (title, usual),
            Event::Joined { member, name, emblem } => {
                self.admit_member(member, Member::new(by?, name, emblem))?;
            }
            Event::Left { member } => self.part_with(member, Status::Left)?,
            Event::Removed { member } => {
                self.part_with(member, Status::Removed)?;
                self.members[member].is_name_withheld = true;
            }
            Event::Readmitted { member } => self.members.get_mut(member)?.status = Status::Left,
            Event::Renamed { member, name } => {
                let member = self.members.get_mut(member)?;
                (member.person.name, member.is_name_withheld) = (name, false);
            }
            Event::Appointed { member, organiser } => {
                self.members.get_mut(member)?.organiser = organiser;
            }
            Event::Door { open } => self.is_open = open,
            Event::LinkChanged => {
                (self.edition, self.link_uses) = (self.edition + 1, 0);
                self.members.iter_mut().for_each(|member| member.offer = None);
            }
            Event::PlaceOffered { member, offered, organiser } => {
                let by = organiser.filter(|&by| offered && by < self.members.len());
                self.members.get_mut(member)?.offer = by.map(|by| Offer { version, by });
            }
            Event::PlaceTaken { member, formerly, with_games } => {
                let (from, to) = (self.members.get(member)?.person.player.clone(), by?);
                self.move_place(member, formerly, to.clone())?;
                self.moves.extend((with_games && from != to).then_some(Move { version, from, to }));
            }
            Event::Followed { taken } => self.moves.retain(|each| each.version != taken),
            Event::Merged { member, into } => self.merge(member, into)?,
            Event::Forgotten { member } => self.forget(member)?,
            Event::Unnamed { member, player } => self.unname(member, Some(&player))?,
            Event::Deleted => self.is_deleted = true,

            Event::Sought { member, seeking } => self.seeker = seeking.then_some(member),
            Event::Matched { members, slow } => self.match_up(members, slow)?,
            Event::Seated { matched } => self.unseated.retain(|each| each.version != matched),

            Event::Planned { plan, members, estimate_seconds, counts_unplayed } => {
                let mut contest = Contest::new(version, plan, estimate_seconds)?;
                contest.counts_unplayed = counts_unplayed;
                self.contests.push(Arc::new(contest));
                self.enter(&members)?;
            }
            Event::Entered { members } => self.enter(&members)?,
            Event::Withdrawn { member } => self.contest_mut()?.withdraw(member),
            Event::Partnered { members } => self.contest_mut()?.partner(members),
            Event::Paired { boards } => {
                // Nobody is called back to a game that they began before the round.
                self.seeker = None;
                self.members.iter_mut().for_each(|member| member.matched = None);
                self.contest_mut()?.begin_round(boards, at)?;
            }
            Event::Scored { scores } => self.contest_mut()?.score(scores, at)?,
            Event::Ruled { round, board, verdict } => {
                self.contest_mut()?.rule(round, board, verdict, at)?;
                // Someone who lost on time has been sat out, and must now play on.
                let winners = self.running().map(|contest| contest.goes_on(board, verdict));
                let mut winners = winners.unwrap_or_default();
                winners.retain(|&member| self.find(member).is_ok());
                self.enter(&winners)?;
            }
            Event::Paused { paused } => self.contest_mut()?.pause(paused, by.is_none(), at),
            Event::RoundEnded => self.contest_mut()?.end_round()?,
            Event::Finished => self.contest_mut()?.finished_at = Some(at),
            Event::Discarded { contest } => self.contests.retain(|each| each.number != contest),
        }
        Some(())
    }

    fn enter(&mut self, members: &[MemberId]) -> Option<()> {
        members.iter().all(|&member| member < self.members.len()).then_some(())?;
        let contest = self.contest_mut()?;
        members.iter().for_each(|&member| contest.enter(member));
        Some(())
    }

    pub fn id(&self) -> &GatheringId {
        &self.id
    }

    pub fn version(&self) -> Version {
        self.version
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// The contest that is going on, or else the latest.
    pub(crate) fn contest(&self) -> Option<&Contest> {
        self.contests.last().map(Arc::as_ref)
    }

    pub(crate) fn contest_mut(&mut self) -> Option<&mut Contest> {
        self.contests.last_mut().map(Arc::make_mut)
    }

    /// The contest that is going on.
    pub(crate) fn running(&self) -> Option<&Contest> {
        self.contest().filter(|contest| contest.finished_at.is_none() && !self.is_deleted)
    }

    /// The version that a command made, if it has been accepted.
    pub(crate) fn made_by(&self, sender: &Sender) -> Option<Version> {
        let sought = sender.fingerprint();
        self.senders.iter().rposition(|&each| each == sought).map(|place| place as Version + 2)
    }
}
