use serde_json::json;
use thinnai_gathering::{Decision, Gathering, MOST_MEMBERS};
use thinnai_table::{Refusal, Secret, Table};

use crate::support::{Class, TEACHER, about, plain, swiss, who};

#[test]
fn nothing_is_seen_or_done_without_a_key_that_still_works() {
    let mut class = Class::with(1, 0);
    let old = class.key();
    for (key, admitted) in [(None, Err(Refusal::NotAMember)), (Some(&*old), Ok(None))] {
        assert_eq!(class.gathering.admit(&who(9), key), admitted);
    }
    assert_eq!(class.send_with(9, Some(&old), plain("leave")), Err(Refusal::NotAMember));
    let codes = |class: &Class| class.view()["ticket"]["code"].take();
    let old_code = codes(&class);
    class.send(TEACHER, json!({"type": "offer-place", "member": 1, "offered": true})).unwrap();
    class.send(TEACHER, plain("change-link")).unwrap();
    assert_eq!(
        class.gathering.place_key(1, &who(TEACHER)),
        None,
        "a place that was on offer goes too"
    );
    assert_ne!(codes(&class), old_code);
    assert_eq!(class.gathering.admit(&who(9), Some(&old)), Err(Refusal::NotAMember));
    assert_eq!(class.gathering.admit(&who(1), Some(&old)), Ok(Some(1)));

    class.send(TEACHER, json!({"type": "door", "open": false})).unwrap();
    assert_eq!(class.join(2, "Late"), Err(Refusal::DoorClosed));
    class.send(TEACHER, json!({"type": "door", "open": true})).unwrap();
    class.join(2, "Late").unwrap();
}

#[test]
fn only_an_organiser_organises_and_the_last_one_stays() {
    let mut class = Class::contest(2, swiss(2), json!({}));
    let appoint =
        |member, organiser| json!({"type": "appoint", "member": member, "organiser": organiser});
    for command in [
        json!({"type": "change", "title": "x", "game": "pachisi", "rules": "standard"}),
        json!({"type": "rename", "member": 1, "name": "x"}),
        json!({"type": "door", "open": false}),
        json!({"type": "offer-place", "member": 2, "offered": true}),
        json!({"type": "enter", "members": [0, 1]}),
        json!({"type": "partner", "members": [1, 2]}),
        json!({"type": "start-round", "round": 1}),
        json!({"type": "end-round", "round": 1}),
        json!({"type": "pause", "paused": true}),
        json!({"type": "rule", "round": 1, "board": 1, "verdict": "first"}),
        json!({"type": "discard", "contest": 4}),
        appoint(1, true),
        about("remove", 2),
        about("readmit", 2),
        about("withdraw", 2),
        plain("change-link"),
        plain("finish"),
        plain("delete"),
    ] {
        assert_eq!(class.send(1, command.clone()), Err(Refusal::NotOrganiser), "{command}");
    }
    for command in [plain("leave"), about("remove", TEACHER), appoint(TEACHER, false)] {
        assert_eq!(class.send(TEACHER, command), Err(Refusal::LastOrganiser));
    }
    class.send(TEACHER, appoint(1, true)).unwrap();
    class.send(TEACHER, plain("leave")).unwrap();
    class.join(TEACHER, "Teacher").unwrap();
    assert_eq!(class.send(TEACHER, plain("delete")), Err(Refusal::NotOrganiser));
    class.send(1, plain("delete")).unwrap();
    assert!(class.is_erased);
    assert_eq!(class.gathering.admit(&who(1), None), Err(Refusal::NoSuchGathering));
}

#[test]
fn a_name_is_needed_and_is_nobody_elses() {
    let mut class = Class::with(1, 0);
    assert_eq!(class.join(2, " \u{200b} "), Err(Refusal::NameNeeded));
    assert_eq!(class.join(2, " p1 "), Err(Refusal::NameTaken));
    assert!(matches!(class.join(2, "a\nb"), Err(Refusal::BadName { .. })));
    let rename = |member, name| json!({"type": "rename", "member": member, "name": name});
    assert_eq!(class.send(TEACHER, rename(1, "teacher")), Err(Refusal::NameTaken));
    assert_eq!(class.send(TEACHER, rename(7, "x")), Err(Refusal::NoSuchMember));
    class.send(TEACHER, rename(1, "p1")).unwrap();
}

#[test]
fn names_that_look_blank_are_blank_and_names_that_look_alike_are_one() {
    let mut class = Class::with(0, 0);
    for blank in ["\u{3164}", "\u{200d} \u{115f}", "\u{2800}\u{fe0f}"] {
        assert_eq!(class.join(1, blank), Err(Refusal::NameNeeded), "{blank:?}");
    }
    let joined = ["അവന്\u{200d}", "ශ්\u{200d}රී"];
    (1..)
        .zip(["க\u{bca}டி", "Meena", joined[0], joined[1]])
        .for_each(|(it, name)| class.join(it, name).unwrap());
    for alike in ["க\u{bc6}\u{bbe}டி", "Meena\u{3164}", "Mee\u{200c}na", "Meen\u{430}"] {
        assert_eq!(class.join(9, alike), Err(Refusal::NameTaken), "{alike:?}");
    }
    assert_eq!([3, 4].map(|it| class.view()["members"][it]["name"].take()), joined);
}

#[test]
fn a_command_acts_once_and_a_full_gathering_says_so() {
    let mut class = Class::with(MOST_MEMBERS - 1, 0);
    assert_eq!(class.join(MOST_MEMBERS, "One more"), Err(Refusal::GatheringFull { most: 500 }));
    let Ok(Decision::Append(entry)) = class.decide(1, "once", None, plain("leave")) else {
        panic!()
    };
    class.append(*entry);
    assert_eq!(class.decide(1, "once", None, plain("leave")), Ok(Decision::Repeated(501)));
    class.join(MOST_MEMBERS, "One more").unwrap();
}

#[test]
fn someone_removed_stays_out_until_readmitted() {
    let mut class = Class::with(1, 0);
    class.send(TEACHER, about("remove", 1)).unwrap();
    assert_eq!(class.join(1, "Again"), Err(Refusal::Barred));
    assert_eq!(
        class.gathering.own(&who(TEACHER), None).unwrap().removed[&1].as_deref(),
        Some("P1")
    );
    class.send(TEACHER, about("readmit", 1)).unwrap();
    class.join(1, "Again").unwrap();
    assert_eq!(class.gathering.member(&who(1)), Some(1));
}

#[test]
fn a_place_moves_to_another_device_once_with_its_game() {
    let mut class = Class::contest(2, swiss(2), json!({}));
    class.start_round().unwrap();
    let table = class.table_of(1).unwrap();
    class.join(3, "P1 again").unwrap();
    class.send(TEACHER, json!({"type": "offer-place", "member": 1, "offered": true})).unwrap();
    assert!(class.gathering.own(&who(2), None).unwrap().offered.is_empty());
    assert_eq!(class.gathering.place_key(1, &who(2)), None);
    let key = class.gathering.place_key(1, &who(TEACHER)).unwrap();
    let mut take = |device, key: &str| {
        class.send_with(device, Some(key), json!({"type": "take-place", "replacing": device}))
    };
    assert_eq!(take(TEACHER, &key), Err(Refusal::OrganisersDevice));
    assert_eq!(take(3, &key), Ok(()));
    assert_eq!(take(4, &key), Err(Refusal::NotAMember));
    assert_eq!(class.send_with(4, Some(&class.key()), plain("take-place")), Err(Refusal::BadKey));

    assert_eq!([1, 3].map(|device| class.gathering.member(&who(device))), [None, Some(1)]);
    assert_eq!([1, 3].map(|it| class.tables[&table].is_member(&who(it).player)), [false, true]);
    assert_eq!(class.view()["members"].as_array().unwrap().len(), 3, "the duplicate has gone");
    class.send(TEACHER, json!({"type": "rename", "member": 1, "name": "Meena"})).unwrap();
    assert!(class.tables[&table].record().names.values().any(|name| name == "Meena"));
}

#[test]
fn an_offer_dies_when_its_maker_stops_being_an_organiser() {
    let mut class = Class::with(1, 0);
    let appoint = |organiser| json!({"type": "appoint", "member": 1, "organiser": organiser});
    class.send(TEACHER, appoint(true)).unwrap();
    class.send(1, json!({"type": "offer-place", "member": TEACHER, "offered": true})).unwrap();
    let key = class.gathering.place_key(TEACHER, &who(1)).unwrap();
    class.send(TEACHER, appoint(false)).unwrap();
    assert_eq!(class.send_with(2, Some(&key), plain("take-place")), Err(Refusal::NotAMember));
}

#[test]
fn those_who_want_a_game_get_one_table_which_is_then_their_own() {
    let mut class = Class::with(3, 0);
    let seek = |seeking| json!({"type": "seek", "seeking": seeking});
    for (member, seeking) in [(3, true), (3, false), (1, true), (1, true), (3, false)] {
        class.send(member, seek(seeking)).unwrap();
    }
    assert_eq!((class.view()["seeker"].take(), class.tables.len()), (json!(1), 0));
    class.send(2, seek(true)).unwrap();
    let table = class.table_of(1).unwrap();
    assert_eq!([2, 3].map(|member| class.table_of(member)), [Some(table.clone()), None]);
    let view = class.table_view(&table, 1);
    assert_eq!(json!([view["can_act"], view["slow"], view["refereed"]]), json!([true, true, null]));
    assert_eq!(class.gathering.on_the_wall(&class.summaries()), [(&table, None)]);
    class.send(2, plain("leave")).unwrap();
    assert_eq!(class.gathering.on_the_wall(&class.summaries()), []);
    class.tables.clear();
    class.reconcile();
    assert!(class.tables.is_empty(), "a game that its players removed stays removed");
}

#[test]
fn a_challenge_waits_for_its_answer_and_disturbs_no_contest() {
    let mut class = Class::contest(2, swiss(1), json!({}));
    let change = json!({"type": "change", "title": "Club", "game": "pachisi", "rules": "standard"});
    class.send(TEACHER, change).unwrap();
    class.presence.arrive(&who(1).player);
    let fixture = class.gathering.challenge([TEACHER, 1], &class.presence).unwrap();
    let table =
        Table::replay([fixture.into_entry([1, 2].map(|it| Secret::new([it; 32])), 0)]).unwrap();
    let view = json!(table.view(&who(1).player));
    assert_eq!(
        json!([view["call"], view["slow"], view["gathering"]]),
        json!(["challenge", false, "class"])
    );
    assert_eq!(
        ["Y", "R", "B"].map(|it| &view["seats"][it]["kind"]),
        ["person", "open", "computer"]
    );

    class.start_round().unwrap();
    assert_eq!(class.gathering.challenge([TEACHER, 1], &class.presence), Err(Refusal::MemberBusy));
    assert_eq!(class.send(1, json!({"type": "seek", "seeking": true})), Err(Refusal::MemberBusy));
}

#[test]
fn forgetting_takes_every_name_and_hands_the_job_on() {
    let mut class = Class::with(2, 0);
    class.send(TEACHER, json!({"type": "rename", "member": 0, "name": "Teacher two"})).unwrap();
    class.append(class.gathering.forgetting(&who(TEACHER), 0).unwrap().1);
    assert_eq!(class.gathering.forgetting(&who(TEACHER), 0), None);
    let scrubbed: Vec<_> = class.log.iter().map(|entry| entry.clone().without(TEACHER)).collect();
    assert!(!json!(scrubbed).to_string().contains("Teacher"));
    let id = class.gathering.id();
    let replayed =
        scrubbed.into_iter().fold(None, |it, entry| Gathering::after(id, it, entry).ok());
    assert_eq!(json!(replayed.unwrap().view(&class.presence)), class.view());
    assert_eq!(class.view()["members"][0]["organiser"], true);

    for member in [1, 2] {
        class.append(class.gathering.forgetting(&who(member), 0).unwrap().1);
    }
    class.reconcile();
    assert!(class.is_erased);
}
