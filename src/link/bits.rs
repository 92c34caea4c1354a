//! A stream of bits, most significant first, with Exp-Golomb numbers.

#[derive(Default)]
pub(super) struct BitWriter {
    bytes: Vec<u8>,
    length: usize,
}

/// How many bits [`BitWriter::golomb`] takes.
pub(super) fn golomb_length(number: u32, order: u32) -> u32 {
    2 * ((number >> order) + 1).ilog2() + 1 + order
}

impl BitWriter {
    pub fn fixed(&mut self, number: u32, bits: u32) {
        for place in (0..bits).rev() {
            if self.length.is_multiple_of(8) {
                self.bytes.push(0);
            }
            self.bytes[self.length / 8] |= ((number >> place & 1) as u8) << (7 - self.length % 8);
            self.length += 1;
        }
    }

    /// `number` must be under 2³¹.
    pub fn golomb(&mut self, number: u32, order: u32) {
        let shifted = number + (1 << order);
        self.fixed(0, shifted.ilog2() - order);
        self.fixed(shifted, shifted.ilog2() + 1);
    }

    /// Writes the length of `text` in bytes, and then its UTF-8.
    pub fn text(&mut self, text: &str, length_bits: u32) {
        self.fixed(text.len() as u32, length_bits);
        text.bytes().for_each(|byte| self.fixed(byte.into(), 8));
    }

    pub fn finish(self) -> Vec<u8> {
        self.bytes
    }
}

/// Every read gives `None` past the end.
pub(super) struct BitReader<'a> {
    bytes: &'a [u8],
    place: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, place: 0 }
    }

    pub fn fixed(&mut self, bits: u32) -> Option<u32> {
        (0..bits).try_fold(0, |number, _| {
            let bit = self.bytes.get(self.place / 8)? >> (7 - self.place % 8) & 1;
            self.place += 1;
            Some(number << 1 | u32::from(bit))
        })
    }

    pub fn text(&mut self, length_bits: u32) -> Option<String> {
        let length = self.fixed(length_bits)?;
        String::from_utf8((0..length).map(|_| Some(self.fixed(8)? as u8)).collect::<Option<_>>()?).ok()
    }

    pub fn golomb(&mut self, order: u32) -> Option<u32> {
        let mut bits = order;
        while self.fixed(1)? == 0 {
            bits += 1;
            if bits > 31 {
                return None;
            }
        }
        Some((1 << bits | self.fixed(bits)?) - (1 << order))
    }
}
