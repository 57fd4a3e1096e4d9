import type { Route } from '../route.ts';
import { caseRoutes } from './cases.ts';
import { jobRoutes } from './jobs.ts';
import { libraryRoutes } from './library.ts';
import { progressRoutes } from './progress.ts';
import { projectRoutes } from './projects.ts';
import { serviceRoutes } from './service.ts';
import { sessionRoutes } from './sessions.ts';
import { specToTestsRoutes } from './spec-to-tests.ts';
import { suiteListRoutes } from './suite-lists.ts';
import { suiteRoutes } from './suites.ts';
import { versionRoutes } from './versions.ts';

export const ROUTES: Route[] = [
  ...serviceRoutes,
  ...projectRoutes,
  ...jobRoutes,
  ...progressRoutes,
  ...suiteRoutes,
  ...suiteListRoutes,
  ...caseRoutes,
  ...versionRoutes,
  ...libraryRoutes,
  ...sessionRoutes,
  ...specToTestsRoutes,
];
