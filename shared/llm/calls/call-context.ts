import type { Job } from '../../domain/job.ts';
import type { Records, StepServices } from '../../ports.ts';
import { publish } from '../../storage/event-log.ts';
import type { StepName } from '../../workflow.ts';
import { Endpoint } from '../clients/endpoint.ts';
import type { Slot } from '../slots.ts';

/** Keyed by the record store, which lives as long as its host does. */
const endpoints = new WeakMap<Records, Map<string, Endpoint>>();

/** On whose behalf calls are made. */
export class CallContext {
  private readonly told = new Set<string>();

  constructor(
    readonly job: Job,
    readonly services: StepServices,
    readonly step: StepName,
  ) {}

  endpointOf(slot: Slot): Endpoint {
    const { records, bedrock, hostModel } = this.services;
    const known = endpoints.get(records) ?? new Map<string, Endpoint>();
    const key = JSON.stringify(slot);
    const endpoint = known.get(key) ?? new Endpoint(slot, bedrock, hostModel);
    endpoints.set(records, known.set(key, endpoint));
    return endpoint;
  }

  /** Tells the user. The event log keeps each message once for the job. */
  async notify(...messages: string[]): Promise<void> {
    for (const message of messages.filter((one) => !this.told.has(one))) {
      this.told.add(message);
      await publish(this.services, this.job, { type: 'notice', message });
    }
  }
}
