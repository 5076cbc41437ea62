//! `warren signup-code`

use serde::Serialize;
use warren_accounts::admission::Admitter;
use warren_accounts::operator::now;
use warren_cli::{bad_input, columns};
use warren_protocol::admission::{CreateSignup, NewSignup, RevokeSignup, Signup, SignupState, Signups};
use warren_protocol::time::HOUR;

use crate::App;
use crate::settings::Settings;

#[derive(clap::Args)]
#[command(flatten_help = true, disable_help_subcommand = true)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Make a sign-up code, and print it with its link. It cannot be shown again
    Create {
        /// Whom it is for, such as a course
        label: String,
        /// How many accounts it makes [default: 1]
        #[arg(long, value_name = "COUNT")]
        uses: Option<u32>,
        /// How long it lasts [default: 14]
        #[arg(long, value_name = "COUNT")]
        days: Option<u32>,
        #[command(flatten)]
        site: Site,
        /// Why, for the audit log
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
    },
    /// List the sign-up codes, with how often each was used
    List,
    /// End a sign-up code. The accounts that it has made stay
    Revoke {
        /// As the list shows it
        id: String,
        /// Why, for the audit log
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
    },
}

/// What links start with.
#[derive(clap::Args)]
pub struct Site {
    /// The address to put in links [default: the setting public_url]
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,
}

impl Site {
    /// Without a last slash.
    pub fn address(self, settings: &Settings) -> anyhow::Result<String> {
        let url = self.public_url.or_else(|| settings.public_url.clone()).unwrap_or_else(|| {
            let local = settings.http.as_deref().unwrap_or("127.0.0.1:8080").replace("0.0.0.0", "127.0.0.1");
            eprintln!(
                "warning: links lead to http://{local}; for another address, set public_url or give --public-url"
            );
            format!("http://{local}")
        });
        if !url::Url::parse(&url).is_ok_and(|url| matches!(url.scheme(), "http" | "https")) {
            return Err(bad_input(format!("the public URL must start with http:// or https://, unlike {url}")));
        }
        Ok(url.trim_end_matches('/').to_owned())
    }
}

#[derive(Serialize)]
struct Made {
    #[serde(flatten)]
    new: NewSignup,
    link: String,
}

pub async fn open(settings: &Settings) -> anyhow::Result<Admitter> {
    Ok(Admitter::operator(settings.open_current_db().await?, now()).await?)
}

pub async fn run(Args { action }: Args, app: &App) -> anyhow::Result<()> {
    let settings = Settings::load(app)?;
    let operator = open(&settings).await?;
    match action {
        Action::Create { label, uses, days, site, reason } => {
            let site = site.address(&settings)?;
            let new = operator.create_signup(CreateSignup { label, uses, days, reason }).await?;
            let made = Made { link: format!("{site}/#/signup?code={}", new.code), new };
            app.output.print(&made, || {
                let Made { new: NewSignup { signup, code }, link } = &made;
                format!("Code  {code}\nLink  {link}\n\n{}", table(std::slice::from_ref(signup)))
            })
        }
        Action::List => {
            let list = Signups { signups: operator.signups().await? };
            app.output.print(&list, || match &list.signups[..] {
                [] => "There are no sign-up codes.".to_owned(),
                signups => table(signups),
            })
        }
        Action::Revoke { id, reason } => {
            let signup = operator.revoke_signup(RevokeSignup { signup: id, reason }).await?;
            app.output.print(&signup, || table(std::slice::from_ref(&signup)))
        }
    }
}

fn table(signups: &[Signup]) -> String {
    let row = |Signup { id, label, uses, used, expires_at, state, .. }: &Signup| {
        let state = match (state, (expires_at - now() + HOUR / 2) / HOUR) {
            (SignupState::Valid, ..=1) => "valid for about an hour at most".to_owned(),
            (SignupState::Valid, hours @ ..=47) => format!("valid for {hours} hours"),
            (SignupState::Valid, hours) => format!("valid for {} days", hours / 24),
            (SignupState::UsedUp, _) => "used up".to_owned(),
            (SignupState::Expired, _) => "expired".to_owned(),
            (SignupState::Revoked, _) => "revoked".to_owned(),
        };
        [id.clone(), label.clone(), format!("{used} of {uses}"), state]
    };
    columns(["id", "label", "used", "state"], &signups.iter().map(row).collect::<Vec<_>>())
}
