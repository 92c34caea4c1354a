//! Plays cues with the browser's own oscillators.

use std::cell::LazyCell;

use minesweeper::app::sound::Cue;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const MIDDLE_C_HERTZ: f32 = 261.63;
const NOTE_SECONDS: f64 = 0.07;

thread_local! {
    /// A browser lets sound start only after a press, so this waits for the first cue.
    static AUDIO: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
}

/// The game goes on in silence where the browser refuses.
pub fn play(cues: &[Cue]) {
    let notes = cues.iter().flat_map(|cue| cue.pitches.iter().map(move |&pitch| (pitch, cue)));
    for (place, (pitch, cue)) in notes.enumerate() {
        AUDIO.with(|audio| _ = audio.as_ref().map(|audio| note(audio, place, pitch, cue)));
    }
}

fn note(audio: &AudioContext, place: usize, pitch: i8, cue: &Cue) -> Result<(), JsValue> {
    // A phone suspends the sound of a page that it has put away.
    _ = audio.resume()?;
    let start = audio.current_time() + place as f64 * NOTE_SECONDS;
    let (tone, volume, panner) =
        (audio.create_oscillator()?, audio.create_gain()?, audio.create_stereo_panner()?);
    tone.frequency().set_value(MIDDLE_C_HERTZ * (f32::from(pitch) / 12.0).exp2());
    panner.pan().set_value(cue.pan);
    // A note that fades ends without a click.
    volume
        .gain()
        .set_value_at_time(cue.gain, start)?
        .linear_ramp_to_value_at_time(0.0, start + NOTE_SECONDS)?;
    tone.connect_with_audio_node(&volume)?
        .connect_with_audio_node(&panner)?
        .connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + NOTE_SECONDS)
}
