// How tests and benchmarks start Chromium. ./dev sets CHROMIUM when it finds one installed.
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-quic"],
};
