//! Why the database cannot be used now.

use std::io;

use rusqlite::{ErrorCode, ffi};

/// The cause of a failure to read or write the database.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreFault {
    DiskFull,
    Unwritable,
    /// Another program holds the database's lock.
    Locked,
    Newer,
    Damaged,
    /// The store's own thread panicked.
    Crashed,
    Other(String),
}

/// What a fault keeps from being done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockedWork {
    Saving,
    /// Only the saving of a puzzle whose photo is not yet stored.
    Photo,
    Upgrade,
    Rescue,
}

/// A fault, with the work that it keeps from being done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outage {
    pub blocked_work: BlockedWork,
    pub fault: StoreFault,
}

impl StoreFault {
    pub(super) fn blocks(self, blocked_work: BlockedWork) -> Outage {
        Outage {
            blocked_work,
            fault: self,
        }
    }
}

impl From<StoreFault> for Outage {
    fn from(fault: StoreFault) -> Self {
        fault.blocks(BlockedWork::Saving)
    }
}

impl From<rusqlite::Error> for StoreFault {
    fn from(error: rusqlite::Error) -> Self {
        let Some(failure) = error.sqlite_error() else {
            return Self::Other(error.to_string());
        };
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

impl From<io::Error> for StoreFault {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::{FileTooLarge, PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
        match error.kind() {
            StorageFull | QuotaExceeded => Self::DiskFull,
            PermissionDenied | ReadOnlyFilesystem | FileTooLarge => Self::Unwritable,
            _ => Self::Other(error.to_string()),
        }
    }
}
