use std::{fmt, iter::Sum, time::Duration};

#[derive(Default)]
pub struct Tally {
    pub times: Vec<Duration>,
    /// Moves that were refused as `busy`.
    pub refused: usize,
    /// Moves that were still waiting behind their table's earlier moves when the time was up.
    pub unsent: usize,
}

impl Tally {
    pub fn percentile(&self, percent: usize) -> Duration {
        let mut times = self.times.clone();
        times.sort_unstable();
        let rank = (times.len() * percent).div_ceil(100).saturating_sub(1);
        times.get(rank).copied().unwrap_or(Duration::MAX)
    }

    /// Whether every move was made, and 99 in 100 within this time.
    pub fn meets(&self, target: Duration) -> bool {
        self.refused + self.unsent == 0 && self.percentile(99) <= target
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |mut all, part| {
            all.times.extend(part.times);
            Self { refused: all.refused + part.refused, unsent: all.unsent + part.unsent, ..all }
        })
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} done", self.times.len())?;
        if !self.times.is_empty() {
            let [median, p99, most] = [50, 99, 100].map(|percent| self.percentile(percent));
            write!(f, "; median {median:.1?}, p99 {p99:.1?}, longest {most:.1?}")?;
        }
        if self.refused + self.unsent > 0 {
            write!(f, "; {} refused as busy, {} never sent", self.refused, self.unsent)?;
        }
        Ok(())
    }
}

#[test]
fn a_target_is_missed_by_two_slow_moves_in_a_hundred_or_by_one_not_made() {
    let [quick, slow] = [1, 99].map(Duration::from_millis);
    let with = |slow_ones| Tally {
        times: [vec![slow; slow_ones], vec![quick; 100 - slow_ones]].concat(),
        ..Tally::default()
    };
    assert!(with(1).meets(quick) && !with(2).meets(quick) && !Tally::default().meets(slow));
    assert!(
        !Tally { refused: 1, ..with(0) }.meets(slow) && !Tally { unsent: 1, ..with(0) }.meets(slow)
    );
}
