//! The command line's arguments. They are a contract: add to them, but change none.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, ValueEnum, value_parser};
use jiff::civil::Date;
use piecefall_model::settings::Tab;
use piecefall_rules::jigsaw::Style;
use piecefall_rules::jigsaw::pieces::Pattern;
use piecefall_rules::match3::bot::Bot;
use piecefall_rules::match3::campaign::Chapter;

/// A jigsaw cut from any photo of your own, and a fair match-3.
#[derive(Debug, Parser)]
#[command(name = "piecefall", version, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    /// Print the licences of the libraries and fonts in this program
    #[arg(long, alias = "licenses")]
    pub licences: bool,
    #[command(flatten)]
    pub window: WindowArgs,
}

// The arguments that say what the window opens with.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct WindowArgs {
    /// Start a new jigsaw of this photo, or open this gift
    #[arg(value_name = "PHOTO|GIFT")]
    pub photo: Option<PathBuf>,
    /// Skip the start screen and open this tab
    #[arg(long)]
    pub game: Option<GameArg>,
    /// The jigsaw's style
    #[arg(long)]
    pub style: Option<StyleArg>,
    /// The shape of the pieces. It implies --style pieces
    #[arg(long, value_parser = cut_parser())]
    pub cut: Option<Pattern>,
    /// Tiles or pieces along the photo's longer side: 2 to 40 for tiles, up to 120 for pieces
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=120))]
    pub maxn: Option<u32>,
    /// Play a match-3 level: a built-in name or a file
    #[arg(long)]
    pub level: Option<PathBuf>,
    /// Open the level editor: on a blank board, a level file, or a copy of a built-in level
    #[arg(long, value_name = "LEVEL", conflicts_with = "level")]
    #[expect(
        clippy::option_option,
        reason = "it is how clap takes a flag whose value is optional"
    )]
    pub edit: Option<Option<PathBuf>>,
    /// Make the deals repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Share the jigsaw's table on the local network, and print its link. Port 0 is any free port
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = local_address)]
    #[expect(
        clippy::option_option,
        reason = "it is how clap takes a flag whose value is optional"
    )]
    pub share: Option<Option<SocketAddr>>,
    /// Show the frame rate
    #[arg(long)]
    pub fps: bool,
    /// Keep saved games and settings in this folder
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

impl WindowArgs {
    pub fn style(&self) -> Option<Style> {
        if self.cut.is_some() {
            Some(Style::Pieces)
        } else {
            self.style.map(Style::from)
        }
    }

    /// The tab that the arguments ask for, in place of the start screen.
    pub fn tab(&self) -> Option<Tab> {
        match self.game {
            Some(GameArg::Jigsaw) => Some(Tab::Jigsaw),
            Some(GameArg::Match3) => Some(Tab::Match3),
            None if self.level.is_some() || self.edit.is_some() => Some(Tab::Match3),
            None if self.photo.is_some() || self.share.is_some() => Some(Tab::Jigsaw),
            None => None,
        }
    }
}

fn local_address(text: &str) -> Result<SocketAddr, &'static str> {
    match text.parse::<SocketAddr>() {
        Ok(address) if piecefall_sharing::is_local(address.ip()) => Ok(address),
        Ok(_) => {
            Err("a table is shared on one local address, such as 192.168.1.7 or 127.0.0.1, and never on a public one")
        }
        Err(_) => Err("give an address and a port, such as 192.168.1.7:0. A photo goes before --share"),
    }
}

// The value of `--game`: one of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum GameArg {
    Jigsaw,
    Match3,
}

// The value of `--style`: one of the two styles of jigsaw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum StyleArg {
    Tiles,
    Pieces,
}

impl From<StyleArg> for Style {
    fn from(style: StyleArg) -> Self {
        match style {
            StyleArg::Tiles => Self::Tiles,
            StyleArg::Pieces => Self::Pieces,
        }
    }
}

// The subcommands, none of which opens a window.
#[derive(Debug, clap::Subcommand)]
pub enum Subcommand {
    /// Write a photo's Tiles board as a PNG, and print its grid
    Slice(SliceArgs),
    /// Write the lines that cut a photo into pieces, as SVG or JSON, and print the number of pieces
    Cut(CutArgs),
    /// Write a jigsaw of a photo as one file to give away, and print the number of pieces
    Gift(GiftArgs),
    /// List the photos that an album finds in a folder, with their dates and what is left out
    Album(AlbumArgs),
    /// Play moves on a match-3 level, and print the result as JSON
    Replay(ReplayArgs),
    /// Have a bot play a level on many deals
    Rate(RateArgs),
    /// Have two bots fight duels, and print who won
    Duel(DuelArgs),
    /// Print a winning line for a Quest level
    Solve(SolveArgs),
    /// Print the names of the built-in levels
    Levels(LevelsArgs),
    /// Print a day's level file
    Daily(DailyArgs),
}

// The arguments of `piecefall album`.
#[derive(Debug, clap::Args)]
pub struct AlbumArgs {
    /// The folder to look through, with its subfolders
    pub folder: PathBuf,
    /// Print each photo's path and date as JSON
    #[arg(long)]
    pub json: bool,
}

// The arguments of `piecefall daily`.
#[derive(Debug, clap::Args)]
pub struct DailyArgs {
    /// The day
    #[arg(value_name = "YYYY-MM-DD", value_parser = parse_day)]
    pub day: Date,
}

fn parse_day(text: &str) -> Result<Date, &'static str> {
    Date::strptime("%Y-%m-%d", text).map_err(|_| "it is not a date such as 2026-03-14")
}

// The arguments of `piecefall slice`.
#[derive(Debug, clap::Args)]
pub struct SliceArgs {
    /// The photo to cut
    pub photo: PathBuf,
    /// The PNG to write
    #[arg(short, long, value_name = "OUT.png")]
    pub output: PathBuf,
    /// Tiles along the photo's longer side, 2 to 40
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u32).range(2..=40))]
    pub maxn: u32,
    /// Make the deal repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Write the upright sRGB picture, unshuffled
    #[arg(long)]
    pub solved: bool,
}

/// Takes the name of a cut, and lists the names in the help.
fn cut_parser() -> impl TypedValueParser<Value = Pattern> {
    PossibleValuesParser::new(Pattern::ALL.map(Pattern::name))
        .try_map(|name| Pattern::named(&name).ok_or("no such cut"))
}

// The arguments of `piecefall cut`.
#[derive(Debug, clap::Args)]
pub struct CutArgs {
    /// The photo to cut
    pub photo: PathBuf,
    /// The file to write
    #[arg(short, long, value_name = "OUT.svg|OUT.json")]
    pub output: PathBuf,
    /// The shape of the pieces
    #[arg(long, default_value = "classic", value_parser = cut_parser())]
    pub cut: Pattern,
    /// Pieces along the photo's longer side, 2 to 120
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u32).range(2..=120))]
    pub maxn: u32,
    /// Make the cut repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The width of the picture in an SVG, in millimetres
    #[arg(long, value_name = "MM", default_value = "300", value_parser = parse_width)]
    pub width: f64,
}

fn parse_width(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(width) if (1.0..=100_000.0).contains(&width) => Ok(width),
        _ => Err("it is not a number of millimetres from 1 to 100000, such as 297.5"),
    }
}

// The arguments of `piecefall gift`.
#[derive(Debug, clap::Args)]
pub struct GiftArgs {
    /// The photo to cut
    pub photo: PathBuf,
    /// The file to write
    #[arg(short, long, value_name = "OUT.html|OUT.piecefall")]
    pub output: PathBuf,
    /// The jigsaw's style [default: pieces]
    #[arg(long)]
    pub style: Option<StyleArg>,
    /// The shape of the pieces [default: classic]
    #[arg(long, value_parser = cut_parser())]
    pub cut: Option<Pattern>,
    /// Tiles or pieces along the picture's longer side [default: 5 tiles, or 8 pieces]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=120))]
    pub maxn: Option<u32>,
    /// Make the cut and the deal repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Give only this part, in pixels of the upright picture
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT", value_parser = parse_crop)]
    pub crop: Option<CropArg>,
    /// Hide the picture until the puzzle is solved
    #[arg(long)]
    pub mystery: bool,
    /// What the puzzle is called
    #[arg(
        long,
        value_name = "TEXT",
        default_value = "",
        hide_default_value = true,
        allow_hyphen_values = true
    )]
    pub title: String,
    /// What its receiver is greeted with
    #[arg(
        long,
        value_name = "TEXT",
        default_value = "",
        hide_default_value = true,
        allow_hyphen_values = true
    )]
    pub message: String,
    /// Words that are shown only at the win
    #[arg(
        long,
        value_name = "TEXT",
        default_value = "",
        hide_default_value = true,
        allow_hyphen_values = true
    )]
    pub reveal: String,
}

/// The value of `--crop`: a rectangle in pixels of the upright picture.
#[derive(Clone, Copy, Debug)]
pub struct CropArg {
    pub corner: [u32; 2],
    pub size: [u32; 2],
}

fn parse_crop(text: &str) -> Result<CropArg, &'static str> {
    let numbers: Result<Vec<u32>, _> = text.split(',').map(|number| number.trim().parse()).collect();
    match numbers.as_deref() {
        Ok(&[x, y, width, height]) => Ok(CropArg {
            corner: [x, y],
            size: [width, height],
        }),
        _ => Err("it is not four whole numbers such as 0,0,1200,800"),
    }
}

// The arguments of `piecefall replay`.
#[derive(Debug, clap::Args)]
pub struct ReplayArgs {
    /// A built-in name or a file
    pub level: PathBuf,
    /// Each move is x,y-x,y, or x,y to fire a special, with 0,0 at the top left
    #[arg(value_name = "MOVE")]
    pub moves: Vec<String>,
    /// The deal [default: the level's own]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

// The arguments of `piecefall levels`.
#[derive(Debug, clap::Args)]
pub struct LevelsArgs {
    /// Describe Quest's levels, in map order, as one JSON array
    #[arg(long)]
    pub json: bool,
}

// The arguments of `piecefall solve`.
#[derive(Debug, clap::Args)]
pub struct SolveArgs {
    /// A built-in name or a file
    pub level: PathBuf,
    /// The deal [default: the level's own]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

// The arguments of `piecefall rate`.
#[derive(Debug, clap::Args)]
pub struct RateArgs {
    /// A built-in name or a file
    pub level: PathBuf,
    /// Which bot plays
    #[arg(long, default_value = "best")]
    pub player: PlayerArg,
    /// How many deals to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    /// The most moves in a game [default: the level's limit, or 30]
    #[arg(long, value_name = "N")]
    pub moves: Option<u32>,
    /// Chooses the series of deals
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Changes the speed, never the result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub threads: Option<u32>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

// The arguments of `piecefall duel`.
#[derive(Debug, clap::Args)]
pub struct DuelArgs {
    /// The bot that moves first
    #[arg(long, value_name = "BOT", default_value = "greedy")]
    pub first: PlayerArg,
    /// The bot that moves second
    #[arg(long, value_name = "BOT", default_value = "greedy")]
    pub second: PlayerArg,
    /// This chapter's guardian moves second, on its own board
    #[arg(long, value_name = "CHAPTER", value_parser = chapter_parser(), conflicts_with = "second")]
    pub guardian: Option<Chapter>,
    /// How many duels to fight, up to a million
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub games: u32,
    /// Chooses the series of deals
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

/// Takes the name of a chapter, and lists the names in the help.
fn chapter_parser() -> impl TypedValueParser<Value = Chapter> {
    let named = |name: String| Chapter::ALL.into_iter().find(|chapter| chapter.name() == name);
    PossibleValuesParser::new(Chapter::ALL.map(Chapter::name)).try_map(move |name| named(name).ok_or("no such chapter"))
}

// A bot, as the command line names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum PlayerArg {
    Random,
    Greedy,
    Best,
}

impl From<PlayerArg> for Bot {
    fn from(player: PlayerArg) -> Self {
        match player {
            PlayerArg::Random => Self::Random,
            PlayerArg::Greedy => Self::Greedy,
            PlayerArg::Best => Self::Best,
        }
    }
}
