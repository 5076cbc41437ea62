//! A message as Discord, Slack and ntfy each take it. In none can a name mention anyone or become markup.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use percent_encoding::percent_decode_str;
use serde_json::json;
use url::Url;
use warren_protocol::notices::WebhookFormat;

use super::http::Payload;
use super::message::Message;

/// Discord's flag for a message whose links get no previews.
const SUPPRESS_EMBEDS: u32 = 1 << 2;

pub fn format_of(url: &Url) -> WebhookFormat {
    let host = url.domain().unwrap_or_default();
    let is_under = |domain: &&str| host.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'));
    if ["discord.com", "discordapp.com"].iter().any(is_under) {
        // Discord takes Slack's format at an address of its own.
        if url.path().ends_with("/slack") { WebhookFormat::Slack } else { WebhookFormat::Discord }
    } else if ["slack.com", "slack-gov.com"].iter().any(is_under) {
        WebhookFormat::Slack
    } else {
        WebhookFormat::Ntfy
    }
}

/// `site` is the server's public address.
pub fn payload(format: WebhookFormat, url: &Url, message: &Message, site: Option<&str>) -> Payload {
    let link = site.and_then(|site| Url::parse(&format!("{}/{}", site.trim_end_matches('/'), message.route)).ok());
    let link = link.map(String::from);
    let text = |escape: fn(&str) -> String, link: Option<String>| {
        message.lines.iter().map(|line| escape(line)).chain(link).collect::<Vec<_>>().join("\n")
    };
    let json = |body: serde_json::Value| (vec![("content-type", "application/json".to_owned())], body.to_string());
    let (mut headers, body) = match format {
        WebhookFormat::Discord => json(json!({
            "content": text(for_discord, link),
            "allowed_mentions": { "parse": [] },
            "flags": SUPPRESS_EMBEDS,
        })),
        WebhookFormat::Slack => json(json!({ "text": text(for_slack, link), "mrkdwn": false, "unfurl_links": false })),
        WebhookFormat::Ntfy => {
            let headers = [("content-type", "text/plain; charset=utf-8".to_owned()), ("title", "Warren".to_owned())];
            let click = link.clone().map(|link| ("click", link));
            (headers.into_iter().chain(click).collect(), text(str::to_owned, link))
        }
    };
    if !url.username().is_empty() || url.password().is_some() {
        let pair = format!("{}:{}", url.username(), url.password().unwrap_or_default());
        let pair: Vec<u8> = percent_decode_str(&pair).collect();
        headers.push(("authorization", format!("Basic {}", BASE64_STANDARD.encode(pair))));
    }
    Payload { headers, body: body.into_bytes() }
}

fn for_discord(line: &str) -> String {
    let is_markup = |at: usize, c: char| "\\*_~`|<>[]".contains(c) || at == 0 && "#-".contains(c);
    let escaped = line.char_indices().flat_map(|(at, c)| is_markup(at, c).then_some('\\').into_iter().chain([c]));
    without_mentions(&escaped.collect::<String>())
}

fn for_slack(line: &str) -> String {
    without_mentions(&line.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"))
}

/// Other services take these formats too, and make mentions and links of plain text. A space of no width stops both.
fn without_mentions(line: &str) -> String {
    line.replace('@', "@\u{200b}").replace("://", ":\u{200b}//").replace("](", "]\u{200b}(")
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    fn sent(format: WebhookFormat, url: &str, line: &str) -> Payload {
        let message = Message { lines: vec![line.to_owned()], route: "#/matches".to_owned() };
        payload(format, &url.parse().unwrap(), &message, Some("https://example.org/club/"))
    }

    #[test]
    fn the_address_tells_the_format() {
        for (url, format) in [
            ("https://discord.com/api/webhooks/1/a", WebhookFormat::Discord),
            ("https://canary.discordapp.com/api/webhooks/1/a", WebhookFormat::Discord),
            ("https://discord.com/api/webhooks/1/a/slack", WebhookFormat::Slack),
            ("https://hooks.slack.com/services/a", WebhookFormat::Slack),
            ("https://notdiscord.com/a", WebhookFormat::Ntfy),
            ("https://ntfy.sh/a", WebhookFormat::Ntfy),
        ] {
            assert_eq!(format_of(&url.parse().unwrap()), format, "{url}");
        }
    }

    #[test]
    fn a_name_stays_text() {
        let body = |format| {
            let sent = sent(format, "https://example.org", "# @everyone <!channel> *a* & [b](http://c)");
            serde_json::from_slice::<Value>(&sent.body).unwrap()
        };
        let link = "https://example.org/club/#/matches";
        let content =
            format!("\\# @\u{200b}everyone \\<!channel\\> \\*a\\* & \\[b\\]\u{200b}(http:\u{200b}//c)\n{link}");
        assert_eq!(
            body(WebhookFormat::Discord),
            json!({ "content": content, "allowed_mentions": { "parse": [] }, "flags": 4 })
        );
        let text = format!("# @\u{200b}everyone &lt;!channel&gt; *a* &amp; [b]\u{200b}(http:\u{200b}//c)\n{link}");
        assert_eq!(body(WebhookFormat::Slack), json!({ "text": text, "mrkdwn": false, "unfurl_links": false }));
    }

    #[test]
    fn ntfy_gets_plain_text_and_the_password_in_the_address() {
        let Payload { headers, body } = sent(WebhookFormat::Ntfy, "https://ada:p%40ss@example.org/topic", "Żaneta");
        assert_eq!(String::from_utf8(body).unwrap(), "Żaneta\nhttps://example.org/club/#/matches");
        assert!(headers.contains(&("click", "https://example.org/club/#/matches".to_owned())));
        assert!(headers.contains(&("authorization", "Basic YWRhOnBAc3M=".to_owned())));
    }
}
