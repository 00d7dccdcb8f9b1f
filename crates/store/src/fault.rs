//! Why the database cannot be used now.

use std::io;

use rusqlite::{ErrorCode, ffi};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    DiskFull,
    Unwritable,
    /// Another program holds it.
    Locked,
    Newer,
    Damaged,
    /// The store's own thread panicked.
    Crashed,
    Other(String),
}

/// What a fault keeps from being done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindered {
    Saving,
    /// Only a puzzle whose photo is not yet stored.
    Photo,
    Upgrade,
    Rescue,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outage {
    pub hindered: Hindered,
    pub fault: Fault,
}

impl Fault {
    pub(super) fn hinders(self, hindered: Hindered) -> Outage {
        Outage { hindered, fault: self }
    }
}

impl From<Fault> for Outage {
    fn from(fault: Fault) -> Self {
        fault.hinders(Hindered::Saving)
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        let Some(failure) = error.sqlite_error() else { return Self::Other(error.to_string()) };
        match failure.code {
            ErrorCode::DiskFull => Self::DiskFull,
            // Another window has just rescued it, and the next try finds the new file.
            ErrorCode::ReadOnly if failure.extended_code == ffi::SQLITE_READONLY_DBMOVED => Self::Locked,
            ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied => Self::Unwritable,
            // A quota or a limit on the size of a file ends here.
            ErrorCode::SystemIoFailure if failure.extended_code == ffi::SQLITE_IOERR_WRITE => Self::Unwritable,
            ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked => Self::Locked,
            ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase => Self::Damaged,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::{FileTooLarge, PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
        match error.kind() {
            StorageFull | QuotaExceeded => Self::DiskFull,
            PermissionDenied | ReadOnlyFilesystem | FileTooLarge => Self::Unwritable,
            _ => Self::Other(error.to_string()),
        }
    }
}
