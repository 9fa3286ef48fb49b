//! The way to the calls of `description/calls/`. Their C++ is compiled into the game, and offers itself by name as that
//! starts. Arguments and results cross as lists of atoms, which both sides read in the order that the description gives.

use std::cell::{Cell, RefCell};
use std::ptr::{self, NonNull};
use std::rc::Rc;
use std::slice;

use libc::c_void;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::GameStatic;
use crate::core::plan::Error;
use crate::core::plan::failure::missing_asset;
use crate::engine::{Cpp, MaybeNode, NodePtr};
use crate::model::HeldNode;

/// A number, a node, some bytes or a closure. `cocos_rs_calls.h` has the same.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Atom {
    number: f64,
    pointer: *const c_void,
    length: usize,
}

/// Rust code for C++ to call with atoms. C++ takes a listener's over by setting `object` to null.
#[repr(C)]
pub struct AtomSink {
    object: Cell<*mut c_void>,
    call: extern "C-unwind" fn(*mut c_void, *const Atom, usize) -> bool,
    free: extern "C-unwind" fn(*mut c_void),
}

pub type OfferedCall = extern "C-unwind" fn(arguments: *const Atom, answer: &AtomSink);

type Hear<'a> = Box<dyn Fn(&mut AtomReader) -> bool + 'a>;

fn with_offers<T>(call: impl FnOnce(&mut FxHashMap<&'static str, OfferedCall>) -> T) -> T {
    static OFFERS: GameStatic<RefCell<FxHashMap<&'static str, OfferedCall>>> = GameStatic::new();
    call(&mut OFFERS.get_or_init(RefCell::default).borrow_mut())
}

pub fn offer(name: &'static str, function: OfferedCall) {
    with_offers(|offers| offers.insert(name, function));
}

impl AtomSink {
    extern "C-unwind" fn call(object: *mut c_void, atoms: *const Atom, count: usize) -> bool {
        // SAFETY: `object` is a `Hear` that C++ keeps for the time of this call, and it passes at least one atom.
        let (hear, atoms) = unsafe { (&*object.cast::<Hear>(), slice::from_raw_parts(atoms, count)) };
        hear(&mut AtomReader(atoms.iter()))
    }

    extern "C-unwind" fn free(object: *mut c_void) {
        // SAFETY: `new` has boxed it, and it has one owner.
        drop(unsafe { Box::from_raw(object.cast::<Hear>()) });
    }

    /// C++ may keep it only if `hear` borrows nothing.
    fn new(hear: Hear) -> Self {
        Self { object: Cell::new(Box::into_raw(Box::new(hear)).cast()), call: Self::call, free: Self::free }
    }
}

impl Drop for AtomSink {
    fn drop(&mut self) {
        if !self.object.get().is_null() {
            Self::free(self.object.get());
        }
    }
}

/// The arguments of one call, with what must live until it returns.
#[derive(Default)]
pub struct AtomWriter<'a> {
    atoms: SmallVec<[Atom; 12]>,
    nodes: SmallVec<[HeldNode<Cpp>; 2]>,
    listeners: Vec<Rc<AtomSink>>,
    texts: std::marker::PhantomData<Cell<&'a [u8]>>,
}

impl<'a> AtomWriter<'a> {
    pub fn number(&mut self, number: f64) {
        self.atoms.push(Atom { number, pointer: ptr::null(), length: 0 });
    }

    fn pointer<T>(&mut self, pointer: *const T, length: usize) {
        self.atoms.push(Atom { number: 0.0, pointer: pointer.cast(), length });
    }

    pub fn bytes(&mut self, bytes: &'a [u8]) {
        self.pointer(bytes.as_ptr(), bytes.len());
    }

    pub fn node(&mut self, node: NodePtr) {
        self.nodes.extend(HeldNode::new(Cpp, node));
        self.pointer(node.0.as_ptr(), 0);
    }

    pub fn listener(&mut self, hear: impl Fn(&mut AtomReader) -> bool + 'static) {
        let sink = Rc::new(AtomSink::new(Box::new(move |atoms| {
            // The first atom is only there so that the list is not empty.
            atoms.number();
            hear(atoms)
        })));
        self.pointer(Rc::as_ptr(&sink), 0);
        self.listeners.push(sink);
    }

    /// Makes the call, and hands its result to `read` unless it is refused.
    pub fn send(self, name: &'static str, read: &dyn Fn(&mut AtomReader)) -> Result<(), Error> {
        let function = with_offers(|offers| offers.get(name).copied()).ok_or(Error::BadInput {
            call: name,
            rule: "the game must be compiled with the crate's calls, as cocos_rs_attach(.. CRATE ..) has it",
        })?;
        let outcome = Cell::new(Err(Error::Failed));
        let answer = AtomSink::new(Box::new(|atoms| {
            outcome.set(match atoms.number() as u8 {
                0 => {
                    read(atoms);
                    Ok(())
                }
                1 => {
                    // SAFETY: a rule is a string literal of the generated C++.
                    let rule: &'static [u8] = unsafe { &*ptr::from_ref(atoms.bytes()) };
                    Err(Error::BadInput { call: name, rule: std::str::from_utf8(rule).unwrap_or_default() })
                }
                _ => Err(missing_asset(Cpp, atoms.text().into())),
            });
            true
        }));
        function(self.atoms.as_ptr(), &answer);
        outcome.get()
    }
}

/// A result, or what a listener hears.
pub struct AtomReader<'a>(slice::Iter<'a, Atom>);

impl<'a> AtomReader<'a> {
    fn next(&mut self) -> &'a Atom {
        self.0.next().expect("both sides come from one description")
    }

    pub fn number(&mut self) -> f64 {
        self.next().number
    }

    /// False for a null node or text, which is then passed over.
    pub fn is_at_value(&mut self) -> bool {
        let is_null = self.0.as_slice().first().is_none_or(|atom| atom.pointer.is_null());
        if is_null {
            self.next();
        }
        !is_null
    }

    pub fn bytes(&mut self) -> &'a [u8] {
        let atom = self.next();
        // SAFETY: C++ keeps each of its strings until the reader's call returns, and any other atom has no length.
        if atom.length == 0 { &[] } else { unsafe { slice::from_raw_parts(atom.pointer.cast(), atom.length) } }
    }

    /// What is not UTF-8 is replaced.
    pub fn text(&mut self) -> std::borrow::Cow<'a, str> {
        String::from_utf8_lossy(self.bytes())
    }

    pub fn node(&mut self) -> MaybeNode {
        NonNull::new(self.next().pointer.cast_mut().cast()).map(NodePtr)
    }
}
