import type { IncomingMessage } from 'node:http';
import { refuse } from '../refusal.js';
import type { Upload } from '../uploads.js';

const MAX_FILE = 10 * 2 ** 20;
const MAX_REQUEST = 25 * 2 ** 20;

export interface Body {
  json: unknown;
  uploads: Upload[];
}

/** The request's bytes, or undefined past `limit`. The excess is drained, so that the client gets its answer. */
export async function readBytes(request: IncomingMessage, limit: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= limit) chunks.push(chunk);
  }
  return size <= limit ? Buffer.concat(chunks) : undefined;
}

export async function readBody(request: IncomingMessage): Promise<Body> {
  const bytes = (await readBytes(request, MAX_REQUEST)) ?? refuse('tooLarge');
  const type = request.headers['content-type'] ?? '';
  const boundary = type.match(/^multipart\/form-data;.*boundary="?([^";]+)/)?.[1];
  if (boundary) return parseMultipart(bytes, boundary);
  if (bytes.length === 0) return { json: undefined, uploads: [] };
  if (!type.startsWith('application/json')) refuse('invalid', 'the Content-Type must be JSON or multipart');
  return { json: parseJson(bytes), uploads: [] };
}

function parseMultipart(bytes: Buffer, boundary: string): Body {
  const body: Body = { json: {}, uploads: [] };
  const delimiter = `\r\n--${boundary}`;
  let start = 0;
  for (let end = bytes.indexOf(delimiter); end >= 0; end = bytes.indexOf(delimiter, start)) {
    const part = bytes.subarray(start, end);
    start = end + delimiter.length;
    const split = part.indexOf('\r\n\r\n');
    const head = part.subarray(0, split).toString();
    const data = part.subarray(split + 4);
    const [, index, name] = head.match(/ name="files\[(\d+)\]"; filename="([^"]+)"/) ?? [];
    if (data.length > MAX_FILE) refuse('tooLarge');
    if (index && name) body.uploads.push({ index, name, data });
    else if (head.includes(' name="payload_json"')) body.json = parseJson(data);
    else refuse('invalid', 'a part must be payload_json or files[n]');
  }
  return body;
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return refuse('badJson');
  }
}
