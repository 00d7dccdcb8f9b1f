//! What the store reports, in the player's words.

use std::path::Path;

use piecefall_store::{Fault, Hindered, Outage, Report, Rescued, Tally};

use crate::ui::toolkit::notices::{Notices, Topic};
use crate::words::tr;

pub fn tell(report: &Report, data_folder: &Path, notices: &mut Notices) {
    match report {
        Report::Outage(outage) => {
            if outage.hindered == Hindered::Rescue {
                notices.withdraw(Topic::Damage);
            }
            notices.warn(Topic::Saving, outage_text(outage, &data_folder.to_string_lossy()));
        }
        Report::CaughtUp => notices.withdraw(Topic::Saving),
        Report::Rescuing => notices.warn(Topic::Damage, tr!("store-rescuing")),
        Report::Rescued(Some(Rescued { set_aside: None, .. })) => {
            notices.tell(Topic::Damage, tr!("rescued-everything"));
        }
        Report::Rescued(Some(Rescued { tally, set_aside: Some(file) })) => {
            notices.warn(Topic::Damage, loss_text(tally, file));
        }
        Report::Rescued(None) => notices.withdraw(Topic::Damage),
        Report::KeptCopy(file) => {
            let kept = tr!("damaged-file-kept", file = file.to_string_lossy());
            notices.tell(Topic::Damage, format!("{} {kept}", tr!("earlier-rescue-lost")));
        }
        Report::LevelCopied(_) => notices.tell(Topic::Level, tr!("level-copied")),
    }
}

fn outage_text(Outage { hindered, fault }: &Outage, folder: &str) -> String {
    let cause = match fault {
        Fault::Newer => return tr!("store-newer", folder = folder),
        Fault::DiskFull => tr!("cause-disk-full"),
        Fault::Unwritable => tr!("cause-unwritable", folder = folder),
        Fault::Locked => tr!("cause-locked", folder = folder),
        Fault::Damaged => tr!("cause-damaged", folder = folder),
        Fault::Crashed => tr!("cause-crashed"),
        Fault::Other(detail) => tr!("cause-other", folder = folder, detail = detail),
    };
    let text = match hindered {
        Hindered::Saving => tr!("store-not-saving", cause = cause),
        Hindered::Photo => tr!("store-photo-waits"),
        Hindered::Upgrade => tr!("store-upgrade-waits", cause = cause),
        Hindered::Rescue => tr!("store-rescue-waits", cause = cause),
    };
    // Nothing can be deleted from a damaged file.
    let can_make_room = *fault == Fault::DiskFull && *hindered != Hindered::Rescue;
    if can_make_room { format!("{text} {}", tr!("store-make-room")) } else { text }
}

fn loss_text(tally: &Tally, set_aside: &Path) -> String {
    let mut sentences = vec![tr!("rescued")];
    if tally.whole_games + tally.shortened_games + tally.games_without_photo + tally.results == 0 {
        sentences.push(tr!("rescued-nothing"));
    } else {
        sentences.push(tr!("rescued-whole", count = tally.whole_games));
        for (key, count) in [
            ("rescued-shortened", tally.shortened_games),
            ("rescued-without-photo", tally.games_without_photo),
            ("rescued-lost", tally.lost_games),
            ("rescued-results", tally.results),
            ("rescued-lost-notes", tally.lost_notes),
        ] {
            if count > 0 {
                sentences.push(tr!(key, count = count));
            }
        }
    }
    sentences.push(tr!("damaged-file-kept", file = set_aside.to_string_lossy()));
    sentences.join(" ")
}
