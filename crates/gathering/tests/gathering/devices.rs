//! Members who link their devices, or whose place moves to another.

use serde_json::json;
use thinnai_table::{Identity, Refusal, Secret, Table, TableId};

use crate::support::{Class, TEACHER, numbers, plain, swiss, who};

impl Class {
    fn link(&mut self, [one, other]: [usize; 2]) -> Identity {
        let identity = Identity { player: who(one).player, aliases: vec![who(other).player] };
        self.append(self.gathering.merging(&identity, self.now).unwrap());
        assert_eq!(self.gathering.merging(&identity, self.now), None);
        self.reconcile();
        identity
    }

    fn offer(&mut self, member: usize) -> String {
        self.send(TEACHER, json!({"type": "offer-place", "member": member, "offered": true}))
            .unwrap();
        self.gathering.place_key(member, &who(TEACHER)).unwrap()
    }
}

#[test]
fn two_members_who_link_their_devices_become_one_entrant() {
    let mut class = Class::contest(4, swiss(3), json!({}));
    class.link([4, 3]);
    assert_eq!(numbers(&class.state()["entered"]), [1, 2, 3]);
    let teacher = class.link([TEACHER, 3]);
    assert_eq!(numbers(&class.state()["entered"]), [1, 2, TEACHER]);
    assert!(class.gathering.is_organiser(&teacher));
}

#[test]
fn linking_in_mid_round_keeps_the_better_entrant_and_holds_nobody_up() {
    let mut class = Class::contest(4, swiss(3), json!({}));
    class.start_round().unwrap();
    let [[winner, _], [_, loser]] = class.pairs()[..] else { panic!() };
    class.rule_all(|_| "first");
    class.start_round().unwrap();
    let both = class.link([loser, winner]);
    assert_eq!(class.gathering.member(&both), Some(winner));
    let undecided = class.pairings().into_iter().filter(|it| it["verdict"].is_null());
    assert!(undecided.count() == 1 && class.table_of(winner).is_some());
}

#[test]
fn a_place_does_not_eject_the_classmate_whose_device_opens_it() {
    let mut class = Class::contest(2, swiss(2), json!({}));
    class.start_round().unwrap();
    class.join(3, "Late").unwrap();
    let key = class.offer(1);
    let mut take = |device, replacing: Option<usize>| {
        class.send_with(device, Some(&key), json!({"type": "take-place", "replacing": replacing}))
    };
    assert_eq!(take(2, Some(2)), Err(Refusal::EntrantsDevice));
    assert_eq!(take(3, None), Err(Refusal::MembersDevice));
    assert_eq!(take(3, Some(3)), Ok(()));
    assert!(class.pairings()[0]["verdict"].is_null());
}

#[test]
fn friendly_games_and_challenges_go_with_a_place() {
    let mut class = Class::with(2, 0);
    (1..=2).for_each(|it| class.send(it, json!({"type": "seek", "seeking": true})).unwrap());
    let (game, challenge) = (class.table_of(1).unwrap(), TableId::from("challenge".to_owned()));
    let fixture = class.gathering.challenge([2, 1], &class.presence).unwrap();
    let first = fixture.into_entry([1, 2].map(|it| Secret::new([it; 32])), 0);
    class.tables.insert(challenge.clone(), Table::replay([first]).unwrap());
    let key = class.offer(1);
    class.send_with(7, Some(&key), plain("take-place")).unwrap();

    let view = class.table_view(&game, 7);
    assert_eq!(
        json!([view["can_act"], view["host"], view["seats"]["S"]["name"]]),
        json!([true, true, "P1"])
    );
    assert_eq!(class.table_view(&challenge, 7)["call"], "challenge");
    assert!(class.tables.values().all(|it| it.listed_by().all(|it| *it != who(1).player)));

    // Whoever has the old device next keeps their own games.
    class.join(1, "Next").unwrap();
    (1..=2).for_each(|it| class.send(it, json!({"type": "seek", "seeking": true})).unwrap());
    assert!(class.table_of(3).is_some());
}
