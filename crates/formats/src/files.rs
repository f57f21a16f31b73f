//! Reading files as bytes or text, and comparing and printing paths.

use std::io::Read;
use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::limits::MAX_BYTES;

pub fn read_bytes(path: &Path) -> std::io::Result<Vec<u8>> {
    let too_large =
        || std::io::Error::other(format!("the file is over {} GB; cut it into shorter takes", MAX_BYTES >> 30));
    let file = std::fs::File::open(path)?;
    let size = Some(file.metadata()?.len()).filter(|size| *size <= MAX_BYTES).ok_or_else(too_large)?;
    // A pipe states no size.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Some(bytes).filter(|bytes| bytes.len() as u64 <= MAX_BYTES).ok_or_else(too_large)
}

pub fn read_text(path: &Path) -> std::io::Result<String> {
    read_bytes(path).map(decode)
}

/// Decodes UTF-8, UTF-16 with a byte-order mark, or a legacy code page, into text with `\n` line ends and no such mark.
pub fn decode(bytes: Vec<u8>) -> String {
    let mut text = String::with_capacity(bytes.len());
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(Some(detect_encoding(&bytes))).bom_override(true).strip_bom(true);
    // The reader streams, whereas `Encoding::decode` takes three times the input's memory for its output.
    decoder.build(bytes.as_slice()).read_to_string(&mut text).expect("lossy decoding from memory cannot fail");
    drop(bytes);
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if text.contains('\r') { unify_line_ends(&text) } else { text }
}

fn detect_encoding(bytes: &[u8]) -> &'static Encoding {
    /// The detector skips leading ASCII quickly and is slow after it, so it sees only this many bytes of the rest.
    const SAMPLE_BYTES: usize = 1 << 16;
    /// A top-level domain that makes the detector prefer Latin-1 when a file has too few letters to tell.
    const WESTERN: &[u8] = b"fr";
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(Some(WESTERN), Utf8Detection::Allow)
}

/// Replaces each `\r\n` and each lone `\r` with `\n`.
fn unify_line_ends(text: &str) -> String {
    let mut unified = String::with_capacity(text.len());
    for (index, piece) in text.split('\r').enumerate() {
        if index > 0 && !piece.starts_with('\n') {
            unified.push('\n');
        }
        unified.push_str(piece);
    }
    unified
}

/// In small letters, and empty if there is none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether the two paths lead to one file or folder, which exists.
pub fn is_same(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// `path` relative to `folder`. The last components of either need not exist yet.
pub fn relative(path: &Path, folder: &Path) -> PathBuf {
    let resolved = |path: &Path| {
        let resolve =
            |made: &Path| Some(made.canonicalize().ok()?.join(path.strip_prefix(made).ok()?).components().collect());
        path.ancestors().find_map(resolve).unwrap_or_else(|| path.to_owned())
    };
    let [path, folder]: [PathBuf; 2] = [path, folder].map(resolved);
    pathdiff::diff_paths(&path, folder).unwrap_or(path)
}

/// A path as text, with each byte that is not UTF-8 escaped as in `%E9`, so that such paths stay distinct.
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

    #[test]
    fn latin_1_names_keep_their_letters() {
        let names =
            "Hüfte Größe Fuß Füße Gesäß Épaule tête Muñeca Coração Cabeça Pé Höft Knä Lår Højre Tå Mjöðm ÄÖÜ 90° µ ±";
        for name in names.split(' ') {
            let limbs: String = (0..40).map(|bone| format!("JOINT Left{name}{bone}\nJOINT {name}_R\n")).collect();
            for text in [name.to_owned(), format!("clip = \"{name}.bvh\"\n"), limbs] {
                assert_eq!(decode(text.chars().map(|letter| letter as u8).collect()), text);
            }
        }
    }

    #[test]
    fn a_letter_is_decoded_however_far_into_the_file_it_is() {
        let text = "0 ".repeat(100_000) + &"é, ".repeat(50_000);
        assert_eq!(decode(text.clone().into_bytes()), text);
        assert_eq!(decode(text.chars().map(|letter| letter as u8).collect()), text);
    }
}
