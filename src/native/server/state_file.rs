//! `--state FILE`: games and rooms that outlive a restart.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::referees::Saved;
use crate::games::common::stored;

pub(super) struct StateFile {
    path: PathBuf,
    /// Keeps a second server from writing over this one's games.
    _lock: File,
}

impl StateFile {
    pub fn open(path: &Path) -> Result<Self, String> {
        let cannot = |error: io::Error| format!("cannot use {}: {error}", path.display());
        let lock = File::create(path.with_added_extension("lock")).map_err(cannot)?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { path: path.to_owned(), _lock: lock }),
            Err(TryLockError::WouldBlock) => {
                Err(format!("another server is using {}", path.display()))
            }
            Err(TryLockError::Error(error)) => Err(cannot(error)),
        }
    }

    /// A file that is damaged is kept under another name, and counts as empty.
    pub fn read(&self) -> Result<Saved, String> {
        let bytes = match fs::read(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Saved::default()),
            read => {
                read.map_err(|error| format!("cannot read {}: {error}", self.path.display()))?
            }
        };
        stored::read(&String::from_utf8_lossy(&bytes)).or_else(|error| {
            self.keep_aside(&format!("{error} The server starts with no games."))?;
            Ok(Saved::default())
        })
    }

    /// Moves the file out of the way of the next save, and reports `why`.
    pub fn keep_aside(&self, why: &str) -> Result<(), String> {
        let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        let (file, kept) =
            (self.path.display(), self.path.with_added_extension(format!("damaged-{time}")));
        fs::rename(&self.path, &kept)
            .map_err(|error| format!("cannot set {file} aside: {error}"))?;
        tracing::error!("{file} did not open whole, and is kept as {}. {why}", kept.display());
        Ok(())
    }

    /// The file is at every moment either the old state or the new.
    pub fn write(&self, saved: &Saved) -> Result<(), String> {
        let draft = self.path.with_added_extension("new");
        let write = || {
            let mut options = File::options();
            // It holds every answer, and the key to every game.
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
            let mut file = options.write(true).create(true).truncate(true).open(&draft)?;
            file.write_all(stored::write(saved).as_bytes())?;
            file.sync_all()?;
            fs::rename(&draft, &self.path)
        };
        write().map_err(|error| format!("cannot write {}: {error}", self.path.display()))
    }
}
