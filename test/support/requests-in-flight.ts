import { subscribe, unsubscribe } from 'node:diagnostics_channel';

/** Counts the requests that this process has sent to a stand-in, and that the stand-in has not dealt with yet. */
export class RequestsInFlight {
  count = 0;
  #onSent;

  constructor(discord) {
    const { origin, pathname } = new URL(discord.apiUrl);
    this.#onSent = ({ request }) => {
      if (String(request.origin) === origin && request.path.startsWith(pathname)) this.count += 1;
    };
    subscribe('undici:request:create', this.#onSent);
    discord.on('request', () => {
      this.count -= 1;
    });
  }

  close() {
    unsubscribe('undici:request:create', this.#onSent);
  }
}
