/** Discord's error codes, each with its HTTP status and message. */
const ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  unknownRoute: [404, 0, '404: Not Found'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownRole: [404, 10011, 'Unknown Role'],
  unknownEmoji: [400, 10014, 'Unknown Emoji'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooManyReactions: [400, 30010, 'Maximum number of reactions reached (20)'],
  tooManyFiles: [400, 30015, 'Maximum number of attachments in a message reached (10)'],
  tooLarge: [413, 40005, 'Request entity too large'],
  forum: [400, 40058, 'Cannot send a message in a forum channel'],
  acknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  noAccess: [403, 50001, 'Missing Access'],
  notAuthor: [403, 50005, 'Cannot edit a message authored by another user'],
  empty: [400, 50006, 'Cannot send an empty message'],
  noPermission: [403, 50013, 'Missing Permissions'],
  channelType: [400, 50024, 'Cannot execute action on this channel type'],
  badWebhookToken: [401, 50027, 'Invalid Webhook Token'],
  invalid: [400, 50035, 'Invalid Form Body'],
  archived: [400, 50083, 'Thread is archived'],
  badJson: [400, 50109, 'The request body contains invalid JSON.'],
  entryPoint: [400, 50240, 'You cannot remove this app’s Entry Point command in a bulk update operation'],
  twoFactor: [403, 60003, 'Two factor is required for this operation'],
  replyWithoutHistory: [400, 160002, 'Cannot reply without permission to read message history'],
  threadExists: [400, 160004, 'A thread has already been created for this message'],
  locked: [403, 160005, 'Thread is locked'],
  outage: [503, 0, 'Service Unavailable'],
} as const;

/** Thrown wherever Discord would say no. The REST server turns it into Discord's answer. */
export class DiscordError extends Error {
  readonly status: number;
  readonly code: number;
  readonly body: object;

  constructor(kind: keyof typeof ERRORS, detail?: string) {
    const [status, code, message] = ERRORS[kind];
    super(detail ? `${message}: ${detail}` : message);
    this.status = status;
    this.code = code;
    this.body = { code, message, errors: detail && { _errors: [{ code: 'STAND_IN', message: detail }] } };
  }
}

export function refuse(kind: keyof typeof ERRORS, detail?: string): never {
  throw new DiscordError(kind, detail);
}
