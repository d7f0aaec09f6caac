import type { Enrolment } from '../../classes/enrolment.ts';
import { isAwaitingNetwork } from '../../classes/enrolment.ts';
import type { Work } from '../../classes/work.ts';
import { listEnrolments } from '../../library/enrolments.ts';
import { Courier } from '../../online/client/courier.ts';
import { library } from '../state/library.ts';

/** They outlive their screens, so a result still goes after the tablet has passed to the next pupil. */
const couriers = new Map<string, Courier>();

addEventListener('online', () => {
  for (const courier of couriers.values()) courier.send();
});

export function adopt(courier: Courier): Courier {
  void couriers.get(courier.enrolment.token)?.stop();
  couriers.set(courier.enrolment.token, courier);
  return courier;
}

export const courierOf = (enrolment: Enrolment): Courier =>
  couriers.get(enrolment.token) ?? adopt(new Courier(enrolment, library));

/** Everyone whom this device or, without storage, this page knows. The latest first. */
export async function enrolmentsHere(): Promise<Enrolment[]> {
  const stored = await library.read(listEnrolments);
  return stored.ok
    ? stored.value
    : [...couriers.values()].map(({ enrolment }) => enrolment).reverse();
}

/** Sends what an earlier visit could not. */
export async function sendLeftovers(): Promise<void> {
  for (const enrolment of await enrolmentsHere())
    if (isAwaitingNetwork(enrolment)) courierOf(enrolment).send();
}

/** What the history entry of a pupil's first screen holds. */
export interface Arriving {
  server?: string;
  work?: Work;
  /** The device has just been passed on. */
  isAnother?: boolean;
}
