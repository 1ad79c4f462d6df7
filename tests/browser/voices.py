"""Stands in for the browser's speech. `speech.said` gathers every utterance, with its voice."""

STAND_IN = """
window.speech = {
  voices: [
    { name: "Remote", lang: "en-US", localService: false, default: true },
    { name: "French", lang: "fr-FR", localService: true, default: false },
    { name: "Local", lang: "en-GB", localService: true, default: false },
  ],
  said: [],
  holds: false, // whether an utterance goes on until `finish` is called
  error: "",
  current: null,
  finish() {
    const utterance = speech.current;
    speech.current = null;
    utterance?.onend();
  },
};
window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
Object.defineProperty(window, "speechSynthesis", {
  configurable: true,
  value: {
    getVoices: () => speech.voices,
    speak(utterance) {
      if (speech.error) return setTimeout(() => utterance.onerror({ error: speech.error }));
      speech.said.push([utterance.text, utterance.voice?.name]);
      speech.current = utterance;
      utterance.onstart();
      if (!speech.holds) queueMicrotask(speech.finish);
    },
    cancel: () => (speech.current = null),
  },
});
"""


def heard(page, last):
    """All that has been said since this was last asked, once the words `last` have come."""
    page.wait_for_function("last => speech.said.some(([text]) => text.includes(last))", arg=last)
    said = page.evaluate("speech.said.splice(0)")
    assert {voice for _, voice in said} == {"Local"}
    return " ".join(text for text, _ in said)
