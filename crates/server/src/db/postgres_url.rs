//! Reading a `postgres://` URL. The driver ignores parameters that it does not know, even those
//! meant to keep the connection safe, so any parameter that would not be honoured is refused here.

use std::{env, fs::File, io};

use sqlx::{
    ConnectOptions,
    postgres::{PgConnectOptions, PgSslMode},
};
use url::Url;

use super::{connecting::STATEMENTS_KEPT, location::Location, schema::OpenError};
use crate::authorities;

const HONOURED: [&str; 12] = [
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "sslcert",
    "sslkey",
    "sslmode",
    "sslrootcert",
    "user",
];
/// The driver also knows some of those parameters by these names.
const ALIASES: [(&str, &str); 5] = [
    ("ssl-ca", "sslrootcert"),
    ("ssl-cert", "sslcert"),
    ("ssl-key", "sslkey"),
    ("ssl-mode", "sslmode"),
    ("ssl-root-cert", "sslrootcert"),
];
/// These other libpq parameters are accepted, with the values that ask for what happens anyway.
const HARMLESS: [(&str, &[&str]); 5] = [
    ("channel_binding", &["disable", "prefer"]),
    ("client_encoding", &["UTF8"]),
    ("gssencmode", &["disable", "prefer"]),
    ("sslnegotiation", &["postgres"]),
    ("target_session_attrs", &["any", "primary", "read-write"]),
];
/// These libpq environment variables bear on safety. Each applies if the URL lacks its parameter.
const VARIABLES: [(&str, &str); 6] = [
    ("PGCHANNELBINDING", "channel_binding"),
    ("PGGSSENCMODE", "gssencmode"),
    ("PGREQUIREAUTH", "require_auth"),
    ("PGSSLCRL", "sslcrl"),
    ("PGSSLMODE", "sslmode"),
    ("PGSSLROOTCERT", "sslrootcert"),
];

#[derive(Debug, thiserror::Error)]
enum Unhonoured {
    #[error(
        "it names several hosts, and only one can be used; give the primary's name, or a proxy's"
    )]
    Hosts,
    #[error("{} is not a supported parameter; those are {}", .0, HONOURED.join(", "))]
    Parameter(String),
    #[error("{} is supported only as {}", .0, .1.join(" or "))]
    Value(String, &'static [&'static str]),
    #[error("sslrootcert would not be checked; add sslmode=verify-full")]
    Unchecked,
    #[error("the system's authorities would be trusted as well as those in sslrootcert")]
    NotAlone,
    #[error("the file that {0} names cannot be read: {1}")]
    File(&'static str, io::Error),
}

impl From<Unhonoured> for OpenError {
    fn from(cause: Unhonoured) -> Self {
        sqlx::Error::Configuration(cause.into()).into()
    }
}

/// What a URL asks for, together with the environment.
struct Reading {
    options: PgConnectOptions,
    has_own_authorities: bool,
}

impl Location {
    /// Whether only the authorities in `sslrootcert` may be trusted. The driver always adds the
    /// system's, so the program must hide those before it opens this database.
    pub fn has_own_authorities(&self) -> bool {
        matches!(self, Self::Postgres(url) if read(url, variable).is_ok_and(|it| it.has_own_authorities))
    }
}

pub(crate) fn options(url: &str) -> Result<PgConnectOptions, OpenError> {
    let Reading { options, has_own_authorities } = read(url, variable)?;
    if has_own_authorities && !authorities::are_hidden() {
        Err(Unhonoured::NotAlone)?;
    }
    Ok(options)
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn read(text: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Reading, OpenError> {
    let after_user = text.rsplit_once('@').or(text.split_once("://")).map_or("", |(_, rest)| rest);
    let is_list = after_user.split(['/', '?']).next().is_some_and(|hosts| hosts.contains(','));
    let mut url = match Url::parse(text) {
        Ok(url) if url.host_str().is_some_and(|host| host.contains(',')) => Err(Unhonoured::Hosts)?,
        Ok(url) if url.fragment().is_none() => url,
        Err(_) if is_list => Err(Unhonoured::Hosts)?,
        _ => Err(OpenError::MalformedUrl)?,
    };
    let mut parameters = Vec::new();
    for (name, value) in url.query_pairs() {
        let name = ALIASES.iter().find(|(alias, _)| *alias == name).map_or(&*name, |it| it.1);
        // Only a plain name with a value is shown in an error. Anything else may be part of a
        // password.
        let is_word = name.chars().all(|c| c.is_ascii_alphabetic() || "_-".contains(c));
        let shown = if is_word && !value.is_empty() { name } else { "something after the ?" };
        check(name, &value, shown)?;
        parameters.push((name.to_owned(), value.into_owned()));
    }
    // Only the URL's own parameters are passed on. The driver reads the variables for itself, and
    // they may hold a certificate rather than its path.
    let mut own = parameters.clone();
    for (source, name) in VARIABLES {
        if let Some(value) = variable(source).filter(|_| given(&parameters, name).is_none()) {
            check(name, &value, &format!("{name}, from {source},"))?;
            parameters.push((name.to_owned(), value));
        }
    }

    let mode = ssl_mode(given(&parameters, "sslmode"), given(&parameters, "sslrootcert"))?;
    let trusts_system = given(&parameters, "sslrootcert") == Some("system");
    let has_own_authorities = given(&parameters, "sslrootcert").is_some()
        && !trusts_system
        && !matches!(mode, PgSslMode::Disable);
    for name in ["sslcert", "sslkey", "sslrootcert"] {
        let is_read = |path: &&str| *path != "system" && !matches!(mode, PgSslMode::Disable);
        if let Some(Err(error)) = given(&own, name).filter(is_read).map(File::open) {
            Err(Unhonoured::File(name, error))?;
        }
    }
    own.retain(|(name, _)| HARMLESS.iter().all(|(harmless, _)| harmless != name));
    (url.query_pairs_mut().clear().append_pair("application_name", "thinnai"))
        .append_pair("statement-cache-capacity", &STATEMENTS_KEPT.to_string())
        .extend_pairs(own);
    let options = PgConnectOptions::from_url(&url)?.ssl_mode(mode);
    // The driver would take `system` for a file's name.
    let options = if trusts_system { options.ssl_root_cert_from_pem(Vec::new()) } else { options };
    Ok(Reading { options, has_own_authorities })
}

fn given<'a>(parameters: &'a [(String, String)], name: &str) -> Option<&'a str> {
    let last = parameters.iter().rfind(|(each, _)| each == name);
    last.map(|(_, value)| value.as_str()).filter(|value| !value.is_empty())
}

fn check(name: &str, value: &str, shown: &str) -> Result<(), Unhonoured> {
    let is_drivers_own =
        name == "statement-cache-capacity" || (name.starts_with("options[") && name.ends_with(']'));
    match HARMLESS.iter().find(|(harmless, _)| *harmless == name) {
        Some((_, values)) if values.iter().any(|it| it.eq_ignore_ascii_case(value)) => Ok(()),
        Some((_, values)) => Err(Unhonoured::Value(shown.to_owned(), values)),
        None if matches!(name, "host" | "hostaddr" | "port") && value.contains(',') => {
            Err(Unhonoured::Hosts)
        }
        None if HONOURED.contains(&name) || is_drivers_own => Ok(()),
        None => Err(Unhonoured::Parameter(shown.to_owned())),
    }
}

/// As in libpq, naming an authority makes `require` check the certificate, and naming the system's
/// needs `verify-full`, since anyone can get a certificate from those.
fn ssl_mode(mode: Option<&str>, authority: Option<&str>) -> Result<PgSslMode, OpenError> {
    Ok(match (mode.map(str::parse).transpose()?, authority) {
        (mode, None) => mode.unwrap_or_default(),
        (None, Some("system")) | (Some(PgSslMode::VerifyFull), _) => PgSslMode::VerifyFull,
        (_, Some("system")) => Err(Unhonoured::Unchecked)?,
        (Some(PgSslMode::Require | PgSslMode::VerifyCa), _) => PgSslMode::VerifyCa,
        (Some(PgSslMode::Disable), _) => PgSslMode::Disable,
        _ => Err(Unhonoured::Unchecked)?,
    })
}

#[test]
fn a_named_authority_is_always_checked() {
    for (query, variables, expected) in [
        ("", &[][..], "Prefer"),
        ("sslmode=require&channel_binding=prefer", &[], "Require"),
        ("sslmode=require&sslrootcert=ca.pem", &[], "VerifyCa"),
        ("ssl-mode=require&ssl-ca=ca.pem", &[], "VerifyCa"),
        ("sslmode=require", &[("PGSSLROOTCERT", "ca.pem")], "VerifyCa"),
        ("sslrootcert=ca.pem", &[("PGSSLMODE", "require")], "VerifyCa"),
        ("sslmode=verify-full&sslrootcert=ca.pem", &[("PGSSLMODE", "disable")], "VerifyFull"),
        ("sslrootcert=system", &[], "VerifyFull"),
    ] {
        let authority = tempfile::NamedTempFile::new().unwrap();
        let query = query.replace("ca.pem", authority.path().to_str().unwrap());
        let variable = |name: &str| variables.iter().find(|it| it.0 == name).map(|it| it.1.into());
        let Reading { options, has_own_authorities } =
            read(&format!("postgres://me:a,b@127.0.0.1/games?{query}"), variable).unwrap();
        let names_a_file = expected.starts_with("Verify") && !query.ends_with("system");
        assert_eq!(has_own_authorities, names_a_file, "{query}");
        assert_eq!(format!("{:?}", options.get_ssl_mode()), expected, "{query}");
    }
}

#[test]
fn the_urls_own_settings_outrank_ours() {
    let read =
        |query| read(&format!("postgres://127.0.0.1/games?{query}"), |_| None).unwrap().options;
    assert_eq!(read("").get_application_name(), Some("thinnai"));
    assert_eq!(read("application_name=club%20one").get_application_name(), Some("club one"));
    assert_eq!(read("options=-c%20search_path%3Dclub").get_options(), Some("-c search_path=club"));
}
