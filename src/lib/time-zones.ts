import { IANAZone } from 'luxon';
import { UTC } from './days.js';

const REGIONS = ['America', 'Europe', 'Asia', 'Africa', 'Australia', 'Pacific', 'Atlantic', 'Indian'];
/** Offered before anything is typed. */
const COMMON = [
  'America/Los_Angeles',
  'America/Mexico_City',
  'America/Chicago',
  'America/New_York',
  'America/Montreal',
  'America/Buenos_Aires',
  UTC,
  'Europe/London',
  'Europe/Madrid',
  'Europe/Paris',
  'Australia/Sydney',
  'Pacific/Auckland',
];

const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').trim().replace(/\s+/g, '_').toLowerCase();
const allZones = () => [...new Set([...COMMON, ...Intl.supportedValuesOf('timeZone')])];
const capitalised = (name: string) => name.replace(/(?<![a-z])[a-z]/g, (letter) => letter.toUpperCase());

/** Asking is slow, and every read of a server's settings does. */
const known = new Set<string>();

function isKnown(name: string): boolean {
  if (!known.has(name) && IANAZone.isValidZone(name)) known.add(name);
  return known.has(name);
}

/** Abbreviations such as EST are refused: they ignore daylight saving, and several countries share one. */
export function isZone(name: string): boolean {
  return name === UTC || (REGIONS.concat('Antarctica', 'Arctic').includes(name.split('/')[0] ?? '') && isKnown(name));
}

/** The zone that a text names, by its full name or its city. */
export function findZone(typed: string): string | undefined {
  const wanted = plain(typed);
  const listed = allZones().find((zone) => plain(zone) === wanted || plain(zone).endsWith(`/${wanted}`));
  // The list leaves out second names, such as Asia/Kolkata.
  return listed ?? [wanted, ...REGIONS.map((region) => `${region}/${wanted}`)].map(capitalised).find(isZone);
}

export function zonesLike(typed: string): string[] {
  const wanted = plain(typed);
  if (!wanted) return COMMON;
  const exact = findZone(typed);
  return [...new Set([...(exact ? [exact] : []), ...allZones().filter((zone) => plain(zone).includes(wanted))])];
}
