//! Putting a site's own name and address into the page, for chat apps and for a first visit.

use thinnai_service::Site;

use crate::settings::Touches;

/// What the page may load and run. Its Workers inherit this.
pub(super) const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; img-src 'self' blob:; font-src 'self'; connect-src 'self'; manifest-src 'self'; \
    worker-src 'self' blob:; base-uri 'none'; form-action 'none'";
const TITLES: [&str; 2] = ["<title>Thinnai<", "\"og:title\" content=\"Thinnai\""];
/// How the page names its picture for chat apps, which need a whole address in its place.
const PICTURE: &str = "content=\"./invitation.jpg\"";

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The page for a file host. That sends none of our headers, so the page carries what it can of them.
pub fn static_page(page: &str, touches: &Touches, server: Option<&str>) -> String {
    let tags = format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\
        <meta name=\"referrer\" content=\"no-referrer\">\
        <meta name=\"static-site\" content=\"{}\"><title>",
        escaped(server.unwrap_or_default())
    );
    personalised(page, touches, server).replacen("<title>", &tags, 1)
}

pub(crate) fn personalised(page: &str, touches: &Touches, address: Option<&str>) -> String {
    let (mut page, site) = (page.to_owned(), touches.site());
    if let Some(address) = address {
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
