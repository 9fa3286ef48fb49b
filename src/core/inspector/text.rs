//! An inspection as text.

use std::fmt::{self, Write};

use super::{ActionReport, Inspection, ListenerReport, RunningReport, SceneReport, Stall, TimerReport};

/// A text of the user's, kept to one line.
struct TextLine<'a>(&'a str);

impl fmt::Display for TextLine<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|sign| {
            if sign.is_control() { write!(out, "{}", sign.escape_debug()) } else { out.write_char(sign) }
        })
    }
}

impl fmt::Display for Stall {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::OutsideScenes(top) => {
                return write!(out, "{top} is in no scene: it was never added, or was removed without cleanup");
            }
            Self::NotEntered(top) => return write!(out, "{top} has not entered: does its onEnter call Node::onEnter?"),
            Self::CoveredScene(scene) => return write!(out, "its scene {scene} is covered by another"),
            Self::Swallowed(front) => return write!(out, "the last touch was swallowed by {front}"),
            Self::ListenerDisabled => "the listener is disabled",
            Self::InTransition => "a transition has disabled the EventDispatcher",
            Self::DispatcherDisabled => "the EventDispatcher is disabled, as by setEnabled(false)",
            Self::NoCamera => "no visible camera of the running scene matches its node's camera mask",
            Self::SceneNotShown => "its scene is yet to be shown",
            Self::NodePaused => "its node was paused while running, as by Node::pause",
            Self::TargetPaused => "its target is paused, and is no node of any scene",
            Self::TreePaused => "its node lies in a paused tree",
            Self::ActionPaused => "the action itself is paused",
            Self::NoSpeed => "its speed, or the time scale of its node or tree, is 0",
            Self::NoTimeScale => "the Scheduler's time scale is 0",
            Self::Unscheduled => "no Scheduler updates its manager, as after unscheduleAll",
            Self::UpdatePaused => "the update of its manager is paused, as by pauseAllTargets",
            Self::DirectorPaused => "the Director is paused",
            Self::DirectorStopped => "the Director plays no frames, as after stopAnimation",
        })
    }
}

fn end_line(out: &mut fmt::Formatter<'_>, stall: &Option<Stall>) -> fmt::Result {
    stall.iter().try_for_each(|stall| write!(out, "; stalled: {}", TextLine(&stall.to_string())))?;
    out.write_char('\n')
}

impl ActionReport {
    fn write_heading(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", TextLine(&self.name))?;
        self.source.iter().try_for_each(|source| write!(out, " at {}", TextLine(source)))?;
        self.tag.map_or(Ok(()), |tag| write!(out, " tag {tag}"))?;
        self.duration.filter(|&seconds| seconds != 0.0).map_or(Ok(()), |seconds| write!(out, " {seconds:.2}s"))
    }

    fn write_parts(&self, out: &mut fmt::Formatter<'_>, indent: usize) -> fmt::Result {
        if self.truncated {
            writeln!(out, "{:indent$}  ...", "")?;
        }
        self.parts.iter().try_for_each(|part| {
            write!(out, "{:indent$}{} ", "", if part.active { '>' } else { '-' })?;
            part.write_heading(out)?;
            out.write_char('\n')?;
            part.write_parts(out, indent + 2)
        })
    }
}

impl fmt::Display for RunningReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: ", self.node.escape_debug())?;
        self.action.write_heading(out)?;
        self.progress.map_or(Ok(()), |progress| write!(out, " {:.0}%", progress * 100.0))?;
        if self.time_scale != 1.0 {
            write!(out, " x{}", self.time_scale)?;
        }
        let pauses = [(self.paused, "paused"), (self.node_paused, "node paused"), (self.tree_paused, "tree paused")];
        pauses.iter().filter(|(holds, _)| *holds).try_for_each(|(_, pause)| write!(out, " [{pause}]"))?;
        out.write_char('\n')?;
        self.action.write_parts(out, 2)?;
        write!(out, "  on {}, references {}, age {:.1}s", TextLine(&self.path), self.references, self.age)?;
        if self.manager != 0 {
            write!(out, ", manager {}", self.manager)?;
        }
        self.waits_for.iter().try_for_each(|what| write!(out, ", waits for {}", TextLine(what)))?;
        end_line(out, &self.stall)
    }
}

impl fmt::Display for TimerReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}", TextLine(&self.path), TextLine(&self.name))?;
        self.source.iter().try_for_each(|source| write!(out, " at {}", TextLine(source)))?;
        self.interval.iter().try_for_each(|seconds| write!(out, ", every {seconds:.2}s"))?;
        self.references.iter().try_for_each(|count| write!(out, ", references {count}"))?;
        write!(out, ", age {:.1}s", self.age)?;
        end_line(out, &self.stall)
    }
}

/// Listeners that are alike. Every Label has some.
struct AlikeListeners<'a>(&'a [ListenerReport]);

impl fmt::Display for AlikeListeners<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ListenerReport { event, path, priority, stall } = &self.0[0];
        match path {
            Some(path) => write!(out, "{}: {}", TextLine(path), TextLine(event))?,
            None => write!(out, "priority {priority}: {}", TextLine(event))?,
        }
        if self.0.len() > 1 {
            write!(out, ", {} times", self.0.len())?;
        }
        stall.iter().try_for_each(|stall| write!(out, "; does not hear: {}", TextLine(&stall.to_string())))?;
        out.write_char('\n')
    }
}

impl fmt::Display for SceneReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", TextLine(&self.name))?;
        self.between.iter().try_for_each(|[from, to]| write!(out, " from {} to {}", TextLine(from), TextLine(to)))?;
        let state = if self.is_frozen {
            " [frozen]"
        } else if self.is_shown {
            " [running]"
        } else {
            ""
        };
        writeln!(out, ", references {}{state}", self.references)
    }
}

fn section(out: &mut fmt::Formatter<'_>, title: &str, items: &[impl fmt::Display]) -> fmt::Result {
    if !items.is_empty() {
        writeln!(out, "\n{title}")?;
    }
    items.iter().try_for_each(|item| item.fmt(out))
}

impl fmt::Display for Inspection {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.summary().iter().try_for_each(|line| writeln!(out, "{}", TextLine(line)))?;
        section(out, "Scenes, from the bottom", &self.scenes)?;
        section(out, "Actions", &self.running)?;
        section(out, "Timers", self.timers.as_deref().unwrap_or_default())?;
        let listeners = self.listeners.as_deref().unwrap_or_default().chunk_by(PartialEq::eq);
        section(out, "Listeners", &listeners.map(AlikeListeners).collect::<Vec<_>>())?;
        section(
            out,
            "Never added",
            &self.unadded.iter().map(|node| format!("{}\n", TextLine(node))).collect::<Vec<_>>(),
        )
    }
}
