//! Backups on a schedule.

use std::{fs, path::Path};

use tempfile::tempdir;

use crate::support::{Database, Server, serve, thinnai};

fn names(folder: &Path) -> Vec<String> {
    let name =
        |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().map(name).collect();
    names.sort();
    names
}

#[test]
fn a_copy_is_made_when_due_and_displaces_only_the_oldest_of_its_kind() {
    let (folder, copies) = (tempdir().unwrap(), tempdir().unwrap());
    let server = Server::start(&folder);
    let mut host = server.connect();
    let (table, _) = host.invite("new");
    drop(server);
    let old = ["monday.db", "thinnai-2020-01-01T00-00-00Z.db", "thinnai-2020-01-02T00-00-00Z.db"];
    old.iter().for_each(|name| fs::write(copies.path().join(name), "").unwrap());
    let flags = format!("--backups {} --keep-backups 2", copies.path().display());

    Server::start_with(&folder, &flags).await_log("backed up");
    let [monday, second, latest] = &names(copies.path())[..] else { panic!("not three files") };
    assert_eq!([monday, second], [old[0], old[2]]);
    let restored = tempdir().unwrap();
    fs::rename(copies.path().join(latest), restored.path().join("games.db")).unwrap();
    assert_eq!(Server::start(&restored).connect_as(&host).open(&table)["type"], "update");

    Database::open(&folder).run("UPDATE entries SET entry = 'spoilt'");
    let flags = flags.replace("--keep-backups 2", "--keep-backups 1");
    assert!(
        Server::start_with(&folder, &flags).await_log("backed up").contains("a game is damaged")
    );
    let after = names(copies.path());
    assert!(after[..2] == [old[0], old[2]] && after[2].ends_with("Z-damaged.db"), "{after:?}");
}

#[test]
fn a_schedule_that_cannot_be_kept_or_a_missing_database_is_refused_at_once() {
    let folder = tempdir().unwrap();
    let (file, absent) = (folder.path().join("file"), folder.path().join("absent.db"));
    fs::write(&file, "").unwrap();
    let mut commands = [serve(&folder, "--backups"), thinnai(), thinnai()];
    commands[0].arg(&file);
    commands[1]
        .args(["--listen", "0", "--database", "postgres://127.0.0.1:1/a", "--backups"])
        .arg(folder.path());
    commands[2].args(["usage", "--database"]).arg(&absent);
    for (command, cause) in
        commands.iter_mut().zip(["cannot be written", "pg_dump", "no such database"])
    {
        let complaint = String::from_utf8(command.output().unwrap().stderr).unwrap();
        assert!(complaint.contains(cause), "{complaint}");
    }
    assert!(!absent.exists());
}
