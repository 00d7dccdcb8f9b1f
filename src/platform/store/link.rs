//! The store's connection to a database that may be locked, damaged or out of reach.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::rescue::{self, Rescued};
use super::{Fault, Hindered, Outage, database};

/// A try at a locked file takes a second, and one at a rescue or an upgrade copies the whole file.
const LOCKED_REST: Duration = Duration::from_secs(1);
const COPY_REST: Duration = Duration::from_secs(10);
/// A disk that damages every new file must not be filled with them.
const MAX_RESCUES: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Outage(Outage),
    /// Everything is written, after an outage.
    CaughtUp,
    Rescuing,
    /// `None` if there was no damage after all.
    Rescued(Option<Rescued>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    Write,
}

pub(super) struct Link {
    folder: PathBuf,
    report: Box<dyn Fn(Report) + Send>,
    connection: Option<Connection>,
    /// An outage that is costly to meet again, and when to try.
    resting: Option<(Outage, Instant)>,
    is_damaged: bool,
    rescues: u32,
}

impl Link {
    pub fn new(folder: PathBuf, report: Box<dyn Fn(Report) + Send>) -> Self {
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        Self { folder, report, connection: None, resting: None, is_damaged: false, rescues: 0 }
    }

    pub fn report(&self, report: Report) {
        (self.report)(report);
    }

    /// What was written before this last changed may have been lost since.
    pub fn rescues(&self) -> u32 {
        self.rescues
    }

    /// Why a rescue has not been made yet, if one is needed.
    pub fn waiting_rescue(&self) -> Option<Outage> {
        let (outage, _) = self.resting.as_ref()?;
        self.is_damaged.then(|| outage.clone())
    }

    pub fn stop_resting(&mut self) {
        self.resting = None;
    }

    /// Runs `work` on the database. If that shows damage, it is run again after a rescue.
    pub fn run<T>(&mut self, access: Access, work: impl Fn(&mut Connection) -> Result<T, Fault>) -> Result<T, Outage> {
        let outage = match self.resting.clone() {
            Some((outage, until)) if Instant::now() < until => outage,
            _ => match self.run_or_rescue(&work) {
                Ok(value) => return Ok(value),
                Err(outage) => self.rest_after(outage),
            },
        };
        // While a rescue has to wait, the games that can be read stay playable.
        if access == Access::Read && outage.hindered == Hindered::Rescue {
            let mut connection = database::open_to_read(&self.folder).map_err(|_| outage.clone())?;
            return work(&mut connection).map_err(|_| outage);
        }
        Err(outage)
    }

    fn rest_after(&mut self, outage: Outage) -> Outage {
        let rest = match (outage.hindered, &outage.fault) {
            (_, Fault::Locked) => LOCKED_REST,
            (Hindered::Upgrade | Hindered::Rescue, _) => COPY_REST,
            (Hindered::Saving | Hindered::Photo, _) => Duration::ZERO,
        };
        self.resting = Some((outage.clone(), Instant::now() + rest));
        outage
    }

    fn run_or_rescue<T>(&mut self, work: &impl Fn(&mut Connection) -> Result<T, Fault>) -> Result<T, Outage> {
        let is_rescue_owed = self.connection.is_none() && (self.is_damaged || rescue::is_owed(&self.folder));
        if !is_rescue_owed {
            match self.run_once(work) {
                Err(outage) if self.is_from_damage(&outage.fault) => {}
                outcome => return outcome,
            }
        }
        self.rescue().map_err(|fault| fault.hinders(Hindered::Rescue))?;
        self.run_once(work)
    }

    /// The connection is kept only while all goes well, so a mended or replaced file is found.
    fn run_once<T>(&mut self, work: &impl Fn(&mut Connection) -> Result<T, Fault>) -> Result<T, Outage> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => database::open(&self.folder)?,
        };
        let value = work(&mut connection)?;
        self.connection = Some(connection);
        Ok(value)
    }

    fn is_from_damage(&self, fault: &Fault) -> bool {
        match fault {
            Fault::Damaged => true,
            Fault::Other(_) => rescue::has_wrong_tables(&self.folder),
            Fault::DiskFull | Fault::Unwritable | Fault::Locked | Fault::Newer | Fault::Crashed => false,
        }
    }

    fn rescue(&mut self) -> Result<(), Fault> {
        if !self.is_damaged {
            self.is_damaged = true;
            self.report(Report::Rescuing);
        }
        if self.rescues >= MAX_RESCUES {
            return Err(Fault::Damaged);
        }
        let rescued = rescue::run(&self.folder)?;
        self.is_damaged = false;
        self.rescues += 1;
        self.report(Report::Rescued(rescued));
        Ok(())
    }
}
