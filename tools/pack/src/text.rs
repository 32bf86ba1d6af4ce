//! The contexts of text: its last bytes and its last words.

use crate::contexts::{Situation, hash};

pub struct Text {
    /// With the newest lowest.
    bytes: u64,
    /// Hashes of the letters of this word so far, and of the word before.
    word: u32,
    last_word: u32,
}

impl Text {
    pub fn situation(&self) -> Situation {
        let (four, earlier) = (self.bytes as u32, (self.bytes >> 32) as u32);
        let contexts = [
            0,
            four & 0xff,
            four & 0xff00,
            four & 0xffff,
            four << 8,
            four,
            hash(four, earlier << 16),
            hash(four, earlier),
            hash(self.word, four & 0xff),
            hash(self.word, self.last_word),
            self.word,
        ];
        // 0xe3 begins each kana.
        Situation { contexts, common: b" etaoinsrlcdup\xe3", is_at_number: false, opcode: four as u8 }
    }

    pub fn follow(&mut self, byte: u8) {
        self.bytes = self.bytes << 8 | u64::from(byte);
        if byte.is_ascii_alphabetic() {
            self.word = hash(self.word, byte.into());
        } else if self.word != 0 {
            self.last_word = core::mem::take(&mut self.word);
        }
    }
}
