//! Numbers as a fixed count of Crockford base32 digits, followed by two check digits that cover them all.

use super::LinkError;

const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

fn value_of(symbol: char) -> Option<u64> {
    let plain = match symbol.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    DIGITS.iter().position(|&digit| char::from(digit) == plain).map(|value| value as u64)
}

/// The running check. Its modulus is a prime above every digit's value, so changing one digit always changes it.
#[derive(Clone, Copy)]
struct Check(u64);

impl Check {
    const START: Self = Self(1);
    const DIGITS: u32 = 2;

    fn add(&mut self, value: u64) {
        self.0 = (37 * self.0 + value) % 1021;
    }
}

pub(super) struct DigitWriter {
    text: String,
    check: Check,
}

impl DigitWriter {
    pub fn new() -> Self {
        Self { text: String::new(), check: Check::START }
    }

    pub fn symbol(&mut self, symbol: char) {
        self.text.push(symbol);
        if let Some(value) = value_of(symbol) {
            self.check.add(value);
        }
    }

    pub fn number(&mut self, number: u64, digits: u32) {
        for place in (0..digits).rev() {
            self.symbol(char::from(DIGITS[(number >> (5 * place) & 31) as usize]));
        }
    }

    pub fn finish(mut self) -> String {
        self.number(self.check.0, Check::DIGITS);
        self.text
    }
}

/// Skips white space, which is where a mail program wrapped the line.
pub(super) struct DigitReader<'a> {
    rest: std::str::Chars<'a>,
    check: Check,
}

impl<'a> DigitReader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text.chars(), check: Check::START }
    }

    fn next(&mut self) -> Result<char, LinkError> {
        self.rest.find(|&symbol| !is_blank(symbol)).ok_or(LinkError::CutShort)
    }

    pub fn hyphen(&mut self) -> Result<(), LinkError> {
        if self.next()? == '-' { Ok(()) } else { Err(LinkError::WrongCharacter) }
    }

    /// One digit, as the lower-case symbol that is written for it.
    pub fn symbol(&mut self) -> Result<char, LinkError> {
        Ok(char::from(DIGITS[self.number(1)? as usize].to_ascii_lowercase()))
    }

    pub fn number(&mut self, digits: u32) -> Result<u64, LinkError> {
        (0..digits).try_fold(0, |number, _| {
            let value = value_of(self.next()?).ok_or(LinkError::WrongCharacter)?;
            self.check.add(value);
            Ok(number << 5 | value)
        })
    }

    /// Compares the check and gives the text after it.
    pub fn check(mut self) -> Result<&'a str, LinkError> {
        let expected = self.check.0;
        if self.number(Check::DIGITS)? != expected {
            return Err(LinkError::Check);
        }
        Ok(self.rest.as_str())
    }

    /// As [`DigitReader::check`], where no letter or digit may follow.
    pub fn finish(self) -> Result<&'a str, LinkError> {
        let rest = self.check()?;
        if rest.starts_with(|next: char| next.is_ascii_alphanumeric()) {
            return Err(LinkError::ExtraCharacters);
        }
        Ok(rest)
    }
}

/// White space, with the invisible break points that chat programs put into long words.
pub(super) fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
