// Loaded into each function's process on the stand-in, to give it what Lambda's Node runtime has and lacks.
const { once } = require('node:events');
const { chmodSync, existsSync, readdirSync } = require('node:fs');
const { Socket } = require('node:net');
const { delimiter, join } = require('node:path');
const { PassThrough } = require('node:stream');

// The only programs are those of the function's layers. The stand-in unzips them without their modes.
const layers = process.env._LAMBDA_LAYERS_DIRS?.split(delimiter) ?? [];
const folders = layers.map((layer) => join(layer, 'bin')).filter(existsSync);
for (const folder of folders) {
  for (const program of readdirSync(folder)) {
    chmodSync(join(folder, program), 0o755);
  }
}
process.env.PATH = [...folders, '/opt/bin'].join(delimiter);

// Whatever a function is configured with, it reaches nothing but loopback.
const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const { host } = args.flat()[0];
  if (host !== '127.0.0.1') {
    throw new Error(`A function on the stand-in tried to reach ${host}.`);
  }
  return connect.apply(this, args);
};

// The stand-in's tokens name Cognito as their issuer, so their keys cannot simply be given another address.
const realFetch = fetch;
globalThis.fetch = (url, options) => {
  const path = /^https:\/\/cognito-idp\.[^/]+(\/.*)/.exec(String(url))?.[1];
  return realFetch(path ? process.env.AWS_ENDPOINT_URL + path : url, options);
};

// Lambda has no fonts.
process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';

// The stand-in cannot stream, so a streamed response reaches it whole. A header says when its first piece was written.
globalThis.awslambda = {
  streamifyResponse: (handle) => async (event, context) => {
    const stream = new PassThrough();
    const pieces = [];
    let firstWrite;
    stream.on('data', (piece) => {
      pieces.push(piece);
      firstWrite ??= Date.now();
    });
    await Promise.all([once(stream, 'end'), handle(event, stream, context)]);
    const { statusCode, headers } = stream.prelude;
    // It decodes base64 only for a request with an Accept header.
    const isBase64Encoded = !/json|text/.test(headers['content-type']);
    return {
      statusCode,
      headers: { ...headers, 'x-stand-in-first-write': String(firstWrite) },
      body: Buffer.concat(pieces).toString(isBase64Encoded ? 'base64' : 'utf8'),
      isBase64Encoded,
    };
  },
  HttpResponseStream: { from: (stream, prelude) => Object.assign(stream, { prelude }) },
};
