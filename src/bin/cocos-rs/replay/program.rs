//! A running game, and the messages of the probe in it. They come over a socket, which is the game's standard input.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::{self, Path};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::hello::Build;
use super::picture::Picture;
use super::ranges::Ranges;
use crate::args::Settings;
use crate::corrections::{self, Choice};
use crate::outcome::{Result, cannot};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);
/// The probe speaks before the game's `main`.
const DEFAULT_HELLO_TIMEOUT: Duration = Duration::from_secs(15);
const MAX_OUTPUT_BYTES: u64 = 2000;
const MAX_LOG_LINES: usize = 100;

pub struct Frame {
    pub nodes: Vec<u8>,
    pub digest: u64,
    pub picture: Picture,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exit(ExitStatus),
    Silence(Duration),
    /// It drew more frames than the session has.
    Overrun,
}

impl fmt::Display for Ending {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exit(status) => write!(out, "ended ({status})"),
            Self::Silence(time) => write!(out, "was silent for {} s", time.as_secs_f64()),
            Self::Overrun => write!(out, "went on drawing"),
        }
    }
}

/// Names of classes, by their family.
pub type Classes = BTreeMap<String, BTreeSet<String>>;

pub struct GameProgram {
    child: Child,
    socket: UnixStream,
    /// Holds the game's saved files and its output.
    scratch: TempDir,
    timeout: Duration,
    is_silent: bool,
    pub classes: Classes,
    /// The corrections that have been on in any frame.
    pub enabled: u32,
    /// The frames in which each correction was applied, by its bit.
    pub applied: BTreeMap<u32, Ranges>,
}

impl GameProgram {
    pub fn record(path: &Path, settings: &Settings) -> Result<Self> {
        let (program, _) = Self::start(path, None, settings)?;
        program.socket.set_read_timeout(None).and_then(|()| program.release("")).map_err(cannot("record", path))?;
        Ok(program)
    }

    pub fn replay(path: &Path, choice: Choice, script: &str, settings: &Settings) -> Result<Self> {
        let (program, _) = Self::start(path, Some(choice), settings)?;
        program.release(script).map_err(cannot("send the session to", path))?;
        Ok(program)
    }

    /// Fails as a replay would at its start, but lets none of the game's code run.
    pub fn ask(path: &Path, settings: &Settings) -> Result<Build> {
        Self::start(path, Some(Choice::default()), settings).map(|(_, build)| build)
    }

    /// `replay` has the corrections of a replay, and is `None` for a recording.
    fn start(path: &Path, replay: Option<Choice>, settings: &Settings) -> Result<(Self, Build)> {
        let mut program = Self::spawn(path, replay, settings).map_err(cannot("run", path))?;
        let Some((b'H', hello)) = program.message() else {
            return Err(format!(
                "no probe answered in {}, which {}. Name a build that cocos_rs_compare() makes{}",
                path.display(),
                program.ending(),
                quoted_output(&program.output())
            ));
        };
        let build = Build::from_message(&hello)
            .ok_or_else(|| format!("{} has the probe of another cocos-rs. Build it again", path.display()))?;
        if let Some(saves) = &settings.saves {
            let copy = program.scratch.path().join("saves").join(build.executable.file_name().unwrap_or_default());
            copy_folder(saves, &copy).map_err(cannot("copy", saves))?;
        }
        program.socket.set_read_timeout(Some(program.timeout)).map_err(cannot("run", path))?;
        Ok((program, build))
    }

    fn spawn(path: &Path, replay: Option<Choice>, settings: &Settings) -> io::Result<Self> {
        let scratch = tempfile::Builder::new().prefix("cocos-rs-").tempdir()?;
        let saves = scratch.path().join("saves");
        fs::create_dir(&saves)?;
        let (socket, theirs) = UnixStream::pair()?;
        socket.set_read_timeout(settings.timeout.or(Some(DEFAULT_HELLO_TIMEOUT)))?;
        let mut command = Command::new(path::absolute(path)?);
        command.args(&settings.arguments).stdin(OwnedFd::from(theirs)).env("XDG_CONFIG_HOME", saves);
        command.env("COCOS_RS_PROBE", if replay.is_some() { "replay" } else { "record" });
        if let Some(Choice { off, on }) = replay {
            command.env("COCOS_RS_PROBE_CORRECTIONS", format!("{off} {on}"));
            let output = File::create(scratch.path().join("output"))?;
            command.stdout(output.try_clone()?).stderr(output);
        }
        let timeout = settings.timeout.unwrap_or(DEFAULT_TIMEOUT);
        Ok(Self {
            child: command.spawn()?,
            socket,
            scratch,
            timeout,
            is_silent: false,
            classes: Classes::new(),
            enabled: 0,
            applied: BTreeMap::new(),
        })
    }

    /// The probe holds the game back until it has read to the end.
    fn release(&self, script: &str) -> io::Result<()> {
        (&self.socket).write_all(script.as_bytes())?;
        self.socket.shutdown(Shutdown::Write)
    }

    /// The lines of the session, as the game is played.
    pub fn recording(&mut self) -> &mut impl Read {
        &mut self.socket
    }

    fn message(&mut self) -> Option<(u8, Vec<u8>)> {
        let mut read = || {
            let mut head = [0; 5];
            self.socket.read_exact(&mut head)?;
            let [kind, length @ ..] = head;
            let mut body = vec![0; u32::from_ne_bytes(length) as usize];
            self.socket.read_exact(&mut body)?;
            Ok((kind, body))
        };
        read().inspect_err(|error: &io::Error| self.is_silent = error.kind() == ErrorKind::WouldBlock).ok()
    }

    /// `None` once the program has ended or fallen silent.
    pub fn frame(&mut self, number: usize) -> Option<Frame> {
        let (mut nodes, mut digest) = (Vec::new(), 0);
        loop {
            match self.message()? {
                (b'C', class) => {
                    let class = String::from_utf8_lossy(&class);
                    let (family, name) = class.split_once('\n')?;
                    self.classes.entry(family.into()).or_default().insert(name.into());
                }
                (b'N', body) => nodes = body,
                (b'D', body) => digest = u64::from_ne_bytes(body.try_into().ok()?),
                (b'R', body) => {
                    let (&enabled, applied) = body.split_first_chunk()?;
                    self.enabled |= u32::from_ne_bytes(enabled);
                    for (bit, _) in corrections::members(u32::from_ne_bytes(applied.try_into().ok()?)) {
                        self.applied.entry(bit).or_default().add(number);
                    }
                }
                (b'P', body) => return Some(Frame { nodes, digest, picture: Picture::from_message(body)? }),
                _ => return None,
            }
        }
    }

    /// Waits for the end of a program that sends no more.
    pub fn ending(&mut self) -> Ending {
        let start = Instant::now();
        while !self.is_silent && start.elapsed() < self.timeout {
            if let Ok(Some(status)) = self.child.try_wait() {
                return Ending::Exit(status);
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        Ending::Silence(self.socket.read_timeout().ok().flatten().unwrap_or(self.timeout))
    }

    /// The end of what a replay has printed.
    pub fn output(&self) -> String {
        let mut bytes = Vec::new();
        if let Ok(mut file) = File::open(self.scratch.path().join("output")) {
            let length = file.metadata().map_or(0, |about| about.len());
            let _ = file.seek(SeekFrom::Start(length.saturating_sub(MAX_OUTPUT_BYTES)));
            let _ = file.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes);
        }
        printable(&bytes)
    }

    /// The lines that cocos-rs has written to the engine's log.
    pub fn log(&self) -> Vec<String> {
        let Ok(file) = File::open(self.scratch.path().join("output")) else { return Vec::new() };
        let lines = BufReader::new(file).split(b'\n').map_while(io::Result::ok);
        // axmol can put a time and a level before each line.
        lines
            .filter_map(|line| Some(printable(&line).split_once("cocos-rs: ")?.1.to_owned()))
            .take(MAX_LOG_LINES)
            .collect()
    }
}

fn printable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim().replace(|it: char| it.is_control() && it != '\n', " ")
}

impl Drop for GameProgram {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The rest of a sentence about a program that ended.
pub fn quoted_output(output: &str) -> String {
    if output.is_empty() { String::new() } else { format!(". Its last output:\n{}", output.trim_end_matches('.')) }
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy_folder(&from, &to) } else { fs::copy(&from, &to).map(drop) }?;
    }
    Ok(())
}
