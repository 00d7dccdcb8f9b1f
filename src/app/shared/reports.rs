//! What the store reports, in the player's words.

use std::path::Path;

use piecefall_store::{BlockedWork, Outage, Rescued, SalvageCounts, StoreFault, StoreReport};

use crate::ui::toolkit::notices::{Notices, Topic};
use crate::words::tr;

pub fn tell(report: &StoreReport, data_folder: &Path, notices: &mut Notices) {
    match report {
        StoreReport::Outage(outage) => {
            if outage.blocked_work == BlockedWork::Rescue {
                notices.withdraw(Topic::Damage);
            }
            notices.warn(Topic::Saving, outage_text(outage, &data_folder.to_string_lossy()));
        }
        StoreReport::CaughtUp => notices.withdraw(Topic::Saving),
        StoreReport::Rescuing => notices.warn(Topic::Damage, tr!("store-rescuing")),
        StoreReport::Rescued(Some(Rescued { set_aside: None, .. })) => {
            notices.tell(Topic::Damage, tr!("rescued-everything"));
        }
        StoreReport::Rescued(Some(Rescued {
            counts: tally,
            set_aside: Some(file),
        })) => {
            notices.warn(Topic::Damage, loss_text(tally, file));
        }
        StoreReport::Rescued(None) => notices.withdraw(Topic::Damage),
        StoreReport::KeptCopy(file) => {
            let kept = tr!("damaged-file-kept", file = file.to_string_lossy());
            notices.tell(Topic::Damage, format!("{} {kept}", tr!("earlier-rescue-lost")));
        }
        StoreReport::LevelCopied(_) => notices.tell(Topic::Level, tr!("level-copied")),
    }
}

fn outage_text(Outage { blocked_work, fault }: &Outage, folder: &str) -> String {
    let cause = match fault {
        StoreFault::Newer => return tr!("store-newer", folder = folder),
        StoreFault::DiskFull => tr!("cause-disk-full"),
        StoreFault::Unwritable => tr!("cause-unwritable", folder = folder),
        StoreFault::Locked => tr!("cause-locked", folder = folder),
        StoreFault::Damaged => tr!("cause-damaged", folder = folder),
        StoreFault::Crashed => tr!("cause-crashed"),
        StoreFault::Other(detail) => tr!("cause-other", folder = folder, detail = detail),
    };
    let text = match blocked_work {
        BlockedWork::Saving => tr!("store-not-saving", cause = cause),
        BlockedWork::Photo => tr!("store-photo-waits"),
        BlockedWork::Upgrade => tr!("store-upgrade-waits", cause = cause),
        BlockedWork::Rescue => tr!("store-rescue-waits", cause = cause),
    };
    // Nothing can be deleted from a damaged file.
    let can_make_room = *fault == StoreFault::DiskFull && *blocked_work != BlockedWork::Rescue;
    if can_make_room {
        format!("{text} {}", tr!("store-make-room"))
    } else {
        text
    }
}

fn loss_text(tally: &SalvageCounts, set_aside: &Path) -> String {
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
