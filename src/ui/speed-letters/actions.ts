import { controlIds } from '../shared/custom-ids.js';

/** What its buttons, menus and modals do. These are part of their custom ids, so none is ever renamed. */
export type SpeedAction = 'ready' | 'drop' | 'done';

export const speedIds = controlIds<SpeedAction>;
