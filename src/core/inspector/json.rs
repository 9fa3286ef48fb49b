//! An inspection as JSON.

use super::{ActionReport, Inspection, ListenerReport, RunningReport, SceneReport, Stall, TimerReport};
use crate::core::control::json::{Number, Text};

trait Json {
    fn json(&self) -> String;
}

macro_rules! values {
    ($($type:ty: |$value:ident| $json:expr;)*) => {$(
        impl Json for $type {
            fn json(&self) -> String {
                let $value = self;
                $json.to_string()
            }
        }
    )*};
}

fn object(fields: &[(&str, &dyn Json)]) -> String {
    format!(
        "{{{}}}",
        fields.iter().map(|(key, value)| format!("\"{key}\":{}", value.json())).collect::<Vec<_>>().join(",")
    )
}

macro_rules! fields {
    ($report:ident: $($field:ident)*) => {
        object(&[$((stringify!($field), &$report.$field)),*])
    };
}

values! {
    bool: |it| it;
    i32: |it| it;
    u32: |it| it;
    usize: |it| it;
    f32: |it| Number(Some(*it));
    String: |it| Text(it);
    [String; 2]: |it| it.to_vec().json();
    Stall: |it| object(&[("kind", &it.kind()), ("reason", &it.to_string())]);
    ActionReport: |it| fields!(it: name tag duration active truncated parts source);
    RunningReport: |it| fields!(it: node elapsed progress time_scale paused node_paused tree_paused action path references manager age stall waits_for);
    TimerReport: |it| fields!(it: path references name interval age stall source);
    ListenerReport: |it| fields!(it: event path priority stall);
    SceneReport: |it| fields!(it: name references is_shown between is_frozen);
}

impl<T: Json> Json for Option<T> {
    fn json(&self) -> String {
        self.as_ref().map_or("null".into(), T::json)
    }
}

impl<T: Json> Json for Vec<T> {
    fn json(&self) -> String {
        format!("[{}]", self.iter().map(T::json).collect::<Vec<_>>().join(","))
    }
}

impl Stall {
    fn kind(&self) -> String {
        format!("{self:?}").chars().take_while(char::is_ascii_alphabetic).collect()
    }
}

impl Inspection {
    /// A JSON object with the same fields as this has and its `summary`. None is null, and a stall has the `kind` of its
    /// variant and a `reason`.
    pub fn to_json(&self) -> String {
        let Self { running, timers, listeners, scenes, unadded, stall } = self;
        let summary = &self.summary();
        object(&[
            ("running", running),
            ("timers", timers),
            ("listeners", listeners),
            ("scenes", scenes),
            ("unadded", unadded),
            ("stall", stall),
            ("summary", summary),
        ])
    }
}
