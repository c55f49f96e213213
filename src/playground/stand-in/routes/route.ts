import type { z } from 'zod';
import type { Upload } from '../model/uploads.js';
import type { World } from '../model/world.js';

/** Which of Discord's rate limits a route counts against. */
export type Bucket = 'write' | 'delete' | 'react' | 'webhook' | 'other';

export interface RouteRequest<Body = unknown> {
  world: World;
  /** The value of a `{name}` in the route's template. */
  param(name: string): string;
  query: Record<string, string>;
  body: Body;
  uploads: Upload[];
}

export interface Route<Body = unknown> {
  method: string;
  /** Spelt as in Discord's OpenAPI description. */
  path: string;
  bucket?: Bucket;
  schema?: z.ZodType<Body>;
  /** 200 by default, or 204 when the handler returns nothing. */
  status?: number;
  handle(request: RouteRequest<Body>): unknown;
}

export function route<Body>(
  method: string,
  path: string,
  options: Pick<Route<Body>, 'bucket' | 'schema' | 'status'>,
  handle: Route<Body>['handle'],
): Route {
  return { method, path, ...options, handle };
}

/** Gives the function that finds a request's route and parameters. The first match wins. */
export function router(routes: Route[]) {
  const patterns = routes.map((it) => ({
    route: it,
    pattern: new RegExp(`^/api/v10${it.path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
  }));
  return (method: string, path: string) => {
    for (const { route, pattern } of patterns) {
      const match = route.method === method && pattern.exec(path);
      if (match) return { route, params: match.groups ?? {} };
    }
    return undefined;
  };
}
