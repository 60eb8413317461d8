//! Asking before other people's code runs on a computer that has no sandbox.

use std::io::{self, IsTerminal};

use crate::outcome::Outcome;
use crate::{sandbox, terminal};

#[derive(clap::Args)]
#[group(id = "trusting")]
pub struct Options {
    /// Where there is no sandbox, run the code with your rights, and do not ask
    #[arg(long)]
    trust: bool,
}

impl Options {
    /// `code` starts a sentence.
    pub fn require(&self, code: &str) -> Outcome<()> {
        let Some(why) = sandbox::why_unavailable().filter(|_| !self.trust) else {
            return Ok(());
        };
        let warning = format!(
            "there is no sandbox on this computer: {why}.\n\
             {code} would run with your rights, and could do whatever you can."
        );
        if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
            return Err(format!("{warning}\nTo run it all the same, add --trust.").into());
        }
        terminal::note(format!("warning: {warning}\nRun it all the same? Type yes or no."));
        let answer = io::stdin().lines().next().transpose()?.unwrap_or_default();
        match answer.trim().to_lowercase().as_str() {
            "y" | "yes" => Ok(()),
            _ => Err("nothing was run".into()),
        }
    }
}
