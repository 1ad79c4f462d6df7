// Voilà always loads a typesetter. The course has no formulas, so it gets one that does nothing.
window.MathJax = {
  Hub: { Config() {}, Configured() {}, Queue() {}, Register: { StartupHook() {} } },
};
