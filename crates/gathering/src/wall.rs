//! The games that are being played: all of them for the wall, and a member's own to be called to.

use std::collections::BTreeMap;

use serde::Serialize;
use thinnai_games::Seat;
use thinnai_table::{Occupant, Outline, Player, Summary, TableId};
use ts_rs::TS;

use crate::{Gathering, MemberId, Tables, contest::Verdict};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "WallBoard")]
pub struct Board {
    pub table: TableId,
    /// The board's number in the round, from 1. It is null outside a contest.
    pub board: Option<usize>,
    pub members: BTreeMap<Seat, MemberId>,
    pub view: Outline,
}

/// The table at which a member is wanted.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Summons {
    pub table: TableId,
    /// Its place in the contest, unless it is a friendly game.
    pub leg: Option<Leg>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Leg {
    pub round: usize,
    /// The game's number in its pairing, from 1. One beyond `games` is a knock-out's decider.
    pub game: usize,
    pub games: usize,
    /// The member's side's tally from the pairing's earlier games, and the other side's.
    pub totals: Option<[u32; 2]>,
}

/// How a member's pairing ended.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Decided {
    /// The table of its last game.
    pub table: TableId,
    /// The member's side counts as the first.
    pub verdict: Verdict,
    /// That side's tally and the other's, if the pairing was two games and went by them.
    pub totals: Option<[u32; 2]>,
    /// Whether a side resigned, forfeited or was absent.
    pub conceded: bool,
    /// Whether an organiser's word has replaced what the games say.
    pub ruled: bool,
}

impl Gathering {
    /// The latest two tables of each board of the round, the later first. It may be yet to be made.
    pub(crate) fn round_tables(&self) -> impl Iterator<Item = (usize, TableId)> {
        let contest = self.running().into_iter();
        contest.flat_map(move |contest| {
            let round = contest.rounds.len().saturating_sub(1);
            contest.pairings().flat_map(move |(board, pairing)| {
                let games = (0..pairing.games_begun(&contest.plan)).rev().take(2);
                games.map(move |game| (board, self.game_id(contest, [round, board, game])))
            })
        })
    }

    /// The tables on the wall, each with its number: the round's, and then members' other games.
    pub fn on_the_wall<'a>(&self, tables: &'a Tables) -> Vec<(&'a TableId, Option<usize>)> {
        let made = |(board, id)| Some((tables.get_key_value(&id)?.0, Some(board + 1)));
        let mut shown: Vec<_> = self.round_tables().filter_map(made).collect();
        shown.dedup_by_key(|(_, board)| *board);
        let is_shown = |table: &Summary| !table.is_refereed() && self.may_show(table);
        let mut others: Vec<_> =
            tables.iter().filter(|(_, it)| is_shown(it)).map(|it| it.0).collect();
        others.sort_by_key(|id| id.as_str());
        shown.extend(others.into_iter().map(|id| (id, None)));
        shown
    }

    /// Whether anyone who is admitted may watch a table. A game outside a contest is its players'
    /// own affair once one of them has left.
    pub fn may_show(&self, table: &Summary) -> bool {
        let between_members = || table.players().all(|(_, it)| self.number_of(it).is_some());
        let is_public = table.is_refereed() || (!table.has_open_seat() && between_members());
        is_public && table.gathering() == Some(&self.id)
    }

    fn number_of(&self, player: &Player) -> Option<MemberId> {
        self.current().find(|(_, member)| member.person.player == *player).map(|(number, _)| number)
    }

    pub fn board(&self, id: &TableId, board: Option<usize>, table: &Summary) -> Board {
        let members = table.players().filter_map(|(seat, it)| Some((seat, self.number_of(it)?)));
        let mut view = table.outline(&Player::at_the_door());
        // A finished game keeps the names that it was played under, which may have been changed since.
        for (seat, player) in table.players() {
            let member = self.members.iter().rfind(|member| member.person.player == *player);
            if let (Some(Occupant::Person { name, .. }), Some(member)) =
                (view.seats.get_mut(&seat), member)
            {
                *name = member.name();
            }
        }
        Board { table: id.clone(), board, members: members.collect(), view }
    }

    /// Nobody is called to a table before it has a seat for them.
    pub fn summons(&self, member: MemberId, tables: &Tables) -> Option<Summons> {
        let own = self.members.get(member)?;
        let table = self.contest_table(member).or_else(|| own.matched.clone())?;
        let summary = tables.get(&table).filter(|it| it.result().is_none())?;
        let is_seated = summary.players().any(|(_, player)| *player == own.person.player);
        is_seated.then_some(Summons { table, leg: self.leg(member) })
    }

    /// The latest of a member's pairings that has been played and decided.
    pub fn decided(&self, member: MemberId) -> Option<Decided> {
        let contest = self.contest()?;
        let (entrant, plan) = (contest.entrant_of(member)?, &contest.plan);
        contest.rounds.iter().enumerate().rev().find_map(|(round, played)| {
            let mut boards = played.pairings.iter().enumerate();
            let (board, pairing, side) =
                boards.find_map(|(at, it)| Some((at, it, it.side_of(entrant)?)))?;
            let game = pairing.games_begun(plan).checked_sub(1)?;
            let verdict = match pairing.verdict(plan)? {
                Verdict::First => Verdict::for_side(side),
                Verdict::Second => Verdict::for_side(1 - side),
                shared => shared,
            };
            let (conceded, ruled) = (pairing.is_conceded(), pairing.is_ruled(plan));
            let is_by_totals = plan.two_games && pairing.games.len() == 2 && !conceded && !ruled;
            let totals = pairing.totals(plan).filter(|_| is_by_totals);
            Some(Decided {
                table: self.game_id(contest, [round, board, game]),
                verdict,
                totals: totals.map(|totals| [totals[side], totals[1 - side]]),
                conceded,
                ruled,
            })
        })
    }

    fn leg(&self, member: MemberId) -> Option<Leg> {
        let (contest, _, pairing, side) = self.pairing_of(member)?;
        Some(Leg {
            round: contest.rounds.len(),
            game: pairing.games.len() + 1,
            games: contest.plan.games(),
            totals: pairing.totals(&contest.plan).map(|totals| [totals[side], totals[1 - side]]),
        })
    }
}
