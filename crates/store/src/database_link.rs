//! The store's connection to a database that may be locked, damaged or out of reach.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::level_edits::LevelCopied;
use super::rescue::{self, Rescued};
use super::{BlockedWork, Outage, StoreFault, database};

/// The rest before a locked file is tried again. Each try takes a second.
const LOCKED_REST: Duration = Duration::from_secs(1);
/// A try at a rescue or an upgrade copies the whole file, and may fill the disk, so each rest is
/// twice as long as the last.
const FIRST_COPY_REST: Duration = Duration::from_secs(10);
const LAST_COPY_REST: Duration = Duration::from_mins(10);
/// A disk that damages every new file must not be filled with them.
const MAX_RESCUES: u32 = 3;

/// News that the store's thread sends to the window without being asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreReport {
    Outage(Outage),
    /// Everything is written, after an outage.
    CaughtUp,
    Rescuing,
    /// A rescue has ended. It holds `None` if there was no damage after all.
    Rescued(Option<Rescued>),
    /// A damaged file that an earlier version left is kept, as its rescue lost something.
    KeptCopy(PathBuf),
    LevelCopied(LevelCopied),
}

/// What a piece of work does to the database. This decides whether it can still run during an outage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    Write,
    /// A deletion runs even while an upgrade waits, as it may be what makes room for the upgrade.
    Delete,
}

/// Runs work on the database. It opens the file when needed, rescues it if it is damaged, and rests after a failure.
pub(super) struct DatabaseLink {
    folder: PathBuf,
    connection: Option<Connection>,
    /// Dropped after the connection, so the end of the reports means that the file is closed.
    report: Box<dyn Fn(StoreReport) + Send>,
    /// An outage that is costly to meet again, and when to try.
    resting: Option<(Outage, Instant)>,
    copy_rest: Duration,
    is_damaged: bool,
    rescues: u32,
    connections_made: u64,
}

impl DatabaseLink {
    pub fn new(folder: PathBuf, report: Box<dyn Fn(StoreReport) + Send>) -> Self {
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        Self {
            folder,
            report,
            connection: None,
            resting: None,
            copy_rest: FIRST_COPY_REST,
            is_damaged: false,
            rescues: 0,
            connections_made: 0,
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn report(&self, report: StoreReport) {
        (self.report)(report);
    }

    /// How many rescues there have been. What was written before the latest one may have been lost.
    pub fn rescues(&self) -> u32 {
        self.rescues
    }

    /// How many connections there have been, which tells the present one from all earlier ones.
    pub fn connections_made(&self) -> u64 {
        self.connections_made
    }

    /// The outage that is in the way, even if `run` has found a way round it.
    pub fn outage(&self) -> Option<Outage> {
        self.resting.as_ref().map(|(outage, _)| outage.clone())
    }

    pub fn stop_resting(&mut self) {
        self.resting = None;
    }

    /// Runs `work` on the database. If that shows damage, it is run again after a rescue.
    pub fn run<T>(
        &mut self,
        access: Access,
        work: impl Fn(&mut Connection) -> Result<T, StoreFault>,
    ) -> Result<T, Outage> {
        let outage = match self.resting.clone() {
            Some((outage, until)) if Instant::now() < until => outage,
            _ => match self.run_or_rescue(&work) {
                Ok(value) => {
                    self.resting = None;
                    return Ok(value);
                }
                Err(outage) => self.rest_after(outage),
            },
        };
        let connection = match access {
            // The games that can be read stay playable.
            Access::Read => database::open_to_read(&self.folder),
            Access::Delete if outage.blocked_work == BlockedWork::Upgrade => {
                database::open_as_it_is(&self.folder).map(|(connection, _)| connection)
            }
            Access::Delete | Access::Write => return Err(outage),
        };
        self.connections_made += 1;
        let value = connection
            .and_then(|mut connection| work(&mut connection))
            .map_err(|_| outage)?;
        if access == Access::Delete {
            self.stop_resting();
        }
        Ok(value)
    }

    /// Sets how long the database is left alone after this outage, and hands the outage back.
    fn rest_after(&mut self, outage: Outage) -> Outage {
        let rest = match (outage.blocked_work, &outage.fault) {
            (_, StoreFault::Locked) => LOCKED_REST,
            (BlockedWork::Upgrade | BlockedWork::Rescue, _) => {
                let rest = self.copy_rest;
                self.copy_rest = LAST_COPY_REST.min(2 * rest);
                rest
            }
            (BlockedWork::Saving | BlockedWork::Photo, _) => Duration::ZERO,
        };
        self.resting = Some((outage.clone(), Instant::now() + rest));
        outage
    }

    fn run_or_rescue<T>(&mut self, work: &impl Fn(&mut Connection) -> Result<T, StoreFault>) -> Result<T, Outage> {
        let is_rescue_owed = self.connection.is_none() && (self.is_damaged || rescue::is_owed(&self.folder));
        if !is_rescue_owed {
            match self.run_once(work) {
                Err(outage) if self.is_from_damage(&outage.fault) => {}
                outcome => return outcome,
            }
        }
        self.rescue().map_err(|fault| fault.blocks(BlockedWork::Rescue))?;
        self.run_once(work)
    }

    /// Runs `work` with no rescue. The connection is kept only while all goes well, so that a mended or replaced file
    /// is found.
    fn run_once<T>(&mut self, work: &impl Fn(&mut Connection) -> Result<T, StoreFault>) -> Result<T, Outage> {
        let mut connection = if let Some(connection) = self.connection.take() {
            connection
        } else {
            self.connections_made += 1;
            database::open(&self.folder)?
        };
        let value = work(&mut connection)?;
        self.connection = Some(connection);
        Ok(value)
    }

    fn is_from_damage(&self, fault: &StoreFault) -> bool {
        match fault {
            StoreFault::Damaged => true,
            StoreFault::Other(_) => rescue::has_wrong_tables(&self.folder),
            StoreFault::DiskFull
            | StoreFault::Unwritable
            | StoreFault::Locked
            | StoreFault::Newer
            | StoreFault::Crashed => false,
        }
    }

    fn rescue(&mut self) -> Result<(), StoreFault> {
        if !self.is_damaged {
            self.is_damaged = true;
            self.report(StoreReport::Rescuing);
        }
        if self.rescues >= MAX_RESCUES {
            return Err(StoreFault::Damaged);
        }
        let rescued = rescue::run(&self.folder)?;
        self.is_damaged = false;
        self.rescues += 1;
        self.report(StoreReport::Rescued(rescued));
        Ok(())
    }
}
