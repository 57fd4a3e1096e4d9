/** The SDK waits for ever by default, and a dead socket would then hold a function until its timeout. */
export const CLIENT_OPTIONS = {
  maxAttempts: 6,
  requestHandler: { connectionTimeout: 5_000, socketTimeout: 60_000 },
};
