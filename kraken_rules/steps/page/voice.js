// Picks a voice for a language, and reads words aloud with it.

// Android and some Linux engines name a language with three letters.
/** @type {Record<string, string>} */
const TWO_LETTERS = { eng: "en", fin: "fi", nld: "nl", dut: "nl", fra: "fr", fre: "fr" };
// Apple's joke voices sing, bleat or whisper, and come first in its list.
const NOVELTY = anyOf(
  "Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester",
  "Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox",
);
const ROBOTIC = anyOf("Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley");
// These win even where the device has translated the joke voices' names.
const PLEASANT = anyOf(
  "Samantha|Daniel|Karen|Moira|Satu|Xander|Ellen|Thomas|Amélie",
  "Enhanced|Premium|Natural",
);
const TIME_TO_START = 4000; // milliseconds

/** @type {Map<string, string>} The choices that could not be stored. */
const unstored = new Map();
/** @type {((worked: boolean) => void) | undefined} Ends the wait for what is being said. */
let endSpeech;

/** @param {string[]} names */
function anyOf(...names) {
  return new RegExp(`\\b(${names.join("|")})\\b`, "i");
}

/** @param {string} tag Such as "en-GB", "en_GB" or "eng-US-f000". */
function tongueOf(tag) {
  const [code] = tag.toLowerCase().split(/[-_]/);
  return TWO_LETTERS[code] ?? code;
}

/** @param {string} lang */
const voiceKey = (lang) => `kraken-rules/voice/${tongueOf(lang)}`;

/**
 * The device's voices for a language, the best first.
 * @param {string} lang
 */
export function voicesFor(lang) {
  /** @param {SpeechSynthesisVoice} each */
  const names = (each) => `${each.name} ${each.voiceURI}`;
  /** @param {SpeechSynthesisVoice} each */
  function merit(each) {
    // A remote voice needs the network, so a local one wins whatever it sounds like.
    const virtues = [
      each.localService,
      !ROBOTIC.test(names(each)),
      each.default,
      PLEASANT.test(names(each)),
    ];
    return virtues.reduce((sum, has) => 2 * sum + (has ? 1 : 0), 0);
  }
  return (globalThis.speechSynthesis?.getVoices() ?? [])
    .filter((each) => tongueOf(each.lang) === tongueOf(lang) && !NOVELTY.test(names(each)))
    .sort((a, b) => merit(b) - merit(a));
}

/**
 * A name alone will not do: Apple has one Eddy for each country.
 * @param {SpeechSynthesisVoice} speaker
 */
export function voiceId(speaker) {
  return `${speaker.lang} ${speaker.voiceURI}`;
}

/**
 * @param {string} lang
 * @param {string} id
 */
export function chooseVoice(lang, id) {
  try {
    localStorage.setItem(voiceKey(lang), id);
    unstored.delete(voiceKey(lang));
  } catch {
    unstored.set(voiceKey(lang), id);
  }
}

/** @param {string} lang */
function chosenVoice(lang) {
  try {
    return unstored.get(voiceKey(lang)) ?? localStorage.getItem(voiceKey(lang));
  } catch {
    return null;
  }
}

/**
 * The chosen one if the device still has it, or else the best. By default it is for the words as
 * they stand on the page, which the browser may have translated.
 * @returns {SpeechSynthesisVoice | undefined}
 */
export function voice(lang = document.documentElement.lang) {
  const voices = voicesFor(lang);
  const chosen = chosenVoice(lang);
  return voices.find((each) => voiceId(each) === chosen) ?? voices[0];
}

export function hush() {
  endSpeech?.(true);
  globalThis.speechSynthesis?.cancel();
}

/**
 * Gives whether the voice worked. Browsers drop speech events, so it also ends after ample time.
 * @param {string} words
 * @param {number} rate
 * @param {string} [lang]
 * @returns {Promise<boolean>}
 */
export function speak(words, rate, lang) {
  const speaker = voice(lang);
  if (!speaker) return Promise.resolve(false);
  return new Promise((done) => {
    /** @param {boolean} worked */
    function end(worked) {
      for (const timer of timers) clearTimeout(timer);
      done(worked);
    }
    // What is stuck would hold up all that is said after it.
    /** @param {boolean} worked */
    function giveUp(worked) {
      end(worked);
      speechSynthesis.cancel();
    }
    // A remote voice stalls with the network, and a browser may drop the words in silence.
    const stuck = () => speaker.localService === false || speechSynthesis.speaking === false;
    const ample = (3000 + 105 * words.length) / rate;
    const timers = [
      setTimeout(() => stuck() && giveUp(false), TIME_TO_START),
      setTimeout(() => speechSynthesis.speaking || end(true), ample),
      setTimeout(giveUp, 2 * ample, true),
    ];
    endSpeech = end;
    const speech = new SpeechSynthesisUtterance(words);
    Object.assign(speech, { voice: speaker, lang: speaker.lang, rate });
    speech.onstart = () => clearTimeout(timers[0]);
    speech.onend = () => end(true);
    speech.onerror = ({ error }) => end(["canceled", "interrupted"].includes(error));
    speechSynthesis.speak(speech);
  });
}
