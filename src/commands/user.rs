//! `warren user`

use serde::Serialize;
use warren_accounts::operator::Users;
use warren_protocol::{Role, User, random_id};

use crate::App;
use crate::settings::Settings;

const ROLES: [(&str, Role); 3] = [("player", Role::Player), ("grader", Role::Grader), ("admin", Role::Admin)];

#[derive(clap::Args)]
pub struct Args {
    /// The nickname, in any case
    name: String,
    /// A grader sees every match and its reports; an admin also sees the statistics and may close matches
    #[arg(long, value_parser = ROLES.map(|(word, _)| word))]
    role: Option<String>,
    /// Make up a new password, print it, and end the user's logins and recovery code
    #[arg(long)]
    reset_password: bool,
}

#[derive(Serialize)]
struct Outcome {
    #[serde(flatten)]
    user: User,
    #[serde(skip_serializing_if = "Option::is_none")]
    password: Option<String>,
}

pub async fn run(Args { name, role, reset_password }: Args, app: &App) -> anyhow::Result<()> {
    let users = Users::open(Settings::load(app)?.open_existing_db()?).await?;
    let user = match ROLES.iter().find(|(word, _)| Some(*word) == role.as_deref()) {
        Some((_, role)) => users.set_role(&name, *role).await?,
        None => users.find(&name).await?,
    };
    // Made up here, since one given as an argument would stay in the shell's history.
    let password = reset_password.then(|| format!("{:.16}", random_id()));
    if let Some(password) = &password {
        users.set_password(&name, password).await?;
    }

    let outcome = Outcome { user, password };
    app.output.print(&outcome, || {
        let Outcome { user: User { id, name, guest, role, owner }, password } = &outcome;
        let role = ROLES.iter().find(|(_, known)| known == role && !guest).map_or("guest", |(word, _)| *word);
        let role = owner.as_ref().map_or(role.to_owned(), |owner| format!("bot of the user {owner}"));
        let password = password.as_ref().map(|password| format!("Password  {password}")).unwrap_or_default();
        format!("Name      {name}\nRole      {role}\nId        {id}\n{password}")
    })
}
