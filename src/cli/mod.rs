//! The command line: what to open the window on, and the commands that need no window.

mod complaints;
mod console;
mod crash;
mod games;
mod instance;
mod lines;
#[cfg(any(test, feature = "maintain"))]
mod maintain;
mod openings;
mod options;
mod positions;
mod renderers;
mod request;
mod review_json;
#[cfg(unix)]
mod signals;
mod window;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};

use self::complaints::complain;
use self::options::{BoardOptions, GameSource, RuleOptions, Threads, level_parser, rung_parser};
use self::request::{Errand, LaunchRequest};
use crate::app::{ArgumentForm, Trouble};
use crate::engine::Level;
use crate::net::{Invitation, Reach};
use crate::profile::Language;
use crate::rules::Rules;
use crate::store;
use crate::text::{english, msg};

/// Connect Four for two people or against the computer, with a coach that shows why you lost.
///
/// With no arguments it opens the Game Menu. CONNECT_FOUR_HOME=DIR puts every stored file in DIR.
#[derive(Parser)]
#[command(
    name = "connect_four",
    version,
    args_conflicts_with_subcommands = true,
    disable_help_subcommand = true
)]
#[command(
    override_usage = "connect_four [OPTIONS] [PLAYERS ROWS COLUMNS]\n       connect_four <COMMAND> [OPTIONS]"
)]
#[allow(clippy::doc_markdown, reason = "these comments are the help text")]
struct Arguments {
    /// Go straight to the board: 1 or 2 players, then 1 to 20 rows and columns
    #[arg(value_name = "PLAYERS ROWS COLUMNS", allow_negative_numbers = true)]
    setup: Vec<OsString>,

    /// Open a saved game, or a game or a board written as text
    #[arg(long, value_name = "FILE", conflicts_with = "setup")]
    open: Option<PathBuf>,

    /// With --open, count numbered columns from 0
    #[arg(long, requires = "open")]
    from_zero: bool,

    /// Invite a friend on another computer to a standard game, and print the invitation
    #[arg(long, group = "friend", conflicts_with_all = ["setup", "open"])]
    invite: bool,

    /// Join the game that this invitation is to
    #[arg(long, value_name = "INVITATION", group = "friend", conflicts_with_all = ["setup", "open"], value_parser = invitation_parser)]
    join: Option<String>,

    /// With --invite or --join, use this relay alone, or with "off" the local network alone
    #[arg(long, value_name = "URL", requires = "friend", value_parser = reach_parser)]
    relay: Option<Reach>,

    /// Speak this language for this launch: de, en, es, fr, it, ja, pl, pt-BR, ru, tr or zh-Hans
    #[arg(long, value_name = "TAG", value_parser = language_parser)]
    language: Option<Language>,

    /// Draw with this alone, instead of trying wgpu and then OpenGL
    #[arg(long, value_enum)]
    renderer: Option<crate::ui::Renderer>,

    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Score each position on standard input, one a line, such as 4453 or DDEC
    Solve {
        /// Print the score of playing each column
        #[arg(long)]
        all: bool,
        /// Search even where the opening book has the answer
        #[arg(long)]
        no_book: bool,
        #[command(flatten)]
        threads: Threads,
        #[command(flatten)]
        board: BoardOptions,
    },
    /// Choose a move for each position on standard input, one a line
    Move {
        #[command(flatten)]
        strength: Strength,
        /// The most time for a move, in milliseconds; master on 6 by 7 takes what it needs
        #[arg(long, value_name = "N", default_value_t = 750)]
        millis: u64,
        /// Repeat the choices of another run with this seed
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        threads: Threads,
        #[command(flatten)]
        rules: RuleOptions,
    },
    /// Print a game's board, moves and status
    Show(GameSource),
    /// Print a verdict on each move of a game, and why each error is one
    Review {
        /// Print one JSON object, with each move's chances and reason, and the game's main moments
        #[arg(long)]
        json: bool,
        /// How well both players play, for the chances
        #[arg(long, ignore_case = true, value_parser = level_parser(), default_value = "medium")]
        level: Level,
        #[command(flatten)]
        source: GameSource,
    },
    /// Print the opening course as it is taught: the learner's side, the moves so far, and the move to learn
    Openings,
    /// Tools for the project's maintainers, which may change at any time
    #[cfg(any(test, feature = "maintain"))]
    #[command(subcommand, hide = true)]
    Maintain(maintain::Tool),
}

#[derive(Args)]
#[group(required = true, multiple = false)]
struct Strength {
    /// How well to play
    #[arg(long, ignore_case = true, value_parser = level_parser())]
    level: Option<Level>,
    /// Play as this rung of the ladder, from 1 to 12
    #[arg(long, value_name = "N", value_parser = rung_parser)]
    rung: Option<Level>,
}

fn invitation_parser(text: &str) -> Result<String, String> {
    match Invitation::find(text) {
        Some(Ok(invitation)) => Ok(invitation.to_string()),
        Some(Err(error)) => Err(english(Trouble::Invitation(error))),
        None => Err(english(msg!("no-invitation"))),
    }
}

fn reach_parser(text: &str) -> Result<Reach, &'static str> {
    Reach::parse(text).ok_or("a relay is a URL such as https://relay.example.org, or \"off\"")
}

fn language_parser(text: &str) -> Result<Language, String> {
    let tags = || Language::ALL.map(Language::tag).join(", ");
    Language::serving(text).ok_or_else(|| format!("the languages are {}", tags()))
}

/// Runs the program with the process's own arguments, as `connect_four` does.
pub fn run() -> ExitCode {
    let console = console::Console::borrow();
    let arguments = Arguments::parse();
    let accepted = match arguments.command {
        None => return window::open(&arguments.request(), arguments.renderer, console),
        Some(CliCommand::Solve { all, no_book, threads, board }) => {
            let solver = if no_book { threads.solver().without_book() } else { threads.solver() };
            positions::solve(board.or(Rules::CLASSIC), all, &solver)
        }
        Some(CliCommand::Move { strength, millis, seed, threads, rules }) => positions::choose(
            rules.or(Rules::CLASSIC),
            strength.level.or(strength.rung).unwrap_or_default(),
            Duration::from_millis(millis),
            seed,
            &threads.solver(),
        ),
        Some(CliCommand::Show(source)) => games::show(&source),
        Some(CliCommand::Review { json, level, source }) => games::review(&source, level, json),
        Some(CliCommand::Openings) => openings::print(&mut io::stdout().lock()).map(|()| true),
        #[cfg(any(test, feature = "maintain"))]
        Some(CliCommand::Maintain(tool)) => tool.run(&mut io::stdout()).map(|()| true),
    };
    match accepted {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            complain(store::describe(&error));
            ExitCode::FAILURE
        }
    }
}

impl Arguments {
    /// Bad arguments are named here, and asked for again in the window.
    fn request(&self) -> LaunchRequest {
        let relay = self.relay.as_ref().map(Reach::to_string);
        let errand = match (&self.join, &self.open) {
            (Some(invitation), _) => Errand::Join { invitation: invitation.clone(), relay },
            (_, Some(path)) => Errand::open(path, self.from_zero),
            _ if self.invite => Errand::Invite { relay },
            _ if self.setup.is_empty() => Errand::Show,
            _ => {
                let setup: Vec<_> =
                    self.setup.iter().map(|it| it.to_string_lossy().into()).collect();
                let problems = ArgumentForm::check(&setup).err().map(|form| form.problems);
                problems.iter().flatten().map(english).for_each(complain);
                Errand::Play(setup)
            }
        };
        LaunchRequest { errand, language: self.language.map(|it| it.tag().to_owned()) }
    }
}
