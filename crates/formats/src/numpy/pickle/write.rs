//! Writing a dictionary as a pickle of protocol 4.

use super::opcodes as op;

pub struct DictWriter(Vec<u8>);

impl DictWriter {
    pub fn new() -> Self {
        Self(vec![op::PROTO, 4, op::EMPTY_DICT, op::MARK])
    }

    /// An `int` if the value is whole, and otherwise a `float`.
    pub fn number(mut self, key: &str, value: f64) -> Self {
        self.push_text(key);
        self.push_number(value);
        self
    }

    pub fn texts<'a>(mut self, key: &str, texts: impl IntoIterator<Item = &'a str>) -> Self {
        self.push_text(key);
        self.0.extend([op::EMPTY_LIST, op::MARK]);
        texts.into_iter().for_each(|text| self.push_text(text));
        self.0.push(op::APPENDS);
        self
    }

    pub fn float64s(self, key: &str, shape: &[usize], values: impl IntoIterator<Item = f64>) -> Self {
        self.array(key, shape, "f8", values.into_iter().flat_map(f64::to_le_bytes).collect())
    }

    pub fn float32s(self, key: &str, shape: &[usize], values: impl IntoIterator<Item = f64>) -> Self {
        self.array(key, shape, "f4", values.into_iter().flat_map(|value| (value as f32).to_le_bytes()).collect())
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.0.extend([op::SETITEMS, op::STOP]);
        self.0
    }

    /// `numpy.ndarray(0)`, given its state. NumPy's own pickles call `_reconstruct`, whose module differs between NumPy 1
    /// and 2.
    fn array(mut self, key: &str, shape: &[usize], dtype: &str, data: Vec<u8>) -> Self {
        self.push_text(key);
        self.push_global("ndarray");
        self.push_number(0.0);
        self.0.extend([op::TUPLE1, op::REDUCE]);
        // The state: its version, the shape, the type, whether it is column-major, and the data.
        self.0.push(op::MARK);
        self.push_number(1.0);
        self.0.push(op::MARK);
        shape.iter().for_each(|&length| self.push_number(length as f64));
        self.0.push(op::TUPLE);
        self.push_dtype(dtype);
        self.0.extend([op::NEWFALSE, op::BINBYTES8]);
        self.0.extend((data.len() as u64).to_le_bytes());
        self.0.extend(data);
        self.0.extend([op::TUPLE, op::BUILD]);
        self
    }

    fn push_dtype(&mut self, code: &str) {
        self.push_global("dtype");
        self.push_text(code);
        self.0.extend([op::NEWFALSE, op::NEWTRUE, op::TUPLE3, op::REDUCE]);
        // The state: its version, the byte order, no subarray, names or fields, the usual size and alignment, and no flags.
        self.0.push(op::MARK);
        self.push_number(3.0);
        self.push_text("<");
        self.0.extend([op::NONE; 3]);
        [-1.0, -1.0, 0.0].into_iter().for_each(|value| self.push_number(value));
        self.0.extend([op::TUPLE, op::BUILD]);
    }

    fn push_global(&mut self, name_in_numpy: &str) {
        self.push_text("numpy");
        self.push_text(name_in_numpy);
        self.0.push(op::STACK_GLOBAL);
    }

    fn push_text(&mut self, text: &str) {
        self.0.push(op::BINUNICODE);
        self.0.extend((text.len() as u32).to_le_bytes());
        self.0.extend(text.as_bytes());
    }

    fn push_number(&mut self, value: f64) {
        if f64::from(value as i32) == value {
            self.0.push(op::BININT);
            self.0.extend((value as i32).to_le_bytes());
        } else {
            self.0.push(op::BINFLOAT);
            self.0.extend(value.to_be_bytes());
        }
    }
}
