//! Rewrites an item's words so that edits which change nothing for a C++ or Lua game leave no trace.
//!
//! Forks make these edits throughout: they reword messages, remove the JavaScript branches, and drop `std::nothrow`
//! together with the checks for null that it needed.

use std::ops::Range;

const MESSAGE_MACROS: [&str; 5] = ["CCASSERT", "CCAssert", "AXASSERT", "CCLOG", "AXLOG"];
/// Each has no effect on what the code does.
const NOISE: [&str; 5] = ["( std :: nothrow )", "cocos2d ::", "CC_CONSTRUCTOR_ACCESS :", "public :", "protected :"];
const JAVASCRIPT_TEST: &str = "if ( _scriptType = = kScriptTypeJavascript )";
/// Only JavaScript's collector ever owns the engine's objects.
const COLLECTOR_CONDITIONS: [&str; 2] =
    ["# if CC_ENABLE_GC_FOR_NATIVE_OBJECTS", "# if AX_ENABLE_GC_FOR_NATIVE_OBJECTS"];
/// The statements with which an action notes its script engine.
const SCRIPT_TYPE_STATEMENTS: [&str; 2] = ["ScriptEngineProtocol * engine =", "_scriptType = engine"];

pub fn normalise(words: Vec<&str>) -> Vec<&str> {
    let mut words = Words(words);
    for noise in NOISE {
        while let Some(found) = words.find(noise, 0) {
            words.0.drain(found);
        }
    }
    words.drop_messages();
    words.drop_javascript();
    words.drop_checks_of_new();
    words.0
}

struct Words<'a>(Vec<&'a str>);

impl Words<'_> {
    fn get(&self, at: usize) -> &str {
        self.0.get(at).copied().unwrap_or_default()
    }

    /// The first run from `start` on that has the pattern's words.
    fn find(&self, pattern: &str, start: usize) -> Option<Range<usize>> {
        (start..self.0.len()).find_map(|at| Some(at..self.end_of(pattern, at)?))
    }

    fn end_of(&self, pattern: &str, at: usize) -> Option<usize> {
        pattern.split(' ').try_fold(at, |at, word| (self.get(at) == word).then_some(at + 1))
    }

    /// The end of the statement, the block or the parentheses that begin here.
    fn end_of_statement(&self, start: usize) -> usize {
        if self.get(start) == "if" {
            let end = self.end_of_statement(self.end_of_statement(start + 1));
            return if self.get(end) == "else" { self.end_of_statement(end + 1) } else { end };
        }
        let (is_bracketed, mut depth) = (matches!(self.get(start), "(" | "{"), 0);
        let is_last = |&at: &usize| {
            depth += i32::from(matches!(self.get(at), "(" | "{")) - i32::from(matches!(self.get(at), ")" | "}"));
            depth == 0 && (is_bracketed || self.get(at) == ";")
        };
        (start..self.0.len()).find(is_last).map_or(self.0.len(), |last| last + 1)
    }

    fn drop_messages(&mut self) {
        let mut at = 0;
        while at < self.0.len() {
            let name = self.get(at);
            if (name == "log" || MESSAGE_MACROS.iter().any(|it| name.starts_with(it))) && self.get(at + 1) == "(" {
                let arguments: Vec<_> = self.0.drain(at + 1..self.end_of_statement(at + 1)).collect();
                self.0.splice(at + 1..at + 1, arguments.into_iter().filter(|word| !word.starts_with('"')));
            }
            at += 1;
        }
    }

    fn drop_javascript(&mut self) {
        while let Some(test) = self.find(JAVASCRIPT_TEST, 0) {
            let end = self.end_of_statement(test.end);
            self.0.drain(test.start..end + usize::from(self.get(end) == "else"));
        }
        if self.find(SCRIPT_TYPE_STATEMENTS[1], 0).is_some() {
            for found in SCRIPT_TYPE_STATEMENTS {
                if let Some(found) = self.find(found, 0) {
                    self.0.drain(found.start..self.end_of_statement(found.start));
                }
            }
        }
        while let Some(start) = self.0.iter().position(|word| COLLECTOR_CONDITIONS.contains(word)) {
            let next = (start + 1..self.0.len()).find(|&at| self.get(at).starts_with("# "));
            let Some(end) = next.filter(|&end| self.get(end) == "# endif") else { break };
            self.0.drain(start..=end);
        }
        while let Some(at) = self.0.windows(2).position(|it| it == ["# if CC_ENABLE_SCRIPT_BINDING", "# endif"]) {
            self.0.drain(at..at + 2);
        }
    }

    /// Takes each `new` to succeed.
    fn drop_checks_of_new(&mut self) {
        let mut start = 1;
        while let Some(new) = self.find("= new", start) {
            let name = self.get(new.start - 1).to_owned();
            start = self.end_of_statement(new.end);
            if let Some(end) = self.end_of(&format!("if ( {name} & &"), start) {
                self.0.drain(start + 2..end);
            } else if let Some(body) = self.end_of(&format!("if ( {name} )"), start) {
                self.take_branch(start, body);
            }
            // What follows the `return` could only run for a null object.
            let for_null = format!("return {name} ; delete {name} ; return nullptr ;");
            if let Some(found) = self.find(&for_null, start) {
                self.0.drain(found.start + 3..found.end);
            }
            while let Some(found) = self.find(&format!("CC_SAFE_RELEASE_NULL ( {name} )"), start) {
                self.0[found.start] = "CC_SAFE_DELETE";
            }
        }
    }

    /// Leaves only the body of the `if` at `start`.
    fn take_branch(&mut self, start: usize, body: usize) {
        let end = self.end_of_statement(body);
        if self.get(end) == "else" {
            self.0.drain(end..self.end_of_statement(end + 1));
        }
        let braces = usize::from(self.get(body) == "{" && end > body + 1);
        self.0.drain(end - braces..end);
        self.0.drain(start..body + braces);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexer::tokenize;

    fn is_equivalent(one: &str, other: &str) -> bool {
        let [one, other] = [one, other].map(|code| tokenize(code.as_bytes()));
        let [one, other] = [&one, &other].map(|tokens| normalise(tokens.iter().map(|it| it.text.as_str()).collect()));
        one == other
    }

    #[test]
    fn harmless_edits_leave_no_trace() {
        let script =
            "\n#if CC_ENABLE_SCRIPT_BINDING\nif (_scriptType == kScriptTypeJavascript) { if (tell()) return; }";
        for (one, other) in [
            ("CCASSERT(f(a), \"no\" \" way\");", "CCASSERT(f(a), \"reworded\");"),
            (&format!("a();{script}\n#endif\nb();"), "a(); b();"),
            (&format!("{script} else if (lua) b();\n#endif"), "#if CC_ENABLE_SCRIPT_BINDING\nif (lua) b();\n#endif"),
            ("a();\n#if CC_ENABLE_GC_FOR_NATIVE_OBJECTS\nkeep();\n#endif\nb();", "a(); b();"),
            ("auto it = new (std::nothrow) A(); if (it && it->set()) f();", "auto it = new A(); if (it->set()) f();"),
            ("A* it = new A; if (it) { f(); return it; } delete it; return nullptr;", "A* it = new A; f(); return it;"),
            ("A* it = new A; if (it) { if (a) f(); else g(); } else h();", "A* it = new A; if (a) f(); else g();"),
        ] {
            assert!(is_equivalent(one, other), "{one}");
        }
    }

    #[test]
    fn other_edits_do() {
        for (one, other) in [
            ("CCASSERT(a, \"text\");", "CCASSERT(b, \"text\");"),
            ("CCLOG(\"a\"); setName(\"a\");", "CCLOG(\"a\"); setName(\"b\");"),
            ("if (_scriptType == kScriptTypeLua) { tell(); }", ""),
            ("auto it = new A; if (other && it->set()) f();", "auto it = new A; if (it->set()) f();"),
            ("auto it = find(); if (it) f();", "auto it = find(); f();"),
        ] {
            assert!(!is_equivalent(one, other), "{one}");
        }
    }
}
