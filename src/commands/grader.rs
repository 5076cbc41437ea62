//! `warren run`, `warren grade` and `warren report`

use warren_grader::{grade, report, run};

use crate::App;
use crate::session::Session;

pub async fn run(args: run::Args, app: &App) -> anyhow::Result<()> {
    let inputs = args.read(app.catalog)?;
    let session = Session::open(args.options.server.as_deref(), args.options.token.as_deref(), app).await?;
    let done = run::run(&session.client, inputs, &args, app.output).await;
    session.close().await;
    done
}

pub async fn grade(args: grade::Args, app: &App) -> anyhow::Result<()> {
    let class = args.read(app.catalog)?;
    if !args.needs_server() {
        return grade::run(None, class, &args, app.output).await;
    }
    let session = Session::open(args.options.server.as_deref(), args.options.token.as_deref(), app).await?;
    let done = grade::run(Some(&session.client), class, &args, app.output).await;
    session.close().await;
    done
}

pub async fn report(args: report::Args, app: &App) -> anyhow::Result<()> {
    args.check()?;
    let session = Session::open(Some(&args.server), args.token.as_deref(), app).await?;
    let done = report::run(&session.client, &args, app.output).await;
    session.close().await;
    done
}
