//! Putting a server's own name and address into the page, for chat apps and for a first visit.

use thinnai_service::Site;

use crate::settings::Settings;

const TITLES: [&str; 2] = ["<title>Thinnai<", "\"og:title\" content=\"Thinnai\""];
/// How the page names its picture for chat apps, which need a whole address in its place.
const PICTURE: &str = "content=\"./invitation.jpg\"";

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}

pub(crate) fn personalised(page: &str, settings: &Settings) -> String {
    let (mut page, site) = (page.to_owned(), settings.site());
    if let Some(address) = &settings.public_url {
        page = page.replace(PICTURE, &PICTURE.replace("./", &escaped(address)));
    }
    for title in TITLES {
        let name = site.name.as_deref().unwrap_or("Thinnai");
        page = page.replace(title, &title.replace("Thinnai", &escaped(name)));
    }
    if site != Site::default() {
        let json = escaped(&serde_json::to_string(&site).expect("a site is plain data"));
        page = page.replace("</head>", &format!("<meta name=\"site\" content=\"{json}\"></head>"));
    }
    page
}
