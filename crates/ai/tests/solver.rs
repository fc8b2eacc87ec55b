use std::{cell::Cell, collections::HashMap};

use proptest::{prelude::*, test_runner::RngSeed};
use thinnai_ai::{
    Bot, Limits, Playable,
    pallanguzhi::{analysis::analyse, book},
};
use thinnai_games::{
    Game,
    pallanguzhi::{Action, Cup, Player, Position, Preset, Step},
};

const LIMITS: Limits = Limits { memory: 64_000_000, stop: &|| false };

/// A board, its mover and its count of quiet turns, with what the mover gains from there.
type Seen = HashMap<([u8; 14], Option<Player>, u8), i32>;

fn lead(position: &Position, player: Player) -> i32 {
    i32::from(position.store(player)) - i32::from(position.store(player.opponent()))
}

/// Unpruned minimax through the public rules: the mover's margin after an action.
fn minimax(position: &Position, action: Action, seen: &mut Seen) -> i32 {
    let mover = position.mover().unwrap();
    let signed =
        |player: Player, shells: u8| i32::from(shells) * if player == mover { 1 } else { -1 };
    let (mut after, mut margin, mut over) = (*position, lead(position, mover), false);
    let watch = |step| match step {
        Step::Captured { shells, by, .. } => margin += signed(by, shells),
        Step::Swept { cup, shells } => margin += signed(cup.owner(), shells),
        Step::RoundEnded { .. } => over = true,
        _ => {}
    };
    after.play(action, watch).unwrap();
    if over {
        return margin;
    }
    let mut cups = Cup::all().map(|cup| after.shells(cup));
    let key = (std::array::from_fn(|_| cups.next().unwrap()), after.mover(), after.quiet());
    if !seen.contains_key(&key) {
        let best =
            after.legal().into_iter().map(|reply| minimax(&after, reply, seen)).max().unwrap();
        seen.insert(key, best + margin);
    }
    margin - seen[&key]
}

/// A few shells under any rule set, perhaps with closed cups or near the no-progress limit.
fn small_position() -> impl Strategy<Value = Position> {
    let shells = prop::collection::vec(0..14usize, 2..6);
    let quiet = prop_oneof![Just(0u8), 0..100u8, 88..100u8];
    let parts = (prop::sample::select(book::rule_sets()), shells, quiet, 0..5usize, any::<bool>());
    parts.prop_filter_map("the round is over", |(rules, shells, quiet, closed, south)| {
        let rounds = matches!(rules.preset(), Preset::Traditional { .. });
        let open = if rounds { 14 - closed } else { 14 };
        let cup = |cup| {
            if cup < open {
                shells.iter().filter(|&&at| at % open == cup).count().to_string()
            } else {
                "x".to_owned()
            }
        };
        let cups: Vec<_> = (0..14).map(cup).collect();
        let (store, mover) =
            (usize::from(rules.total_shells()) - shells.len() - 30, if south { 'S' } else { 'N' });
        let round = if rounds { "round=2" } else { "" };
        let text = format!(
            "{}/{} {store},30 {mover} {round} quiet={quiet}",
            cups[..7].join(","),
            cups[7..].join(",")
        );
        Position::parse(rules, &text).ok()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_solver_and_master_agree_with_minimax(position in small_position(), seed: u64, memory in prop_oneof![Just(2000), Just(1_000_000usize)]) {
        let (mut seen, limits) = (HashMap::new(), Limits { memory, ..LIMITS });
        let margins = analyse(&position, &limits).margins;
        for each in &margins {
            prop_assert_eq!((each.margin, each.exact), (minimax(&position, each.action, &mut seen), true), "cup {} of {} under {}", each.action, position, position.rules());
        }
        let chosen = minimax(&position, position.choice(Bot::Master, seed, &limits).unwrap(), &mut seen);
        prop_assert_eq!(Some(chosen), margins.iter().map(|each| each.margin).max());
    }
}

#[test]
fn a_stopped_search_claims_no_proof_and_asks_again_only_on_its_way_out() {
    let start = Position::start("standard capture=own-row".parse().unwrap());
    for patience in [0, 10, 2000] {
        let asked = Cell::new(0);
        let stop = || asked.replace(asked.get() + 1) >= patience;
        let analysis = analyse(&start, &Limits { stop: &stop, ..LIMITS });
        assert!(analysis.margins.iter().all(|each| !each.exact && each.margin % 2 == 0));
        assert!(asked.get() <= patience + 4 && analysis.positions_searched <= 128 * (patience + 2));
    }
}

/// The rule sets that take minutes are proved again by `cargo xtask solve`.
#[test]
fn the_book_covers_every_rule_set_and_the_solver_proves_its_quick_lines_again() {
    let mut proved = 0;
    for rules in book::rule_sets() {
        let start = Position::start(rules);
        let booked = book::opening(&start).unwrap();
        assert_eq!(booked.len(), 7);
        let text = rules.to_string();
        let slow =
            text.contains("own-row") || (text.contains("pasu=none") && !text.contains("opposite"));
        if !slow {
            assert_eq!(analyse(&start, &LIMITS).margins, booked, "{rules}");
            proved += 1;
        }
    }
    assert_eq!(proved, 18);
}

#[test]
fn the_published_table_is_the_book() {
    let rows = book::table_rows(include_str!("../data/openings.txt"));
    assert_eq!(rows.lines().count(), 24);
    assert!(include_str!("../../../docs/solved.md").contains(&rows));
}

#[test]
fn master_opens_from_the_book_without_searching() {
    let start = Position::start("traditional rounds=3".parse().unwrap());
    let limits = Limits { memory: 0, stop: &|| panic!("it searched") };
    assert_eq!(start.choice(Bot::Master, 1, &limits), Action::new(2));
}
