//! What a file is to hold.

use std::io::{self, Cursor, Seek, Write};

use ballon_formats::arrays::Arrays;

/// Arrays are encoded straight into their file, since a long take's may not fit in memory a second time.
pub(crate) enum Content {
    Bytes(Vec<u8>),
    Npz(Arrays),
    Csv(Arrays),
}

impl Content {
    pub fn write_to(&self, file: &mut (impl Write + Seek)) -> io::Result<()> {
        match self {
            Self::Bytes(bytes) => file.write_all(bytes),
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
