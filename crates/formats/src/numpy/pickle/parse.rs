//! From a pickle's opcodes to a graph of plain values.

use std::collections::HashMap;

use ballon_core::error::{Error, Place, Result};

use super::opcodes as op;

/// Each opcode adds at most one node, so this bounds the memory.
const MAX_OPCODES: usize = 30_000_000;

/// An index into a pickle's nodes. Values refer to each other by index, since they may be shared or form a cycle.
pub(super) type NodeId = usize;

pub(super) enum Node<'a> {
    None,
    Number(f64),
    Text(&'a str),
    Bytes(&'a [u8]),
    /// A list or a tuple.
    Sequence(Vec<NodeId>),
    /// Keys and values in turn.
    Dict(Vec<NodeId>),
    Global(Global),
    /// A call that was not made, and the state that its result would be given.
    Call {
        function: Global,
        arguments: NodeId,
        state: Option<NodeId>,
    },
}

/// The names that NumPy's own pickles use.
#[derive(Debug, Clone, Copy)]
pub(super) enum Global {
    /// `ndarray`, or `_reconstruct`, which makes an empty one.
    Array,
    FromBuffer,
    Scalar,
    Dtype,
    /// Protocol 2 has no bytes, and writes them as Latin-1 text to be encoded.
    Encode,
    EmptyBytes,
}

impl Global {
    fn named(module: &str, name: &str) -> Option<Self> {
        let in_core = module.strip_prefix("numpy.core.").or_else(|| module.strip_prefix("numpy._core."));
        Some(match (module, in_core, name) {
            ("numpy", _, "ndarray") | (_, Some("multiarray"), "_reconstruct") => Self::Array,
            (_, Some("numeric"), "_frombuffer") => Self::FromBuffer,
            (_, Some("multiarray"), "scalar") => Self::Scalar,
            ("numpy", _, "dtype") => Self::Dtype,
            ("_codecs", _, "encode") => Self::Encode,
            ("__builtin__" | "builtins", _, "bytes") => Self::EmptyBytes,
            _ => return None,
        })
    }
}

/// A pickled dictionary.
pub struct Pickle<'a> {
    pub(super) nodes: Vec<Node<'a>>,
    /// Its keys and values in turn.
    pub(super) items: Vec<NodeId>,
    pub(super) place: Place,
}

impl<'a> Pickle<'a> {
    pub fn parse(bytes: &'a [u8], place: Place) -> Result<Self> {
        let mut machine = Machine { rest: bytes, ..Machine::default() };
        for _ in 0..MAX_OPCODES {
            let offset = bytes.len() - machine.rest.len();
            if machine.rest.first() == Some(&op::STOP) {
                let Some(Node::Dict(items)) = machine.stack.pop().map(|root| &machine.nodes[root]) else {
                    return Err(place.error("the pickle holds no dictionary", PLAIN_DATA));
                };
                return Ok(Self { items: items.clone(), nodes: machine.nodes, place });
            } else if machine.step().is_none() {
                return Err(machine.error(&place, offset));
            }
        }
        Err(place.error("the pickle holds too many values", "save them as NumPy arrays, not as lists"))
    }
}

const PLAIN_DATA: &str = "save a dictionary of only numbers, strings, lists and NumPy arrays, with `pickle.dump`";

#[derive(Default)]
struct Machine<'a> {
    rest: &'a [u8],
    nodes: Vec<Node<'a>>,
    stack: Vec<NodeId>,
    /// The stack's length at each open mark.
    marks: Vec<usize>,
    memo: HashMap<usize, NodeId>,
    refused_global: Option<String>,
}

impl<'a> Machine<'a> {
    fn error(&self, place: &Place, offset: usize) -> Error {
        match &self.refused_global {
            Some(name) => place.error(format!("the pickle names {name:?}, and no code in a pickle is run"), PLAIN_DATA),
            None => place
                .error(format!("the pickle is damaged, or holds more than plain data, at byte {offset}"), PLAIN_DATA),
        }
    }

    /// Carries out one opcode. `None` if it is unknown, refused or out of place.
    fn step(&mut self) -> Option<()> {
        let node = match self.take(1)?[0] {
            op::NONE => Node::None,
            op::NEWFALSE => Node::Number(0.0),
            op::NEWTRUE => Node::Number(1.0),
            op::BININT1 => Node::Number(self.unsigned(1)? as f64),
            op::BININT2 => Node::Number(self.unsigned(2)? as f64),
            op::BININT => Node::Number(signed(self.take(4)?)),
            op::LONG1 => Node::Number(signed(self.counted(1)?)),
            op::BINFLOAT => Node::Number(f64::from_be_bytes(self.take(8)?.try_into().ok()?)),
            op::SHORT_BINUNICODE => Node::Text(str::from_utf8(self.counted(1)?).ok()?),
            op::BINUNICODE => Node::Text(str::from_utf8(self.counted(4)?).ok()?),
            op::BINUNICODE8 => Node::Text(str::from_utf8(self.counted(8)?).ok()?),
            op::SHORT_BINBYTES | op::SHORT_BINSTRING => Node::Bytes(self.counted(1)?),
            op::BINBYTES | op::BINSTRING => Node::Bytes(self.counted(4)?),
            op::BINBYTES8 | op::BYTEARRAY8 => Node::Bytes(self.counted(8)?),
            op::EMPTY_LIST | op::EMPTY_TUPLE => Node::Sequence(Vec::new()),
            op::EMPTY_DICT => Node::Dict(Vec::new()),
            op::TUPLE => Node::Sequence(self.pop_to_mark()?),
            op::TUPLE1 => Node::Sequence(self.pop(1)?),
            op::TUPLE2 => Node::Sequence(self.pop(2)?),
            op::TUPLE3 => Node::Sequence(self.pop(3)?),
            op::GLOBAL => {
                let module = self.line()?;
                let name = self.line()?;
                self.global(module, name)?
            }
            op::STACK_GLOBAL => {
                let words = self.pop(2)?;
                let [&Node::Text(module), &Node::Text(name)] = [0, 1].map(|n| &self.nodes[words[n]]) else {
                    return None;
                };
                self.global(module, name)?
            }
            op::REDUCE => {
                let arguments = self.stack.pop()?;
                let Node::Global(function) = self.nodes[self.stack.pop()?] else { return None };
                Node::Call { function, arguments, state: None }
            }
            opcode => return self.rearrange(opcode),
        };
        self.stack.push(self.nodes.len());
        self.nodes.push(node);
        Some(())
    }

    /// The opcodes that make no new value.
    fn rearrange(&mut self, opcode: u8) -> Option<()> {
        match opcode {
            op::PROTO => _ = self.take(1)?,
            op::FRAME => _ = self.take(8)?,
            op::MARK => self.marks.push(self.stack.len()),
            op::POP => _ = self.stack.pop()?,
            op::POP_MARK => _ = self.pop_to_mark()?,
            op::MEMOIZE => _ = self.memo.insert(self.memo.len(), *self.stack.last()?),
            op::BINPUT | op::LONG_BINPUT => {
                let key = self.unsigned(if opcode == op::BINPUT { 1 } else { 4 })?;
                self.memo.insert(key, *self.stack.last()?);
            }
            op::BINGET | op::LONG_BINGET => {
                let key = self.unsigned(if opcode == op::BINGET { 1 } else { 4 })?;
                self.stack.push(*self.memo.get(&key)?);
            }
            op::APPEND | op::APPENDS => {
                let added = if opcode == op::APPEND { self.pop(1)? } else { self.pop_to_mark()? };
                let Node::Sequence(items) = &mut self.nodes[*self.stack.last()?] else { return None };
                items.extend(added);
            }
            op::SETITEM | op::SETITEMS => {
                let added = if opcode == op::SETITEM { self.pop(2)? } else { self.pop_to_mark()? };
                let Node::Dict(items) = &mut self.nodes[*self.stack.last()?] else { return None };
                items.extend(added);
            }
            op::BUILD => {
                let given = self.stack.pop()?;
                let Node::Call { state, .. } = &mut self.nodes[*self.stack.last()?] else { return None };
                *state = Some(given);
            }
            _ => return None,
        }
        Some(())
    }

    fn global(&mut self, module: &str, name: &str) -> Option<Node<'a>> {
        let global = Global::named(module, name);
        if global.is_none() {
            self.refused_global = Some(format!("{module:.60}.{name:.60}"));
        }
        global.map(Node::Global)
    }

    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.rest.split_off(..count)
    }

    fn unsigned(&mut self, size: usize) -> Option<usize> {
        self.take(size)?.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte)).try_into().ok()
    }

    /// Bytes that follow their count, which has `size` bytes.
    fn counted(&mut self, size: usize) -> Option<&'a [u8]> {
        let count = self.unsigned(size)?;
        self.take(count)
    }

    fn line(&mut self) -> Option<&'a str> {
        let end = self.rest.iter().position(|&byte| byte == b'\n')?;
        str::from_utf8(&self.take(end + 1)?[..end]).ok()
    }

    fn pop(&mut self, count: usize) -> Option<Vec<NodeId>> {
        Some(self.stack.split_off(self.stack.len().checked_sub(count)?))
    }

    fn pop_to_mark(&mut self) -> Option<Vec<NodeId>> {
        let mark = self.marks.pop()?;
        self.pop(self.stack.len().checked_sub(mark)?)
    }
}

/// A little-endian integer in two's complement.
fn signed(bytes: &[u8]) -> f64 {
    let Some((&top, lower)) = bytes.split_last() else { return 0.0 };
    lower.iter().rev().fold(f64::from(top as i8), |number, &byte| 256.0 * number + f64::from(byte))
}
