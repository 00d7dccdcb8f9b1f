//! Tests of the real window under Wayland. `KWin` runs nested in the test's X desktop, as Debian 12's other compositors
//! have no fractional scale.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::desktop::{Process, TestDesktop, eventually};

/// A Wayland session on a test's desktop: a D-Bus daemon and the `KWin` compositor.
struct Session<'a> {
    desktop: &'a TestDesktop,
    servers: Vec<Process>,
}

fn quietly(command: &mut Command) -> Process {
    Process(
        command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .expect("it is installed"),
    )
}

impl<'a> Session<'a> {
    fn start(desktop: &'a TestDesktop, scale: &str) -> Self {
        let mut session = Self {
            desktop,
            servers: Vec::new(),
        };
        let mut bus = session.inside(desktop.command("dbus-daemon"));
        session.servers.push(quietly(bus.args([
            "--session",
            "--nofork",
            "--address",
            &session.bus(),
        ])));
        eventually("the bus", || session.file("bus").metadata().ok());

        // The installed file asks for a capability that it can do without, and that a container does not give.
        fs::copy("/usr/bin/kwin_wayland", session.file("kwin_wayland")).expect("KWin is installed");
        let mut kwin = desktop.command(&session.file("kwin_wayland").to_string_lossy());
        kwin.env("XDG_RUNTIME_DIR", desktop.home.path())
            .env("DBUS_SESSION_BUS_ADDRESS", session.bus());
        kwin.env("KWIN_COMPOSE", "Q")
            .args(["--socket", "wayland", "--no-lockscreen", "--no-global-shortcuts"]);
        session.servers.push(quietly(
            kwin.args(["--width", "1280", "--height", "800", "--scale", scale]),
        ));
        eventually("the compositor's window", || desktop.xdotool("getactivewindow"));
        desktop.xdotool("mousemove 820 530");
        session
    }

    fn file(&self, name: &str) -> PathBuf {
        self.desktop.home.path().join(name)
    }

    fn bus(&self) -> String {
        format!("unix:path={}", self.file("bus").display())
    }

    fn inside(&self, mut command: Command) -> Command {
        command
            .env_remove("DISPLAY")
            .env("WAYLAND_DISPLAY", "wayland")
            .env("XDG_RUNTIME_DIR", self.desktop.home.path());
        command
            .env("DBUS_SESSION_BUS_ADDRESS", self.bus())
            .env("XDG_CURRENT_DESKTOP", "GNOME");
        command
    }

    /// Starts the game in this session, and waits until it has the keyboard. The game gets no `PATH`, so that zenity
    /// cannot stand in for the portal.
    fn launch(&self, args: &str) -> Process {
        let mut game = self.inside(self.desktop.piecefall(args));
        game.env("PATH", "")
            .env("WAYLAND_DEBUG", "1")
            .stderr(File::create(self.file("protocol")).expect("a log"));
        let game = Process(game.spawn().expect("it starts"));
        eventually("the keyboard's focus", || self.first_message("wl_keyboard", ".enter("));
        game
    }

    /// The arguments of the first such message between the game and the compositor.
    fn first_message(&self, interface: &str, name: &str) -> Option<String> {
        let log = fs::read_to_string(self.file("protocol")).ok()?;
        let (_, arguments) = log
            .lines()
            .filter(|line| line.contains(interface))
            .find_map(|line| line.split_once(name))?;
        Some(arguments.trim_end_matches(')').to_owned())
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, ImageMagick, KWin, D-Bus, the GTK portal and wl-clipboard"]
fn at_a_fractional_scale_both_games_are_played_with_the_portal_and_paste() {
    let desktop = TestDesktop::new(&[]);
    let session = Session::start(&desktop, "1.25");
    let _game = session.launch("--game jigsaw --maxn 3 --seed 1");
    assert_eq!(
        session.first_message("fractional_scale", ".preferred_scale(").unwrap(),
        "150"
    );
    assert_eq!(
        session.first_message("viewport", ".set_destination(").unwrap(),
        "1180, 740"
    );
    // The desktop finds the icon and the name in the launcher entry that the window names.
    let app = session
        .first_message("xdg_toplevel", ".set_app_id(")
        .unwrap()
        .replace('"', "");
    let entry = fs::read_to_string(format!("{}/packaging/linux/{app}.desktop", env!("CARGO_MANIFEST_DIR"))).unwrap();
    assert!(entry.contains("\nName=Piecefall\n") && entry.contains("\nIcon=piecefall\n"));

    desktop.xdotool("sleep 1 key ctrl+o");
    let white_pixels = || desktop.screen().pixels().filter(|pixel| pixel.0 == [255; 3]).count();
    eventually("the portal's dialog", || (white_pixels() > 200_000).then_some(()));
    desktop.xdotool(&format!(
        "sleep 1 key ctrl+l sleep 0.5 type {}",
        desktop.photo().display()
    ));
    desktop.xdotool("sleep 1 key Return");
    eventually("the photo", || {
        desktop.stored("SELECT moves FROM games WHERE title = 'HOLIDAY.PNG'")
    });
    while desktop.put_a_tile_home() {}
    eventually("the stored win", || {
        desktop.stored("SELECT moves FROM games WHERE title = 'HOLIDAY.PNG' AND finished")
    });

    let mut copy = session.inside(desktop.command("wl-copy"));
    let _copied = quietly(
        copy.args(["--foreground", "--type", "image/png"])
            .stdin(File::open(desktop.photo()).unwrap()),
    );
    desktop.xdotool("sleep 1 key ctrl+v");
    eventually("the pasted picture", || {
        desktop.stored("SELECT moves FROM games WHERE title LIKE '%pasted%'")
    });

    desktop.make_a_match();
}
