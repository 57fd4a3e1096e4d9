import type { Route } from '../route.ts';
import { jobRoutes } from './jobs.ts';
import { progressRoutes } from './progress.ts';
import { projectRoutes } from './projects.ts';
import { serviceRoutes } from './service.ts';
import { sessionRoutes } from './sessions.ts';
import { specToTestsRoutes } from './spec-to-tests.ts';

export const ROUTES: Route[] = [
  ...serviceRoutes,
  ...projectRoutes,
  ...jobRoutes,
  ...progressRoutes,
  ...sessionRoutes,
  ...specToTestsRoutes,
];
