import type { Route } from '../route.ts';
import { projectRoutes } from './projects.ts';
import { serviceRoutes } from './service.ts';

export const ROUTES: Route[] = [...serviceRoutes, ...projectRoutes];
