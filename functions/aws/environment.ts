type Variable =
  | 'BUCKET'
  | 'TABLE'
  | 'SETTINGS_SECRET'
  | 'STATE_MACHINE'
  | 'ESTIMATE_FUNCTION'
  | 'ISSUER'
  | 'CLIENT_ID'
  | 'SIGN_IN_URL'
  | 'SOCKET_URL'
  | 'SOCKET_ENDPOINT';

/** A variable that the stack sets for the functions that need it. */
export function variable(name: Variable): string {
  const value = process.env[name];
  if (!value) {
    throw new Error(`This function was deployed without ${name}.`);
  }
  return value;
}
