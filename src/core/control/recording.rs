//! Action and scene events in the Chrome trace format. Each action is a slice from its start to its removal.

use std::fmt::{self, Write};
use std::hash::Hash;
use std::time::Instant;

use rustc_hash::FxHashMap;

use super::json::Text;
use super::{Control, ControlHost, state};
use crate::core::manager::HostOf;
use crate::core::manager::hooks::Listener;
use crate::model::{ControlError, Handles, Kind, Lifecycle};

/// A recording that was left on stops growing here, but for the ends of the slices that it has begun.
const MAX_BYTES: usize = 64 << 20;

struct Slice {
    id: u64,
    name: String,
}

pub(super) struct Recording<A> {
    began: Instant,
    /// Each with a comma before it.
    events: String,
    open: FxHashMap<A, Slice>,
    slices: u64,
    dropped: u64,
}

impl<A: Copy + Eq + Hash> Recording<A> {
    fn has_room(&mut self) -> bool {
        self.dropped += u64::from(self.events.len() >= MAX_BYTES);
        self.events.len() < MAX_BYTES
    }

    fn write(&mut self, name: &str, rest: fmt::Arguments<'_>) {
        let (name, micros) = (Text(name), self.began.elapsed().as_micros());
        write!(self.events, ",\n{{\"name\":{name},\"pid\":1,\"tid\":1,\"ts\":{micros},{rest}}}").ok();
    }

    pub fn begin(&mut self, action: A, (foreign, kind, tag): (Option<String>, Kind, i32), node: &str) {
        self.end(action, "restarted");
        if self.has_room() {
            self.slices += 1;
            let (id, name, node) = (self.slices, foreign.unwrap_or_else(|| kind.name().into()), Text(node));
            self.write(
                &name,
                format_args!(r#""cat":"action","ph":"b","id":{id},"args":{{"node":{node},"tag":{tag}}}"#),
            );
            self.open.insert(action, Slice { id, name });
        }
    }

    pub fn note(&mut self, action: A, what: &str) {
        if let Some(id) = self.open.get(&action).map(|slice| slice.id).filter(|_| self.has_room()) {
            self.write(what, format_args!(r#""cat":"action","ph":"n","id":{id}"#));
        }
    }

    pub fn end(&mut self, action: A, outcome: &str) {
        if let Some(Slice { id, name }) = self.open.remove(&action) {
            self.write(&name, format_args!(r#""cat":"action","ph":"e","id":{id},"args":{{"outcome":"{outcome}"}}"#));
        }
    }

    pub fn scene_call(&mut self, scene: &str, call: Lifecycle) {
        let name = match call {
            Lifecycle::Enter => "onEnter",
            Lifecycle::EnterFinished => "onEnterTransitionDidFinish",
            Lifecycle::ExitStarted => "onExitTransitionDidStart",
            Lifecycle::Exit => "onExit",
            Lifecycle::Cleanup => "cleanup",
        };
        if self.has_room() {
            self.write(name, format_args!(r#""cat":"scene","ph":"i","s":"p","args":{{"scene":{}}}"#, Text(scene)));
        }
    }
}

/// Begins a recording in place of any that is in progress. The actions that already run begin with it.
pub fn start_recording<H: HostOf<K> + ControlHost, K: Handles>(Control { host, manager }: Control<'_, H, K>) {
    let recording =
        Recording { began: Instant::now(), events: String::new(), open: FxHashMap::default(), slices: 0, dropped: 0 };
    state(&host).recording.replace(Some(recording));
    host.managers().hooks.refresh();
    manager.for_each_running(|running| state(&host).started(&host, running.node, running.run.action));
}

/// Ends the recording, and gives it as JSON.
pub fn stop_recording<H: ControlHost>(host: H) -> Result<String, ControlError> {
    let mut recording = state(&host).recording.take().ok_or(ControlError::NotRecording)?;
    host.managers().hooks.refresh();
    let mut open: Vec<_> = recording.open.iter().map(|(&action, slice)| (slice.id, action)).collect();
    open.sort_unstable();
    for (_, action) in open {
        recording.end(action, "running");
    }
    let Recording { events, dropped, .. } = recording;
    let process = r#"{"name":"process_name","ph":"M","pid":1,"args":{"name":"cocos-rs"}}"#;
    Ok(format!("{{\"otherData\":{{\"droppedEvents\":{dropped}}},\"traceEvents\":[\n{process}{events}\n]}}\n"))
}
