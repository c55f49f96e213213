import type { PageState } from '../playground-guild.js';

// Short names for the parts of the state that the server sends.
export type PageMessage = PageState['messages'][number];
export type PageMember = PageState['members'][number];
export type PageCommand = PageState['commands'][number];
export type PageOption = PageCommand['options'][number];
export type PageFile = PageMessage['files'][string];
export type OptionValues = Record<string, string | number | boolean | { name: string; data: string }>;
