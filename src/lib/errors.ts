/** Something the operator can fix. Its message is one plain sentence with no secret in it. */
export class SetupError extends Error {}

function rootOf(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootOf(error.cause) : error;
}

export function codeOf(error: unknown): string {
  return String((rootOf(error) as { code?: unknown } | null)?.code ?? '');
}

/** Safe to log. Whole errors are not: Discord's hold tokens and bodies, and Drizzle's hold the query's values. */
export function describeError(error: unknown): { name: string; code: string; message: string; stack: string[] } {
  const root = rootOf(error);
  const { name, message, stack = '' } = root instanceof Error ? root : new Error('A value was thrown');
  const frames = stack.split('\n').filter((line) => line.startsWith('    at '));
  return { name, code: codeOf(root), message: message.split('\n')[0] ?? '', stack: frames.map((line) => line.trim()) };
}

/** What to do about a TLS certificate that Node refused. Undefined for any other error. */
export function certificateAdvice(error: unknown): string | undefined {
  const code = codeOf(error);
  if (/SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(code))
    return 'is self-signed or from an unknown authority: give the authority’s file in NODE_EXTRA_CA_CERTS, outside .env';
  if (/^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/.test(code))
    return 'is out of date: check this machine’s clock, or renew the certificate';
  return code === 'ERR_TLS_CERT_ALTNAME_INVALID'
    ? 'is for another host: use the name that it was issued for'
    : undefined;
}
