// How tests and benchmarks start Chromium. ./dev sets CHROMIUM when it finds one installed.
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: [
    "--disable-quic",
    // A name for loopback that the page takes for another machine's, on plain HTTP.
    "--host-resolver-rules=MAP veranda.test 127.0.0.1",
    // These let two pages make a WebRTC link over loopback.
    "--allow-loopback-in-peer-connection",
    "--disable-features=WebRtcHideLocalIpsWithMdns",
    "--use-fake-device-for-media-stream",
  ],
};
