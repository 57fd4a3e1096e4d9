import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { showFailure } from '../ui/notices.tsx';

export const queryClient = new QueryClient({
  mutationCache: new MutationCache({ onError: (error) => showFailure(error) }),
  queryCache: new QueryCache({
    onError(error, { state, meta }) {
      // A view that has nothing to show says why in its own place.
      if (state.data && !meta?.isQuiet) {
        showFailure(error);
      }
    },
  }),
  defaultOptions: {
    // A laptop's server is there even when the browser is offline.
    queries: {
      networkMode: 'always',
      retry: (failures, { name }) => name === 'NetworkError' && failures < 2,
    },
    mutations: { networkMode: 'always' },
  },
});
