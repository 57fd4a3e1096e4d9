import {
  ApiGatewayManagementApiClient,
  GoneException,
  PostToConnectionCommand,
} from '@aws-sdk/client-apigatewaymanagementapi';
import { ProgressSockets } from '../../shared/api/sockets/progress-sockets.ts';
import { CLIENT_OPTIONS } from './client-options.ts';
import { variable } from './environment.ts';
import { records } from './records.ts';

const gateway = new ApiGatewayManagementApiClient({
  ...CLIENT_OPTIONS,
  endpoint: variable('SOCKET_ENDPOINT'),
});

async function send(ConnectionId: string, Data: string): Promise<boolean> {
  try {
    await gateway.send(new PostToConnectionCommand({ ConnectionId, Data }));
    return true;
  } catch (error) {
    if (error instanceof GoneException) {
      return false;
    }
    throw error;
  }
}

export const sockets = new ProgressSockets(records, send);
