//! Noticing that a SQLite database's files are no longer the ones that were opened. SQLite itself
//! would carry on, and report success for writes that no restart could find.

use std::{
    fs::{self, File},
    io::{self, Read, Seek},
    path::{Path, PathBuf},
};

use parking_lot::Mutex;

pub(crate) struct Files {
    pub path: PathBuf,
    /// These are the database, its write-ahead log and that log's index, as they were when opened.
    known: Vec<(PathBuf, Identity)>,
    /// The file is opened only once, because closing any handle on it would drop all of this
    /// process's locks on it.
    file: Mutex<File>,
    header: Header,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum Loss {
    #[error("the database's files have been deleted, moved or replaced")]
    Moved,
    #[error("the database's file has been written over")]
    Overwritten,
}

impl Files {
    /// A connection must be open from now on, or SQLite would remove the log.
    pub fn note(path: &Path) -> io::Result<Self> {
        // SQLite keeps the log beside the file that a link leads to.
        let real = path.canonicalize()?;
        let paths = [path.to_owned(), beside(&real, "-wal"), beside(&real, "-shm")];
        let known = paths.into_iter().map(|path| identity(&path).map(|it| (path, it)));
        let mut file = File::open(path)?;
        Ok(Self {
            path: path.to_owned(),
            known: known.collect::<io::Result<_>>()?,
            header: Header::read(&mut file)?,
            file: Mutex::new(file),
        })
    }

    pub fn check(&self) -> Result<(), Loss> {
        let header = Header::read(&mut self.file.lock());
        if !header.is_ok_and(|header| header.can_follow(&self.header)) {
            return Err(Loss::Overwritten);
        }
        let is_there = |(path, known): &(PathBuf, _)| identity(path).is_ok_and(|it| it == *known);
        self.known.iter().all(is_there).then_some(()).ok_or(Loss::Moved)
    }
}

pub(crate) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

type Identity = Option<(u64, u64)>;

#[cfg(unix)]
fn identity(path: &Path) -> io::Result<Identity> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).map(|facts| Some((facts.dev(), facts.ino())))
}

/// Windows lets nobody delete or move a file that SQLite has open.
#[cfg(not(unix))]
fn identity(path: &Path) -> io::Result<Identity> {
    fs::metadata(path).map(|_| None)
}

/// The fields of <https://sqlite.org/fileformat.html#the_database_header> that show when another
/// file has been copied over this one. Such a copy does not change the file's identity.
struct Header {
    /// These bytes differ in a backup, since that has no write-ahead log.
    format: [u8; 24],
    /// This counter is lower in an older copy, since every start of the server raises it.
    changes: u32,
    /// The stamp differs in another database. It is 0 until the log that holds it is written back.
    stamp: u32,
}

impl Header {
    fn read(file: &mut File) -> io::Result<Self> {
        let mut bytes = [0; 64];
        file.rewind()?;
        file.read_exact(&mut bytes)?;
        let number = |at: usize| u32::from_be_bytes(std::array::from_fn(|n| bytes[at + n]));
        let format = std::array::from_fn(|n| bytes[n]);
        Ok(Self { format, changes: number(24), stamp: number(60) })
    }

    fn can_follow(&self, first: &Self) -> bool {
        self.format == first.format
            && self.changes >= first.changes
            && (first.stamp == 0 || self.stamp == first.stamp)
    }
}
