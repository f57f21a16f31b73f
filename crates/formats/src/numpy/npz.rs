//! Reading an NPZ archive, compressed or not. An array of Python objects is a pickle, and counts as absent.

use std::io::{self, Cursor, Read};

use ballon_core::error::{Error, Place, Result};
use npyz::{DType, NpyFile, NpyHeader, Order, TypeChar, TypeStr};
use zip::ZipArchive;

use super::{NdArray, element_count};

pub fn is_npz(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

pub struct Npz<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    place: Place,
}

/// An array whose values have not been read yet.
struct Entry<R> {
    header: NpyHeader,
    dtype: TypeStr,
    shape: Vec<usize>,
    data: R,
}

impl<'a> Npz<'a> {
    pub fn new(bytes: &'a [u8], place: Place) -> Result<Self> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&place, "the NPZ archive", error))?;
        Ok(Self { archive, place })
    }

    /// The first few of its keys, for a message.
    pub fn some_keys(&self) -> String {
        const SHOWN: usize = 8;
        let keys = self.archive.file_names().take(SHOWN).map(|name| format!("{:?}", name.trim_end_matches(".npy")));
        let keys: Vec<String> = keys.chain((self.archive.len() > SHOWN).then(|| "more".to_owned())).collect();
        if keys.is_empty() { "nothing".to_owned() } else { keys.join(", ") }
    }

    pub fn shape(&mut self, key: &str) -> Result<Option<Vec<usize>>> {
        self.read(key, |entry| Ok(entry.shape))
    }

    pub fn numbers(&mut self, key: &str) -> Result<Option<NdArray>> {
        self.read(key, |mut entry| {
            let bytes = entry.bytes(usize::MAX)?;
            let array = NdArray::decode(&entry.dtype, entry.shape, entry.header.order() == Order::Fortran, &bytes);
            array.ok_or_else(|| {
                io::Error::other(format!("its type {} is not float32, float64 or an integer", entry.dtype))
            })
        })
    }

    /// The strings of an array of Unicode or of bytes. An array of another type has none.
    pub fn texts(&mut self, key: &str) -> Result<Option<Vec<String>>> {
        const MAX_BYTES: usize = 1 << 24;
        self.read(key, |mut entry| {
            let bytes = entry.bytes(MAX_BYTES)?;
            let file = NpyFile::with_header(entry.header, bytes.as_slice());
            match entry.dtype.type_char() {
                _ if bytes.is_empty() => Ok(Vec::new()),
                TypeChar::UnicodeStr | TypeChar::ByteStr => file.into_vec(),
                _ => Ok(Vec::new()),
            }
        })
    }

    fn read<T>(&mut self, key: &str, take: impl FnOnce(Entry<&mut dyn Read>) -> io::Result<T>) -> Result<Option<T>> {
        let Some(index) = self.archive.index_for_name(&format!("{key}.npy")) else { return Ok(None) };
        let read = || -> io::Result<Option<T>> {
            let mut file = self.archive.by_index(index)?;
            let header = read_header(&mut file)?;
            let shape = header.shape().iter().map(|&length| length as usize).collect();
            match header.dtype() {
                DType::Plain(dtype) if !dtype.uses_pickled_array() => {
                    take(Entry { header, dtype, shape, data: &mut file }).map(Some)
                }
                _ => Ok(None),
            }
        };
        read().map_err(|error| damaged(&self.place, &format!("the array `{key}`"), error))
    }
}

impl<R: Read> Entry<R> {
    fn bytes(&mut self, most: usize) -> io::Result<Vec<u8>> {
        const MAX_ITEM_BYTES: usize = 1 << 12;
        let sizes = element_count(&self.shape).zip(self.dtype.num_bytes().filter(|&size| size <= MAX_ITEM_BYTES));
        let length = sizes.map(|(count, size)| count * size).filter(|&length| length <= most.min(1 << 31));
        let length = length.ok_or_else(|| io::Error::other("it is too large"))?;
        let mut bytes = Vec::new();
        // Reading on to the end makes the archive check its checksum.
        self.data.by_ref().take(length as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() == length { Ok(bytes) } else { Err(io::Error::other("its length does not match its shape")) }
    }
}

/// `npyz` trusts a header's length, nesting and shape, so these are bounded first.
fn read_header(file: &mut impl Read) -> io::Result<NpyHeader> {
    const MAX_BYTES: u64 = 1024;
    const MAX_BRACKETS: usize = 8;
    /// A product of numbers with this many digits in all fits in 64 bits.
    const MAX_DIGITS: usize = 18;
    let invalid = || io::Error::other("its header is not that of a plain array");
    let mut bytes = vec![0; 10];
    file.read_exact(&mut bytes)?;
    // After version 1 the length has two more bytes, which must be 0.
    let length = u64::from(u16::from_le_bytes([bytes[8], bytes[9]]));
    let extra = if bytes[6] == 1 { 0 } else { 2 };
    file.take(length.min(MAX_BYTES) + extra).read_to_end(&mut bytes)?;
    let (high, text) = bytes[10..].split_at_checked(extra as usize).ok_or_else(invalid)?;
    if high.iter().any(|&byte| byte != 0)
        || text.iter().filter(|byte| b"([{".contains(byte)).count() > MAX_BRACKETS
        || text.iter().filter(|byte| byte.is_ascii_digit()).count() > MAX_DIGITS
    {
        return Err(invalid());
    }
    NpyHeader::from_reader(bytes.as_slice())
}

fn damaged(place: &Place, what: &str, cause: impl std::fmt::Display) -> Error {
    place.error(format!("{what} cannot be read: {cause}"), "fetch the file again, or save it with `numpy.savez`")
}
