//! What goes with a player to every device: their name, their emblem and their ways of playing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thinnai_games::GameKind;
use thinnai_table::{Emblem, LONGEST_NAME, Refusal, read_name};
use ts_rs::TS;

const MOST_WAYS: usize = 100;
/// This is in bytes, and over twice the length of a rule set with every option.
const LONGEST_RULES: usize = 400;

/// Databases hold this, so it is only ever added to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub name: Option<String>,
    pub emblem: Option<Emblem>,
    /// By game. A game with no ways is left out.
    pub ways: BTreeMap<String, Ways>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Ways {
    /// The latest first. A rule set has one name.
    pub kept: Vec<KeptWay>,
    /// The rule set that Play starts, unless that is the standard one.
    pub usual: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct KeptWay {
    pub name: String,
    pub rules: String,
}

fn edit<T: Clone + PartialEq>(own: &mut T, was: &T, now: &T) {
    if was != now {
        own.clone_from(now);
    }
}

impl Profile {
    /// Makes the edits that turned `was` into `now`, and keeps whatever other devices have changed
    /// meanwhile.
    pub fn edited(&self, was: &Self, now: &Self) -> Result<Self, Refusal> {
        for (game, ways) in &now.ways {
            ways.check(game, self.kept(game))?;
        }
        let mut edited = self.with_edits(was, now);
        edited.name = read_name(edited.name.as_deref())?;
        edited.within_limits(&[self])
    }

    /// This profile, with whatever it lacks of another's.
    pub fn joined_by(&self, other: &Self) -> Result<Self, Refusal> {
        other.with_edits(&Self::default(), self).within_limits(&[self, other])
    }

    /// A stored profile may be over the limit, and is then only kept from growing.
    fn within_limits(self, before: &[&Self]) -> Result<Self, Refusal> {
        let fits = |game: &String| {
            let most = before.iter().map(|profile| profile.kept(game)).fold(MOST_WAYS, usize::max);
            self.kept(game) <= most
        };
        let fits = self.ways.keys().all(fits);
        fits.then_some(self).ok_or(Refusal::TooManyWays { most: MOST_WAYS })
    }

    fn kept(&self, game: &str) -> usize {
        self.ways.get(game).map_or(0, |ways| ways.kept.len())
    }

    fn with_edits(&self, was: &Self, now: &Self) -> Self {
        let (mut own, none) = (self.clone(), Ways::default());
        edit(&mut own.name, &was.name, &now.name);
        edit(&mut own.emblem, &was.emblem, &now.emblem);
        for game in GameKind::ALL.map(key_of) {
            let [was, now] = [was, now].map(|it| it.ways.get(&game).unwrap_or(&none));
            own.ways.entry(game).or_default().edit(was, now);
        }
        own.ways.retain(|_, ways| *ways != none);
        own
    }
}

fn key_of(game: GameKind) -> String {
    game.name().to_lowercase()
}

impl Ways {
    fn check(&self, game: &str, stored: usize) -> Result<(), Refusal> {
        let mut rules = self.kept.iter().map(|way| &way.rules).chain(&self.usual);
        if !GameKind::ALL.map(key_of).iter().any(|key| key == game) {
            let detail = format!("`ways` is by game: {}", GameKind::listed(str::to_lowercase));
            Err(Refusal::Malformed { detail })
        } else if self.kept.len() > MOST_WAYS + stored {
            Err(Refusal::TooManyWays { most: MOST_WAYS })
        } else if self.kept.iter().any(|way| way.name.chars().count() > LONGEST_NAME) {
            Err(Refusal::BadName { longest: LONGEST_NAME })
        } else if rules.any(|rules| rules.len() > LONGEST_RULES || rules.contains(char::is_control))
        {
            let detail = format!("a rule set has at most {LONGEST_RULES} bytes, on one line");
            Err(Refusal::BadRules { detail })
        } else {
            Ok(())
        }
    }

    fn edit(&mut self, was: &Self, now: &Self) {
        edit(&mut self.usual, &was.usual, &now.usual);
        let mut kept: Vec<_> =
            now.kept.iter().filter(|it| !was.kept.contains(it)).cloned().collect();
        let has = |ways: &[KeptWay], way: &KeptWay| ways.iter().any(|it| it.rules == way.rules);
        let is_dropped = |way: &KeptWay| has(&was.kept, way) && !has(&now.kept, way);
        self.kept.retain(|way| !has(&kept, way) && !is_dropped(way));
        kept.append(&mut self.kept);
        self.kept = kept;
    }
}
