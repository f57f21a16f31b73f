//! What a file is to hold.

use std::io::{self, Cursor, Seek, Write};
use std::sync::Arc;

use ballon_formats::Format;
use ballon_formats::arrays::Arrays;

/// Arrays and pieces of text go straight into their file, since a long take's may not fit in memory a second time.
#[derive(Debug)]
pub(crate) enum Content {
    Bytes(Vec<u8>),
    Pieces(Arc<[String]>),
    Npz(Arc<Arrays>),
    Csv(Arc<Arrays>),
}

impl Content {
    pub fn of_arrays(arrays: Arc<Arrays>, format: Format) -> Self {
        if format == Format::Csv { Self::Csv(arrays) } else { Self::Npz(arrays) }
    }

    /// The same arrays as a file in `format`, if both are NPZ or CSV.
    pub fn shared_as(&self, format: Format) -> Option<Self> {
        match (self, format) {
            (Self::Npz(arrays) | Self::Csv(arrays), Format::Npz | Format::Csv) => {
                Some(Self::of_arrays(Arc::clone(arrays), format))
            }
            _ => None,
        }
    }

    pub fn write_to(&self, file: &mut (impl Write + Seek)) -> io::Result<()> {
        match self {
            Self::Bytes(bytes) => file.write_all(bytes),
            Self::Pieces(texts) => texts.iter().try_for_each(|text| file.write_all(text.as_bytes())),
            Self::Npz(arrays) => arrays.write_npz(file),
            Self::Csv(arrays) => arrays.write_csv(file),
        }
    }

    #[cfg_attr(not(feature = "editor"), expect(dead_code, reason = "only the editor sends a file from memory"))]
    pub fn into_bytes(self) -> io::Result<Vec<u8>> {
        if let Self::Bytes(bytes) = self {
            return Ok(bytes);
        }
        let mut file = Cursor::new(Vec::new());
        self.write_to(&mut file).map(|()| file.into_inner())
    }
}

impl From<String> for Content {
    fn from(text: String) -> Self {
        Self::Bytes(text.into_bytes())
    }
}
