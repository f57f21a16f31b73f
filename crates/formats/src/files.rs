//! Reading files, as editors save them, and naming them.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::limits::MOST_BYTES;

pub fn read_bytes(path: &Path) -> std::io::Result<Vec<u8>> {
    let too_large =
        || std::io::Error::other(format!("the file is over {} GB; cut it into shorter takes", MOST_BYTES >> 30));
    let file = std::fs::File::open(path)?;
    let size = Some(file.metadata()?.len()).filter(|size| *size <= MOST_BYTES).ok_or_else(too_large)?;
    // A pipe states no size.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    Some(bytes).filter(|bytes| bytes.len() as u64 <= MOST_BYTES).ok_or_else(too_large)
}

pub fn read_text(path: &Path) -> std::io::Result<String> {
    read_bytes(path).map(decode)
}

/// Text in UTF-8, UTF-16 or Latin-1, without a byte-order mark and with `\n` line ends.
pub fn decode(bytes: Vec<u8>) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect::<Vec<u16>>())
    };
    let mut text = match bytes[..] {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes).unwrap_or_else(|error| error.as_bytes().iter().map(|&b| char::from(b)).collect()),
    };
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    let (mut unified, mut start) = (String::new(), 0);
    for end in memchr::memchr_iter(b'\r', text.as_bytes()) {
        unified.reserve(text.len() - start);
        unified.push_str(&text[start..end]);
        start = end + 1;
        unified.push_str(if text[start..].starts_with('\n') { "" } else { "\n" });
    }
    if start == 0 { text } else { unified + &text[start..] }
}

/// Whether the two paths lead to one file or folder, which exists.
pub fn is_same(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// The way to `path` from `folder`, whose last parts may be still to be made.
pub fn relative(path: &Path, folder: &Path) -> PathBuf {
    let resolved = |path: &Path| {
        let resolve =
            |made: &Path| Some(made.canonicalize().ok()?.join(path.strip_prefix(made).ok()?).components().collect());
        path.ancestors().find_map(resolve).unwrap_or_else(|| path.to_owned())
    };
    let [path, folder]: [PathBuf; 2] = [path, folder].map(resolved);
    pathdiff::diff_paths(&path, folder).unwrap_or(path)
}

/// A path as text that tells it from any other. Bytes that are not UTF-8 are written as `%E9`.
pub fn escaped(path: &Path) -> String {
    let mut text = String::new();
    for chunk in path.as_os_str().as_encoded_bytes().utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        let utf16: Vec<u8> = "\u{feff}é\r\nb".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in ["é\nb".as_bytes(), "\u{feff}é\r\nb".as_bytes(), b"\xe9\rb", &utf16] {
            assert_eq!(decode(bytes.to_vec()), "é\nb");
        }
    }
}
