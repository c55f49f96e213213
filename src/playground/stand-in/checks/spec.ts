import { readFile } from 'node:fs/promises';
import { refuse } from '../refusal.js';

export type SpecCheck = (method: string, route: string, body: unknown) => void;

// Compiling takes a few tenths of a second, so every stand-in of a process shares the result.
const loaded = new Map<string, Promise<SpecCheck>>();

/** Validates request bodies against Discord's OpenAPI description. */
export function loadSpec(path: string): Promise<SpecCheck> {
  const check = loaded.get(path) ?? compile(path);
  loaded.set(path, check);
  return check;
}

async function compile(path: string): Promise<SpecCheck> {
  const [{ Ajv2020 }, formats] = await Promise.all([import('ajv/dist/2020.js'), import('ajv-formats')]);
  const { paths, components } = JSON.parse(await readFile(path, 'utf8'));
  const ajv = new Ajv2020({ strict: false, validateSchema: false, inlineRefs: false, code: { optimize: false } });
  formats.default.default(ajv);
  ajv.addFormat('snowflake', /^\d+$/).addFormat('nonce', true).addSchema({ paths, components }, 'spec');

  return (method, route, body) => {
    const steps = ['paths', route, method.toLowerCase(), 'requestBody', 'content', 'application/json', 'schema'];
    const validate = ajv.getSchema(
      `spec#/${steps.map((it) => encodeURIComponent(it.replaceAll('/', '~1'))).join('/')}`,
    );
    if (!validate) throw new Error(`The OpenAPI description has no body for ${method} ${route}.`);
    if (validate(Array.isArray(body) ? body.map(withNumericPermissions) : body)) return;
    // Errors inside a union name every branch; the deepest is most often the true one.
    const errors = (validate.errors ?? []).toSorted((a, b) => b.instancePath.length - a.instancePath.length);
    refuse('invalid', `OpenAPI: ${ajv.errorsText(errors.slice(0, 3))}`);
  };
}

/** The description says integer where the documentation, which prevails, says string. */
function withNumericPermissions(command: { default_member_permissions?: string | null }): object {
  return { ...command, default_member_permissions: Number(command.default_member_permissions ?? 0) };
}
