/** The address of one of a project's pages. */
export function pagePath(projectId: string, ...parts: string[]): string {
  return `/projects/${[projectId, ...parts].map(encodeURIComponent).join('/')}`;
}
