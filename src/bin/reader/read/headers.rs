//! The two things that `ms_toollib` leaves to us in a header. It refuses a whole file for one name that is not
//! the UTF-8 that the format asks for, and it skips RMV's setting for question marks.

/// Where the texts of EVF 0.4 begin.
const EVF_TEXTS: usize = 34;
const EVF_TRANSCODED: u8 = 0x08;
/// Places among an RMV file's properties.
const RMV_QUESTION_MARKS: usize = 0;
const RMV_1_IS_UTF_8: usize = 4;

/// The length stays, so nothing after the text moves.
fn mask_stray_bytes(text: &mut [u8]) {
    let mut sound = 0;
    while let Err(error) = str::from_utf8(&text[sound..]) {
        sound += error.valid_up_to();
        text[sound] = b'?';
    }
}

pub fn mend_evf_names(file: &mut [u8]) {
    if let [4, summary, ..] = *file
        && let Some(texts) = file.get_mut(EVF_TEXTS..)
    {
        // The program, two more texts in a transcoded file, and three identifiers.
        let count = if summary & EVF_TRANSCODED == 0 { 4 } else { 6 };
        texts.split_mut(|&byte| byte == 0).take(count).for_each(mask_stray_bytes);
    }
}

/// Where two sections of an RMV file lie.
pub struct Rmv {
    is_version_1: bool,
    player: usize,
    properties: std::ops::Range<usize>,
}

impl Rmv {
    /// `None` where the header is cut, or has an unknown version.
    pub fn read(file: &[u8]) -> Option<Self> {
        let number = |at: usize| Some(usize::from(u16::from_be_bytes(*file.get(at..)?.first_chunk()?)));
        let is_version_1 = number(4).filter(|version| matches!(version, 1 | 2))? == 1;
        // The header lists the sections' lengths. Only version 1 has a result before the program's name.
        let (header, result) = if is_version_1 { (28, number(10)?) } else { (30, 0) };
        let player = header + result + number(12)?;
        let properties = player + number(14)? + number(16)? + number(18)?;
        Some(Self { is_version_1, player, properties: properties..properties + number(20)? })
    }

    fn has(&self, property: usize, file: &[u8]) -> bool {
        file.get(self.properties.clone()).is_some_and(|properties| properties.get(property) == Some(&1))
    }

    pub fn has_question_marks(&self, file: &[u8]) -> bool {
        self.has(RMV_QUESTION_MARKS, file)
    }

    /// A version 1 file that does not claim UTF-8 is left for `ms_toollib` to decode.
    pub fn mend_names(&self, file: &mut [u8]) -> Option<()> {
        if self.is_version_1 && !self.has(RMV_1_IS_UTF_8, file) {
            return None;
        }
        let (count, mut fields) = file.get_mut(self.player..)?.split_first_chunk_mut()?;
        for _ in 0..u16::from_be_bytes(*count) {
            let (length, rest) = fields.split_first_mut()?;
            let (text, rest) = rest.split_at_mut_checked((*length).into())?;
            mask_stray_bytes(text);
            fields = rest;
        }
        Some(())
    }
}
