// Reads words aloud, if the device has a voice for the page's language.

// For the words as they stand on the page, which the browser may have translated.
export function voice() {
  /** @param {string} tag */
  const tongue = (tag) => tag.split(/[-_]/)[0];
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const ours = voices.filter(({ lang }) => tongue(lang) === tongue(document.documentElement.lang));
  const best = ours.find((each) => each.default) ?? ours.find((each) => each.localService);
  return best ?? ours[0];
}

export function hush() {
  globalThis.speechSynthesis?.cancel();
}

/**
 * Gives whether the voice worked. Browsers drop speech events, so it also ends after ample time.
 * @param {string} words
 * @param {number} rate
 * @returns {Promise<boolean>}
 */
export function speak(words, rate) {
  const speaker = voice();
  if (!speaker) return Promise.resolve(false);
  return new Promise((done) => {
    setTimeout(done, (3000 + 105 * words.length) / rate, true);
    const speech = new SpeechSynthesisUtterance(words);
    Object.assign(speech, { voice: speaker, lang: speaker.lang, rate });
    speech.onend = () => done(true);
    speech.onerror = ({ error }) => done(["canceled", "interrupted"].includes(error));
    speechSynthesis.speak(speech);
  });
}
