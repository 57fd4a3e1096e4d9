import { EVERY_PROJECT, ROLES, type Role } from '../../domain/project.ts';
import { ForbiddenError } from '../http/errors.ts';

export interface Caller {
  id: string;
  name: string;
  /** Each is "<project>:<role>", where the project may be "*". Anything else grants nothing. */
  grants: string[];
}

export function grant(projectId: string, role: Role): string {
  return `${projectId}:${role}`;
}

function allows(held: Role | undefined, needed: Role): boolean {
  return held !== undefined && ROLES.indexOf(held) >= ROLES.indexOf(needed);
}

/** The highest role that the caller holds in the project. */
export function roleIn({ grants }: Caller, projectId: string): Role | undefined {
  return ROLES.findLast(
    (role) => grants.includes(grant(projectId, role)) || grants.includes(grant(EVERY_PROJECT, role)),
  );
}

export function requireRole(caller: Caller, projectId: string, needed: Role): Role {
  const held = roleIn(caller, projectId);
  if (!held) {
    throw new ForbiddenError(`You have no role in project "${projectId}".`);
  }
  if (!allows(held, needed)) {
    throw new ForbiddenError(
      `This needs the ${needed} role in project "${projectId}", and yours is ${held}.`,
    );
  }
  return held;
}

/** For a request that names its project in its body: a caller who could do this nowhere need not be heard out. */
export function requireRoleSomewhere(caller: Caller, needed: Role): void {
  const enough = ROLES.filter((role) => allows(role, needed));
  if (!caller.grants.some((held) => enough.some((role) => held.endsWith(grant('', role))))) {
    throw new ForbiddenError(`This needs the ${needed} role, which you hold in no project.`);
  }
}
