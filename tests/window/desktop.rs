//! A desktop of a test's own, and a player who sees only its screen.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use image::{Rgb, RgbImage};

/// Colours that the interface itself never uses, for a photo of 3x2 flat tiles.
const TILES: [[u8; 3]; 6] = [
    [255, 0, 255],
    [0, 255, 0],
    [0, 0, 255],
    [255, 0, 0],
    [128, 0, 255],
    [255, 255, 0],
];

/// The hint outlines two cells in this colour, and gives its reason in it.
const HINT: [u8; 3] = [0x7d, 0xf0, 0xe0];

/// Longer than any letter, and than a tile in the panel's small picture.
const HINT_LINE: usize = 20;
const TILE_LINE: usize = 130;

/// A child process that is ended when this is dropped, however the test ends.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// Calls `found` until it gives a value. After a minute, the test fails and says that it never saw `what`.
#[track_caller]
pub fn eventually<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let start = std::time::Instant::now();
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_mins(1), "never saw {what}");
        sleep(Duration::from_millis(100));
    }
}

/// A test's own desktop: an X server with a window manager, and a temporary home folder with a photo in it.
pub struct TestDesktop {
    display: String,
    pub home: tempfile::TempDir,
    servers: Vec<Process>,
}

impl TestDesktop {
    pub fn new(server_flags: &[&str]) -> Self {
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1640x1060x24",
                "-nolisten",
                "tcp",
                "-noreset",
            ])
            .args(server_flags);
        let mut server = Process(
            server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let number = BufReader::new(server.0.stdout.take().expect("a pipe"))
            .lines()
            .next()
            .and_then(Result::ok)
            .expect("a display");
        let mut desktop = Self {
            display: format!(":{number}"),
            home: tempfile::tempdir().expect("a folder"),
            servers: Vec::new(),
        };
        desktop.servers = vec![
            Process(
                desktop
                    .command("openbox")
                    .stderr(Stdio::null())
                    .spawn()
                    .expect("openbox is installed"),
            ),
            server,
        ];
        eventually("the window manager", || desktop.xdotool("get_num_desktops"));
        RgbImage::from_fn(300, 200, |x, y| Rgb(TILES[(x / 100 + y / 100 * 3) as usize]))
            .save(desktop.photo())
            .expect("it is written");
        desktop
    }

    pub fn photo(&self) -> PathBuf {
        self.home.path().join("HOLIDAY.PNG")
    }

    /// Makes a command that runs on this desktop, with nothing of the user's own session: no portal, no sound and no
    /// other language.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap_or_default())
            .env("HOME", self.home.path());
        command
            .env("DISPLAY", &self.display)
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("NO_AT_BRIDGE", "1");
        command
    }

    pub fn xdotool(&self, args: &str) -> Option<String> {
        let run = self
            .command("xdotool")
            .args(args.split(' '))
            .output()
            .expect("xdotool is installed");
        run.status
            .success()
            .then(|| String::from_utf8_lossy(&run.stdout).trim().to_owned())
    }

    pub fn activate(&self, pattern: &str) {
        eventually(pattern, || {
            self.xdotool(&format!("search --onlyvisible {pattern} windowactivate --sync"))
        });
    }

    pub fn piecefall(&self, args: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_piecefall"));
        command
            .current_dir(self.home.path())
            .args(["--data-dir", "data"])
            .args(args.split_whitespace());
        command
    }

    pub fn launch(&self, args: &str) -> Process {
        let game = Process(self.piecefall(args).spawn().expect("it starts"));
        self.activate("--name Piecefall$");
        game
    }

    pub fn screen(&self) -> RgbImage {
        let shot = self
            .command("import")
            .args(["-window", "root", "bmp3:-"])
            .output()
            .expect("ImageMagick is installed");
        image::load_from_memory(&shot.stdout).expect("a screenshot").into_rgb8()
    }

    /// The left, top, right and bottom of all the horizontal lines that have this colour and at least this length.
    fn bounds(screen: &RgbImage, colour: [u8; 3], length: usize) -> Option<[u32; 4]> {
        let mut found = Vec::new();
        for (y, row) in (0..).zip(screen.as_chunks::<3>().0.chunks(screen.width() as usize)) {
            let mut x = 0;
            for line in row.chunk_by(PartialEq::eq) {
                if line[0] == colour && line.len() >= length {
                    found.push([x, y, x + line.len() as u32, y]);
                }
                x += line.len() as u32;
            }
        }
        found
            .into_iter()
            .reduce(|all, one| [all[0].min(one[0]), all[1], all[2].max(one[2]), one[3]])
    }

    /// Waits until nothing moves. Then gives each slot's middle, with the tile in it, in reading order.
    pub fn board(&self) -> Vec<([u32; 2], usize)> {
        let look = || {
            let screen = self.screen();
            let middle = |colour| {
                Self::bounds(&screen, colour, TILE_LINE)
                    .map(|[left, top, right, bottom]| [left.midpoint(right), top.midpoint(bottom)])
            };
            let mut tiles: Vec<_> = TILES
                .into_iter()
                .map(middle)
                .zip(0..)
                .map(|(at, tile)| Some((at?, tile)))
                .collect::<Option<_>>()?;
            tiles.sort_by_key(|([_, y], _)| *y);
            tiles.chunks_mut(3).for_each(<[_]>::sort_unstable);
            Some(tiles)
        };
        eventually("the tiles at rest", || {
            look().filter(|first| look().as_ref() == Some(first))
        })
    }

    fn click(&self, [x, y]: [u32; 2]) {
        self.xdotool(&format!("mousemove {x} {y} sleep 0.1 click 1"));
    }

    /// Makes the first swap that is still needed, and waits to see it. Gives `false` if no swap is needed.
    pub fn put_a_tile_home(&self) -> bool {
        let board = self.board();
        let Some(slot) = (0..6).find(|&slot| board[slot].1 != slot) else {
            return false;
        };
        self.click(
            board
                .iter()
                .find(|(_, tile)| *tile == slot)
                .expect("every tile is there")
                .0,
        );
        self.click(board[slot].0);
        eventually("the swap", || (self.board()[slot].1 == slot).then_some(true))
    }

    /// Swipes the hinted move in Classic, and waits until it is stored.
    pub fn make_a_match(&self) {
        // Tiles cover a part of the hint until they have stopped wiggling, and a slow machine may need another try.
        eventually("the stored match", || {
            self.xdotool("key ctrl+2 sleep 0.5 key h sleep 1.5")?;
            let [left, top, right, bottom] = Self::bounds(&self.screen(), HINT, HINT_LINE)?;
            let one = [left + 20, top + 25];
            let other = [right - 20, bottom - 25];
            self.xdotool(&format!(
                "mousemove {} {} sleep 0.1 mousedown 1 sleep 0.1 mousemove {} {} sleep 0.1 mouseup 1 sleep 1",
                one[0], one[1], other[0], other[1]
            ))?;
            self.stored("SELECT score FROM games WHERE slot = 'classic/endless' AND moves >= 1 AND score >= 10")
        });
    }

    pub fn stored(&self, query: &str) -> Option<i64> {
        let database = rusqlite::Connection::open(self.home.path().join("data/piecefall.db")).ok()?;
        database.query_row(query, [], |row| row.get(0)).ok()
    }
}
