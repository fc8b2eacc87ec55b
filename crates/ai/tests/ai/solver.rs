use std::{cell::Cell, collections::HashMap};

use proptest::{prelude::*, test_runner::RngSeed};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_ai::{
    Bot, Limits, Playable,
    pallanguzhi::{
        analysis::{Analyser, analyse},
        book,
    },
};
use thinnai_core::checks::mixture;
use thinnai_games::{
    Game, RuleSet,
    pallanguzhi::{Action, Cup, Player, Position, Rules, Step},
};

const LIMITS: Limits = Limits::new(64_000_000, &|| false);

/// A position without its stores, with what the mover gains from there.
type Seen = HashMap<String, i32>;

fn lead(position: &Position, player: Player) -> i32 {
    i32::from(position.store(player)) - i32::from(position.store(player.opponent()))
}

/// Unpruned minimax through the public rules: the mover's margin after an action.
fn minimax(position: &Position, action: Action, seen: &mut Seen) -> i32 {
    let mover = position.mover().unwrap();
    let signed = |player: Player, shells: i32| if player == mover { shells } else { -shells };
    let (mut after, mut margin, mut over) = (*position, lead(position, mover), false);
    let watch = |step| match step {
        Step::Captured { shells, by: to, .. } | Step::Awarded { shells, to, .. } => {
            margin += signed(to, shells.into());
        }
        Step::Swept { cup, shells } => margin += signed(cup.owner(), shells.into()),
        Step::RoundEnded { .. } => over = true,
        _ => {}
    };
    after.play(action, watch).unwrap();
    if over {
        return margin;
    }
    let (text, next) = (after.to_string(), after.mover().unwrap());
    let mut words: Vec<_> = text.split(' ').collect();
    words.remove(1);
    let key = words.join(" ");
    if !seen.contains_key(&key) {
        let best =
            after.legal().into_iter().map(|reply| minimax(&after, reply, seen)).max().unwrap();
        seen.insert(key.clone(), best - lead(&after, next));
    }
    margin + signed(next, seen[&key])
}

/// A few shells under any rule set, perhaps with closed cups, claims, a second turn or near the
/// no-progress limit.
fn small_position() -> impl Strategy<Value = Position> {
    let rules = (0..4usize, any::<u64>()).prop_map(|(preset, seed)| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        mixture(Rules::PRESETS[preset.min(1)], || rng.next_u64())
    });
    let shells = prop::collection::vec(0..14usize, 2..6);
    let quiet = prop_oneof![Just(0u8), 0..100u8, 88..100u8];
    let claims = prop::sample::select(vec!["-", "S", "N", "SN"]);
    let kasis = [(1..9usize, claims.clone()), (1..9usize, claims)];
    let parts = (rules, shells, quiet, 0..5usize, kasis, any::<[bool; 2]>());
    parts.prop_filter_map("it is impossible", |(rules, shells, quiet, closed, kasis, flags)| {
        let rounds = rules.last_round() > 1;
        let open = if rounds { 14 - closed } else { 14 };
        let in_cup = |cup: Cup| match cup.index() {
            _ if rules.is_kasi(cup) => Some(kasis[cup.owner() as usize].0),
            cup => (cup < open).then(|| shells.iter().filter(|&&at| at % open == cup).count()),
        };
        let store =
            usize::from(rules.total_shells()) - Cup::all().filter_map(in_cup).sum::<usize>();
        let cups: Vec<_> =
            Cup::all().map(|cup| in_cup(cup).map_or("x".into(), |it| it.to_string())).collect();
        let (south, north, mover) =
            (cups[..7].join(","), cups[7..].join(","), if flags[0] { 'S' } else { 'N' });
        let mut text = format!("{south}/{north} {},20 {mover} quiet={quiet}", store - 20);
        if rounds {
            text += " round=2";
        }
        if flags[1] && rules.to_string().contains("move-again") {
            text += " again=yes";
        }
        if rules.has_kasis() {
            text += &format!(" claims={},{}", kasis[0].1, kasis[1].1);
        }
        Position::parse(rules, &text).ok()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_solver_and_master_agree_with_minimax(position in small_position(), seed: u64, memory in prop_oneof![Just(2000), Just(1_000_000usize)]) {
        let (mut seen, limits) = (HashMap::new(), Limits { memory, ..LIMITS });
        let margins = analyse(&position, &limits).margins;
        for each in &margins {
            prop_assert_eq!((each.margin, each.exact), (minimax(&position, each.action, &mut seen), true), "cup {} of {} under {}", each.action, position, position.rules());
        }
        // In the last round but one, master plays for the game's margin instead.
        if position.round() + 1 == position.rules().last_round() {
            return Ok(());
        }
        let chosen = minimax(&position, position.choice(Bot::Master, seed, &limits).unwrap(), &mut seen);
        prop_assert_eq!(Some(chosen), margins.iter().map(|each| each.margin).max());
    }
}

/// A search with little memory has no table of endgames, and so checks one that has.
#[test]
fn the_endgames_change_no_margin() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let mut shortened = 0;
    for preset in [0, 0, 0].into_iter().chain([1; 40]) {
        let mut position = Position::start(mixture(Rules::PRESETS[preset], || rng.next_u64()));
        let on_board =
            |position: &Position| Player::BOTH.map(|it| position.row_shells(it)).iter().sum::<u8>();
        while on_board(&position) > 16 && position.round() == 1 {
            position.play_unchecked(position.draw(rng.next_u64()).unwrap(), |_| {});
        }
        if position.mover().is_some() && position.round() == 1 {
            let [with, without] = [LIMITS.memory, 4_000_000]
                .map(|memory| analyse(&position, &Limits { memory, ..LIMITS }));
            assert_eq!(with.margins, without.margins, "{position} under {}", position.rules());
            shortened += u32::from(4 * with.positions_searched < 3 * without.positions_searched);
        }
    }
    assert!(shortened >= 5, "the table served only {shortened} searches");
}

#[test]
fn a_searchs_effort_does_not_depend_on_the_endgames_that_are_kept() {
    let start = Position::start("traditional shells=5 pasu=sower then=sow-on".parse().unwrap());
    let [cold, warm] = [(); 2].map(|()| analyse(&start, &LIMITS).positions_searched);
    assert_eq!(cold, warm);
}

#[test]
fn proofs_from_one_round_are_not_used_for_another_with_more_closed_cups() {
    let rules = "traditional".parse().unwrap();
    let mut analyser = Analyser::new(&LIMITS);
    for north in ["2,1,0,2,0,0,x", "2,1,0,2,0,x,x", "2,1,0,2,x,x,x"] {
        let position =
            Position::parse(rules, &format!("1,0,3,0,2,0,2/{north} 41,30 S round=2")).unwrap();
        assert_eq!(analyser.search(&position, u64::MAX), analyse(&position, &LIMITS).margins);
    }
}

/// The mover's margin in the whole game after an action, if `master` makes every later move.
fn played_out(mut position: Position, first: Action) -> i32 {
    let (mover, mut next) = (position.mover().unwrap(), Some(first));
    while let Some(action) = next {
        position.play(action, |_| {}).unwrap();
        next = position.choice(Bot::Master, 1, &LIMITS);
    }
    lead(&position, mover)
}

#[test]
fn master_gives_up_shells_in_a_round_to_do_better_in_the_last() {
    let rules = "traditional pasu=sower rounds=2 then=sow-on".parse().unwrap();
    let position = Position::parse(rules, "0,0,0,1,0,0,0/2,0,2,0,0,0,0 51,28 N quiet=2").unwrap();
    let margins = analyse(&position, &LIMITS).margins.into_iter();
    let in_round_and_game: Vec<_> =
        margins.map(|each| (each.margin, played_out(position, each.action))).collect();
    assert_eq!(in_round_and_game, [(-18, -36), (-20, 30)]);
    assert_eq!(position.choice(Bot::Master, 1, &LIMITS), Action::new(3));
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

/// The slow rule sets are proved again by `cargo xtask solve`.
#[test]
fn the_book_covers_every_named_way_and_the_solver_proves_its_quick_lines_again() {
    let mut proved = 0;
    for rules in book::rule_sets() {
        let start = Position::start(rules);
        let booked = book::opening(&start).unwrap();
        assert_eq!(booked.len(), start.legal().len());
        let text = rules.to_string();
        let slow = text.contains("own-row")
            || text.contains("shells=12")
            || (text.contains("pasu=none") && !text.contains("opposite"));
        if !slow {
            assert_eq!(analyse(&start, &LIMITS).margins, booked, "{rules}");
            proved += 1;
        }
    }
    assert_eq!(proved, 21);
}

#[test]
fn the_published_table_is_the_book() {
    let rows = book::table_rows(include_str!("../../data/openings.txt"));
    assert_eq!(rows.lines().count(), 28);
    assert!(include_str!("../../../../docs/solved.md").contains(&rows));
}

#[test]
fn master_opens_from_the_book_without_searching() {
    let start = Position::start("traditional rounds=3".parse().unwrap());
    let limits = Limits::new(0, &|| panic!("it searched"));
    assert_eq!(start.choice(Bot::Master, 1, &limits), Action::new(2));
}
