//! Starting, stopping and the plain HTTP routes.

use std::{
    collections::BTreeSet,
    fs,
    io::{BufRead, BufReader, Write},
    net::TcpStream,
    path::Path,
    process::Stdio,
};

use serde_json::json;
use tempfile::tempdir;

use crate::support::{Database, Server, serve, thinnai};

fn failure(listen: &str, database: &Path) -> String {
    let output =
        thinnai().args(["serve", "--listen", listen, "--database"]).arg(database).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn it_serves_the_app_under_a_strict_policy() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    assert!(server.get("/healthz").ends_with("\r\n\r\nok\n"));
    let page = server.get("/");
    assert!(page.starts_with("HTTP/1.1 200") && page.contains("<title>Thinnai</title>"), "{page}");
    assert!(page.contains("content-security-policy: default-src 'none'; script-src 'self'"));
    for path in ["/missing", "/../Cargo.toml", "/assets/"] {
        assert!(server.get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn head_gives_the_length_that_get_would() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    for encoding in ["identity", "gzip", "br"] {
        let [get, head] = ["GET", "HEAD"].map(|method| {
            let mut stream = TcpStream::connect(&server.address).unwrap();
            write!(stream, "{method} /sw.js HTTP/1.1\r\nAccept-Encoding: {encoding}\r\n\r\n")
                .unwrap();
            let lines = BufReader::new(stream).lines().map(Result::unwrap);
            let headers = lines.take_while(|line| !line.is_empty());
            headers.filter(|line| line.starts_with("content-")).collect::<BTreeSet<_>>()
        });
        assert_eq!(head, get);
        assert_eq!(head.contains(&format!("content-encoding: {encoding}")), encoding != "identity");
    }
}

#[test]
fn a_site_takes_the_usual_flags_and_spares_another_sites_page() {
    let folder = tempdir().unwrap();
    let (site, page) = (folder.path().join("site"), folder.path().join("index.html"));
    let write = |to: &std::path::Path| {
        let flags = ["--site-name", "<Ours>", "--default-language", "ta"];
        thinnai().arg("site").arg(to).args(flags).output().unwrap()
    };
    for _ in 0..2 {
        assert!(write(&site).status.success());
    }
    let written = std::fs::read_to_string(site.join("index.html")).unwrap();
    assert!(
        written.contains("<title>&lt;Ours&gt;") && written.contains("static-site"),
        "{written}"
    );

    std::fs::write(&page, "mine").unwrap();
    assert!(String::from_utf8(write(folder.path()).stderr).unwrap().contains("not Thinnai's"));
    assert_eq!(std::fs::read_to_string(page).unwrap(), "mine");
}

#[cfg(target_os = "linux")]
#[test]
fn a_bare_thinnai_serves_on_loopback_from_the_data_folder() {
    let folder = tempdir().unwrap();
    let mut command = thinnai();
    command.args(["--listen", "0"]).env("XDG_DATA_HOME", folder.path()).current_dir("/");
    let server = Server::spawn(&mut command);
    assert!(server.address.starts_with("127.0.0.1:"));
    assert!(server.get("/healthz").starts_with("HTTP/1.1 200"));
    assert!(folder.path().join("thinnai/thinnai.db").is_file());
}

#[cfg(unix)]
#[test]
fn ctrl_c_says_goodbye_and_closes_the_database() {
    let folder = tempdir().unwrap();
    let mut server = Server::start(&folder);
    let mut client = server.connect();
    server.signal("INT");
    assert!(client.socket.read().unwrap().is_close());
    assert!(server.process.wait().unwrap().success());
    assert!(!folder.path().join("games.db-wal").exists());
}

#[test]
fn a_taken_port_gets_advice() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let message = failure(&server.address, &folder.path().join("other.db"));
    assert!(
        message.contains("is already taken") && message.contains("--listen 127.0.0.1:"),
        "{message}"
    );
}

#[test]
fn a_database_that_cannot_be_opened_gets_advice_and_is_left_alone() {
    let folder = tempdir().unwrap();
    Database::open(&folder).run("CREATE TABLE recipes (name TEXT)");
    let (foreign, notes) = (folder.path().join("games.db"), folder.path().join("notes.txt"));
    fs::write(&notes, "not a database, but somebody's notes").unwrap();
    let contents = || [&foreign, &notes].map(|path| fs::read(path).unwrap());
    let before = contents();
    for (path, cause) in [
        (folder.path(), "it is a folder"),
        (&foreign, "it belongs to another program"),
        (&notes, "file is not a database"),
        (&notes.join("games.db"), "its folder cannot be created"),
        (Path::new("mysql://127.0.0.1/games"), "it is neither a URL"),
        (Path::new("postgres:/me:pass/word@127.0.0.1/games"), "it is neither a URL"),
        (Path::new("sqlite:games.db"), "it is neither a URL"),
        (Path::new("postgres://me:pass/word@127.0.0.1/games"), "in a password, write / as %2F"),
        (Path::new("postgres://127.0.0.1/games?sslmode=on"), "games: unknown value \"on\""),
    ] {
        let message = failure("0", path);
        assert!(message.contains(cause) && message.contains("--database PATH"), "{message}");
        assert!(!message.contains("pass/word"));
    }
    assert!(contents() == before);
}

#[test]
fn what_a_postgres_url_asks_for_is_honoured_or_refused() {
    // Whatever got as far as connecting would come here, and fail for another reason.
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let here = listener.local_addr().unwrap();
    for (rest, variable, cause) in [
        ("/games?sslmdoe=require", None, "sslmdoe is not a supported parameter"),
        ("/games?channel_binding=require", None, "channel_binding is supported only as disable"),
        ("/games?sslmode=verify-full&sslcrl=gone.pem", None, "sslcrl is not a supported"),
        ("/games?sslrootcert=ca.pem", None, "sslrootcert would not be checked"),
        ("/games?sslmode=require&sslrootcert=system", None, "sslrootcert would not be checked"),
        ("/games?sslmode=require&sslrootcert=gone.pem", None, "that sslrootcert names cannot be"),
        ("/games?password=se&hush", None, "something after the ? is not a supported"),
        ("/games#sslmode=require", None, "not a well-formed URL"),
        (&format!(",{here}/games"), None, "several hosts"),
        ("/games?host=127.0.0.1,127.0.0.1", None, "several hosts"),
        ("/games", Some(("PGSSLMODE", "requier")), "unknown value \"requier\""),
        ("/games", Some(("PGCHANNELBINDING", "require")), "from PGCHANNELBINDING"),
    ] {
        let url = format!("postgres://me:hush@{here}{rest}");
        let output = thinnai().args(["--listen", "0", "--database", &url]).envs(variable).output();
        let said = String::from_utf8(output.unwrap().stderr).unwrap();
        assert!(said.contains(cause) && !said.contains("hush"), "{said}");
    }
}

#[test]
fn a_mistyped_variable_is_named_without_its_value() {
    let folder = tempdir().unwrap();
    let variables = [
        ("THINNAI_PUBLC_URL", "hush"),
        ("THINNAI_PORT", "hush"),
        ("THINNAI_LOG_FORMAT", "json"),
        ("THINNAI_BACKUPS", ""),
        ("THINNAI_TO", "another command's"),
    ];
    let mut server = Server::spawn(serve(&folder, "").envs(variables).stderr(Stdio::piped()));
    let logged = server.await_log("started");
    assert!(logged.lines().all(|line| line.starts_with('{')), "{logged}");
    let said = thinnai().arg("engine").envs(variables).output().unwrap().stderr;
    for said in [logged, String::from_utf8(said).unwrap()] {
        let named = variables.map(|(name, _)| said.contains(&format!("{name} is not a setting")));
        assert_eq!(named, [true, true, false, false, false], "{said}");
        assert!(said.contains("meant as THINNAI_PUBLIC_URL?") && !said.contains("hush"), "{said}");
    }
}

#[test]
fn only_our_own_pages_may_connect() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let ours = format!("http://{}", server.address);
    let cookie = server.try_connect(&[("origin", &ours)]).unwrap().set_cookie;
    assert!(cookie.contains("HttpOnly") && cookie.contains("SameSite=Strict"), "{cookie}");
    for origin in
        ["http://example.test", "http://127.0.0.1:1", "null", &format!("{ours}.example.test")]
    {
        let refused = server.try_connect(&[("origin", origin)]).err().expect(origin);
        assert!(refused.contains("403"), "{refused}");
    }
}

#[test]
fn links_use_the_public_url_and_its_pages_may_connect_through_a_proxy() {
    let folder = tempdir().unwrap();
    let about =
        |server: &Server| server.connect().ask("a", json!({"type": "about"}))["address"].take();
    assert_eq!(about(&Server::start(&folder)), json!(null));

    let server = Server::start_with(&folder, "--public-url HTTPS://Games.Example.org:443/play");
    assert_eq!(about(&server), "https://games.example.org/play/");
    assert!(server.try_connect(&[("origin", "https://games.example.org")]).is_ok());
    assert!(server.try_connect(&[("origin", "https://games.example")]).is_err());
}

#[test]
fn lan_prints_the_address_that_links_use_or_says_that_there_is_none() {
    let folder = tempdir().unwrap();
    let server = Server::start_with(&folder, "--lan");
    let expected = match server.connect().ask("a", json!({"type": "about"}))["address"].as_str() {
        Some(address) => format!("open {address} or scan this:\n████"),
        None => "on no network".to_owned(),
    };
    assert!(server.greeting.contains(&expected), "{}", server.greeting);
}

#[test]
fn a_setting_that_cannot_work_is_refused_with_its_cure() {
    for (flags, cure) in [
        ("--lan --listen 127.0.0.1:9", "--lan --listen 9"),
        ("--public-url games.example.org", "a whole address"),
        ("--public-url https://example.org/#/", "cannot have"),
        ("--trust-proxy localhost", "write an IP address"),
        ("--keep-finished 0", "from 1, or forever"),
        ("--drop-after 0", "'--drop-after <SECONDS>'\n\n  tip: write a number from 1"),
        ("--max-tables 99999999999", "a smaller number"),
        ("--default-rules traditional", "a colon and a rule set"),
        ("--default-rules pachisi:traditional", "traditional"),
        ("--default-language fr", "en, ta, hi"),
        ("--backup-every 1", "--backups <DIR>"),
        ("--keep-backups 0", "write a number from 1"),
        ("--away-after 2m", "a whole number"),
        ("engine --memory lots", "a whole number"),
    ] {
        let output = thinnai().args(flags.split(' ')).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(cure), "{said}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn at_a_desk_enter_opens_the_browser_and_over_ssh_nothing_is_offered() {
    use std::{
        fs,
        io::{BufRead, BufReader, Write},
        os::unix::fs::PermissionsExt,
    };

    let folder = tempdir().unwrap();
    let (opener, opened) = (folder.path().join("xdg-open"), folder.path().join("opened"));
    fs::write(&opener, format!("#!/bin/sh\necho $1 > {}", opened.display())).unwrap();
    fs::set_permissions(&opener, fs::Permissions::from_mode(0o755)).unwrap();
    for ssh in ["", "192.0.2.1 1 192.0.2.2 22"] {
        let nix::pty::OpenptyResult { master, slave } = nix::pty::openpty(None, None).unwrap();
        let mut process = serve(&folder, "--log-level off")
            .envs([
                ("DISPLAY", ":0"),
                ("SSH_CONNECTION", ssh),
                ("PATH", folder.path().to_str().unwrap()),
            ])
            .stdin(slave.try_clone().unwrap())
            .stdout(slave)
            .spawn()
            .unwrap();
        let mut terminal = fs::File::from(master);
        terminal.write_all(b"\n").unwrap();
        let mut lines = BufReader::new(&terminal).lines().map_while(Result::ok);
        let ready = lines.find(|line| line.contains("ready")).unwrap();
        let address = ready.split('/').nth(2).unwrap();
        assert!(crate::support::get(address, "/healthz").contains("200"));
        if ssh.is_empty() {
            let expected = format!("http://{address}/\n");
            crate::support::eventually(|| {
                fs::read_to_string(&opened).is_ok_and(|it| it == expected)
            });
        }
        process.kill().and_then(|()| process.wait()).unwrap();
        assert_eq!(lines.any(|line| line.contains("Press Enter")), ssh.is_empty());
    }
}
